use crate::{
    content::MechBuild,
    engine::{Choice, Event, Refusal},
    hunt::{
        actions::Action,
        attack::Shot,
        cores::Core::Cannon,
        errands::Errand,
        gear::{Object, Policy},
        mods::WeaponMod,
        strain::{Exertion, StatSet},
        systems::System::*,
    },
    ids::WeaponId,
    mech::Stat::*,
    phases::Phase::{Kaiju, Vanguard},
    tests::rig::*,
};

const PLEAD: Choice = Choice::Act(Action::Errand(Errand::Plead));

const fn route(to: Object) -> Choice {
    using(ModularCircuitry, 0, to)
}

#[test]
fn backup_batteries_keep_reactor_at_their_points_for_rolls_and_strain() {
    for (points, damage, target) in [(2, 6, 2), (5, 6, 5), (5, 3, 5), (2, 0, 6)] {
        for face in [target, target + 1] {
            let mut rig = fitted(BackupBatteries, points);
            rig.dent(Reactor, damage);
            rig.play(A, PLEAD, &[face]);
            assert_eq!(rig.field().support().promised.is_some(), face == target);
        }
    }
    let mut rig = fitted(BackupBatteries, 8);
    rig.strain(Reactor, &[8]);
    rig.strain(Chassis, &[7]);
    assert_eq!(rig.stats(), [2, 6, 6]);
}

#[test]
fn a_heavy_reactor_takes_two_off_reactor_strain_down_to_one() {
    let mut rig = fitted(HeavyReactor, 4);
    assert_eq!([Reactor; 3].map(|stat| rig.loss_to_strain(stat, Exertion::Other)), [1, 2, 4]);
    assert_eq!(fitted(HeavyReactor, 4).loss_to_strain(Chassis, Exertion::Other), 2);
}

#[test]
fn modular_circuitry_gives_a_stat_its_plus_for_the_turn() {
    for (points, face, chassis) in [(2, 7, 4), (4, 8, 6), (4, 9, 4), (5, 9, 6)] {
        let mut rig = fitted(ModularCircuitry, points);
        rig.play(A, route(Object::Stat(Chassis)), &[]);
        rig.play(A, attack(JAWS), &[1, 1]);
        rig.play(A, attack(JAWS), &[1, 1, face]);
        assert_eq!(rig.stats(), [chassis, 6, 6]);
    }
    let mut rig = fitted(ModularCircuitry, 5);
    rig.play(A, route(Object::Stat(Engines)), &[]);
    rig.skip_to(1, Kaiju, &[]);
    assert!(!rig.hit(&[7, 1]).contains(&Event::Dodged { mech: A }));
}

#[test]
fn modular_circuitry_locks_out_every_other_stat_and_system_for_the_turn() {
    let mut rig =
        Rig::new(&[build(Cannon, &[], &[(ModularCircuitry, 4), (HazardPlating, 3), (EnergyShields, 3)])]);
    rig.play(A, route(Object::Stat(Chassis)), &[]);
    rig.play(A, go(1), &[]);
    for choice in [go(2), PLEAD, using(HazardPlating, 0, Object::Itself)] {
        assert_eq!(rig.refusal(A, choice), Refusal::LockedOut);
    }
    assert_eq!(rig.loss_to(3, &[]), 3);
    rig.skip_to(1, Kaiju, &[]);
    assert_eq!(rig.loss_to(3, &[]), 0);
}

#[test]
fn modular_circuitry_can_boost_a_system_but_only_as_the_turn_starts() {
    let mut rig = Rig::new(&[build(Cannon, &[], &[(ModularCircuitry, 4), (SpinalMount, 3)])]);
    rig.play(A, route(Object::System(SpinalMount)), &[]);
    rig.play(A, attack_straining(Reactor), &[1, 1, 1]);
    assert_eq!(rig.wounds(JAWS), 2 + 3 + 2);
    rig.skip_to(2, Vanguard, &[]);
    rig.play(A, go(1), &[]);
    assert_eq!(rig.refusal(A, route(Object::Stat(Chassis))), Refusal::TurnUnderWay);
}

#[test]
fn overdrive_vents_move_one_strain_a_round_to_reactor() {
    let mut rig = Rig::new(&[MechBuild { reactor: 9, ..carrying(OverdriveVents, 2) }]);
    rig.play(A, attack(JAWS), &[1, 1]);
    rig.play(A, attack(JAWS), &[1, 1, 10]);
    rig.play(A, attack(JAWS), &[1, 1, 10]);
    assert_eq!(rig.stats(), [2, 6, 7]);
    rig.skip_to(2, Vanguard, &[]);
    rig.play(A, go(1), &[]);
    assert_eq!(rig.strained_by(A, go(2)), [Reactor]);
}

#[test]
fn overdrive_vents_move_a_reactions_strain_but_not_one_chosen_for_a_weapon() {
    let mut rig =
        Rig::new(&[build(Cannon, &[WeaponMod::Heavy], &[(OverdriveVents, 2), (ReactionBoosters, 3)])]);
    rig.play(A, order(OverdriveVents, Policy::Always), &[]);
    rig.play(A, attack(JAWS), &[1, 1]);
    assert_eq!(rig.strained_by(A, attack_straining(Chassis)), [Chassis]);
    rig.hit(&[]);
    rig.play(A, react(ReactionBoosters), &[7]);
    assert_eq!((rig.stats(), rig.strained_by(A, attack(JAWS))), ([6, 6, 4], vec![Chassis]));
}

#[test]
fn a_spinal_mount_strains_reactor_for_its_points_in_damage_if_a_die_survives() {
    for (points, choice, faces, wounds, reactor) in [
        (3, attack(JAWS), &[3, 3][..], 6, 6),
        (3, attack_straining(Reactor), &[3, 3, 7], 9, 4),
        (7, attack_straining(Reactor), &[1, 3, 6], 10, 6),
        (7, attack_straining(Reactor), &[1, 2, 6], 0, 6),
    ] {
        let mut rig = Rig::against(&[carrying(SpinalMount, points)], |sheet| sheet.armor = 2);
        rig.play(A, choice, faces);
        assert_eq!((rig.wounds(JAWS), rig.stats()[2]), (wounds, reactor));
    }
}

#[test]
fn a_spinal_mount_holds_only_its_chosen_weapon() {
    let mut mech = carrying(SpinalMount, 3);
    mech.weapons.extend_from_within(..);
    mech.systems[0].weapon = Some(2);
    let mut rig = Rig::new(&[mech]);
    assert_eq!(rig.refusal(A, attack_straining(Reactor)), Refusal::NotOffered);
    let shot = Shot { weapon: WeaponId(1), part: JAWS, strain: StatSet::NONE.with(Reactor) };
    rig.play(A, Choice::Act(Action::Attack(shot)), &[1, 1, 1]);
    assert_eq!(rig.wounds(JAWS), 5);
}

#[test]
fn one_reactor_strain_feeds_both_a_spinal_mount_and_overcharged() {
    let mut rig = Rig::new(&[build(Cannon, &[WeaponMod::Overcharged], &[(SpinalMount, 3)])]);
    rig.play(A, attack_straining(Reactor), &[1, 1, 1, 7]);
    assert_eq!((rig.wounds(JAWS), rig.stats()), (6, [6, 6, 4]));
}

#[test]
fn modular_circuitry_on_backup_batteries_leaves_reactor_to_be_tested() {
    let systems = [(ModularCircuitry, 5), (BackupBatteries, 5)];
    let mut rig = Rig::new(&[build(Cannon, &[], &systems)]);
    rig.play(A, route(Object::System(BackupBatteries)), &[]);
    rig.play(A, PLEAD, &[8]);
    assert!(rig.field().support().promised.is_some());
}
