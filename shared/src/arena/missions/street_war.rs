//! Factions meet in the streets, among crowds and cameras.

use std::ops::RangeInclusive;

use super::{Agenda, Cue, Feat, Script, Task, agenda, score, team_of};
use crate::{
    arena::{Act, fighter::Fighter, salvage},
    engine::{Event, Field, Out, Refusal},
    ids::ZoneId,
};

const SURVIVAL: i16 = 2;
const WAR_CRIME: i16 = -2;

pub(super) struct StreetWar;

fn is_crowded(field: &Field, zone: ZoneId) -> bool {
    field.zone(zone).is_some_and(|zone| zone.district.civilians > 0)
}

impl Script for StreetWar {
    fn marks(&self) -> (RangeInclusive<usize>, &'static str) {
        (1..=8, "the zones that a paymaster may want occupied")
    }

    fn tasks(&self, field: &Field, mech: Fighter) -> Vec<Task> {
        is_crowded(field, mech.zone()).then_some(Task::Evacuate).into_iter().collect()
    }

    fn check(&self, field: &Field, mech: Fighter, _: Task) -> Result<(), Refusal> {
        salvage::check_unguarded(field, mech)
    }

    fn perform(&self, _: &Field, mech: Fighter, _: Task, out: &mut Out) {
        out.emit(Event::Evacuated { zone: mech.zone() });
        score(mech.team, 1, Feat::Rescue, out);
    }

    fn cue(&self, field: &Field, cue: Cue, out: &mut Out) {
        match cue {
            Cue::RoundBegan => {
                let posts = || field.state().marks.iter().copied().map(Agenda::Occupy);
                agenda::deal(
                    field,
                    |mech| posts().chain(agenda::rivals(field, mech).map(Agenda::Saboteur)).collect(),
                    out,
                )
            }
            Cue::Shelled { by, zone } | Cue::Blasted { by, zone } if is_crowded(field, zone) => {
                out.emit(Event::Wrecked { zone, blocks: 0, civilians: 1 });
                team_of(field, by).into_iter().for_each(|team| score(team, WAR_CRIME, Feat::WarCrime, out));
            }
            Cue::Called => field.survivors().for_each(|mech| score(mech.team, SURVIVAL, Feat::Survival, out)),
            _ => {}
        }
    }

    fn taboo(&self, field: &Field, zone: ZoneId) -> Option<(&'static str, f64)> {
        is_crowded(field, zone).then_some(("Kills a crowd on camera: −2 points", 4.0))
    }

    fn status(&self, field: &Field) -> String {
        let crowds: u16 = field.zones().map(|zone| u16::from(zone.district.civilians)).sum();
        format!("Crowds still in the streets: {crowds}")
    }

    fn worth(&self, _: &Field, _: Fighter, act: Act) -> f64 {
        if act == Act::Task(Task::Evacuate) { 2.0 } else { 0.0 }
    }
}
