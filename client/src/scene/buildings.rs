//! What stands on one lot in each kind of district. A lot is about 2.5 wide, centred on the origin.

use bevy::prelude::*;
use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use redline_shared::zones::{Backdrop, Terrain};

use super::sculpt::{Paint, Sculpt, edges, raise, ring};
use crate::palette::hex;

const CONCRETE: Paint = Paint::matte(0x9AA3B5);
const STEEL: Paint = Paint::matte(0x5D6B88);
const BEACON: Paint = Paint::lamp(hex(0xFF5A4A));
const WARM: Paint = Paint::lamp(hex(0xFFD58A));
const COLD: Paint = Paint::lamp(hex(0xA8DCFF));

pub const fn ground(terrain: Terrain, backdrop: Backdrop) -> Paint {
    Paint::matte(match terrain {
        Terrain::Towers => 0x414D6E,
        Terrain::Docks => 0x4F4F5E,
        Terrain::PowerPlant => 0x4A5560,
        Terrain::Stadium => 0x3A5A5E,
        Terrain::Park => 0x2F5C48,
        Terrain::Open => match backdrop {
            Backdrop::Sea | Backdrop::Orbit => 0x4C5668,
            Backdrop::Desert => 0x86704F,
            Backdrop::Plain => 0x3D5E46,
        },
        Terrain::Homes => 0x4D5658,
        Terrain::Factory => 0x574C52,
        Terrain::Lab => 0x435B76,
        Terrain::Market => 0x5A4A66,
        Terrain::Station => 0x4B4E6B,
    })
}

/// The first lots of a district get its landmarks. `stature` scales the height of the rest.
pub fn build(sculpt: &mut Sculpt, terrain: Terrain, lot: usize, stature: f32, rng: &mut ChaCha8Rng) {
    let height = rng.random_range(0.6..1.0) * stature;
    match (terrain, lot) {
        (Terrain::Open, _) if lot.is_multiple_of(3) => {
            office(sculpt, vec3(2.0, 4.2 * height, 1.9), 0x7F8496, rng)
        }
        (Terrain::Towers, 0) => spire(sculpt, rng),
        (Terrain::Towers, _) => office(sculpt, vec3(1.9, 6.5 * height, 1.9), 0x56699A, rng),
        (Terrain::Docks, 0 | 3 | 6) => crane(sculpt),
        (Terrain::Docks, _) => containers(sculpt, rng),
        (Terrain::PowerPlant, 0..=2) => cooling_stack(sculpt),
        (Terrain::PowerPlant | Terrain::Factory, _) if lot % 3 == 1 => tank(sculpt),
        (Terrain::PowerPlant, _) => office(sculpt, vec3(2.1, 2.0 * height, 1.6), 0x6E7A88, rng),
        (Terrain::Factory, _) => works(sculpt, 5.0 * height),
        (Terrain::Stadium, 0) => arena(sculpt),
        (Terrain::Stadium, _) if lot % 4 == 3 => floodlight(sculpt),
        (Terrain::Park, 0) => pagoda(sculpt),
        (Terrain::Park | Terrain::Stadium, _) => grove(sculpt, rng),
        (Terrain::Homes | Terrain::Open, _) => houses(sculpt, rng),
        (Terrain::Lab, 0 | 4) => dome(sculpt),
        (Terrain::Lab, _) => office(sculpt, vec3(2.0, 2.8 * height, 2.0), 0x7F92AD, rng),
        (Terrain::Market, _) if lot.is_multiple_of(3) => shop(sculpt, 3.4 * height, rng),
        (Terrain::Market, _) => stalls(sculpt, rng),
        (Terrain::Station, 0) => clock_tower(sculpt, rng),
        (Terrain::Station, _) if lot % 2 == 1 => train_shed(sculpt),
        (Terrain::Station, _) => office(sculpt, vec3(2.0, 3.0 * height, 1.8), 0x8C7A78, rng),
    }
}

pub fn rubble(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    for piece in 0..4 {
        let place = Transform::from_translation(raise(scatter(rng), 0.0))
            .with_rotation(Quat::from_rotation_y(rng.random_range(0.0..3.0)));
        let size = vec3(rng.random_range(0.7..1.5), rng.random_range(0.25..0.8), rng.random_range(0.6..1.1));
        let (size, paint) = if piece == 0 {
            (size * 0.3, Paint::lamp(hex(0xE8622C)))
        } else {
            (size, Paint::matte(0x3B3F4D))
        };
        sculpt.within(place, |sculpt| sculpt.taper(Vec3::ZERO, size, vec2(0.3, 0.6), paint));
    }
}

fn scatter(rng: &mut ChaCha8Rng) -> Vec2 {
    vec2(rng.random_range(-0.8..0.8), rng.random_range(-0.8..0.8))
}

fn one_of(colors: &[u32], rng: &mut ChaCha8Rng) -> Paint {
    Paint::matte(colors.choose(rng).copied().unwrap_or_default())
}

fn office(sculpt: &mut Sculpt, size: Vec3, color: u32, rng: &mut ChaCha8Rng) {
    sculpt.block(Vec3::ZERO, size, Paint::matte(color));
    sculpt.block(raise(scatter(rng) * 0.4, size.y), vec3(0.7, 0.25, 0.5), STEEL);
    for outward in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z] {
        let (wall, along) = (outward * (size * 0.5 + 0.02), outward.cross(Vec3::Y) * size);
        for (floor, bay) in
            (0..((size.y - 0.2) / 0.6) as u8).flat_map(|floor| [-0.29, 0.0, 0.29].map(|bay| (floor, bay)))
        {
            let sill = wall + along * bay + Vec3::Y * (0.3 + 0.6 * f32::from(floor));
            let corners = [
                sill - along * 0.09,
                sill + along * 0.09,
                sill + along * 0.09 + Vec3::Y * 0.3,
                sill - along * 0.09 + Vec3::Y * 0.3,
            ];
            match rng.random_range(0..10) {
                0..4 => sculpt.face(&corners, outward, WARM),
                4 => sculpt.face(&corners, outward, COLD),
                _ => {}
            }
        }
    }
}

fn spire(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    office(sculpt, vec3(2.1, 7.5, 2.1), 0x6A86C2, rng);
    sculpt.taper(Vec3::Y * 7.5, vec3(1.5, 2.4, 1.5), Vec2::ZERO, COLD.glowing(0.5));
    sculpt.block(Vec3::Y * 9.8, Vec3::splat(0.25), BEACON);
}

fn crane(sculpt: &mut Sculpt) {
    let paint = Paint::matte(0xE09A3A);
    for foot in ring(4) {
        sculpt.limb((raise(foot, 0.0), 0.13), (raise(foot * 0.4, 3.8), 0.13), 4, paint);
    }
    sculpt.block(vec3(0.7, 3.8, 0.0), vec3(4.4, 0.3, 0.5), paint);
    sculpt.block(vec3(-0.2, 4.1, 0.0), vec3(0.8, 0.5, 0.7), WARM.glowing(0.6));
    sculpt.block(vec3(2.5, 2.2, 0.0), vec3(0.07, 1.6, 0.07), CONCRETE);
    sculpt.block(vec3(2.8, 4.1, 0.0), Vec3::splat(0.2), BEACON);
}

fn containers(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    for row in [-0.75, 0.0, 0.75] {
        for tier in 0..rng.random_range(1..=3u8) {
            let paint = one_of(&[0xB5483E, 0x3A7CB5, 0xC9973B, 0x3F9479], rng);
            sculpt.block(
                vec3(rng.random_range(-0.2..0.2), f32::from(tier) * 0.55, row),
                vec3(1.8, 0.52, 0.62),
                paint,
            );
        }
    }
}

fn cooling_stack(sculpt: &mut Sculpt) {
    sculpt.chain(&[(Vec3::ZERO, 1.45), (Vec3::Y * 2.6, 0.85), (Vec3::Y * 4.0, 1.05)], 9, CONCRETE);
    sculpt.pool(Vec3::Y * 4.03, 0.85, Paint::lamp(hex(0x8FF5DF)), Paint::lamp(hex(0x1F6A6E)));
}

fn tank(sculpt: &mut Sculpt) {
    sculpt.chain(&[(Vec3::ZERO, 1.0), (Vec3::Y * 1.2, 1.0), (Vec3::Y * 1.5, 0.2)], 8, Paint::matte(0xAEB4BA));
    sculpt.block(Vec3::Y * 1.5, Vec3::splat(0.18), BEACON);
}

fn works(sculpt: &mut Sculpt, chimney: f32) {
    sculpt.block(Vec3::ZERO, vec3(2.2, 1.0, 1.9), Paint::matte(0x8A5A4C));
    sculpt.block(Vec3::Y * 0.4, vec3(1.6, 0.25, 1.96), Paint::lamp(hex(0xFF9A4A)));
    [-0.73, 0.0, 0.73]
        .into_iter()
        .for_each(|x| sculpt.taper(vec3(x, 1.0, 0.0), vec3(0.73, 0.5, 1.9), Vec2::Y, STEEL));
    sculpt.limb((vec3(0.7, 0.0, -0.6), 0.33), (vec3(0.7, chimney, -0.6), 0.22), 6, Paint::matte(0xA8695A));
    sculpt.block(vec3(0.7, chimney, -0.6), Vec3::splat(0.22), BEACON);
}

fn arena(sculpt: &mut Sculpt) {
    let oval = |scale: f32, height| {
        ring(12).map(|corner| raise(corner * vec2(3.9, 2.6) * scale, height)).collect::<Vec<_>>()
    };
    let (rim, pitch) = (oval(1.0, 2.6), oval(0.55, 1.9));
    sculpt.walls(&oval(0.85, 0.0), &rim, CONCRETE);
    for (stand, ((a, b), (d, c))) in edges(&rim).zip(edges(&pitch)).enumerate() {
        sculpt.face(&[a, b, c, d], Vec3::Y, Paint::matte([0xD9574A, 0xE8EEF7][stand % 2]).glowing(0.3));
    }
    sculpt.face(&pitch, Vec3::Y, Paint::lamp(hex(0x4FBF6A)));
    rim.iter().step_by(2).for_each(|&corner| sculpt.block(corner, Vec3::splat(0.3), COLD));
}

fn floodlight(sculpt: &mut Sculpt) {
    sculpt.block(Vec3::ZERO, vec3(0.16, 3.2, 0.16), CONCRETE);
    sculpt.block(Vec3::Y * 3.2, vec3(1.0, 0.5, 0.25), COLD);
}

fn pagoda(sculpt: &mut Sculpt) {
    for (floor, width) in [(0.0, 2.0), (1.3, 1.6), (2.6, 1.2)] {
        sculpt.block(Vec3::Y * floor, vec3(width * 0.75, 0.9, width * 0.75), WARM.glowing(0.7));
        sculpt.taper(
            Vec3::Y * (floor + 0.8),
            vec3(width * 1.4, 0.6, width * 1.4),
            Vec2::splat(0.25),
            Paint::matte(0xC2483E),
        );
    }
}

fn grove(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    for _ in 0..2 {
        let (foot, height) = (raise(scatter(rng), 0.2), rng.random_range(1.3..2.3));
        sculpt.limb(
            (foot, 0.75),
            (foot + Vec3::Y * height, 0.0),
            5,
            one_of(&[0x3F9463, 0x2F7A5E, 0x62A859, 0xC77FA8], rng),
        );
    }
    sculpt.block(raise(scatter(rng) * 1.4, 0.4), Vec3::splat(0.2), WARM);
}

fn houses(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    for x in [-0.6, 0.6] {
        let (foot, height) = (vec3(x, 0.0, rng.random_range(-0.4..0.4)), rng.random_range(0.7..1.3));
        sculpt.block(foot, vec3(1.0, height, 1.4), one_of(&[0xC9BBA5, 0xA5B5C9, 0xB59A8C], rng));
        sculpt.block(foot + Vec3::Y * 0.3, vec3(0.4, 0.28, 1.45), WARM);
        sculpt.taper(
            foot + Vec3::Y * height,
            vec3(1.15, 0.5, 1.55),
            Vec2::Y,
            one_of(&[0xA8544A, 0x6A5A7A], rng),
        );
    }
}

fn dome(sculpt: &mut Sculpt) {
    sculpt.limb((Vec3::ZERO, 1.5), (Vec3::Y * 1.3, 1.5), 7, Paint::matte(0xD3DCE8));
    sculpt.blob(Vec3::Y * 1.3, Vec3::splat(1.4), Paint::of(hex(0x6FD3E8)).glowing(0.45));
    sculpt.limb((Vec3::Y * 2.6, 0.1), (Vec3::Y * 4.2, 0.03), 4, CONCRETE);
}

fn shop(sculpt: &mut Sculpt, height: f32, rng: &mut ChaCha8Rng) {
    office(sculpt, vec3(1.9, height, 1.8), 0x7A6494, rng);
    sculpt.block(
        vec3(0.0, height + 0.15, 0.7),
        vec3(1.5, 0.6, 0.12),
        one_of(&[0xFF7A5A, 0x6AF0D0, 0xFFD24A], rng).glowing(1.0),
    );
}

fn stalls(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    for corner in ring(4).take(3) {
        sculpt.block(raise(corner * 0.85, 0.0), vec3(0.7, 0.5, 0.7), WARM.glowing(0.7));
        sculpt.taper(
            raise(corner * 0.85, 0.5),
            vec3(1.1, 0.4, 1.1),
            Vec2::ZERO,
            one_of(&[0xD9574A, 0x4A9AD9, 0xE8C84A, 0xE8EEF7], rng),
        );
    }
}

fn clock_tower(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    office(sculpt, vec3(1.5, 4.0, 1.5), 0xB59A7A, rng);
    sculpt.block(Vec3::Y * 4.0, vec3(1.2, 1.0, 1.2), WARM);
    sculpt.taper(Vec3::Y * 5.0, vec3(1.8, 1.4, 1.8), Vec2::ZERO, Paint::matte(0x4F9A8A));
}

fn train_shed(sculpt: &mut Sculpt) {
    sculpt.taper(Vec3::Y * 0.8, vec3(2.5, 0.6, 2.0), vec2(1.0, 0.35), Paint::of(hex(0x6F9AC2)).glowing(0.25));
    sculpt.block(Vec3::ZERO, vec3(2.6, 0.65, 1.7), Paint::matte(0xD3DCE8));
    sculpt.block(Vec3::Y * 0.3, vec3(2.2, 0.2, 1.76), WARM);
}
