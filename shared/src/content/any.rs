//! A scenario, a mech or a setup of whichever mode, for the parts of the game that serve them all.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    ArenaBuild, Catalogue, ContentError, FileKind, Invention, MechBuild, MissionSheet, Mode, Named,
    PilotSheet, Scenario, SortieSheet,
};
use crate::{
    arena,
    hunt::{self, setup::MAX_PILOTS},
    options::Options,
    phases::{Side, Team},
    sortie,
    zones::ZoneBundle,
};

/// Stored, each is just its contents, as it was before there were modes. The wire can't guess, so it has a tag.
macro_rules! of_any_mode {
    ($($name:ident { $($mode:ident $getter:ident: $inner:ty),+ })+) => {$(
        #[derive(Debug, Clone, PartialEq, Eq)]
        pub enum $name { $($mode($inner),)+ }

        impl $name {
            pub const fn mode(&self) -> Mode {
                match self { $(Self::$mode(_) => Mode::$mode,)+ }
            }

            $(pub const fn $getter(&self) -> Option<&$inner> {
                if let Self::$mode(inner) = self { Some(inner) } else { None }
            })+
        }

        $(impl From<$inner> for $name {
            fn from(inner: $inner) -> Self {
                Self::$mode(inner)
            }
        })+

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                type Borrowed<'a> = Tagged<$(&'a $inner),+>;
                match self {
                    $(Self::$mode(inner) if to.is_human_readable() => inner.serialize(to),)+
                    $(Self::$mode(inner) => Borrowed::$mode(inner).serialize(to),)+
                }
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                Ok(match from.is_human_readable() {
                    true => match Bare::deserialize(from)? { $(Bare::$mode(inner) => Self::$mode(inner),)+ },
                    false => match Tagged::deserialize(from)? { $(Tagged::$mode(inner) => Self::$mode(inner),)+ },
                })
            }
        }
    )+};
}

#[derive(Serialize, Deserialize)]
enum Tagged<H, A, S> {
    Hunt(H),
    Arena(A),
    Sortie(S),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Bare<H, A, S> {
    Hunt(H),
    Arena(A),
    Sortie(S),
}

of_any_mode! {
    AnyScenario { Hunt hunt: Scenario, Arena arena: MissionSheet, Sortie sortie: SortieSheet }
    AnyBuild { Hunt hunt: MechBuild, Arena arena: ArenaBuild, Sortie sortie: PilotSheet }
    AnySetup { Hunt hunt: hunt::setup::Setup, Arena arena: arena::setup::Setup, Sortie sortie: sortie::setup::Setup }
}

/// The same expression, whichever mode it is.
macro_rules! either {
    ($any:expr, $inner:ident => $value:expr) => {
        match $any {
            Self::Hunt($inner) => $value,
            Self::Arena($inner) => $value,
            Self::Sortie($inner) => $value,
        }
    };
}

impl Named for AnyScenario {
    const KIND: &'static str = "scenario";

    fn name(&self) -> &str {
        either!(self, each => &each.name)
    }

    fn about(&self) -> &str {
        either!(self, each => &each.about)
    }
}

impl Named for AnyBuild {
    const KIND: &'static str = "mech";

    fn name(&self) -> &str {
        either!(self, each => &each.name)
    }

    fn about(&self) -> &str {
        either!(self, each => &each.about)
    }
}

impl AnyBuild {
    pub fn from_toml(bytes: &[u8]) -> Result<Self, ContentError> {
        match FileKind::of(bytes)? {
            FileKind::ArenaMech => ArenaBuild::from_toml(bytes).map(Self::Arena),
            FileKind::Pilot => PilotSheet::from_toml(bytes).map(Self::Sortie),
            _ => MechBuild::from_toml(bytes).map(Self::Hunt),
        }
    }

    pub fn to_toml(&self) -> String {
        either!(self, each => each.to_toml())
    }

    /// Whether it is legal on its own terms.
    pub fn validate(&self) -> Result<(), ContentError> {
        match self {
            Self::Hunt(build) => build.budget().allow(build),
            Self::Arena(build) => build.validate(),
            Self::Sortie(pilot) => pilot.validate(),
        }
    }

    pub fn invention(&self) -> Option<Invention> {
        match self {
            Self::Hunt(build) => build.custom_ability().cloned().map(Invention::Ability),
            Self::Arena(_) => None,
            Self::Sortie(pilot) => pilot.mecha.custom.clone().map(Invention::Quality),
        }
    }
}

impl AnyScenario {
    pub fn from_toml(bytes: &[u8], catalogue: &Catalogue) -> Result<Self, ContentError> {
        match FileKind::of(bytes)? {
            FileKind::Mission => MissionSheet::from_toml(bytes, catalogue).map(Self::Arena),
            FileKind::Sortie => SortieSheet::from_toml(bytes, catalogue).map(Self::Sortie),
            _ => Scenario::from_toml(bytes, catalogue).map(Self::Hunt),
        }
    }

    pub fn validate(&self) -> Result<(), ContentError> {
        either!(self, each => each.validate())
    }

    pub fn zones(&self) -> &[ZoneBundle] {
        match self {
            Self::Hunt(scenario) => &scenario.zones,
            Self::Arena(mission) => &mission.zones,
            Self::Sortie(_) => &[],
        }
    }

    /// The first is the one whose chances a forecast gives.
    pub fn sides(&self) -> Vec<Side> {
        match self {
            Self::Hunt(_) => vec![Side::Pilots, Side::Kaiju],
            Self::Arena(mission) => {
                Team::ALL.iter().take(mission.teams.len()).map(|team| team.side()).collect()
            }
            Self::Sortie(_) => sortie::rounds::SQUADS.map(Team::side).into(),
        }
    }

    /// The number of pilots that it was written for.
    pub fn seats(&self) -> usize {
        match self {
            Self::Hunt(scenario) => scenario.squad.len(),
            Self::Arena(mission) => mission.seats(),
            Self::Sortie(sortie) => sortie.seats(),
        }
    }

    /// The numbers of pilots that it can be played by.
    pub fn seat_range(&self) -> RangeInclusive<usize> {
        match self {
            Self::Hunt(_) => 1..=MAX_PILOTS,
            Self::Arena(mission) => mission.teams.len()..=MAX_PILOTS,
            Self::Sortie(sortie) => sortie.seated_squads()..=sortie.most_seats(),
        }
    }

    pub fn squad_of(&self, seats: usize) -> Vec<AnyBuild> {
        either!(self, each => each.squad_of(seats).into_iter().map(AnyBuild::from).collect())
    }

    /// Those that a table starts with.
    pub fn options(&self) -> Options {
        self.arena().map_or_else(Options::default, MissionSheet::options)
    }

    /// Whether a pilot may bring `build`.
    pub fn allow(&self, build: &AnyBuild) -> Result<(), ContentError> {
        match (self, build) {
            (Self::Hunt(scenario), AnyBuild::Hunt(build)) => scenario.budget.allow(build),
            _ if self.mode() == build.mode() => build.validate(),
            _ => Err(ContentError {
                line: None,
                message: format!("it is built for the {}, and this is the {}", build.mode(), self.mode()),
            }),
        }
    }

    /// Whether every mech that suits this suits `other`, and no more.
    pub fn takes_the_same_mechs(&self, other: &Self) -> bool {
        self.mode() == other.mode()
            && self.hunt().map(|each| each.budget) == other.hunt().map(|each| each.budget)
    }

    /// Any build that is for another mode is left out.
    pub fn setup<'a>(&self, squad: impl IntoIterator<Item = &'a AnyBuild>, options: Options) -> AnySetup {
        let squad = squad.into_iter();
        match self.clone() {
            Self::Hunt(scenario) => hunt::setup::Setup {
                scenario,
                squad: squad.filter_map(AnyBuild::hunt).cloned().collect(),
                heroes: Vec::new(),
                scars: Vec::new(),
                options,
            }
            .into(),
            Self::Arena(mission) => arena::setup::Setup {
                mission,
                squad: squad.filter_map(AnyBuild::arena).cloned().collect(),
                options,
            }
            .into(),
            Self::Sortie(sortie) => sortie::setup::Setup {
                sortie,
                squad: squad.filter_map(AnyBuild::sortie).cloned().collect(),
                options,
            }
            .into(),
        }
    }

    /// With its own mechs and options.
    pub fn standard_setup(&self) -> AnySetup {
        self.setup(&self.squad_of(self.seats()), self.options())
    }
}
