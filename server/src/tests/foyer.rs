//! A dedicated server's foyer, and its limit on tables.

use rand::{SeedableRng, rngs::StdRng};
use redline_shared::{
    content::Catalogue,
    protocol::{Clocks, FoyerRequest, Hello, Keys, LobbyRequest, Secret, TableId, ToClient, ToServer},
};

use super::room::*;
use crate::{Hub, Journal, Policy, hub::BAD_INVITE, table::DOZE};

const KEY: Secret = Secret([42; 16]);
const VISITOR: usize = 20;

fn with_a_visitor(policy: Policy) -> (Room, TableId) {
    let mut hub =
        Hub::new(Journal::in_memory().unwrap(), Catalogue::stock(), policy, StdRng::seed_from_u64(1));
    let foyer = hub.open_foyer(KEY);
    let mut room = Room::on(hub, plan(Clocks::Live));
    knock(&mut room, VISITOR, foyer, KEY);
    (room, foyer)
}

fn knock(room: &mut Room, who: usize, table: TableId, secret: Secret) {
    let hello = Hello { table, ..room.hello(who, secret) };
    room.say(who, ToServer::Hello(hello));
}

fn open(room: &mut Room, is_public: bool) -> Option<(TableId, Keys)> {
    room.say(VISITOR, ToServer::Foyer(FoyerRequest::Open { contract: 1, is_public }));
    let Some(&ToClient::Opened(table, keys)) = room.people[&VISITOR].heard.last() else { return None };
    Some((table, keys))
}

fn listed(room: &mut Room) -> Vec<(TableId, Secret)> {
    room.say(VISITOR, ToServer::Foyer(FoyerRequest::Refresh));
    let Some(ToClient::Foyer(foyer)) = room.people[&VISITOR].heard.last() else { panic!("no foyer") };
    foyer.listings.iter().map(|listing| (listing.table, listing.secret)).collect()
}

#[test]
fn the_key_opens_tables_and_shows_only_public_ones_to_watch() {
    let (mut room, foyer) = with_a_visitor(Policy { shard: "k".parse().unwrap(), ..Policy::default() });
    let gm = room.keys.gm;
    knock(&mut room, 21, foyer, gm);
    knock(&mut room, 22, TableId([0, 0, 0, 0, 0, 1]), KEY);
    assert_eq!([21, 22].map(|who| room.notice(who)), [BAD_INVITE; 2]);

    let [(private, private_keys), (public, keys)] =
        [false, true].map(|is_public| open(&mut room, is_public).unwrap());
    assert!([foyer, private, public].iter().all(|id| id.to_string().starts_with('K')));
    knock(&mut room, 1, private, private_keys.host);
    knock(&mut room, 2, public, keys.host);
    assert_eq!(room.lobby(2).contract.name, Catalogue::stock().scenarios[1].name);
    assert_eq!(listed(&mut room), [(public, keys.spectator)]);
    room.ask(2, LobbyRequest::MakePublic(false));
    assert_eq!(listed(&mut room), []);
}

#[test]
fn a_full_server_refuses_tables_until_some_fall_asleep() {
    let (mut room, _) = with_a_visitor(Policy { max_tables: 2, ..Policy::default() });
    assert!(open(&mut room, false).is_some() && open(&mut room, false).is_none());
    assert!(room.notice(VISITOR).starts_with("The server has as many tables"));
    room.wait(DOZE);
    assert!(open(&mut room, false).is_some());
}
