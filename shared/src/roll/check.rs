//! A d10 against a stat, and a mech's Dodge.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{Field, Refusal},
    hunt::{
        gear::{Object, fitted},
        systems::System,
    },
    mech::{
        MechView, Stat,
        conditions::{Auxiliary, Condition},
    },
};

/// A reason that a check isn't simply against its usual stat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Factor {
    System(System),
    /// A squadmate's bonus.
    Directed(u8),
    NoLockWarning,
}

/// A d10 that passes on its target number or less.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    pub stat: Stat,
    pub target: u8,
    pub ten_fails: bool,
    /// Already counted in `target`.
    pub factors: Vec<Factor>,
}

impl Check {
    pub fn of(field: &Field, mech: MechView, stat: Stat) -> Self {
        let mut check = Self::unaided(field, mech, stat);
        if let Some(bonus) = mech.direction() {
            check.target = check.target.saturating_add(bonus);
            check.factors.push(Factor::Directed(bonus));
        }
        check
    }

    /// Without any bonus from a squadmate. A drone uses its pilot's stats.
    pub fn unaided(field: &Field, mech: MechView, stat: Stat) -> Self {
        let pilot = field.pilot_of(mech);
        let (mut target, mut factors) = (pilot.stats.get(stat), Vec::new());
        for on in field
            .with_pilot(mech)
            .flat_map(|each| fitted(field, each))
            .filter(|on| on.fitting.system.hooks().props_up() == Some(stat))
        {
            let floor = on.points().try_into().unwrap_or(u8::MAX);
            factors.extend((floor > target).then_some(Factor::System(on.fitting.system)));
            target = target.max(floor);
        }
        for (system, bonus) in pilot.loadout.bonuses(Object::Stat(stat)) {
            factors.push(Factor::System(system));
            target = target.saturating_add(bonus);
        }
        Self { stat, target, ten_fails: field.options().ten_fails, factors }
    }

    /// The highest face that passes.
    pub fn highest(&self) -> u8 {
        self.target.min(if self.ten_fails { 9 } else { 10 })
    }

    pub fn passes(&self, face: u8) -> bool {
        face <= self.highest()
    }

    pub fn cannot_fail(&self) -> bool {
        self.passes(10)
    }
}

/// How a mech would meet an attack right now.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Dodge {
    Roll(Check),
    /// With its core down it always gets away, and Strains for it.
    Strain(Check),
    Impossible(Refusal),
}

impl Dodge {
    pub fn of(field: &Field, mech: MechView) -> Self {
        if let Err(refusal) = mech.conditions.allow(Condition::stops_dodging) {
            return Self::Impossible(refusal);
        }
        let mut check = Check::unaided(field, mech, Stat::Engines);
        for system in mech.loadout.usable().map(|fitting| fitting.system) {
            let other = system.hooks().dodge_stat().map(|stat| Check::unaided(field, mech, stat));
            if let Some(better) = other.filter(|other| other.highest() > check.highest()) {
                check = better;
                check.factors.push(Factor::System(system));
            }
        }
        if field.pilot_of(mech).has(Condition::CoreDown) {
            return Self::Strain(check);
        }
        if mech.has(Condition::Smoked(Auxiliary::LockDetection)) {
            check.target = check.target.saturating_sub(Auxiliary::PENALTY);
            check.factors.push(Factor::NoLockWarning);
        }
        Self::Roll(check)
    }

    pub fn into_check(self) -> Option<Check> {
        match self {
            Self::Roll(check) | Self::Strain(check) => Some(check),
            Self::Impossible(_) => None,
        }
    }
}
