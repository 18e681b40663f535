use super::rig::*;
use crate::{
    engine::{Choice, Event, Refusal},
    hunt::{
        effects::Effect,
        kaiju_turn::{Deed, Target},
    },
    ids::{Seat, ZoneId},
    mech::{Stat, conditions::Condition},
    phases::{
        Outcome,
        Phase::{Kaiju, Vanguard},
    },
    zones::Hazard,
};

const WRECK: Choice = Choice::Do(Deed::Strike { part: JAWS, target: Target::Zone(ZoneId(0)) });

fn telegraphed(mut rig: Rig) -> Rig {
    rig.skip_to(1, Kaiju, &[]);
    rig.play(BEAST, Choice::EndTurn, &[]);
    rig.play(BEAST, Choice::Telegraph(ZoneId(0)), &[]);
    rig
}

#[test]
fn a_kaiju_has_one_move_and_one_use_plus_half_its_category() {
    let mut rig = Rig::with(&[cannon()], |setup| setup.scenario.kaiju[0].sheet.category = 2);
    rig.skip_to(1, Kaiju, &[]);
    assert_eq!(rig.refusal(BEAST, strike(SPINES, A)), Refusal::NeedsTelegraph);
    rig.play(BEAST, strike(JAWS, A), &[1]);
    assert_eq!(rig.refusal(BEAST, strike(JAWS, A)), Refusal::UsedThisRound);
    rig.play(BEAST, Choice::Do(Deed::Stride(ZoneId(1))), &[]);
    assert_eq!(rig.refusal(BEAST, Choice::Do(Deed::Stride(ZoneId(2)))), Refusal::UsedThisRound);
    rig.play(BEAST, strike(SAC, A), &[1]);
    assert_eq!(rig.field().kaiju(BEAST).unwrap().uses_left(), 0);
}

#[test]
fn the_signature_hits_its_zone_next_round_and_opens_a_weak_point_for_one_round() {
    let mut rig = telegraphed(Rig::new(&[cannon(), cannon()]));
    rig.skip_to(2, Kaiju, &[10, 1, 2, 10, 2, 2]);
    assert_eq!(rig.field().prompts().len(), 2, "the victims answer side by side");
    assert_eq!(rig.field().awaited().collect::<Vec<_>>(), [Seat::Pilot(A), Seat::Pilot(B)]);
    rig.play(B, Choice::Allocate(Stat::Reactor), &[]);
    rig.skip_to(3, Vanguard, &[]);
    assert_eq!(
        (rig.stats(), rig.mech(B).stats.now, rig.field().collateral().lost),
        ([3, 6, 6], [6, 6, 2], 2)
    );
    assert_eq!(rig.field().kaiju(BEAST).unwrap().weak_point(), Some(SPINES));
    rig.skip_to(3, Kaiju, &[]);
    assert_eq!(rig.field().kaiju(BEAST).unwrap().weak_point(), None);
}

#[test]
fn destroying_the_signature_breaks_its_telegraph() {
    let mut rig = telegraphed(Rig::with(&[cannon()], |setup| {
        setup.scenario.kaiju[0].sheet.abilities[0].hit_points = 2
    }));
    assert!(rig.play(A, attack(SPINES), &[1, 1]).contains(&Event::TelegraphBroken { kaiju: BEAST }));
    rig.skip_to(2, Kaiju, &[]);
    assert_eq!(rig.field().collateral().lost, 0);
}

#[test]
fn the_signature_is_used_at_least_every_third_round() {
    let mut rig = Rig::new(&[cannon()]);
    rig.banish_kaiju();
    rig.skip_to(7, Vanguard, &[]);
    let uses = rig.log.iter().filter(|each| each.event == Event::SignatureUsed { kaiju: BEAST });
    assert_eq!(uses.count(), 2);
}

#[test]
fn the_pilots_lose_when_collateral_passes_the_limit() {
    let mut rig = Rig::with(&[cannon()], |setup| setup.scenario.collateral_limit = 2);
    rig.skip_to(1, Kaiju, &[]);
    rig.play(BEAST, WRECK, &[]);
    assert_eq!(rig.field().outcome(), None);
    rig.skip_to(2, Kaiju, &[]);
    rig.play(BEAST, WRECK, &[]);
    assert_eq!((rig.field().collateral().lost, rig.field().outcome()), (3, Some(Outcome::CityLost)));
}

#[test]
fn effects_throw_topple_drain_and_leave_hazards() {
    let effects = vec![Effect::Throw, Effect::Topple, Effect::Drain, Effect::Acid];
    let mut rig =
        Rig::with(&[cannon()], |setup| setup.scenario.kaiju[0].sheet.abilities[1].effects = effects);
    rig.skip_to(1, Kaiju, &[]);
    rig.play(BEAST, strike(JAWS, A), &[10, 2]);
    assert_eq!(rig.answers(Seat::Pilot(A)), [Choice::Allocate(Stat::Reactor), Choice::HeatDodge]);
    rig.play(A, Choice::Allocate(Stat::Reactor), &[]);
    assert_eq!((rig.mech(A).position.0, rig.conditions()), (ZoneId(1), vec![Condition::Prone]));
    assert_eq!(rig.field().zone(ZoneId(0)).unwrap().district.hazard, Some(Hazard::Acid));
}

#[test]
fn a_kaiju_has_at_most_one_use_more_than_there_are_pilots() {
    let uses = |pilots| {
        let mut rig = Rig::against(&vec![cannon(); pilots], |sheet| sheet.category = 6);
        rig.field().kaiju(BEAST).unwrap().uses_left()
    };
    assert_eq!([1, 2, 3, 6].map(uses), [2, 3, 4, 4]);
}
