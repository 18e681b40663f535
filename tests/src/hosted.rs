//! Hunts on the real server, over real sockets.

use std::{thread, time::Duration};

use redline_server::News;
use redline_shared::{
    ids::{MechId, Seat, Viewer},
    protocol::{Invite, ToClient},
};

use crate::{
    player::Player,
    processes::{Host, PATIENCE},
    relay::Relay,
};

#[test]
fn a_gm_two_pilots_and_a_spectator_play_to_the_end_and_each_mirror_equals_the_servers_projection() {
    let host = Host::start(&["--wait-for", "3"]);
    let invites = [&host.invites.spectator, &host.invites.gm, &host.invites.pilot, &host.invites.pilot];
    let threads: Vec<_> =
        Player::party(&invites).into_iter().map(|player| thread::spawn(|| player.play_out(|| {}))).collect();

    let mut viewers = Vec::new();
    for ((identity, invite), thread) in (0..).zip(invites).zip(threads) {
        let mut player = thread.join().unwrap();
        viewers.push(player.assert_matches(&host));
        // Joining again fetches the projection from the running server.
        let again = Player::join(invite, identity);
        let Ok(News::Message(ToClient::CatchUp(catch_up))) = again.news.recv_timeout(PATIENCE) else {
            panic!("no catch-up")
        };
        assert_eq!(catch_up.snapshot, Some(player.mirror.field().unwrap().snapshot()));
    }
    assert_eq!(
        viewers,
        [Viewer::Spectator, Viewer::GM, Seat::Pilot(MechId(0)).into(), Seat::Pilot(MechId(1)).into()]
    );
}

/// Plays the GM through a relay, which `meddle` is given before each move, with the move's number.
fn play_through(delay: Duration, mut meddle: impl FnMut(&Relay, u32)) {
    let host = Host::start(&["--wait-for", "1"]);
    let (relay, mut moves) = (Relay::to(host.invites.gm.port, delay), 0);
    let mut player =
        Player::join(&Invite { port: relay.port, ..host.invites.gm.clone() }, 1).play_out(|| {
            moves += 1;
            meddle(&relay, moves);
        });
    assert_eq!(player.assert_matches(&host), Viewer::GM);
    assert!(player.reconnections > 0);
}

#[test]
fn a_player_whose_connection_keeps_dropping_keeps_their_seat_and_misses_nothing() {
    play_through(Duration::ZERO, |relay, moves| _ = moves.is_multiple_of(3).then(|| relay.cut()));
}

#[test]
fn a_match_finishes_over_a_slow_line_that_stalls_is_cut_and_silently_dies() {
    play_through(Duration::from_millis(300), |relay, moves| match moves {
        2 => relay.stall(Duration::MAX),
        _ if moves.is_multiple_of(4) => relay.stall(Duration::from_secs(1)),
        _ if moves.is_multiple_of(7) => relay.cut(),
        _ => {}
    });
}
