//! The GM's overrides at a live table.

use redline_shared::{
    desk::{Decree, Dial},
    dice::Nonce,
    engine::{Event, Refusal},
    ids::{KaijuId, MechId, Seat, Viewer},
    phases::Outcome,
    protocol::{Clocks, LobbyRequest, ToClient, ToServer},
};

use super::room::*;

const PILOT: usize = 1;
const GM: usize = 2;
const SPECTATOR: usize = 3;
const FIRST_SEAT: Seat = Seat::Pilot(MechId(0));

fn decree(room: &mut Room, who: usize, decree: Decree) -> Result<(), Refusal> {
    room.say(who, ToServer::Decree(Box::new(decree), Nonce(7)));
    room.verdict(who).unwrap()
}

#[test]
fn an_undone_override_stays_undone_through_a_restart_and_the_replay_verifies() {
    let mut room = Room::fighting(plan(Clocks::Relaxed));
    room.until_pilots_turn();
    let (place, before) = (room.events(GM).len() as u32, [PILOT, GM].map(|who| room.field(who).snapshot()));
    let mistake = Decree::Set(Dial::Armor(KaijuId(0)), 9);
    assert_eq!(decree(&mut room, PILOT, mistake.clone()), Err(Refusal::NotTheGm));
    assert_eq!(decree(&mut room, GM, mistake), Ok(()));
    (0..3).for_each(|_| _ = room.play(PILOT));
    room.say(PILOT, ToServer::Undo(place));
    assert_eq!(room.verdict(PILOT), Some(Err(Refusal::NotTheGm)));
    room.say(GM, ToServer::Undo(place));

    room.restart(2);
    [(PILOT, room.keys.pilot), (GM, room.keys.gm)].into_iter().for_each(|(who, key)| room.join(who, key));
    for (who, before) in [PILOT, GM].into_iter().zip(before) {
        let now = room.field(who).snapshot();
        assert_eq!((now.mechs, now.kaiju, now.parts), (before.mechs, before.kaiju, before.parts));
    }
    while room.play(PILOT) || room.play(GM) {}
    assert!(room.people[&PILOT].mirror.verdict().unwrap().is_ok());
    assert!(room.hub.journal.replay(room.table, 1).unwrap().unwrap().audit().is_ok());
}

#[test]
fn a_kaiju_that_is_handed_to_the_bot_plays_itself_until_it_is_taken_back() {
    let mut room = Room::fighting(plan(Clocks::Relaxed));
    let hand_over =
        |room: &mut Room, to_bot| decree(room, GM, Decree::Delegate { kaiju: KaijuId(0), to_bot }).unwrap();
    hand_over(&mut room, true);
    while room.field(GM).round().number < 3 {
        assert!(room.play(PILOT));
    }
    hand_over(&mut room, false);
    while room.play(PILOT) {}
    assert_eq!(room.field(GM).awaited().collect::<Vec<_>>(), [Seat::Gm]);
}

#[test]
fn the_gm_pauses_overrides_while_paused_extends_the_clocks_and_ends_the_fight() {
    let mut room = Room::fighting(plan(Clocks::Live));
    room.until_pilots_turn();
    let timed_out =
        |room: &Room| room.events(SPECTATOR).iter().any(|event| matches!(event, Event::TimedOut { .. }));
    decree(&mut room, GM, Decree::Pause(true)).unwrap();
    room.wait(seconds(600));
    room.play(PILOT);
    assert_eq!(room.verdict(PILOT), Some(Err(Refusal::Paused)));
    for _ in 0..2 {
        decree(&mut room, GM, Decree::MoreTime).unwrap();
    }
    decree(&mut room, GM, Decree::Pause(false)).unwrap();
    room.wait(seconds(160));
    assert!(!timed_out(&room));
    room.wait(seconds(51));
    assert!(timed_out(&room));
    let timeouts =
        |room: &Room| room.events(GM).iter().filter(|event| matches!(event, Event::TimedOut { .. })).count();
    let place = room.events(GM).iter().position(|event| matches!(event, Event::TimedOut { .. })).unwrap();
    let before = timeouts(&room);
    room.say(GM, ToServer::Undo(place as u32));
    room.wait(seconds(10));
    assert_eq!(timeouts(&room), before);

    decree(&mut room, GM, Decree::Pause(true)).unwrap();
    decree(&mut room, GM, Decree::End(Outcome::Repelled)).unwrap();
    assert_eq!(
        (room.field(SPECTATOR).outcome(), room.lobby(PILOT).is_paused),
        (Some(Outcome::Repelled), false)
    );
}

#[test]
fn viewing_as_a_player_gives_the_gm_exactly_that_players_account() {
    let mut room = Room::fighting(plan(Clocks::Relaxed));
    room.until_pilots_turn();
    let secrets = room.field(GM).snapshot();
    room.say(PILOT, ToServer::ViewAs(Viewer::GM));
    assert_eq!(
        (room.notice(PILOT), room.people[&PILOT].bookmark.unwrap().viewer),
        ("Only the GM can do that.", FIRST_SEAT.into())
    );
    room.say(GM, ToServer::ViewAs(Viewer::GM));
    assert_eq!(room.field(GM).snapshot(), secrets);

    room.say(GM, ToServer::ViewAs(FIRST_SEAT.into()));
    room.play(GM);
    assert_eq!(room.verdict(GM), Some(Err(Refusal::NotYours)));
    room.play(PILOT);
    let seen = [GM, PILOT].map(|who| (room.field(who).snapshot(), room.people[&who].bookmark));
    assert_eq!(seen[0], seen[1]);
}

#[test]
fn a_whisper_reaches_two_people_now_and_later_whoever_gets_their_seats() {
    let mut room = Room::fighting(plan(Clocks::Relaxed));
    let chat = |room: &Room, who| {
        room.last(who, |each| if let ToClient::Chat(chat) = each { Some(chat.text.clone()) } else { None })
    };
    room.say(SPECTATOR, ToServer::Whisper(Seat::Gm, "Psst".into()));
    assert_eq!(chat(&room, GM), None);
    room.say(GM, ToServer::Whisper(FIRST_SEAT, "It has a stinger".into()));
    assert_eq!([PILOT, GM, SPECTATOR].map(|who| chat(&room, who).is_some()), [true, true, false]);

    room.ask(PILOT, LobbyRequest::HandOver { seat: FIRST_SEAT, to: None });
    room.restart(2);
    room.people.clear();
    [(GM, room.keys.gm), (4, room.keys.pilot)].into_iter().for_each(|(who, key)| room.join(who, key));
    assert_eq!(room.lobby(4).you, FIRST_SEAT.into());
    assert_eq!([GM, 4].map(|who| chat(&room, who).is_some()), [true, false]);
}

#[test]
fn the_gm_brings_a_contract_that_players_are_never_sent_and_a_forged_one_is_refused() {
    let mut room = Room::new(plan(Clocks::Relaxed));
    [(PILOT, room.keys.pilot), (GM, room.keys.gm)].into_iter().for_each(|(who, key)| room.join(who, key));
    let mut own = first_contact();
    own.name = "Homebrew".into();
    own.kaiju[0].sheet.hidden_pool.iter_mut().for_each(|each| each.name = "Surprise".into());
    let mut forged = own.clone();
    forged.zones.swap(0, 1);

    room.ask(PILOT, LobbyRequest::BringContract(Box::new(own.clone().into())));
    room.ask(GM, LobbyRequest::BringContract(Box::new(forged.into())));
    assert!(
        room.notice(PILOT).starts_with("Only") && room.notice(GM).starts_with("That contract isn't legal")
    );
    room.ask(GM, LobbyRequest::BringContract(Box::new(own.into())));
    room.ask(GM, LobbyRequest::Start);
    assert_eq!(room.field(PILOT).brief().title, "Homebrew");
    assert_eq!(
        [GM, PILOT].map(|who| format!("{:?}", room.people[&who].heard).contains("Surprise")),
        [true, false]
    );
}
