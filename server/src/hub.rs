//! Every table of a server, with no sockets and no clock: messages and the time go in, and messages come out.

use std::{
    collections::{BTreeSet, HashMap},
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, Instant},
};

use rand::{RngExt, rngs::StdRng};
use redline_shared::{
    engine::Refusal,
    protocol::{TableId, ToClient, ToServer},
};

use crate::{
    Journal, Keys, TablePlan,
    journal::Record,
    net::LinkId,
    table::{Context, Table},
};

const JOURNAL_RETRY: Duration = Duration::from_secs(2);
/// The same words for a wrong table and a wrong secret, so that neither can be probed for.
pub(crate) const BAD_INVITE: &str =
    "This invite doesn't match a table on that server. Ask the host for a new one.";

pub struct Hub {
    pub(crate) tables: HashMap<TableId, Table>,
    sessions: HashMap<LinkId, TableId>,
    /// When each table next has something to do by itself.
    alarms: BTreeSet<(Instant, TableId)>,
    pub(crate) journal: Journal,
    rng: StdRng,
    /// Held until the journal has all that they tell of.
    outbox: Vec<(LinkId, ToClient)>,
    outage: Option<Outage>,
}

/// The journal can't be written, so play is paused.
struct Outage {
    retry_at: Instant,
    /// Tell of nothing that happened, so they needn't wait.
    apologies: Vec<(LinkId, ToClient)>,
}

impl Hub {
    /// `rng` draws every id, key and seed.
    pub fn new(journal: Journal, rng: StdRng) -> Self {
        let (tables, sessions, alarms, outbox) = Default::default();
        Self { tables, sessions, alarms, journal, rng, outbox, outage: None }
    }

    pub fn open(&mut self, plan: TablePlan, now: Instant) -> (TableId, Keys) {
        let (id, keys) = (TableId(self.rng.random()), Keys::draw(&mut self.rng));
        self.journal.add(id, Record::Table { keys, scenario: Box::new(plan.scenario.as_ref().clone()) });
        self.tables.insert(id, Table::new(id, keys, plan));
        self.visit(id, now, |_, _| {});
        (id, keys)
    }

    pub fn hear(&mut self, link: LinkId, message: ToServer, now: Instant) {
        match (self.sessions.get(&link).copied(), message) {
            (None, ToServer::Hello(hello)) if self.tables.contains_key(&hello.table) => {
                self.sessions.insert(link, hello.table);
                self.visit(hello.table, now, |table, context| table.admit(link, hello, context));
            }
            (None, _) => self.outbox.push((link, ToClient::Goodbye(BAD_INVITE.into()))),
            (Some(id), message) => match &mut self.outage {
                None => self.visit(id, now, |table, context| table.hear(link, message, context)),
                Some(outage) => outage.apologies.push(match message {
                    ToServer::Play(..) => (link, ToClient::Played(Err(Refusal::Paused))),
                    _ => (link, ToClient::Notice(Refusal::Paused.to_string())),
                }),
            },
        }
    }

    pub fn part(&mut self, link: LinkId, now: Instant) {
        if let Some(id) = self.sessions.remove(&link) {
            self.visit(id, now, |table, context| table.part(link, context));
        }
    }

    /// When [`Hub::advance`] next has work.
    pub fn next_alarm(&self) -> Option<Instant> {
        self.outage.as_ref().map(|outage| outage.retry_at).or(self.alarms.first().map(|&(due, _)| due))
    }

    pub fn is_awaited(&self, link: LinkId) -> bool {
        self.sessions.get(&link).and_then(|id| self.tables.get(id)).is_some_and(|table| table.awaits(link))
    }

    /// Runs the bots and clocks that are due, commits, and hands over what may now be sent.
    pub fn advance(&mut self, now: Instant) -> Vec<(LinkId, ToClient)> {
        if self.outage.is_none() {
            // Collected first, so that a table of tireless bots gets one move a turn like any other.
            let due: Vec<TableId> =
                self.alarms.iter().take_while(|&&(due, _)| due <= now).map(|&(_, id)| id).collect();
            due.into_iter().for_each(|id| self.visit(id, now, Table::wake));
        }
        self.commit(now);
        if let Some(outage) = &mut self.outage {
            return std::mem::take(&mut outage.apologies);
        }
        let outbox = std::mem::take(&mut self.outbox);
        for (link, _) in outbox.iter().filter(|(_, message)| matches!(message, ToClient::Goodbye(_))) {
            self.sessions.remove(link);
        }
        outbox
    }

    pub fn links(&self) -> impl Iterator<Item = LinkId> {
        self.sessions.keys().copied()
    }

    fn commit(&mut self, now: Instant) {
        if self.outage.as_ref().is_some_and(|outage| now < outage.retry_at) {
            return;
        }
        match (self.journal.commit(), &mut self.outage) {
            (Ok(()), None) => {}
            (Ok(()), Some(outage)) => {
                self.outbox.append(&mut outage.apologies);
                self.outage = None;
                let ids: Vec<TableId> = self.tables.keys().copied().collect();
                ids.into_iter().for_each(|id| self.visit(id, now, Table::resume));
            }
            (Err(_), Some(outage)) => outage.retry_at = now + JOURNAL_RETRY,
            (Err(error), None) => {
                tracing::error!(%error, "can't write the journal; play is paused until it can be written");
                let notice = ToClient::Notice(format!("{} ({error})", Refusal::Paused));
                let apologies = self.links().map(|link| (link, notice.clone())).collect();
                self.outage = Some(Outage { retry_at: now + JOURNAL_RETRY, apologies });
            }
        }
    }

    /// Lets one table act. If it panics, it alone is closed.
    fn visit(&mut self, id: TableId, now: Instant, act: impl FnOnce(&mut Table, &mut Context)) {
        let Some(table) = self.tables.get_mut(&id) else { return };
        if let Some(due) = table.alarm() {
            self.alarms.remove(&(due, id));
        }
        let mut context =
            Context { now, journal: &mut self.journal, rng: &mut self.rng, outbox: &mut self.outbox };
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
            ToClient::Goodbye("The server hit an internal error at this table, and closed it.".into());
        self.outbox.extend(
            self.sessions.iter().filter(|&(_, &each)| each == id).map(|(&link, _)| (link, farewell.clone())),
        );
    }
}
