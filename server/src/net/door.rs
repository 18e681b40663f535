//! The listening socket, and how many it lets in.

use std::{
    collections::{HashMap, hash_map::Entry},
    io,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    sync::Arc,
};

use mio::net::{TcpListener, TcpStream};

use super::{Certificate, LinkId, socket::Welcome};

/// This many over a limit are told why they can't come in. Any more are just closed.
const APOLOGIES: usize = 32;

#[derive(Debug, Clone, Copy)]
pub struct Capacity {
    pub connections: usize,
    pub from_one_address: usize,
}

impl Default for Capacity {
    fn default() -> Self {
        Self { connections: 30_000, from_one_address: 1000 }
    }
}

pub struct Door {
    pub listener: TcpListener,
    tls: Option<Arc<rustls::ServerConfig>>,
    capacity: Capacity,
    sources: HashMap<LinkId, IpAddr>,
    crowds: HashMap<IpAddr, usize>,
    /// Connections may be waiting that no further event will announce.
    pub queued: bool,
    /// Accepting failed, as when there are no files left. A link closing may cure that.
    is_jammed: bool,
}

impl Door {
    pub fn open(
        addresses: &[SocketAddr],
        certificate: Option<&Certificate>,
        capacity: Capacity,
    ) -> io::Result<Self> {
        let listener = std::net::TcpListener::bind(addresses)?;
        listener.set_nonblocking(true)?;
        let (listener, tls) =
            (TcpListener::from_std(listener), certificate.map(Certificate::server_config).transpose()?);
        let (sources, crowds) = Default::default();
        Ok(Self { listener, tls, capacity, sources, crowds, queued: false, is_jammed: false })
    }

    /// The next connection, if one is waiting and is worth a handshake.
    pub fn next(&mut self) -> Option<(TcpStream, IpAddr, Welcome)> {
        let (stream, address) = self.listener.accept().map_err(|error| self.note(&error)).ok()?;
        let (source, Capacity { connections, from_one_address }) = (source_of(address.ip()), self.capacity);
        let crowd = self.crowds.get(&source).copied().unwrap_or_default();
        let excess = self.sources.len().checked_sub(connections).max(crowd.checked_sub(from_one_address));
        let welcome = Welcome { tls: self.tls.clone(), is_full: excess.is_some() };
        excess.is_none_or(|excess| excess < APOLOGIES).then_some((stream, source, welcome))
    }

    fn note(&mut self, error: &io::Error) {
        self.queued = error.kind() == io::ErrorKind::ConnectionAborted;
        let is_jammed = !self.queued && error.kind() != io::ErrorKind::WouldBlock;
        if !std::mem::replace(&mut self.is_jammed, is_jammed) && is_jammed {
            tracing::warn!(%error, "can't accept connections");
        }
    }

    pub fn count_in(&mut self, link: LinkId, source: IpAddr) {
        self.sources.insert(link, source);
        *self.crowds.entry(source).or_default() += 1;
    }

    pub fn count_out(&mut self, link: LinkId) {
        if let Some(Entry::Occupied(mut crowd)) =
            self.sources.remove(&link).map(|source| self.crowds.entry(source))
        {
            *crowd.get_mut() -= 1;
            if *crowd.get() == 0 {
                crowd.remove();
            }
        }
        self.queued |= self.is_jammed;
    }
}

/// One IPv6 household has a whole /64.
fn source_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}
