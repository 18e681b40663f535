use crate::{
    engine::{Choice, Event, Refusal},
    hunt::{
        cores::Core::{Cannon, Rockets},
        effects::Effect,
        gear::Policy,
        harm::HarmStep,
        systems::System::*,
    },
    ids::Seat,
    mech::{Stat::*, conditions::Condition},
    phases::Phase::{FirstStrike, Kaiju, Vanguard},
    tests::rig::*,
};

#[test]
fn breach_sealant_cancels_one_breach_a_fight() {
    let mut rig = fitted(BreachSealant, 2);
    rig.step(HarmStep::Breach(A), &[4]);
    rig.play(A, Choice::Pass, &[]);
    rig.step(HarmStep::Breach(A), &[6]);
    rig.play(A, react(BreachSealant), &[]);
    rig.skip_to(2, Vanguard, &[]);
    rig.step(HarmStep::Breach(A), &[1]);
    assert_eq!(rig.conditions(), [Condition::ShatteredWindshield, Condition::CrushingStrain]);
}

#[test]
fn breach_sealant_reaches_a_squadmate_in_the_same_zone_only() {
    let mut rig = Rig::new(&[cannon(), carrying(BreachSealant, 2)]);
    rig.place(B, 1);
    rig.step(HarmStep::Breach(A), &[1]);
    rig.place(B, 0);
    rig.step(HarmStep::Breach(A), &[4]);
    rig.play(B, react(BreachSealant), &[]);
    assert_eq!(rig.conditions(), [Condition::CrushingStrain]);
}

#[test]
fn creature_comforts_reroll_one_die_a_fight() {
    let mut rig = fitted(CreatureComforts, 1);
    rig.play(A, attack(JAWS), &[5, 1]);
    rig.play(A, react(CreatureComforts), &[6]);
    rig.skip_to(2, Vanguard, &[]);
    rig.play(A, attack(SPINES), &[1, 1]);
    assert_eq!([rig.wounds(JAWS), rig.wounds(SPINES)], [11, 2]);
}

#[test]
fn a_rerolled_dodge_strain_or_breach_counts_only_its_second_face() {
    let mut rig = fitted(CreatureComforts, 1);
    rig.hit(&[7]);
    assert!(rig.play(A, react(CreatureComforts), &[6]).contains(&Event::Dodged { mech: A }));

    let mut rig = fitted(CreatureComforts, 1);
    rig.strain(Chassis, &[7]);
    rig.play(A, react(CreatureComforts), &[8]);
    rig.strain(Reactor, &[7]);
    assert_eq!(rig.stats(), [4, 6, 2], "a reroll is no step up the ladder");

    let mut rig = fitted(CreatureComforts, 1);
    rig.step(HarmStep::Breach(A), &[6]);
    rig.play(A, react(CreatureComforts), &[1]);
    assert_eq!(rig.conditions(), [Condition::CrushingStrain]);
}

#[test]
fn a_paint_job_cancels_one_attack_a_fight_with_its_effects_and_spares_the_shields() {
    let mut rig = Rig::facing(&[build(Cannon, &[], &[(PaintJob, 1), (EnergyShields, 2)])], &[Effect::Topple]);
    rig.play(BEAST, strike(JAWS, A), &[10, 9]);
    rig.play(A, react(PaintJob), &[]);
    assert_eq!((rig.stats(), rig.conditions(), rig.loss_to(3, &[])), ([6; 3], vec![], 1));
    rig.skip_to(2, Vanguard, &[]);
    rig.hit(&[10, 9]);
    assert_eq!(rig.refusal(A, react(PaintJob)), Refusal::NotOffered);
}

#[test]
fn a_paint_job_is_for_enemy_attacks_alone() {
    let mut rig = Rig::new(&[build(Rockets, &[], &[(PaintJob, 1)])]);
    rig.play(A, attack(JAWS), &[1, 10, 3]);
    let answers = rig.answers(Seat::Pilot(A));
    assert!(answers.contains(&Choice::Allocate(Chassis)) && !answers.contains(&react(PaintJob)));
}

#[test]
fn juice_acts_in_first_strike_for_one_overflow_in_each_round_that_it_is_used() {
    let mut rig = Rig::begin(&setup(&[carrying(JuiceInjectors, 2)]), &[1, 3, 3, 3, 10]);
    assert_eq!(rig.phase(), (1, Kaiju));
    rig.play(A, order(JuiceInjectors, Policy::Always), &[]);
    rig.banish_kaiju();
    rig.skip_to(2, FirstStrike, &[]);
    rig.place(BEAST, 2);
    rig.play(A, go(1), &[]);
    rig.play(A, attack(JAWS), &[1, 1]);
    let mech = rig.mech(A);
    assert_eq!((rig.phase().1, mech.pilot.overflow, mech.heat.level), (FirstStrike, 1, 0));
    assert_eq!(mech.turn.unstrained_left(), 0);
    rig.banish_kaiju();
    rig.skip_to(4, FirstStrike, &[]);
    rig.play(A, go(0), &[]);
    assert_eq!(rig.mech(A).pilot.overflow, 2);
}

#[test]
fn a_shock_harness_takes_two_off_overflow_down_to_one() {
    for (overflow, felt) in [(1, 1), (2, 1), (3, 1), (5, 3)] {
        let mut rig = fitted(ShockHarness, 1);
        rig.step(HarmStep::Overflow(A, overflow), &[]);
        assert_eq!(rig.mech(A).pilot.overflow, felt);
    }
    let mut rig = fitted(ShockHarness, 1);
    rig.loss_to(2, &[]);
    rig.hit(&[10, 11]);
    rig.play(A, Choice::Allocate(Reactor), &[1]);
    assert_eq!(rig.mech(A).pilot.overflow, 3);
}

#[test]
fn a_streaming_rig_earns_ten_dollars_a_point_of_damage_and_a_hundred_a_breach() {
    let mut rig = Rig::new(&[carrying(StreamingRig, 1), cannon()]);
    for mech in [A, B] {
        rig.play(mech, attack(JAWS), &[3, 4]);
        rig.step(HarmStep::Breach(mech), &[1]);
    }
    assert_eq!([A, B].map(|mech| rig.mech(mech).record.tips), [170, 0]);
}
