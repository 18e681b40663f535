//! A career over real sockets, with its server killed as each fight is paid for.

use std::{thread::sleep, time::Duration};

use redline_server::{Journal, News};
use redline_shared::{
    bots::Bot,
    career::{Books, Career, ledger::Item},
    desk::Decree,
    dice::{Nonce, Seed},
    engine::Fight,
    ids::Viewer,
    options::Options,
    phases::Outcome,
    protocol::{Lobby, LobbyRequest, Stage, ToClient, ToServer},
};

use crate::{
    player::Player,
    processes::{Host, PATIENCE, output_of, program},
};

/// The GM, at a table where bots fly and keep the ledgers.
struct Gm {
    player: Player,
    lobby: Option<Lobby>,
}

impl Gm {
    fn hear_until(&mut self, is_enough: impl Fn(&ToClient) -> bool) {
        loop {
            let News::Message(message) = self.player.news.recv_timeout(PATIENCE).unwrap() else { continue };
            self.player.mirror.hear(&message, |_, _, _| {});
            if let ToClient::Lobby(lobby) = &message {
                self.lobby = Some(Lobby::clone(lobby));
            }
            if is_enough(&message) {
                return;
            }
        }
    }

    /// The same person, on a new connection.
    fn join(host: &Host) -> Self {
        let mut gm = Self { player: Player::join(&host.invites.gm, 1), lobby: None };
        gm.hear_until(|message| matches!(message, ToClient::Lobby(_)));
        gm
    }

    fn lobby(&self) -> &Lobby {
        self.lobby.as_ref().unwrap()
    }

    /// Plays the kaiju until it has done some harm, unless the fight ends first.
    fn play_a_while(&mut self) {
        self.player.connection.send(ToServer::Lobby(LobbyRequest::Start));
        self.hear_until(|message| matches!(message, ToClient::Events(_)));
        loop {
            let field = self.player.mirror.field().unwrap();
            if field.outcome().is_some() || (field.round().number > 2 && field.awaits_viewer()) {
                return;
            }
            match Bot::Regular.decide(&field, &mut rand::rng()) {
                Some(command) => {
                    self.player.connection.send(ToServer::Play(command, Nonce(rand::random())));
                    self.hear_until(|message| matches!(message, ToClient::Played(_)))
                }
                None => self.hear_until(|message| matches!(message, ToClient::Events(_))),
            }
        }
    }
}

fn exported(host: &Host) -> Career {
    let file =
        output_of(program("redline-server").args(["career", "export", "--data"]).arg(host.data.path()));
    Career::from_file(file.as_bytes()).unwrap()
}

/// What the books should be, from the career as it was before a fight and from that fight's record alone.
fn audited(mut career: Career, host: &Host, fight: u32) -> Books {
    let events = Journal::read_only(host.data.path()).unwrap().events(host.invites.gm.table, fight).unwrap();
    let (mut replayed, seats) = (Fight::default(), 0..Career::USUAL_SQUAD as u8);
    replayed.replay(Seed::default(), &events);
    seats.clone().for_each(|seat| _ = career.prepare(seat));
    career.deploy(Options::default()).unwrap();
    career.settle(&replayed.seen_by(Viewer::GM), 0).unwrap();
    seats.for_each(|seat| career.shop_for(seat));
    career.books().clone()
}

#[test]
fn two_contracts_pay_exactly_once_though_the_server_is_killed_during_each_payout() {
    let mut host = Host::start(&["--career", "--clocks", "relaxed"]);
    let mut gm = Gm::join(&host);
    for contract in 1..=2 {
        let before = exported(&host);
        gm.play_a_while();
        // Later and later after the last command is sent: before it is read, while it is paid for, or just after.
        for delay in (0..).map(|attempt| Duration::from_micros(50 << attempt)) {
            gm.player.connection.send(ToServer::Decree(Box::new(Decree::End(Outcome::Slain)), Nonce(0)));
            sleep(delay);
            host.restart();
            drop(gm);
            gm = Gm::join(&host);
            let paid = gm.lobby().career.as_ref().unwrap().history.len();
            let is_over = gm.lobby().stage == Stage::Debrief;
            assert_eq!(paid, contract - usize::from(!is_over), "the ending and its pay are saved together");
            if is_over {
                break;
            }
        }
        let books = gm.lobby().career.clone().unwrap();
        assert_eq!(*books, audited(before, &host, contract as u32));
        for ledger in &books.ledgers {
            assert_eq!(ledger.entries.iter().filter(|entry| entry.item == Item::Bounty).count(), contract);
        }
    }
}

#[test]
fn a_text_client_plays_one_contract_after_another_and_the_career_moves_to_another_server() {
    let host = Host::start(&["--career"]);
    let (invite, identity) = (host.invites.pilot.to_string(), host.data.path().join("identity.toml"));
    let play =
        || output_of(program("redline-server").args(["join", &invite, "--bot", "--identity"]).arg(&identity));
    assert!(play().contains("You have $2,000") && play().contains("- Bounty: $"));

    let (career, file) = (exported(&host), host.data.path().join("moved.career"));
    std::fs::write(&file, career.to_file()).unwrap();
    let moved = Host::start(&["--career", file.to_str().unwrap()]);
    assert_eq!((career.books().history.len(), exported(&moved)), (2, career));
}
