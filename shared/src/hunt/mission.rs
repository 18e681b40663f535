//! What the pilots are hired for, besides killing: the objective, and the kaiju that are still to come.

use std::ops::RangeInclusive;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::movement;
use crate::{
    engine::{Event, Field, Out, Refusal, require},
    ids::ZoneId,
    mech::conditions::Condition,
    names::named,
    phases::Outcome,
};

named! {
    /// Slaying every kaiju wins whatever the goal is.
    #[derive(Default)]
    Goal, "goal" {
        #[default]
        Slay = "Slay" => "Kill every kaiju.",
        Defend = "Defend" => "The pilots lose if every marked zone is flattened. Sheltering in one saves its blocks too.",
        Evacuate = "Evacuate" => "Once a round, an action clears every crowd out of a zone with no kaiju in it.",
        Harvest = "Harvest" => "Each ability that is destroyed leaves a piece. Once a round, an action takes a sample from one.",
        Survey = "Survey" => "Once a round, an action plants a sensor in a marked zone with no kaiju in it.",
        Hold = "Hold" => "A round counts if it ends with a mech in the marked zone. With a kaiju there too, a mech must be Sheltering.",
        Escort = "Escort" => "As a round ends, the convoy moves on if a mech is with it. A kaiju there stops it and takes a truck, unless a mech is Sheltering.",
        Outlast = "Outlast" => "Lasting through the final round is a full win.",
    }
}

impl Goal {
    /// How many zones it marks. An escort's are where it starts and where it ends.
    pub const fn zones(self) -> RangeInclusive<usize> {
        match self {
            Self::Slay | Self::Evacuate | Self::Harvest | Self::Outlast => 0..=0,
            Self::Defend | Self::Survey => 1..=8,
            Self::Hold => 1..=1,
            Self::Escort => 2..=2,
        }
    }

    /// What its number counts, if it has one.
    pub const fn unit(self) -> Option<&'static str> {
        match self {
            Self::Evacuate => Some("crowds"),
            Self::Harvest => Some("samples"),
            Self::Hold => Some("rounds"),
            Self::Escort => Some("trucks"),
            _ => None,
        }
    }

    /// The action that works towards it, if one does.
    pub const fn task(self) -> Option<&'static str> {
        match self {
            Self::Evacuate => Some("Evacuate"),
            Self::Harvest => Some("Take a sample"),
            Self::Survey => Some("Plant a sensor"),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Objective {
    pub goal: Goal,
    pub zones: Vec<ZoneId>,
    pub count: u8,
}

#[derive(Component, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mission {
    pub objective: Objective,
    /// Towards the objective's count. For an escort, the trucks that have been lost.
    pub tally: u8,
    /// The zones that have been worked in, or that the convoy has moved to.
    pub visited: Vec<ZoneId>,
    /// The last round in which the task was done.
    pub worked_in: u8,
    /// The round that each kaiju still to come is due in, soonest first. What they are is a secret.
    pub waves: Vec<u8>,
}

impl Mission {
    pub fn convoy(&self) -> Option<ZoneId> {
        let Objective { goal, zones, .. } = &self.objective;
        self.visited.last().or(zones.first()).copied().filter(|_| *goal == Goal::Escort)
    }

    /// The zones that it still marks.
    pub fn marks(&self) -> impl Iterator<Item = ZoneId> + '_ {
        let Objective { goal, zones, .. } = &self.objective;
        let open = zones.iter().copied().filter(|zone| *goal != Goal::Survey || !self.visited.contains(zone));
        open.skip(usize::from(*goal == Goal::Escort))
    }

    /// Whether Sheltering in `zone` serves the objective.
    pub fn needs_guarding(&self, zone: ZoneId) -> bool {
        let is_held = self.objective.goal == Goal::Hold && self.objective.zones.contains(&zone);
        is_held || self.defends(zone) || self.convoy() == Some(zone)
    }

    pub fn defends(&self, zone: ZoneId) -> bool {
        self.objective.goal == Goal::Defend && self.objective.zones.contains(&zone)
    }
}

/// Whether the objective's task could be done in `zone`, kaiju aside.
pub fn has_task(field: &Field, zone: ZoneId) -> bool {
    let (mission, Some(place)) = (field.mission(), field.zone(zone)) else { return false };
    match mission.objective.goal {
        Goal::Evacuate => place.district.civilians > 0,
        Goal::Harvest => place.district.carrion > 0,
        Goal::Survey => mission.marks().any(|each| each == zone),
        _ => false,
    }
}

pub fn check_task(field: &Field, zone: ZoneId) -> Result<(), Refusal> {
    let mission = field.mission();
    require(mission.worked_in < field.round().number, Refusal::SquadHasWorked)?;
    require(mission.objective.goal == Goal::Harvest || !is_contested(field, zone), Refusal::KaijuInTheWay)
}

pub(super) fn do_task(field: &Field, zone: ZoneId, out: &mut Out) -> Option<()> {
    let crowds = field.zone(zone)?.district.civilians;
    let amount = if field.mission().objective.goal == Goal::Evacuate { crowds } else { 1 };
    out.emit(Event::Progressed { zone, amount });
    Some(())
}

pub fn is_contested(field: &Field, zone: ZoneId) -> bool {
    field.living_kaiju().any(|kaiju| kaiju.zone() == zone)
}

pub fn is_sheltered(field: &Field, zone: ZoneId) -> bool {
    field.mechs_in(zone).any(|mech| mech.has(Condition::Sheltering))
}

pub(crate) fn end_round(field: &Field, out: &mut Out) -> Option<()> {
    let mission = field.mission();
    let Objective { goal, zones, .. } = &mission.objective;
    let zone = mission.convoy().or(zones.first().copied())?;
    let is_manned = field.mechs_in(zone).next().is_some();
    out.emit(match (goal, is_contested(field, zone) && !is_sheltered(field, zone)) {
        (Goal::Hold, false) if is_manned => Event::Progressed { zone, amount: 1 },
        (Goal::Escort, false) if is_manned => {
            Event::ConvoyMoved { to: movement::towards(field, zone, *zones.last()?)? }
        }
        (Goal::Escort, true) => Event::ConvoyHit,
        _ => return None,
    });
    Some(())
}

/// How the objective has ended the fight, if it has.
pub(crate) fn verdict(field: &Field) -> Option<Outcome> {
    let mission = field.mission();
    let Objective { goal, ref zones, count } = mission.objective;
    let is_flat = |&zone: &ZoneId| field.zone(zone).is_none_or(|zone| zone.district.standing() == 0);
    let (is_met, is_lost) = match goal {
        Goal::Slay | Goal::Outlast => (false, false),
        Goal::Defend => (false, zones.iter().all(is_flat)),
        Goal::Evacuate | Goal::Harvest | Goal::Hold => (mission.tally >= count, false),
        Goal::Survey => (mission.marks().next().is_none(), false),
        Goal::Escort => (mission.convoy().as_ref() == zones.last(), mission.tally >= count),
    };
    is_lost.then_some(Outcome::ObjectiveLost).or(is_met.then_some(Outcome::ObjectiveMet))
}

/// How a fight ends that lasts through its final round.
pub(crate) fn at_time_up(field: &Field) -> Outcome {
    match field.mission().objective.goal {
        Goal::Defend | Goal::Outlast => Outcome::ObjectiveMet,
        _ => Outcome::Repelled,
    }
}
