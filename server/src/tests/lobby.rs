use std::time::Duration;

use redline_shared::{
    ids::{MechId, Seat, Viewer, ZoneId},
    options::Options,
    protocol::{Clocks, Hello, Keys, LobbyRequest::*, Secret, Settings, Stage, TableId, ToClient, ToServer},
};

use super::room::*;
use crate::hub::BAD_INVITE;

const FIRST: Seat = Seat::Pilot(MechId(0));

#[test]
fn an_invite_decides_the_role_and_a_wrong_one_learns_nothing() {
    let mut room = Room::new(plan(Clocks::Live));
    let keys = room.keys;
    [(1, keys.pilot), (2, keys.gm), (3, keys.spectator), (4, keys.gm), (5, Secret([0; 16]))]
        .into_iter()
        .for_each(|(who, key)| room.join(who, key));
    assert_eq!(
        [1, 2, 3, 4].map(|who| room.lobby(who).you),
        [FIRST.into(), Viewer::GM, Viewer::Spectator, Viewer::Spectator]
    );

    let elsewhere = Hello { table: TableId([0; 6]), ..room.hello(6, keys.pilot) };
    room.say(6, ToServer::Hello(elsewhere));
    room.ask(7, Start);
    for stranger in [5, 6, 7] {
        assert_eq!(room.people[&stranger].heard, [ToClient::Goodbye(BAD_INVITE.into())]);
    }

    room.ask(2, Sit(Viewer::Spectator));
    for (who, seat) in [(1, Seat::Gm), (3, Seat::Pilot(MechId(1)))] {
        room.ask(who, Sit(seat.into()));
        assert_eq!(room.notice(who), "Your invite isn't for that seat.");
    }
}

#[test]
fn the_fight_starts_with_the_chosen_mechs_and_options_once_everyone_is_ready() {
    let mut room = Room::new(plan(Clocks::Live));
    room.join(1, room.keys.host);
    room.join(2, room.keys.pilot);
    let settings = Settings {
        bots: Default::default(),
        pilots: 2,
        clocks: Clocks::Relaxed,
        options: Options { heat: false, ..Options::default() },
    };
    room.ask(2, Configure(settings));
    assert_eq!(room.notice(2), "Only the host can do that.");
    room.ask(2, choose(0, stock("severance")));
    assert_eq!(room.notice(2), "That isn't your seat.");

    room.ask(2, Ready(true));
    room.ask(1, Configure(settings));
    room.ask(1, choose(0, stock("severance")));
    room.ask(1, Ready(true));
    assert_eq!(room.lobby(1).stage, Stage::Gathering, "new options need a new ready");
    room.ask(2, Ready(true));
    let field = room.field(2);
    assert_eq!(
        field.mechs().map(|mech| mech.mech.name.as_str()).collect::<Vec<_>>(),
        ["Severance", "Severance 2"]
    );
    assert!(!field.options().heat);
}

#[test]
fn a_table_grows_to_six_pilots_and_then_seats_spectators() {
    let mut room = Room::new(plan(Clocks::Live));
    (1..=7).for_each(|who| room.join(who, room.keys.pilot));
    assert_eq!((room.lobby(6).you, room.lobby(7).you), (Seat::Pilot(MechId(5)).into(), Viewer::Spectator));
}

#[test]
fn a_latecomer_takes_a_bots_seat_and_nobody_changes_seats_in_a_fight() {
    let mut room = Room::fighting(plan(Clocks::Relaxed));
    room.join(4, room.keys.pilot);
    assert_eq!(room.field(4).viewer(), Seat::Pilot(MechId(1)).into());
    room.ask(4, Sit(Seat::Pilot(MechId(3)).into()));
    assert_eq!(room.notice(4), "You can't change seats during a fight.");
}

#[test]
fn everyone_being_ready_again_starts_a_rematch() {
    let mut room = Room::fighting(plan(Clocks::Relaxed));
    while room.play(1) || room.play(2) {}
    assert_eq!(room.lobby(3).stage, Stage::Debrief);
    [1, 2].into_iter().for_each(|who| room.ask(who, Ready(true)));
    assert_eq!((room.field(3).outcome(), room.people[&3].bookmark.unwrap().fight), (None, 2));
}

#[test]
fn chat_reaches_everyone_as_one_plain_line_and_floods_are_cut_off() {
    let mut room = Room::fighting(plan(Clocks::Relaxed));
    (0..100).for_each(|_| room.say(3, ToServer::Chat("go\x1b[31m\nteam".into())));
    let is_plain = |message: &&ToClient| matches!(message, ToClient::Chat(chat) if (&*chat.name, &*chat.text) == ("P3", "go [31m team"));
    let count = |room: &Room| room.people[&2].heard.iter().filter(is_plain).count();
    assert_eq!((count(&room), room.notice(3)), (21, "Too fast. Try again in a moment."));
    room.wait(Duration::from_secs(1));
    room.say(3, ToServer::Chat("go [31m team".into()));
    assert_eq!(count(&room), 22);
}

#[test]
fn a_ping_reaches_everyone_with_its_zone() {
    let mut room = Room::fighting(plan(Clocks::Relaxed));
    [ZoneId(1), ZoneId(200)].into_iter().for_each(|zone| room.say(1, ToServer::Ping(zone)));
    let heard = room.last(3, |message| {
        if let ToClient::Chat(chat) = message { Some((chat.text.as_str(), chat.ping)) } else { None }
    });
    assert_eq!(
        (heard, room.notice(1)),
        (Some(("points at Foundry", Some(ZoneId(1)))), "There is no such zone.")
    );
}

#[test]
fn a_panic_closes_only_its_own_table() {
    let mut room = Room::fighting(plan(Clocks::Relaxed));
    let (doomed, keys) = room.hub.open(crate::table::Origin::Solo, plan(Clocks::Relaxed), room.now).unwrap();
    room.hub.tables.get_mut(&doomed).unwrap().terms.berths.clear();
    let hello = Hello { table: doomed, ..room.hello(9, keys.host) };
    room.say(9, ToServer::Hello(hello));
    assert!(room.notice(9).contains("internal error"));
    while room.play(1) || room.play(2) {}
    assert!(room.field(3).outcome().is_some());
}

#[test]
fn a_link_that_is_turned_away_is_not_left_online() {
    let mut room = Room::new(plan(Clocks::Live));
    room.hub.hear(crate::net::LinkId(1), ToServer::Chat("too soon".into()), room.now);
    room.join(1, room.keys.gm);
    room.join(2, room.keys.gm);
    assert_eq!(room.lobby(2).you, Viewer::GM);
}

#[test]
fn a_host_who_is_watching_still_starts_the_fight() {
    let mut room = Room::new(plan(Clocks::Live));
    room.join(1, room.keys.host);
    room.ask(1, Sit(Viewer::Spectator));
    room.join(2, room.keys.pilot);
    room.ask(2, Ready(true));
    assert_eq!(room.lobby(1).stage, Stage::Gathering);
    room.ask(1, Start);
    assert_eq!(room.lobby(1).stage, Stage::Fighting);
}

#[test]
fn a_flood_of_messages_is_hung_up_on_and_the_table_goes_on() {
    let mut room = Room::fighting(plan(Clocks::Relaxed));
    (0..502).for_each(|_| room.say(3, ToServer::Speed(Default::default())));
    assert_eq!((room.notice(3), room.lobby(1).spectators), (crate::hub::FLOOD, 0));
    while room.play(1) || room.play(2) {}
    assert!(room.field(1).outcome().is_some());
}

#[test]
fn two_hundred_spectators_join_at_any_moment_and_all_see_and_verify_the_same_fight() {
    let mut room = Room::fighting(plan(Clocks::Relaxed));
    for who in 10..210 {
        _ = who % 20 == 0 && (room.play(1) || room.play(2));
        room.join(who, room.keys.spectator);
    }
    while room.play(1) || room.play(2) {}
    let (events, verdict) = (room.events(3), room.people[&3].mirror.verdict());
    assert!(matches!(verdict, Some(Ok(1..))) && room.lobby(1).spectators == 201);
    assert!((10..210).all(|who| room.events(who) == events && room.people[&who].mirror.verdict() == verdict));
}

#[test]
fn a_replay_is_sent_only_once_its_fight_is_over_and_holds_no_key() {
    let mut room = Room::fighting(plan(Clocks::Relaxed));
    room.say(3, ToServer::SendReplay(1));
    assert_eq!(room.notice(3), "A fight has a replay only once it is over.");
    while room.play(1) || room.play(2) {}
    [1, 2].into_iter().for_each(|who| room.ask(who, Ready(true)));
    [1, 2].into_iter().for_each(|fight| room.say(3, ToServer::SendReplay(fight)));

    let replays = room.people[&3].heard.iter().filter_map(|message| match message {
        ToClient::Replay(replay) => Some(replay),
        _ => None,
    });
    let [replay] = replays.collect::<Vec<_>>()[..] else { panic!("the rematch isn't over") };
    assert!(
        room.events(2).starts_with(&replay.events.iter().map(|each| each.event.clone()).collect::<Vec<_>>())
    );
    let (text, Keys { pilot, gm, spectator, host }) = (replay.to_lines(), room.keys);
    assert!([pilot, gm, spectator, host, Secret([1; 16])].iter().all(|key| !text.contains(&key.to_string())));
}
