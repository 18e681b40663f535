//! What every setting in space has: the dark, the stars, and the swarm of other plates.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use redline_shared::sortie::engagement::Setting;

use crate::{
    palette::{BACKGROUND, hex},
    scene::{
        camera::FIELD_OF_VIEW,
        sculpt::{Paint, Sculpt, edges, raise, ring},
        sortie::formation,
    },
};

/// Within the camera's reach, and short of the showroom.
const DOME: f32 = 2700.0;

/// Faces the camera as it first looks, from `depth` beyond the fight. `at` is on the screen, in halves of its
/// height from its middle, and the frame's unit is one of those too.
pub fn seen(at: Vec2, depth: f32) -> Transform {
    let rotation = Quat::from_rotation_x(-formation::pitch(Setting::PlateRim));
    let unit = depth * (FIELD_OF_VIEW / 2.0).tan();
    Transform { translation: rotation * (at * unit).extend(-depth), rotation, scale: Vec3::splat(unit) }
}

/// Rolling hills from about -1 to 1, with about one hill to a unit.
pub fn noise(at: Vec3) -> f32 {
    let wave =
        |at: Vec3| (at.x + (at.y * 1.3 + at.z).sin()).sin() * (at.z + (at.x * 0.9 - at.y).cos() * 1.2).cos();
    wave(at * 3.0) * 0.65 + wave(at.zxy() * 7.3 + 2.0) * 0.3 + wave(at.yzx() * 16.0 + 5.0) * 0.16
}

/// The camera never looks up, so no `dip` need go far above the level.
fn towards(turns: f32, dip: f32) -> Vec3 {
    raise(Vec2::from_angle(turns * TAU) * dip.cos(), -dip.sin())
}

pub fn stars(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    for _ in 0..1200 {
        let way = towards(rng.random(), rng.random_range(-0.1..1.0f32).asin());
        let (size, (across, up)) = (2.2 + rng.random::<f32>().powi(6) * 3.6, way.any_orthonormal_pair());
        let corners: Vec<_> =
            ring(3).map(|corner| way * DOME * 0.97 + (across * corner.x + up * corner.y) * size).collect();
        let tint = hex([0xE8EEF7, 0x9FC4FF, 0xFFE2B8][rng.random_range(0..3)]);
        sculpt.face(&corners, -way, Paint::lamp(BACKGROUND.lerp_to_gamma(tint, rng.random_range(0.5..1.0))));
    }
}

/// Clouds of two colours behind the stars. They fill the screen, which is too dear behind anything large.
pub fn nebula(sculpt: &mut Sculpt, clouds: [u32; 2]) {
    let corner = |(column, row): (u8, u8)| {
        let way = towards(f32::from(column) / 36.0, (f32::from(row) - 1.0) * PI / 20.0);
        let wisp = |offset: f32| (noise(way * 1.4 + offset) * 0.9 + 0.35).clamp(0.0, 1.0);
        let color = BACKGROUND
            .lerp_to_gamma(hex(clouds[0]), wisp(0.0))
            .lerp_to_gamma(hex(clouds[1]), wisp(4.0) * 0.7);
        (way * DOME, Paint::lamp(color))
    };
    for (x, y) in (0..36).flat_map(|x| (0..11).map(move |y| (x, y))) {
        let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)].map(corner);
        sculpt.blend(&corners, -corners[0].0);
    }
}

/// A band between two circles in the frame's XY plane, each a radius and a colour.
pub fn band(sculpt: &mut Sculpt, sides: u8, inner: (f32, Color32), outer: (f32, Color32)) {
    let corner =
        |way: Vec2, (radius, color): (f32, Color32)| ((way * radius).extend(0.0), Paint::lamp(color));
    for (a, b) in edges(&ring(sides).collect::<Vec<_>>()) {
        sculpt.blend(&[corner(a, inner), corner(a, outer), corner(b, outer), corner(b, inner)], Vec3::Z);
    }
}

/// A far plate of radius 1, lying flat, which is lost in the dark as `haze` nears 1.
fn far_plate(sculpt: &mut Sculpt, haze: f32, rng: &mut ChaCha8Rng) {
    let paint = |rgb| Paint::lamp(hex(rgb).lerp_to_gamma(BACKGROUND, haze));
    let level = |centre: Vec2, radius: f32, height: f32, sides| -> Vec<Vec3> {
        ring(sides).map(|way| raise(centre + way * radius, height)).collect()
    };
    for _ in 0..2 {
        let centre = Vec2::from_angle(rng.random_range(0.0..TAU)) * 0.35;
        let coast = ring(11).map(|way| raise(centre + way * rng.random_range(0.15..0.52), 0.03));
        // A fan from the middle, since the coast has bays.
        let mut fan: Vec<Vec3> = [raise(centre, 0.03)].into_iter().chain(coast).collect();
        fan.push(fan[1]);
        sculpt.face(&fan, Vec3::Y, paint(0x6FB08A));
    }
    let rim = level(Vec2::ZERO, 1.0, 0.0, 14);
    sculpt.face(&level(Vec2::ZERO, 0.92, 0.015, 14), Vec3::Y, paint(0x2F78C4));
    sculpt.face(&rim, Vec3::Y, paint(0xCFE8FF));
    sculpt.walls(&level(Vec2::ZERO, 0.9, -0.16, 14), &rim, paint(0x4A5878));
}

/// Other plates: a file of them that dwindles from one point of the screen to another, and more all around.
pub fn swarm(sculpt: &mut Sculpt, [near, far]: [Vec2; 2], rng: &mut ChaCha8Rng) {
    for number in 0..22u8 {
        let size = 1.0 / (1.0 + f32::from(number) * 0.42);
        let along = 1.0 - size.powf(0.6);
        let stray = vec2(rng.random_range(-0.3..0.3) * (0.3 + size), rng.random_range(-0.12..0.12));
        let at = near.lerp(far, along * 1.3) + Vec2::Y * along * (1.0 - along) * 0.5 + stray * along.sqrt();
        let tilt = Quat::from_rotation_z(0.12 - along * 0.3) * Quat::from_rotation_x(0.42);
        let frame = seen(at, 2000.0 + f32::from(number) * 8.0) * Transform::from_rotation(tilt);
        sculpt.within(frame.with_scale(frame.scale * size * 0.2), |sculpt| {
            far_plate(sculpt, 0.25 + along * 0.4, rng)
        });
    }
    for number in 0..18u8 {
        let way = Quat::from_rotation_y(0.8 + f32::from(number) * 0.275)
            * Quat::from_rotation_x(-rng.random_range(0.2..1.0));
        let frame = Transform::from_translation(way * Vec3::NEG_Z * 2200.0);
        let size = Vec3::splat(rng.random_range(30.0..130.0));
        sculpt.within(frame.with_scale(size), |sculpt| far_plate(sculpt, 0.45, rng));
    }
}
