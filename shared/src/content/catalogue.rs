//! The content that is built into the game.

use std::sync::LazyLock;

use super::{ContentError, KaijuSheet, MechBuild, Scenario};
use crate::names::{UnknownName, position};

macro_rules! files {
    ($folder:literal: $($id:literal),+) => {
        [$(include_bytes!(concat!("../../../assets/", $folder, "/", $id, ".toml")).as_slice()),+]
    };
}

#[derive(Debug, Clone, Default)]
pub struct Catalogue {
    pub mechs: Vec<MechBuild>,
    pub kaiju: Vec<KaijuSheet>,
    pub scenarios: Vec<Scenario>,
}

impl Catalogue {
    pub fn stock() -> &'static Self {
        static STOCK: LazyLock<Catalogue> =
            LazyLock::new(|| Catalogue::built_in().expect("stock content is legal"));
        &STOCK
    }

    fn built_in() -> Result<Self, ContentError> {
        let mechs =
            files!("mechs": "overtime", "severance", "hazard-pay", "fine-print").map(MechBuild::from_toml);
        let kaiju = files!("kaiju": "gravemaw").map(KaijuSheet::from_toml);
        let mut catalogue = Self {
            mechs: mechs.into_iter().collect::<Result<_, _>>()?,
            kaiju: kaiju.into_iter().collect::<Result<_, _>>()?,
            scenarios: Vec::new(),
        };
        let scenarios =
            files!("scenarios": "first-contact").map(|bytes| Scenario::from_toml(bytes, &catalogue));
        catalogue.scenarios = scenarios.into_iter().collect::<Result<_, _>>()?;
        Ok(catalogue)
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

is_named!(MechBuild = "mech", KaijuSheet = "kaiju", Scenario = "scenario");

/// The one among `stock` with this name or id.
pub fn find<'a, T: Named>(typed: &str, stock: &'a [T]) -> Result<&'a T, UnknownName> {
    position(T::KIND, typed, stock.iter().map(T::name)).map(|place| &stock[place])
}
