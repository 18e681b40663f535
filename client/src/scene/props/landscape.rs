//! The Arena's terrain, around the middle of its zone. Each feature keeps to its own part, so that any three fit.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use redline_shared::zones::Feature;

use crate::{
    palette::{AMBER, hex},
    scene::{
        city,
        map::{Island, Map},
        sculpt::{Paint, Sculpt, edges, raise, ring},
    },
};

/// What lies flat is layered in this order.
const VALLEY_FLOOR: f32 = 0.045;
const BOG_LEVEL: f32 = 0.055;
const WATER_LEVEL: f32 = 0.07;

pub fn shape(sculpt: &mut Sculpt, feature: Feature, island: &Island, map: &Map) {
    let rng = &mut ChaCha8Rng::seed_from_u64(u64::from(island.id.0) << 8 | feature as u64);
    // The point this far from the middle, or as near to it as there is room for something `margin` wide.
    let inland = |offset: Vec2, margin: f32| {
        let reach = island.gate(island.centre + offset).distance(island.centre) - margin;
        offset.clamp_length_max(reach.max(1.0))
    };
    match feature {
        Feature::Forest => {
            let lots = city::lots(island, map).into_iter().step_by(2).map(|lot| lot - island.centre);
            let south = ring(10).filter(|way| way.y > 0.0).map(|way| inland(way * 7.6, 1.0));
            lots.chain(south).for_each(|at| tree(sculpt, at, rng));
        }
        Feature::Mountain => {
            let range =
                [(0.0, -6.4, 7.5), (-4.2, -6.0, 5.2), (4.4, -5.6, 5.8), (-7.2, -3.2, 3.0), (7.4, -2.6, 2.6)];
            for (x, y, height) in range {
                summit(sculpt, inland(vec2(x, y), height * 0.35), height, rng);
            }
        }
        Feature::Valley => valley(sculpt, [-1.0, 1.0].map(|side| inland(Vec2::X * side * 9.0, 0.5).x)),
        Feature::Crater => {
            crater(sculpt, Vec2::ZERO, 3.3, rng);
            [vec2(-5.4, 5.4), vec2(6.0, -4.4)]
                .into_iter()
                .for_each(|at| crater(sculpt, inland(at, 2.0), 1.4, rng));
        }
        Feature::Barrier => {
            let posts: Vec<Vec2> = ring(18).map(|way| inland(way * 7.8, 0.8)).collect();
            // Walls, with tank traps in the gaps.
            for (number, (a, b)) in edges(&posts).enumerate() {
                if number % 3 == 1 { tank_trap(sculpt, a.midpoint(b)) } else { wall(sculpt, a, b) }
            }
        }
        Feature::Bog => {
            let outer = ring(7).map(|way| inland(way * 6.0, 2.8));
            outer.chain([Vec2::ZERO]).for_each(|at| mire(sculpt, at, rng));
        }
        Feature::Water => {
            let bank: Vec<Vec2> = ring(12).map(|way| inland(way * rng.random_range(5.6..7.2), 1.5)).collect();
            lake(sculpt, &bank, rng);
        }
        // The city builds blocks, and paths depend on their neighbours.
        Feature::Buildings | Feature::Road | Feature::Tracks => {}
    }
}

fn tree(sculpt: &mut Sculpt, at: Vec2, rng: &mut ChaCha8Rng) {
    let foot = raise(at + vec2(rng.random_range(-0.7..0.7), rng.random_range(-0.7..0.7)), 0.0);
    // Low on the south side, so that the mechs aren't hidden.
    let height = rng.random_range(3.4..5.0) * if at.y > -3.0 { 0.65 } else { 1.0 };
    let leaves = Paint::matte([0x2F9460, 0x45A85E, 0x23805E][rng.random_range(0..3)]).glowing(0.12);
    sculpt.peak(foot, 0.35, height * 0.6, 3, Paint::matte(0x5A4030));
    sculpt.peak(foot + Vec3::Y * height * 0.2, height * 0.36, height * 0.55, 5, leaves);
    sculpt.peak(foot + Vec3::Y * height * 0.52, height * 0.26, height * 0.48, 5, leaves);
}

fn summit(sculpt: &mut Sculpt, at: Vec2, height: f32, rng: &mut ChaCha8Rng) {
    let turn = Quat::from_rotation_y(rng.random_range(0.0..3.0));
    sculpt.within(Transform::from_translation(raise(at, 0.0)).with_rotation(turn), |sculpt| {
        sculpt.peak(Vec3::ZERO, height * 0.6, height, 5, Paint::matte(0x7A7488));
        if height > 4.0 {
            let snow = Paint::matte(0xF0F4FA).glowing(0.3);
            sculpt.peak(Vec3::Y * height * 0.62, height * 0.25, height * 0.4, 5, snow);
        }
    });
}

/// Banded cliffs that step down from each of the `rims` to a dry stream.
fn valley(sculpt: &mut Sculpt, rims: [f32; 2]) {
    for rim in rims {
        for (tier, color) in (0u8..).map(f32::from).zip([0x7A4638, 0xB5704A, 0xD9A06A]) {
            let width = 3.2 - tier * 0.9;
            let base = vec3(rim - rim.signum() * width / 2.0, tier * 1.05, -0.5);
            sculpt.taper(base, vec3(width, 1.05, 11.0 - tier * 1.6), vec2(0.85, 0.92), Paint::matte(color));
        }
        let (deep, shallow) = (Paint::matte(0x1E1A26), Paint::matte(0x5A3C38));
        let corner = |x: f32, z: f32| (vec3(x, VALLEY_FLOOR, z), if x == 0.0 { deep } else { shallow });
        sculpt.blend(
            &[corner(0.0, -7.0), corner(rim * 0.8, -5.5), corner(rim * 0.8, 4.5), corner(0.0, 7.0)],
            Vec3::Y,
        );
    }
    let bend = |step: i8| vec2((f32::from(step) * 1.3).sin() * 0.9, f32::from(step) * 1.7);
    (-4..4)
        .for_each(|step| sculpt.ribbon(bend(step), bend(step + 1), 0.45, BOG_LEVEL, Paint::matte(0xA8865E)));
}

fn crater(sculpt: &mut Sculpt, at: Vec2, radius: f32, rng: &mut ChaCha8Rng) {
    let lip: Vec<(Vec2, f32)> =
        ring(10).map(|way| (way * radius, radius * rng.random_range(0.18..0.34))).collect();
    let (earth, char) = (Paint::matte(0x8A7868), Paint::matte(0x1A161C));
    for ((a, high_a), (b, high_b)) in edges(&lip) {
        let [top_a, top_b] = [raise(at + a, high_a), raise(at + b, high_b)];
        let low = |way: Vec2, share: f32| raise(at + way * share, 0.09);
        sculpt.face(&[low(a, 1.3), low(b, 1.3), top_b, top_a], Vec3::Y, earth);
        let wall = Paint::matte(0x4A3C3A);
        sculpt.blend(&[(top_a, wall), (top_b, wall), (low(b, 0.55), char), (low(a, 0.55), char)], Vec3::Y);
        let heart = (low(a, 0.0), Paint::matte(0x54281E));
        sculpt.blend(&[heart, (low(a, 0.55), char), (low(b, 0.55), char)], Vec3::Y);
    }
}

fn wall(sculpt: &mut Sculpt, from: Vec2, to: Vec2) {
    let place =
        Transform::from_translation(raise(from.midpoint(to), 0.0)).looking_to(raise(to - from, 0.0), Vec3::Y);
    let length = from.distance(to) * 0.95;
    sculpt.within(place, |sculpt| {
        sculpt.taper(Vec3::ZERO, vec3(1.1, 1.3, length), vec2(0.5, 1.0), Paint::matte(0xAEB4C2));
        for (along, paint) in
            [(-1.0, Paint::lamp(AMBER)), (0.0, Paint::matte(0x1A1E28)), (1.0, Paint::lamp(AMBER))]
        {
            sculpt.block(vec3(0.0, 1.3, along * length / 3.0), vec3(0.55, 0.3, length / 3.0), paint);
        }
    });
}

fn tank_trap(sculpt: &mut Sculpt, at: Vec2) {
    for way in ring(3).map(|way| way * 0.7) {
        sculpt.limb((raise(at + way, 0.0), 0.14), (raise(at - way, 1.4), 0.14), 3, Paint::matte(0x8A5A4C));
    }
}

fn mire(sculpt: &mut Sculpt, at: Vec2, rng: &mut ChaCha8Rng) {
    let (slime, mud) = (Paint::matte(0x6A7A2A).glowing(0.3), Paint::matte(0x2A2618));
    let level = BOG_LEVEL + rng.random_range(0.0..0.01);
    let rim: Vec<Vec3> = ring(7).map(|way| raise(at + way * rng.random_range(2.0..3.1), level)).collect();
    edges(&rim).for_each(|(a, b)| sculpt.blend(&[(raise(at, level), slime), (a, mud), (b, mud)], Vec3::Y));
    let clump = at + Vec2::from_angle(rng.random_range(0.0..7.0)) * 1.6;
    for way in ring(3) {
        let (root, tip) =
            (raise(clump + way * 0.25, 0.0), raise(clump + way * 0.6, rng.random_range(1.2..1.9)));
        sculpt
            .sheet(&[root - Vec3::X * 0.12, root + Vec3::X * 0.12, tip], Paint::matte(0xA3B858).glowing(0.3));
        sculpt.peak(tip - Vec3::Y * 0.3, 0.17, 0.7, 3, Paint::matte(0x8A5630).glowing(0.3));
    }
    sculpt.peak(raise(at, 0.0), 0.4, 0.3, 5, Paint::matte(0xB5C85A).glowing(0.4));
}

fn lake(sculpt: &mut Sculpt, bank: &[Vec2], rng: &mut ChaCha8Rng) {
    let (deep, shallow) = (Paint::lamp(hex(0x123F80)), Paint::lamp(hex(0x2A7AB8)));
    for (a, b) in edges(bank) {
        let corners = [(Vec2::ZERO, deep), (a, shallow), (b, shallow)];
        sculpt.blend(&corners.map(|(corner, paint)| (raise(corner, WATER_LEVEL), paint)), Vec3::Y);
        sculpt.ribbon(a, b, 0.3, WATER_LEVEL + 0.01, Paint::matte(0xBFE3FF).glowing(0.4));
        let ripple = a * rng.random_range(0.2..0.8);
        sculpt.ribbon(
            ripple - Vec2::X * 0.6,
            ripple + Vec2::X * 0.6,
            0.14,
            WATER_LEVEL + 0.01,
            Paint::lamp(hex(0x7FC4F0)),
        );
    }
}
