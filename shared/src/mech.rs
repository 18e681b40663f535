//! The components that a mech has in every mode.

pub mod conditions;
pub mod turn;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::Paint,
    heat::Heat,
    heroics::Heroism,
    hunt::{cores::Core, loadout::Loadout, mods::WeaponMod, orders::Orders},
    ids::{MechId, ZoneId},
    mech::{
        conditions::{Condition, Conditions},
        turn::Turn,
    },
    names::named,
    zones::Position,
};

named! {
    Stat, "stat" {
        Chassis = "Chassis" => "The frame. Extra attacks strain it.",
        Engines = "Engines" => "Joints and thrusters. Roll it to Dodge; extra moves strain it.",
        Reactor = "Reactor" => "The core. Extra system actions and Vents strain it.",
    }
}

named! {
    /// When a pilot acts: before the kaiju or after it.
    #[derive(Default)]
    Rank, "rank" {
        #[default]
        Vanguard = "Vanguard",
        Rearguard = "Rearguard",
    }
}

named! {
    /// How a mech left the fight.
    Fate, "fate" {
        Scrapped = "Scrap" => "Every stat is at 0.",
        KnockedOut = "Knocked out" => "The pilot took 10 Overflow.",
        Exploded = "Exploded" => "A Reactor Breach destroyed the mech.",
        ShutDown = "Shut down" => "The mech stopped for good.",
        PilotKilled = "Pilot killed" => "Next of kin have been invoiced.",
        Ejected = "Ejected" => "The pilot left by the roof.",
        Yielded = "Yielded" => "The pilot gave up.",
        Overrun = "Overrun" => "Grey sludge has the controls.",
        Disabled = "Disabled" => "The mecha is adrift, and its pilot has no fight left.",
        Felled = "Felled" => "Their whole track is wounds. Someone should call a doctor.",
        Overwhelmed = "Overwhelmed" => "They have no will to go on, unless a squadmate rouses them.",
        Withdrawn = "Withdrawn" => "They are needed elsewhere.",
    }
}

#[derive(Component, Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mech {
    pub id: MechId,
    /// Unique at its table.
    pub name: String,
    pub paint: Option<Paint>,
}

/// Chassis, Engines and Reactor: hit points and target numbers in one.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub now: [u8; 3],
    pub built: [u8; 3],
}

impl Stats {
    pub const fn get(&self, stat: Stat) -> u8 {
        self.now[stat as usize]
    }

    pub const fn built(&self, stat: Stat) -> u8 {
        self.built[stat as usize]
    }

    pub const fn lower(&mut self, stat: Stat, by: u8) {
        self.now[stat as usize] = self.get(stat).saturating_sub(by);
    }

    pub const fn missing(&self, stat: Stat) -> u8 {
        self.built(stat).saturating_sub(self.get(stat))
    }

    /// A value above the built one becomes the built one.
    pub fn set(&mut self, stat: Stat, value: u8) {
        (self.now[stat as usize], self.built[stat as usize]) = (value, value.max(self.built(stat)));
    }

    /// Healing stops at the built value.
    pub fn raise(&mut self, stat: Stat, by: u8) {
        self.now[stat as usize] += by.min(self.missing(stat));
    }

    /// The stats that can still take damage.
    pub fn living(&self) -> impl Iterator<Item = Stat> + '_ {
        Stat::ALL.iter().copied().filter(|&stat| self.get(stat) > 0)
    }
}

#[derive(Component, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pilot {
    /// Damage that got past the mech.
    pub overflow: u16,
    pub coreshock: u16,
    /// Only a Sortie pilot has any.
    #[serde(default)]
    pub heroism: Option<Heroism>,
}

impl Pilot {
    pub const KNOCKOUT: u16 = 10;
    /// The Overflow of one injury.
    pub const INJURY: u16 = 2;
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub core: Core,
    #[serde(default)]
    pub mods: Vec<WeaponMod>,
}

/// The fight so far.
#[derive(Component, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub damage_dealt: u16,
    pub damage_taken: u16,
    pub breaches: u16,
    /// Dollars from viewers.
    pub tips: u16,
    /// Its Strains and Pushes, which viewers pay for too.
    #[serde(default)]
    pub daring: u16,
    pub has_pleaded: bool,
    pub fate: Option<Fate>,
    pub rescued_by: Option<MechId>,
}

#[derive(Bundle, Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct MechBundle {
    pub mech: Mech,
    pub position: Position,
    pub stats: Stats,
    pub pilot: Pilot,
    pub heat: Heat,
    pub loadout: Loadout,
    pub conditions: Conditions,
    pub orders: Orders,
    pub turn: Turn,
    pub record: Record,
}

pub(crate) type MechData<'a> = (
    &'a Mech,
    &'a Position,
    &'a Stats,
    &'a Pilot,
    &'a Heat,
    &'a Loadout,
    &'a Conditions,
    &'a Orders,
    &'a Turn,
    &'a Record,
);

/// Not a derived query item, whose lifetime is invariant: a drone's view and its pilot's must be interchangeable.
#[derive(Clone, Copy)]
pub struct MechView<'a> {
    pub mech: &'a Mech,
    pub position: &'a Position,
    pub stats: &'a Stats,
    pub pilot: &'a Pilot,
    pub heat: &'a Heat,
    pub loadout: &'a Loadout,
    pub conditions: &'a Conditions,
    pub orders: &'a Orders,
    pub turn: &'a Turn,
    pub record: &'a Record,
}

impl<'a> From<MechData<'a>> for MechView<'a> {
    fn from(
        (mech, position, stats, pilot, heat, loadout, conditions, orders, turn, record): MechData<'a>,
    ) -> Self {
        Self { mech, position, stats, pilot, heat, loadout, conditions, orders, turn, record }
    }
}

impl MechView<'_> {
    pub const fn id(&self) -> MechId {
        self.mech.id
    }

    pub const fn zone(&self) -> ZoneId {
        self.position.0
    }

    pub const fn is_fighting(&self) -> bool {
        self.record.fate.is_none()
    }

    /// Its pilot is still in its wreck.
    pub const fn is_trapped(&self) -> bool {
        !self.is_fighting() && self.record.rescued_by.is_none()
    }

    /// The bonus that comes with an action from a squadmate, while it has one to take.
    pub fn direction(&self) -> Option<u8> {
        self.conditions
            .iter()
            .find_map(|each| if let Condition::Directed { bonus } = each { Some(bonus) } else { None })
    }

    /// Whether it has this condition, whatever the numbers on it.
    pub fn has(&self, condition: Condition) -> bool {
        self.conditions.iter().any(|each| each.is_same_as(condition))
    }

    pub fn to_bundle(self) -> MechBundle {
        MechBundle {
            mech: self.mech.clone(),
            position: *self.position,
            stats: *self.stats,
            pilot: self.pilot.clone(),
            heat: *self.heat,
            loadout: self.loadout.clone(),
            conditions: self.conditions.clone(),
            orders: *self.orders,
            turn: self.turn.clone(),
            record: self.record.clone(),
        }
    }
}
