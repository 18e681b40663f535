//! Writes good inputs into `corpus`, for the fuzzer to start from.

use std::{fs, path::Path};

// The whole crate is built with coverage hooks, which this supplies.
use libfuzzer_sys as _;
use redline_fuzz::FIGHTS;
use redline_shared::{
    career::Career,
    content::{Catalogue, Mode, Named, Shareable},
    dice::Nonce,
    engine::Stamped,
    ids::{MechId, Seat},
    protocol::{LobbyRequest, Message, ToClient, ToServer},
    replay::Replay,
};

fn write(target: &str, name: impl ToString, bytes: impl AsRef<[u8]>) {
    let folder = Path::new("corpus").join(target);
    fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(name.to_string()), bytes)).unwrap();
}

fn encoded(message: impl Message) -> Vec<u8> {
    let mut bytes = Vec::new();
    message.encode(&mut bytes);
    bytes
}

fn main() {
    let moves = FIGHTS.iter().flat_map(|fight| fight.iter().map(move |each| (fight, each)));
    for (number, (fight, (command, events))) in moves.enumerate() {
        if let Some(command) = command {
            write("to_server", number, encoded(ToServer::Play(command.clone(), Nonce::default())));
        }
        write(
            "to_client",
            number,
            encoded(ToClient::Events(events.iter().map(|each| each.event.clone()).collect())),
        );
        let short: Vec<Stamped> =
            [&fight[0].1, events, &fight[fight.len() - 1].1].into_iter().flatten().cloned().collect();
        write("replay", number, Replay::new(&short, 0, Vec::new()).unwrap().to_lines());
    }
    for mech in Mode::ALL.iter().flat_map(|&mode| Catalogue::stock().builds_for(mode)) {
        let choice = LobbyRequest::Choose { seat: Seat::Pilot(MechId(0)), mech: Box::new(mech.clone()) };
        write("to_server", mech.name(), encoded(ToServer::Lobby(choice)));
        write("invite", mech.name(), mech.to_code());
    }
    write("content", "career", Career::new(1, 0).to_file());
    write("invite", "invite", "Join me: redline://[::1]:7420/AAAAAAAA/AAAAAAAAAAAAAAAAAAAAAA/plain.");
}
