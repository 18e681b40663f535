use crate::{
    content::{BoughtSystem, MechBuild},
    engine::{Choice, Event, Refusal},
    hunt::{
        cores::Core::Cannon,
        effects::Effect,
        gear::{Limbs, Object, Policy},
        movement::MoveStep,
        strain::Exertion,
        systems::System::*,
    },
    ids::{WeaponId, ZoneId},
    mech::{Stat::*, conditions::Condition},
    phases::Phase::{FirstStrike, Kaiju, Vanguard},
    tests::rig::*,
    zones::Hazard,
};

const BUNKER: Choice = using(BunkerMode, 0, Object::Itself);

fn limbed(sets: &[Limbs]) -> Rig {
    let bought = |&limbs| BoughtSystem { limbs: Some(limbs), ..BoughtSystem::basic(AuxiliaryLimbs) };
    Rig::new(&[MechBuild { chassis: 9, systems: sets.iter().map(bought).collect(), ..cannon() }])
}

#[test]
fn each_set_of_auxiliary_limbs_takes_two_off_its_kind_of_strain_down_to_one() {
    use Limbs::*;
    let firing = Exertion::Attack(WeaponId(0));
    for (sets, why, ladder) in [
        (&[Arms][..], firing, [1, 2, 4, 6]),
        (&[Arms, Arms], firing, [1, 1, 2, 4]),
        (&[Arms, Legs], Exertion::Movement, [1, 2, 4, 6]),
        (&[Arms], Exertion::Movement, [2, 4, 6, 8]),
        (&[Legs], firing, [2, 4, 6, 8]),
    ] {
        let mut rig = limbed(sets);
        assert_eq!(ladder.map(|_| rig.loss_to_strain(Chassis, why)), ladder, "{sets:?}");
    }
}

#[test]
fn auxiliary_limbs_ease_real_extra_attacks_and_moves() {
    let mut rig = limbed(&[Limbs::Arms, Limbs::Legs]);
    rig.play(A, attack(JAWS), &[1, 1]);
    rig.play(A, go(1), &[]);
    rig.play(A, attack(JAWS), &[1, 1, 10]);
    rig.play(A, go(2), &[10]);
    assert_eq!(rig.stats(), [8, 4, 6]);
}

#[test]
fn bunker_mode_spends_a_move_to_take_its_points_off_all_damage_until_the_next_turn() {
    for points in [4, 6] {
        let mut rig = fitted(BunkerMode, points);
        assert_eq!(rig.loss_to(5, &[]), 5);
        rig.play(A, BUNKER, &[]);
        assert_eq!(rig.strained_by(A, go(1)), [Engines]);
        assert_eq!(rig.loss_to_strain(Chassis, Exertion::Other), 0);
        rig.skip_to(1, Kaiju, &[]);
        assert_eq!([rig.loss_to(8, &[]), rig.loss_to(8, &[])], [8 - points; 2]);
        rig.skip_to(2, Vanguard, &[]);
        assert_eq!(rig.loss_to(5, &[]), 5);
    }
}

#[test]
fn bunker_mode_is_refused_after_a_move_and_ended_by_one() {
    let mut rig = fitted(BunkerMode, 4);
    rig.play(A, BUNKER, &[]);
    rig.play(A, go(1), &[1]);
    assert_eq!((rig.loss_to(5, &[]), rig.refusal(A, BUNKER)), (5, Refusal::HasMoved));
}

#[test]
fn hazard_plating_takes_its_points_off_elemental_damage_and_an_action_doubles_that() {
    for points in [3, 4] {
        let mut rig = fitted(HazardPlating, points);
        assert_eq!([rig.loss_to(5, &[]), rig.loss_to(5, &[Effect::Fire])], [5, 5 - points]);
        rig.play(A, using(HazardPlating, 0, Object::Itself), &[]);
        assert_eq!([rig.loss_to(5, &[]), rig.loss_to(9, &[Effect::Fire])], [5, 9 - 2 * points]);
        rig.spread(Hazard::Acid, 0);
        rig.skip_to(2, Vanguard, &[]);
        assert_eq!((rig.stats(), rig.loss_to(5, &[Effect::Pressure])), ([6; 3], 5 - points));
    }
}

#[test]
fn hazard_plating_seals_out_ink_and_corrosion() {
    for (mech, conditions) in
        [(cannon(), vec![Condition::Blinded, Condition::Corroding]), (carrying(HazardPlating, 3), vec![])]
    {
        let mut rig = Rig::new(&[mech]);
        rig.loss_to(5, &[Effect::Blind, Effect::Corrode]);
        assert_eq!(rig.conditions(), conditions);
    }
}

#[test]
fn heavy_armor_ignores_attacks_up_to_its_plus_and_does_nothing_to_the_rest() {
    for (points, damage, loss) in [(4, 1, 1), (6, 2, 0), (6, 3, 3), (10, 6, 0)] {
        assert_eq!(fitted(HeavyArmor, points).loss_to(damage, &[]), loss);
    }
    let mut rig = fitted(HeavyArmor, 10);
    assert_eq!(rig.loss_to_strain(Chassis, Exertion::Other), 2);
    rig.spread(Hazard::Fire, 0);
    rig.skip_to(2, Vanguard, &[]);
    assert_eq!(rig.stats(), [5, 6, 6]);
}

#[test]
fn no_bonus_takes_heavy_armor_past_six() {
    for (points, damage, loss) in [(5, 4, 0), (10, 7, 7)] {
        let mech = build(Cannon, &[], &[(HeavyArmor, points), (ModularCircuitry, 5)]);
        let mut rig = Rig::new(&[MechBuild { chassis: 9, ..mech }]);
        rig.play(A, using(ModularCircuitry, 0, Object::System(HeavyArmor)), &[]);
        assert_eq!(rig.loss_to(damage, &[]), loss);
    }
}

#[test]
fn heavy_armor_meets_the_roll_before_bunker_mode_and_shields_do() {
    let mut rig = Rig::new(&[build(Cannon, &[], &[(EnergyShields, 2), (BunkerMode, 4), (HeavyArmor, 8)])]);
    rig.play(A, BUNKER, &[]);
    assert_eq!([4, 5, 8].map(|damage| rig.loss_to(damage, &[])), [0, 0, 3]);
}

#[test]
fn a_stabilizer_dodges_with_chassis_when_that_is_better() {
    for (mech, chassis, faces, dodges) in [
        (carrying(Stabilizer, 2), 8, &[8][..], true),
        (carrying(Stabilizer, 2), 8, &[9, 1], false),
        (carrying(Stabilizer, 2), 2, &[6], true),
        (cannon(), 8, &[8, 1], false),
    ] {
        let events = Rig::new(&[MechBuild { chassis, ..mech }]).hit(faces);
        assert_eq!(events.contains(&Event::Dodged { mech: A }), dodges);
    }
}

#[test]
fn a_stabilizer_strains_chassis_to_stay_put() {
    for (answer, faces, zone, stats) in
        [(react(Stabilizer), &[7][..], 0, [4, 6, 6]), (Choice::Pass, &[], 1, [6; 3])]
    {
        let mut rig = fitted(Stabilizer, 2);
        rig.step(MoveStep::Shove(A.into(), ZoneId(1)), &[]);
        rig.play(A, answer, faces);
        assert_eq!((rig.zone(A), rig.stats()), (zone, stats));
    }
}

#[test]
fn a_titan_frame_strains_chassis_to_take_a_die_off_any_attack() {
    let mut rig = Rig::against(&[carrying(TitanFrame, 8)], |sheet| {
        (sheet.category, sheet.abilities[1].dice) = (2, "3d6".parse().ok())
    });
    rig.skip_to(1, Kaiju, &[]);
    rig.play(BEAST, strike(JAWS, A), &[10]);
    rig.play(A, react(TitanFrame), &[7, 1, 2]);
    rig.play(A, Choice::Allocate(Reactor), &[]);
    rig.play(BEAST, strike(SAC, A), &[10]);
    rig.play(A, react(TitanFrame), &[1]);
    assert_eq!((rig.stats(), rig.is_asking()), ([4, 6, 3], false), "a lone die is taken too");
    rig.hit(&[10]);
    rig.play(A, Choice::Pass, &[1]);
}

#[test]
fn a_bunker_from_first_strike_lasts_through_the_kaiju_phase() {
    let mut rig = Rig::new(&[build(Cannon, &[], &[(BunkerMode, 4), (JuiceInjectors, 2)])]);
    rig.play(A, order(JuiceInjectors, Policy::Always), &[]);
    rig.skip_to(2, FirstStrike, &[]);
    rig.play(A, BUNKER, &[]);
    rig.skip_to(2, Kaiju, &[]);
    assert_eq!(rig.loss_to(5, &[]), 1);
}
