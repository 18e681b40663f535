//! A plateworld from just off its rim: night and city lights below, and dawn at the far edge.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::sky;
use crate::{
    palette::{BACKGROUND, hex},
    scene::sculpt::{Paint, Sculpt, edges, raise, ring},
};

const SECTORS: u8 = 60;
const RINGS: u8 = 15;
const COAST: f32 = 0.1;
/// From the highest down: where each kind of ground starts, and its colour by night and by day.
const STRATA: [(f32, u32, u32); 5] = [
    (0.56, 0x283A48, 0xB4B08E),
    (0.3, 0x18302F, 0x4E8A5E),
    (COAST, 0x142A2E, 0x6AA070),
    (-0.03, 0x11304F, 0x3A9CC8),
    (-9.0, 0x0B1E3F, 0x2068B4),
];

fn elevation(at: Vec2) -> f32 {
    sky::noise(raise(at * 1.7, 0.6)) - (at.length() - 0.88).max(0.0) * 6.0
}

/// The part of a polygon that lies between two heights. Each corner has its height as its `y`.
fn stratum(polygon: &[Vec3], floor: f32, ceiling: f32) -> Vec<Vec3> {
    [(floor, -1.0), (ceiling, 1.0)].into_iter().fold(polygon.to_vec(), |polygon, (level, side)| {
        let mut kept = Vec::new();
        for (a, b) in edges(&polygon) {
            let [past_a, past_b] = [a, b].map(|corner| (corner.y - level) * side);
            kept.extend((past_a <= 0.0).then_some(a));
            kept.extend((past_a * past_b < 0.0).then(|| a.lerp(b, past_a / (past_a - past_b))));
        }
        kept
    })
}

fn daylight(at: Vec2) -> f32 {
    (0.12 - at.y * 0.8 - at.x * 0.3).clamp(0.0, 1.0).powf(1.4)
}

pub fn rim(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    let tilt = Quat::from_rotation_z(0.1) * Quat::from_rotation_x(0.4);
    let frame =
        sky::seen(vec2(-0.66, -0.18), 1300.0) * Transform::from_rotation(tilt).with_scale(Vec3::splat(1.62));
    sculpt.within(frame, |sculpt| {
        cities(sculpt, rng);
        wall(sculpt);
        surface(sculpt);
    });
    sky::swarm(sculpt, [vec2(0.8, 0.42), vec2(-1.5, 0.5)], rng);
    sky::stars(sculpt, rng);
}

fn surface(sculpt: &mut Sculpt) {
    let corner = |(sector, ring): (u8, u8)| {
        let at = Vec2::from_angle((f32::from(sector) + 0.5) / f32::from(SECTORS) * TAU) * f32::from(ring)
            / f32::from(RINGS);
        raise(at, elevation(at))
    };
    for (x, y) in (0..SECTORS).flat_map(|x| (0..RINGS).map(move |y| (x, y))) {
        let (cell, mut ceiling) = ([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)].map(corner), f32::MAX);
        for (floor, night, day) in STRATA {
            let lit = |at: Vec3| {
                (at.with_y(0.0), Paint::lamp(hex(night).lerp_to_gamma(hex(day), daylight(at.xz()))))
            };
            let patch = stratum(&cell, floor, std::mem::replace(&mut ceiling, floor));
            sculpt.blend(&patch.into_iter().map(lit).collect::<Vec<_>>(), Vec3::Y);
        }
    }
}

/// Each is a knot of lights on the night side, with a few strung out along its roads.
fn cities(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    for _ in 0..260 {
        let centre = Vec2::from_angle(rng.random_range(0.0..TAU)) * rng.random::<f32>().sqrt() * 0.92;
        if !(COAST..0.4).contains(&elevation(centre)) || daylight(centre) > 0.45 {
            continue;
        }
        let (bearing, lights) = (rng.random_range(0.0..TAU), rng.random_range(8..40));
        for light in 0..lights {
            let road = Vec2::from_angle(bearing + (light % 5) as f32 * 1.3 + rng.random_range(-0.25..0.25));
            let out = rng.random::<f32>().powf(1.5);
            let at = centre + road * out * (0.02 + lights as f32 * 0.002);
            if elevation(at) > COAST {
                let size = 0.0052 - out * 0.002;
                let corners: Vec<_> =
                    ring(3).map(|way| raise(at + way * vec2(size * 0.6, size), 0.002)).collect();
                sculpt.face(&corners, Vec3::Y, Paint::lamp(hex(0xFFE9B8).lerp_to_gamma(hex(0xC8742A), out)));
            }
        }
    }
}

/// The wall that keeps the air in, the hull beneath it, and the glow of the air itself.
fn wall(sculpt: &mut Sculpt) {
    for (number, (a, b)) in edges(&ring(SECTORS).collect::<Vec<_>>()).enumerate() {
        let way = a.midpoint(b);
        let mut strip = |from: (f32, f32, Color32), to: (f32, f32, Color32), outward: Vec3| {
            let corner =
                |way: Vec2, (radius, height, color)| (raise(way * radius, height), Paint::lamp(color));
            sculpt.blend(&[corner(a, from), corner(b, from), corner(b, to), corner(a, to)], outward);
        };
        let (day, out) = (daylight(way), raise(way, 0.0));
        let (steel, air) = (
            hex(0x4A5C84).lerp_to_gamma(hex(0xEAF4FF), day),
            hex(0x2F86D8).lerp_to_gamma(hex(0x9FE0FF), day),
        );
        let hull = hex(if number % 2 == 0 { 0x2C3856 } else { 0x222C46 });
        strip((1.0, 0.004, air), (1.006, 0.004, air), Vec3::Y);
        strip((1.006, 0.004, steel), (1.025, 0.004, steel), Vec3::Y);
        strip((1.025, 0.004, hull), (1.025, -0.028, hull), out);
        let windows = hex(if number % 3 == 0 { 0x39466A } else { 0xFFC878 });
        strip((1.025, -0.028, windows), (1.025, -0.032, windows), out);
        strip((1.025, -0.032, hull), (1.0, -0.11, hex(0x121A2E)), out);
        strip(
            (1.025, 0.004, BACKGROUND.lerp_to_gamma(air, day)),
            (1.025, 0.004 + day * 0.05, BACKGROUND),
            -out,
        );
        if number % 6 == 0 {
            let (root, tip) = (raise(way * 1.02, -0.02), raise(way * 1.13, -0.02));
            sculpt.limb((root, 0.012), (tip, 0.004), 4, Paint::matte(0x5A6C94).glowing(0.5));
            sculpt.peak(tip, 0.006, 0.014, 3, Paint::lamp(hex(0xFFC878)));
        }
    }
}
