//! A scenario: a map, a squad, the kaiju and the limits.

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{
    Catalogue, KaijuSheet, MechBuild, Named,
    file::{ContentError, Fault, ensure, ensure_name, ensure_within, read},
    find,
};
use crate::{
    hunt::setup::MAX_PILOTS,
    ids::ZoneId,
    names::{named, one_line, position, same_name},
    zones::{District, Hazard, Routes, Terrain, Zone, ZoneBundle},
};

const MAX_ZONES: usize = 40;
const MAX_KAIJU: usize = 4;
const MAX_ROUNDS: u8 = 50;
const MAX_ABOUT_CHARS: usize = 400;

named! {
    #[derive(Default)]
    Mode, "mode" {
        #[default]
        Hunt = "Hunt",
    }
}

/// Checked, and with its own copy of everything that its file named.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scenario {
    pub name: String,
    pub about: String,
    pub mode: Mode,
    pub rounds: u8,
    pub collateral_limit: u16,
    pub zones: Vec<ZoneBundle>,
    pub drop_zone: ZoneId,
    pub squad: Vec<MechBuild>,
    pub kaiju: Vec<(KaijuSheet, ZoneId)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TypedScenario {
    name: Spanned<String>,
    #[serde(default)]
    about: String,
    #[serde(default)]
    mode: Mode,
    rounds: Spanned<u8>,
    collateral_limit: u16,
    drop_zone: Spanned<String>,
    squad: Spanned<Vec<Spanned<String>>>,
    kaiju: Vec<TypedKaiju>,
    zones: Vec<TypedZone>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TypedKaiju {
    kaiju: Spanned<String>,
    zone: Spanned<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TypedZone {
    name: Spanned<String>,
    terrain: Terrain,
    at: Spanned<[i16; 2]>,
    #[serde(default)]
    links: Vec<Spanned<String>>,
    #[serde(default)]
    blocks: u8,
    #[serde(default)]
    civilians: u8,
    hazard: Option<Hazard>,
}

impl Scenario {
    /// Reads a scenario whose mechs and kaiju are in `catalogue`.
    pub fn from_toml(bytes: &[u8], catalogue: &Catalogue) -> Result<Self, ContentError> {
        read(bytes, "scenario", |typed: TypedScenario| typed.finish(catalogue))
    }
}

impl TypedScenario {
    fn finish(self, catalogue: &Catalogue) -> Result<Scenario, Fault> {
        let Self { name, rounds, squad, .. } = &self;
        ensure_name(name.get_ref()).map_err(|fault| fault.within(name))?;
        ensure_within("rounds", *rounds.get_ref(), 1..=MAX_ROUNDS).map_err(|fault| fault.within(rounds))?;
        ensure_within("the size of the squad", squad.get_ref().len(), 1..=MAX_PILOTS)
            .map_err(|fault| fault.within(squad))?;
        ensure_within("the number of kaiju", self.kaiju.len(), 1..=MAX_KAIJU)?;
        ensure_within("the number of zones", self.zones.len(), 2..=MAX_ZONES)?;
        let placed =
            |typed: &TypedKaiju| Ok((stocked(&typed.kaiju, &catalogue.kaiju)?, self.zone_id(&typed.zone)?));
        Ok(Scenario {
            name: name.get_ref().trim().to_owned(),
            about: one_line(&self.about, MAX_ABOUT_CHARS),
            mode: self.mode,
            rounds: *rounds.get_ref(),
            collateral_limit: self.collateral_limit,
            zones: self.map()?,
            drop_zone: self.zone_id(&self.drop_zone)?,
            squad: squad
                .get_ref()
                .iter()
                .map(|name| stocked(name, &catalogue.mechs))
                .collect::<Result<_, _>>()?,
            kaiju: self.kaiju.iter().map(placed).collect::<Result<_, Fault>>()?,
        })
    }

    fn zone_id(&self, name: &Spanned<String>) -> Result<ZoneId, Fault> {
        let names = self.zones.iter().map(|zone| zone.name.get_ref().as_str());
        position("zone", name.get_ref(), names)
            .map(|place| ZoneId(place as u8))
            .map_err(|error| Fault::at(name, error))
    }

    fn map(&self) -> Result<Vec<ZoneBundle>, Fault> {
        let mut links = Vec::new();
        for (id, zone) in ZoneId::all().zip(&self.zones) {
            zone.check(&self.zones[..id.index()]).map_err(|fault| fault.within(&zone.name))?;
            for name in &zone.links {
                links.push((id, self.zone_id(name)?));
            }
        }
        links.sort_unstable();
        links.dedup();
        let bundle = |(id, typed): (ZoneId, &TypedZone)| {
            let (name, routes) =
                (typed.name.get_ref().trim(), Routes::from_links(id, self.zones.len(), &links));
            if routes.steps_to(ZoneId(0)) == Routes::UNREACHABLE {
                let first = self.zones[0].name.get_ref();
                return Err(Fault::at(
                    &typed.name,
                    format!("no chain of links leads from {name} to {first}"),
                ));
            }
            Ok(ZoneBundle {
                zone: Zone { id, name: name.to_owned(), terrain: typed.terrain, at: *typed.at.get_ref() },
                routes,
                district: District {
                    blocks: typed.blocks,
                    wrecked: 0,
                    civilians: typed.civilians,
                    hazard: typed.hazard,
                },
            })
        };
        ZoneId::all().zip(&self.zones).map(bundle).collect()
    }
}

impl TypedZone {
    fn check(&self, earlier: &[Self]) -> Result<(), Fault> {
        let name = self.name.get_ref();
        ensure_name(name)?;
        ensure_within(&format!("{name}'s blocks"), self.blocks, 0..=12)?;
        ensure_within(&format!("{name}'s civilians"), self.civilians, 0..=12)?;
        earlier.iter().try_for_each(|other| {
            ensure(!same_name(name, other.name.get_ref()), format_args!("two zones are called {name}"))?;
            let is_apart = self.at.get_ref() != other.at.get_ref();
            ensure(is_apart, format_args!("{name} is at the same place as {}", other.name.get_ref()))
                .map_err(|fault| fault.within(&self.at))
        })
    }
}

fn stocked<T: Named + Clone>(name: &Spanned<String>, stock: &[T]) -> Result<T, Fault> {
    find(name.get_ref(), stock).cloned().map_err(|error| Fault::at(name, error))
}
