//! Limbs, the Chassis Hit table, repairs, dropped weapons and the eject lever.

use super::rig::*;

#[track_caller]
fn shoot_off(rig: &mut Rig, limb: Limb) {
    rig.act_again(A, shoot(B), &[]);
    rig.take(B, limb);
}

/// B's rifle lies at A's feet.
fn with_salvage() -> Rig {
    let mut rig = duel();
    (0..2).for_each(|_| shoot_off(&mut rig, RightArm));
    rig.place(B, 3);
    rig.place(A, 2);
    rig
}

#[test]
fn the_victim_picks_the_chassis_or_any_limb_that_it_still_has() {
    let mut rig = duel();
    rig.maim(B, RightLeg, Destroyed);
    rig.act(A, shoot(B), &[]);
    let places = [on(RightArm), on(LeftArm), on(LeftLeg), Location::Chassis].map(|at| Move::Take(at).into());
    assert_eq!(rig.replies(B), [&places[..], &[Choice::HeatDodge]].concat());
}

#[test]
fn one_hit_disables_an_arm_and_its_weapon_and_a_second_takes_them_off() {
    let mut rig = duel();
    shoot_off(&mut rig, RightArm);
    rig.refresh(B);
    assert_eq!((rig.limbs(B)[0], rig.denial(B, shoot(A))), (Disabled, ArenaRefusal::NoHand.into()));
    shoot_off(&mut rig, RightArm);
    assert_eq!((rig.limbs(B)[0], rig.state().dropped[0].zone), (Destroyed, ZoneId(2)));
}

#[test]
fn a_disabled_limb_can_be_repaired_once_and_a_destroyed_one_never() {
    let (mut rig, repair) = (duel(), Act::Repair(A, on(LeftArm)));
    rig.maim(A, LeftArm, Disabled);
    rig.act(A, repair, &[]);
    assert_eq!(rig.limbs(A), UNHURT);
    rig.refresh(A);
    rig.maim(A, LeftArm, Disabled);
    assert_eq!(rig.denial(A, repair), ArenaRefusal::Patched.into());
    rig.maim(A, RightArm, Destroyed);
    assert_eq!(rig.denial(A, Act::Repair(A, on(RightArm))), Refusal::NothingToHeal);
}

#[test]
fn a_teammate_in_the_zone_can_be_repaired_but_not_beside_an_enemy() {
    let (mut rig, repair) = (doubles(mech()), Act::Repair(C, on(LeftLeg)));
    rig.maim(C, LeftLeg, Disabled);
    rig.place(B, 0);
    assert_eq!(rig.denial(A, repair), ArenaRefusal::UnderGuard.into());
    rig.place(A, 1);
    assert_eq!(rig.denial(A, repair), ArenaRefusal::NotHere.into());
    rig.place(C, 1);
    rig.act(A, repair, &[]);
    assert_eq!(rig.limbs(C), UNHURT);
}

#[test]
fn chassis_1_and_2_damage_the_reactor_and_either_again_breaches_it() {
    for [first, second] in [[1, 2], [2, 1], [1, 1]] {
        let mut rig = duel();
        rig.batter(A, &[first]);
        assert_eq!((rig.conditions(), rig.fate(A)), (vec![Condition::ReactorDamaged], None));
        rig.batter(A, &[second, 20]);
        assert_eq!(rig.fate(A), Some(Fate::Exploded));
    }
}

#[test]
fn chassis_3_costs_a_mech_its_next_turn() {
    let mut rig = duel();
    rig.batter(B, &[3]);
    assert!(rig.has(B, Condition::Inoperable));
    rig.end(A, &[]);
    assert_eq!((rig.phase(), rig.has(B, Condition::Inoperable)), ((2, Phase::BlueTurn), false));
}

#[test]
fn chassis_3_in_the_middle_of_a_turn_ends_it_and_costs_the_next_too() {
    let mut rig = duel();
    rig.act(A, run(1), &[]);
    rig.batter(A, &[3]);
    assert_eq!(rig.phase(), (1, Phase::RedTurn));
    rig.end(B, &[]);
    assert_eq!((rig.phase(), rig.conditions()), ((2, Phase::RedTurn), vec![]));
}

#[test]
fn chassis_4_injures_the_pilot_worse_each_time() {
    let mut rig = duel();
    rig.batter(A, &[4]);
    assert!(rig.injuries(A) == 1 && rig.price(A, Choice::Push).is_ok());
    rig.batter(A, &[4]);
    assert_eq!(rig.refusal(A, Choice::Push), ArenaRefusal::TooHurt.into());
    rig.act_again(B, shoot(A), &[]);
    assert!(!rig.replies(A).contains(&Choice::HeatDodge));
    rig.take_chassis(A, &[4]);
    assert_eq!(rig.fate(A), Some(Fate::PilotKilled));
}

#[test]
fn chassis_5_exposes_the_pilot_to_an_exact_hit() {
    let mut rig = duel();
    rig.batter(B, &[5]);
    rig.act(A, aim(Location::Pilot), &[1]);
    rig.answer(B, Move::Take(Location::Pilot), &[]);
    assert_eq!((rig.fate(B), rig.scores()), (Some(Fate::PilotKilled), [1 + 4, 0]));
}

#[test]
fn chassis_6_and_7_add_5_heat_that_is_checked_when_the_turn_ends() {
    for face in [6, 7] {
        let mut rig = duel();
        rig.batter(B, &[face]);
        rig.end(A, &[16]);
        assert_eq!((rig.heat_of(B), rig.has(B, Condition::Alarms)), (5, true));
    }
}

#[test]
fn chassis_8_or_more_only_scuffs_the_paint() {
    for face in 8..=12 {
        let mut rig = versus(sized(Size::D12), mech());
        let row = crate::arena::damage::ChassisHit::Scuffed;
        assert!(told(&rig.batter(A, &[face]), ArenaEvent::ChassisHit { mech: A, row }));
        assert_eq!((rig.conditions(), rig.heat_of(A), rig.injuries(A)), (vec![], 0, 0));
    }
}

#[test]
fn another_mechs_gun_has_one_or_two_shots_left() {
    for shots in [1, 2] {
        let (mut rig, fire) = (with_salvage(), Act::Shoot { weapon: WeaponId(2), target: B });
        rig.act_again(A, Act::PickUp(0), &[shots]);
        assert_eq!(rig.state().dropped[0].weapon.kind, WeaponKind::Mortar, "it puts down what it held");
        for _ in 0..shots {
            rig.act_again(A, fire, &[]);
            rig.take_chassis(B, &[SCUFF]);
        }
        rig.refresh(A);
        assert_eq!(rig.denial(A, fire), ArenaRefusal::Empty.into());
    }
}

#[test]
fn a_mechs_own_gun_is_as_good_as_ever_when_it_gets_it_back() {
    let mut rig = brawl();
    rig.grab(Stake::Disarm, &[5, 4]);
    rig.act_again(B, Act::PickUp(0), &[]);
    assert_eq!(rig.fighter(B).frame.weapon_on(RightArm).unwrap().1.shots, None);
}

#[test]
fn a_teammate_who_picks_up_first_does_not_change_which_weapon_you_get() {
    let mut rig = doubles(mech());
    rig.place(B, 0);
    rig.act_again(B, Act::Yield, &[]);
    rig.act(C, Act::PickUp(0), &[1]);
    assert_eq!(rig.denial(A, Act::PickUp(0)), ArenaRefusal::NotHere.into());
    assert_eq!(rig.label(A, Act::PickUp(1)), "Pick up Test 2's left Mortar");
    assert_eq!(rig.preview(A, Act::PickUp(1)).risks, ["You put down your Mortar"]);
    rig.act(A, Act::PickUp(1), &[2]);
    assert!(rig.state().dropped.iter().map(|each| each.owner).eq([C, A]));
}

#[test]
fn a_fallen_mech_leaves_its_weapons_unless_it_explodes() {
    let mut rig = doubles(mech());
    rig.inflict(B, Condition::ReactorDamaged);
    rig.place(B, 4);
    rig.batter(B, &[1, 20]);
    assert_eq!(rig.state().dropped.len(), 0);
    rig.act(A, Act::Yield, &[]);
    assert_eq!(rig.state().dropped.len(), 2);
}

#[test]
fn the_eject_lever_works_on_anything_but_a_1() {
    let mut rig = duel();
    rig.act(A, Act::Eject, &[1]);
    assert_eq!((rig.fate(A), rig.denial(A, Act::Eject)), (None, Refusal::UsedThisRound));
    rig.next_round(&[]);
    rig.act(A, Act::Eject, &[2]);
    assert_eq!((rig.fate(A), rig.scores()), (Some(Fate::Ejected), [0, 2]));
}

#[test]
fn the_lever_is_pulled_as_a_mech_explodes_and_a_dead_pilot_is_a_point_more() {
    for (lever, points) in [(2, 3), (1, 4)] {
        let mut rig = duel();
        rig.inflict(A, Condition::ReactorDamaged);
        rig.batter(A, &[1, lever]);
        assert_eq!(rig.scores(), [0, points]);
    }
}
