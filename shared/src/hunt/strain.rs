//! Strain: which stat takes it, and what failing it costs.

use serde::{Deserialize, Serialize};

use super::{
    gear::{Policy, SpecKind},
    systems::System,
};
use crate::{
    engine::{Event, Field, Out},
    ids::{MechId, WeaponId},
    mech::{Stat, conditions::Condition},
    roll::{Check, RollStep},
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StatSet([bool; 3]);

impl StatSet {
    pub const NONE: Self = Self([false; 3]);

    pub const fn contains(self, stat: Stat) -> bool {
        self.0[stat as usize]
    }

    pub const fn with(mut self, stat: Stat) -> Self {
        self.0[stat as usize] = true;
        self
    }

    pub const fn without(mut self, stat: Stat) -> Self {
        self.0[stat as usize] = false;
        self
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn is_within(self, other: Self) -> bool {
        self.iter().all(|stat| other.contains(stat))
    }

    pub fn iter(self) -> impl Iterator<Item = Stat> {
        Stat::ALL.iter().copied().filter(move |&stat| self.contains(stat))
    }

    /// The empty one first.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self([1, 2, 4].map(|bit| bits & bit > 0))).filter(move |set| set.is_within(self))
    }
}

impl FromIterator<Stat> for StatSet {
    fn from_iter<I: IntoIterator<Item = Stat>>(stats: I) -> Self {
        stats.into_iter().fold(Self::NONE, Self::with)
    }
}

/// What a Strain is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exertion {
    Attack(WeaponId),
    Movement,
    System(System),
    Reaction,
    Other,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strain {
    /// If it is a drone, its pilot's stats and ladder are used.
    pub mech: MechId,
    pub stat: Stat,
    pub why: Exertion,
}

/// The damage that a Strain deals if it fails.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stake {
    pub damage: u16,
    pub eased_by: Vec<System>,
}

impl Strain {
    /// Whether it is for something that drones did, so that one of them can take its damage.
    pub fn is_for_drones(self) -> bool {
        self.mech.is_drone()
            || matches!(self.why, Exertion::System(system) if system.spec() == SpecKind::Drones)
    }

    pub fn check(self, field: &Field) -> Option<Check> {
        let mech = field.mech(self.mech)?;
        // An attack spends a squadmate's bonus on its damage.
        Some(match self.why {
            Exertion::Attack(_) => Check::unaided(field, mech, self.stat),
            _ => Check::of(field, mech, self.stat),
        })
    }

    /// Its stake, if `ahead` other Strains are rolled first.
    pub fn stake(self, field: &Field, ahead: u16) -> Option<Stake> {
        let mech = field.mech(self.mech)?;
        let pilot = field.pilot_of(mech);
        let rung = if pilot.has(Condition::CrushingStrain) { 3 } else { 2 };
        let damage = pilot.turn.strains.saturating_add(ahead + 1).saturating_mul(rung);
        let mut stake = Stake { damage, eased_by: Vec::new() };
        for fitting in field.with_pilot(mech).flat_map(|each| each.loadout.usable()) {
            let eased = stake.damage.saturating_sub(fitting.system.hooks().ease_strain(fitting, self)).max(1);
            stake.eased_by.extend((eased < stake.damage).then_some(fitting.system));
            stake.damage = eased;
        }
        Some(stake)
    }
}

/// `strain` as the pilot's standing orders would have it, and the system that changed it.
pub fn swap(field: &Field, strain: Strain) -> (Strain, Option<System>) {
    let target = |strain: Strain| strain.check(field).map(|check| check.highest());
    let machines = field.mech(strain.mech).into_iter().flat_map(|mech| field.with_pilot(mech));
    let systems = machines.flat_map(|each| each.loadout.usable());
    let swaps = systems.filter_map(|fitting| {
        let other = Strain { stat: fitting.system.hooks().swap_strain(fitting, strain)?, ..strain };
        let is_wanted = match fitting.policy {
            Policy::Always => true,
            Policy::WhenSafer => target(other) > target(strain),
            Policy::Ask | Policy::Never => false,
        };
        (is_wanted && other != strain).then_some((other, Some(fitting.system)))
    });
    { swaps }.next().unwrap_or((strain, None))
}

/// Queues a Strain that isn't part of an action's price.
pub(crate) fn suffer(field: &Field, strain: Strain, out: &mut Out) {
    let (strain, swapped_by) = swap(field, strain);
    swapped_by
        .into_iter()
        .for_each(|system| out.emit(Event::SystemUsed { mech: field.owner_of(strain.mech, system), system }));
    out.then(RollStep::Strain(strain));
}
