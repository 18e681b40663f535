//! Tables on the local network, by mDNS. Nothing here touches the network until it is started.

use std::{collections::BTreeMap, time::Duration};

use anyhow::Context;
use mdns_sd::{ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use redline_shared::{content::MAX_NAME_CHARS, names::one_line, protocol::Invite};

use crate::{Reach, Scope};

const SERVICE: &str = "_redline._tcp.local.";
const MAX_TABLES: usize = 100;
const GOODBYE_PATIENCE: Duration = Duration::from_millis(300);

/// Everyone on the network can read all of this, so it never has the GM's invite.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
pub struct NearbyTable {
    pub title: String,
    pub invite: Invite,
    pub watch_invite: Invite,
}

/// Stops when dropped.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start() -> anyhow::Result<Self> {
        ServiceDaemon::new().map(Self).context("can't use mDNS")
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        // Waited for, so that the network hears that a table has gone even if the program is ending.
        self.0.shutdown().map(|stopped| stopped.recv_timeout(GOODBYE_PATIENCE)).ok();
    }
}

/// Tells the network of tables until it is dropped.
pub struct Announcement {
    _daemon: Daemon,
}

impl Announcement {
    pub fn start<'a>(tables: impl IntoIterator<Item = &'a NearbyTable>) -> anyhow::Result<Self> {
        let daemon = Daemon::start()?;
        for NearbyTable { title, invite, watch_invite } in tables {
            // Never the same twice, so that nobody keeps a replaced invite in a cache.
            let name = format!("redline-{:016x}", rand::random::<u64>());
            let facts =
                [("title", title.clone()), ("join", invite.to_string()), ("watch", watch_invite.to_string())];
            let service =
                ServiceInfo::new(SERVICE, &name, &format!("{name}.local."), (), invite.port, &facts[..])?;
            daemon.0.register(service.enable_addr_auto()).context("can't announce the table")?;
        }
        Ok(Self { _daemon: daemon })
    }
}

/// Looks for tables until it is dropped.
pub struct Scan {
    _daemon: Daemon,
}

impl Scan {
    /// `tell` is given the whole list, on another thread, whenever it changes.
    pub fn start(tell: impl Fn(Vec<NearbyTable>) + Send + 'static) -> anyhow::Result<Self> {
        let daemon = Daemon::start()?;
        let (events, mut found) = (daemon.0.browse(SERVICE)?, BTreeMap::new());
        std::thread::Builder::new().name("nearby".into()).spawn(move || {
            for event in events {
                match event {
                    ServiceEvent::ServiceResolved(service) if found.len() < MAX_TABLES => {
                        found.extend(read(&service).map(|table| (service.fullname, table)))
                    }
                    ServiceEvent::ServiceRemoved(_, name) => drop(found.remove(&name)),
                    _ => continue,
                }
                tell(found.values().cloned().collect());
            }
        })?;
        Ok(Self { _daemon: daemon })
    }
}

fn read(service: &ResolvedService) -> Option<NearbyTable> {
    let fact = |key| service.txt_properties.get_property_val_str(key);
    // A host on several networks can't know which of its addresses is ours, but mDNS does.
    let address =
        service.get_addresses_v4().into_iter().min_by_key(|address| (address.is_loopback(), *address));
    let invite = |key| {
        let invite: Invite = fact(key)?.parse().ok()?;
        let address = address.filter(|_| Reach::from(&invite).scope() == Scope::LocalNetwork);
        Some(Invite { host: address.map_or(invite.host, |address| address.to_string()), ..invite })
    };
    let title = one_line(fact("title")?, MAX_NAME_CHARS * 2);
    Some(NearbyTable { title, invite: invite("join")?, watch_invite: invite("watch")? })
}
