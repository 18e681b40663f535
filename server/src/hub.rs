//! Every table of a server, with no sockets and no clock: messages and the time go in, and messages come out.
//!
//! Only the tables in use are in memory. The rest wait in the journal until someone asks for them.

mod foyer;

use std::{
    collections::{BTreeSet, HashMap},
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    time::{Duration, Instant},
};

use rand::{RngExt, rngs::StdRng};
use redline_shared::{
    content::Catalogue,
    engine::Refusal,
    protocol::{Hello, Keys, Shard, TableId, ToClient, ToServer},
};

use self::foyer::Foyer;
use crate::{
    Charter, Journal, JournalError, TablePlan,
    net::LinkId,
    table::{Context, Contracts, Origin, Table, draw_keys},
};

const JOURNAL_RETRY: Duration = Duration::from_secs(2);
/// The same words for a wrong table and a wrong secret, so that neither can be probed for.
pub(crate) const BAD_INVITE: &str =
    "This invite doesn't match a table on that server. Ask the host for a new one.";
pub(crate) const FLOOD: &str = "You sent too many messages too quickly.";

/// How a server's operator wants its tables run.
#[derive(Debug, Clone, Copy)]
pub struct Policy {
    pub shard: Shard,
    /// In use at once.
    pub max_tables: usize,
}

impl Default for Policy {
    fn default() -> Self {
        Self { shard: Shard::default(), max_tables: 10_000 }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Unavailable {
    #[error("The server has as many tables as it allows. Try again later.")]
    Full,
    #[error("The server is still saving this table. Try again in a moment.")]
    Unsaved,
    #[error("The server can't read this table: {0}. It has been left as it is.")]
    Unreadable(#[from] JournalError),
}

/// The journal can't be written, so play is paused.
struct Stall {
    reason: String,
    retry_at: Instant,
}

pub struct Hub {
    pub(crate) tables: HashMap<TableId, Table>,
    sessions: HashMap<LinkId, TableId>,
    /// When each table next has something to do by itself.
    alarms: BTreeSet<(Instant, TableId)>,
    pub(crate) journal: Journal,
    contracts: Contracts,
    policy: Policy,
    foyer: Option<Foyer>,
    rng: StdRng,
    /// Held until the journal has all that they tell of.
    outbox: Vec<(LinkId, ToClient)>,
    /// Tell of nothing that happened, so they needn't wait for the journal.
    apologies: Vec<(LinkId, ToClient)>,
    stall: Option<Stall>,
}

impl Hub {
    /// `rng` draws every id, key and seed.
    pub fn new(journal: Journal, catalogue: &Catalogue, policy: Policy, rng: StdRng) -> Self {
        let (tables, sessions, alarms, outbox, apologies, foyer, stall) = Default::default();
        let contracts = catalogue.any_scenarios().into_iter().map(Arc::new).collect();
        Self { tables, sessions, alarms, journal, contracts, policy, foyer, rng, outbox, apologies, stall }
    }

    pub(crate) fn open(
        &mut self,
        origin: Origin,
        plan: TablePlan,
        now: Instant,
    ) -> Result<(TableId, Keys), Unavailable> {
        let id = loop {
            let id = self.policy.shard.table(self.rng.random());
            if !id.is_foyer() && !self.tables.contains_key(&id) && self.journal.charter(id)?.is_none() {
                break id;
            }
        };
        let keys = draw_keys(&mut self.rng);
        self.convene(id, Charter::new(origin, keys, plan), now)?;
        tracing::info!(table = %id, "a table opened");
        Ok((id, keys))
    }

    pub(crate) fn convene(&mut self, id: TableId, charter: Charter, now: Instant) -> Result<(), Unavailable> {
        if self.tables.len() >= self.policy.max_tables {
            return Err(Unavailable::Full);
        }
        let convene = || Table::convene(id, charter, &self.contracts, &self.journal, now);
        let table = catch_unwind(AssertUnwindSafe(convene)).unwrap_or(Err(JournalError::Record))?;
        self.tables.insert(id, table);
        self.visit(id, now, |_, _| {});
        Ok(())
    }

    /// Whether the table that `hello` asks for is in memory, after fetching it if the invite is good.
    fn fetch(&mut self, &Hello { table, secret, .. }: &Hello, now: Instant) -> Result<bool, Unavailable> {
        if self.tables.contains_key(&table) {
            return Ok(true);
        }
        if self.journal.has_pending(table) {
            return Err(Unavailable::Unsaved);
        }
        let charter = self.journal.charter(table)?.filter(|charter| charter.knows(secret));
        Ok(charter.map(|charter| self.convene(table, charter, now)).transpose()?.is_some())
    }

    fn greet(&mut self, link: LinkId, hello: Hello, now: Instant) {
        let id = hello.table;
        let is_found =
            if id.is_foyer() { Ok(self.enter_foyer(link, &hello)) } else { self.fetch(&hello, now) };
        let reason = match is_found {
            Ok(true) => {
                let stalled = self.stall.as_ref().map(|stall| ToClient::Stalled(Some(stall.reason.clone())));
                self.apologies.extend(stalled.map(|message| (link, message)));
                self.sessions.insert(link, id);
                return self.visit(id, now, |table, context| table.admit(link, hello, context));
            }
            Ok(false) => BAD_INVITE.into(),
            Err(error) => {
                tracing::warn!(table = %id, %error, "turned someone away");
                error.to_string()
            }
        };
        self.apologies.push((link, ToClient::Goodbye(reason)));
    }

    pub fn hear(&mut self, link: LinkId, message: ToServer, now: Instant) {
        let apology = match (self.sessions.get(&link).copied(), message) {
            (None, ToServer::Hello(hello)) => return self.greet(link, hello, now),
            (None, _) => ToClient::Goodbye(BAD_INVITE.into()),
            (Some(_), ToServer::Play(..)) if self.is_stalled() => ToClient::Played(Err(Refusal::CantSave)),
            (Some(_), _) if self.is_stalled() => ToClient::Notice(Refusal::CantSave.to_string()),
            (Some(id), message) if id.is_foyer() => return self.hear_in_foyer(link, message, now),
            (Some(id), message) => {
                return self.visit(id, now, |table, context| table.hear(link, message, context));
            }
        };
        self.apologies.push((link, apology));
    }

    pub fn part(&mut self, link: LinkId, now: Instant) {
        self.foyer.iter_mut().for_each(|foyer| foyer.part(link));
        if let Some(id) = self.sessions.remove(&link) {
            self.visit(id, now, |table, context| table.part(link, context));
        }
    }

    /// When [`Hub::advance`] next has work.
    pub fn next_alarm(&self) -> Option<Instant> {
        self.stall.as_ref().map(|stall| stall.retry_at).or(self.alarms.first().map(|&(due, _)| due))
    }

    pub fn is_awaited(&self, link: LinkId) -> bool {
        self.sessions.get(&link).and_then(|id| self.tables.get(id)).is_some_and(|table| table.awaits(link))
    }

    pub const fn is_stalled(&self) -> bool {
        self.stall.is_some()
    }

    pub fn links(&self) -> impl ExactSizeIterator<Item = LinkId> {
        self.sessions.keys().copied()
    }

    /// Runs the bots and clocks that are due, commits, and hands over what may now be sent.
    pub fn advance(&mut self, now: Instant) -> Vec<(LinkId, ToClient)> {
        if !self.is_stalled() {
            // Collected first, so that a table of tireless bots gets one move a turn like any other.
            let due: Vec<_> = self.alarms.iter().copied().take_while(|&(due, _)| due <= now).collect();
            for alarm @ (_, id) in due {
                if self.tables.get(&id).is_some_and(Table::can_sleep) {
                    self.alarms.remove(&alarm);
                    self.tables.remove(&id);
                }
                self.visit(id, now, Table::wake);
            }
        }
        // A link that is told goodbye is closed with no further word from it.
        let farewells: Vec<_> =
            self.outbox.extract_if(.., |(_, message)| matches!(message, ToClient::Goodbye(_))).collect();
        self.apologies.extend(farewells);
        let leaving = self.apologies.iter().filter(|(_, message)| matches!(message, ToClient::Goodbye(_)));
        leaving.map(|&(link, _)| link).collect::<Vec<_>>().into_iter().for_each(|link| self.part(link, now));

        self.commit(now);
        let mut released = Vec::new();
        if self.is_stalled() {
            self.outbox.retain(|(link, _)| self.sessions.contains_key(link));
        } else {
            released = std::mem::take(&mut self.outbox);
        }
        released.append(&mut self.apologies);
        released
    }

    fn commit(&mut self, now: Instant) {
        if self.stall.as_ref().is_some_and(|stall| now < stall.retry_at) {
            return;
        }
        let stall = self.journal.commit().err().map(|error| Stall {
            reason: format!("Play is paused until the server can save again ({error}). Nothing is lost."),
            retry_at: now + JOURNAL_RETRY,
        });
        let (reason, was_stalled) = (stall.as_ref().map(|stall| stall.reason.clone()), self.is_stalled());
        self.stall = stall;
        if was_stalled == self.is_stalled() {
            return;
        }
        self.apologies.extend(self.sessions.keys().map(|&link| (link, ToClient::Stalled(reason.clone()))));
        match reason {
            Some(reason) => tracing::error!(reason, "can't write the journal"),
            None => tracing::info!("the journal can be written again"),
        }
        // Every clock stops, or starts again.
        let ids: Vec<TableId> = self.tables.keys().copied().collect();
        ids.into_iter().for_each(|id| self.visit(id, now, |table, _| table.restart_grace(now)));
        // A table may have started a fight just now.
        self.commit(now);
    }

    /// Lets one table act. If it panics, it alone is closed.
    fn visit(&mut self, id: TableId, now: Instant, act: impl FnOnce(&mut Table, &mut Context)) {
        let Some(table) = self.tables.get_mut(&id) else { return };
        if let Some(due) = table.alarm() {
            self.alarms.remove(&(due, id));
        }
        let (journal, rng, outbox) = (&mut self.journal, &mut self.rng, &mut self.outbox);
        let (has_foyer, is_stalled) = (self.foyer.is_some(), self.stall.is_some());
        let mut context = Context { now, journal, rng, outbox, has_foyer, is_stalled };
        let acted = catch_unwind(AssertUnwindSafe(|| {
            act(table, &mut context);
            table.settle(&mut context);
        }));
        if acted.is_ok() {
            return self.alarms.extend(table.alarm().map(|due| (due, id)));
        }
        tracing::error!(table = %id, "closing a table after an internal error");
        self.tables.remove(&id);
        let farewell =
            "The server hit an internal error at this table. Join again to go on from its last move.";
        let present = self.sessions.iter().filter(|&(_, &each)| each == id);
        self.outbox.extend(present.map(|(&link, _)| (link, ToClient::Goodbye(farewell.into()))));
    }
}
