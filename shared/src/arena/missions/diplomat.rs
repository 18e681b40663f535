//! A diplomat in a medi-pod, which can be thrown like a football.

use std::ops::RangeInclusive;

use super::{Cue, Feat, Script, Task, cargo, decide, pull, score, zone_of_cargo};
use crate::{
    arena::{
        Act, ArenaEvent, ArenaRefusal,
        dice::{self, Trial},
        fighter::Fighter,
        state::Whereabouts,
    },
    engine::{Field, Out, Refusal, require},
    ids::ZoneId,
    phases::Team,
    text,
};

const THROW_RANGE: u8 = 2;
const STAKES: f64 = 10.0;

pub(super) struct Diplomat;

fn hospital(field: &Field) -> Option<ZoneId> {
    field.state().marks.get(1).copied()
}

impl Script for Diplomat {
    fn marks(&self) -> (RangeInclusive<usize>, &'static str) {
        (2..=2, "where the medi-pod starts, and then the hospital")
    }

    fn has_two_sides(&self) -> bool {
        true
    }

    fn cargo(&self) -> Option<(&'static str, usize)> {
        Some(("medi-pod", 1))
    }

    fn truce(&self, field: &Field, team: Team) -> Option<ArenaRefusal> {
        (team == Team::Red && !field.state().is_hot).then_some(ArenaRefusal::NotFirst)
    }

    fn tasks(&self, field: &Field, mech: Fighter) -> Vec<Task> {
        let has_it = field.state().cargo_of(mech.id()).is_some();
        let mates =
            field.survivors().filter(|each| has_it && each.team == mech.team && each.id() != mech.id());
        mates.map(|each| Task::Throw(each.id())).collect()
    }

    fn check(&self, field: &Field, mech: Fighter, task: Task) -> Result<(), Refusal> {
        let catcher =
            Act::Task(task).target().and_then(|id| field.active(id)).ok_or(Refusal::NoSuchTarget)?;
        require(field.steps_between(mech.zone(), catcher.zone()) <= THROW_RANGE, Refusal::OutOfRange)
    }

    /// A bad throw still lands in the catcher's zone. The pod is very well gimballed.
    fn perform(&self, field: &Field, mech: Fighter, task: Task, out: &mut Out) {
        let Some(catcher) = Act::Task(task).target().and_then(|id| field.active(id)) else { return };
        let is_caught = dice::passes(mech, Trial::Throw, out)
            && !catcher.is_dormant()
            && cargo::check_lift(field, catcher).is_ok();
        let to =
            if is_caught { Whereabouts::Carried(catcher.id()) } else { Whereabouts::Lying(catcher.zone()) };
        out.emit(ArenaEvent::CargoMoved { cargo: 0, to });
    }

    fn cue(&self, field: &Field, cue: Cue, out: &mut Out) {
        match cue {
            Cue::RoundEnded if let Some(mech) = cargo::carrier(field, cargo::sole(field)) => {
                score(mech.team, 1, Feat::Possession, out);
                if mech.team == Team::Blue && Some(mech.zone()) == hospital(field) {
                    out.emit(ArenaEvent::CargoMoved { cargo: 0, to: Whereabouts::Delivered });
                    decide(Team::Blue, out);
                }
            }
            Cue::Called
                if field.state().victor.is_none() && field.teams_standing().any(|team| team == Team::Red) =>
            {
                decide(Team::Red, out)
            }
            _ => {}
        }
    }

    fn status(&self, field: &Field) -> String {
        let hospital = hospital(field).map_or("the hospital", |zone| text::zone_name(field, zone));
        format!("The medi-pod {}. Blue needs it in {hospital}", cargo::describe(field, cargo::sole(field)))
    }

    fn appeal(&self, field: &Field, mech: Fighter) -> f64 {
        let (pod, goal) = (
            cargo::sole(field),
            if mech.team == Team::Blue { hospital(field) } else { field.state().home(mech.team) },
        );
        match cargo::carrier(field, pod) {
            // It runs ahead for a pass.
            Some(mate) if mate.team == Team::Blue && mech.team == Team::Blue && mate.id() != mech.id() => {
                let is_in_reach = field.steps_between(mate.zone(), mech.zone()) <= THROW_RANGE;
                pull(field, mech, goal, 3.0) + f64::from(is_in_reach)
            }
            _ => cargo::appeal(field, mech, pod, goal, STAKES),
        }
    }

    fn worth(&self, field: &Field, mech: Fighter, act: Act) -> f64 {
        let to_go = |zone| hospital(field).map_or(0.0, |hospital| field.steps_between(zone, hospital).into());
        match act {
            Act::Task(Task::Throw(mate)) => {
                let gain = zone_of_cargo(field, Whereabouts::Carried(mate))
                    .map_or(0.0, |zone| to_go(mech.zone()) - to_go(zone));
                gain * if mech.team == Team::Blue { 1.5 } else { -1.0 }
            }
            _ if act.is_attack() && !field.state().is_hot => -1.0,
            _ => cargo::worth(field, act, STAKES),
        }
    }
}
