//! A shunting yard, a train full of explosives, and all of the other trains.

use std::ops::RangeInclusive;

use super::{Cue, Feat, Script, Task, decide, score};
use crate::{
    arena::{
        Act, ArenaEvent,
        blast::{self, Blast, Inbound},
        fighter::Fighter,
        melee::Stake,
        salvage,
    },
    engine::{Field, Out, Refusal},
    ids::{UnitId, ZoneId},
    phases::Team,
    roll::Pick,
    zones::Feature,
};

const TIMETABLE: [Blast; 4] = [Blast::Freight, Blast::Bullet, Blast::Fissile, Blast::Bullet];

pub(super) struct Trains;

fn is_set(field: &Field, junction: ZoneId) -> bool {
    field.state().switches.contains(&junction)
}

/// Announces a train that runs through one junction, and the sidings beside it.
fn signal(field: &Field, out: &mut Out) -> Option<()> {
    let (round, marks) = (field.round().number, &field.state().marks);
    let blast = TIMETABLE[usize::from(round.saturating_sub(1)) % TIMETABLE.len()];
    let junction = out.pick(UnitId::Gm, Pick::Junction, marks.iter().copied())?;
    let sidings = field
        .neighbours(junction)
        .filter(|zone| !marks.contains(zone) && field.has_feature(*zone, Feature::Tracks));
    for zone in [junction].into_iter().chain(sidings) {
        out.emit(ArenaEvent::Inbound { inbound: Inbound { blast, zone, round, by: None }, hired_by: None });
    }
    Some(())
}

/// A loop line gets it round a wrong junction, so long as most are right.
fn run_explosives(field: &Field, out: &mut Out) {
    let (right, wrong): (Vec<ZoneId>, Vec<ZoneId>) =
        field.state().marks.iter().partition(|&&zone| is_set(field, zone));
    score(Team::Blue, right.len() as i16, Feat::Junction, out);
    score(Team::Red, wrong.len() as i16, Feat::Junction, out);
    match wrong.first() {
        Some(&zone) if wrong.len() >= right.len() => {
            decide(Team::Red, out);
            blast::detonate(field, None, zone, Blast::Explosives, out);
        }
        _ => decide(Team::Blue, out),
    }
}

impl Script for Trains {
    fn marks(&self) -> (RangeInclusive<usize>, &'static str) {
        (1..=7, "the junctions, in the order that the train meets them")
    }

    fn has_two_sides(&self) -> bool {
        true
    }

    fn tasks(&self, field: &Field, mech: Fighter) -> Vec<Task> {
        field.state().marks.contains(&mech.zone()).then_some(Task::Switch).into_iter().collect()
    }

    fn check(&self, field: &Field, mech: Fighter, _: Task) -> Result<(), Refusal> {
        salvage::check_unguarded(field, mech)
    }

    fn perform(&self, field: &Field, mech: Fighter, _: Task, out: &mut Out) {
        out.emit(ArenaEvent::Switched { zone: mech.zone(), is_set: !is_set(field, mech.zone()) });
    }

    fn cue(&self, field: &Field, cue: Cue, out: &mut Out) {
        match (cue, field.round().number < field.round().last) {
            (Cue::RoundBegan, true) => _ = signal(field, out),
            (Cue::RoundEnded, false) => run_explosives(field, out),
            _ => {}
        }
    }

    fn status(&self, field: &Field) -> String {
        let (state, last) = (field.state(), field.round().last);
        let (set, needed) = (state.switches.len(), state.marks.len() / 2 + 1);
        format!("Junctions set: {set}. The explosives train needs {needed} at the end of round {last}")
    }

    fn appeal(&self, field: &Field, mech: Fighter) -> f64 {
        let here = mech.zone();
        let is_mate = |each: Fighter| each.team == mech.team && each.id() != mech.id() && each.zone() == here;
        let is_ours = is_set(field, here) == (mech.team == Team::Blue);
        match field.state().marks.contains(&here) && !field.survivors().any(is_mate) {
            true => urgency(field) * if is_ours { 0.8 } else { 0.4 },
            false => 0.0,
        }
    }

    fn worth(&self, field: &Field, mech: Fighter, act: Act) -> f64 {
        let is_theirs = field.state().marks.contains(&mech.zone())
            && is_set(field, mech.zone()) != (mech.team == Team::Blue);
        urgency(field)
            * match act {
                Act::Task(Task::Switch) => {
                    if is_theirs {
                        1.0
                    } else {
                        -1.0
                    }
                }
                Act::Grab { stake: Stake::Shove | Stake::Trip, .. } if is_theirs => 0.5,
                _ => 0.0,
            }
    }
}

/// To a bot: what a junction is worth, which grows as the train nears.
fn urgency(field: &Field) -> f64 {
    1.0 + 8.0 / f64::from(field.round().last.saturating_sub(field.round().number) + 1)
}
