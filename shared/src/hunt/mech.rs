//! A mech's components.

use bevy_ecs::{prelude::*, query::QueryData};
use serde::{Deserialize, Serialize};

use super::{
    actions::{Action, Cost},
    attack::Shot,
    conditions::{Condition, Conditions},
    cores::Core,
    mods::WeaponMod,
    systems::System,
};
use crate::{
    heat::Heat,
    ids::{KaijuId, MechId, WeaponId, ZoneId},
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
    }
}

#[derive(Component, Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mech {
    pub id: MechId,
    /// Unique at its table.
    pub name: String,
}

/// Chassis, Engines and Reactor: hit points and target numbers in one.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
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

/// A system as fitted to one mech, with the state that its hooks may keep.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fitting {
    pub system: System,
    pub points: u8,
    pub working: bool,
    pub armed: bool,
    /// Uses or charge spent this round.
    pub spent: u16,
    /// The kaiju it is trained on.
    pub focus: Option<KaijuId>,
}

#[derive(Component, Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loadout {
    pub weapons: Vec<Weapon>,
    pub systems: Vec<Fitting>,
}

impl Loadout {
    pub fn weapon(&self, id: WeaponId) -> Option<&Weapon> {
        self.weapons.get(id.index())
    }

    pub fn weapons(&self) -> impl Iterator<Item = (WeaponId, &Weapon)> {
        WeaponId::all().zip(&self.weapons)
    }

    pub fn fitting(&self, system: System) -> Option<&Fitting> {
        self.systems.iter().find(|fitting| fitting.system == system)
    }

    pub(crate) fn fitting_mut(&mut self, system: System) -> Option<&mut Fitting> {
        self.systems.iter_mut().find(|fitting| fitting.system == system)
    }

    pub fn working(&self) -> impl Iterator<Item = &Fitting> {
        self.systems.iter().filter(|fitting| fitting.working)
    }

    pub fn reads_vitals(&self) -> bool {
        self.working().any(|fitting| fitting.system.hooks().reads_vitals())
    }
}

/// What a mech has done this round, and what it may still do.
#[derive(Component, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub rank: Rank,
    pub strike_first: bool,
    pub last_round: Vec<Action>,

    /// The zones it has walked out of.
    pub trail: Vec<ZoneId>,
    pub acting: bool,
    /// Has taken an action since `acting` was last set.
    pub committed: bool,
    pub waited: bool,
    /// The whole round went on one action.
    pub spent: bool,
    pub taken: Vec<Action>,
    pub unstrained_taken: u8,
    /// Extra actions bought with Strain that couldn't fail.
    pub sure_extras: u8,
    pub strains: u16,
    pub pushed: bool,
    pub bought_first_strike: bool,
    pub stunts: u8,
    /// A stunt earned an unstrained action that hasn't been taken yet.
    pub granted: bool,
    pub held: Option<Shot>,
    pub order_changes: u8,
}

impl Turn {
    /// Actions that cost no Strain: two, or three after a Push.
    pub const fn allowance(&self) -> u8 {
        if self.pushed { 3 } else { 2 }
    }

    pub const fn unstrained_left(&self) -> u8 {
        self.allowance().saturating_sub(self.unstrained_taken) + self.granted as u8
    }

    pub(crate) const fn begin(&mut self) {
        (self.acting, self.committed) = (true, false);
    }

    pub(crate) fn take(&mut self, action: Action, cost: Cost) {
        self.committed = true;
        self.taken.push(action);
        self.bought_first_strike |= cost.heat > 0;
        self.granted &= !cost.granted;
        self.unstrained_taken = self.unstrained_taken.saturating_add(cost.free.into());
        self.sure_extras = self.sure_extras.saturating_add(cost.sure.into());
    }

    pub(crate) fn reset(&mut self) {
        let (rank, strike_first, last_round) =
            (self.rank, self.strike_first, std::mem::take(&mut self.taken));
        *self = Self { rank, strike_first, last_round, ..Self::default() };
    }
}

/// The fight so far.
#[derive(Component, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub damage_dealt: u16,
    pub damage_taken: u16,
    pub breaches: u16,
    pub fate: Option<Fate>,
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
    pub turn: Turn,
    pub record: Record,
}

#[derive(QueryData)]
#[query_data(derive(Clone, Copy))]
pub struct MechData {
    pub mech: &'static Mech,
    pub position: &'static Position,
    pub stats: &'static Stats,
    pub pilot: &'static Pilot,
    pub heat: &'static Heat,
    pub loadout: &'static Loadout,
    pub conditions: &'static Conditions,
    pub turn: &'static Turn,
    pub record: &'static Record,
}

pub type MechView<'a> = MechDataItem<'a, 'a>;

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

    pub fn reads_vitals(&self) -> bool {
        self.is_fighting() && self.loadout.reads_vitals()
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
            turn: self.turn.clone(),
            record: self.record.clone(),
        }
    }
}
