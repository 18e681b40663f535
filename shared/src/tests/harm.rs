use super::rig::*;
use crate::{
    engine::{Choice, Event, Refusal},
    hunt::{cores::Core, harm::HarmStep, systems::System},
    ids::{Seat, WeaponId, ZoneId},
    mech::{Fate, Stat::*, conditions::Condition},
    phases::{Outcome, Phase},
    zones::Hazard,
};

fn breached(face: u8) -> Rig {
    let mut rig =
        Rig::new(&[build(Core::Cannon, &[], &[(System::DeepScan, 2), (System::SatelliteUplink, 3)])]);
    rig.step(HarmStep::Breach(A), &[face]);
    rig
}

#[test]
fn a_dodge_is_an_engines_roll() {
    let mut rig = Rig::new(&[cannon()]);
    assert!(rig.hit(&[6]).contains(&Event::Dodged { mech: A }));
    rig.hit(&[7, 2]);
    rig.play(A, Choice::Allocate(Engines), &[]);
    assert!(!rig.hit(&[5, 1]).contains(&Event::Dodged { mech: A }), "damage lowers the target number");
}

#[test]
fn damage_past_a_stat_overflows_and_the_stat_cannot_be_chosen_again() {
    let mut rig = Rig::new(&[cannon()]);
    rig.hit(&[10, 9]);
    rig.play(A, Choice::Allocate(Reactor), &[1]);
    let mech = rig.mech(A);
    assert_eq!((mech.stats.now, mech.pilot.overflow, mech.record.breaches), ([6, 6, 0], 3, 1));
    rig.hit(&[10, 1]);
    assert_eq!(
        rig.answers(Seat::Pilot(A)),
        [Choice::Allocate(Chassis), Choice::Allocate(Engines), Choice::HeatDodge]
    );
}

#[test]
fn a_mech_with_every_stat_at_zero_is_scrap() {
    let mut rig = Rig::new(&[cannon()]);
    for stat in [Chassis, Reactor, Engines] {
        rig.hit(&[10, 6]);
        rig.play(A, Choice::Allocate(stat), &[1]);
    }
    assert_eq!(
        (rig.mech(A).record.fate, rig.field().outcome()),
        (Some(Fate::Scrapped), Some(Outcome::SquadLost))
    );
}

#[test]
fn ten_overflow_knocks_a_pilot_out() {
    let mut rig = Rig::new(&[cannon(), cannon()]);
    rig.hit(&[10, 16]);
    rig.play(A, Choice::Allocate(Reactor), &[1]);
    assert_eq!((rig.mech(A).record.fate, rig.field().outcome()), (Some(Fate::KnockedOut), None));
}

#[test]
fn a_prompt_with_one_answer_is_not_asked() {
    let mut rig = Rig::new(&[cannon()]);
    rig.strain(Reactor, &[7]);
    assert_eq!((rig.stats(), rig.field().prompts().len()), ([6, 6, 4], 0));
}

#[test]
fn a_hazard_deals_one_at_the_end_of_the_round() {
    let mut rig = Rig::new(&[cannon()]);
    rig.fight.force(Event::HazardSpread { zone: ZoneId(0), hazard: Hazard::Fire });
    rig.skip_to(2, Phase::Vanguard, &[]);
    assert_eq!(rig.stats(), [5, 6, 6]);
}

#[test]
fn crushing_strain_climbs_in_threes() {
    let mut rig = breached(1);
    rig.strain(Chassis, &[10]);
    rig.strain(Reactor, &[10, 1]);
    assert_eq!(rig.stats(), [3, 6, 0]);
}

#[test]
fn immobilized_lasts_through_next_round_and_then_every_move_strains() {
    let mut rig = breached(2);
    rig.banish_kaiju();
    rig.skip_to(2, Phase::Vanguard, &[]);
    assert!(matches!(rig.refusal(A, go(1)), Refusal::Hindered(Condition::Immobilized { .. })));
    rig.skip_to(3, Phase::Vanguard, &[]);
    rig.play(A, go(1), &[10]);
    assert_eq!(rig.stats(), [6, 4, 6]);
}

#[test]
fn neural_feedback_gives_two_overflow_and_coreshock() {
    let pilot = breached(3).mech(A).pilot;
    assert_eq!((pilot.overflow, pilot.coreshock), (2, 1));
}

#[test]
fn a_shattered_windshield_passes_half_of_all_damage_to_the_pilot() {
    let mut rig = breached(4);
    rig.hit(&[10, 5]);
    rig.play(A, Choice::Allocate(Chassis), &[]);
    assert_eq!((rig.stats(), rig.mech(A).pilot.overflow), ([1, 6, 6], 2));
}

#[test]
fn system_shocked_takes_the_costliest_system() {
    let working: Vec<_> = breached(5).mech(A).loadout.working().map(|fitting| fitting.system).collect();
    assert_eq!(working, [System::DeepScan]);
}

#[test]
fn weapon_jammed_takes_a_weapon() {
    assert_eq!(breached(6).refusal(A, attack(JAWS)), Refusal::Hindered(Condition::WeaponBroken(WeaponId(0))));
}
