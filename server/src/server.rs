//! The loop that joins the tables to the sockets, on its own or inside the game.

use std::{
    io,
    net::SocketAddr,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, TryRecvError, channel},
    },
    time::Instant,
};

use anyhow::Context;
use mio::Waker;
use redline_shared::{
    content::Catalogue,
    protocol::{Hello, Keys, Secret, TableId, ToClient, ToServer, Trust},
};

use crate::{
    Charter, Connection, Guest, Hub, Journal, Monitor, News, Policy, Reach, TablePlan,
    monitor::Readings,
    net::{Arrival, Capacity, LinkId, Wire},
    table::Origin,
};

pub const DEFAULT_PORT: u16 = 7420;

#[derive(Debug, Clone)]
pub struct Listen {
    /// The first that is free is used.
    pub addresses: Vec<SocketAddr>,
    pub plain: bool,
    pub capacity: Capacity,
}

impl Listen {
    /// On `address`. If that leaves the port open, `usual` ones are tried first, so that old invites work.
    pub fn on(address: SocketAddr, usual: impl IntoIterator<Item = u16>) -> Self {
        let usual = usual.into_iter().filter(|_| address.port() == 0).map(|port| (address.ip(), port).into());
        Self { addresses: usual.chain([address]).collect(), plain: false, capacity: Capacity::default() }
    }
}

/// Asks a server, from any thread, to finish what it is doing and return.
#[derive(Clone)]
pub struct Stopper {
    is_asked: Arc<AtomicBool>,
    waker: Arc<Waker>,
}

impl Stopper {
    pub fn stop(&self) {
        self.is_asked.store(true, Ordering::Relaxed);
        self.waker.wake().ok();
    }
}

/// The player in this process.
struct Local {
    requests: Receiver<ToServer>,
    tell: Box<dyn Fn(News) + Send>,
}

pub struct Server {
    hub: Hub,
    wire: Wire<ToServer, ToClient>,
    origin: Origin,
    local: Option<Local>,
    stopper: Stopper,
    monitor: Option<Monitor>,
}

impl Server {
    pub fn new(journal: Journal, catalogue: &Catalogue, policy: Policy) -> io::Result<Self> {
        let (hub, wire) = (Hub::new(journal, catalogue, policy, rand::make_rng()), Wire::new()?);
        let stopper = Stopper { is_asked: Arc::default(), waker: wire.waker() };
        Ok(Self { hub, wire, origin: Origin::Solo, local: None, stopper, monitor: None })
    }

    pub fn listen(&mut self, Listen { addresses, plain, capacity }: Listen) -> anyhow::Result<Reach> {
        let (certificate, _) = self.hub.journal.credentials().context("can't store a certificate")?;
        let certificate = (!plain).then_some(certificate);
        let bound = self.wire.listen(&addresses, certificate.as_ref(), capacity).with_context(|| {
            format!("can't listen on {}", addresses.last().map(SocketAddr::to_string).unwrap_or_default())
        })?;
        self.hub.journal.remember_port(bound.port()).context("can't write the journal")?;
        self.origin = Origin::Port(bound.port());
        tracing::info!(address = %bound, "listening");
        Ok(Reach::local(bound, certificate.map_or(Trust::Plain, |each| Trust::Pinned(each.fingerprint()))))
    }

    /// Lets people with the server's key open tables. Returns what its link has for a table and a secret.
    pub fn open_foyer(&mut self) -> anyhow::Result<(TableId, Secret)> {
        let (_, key) = self.hub.journal.credentials().context("can't store the server's key")?;
        Ok((self.hub.open_foyer(key), key))
    }

    pub fn open(&mut self, plan: TablePlan) -> anyhow::Result<(TableId, Keys)> {
        let opened = self.hub.open(self.origin, plan, Instant::now())?;
        self.hub.journal.commit().context("can't write the journal")?;
        Ok(opened)
    }

    /// Fetches a table now, and not when someone asks for it.
    pub fn resume(&mut self, table: TableId, charter: Charter) -> anyhow::Result<(TableId, Keys)> {
        let keys = charter.terms.keys;
        self.hub.convene(table, charter, Instant::now())?;
        Ok((table, keys))
    }

    pub fn report_to(&mut self, monitor: Monitor) {
        self.monitor = Some(monitor);
    }

    pub fn stopper(&self) -> Stopper {
        self.stopper.clone()
    }

    /// Seats a player with no socket. The server stops when their connection is dropped.
    pub fn attach(
        &mut self,
        table: TableId,
        secret: Secret,
        guest: &Guest,
        tell: impl Fn(News) + Send + 'static,
    ) -> Connection {
        let (sender, requests) = channel();
        self.local = Some(Local { requests, tell: Box::new(tell) });
        let connection = Connection::new(sender, self.wire.waker());
        let Guest { identity, name, animates } = guest.clone();
        let hello = Hello { table, secret, identity, name, animates, heard: None, chat_heard: 0 };
        connection.send(ToServer::Hello(hello));
        connection
    }

    pub fn run(mut self) {
        // The first turn doesn't wait, so that the monitor has something to say.
        let mut until = Some(Instant::now());
        loop {
            let arrivals = self.wire.wait(until, |link| self.hub.is_awaited(link));
            let (now, messages) = (Instant::now(), arrivals.len());
            self.monitor.iter().for_each(|monitor| monitor.begin_turn(now));
            for arrival in arrivals {
                match arrival {
                    Arrival::Message(link, message) => self.hub.hear(link, message, now),
                    Arrival::Closed(link, hangup) => {
                        tracing::debug!(%hangup, "a connection closed");
                        self.hub.part(link, now);
                    }
                }
            }
            let has_host_left = self.hear_local(now);
            let is_stopping = has_host_left || self.stopper.is_asked.load(Ordering::Relaxed);
            let mut outbox = self.hub.advance(now);
            if is_stopping {
                outbox.extend(self.hub.links().map(|link| (link, farewell(has_host_left))));
            }
            self.deliver(outbox);
            if is_stopping {
                return tracing::info!("stopped");
            }
            self.monitor.iter().for_each(|monitor| monitor.end_turn(self.readings(), messages));
            until = self.hub.next_alarm();
        }
    }

    fn readings(&self) -> Readings {
        Readings {
            tables: self.hub.tables.len(),
            people: self.hub.links().len(),
            connections: self.wire.connections(),
            is_stalled: self.hub.is_stalled(),
        }
    }

    /// Returns whether the local player has gone.
    fn hear_local(&mut self, now: Instant) -> bool {
        let Some(local) = &self.local else { return false };
        loop {
            match local.requests.try_recv() {
                Ok(message) => self.hub.hear(LinkId::LOCAL, message, now),
                Err(reason) => return reason == TryRecvError::Disconnected,
            }
        }
    }

    fn deliver(&mut self, outbox: Vec<(LinkId, ToClient)>) {
        for (link, message) in outbox {
            if let (LinkId::LOCAL, Some(local)) = (link, &self.local) {
                (local.tell)(message.into());
                continue;
            }
            self.wire.send(link, &message);
            if matches!(message, ToClient::Goodbye(_)) {
                self.wire.close(link);
            }
        }
        self.wire.flush();
    }
}

/// A dedicated server is expected back, so its clients aren't told to give up.
fn farewell(has_host_left: bool) -> ToClient {
    if has_host_left {
        ToClient::Goodbye(
            "The host has left. The table is saved, and you can rejoin when they continue it.".into(),
        )
    } else {
        ToClient::Notice(
            "The server is stopping. The table is saved, and you will rejoin when it is back.".into(),
        )
    }
}
