//! Pausing, handing seats over, removing people and replacing invites.

use redline_shared::{
    engine::{Refusal, Stamped},
    ids::{MechId, Seat, Viewer},
    protocol::{Clocks, Hello, LobbyRequest::*, PersonId, Role, ToClient, ToServer},
};

use super::room::*;
use crate::hub::BAD_INVITE;

const OWNER: usize = 9;
const FIRST: Seat = Seat::Pilot(MechId(0));

/// A fight, with its owner watching.
fn owned(clocks: Clocks) -> Room {
    let mut room = Room::fighting(plan(clocks));
    room.join(OWNER, room.keys.host);
    room.ask(OWNER, HandOver { seat: Seat::Pilot(MechId(1)), to: None });
    room
}

fn id(room: &Room, who: usize) -> PersonId {
    room.lobby(who).your_id
}

#[test]
fn a_pause_stops_moves_clocks_and_stand_ins_even_across_a_restart() {
    let mut room = owned(Clocks::Live);
    room.until_pilots_turn();
    room.ask(1, Pause(true));
    assert_eq!(room.notice(1), "Only the host can do that.");
    room.ask(OWNER, Pause(true));
    let before = room.events(3);
    room.play(1);
    assert_eq!(room.verdict(1), Some(Err(Refusal::Paused)));
    room.wait(seconds(3600));
    room.restart(2);
    [(3, room.keys.spectator), (OWNER, room.keys.host)]
        .into_iter()
        .for_each(|(who, key)| room.join(who, key));
    room.wait(seconds(3600));
    room.ask(OWNER, Pause(false));
    room.wait(seconds(29));
    assert_eq!(room.events(3), before);
    room.wait(seconds(1));
    assert!(room.events(3).len() > before.len());
}

#[test]
fn the_gm_hands_over_mid_fight_and_the_secrets_go_with_the_seat() {
    let mut room = Room::fighting(plan(Clocks::Relaxed));
    room.ask(1, HandOver { seat: Seat::Gm, to: Some(id(&room, 1)) });
    assert_eq!(room.notice(1), "That isn't your seat.");
    room.ask(2, HandOver { seat: Seat::Gm, to: Some(id(&room, 1)) });
    assert_eq!(room.notice(2), "They already have a seat.");

    [2, 3].into_iter().for_each(|who| {
        room.people.get_mut(&who).unwrap().heard.retain(|message| matches!(message, ToClient::Lobby(_)))
    });
    room.ask(2, HandOver { seat: Seat::Gm, to: Some(id(&room, 3)) });
    assert_eq!(room.notice(1), "P3 now plays GM.");
    room.restart(2);
    [(1, room.keys.pilot), (3, room.keys.spectator), (2, room.keys.gm)]
        .into_iter()
        .for_each(|(who, key)| room.join(who, key));
    while room.play(1) || room.play(3) {}
    let all = room.hub.journal.events(room.table, 1).unwrap();
    for (who, viewer) in [(2, Viewer::Spectator), (3, Viewer::GM)] {
        assert_eq!(room.events(who), Stamped::seen_by(&all, viewer).cloned().collect::<Vec<_>>());
        assert!(matches!(room.people[&who].mirror.verdict(), Some(Ok(_))));
    }
}

#[test]
fn the_owner_gives_an_absent_players_seat_to_someone_who_came_late() {
    let mut room = owned(Clocks::Relaxed);
    room.drop_link(1);
    room.ask(OWNER, HandOver { seat: FIRST, to: Some(id(&room, 1)) });
    assert_eq!(room.notice(OWNER), "They are away.");
    room.ask(OWNER, HandOver { seat: FIRST, to: Some(id(&room, 3)) });
    room.join(1, room.keys.pilot);
    assert_eq!([1, 3].map(|who| room.lobby(who).you), [Seat::Pilot(MechId(1)).into(), FIRST.into()]);
}

#[test]
fn only_the_owner_has_the_keys_or_removes_people_and_they_stay_removed() {
    let mut room = owned(Clocks::Relaxed);
    assert_eq!([1, 2, 3, OWNER].map(|who| room.lobby(who).keys), [None, None, None, Some(room.keys)]);
    for request in [Kick(id(&room, 1)), ReplaceInvite(Role::Pilot), MakePublic(true)] {
        room.ask(2, request);
        assert_eq!(room.notice(2), "Only the table's owner can do that.");
    }
    room.ask(OWNER, Kick(id(&room, 1)));
    while room.play(2) {}
    assert!(room.field(3).outcome().is_some(), "a bot took the seat");
    room.restart(2);
    room.people.remove(&1);
    room.join(1, room.keys.spectator);
    assert_eq!((room.people[&1].heard.len(), room.notice(1)), (1, "The host removed you from this table."));
}

#[test]
fn a_replaced_invite_works_only_for_those_who_had_used_it() {
    let (mut room, roles) = (owned(Clocks::Relaxed), [Role::Pilot, Role::Spectator]);
    roles.into_iter().for_each(|role| room.ask(OWNER, ReplaceInvite(role)));
    let (old, new) = (room.keys, room.lobby(OWNER).keys.unwrap());
    room.drop_link(3);
    room.restart(2);
    room.people.clear();
    for (who, key) in [(4, old.pilot), (1, old.pilot), (3, old.spectator), (5, old.spectator), (6, new.pilot)]
    {
        room.join(who, key);
    }
    assert_eq!([4, 5].map(|who| room.notice(who)), [BAD_INVITE; 2]);
    let seats = [FIRST.into(), Viewer::Spectator, Seat::Pilot(MechId(1)).into()];
    assert_eq!([1, 3, 6].map(|who| room.lobby(who).you), seats);
}

#[test]
fn a_name_is_no_claim_to_a_seat() {
    let mut room = Room::fighting(plan(Clocks::Relaxed));
    room.drop_link(1);
    let namesake = Hello { name: "P1".into(), ..room.hello(4, room.keys.pilot) };
    room.say(4, ToServer::Hello(namesake));
    room.join(1, room.keys.pilot);
    assert_eq!([1, 4].map(|who| room.lobby(who).you), [FIRST.into(), Seat::Pilot(MechId(1)).into()]);
}
