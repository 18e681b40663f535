//! A scenario: a map, a squad, the kaiju, the objective and the limits.

pub(super) mod typed;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    Budget, ContentError, KaijuSheet, MechBuild,
    fault::{Fault, Located, each, ensure, ensure_count, ensure_within},
    file::{ensure_about, ensure_name},
    map,
};
use crate::{
    hunt::{
        errands::Aid,
        mission::{Goal, Objective},
        setup::MAX_PILOTS,
    },
    ids::ZoneId,
    names::named,
    zones::{Backdrop, ZoneBundle},
};

pub const MAX_THREATS: usize = 8;
pub const MAX_ROUNDS: u8 = 50;

named! {
    #[derive(Default)]
    Mode, "mode" {
        #[default]
        Hunt = "Hunt" => "Pilots against a kaiju.",
        Arena = "Arena" => "Teams of mechs against each other.",
        Sortie = "Sortie" => "Pilots and their mecha, squad against squad.",
    }
}

named! {
    /// How often regular bot pilots win.
    Difficulty, "difficulty" {
        Easy = "Easy" => "Bot pilots win 80% of the time or more.",
        Fair = "Fair" => "Bot pilots win 55 to 80% of the time.",
        Hard = "Hard" => "Bot pilots win 30 to 55% of the time.",
        Brutal = "Brutal" => "Bot pilots win less than 30% of the time.",
    }
}

impl Difficulty {
    pub fn of(win_chance: f64) -> Self {
        Self::ALL[[0.8, 0.55, 0.3].iter().filter(|&&floor| win_chance < floor).count()]
    }

    /// The win chance that tuning aims for.
    pub const fn aim(self) -> f64 {
        [0.89, 0.68, 0.42, 0.2][self as usize]
    }
}

/// The percentage of their listed hit points that kaiju have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Toughness(pub u16);

impl Toughness {
    pub const RANGE: RangeInclusive<u16> = 5..=1000;
}

impl Default for Toughness {
    fn default() -> Self {
        Self(100)
    }
}

/// A kaiju, and where and when it appears. The first format stored the first two fields as a pair.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Threat {
    pub sheet: KaijuSheet,
    pub zone: ZoneId,
    #[serde(default = "Threat::first_round")]
    pub round: u8,
}

impl Threat {
    pub const fn new(sheet: KaijuSheet, zone: ZoneId) -> Self {
        Self { sheet, zone, round: Self::first_round() }
    }

    const fn first_round() -> u8 {
        1
    }

    pub const fn is_there_at_the_start(&self) -> bool {
        self.round == Self::first_round()
    }
}

/// With its own copy of everything that its file named.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scenario {
    pub name: String,
    pub about: String,
    pub mode: Mode,
    #[serde(default)]
    pub difficulty: Option<Difficulty>,
    pub rounds: u8,
    pub collateral_limit: u16,
    /// Against one pilot, two, and so on. The last stands for any more.
    #[serde(default)]
    pub toughness: Vec<Toughness>,
    /// What is added to the collateral limit for one pilot, two, and so on.
    #[serde(default)]
    pub leeway: Vec<u8>,
    pub budget: Budget,
    pub support: Aid,
    #[serde(default)]
    pub objective: Objective,
    #[serde(default)]
    pub backdrop: Backdrop,
    pub zones: Vec<ZoneBundle>,
    pub drop_zone: ZoneId,
    pub squad: Vec<MechBuild>,
    pub kaiju: Vec<Threat>,
}

impl Scenario {
    pub fn toughness_for(&self, pilots: usize) -> Toughness {
        self.toughness.iter().take(pilots).next_back().copied().unwrap_or_default()
    }

    pub fn set_toughness_for(&mut self, pilots: usize, toughness: Toughness) {
        let of = |size| if size == pilots { toughness } else { self.toughness_for(size) };
        self.toughness = (1..=MAX_PILOTS).map(of).collect();
    }

    pub fn collateral_limit_for(&self, pilots: usize) -> u16 {
        let leeway = self.leeway.get(pilots.wrapping_sub(1)).copied().unwrap_or_default();
        self.collateral_limit.saturating_add(leeway.into())
    }

    /// Its own mechs in order, and over again if there are more seats.
    pub fn squad_of(&self, pilots: usize) -> Vec<MechBuild> {
        self.squad.iter().cycle().take(pilots).cloned().collect()
    }

    pub fn crowds(&self) -> u16 {
        self.zones.iter().map(|each| u16::from(each.district.civilians)).sum()
    }

    /// Every zone that it names outside its map.
    pub fn places_mut(&mut self) -> impl Iterator<Item = &mut ZoneId> {
        let lairs = self.kaiju.iter_mut().map(|threat| &mut threat.zone);
        [&mut self.drop_zone].into_iter().chain(lairs).chain(&mut self.objective.zones)
    }

    /// For one that didn't come from a file.
    pub fn validate(&self) -> Result<(), ContentError> {
        Ok(self.check()?)
    }

    fn check(&self) -> Result<(), Fault> {
        ensure_name(&self.name)?;
        ensure_about(&self.about)?;
        ensure(self.mode == Mode::Hunt, "a scenario with kaiju is a Hunt").at("mode")?;
        ensure_within("rounds", self.rounds, 1..=MAX_ROUNDS)?;
        self.budget.check()?;
        ensure_count("toughness", &self.toughness, 0..=MAX_PILOTS)?;
        self.toughness.iter().try_for_each(|each| ensure_within("toughness", each.0, Toughness::RANGE))?;
        ensure_count("leeway", &self.leeway, 0..=MAX_PILOTS)?;
        map::check(&self.zones)?;
        self.check_place(self.drop_zone).at("drop_zone")?;

        ensure_count("squad", &self.squad, 1..=MAX_PILOTS)?;
        each("squad", &self.squad, |build| {
            let misfit = |error: ContentError| {
                Fault::new(format!("{} doesn't fit this scenario's budget: {}", build.name, error.message))
            };
            self.budget.allow(build).map_err(misfit)
        })?;
        ensure_count("kaiju", &self.kaiju, 1..=MAX_THREATS)?;
        each("kaiju", &self.kaiju, |Threat { sheet, zone, round }| {
            sheet.check().at("sheet")?;
            self.check_place(*zone).at("zone").and(ensure_within("round", *round, 1..=self.rounds))
        })?;
        ensure(self.kaiju.iter().any(Threat::is_there_at_the_start), "one kaiju must be there in round 1")
            .at("kaiju")?;
        self.check_objective().at("objective")
    }

    fn check_place(&self, zone: ZoneId) -> Result<(), Fault> {
        ensure(zone.index() < self.zones.len(), "there is no such zone")
    }

    fn check_objective(&self) -> Result<(), Fault> {
        let Objective { goal, ref zones, count } = self.objective;
        ensure_count("zones", zones, goal.zones())?;
        each("zones", zones.iter().enumerate(), |(place, zone)| {
            self.check_place(*zone)
                .and(ensure(!zones[..place].contains(zone), "the objective lists a zone twice"))
        })?;
        let crowds = self.crowds();
        match (goal, goal.unit()) {
            (Goal::Defend, _) => {
                let has_blocks = zones.iter().any(|zone| self.zones[zone.index()].district.blocks > 0);
                ensure(has_blocks && count == 0, "a defence needs a zone that has blocks, and no count")
            }
            (_, None) => ensure(count == 0, format_args!("{goal} has no count; remove it")).at("count"),
            (_, Some(unit)) => {
                ensure(count > 0, format_args!("{goal} needs a count of {unit}, such as count = 3"))
                    .at("count")?;
                let is_possible = goal != Goal::Evacuate || u16::from(count) <= crowds;
                ensure(is_possible, format_args!("the map has only {crowds} crowds to evacuate")).at("count")
            }
        }
    }
}
