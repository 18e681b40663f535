//! What a client sends: decoded, and then played or checked.

#![no_main]

use redline_shared::protocol::{LobbyRequest, Message, ToServer};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match ToServer::decode(bytes) {
    Some(ToServer::Play(command, nonce)) =>
        drop(redline_fuzz::begun().play(command.unit.seat().into(), &command, nonce)),
    Some(ToServer::Lobby(LobbyRequest::Choose { mech, .. })) =>
        drop(redline_shared::content::Budget::default().allow(&mech)),
    _ => {}
});
