//! The As printed preset: no Heat, and a stat of 10 never fails.

use super::rig::*;
use crate::{
    content::MechBuild,
    engine::{Choice, Event, Refusal},
    hunt::{
        actions::Action, cores::Core::Cannon, effects::Effect, gear::Object, orders::Order,
        systems::System::*,
    },
    mech::Stat::*,
    options::Preset,
    phases::Phase::Vanguard,
};

fn under(preset: Preset, squad: &[MechBuild]) -> Rig {
    Rig::with(squad, |setup| setup.options = setup.options.with(preset))
}

#[test]
fn as_printed_a_stat_of_ten_never_fails() {
    let squad = [MechBuild { chassis: 10, ..carrying(Stabilizer, 2) }];
    assert!(under(Preset::AsPrinted, &squad).hit(&[10]).contains(&Event::Dodged { mech: A }));
    assert!(!under(Preset::Redline, &squad).hit(&[10, 1]).contains(&Event::Dodged { mech: A }));
}

#[test]
fn as_printed_nothing_buys_orders_or_deals_heat() {
    let mut rig = under(Preset::AsPrinted, &[cannon()]);
    for choice in [Choice::Push, Choice::Act(Action::Vent)] {
        assert_eq!(rig.refusal(A, choice), Refusal::HeatIsOff);
    }
    for order in [Order::StrikeFirst(true), Order::DodgeUnder(Some(5))] {
        assert_eq!(rig.refusal(A, Choice::Order(order)), Refusal::NotOffered);
    }
    assert_eq!((rig.loss_to(2, &[Effect::Scald]), rig.mech(A).heat.level), (2, 0));
}

#[test]
fn three_sure_extras_a_round_is_the_limit_however_the_ten_is_reached() {
    let route = using(ModularCircuitry, 0, Object::Stat(Engines));
    for (mech, opening) in [
        (MechBuild { engines: 10, ..cannon() }, None),
        (carrying(ModularCircuitry, 6), Some(route)),
        (build(Cannon, &[], &[(BackupBatteries, 10), (GravityHook, 3)]), None),
    ] {
        let mut rig = under(Preset::AsPrinted, &[mech]);
        opening.into_iter().for_each(|choice| drop(rig.play(A, choice, &[])));
        rig.play(A, go(1), &[]);
        (2..=4).for_each(|zone| drop(rig.play(A, go(zone), &[10])));
        assert_eq!(rig.refusal(A, go(3)), Refusal::SureStrainLimit);
        rig.skip_to(2, Vanguard, &[]);
        rig.play(A, go(3), &[]);
        rig.play(A, go(2), &[1]);
    }
}

#[test]
fn sure_extras_share_one_limit_among_drones_and_given_actions() {
    let mech = build(Cannon, &[], &[(DroneCarrier, 4), (Comptroller, 2)]);
    let mut rig = under(Preset::AsPrinted, &[MechBuild { chassis: 10, reactor: 10, ..mech }, cannon()]);
    rig.play(A, attack(JAWS), &[1, 1]);
    rig.play(A, go(1), &[]);
    (1..=2).for_each(|number| drop(rig.play(A.drone(number), attack(JAWS), &[1, 1, 10])));
    rig.play(A, using(Comptroller, 0, ON_B), &[]);
    rig.play(B, Choice::Pass, &[10]);
    assert_eq!(rig.refusal(A.drone(1), attack(JAWS)), Refusal::SureStrainLimit);
    assert_eq!(rig.strained_by(A, go(2)), [Engines], "Strain that can fail has no limit");
}
