//! How far a table that is hosted in the game reaches. The router and the network hear nothing until the host asks.

use std::thread::JoinHandle;

use redline_server::{Announcement, NearbyTable, PortMapping, PublicAddress, Reach};
use redline_shared::protocol::{Lobby, TableId};

pub struct Outreach {
    local: Reach,
    pub public: Option<PublicAddress>,
    pub router: Router,
    pub wants_announcing: bool,
    announced: Option<(NearbyTable, Announcement)>,
    /// Why the last thing that was asked for couldn't be done.
    pub trouble: Option<String>,
}

#[derive(Default)]
pub enum Router {
    #[default]
    Unasked,
    Asked(JoinHandle<anyhow::Result<PortMapping>>),
    Open(PortMapping),
}

impl Outreach {
    pub fn new(local: Reach, public: Option<PublicAddress>) -> Self {
        Self {
            local,
            public,
            router: Router::Unasked,
            wants_announcing: false,
            announced: None,
            trouble: None,
        }
    }

    pub const fn port(&self) -> u16 {
        self.local.port
    }

    /// What goes in invites.
    pub fn reach(&self) -> Reach {
        let mapped = if let Router::Open(mapping) = &self.router { Some(&mapping.public) } else { None };
        self.local.through(self.public.as_ref().or(mapped))
    }

    pub fn ask_the_router(&mut self) {
        let local = self.local.clone();
        (self.router, self.trouble) =
            (Router::Asked(std::thread::spawn(move || PortMapping::open(&local))), None);
    }

    /// Takes the router's answer, and keeps the announcement up with the table's title and invites.
    pub fn tend(&mut self, table: TableId, lobby: &Lobby) {
        self.router = match std::mem::take(&mut self.router) {
            Router::Asked(asking) if asking.is_finished() => match asking.join() {
                Ok(Ok(mapping)) => Router::Open(mapping),
                answer => {
                    let error = answer.ok().and_then(Result::err);
                    self.trouble = error.map(|error| format!("The port wasn't opened: {error:#}."));
                    Router::Unasked
                }
            },
            unchanged => unchanged,
        };

        let wanted = lobby.keys.filter(|_| self.wants_announcing).map(|keys| NearbyTable {
            title: lobby.contract.name.clone(),
            invite: self.local.invite(table, keys.pilot),
            watch_invite: self.local.invite(table, keys.spectator),
        });
        self.announced.take_if(|(announced, _)| Some(&*announced) != wanted.as_ref());
        if let Some(wanted) = wanted.filter(|_| self.announced.is_none()) {
            match Announcement::start([&wanted]) {
                Ok(announcement) => self.announced = Some((wanted, announcement)),
                Err(error) => (self.wants_announcing, self.trouble) = (false, Some(format!("{error:#}"))),
            }
        }
    }
}
