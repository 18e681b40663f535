//! A kaiju's figure: an upright lizard with a body part for each ability. It faces +Z and is about 9 tall.

use bevy::prelude::*;
use redline_shared::hunt::kaiju::{Anatomy, Part};

use super::{
    figures::{Joint, Piece},
    sculpt::{Paint, Sculpt},
};
use crate::palette::{MAGENTA, hex};

const HIDE: Paint = Paint::matte(0x6B4A8F);
const SCALES: Paint = Paint::matte(0x4A3470);
const BELLY: Paint = Paint::matte(0xC98AA8);
const BONE: Paint = Paint::matte(0xF0E6D8).glowing(0.25);
const GLOW: Paint = Paint::lamp(MAGENTA);
const SIDES: [f32; 2] = [1.0, -1.0];

pub fn pieces<'a>(parts: impl Iterator<Item = &'a Part>) -> Vec<Piece> {
    let mut pieces = vec![Piece::new(Joint::Trunk, Vec3::Y * 3.0, trunk)];
    pieces.extend(SIDES.map(|side| Piece::new(Joint::Leg(side), vec3(side * 1.45, 3.2, -0.3), leg)));
    let mut grown = Vec::new();
    for part in parts {
        let (root, handle, shape): (_, _, fn(&mut Sculpt)) = match part.anatomy {
            Anatomy::Jaws => (vec3(0.0, 8.0, 1.9), vec3(0.0, -0.2, 1.7), jaws),
            Anatomy::Claws => (vec3(0.0, 5.9, 1.0), vec3(0.0, -1.3, 2.4), claws),
            Anatomy::Tail => (vec3(0.0, 3.0, -1.2), vec3(0.6, -1.6, -4.2), tail),
            Anatomy::Spines => (vec3(0.0, 5.5, -1.0), vec3(0.0, 1.2, -1.5), spines),
            Anatomy::Horns => (vec3(0.0, 8.8, 1.4), vec3(0.0, 1.5, -0.3), horns),
            Anatomy::Sac => (vec3(0.0, 3.2, 1.5), vec3(0.0, -0.3, 0.4), sac),
            Anatomy::Tendrils => (vec3(0.0, 3.6, 0.6), vec3(0.0, -1.4, 1.6), tendrils),
        };
        // A second of the same kind grows beside the first.
        let twins = grown.iter().filter(|&&each| each == part.anatomy).count() as f32;
        pieces.push(Piece::new(
            Joint::Part { id: part.id, handle },
            root + vec3(1.1, -0.9, 0.0) * twins,
            shape,
        ));
        grown.push(part.anatomy);
    }
    pieces
}

fn trunk(sculpt: &mut Sculpt) {
    sculpt.blob(vec3(0.0, 0.6, -0.2), vec3(2.0, 2.0, 1.9), HIDE);
    sculpt.blob(vec3(0.0, 2.5, 0.5), vec3(1.85, 1.9, 1.6), HIDE);
    sculpt.blob(vec3(0.0, 1.4, 1.0), vec3(1.3, 2.2, 1.25), BELLY);
    sculpt.limb((vec3(0.0, 3.2, 0.6), 1.3), (vec3(0.0, 5.0, 1.4), 0.85), 6, HIDE);
    sculpt.blob(vec3(0.0, 5.3, 1.7), vec3(1.1, 0.95, 1.25), SCALES);
    for side in SIDES {
        sculpt.blob(vec3(side * 0.78, 5.6, 2.35), vec3(0.24, 0.17, 0.34), Paint::lamp(hex(0xFFE45A)));
        sculpt.blob(vec3(side * 1.6, 3.1, 0.7), Vec3::splat(0.85), SCALES);
        for rib in [1.0, 1.6, 2.2] {
            sculpt.limb(
                (vec3(side * 1.85, rib, -0.2), 0.1),
                (vec3(side * 1.6, rib - 0.2, 1.0), 0.06),
                3,
                GLOW,
            );
        }
    }
}

fn leg(sculpt: &mut Sculpt) {
    sculpt.blob(vec3(0.0, -0.5, 0.3), vec3(1.0, 1.4, 1.3), SCALES);
    sculpt.chain(&[(vec3(0.0, -1.2, 0.7), 0.8), (vec3(0.0, -2.8, -0.1), 0.6)], 5, HIDE);
    sculpt.taper(vec3(0.0, -3.2, 0.3), vec3(1.4, 0.6, 1.9), Vec2::splat(0.6), SCALES);
    [-0.45, 0.0, 0.45].into_iter().for_each(|toe| {
        sculpt.limb((vec3(toe, -3.0, 1.1), 0.22), (vec3(toe * 1.3, -3.15, 1.9), 0.0), 4, BONE)
    });
}

fn jaws(sculpt: &mut Sculpt) {
    sculpt.limb((vec3(0.0, 0.35, 0.3), 0.9), (vec3(0.0, 0.3, 2.5), 0.5), 4, HIDE);
    sculpt.limb((vec3(0.0, -0.4, 0.0), 0.7), (vec3(0.0, -1.3, 2.1), 0.35), 4, BELLY);
    sculpt.blob(vec3(0.0, -0.35, 1.0), vec3(0.5, 0.35, 0.8), GLOW);
    for (side, along) in SIDES.into_iter().flat_map(|side| [1.2, 1.75, 2.3].map(|along| (side, along))) {
        sculpt.limb((vec3(side * 0.42, 0.0, along), 0.15), (vec3(side * 0.42, -0.65, along), 0.0), 3, BONE);
    }
}

fn claws(sculpt: &mut Sculpt) {
    for side in SIDES {
        let wrist = vec3(side * 1.9, -1.0, 2.0);
        sculpt.chain(
            &[(vec3(side * 1.7, 0.0, -0.2), 0.65), (vec3(side * 2.6, -1.2, 0.5), 0.5), (wrist, 0.55)],
            5,
            HIDE,
        );
        for finger in [-0.5, 0.0, 0.5] {
            sculpt.chain(
                &[
                    (wrist, 0.26),
                    (wrist + vec3(finger, 0.1, 0.9), 0.2),
                    (wrist + vec3(finger * 1.2, -0.8, 1.5), 0.0),
                ],
                4,
                BONE,
            );
        }
    }
}

fn tail(sculpt: &mut Sculpt) {
    let joints = [
        (Vec3::ZERO, 1.4),
        (vec3(0.0, -1.4, -2.0), 1.0),
        (vec3(0.6, -2.0, -4.0), 0.7),
        (vec3(2.0, -1.8, -5.4), 0.45),
        (vec3(3.4, -0.9, -5.7), 0.2),
    ];
    sculpt.chain(&joints, 6, HIDE);
    for (joint, radius) in &joints[1..] {
        sculpt.blob(*joint, Vec3::splat(*radius * 1.08), SCALES);
        sculpt.limb((*joint, 0.35), (joint + Vec3::Y * (radius + 0.8), 0.0), 4, BONE);
    }
}

fn spines(sculpt: &mut Sculpt) {
    for (root, length) in [
        (vec3(0.0, 2.4, 1.4), 1.7),
        (vec3(0.0, 1.2, 0.6), 2.7),
        (vec3(0.0, 0.0, 0.1), 3.0),
        (vec3(0.0, -1.3, -0.5), 2.2),
    ] {
        for fan in [-0.55, 0.0, 0.55_f32] {
            let tip = root + vec3(fan, 0.6, -0.8) * length * (1.0 - fan.abs() * 0.45);
            sculpt.limb((root, 0.55), (tip, 0.0), 4, GLOW.glowing(0.65));
        }
    }
}

fn horns(sculpt: &mut Sculpt) {
    for side in SIDES {
        sculpt.chain(
            &[
                (vec3(side * 0.5, 0.0, 0.0), 0.38),
                (vec3(side * 1.4, 0.9, -0.5), 0.28),
                (vec3(side * 1.1, 2.3, 0.1), 0.0),
            ],
            5,
            BONE,
        );
    }
}

fn sac(sculpt: &mut Sculpt) {
    for (centre, radius) in
        [(vec3(0.0, 0.0, 0.3), 1.05), (vec3(0.9, 0.5, 0.1), 0.6), (vec3(-0.8, -0.4, 0.1), 0.7)]
    {
        sculpt.blob(centre, Vec3::splat(radius), Paint::matte(0xE8C83C).glowing(0.55));
    }
}

fn tendrils(sculpt: &mut Sculpt) {
    for spread in [-1.0, -0.4, 0.4, 1.0] {
        let tip = vec3(spread * 3.2, -1.2, 2.8);
        sculpt.chain(
            &[(vec3(spread, 0.0, 0.5), 0.3), (vec3(spread * 2.0, -1.8, 1.6), 0.22), (tip, 0.1)],
            4,
            BELLY,
        );
        sculpt.blob(tip, Vec3::splat(0.28), GLOW);
    }
}
