//! Standing orders.

use super::rig::*;
use crate::{
    content::MechBuild,
    dice::Nonce,
    engine::{Choice, Command, Event, Refusal},
    hunt::{
        cores::Core,
        gear::Policy,
        orders::Order::{self, *},
        systems::System::*,
    },
    ids::Seat,
    mech::{Stat::*, conditions::Condition},
    phases::Phase::{FirstStrike, Kaiju, Vanguard},
};

fn ordered(order: Order) -> Rig {
    let mut rig = Rig::new(&[MechBuild { engines: 8, reactor: 7, ..cannon() }]);
    rig.play(A, Choice::Order(order), &[]);
    rig
}

#[test]
fn protect_puts_damage_on_the_sturdiest_other_stat_unless_that_would_be_a_breach() {
    let mut rig = ordered(Protect(Some(Engines)));
    rig.hit(&[10, 2]);
    rig.hit(&[10, 2]);
    assert_eq!((rig.stats(), rig.is_asking()), ([4, 8, 5], false));
    rig.hit(&[10, 5]);
    assert_eq!((rig.stats(), rig.is_asking()), ([4, 8, 5], true));
}

#[test]
fn protect_still_asks_before_a_knockout() {
    let mut rig = ordered(Protect(Some(Engines)));
    rig.inflict(A, Condition::ShatteredWindshield);
    rig.fight.force(Event::Overflowed { mech: A, damage: 9, cushioned_by: None });
    rig.hit(&[10, 2]);
    assert!(rig.is_asking());
}

#[test]
fn a_heat_dodge_order_spends_five_under_its_limit_on_a_hit_that_would_breach_any_stat() {
    for (heat, damage, after) in [(9, 8, 14), (10, 8, 10), (9, 7, 9)] {
        let mut rig = ordered(DodgeUnder(Some(10)));
        rig.heat(heat);
        rig.hit(&[10, damage]);
        assert_eq!((rig.mech(A).heat.level, rig.is_asking()), (after, after == heat));
    }
}

#[test]
fn strike_first_arms_one_first_strike_and_costs_nothing_unused() {
    let mut rig = ordered(StrikeFirst(true));
    rig.skip_to(2, FirstStrike, &[]);
    assert_eq!(rig.phase(), (2, FirstStrike));
    rig.skip_to(3, FirstStrike, &[]);
    assert_eq!((rig.phase(), rig.mech(A).heat.level), ((3, Vanguard), 0));
}

#[test]
fn a_reaction_is_asked_about_always_taken_or_never_taken() {
    let mut rig = fitted(ReactionBoosters, 3);
    rig.play(A, order(ReactionBoosters, Policy::Always), &[]);
    assert!(rig.hit(&[10]).contains(&Event::Dodged { mech: A }));
    rig.play(A, order(ReactionBoosters, Policy::Never), &[]);
    rig.skip_to(2, Vanguard, &[]);
    assert!(!rig.hit(&[10, 1]).contains(&Event::Dodged { mech: A }));
    assert_eq!(
        fitted(ReactionBoosters, 3).refusal(A, order(ReactionBoosters, Policy::Ask)),
        Refusal::NotOffered
    );
}

#[test]
fn a_system_that_moves_strain_does_so_when_safer_always_or_never() {
    for (reactor, policy, stat) in [
        (7, None, Reactor),
        (6, None, Engines),
        (2, Some(Policy::Always), Reactor),
        (9, Some(Policy::Never), Engines),
    ] {
        for (system, points) in [(GravityHook, 3), (OverdriveVents, 2)] {
            let mut rig = Rig::new(&[MechBuild { reactor, ..carrying(system, points) }]);
            policy.into_iter().for_each(|policy| drop(rig.play(A, order(system, policy), &[])));
            rig.play(A, go(1), &[]);
            assert_eq!(rig.strained_by(A, go(2)), [stat]);
        }
    }
}

#[test]
fn switching_a_system_off_settles_its_open_prompt() {
    let mut rig = fitted(TitanFrame, 8);
    rig.skip_to(1, Kaiju, &[]);
    rig.play(BEAST, strike(JAWS, A), &[10]);
    let command = Command::new(A, order(TitanFrame, Policy::Never));
    rig.fight.play(Seat::Pilot(A).into(), &command, Nonce(0)).unwrap();
    assert!(rig.answers(Seat::Pilot(A)).contains(&Choice::Allocate(Chassis)));
}

#[test]
fn a_timeout_spends_no_one_use_item() {
    let mut rig =
        Rig::new(&[build(Core::Cannon, &[], &[(PaintJob, 1), (BreachSealant, 2), (CreatureComforts, 1)])]);
    rig.hit(&[10]);
    rig.skip_to(1, Kaiju, &[6, 1]);
    let mech = rig.mech(A);
    assert_eq!((mech.stats.now, mech.loadout.systems.iter().map(|each| each.used).sum()), ([0, 6, 6], 0u16));
}

#[test]
fn orders_and_undos_are_free_but_limited_to_forty_a_round() {
    let mut rig = Rig::new(&[cannon()]);
    for round in 0..20 {
        rig.play(A, Choice::Order(StrikeFirst(round % 2 == 0)), &[]);
        rig.play(A, go(1), &[]);
        rig.play(A, Choice::Undo, &[]);
    }
    rig.play(A, go(1), &[]);
    let protect = Choice::Order(Protect(Some(Engines)));
    assert_eq!([protect, Choice::Undo].map(|choice| rig.refusal(A, choice)), [Refusal::Dithering; 2]);
    rig.skip_to(2, Vanguard, &[]);
    rig.play(A, protect, &[]);
}
