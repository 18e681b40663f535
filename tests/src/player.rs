//! A player on a real connection, who remembers every event that it was shown.

use std::sync::mpsc::{Receiver, channel};

use redline_server::{Connection, Guest, Journal, News};
use redline_shared::{
    bots::Bot,
    dice::{Nonce, Seed},
    engine::{Event, Fight, Stamped},
    ids::Viewer,
    protocol::{Invite, Mirror, Secret, ToClient},
};

use crate::processes::{Host, PATIENCE};

pub struct Player {
    pub connection: Connection,
    pub news: Receiver<News>,
    pub mirror: Mirror,
    events: Vec<Event>,
    pub reconnections: usize,
}

impl Player {
    pub fn join(invite: &Invite, identity: u8) -> Self {
        let (guest, (sender, news)) =
            (Guest { identity: Secret([identity; 16]), name: "Same".into(), animates: false }, channel());
        let connection =
            Connection::dial(invite.clone(), guest, move |news| drop(sender.send(news))).unwrap();
        Self { connection, news, mirror: Mirror::default(), events: Vec::new(), reconnections: 0 }
    }

    /// One for each invite, seated in order, at a table that waits for them all.
    pub fn party(invites: &[&Invite]) -> Vec<Self> {
        let seated = (0..).zip(invites).map(|(identity, invite)| {
            let mut player = Self::join(invite, identity);
            let Ok(News::Message(welcome)) = player.news.recv_timeout(PATIENCE) else { panic!("not let in") };
            player.mirror.hear(&welcome, |_, _, _| panic!("the fight began too soon"));
            player
        });
        seated.collect()
    }

    /// Plays as a bot would until the fight ends, calling `on_move` before each command.
    pub fn play_out(mut self, mut on_move: impl FnMut()) -> Self {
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
            if let Some(command) = field.and_then(|field| Bot::Regular.decide(&field, &mut rand::rng())) {
                on_move();
                self.connection.send(self.mirror.play(command, Nonce(rand::random())));
                is_waiting = true;
            }
        }
        self
    }

    /// Checks the dice, and the mirror against the journal, and returns whose it is.
    pub fn assert_matches(&mut self, host: &Host) -> Viewer {
        assert!(matches!(self.mirror.verdict(), Some(Ok(1..))), "{:?}", self.mirror.verdict());
        let journal = Journal::read_only(host.data.path()).unwrap().events(host.invites.gm.table, 1).unwrap();
        let (mut authority, mirror) = (Fight::default(), self.mirror.field().unwrap());
        authority.replay(Seed::default(), &journal);
        assert_eq!(mirror.snapshot(), authority.seen_by(mirror.viewer()).snapshot());
        assert_eq!(self.events, Stamped::seen_by(&journal, mirror.viewer()).cloned().collect::<Vec<_>>());
        mirror.viewer()
    }
}
