//! An abandoned city, and an excuse.

use super::{Cue, Feat, Script, Task, score, scorer};
use crate::{
    arena::{Act, ArenaRefusal, fighter::Fighter, salvage, terrain},
    engine::{Field, Out, Refusal, require},
    phases::Team,
    zones::Feature,
};

/// Blue scores a point for each so many blocks that are left.
const BLOCKS_A_POINT: u16 = 4;

pub(super) struct City;

fn standing(field: &Field) -> u16 {
    field.zones().map(|zone| u16::from(zone.district.standing())).sum()
}

impl Script for City {
    fn has_two_sides(&self) -> bool {
        true
    }

    fn takedown_points(&self) -> i16 {
        6
    }

    fn tasks(&self, field: &Field, mech: Fighter) -> Vec<Task> {
        (mech.team == Team::Red && field.has_feature(mech.zone(), Feature::Buildings))
            .then_some(Task::Wreck)
            .into_iter()
            .collect()
    }

    fn check(&self, field: &Field, mech: Fighter, _: Task) -> Result<(), Refusal> {
        require(mech.can_hit_back(), ArenaRefusal::NoLimbs.into()).and(salvage::check_unguarded(field, mech))
    }

    fn perform(&self, field: &Field, mech: Fighter, _: Task, out: &mut Out) {
        terrain::wreck(field, mech.zone(), out);
    }

    fn cue(&self, field: &Field, cue: Cue, out: &mut Out) {
        match cue {
            Cue::Hit(blow) => scorer(field, blow).into_iter().for_each(|team| score(team, 2, Feat::Hit, out)),
            Cue::Wrecked => score(Team::Red, 1, Feat::Destruction, out),
            Cue::Called => score(Team::Blue, (standing(field) / BLOCKS_A_POINT) as i16, Feat::Defence, out),
            _ => {}
        }
    }

    fn status(&self, field: &Field) -> String {
        format!("Blocks standing, for anyone who cares: {}", standing(field))
    }

    fn worth(&self, _: &Field, _: Fighter, act: Act) -> f64 {
        if act == Act::Task(Task::Wreck) { 0.7 } else { 0.0 }
    }
}
