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
    /// Tell of nothing that happened, so they needn't wait for the journal.
    apologies: Vec<(LinkId, ToClient)>,
    /// While the journal can't be written, play is paused until the next try.
    retry_at: Option<Instant>,
}

impl Hub {
    /// `rng` draws every id, key and seed.
    pub fn new(journal: Journal, rng: StdRng) -> Self {
        let (tables, sessions, alarms, outbox, apologies) = Default::default();
        Self { tables, sessions, alarms, journal, rng, outbox, apologies, retry_at: None }
    }

    pub fn open(&mut self, plan: TablePlan, now: Instant) -> (TableId, Keys) {
        let (id, keys) = (TableId(self.rng.random()), Keys::draw(&mut self.rng));
        self.journal.add(id, Record::Table { keys, scenario: Box::new(plan.scenario.as_ref().clone()) });
        self.tables.insert(id, Table::new(id, keys, plan));
        self.visit(id, now, |_, _| {});
        (id, keys)
    }

    pub fn hear(&mut self, link: LinkId, message: ToServer, now: Instant) {
        let (is_paused, pause) = (self.retry_at.is_some(), || ToClient::Notice(Refusal::Paused.to_string()));
        match (self.sessions.get(&link).copied(), message) {
            (None, ToServer::Hello(hello))
                if self.tables.get(&hello.table).is_some_and(|table| table.opens_to(hello.secret)) =>
            {
                self.apologies.extend(is_paused.then(|| (link, pause())));
                self.sessions.insert(link, hello.table);
                self.visit(hello.table, now, |table, context| table.admit(link, hello, context));
            }
            (None, _) => self.apologies.push((link, ToClient::Goodbye(BAD_INVITE.into()))),
            (Some(_), ToServer::Play(..)) if is_paused => {
                self.apologies.push((link, ToClient::Played(Err(Refusal::Paused))))
            }
            (Some(_), _) if is_paused => self.apologies.push((link, pause())),
            (Some(id), message) => self.visit(id, now, |table, context| table.hear(link, message, context)),
        }
    }

    pub fn part(&mut self, link: LinkId, now: Instant) {
        if let Some(id) = self.sessions.remove(&link) {
            self.visit(id, now, |table, context| table.part(link, context));
        }
    }

    /// When [`Hub::advance`] next has work.
    pub fn next_alarm(&self) -> Option<Instant> {
        self.retry_at.or(self.alarms.first().map(|&(due, _)| due))
    }

    pub fn is_awaited(&self, link: LinkId) -> bool {
        self.sessions.get(&link).and_then(|id| self.tables.get(id)).is_some_and(|table| table.awaits(link))
    }

    /// Runs the bots and clocks that are due, commits, and hands over what may now be sent.
    pub fn advance(&mut self, now: Instant) -> Vec<(LinkId, ToClient)> {
        if self.retry_at.is_none() {
            // Collected first, so that a table of tireless bots gets one move a turn like any other.
            let due: Vec<TableId> =
                self.alarms.iter().take_while(|&&(due, _)| due <= now).map(|&(_, id)| id).collect();
            due.into_iter().for_each(|id| self.visit(id, now, Table::wake));
        }
        // A link that is told goodbye is closed with no further word from it.
        let farewells = self
            .apologies
            .iter()
            .chain(&self.outbox)
            .filter(|(_, message)| matches!(message, ToClient::Goodbye(_)));
        farewells
            .map(|&(link, _)| link)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|link| self.part(link, now));

        self.commit(now);
        let mut released =
            if self.retry_at.is_none() { std::mem::take(&mut self.outbox) } else { Vec::new() };
        released.append(&mut self.apologies);
        released
    }

    pub fn links(&self) -> impl Iterator<Item = LinkId> {
        self.sessions.keys().copied()
    }

    fn commit(&mut self, now: Instant) {
        if self.retry_at.is_some_and(|due| now < due) {
            return;
        }
        let committed = self.journal.commit();
        let was_paused =
            std::mem::replace(&mut self.retry_at, committed.is_err().then(|| now + JOURNAL_RETRY)).is_some();
        match committed {
            Ok(()) if was_paused => {
                let ids: Vec<TableId> = self.tables.keys().copied().collect();
                ids.into_iter().for_each(|id| self.visit(id, now, Table::resume));
                // A table may have started a fight just now.
                self.commit(now);
            }
            Err(error) if !was_paused => {
                tracing::error!(%error, "can't write the journal; play is paused until it can be written");
                let notice = ToClient::Notice(format!("{} ({error})", Refusal::Paused));
                self.apologies.extend(self.sessions.keys().map(|&link| (link, notice.clone())));
            }
            _ => {}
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
