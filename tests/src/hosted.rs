//! Hunts on the real server, over real sockets.

use std::{
    io,
    net::{Shutdown, TcpListener, TcpStream},
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, channel},
    },
    thread,
};

use redline_server::{Connection, Guest, Journal, News};
use redline_shared::{
    bots::Bot,
    dice::{Nonce, Seed},
    engine::{Event, Fight, Stamped},
    ids::{MechId, Seat, Viewer},
    protocol::{Invite, Mirror, Secret, ToClient, ToServer},
};

use crate::processes::{Host, PATIENCE};

struct Player {
    connection: Connection,
    news: Receiver<News>,
    mirror: Mirror,
    events: Vec<Event>,
    reconnections: usize,
}

impl Player {
    fn join(invite: &Invite, identity: u8) -> Self {
        let (guest, (sender, news)) =
            (Guest { identity: Secret([identity; 16]), name: "Same".into(), animates: false }, channel());
        let connection =
            Connection::dial(invite.clone(), guest, move |news| drop(sender.send(news))).unwrap();
        Self { connection, news, mirror: Mirror::default(), events: Vec::new(), reconnections: 0 }
    }

    /// Plays as a bot would until the fight ends, calling `on_move` before each command.
    fn play_out(mut self, mut on_move: impl FnMut()) -> Self {
        let mut is_waiting = false;
        while self.mirror.field().is_none_or(|field| field.outcome().is_none()) {
            match self.news.recv_timeout(PATIENCE).unwrap() {
                News::Message(message) => {
                    is_waiting &= !matches!(message, ToClient::Played(_) | ToClient::CatchUp(_));
                    self.mirror.hear(&message, |_, _, event| self.events.push(event.clone()));
                }
                News::Reconnecting(_) => (is_waiting, self.reconnections) = (true, self.reconnections + 1),
                News::Ended(reason) => panic!("{reason}"),
            }
            let field = self.mirror.field().filter(|_| !is_waiting);
            if let Some(command) = field.and_then(|field| Bot::Sensible.decide(&field, &mut rand::rng())) {
                on_move();
                self.connection.send(ToServer::Play(command, Nonce(rand::random())));
                is_waiting = true;
            }
        }
        self
    }

    /// Checks the mirror against the journal, and returns whose it is.
    fn assert_matches(&mut self, host: &Host) -> Viewer {
        let journal = Journal::open(host.data.path()).unwrap().events(host.invites.gm.table, 1).unwrap();
        let (mut authority, mirror) = (Fight::default(), self.mirror.field().unwrap());
        authority.replay(Seed::default(), &journal);
        assert_eq!(mirror.snapshot(), authority.seen_by(mirror.viewer()).snapshot());
        assert_eq!(self.events, Stamped::seen_by(&journal, mirror.viewer()).cloned().collect::<Vec<_>>());
        mirror.viewer()
    }
}

#[test]
fn a_gm_two_pilots_and_a_spectator_play_to_the_end_and_each_mirror_equals_the_servers_projection() {
    let host = Host::start(&["--wait-for", "3"]);
    let invites = [&host.invites.spectator, &host.invites.gm, &host.invites.pilot, &host.invites.pilot];
    let seated = (0..).zip(invites).map(|(identity, invite)| {
        let mut player = Player::join(invite, identity);
        // One at a time, so that all are there from the start and no mirror is handed a snapshot.
        let Ok(News::Message(welcome)) = player.news.recv_timeout(PATIENCE) else { panic!("not let in") };
        player.mirror.hear(&welcome, |_, _, _| panic!("the fight began too soon"));
        player
    });
    let threads: Vec<_> = seated.map(|player| thread::spawn(|| player.play_out(|| {}))).collect();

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

/// Forwards loopback connections to `port`, and returns its own port and the streams to cut.
fn relay(port: u16) -> (u16, Arc<Mutex<Vec<TcpStream>>>) {
    let (listener, streams) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(Mutex::new(Vec::new())));
    let result = (listener.local_addr().unwrap().port(), streams.clone());
    thread::spawn(move || {
        for near in listener.incoming().map(Result::unwrap) {
            let far = TcpStream::connect(("127.0.0.1", port)).unwrap();
            let copy = |stream: &TcpStream| stream.try_clone().unwrap();
            streams.lock().unwrap().extend([copy(&near), copy(&far)]);
            for (mut from, mut to) in [(copy(&near), copy(&far)), (far, near)] {
                thread::spawn(move || io::copy(&mut from, &mut to));
            }
        }
    });
    result
}

#[test]
fn a_player_whose_connection_keeps_dropping_keeps_their_seat_and_misses_nothing() {
    let host = Host::start(&["--wait-for", "1"]);
    let (port, streams) = relay(host.invites.gm.port);
    let mut moves = 0;
    let mut player = Player::join(&Invite { port, ..host.invites.gm.clone() }, 1).play_out(|| {
        moves += 1;
        if moves % 3 == 0 {
            streams.lock().unwrap().drain(..).for_each(|stream| drop(stream.shutdown(Shutdown::Both)));
        }
    });
    assert_eq!(player.assert_matches(&host), Viewer::GM);
    assert!(player.reconnections > 0);
}
