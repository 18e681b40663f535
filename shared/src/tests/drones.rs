//! The Drone Carrier and its drones.

use super::rig::*;
use crate::{
    content::{Ability, BoughtSystem, Budget, DroneBuild, MechBuild},
    desk::Decree,
    engine::{Choice, Event, Refusal, offers},
    hunt::{
        cores::Core,
        effects::Effect,
        gear::{Object, Policy},
        harm::HarmStep,
        systems::System::{self, *},
    },
    ids::{MechId, Seat, ZoneId},
    mech::{Fate, Stat::*, conditions::Condition},
    phases::Phase::{FirstStrike, Kaiju, Vanguard},
    zones::Hazard,
};

const ONE: MechId = A.drone(1);
const TWO: MechId = A.drone(2);

const fn send(zone: u8) -> Choice {
    using(DroneCarrier, 0, at(zone))
}

fn carrier(points: u8, drone: DroneBuild) -> MechBuild {
    let mut mech = carrying(DroneCarrier, points);
    mech.systems[0].drones = vec![drone];
    mech
}

fn equipped(points: u8, system: System) -> MechBuild {
    carrier(points, DroneBuild { system: Some(system), ..DroneBuild::PLAIN })
}

/// The zone of each drone that is left.
fn swarm(rig: &mut Rig) -> Vec<u8> {
    rig.field().drones_of(A).map(|drone| drone.zone().0).collect()
}

/// In the Kaiju phase, with the drones and the kaiju in zone 1.
fn exposed(mech: MechBuild) -> Rig {
    let mut rig = Rig::new(&[mech]);
    rig.place(BEAST, 1);
    rig.play(A, send(1), &[]);
    rig.skip_to(1, Kaiju, &[]);
    rig
}

#[test]
fn a_drone_carrier_has_a_drone_for_every_two_points() {
    assert_eq!([2, 3, 4, 24].map(|points| swarm(&mut fitted(DroneCarrier, points)).len()), [1, 1, 2, 12]);
}

#[test]
fn a_drones_system_costs_no_more_than_the_carriers_plus_and_is_no_carrier() {
    let is_legal = |points, system| {
        Budget::STANDARD.allow(&MechBuild { chassis: 1, engines: 1, ..equipped(points, system) }).is_ok()
    };
    assert!(is_legal(5, TargetingOptics));
    assert!(!is_legal(4, TargetingOptics) && !is_legal(8, DroneCarrier));
}

#[test]
fn docked_drones_ride_along_and_cannot_be_hit() {
    let mut rig = fitted(DroneCarrier, 4);
    rig.spread(Hazard::Acid, 1);
    rig.play(A, go(1), &[]);
    rig.skip_to(1, Kaiju, &[]);
    assert_eq!(rig.refusal(BEAST, strike(SAC, ONE)), Refusal::NoSuchTarget);
    rig.skip_to(2, Vanguard, &[]);
    assert_eq!(swarm(&mut rig), [1, 1]);
}

#[test]
fn one_move_sends_every_drone_instead_of_the_mech() {
    let mut rig = fitted(DroneCarrier, 4);
    assert_eq!(rig.refusal(A, send(2)), Refusal::NotOffered);
    rig.play(A, send(1), &[]);
    assert_eq!((rig.zone(A), swarm(&mut rig), rig.strained_by(A, go(1))), (0, vec![1, 1], vec![Engines]));
}

#[test]
fn one_move_moves_each_drone_once_with_nothing_else_in_between() {
    let mut rig = fitted(DroneCarrier, 6);
    rig.place(A, 1);
    rig.play(ONE, go(0), &[]);
    rig.play(TWO, go(2), &[]);
    assert_eq!([ONE, TWO].map(|drone| rig.strained_by(drone, go(1))), [[Engines]; 2]);
    assert_eq!((swarm(&mut rig), rig.strained_by(A.drone(3), go(2))), (vec![0, 2, 1], vec![]));
    rig.play(ONE, attack(JAWS), &[1, 1]);
    assert_eq!(rig.strained_by(A.drone(3), go(2)), [Engines]);
}

#[test]
fn an_attack_action_fires_one_drone_from_where_it_is() {
    let mut rig = Rig::new(&[carrier(4, DroneBuild { core: Core::Saw, ..DroneBuild::PLAIN })]);
    rig.place(BEAST, 1);
    rig.play(ONE, go(1), &[]);
    assert_eq!(rig.refusal(TWO, attack(JAWS)), Refusal::OutOfRange);
    rig.play(ONE, attack(JAWS), &[8, 7]);
    assert_eq!((rig.wounds(JAWS), rig.mech(A).record.damage_dealt), (15, 15));
    assert_eq!(rig.strained_by(A, attack(JAWS)), [Chassis]);
}

#[test]
fn a_drone_can_take_the_strain_for_drones_but_not_for_the_mech() {
    let mut rig = fitted(DroneCarrier, 6);
    rig.play(ONE, attack(JAWS), &[1, 1]);
    rig.play(A, attack(JAWS), &[1, 1, 7]);
    assert_eq!((rig.stats(), rig.is_asking()), ([4, 6, 6], false));
    rig.play(ONE, attack(JAWS), &[1, 1, 7]);
    rig.play(A, Choice::Sacrifice(ONE), &[]);
    rig.play(A, send(1), &[]);
    rig.play(A, send(2), &[7]);
    rig.play(A, Choice::Sacrifice(TWO), &[]);
    assert_eq!((rig.stats(), swarm(&mut rig)), ([4, 6, 6], vec![2]));
}

#[test]
fn a_drone_dodges_with_its_pilots_engines_and_any_damage_destroys_it() {
    for (faces, left) in [(&[6][..], 2), (&[7, 1], 1)] {
        let mut rig = exposed(carrying(DroneCarrier, 4));
        rig.play(BEAST, strike(JAWS, ONE), faces);
        assert_eq!((swarm(&mut rig).len(), rig.stats(), rig.is_asking()), (left, [6; 3], false));
    }
    let mut rig = exposed(carrying(DroneCarrier, 4));
    rig.spread(Hazard::Fire, 1);
    rig.skip_to(2, Vanguard, &[]);
    assert!(swarm(&mut rig).is_empty());
}

#[test]
fn a_drones_system_defends_it_as_it_would_a_mech() {
    let mut rig = exposed(equipped(4, EnergyShields));
    rig.play(BEAST, strike(JAWS, ONE), &[10, 1]);
    assert_eq!((swarm(&mut rig).len(), rig.loss_to(1, &[])), (2, 1), "the shields are not the mech's");

    let mut rig = exposed(equipped(4, PaintJob));
    rig.play(BEAST, strike(JAWS, ONE), &[10, 9]);
    rig.play(ONE, react(PaintJob), &[]);
    assert_eq!(swarm(&mut rig).len(), 2);
}

#[test]
fn a_drones_gravity_hook_moves_the_strain_for_its_own_movement() {
    let mut rig = Rig::new(&[equipped(6, GravityHook)]);
    rig.play(ONE, order(GravityHook, Policy::Always), &[]);
    rig.play(ONE, go(1), &[]);
    assert_eq!([rig.strained_by(ONE, go(2)), rig.strained_by(A, go(1))], [[Reactor], [Engines]]);
    assert!(rig.play(ONE, go(2), &[1]).contains(&Event::SystemUsed { mech: ONE, system: GravityHook }));
}

#[test]
fn a_drones_uplink_informs_its_pilot_while_the_drone_lasts() {
    let mut rig = Rig::new(&[equipped(5, SatelliteUplink)]);
    for (drone, knows) in [(ONE, true), (TWO, false)] {
        rig.step(HarmStep::Lose(drone, Fate::Scrapped), &[]);
        assert_eq!(rig.fight.seen_by(Seat::Pilot(A)).part(JAWS).unwrap().vitals.is_some(), knows);
    }
}

#[test]
fn a_drones_rifle_fires_in_first_strike() {
    let mut rig = Rig::new(&[carrier(2, DroneBuild { core: Core::Rifle, ..DroneBuild::PLAIN })]);
    assert_eq!((rig.phase().1, rig.refusal(A, attack(JAWS))), (FirstStrike, Refusal::NotInFirstStrike));
    rig.play(ONE, attack(JAWS), &[1, 1]);
    assert_eq!(rig.phase().1, Vanguard);
}

#[test]
fn a_cloaked_pilot_strains_for_a_drones_attack_too() {
    let mut rig = Rig::new(&[build(Core::Cannon, &[], &[(DroneCarrier, 2), (StealthShroud, 4)])]);
    rig.play(A, using(StealthShroud, 0, Object::Itself), &[]);
    assert_eq!([attack(JAWS), go(1)].map(|choice| rig.strained_by(ONE, choice)), [vec![Chassis], vec![]]);
}

#[test]
fn drones_fly_while_their_mech_is_stuck_stop_with_the_carrier_and_are_lost_with_the_mech() {
    let mut rig = Rig::new(&[carrying(DroneCarrier, 4), cannon()]);
    rig.inflict(A, Condition::Prone);
    rig.play(A, send(1), &[]);
    rig.step(HarmStep::Breach(A), &[5]);
    assert_eq!(rig.refusal(ONE, attack(JAWS)), Refusal::NoDroneLink);
    assert_eq!(rig.refusal(A, send(0)), Refusal::SystemOffline);
    rig.step(HarmStep::Overflow(A, 10), &[]);
    assert!(swarm(&mut rig).is_empty());
}

#[test]
fn drones_and_a_familiar_each_stop_with_their_own_system() {
    for (shocked, stopped, flying) in [(DroneCarrier, ONE, TWO), (Manifest, TWO, ONE)] {
        let mut mech = wielding(Ability { effects: vec![Effect::Spawn], ..Ability::blank("Egg") });
        mech.systems.push(BoughtSystem::basic(DroneCarrier));
        let mut rig = Rig::new(&[mech]);
        rig.play(A, using(Manifest, 0, Object::Itself), &[1]);
        rig.fight.force(Event::SystemShocked { mech: A, system: shocked });
        assert_eq!(rig.price(stopped, attack(JAWS)), Err(Refusal::NoDroneLink));
        assert!(rig.price(flying, attack(JAWS)).is_ok());
    }
}

#[test]
fn twelve_drones_move_on_one_action_and_offer_no_more_choices_than_one() {
    let choices = |rig: &mut Rig| offers(&rig.fight.seen_by(Seat::Pilot(A))).len();
    let mut rig = fitted(DroneCarrier, 24);
    assert_eq!(choices(&mut rig), choices(&mut fitted(DroneCarrier, 2)));
    (1..=12).for_each(|number| drop(rig.play(A.drone(number), go(1), &[])));
    assert_eq!((swarm(&mut rig), rig.mech(A).turn.unstrained_left()), (vec![1; 12], 1));
    rig.skip_to(1, Kaiju, &[]);
    rig.play(BEAST, Choice::EndTurn, &[]);
    rig.play(BEAST, Choice::Telegraph(ZoneId(1)), &[]);
    rig.skip_to(2, Kaiju, &[[1].as_slice(), &[10, 1, 1].repeat(11)].concat());
    assert_eq!(swarm(&mut rig), [1]);
}

#[test]
fn the_gm_moves_a_drone_blinds_it_destroys_it_and_brings_it_back() {
    let mut rig = Rig::new(&[carrier(4, DroneBuild::PLAIN)]);
    rig.decree(Decree::Move(ONE.into(), ZoneId(2)), &[]);
    rig.decree(Decree::Condition { mech: ONE, condition: Condition::Blinded, is_on: true }, &[]);
    assert_eq!(swarm(&mut rig), [2, 0]);
    assert!(rig.mech(ONE).conditions.iter().eq([Condition::Blinded]));
    rig.decree(Decree::Remove(ONE.into()), &[]);
    assert_eq!(swarm(&mut rig), [0]);
    rig.decree(Decree::Revive(ONE), &[]);
    assert_eq!(swarm(&mut rig), [0, 0]);
}
