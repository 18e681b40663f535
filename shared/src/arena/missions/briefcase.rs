//! One briefcase, which everybody wants intact.

use std::ops::RangeInclusive;

use super::{Cue, Feat, Script, cargo, decide, score, team_of, zone_of_cargo};
use crate::{
    arena::{Act, ArenaEvent, fighter::Fighter, state::Whereabouts},
    engine::{Field, Out},
    ids::ZoneId,
};

const STAKES: f64 = 10.0;

pub(super) struct Briefcase;

fn is_in(field: &Field, zone: ZoneId) -> bool {
    zone_of_cargo(field, cargo::sole(field)) == Some(zone)
}

impl Script for Briefcase {
    fn marks(&self) -> (RangeInclusive<usize>, &'static str) {
        (1..=1, "where the briefcase starts")
    }

    fn has_two_sides(&self) -> bool {
        true
    }

    fn cargo(&self) -> Option<(&'static str, usize)> {
        Some(("briefcase", 1))
    }

    fn cue(&self, field: &Field, cue: Cue, out: &mut Out) {
        match cue {
            Cue::Shelled { by, zone } | Cue::Blasted { by, zone } if is_in(field, zone) => {
                out.emit(ArenaEvent::CargoMoved { cargo: 0, to: Whereabouts::Destroyed });
                let blameless = team_of(field, by)
                    .and_then(|culprit| field.state().teams().find(|&team| team != culprit));
                blameless.into_iter().for_each(|team| decide(team, out));
            }
            Cue::RoundEnded if let Some(mech) = cargo::carrier(field, cargo::sole(field)) => {
                score(mech.team, 1, Feat::Possession, out);
                if field.state().home(mech.team) == Some(mech.zone()) {
                    out.emit(ArenaEvent::CargoMoved { cargo: 0, to: Whereabouts::Delivered });
                    decide(mech.team, out);
                }
            }
            _ => {}
        }
    }

    fn is_finished(&self, field: &Field) -> bool {
        cargo::sole(field) == Whereabouts::Destroyed
    }

    fn taboo(&self, field: &Field, zone: ZoneId) -> Option<(&'static str, f64)> {
        is_in(field, zone).then_some(("Destroys the briefcase, and loses the fight", 100.0))
    }

    fn status(&self, field: &Field) -> String {
        format!("The briefcase {}", cargo::describe(field, cargo::sole(field)))
    }

    fn appeal(&self, field: &Field, mech: Fighter) -> f64 {
        cargo::appeal(field, mech, cargo::sole(field), field.state().home(mech.team), STAKES)
    }

    fn worth(&self, field: &Field, _: Fighter, act: Act) -> f64 {
        cargo::worth(field, act, STAKES)
    }
}
