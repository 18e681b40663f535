//! Stunts and Improvise.

use super::rig::*;
use crate::{
    content::MechBuild,
    engine::{Choice, Refusal},
    hunt::stunt::{Boon, Ruling, Test},
    mech::{Stat, conditions::Condition},
};

fn refereed(squad: &[MechBuild]) -> Rig {
    Rig::with(squad, |setup| setup.options.stunts = true)
}

const fn rule(test: Test, boon: Option<Boon>) -> Choice {
    Choice::Rule(Ruling { test, stat: Stat::Engines, boon })
}

#[test]
fn a_stunt_costs_five_heat_and_goes_as_the_gm_rules() {
    assert_eq!(Rig::new(&[cannon()]).refusal(A, Choice::Stunt), Refusal::NoHumanGm);
    let mut rig = refereed(&[cannon()]);
    rig.play(A, Choice::Stunt, &[]);
    rig.play(BEAST, rule(Test::Roll, Some(Boon::Edge)), &[6]);
    assert_eq!((rig.mech(A).heat.level, rig.conditions()), (5, vec![Condition::Edge]));
    rig.play(A, attack(JAWS), &[1, 1, 1]);
    assert_eq!(rig.conditions(), []);
}

#[test]
fn improvising_takes_an_action_only_if_allowed_and_as_an_extra_strains_the_gms_stat_once() {
    assert_eq!(Rig::new(&[cannon()]).refusal(A, Choice::Improvise), Refusal::NoHumanGm);
    let mut rig = refereed(&[cannon()]);
    rig.play(A, Choice::Improvise, &[]);
    rig.play(BEAST, Choice::Pass, &[]);
    assert_eq!(rig.mech(A).turn.unstrained_left(), 2);

    rig.play(A, Choice::Improvise, &[]);
    rig.play(BEAST, rule(Test::Roll, Some(Boon::Edge)), &[7]);
    assert_eq!(
        (rig.mech(A).turn.unstrained_left(), rig.mech(A).heat.level, rig.conditions()),
        (1, 0, vec![])
    );

    rig.play(A, Choice::Improvise, &[]);
    rig.play(BEAST, rule(Test::Strain, None), &[7]);
    assert_eq!((rig.mech(A).turn.unstrained_left(), rig.stats()), (1, [6, 4, 6]));
    assert_eq!(rig.refusal(A, Choice::Improvise), Refusal::UsedThisRound);
}

#[test]
fn rulings_queue_up_in_any_order_while_other_pilots_play_on() {
    let third = crate::ids::MechId(2);
    let mut rig = refereed(&[cannon(), cannon(), cannon()]);
    rig.play(A, Choice::Improvise, &[]);
    rig.play(B, Choice::Improvise, &[]);
    assert_eq!(rig.refusal(A, attack(JAWS)), Refusal::HeldUp);
    rig.play(third, attack(JAWS), &[1, 1]);

    let mut second = rig.command(BEAST, Choice::Pass);
    second.prompt = Some(rig.field().prompts()[1].id);
    rig.fight.play(crate::ids::Viewer::GM, &second, Default::default()).unwrap();
    rig.play(B, attack(JAWS), &[1, 1]);
    assert_eq!(rig.refusal(A, attack(JAWS)), Refusal::HeldUp);
}
