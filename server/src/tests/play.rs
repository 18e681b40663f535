use std::sync::Arc;

use redline_shared::{
    content::{KaijuSheet, Scenario},
    dice::{Dice, Nonce},
    engine::{Choice, Command, Event, Refusal, Stamped, legal_offers, safe_command},
    hunt::kaiju_turn::Deed,
    ids::{KaijuId, MechId, Seat, Viewer},
    mech::conditions::{Auxiliary, Condition},
    pacing::Speed,
    protocol::{Clocks, Hello, LobbyRequest, ToClient, ToServer},
};

use super::room::*;
use crate::TablePlan;

fn timeouts(room: &Room) -> usize {
    room.events(3).iter().filter(|event| matches!(event, Event::TimedOut { .. })).count()
}

#[test]
fn a_refused_command_gets_its_reason_and_nobody_else_hears_a_thing() {
    let mut room = Room::fighting(plan(Clocks::Live));
    room.until_pilots_turn();
    let before = (room.hub.journal.events(room.table, 1).unwrap(), room.events(3));
    for (who, command, refusal) in [
        (2, Command::new(KaijuId(0), Choice::EndTurn), Refusal::NotYourTurn),
        (1, Command::new(MechId(1), Choice::EndTurn), Refusal::NotYours),
        (2, Command::new(MechId(0), Choice::EndTurn), Refusal::NotYours),
        (3, Command::new(MechId(0), Choice::EndTurn), Refusal::Spectating),
    ] {
        room.say(who, ToServer::Play(command, Nonce(0)));
        assert_eq!(room.verdict(who), Some(Err(refusal)));
    }
    assert_eq!((room.hub.journal.events(room.table, 1).unwrap(), room.events(3)), before);
}

#[test]
fn a_live_clock_gives_a_turn_and_one_bank_and_a_relaxed_table_waits() {
    let mut room = Room::fighting(plan(Clocks::Live));
    room.until_pilots_turn();
    let clocks = room
        .last(3, |message| if let ToClient::Clocks(clocks) = message { Some(clocks.clone()) } else { None });
    assert_eq!(clocks, Some(vec![(Seat::Pilot(MechId(0)), 90_000)]));
    room.wait(seconds(89));
    assert_eq!(timeouts(&room), 0);
    room.wait(seconds(1));
    assert_eq!(timeouts(&room), 1);
    room.wait(seconds(3600));
    assert!(room.field(3).outcome().is_some(), "timeouts alone finish a fight");
    assert_eq!(room.field(3).mech(MechId(0)).unwrap().heat.level, 0);

    let mut room = Room::fighting(plan(Clocks::Relaxed));
    room.wait(seconds(3600));
    assert_eq!((timeouts(&room), room.field(3).round().number), (0, 1));
}

#[test]
fn bots_wait_for_a_viewer_who_animates() {
    let mut room = Room::new(plan(Clocks::Relaxed));
    let hello = Hello { animates: true, ..room.hello(1, room.keys.host) };
    room.say(1, ToServer::Hello(hello));
    room.ask(1, LobbyRequest::Sit(Viewer::Spectator));
    room.ask(1, LobbyRequest::Start);
    room.wait(seconds(5));
    assert_eq!(room.field(1).round().number, 1);
    room.wait(seconds(1800));
    assert!(room.field(1).outcome().is_some());
}

#[test]
fn bots_keep_up_with_a_viewer_who_plays_back_faster() {
    let [normal, fastest] = [Speed::Normal, Speed::Fastest].map(|speed| {
        let mut room = Room::new(plan(Clocks::Relaxed));
        let hello = Hello { animates: true, ..room.hello(1, room.keys.host) };
        [ToServer::Hello(hello), ToServer::Speed(speed)].into_iter().for_each(|message| room.say(1, message));
        [LobbyRequest::Sit(Viewer::Spectator), LobbyRequest::Start]
            .into_iter()
            .for_each(|request| room.ask(1, request));
        room.wait(seconds(20));
        room.events(1).len()
    });
    assert!(fastest > normal * 2, "{normal} and {fastest}");
}

#[test]
fn a_dropped_player_gets_their_seat_back_with_no_gap_after_a_bot_has_stood_in() {
    let mut room = Room::fighting(plan(Clocks::Relaxed));
    room.until_pilots_turn();
    let before = room.events(3).len();
    room.drop_link(1);
    room.wait(seconds(29));
    assert_eq!(room.events(3).len(), before);
    room.wait(seconds(1));
    assert!(room.events(3).len() > before);
    room.join(1, room.keys.pilot);
    assert_eq!((room.lobby(1).you, room.events(1)), (Seat::Pilot(MechId(0)).into(), room.events(3)));
}

#[test]
fn a_fight_keeps_while_everyone_is_away() {
    let mut room = Room::fighting(plan(Clocks::Live));
    let before = room.events(3).len();
    [1, 2, 3].into_iter().for_each(|who| room.drop_link(who));
    room.wait(seconds(3600));
    room.join(1, room.keys.pilot);
    assert_eq!(room.events(1).len(), before);
}

#[test]
fn burnt_out_comms_cut_chat_off() {
    let mut room = Room::fighting(plan(Clocks::Relaxed));
    let mut journal = room.hub.journal.events(room.table, 1).unwrap();
    for auxiliary in [Auxiliary::IncomingComms, Auxiliary::OutgoingComms] {
        let event = Event::ConditionGained { mech: MechId(0), condition: Condition::Smoked(auxiliary) };
        journal.push(Stamped { event, ..journal[0].clone() });
    }
    room.hub.tables.get_mut(&room.table).unwrap().fight().replay(Default::default(), &journal);
    [1, 2].into_iter().for_each(|who| room.say(who, ToServer::Chat("hello".into())));
    let chats =
        |who| room.people[&who].heard.iter().filter(|message| matches!(message, ToClient::Chat(_))).count();
    assert_eq!(([1, 2, 3].map(chats), room.notice(1)), ([0, 1, 1], "Your outgoing comms are burnt out."));
}

/// Plays two tables alike, the GM passing in round 1 and then using whatever is hidden.
/// Returns the events of the first message at which the pilot's or spectator's streams differ.
fn first_difference(change: impl Fn(&mut KaijuSheet)) -> Vec<Event> {
    let mut changed = first_contact();
    change(&mut changed.kaiju[0].sheet);
    let [one, other] = [first_contact(), changed].map(|scenario| {
        // Neither is stock, so both hosts are offered the same contracts.
        let scenario = Scenario { about: String::new(), ..scenario };
        let mut room = Room::new(TablePlan { scenario: Arc::new(scenario.into()), ..plan(Clocks::Live) });
        [(1, room.keys.host), (2, room.keys.gm), (3, room.keys.spectator)]
            .into_iter()
            .for_each(|(who, key)| room.join(who, key));
        // Without the fourth mech's uplink, which would rightly show a bot the numbers.
        room.ask(1, choose(3, stock("overtime")));
        room.ask(1, LobbyRequest::Start);
        while room.field(3).outcome().is_none() {
            if !room.play(1) {
                let field = room.field(2);
                let offers = legal_offers(&field);
                let is_hidden =
                    |choice| matches!(choice, Choice::Do(Deed::Strike { part, .. }) if part.slot == 4);
                let hidden = offers.iter().find(|offer| field.round().number > 1 && is_hidden(offer.choice));
                let command = hidden.map(|offer| offer.command(&field)).or(safe_command(&field));
                room.say(2, ToServer::Play(command.unwrap(), Nonce(0)));
            }
        }
        room
    });
    assert_ne!(one.events(2)[..20], other.events(2)[..20], "the GM knows from the start");
    let [pilot, spectator] = [1, 3].map(|who| {
        let mut pairs = one.people[&who].heard.iter().zip(&other.people[&who].heard);
        match pairs.find(|(this, that)| this != that) {
            Some((ToClient::Events(this), ToClient::Events(that))) => [this.as_slice(), that].concat(),
            difference => panic!("{difference:?}"),
        }
    });
    assert_eq!(pilot, spectator);
    pilot
}

#[test]
fn tables_that_differ_in_a_hidden_ability_send_the_same_messages_until_it_shows() {
    let difference = first_difference(|sheet| {
        for ability in &mut sheet.hidden_pool {
            (ability.name, ability.dice, ability.range) = ("Other".into(), Some(Dice::new(5, 6)), 3);
        }
    });
    assert!(
        difference
            .iter()
            .any(|event| matches!(event, Event::Struck { part: None, .. } | Event::PartRevealed(_))),
        "{difference:?}"
    );
}

#[test]
fn tables_that_differ_in_hit_points_send_the_same_messages_until_a_band_is_crossed() {
    let difference =
        first_difference(|sheet| sheet.abilities.iter_mut().for_each(|ability| ability.hit_points += 3));
    assert!(difference.iter().any(|event| matches!(event, Event::PartWounded { .. })));
}
