//! The pieces of a plate that lost its war.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{Mobile, sky};
use crate::{
    palette::{EMBER, hex},
    scene::sculpt::{Paint, Sculpt, edges, raise, ring},
};

const ROCK: Paint = Paint::matte(0x3A3448).glowing(0.15);
const HULL: Paint = Paint::matte(0x566280).glowing(0.2);

fn any_way(rng: &mut ChaCha8Rng) -> Vec3 {
    Vec3::from_array(std::array::from_fn(|_| rng.random_range(-1.0..1.0)))
}

pub fn field(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) -> Vec<Mobile> {
    for _ in 0..300 {
        let way = raise(Vec2::from_angle(rng.random_range(0.0..TAU)), -rng.random_range(0.25..1.3));
        let (distance, size) = (rng.random_range(110.0..420.0), rng.random_range(0.003..0.016));
        let (at, axis) = (way * distance, any_way(rng).normalize_or(Vec3::X) * size * distance);
        let paint = [ROCK, HULL, ROCK, Paint::of(EMBER).glowing(0.6)]
            [rng.random_range(0..if size < 0.006 { 4 } else { 3 })];
        sculpt.vane(
            at - axis,
            at + axis,
            axis.any_orthogonal_vector().clamp_length_max(axis.length() * 0.7),
            paint,
        );
    }
    let tilt = Quat::from_rotation_z(-0.24) * Quat::from_rotation_x(0.5);
    let frame =
        sky::seen(vec2(-0.08, 0.38), 1400.0) * Transform::from_rotation(tilt).with_scale(Vec3::splat(0.55));
    sculpt.within(frame, |sculpt| broken_plate(sculpt, rng));
    sky::swarm(sculpt, [vec2(1.55, 0.6), vec2(-1.5, 0.7)], rng);
    sky::stars(sculpt, rng);
    sky::nebula(sculpt, [0x34183C, 0x14284C]);

    let places =
        [(-0.95, 0.5, 0.14), (0.45, -0.55, 0.2), (-1.25, -0.55, 0.24), (0.95, 0.52, 0.11), (1.5, -0.3, 0.25)];
    let mobile = |(x, y, size): (f32, f32, f32)| {
        let (frame, mut shape) = (sky::seen(vec2(x, y), 330.0), Sculpt::default());
        shard(&mut shape, rng);
        let rotation = Quat::from_scaled_axis(any_way(rng) * 0.5);
        Mobile {
            place: Transform { rotation, scale: frame.scale * size, ..frame },
            spin: any_way(rng) * vec3(0.01, 0.07, 0.01),
            shape,
        }
    };
    places.into_iter().map(mobile).collect()
}

/// Ground with `outline` for its coast, still molten where it broke.
fn slab(sculpt: &mut Sculpt, outline: &[Vec2], depth: f32, ground: [Paint; 2]) {
    let centre = outline.iter().sum::<Vec2>() / outline.len() as f32;
    for (number, (a, b)) in edges(outline).enumerate() {
        let out = raise(a.midpoint(b) - centre, 0.0);
        let at = |corner: Vec2, inward: f32, down: f32| raise(corner.lerp(centre, inward), -down * depth);
        sculpt.face(&[raise(centre, 0.0), at(a, 0.0, 0.0), at(b, 0.0, 0.0)], Vec3::Y, ground[number / 2 % 2]);
        sculpt.face(&[at(a, 0.0, 0.0), at(b, 0.0, 0.0), at(b, 0.0, 0.22), at(a, 0.0, 0.22)], out, HULL);
        let [hot, cold] =
            [Paint::lamp(hex([0xE8A040, 0x8A5028, 0x5A3428][number % 3])), Paint::lamp(hex(0x3A1428))];
        let seam = [
            (at(a, 0.0, 0.22), hot),
            (at(b, 0.0, 0.22), hot),
            (at(b, 0.05, 0.45), cold),
            (at(a, 0.05, 0.45), cold),
        ];
        sculpt.blend(&seam, out);
        sculpt.face(&[at(a, 0.05, 0.45), at(b, 0.05, 0.45), raise(centre, -depth * 1.8)], out, ROCK);
    }
}

/// A few blocks of a city, with some lights still on.
fn shard(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    let outline: Vec<Vec2> = ring(7).map(|way| way * rng.random_range(0.65..1.0)).collect();
    slab(sculpt, &outline, 0.5, [0x39445E, 0x33404F].map(|rgb| Paint::matte(rgb).glowing(0.2)));
    for way in ring(6) {
        let (base, height) = (raise(way * rng.random_range(0.25..0.5), 0.0), rng.random_range(0.15..0.65));
        sculpt.block(base, vec3(0.2, height, 0.2), HULL);
        for floor in (1..(height * 10.0) as u8).filter(|_| rng.random_bool(0.4)) {
            sculpt.block(
                base + Vec3::Y * f32::from(floor) * 0.1,
                vec3(0.21, 0.025, 0.12),
                Paint::lamp(hex(0xFFD9A0)),
            );
        }
    }
}

/// A disc of radius 1, in wedges that are coming apart.
fn broken_plate(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    let ground = [0x1C3050, 0x22383C].map(|rgb| Paint::matte(rgb).glowing(0.7));
    for (number, (a, b)) in edges(&ring(11).collect::<Vec<_>>()).enumerate() {
        let way = a.midpoint(b).normalize();
        let drift = Transform::from_translation(raise(
            way * rng.random_range(0.06..0.22),
            rng.random_range(-0.04..0.04),
        ))
        .with_rotation(Quat::from_scaled_axis(any_way(rng) * 0.09));
        let mut jagged = |at: Vec2| at + any_way(rng).xy() * 0.04;
        let inner = [0.2, 0.5, 0.35][number % 3];
        let arc = [a, a.midpoint(way).normalize(), way, way.midpoint(b).normalize(), b];
        let outline: Vec<_> = [
            jagged(b * 0.75),
            jagged(b * inner),
            jagged(way * inner * 0.7),
            jagged(a * inner),
            jagged(a * 0.75),
        ]
        .into_iter()
        .chain(arc)
        .collect();
        sculpt.within(drift, |sculpt| {
            for pair in arc.windows(2) {
                sculpt.ribbon(pair[0] * 0.985, pair[1] * 0.985, 0.03, 0.004, Paint::lamp(hex(0x66749A)));
            }
            for _ in 0..14 {
                let at = a.lerp(b, rng.random_range(0.15..0.85)) * rng.random_range(0.55..0.95);
                sculpt.ribbon(at, at + Vec2::X * 0.008, 0.012, 0.003, Paint::lamp(hex(0xD8803A)));
            }
            slab(sculpt, &outline, 0.16, ground);
        });
    }
}
