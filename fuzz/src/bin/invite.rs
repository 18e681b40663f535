//! Pasted text: an invite, which must then read back the same, or a mech's code.

#![no_main]

use redline_shared::{
    content::{AnyBuild, Shareable},
    protocol::Invite,
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(invite) = text.parse::<Invite>() {
        assert_eq!(invite.to_string().parse(), Ok(invite));
    }
    AnyBuild::from_code(text).ok();
});
