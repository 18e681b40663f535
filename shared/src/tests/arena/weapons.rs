//! Each kind of weapon, and each side effect.

use super::rig::*;

const STAB: Act = Act::Stab { weapon: Some(GUN), target: B };

fn with_effect(mut rig: Rig, effect: SideEffect) -> Rig {
    rig.refit(A, |each| each.frame.weapons[0].iter_mut().for_each(|weapon| weapon.effect = Some(effect)));
    rig
}

/// B has taken a rifle shot on the left arm.
#[track_caller]
fn struck_by(effect: SideEffect, faces: &[u8]) -> Rig {
    let mut rig = with_effect(duel(), effect);
    rig.act(A, shoot(B), &[]);
    rig.answer(B, Move::Take(on(LeftArm)), faces);
    rig
}

#[test]
fn each_gun_has_its_range() {
    use WeaponKind::*;
    for (kind, reach) in
        [(Sidearm, 0..=1), (Scattergun, 0..=1), (Autocannon, 0..=2), (Rifle, 0..=3), (Mortar, 1..=3)]
    {
        let mut rig = versus(armed(kind), mech());
        for zone in 0..5 {
            rig.place(B, zone);
            assert_eq!(rig.may(A, shoot(B)), reach.contains(&zone), "{kind} at {zone}");
        }
    }
}

#[test]
fn a_blade_takes_a_limb_off_at_once() {
    let mut rig = clinch(armed(WeaponKind::Blade), mech());
    assert_eq!(rig.denial(A, shoot(B)), Refusal::NotOffered);
    rig.act(A, STAB, &[5, 4]);
    rig.take(B, LeftLeg);
    assert_eq!(rig.limbs(B)[3], Destroyed);
}

#[test]
fn a_hammer_deals_two_hits_placed_one_by_one_and_then_its_side_effect() {
    let mut rig = with_effect(clinch(armed(WeaponKind::Hammer), mech()), SideEffect::Knockdown);
    rig.act(A, STAB, &[5, 4]);
    rig.take(B, LeftArm);
    assert!(!rig.has(B, Condition::Prone));
    rig.take(B, LeftLeg);
    assert_eq!((rig.limbs(B), rig.has(B, Condition::Prone)), ([Intact, Disabled, Intact, Disabled], true));
}

#[test]
fn a_scattergun_deals_two_hits_point_blank_and_one_further_off() {
    for (zone, hits) in [(0, 2), (1, 1)] {
        let mut rig = versus(armed(WeaponKind::Scattergun), mech());
        rig.place(B, zone);
        rig.act(A, shoot(B), &[]);
        assert_eq!(rig.blow().hits, hits);
    }
}

#[test]
fn an_autocannon_suppresses_the_zone_that_it_fires_into_unless_that_is_its_own() {
    for (zone, is_suppressing) in [(2, true), (0, false)] {
        let mut rig = versus(armed(WeaponKind::Autocannon), mech());
        rig.inflict(A, Condition::Hidden);
        rig.place(B, zone);
        rig.act(A, shoot(B), &[]);
        rig.take(B, LeftArm);
        assert_eq!(rig.has(A, Condition::Suppressing { zone: ZoneId(zone), weapon: GUN }), is_suppressing);
    }
}

#[test]
fn a_rifle_takes_1_off_its_precision_rolls() {
    let gun = Location::Weapon(GUN);
    for (face, lands) in [(2, Some(gun)), (4, Some(on(RightArm))), (5, None)] {
        let mut rig = duel();
        rig.act(A, aim(gun), &[face]);
        assert_eq!(rig.blow().location, lands);
    }
}

#[test]
fn a_mortar_needs_no_sight_and_cannot_aim() {
    let mut rig = versus(armed(WeaponKind::Mortar), mech());
    rig.landscape(1, Feature::Mountain);
    assert_eq!(rig.denial(A, aim(Location::Chassis)), ArenaRefusal::CantAim.into());
    rig.act(A, shoot(B), &[]);
    assert_eq!(rig.blow().victim, B);
}

#[test]
fn knockdown_fells_its_target() {
    assert!(struck_by(SideEffect::Knockdown, &[]).has(B, Condition::Prone));
}

#[test]
fn knockback_throws_its_target_one_zone_further() {
    assert_eq!(struck_by(SideEffect::Knockback, &[]).zone(B), 3);
}

#[test]
fn a_harpoon_drags_its_target_closer_or_holds_one_that_is_beside_it() {
    assert_eq!(struck_by(SideEffect::Harpoon, &[]).zone(B), 1);
    let mut rig = with_effect(clinch(armed(WeaponKind::Blade), mech()), SideEffect::Harpoon);
    rig.act(A, STAB, &[5, 4]);
    rig.take(B, LeftArm);
    assert!(rig.has(B, Condition::Held(A)));
}

#[test]
fn a_harpoon_that_cooks_off_does_not_hold_a_teammate() {
    let mut rig = with_effect(doubles(mech()), SideEffect::Harpoon);
    rig.inflict(A, Condition::CookingOff { weapon: GUN, rounds: 1 });
    rig.next_round(&[2]);
    assert_eq!((rig.limbs(C)[0], rig.may(C, run(1))), (Disabled, true));
}

#[test]
fn an_incendiary_adds_5_heat() {
    assert_eq!(struck_by(SideEffect::Incendiary, &[]).heat_of(B), 5);
}

#[test]
fn an_emp_burns_out_an_auxiliary() {
    assert!(struck_by(SideEffect::Emp, &[3]).has(B, Condition::Smoked(Auxiliary::Doors)));
}

#[test]
fn fouling_jams_a_weapon_that_still_worked() {
    assert!(struck_by(SideEffect::Fouling, &[]).has(B, Condition::AmmoJammed(GUN)));
}

#[test]
fn a_tracer_denies_cover_from_the_next_shot_only() {
    let (mut rig, lob) = (struck_by(SideEffect::Tracer, &[]), Act::Shoot { weapon: MORTAR, target: B });
    rig.landscape(2, Feature::Crater);
    rig.act_again(A, lob, &[]);
    rig.take(B, LeftArm);
    rig.act_again(A, lob, &[]);
    assert_eq!(rig.question(), None);
}

#[test]
fn demolition_flattens_cover_whether_it_stops_the_shot_or_not() {
    for is_down in [false, true] {
        let mut rig = with_effect(duel(), SideEffect::Demolition);
        rig.landscape(2, Feature::Forest);
        is_down.then(|| rig.inflict(B, Condition::Prone));
        rig.act(A, shoot(B), &[]);
        is_down.then(|| rig.take(B, LeftArm));
        assert_eq!((rig.features(2), rig.question()), (vec![], None));
    }
}

#[test]
fn a_dodged_shot_has_no_side_effect() {
    let mut rig = with_effect(duel(), SideEffect::Knockback);
    rig.act(A, shoot(B), &[]);
    rig.play(B, Choice::HeatDodge, &[]);
    assert_eq!(rig.zone(B), 2);
}

#[test]
fn two_weapons_of_one_kind_are_told_apart_by_where_they_are() {
    let (twins, fire) = (armed(WeaponKind::Mortar), |weapon| Act::Shoot { weapon, target: B });
    let mounted = ArenaBuild { upgrade: Some(Upgrade::Shoulder), ..twins.clone() };
    for (build, names) in [
        (mech(), ["Rifle", "Mortar"]),
        (twins, ["Right Mortar", "Left Mortar"]),
        (mounted, ["Shoulder Mortar", "Left Mortar"]),
    ] {
        let mut rig = versus(build, ArenaBuild { name: "Foe".into(), ..mech() });
        assert_eq!(
            [GUN, MORTAR].map(|id| rig.label(A, fire(id))),
            names.map(|name| format!("{name} at Foe"))
        );
    }
}
