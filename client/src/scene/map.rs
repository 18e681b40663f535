//! Where things are: the zone graph laid out as islands that tile a map.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use redline_shared::{
    content::Mode,
    ids::ZoneId,
    zones::{Backdrop, Routes, Terrain, ZoneBundle},
};

use super::sculpt::{edges, ring};
use crate::{Beat, playback::Shown};

/// The mean distance between a zone and its nearest neighbour.
const SPACING: f32 = 19.0;
const CANAL_WIDTH: f32 = 1.7;
/// The clear ground in the middle of a zone, where units stand.
pub const PLAZA_RADIUS: f32 = 5.4;

#[derive(Resource, Default)]
pub struct Map {
    pub islands: Vec<Island>,
    /// What the islands were laid out from.
    source: Vec<Plot>,
    pub backdrop: Backdrop,
    pub mode: Mode,
}

/// All that a zone's island and buildings are made from.
type Plot = (Terrain, [i16; 2], u8, Routes);

fn plots(zones: &[ZoneBundle]) -> Vec<Plot> {
    zones
        .iter()
        .map(|each| (each.zone.terrain, each.zone.at, each.district.blocks, each.routes.clone()))
        .collect()
}

pub struct Island {
    pub id: ZoneId,
    pub centre: Vec2,
    /// Convex.
    pub shore: Vec<Vec2>,
    pub neighbours: Vec<ZoneId>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Map>()
        .add_systems(Update, lay_out.after(Beat::Play).before(Beat::Build).run_if(resource_changed::<Shown>));
}

fn lay_out(shown: Res<Shown>, mut map: ResMut<Map>) {
    let (backdrop, mode) = (shown.table.brief.backdrop, shown.table.brief.mode);
    if (&map.source, map.backdrop, map.mode) != (&plots(&shown.zones), backdrop, mode) {
        *map = Map { backdrop, mode, ..Map::of(&shown.zones) };
    }
}

impl Map {
    fn of(zones: &[ZoneBundle]) -> Self {
        let typed: Vec<Vec2> = zones.iter().map(|each| Vec2::from(each.zone.at.map(f32::from))).collect();
        let count = typed.len() as f32;
        let nearest = |site: &Vec2| {
            typed.iter().map(|other| other.distance(*site)).filter(|&gap| gap > 0.0).reduce(f32::min)
        };
        let scale = SPACING * count / typed.iter().map(|site| nearest(site).unwrap_or(1.0)).sum::<f32>();
        let middle = typed.iter().sum::<Vec2>() / count;
        let sites: Vec<Vec2> = typed.iter().map(|site| (site - middle) * scale).collect();

        let island = |(id, (zone, &centre)): (ZoneId, (&ZoneBundle, &Vec2))| {
            let mut rng = ChaCha8Rng::seed_from_u64(id.0.into());
            let tilt = Vec2::from_angle(rng.random());
            let coast =
                ring(8).map(|corner| centre + tilt.rotate(corner) * SPACING * rng.random_range(0.6..0.68));
            let shore = sites.iter().filter(|&&other| other != centre).fold(
                coast.collect::<Vec<_>>(),
                |shore, &other| {
                    let towards = (other - centre).normalize();
                    clip(&shore, centre.midpoint(other) - towards * CANAL_WIDTH / 2.0, towards)
                },
            );
            Island { id, centre, shore, neighbours: zone.routes.neighbours().collect() }
        };
        Self {
            islands: ZoneId::all().zip(zones.iter().zip(&sites)).map(island).collect(),
            source: plots(zones),
            ..default()
        }
    }

    pub fn island(&self, zone: ZoneId) -> Option<&Island> {
        self.islands.get(zone.index())
    }

    pub fn centre(&self, zone: ZoneId) -> Vec2 {
        self.island(zone).map_or(Vec2::ZERO, |island| island.centre)
    }

    pub fn zone_at(&self, point: Vec2) -> Option<ZoneId> {
        self.islands.iter().find(|island| island.depth_of(point) > 0.0).map(|island| island.id)
    }

    pub fn radius(&self) -> f32 {
        self.islands.iter().map(|island| island.centre.length()).fold(0.0, f32::max) + SPACING * 0.7
    }
}

impl Island {
    /// How far inland `point` is. Negative in the water.
    pub fn depth_of(&self, point: Vec2) -> f32 {
        edges(&self.shore)
            .map(|(a, b)| (b - a).normalize_or_zero().perp_dot(point - a))
            .reduce(f32::min)
            .unwrap_or(-1.0)
    }

    /// Where the way from the centre to `target` meets the shore.
    pub fn gate(&self, target: Vec2) -> Vec2 {
        let way = (target - self.centre).normalize_or(Vec2::X);
        let crossings =
            edges(&self.shore).map(|(a, b)| (b - a).perp_dot(a - self.centre) / (b - a).perp_dot(way));
        self.centre + way * crossings.filter(|&distance| distance > 0.0).fold(SPACING, f32::min)
    }
}

/// The part of a convex polygon that lies behind a line through `point`, facing `outward`.
pub fn clip(polygon: &[Vec2], point: Vec2, outward: Vec2) -> Vec<Vec2> {
    let mut kept = Vec::new();
    for (a, b) in edges(polygon) {
        let [past_a, past_b] = [a, b].map(|corner| (corner - point).dot(outward));
        kept.extend((past_a <= 0.0).then_some(a));
        kept.extend((past_a * past_b < 0.0).then(|| a.lerp(b, past_a / (past_a - past_b))));
    }
    kept
}

#[cfg(test)]
mod tests {
    use redline_shared::content::Catalogue;

    use super::*;

    #[test]
    fn every_zone_has_room_for_its_plaza_and_water_between_it_and_the_next() {
        let Catalogue { scenarios, missions, .. } = Catalogue::stock();
        let zones = scenarios.iter().map(|each| &each.zones).chain(missions.iter().map(|each| &each.zones));
        let maps: Vec<Map> = zones.map(|zones| Map::of(zones)).collect();
        for (map, island) in maps.iter().flat_map(|map| map.islands.iter().map(move |island| (map, island))) {
            assert_eq!(map.zone_at(island.centre), Some(island.id));
            assert!(island.depth_of(island.centre) > PLAZA_RADIUS);
            for other in island.neighbours.iter().filter_map(|&zone| map.island(zone)) {
                assert_eq!(map.zone_at(island.gate(other.centre).midpoint(other.gate(island.centre))), None);
            }
        }
    }
}
