//! A hub with one table, and people who keep all that they are told.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use rand::{SeedableRng, rngs::StdRng};
use redline_shared::{
    bots::Bot,
    content::{Catalogue, MechBuild, Scenario, find},
    dice::Nonce,
    engine::Field,
    ids::{MechId, Seat},
    protocol::{Bookmark, Clocks, Hello, Lobby, LobbyRequest, Mirror, Secret, TableId, ToClient, ToServer},
};

use crate::{Hub, Journal, Keys, TablePlan, net::LinkId};

#[derive(Default)]
pub struct Person {
    pub heard: Vec<ToClient>,
    pub mirror: Mirror,
    pub bookmark: Option<Bookmark>,
}

pub struct Room {
    pub hub: Hub,
    pub table: TableId,
    pub keys: Keys,
    pub now: Instant,
    pub people: HashMap<usize, Person>,
}

pub fn plan(clocks: Clocks) -> TablePlan {
    TablePlan::new(first_contact(), Catalogue::stock(), clocks)
}

pub fn choose(seat: u8, mech: MechBuild) -> LobbyRequest {
    LobbyRequest::Choose { seat: Seat::Pilot(MechId(seat)), mech: Box::new(mech) }
}

pub fn stock(id: &str) -> MechBuild {
    find(id, &Catalogue::stock().mechs).unwrap().clone()
}

pub fn first_contact() -> Scenario {
    Catalogue::stock().scenarios[0].clone()
}

impl Room {
    pub fn new(plan: TablePlan) -> Self {
        let (mut hub, now) =
            (Hub::new(Journal::in_memory().unwrap(), StdRng::seed_from_u64(1)), Instant::now());
        let (table, keys) = hub.open(plan, now);
        Self { hub, table, keys, now, people: HashMap::new() }
    }

    /// A fight between pilot 1 and GM 2, with bots in the other seats and spectator 3.
    pub fn fighting(plan: TablePlan) -> Self {
        let mut room = Self::new(TablePlan { wait_for: Some(2), ..plan });
        [(3, room.keys.spectator), (1, room.keys.pilot), (2, room.keys.gm)]
            .into_iter()
            .for_each(|(who, key)| room.join(who, key));
        room
    }

    pub fn hello(&mut self, who: usize, secret: Secret) -> Hello {
        let heard = self.people.entry(who).or_default().bookmark;
        Hello {
            table: self.table,
            secret,
            identity: Secret([who as u8; 16]),
            name: format!("P{who}"),
            animates: false,
            heard,
        }
    }

    pub fn join(&mut self, who: usize, secret: Secret) {
        let hello = self.hello(who, secret);
        self.say(who, ToServer::Hello(hello));
    }

    pub fn drop_link(&mut self, who: usize) {
        self.hub.part(LinkId(who), self.now);
        self.wait(Duration::ZERO);
    }

    pub fn say(&mut self, who: usize, message: ToServer) {
        self.hub.hear(LinkId(who), message, self.now);
        self.wait(Duration::ZERO);
    }

    pub fn ask(&mut self, who: usize, request: LobbyRequest) {
        self.say(who, ToServer::Lobby(request));
    }

    /// Lets time pass, ringing each alarm when it is due.
    pub fn wait(&mut self, time: Duration) {
        let end = self.now + time;
        loop {
            for (LinkId(who), message) in self.hub.advance(self.now) {
                let person = self.people.entry(who).or_default();
                person.mirror.hear(&message, |_, _, _| {});
                person.bookmark = Bookmark::after(person.bookmark, &message);
                person.heard.push(message);
            }
            let Some(due) = self.hub.next_alarm().filter(|&due| due <= end) else { break };
            self.now = self.now.max(due);
        }
        self.now = end;
    }

    pub fn field(&mut self, who: usize) -> Field<'_, '_> {
        self.people.get_mut(&who).unwrap().mirror.field().unwrap()
    }

    /// Makes a sensible move, if the table is waiting for one from `who`.
    pub fn play(&mut self, who: usize) -> bool {
        let command = Bot::Sensible.decide(&self.field(who), &mut StdRng::seed_from_u64(0));
        command.map(|command| self.say(who, ToServer::Play(command, Nonce(0)))).is_some()
    }

    pub fn last<'a, T>(&'a self, who: usize, pick: impl Fn(&'a ToClient) -> Option<T>) -> Option<T> {
        self.people[&who].heard.iter().rev().find_map(pick)
    }

    pub fn lobby(&self, who: usize) -> &Lobby {
        self.last(who, |message| if let ToClient::Lobby(lobby) = message { Some(&**lobby) } else { None })
            .unwrap()
    }

    /// The last notice or goodbye.
    pub fn notice(&self, who: usize) -> &str {
        let text = self.last(who, |message| match message {
            ToClient::Notice(text) | ToClient::Goodbye(text) => Some(text.as_str()),
            _ => None,
        });
        text.unwrap_or_default()
    }
}
