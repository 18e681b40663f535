//! One table: the people at it, its lobby and its fight.

mod chat;
mod clock;
mod lobby;
mod member;
mod play;
mod seating;

use std::{sync::Arc, time::Instant};

use rand::rngs::StdRng;
use redline_shared::{
    content::{Catalogue, MechBuild, Scenario},
    hunt::setup::MAX_PILOTS,
    options::Options,
    protocol::{Clocks, Settings, Stage, TableId, ToClient, ToServer},
};

pub use self::member::Keys;
use self::{member::Member, play::Bout};
use crate::{Journal, net::LinkId};

/// What a table is opened with.
#[derive(Debug, Clone)]
pub struct TablePlan {
    pub scenario: Arc<Scenario>,
    pub clocks: Clocks,
    /// Start by itself once this many pilots and GMs have joined.
    pub wait_for: Option<u8>,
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
    pub(crate) hangar: Vec<MechBuild>,
    /// Each pilot seat's place in the hangar.
    picks: [u8; MAX_PILOTS],
    /// In order of arrival.
    members: Vec<Member>,
    /// The fight in hand, or the last one.
    bout: Option<Bout>,
}

impl Table {
    pub fn new(id: TableId, keys: Keys, TablePlan { scenario, clocks, wait_for }: TablePlan) -> Self {
        let (hangar, squad) = (Catalogue::stock().mechs.clone(), &scenario.squad);
        let pick =
            |seat: usize| hangar.iter().position(|build| Some(build) == squad.iter().cycle().nth(seat));
        let picks = std::array::from_fn(|seat| pick(seat).unwrap_or_default() as u8);
        let settings = Settings { options: Options::default(), clocks, pilots: squad.len() as u8 };
        Self { id, keys, scenario, settings, wait_for, hangar, picks, members: Vec::new(), bout: None }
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
            ToServer::Chat(text) => self.chat(sender, &text, context),
            ToServer::Hello(_) => Err("You are already at a table."),
        };
        if let Err(reason) = result {
            context.outbox.push((link, ToClient::Notice(reason.into())));
        }
    }

    /// Ends every visit: starts a fight that is due, resets the clocks, and sends lobbies that changed.
    pub fn settle(&mut self, context: &mut Context) {
        if self.is_ready_to_start() {
            self.start(context);
        }
        self.schedule(context);
        self.send_lobbies(context);
    }
}
