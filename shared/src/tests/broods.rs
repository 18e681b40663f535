//! More than one kaiju on the field: broods and rivals.

use super::rig::*;
use crate::{
    content::MechBuild,
    engine::{Choice, Event, Refusal},
    hunt::{
        actions::Action,
        cores::Core,
        effects::Effect,
        gear::{Moment, Object},
        kaiju_turn::{Deed, Target},
        systems::System,
    },
    ids::{KaijuId, PartId, Seat, ZoneId},
    mech::{Stat, conditions::Condition},
    phases::{
        Outcome,
        Phase::{Kaiju, Vanguard},
    },
    zones::Level,
};

const SPAWN: Choice = Choice::Do(Deed::Strike { part: JAWS, target: Target::Itself });
const BROOD: KaijuId = KaijuId(1);

const fn of(kaiju: KaijuId, part: PartId) -> PartId {
    PartId { kaiju, ..part }
}

/// The Beast has just spawned, in round 1.
fn hatched(mech: MechBuild) -> Rig {
    let mut rig = Rig::against(&[mech], |sheet| {
        (sheet.category, sheet.armor) = (2, 3);
        (sheet.abilities[1].dice, sheet.abilities[1].effects) = (None, vec![Effect::Spawn]);
    });
    rig.skip_to(1, Kaiju, &[]);
    rig.play(BEAST, SPAWN, &[3, 3]);
    rig
}

#[test]
fn a_brood_hatches_beside_its_parent_and_first_acts_next_round() {
    let mut rig = hatched(cannon());
    let bite = strike(of(BROOD, JAWS), A);
    assert_eq!((rig.zone(BROOD), rig.refusal(BROOD, bite)), (0, Refusal::NotYourTurn));
    rig.skip_to(2, Kaiju, &[]);
    assert!(rig.play(BROOD, bite, &[1]).contains(&Event::Dodged { mech: A }));
}

#[test]
fn a_brood_is_category_one_with_no_armor_and_two_abilities() {
    let mut rig = hatched(cannon());
    rig.skip_to(2, Vanguard, &[]);
    rig.play(A, attack(of(BROOD, SPINES)), &[1, 1]);
    assert!(rig.play(A, attack(of(BROOD, JAWS)), &[1, 1, 1]).contains(&Event::KaijuSlain { kaiju: BROOD }));
    assert_eq!(rig.field().outcome(), None);
}

#[test]
fn a_gravity_hook_can_fling_a_brood() {
    let mut rig = hatched(carrying(System::GravityHook, 3));
    rig.skip_to(2, Vanguard, &[]);
    rig.play(A, using(System::GravityHook, 0, Object::Haul(BROOD.into(), ZoneId(1))), &[1]);
    assert_eq!(rig.zone(BROOD), 1);
}

#[test]
fn a_kaiju_has_two_brood_at_a_time_and_four_in_a_fight() {
    let mut rig = hatched(cannon());
    rig.place(A, 4);
    let slay = |rig: &mut Rig, number| rig.fight.force(Event::KaijuSlain { kaiju: KaijuId(number) });
    rig.skip_to(2, Kaiju, &[]);
    rig.play(BEAST, SPAWN, &[3, 3]);
    for round in [3, 4] {
        rig.skip_to(round, Kaiju, &[]);
        assert_eq!(rig.refusal(BEAST, SPAWN), Refusal::BroodLimit);
        slay(&mut rig, round - 2);
        rig.play(BEAST, SPAWN, &[3, 3]);
    }
    (3..=4).for_each(|number| slay(&mut rig, number));
    rig.skip_to(5, Kaiju, &[]);
    assert_eq!(rig.refusal(BEAST, SPAWN), Refusal::BroodLimit);
}

#[test]
fn rivals_act_in_one_phase_each_with_its_own_uses_and_telegraph() {
    let mut rig = Rig::with_rival(&[cannon()]);
    rig.skip_to(1, Kaiju, &[]);
    assert_eq!(rig.refusal(RIVAL, strike(JAWS, A)), Refusal::NotOffered);
    for (kaiju, zone) in [(RIVAL, 1), (BEAST, 2)] {
        assert_eq!(rig.phase(), (1, Kaiju));
        rig.play(kaiju, strike(of(kaiju, JAWS), A), &[1]);
        rig.play(kaiju, Choice::EndTurn, &[]);
        rig.play(kaiju, Choice::Telegraph(ZoneId(zone)), &[]);
    }
    rig.skip_to(2, Kaiju, &[]);
    assert_eq!([0, 1, 2].map(|zone| rig.district(zone).wrecked), [0, 1, 1]);
}

#[test]
fn the_pilots_win_only_when_every_kaiju_is_dead() {
    let mut rig = Rig::with(&[cannon()], |setup| {
        let sheet = &mut setup.scenario.kaiju[0].sheet;
        sheet.abilities.iter_mut().chain(&mut sheet.hidden_pool).for_each(|each| each.hit_points = 1);
        setup.scenario.kaiju.extend_from_within(..);
    });
    rig.inflict(A, Condition::Grabbed(BEAST));
    for (round, kaiju, outcome) in [(1, BEAST, None), (2, RIVAL, Some(Outcome::Slain))] {
        rig.skip_to(round, Vanguard, &[]);
        rig.play(A, attack(of(kaiju, SPINES)), &[1, 1]);
        rig.play(A, attack(of(kaiju, JAWS)), &[1, 1, 1]);
        rig.play(A, attack(of(kaiju, SAC)), &[1, 1, 1]);
        assert_eq!((rig.field().outcome(), rig.conditions()), (outcome, vec![]));
    }
}

#[test]
fn rockets_hit_another_kaiju_in_the_zone_on_its_signature_even_underground() {
    let mut rig = Rig::with_rival(&[build(Core::Rockets, &[], &[])]);
    rig.place(A, 1);
    rig.lift_kaiju(Level::Underground);
    rig.play(A, attack(of(RIVAL, JAWS)), &[4, 7]);
    assert_eq!([of(RIVAL, JAWS), SPINES, JAWS].map(|part| rig.wounds(part)), [4, 7, 0]);
}

#[test]
fn every_kaiju_in_range_gets_a_free_attack_on_a_vent() {
    let mut rig = Rig::with_rival(&[cannon()]);
    rig.heat(5);
    rig.play(A, Choice::Act(Action::Vent), &[]);
    for kaiju in [BEAST, RIVAL] {
        rig.play(kaiju, Choice::Punish { part: of(kaiju, JAWS), stat: Stat::Engines }, &[2]);
    }
    assert_eq!(rig.stats(), [6, 2, 6]);
}

#[test]
fn two_hits_at_once_share_one_pool_of_shields_and_one_coat_of_paint() {
    let mut rig =
        Rig::with_rival(&[build(Core::Cannon, &[], &[(System::EnergyShields, 2), (System::PaintJob, 1)])]);
    rig.skip_to(1, Kaiju, &[]);
    for kaiju in [BEAST, RIVAL] {
        rig.play(kaiju, strike(of(kaiju, JAWS), A), &[10, 5]);
    }
    rig.play(A, react(System::PaintJob), &[]);
    assert!(!rig.answers(Seat::Pilot(A)).contains(&react(System::PaintJob)));
    rig.play(A, Choice::Allocate(Stat::Chassis), &[]);
    assert_eq!(rig.stats(), [3, 6, 6]);
    assert_eq!(rig.mech(A).loadout.systems[0].spent, 2);
}

#[test]
fn a_pilot_is_asked_again_if_another_hit_has_used_up_the_shields_meanwhile() {
    let mut rig = Rig::with_rival(&[carrying(System::EnergyShields, 3)]);
    rig.skip_to(1, Kaiju, &[]);
    for kaiju in [BEAST, RIVAL] {
        rig.play(kaiju, strike(of(kaiju, JAWS), A), &[10, 4]);
    }
    for _ in 0..2 {
        rig.play(A, Choice::Allocate(Stat::Chassis), &[]);
    }
    assert_eq!(rig.field().prompts()[0].question.moment(), Some(Moment::Landing { damage: 4 }));
    rig.play(A, Choice::Allocate(Stat::Reactor), &[]);
    assert_eq!(rig.stats(), [5, 6, 2]);
}
