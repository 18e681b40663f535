//! Between the swarm's mirrors and the Sun.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::sky;
use crate::{
    palette::hex,
    scene::sculpt::{Paint, Sculpt, edges, ring},
};

/// On the screen, high between the squads, so that figures are seen against the dark.
const SUN: Vec2 = vec2(-0.06, 0.66);
/// From its middle out: a radius and a colour.
const GLOW: [(f32, u32); 7] = [
    (0.0, 0xFFFFFF),
    (0.5, 0xFFF4C8),
    (0.62, 0xFFC850),
    (0.635, 0xE8702A),
    (0.78, 0x93342C),
    (1.1, 0x4A1A2E),
    (2.2, 0x0A0F1A),
];

pub fn mirrors(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    let tilt = Quat::from_rotation_z(-0.06) * Quat::from_rotation_x(0.42);
    let frame = sky::seen(vec2(0.0, 0.02), 1100.0) * Transform::from_rotation(tilt);
    sculpt.within(frame, |sculpt| {
        for (row, radius) in [1.6, 1.36, 1.16].into_iter().enumerate() {
            let size = radius * 0.062;
            for (number, way) in ring(54).enumerate().filter(|(number, _)| number % 9 != row * 2) {
                let out = Vec3::new(way.x, 0.0, way.y);
                let lean = Quat::from_axis_angle(out.cross(Vec3::Y), rng.random_range(-0.25..0.1));
                let facing = lean * Quat::from_rotation_arc(Vec3::Z, out) * Quat::from_rotation_x(-TAU / 4.0);
                let place =
                    Transform { translation: out * radius, rotation: facing, scale: Vec3::splat(size) };
                let glint = if (number + row * 5) % 11 == 0 { 1.0 } else { rng.random_range(0.1..0.5) };
                sculpt.within(place, |sculpt| mirror(sculpt, glint));
            }
        }
    });
    sculpt.within(sky::seen(SUN, 2150.0) * Transform::from_scale(Vec3::splat(0.44)), |sculpt| {
        prominences(sculpt, rng);
        for pair in GLOW.windows(2) {
            sky::band(sculpt, 56, (pair[0].0, hex(pair[0].1)), (pair[1].0, hex(pair[1].1)));
        }
    });
    sky::stars(sculpt, rng);
}

/// A hexagon of radius 1 that faces +Z, and is brightest on the Sun's side.
fn mirror(sculpt: &mut Sculpt, glint: f32) {
    let rim: Vec<Vec3> = ring(6).map(|way| way.extend(0.0)).collect();
    let sheen = |corner: &Vec3| {
        let color = hex(0x1C1A38).lerp_to_gamma(hex(0xFFC060), glint * (0.5 + corner.y * 0.5));
        (corner * 0.92 + Vec3::Z * 0.03, Paint::lamp(color))
    };
    sculpt.blend(&rim.iter().map(sheen).collect::<Vec<_>>(), Vec3::Z);
    sculpt.sheet(&rim, Paint::lamp(hex(0x7A5240)));
    sculpt.limb((Vec3::ZERO, 0.05), (Vec3::Z * 0.7, 0.02), 3, Paint::lamp(hex(0xB8845A)));
}

/// Loops of flame on the Sun's edge.
fn prominences(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    for way in ring(17) {
        let (foot, size) =
            (Vec2::from_angle(rng.random_range(-0.1..0.1)).rotate(way), rng.random_range(0.025..0.08));
        let arch: Vec<Vec2> = ring(12).map(|corner| foot.rotate(corner * vec2(1.3, 0.8)) * size).collect();
        for (a, b) in edges(&arch).filter(|(a, b)| (a + b).dot(foot) > -size * 0.5) {
            let corners = [a, b, b * 0.8, a * 0.8].map(|corner| (foot * 0.62 + corner).extend(0.01));
            sculpt.face(&corners, Vec3::Z, Paint::lamp(hex(0xFFA83A)));
        }
    }
}
