use super::rig::*;
use crate::{
    engine::{Choice, Event, Order, Refusal},
    hunt::{
        actions::Action, attack::Shot, cores::Core::Cannon, harm::HarmStep, kaiju_turn::Deed, mech::Stat,
        mods::WeaponMod, systems::System,
    },
    ids::{Seat, Viewer, WeaponId, ZoneId},
    phases::Phase::{Kaiju, Vanguard},
};

const SCAN: Choice = Choice::Act(Action::System { system: System::DeepScan, on: BEAST });
const HOLD: Choice = Choice::Act(Action::Hold(Shot { weapon: WeaponId(0), part: JAWS }));

fn fitted(system: System, points: u8) -> Rig {
    Rig::new(&[build(Cannon, &[], &[(system, points)])])
}

fn modded(weapon_mod: WeaponMod, category: u8, armor: u8) -> Rig {
    Rig::with(&[build(Cannon, &[weapon_mod], &[])], |setup| {
        let sheet = &mut setup.scenario.kaiju[0].0;
        (sheet.category, sheet.armor) = (category, armor);
    })
}

fn sees_sac(rig: &mut Rig) -> bool {
    rig.fight.seen_by(Viewer::Spectator).part(SAC).is_some()
}

#[test]
fn energy_shields_are_a_pool_each_round_that_strain_ignores() {
    let mut rig = fitted(System::EnergyShields, 3);
    rig.step(HarmStep::Strain(A, Stat::Reactor), &[10]);
    rig.hit(&[10, 2]);
    rig.hit(&[10, 3]);
    rig.play(A, Choice::Allocate(Stat::Chassis), &[]);
    rig.skip_to(2, Vanguard, &[]);
    rig.hit(&[10, 3]);
    assert_eq!((rig.stats(), rig.field().prompts().len()), ([4, 6, 4], 0));
}

#[test]
fn a_black_box_acts_once_a_round_between_announcement_and_attack() {
    let mut rig = fitted(System::BlackBox, 2);
    rig.play(A, Choice::Arm { order: Order::System(System::BlackBox), on: true }, &[]);
    rig.skip_to(1, Kaiju, &[]);
    rig.play(BEAST, strike(JAWS, A), &[]);
    assert_eq!(rig.refusal(BEAST, Choice::EndTurn), Refusal::HeldUp);
    assert!(rig.play(A, go(1), &[]).contains(&Event::Thwarted { kaiju: BEAST }));
    rig.play(BEAST, Choice::Do(Deed::Stride(ZoneId(1))), &[]);
    assert!(rig.field().prompts().is_empty());
}

#[test]
fn an_unarmed_black_box_asks_nothing() {
    let mut rig = fitted(System::BlackBox, 2);
    rig.skip_to(1, Kaiju, &[]);
    assert!(rig.play(BEAST, strike(JAWS, A), &[1]).contains(&Event::Dodged { mech: A }));
}

#[test]
fn a_deep_scan_takes_the_turn_and_reveals_a_hidden_ability() {
    let mut rig = fitted(System::DeepScan, 2);
    rig.play(A, SCAN, &[]);
    assert_eq!((rig.phase(), sees_sac(&mut rig)), ((1, Kaiju), false));
    rig.skip_to(2, Vanguard, &[]);
    rig.play(A, attack(SAC), &[1, 1]);
    assert_eq!((sees_sac(&mut rig), rig.refusal(A, SCAN)), (true, Refusal::NeedsWholeTurn));
}

#[test]
fn damage_or_distance_interrupts_a_deep_scan() {
    for (deed, faces) in [(strike(JAWS, A), &[10, 1][..]), (Choice::Do(Deed::Stride(ZoneId(1))), &[])] {
        let mut rig = fitted(System::DeepScan, 2);
        rig.play(A, SCAN, &[]);
        rig.play(BEAST, deed, faces);
        rig.skip_to(2, Vanguard, &[]);
        assert!(!sees_sac(&mut rig));
    }
}

#[test]
fn an_uplink_shows_its_own_pilot_the_numbers_of_visible_abilities() {
    let mut rig = Rig::new(&[build(Cannon, &[], &[(System::SatelliteUplink, 3)]), cannon()]);
    let mut known =
        |viewer: Viewer| rig.fight.seen_by(viewer).parts().filter(|part| part.vitals.is_some()).count();
    assert_eq!(
        [Viewer::GM, Seat::Pilot(A).into(), Seat::Pilot(B).into(), Viewer::Spectator].map(&mut known),
        [3, 2, 0, 0]
    );
}

#[test]
fn a_combo_fires_both_shots_with_an_extra_die_each() {
    let combo = build(Cannon, &[WeaponMod::Combo], &[]);
    let mut rig = Rig::new(&[combo.clone(), combo]);
    rig.play(A, HOLD, &[]);
    rig.play(A, Choice::EndTurn, &[]);
    rig.play(B, attack(SPINES), &[1, 1, 1, 2, 2, 2]);
    assert_eq!((rig.wounds(JAWS), rig.wounds(SPINES)), (3, 6));
}

#[test]
fn a_held_shot_that_nobody_joins_fires_alone_as_the_phase_ends() {
    let combo = build(Cannon, &[WeaponMod::Combo], &[]);
    assert_eq!(Rig::new(&[combo.clone(), cannon()]).refusal(A, HOLD), Refusal::NoPartner);
    let mut rig = Rig::new(&[combo.clone(), combo]);
    rig.play(A, HOLD, &[]);
    rig.skip_to(1, Kaiju, &[2, 3]);
    assert_eq!(rig.wounds(JAWS), 5);
}

#[test]
fn targeting_optics_skip_armor_on_a_weak_point() {
    let squad = [build(Cannon, &[], &[(System::TargetingOptics, 3)])];
    let mut rig = Rig::with(&squad, |setup| setup.scenario.kaiju[0].0.armor = 4);
    rig.play(A, attack(SPINES), &[1, 2]);
    rig.fight.force(Event::WeakPoint { kaiju: BEAST, open: true });
    rig.play(A, attack(SPINES), &[1, 3, 1]);
    assert_eq!(rig.wounds(SPINES), 4);
}

#[test]
fn a_shock_harness_takes_two_off_overflow_down_to_one() {
    let mut rig = fitted(System::ShockHarness, 1);
    rig.step(HarmStep::Overflow(A, 5), &[]);
    rig.step(HarmStep::Overflow(A, 2), &[]);
    assert_eq!(rig.mech(A).pilot.overflow, 4);
}

/// [`Rig::play`] asserts the number of dice.
#[test]
fn simple_mods_add_a_die_only_on_their_condition() {
    modded(WeaponMod::AntiArmor, 1, 2).play(A, attack(JAWS), &[1; 2]);
    modded(WeaponMod::AntiArmor, 1, 3).play(A, attack(JAWS), &[1; 3]);
    modded(WeaponMod::Hunter, 2, 0).play(A, attack(JAWS), &[1; 1]);
    modded(WeaponMod::Hunter, 3, 0).play(A, attack(JAWS), &[1; 1]);

    for (weapon_mod, first, second) in [(WeaponMod::Blitz, 3, 2), (WeaponMod::Burst, 2, 3)] {
        let mut rig = modded(weapon_mod, 1, 0);
        rig.play(A, Choice::Push, &[]);
        rig.play(A, attack(JAWS), &vec![3; first]);
        rig.play(A, attack(JAWS), &vec![3; second]);
    }

    let mut rig = modded(WeaponMod::FineTuned, 1, 0);
    rig.play(A, attack(JAWS), &[1; 3]);
    rig.play(A, attack(JAWS), &[1, 1, 1, 10]);
    rig.play(A, attack(JAWS), &[1, 1, 1]);

    let mut rig = modded(WeaponMod::Kinetic, 1, 0);
    rig.place(BEAST, 1);
    rig.play(A, attack(JAWS), &[1; 2]);
    rig.play(A, go(1), &[]);
    rig.play(A, attack(JAWS), &[1; 4]);
}

#[test]
fn two_pilots_who_both_hold_fire_together() {
    let combo = build(Cannon, &[WeaponMod::Combo], &[]);
    let mut rig = Rig::new(&[combo.clone(), combo]);
    rig.play(A, HOLD, &[]);
    rig.play(B, HOLD, &[1; 6]);
    assert_eq!(rig.wounds(JAWS), 6);
}

#[test]
fn a_held_shot_survives_a_jam() {
    let combo = build(Cannon, &[WeaponMod::Combo], &[]);
    let mut rig = Rig::new(&[combo.clone(), combo]);
    rig.play(A, HOLD, &[]);
    rig.step(HarmStep::Breach(A), &[6]);
    rig.play(B, attack(JAWS), &[1; 6]);
    assert_eq!(rig.wounds(JAWS), 6);
}

#[test]
fn a_lost_mechs_uplink_goes_dark() {
    let mut rig = Rig::new(&[build(Cannon, &[], &[(System::SatelliteUplink, 3)]), cannon()]);
    rig.step(HarmStep::Overflow(A, 10), &[]);
    assert!(rig.fight.seen_by(Seat::Pilot(A)).parts().all(|part| part.vitals.is_none()));
}
