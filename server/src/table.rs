//! One table: the people at it, its lobby and its fight.

mod chat;
mod clock;
mod lobby;
mod member;
mod play;
mod seating;
mod squad;

use std::{sync::Arc, time::Instant};

use rand::rngs::StdRng;
use redline_shared::{
    content::{Catalogue, Scenario},
    options::Options,
    protocol::{Clocks, Settings, Stage, TableId, ToClient, ToServer},
};

pub use self::member::Keys;
use self::{member::Member, play::Bout, squad::Berth};
use crate::{Journal, net::LinkId};

/// What a table is opened with.
#[derive(Debug, Clone)]
pub struct TablePlan {
    pub scenario: Arc<Scenario>,
    /// What its host can change the scenario to.
    pub contracts: Arc<[Arc<Scenario>]>,
    pub clocks: Clocks,
    /// Start by itself once this many pilots and GMs have joined.
    pub wait_for: Option<u8>,
}

impl TablePlan {
    /// A table that starts when its people are ready, and can switch to any scenario in `catalogue`.
    pub fn new(scenario: Scenario, catalogue: &Catalogue, clocks: Clocks) -> Self {
        let own = Some(&scenario).filter(|&scenario| !catalogue.scenarios.contains(scenario));
        let contracts = own.into_iter().chain(&catalogue.scenarios).cloned().map(Arc::new).collect();
        Self { scenario: Arc::new(scenario), contracts, clocks, wait_for: None }
    }
}

/// The server around a table, for the length of one visit.
pub struct Context<'a> {
    pub now: Instant,
    pub journal: &'a mut Journal,
    pub rng: &'a mut StdRng,
    pub outbox: &'a mut Vec<(LinkId, ToClient)>,
}

impl Context<'_> {
    fn tell(&mut self, member: &Member, message: ToClient) {
        self.outbox.extend(member.link.map(|link| (link, message)));
    }
}

pub struct Table {
    id: TableId,
    keys: Keys,
    scenario: Arc<Scenario>,
    settings: Settings,
    wait_for: Option<u8>,
    contracts: Arc<[Arc<Scenario>]>,
    pub(crate) berths: Vec<Berth>,
    /// In order of arrival.
    members: Vec<Member>,
    /// The fight in hand, or the last one.
    bout: Option<Bout>,
}

impl Table {
    pub fn new(
        id: TableId,
        keys: Keys,
        TablePlan { scenario, contracts, clocks, wait_for }: TablePlan,
    ) -> Self {
        let settings = Settings { options: Options::default(), clocks, pilots: scenario.squad.len() as u8 };
        let berths = Berth::all_for(&scenario);
        Self { id, keys, scenario, settings, wait_for, contracts, berths, members: Vec::new(), bout: None }
    }

    fn stage(&self) -> Stage {
        match &self.bout {
            None => Stage::Gathering,
            Some(bout) if bout.is_over() => Stage::Debrief,
            Some(_) => Stage::Fighting,
        }
    }

    fn member_on(&self, link: LinkId) -> Option<usize> {
        self.members.iter().position(|member| member.link == Some(link))
    }

    pub fn hear(&mut self, link: LinkId, message: ToServer, context: &mut Context) {
        let Some(sender) = self.member_on(link) else { return };
        let result = match message {
            ToServer::Play(command, nonce) => return self.play(sender, command, nonce, context),
            ToServer::Lobby(request) => self.request(sender, request, context),
            ToServer::Chat(text) => self.chat(sender, &text, None, context).map_err(String::from),
            ToServer::Ping(zone) => self.ping(sender, zone, context).map_err(String::from),
            ToServer::Speed(speed) => return self.members[sender].speed = speed,
            ToServer::Hello(_) => Err("You are already at a table.".into()),
        };
        if let Err(reason) = result {
            context.outbox.push((link, ToClient::Notice(reason)));
        }
    }

    /// Ends every visit: starts a fight that is due, resets the clocks, and sends lobbies that changed.
    pub fn settle(&mut self, context: &mut Context) {
        self.rule_for_a_bot(context);
        if self.is_ready_to_start() {
            self.start(context);
        }
        self.schedule(context);
        self.send_lobbies(context);
    }
}
