//! Roads and railway tracks, which join up with those of the zones next door.

use bevy::prelude::*;
use redline_shared::{ids::ZoneId, zones::Feature};

use crate::{
    playback::Shown,
    scene::{
        city::backdrop::is_land,
        map::Map,
        sculpt::{Paint, Sculpt, raise, ring},
    },
};

/// How far a path runs on when it leaves the edge of the map.
const RUN_OUT: f32 = 16.0;
const ROAD_LEVEL: f32 = 0.1;
const TRACK_LEVEL: f32 = 0.125;

/// Where a zone's road or tracks lead, from its middle. Some two of them are always a way through.
pub fn ends(zone: ZoneId, feature: Feature, shown: &Shown, map: &Map) -> Vec<Vec2> {
    let Some(island) = map.island(zone) else { return Vec::new() };
    let has_it = |zone: &&ZoneId| {
        shown.zones.get(zone.index()).is_some_and(|each| each.district.landscape.contains(&feature))
    };
    let towards = |&other: &ZoneId| map.centre(other) - island.centre;
    let dead_end = |way: Vec2| {
        let shore = island.gate(island.centre + way) - island.centre;
        let beyond = |share: f32| shore + shore.normalize_or_zero() * RUN_OUT * share;
        let is_open =
            [0.25, 0.5, 1.0].iter().all(|&share| map.zone_at(island.centre + beyond(share)).is_none());
        if is_open && is_land(map.backdrop) { beyond(1.0) } else { shore }
    };
    let mut ends: Vec<Vec2> =
        island.neighbours.iter().filter(has_it).map(|other| towards(other) / 2.0).collect();
    // A road would rather lead to a neighbour than to nowhere.
    let gates = island.neighbours.iter().map(|other| island.gate(map.centre(*other)) - island.centre);
    let gates: Vec<Vec2> = gates.filter(|_| feature == Feature::Road).collect();
    if ends.is_empty() {
        let [west, _] = straightest(&gates);
        ends.push(dead_end(west));
    }
    let [from, to] = straightest(&ends);
    if bend(from, to) > -0.3 {
        let onward = gates.into_iter().min_by(|&a, &b| bend(from, a).total_cmp(&bend(from, b)));
        ends.push(onward.filter(|&gate| bend(from, gate) < 0.3).unwrap_or_else(|| dead_end(-from)));
    }
    ends
}

/// The two that are most nearly opposite, with the western one first.
pub fn straightest(ends: &[Vec2]) -> [Vec2; 2] {
    let pairs = ends.iter().flat_map(|&a| ends.iter().filter(move |b| a.x <= b.x).map(move |&b| [a, b]));
    pairs.min_by(|&[a, b], &[c, d]| bend(a, b).total_cmp(&bend(c, d))).unwrap_or([Vec2::NEG_X, Vec2::X])
}

/// From -1, straight through, to 1, doubling back.
fn bend(a: Vec2, b: Vec2) -> f32 {
    a.normalize_or_zero().dot(b.normalize_or_zero())
}

/// A point every `gap` from the middle out to `end`.
fn along(end: Vec2, gap: f32) -> impl Iterator<Item = Vec2> {
    (1..=(end.length() / gap) as u8).map(move |step| end.normalize_or_zero() * (f32::from(step) - 0.5) * gap)
}

pub fn road(sculpt: &mut Sculpt, ends: &[Vec2]) {
    let (asphalt, line) = (Paint::matte(0x232838), Paint::matte(0xE8EEF7).glowing(0.3));
    let junction: Vec<Vec3> = ring(8).map(|corner| raise(corner * 1.75, ROAD_LEVEL)).collect();
    sculpt.face(&junction, Vec3::Y, asphalt);
    for &end in ends {
        let way = end.normalize_or_zero();
        for kerb in [-1.4, 1.4].map(|side| way.perp() * side) {
            sculpt.ribbon(way * 1.5 + kerb, end + kerb, 0.14, ROAD_LEVEL + 0.01, line);
        }
        for dash in along(end, 2.0) {
            let paint = Paint::matte(0xF2D24B).glowing(0.5);
            sculpt.ribbon(dash - way * 0.5, dash + way * 0.5, 0.22, ROAD_LEVEL + 0.01, paint);
        }
        sculpt.ribbon(Vec2::ZERO, end, 3.2, ROAD_LEVEL, asphalt);
    }
}

pub fn tracks(sculpt: &mut Sculpt, ends: &[Vec2]) {
    for &end in ends {
        let across = end.normalize_or_zero().perp();
        for rail in [-0.65, 0.65].map(|side| across * side) {
            sculpt.ribbon(rail, end + rail, 0.2, TRACK_LEVEL + 0.04, Paint::matte(0xD3DCE8).glowing(0.4));
        }
        for sleeper in along(end, 0.95) {
            sculpt.ribbon(
                sleeper - across,
                sleeper + across,
                0.4,
                TRACK_LEVEL + 0.02,
                Paint::matte(0x9A6E48),
            );
        }
        sculpt.ribbon(Vec2::ZERO, end, 2.5, TRACK_LEVEL, Paint::matte(0x35323C));
    }
}
