//! A college quadrangle at night, in blossom.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::{
    palette::{self, BACKGROUND, hex},
    scene::sculpt::{Paint, Sculpt, edges, raise, ring},
};
use redline_shared::phases::Team;

const STONE: Paint = Paint::matte(0xB8A48E).glowing(0.1);
const BRICK: Paint = Paint::matte(0x7A4E52).glowing(0.1);
const IRON: Paint = Paint::matte(0x2A3145);
const LAMPLIGHT: Paint = Paint::lamp(hex(0xFFD9A0));
/// From the middle to each range of buildings.
const REACH: Vec2 = vec2(48.0, 27.0);
const BAY: f32 = 8.0;

pub fn quadrangle(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    for (side, team) in [(-1.0, Team::Blue), (1.0, Team::Red)] {
        sculpt.mirrored(side, |sculpt| {
            lamp_post(sculpt, vec2(10.0, -17.0), team);
            lamp_post(sculpt, vec2(29.0, 3.0), team);
            for (at, size) in [(vec2(21.0, -19.0), 1.0), (vec2(35.0, -11.0), 1.2), (vec2(38.0, 14.0), 1.0)] {
                let frame = Transform::from_translation(raise(at, 0.0)).with_scale(Vec3::splat(size));
                sculpt.within(frame, |sculpt| cherry_tree(sculpt, rng));
            }
            bench(sculpt, vec3(16.0, 0.0, -13.5));
        });
    }
    fountain(sculpt, vec3(0.0, 0.0, -15.0));
    for (turn, away, bays) in
        [(0.0, REACH.y, 6), (FRAC_PI_2, REACH.x, 4), (PI, REACH.y + 10.0, 6), (-FRAC_PI_2, REACH.x, 4)]
    {
        let frame =
            Transform::from_rotation(Quat::from_rotation_y(turn)) * Transform::from_xyz(0.0, 0.0, -away);
        sculpt.within(frame, |sculpt| (-bays..=bays).for_each(|bay| facade(sculpt, bay, rng)));
    }
    for _ in 0..160 {
        let at = vec2(rng.random_range(-40.0..40.0), rng.random_range(-22.0..22.0));
        let petal = Vec2::from_angle(rng.random_range(0.0..PI)) * 0.35;
        sculpt.ribbon(at, at + petal, 0.25, 0.1, Paint::lamp(hex(0xB87C9C)));
    }
    paving(sculpt, rng);
}

fn paving(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    let oval = |way: Vec2, share: f32, height| raise(way * vec2(27.0, 17.0) * share + Vec2::Y, height);
    for (a, b) in edges(&ring(28).collect::<Vec<_>>()) {
        for course in 0..6u8 {
            let (inner, outer) = (f32::from(course) / 6.0, f32::from(course + 1) / 6.0);
            let shade = if course == 5 { 0x6E6A78 } else { [0x565870, 0x4A4C66][usize::from(course % 2)] };
            let color = hex(shade).lerp_to_gamma(BACKGROUND, rng.random_range(0.0..0.14));
            let flag =
                [oval(a, inner, 0.06), oval(a, outer, 0.06), oval(b, outer, 0.06), oval(b, inner, 0.06)];
            sculpt.face(&flag, Vec3::Y, Paint::lamp(color));
        }
    }
    let path = Paint::lamp(hex(0x44465E));
    sculpt.ribbon(vec2(0.0, -REACH.y), vec2(0.0, REACH.y + 10.0), 7.0, 0.03, path);
    sculpt.ribbon(vec2(-REACH.x, 0.0), vec2(REACH.x, 0.0), 6.0, 0.02, path);
    sculpt.pool(Vec3::ZERO, 110.0, Paint::lamp(hex(0x28584A)), Paint::lamp(BACKGROUND));
}

/// One bay of a cloister. It is all flat and one-sided, so that the camera sees through it from behind.
fn facade(sculpt: &mut Sculpt, bay: i8, rng: &mut ChaCha8Rng) {
    let x = f32::from(bay) * BAY;
    let panel = |sculpt: &mut Sculpt, outline: &[Vec2], proud: f32, [low, high]: [Paint; 2]| {
        let foot = outline.iter().map(|corner| corner.y).fold(f32::MAX, f32::min);
        let corner = |at: &Vec2| (vec3(x + at.x, at.y, proud), if at.y > foot { high } else { low });
        sculpt.blend(&outline.iter().map(corner).collect::<Vec<_>>(), Vec3::Z);
    };
    let arch = |centre: f32, sill: f32, half: f32, tall: f32| {
        [(-1.0, 0.0), (1.0, 0.0), (1.0, 0.65), (0.65, 0.87), (0.0, 1.0), (-0.65, 0.87), (-1.0, 0.65)]
            .map(|(across, up)| vec2(centre + across * half, sill + up * tall))
    };
    let oblong = |half: f32, sill: f32, top: f32| {
        [vec2(-half, sill), vec2(half, sill), vec2(half, top), vec2(-half, top)]
    };
    let glow = [0xE8A860, 0x3A2434].map(|rgb| Paint::lamp(hex(rgb)));
    if bay == 0 {
        let dial = |radius: f32| ring(12).map(|way| way * radius + Vec2::Y * 11.3).collect::<Vec<_>>();
        for hand in [
            [vec2(-0.15, 11.2), vec2(0.15, 11.2), vec2(0.0, 13.0)],
            [vec2(0.0, 11.1), vec2(0.0, 11.5), vec2(1.2, 10.8)],
        ] {
            panel(sculpt, &hand, 0.6, [Paint::lamp(BACKGROUND); 2]);
        }
        panel(sculpt, &dial(1.9), 0.5, [LAMPLIGHT; 2]);
        panel(sculpt, &dial(2.3), 0.4, [IRON; 2]);
        panel(sculpt, &arch(0.0, 0.0, 3.0, 8.2), 0.4, [LAMPLIGHT, glow[0]]);
        panel(sculpt, &oblong(4.4, 0.0, 30.0), 0.3, [STONE; 2]);
        return;
    }
    panel(sculpt, &arch(0.0, 0.0, 2.5, 7.0), 0.2, glow);
    panel(sculpt, &arch(0.0, 0.0, 3.1, 7.7), 0.1, [STONE; 2]);
    for (sill, centre) in [9.6, 16.0].into_iter().flat_map(|sill| [(sill, -1.5), (sill, 1.5)]) {
        let pane = if rng.random_bool(0.6) { [LAMPLIGHT, glow[0]] } else { [Paint::lamp(hex(0x24304F)); 2] };
        panel(sculpt, &arch(centre, sill, 0.9, 3.8), 0.2, pane);
    }
    panel(sculpt, &oblong(BAY / 2.0, 8.1, 8.8), 0.1, [STONE; 2]);
    panel(sculpt, &oblong(BAY / 2.0, 0.0, 22.0), 0.0, [BRICK, Paint::matte(0x3A2C44)]);
}

fn cherry_tree(sculpt: &mut Sculpt, rng: &mut ChaCha8Rng) {
    let fork = vec3(0.4, 4.0, 0.0);
    sculpt.limb((Vec3::ZERO, 0.75), (fork, 0.5), 5, Paint::matte(0x5A4044));
    for (way, blossom) in ring(5).zip([0xF0A0C0, 0xE088B0, 0xF8BCD4].into_iter().cycle()) {
        let crown = raise(way * 2.8, rng.random_range(6.5..9.0));
        sculpt.limb((fork, 0.4), (crown, 0.15), 3, Paint::matte(0x5A4044));
        sculpt.blob(crown, vec3(3.0, 2.1, 3.0), Paint::matte(blossom).glowing(0.2));
    }
}

/// With the banner of the squad on its side.
fn lamp_post(sculpt: &mut Sculpt, at: Vec2, team: Team) {
    sculpt.limb((raise(at, 0.0), 0.35), (raise(at, 8.5), 0.15), 5, IRON);
    sculpt.taper(raise(at, 8.5), vec3(0.8, 1.2, 0.8), Vec2::splat(1.5), LAMPLIGHT);
    sculpt.peak(raise(at, 9.7), 1.1, 0.7, 4, IRON);
    let banner = [(0.3, 7.8), (2.2, 7.8), (2.2, 4.6), (1.25, 3.8), (0.3, 4.6)]
        .map(|(x, y)| raise(at + Vec2::X * x, y));
    sculpt.sheet(&banner, Paint::of(palette::team(team)).glowing(0.3));
}

fn bench(sculpt: &mut Sculpt, at: Vec3) {
    let oak = Paint::matte(0xA8784E);
    sculpt.block(at + Vec3::Y * 1.3, vec3(5.5, 0.3, 1.6), oak);
    sculpt.block(at + vec3(0.0, 1.9, -0.8), vec3(5.5, 1.1, 0.25), oak);
    [-2.3, 2.3].into_iter().for_each(|x| sculpt.block(at + Vec3::X * x, vec3(0.3, 1.3, 1.5), IRON));
}

fn fountain(sculpt: &mut Sculpt, at: Vec3) {
    let water = Paint::lamp(hex(0x6FC8F0));
    sculpt.pool(at + Vec3::Y * 1.25, 3.9, water, Paint::lamp(hex(0x1F62B0)));
    sculpt.limb((at, 4.7), (at + Vec3::Y * 1.2, 4.5), 10, STONE);
    sculpt.chain(&[(at, 0.9), (at + Vec3::Y * 3.0, 0.4), (at + Vec3::Y * 3.6, 1.8)], 8, STONE);
    for way in ring(6) {
        let jet = [(0.0, 3.6, 0.14), (0.8, 5.4, 0.13), (1.9, 4.8, 0.11), (2.9, 1.2, 0.06)];
        sculpt.chain(&jet.map(|(out, up, girth)| (at + raise(way * out, up), girth)), 3, water);
    }
}
