//! How players reach a server, and from how far away they can.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    str::FromStr,
};

use redline_shared::protocol::{Invite, Keys, Secret, TableId, Trust};
use serde::{Deserialize, Serialize};

/// An invite without its table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reach {
    pub host: String,
    pub port: u16,
    pub trust: Trust,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invites {
    #[serde(rename = "invite")]
    pub pilot: Invite,
    #[serde(rename = "gm_invite")]
    pub gm: Invite,
    #[serde(rename = "watch_invite")]
    pub spectator: Invite,
    #[serde(rename = "host_invite")]
    pub host: Invite,
}

/// Where an address means anything.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    ThisMachine,
    LocalNetwork,
    Internet,
}

/// Where players reach a server, when that isn't where it listens: `HOST[:PORT]`, or `wss://HOST[:PORT]` for a proxy.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PublicAddress {
    host: String,
    port: Option<u16>,
    has_own_certificate: bool,
}

impl FromStr for PublicAddress {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "write it as HOST, HOST:PORT or wss://HOST[:PORT]";
        let uri: tungstenite::http::Uri = text.trim().parse().map_err(|_| FORM)?;
        let has_own_certificate = matches!(uri.scheme_str(), Some("wss" | "https"));
        let is_bare = (has_own_certificate || uri.scheme().is_none()) && matches!(uri.path(), "" | "/");
        // `Uri` reads a port that is out of range as no port.
        let has_bad_port =
            uri.port().is_none() && uri.authority().map(|authority| authority.as_str()) != uri.host();
        let host = uri.host().filter(|_| is_bare && !has_bad_port).ok_or(FORM)?.to_owned();
        Ok(Self { host, port: uri.port_u16().or(has_own_certificate.then_some(443)), has_own_certificate })
    }
}

impl From<SocketAddr> for PublicAddress {
    fn from(address: SocketAddr) -> Self {
        Self { host: host_name(address.ip()), port: Some(address.port()), has_own_certificate: false }
    }
}

impl From<&Invite> for Reach {
    fn from(invite: &Invite) -> Self {
        Self { host: invite.host.clone(), port: invite.port, trust: invite.trust }
    }
}

impl Reach {
    /// This machine's own, for a server that listens on `bound`.
    pub(crate) fn local(bound: SocketAddr, trust: Trust) -> Self {
        let on_the_network = || {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
            let usable =
                interfaces.filter(|each| each.is_oper_up() && !each.is_loopback() && !each.is_link_local());
            usable.map(|each| each.ip()).find(IpAddr::is_ipv4).unwrap_or(Ipv4Addr::LOCALHOST.into())
        };
        let address = if bound.ip().is_unspecified() { on_the_network() } else { bound.ip() };
        Self { host: host_name(address), port: bound.port(), trust }
    }

    pub fn through(&self, public: Option<&PublicAddress>) -> Self {
        let Some(PublicAddress { host, port, has_own_certificate }) = public else { return self.clone() };
        let trust = if *has_own_certificate { Trust::Authority } else { self.trust };
        Self { host: host.clone(), port: port.unwrap_or(self.port), trust }
    }

    pub fn invite(&self, table: TableId, secret: Secret) -> Invite {
        Invite { host: self.host.clone(), port: self.port, table, secret, trust: self.trust }
    }

    pub fn invites(&self, table: TableId, keys: &Keys) -> Invites {
        let [pilot, gm, spectator, host] =
            [keys.pilot, keys.gm, keys.spectator, keys.host].map(|secret| self.invite(table, secret));
        Invites { pilot, gm, spectator, host }
    }

    pub fn scope(&self) -> Scope {
        let host = self.host.trim_matches(['[', ']']).to_ascii_lowercase();
        let is_local = match host.parse() {
            Ok(address) if IpAddr::is_loopback(&address) => return Scope::ThisMachine,
            Err(_) if host == "localhost" => return Scope::ThisMachine,
            Ok(IpAddr::V4(address)) => {
                let is_behind_a_carrier = matches!(address.octets(), [100, 64..128, ..]);
                address.is_private() || address.is_link_local() || is_behind_a_carrier
            }
            Ok(IpAddr::V6(address)) => address.is_unique_local() || address.is_unicast_link_local(),
            Err(_) => host
                .rsplit_once('.')
                .is_none_or(|(_, end)| ["local", "lan", "internal", "arpa"].contains(&end)),
        };
        if is_local { Scope::LocalNetwork } else { Scope::Internet }
    }

    /// Who can use its invites, in a sentence.
    pub fn caveat(&self) -> String {
        let Self { host, port, .. } = self;
        match self.scope() {
            Scope::ThisMachine => format!("These invites work only on this computer ({host}:{port})."),
            Scope::LocalNetwork => format!("These invites work only on your local network ({host}:{port})."),
            Scope::Internet => format!("These invites work from anywhere that can reach {host}:{port}."),
        }
    }
}

fn host_name(address: IpAddr) -> String {
    match address {
        IpAddr::V4(address) => address.to_string(),
        IpAddr::V6(address) => format!("[{address}]"),
    }
}
