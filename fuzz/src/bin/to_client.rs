//! What a server sends: decoded, applied to a fight in progress, and put into words.

#![no_main]

use redline_fuzz::{FIGHTS, consider};
use redline_shared::{
    engine::Stamped,
    ids::Viewer,
    protocol::{Bookmark, CatchUp, Message, Mirror, ToClient},
    text::narrate,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(message) = ToClient::decode(bytes) else { return };
    for fight in FIGHTS.iter() {
        let (mut mirror, from) =
            (Mirror::default(), Bookmark { fight: 1, viewer: Viewer::FIRST_PILOT, events: 0 });
        let history = Stamped::seen_by(&fight[0].1, from.viewer).cloned().collect();
        mirror.hear(&ToClient::CatchUp(Box::new(CatchUp { from, history, snapshot: None })), |_, _, _| {});
        mirror.hear(&message, |field, _, event| drop(narrate(field, event)));
        mirror.field().iter().for_each(consider);
    }
});
