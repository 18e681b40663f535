//! The rules of building a mech.

use serde::{Deserialize, Serialize};

use super::{
    Ability, BoughtSystem, ContentError, DroneBuild, MechBuild,
    fault::{Fault, Located, each, ensure, ensure_count, ensure_distinct, ensure_within},
    file::{ensure_about, ensure_name},
    find,
};
use crate::{
    hunt::gear::{Points, SpecKind},
    mech::Weapon,
};

/// What a scenario lets each pilot spend.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Budget {
    pub points: u8,
    /// On each weapon.
    pub mods: u8,
}

impl Default for Budget {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl std::fmt::Display for Budget {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            f,
            "{} points, {} mod{} a weapon",
            self.points,
            self.mods,
            if self.mods == 1 { "" } else { "s" }
        )
    }
}

impl MechBuild {
    /// The first point of each stat is free.
    pub fn cost_of_stats(&self) -> u32 {
        self.stats().iter().map(|&value| u32::from(value.saturating_sub(1))).sum()
    }

    pub fn cost(&self) -> u32 {
        let on_systems: u32 = self.systems.iter().map(|bought| u32::from(bought.points(self.reactor))).sum();
        self.cost_of_stats() + on_systems + Budget::WEAPON * self.weapons.len() as u32
    }
}

impl Budget {
    pub const STANDARD: Self = Self { points: 25, mods: 1 };
    /// The most that a scenario may allow.
    pub const MOST: Self = Self { points: 100, mods: 10 };
    /// The ones that stock scenarios use, with their names.
    pub const TIERS: [(&str, Self); 3] = [
        ("Standard", Self::STANDARD),
        ("Veteran", Self { points: 40, mods: 3 }),
        ("Elite", Self { points: 60, mods: 5 }),
    ];
    /// What a weapon costs.
    pub const WEAPON: u32 = 5;

    /// How much of it may go on stats: 15 of the standard 25.
    pub const fn for_stats(self) -> u32 {
        self.points as u32 * 3 / 5
    }

    /// Whether `build` is legal under this budget, whatever it was built for.
    pub fn allow(self, build: &MechBuild) -> Result<(), ContentError> {
        Ok(self.vet(build)?)
    }

    /// For one that didn't come from a file.
    pub fn validate(self) -> Result<(), ContentError> {
        Ok(self.check()?)
    }

    pub(super) fn check(self) -> Result<(), Fault> {
        ensure_within("points", self.points, 1..=Self::MOST.points)
            .and(ensure_within("mods", self.mods, 0..=Self::MOST.mods))
            .at("budget")
    }

    pub(super) fn vet(self, build: &MechBuild) -> Result<(), Fault> {
        build.budget().check()?;
        ensure_name(&build.name)?;
        ensure_about(&build.about)?;
        for (key, value) in ["chassis", "engines", "reactor"].into_iter().zip(build.stats()) {
            ensure_within(key, u32::from(value), 1..=self.for_stats() + 1)?;
        }
        let (spent, most) = (build.cost_of_stats(), self.for_stats());
        let over = spent.saturating_sub(most);
        ensure(
            over == 0,
            format_args!("the stats cost {spent} points, and may cost {most}; lower them by {over}"),
        )
        .at("chassis")?;

        each("weapons", &build.weapons, |weapon| self.vet_weapon(weapon))?;
        each("systems", build.systems.iter().enumerate(), |(place, bought)| {
            let system = bought.system;
            let is_repeat = build.systems[..place].iter().any(|earlier| earlier.system == system);
            ensure(
                !is_repeat || system.is_repeatable(),
                format_args!("{system} is fitted twice; remove one"),
            )?;
            vet_system(build, bought)
        })?;
        let (spent, most) = (build.cost(), u32::from(self.points));
        let over = spent.saturating_sub(most);
        let affordable = ensure(
            over == 0,
            format_args!("it costs {spent} points, and the budget is {most}; take off {over}"),
        );
        match build.systems.len().checked_sub(1) {
            Some(last) => affordable.at_item("systems", last),
            None => affordable.at_item("weapons", build.weapons.len().saturating_sub(1)),
        }
    }

    fn vet_weapon(self, Weapon { core, mods }: &Weapon) -> Result<(), Fault> {
        let (fitted, most) = (mods.len(), usize::from(self.mods));
        let over = fitted.saturating_sub(most);
        ensure(over == 0, format_args!("the {core} has {fitted} mods, and may have {most}; remove {over}"))
            .at("mods")?;
        ensure_distinct("mods", mods)
    }
}

fn vet_system(build: &MechBuild, bought: &BoughtSystem) -> Result<(), Fault> {
    let (system, points) = (bought.system, bought.points(build.reactor));
    let (least, most) = system.cost().range(build.reactor);
    let price = match system.cost() {
        Points::Reactor => format!("as much as your Reactor, {least}"),
        listed => listed.to_string(),
    };
    ensure((least..=most).contains(&points), format_args!("{system} costs {price}, not {points}"))
        .at("points")?;
    for (key, is_set, kind) in [
        ("limbs", bought.limbs.is_some(), SpecKind::Limbs),
        ("weapon", bought.weapon.is_some(), SpecKind::Weapon),
        ("ability", bought.ability.is_some(), SpecKind::Ability),
        ("custom", bought.custom.is_some(), SpecKind::Ability),
        ("drones", !bought.drones.is_empty(), SpecKind::Drones),
    ] {
        ensure(
            !is_set || system.spec() == kind,
            format_args!("{system} has no {key:?} to choose; remove it"),
        )
        .at(key)?;
    }
    bought
        .weapon
        .map(|number| ensure_within("weapon", number.into(), 1..=build.weapons.len().max(1)))
        .transpose()?;
    bought.ability.as_ref().map(|id| find(id, Ability::stock())).transpose().at("ability")?;
    bought.custom.as_deref().map(Ability::check).transpose().at("custom")?;
    ensure(
        bought.ability.is_none() || bought.custom.is_none(),
        "keep ability or custom, and remove the other",
    )
    .at("ability")?;
    ensure_count("drones", &bought.drones, 0..=usize::from(points / 2))?;
    each("drones", &bought.drones, |&drone| vet_drone(build, drone, points - least)).map(drop)
}

fn vet_drone(carrier: &MechBuild, drone: DroneBuild, allowance: u8) -> Result<(), Fault> {
    let Some(bought) = drone.bought() else {
        return ensure(
            drone.points.is_none() && drone.limbs.is_none(),
            "name the drone's system, or remove its points and limbs",
        );
    };
    let (system, points) = (bought.system, bought.points(carrier.reactor));
    ensure(system.suits_a_drone(), format_args!("{system} needs a pilot; give the drone another system"))
        .at("system")?;
    vet_system(carrier, &bought)?;
    let message = format_args!(
        "{system} costs {points}, and a drone's may cost {allowance}; put more points in the Drone Carrier"
    );
    ensure(points <= allowance, message).at("system")
}
