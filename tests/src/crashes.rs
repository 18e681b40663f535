//! Killing the server in the middle of play.

use std::{
    sync::mpsc::channel,
    thread::{sleep, spawn},
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::{player::Player, processes::Host};

/// Plays matches until the server has been killed so many times. All must finish, with every event shown once.
fn survive(mut kills: u32, seed: u64) {
    let mut rng = StdRng::seed_from_u64(seed);
    while kills > 0 {
        let mut host = Host::start(&["--wait-for", "3"]);
        let (moved, moves) = channel();
        let party = Player::party(&[
            &host.invites.spectator,
            &host.invites.gm,
            &host.invites.pilot,
            &host.invites.pilot,
        ]);
        let threads: Vec<_> = party
            .into_iter()
            .zip(std::iter::repeat_n(moved, 4))
            .map(|(player, moved)| spawn(|| player.play_out(move || moved.send(()).unwrap())))
            .collect();
        // Just after a command is sent: before it is read, while it is saved, or while its events go out.
        while moves.iter().nth(rng.random_range(0..6)).is_some() && kills > 0 {
            sleep(Duration::from_micros(rng.random_range(0..2000)));
            host.restart();
            moves.try_iter().for_each(drop);
            kills -= 1;
        }
        threads.into_iter().for_each(|thread| _ = thread.join().unwrap().assert_matches(&host));
    }
}

#[test]
fn matches_survive_a_dozen_kills() {
    survive(12, 1);
}

#[test]
#[ignore = "the long run of the test above"]
fn matches_survive_a_hundred_kills() {
    survive(100, 2);
}
