//! A mech as it is built, and the rules of building.

use serde::{Deserialize, Serialize};

use super::file::{ContentError, Fault, ensure, ensure_name, ensure_within, read};
use crate::hunt::{
    gear::Points,
    mech::{Stat, Weapon},
    systems::System,
};

const BUDGET: u32 = 25;
const STAT_BUDGET: u32 = 15;
const WEAPON_COST: u32 = 5;
const MODS_A_WEAPON: usize = 1;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MechBuild {
    pub name: String,
    /// How to play it, in a sentence.
    #[serde(default)]
    pub about: String,
    pub chassis: u8,
    pub engines: u8,
    pub reactor: u8,
    #[serde(default)]
    pub weapons: Vec<Weapon>,
    #[serde(default)]
    pub systems: Vec<BoughtSystem>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoughtSystem {
    pub system: System,
    /// `None` for the base cost.
    #[serde(default)]
    pub points: Option<u8>,
}

impl BoughtSystem {
    pub fn points(self) -> u8 {
        self.points.unwrap_or(self.system.cost().base())
    }
}

impl MechBuild {
    pub fn from_toml(bytes: &[u8]) -> Result<Self, ContentError> {
        read(bytes, "mech", |build: Self| build.check().map(|()| build))
    }

    pub const fn stats(&self) -> [u8; 3] {
        [self.chassis, self.engines, self.reactor]
    }

    fn check(&self) -> Result<(), Fault> {
        ensure_name(&self.name)?;
        for (stat, value) in Stat::ALL.iter().zip(self.stats()) {
            ensure_within(stat.name(), u32::from(value), 1..=STAT_BUDGET + 1)?;
        }
        // The first point of each stat is free.
        let on_stats: u32 = self.stats().iter().map(|&value| u32::from(value) - 1).sum();
        ensure_within("the cost of its stats", on_stats, 0..=STAT_BUDGET)?;
        let on_systems: u32 = self.systems.iter().map(|bought| u32::from(bought.points())).sum();
        ensure_within(
            "its cost",
            on_stats + on_systems + WEAPON_COST * self.weapons.len() as u32,
            0..=BUDGET,
        )?;

        for weapon in &self.weapons {
            ensure_within(
                &format!("the number of mods on its {}", weapon.core),
                weapon.mods.len(),
                0..=MODS_A_WEAPON,
            )?;
        }
        for (place, bought) in self.systems.iter().enumerate() {
            let system = bought.system;
            let is_repeat = self.systems[..place].iter().any(|earlier| earlier.system == system);
            ensure(!is_repeat, format_args!("{system} is fitted twice"))?;
            match system.cost() {
                Points::Exactly(cost) => {
                    ensure(bought.points() == cost, format_args!("{system} costs exactly {cost}"))
                }
                Points::AtLeast(cost) => {
                    ensure(bought.points() >= cost, format_args!("{system} costs at least {cost}"))
                }
            }?;
        }
        Ok(())
    }
}
