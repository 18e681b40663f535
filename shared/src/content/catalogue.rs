//! The content that is built into the game, and a player's own beside it.

use std::sync::LazyLock;

use super::{
    Ability, AnyBuild, AnyScenario, ArenaBuild, ContentError, FileKind, KaijuSheet, MapSheet, MechBuild,
    MissionSheet, Mode, PilotSheet, Scenario, SortieSheet,
};
use crate::names::{UnknownName, position};

macro_rules! files {
    ($folder:literal: $($id:literal),+) => {
        &[$(include_bytes!(concat!("../../../assets/", $folder, "/", $id, ".toml")).as_slice()),+]
    };
}

#[rustfmt::skip]
const STOCK: [(FileKind, &[&[u8]]); 8] = [
    (FileKind::Mech, files!("mechs":
        "overtime", "severance", "hazard-pay", "fine-print", "night-shift", "air-miles", "middle-manager",
        "headcount", "deductible", "vision-statement", "ground-floor", "ride-share",
        "tenure", "golden-parachute", "key-account", "too-big-to-fail",
        "controlling-interest", "hostile-takeover", "poison-pill", "dawn-raid")),
    (FileKind::Kaiju, files!("kaiju":
        "skitterling", "mudlark", "gutterwing", "gravemaw", "brinehusk", "lamprey-queen", "stormcrow",
        "undertow", "slagheart", "bastion", "pale-choir", "exterminate-berserk", "outer-god")),
    (FileKind::Map, files!("maps": "port-meridian", "salt-delta", "reactor-valley", "the-capital", "high-anchor")),
    (FileKind::Scenario, files!("scenarios":
        "first-contact", "pest-control", "subsidence", "double-booking", "hard-sell", "growth-sector",
        "air-rights", "deep-discount", "meltdown-sale", "siege-pricing", "noise-complaint", "final-notice",
        "act-of-god", "all-hands")),
    (FileKind::ArenaMech, files!("arena/mechs":
        "small-claims", "loose-change", "cold-call", "fast-track", "due-diligence", "plus-one", "remote-worker",
        "late-fee", "hard-landing", "blunt-feedback", "fire-sale", "bottom-line")),
    (FileKind::Mission, files!("arena/missions":
        "duel", "briefcase", "race-day", "street-war", "garage-debts", "diplomat", "abandoned-city", "trains")),
    (FileKind::Pilot, files!("sortie/pilots":
        "red-kite", "pale-heron", "quiet-zenith", "iron-magpie", "paper-lantern", "winter-aria", "stray-comet",
        "glass-petrel", "conscript")),
    (FileKind::Sortie, files!("sortie/scenarios":
        "dogfight", "red-sea", "chain-of-command", "last-shuttle", "open-day", "ceasefire")),
];

#[derive(Debug, Clone, Default)]
pub struct Catalogue {
    pub mechs: Vec<MechBuild>,
    pub kaiju: Vec<KaijuSheet>,
    pub maps: Vec<MapSheet>,
    pub scenarios: Vec<Scenario>,
    pub arena_mechs: Vec<ArenaBuild>,
    pub missions: Vec<MissionSheet>,
    pub pilots: Vec<PilotSheet>,
    pub sorties: Vec<SortieSheet>,
}

impl Catalogue {
    pub fn stock() -> &'static Self {
        static BUILT_IN: LazyLock<Catalogue> = LazyLock::new(|| {
            let mut catalogue = Catalogue::default();
            for (kind, files) in STOCK {
                files
                    .iter()
                    .for_each(|bytes| _ = catalogue.add(kind, bytes).expect("stock content is legal"));
            }
            catalogue
        });
        &BUILT_IN
    }

    /// Reads a file into the end of its list, and returns its name. A scenario may name anything that is here already.
    pub fn add(&mut self, kind: FileKind, bytes: &[u8]) -> Result<&str, ContentError> {
        Ok(match kind {
            FileKind::Mech => self.mechs.push_mut(MechBuild::from_toml(bytes)?).name(),
            FileKind::Kaiju => self.kaiju.push_mut(KaijuSheet::from_toml(bytes)?).name(),
            FileKind::Map => self.maps.push_mut(MapSheet::from_toml(bytes)?).name(),
            FileKind::Scenario => {
                let scenario = Scenario::from_toml(bytes, self)?;
                self.scenarios.push_mut(scenario).name()
            }
            FileKind::ArenaMech => self.arena_mechs.push_mut(ArenaBuild::from_toml(bytes)?).name(),
            FileKind::Mission => {
                let mission = MissionSheet::from_toml(bytes, self)?;
                self.missions.push_mut(mission).name()
            }
            FileKind::Pilot => self.pilots.push_mut(PilotSheet::from_toml(bytes)?).name(),
            FileKind::Sortie => {
                let sortie = SortieSheet::from_toml(bytes, self)?;
                self.sorties.push_mut(sortie).name()
            }
        })
    }

    pub const fn count(&self, kind: FileKind) -> usize {
        match kind {
            FileKind::Mech => self.mechs.len(),
            FileKind::ArenaMech => self.arena_mechs.len(),
            FileKind::Kaiju => self.kaiju.len(),
            FileKind::Map => self.maps.len(),
            FileKind::Scenario => self.scenarios.len(),
            FileKind::Mission => self.missions.len(),
            FileKind::Pilot => self.pilots.len(),
            FileKind::Sortie => self.sorties.len(),
        }
    }

    /// Those of every mode: the stock, and then a player's own, so that [`find`] prefers those.
    pub fn any_scenarios(&self) -> Vec<AnyScenario> {
        fn marked<T: Clone + Into<AnyScenario>>(
            all: &[T],
            stock: &[T],
        ) -> impl Iterator<Item = (bool, AnyScenario)> {
            all.iter().enumerate().map(|(place, each)| (place >= stock.len(), each.clone().into()))
        }
        let stock = Self::stock();
        let mut all: Vec<_> = marked(&self.scenarios, &stock.scenarios)
            .chain(marked(&self.missions, &stock.missions))
            .chain(marked(&self.sorties, &stock.sorties))
            .collect();
        all.sort_by_key(|&(is_own, _)| is_own);
        all.into_iter().map(|(_, scenario)| scenario).collect()
    }

    pub fn builds_for(&self, mode: Mode) -> Vec<AnyBuild> {
        match mode {
            Mode::Hunt => self.mechs.iter().cloned().map(AnyBuild::from).collect(),
            Mode::Arena => self.arena_mechs.iter().cloned().map(AnyBuild::from).collect(),
            Mode::Sortie => self.pilots.iter().cloned().map(AnyBuild::from).collect(),
        }
    }
}

/// Content that people refer to by name.
pub trait Named {
    const KIND: &'static str;

    fn name(&self) -> &str;
    fn about(&self) -> &str;
}

macro_rules! is_named {
    ($($ty:ty = $kind:literal),+) => {$(
        impl Named for $ty {
            const KIND: &'static str = $kind;

            fn name(&self) -> &str {
                &self.name
            }

            fn about(&self) -> &str {
                &self.about
            }
        }
    )+};
}

is_named!(
    MechBuild = "mech",
    KaijuSheet = "kaiju",
    MapSheet = "map",
    Scenario = "scenario",
    ArenaBuild = "Arena mech",
    MissionSheet = "scenario",
    PilotSheet = "pilot",
    SortieSheet = "scenario",
    Ability = "ability"
);

/// The last among `list` with this name or id, so that a player's own comes before the stock one.
pub fn find<'a, T: Named>(typed: &str, list: &'a [T]) -> Result<&'a T, UnknownName> {
    position(T::KIND, typed, list.iter().rev().map(T::name)).map(|from_end| &list[list.len() - 1 - from_end])
}
