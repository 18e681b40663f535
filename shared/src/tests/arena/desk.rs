//! The GM's overrides in the Arena.

use super::rig::*;
use crate::{
    arena::{blast::Blast, desk::ArenaDecree, state::Whereabouts},
    desk::{Decree, Dial},
    dice::Nonce,
    engine::Stamped,
    ids::Viewer,
};

#[track_caller]
fn after(mut rig: Rig, decree: impl Into<Decree>, faces: &[u8]) -> Rig {
    rig.decree(decree.into(), faces);
    rig
}

#[test]
fn the_gm_takes_a_limb_off_and_its_weapon_falls() {
    let mut rig = after(duel(), ArenaDecree::Limb(B, RightArm, Destroyed), &[]);
    assert_eq!((rig.limbs(B)[0], rig.state().dropped.len()), (Destroyed, 1));
}

#[test]
fn the_gms_hit_is_placed_by_its_victim_and_not_even_an_assassin_avoids_it() {
    let mut rig = versus(piloted(WeirdPilot::Assassin), mech());
    rig.act(A, run(1), &[]);
    rig.decree(ArenaDecree::Hit(A).into(), &[]);
    assert!(!rig.replies(A).contains(&Choice::HeatDodge));
    rig.take(A, LeftLeg);
    assert_eq!((rig.limbs(A)[3], rig.scores()), (Disabled, [0, 0]));
}

#[test]
fn the_gm_calls_for_a_size_roll() {
    let events = versus(mech(), sized(Size::D12)).decree(ArenaDecree::SizeRoll(B).into(), &[11]);
    assert!(matches!(events.last(), Some(Event::Rolled(roll)) if roll.sides == 12));
}

#[test]
fn a_mech_that_the_gm_moves_to_another_team_lets_go_of_its_new_friend() {
    let mut rig = doubles(mech());
    rig.place(B, 0);
    rig.inflict(A, Condition::Held(B));
    rig.decree(ArenaDecree::Team(B, Team::Blue).into(), &[]);
    assert_eq!((rig.fighter(B).team, rig.conditions()), (Team::Blue, vec![]));
}

#[test]
fn the_gm_adds_and_removes_terrain() {
    let forest = |is_on| ArenaDecree::Feature { zone: ZoneId(1), feature: Feature::Forest, is_on };
    let mut rig = after(duel(), forest(true), &[]);
    assert_eq!(rig.features(1), [Feature::Forest]);
    assert_eq!(after(rig, forest(false), &[]).features(1), []);
}

#[test]
fn the_gm_sets_off_a_blast() {
    assert_eq!(after(duel(), ArenaDecree::Blast(ZoneId(2), Blast::Bomb), &[]).blow().hits, 3);
}

#[test]
fn the_gm_moves_cargo() {
    let rig = arena(&[mech(), mech()], &[], |setup| aim_at(setup, Goal::Briefcase, &[1]));
    assert_eq!(
        after(rig, ArenaDecree::Cargo(0, ZoneId(4)), &[]).state().cargo,
        [Whereabouts::Lying(ZoneId(4))]
    );
}

#[test]
fn a_spawned_mech_and_its_drone_join_their_teams_next_turn() {
    let mut rig =
        after(duel(), ArenaDecree::Spawn(Box::new(equipped(Equipment::Drone)), Team::Red, ZoneId(4)), &[]);
    assert!(!rig.may(C, run(3)));
    rig.end(A, &[]);
    assert!(rig.may(C, run(3)) && rig.may(C.drone(1), run(3)));
}

#[test]
fn the_gm_removes_a_mech_and_revives_it_whole() {
    let mut rig = doubles(mech());
    rig.maim(B, LeftLeg, Destroyed);
    let mut rig = after(rig, Decree::Remove(B.into()), &[]);
    assert_eq!(rig.fate(B), Some(Fate::ShutDown));
    rig.decree(Decree::Revive(B), &[]);
    assert_eq!((rig.fate(B), rig.limbs(B)), (None, UNHURT));
}

#[test]
fn the_gm_moves_a_mech_out_of_a_hold_without_a_chase() {
    let mut rig = brawl();
    rig.decree(Decree::Condition { mech: A, condition: Condition::Held(B), is_on: true }, &[]);
    assert_eq!(rig.conditions(), [Condition::Held(B)]);
    rig.decree(Decree::Move(A.into(), ZoneId(3)), &[]);
    assert_eq!((rig.zone(A), rig.conditions()), (3, vec![]));
}

#[test]
fn an_encore_is_one_more_action_in_turn_or_out_of_it() {
    let mut rig = duel();
    rig.act(A, suppress(1), &[]);
    for mech in [A, B] {
        rig.decree(Decree::Encore(mech.into()), &[]);
        rig.act(mech, suppress(1), &[]);
        assert_eq!(rig.denial(mech, suppress(3)), ArenaRefusal::NoActionsLeft.into());
    }
}

#[test]
fn the_gm_ends_a_turn_or_the_fight() {
    let mut rig = after(duel(), Decree::EndTurn(A), &[]);
    assert_eq!(rig.phase(), (1, Phase::RedTurn));
    assert_eq!(after(rig, Decree::End(Outcome::RedWins), &[]).outcome(), Some(Outcome::RedWins));
}

#[test]
fn the_gm_sets_injuries_charges_and_scores() {
    let mut rig = versus(equipped(Equipment::Grenades), mech());
    for dial in [Dial::Injuries(A), Dial::Charges(A), Dial::Score(Team::Red)] {
        rig.decree(Decree::Set(dial, 2), &[]);
    }
    assert_eq!((rig.injuries(A), rig.fighter(A).frame.charges, rig.scores()), (2, 2, [0, 2]));
}

#[test]
fn decrees_that_make_no_sense_here_are_refused() {
    let mut rig = versus(equipped(Equipment::Drone), mech());
    let spawn = |build, team| ArenaDecree::Spawn(Box::new(build), team, ZoneId(0)).into();
    let senseless: [Decree; _] = [
        ArenaDecree::Limb(DRONE, LeftArm, Intact).into(),
        ArenaDecree::Hit(C).into(),
        ArenaDecree::Team(A, Team::Gold).into(),
        ArenaDecree::Blast(ZoneId(9), Blast::Bomb).into(),
        ArenaDecree::Cargo(0, ZoneId(1)).into(),
        spawn(mech(), Team::Gold),
        spawn(ArenaBuild { weapons: vec![], ..mech() }, Team::Red),
        Decree::Set(Dial::Injuries(A), 3),
        Decree::Set(Dial::Overflow(A), 1),
        Decree::Hazard(ZoneId(0), None),
        Decree::End(Outcome::Slain),
    ];
    for decree in senseless {
        assert!(rig.fight.decree(Viewer::GM, &decree, Nonce(0)).is_err(), "{decree:?}");
    }
    let by_a_pilot = rig.fight.decree(Seat::Pilot(A).into(), &ArenaDecree::Hit(B).into(), Nonce(0));
    assert_eq!(by_a_pilot, Err(Refusal::NotTheGm));
}

#[test]
fn undoing_an_answer_asks_the_question_again() {
    let mut rig = duel();
    rig.act(A, shoot(B), &[]);
    let before = rig.log.clone();
    rig.take(B, LeftLeg);
    let place = Stamped::seen_by(&before, Viewer::GM).count() as u32;
    let commands = [before.clone(), rig.log[before.len()..].to_vec()];
    rig.fight.undo(Viewer::GM, &commands, place).unwrap();
    rig.take(B, LeftArm);
    assert_eq!((rig.limbs(B), rig.scores()), ([Intact, Disabled, Intact, Intact], [1, 0]));
}
