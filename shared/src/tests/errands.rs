//! Shelter, Pick up, Plead and Rescue, and the support that a plea brings.

use super::rig::*;
use crate::{
    engine::{Choice, Event, Refusal},
    hunt::{
        actions::Action,
        attack::Shot,
        cores::Core,
        errands::{Aid, Errand},
        harm::HarmStep,
        mods::WeaponMod,
        systems::System,
    },
    ids::{MechId, WeaponId},
    mech::{Fate, Stat::*, Weapon},
    phases::Phase::{Kaiju, Vanguard},
    zones::{Hazard, Level},
};

const SHELTER: Choice = Choice::Act(Action::Errand(Errand::Shelter));
const PICK_UP: Choice = Choice::Act(Action::Errand(Errand::PickUp));
const PLEAD: Choice = Choice::Act(Action::Errand(Errand::Plead));
const RESCUE: Choice = Choice::Act(Action::Errand(Errand::Rescue));

/// The second mech, which had a Saw, lies wrecked in zone 0.
fn beside_a_wreck(core: Core, fate: Fate) -> Rig {
    let mut rig = Rig::new(&[build(core, &[], &[]), build(Core::Saw, &[WeaponMod::Blitz], &[])]);
    rig.step(HarmStep::Lose(B, fate), &[]);
    rig
}

/// Against Category 3, Armor 4, with support promised for round 2.
fn promised(aid: Aid) -> Rig {
    let mut rig = Rig::with(&[cannon()], |setup| {
        let sheet = &mut setup.scenario.kaiju[0].sheet;
        (sheet.category, sheet.armor, setup.scenario.support) = (3, 4, aid);
    });
    rig.play(A, PLEAD, &[6]);
    rig.skip_to(1, Kaiju, &[]);
    rig
}

#[test]
fn each_errand_is_an_action_that_strains_its_own_stat_as_an_extra() {
    let mut rig = beside_a_wreck(Core::Cannon, Fate::Scrapped);
    let errands = [SHELTER, PICK_UP, PLEAD, RESCUE];
    rig.play(A, go(1), &[]);
    rig.place(A, 0);
    assert!(errands.iter().all(|&errand| rig.strained_by(A, errand).is_empty()));
    rig.play(A, attack(JAWS), &[1, 1]);
    assert_eq!(
        errands.map(|errand| rig.strained_by(A, errand)),
        [[Chassis], [Chassis], [Reactor], [Engines]]
    );
}

#[test]
fn shelter_saves_the_crowd_but_not_the_buildings_and_gives_up_dodging_until_the_next_turn() {
    let mut rig = Rig::new(&[cannon()]);
    rig.play(A, SHELTER, &[]);
    assert!(!rig.hit(&[1]).contains(&Event::Dodged { mech: A }));
    assert_eq!(rig.refusal(A, Choice::HeatDodge), Refusal::NotOffered);
    for (round, wrecked, civilians) in [(1, 1, 1), (2, 2, 0)] {
        rig.skip_to(round, Kaiju, &[]);
        rig.play(BEAST, strike_zone(JAWS, 0), &[]);
        assert_eq!((rig.district(0).wrecked, rig.district(0).civilians), (wrecked, civilians));
    }
    rig.skip_to(3, Vanguard, &[]);
    assert_eq!(rig.refusal(A, SHELTER), Refusal::NotOffered);
}

#[test]
fn shelter_ends_with_a_move_and_is_impossible_underground() {
    let mut rig = fitted(System::BoreDrill, 5);
    rig.play(A, SHELTER, &[]);
    rig.play(A, using(System::BoreDrill, 0, at(1)), &[]);
    assert_eq!((rig.conditions(), rig.refusal(A, SHELTER)), (vec![], Refusal::Underground));
}

#[test]
fn a_lost_mech_drops_a_weapon_that_one_squadmate_can_pick_up_without_its_mods() {
    assert_eq!(beside_a_wreck(Core::Cannon, Fate::Exploded).refusal(A, PICK_UP), Refusal::NotOffered);
    let mut rig = beside_a_wreck(Core::Cannon, Fate::Scrapped);
    rig.play(A, PICK_UP, &[]);
    assert_eq!(rig.mech(A).loadout.weapons[1], Weapon { core: Core::Saw, mods: vec![] });
    rig.play(A, Choice::Act(Action::Attack(Shot::plain(WeaponId(1), JAWS))), &[8, 8]);
    assert_eq!((rig.wounds(JAWS), rig.refusal(A, PICK_UP)), (16, Refusal::NotOffered));
}

#[test]
fn each_pilot_may_plead_once_until_one_passes_a_reactor_roll() {
    let mut rig = Rig::new(&[cannon(), cannon(), cannon()]);
    rig.play(A, PLEAD, &[7]);
    rig.skip_to(2, Vanguard, &[]);
    assert_eq!((rig.field().support().promised, rig.refusal(A, PLEAD)), (None, Refusal::NotOffered));
    rig.play(B, PLEAD, &[6]);
    assert_eq!(rig.field().support().promised, Some((B, 3)));
    assert_eq!(rig.refusal(MechId(2), PLEAD), Refusal::NotOffered);
}

#[test]
fn an_airstrike_rolls_four_d10_once_on_the_signature_against_armor_but_not_category() {
    let mut rig = promised(Aid::Airstrike);
    rig.skip_to(3, Vanguard, &[4, 5, 10, 1]);
    assert_eq!(rig.wounds(SPINES), 15);
    let mut rig = promised(Aid::Airstrike);
    rig.lift_kaiju(Level::Underground);
    rig.skip_to(2, Vanguard, &[]);
    assert_eq!(rig.wounds(SPINES), 0);
}

#[test]
fn repairs_restore_four_to_the_most_damaged_stat() {
    let mut rig = promised(Aid::Repairs);
    rig.dent(Chassis, 2);
    rig.dent(Reactor, 5);
    rig.skip_to(3, Vanguard, &[]);
    assert_eq!(rig.stats(), [4, 6, 5]);
}

#[test]
fn an_evacuation_takes_a_crowd_from_each_zone_at_no_cost() {
    let mut rig = promised(Aid::Evacuation);
    rig.skip_to(2, Vanguard, &[]);
    assert_eq!(
        ([0, 1, 2, 3, 4].map(|zone| rig.district(zone).civilians), rig.field().collateral().lost),
        ([0; 5], 0)
    );
}

#[test]
fn a_trapped_pilot_takes_two_from_a_blast_and_one_from_a_hazard_until_rescued() {
    for (is_rescued, overflow) in [(false, 3), (true, 0)] {
        let mut rig = beside_a_wreck(Core::Rockets, Fate::Scrapped);
        if is_rescued {
            rig.play(A, RESCUE, &[]);
        }
        rig.place(A, 1);
        assert_eq!(rig.refusal(A, RESCUE), Refusal::NotOffered);
        rig.spread(Hazard::Fire, 0);
        rig.play(A, attack(JAWS), &[9]);
        rig.skip_to(2, Vanguard, &[]);
        assert_eq!(rig.mech(B).pilot.overflow, overflow);
    }
}

#[test]
fn a_rescued_pilot_calls_one_reroll_a_round() {
    let mut rig = beside_a_wreck(Core::Cannon, Fate::KnockedOut);
    rig.play(A, RESCUE, &[]);
    for round in [1, 2] {
        rig.skip_to(round, Vanguard, &[]);
        rig.play(A, attack(JAWS), &[1, 3]);
        rig.play(B, Choice::Reroll, &[2]);
        rig.strain(Reactor, &[10]);
        assert_eq!((rig.wounds(JAWS), rig.is_asking()), (5 * u16::from(round), false));
    }
}
