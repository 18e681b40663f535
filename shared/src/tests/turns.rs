use super::rig::*;
use crate::{
    dice::Nonce,
    engine::{Choice, Command, Event, Refusal},
    hunt::orders::Order,
    ids::{Seat, Viewer},
    mech::Rank,
    phases::{Outcome, Phase},
};

#[test]
fn an_engines_roll_sorts_the_vanguard_from_the_rearguard() {
    let mut rig = Rig::begin(&setup(&[cannon(), cannon()]), &[1, 3, 3, 3, 6, 7]);
    assert_eq!([A, B].map(|mech| rig.mech(mech).turn.rank), [Rank::Vanguard, Rank::Rearguard]);
    let phases = rig.skip_to(2, Phase::Vanguard, &[]).into_iter().filter_map(|event| match event {
        Event::PhaseBegan { phase, .. } => Some(phase),
        _ => None,
    });
    use Phase::*;
    assert_eq!(phases.collect::<Vec<_>>(), [Kaiju, Rearguard, End, Upkeep, Vanguard]);
}

#[test]
fn pilots_in_a_phase_act_at_once_and_a_prompt_holds_up_only_its_own() {
    let mut rig = Rig::new(&[cannon(), cannon()]);
    rig.play(B, go(1), &[]);
    rig.play(A, attack(JAWS), &[1, 1]);
    rig.hit(&[10, 3]);
    let end = Command::new(A, Choice::EndTurn);
    assert_eq!(rig.fight.play(Seat::Pilot(A).into(), &end, Nonce(0)), Err(Refusal::HeldUp));
    rig.play(B, attack(JAWS), &[2, 2]);
    assert_eq!(rig.wounds(JAWS), 6);
}

#[test]
fn a_vanguard_pilot_may_wait_for_the_rearguard() {
    let mut rig = Rig::new(&[cannon()]);
    rig.play(A, Choice::Wait, &[]);
    rig.skip_to(1, Phase::Rearguard, &[]);
    rig.play(A, go(1), &[]);
    assert_eq!(rig.refusal(A, Choice::Wait), Refusal::CantWait);
}

#[test]
fn commands_out_of_turn_for_others_or_from_spectators_change_nothing() {
    let mut rig = Rig::begin(&setup(&[cannon(), cannon()]), &[1, 3, 3, 3, 1, 10]);
    let before = rig.field().snapshot();
    for (from, command, refusal) in [
        (Seat::Pilot(B).into(), Command::new(B, go(1)), Refusal::NotYourTurn),
        (Viewer::GM, Command::new(BEAST, strike(JAWS, A)), Refusal::NotYourTurn),
        (Seat::Pilot(B).into(), Command::new(A, go(1)), Refusal::NotYours),
        (Seat::Pilot(A).into(), Command::new(BEAST, Choice::EndTurn), Refusal::NotYours),
        (Viewer::GM, Command::new(A, go(1)), Refusal::NotYours),
        (Viewer::Spectator, Command::new(A, go(1)), Refusal::Spectating),
    ] {
        assert_eq!(rig.fight.play(from, &command, Nonce(0)), Err(refusal));
    }
    assert_eq!(rig.field().snapshot(), before);
}

#[test]
fn strain_climbs_two_four_six_and_resets_each_round() {
    let mut rig = Rig::with(&[cannon()], |setup| setup.squad[0].chassis = 14);
    rig.play(A, attack(JAWS), &[1, 1]);
    rig.play(A, attack(JAWS), &[1, 1, 10]);
    rig.play(A, attack(JAWS), &[1, 1, 9]);
    rig.play(A, attack(JAWS), &[1, 1, 10]);
    assert_eq!((rig.stats(), rig.wounds(JAWS)), ([14 - 2 - 6, 6, 6], 8));
    rig.skip_to(2, Phase::Vanguard, &[]);
    rig.play(A, go(1), &[]);
    rig.play(A, go(2), &[7]);
    assert_eq!(rig.stats(), [6, 4, 6]);
}

#[test]
fn a_repeat_is_strained_and_leaves_the_free_action() {
    let mut rig = Rig::new(&[cannon()]);
    rig.play(A, go(1), &[]);
    rig.play(A, go(0), &[6]);
    rig.play(A, attack(JAWS), &[1, 1]);
    assert_eq!(rig.mech(A).turn.unstrained_left(), 0);
}

#[test]
fn strain_that_cannot_fail_buys_three_extra_actions() {
    let mut rig =
        Rig::with(&[cannon()], |setup| (setup.options.ten_fails, setup.squad[0].chassis) = (false, 10));
    rig.play(A, attack(JAWS), &[1, 1]);
    for _ in 0..3 {
        rig.play(A, attack(JAWS), &[1, 1, 10]);
    }
    assert_eq!((rig.refusal(A, attack(JAWS)), rig.stats()), (Refusal::SureStrainLimit, [10, 6, 6]));
}

#[test]
fn five_heat_buys_one_action_in_first_strike() {
    let mut rig = Rig::new(&[cannon()]);
    rig.play(A, Choice::Order(Order::StrikeFirst(true)), &[]);
    rig.skip_to(2, Phase::FirstStrike, &[]);
    rig.play(A, go(1), &[1]);
    let mech = rig.mech(A);
    assert_eq!((rig.phase(), mech.heat.level, mech.turn.unstrained_left()), ((2, Phase::Vanguard), 5, 1));
}

#[test]
fn a_timeout_spends_no_heat_and_a_late_answer_misses_the_next_prompt() {
    let mut rig = Rig::new(&[cannon()]);
    rig.hit(&[10, 2]);
    let late = rig.command(A, Choice::HeatDodge);
    rig.fight.time_out(Seat::Pilot(A), Nonce(0)).unwrap();
    assert_eq!((rig.stats(), rig.mech(A).heat.level), ([4, 6, 6], 0));
    rig.hit(&[10, 2]);
    assert_eq!(rig.fight.play(Seat::Pilot(A).into(), &late, Nonce(0)), Err(Refusal::PromptClosed));
}

#[test]
fn a_kaiju_alive_after_the_last_round_is_repelled() {
    let mut rig = Rig::with(&[cannon()], |setup| setup.scenario.rounds = 2);
    rig.skip_to(9, Phase::End, &[]);
    assert_eq!((rig.phase().0, rig.field().outcome()), (2, Some(Outcome::Repelled)));
}
