//! One table: the people at it, its lobby and its fight.

mod career;
mod charter;
mod chat;
mod clock;
mod desk;
mod forecaster;
mod history;
mod lobby;
mod member;
mod play;
mod seating;
mod squad;
mod stewardship;

use std::{
    collections::VecDeque,
    sync::Arc,
    time::{Duration, Instant},
};

use rand::rngs::StdRng;
use redline_shared::{
    bots::Lineup,
    career::Career,
    content::{AnyScenario, Catalogue, Named},
    protocol::{Clocks, Listing, Stage, TableId, ToClient, ToServer},
};

pub use self::{
    charter::{Charter, Terms},
    chat::{ChatLine, KEPT_CHAT_LINES},
    member::{draw_keys, is_same},
};
use self::{chat::Manner, forecaster::Forecaster, member::Member, play::Bout};
use crate::{Journal, net::LinkId, rate::Allowance};

/// How long a table with nobody at it stays in memory.
pub const DOZE: Duration = Duration::from_secs(60);

/// The scenarios that a host can choose between.
pub type Contracts = Arc<[Arc<AnyScenario>]>;

/// What a table is opened with.
#[derive(Debug, Clone)]
pub struct TablePlan {
    pub scenario: Arc<AnyScenario>,
    pub clocks: Clocks,
    pub bots: Lineup,
    /// Start by itself once this many pilots and GMs have joined.
    pub wait_for: Option<u8>,
    /// List it in the foyer.
    pub is_public: bool,
    pub career: Option<Box<Career>>,
}

impl TablePlan {
    /// A private table that starts when its people are ready.
    pub fn new(scenario: impl Into<AnyScenario>, clocks: Clocks) -> Self {
        Self {
            scenario: Arc::new(scenario.into()),
            clocks,
            bots: Lineup::default(),
            wait_for: None,
            is_public: false,
            career: None,
        }
    }

    /// The same, to go on with a career.
    pub fn for_career(career: Career, clocks: Clocks) -> Self {
        // One that is over has no next contract, and its table never fights.
        let scenario = career.next_scenario().unwrap_or(&Catalogue::stock().scenarios[0]).clone();
        Self { career: Some(Box::new(career)), ..Self::new(scenario, clocks) }
    }
}

/// Who opened a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// A server with no socket.
    Solo,
    /// A server that was listening on this port.
    Port(u16),
    Foyer,
}

/// The server around a table, for the length of one visit.
pub struct Context<'a> {
    pub now: Instant,
    pub journal: &'a mut Journal,
    pub rng: &'a mut StdRng,
    pub outbox: &'a mut Vec<(LinkId, ToClient)>,
    pub has_foyer: bool,
    /// The journal can't be written, which pauses every table.
    pub is_stalled: bool,
}

impl Context<'_> {
    fn tell(&mut self, member: &Member, message: ToClient) {
        self.outbox.extend(member.link.map(|link| (link, message)));
    }
}

pub struct Table {
    id: TableId,
    pub(crate) terms: Terms,
    contracts: Contracts,
    /// In order of arrival.
    members: Vec<Member>,
    arrivals: u32,
    chat: VecDeque<ChatLine>,
    /// The fight in hand, or the last one.
    bout: Option<Bout>,
    forecaster: Option<Forecaster>,
    /// Catching someone up is the dearest thing that can be asked for.
    admissions: Allowance<1000, 50>,
    /// Its charter may no longer be the one in the journal.
    has_changed: bool,
    /// A hash of the one that is.
    saved: Option<u64>,
    last_visit: Instant,
}

impl Table {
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

    fn is_empty(&self) -> bool {
        !self.members.iter().any(Member::is_online)
    }

    pub fn hear(&mut self, link: LinkId, message: ToServer, context: &mut Context) {
        let Some(sender) = self.member_on(link) else { return };
        let answer = match message {
            ToServer::Play(command, nonce) => match self.play(sender, command, nonce, context) {
                // The rules limit how many of these there can be.
                Ok(()) => return context.outbox.push((link, ToClient::Played(Ok(())))),
                refused => Some(ToClient::Played(refused)),
            },
            ToServer::Decree(decree, nonce) => {
                Some(ToClient::Played(self.decree(sender, *decree, nonce, context)))
            }
            ToServer::Undo(place) => Some(ToClient::Played(self.undo(sender, place, context))),
            other => self.attend(sender, other, context).err().map(ToClient::Notice),
        };
        context.outbox.extend(answer.map(|answer| (link, answer)));
        if self.member_on(link).is_some_and(|place| self.members[place].messages.take(context.now).is_err()) {
            context.outbox.push((link, ToClient::Goodbye(crate::hub::FLOOD.into())));
            self.part(link, context);
        }
    }

    fn attend(&mut self, sender: usize, message: ToServer, context: &mut Context) -> Result<(), String> {
        match message {
            ToServer::Lobby(request) => self.request(sender, request, context)?,
            ToServer::Chat(text) => self.chat(sender, &text, Manner::Aloud, context)?,
            ToServer::Whisper(seat, text) => self.whisper(sender, seat, &text, context)?,
            ToServer::ViewAs(viewer) => self.view_as(sender, viewer, context)?,
            ToServer::Ping(zone) => self.ping(sender, zone, context)?,
            ToServer::Speed(speed) => self.members[sender].speed = speed,
            ToServer::SendReplay(fight) => self.send_replay(sender, fight, context)?,
            ToServer::SendCareer => self.send_career(sender, context)?,
            ToServer::Hello(_)
            | ToServer::Foyer(_)
            | ToServer::Play(..)
            | ToServer::Decree(..)
            | ToServer::Undo(_) => {
                return Err("You are already at a table.".into());
            }
        }
        Ok(())
    }

    /// Ends every visit: starts a fight that is due, resets the clocks, and saves and sends what changed.
    pub fn settle(&mut self, context: &mut Context) {
        self.rule_for_a_bot(context);
        self.tend_career();
        if self.is_ready_to_start() {
            self.start(context);
        }
        self.schedule(context);
        self.tend_forecasts(context.now);
        self.save(context);
        self.send_lobbies(context);
        self.last_visit = context.now;
    }

    /// When it next moves by itself, or else falls asleep.
    pub fn alarm(&self) -> Option<Instant> {
        let forecasts = self.forecaster.as_ref().and_then(|forecaster| forecaster.due);
        self.next_move().or(forecasts).or(self.is_empty().then(|| self.last_visit + DOZE))
    }

    /// Nothing can happen until someone comes, and the journal has all of it.
    pub fn can_sleep(&self) -> bool {
        self.is_empty() && self.next_move().is_none()
    }

    pub fn listing(&self) -> Option<Listing> {
        let players = self.members.iter().filter(|member| member.is_seated());
        (self.terms.is_public && !self.can_sleep()).then(|| Listing {
            table: self.id,
            secret: self.terms.keys.spectator,
            title: self.terms.scenario.name().into(),
            stage: self.stage(),
            players: players.map(|member| member.name.clone()).collect(),
            spectators: self.spectators(),
        })
    }
}
