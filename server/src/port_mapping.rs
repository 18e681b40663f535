//! Asking the router, by UPnP, to pass a port on to this machine. Nothing here runs unless it is asked for.

use std::{
    net::{Ipv4Addr, SocketAddr, UdpSocket},
    sync::mpsc::{RecvTimeoutError, Sender, channel},
    thread::JoinHandle,
    time::Duration,
};

use anyhow::{Context, ensure};
use igd_next::{AddPortError, Gateway, PortMappingProtocol::TCP, SearchOptions, search_gateway};

use crate::{PublicAddress, Reach, Scope};

/// Short, so that a crash doesn't leave the port open for long.
const LEASE: Duration = Duration::from_secs(3600);
const RENEW_EVERY: Duration = Duration::from_secs(1200);
const SEARCH_FOR: Duration = Duration::from_secs(5);

/// The port is closed again when this is dropped.
pub struct PortMapping {
    pub public: PublicAddress,
    keeper: Option<(Sender<()>, JoinHandle<()>)>,
}

impl PortMapping {
    /// Takes some seconds if no router answers.
    pub fn open(server: &Reach) -> anyhow::Result<Self> {
        ensure!(server.scope() != Scope::ThisMachine, "the server listens only on this computer");
        let (mut options, port) = (SearchOptions::default(), server.port);
        options.timeout = Some(SEARCH_FOR);
        let router = search_gateway(options)
            .context("no router answered; turn its UPnP on, or forward the port and set a public address")?;
        let public = PublicAddress::from(SocketAddr::new(
            router.get_external_ip().context("the router has no public address")?,
            port,
        ));
        ensure!(
            server.through(Some(&public)).scope() == Scope::Internet,
            "the router is itself behind another, so opening its port wouldn't help"
        );
        // Connecting sends nothing, and shows which of this machine's addresses faces the router.
        let probe = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
        probe.connect(router.addr)?;
        let local = SocketAddr::new(probe.local_addr()?.ip(), port);
        lease(&router, local).with_context(|| format!("the router won't open port {port}"))?;

        let (held, released) = channel();
        let keep = move || {
            while released.recv_timeout(RENEW_EVERY) == Err(RecvTimeoutError::Timeout) {
                lease(&router, local)
                    .unwrap_or_else(|error| tracing::warn!(%error, "can't renew the router's port"));
            }
            router
                .remove_port(TCP, port)
                .unwrap_or_else(|error| tracing::warn!(%error, "can't close the router's port"));
        };
        let thread = std::thread::Builder::new().name("port mapping".into()).spawn(keep)?;
        Ok(Self { public, keeper: Some((held, thread)) })
    }
}

fn lease(router: &Gateway, local: SocketAddr) -> Result<(), AddPortError> {
    let ask = |seconds| router.add_port(TCP, local.port(), local, seconds, "Redline");
    match ask(LEASE.as_secs() as u32) {
        Err(AddPortError::OnlyPermanentLeasesSupported) => ask(0),
        answer => answer,
    }
}

impl Drop for PortMapping {
    fn drop(&mut self) {
        if let Some((held, thread)) = self.keeper.take() {
            drop(held);
            thread.join().ok();
        }
    }
}
