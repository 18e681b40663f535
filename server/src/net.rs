//! Messages over WebSocket, for either end of a connection.
//!
//! A message is length-prefixed `bincode` in a byte stream. The stream travels as numbered
//! lightyear messages, one to a packet, and each packet is one WebSocket message. A [`Wire`] sleeps
//! until a socket or a timer needs it, and only links with traffic cost anything.

mod door;
mod heartbeat;
mod parked;
mod peer;
mod socket;
#[cfg(test)]
mod tests;
mod tls;

use std::{
    collections::{HashMap, VecDeque},
    io,
    net::{SocketAddr, TcpStream, ToSocketAddrs},
    sync::Arc,
    time::{Duration, Instant},
};

use mio::{Events, Interest, Poll, Token, Waker};
use redline_shared::protocol::{Invite, Message, VERSION};

pub use self::{door::Capacity, tls::Certificate};
use self::{door::Door, heartbeat::Pulse, parked::Links, peer::Peer, socket::Socket};

const WAKER: Token = Token(0);
const LISTENER: Token = Token(1);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// So that a crowd at the door doesn't hold up the tables.
const ACCEPTS_A_TURN: usize = 64;

/// Never reused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkId(pub usize);

impl LinkId {
    /// The player in the server's own process, who has no socket.
    pub const LOCAL: Self = Self(WAKER.0);
}

#[derive(Debug, PartialEq, Eq)]
pub enum Arrival<In> {
    Message(LinkId, In),
    Closed(LinkId, Hangup),
}

/// Why a link closed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Hangup {
    #[error("Nothing answered: {0}. Is the host still running, and is its port open?")]
    Unreachable(String),
    #[error("The connection was lost: {0}.")]
    Lost(String),
    #[error("The other end stopped answering.")]
    Silent,
    #[error("The other end isn't keeping up.")]
    Backlogged,
    #[error("The server has as many connections as it allows. Try again later.")]
    Full,
    #[error("The other end sent {0}.")]
    Malformed(&'static str),
    #[error("The server speaks protocol {0} and this game speaks {VERSION}. Update whichever is older.")]
    Version(u32),
    #[error("That server's certificate isn't the one the invite names. Ask the host for a new invite.")]
    Untrusted,
}

impl Hangup {
    pub const fn is_worth_retrying(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::Lost(_) | Self::Silent | Self::Backlogged | Self::Full)
    }
}

pub struct Wire<In, Out> {
    poll: Poll,
    events: Events,
    waker: Arc<Waker>,
    door: Option<Door>,
    links: Links<In, Out>,
    peers: HashMap<LinkId, Peer>,
    last_id: usize,
    readable: Vec<LinkId>,
    unsent: Vec<LinkId>,
    /// Every link, in the order of its next heartbeat check.
    checks: VecDeque<(Instant, LinkId)>,
    arrivals: Vec<Arrival<In>>,
}

impl<In: Message, Out: Message> Wire<In, Out> {
    pub fn new() -> io::Result<Self> {
        let poll = Poll::new()?;
        Ok(Self {
            waker: Arc::new(Waker::new(poll.registry(), WAKER)?),
            poll,
            events: Events::with_capacity(256),
            door: None,
            links: Links::new(),
            peers: HashMap::new(),
            last_id: LISTENER.0,
            readable: Vec::new(),
            unsent: Vec::new(),
            checks: VecDeque::new(),
            arrivals: Vec::new(),
        })
    }

    /// Ends a [`Wire::wait`] from another thread.
    pub fn waker(&self) -> Arc<Waker> {
        self.waker.clone()
    }

    /// Starts accepting connections, with TLS if there is a certificate.
    pub fn listen(
        &mut self,
        addresses: &[SocketAddr],
        certificate: Option<&Certificate>,
        capacity: Capacity,
    ) -> io::Result<SocketAddr> {
        let door = self.door.insert(Door::open(addresses, certificate, capacity)?);
        self.poll.registry().register(&mut door.listener, LISTENER, Interest::READABLE)?;
        door.listener.local_addr()
    }

    pub fn connections(&self) -> usize {
        self.peers.len()
    }

    /// Blocks until TCP has connected. Messages sent before the handshakes finish wait for them.
    pub fn dial(&mut self, invite: &Invite) -> io::Result<LinkId> {
        let mut result = Err(io::Error::other("that name has no address"));
        for address in format!("{}:{}", invite.host, invite.port).to_socket_addrs()? {
            result = result.or_else(|_| TcpStream::connect_timeout(&address, CONNECT_TIMEOUT));
        }
        let stream = result?;
        stream.set_nonblocking(true)?;
        self.adopt(mio::net::TcpStream::from_std(stream), |stream| Socket::dial(stream, invite))
    }

    fn adopt(
        &mut self,
        mut stream: mio::net::TcpStream,
        open: impl FnOnce(mio::net::TcpStream) -> io::Result<Socket>,
    ) -> io::Result<LinkId> {
        self.last_id += 1;
        let (id, address, now) = (LinkId(self.last_id), stream.peer_addr()?, Instant::now());
        stream.set_nodelay(true)?;
        self.poll.registry().register(&mut stream, Token(id.0), Interest::READABLE | Interest::WRITABLE)?;
        self.peers.insert(id, Peer::new(open(stream)?, self.links.open(address), Pulse::new(now, id)));
        self.checks.push_back((now + heartbeat::CHECK_EVERY, id));
        Ok(id)
    }

    /// Queues a message for the next [`Wire::flush`].
    pub fn send(&mut self, id: LinkId, message: &Out) {
        let Some(peer) = self.peers.get_mut(&id) else { return };
        if !peer.has_unsent() {
            self.unsent.push(id);
        }
        peer.queue(message);
    }

    /// Closes a link once what is queued has been sent. Nothing more arrives from it.
    pub fn close(&mut self, id: LinkId) {
        if let Some(peer) = self.peers.get_mut(&id) {
            peer.closing = true;
            self.unsent.push(id);
        }
    }

    pub fn flush(&mut self) {
        let mut unsent = std::mem::take(&mut self.unsent);
        // Twice in the list would be two chunks in one pass.
        unsent.sort_unstable();
        unsent.dedup();
        while !unsent.is_empty() {
            unsent.retain(|id| self.peers.get_mut(id).is_some_and(|peer| peer.post(&mut self.links)));
            self.links.send();
            unsent.retain(|&id| {
                let Some(peer) = self.peers.get_mut(&id) else { return false };
                let (written, has_more) = (peer.write(&mut self.links), peer.has_unsent());
                if written.is_err() || peer.closing && !has_more {
                    self.remove(id, written.err());
                }
                has_more
            });
        }
        self.unsent = unsent;
        self.links.park();
    }

    /// Sleeps until something arrives, the waker is used or `until` comes. A link that `is_awaited`
    /// is checked on more often.
    pub fn wait(&mut self, until: Option<Instant>, is_awaited: impl Fn(LinkId) -> bool) -> Vec<Arrival<In>> {
        let has_work = !self.readable.is_empty()
            || !self.arrivals.is_empty()
            || self.door.as_ref().is_some_and(|door| door.queued);
        let next_check = self.checks.front().map(|&(due, _)| due + heartbeat::SLACK);
        let wake = until.into_iter().chain(next_check).chain(has_work.then(Instant::now)).min();
        if let Err(error) =
            self.poll.poll(&mut self.events, wake.map(|at| at.saturating_duration_since(Instant::now())))
        {
            tracing::debug!(%error, "polling was interrupted");
        }
        for event in &self.events {
            match (event.token(), &mut self.door) {
                (LISTENER, Some(door)) => door.queued = true,
                (Token(id), _) => self.readable.push(LinkId(id)),
            }
        }
        let now = Instant::now();
        self.accept();
        self.read(now);
        self.check_pulses(now, is_awaited);
        std::mem::take(&mut self.arrivals)
    }

    fn accept(&mut self) {
        for _ in 0..ACCEPTS_A_TURN {
            let Some(door) = self.door.as_mut().filter(|door| door.queued) else { return };
            let Some((stream, address, welcome)) = door.next() else { continue };
            match self.adopt(stream, |stream| Socket::accept(stream, welcome)) {
                Ok(id) => self.door.iter_mut().for_each(|door| door.count_in(id, address)),
                Err(error) => tracing::debug!(%error, "can't accept a connection"),
            }
        }
    }

    fn read(&mut self, now: Instant) {
        let mut ready = std::mem::take(&mut self.readable);
        ready.sort_unstable();
        ready.dedup();
        ready.retain(|&id| {
            let Some(peer) = self.peers.get_mut(&id) else { return false };
            peer.read(&mut self.links, now);
            true
        });
        if ready.is_empty() {
            return;
        }
        self.links.receive();
        for id in ready {
            let Some(peer) = self.peers.get_mut(&id) else { continue };
            let delivered =
                peer.deliver(&mut self.links, |message| self.arrivals.push(Arrival::Message(id, message)));
            self.readable.extend(peer.has_unread.then_some(id));
            // What was queued during the handshakes can go now.
            self.unsent.extend(peer.has_unsent().then_some(id));
            if let Err(hangup) = delivered {
                self.remove(id, Some(hangup));
            }
        }
    }

    fn check_pulses(&mut self, now: Instant, is_awaited: impl Fn(LinkId) -> bool) {
        while let Some((_, id)) = self.checks.pop_front_if(|&mut (due, _)| due <= now) {
            match self.peers.get_mut(&id).map(|peer| peer.check_pulse(now, || is_awaited(id))) {
                Some(Ok(())) => self.checks.push_back((now + heartbeat::CHECK_EVERY, id)),
                Some(Err(hangup)) => self.remove(id, Some(hangup)),
                None => {}
            }
        }
    }

    fn remove(&mut self, id: LinkId, hangup: Option<Hangup>) {
        let Some(peer) = self.peers.remove(&id) else { return };
        self.links.close(peer.link);
        self.door.iter_mut().for_each(|door| door.count_out(id));
        self.arrivals.extend(hangup.filter(|_| !peer.closing).map(|hangup| Arrival::Closed(id, hangup)));
    }
}
