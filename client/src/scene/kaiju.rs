//! A kaiju's figure: a body plan, with a body part for each ability. It faces +Z and is about 9 tall.

mod bodies;
mod parts;

use bevy::prelude::*;
use redline_shared::hunt::kaiju::{Anatomy, Body, Kaiju, Part};

use super::{
    figures::{Joint, Piece},
    sculpt::{Paint, Sculpt},
};
use crate::palette::{MAGENTA, hex};

const BONE: Paint = Paint::matte(0xF0E6D8).glowing(0.25);
const GLOW: Paint = Paint::lamp(MAGENTA);
const EYE: Paint = Paint::lamp(hex(0xFFE45A));
const SIDES: [f32; 2] = [1.0, -1.0];

#[derive(Clone, Copy)]
struct Skin {
    hide: Paint,
    scales: Paint,
    belly: Paint,
}

impl Skin {
    fn of(kaiju: &Kaiju) -> Self {
        const COATS: [[u32; 3]; 5] = [
            [0x9A4A52, 0x5E2C3E, 0xE0A58A],
            [0x4F6A9A, 0x323F70, 0xB5A8D9],
            [0x6B4A8F, 0x4A3470, 0xC98AA8],
            [0x8A4478, 0x55284F, 0xE8A8C2],
            [0x4A7A78, 0x2F4A5A, 0xC9B59A],
        ];
        let coat = usize::from(kaiju.category) + kaiju.body as usize;
        let [hide, scales, belly] = COATS[coat % COATS.len()].map(Paint::matte);
        Self { hide, scales, belly }
    }
}

type Shape = fn(&mut Sculpt, Skin);

/// The places on a body where parts grow.
#[derive(Clone, Copy)]
enum Socket {
    Mouth,
    Crown,
    Shoulders,
    Back,
    Belly,
    Rump,
}

pub fn pieces<'a>(kaiju: &Kaiju, parts: impl Iterator<Item = &'a Part>) -> Vec<Piece> {
    let (plan, skin) = (bodies::of(kaiju.body), Skin::of(kaiju));
    let mut pieces = vec![Piece::new(Joint::Trunk, Vec3::Y * 3.0, |sculpt| (plan.trunk)(sculpt, skin))];
    for (side, (hip, step)) in SIDES
        .into_iter()
        .flat_map(|side| plan.hips.iter().zip(SIDES.iter().cycle()).map(move |hip| (side, hip)))
    {
        let leg = |sculpt: &mut Sculpt| sculpt.mirrored(side, |sculpt| (plan.leg)(sculpt, skin));
        pieces.push(Piece::new(Joint::Leg(side * step), *hip * vec3(side, 1.0, 1.0), leg));
    }
    let mut grown = Vec::new();
    for part in parts {
        let (socket, handle, shape) = parts::of(part.anatomy);
        // A second of the same kind grows below the first, and is pointed at on its other side.
        let twins = grown.iter().filter(|&&each| each == part.anatomy).count();
        let (root, side) =
            (plan.sockets[socket as usize] + vec3(0.9, -1.5, 0.0) * twins as f32, SIDES[twins % 2]);
        let joint = Joint::Part { id: part.id, handle: handle * vec3(side, 1.0, 1.0) };
        pieces.push(Piece::new(joint, root, |sculpt| sculpt.mirrored(side, |sculpt| shape(sculpt, skin))));
        grown.push(part.anatomy);
    }
    if kaiju.body == Body::Winged && !grown.contains(&Anatomy::Wings) {
        let (socket, _, wings) = parts::of(Anatomy::Wings);
        pieces.push(Piece::new(Joint::Arm, plan.sockets[socket as usize], |sculpt| wings(sculpt, skin)));
    }
    pieces
}
