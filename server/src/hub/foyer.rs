//! Where people with the server's key open tables and find fights to watch.

use std::{cmp::Reverse, collections::HashMap, time::Instant};

use redline_shared::content::AnyScenario;
use redline_shared::protocol::{
    self, Clocks, Contract, FoyerRequest, Hello, Secret, TableId, ToClient, ToServer,
};

use super::{FLOOD, Hub};
use crate::{
    TablePlan,
    net::LinkId,
    rate::Allowance,
    table::{Origin, Table, is_same},
};

const MAX_LISTINGS: usize = 100;

pub struct Foyer {
    key: Secret,
    visitors: HashMap<LinkId, Allowance<20, 400>>,
    /// Every table costs disk for good, so this is for the whole server.
    openings: Allowance<100, 1000>,
}

impl Foyer {
    pub fn part(&mut self, link: LinkId) {
        self.visitors.remove(&link);
    }
}

impl Hub {
    /// Returns what the server's own link has in place of a table.
    pub fn open_foyer(&mut self, key: Secret) -> TableId {
        self.foyer = Some(Foyer { key, visitors: HashMap::new(), openings: Allowance::default() });
        self.policy.shard.foyer()
    }

    /// Returns whether they have the key.
    pub(super) fn enter_foyer(&mut self, link: LinkId, hello: &Hello) -> bool {
        let Some(foyer) = self.foyer.as_mut().filter(|foyer| is_same(foyer.key, hello.secret)) else {
            return false;
        };
        foyer.visitors.insert(link, Allowance::default());
        self.apologies.push((link, self.view_of_foyer()));
        true
    }

    pub(super) fn hear_in_foyer(&mut self, link: LinkId, message: ToServer, now: Instant) {
        let allowance = self.foyer.as_mut().and_then(|foyer| foyer.visitors.get_mut(&link));
        let answer = match message {
            _ if allowance.is_none_or(|allowance| allowance.take(now).is_err()) => {
                ToClient::Goodbye(FLOOD.into())
            }
            ToServer::Foyer(FoyerRequest::Refresh) => self.view_of_foyer(),
            ToServer::Foyer(FoyerRequest::Open { contract, is_public }) => {
                self.open_for_a_visitor(contract, is_public, now).unwrap_or_else(ToClient::Notice)
            }
            ToServer::Speed(_) => return,
            _ => ToClient::Notice("You aren't at a table.".into()),
        };
        self.outbox.push((link, answer));
    }

    fn open_for_a_visitor(
        &mut self,
        contract: u32,
        is_public: bool,
        now: Instant,
    ) -> Result<ToClient, String> {
        let scenario = self.contracts.get(contract as usize).ok_or("There is no such contract.")?.clone();
        self.foyer.iter_mut().try_for_each(|foyer| foyer.openings.take(now))?;
        let plan = TablePlan { is_public, ..TablePlan::new(AnyScenario::clone(&scenario), Clocks::Live) };
        let (table, keys) = self.open(Origin::Foyer, plan, now).map_err(|error| error.to_string())?;
        Ok(ToClient::Opened(table, keys))
    }

    fn view_of_foyer(&self) -> ToClient {
        let mut listings: Vec<_> = self.tables.values().filter_map(Table::listing).collect();
        listings.sort_by_key(|listing| (Reverse((listing.spectators, listing.players.len())), listing.table));
        listings.truncate(MAX_LISTINGS);
        let contracts = self.contracts.iter().map(|each| Contract::of(each)).collect();
        ToClient::Foyer(Box::new(protocol::Foyer { contracts, listings }))
    }
}
