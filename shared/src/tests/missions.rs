//! Objectives and waves.

use super::rig::*;
use crate::{
    content::{Threat, Toughness},
    desk::{Decree, Dial},
    engine::{Choice, Refusal},
    hunt::{
        actions::Action,
        errands::Errand,
        mission::{Goal, Objective},
    },
    ids::{KaijuId, Viewer, ZoneId},
    phases::{Outcome, Phase},
};

const TASK: Choice = Choice::Act(Action::Errand(Errand::Task));
const SHELTER: Choice = Choice::Act(Action::Errand(Errand::Shelter));

fn hired(goal: Goal, zones: &[u8], count: u8) -> Rig {
    let zones = zones.iter().copied().map(ZoneId).collect();
    Rig::with(&[cannon(), cannon()], |setup| setup.scenario.objective = Objective { goal, zones, count })
}

fn outcome(rig: &mut Rig) -> Option<Outcome> {
    rig.field().outcome()
}

#[test]
fn an_evacuation_clears_one_zone_a_round_where_no_kaiju_is() {
    let mut rig = hired(Goal::Evacuate, &[], 2);
    assert_eq!(rig.refusal(A, TASK), Refusal::KaijuInTheWay);
    rig.banish_kaiju();
    rig.place(B, 1);
    rig.play(A, TASK, &[]);
    assert_eq!((rig.district(0).civilians, rig.field().collateral().lost), (0, 0));
    assert_eq!(rig.refusal(B, TASK), Refusal::SquadHasWorked);
    rig.skip_to(2, Phase::Vanguard, &[]);
    assert_eq!((rig.refusal(A, TASK), outcome(&mut rig)), (Refusal::NotOffered, None));
    rig.play(B, TASK, &[]);
    assert_eq!(outcome(&mut rig), Some(Outcome::ObjectiveMet));
}

#[test]
fn a_sample_comes_from_a_destroyed_ability_even_under_the_kaiju() {
    let mut rig = hired(Goal::Harvest, &[], 1);
    assert_eq!(rig.refusal(A, TASK), Refusal::NotOffered);
    rig.decree(Decree::Set(Dial::HitPoints(JAWS), 0), &[]);
    rig.play(A, TASK, &[]);
    assert_eq!((rig.district(0).carrion, outcome(&mut rig)), (0, Some(Outcome::ObjectiveMet)));
}

#[test]
fn a_survey_needs_every_marked_zone_once() {
    let mut rig = hired(Goal::Survey, &[1, 2], 0);
    rig.place(A, 1);
    rig.play(A, TASK, &[]);
    rig.skip_to(2, Phase::Vanguard, &[]);
    assert_eq!(rig.refusal(A, TASK), Refusal::NotOffered);
    rig.play(A, go(2), &[]);
    rig.play(A, TASK, &[]);
    assert_eq!(outcome(&mut rig), Some(Outcome::ObjectiveMet));
}

#[test]
fn a_zone_is_held_against_a_kaiju_only_by_sheltering() {
    let mut rig = hired(Goal::Hold, &[0], 2);
    rig.skip_to(2, Phase::Vanguard, &[]);
    assert_eq!(rig.field().mission().tally, 0);
    rig.play(A, SHELTER, &[]);
    rig.skip_to(2, Phase::Kaiju, &[]);
    rig.decree(Decree::Set(Dial::LastRound, 3), &[]);
    rig.skip_to(3, Phase::Vanguard, &[]);
    assert_eq!(rig.field().mission().tally, 1);
    rig.banish_kaiju();
    rig.skip_to(4, Phase::Vanguard, &[]);
    assert_eq!(outcome(&mut rig), Some(Outcome::ObjectiveMet));
}

#[test]
fn a_convoy_moves_with_an_escort_and_loses_a_truck_to_a_kaiju() {
    let mut rig = hired(Goal::Escort, &[0, 2], 1);
    rig.skip_to(2, Phase::Vanguard, &[]);
    assert_eq!(outcome(&mut rig), Some(Outcome::ObjectiveLost));

    for (follows, ending) in [(false, None), (true, Some(Outcome::ObjectiveMet))] {
        let mut rig = hired(Goal::Escort, &[0, 2], 1);
        rig.play(A, SHELTER, &[]);
        rig.skip_to(2, Phase::Vanguard, &[]);
        assert_eq!(rig.field().mission().convoy(), Some(ZoneId(1)));
        follows.then(|| rig.play(A, go(1), &[]));
        rig.skip_to(3, Phase::Vanguard, &[]);
        assert_eq!(outcome(&mut rig), ending);
    }
}

#[test]
fn a_defended_zone_is_saved_by_sheltering_and_lost_with_its_last_block() {
    for (shelters, ending) in [(true, None), (false, Some(Outcome::ObjectiveLost))] {
        let mut rig = hired(Goal::Defend, &[0], 0);
        rig.decree(Decree::Set(Dial::Blocks(ZoneId(0)), 1), &[]);
        shelters.then(|| rig.play(A, SHELTER, &[]));
        rig.skip_to(1, Phase::Kaiju, &[]);
        match shelters {
            true => assert_eq!(rig.refusal(BEAST, strike_zone(JAWS, 0)), Refusal::NothingToWreck),
            false => drop(rig.play(BEAST, strike_zone(JAWS, 0), &[])),
        }
        assert_eq!(outcome(&mut rig), ending);
    }
}

#[test]
fn lasting_to_the_end_is_a_full_win_only_if_that_was_the_job() {
    for (goal, ending) in [(Goal::Outlast, Outcome::ObjectiveMet), (Goal::Slay, Outcome::Repelled)] {
        let mut rig = hired(goal, &[], 0);
        rig.decree(Decree::Set(Dial::LastRound, 1), &[]);
        rig.skip_to(2, Phase::Vanguard, &[]);
        assert_eq!(outcome(&mut rig), Some(ending));
    }
}

#[test]
fn a_wave_is_a_secret_until_its_round_or_until_the_field_is_clear() {
    let with_wave = || {
        let mut setup = setup(&[cannon()]);
        let mut late = Threat { round: 2, zone: ZoneId(3), ..setup.scenario.kaiju[0].clone() };
        late.sheet.name = "Latecomer".into();
        setup.scenario.kaiju.push(late);
        setup.scenario.toughness = vec![Toughness(150)];
        Rig::begin(&setup, &[1, 3, 3, 3, 1])
    };
    let mut rig = with_wave();
    let heard: Vec<_> = crate::engine::Stamped::seen_by(&rig.log, Viewer::GM).collect();
    assert!(!format!("{heard:?}").contains("Latecomer"));
    assert_eq!(rig.field().mission().waves, [2]);
    rig.skip_to(2, Phase::Vanguard, &[1, 3, 3, 3]);
    assert_eq!(rig.zone(RIVAL), 3);
    let field = rig.field();
    assert!(field.parts().all(|part| part.vitals.unwrap().hit_points == 45) && field.parts().count() == 6);

    let mut rig = with_wave();
    rig.decree(Decree::Remove(BEAST.into()), &[1, 3, 3, 3]);
    assert_eq!((rig.phase(), outcome(&mut rig)), ((1, Phase::Vanguard), None));
    rig.decree(Decree::Remove(KaijuId(1).into()), &[]);
    assert_eq!(outcome(&mut rig), Some(Outcome::Slain));
}
