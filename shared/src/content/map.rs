//! A map: zones and the links between them.

use serde::{Deserialize, Serialize};

use super::{
    Catalogue, ContentError, FileKind,
    fault::{Fault, Located, each, ensure, ensure_count, ensure_distinct, ensure_within},
    file::{ensure_about, ensure_name, read, tidy_text, write},
    scenario::typed::borrow_map,
};
use crate::{
    hunt::cores::Core,
    ids::ZoneId,
    names::{UnknownName, position, same_name},
    zones::{Backdrop, District, Feature, Hazard, Routes, Terrain, Zone, ZoneBundle},
};

pub const MAX_ZONES: usize = 40;
pub const MAX_BLOCKS: u8 = 12;
pub const MAX_CIVILIANS: u8 = 12;

/// With `Z` as each zone: laid out, or as it was typed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapSheet<Z = ZoneBundle> {
    #[serde(deserialize_with = "tidy_text")]
    pub name: String,
    #[serde(default, deserialize_with = "tidy_text")]
    pub about: String,
    #[serde(default)]
    pub backdrop: Backdrop,
    pub zones: Vec<Z>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TypedZone {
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
    #[serde(default)]
    power: bool,
    hazard: Option<Hazard>,
    weapon: Option<Core>,
    #[serde(default)]
    features: Vec<Feature>,
}

impl MapSheet {
    pub fn from_toml(bytes: &[u8]) -> Result<Self, ContentError> {
        read(bytes, "map", |MapSheet::<TypedZone> { name, about, backdrop, zones }| {
            let sheet = Self { name, about, backdrop, zones: lay_out(&zones)? };
            sheet.check().map(|()| sheet)
        })
    }

    pub fn to_toml(&self) -> String {
        let Self { name, about, backdrop, zones } = self.clone();
        write(FileKind::Map, &MapSheet { name, about, backdrop, zones: as_typed(&zones) })
    }

    pub fn validate(&self) -> Result<(), ContentError> {
        Ok(self.check()?)
    }

    fn check(&self) -> Result<(), Fault> {
        ensure_name(&self.name).and(ensure_about(&self.about)).and(check(&self.zones))
    }
}

/// Each link once, from the earlier zone to the later.
pub fn links(zones: &[ZoneBundle]) -> Vec<(ZoneId, ZoneId)> {
    let ends =
        ZoneId::all().zip(zones).flat_map(|(from, each)| each.routes.neighbours().map(move |to| (from, to)));
    ends.filter(|(from, to)| from < to).collect()
}

/// Numbers the zones in order, and joins them by these `links` alone.
pub fn relink(zones: &mut [ZoneBundle], links: &[(ZoneId, ZoneId)]) {
    let count = zones.len();
    for (id, each) in ZoneId::all().zip(zones) {
        (each.zone.id, each.routes) = (id, Routes::from_links(id, count, links));
    }
}

/// One that is yet to be linked.
pub fn new_zone(name: String, terrain: Terrain, at: [i16; 2], blocks: u8, civilians: u8) -> ZoneBundle {
    ZoneBundle {
        zone: Zone { id: ZoneId(0), name, terrain, at, power: false },
        routes: Routes::default(),
        district: District {
            blocks,
            wrecked: 0,
            civilians,
            hazard: None,
            weapon: None,
            carrion: 0,
            landscape: Vec::new(),
        },
    }
}

pub(super) fn zone_id<'a>(
    name: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<ZoneId, UnknownName> {
    position("zone", name, names).map(|place| ZoneId(place as u8))
}

pub(super) fn lay_out(typed: &[TypedZone]) -> Result<Vec<ZoneBundle>, Fault> {
    ensure_count("zones", typed, 2..=MAX_ZONES)?;
    let links = each("zones", ZoneId::all().zip(typed), |(id, zone)| {
        each("links", &zone.links, |name| {
            zone_id(name, typed.iter().map(|other| other.name.as_str())).map(|to| (id, to))
        })
    })?;
    let mut links = links.concat();
    links.sort_unstable();
    links.dedup();
    let place =
        |&TypedZone {
             ref name, terrain, at, blocks, civilians, power, hazard, weapon, ref features, ..
         }| {
            let mut zone = new_zone(name.clone(), terrain, at, blocks, civilians);
            (zone.zone.power, zone.district.hazard, zone.district.weapon) = (power, hazard, weapon);
            features.iter().for_each(|&feature| zone.district.add(feature));
            zone
        };
    let mut zones: Vec<ZoneBundle> = typed.iter().map(place).collect();
    relink(&mut zones, &links);
    Ok(zones)
}

/// A scenario's zones: those that it spells out, or those of the map that it names.
pub(super) fn own_or_borrowed(
    map: Option<&str>,
    own: &[TypedZone],
    catalogue: &Catalogue,
) -> Result<(Backdrop, Vec<ZoneBundle>), Fault> {
    ensure(map.is_none() || own.is_empty(), "keep map or the [[zones]], and remove the other").at("map")?;
    let (backdrop, zones) = match map {
        Some(name) => {
            borrow_map(name, catalogue).map(|(backdrop, zones)| (backdrop, zones.to_vec())).at("map")?
        }
        None => (Backdrop::default(), lay_out(own)?),
    };
    check(&zones).map(|()| (backdrop, zones))
}

pub(super) fn as_typed(zones: &[ZoneBundle]) -> Vec<TypedZone> {
    let typed = |ZoneBundle { zone, routes, district }: &ZoneBundle| {
        let (&Zone { id, ref name, terrain, at, power }, &District { blocks, civilians, hazard, weapon, .. }) =
            (zone, district);
        let later = routes.neighbours().filter(|&to| to > id).filter_map(|to| zones.get(to.index()));
        let links = later.map(|each| each.zone.name.clone()).collect();
        TypedZone {
            name: name.clone(),
            terrain,
            at,
            links,
            blocks,
            civilians,
            power,
            hazard,
            weapon,
            features: district.landscape.clone(),
        }
    };
    zones.iter().map(typed).collect()
}

pub(super) fn check(zones: &[ZoneBundle]) -> Result<(), Fault> {
    ensure_count("zones", zones, 2..=MAX_ZONES)?;
    each("zones", 0..zones.len(), |place| check_zone(&zones[place], &zones[..place]))?;
    let mut laid_out = zones.to_vec();
    relink(&mut laid_out, &links(zones));
    laid_out.iter_mut().for_each(|each| (each.district.wrecked, each.district.carrion) = (0, 0));
    ensure(laid_out == zones, "its zones don't agree with each other")?;
    let is_reachable = |ZoneBundle { zone: Zone { name, .. }, routes, .. }: &ZoneBundle| {
        let first = &zones[0].zone.name;
        ensure(
            routes.steps_to(ZoneId(0)) != Routes::UNREACHABLE,
            format_args!("no chain of links leads from {name} to {first}; add a link"),
        )
        .at("name")
    };
    each("zones", zones, is_reachable).map(drop)
}

fn check_zone(ZoneBundle { zone, district, .. }: &ZoneBundle, earlier: &[ZoneBundle]) -> Result<(), Fault> {
    let name = &zone.name;
    ensure_name(name)?;
    ensure_within("blocks", district.blocks, 0..=MAX_BLOCKS)?;
    ensure_within("civilians", district.civilians, 0..=MAX_CIVILIANS)?;
    let features: Vec<Feature> = district.features().collect();
    ensure_count("features", &features, 0..=Feature::MOST).and(ensure_distinct("features", &features))?;
    earlier.iter().try_for_each(|ZoneBundle { zone: other, .. }| {
        ensure(!same_name(name, &other.name), format_args!("two zones are called {name}; rename one"))
            .at("name")?;
        ensure(zone.at != other.at, format_args!("{name} is at the same place as {}; move one", other.name))
            .at("at")
    })
}
