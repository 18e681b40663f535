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
    engine::{Event, Field, Refusal},
    ids::{MechId, Seat},
    protocol::{
        Bookmark, Clocks, Hello, Keys, Lobby, LobbyRequest, Mirror, Secret, TableId, ToClient, ToServer,
    },
};

use crate::{Hub, Journal, Policy, TablePlan, net::LinkId, table::Origin};

pub const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

pub fn hub(journal: Journal, seed: u64) -> Hub {
    Hub::new(journal, Catalogue::stock(), Policy::default(), StdRng::seed_from_u64(seed))
}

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
    TablePlan::new(first_contact(), clocks)
}

pub fn choose(seat: u8, mech: MechBuild) -> LobbyRequest {
    LobbyRequest::Choose { seat: Seat::Pilot(MechId(seat)), mech: Box::new(mech.into()) }
}

pub fn stock(id: &str) -> MechBuild {
    find(id, &Catalogue::stock().mechs).unwrap().clone()
}

pub fn first_contact() -> Scenario {
    Catalogue::stock().scenarios[0].clone()
}

impl Room {
    pub fn new(plan: TablePlan) -> Self {
        Self::on(hub(Journal::in_memory().unwrap(), 1), plan)
    }

    pub fn on(mut hub: Hub, plan: TablePlan) -> Self {
        let now = Instant::now();
        let (table, keys) = hub.open(Origin::Solo, plan, now).unwrap();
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
            chat_heard: 0,
        }
    }

    pub fn join(&mut self, who: usize, secret: Secret) {
        let hello = self.hello(who, secret);
        self.say(who, ToServer::Hello(hello));
    }

    /// Loses all that isn't in the journal, as a crash does, and every connection.
    pub fn restart(&mut self, seed: u64) {
        let journal = std::mem::replace(&mut self.hub.journal, Journal::in_memory().unwrap());
        self.hub = hub(journal.forgetting(), seed);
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
        let command = Bot::Regular.decide(&self.field(who), &mut StdRng::seed_from_u64(0));
        command.map(|command| self.say(who, ToServer::Play(command, Nonce(0)))).is_some()
    }

    pub fn last<'a, T>(&'a self, who: usize, pick: impl Fn(&'a ToClient) -> Option<T>) -> Option<T> {
        self.people[&who].heard.iter().rev().find_map(pick)
    }

    pub fn lobby(&self, who: usize) -> &Lobby {
        self.last(who, |message| if let ToClient::Lobby(lobby) = message { Some(&**lobby) } else { None })
            .unwrap()
    }

    pub fn events(&self, who: usize) -> Vec<Event> {
        let batches = self.people[&who].heard.iter().filter_map(|message| match message {
            ToClient::Events(events) => Some(events),
            ToClient::CatchUp(catch_up) => Some(&catch_up.history),
            _ => None,
        });
        batches.flatten().cloned().collect()
    }

    pub fn verdict(&self, who: usize) -> Option<Result<(), Refusal>> {
        self.last(who, |message| if let ToClient::Played(verdict) = message { Some(*verdict) } else { None })
    }

    /// Plays the GM until the table waits for pilot 1 alone.
    pub fn until_pilots_turn(&mut self) {
        while self.play(2) {}
        assert_eq!(self.field(3).awaited().collect::<Vec<_>>(), [Seat::Pilot(MechId(0))]);
    }

    /// The last notice or goodbye.
    pub fn notice(&self, who: usize) -> &str {
        let text = self.last(who, |message| match message {
            ToClient::Notice(text) | ToClient::Goodbye(text) | ToClient::Stalled(Some(text)) => {
                Some(text.as_str())
            }
            _ => None,
        });
        text.unwrap_or_default()
    }
}
