//! The loop that joins the tables to the sockets, on its own or inside the game.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    str::FromStr,
    sync::mpsc::{Receiver, TryRecvError, channel},
    time::Instant,
};

use anyhow::Context;
use redline_shared::protocol::{Hello, Invite, Secret, TableId, ToClient, ToServer, Trust};
use serde::{Deserialize, Serialize};

use crate::{
    Connection, Guest, Hub, Journal, Keys, News, TablePlan,
    net::{Arrival, LinkId, Wire},
};

pub const DEFAULT_PORT: u16 = 7420;

#[derive(Debug, Clone)]
pub struct Listen {
    pub address: SocketAddr,
    pub plain: bool,
    pub public: Option<PublicAddress>,
}

/// Where players reach a server, when that isn't where it listens: `HOST[:PORT]`, or `wss://HOST[:PORT]` for a proxy.
#[derive(Debug, Clone)]
pub struct PublicAddress {
    host: String,
    port: Option<u16>,
    has_own_certificate: bool,
}

impl FromStr for PublicAddress {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "write it as HOST, HOST:PORT or wss://HOST[:PORT]";
        let uri: tungstenite::http::Uri = text.parse().map_err(|_| FORM)?;
        let has_own_certificate = matches!(uri.scheme_str(), Some("wss" | "https"));
        let is_bare = (has_own_certificate || uri.scheme().is_none()) && matches!(uri.path(), "" | "/");
        // `Uri` reads a port that is out of range as no port.
        let has_bad_port =
            uri.port().is_none() && uri.authority().map(|authority| authority.as_str()) != uri.host();
        let host = uri.host().filter(|_| is_bare && !has_bad_port).ok_or(FORM)?.to_owned();
        Ok(Self { host, port: uri.port_u16().or(has_own_certificate.then_some(443)), has_own_certificate })
    }
}

/// How to reach a server that is listening.
#[derive(Debug, Clone)]
struct Reach {
    host: String,
    port: u16,
    trust: Trust,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Invites {
    #[serde(rename = "invite")]
    pub pilot: Invite,
    #[serde(rename = "gm_invite")]
    pub gm: Invite,
    #[serde(rename = "watch_invite")]
    pub spectator: Invite,
}

/// The player in this process.
struct Local {
    requests: Receiver<ToServer>,
    tell: Box<dyn Fn(News) + Send>,
}

pub struct Server {
    hub: Hub,
    wire: Wire<ToServer, ToClient>,
    reach: Option<Reach>,
    local: Option<Local>,
}

impl Server {
    pub fn new(journal: Journal) -> io::Result<Self> {
        Ok(Self { hub: Hub::new(journal, rand::make_rng()), wire: Wire::new()?, reach: None, local: None })
    }

    pub fn listen(&mut self, Listen { address, plain, public }: Listen) -> anyhow::Result<()> {
        let certificate = (!plain)
            .then(|| self.hub.journal.certificate())
            .transpose()
            .context("can't store a certificate")?;
        let bound = self
            .wire
            .listen(address, certificate.as_ref())
            .with_context(|| format!("can't listen on {address}"))?;
        let trust = certificate.map_or(Trust::Plain, |certificate| Trust::Pinned(certificate.fingerprint()));
        self.reach = Some(match public {
            Some(PublicAddress { host, port, has_own_certificate }) => Reach {
                host,
                port: port.unwrap_or(bound.port()),
                trust: if has_own_certificate { Trust::Authority } else { trust },
            },
            None => Reach { host: host_name(bound.ip()), port: bound.port(), trust },
        });
        Ok(())
    }

    pub fn open(&mut self, plan: TablePlan) -> anyhow::Result<(TableId, Keys)> {
        let opened = self.hub.open(plan, Instant::now());
        self.hub.journal.commit().context("can't write the journal")?;
        Ok(opened)
    }

    /// `None` unless the server is listening.
    pub fn invites(&self, table: TableId, keys: &Keys) -> Option<Invites> {
        let Reach { host, port, trust } = self.reach.clone()?;
        let invite = |secret: Secret| Invite { host: host.clone(), port, table, secret, trust };
        Some(Invites { pilot: invite(keys.pilot), gm: invite(keys.gm), spectator: invite(keys.spectator) })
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
        connection.send(ToServer::Hello(Hello { table, secret, identity, name, animates, heard: None }));
        connection
    }

    pub fn run(mut self) {
        loop {
            let arrivals = self.wire.wait(self.hub.next_alarm(), |link| self.hub.is_awaited(link));
            let now = Instant::now();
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
            let mut outbox = self.hub.advance(now);
            if has_host_left {
                outbox.extend(
                    self.hub
                        .links()
                        .map(|link| (link, ToClient::Goodbye("The host closed the table.".into()))),
                );
            }
            self.deliver(outbox);
            if has_host_left {
                return;
            }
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

/// What to call this machine in an invite.
fn host_name(bound: IpAddr) -> String {
    let on_the_network = || {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let usable =
            interfaces.filter(|each| each.is_oper_up() && !each.is_loopback() && !each.is_link_local());
        usable.map(|each| each.ip()).find(IpAddr::is_ipv4).unwrap_or(Ipv4Addr::LOCALHOST.into())
    };
    match if bound.is_unspecified() { on_the_network() } else { bound } {
        IpAddr::V4(address) => address.to_string(),
        IpAddr::V6(address) => format!("[{address}]"),
    }
}
