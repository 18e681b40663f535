//! A replay file. Anyone can seal one, so its events are watched even if the seal is wrong.

#![no_main]

use redline_shared::{
    audit::Audit,
    engine::{Board, Event, Stamped},
    ids::Viewer,
    recap::Recap,
    replay::Replay,
    text::narrate,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    Replay::from_lines(bytes).ok();
    let lines =
        bytes.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice::<Stamped>(line).ok());
    let (events, mut board): (Vec<Event>, _) =
        (lines.map(|each| each.event).collect(), Board::new(Viewer::GM));
    for event in &events {
        board.apply(event);
        narrate(&board.field(), event);
    }
    Audit::of(&events).ok();
    Recap::of(&events);
});
