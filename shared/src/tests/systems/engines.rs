use crate::{
    content::{BoughtSystem, MechBuild},
    engine::{Choice, Event, Refusal},
    hunt::{
        cores::Core::{Cannon, Rockets, Saw},
        effects::Effect,
        gear::{Limbs, Object, Policy},
        movement::MoveStep,
        systems::System::*,
    },
    ids::{UnitId, ZoneId},
    mech::{Stat::*, conditions::Condition},
    phases::Phase::{Kaiju, Vanguard},
    tests::rig::*,
    zones::{Hazard, Level},
};

const GRAPPLE: Choice = using(GrapplingArray, 0, ON_BEAST);
const HAUL: Choice = using(GrapplingArray, 1, Object::Haul(UnitId::Kaiju(BEAST), ZoneId(1)));
const PERCH: Choice = using(JumpJets, 0, Object::Itself);

fn grappling(category: u8) -> Rig {
    let mut rig = Rig::against(&[carrying(GrapplingArray, 3)], |sheet| sheet.category = category);
    rig.play(A, GRAPPLE, &[]);
    rig
}

fn is_tethered(rig: &mut Rig) -> bool {
    rig.mech(A).loadout.tether().is_some()
}

/// In zone 1, with the kaiju.
fn burrowed(squad: &[MechBuild], effects: &[Effect]) -> Rig {
    let mut rig = Rig::against(squad, |sheet| sheet.abilities[1].effects = effects.to_vec());
    rig.place(BEAST, 1);
    rig.play(A, using(BoreDrill, 0, at(1)), &[]);
    rig
}

#[test]
fn an_air_frame_or_jump_jets_bring_melee_to_a_flying_kaiju() {
    for (core, systems, verdict) in [
        (Saw, &[][..], Err(Refusal::Flying)),
        (Saw, &[(AirFrame, 5)], Ok(())),
        (Saw, &[(JumpJets, 2)], Ok(())),
        (Cannon, &[], Ok(())),
    ] {
        let mut rig = Rig::new(&[build(core, &[], systems)]);
        rig.lift_kaiju(Level::Air);
        assert_eq!(rig.price(A, attack(JAWS)).map(drop), verdict);
    }
}

#[test]
fn an_air_frame_flies_over_hazards_but_not_out_of_reach() {
    let mut rig = Rig::new(&[carrying(AirFrame, 5), cannon()]);
    rig.spread(Hazard::Acid, 0);
    rig.skip_to(2, Kaiju, &[]);
    assert_eq!((rig.level(A), rig.stats(), rig.mech(B).stats.now), (Level::Air, [6; 3], [4, 6, 6]));
    assert!(rig.price(BEAST, strike(JAWS, A)).is_ok());
}

#[test]
fn a_bore_drill_chooses_a_level_with_each_move() {
    let mut rig = burrowed(&[carrying(BoreDrill, 5)], &[]);
    assert_eq!((rig.zone(A), rig.level(A)), (1, Level::Underground));
    rig.play(A, go(2), &[1]);
    assert_eq!(rig.level(A), Level::Underground);
    rig.play(A, using(BoreDrill, 1, at(3)), &[1]);
    assert_eq!((rig.zone(A), rig.level(A)), (3, Level::Surface));
}

#[test]
fn the_ground_blocks_targeting_both_ways_unless_both_are_under_it() {
    let mut rig = burrowed(&[carrying(BoreDrill, 5)], &[]);
    assert_eq!(rig.refusal(A, attack(JAWS)), Refusal::Underground);
    rig.lift_kaiju(Level::Underground);
    rig.play(A, attack(JAWS), &[1, 1]);
    rig.skip_to(1, Kaiju, &[]);
    assert_eq!(rig.refusal(BEAST, strike(JAWS, A)), Refusal::Underground);
}

#[test]
fn blasts_and_tremors_reach_a_burrowed_mech() {
    let mut rig = burrowed(&[carrying(BoreDrill, 5), build(Rockets, &[], &[])], &[Effect::Tremor]);
    assert!(rig.play(B, attack(JAWS), &[1, 1]).contains(&Event::Dodged { mech: A }));
    rig.skip_to(1, Kaiju, &[]);
    assert!(rig.play(BEAST, strike(JAWS, A), &[1]).contains(&Event::Dodged { mech: A }));
}

#[test]
fn a_grapple_takes_a_move_and_carries_the_mech_along() {
    let mut apart = fitted(GrapplingArray, 3);
    apart.place(BEAST, 1);
    assert_eq!(apart.refusal(A, GRAPPLE), Refusal::NotOffered);

    let mut rig = grappling(1);
    assert_eq!(rig.strained_by(A, go(1)), [Engines]);
    rig.skip_to(1, Kaiju, &[]);
    rig.play(BEAST, stride(1), &[]);
    assert_eq!((rig.zone(A), is_tethered(&mut rig)), (1, true));
}

#[test]
fn a_grapple_ends_by_letting_go_by_walking_off_or_when_its_target_burrows() {
    for (choice, faces) in [(using(GrapplingArray, 2, Object::Itself), &[][..]), (go(1), &[1])] {
        let mut rig = grappling(1);
        rig.play(A, choice, faces);
        assert!(!is_tethered(&mut rig));
    }
    let mut rig = Rig::against(&[carrying(GrapplingArray, 3)], |sheet| {
        sheet.abilities[1].effects = vec![Effect::Burrow]
    });
    rig.play(A, GRAPPLE, &[]);
    rig.skip_to(1, Kaiju, &[]);
    rig.play(BEAST, strike(JAWS, A), &[1]);
    assert!(!is_tethered(&mut rig));

    let mut rig = Rig::new(&[carrying(GrapplingArray, 3), carrying(BoreDrill, 5)]);
    rig.play(A, using(GrapplingArray, 0, ON_B), &[]);
    rig.play(B, using(BoreDrill, 0, at(1)), &[]);
    assert_eq!((rig.zone(A), is_tethered(&mut rig)), (0, false));
}

#[test]
fn a_grapple_strains_engines_to_haul_a_kaiju_of_category_two_or_less() {
    let mut rig = grappling(2);
    rig.play(A, HAUL, &[7]);
    assert_eq!((rig.zone(BEAST), rig.zone(A), rig.stats()), (1, 1, [6, 4, 6]));
    assert_eq!(grappling(3).refusal(A, HAUL), Refusal::TooBig);
}

#[test]
fn a_limping_haul_strains_only_engines() {
    let mut rig = grappling(1);
    rig.inflict(A, Condition::Limping);
    assert_eq!(rig.strained_by(A, HAUL), [Engines]);
}

#[test]
fn a_hurt_grappler_strains_engines_or_lets_go() {
    for (answer, faces, holds, engines) in
        [(react(GrapplingArray), &[7][..], true, 4), (Choice::Pass, &[], false, 6)]
    {
        let mut rig = grappling(1);
        rig.loss_to(1, &[]);
        rig.play(A, answer, faces);
        assert_eq!((is_tethered(&mut rig), rig.stats()[1], rig.is_asking()), (holds, engines, false));
    }
}

#[test]
fn a_grapple_anchors_a_mech_to_its_zone_or_brings_melee_to_a_flyer() {
    let mut rig = Rig::new(&[build(Saw, &[], &[(GrapplingArray, 3)])]);
    rig.lift_kaiju(Level::Air);
    rig.play(A, using(GrapplingArray, 0, at(0)), &[]);
    rig.step(MoveStep::Shove(A.into(), ZoneId(1)), &[]);
    assert_eq!((rig.zone(A), rig.refusal(A, attack(JAWS))), (0, Refusal::Flying));
    rig.play(A, GRAPPLE, &[1]);
    rig.play(A, attack(JAWS), &[1, 1]);
}

#[test]
fn two_mechs_that_grapple_each_other_move_once() {
    let mut rig = Rig::new(&[carrying(GrapplingArray, 3), carrying(GrapplingArray, 3)]);
    rig.play(A, using(GrapplingArray, 0, ON_B), &[]);
    rig.play(B, using(GrapplingArray, 0, ON_A), &[]);
    rig.play(B, go(1), &[1]);
    assert_eq!([rig.zone(A), rig.zone(B)], [1, 1]);
}

#[test]
fn jump_jets_perch_above_a_hazard_among_tall_buildings_until_the_mech_moves() {
    let mut rig = fitted(JumpJets, 2);
    rig.banish_kaiju();
    (0..2).for_each(|zone| rig.spread(Hazard::Acid, zone));
    rig.play(A, PERCH, &[]);
    rig.skip_to(2, Vanguard, &[]);
    assert_eq!((rig.zone(A), rig.stats()), (0, [6; 3]));
    rig.play(A, go(1), &[]);
    rig.skip_to(3, Vanguard, &[]);
    rig.play(A, go(2), &[]);
    assert_eq!((rig.stats(), rig.refusal(A, PERCH)), ([4, 6, 6], Refusal::NotOffered));
}

#[test]
fn lateral_thrusters_move_after_a_dodge_and_strain_engines_past_the_rounds_first() {
    let mut rig = fitted(LateralThrusters, 2);
    rig.hit(&[10, 1]);
    rig.play(A, Choice::Allocate(Chassis), &[]);
    assert!(!rig.is_asking());
    for (zone, faces) in [(1, &[][..]), (2, &[7])] {
        rig.hit(&[1]);
        rig.play(A, Choice::React(LateralThrusters, at(zone)), faces);
    }
    rig.skip_to(2, Vanguard, &[]);
    rig.hit(&[1]);
    rig.play(A, Choice::React(LateralThrusters, at(3)), &[]);
    assert_eq!((rig.zone(A), rig.stats()), (3, [5, 4, 6]));
    rig.inflict(A, Condition::LegsSeized);
    rig.hit(&[1]);
    assert!(!rig.is_asking());
}

#[test]
fn a_sidestep_is_movement_for_legs_and_a_gravity_hook() {
    let mut mech = build(Cannon, &[], &[(LateralThrusters, 2), (GravityHook, 3)]);
    mech.systems.push(BoughtSystem { limbs: Some(Limbs::Legs), ..BoughtSystem::basic(AuxiliaryLimbs) });
    let mut rig = Rig::new(&[mech]);
    rig.play(A, order(GravityHook, Policy::Always), &[]);
    for (zone, faces) in [(1, &[][..]), (2, &[7])] {
        rig.hit(&[1]);
        rig.play(A, Choice::React(LateralThrusters, at(zone)), faces);
    }
    assert_eq!(rig.stats(), [6, 6, 5]);
}

#[test]
fn reaction_boosters_make_the_rounds_first_dodge_a_strain() {
    let mut rig = fitted(ReactionBoosters, 3);
    rig.hit(&[]);
    assert!(rig.play(A, react(ReactionBoosters), &[7]).contains(&Event::Dodged { mech: A }));
    rig.hit(&[1]);
    rig.skip_to(2, Vanguard, &[]);
    rig.hit(&[]);
    rig.play(A, Choice::Pass, &[1]);
    rig.hit(&[1]);
    assert_eq!((rig.stats(), rig.is_asking()), ([6, 4, 6], false), "a rolled Dodge was the first");
}

#[test]
fn reaction_boosters_are_no_help_to_a_mech_that_cannot_dodge() {
    let mut rig = fitted(ReactionBoosters, 3);
    rig.inflict(A, Condition::Prone);
    assert!(rig.hit(&[2]).iter().all(|event| *event != Event::Dodged { mech: A }));
}
