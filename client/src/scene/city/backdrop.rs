//! What lies between the zones and around them: sea, space, sand or fields.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use redline_shared::zones::Backdrop;

use super::LAMPLIGHT;
use crate::{
    palette::{self, hex},
    scene::{
        map::Map,
        sculpt::{Paint, Sculpt, edges, raise, ring},
    },
};

const SEA_LEVEL: f32 = -0.9;
const LAND_LEVEL: f32 = -0.3;

/// How far below the zones it lies.
pub const fn level(backdrop: Backdrop) -> f32 {
    if is_land(backdrop) { LAND_LEVEL } else { SEA_LEVEL }
}

pub const fn is_land(backdrop: Backdrop) -> bool {
    matches!(backdrop, Backdrop::Desert | Backdrop::Plain)
}

pub fn spread(sculpt: &mut Sculpt, map: &Map) {
    match map.backdrop {
        Backdrop::Sea => sea(sculpt, map),
        Backdrop::Orbit => orbit(sculpt, map),
        Backdrop::Desert => country(sculpt, map, 0x54443A, dune),
        Backdrop::Plain => country(sculpt, map, 0x1A3530, heath),
    }
}

fn anywhere(radius: f32, rng: &mut ChaCha8Rng) -> Vec2 {
    Vec2::from_angle(rng.random_range(0.0..7.0)) * radius * rng.random::<f32>().sqrt()
}

/// The night closes in around it.
fn expanse(sculpt: &mut Sculpt, map: &Map, color: u32) {
    let [near, far] = [hex(color), palette::BACKGROUND].map(Paint::lamp);
    sculpt.pool(Vec3::Y * level(map.backdrop), map.radius() * 1.9, near, far);
}

/// Open land, with a `detail` here and there.
fn country(sculpt: &mut Sculpt, map: &Map, color: u32, detail: fn(&mut Sculpt, f32, &mut ChaCha8Rng)) {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for _ in 0..130 {
        let at = anywhere(map.radius() * 1.3, &mut rng);
        let room = map.islands.iter().map(|island| -island.depth_of(at)).fold(f32::MAX, f32::min);
        if room > 1.2 {
            let place = Transform::from_translation(raise(at, LAND_LEVEL));
            sculpt.within(place, |sculpt| detail(sculpt, room, &mut rng));
        }
    }
    expanse(sculpt, map, color);
}

/// `room` is the distance to the nearest zone.
fn dune(sculpt: &mut Sculpt, room: f32, rng: &mut ChaCha8Rng) {
    let size = rng.random_range(2.5..6.0f32).min(room);
    match rng.random_range(0..5) {
        0 => {
            let green = Paint::matte(0x3F7A55);
            sculpt.block(Vec3::ZERO, vec3(0.4, 2.2, 0.4), green);
            sculpt.chain(
                &[(Vec3::Y * 0.8, 0.2), (vec3(0.7, 1.0, 0.0), 0.2), (vec3(0.7, 1.8, 0.0), 0.15)],
                3,
                green,
            );
        }
        1 => sculpt.peak(Vec3::ZERO, 0.9, 0.9, 4, Paint::matte(0x8A6458)),
        _ => sculpt.within(Transform::from_scale(vec3(1.0, 1.0, 0.45)), |sculpt| {
            sculpt.peak(Vec3::ZERO, size, size * 0.2, 5, Paint::matte(0x7A6248))
        }),
    }
}

fn heath(sculpt: &mut Sculpt, room: f32, rng: &mut ChaCha8Rng) {
    match rng.random_range(0..5) {
        0 if room > 5.0 => (-2..=2i8).map(|row| Vec2::Y * f32::from(row) * 0.9).for_each(|row| {
            sculpt.ribbon(row - vec2(3.5, 0.5), row + vec2(3.5, 0.5), 0.4, 0.05, Paint::matte(0x4A5A38))
        }),
        0..3 => sculpt.peak(Vec3::ZERO, 0.8, rng.random_range(1.2..2.2), 4, Paint::matte(0x2F6049)),
        _ => sculpt.peak(Vec3::ZERO, room.min(3.5), room.min(3.5) * 0.25, 5, Paint::matte(0x2C5040)),
    }
}

fn sea(sculpt: &mut Sculpt, map: &Map) {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for _ in 0..260 {
        let at = anywhere(map.radius() * 1.35, &mut rng);
        let end = at + Vec2::X * rng.random_range(0.6..2.2);
        sculpt.ribbon(at, end, 0.12, SEA_LEVEL + 0.05, Paint::lamp(hex(0x1C3D63)));
    }
    expanse(sculpt, map, 0x123258);
}

/// Each zone is a module with a keel, above the stars and the night side of a planet.
fn orbit(sculpt: &mut Sculpt, map: &Map) {
    const DEPTH: f32 = -26.0;
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for island in &map.islands {
        let hull = |share: f32, height| -> Vec<Vec3> {
            island.shore.iter().map(|&corner| raise(island.centre.lerp(corner, share), height)).collect()
        };
        sculpt.walls(&hull(0.8, -3.5), &hull(1.0, SEA_LEVEL), Paint::matte(0x39445E).glowing(0.3));
        edges(&island.shore)
            .for_each(|(a, b)| sculpt.ribbon(a.lerp(b, 0.3), b.lerp(a, 0.3), 0.3, 0.06, LAMPLIGHT));
    }
    let (planet, radius) = (vec2(-0.9, 1.0) * map.radius(), map.radius() * 1.5);
    let [night, limb, air, space] =
        [hex(0x0B1E3F), hex(0x1F62B0), hex(0x7FD4FF), palette::BACKGROUND].map(Paint::lamp);
    for (a, b) in edges(&ring(64).collect::<Vec<_>>()) {
        let at = |way: Vec2, share: f32| raise(planet + way * radius * share, DEPTH);
        sculpt.blend(&[(at(a, 0.0), night), (at(a, 1.0), limb), (at(b, 1.0), limb)], Vec3::Y);
        sculpt.blend(
            &[(at(a, 1.0), air), (at(b, 1.0), air), (at(b, 1.06), space), (at(a, 1.06), space)],
            Vec3::Y,
        );
    }
    for _ in 0..900 {
        let at = anywhere(map.radius() * 3.5, &mut rng);
        let size = rng.random_range(0.15..0.45);
        sculpt.ribbon(at, at + Vec2::X * size, size, DEPTH - 2.0, Paint::lamp(palette::TEXT));
    }
}
