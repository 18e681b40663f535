//! A scenario: a map, a squad, the kaiju and the limits.

use serde::{Deserialize, Serialize};

use super::{
    Budget, Catalogue, ContentError, KaijuSheet, MechBuild,
    fault::{Fault, Located, each, ensure, ensure_count, ensure_within},
    file::{ensure_about, ensure_name, read, tidy_text},
    find,
};
use crate::{
    hunt::{cores::Core, errands::Aid, setup::MAX_PILOTS},
    ids::ZoneId,
    names::{UnknownName, named, position, same_name},
    zones::{District, Hazard, Routes, Terrain, Zone, ZoneBundle},
};

const MAX_ZONES: usize = 40;
const MAX_KAIJU: usize = 4;
const MAX_ROUNDS: u8 = 50;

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
    pub budget: Budget,
    pub support: Aid,
    pub zones: Vec<ZoneBundle>,
    pub drop_zone: ZoneId,
    pub squad: Vec<MechBuild>,
    pub kaiju: Vec<(KaijuSheet, ZoneId)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TypedScenario {
    #[serde(deserialize_with = "tidy_text")]
    name: String,
    #[serde(default, deserialize_with = "tidy_text")]
    about: String,
    #[serde(default)]
    mode: Mode,
    rounds: u8,
    collateral_limit: u16,
    #[serde(default)]
    budget: Budget,
    #[serde(default)]
    support: Aid,
    /// Another scenario, whose zones this one uses.
    map: Option<String>,
    drop_zone: String,
    squad: Vec<String>,
    kaiju: Vec<TypedKaiju>,
    #[serde(default)]
    zones: Vec<TypedZone>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TypedKaiju {
    kaiju: String,
    zone: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TypedZone {
    #[serde(deserialize_with = "tidy_text")]
    name: String,
    terrain: Terrain,
    at: [i16; 2],
    #[serde(default)]
    links: Vec<String>,
    #[serde(default)]
    blocks: u8,
    #[serde(default)]
    civilians: u8,
    hazard: Option<Hazard>,
    weapon: Option<Core>,
}

impl Scenario {
    /// Reads a scenario whose mechs and kaiju are in `catalogue`.
    pub fn from_toml(bytes: &[u8], catalogue: &Catalogue) -> Result<Self, ContentError> {
        read(bytes, "scenario", |typed: TypedScenario| typed.finish(catalogue))
    }
}

impl TypedScenario {
    fn finish(self, catalogue: &Catalogue) -> Result<Scenario, Fault> {
        let Self {
            name,
            about,
            mode,
            rounds,
            collateral_limit,
            budget,
            support,
            map,
            drop_zone,
            squad,
            kaiju,
            zones,
        } = self;
        ensure_name(&name)?;
        ensure_about(&about)?;
        ensure_within("rounds", rounds, 1..=MAX_ROUNDS)?;
        budget.check()?;
        ensure_count("squad", &squad, 1..=MAX_PILOTS)?;
        ensure_count("kaiju", &kaiju, 1..=MAX_KAIJU)?;
        ensure(map.is_none() || zones.is_empty(), "keep map or the [[zones]], and remove the other")
            .at("map")?;
        let zones = match map {
            Some(other) => find(&other, &catalogue.scenarios).at("map")?.zones.clone(),
            None => lay_out(&zones)?,
        };
        let place = |name: &str| zone_id(name, zones.iter().map(|each| each.zone.name.as_str()));
        let drop_zone = place(&drop_zone).at("drop_zone")?;
        let squad = each("squad", squad, |name| {
            let build = find(&name, &catalogue.mechs)?;
            let misfit = |error: ContentError| {
                Fault::new(format!("{name} doesn't fit this scenario's budget: {}", error.message))
            };
            budget.allow(build).map(|()| build.clone()).map_err(misfit)
        })?;
        let kaiju = each("kaiju", kaiju, |typed| {
            Ok::<_, Fault>((
                find(&typed.kaiju, &catalogue.kaiju).at("kaiju")?.clone(),
                place(&typed.zone).at("zone")?,
            ))
        })?;
        Ok(Scenario {
            name,
            about,
            mode,
            rounds,
            collateral_limit,
            budget,
            support,
            zones,
            drop_zone,
            squad,
            kaiju,
        })
    }
}

fn zone_id<'a>(name: &str, names: impl Iterator<Item = &'a str> + Clone) -> Result<ZoneId, UnknownName> {
    position("zone", name, names).map(|place| ZoneId(place as u8))
}

fn lay_out(zones: &[TypedZone]) -> Result<Vec<ZoneBundle>, Fault> {
    ensure_count("zones", zones, 2..=MAX_ZONES)?;
    let numbered = || ZoneId::all().zip(zones);
    let links = each("zones", numbered(), |(id, zone)| {
        zone.check(&zones[..id.index()])?;
        each("links", &zone.links, |name| {
            zone_id(name, zones.iter().map(|other| other.name.as_str())).map(|to| (id, to))
        })
    })?;
    let mut links = links.concat();
    links.sort_unstable();
    links.dedup();
    each("zones", numbered(), |(id, typed)| {
        let &TypedZone { ref name, terrain, at, blocks, civilians, hazard, weapon, .. } = typed;
        let (routes, first) = (Routes::from_links(id, zones.len(), &links), &zones[0].name);
        let is_reachable = routes.steps_to(ZoneId(0)) != Routes::UNREACHABLE;
        ensure(is_reachable, format_args!("no chain of links leads from {name} to {first}; add a link"))
            .at("name")?;
        let district = District { blocks, wrecked: 0, civilians, hazard, weapon, carrion: 0 };
        Ok::<_, Fault>(ZoneBundle { zone: Zone { id, name: name.clone(), terrain, at }, routes, district })
    })
}

impl TypedZone {
    fn check(&self, earlier: &[Self]) -> Result<(), Fault> {
        let name = &self.name;
        ensure_name(name)?;
        ensure_within("blocks", self.blocks, 0..=12)?;
        ensure_within("civilians", self.civilians, 0..=12)?;
        earlier.iter().try_for_each(|other| {
            ensure(!same_name(name, &other.name), format_args!("two zones are called {name}; rename one"))
                .at("name")?;
            ensure(
                self.at != other.at,
                format_args!("{name} is at the same place as {}; move one", other.name),
            )
            .at("at")
        })
    }
}
