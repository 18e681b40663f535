//! How well the bots play, over many seeded fights, and what they do in a pinch.

use super::{
    fights::rng,
    forecasts::{forecast, stock},
    rig::*,
};
use crate::{
    bots::{Bot, Lineup},
    desk::{Decree, Dial},
    engine::{Choice, Event},
    forecast::Forecast,
    hunt::{
        actions::Action,
        errands::Errand,
        kaiju::Temperament,
        kaiju_turn::{Deed, Target},
    },
    ids::{Seat, ZoneId},
    mech::Stat,
    phases::{Phase, Side},
};

fn play(id: &str, pilots: Bot, kaiju: Bot) -> Forecast {
    forecast(&stock(id), Lineup::new(pilots, kaiju), 300)
}

fn next_move(rig: &mut Rig, seat: Seat) -> Choice {
    Bot::Ace.decide(&rig.fight.seen_by(seat), &mut rng(0)).unwrap().choice
}

#[test]
fn first_contact_is_a_fair_fight_that_random_play_throws_away() {
    let regular = play("first-contact", Bot::Regular, Bot::Regular);
    assert!(
        (0.55..0.8).contains(&regular.win_chance()) && (4.0..8.0).contains(&regular.rounds.mean()),
        "{regular:?}"
    );
    assert!(play("first-contact", Bot::Random, Bot::Regular).win_chance() < 0.1);
    assert!(
        play("first-contact", Bot::Regular, Bot::Random).wins(Side::Kaiju) * 2 <= regular.wins(Side::Kaiju)
    );
}

#[test]
fn each_difficulty_beats_the_one_below_on_both_sides() {
    let [pilots, kaiju] = [|bot| (bot, Bot::Regular), |bot| (Bot::Regular, bot)].map(|lineup| {
        Bot::SKILLED.map(lineup).map(|(pilots, kaiju)| play("first-contact", pilots, kaiju).win_chance())
    });
    assert!(
        pilots.is_sorted_by(|a, b| a + 0.04 < *b) && kaiju.is_sorted_by(|a, b| *a > b + 0.04),
        "{pilots:?} {kaiju:?}"
    );
}

#[test]
fn stalling_fleeing_and_hiding_lose_for_either_side() {
    // Between them, these have a kaiju that flies, one that burrows, and mechs that do both.
    for id in ["first-contact", "air-rights", "deep-discount"] {
        let chance = |pilots, kaiju| forecast(&stock(id), Lineup::new(pilots, kaiju), 80).win_chance();
        let fighting = chance(Bot::Regular, Bot::Regular);
        for shirker in [Bot::Stall, Bot::Flee, Bot::Hide] {
            let [pilots, kaiju] = [chance(shirker, Bot::Regular), chance(Bot::Regular, shirker)];
            assert!(
                pilots + 0.15 < fighting && kaiju > fighting + 0.15,
                "{id}, {shirker}: {pilots} {fighting} {kaiju}"
            );
        }
    }
}

#[test]
fn a_kaiju_goes_for_what_its_temperament_likes() {
    let first_blow = |temperament| {
        let mut rig = Rig::with(&[cannon()], |setup| {
            let (zones, sheet) = (&mut setup.scenario.zones, &mut setup.scenario.kaiju[0].sheet);
            (sheet.temperament, sheet.hidden) = (temperament, 1);
            sheet.hidden_pool[0].range = 0;
            zones.iter_mut().for_each(|each| (each.district.blocks, each.district.civilians) = (0, 0));
            (zones[0].district.blocks, zones[2].district.civilians) = (2, 2);
        });
        rig.place(A, 1);
        rig.place(BEAST, 1);
        rig.dent(Stat::Engines, 4);
        rig.skip_to(1, Phase::Kaiju, &[]);
        next_move(&mut rig, Seat::Gm)
    };
    let hunt = Choice::Do(Deed::Strike { part: JAWS, target: Target::Mech(A) });
    assert_eq!(
        [Temperament::Hunter, Temperament::Wrecker, Temperament::Feeder].map(first_blow),
        [hunt, stride(0), stride(2)]
    );
}

#[test]
fn a_pilot_punishes_the_weak_point_and_then_leaves_the_telegraph() {
    let mut rig = Rig::against(&[cannon()], |sheet| {
        (sheet.category, sheet.abilities[0].signature, sheet.abilities[1].signature) = (2, false, true)
    });
    rig.decree(Decree::WeakPoint { kaiju: BEAST, open: true }, &[]);
    rig.fight.force(Event::Telegraphed { kaiju: BEAST, zone: ZoneId(0) });
    assert_eq!(next_move(&mut rig, Seat::Pilot(A)), attack(JAWS));
    rig.play(A, attack(JAWS), &[1, 1]);
    assert_eq!(next_move(&mut rig, Seat::Pilot(A)), go(1));
}

#[test]
fn a_pilot_shelters_a_crowd_once_the_city_is_near_its_limit() {
    let shelter = Choice::Act(Action::Errand(Errand::Shelter));
    let mut rig = Rig::new(&[cannon()]);
    assert_ne!(next_move(&mut rig, Seat::Pilot(A)), shelter);
    rig.decree(Decree::Set(Dial::Collateral, 19), &[]);
    rig.decree(Decree::Set(Dial::Civilians(ZoneId(0)), 3), &[]);
    assert_eq!(next_move(&mut rig, Seat::Pilot(A)), shelter);
}

#[test]
fn a_bot_moves_only_the_kaiju_that_it_was_handed() {
    let mut rig = Rig::with_rival(&[cannon()]);
    rig.skip_to(1, Phase::Kaiju, &[]);
    let deputy =
        |rig: &mut Rig| Bot::Regular.decide_delegated(&rig.field(), &mut rng(0)).map(|command| command.unit);
    assert_eq!(deputy(&mut rig), None);
    for (to_bot, mover) in [(true, Some(RIVAL.into())), (false, None)] {
        rig.decree(Decree::Delegate { kaiju: RIVAL, to_bot }, &[]);
        assert_eq!(deputy(&mut rig), mover);
    }
}
