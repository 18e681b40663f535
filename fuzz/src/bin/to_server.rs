//! What a client sends: decoded, and then played or checked.

#![no_main]

use redline_fuzz::begun;
use redline_shared::{
    ids::Viewer,
    protocol::{LobbyRequest, Message, ToServer},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match ToServer::decode(bytes) {
    Some(ToServer::Play(command, nonce)) =>
        begun().iter_mut().for_each(|fight| drop(fight.play(command.unit.seat().into(), &command, nonce))),
    Some(ToServer::Decree(decree, nonce)) =>
        begun().iter_mut().for_each(|fight| drop(fight.decree(Viewer::GM, &decree, nonce))),
    Some(ToServer::Lobby(LobbyRequest::Choose { mech, .. })) => drop(mech.validate()),
    Some(ToServer::Lobby(LobbyRequest::BringContract(scenario))) => drop(scenario.validate()),
    _ => {}
});
