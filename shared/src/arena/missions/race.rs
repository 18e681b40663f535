//! Race day. The real mission comes after the first lap.

use std::ops::RangeInclusive;

use super::{Agenda, Cue, Feat, Script, Task, agenda, pull, score};
use crate::{
    arena::{
        Act, ArenaEvent, ArenaRefusal,
        dice::{self, Trial},
        fighter::Fighter,
    },
    engine::{Field, Out, Refusal, require},
    ids::{MechId, ZoneId},
    odds::chance_to_pass,
    phases::{Phase, Team},
    text,
};

const LAPS: usize = 2;
/// For each place. The race ends with the round in which the second is taken.
const PRIZES: [i16; 3] = [4, 2, 1];
const CHECKPOINT: f64 = 5.0;

pub(super) struct Race;

/// `None` once it has finished.
pub fn next_checkpoint(field: &Field, mech: MechId) -> Option<ZoneId> {
    let state = field.state();
    state.marks.iter().cycle().take(state.marks.len() * LAPS).nth(state.progress_of(mech).into()).copied()
}

fn is_first_lap(field: &Field) -> bool {
    field.state().progress.iter().all(|&passed| usize::from(passed) < field.state().marks.len())
}

fn pass_checkpoint(field: &Field, mech: Fighter, out: &mut Out) {
    let (state, passed) = (field.state(), usize::from(field.state().progress_of(mech.id())) + 1);
    out.emit(ArenaEvent::CheckpointPassed { mech: mech.id() });
    if passed == state.marks.len() && is_first_lap(field) {
        let options = |racer: Fighter| {
            let sabotage = agenda::rivals(field, racer)
                .flat_map(|rival| [Agenda::Spoiler(rival), Agenda::Saboteur(rival)]);
            [Agenda::Champion, Agenda::Showboat].into_iter().chain(sabotage).collect()
        };
        agenda::deal(field, options, out);
    } else if passed == state.marks.len() * LAPS {
        out.emit(ArenaEvent::Finished { mech: mech.id() });
        score(mech.team, PRIZES.get(state.finishers.len()).copied().unwrap_or_default(), Feat::Finish, out);
    }
}

impl Script for Race {
    fn marks(&self) -> (RangeInclusive<usize>, &'static str) {
        (2..=8, "the checkpoints in order, with the finish line last")
    }

    fn takedown_points(&self) -> i16 {
        1
    }

    fn truce(&self, field: &Field, _: Team) -> Option<ArenaRefusal> {
        is_first_lap(field).then_some(ArenaRefusal::Undercover)
    }

    fn tasks(&self, _: &Field, _: Fighter) -> Vec<Task> {
        vec![Task::Sprint]
    }

    fn check(&self, field: &Field, mech: Fighter, _: Task) -> Result<(), Refusal> {
        require(next_checkpoint(field, mech.id()).is_some(), ArenaRefusal::Finished.into())?;
        require(mech.tactics.has_moved, ArenaRefusal::MoveUnused.into())?;
        require(!mech.limps(), ArenaRefusal::Limping.into())
    }

    fn perform(&self, _: &Field, mech: Fighter, _: Task, out: &mut Out) {
        dice::passes(mech, Trial::Sprint, out).then(|| out.emit(ArenaEvent::MoveGranted { mech: mech.id() }));
    }

    fn cue(&self, field: &Field, cue: Cue, out: &mut Out) {
        if let Cue::Stopped(id) = cue
            && let Some(mech) =
                field.active(id).filter(|mech| next_checkpoint(field, id) == Some(mech.zone()))
        {
            pass_checkpoint(field, mech, out);
        }
    }

    fn is_finished(&self, field: &Field) -> bool {
        field.phase() == Phase::End && field.state().finishers.len() >= 2
    }

    fn status(&self, field: &Field) -> String {
        let (state, lap) = (field.state(), field.state().marks.len().max(1));
        let leader = state.finishers.first().copied().or(field
            .survivors()
            .map(|each| each.id())
            .min_by_key(|&id| std::cmp::Reverse(state.progress_of(id))));
        match leader.map(|id| (text::unit_name(field, id), usize::from(state.progress_of(id)))) {
            None | Some((_, 0)) => format!("{LAPS} laps of {lap} checkpoints"),
            Some((name, passed)) if passed >= lap * LAPS => format!("{name} has finished first"),
            Some((name, passed)) => format!("Lap {} of {LAPS}: {name} leads", passed / lap + 1),
        }
    }

    fn appeal(&self, field: &Field, mech: Fighter) -> f64 {
        pull(field, mech, next_checkpoint(field, mech.id()), CHECKPOINT * 2.0)
    }

    fn worth(&self, field: &Field, mech: Fighter, act: Act) -> f64 {
        match act {
            Act::Task(Task::Sprint) => CHECKPOINT * 0.7 * chance_to_pass(Trial::Sprint, mech.sides()),
            Act::Overrun if next_checkpoint(field, mech.id()).is_some() && mech.can_move() => {
                CHECKPOINT * 0.5
            }
            _ => 0.0,
        }
    }
}
