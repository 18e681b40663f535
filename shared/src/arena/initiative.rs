//! Who goes first: the team with the most tactical advantages.

use serde::{Deserialize, Serialize};

use super::{ArenaEvent, ArenaQuestion, Move, fighter::Fighter, kit::Equipment};
use crate::{
    engine::{Choice, Field, Out},
    ids::UnitId,
    mech::conditions::{Auxiliary, Condition},
    names::named,
    phases::Team,
    roll::Pick,
};

named! {
    Advantage, "advantage" {
        Intel = "Intel" => "A mech has a scanner.",
        Leadership = "Leadership" => "A mech has a command link, and comms to use it.",
        HighGround = "High ground" => "A mech is on a mountain, or flying.",
        Spotters = "Spotters" => "A drone is out.",
        Strategy = "Strategy" => "A mech is lying in wait, or suppressing a zone.",
    }
}

impl Advantage {
    fn is_given_by(self, field: &Field, mech: Fighter) -> bool {
        match self {
            Self::Intel => mech.carries(Equipment::Scanner),
            Self::Leadership => {
                mech.carries(Equipment::CommandLink) && !mech.has(Condition::Smoked(Auxiliary::OutgoingComms))
            }
            Self::HighGround => !mech.id().is_drone() && field.is_high(mech),
            Self::Spotters => mech.id().is_drone(),
            Self::Strategy => mech.has(Condition::Hidden) || mech.suppression().is_some(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub team: Team,
    pub advantages: Vec<Advantage>,
}

/// As things stand now.
pub fn tally(field: &Field, team: Team) -> Tally {
    let is_held = |advantage: &Advantage| {
        let mut crew = field.combatants().filter(|each| each.team == team && !each.is_dormant());
        field.state().camp(team).is_some_and(|camp| camp.advantages.contains(advantage))
            || crew.any(|mech| advantage.is_given_by(field, mech))
    };
    Tally { team, advantages: Advantage::ALL.iter().copied().filter(is_held).collect() }
}

/// To pass is to leave it to a die.
pub(super) fn answers(level: &[Team]) -> Vec<Choice> {
    [Choice::Pass].into_iter().chain(level.iter().map(|&team| Move::GoFirst(team).into())).collect()
}

pub(super) fn settle(field: &Field, out: &mut Out) -> Option<()> {
    let mut waiting: Vec<Tally> = field.teams_standing().map(|team| tally(field, team)).collect();
    let mut order = Vec::new();
    while let Some(most) = waiting.iter().map(|each| each.advantages.len()).max() {
        let level: Vec<Team> =
            waiting.iter().filter(|each| each.advantages.len() == most).map(|each| each.team).collect();
        // The GM breaks a tie for first place, and a die any other.
        let is_gms_call = field.options().stunts && order.is_empty() && level.len() > 1;
        let next = match if is_gms_call {
            out.ask(field, ArenaQuestion::Initiative(level.clone()))?
        } else {
            Choice::Pass
        } {
            Choice::Arena(Move::GoFirst(team)) => team,
            _ => out.pick(UnitId::Gm, Pick::Team, level)?,
        };
        order.extend(waiting.extract_if(.., |each| each.team == next));
    }
    out.emit(ArenaEvent::Initiative(order));
    Some(())
}
