//! What an Arena's table keeps besides its mechs and zones.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{blast::Inbound, fighter::FighterBundle, initiative::Advantage, missions::Goal, weapons::Weapon};
use crate::{
    ids::{MechId, ZoneId},
    phases::Team,
};

#[derive(Component, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub goal: Goal,
    /// The zones that the goal is about.
    pub marks: Vec<ZoneId>,
    /// In the order of [`Team::ALL`].
    pub camps: Vec<Camp>,
    /// This round's order of play.
    pub order: Vec<Team>,
    /// Each piece of cover that is in use this round, and the shooter that it blocks.
    pub cover: Vec<(ZoneId, MechId)>,
    pub dropped: Vec<Dropped>,
    /// How many weapons have ever been dropped.
    #[serde(default)]
    pub drops: u8,
    pub inbound: Vec<Inbound>,

    pub cargo: Vec<Whereabouts>,
    /// The checkpoints that each seat has passed.
    pub progress: [u8; MechId::SEATS as usize],
    pub finishers: Vec<MechId>,
    /// The marks whose points are set for the train.
    pub switches: Vec<ZoneId>,
    /// Someone has attacked.
    pub is_hot: bool,
    /// Play is over, and the last points have been counted.
    pub is_called: bool,
    /// The team that the goal has handed the fight to.
    pub victor: Option<Team>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Camp {
    /// Where its mechs may deploy. The first is its home.
    pub starts: Vec<ZoneId>,
    /// Those that the mission gives it.
    pub advantages: Vec<Advantage>,
    pub score: i16,
    pub has_hired_strike: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dropped {
    /// It keeps this while others come and go, so a command that is on its way still means it.
    #[serde(default)]
    pub number: u8,
    pub zone: ZoneId,
    pub weapon: Weapon,
    pub owner: MechId,
}

/// Where a piece of cargo is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Whereabouts {
    Lying(ZoneId),
    Carried(MechId),
    Delivered,
    Destroyed,
}

impl Match {
    pub fn teams(&self) -> impl Iterator<Item = Team> + Clone + use<> {
        Team::ALL.iter().copied().take(self.camps.len())
    }

    pub fn camp(&self, team: Team) -> Option<&Camp> {
        self.camps.get(team as usize)
    }

    pub fn score(&self, team: Team) -> i16 {
        self.camp(team).map_or(0, |camp| camp.score)
    }

    pub fn home(&self, team: Team) -> Option<ZoneId> {
        self.camp(team)?.starts.first().copied()
    }

    /// The dropped weapon of this number that lies in `zone`.
    pub fn dropped_in(&self, zone: ZoneId, number: u8) -> Option<&Dropped> {
        self.dropped.iter().find(|each| (each.zone, each.number) == (zone, number))
    }

    /// Each piece of cargo, by its number.
    pub fn cargo(&self) -> impl Iterator<Item = (u8, Whereabouts)> {
        (0..=u8::MAX).zip(self.cargo.iter().copied())
    }

    pub fn cargo_of(&self, mech: MechId) -> Option<u8> {
        self.cargo().find(|&(_, place)| place == Whereabouts::Carried(mech)).map(|(cargo, _)| cargo)
    }

    pub fn progress_of(&self, mech: MechId) -> u8 {
        self.progress[mech.pilot().index()]
    }
}

/// The Arena's part of a snapshot.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArenaSnapshot {
    pub state: Match,
    pub fighters: Vec<(MechId, FighterBundle)>,
}

impl ArenaSnapshot {
    pub fn fighter(&self, id: MechId) -> Option<&FighterBundle> {
        self.fighters.iter().find(|&&(each, _)| each == id).map(|(_, fighter)| fighter)
    }
}
