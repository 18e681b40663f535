//! Stabbing, grabbing and ties.

use super::rig::*;

fn tied() -> Rig {
    let mut rig = brawl();
    rig.act(A, punch(B), &[4, 4]);
    rig
}

/// Neither side bows out.
#[track_caller]
fn go_on(rig: &mut Rig, faces: &[u8]) {
    rig.play(A, Choice::Pass, &[]);
    rig.play(B, Choice::Pass, faces);
}

fn holding() -> Rig {
    let mut rig = brawl();
    rig.grab(Stake::Grapple, &[5, 4]);
    rig
}

#[test]
fn the_higher_size_roll_lands_a_hit_whoever_started_it() {
    for (faces, victim) in [([5, 4], B), ([4, 5], A)] {
        let mut rig = brawl();
        rig.act(A, punch(B), &faces);
        assert_eq!((rig.blow().victim, rig.blow().hits), (victim, 1));
    }
    assert_eq!(duel().denial(A, punch(B)), ArenaRefusal::NotHere.into());
}

#[test]
fn each_size_rolls_its_own_die() {
    for (size, sides) in [(Size::D6, 6), (Size::D8, 8), (Size::D10, 10), (Size::D12, 12)] {
        let events = clinch(sized(size), mech()).act(A, punch(B), &[2, 1]);
        let dice = events
            .iter()
            .filter_map(|each| if let Event::Rolled(roll) = each { Some(roll.sides) } else { None });
        assert!(dice.eq([sides, 8]));
    }
}

#[test]
fn a_winner_in_no_state_to_do_harm_does_none() {
    let [mut stalled, mut limbless] = [brawl(), brawl()];
    stalled.inflict(B, Condition::Inoperable);
    Limb::ALL.iter().for_each(|&limb| limbless.maim(B, limb, Destroyed));
    for mut rig in [stalled, limbless] {
        rig.act(A, punch(B), &[1, 8]);
        assert_eq!((rig.question(), rig.limbs(A)), (None, UNHURT));
    }
}

#[test]
fn a_disabled_limb_still_serves_as_a_club() {
    let mut rig = brawl();
    Limb::ALL.iter().for_each(|&limb| rig.maim(A, limb, Destroyed));
    assert_eq!(rig.denial(A, punch(B)), ArenaRefusal::NoLimbs.into());
    rig.maim(A, LeftArm, Disabled);
    rig.act(A, punch(B), &[5, 4]);
    assert_eq!(rig.blow().victim, B);
}

#[test]
fn a_defender_fights_back_with_its_melee_weapon() {
    let mut rig = clinch(mech(), armed(WeaponKind::Hammer));
    rig.act(A, punch(B), &[4, 5]);
    assert_eq!((rig.blow().weapon, rig.blow().hits), (Some(WeaponKind::Hammer), 2));
}

#[test]
fn ties_double_the_stakes_to_2_and_then_4_and_no_further() {
    for (more_ties, hits) in [(0, 2), (1, 4), (2, 4)] {
        let mut rig = tied();
        (0..more_ties).for_each(|_| go_on(&mut rig, &[3, 3]));
        go_on(&mut rig, &[1, 2]);
        assert_eq!((rig.blow().victim, rig.blow().hits), (A, hits));
    }
}

#[test]
fn either_side_may_bow_out_of_a_tie_by_giving_ground() {
    for quitter in [A, B] {
        let mut rig = tied();
        (quitter == B).then(|| rig.play(A, Choice::Pass, &[]));
        rig.answer(quitter, Move::BowOut(ZoneId(1)), &[]);
        assert_eq!((rig.zone(quitter), rig.question()), (1, None));
    }
}

#[test]
fn a_grab_that_loses_suffers_the_stake_that_the_defender_declared() {
    let mut rig = brawl();
    rig.act(A, Act::Grab { target: B, stake: Stake::Disarm }, &[]);
    assert_eq!(rig.question(), Some(ArenaQuestion::Counter { mech: B, against: A, stake: Stake::Disarm }));
    rig.answer(B, Move::Counter(Stake::Trip), &[4, 5]);
    assert_eq!((rig.conditions(), rig.question()), (vec![Condition::Prone], None));
    let mut rig = brawl();
    rig.grab(Stake::Trip, &[4, 5]);
    assert_eq!(rig.blow().victim, A);
}

#[test]
fn a_grapple_locks_a_mech_down_until_it_breaks_free() {
    let mut rig = holding();
    rig.end(A, &[]);
    assert_eq!(rig.denial(B, run(1)), Refusal::Hindered(Condition::Held(A)));
    rig.act(B, Act::BreakFree, &[]);
    rig.answer(A, Move::Counter(Stake::Hit), &[5, 4]);
    assert!(rig.may(B, run(1)));
}

#[test]
fn a_holder_lets_go_when_it_moves_stalls_loses_its_hands_or_is_beaten() {
    let ends: [fn(&mut Rig) -> Vec<Event>; 4] = [
        |rig| rig.act(A, run(1), &[]),
        |rig| rig.batter(A, &[3]),
        |rig| {
            rig.maim(A, RightArm, Disabled);
            rig.act_again(B, shoot(A), &[]);
            rig.answer(A, Move::Take(on(LeftArm)), &[1, 2])
        },
        |rig| rig.act_again(A, punch(B), &[1, 2]),
    ];
    for end in ends {
        let mut rig = holding();
        assert!(rig.has(B, Condition::Held(A)));
        end(&mut rig);
        assert!(!rig.has(B, Condition::Held(A)));
    }
}

#[test]
fn a_trip_leaves_a_mech_down_until_an_action_stands_it_up() {
    let mut rig = brawl();
    rig.grab(Stake::Trip, &[5, 4]);
    rig.end(A, &[]);
    assert_eq!(rig.denial(B, run(1)), Refusal::Hindered(Condition::Prone));
    rig.act(B, Act::Recover(Condition::Prone), &[]);
    assert!(rig.may(B, run(1)) && !rig.may(B, punch(A)));
}

#[test]
fn a_disarm_puts_a_weapon_on_the_ground() {
    let mut rig = brawl();
    rig.grab(Stake::Disarm, &[5, 4]);
    assert_eq!(rig.fighter(B).frame.weapon(GUN), None);
    assert_eq!(rig.state().dropped[0].weapon.kind, WeaponKind::Rifle);
}

#[test]
fn a_shove_throws_a_mech_away_from_its_home() {
    let mut rig = duel();
    [A, B].into_iter().for_each(|mech| rig.place(mech, 3));
    rig.grab(Stake::Shove, &[5, 4]);
    assert_eq!(rig.zone(B), 4);
}

#[test]
fn a_grab_won_against_a_mech_two_sizes_larger_also_lands_a_hit() {
    for (size, is_hit) in [(Size::D10, false), (Size::D12, true)] {
        let mut rig = clinch(mech(), sized(size));
        rig.grab(Stake::Trip, &[5, 4]);
        assert_eq!(rig.is_asking(), is_hit);
    }
}

#[test]
fn a_tied_grab_adds_hits_to_its_stake() {
    let mut rig = brawl();
    rig.grab(Stake::Trip, &[4, 4]);
    go_on(&mut rig, &[5, 4]);
    assert_eq!((rig.has(B, Condition::Prone), rig.blow().hits), (true, 1));
}

#[test]
fn a_contest_is_dropped_when_a_teammate_parts_the_two() {
    for (act, faces) in [(Act::Grab { target: B, stake: Stake::Trip }, [].as_slice()), (punch(B), &[4, 4])] {
        let mut rig = doubles(mech());
        rig.place(A, 2);
        rig.act(A, act, faces);
        rig.step(crate::arena::running::RunStep::Place(B, ZoneId(3)), &[]);
        assert_eq!(rig.question(), None);
    }
}

#[test]
fn a_defender_that_lands_a_blow_with_a_seized_arm_disables_it() {
    let mut rig = clinch(mech(), armed(WeaponKind::Blade));
    rig.inflict(B, Condition::Seized(RightArm));
    rig.act(A, punch(B), &[5, 4]);
    rig.take(B, LeftLeg);
    assert_eq!(rig.fighter(B).frame.limb(RightArm), Intact);
    rig.act_again(A, punch(B), &[4, 5]);
    rig.take(A, LeftLeg);
    assert_eq!(
        (rig.fighter(A).frame.limb(LeftLeg), rig.fighter(B).frame.limb(RightArm)),
        (Destroyed, Disabled)
    );
}

#[test]
fn a_defender_spares_a_seized_arm_if_the_other_has_a_weapon_too() {
    let mut twins = armed(WeaponKind::Blade);
    twins.weapons[1].kind = WeaponKind::Blade;
    let mut rig = clinch(mech(), twins);
    rig.inflict(B, Condition::Seized(RightArm));
    rig.act(A, punch(B), &[4, 5]);
    rig.take(A, LeftLeg);
    assert_eq!((rig.fighter(A).frame.limb(LeftLeg), rig.limbs(B)), (Destroyed, UNHURT));
}
