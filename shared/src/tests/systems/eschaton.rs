use crate::{
    content::MechBuild,
    engine::{Choice, Event, Refusal},
    hunt::{
        cores::Core::{Cannon, Rockets},
        gear::Object,
        strain::Exertion,
        systems::System::*,
    },
    ids::{UnitId, ZoneId},
    mech::Stat::*,
    phases::Phase::{Kaiju, Upkeep, Vanguard},
    tests::rig::*,
    zones::Hazard,
};

const CLOAK: Choice = using(StealthShroud, 0, Object::Itself);
const RETRIEVE: Choice = using(TeleportBeacons, 2, Object::Itself);

const fn drop_beacon(on_the_way_to: u8) -> Choice {
    using(TeleportBeacons, 0, at(on_the_way_to))
}

const fn teleport(zone: u8) -> Choice {
    using(TeleportBeacons, 1, at(zone))
}

fn fling(unit: impl Into<UnitId>) -> Choice {
    using(GravityHook, 0, Object::Haul(unit.into(), ZoneId(1)))
}

fn cloaked() -> Rig {
    let mut rig = Rig::new(&[carrying(StealthShroud, 4), cannon()]);
    rig.play(A, CLOAK, &[]);
    rig
}

#[test]
fn a_bioform_restores_its_plus_each_round_up_to_the_built_value() {
    for (points, chassis) in [(3, 3), (5, 5), (8, 6)] {
        let mut rig = fitted(Bioform, points);
        rig.dent(Chassis, 3);
        rig.skip_to(2, Vanguard, &[]);
        assert_eq!(rig.stats(), [chassis, 6, 6]);
    }
}

#[test]
fn a_bioforms_pilot_picks_the_one_stat_that_heals() {
    let mut rig = fitted(Bioform, 5);
    rig.dent(Chassis, 3);
    rig.dent(Reactor, 6);
    rig.skip_to(2, Upkeep, &[]);
    rig.play(A, Choice::React(Bioform, Object::Stat(Reactor)), &[]);
    assert_eq!((rig.stats(), rig.phase()), ([3, 6, 2], (2, Vanguard)));
}

#[test]
fn a_bioform_eats_a_severed_part_for_its_plus_until_the_round_ends() {
    let fed = |on| {
        let squad = [build(Cannon, &[], &[(Bioform, 5), (EnergyShields, 1)])];
        let mut rig = Rig::against(&squad, |sheet| sheet.abilities[1].hit_points = 2);
        assert_eq!(rig.refusal(A, using(Bioform, 0, on)), Refusal::NotOffered);
        rig.play(A, attack(JAWS), &[1, 1]);
        rig.play(A, using(Bioform, 0, on), &[]);
        assert_eq!(rig.district(0).carrion, 0);
        rig
    };
    assert_eq!(fed(Object::System(EnergyShields)).loss_to(5, &[]), 2);
    let mut rig = fed(Object::Stat(Engines));
    assert!(rig.hit(&[8]).contains(&Event::Dodged { mech: A }));
    rig.skip_to(2, Vanguard, &[]);
    assert!(!rig.hit(&[7, 1]).contains(&Event::Dodged { mech: A }));
}

#[test]
fn energy_shields_are_a_pool_of_their_points_each_round_that_strain_ignores() {
    for (points, losses) in [(1, [1, 3, 1]), (4, [0, 1, 1])] {
        let mut rig = fitted(EnergyShields, points);
        assert_eq!(rig.loss_to_strain(Reactor, Exertion::Other), 2);
        assert_eq!([2, 3, 1].map(|damage| rig.loss_to(damage, &[])), losses);
        rig.skip_to(2, Vanguard, &[]);
        assert_eq!(rig.loss_to(5, &[]), 5 - points);
    }
}

#[test]
fn a_gravity_hook_moves_strain_for_movement_alone_to_reactor() {
    let mut rig = Rig::new(&[MechBuild { reactor: 8, ..carrying(GravityHook, 3) }]);
    rig.play(A, attack(JAWS), &[1, 1]);
    rig.play(A, go(1), &[]);
    assert_eq!(rig.strained_by(A, attack(JAWS)), [Chassis]);
    rig.play(A, go(2), &[8]);
    rig.play(A, go(3), &[9]);
    assert_eq!(rig.stats(), [6, 6, 4]);
}

#[test]
fn a_gravity_hook_strains_reactor_to_fling_anything_in_its_zone_no_bigger_than_a_mech() {
    let mut rig = Rig::new(&[carrying(GravityHook, 3), cannon()]);
    assert_eq!(rig.refusal(A, fling(BEAST)), Refusal::TooBig);
    rig.play(A, fling(B), &[7]);
    assert_eq!((rig.zone(A), rig.zone(B), rig.stats()), (0, 1, [6, 6, 4]));
    assert_eq!(rig.refusal(A, fling(B)), Refusal::NotOffered);
}

#[test]
fn a_titan_frame_is_too_big_to_fling() {
    let mut rig = Rig::new(&[carrying(GravityHook, 3), carrying(TitanFrame, 8)]);
    assert_eq!(rig.refusal(A, fling(B)), Refusal::TooBig);
}

#[test]
fn a_stealth_shroud_hides_a_mech_unless_it_is_the_only_one_in_range() {
    let mut rig = cloaked();
    rig.skip_to(1, Kaiju, &[]);
    assert_eq!(rig.refusal(BEAST, strike(JAWS, A)), Refusal::Cloaked);
    rig.place(B, 1);
    assert_eq!(rig.refusal(BEAST, strike(SAC, A)), Refusal::Cloaked);
    rig.play(BEAST, strike(JAWS, A), &[1]);
}

#[test]
fn a_stealth_shroud_is_no_cover_from_an_attack_on_the_zone() {
    let mut rig = cloaked();
    assert!(rig.skip_to(3, Kaiju, &[1, 1]).contains(&Event::Dodged { mech: A }));
}

#[test]
fn a_cloak_strains_every_action_but_moving_until_it_is_dropped() {
    let mut rig = cloaked();
    assert_eq!([attack(JAWS), go(1)].map(|choice| rig.strained_by(A, choice)), [vec![Chassis], vec![]]);
    rig.play(A, using(StealthShroud, 1, Object::Itself), &[]);
    assert_eq!(rig.strained_by(A, attack(JAWS)), []);
}

#[test]
fn damage_decloaks_a_mech_until_its_next_turn() {
    let mut rig = cloaked();
    rig.loss_to(1, &[]);
    rig.skip_to(1, Kaiju, &[]);
    rig.play(BEAST, strike(JAWS, A), &[1]);
    rig.skip_to(2, Kaiju, &[]);
    assert_eq!(rig.refusal(BEAST, strike(JAWS, A)), Refusal::Cloaked);
}

#[test]
fn a_teleport_is_a_move_that_strains_reactor_to_reach_a_dropped_beacon() {
    let mut rig = fitted(TeleportBeacons, 3);
    rig.play(A, drop_beacon(1), &[]);
    assert_eq!((rig.zone(A), rig.strained_by(A, teleport(0))), (1, vec![Engines, Reactor]));
    rig.skip_to(2, Vanguard, &[]);
    rig.place(A, 4);
    assert_eq!(rig.refusal(A, teleport(1)), Refusal::NotOffered);
    rig.play(A, teleport(0), &[7]);
    assert_eq!((rig.zone(A), rig.stats()), (0, [6, 6, 4]));
}

#[test]
fn a_mech_has_one_beacon_and_its_plus_in_spares_and_picks_them_up_for_free() {
    for spares in [0, 2] {
        let mut rig = fitted(TeleportBeacons, 3 + spares);
        rig.play(A, drop_beacon(1), &[]);
        (0..spares).for_each(|spare| drop(rig.play(A, drop_beacon(2 + spare), &[1])));
        assert_eq!(rig.refusal(A, drop_beacon(2 + spares)), Refusal::NoneLeft);
        rig.place(A, 0);
        rig.play(A, RETRIEVE, &[]);
        assert!(rig.price(A, drop_beacon(1)).is_ok());
        assert_eq!(rig.mech(A).turn.unstrained_left(), 1);
    }
}

#[test]
fn a_blast_or_a_hazard_destroys_a_beacon_for_good() {
    let wreckers: [fn(&mut Rig); 2] =
        [|rig| drop(rig.play(A, attack(JAWS), &[1])), |rig| rig.spread(Hazard::Flood, 0)];
    for wreck in wreckers {
        let mut rig = Rig::new(&[build(Rockets, &[], &[(TeleportBeacons, 3)])]);
        rig.play(A, drop_beacon(1), &[]);
        wreck(&mut rig);
        rig.skip_to(2, Vanguard, &[]);
        let refusals = [teleport(0), drop_beacon(2)].map(|choice| rig.refusal(A, choice));
        assert_eq!(refusals, [Refusal::NotOffered, Refusal::NoneLeft]);
    }
}
