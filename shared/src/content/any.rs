//! A scenario, a mech or a setup of whichever mode, for the parts of the game that serve them all.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{ArenaBuild, Catalogue, ContentError, FileKind, MechBuild, MissionSheet, Mode, Named, Scenario};
use crate::{
    arena,
    hunt::{self, setup::MAX_PILOTS},
    options::Options,
    phases::{Side, Team},
    zones::ZoneBundle,
};

/// Stored, each is just its contents, as it was before there were modes. The wire can't guess, so it has a tag.
macro_rules! of_any_mode {
    ($($name:ident { $hunt:ty, $arena:ty })+) => {$(
        #[derive(Debug, Clone, PartialEq, Eq)]
        pub enum $name {
            Hunt($hunt),
            Arena($arena),
        }

        impl $name {
            pub const fn mode(&self) -> Mode {
                match self {
                    Self::Hunt(_) => Mode::Hunt,
                    Self::Arena(_) => Mode::Arena,
                }
            }

            pub const fn hunt(&self) -> Option<&$hunt> {
                if let Self::Hunt(inner) = self { Some(inner) } else { None }
            }

            pub const fn arena(&self) -> Option<&$arena> {
                if let Self::Arena(inner) = self { Some(inner) } else { None }
            }
        }

        impl From<$hunt> for $name {
            fn from(inner: $hunt) -> Self {
                Self::Hunt(inner)
            }
        }

        impl From<$arena> for $name {
            fn from(inner: $arena) -> Self {
                Self::Arena(inner)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                match (self, to.is_human_readable()) {
                    (Self::Hunt(inner), true) => inner.serialize(to),
                    (Self::Arena(inner), true) => inner.serialize(to),
                    (Self::Hunt(inner), false) => Tagged::<_, &$arena>::Hunt(inner).serialize(to),
                    (Self::Arena(inner), false) => Tagged::<&$hunt, _>::Arena(inner).serialize(to),
                }
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                Ok(match from.is_human_readable() {
                    true => match Bare::deserialize(from)? {
                        Bare::Hunt(inner) => Self::Hunt(inner),
                        Bare::Arena(inner) => Self::Arena(inner),
                    },
                    false => match Tagged::deserialize(from)? {
                        Tagged::Hunt(inner) => Self::Hunt(inner),
                        Tagged::Arena(inner) => Self::Arena(inner),
                    },
                })
            }
        }
    )+};
}

#[derive(Serialize, Deserialize)]
enum Tagged<H, A> {
    Hunt(H),
    Arena(A),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Bare<H, A> {
    Hunt(H),
    Arena(A),
}

of_any_mode! {
    AnyScenario { Scenario, MissionSheet }
    AnyBuild { MechBuild, ArenaBuild }
    AnySetup { hunt::setup::Setup, arena::setup::Setup }
}

/// The same expression, whichever mode it is.
macro_rules! either {
    ($any:expr, $inner:ident => $value:expr) => {
        match $any {
            Self::Hunt($inner) => $value,
            Self::Arena($inner) => $value,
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
        }
    }

    pub fn custom_ability(&self) -> Option<&super::Ability> {
        self.hunt()?.custom_ability()
    }
}

impl AnyScenario {
    pub fn from_toml(bytes: &[u8], catalogue: &Catalogue) -> Result<Self, ContentError> {
        match FileKind::of(bytes)? {
            FileKind::Mission => MissionSheet::from_toml(bytes, catalogue).map(Self::Arena),
            _ => Scenario::from_toml(bytes, catalogue).map(Self::Hunt),
        }
    }

    pub fn validate(&self) -> Result<(), ContentError> {
        either!(self, each => each.validate())
    }

    pub fn zones(&self) -> &[ZoneBundle] {
        either!(self, each => &each.zones)
    }

    /// The first is the one whose chances a forecast gives.
    pub fn sides(&self) -> Vec<Side> {
        match self {
            Self::Hunt(_) => vec![Side::Pilots, Side::Kaiju],
            Self::Arena(mission) => {
                Team::ALL.iter().take(mission.teams.len()).map(|team| team.side()).collect()
            }
        }
    }

    /// The number of pilots that it was written for.
    pub fn seats(&self) -> usize {
        match self {
            Self::Hunt(scenario) => scenario.squad.len(),
            Self::Arena(mission) => mission.seats(),
        }
    }

    /// The numbers of pilots that it can be played by.
    pub fn seat_range(&self) -> RangeInclusive<usize> {
        self.arena().map_or(1, |mission| mission.teams.len())..=MAX_PILOTS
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
            (Self::Arena(_), AnyBuild::Arena(build)) => build.validate(),
            _ => Err(ContentError {
                line: None,
                message: format!("it is built for the {}, and this is the {}", build.mode(), self.mode()),
            }),
        }
    }

    /// Whether every mech that suits this suits `other`, and no more.
    pub fn takes_the_same_mechs(&self, other: &Self) -> bool {
        self.hunt().map(|each| each.budget) == other.hunt().map(|each| each.budget)
    }

    /// Any mech that it wouldn't [`allow`](Self::allow) for its mode is left out.
    pub fn setup<'a>(&self, squad: impl IntoIterator<Item = &'a AnyBuild>, options: Options) -> AnySetup {
        let squad = squad.into_iter();
        match self.clone() {
            Self::Hunt(scenario) => hunt::setup::Setup {
                scenario,
                squad: squad.filter_map(AnyBuild::hunt).cloned().collect(),
                options,
            }
            .into(),
            Self::Arena(mission) => arena::setup::Setup {
                mission,
                squad: squad.filter_map(AnyBuild::arena).cloned().collect(),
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
