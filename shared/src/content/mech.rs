//! A mech as it is built.

use serde::{Deserialize, Serialize};

use super::{
    Ability, Budget, ContentError, FileKind,
    file::{read, tidy_text, write},
    find,
};
use crate::{
    hunt::{
        cores::Core,
        gear::{Fitting, Limbs, Spec, SpecKind},
        loadout::Loadout,
        systems::System,
    },
    ids::WeaponId,
    mech::Weapon,
    names::named,
};

named! {
    Paint, "paint" {
        Azure = "Azure",
        Gold = "Gold",
        Mint = "Mint",
        Lilac = "Lilac",
        White = "White",
        Coral = "Coral",
        Crimson = "Crimson",
        Orange = "Orange",
        Olive = "Olive",
        Teal = "Teal",
        Rose = "Rose",
        Slate = "Slate",
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MechBuild {
    #[serde(deserialize_with = "tidy_text")]
    pub name: String,
    /// How to play it, in a sentence.
    #[serde(default, deserialize_with = "tidy_text")]
    pub about: String,
    /// `None` for its seat's colour.
    #[serde(default)]
    pub paint: Option<Paint>,
    /// What it was built for, if that isn't the standard budget.
    #[serde(default)]
    pub budget: Option<Budget>,
    pub chassis: u8,
    pub engines: u8,
    pub reactor: u8,
    #[serde(default)]
    pub weapons: Vec<Weapon>,
    #[serde(default)]
    pub systems: Vec<BoughtSystem>,
}

/// Only the options that its system has may be set, and each has a default.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoughtSystem {
    pub system: System,
    /// `None` for the base cost.
    #[serde(default)]
    pub points: Option<u8>,
    #[serde(default)]
    pub limbs: Option<Limbs>,
    /// Counting from 1.
    #[serde(default)]
    pub weapon: Option<u8>,
    /// From the catalogue.
    #[serde(default)]
    pub ability: Option<String>,
    /// Made up, so it needs a GM's approval.
    #[serde(default)]
    pub custom: Option<Box<Ability>>,
    /// Repeated in order until every hardpoint is full.
    #[serde(default)]
    pub drones: Vec<DroneBuild>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DroneBuild {
    pub core: Core,
    #[serde(default)]
    pub system: Option<System>,
    #[serde(default)]
    pub points: Option<u8>,
    #[serde(default)]
    pub limbs: Option<Limbs>,
}

impl DroneBuild {
    pub const PLAIN: Self = Self { core: Core::Cannon, system: None, points: None, limbs: None };

    pub(super) fn bought(self) -> Option<BoughtSystem> {
        Some(BoughtSystem { points: self.points, limbs: self.limbs, ..BoughtSystem::basic(self.system?) })
    }

    pub fn loadout(self) -> Loadout {
        let systems = self.bought().iter().map(|bought| bought.fitting(1)).collect();
        Loadout { weapons: vec![Weapon { core: self.core, mods: Vec::new() }], systems }
    }
}

impl BoughtSystem {
    pub const fn basic(system: System) -> Self {
        Self {
            system,
            points: None,
            limbs: None,
            weapon: None,
            ability: None,
            custom: None,
            drones: Vec::new(),
        }
    }

    /// What it costs on a mech with this `reactor`.
    pub fn points(&self, reactor: u8) -> u8 {
        self.points.unwrap_or(self.system.cost().range(reactor).0)
    }

    /// Its (+): the points past its base cost.
    pub fn extra(&self) -> u8 {
        self.points.unwrap_or_default().saturating_sub(self.system.cost().base())
    }

    pub fn is_at_base_cost(&self) -> bool {
        self.extra() == 0
    }

    /// Drops any drones, and trims any drone's system, that fewer points no longer pay for.
    pub fn set_points(&mut self, points: u8) {
        self.points = Some(points);
        let allowance = self.extra();
        self.drones.truncate(usize::from(points / 2));
        for drone in &mut self.drones {
            match drone.system.filter(|system| system.cost().base() <= allowance) {
                Some(_) => drone.points = drone.points.map(|points| points.min(allowance)),
                None => *drone = DroneBuild { core: drone.core, ..DroneBuild::PLAIN },
            }
        }
    }

    /// The ability that it would wield, if it is the kind of system that does.
    pub fn wielded(&self) -> &Ability {
        let picked = || find(self.ability.as_deref()?, Ability::stock()).ok();
        self.custom.as_deref().or_else(picked).unwrap_or(&Ability::stock()[0])
    }

    fn fitting(&self, reactor: u8) -> Fitting {
        let spec = match self.system.spec() {
            SpecKind::Limbs => Spec::Limbs(self.limbs.unwrap_or_default()),
            SpecKind::Weapon => Spec::Weapon(WeaponId(self.weapon.unwrap_or(1).saturating_sub(1))),
            SpecKind::Ability => Spec::Ability(Box::new(self.wielded().clone())),
            SpecKind::Plain | SpecKind::Drones => Spec::Plain,
        };
        Fitting::new(self.system, self.points(reactor), spec)
    }
}

impl MechBuild {
    /// With nothing bought.
    pub fn bare(name: String) -> Self {
        let (about, paint, budget, weapons, systems) = Default::default();
        Self { name, about, paint, budget, chassis: 1, engines: 1, reactor: 1, weapons, systems }
    }

    /// Reads one that is legal under its own budget.
    pub fn from_toml(bytes: &[u8]) -> Result<Self, ContentError> {
        read(bytes, "mech", |build: Self| build.budget().vet(&build).map(|()| build))
    }

    pub fn to_toml(&self) -> String {
        write(FileKind::Mech, self)
    }

    pub fn budget(&self) -> Budget {
        self.budget.unwrap_or_default()
    }

    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = Some(budget).filter(|&budget| budget != Budget::STANDARD);
    }

    pub const fn stats(&self) -> [u8; 3] {
        [self.chassis, self.engines, self.reactor]
    }

    pub const fn stats_mut(&mut self) -> [&mut u8; 3] {
        [&mut self.chassis, &mut self.engines, &mut self.reactor]
    }

    /// A system that was mounted on a later weapon stays with it.
    pub fn remove_weapon(&mut self, place: usize) {
        self.weapons.remove(place);
        for bought in &mut self.systems {
            bought.weapon = bought
                .weapon
                .map(|number| number - u8::from(usize::from(number) > place))
                .filter(|&number| number > 0);
        }
    }

    pub fn has(&self, system: System) -> bool {
        self.systems.iter().any(|bought| bought.system == system)
    }

    pub fn custom_ability(&self) -> Option<&Ability> {
        self.systems.iter().find_map(|bought| bought.custom.as_deref())
    }

    pub fn loadout(&self) -> Loadout {
        Loadout {
            weapons: self.weapons.clone(),
            systems: self.systems.iter().map(|each| each.fitting(self.reactor)).collect(),
        }
    }

    pub fn drones(&self) -> impl Iterator<Item = DroneBuild> {
        self.systems.iter().filter(|bought| bought.system.spec() == SpecKind::Drones).flat_map(|carrier| {
            let patterns =
                if carrier.drones.is_empty() { &[DroneBuild::PLAIN] } else { carrier.drones.as_slice() };
            patterns.iter().copied().cycle().take(usize::from(carrier.points(self.reactor) / 2))
        })
    }

    /// Whether it can attack at all.
    pub fn is_armed(&self) -> bool {
        let loadout = self.loadout();
        loadout.armaments().next().is_some()
            || loadout.systems.iter().any(|fitting| fitting.system.hooks().commands_drones(fitting))
    }

    /// Each choice that is legal but does nothing, or next to nothing.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        warnings.extend((!self.is_armed()).then(|| "With no weapon, it can't hurt a kaiju.".into()));
        for weapon in &self.weapons {
            warnings.extend(
                weapon.mods.is_empty().then(|| format!("The {} has no mod, and a mod is free.", weapon.core)),
            );
            let doubts = weapon
                .mods
                .iter()
                .filter_map(|each| Some(format!("{each} {}.", each.hooks().warning(self, weapon)?)));
            warnings.extend(doubts);
        }
        let doubt = |bought: &BoughtSystem| {
            Some(format!("{} {}.", bought.system, bought.system.hooks().warning(self, bought)?))
        };
        warnings.extend(self.systems.iter().filter_map(doubt));
        for drone in self.systems.iter().flat_map(|carrier| &carrier.drones) {
            let alone = Self { weapons: drone.loadout().weapons, ..Self::bare(String::new()) };
            let doubt = drone
                .bought()
                .and_then(|bought| bought.system.hooks().warning(&alone, &bought))
                .zip(drone.system);
            warnings.extend(doubt.map(|(doubt, system)| format!("On a drone, {system} {doubt}.")));
        }
        warnings.dedup();
        warnings
    }
}
