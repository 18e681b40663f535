//! A hangar deck, between the feet of parked mecha, with its door open on the stars.

use bevy::prelude::*;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use redline_shared::phases::Team;

use crate::{
    palette::{self, AMBER, BACKGROUND, CYAN, TEXT, hex},
    scene::sculpt::{Paint, Sculpt, edges, raise, ring},
};

const FRAME: Paint = Paint::matte(0x4A5470).glowing(0.15);
const PLATE: Paint = Paint::matte(0xCDD6E4).glowing(0.1);
const CAUTION: Paint = Paint::matte(0xE8B030).glowing(0.4);
/// From the middle to the back wall.
const BACK: f32 = 40.0;
const DOOR: Vec2 = vec2(17.0, 26.0);
const TILE: f32 = 8.0;

pub fn hangar(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    for (side, team) in [(-1.0, Team::Blue), (1.0, Team::Red)] {
        sculpt.mirrored(side, |sculpt| {
            let paint = Paint::of(palette::team(team).lerp_to_gamma(hex(0x39445E), 0.35)).glowing(0.1);
            let berth = Transform::from_xyz(23.5, 0.0, -21.0).with_rotation(Quat::from_rotation_y(-0.55));
            sculpt.within(berth, |sculpt| parked(sculpt, paint));
            stores(sculpt, vec3(31.0, 0.0, 9.0), rng);
            stores(sculpt, vec3(11.0, 0.0, -33.0), rng);
            wall(sculpt);
        });
    }
    outside(sculpt, rng);
    floor(sculpt, rng);
}

/// A mecha from the hips down, which is as much as is ever in view.
fn parked(sculpt: &mut Sculpt, paint: Paint) {
    sculpt.taper(Vec3::Y * 40.0, vec3(8.0, 8.0, 8.0), vec2(2.2, 1.3), paint);
    for x in [-7.5, 7.5] {
        let at = |y: f32, z: f32| vec3(x, y, z);
        sculpt.block(at(0.0, 1.0), vec3(7.4, 1.0, 15.0), FRAME);
        sculpt.taper(at(1.0, 4.8), vec3(6.8, 2.6, 7.0), vec2(0.7, 0.55), paint);
        sculpt.taper(at(1.0, -2.0), vec3(7.0, 4.0, 8.4), vec2(0.8, 0.7), PLATE);
        sculpt.limb((at(5.2, -2.0) - Vec3::X * 3.9, 1.7), (at(5.2, -2.0) + Vec3::X * 3.9, 1.7), 8, FRAME);
        sculpt.limb(
            (at(5.2, -2.0) - Vec3::X * 4.0, 0.7),
            (at(5.2, -2.0) + Vec3::X * 4.0, 0.7),
            6,
            Paint::lamp(CYAN),
        );
        sculpt.chain(
            &[(at(6.2, -2.0), 4.4), (at(9.0, -2.0), 3.4), (at(17.0, -2.5), 4.8), (at(24.0, -1.0), 3.2)],
            6,
            PLATE,
        );
        sculpt.vane(at(4.0, 2.2), at(26.0, 3.4), Vec3::X * 2.4, paint);
        sculpt.limb((at(24.0, -1.0), 2.8), (vec3(x * 0.7, 43.0, -1.0), 4.2), 6, FRAME);
        sculpt.block(at(0.0, 9.0), vec3(5.0, 0.9, 0.9), CAUTION);
        let hose = [(at(4.0, -5.0), 0.4), (vec3(x * 1.5, 0.5, -9.0), 0.4), (vec3(x * 1.2, 0.4, -18.0), 0.4)];
        sculpt.chain(&hose, 4, Paint::matte(0xC8642E));
    }
    // A ladder gives the scale.
    let rung =
        |step: u8, side: f32| vec3(-7.5 + side * 0.8, f32::from(step) * 1.2, 11.5 - f32::from(step) * 0.78);
    (1..10).for_each(|step| sculpt.limb((rung(step, -1.0), 0.1), (rung(step, 1.0), 0.1), 3, CAUTION));
    [-1.0, 1.0]
        .into_iter()
        .for_each(|side| sculpt.limb((rung(0, side), 0.14), (rung(10, side), 0.14), 3, CAUTION));
}

fn stores(sculpt: &mut Sculpt, at: Vec3, rng: &mut ChaCha8Rng) {
    for (offset, color) in
        [(Vec3::ZERO, 0x4E7A6A), (vec3(4.0, 0.0, 1.0), 0x8A6A4E), (vec3(1.8, 3.0, 0.3), 0x566280)]
    {
        let frame = Transform::from_translation(at + offset)
            .with_rotation(Quat::from_rotation_y(rng.random_range(-0.3..0.3)));
        sculpt.within(frame, |sculpt| {
            sculpt.block(Vec3::ZERO, vec3(3.4, 3.0, 3.4), Paint::matte(color).glowing(0.15));
            sculpt.block(Vec3::Y * 1.9, vec3(3.5, 0.4, 3.5), CAUTION);
        });
    }
    for drum in [vec3(-3.4, 0.0, 1.5), vec3(-2.2, 0.0, 3.6)].map(|offset| at + offset) {
        sculpt.limb((drum, 1.1), (drum + Vec3::Y * 2.8, 1.1), 8, Paint::matte(0xB5524A).glowing(0.15));
    }
}

fn upright(from: Vec2, to: Vec2, proud: f32) -> [Vec3; 4] {
    [from, vec2(to.x, from.y), to, vec2(from.x, to.y)].map(|corner| corner.extend(proud - BACK))
}

/// One side of the door. It is one-sided, so that the camera sees through it from behind.
fn wall(sculpt: &mut Sculpt) {
    sculpt.face(&upright(DOOR.with_y(0.0), DOOR + Vec2::X * 0.6, 0.3), Vec3::Z, Paint::lamp(CYAN));
    for rib in (0..8u8).map(|rib| DOOR.x + 0.6 + f32::from(rib) * 11.0) {
        sculpt.face(&upright(vec2(rib + 0.7, 4.0), vec2(rib + 1.3, 9.0), 0.3), Vec3::Z, Paint::lamp(AMBER));
        sculpt.face(&upright(vec2(rib, 0.0), vec2(rib + 2.0, DOOR.y), 0.2), Vec3::Z, FRAME);
    }
    sculpt.face(&upright(DOOR.with_y(0.0), DOOR.with_x(105.0), 0.0), Vec3::Z, Paint::lamp(hex(0x1C2640)));
}

/// What the door looks out on: stars, and the edge of a plate.
fn outside(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    let horizon = |x: f32| 5.0 - (x - 6.0).powi(2) * 0.007;
    for (a, b) in (-8..8i8).map(|step| [step, step + 1].map(|x| f32::from(x) / 8.0 * DOOR.x).into()) {
        let mut strip = |(low, below): (f32, u32), (high, above): (f32, u32)| {
            let corner = |x: f32, lift: f32, rgb| {
                (vec3(x, (horizon(x) + lift).max(0.0), 0.1 - BACK), Paint::lamp(hex(rgb)))
            };
            sculpt.blend(
                &[
                    corner(a, low, below),
                    corner(b, low, below),
                    corner(b, high, above),
                    corner(a, high, above),
                ],
                Vec3::Z,
            );
        };
        strip((-5.0, 0x123258), (0.0, 0x3A8CD8));
        strip((0.0, 0xAFE4FF), (0.9, 0x0A0F1A));
    }
    for _ in 0..110 {
        let at = vec2(rng.random_range(-DOOR.x..DOOR.x), rng.random_range(2.0..DOOR.y));
        sculpt.face(&upright(at, at + rng.random_range(0.1..0.24), 0.0), Vec3::Z, Paint::lamp(TEXT));
    }
}

fn floor(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    let marking = Paint::lamp(hex(0x9A7C34));
    let circle: Vec<Vec2> = ring(32).map(|way| way * vec2(24.0, 15.0) + Vec2::Y * 2.0).collect();
    edges(&circle).step_by(2).for_each(|(a, b)| sculpt.ribbon(a, b, 0.6, 0.06, marking));
    for step in 0..17u8 {
        let at = vec2(f32::from(step) * 2.0 - DOOR.x, 0.5 - BACK);
        sculpt.face(
            &[at, at + Vec2::X, at + vec2(2.5, 3.0), at + vec2(1.5, 3.0)].map(|corner| raise(corner, 0.06)),
            Vec3::Y,
            CAUTION,
        );
    }
    // The catapult's lane.
    for (x, z) in (0..6u8).flat_map(|step| [-4.0, 4.0].map(|x| (x, -15.0 - f32::from(step) * 3.8))) {
        sculpt.ribbon(vec2(x, z), vec2(x, z - 1.8), 0.5, 0.06, Paint::lamp(CYAN));
        sculpt.ribbon(vec2(x * 0.6, z), vec2(0.0, z - 1.8), 0.5, 0.06, marking);
    }
    for corner in (-11..11i8).flat_map(|x| (-5..7i8).map(move |z| vec2(x.into(), z.into()) * TILE)) {
        let wear = rng.random_range(0.0..0.16);
        let lit = |offset: Vec2| {
            let at = corner + offset * (TILE - 0.16);
            (
                raise(at, 0.0),
                Paint::lamp(hex(0x46547A).lerp_to_gamma(BACKGROUND, (at.length() / 85.0 + wear).min(1.0))),
            )
        };
        sculpt.blend(&[Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(lit), Vec3::Y);
    }
}
