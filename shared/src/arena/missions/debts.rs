//! The garage is a year behind on the rent, and there is cash lying about.

use std::ops::RangeInclusive;

use super::{Cue, Feat, Script, cargo, score, scorer, zone_of_cargo};
use crate::{
    arena::{
        Act, ArenaEvent,
        damage::Blow,
        fighter::Fighter,
        kit::{LimbState, Location},
        state::Whereabouts,
    },
    engine::{Field, Out},
};

const MOST_CRATES: usize = 9;
const CRATE: i16 = 3;
const STAKES: f64 = 5.0;

pub(super) struct Debts;

fn loose<'a>(field: &'a Field) -> impl Iterator<Item = Whereabouts> + 'a {
    let crates = field.state().cargo.iter().copied();
    crates.filter(|each| matches!(each, Whereabouts::Lying(_) | Whereabouts::Carried(_)))
}

impl Script for Debts {
    fn marks(&self) -> (RangeInclusive<usize>, &'static str) {
        (1..=MOST_CRATES, "where each crate of cash starts")
    }

    fn cargo(&self) -> Option<(&'static str, usize)> {
        Some(("cash", MOST_CRATES))
    }

    fn cue(&self, field: &Field, cue: Cue, out: &mut Out) {
        match cue {
            Cue::RoundEnded => {
                for (cargo, place) in field.state().cargo() {
                    let is_home =
                        |mech: &Fighter| field.state().home(mech.team) == zone_of_cargo(field, place);
                    if let Some(mech) = cargo::carrier(field, place).filter(is_home) {
                        out.emit(ArenaEvent::CargoMoved { cargo, to: Whereabouts::Delivered });
                        score(mech.team, CRATE, Feat::Cash, out);
                    }
                }
            }
            Cue::Hit(blow @ Blow { victim, location: Some(Location::Limb(limb)), .. }) => {
                let is_off =
                    field.fighter(victim).is_some_and(|mech| mech.frame.limb(limb) == LimbState::Destroyed);
                scorer(field, blow)
                    .filter(|_| is_off)
                    .into_iter()
                    .for_each(|team| score(team, 1, Feat::Salvage, out));
            }
            _ => {}
        }
    }

    fn is_finished(&self, field: &Field) -> bool {
        loose(field).next().is_none()
    }

    fn status(&self, field: &Field) -> String {
        format!("Crates of cash still to bank: {}", loose(field).count())
    }

    fn appeal(&self, field: &Field, mech: Fighter) -> f64 {
        let own = field.state().cargo_of(mech.id()).map(|_| Whereabouts::Carried(mech.id()));
        let wanted = loose(field).filter(|&each| own.is_none_or(|own| own == each));
        wanted
            .map(|each| cargo::appeal(field, mech, each, field.state().home(mech.team), STAKES))
            .fold(0.0, f64::max)
    }

    fn worth(&self, field: &Field, _: Fighter, act: Act) -> f64 {
        cargo::worth(field, act, STAKES)
    }
}
