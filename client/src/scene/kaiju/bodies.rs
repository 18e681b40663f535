//! The five body plans.

use bevy::prelude::*;
use redline_shared::hunt::kaiju::Body;

use super::{BONE, EYE, GLOW, SIDES, Shape, Skin};
use crate::scene::sculpt::{Paint, Sculpt, raise, ring};

pub struct Plan {
    /// From the hips, which are 3 up.
    pub trunk: Shape,
    /// The shape of a left leg, and where each joins. A right one is its mirror image.
    pub leg: Shape,
    pub hips: &'static [Vec3],
    /// In the order of [`Socket`](super::Socket).
    pub sockets: [Vec3; 6],
}

pub fn of(body: Body) -> Plan {
    let sockets = |heights_and_depths: [(f32, f32); 6]| {
        heights_and_depths.map(|(height, depth)| vec3(0.0, height, depth))
    };
    match body {
        Body::Lizard => Plan {
            trunk: lizard,
            leg: pillar,
            hips: const { &[vec3(1.45, 3.2, -0.3)] },
            sockets: sockets([(8.0, 1.9), (8.8, 1.4), (5.9, 1.0), (5.5, -1.0), (3.2, 1.5), (3.0, -1.2)]),
        },
        Body::Crab => Plan {
            trunk: crab,
            leg: stilt,
            hips: const { &[vec3(2.4, 3.2, 1.1), vec3(2.8, 3.2, -0.3), vec3(2.3, 3.2, -1.7)] },
            sockets: sockets([(3.4, 2.2), (5.2, 1.4), (4.0, 1.8), (4.9, -0.6), (2.2, 1.4), (3.4, -2.0)]),
        },
        Body::Serpent => Plan {
            trunk: serpent,
            leg: fin,
            hips: const { &[vec3(0.9, 5.0, 0.2)] },
            sockets: sockets([(9.0, 1.8), (9.8, 1.3), (6.2, 0.2), (5.6, -0.9), (3.4, 1.2), (2.2, -2.2)]),
        },
        Body::Winged => Plan {
            trunk: bird,
            leg: talon,
            hips: const { &[vec3(0.9, 3.6, -0.2)] },
            sockets: sockets([(7.6, 2.6), (8.3, 2.0), (5.6, 0.8), (5.2, -0.8), (3.7, 1.1), (3.8, -1.4)]),
        },
        Body::Tentacled => Plan {
            trunk: bell,
            leg: arm,
            hips: const { &[vec3(1.0, 3.4, 1.3), vec3(1.6, 3.4, 0.0), vec3(1.0, 3.4, -1.3)] },
            sockets: sockets([(4.9, 1.7), (8.6, 0.6), (5.4, 0.8), (6.6, -1.6), (3.0, 1.5), (3.6, -1.4)]),
        },
    }
}

fn lizard(sculpt: &mut Sculpt, skin: Skin) {
    sculpt.blob(vec3(0.0, 0.6, -0.2), vec3(2.0, 2.0, 1.9), skin.hide);
    sculpt.blob(vec3(0.0, 2.5, 0.5), vec3(1.85, 1.9, 1.6), skin.hide);
    sculpt.blob(vec3(0.0, 1.4, 1.0), vec3(1.3, 2.2, 1.25), skin.belly);
    sculpt.limb((vec3(0.0, 3.2, 0.6), 1.3), (vec3(0.0, 5.0, 1.4), 0.85), 6, skin.hide);
    sculpt.blob(vec3(0.0, 5.3, 1.7), vec3(1.1, 0.95, 1.25), skin.scales);
    for side in SIDES {
        sculpt.blob(vec3(side * 0.78, 5.6, 2.35), vec3(0.24, 0.17, 0.34), EYE);
        sculpt.blob(vec3(side * 1.6, 3.1, 0.7), Vec3::splat(0.85), skin.scales);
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

fn pillar(sculpt: &mut Sculpt, skin: Skin) {
    sculpt.blob(vec3(0.0, -0.5, 0.3), vec3(1.0, 1.4, 1.3), skin.scales);
    sculpt.chain(&[(vec3(0.0, -1.2, 0.7), 0.8), (vec3(0.0, -2.8, -0.1), 0.6)], 5, skin.hide);
    sculpt.taper(vec3(0.0, -3.2, 0.3), vec3(1.4, 0.6, 1.9), Vec2::splat(0.6), skin.scales);
    [-0.45, 0.0, 0.45].into_iter().for_each(|toe| {
        sculpt.limb((vec3(toe, -3.0, 1.1), 0.22), (vec3(toe * 1.3, -3.15, 1.9), 0.0), 4, BONE)
    });
}

fn head(sculpt: &mut Sculpt, centre: Vec3, radii: Vec3, paint: Paint) {
    sculpt.blob(centre, radii, paint);
    SIDES.into_iter().for_each(|side| {
        sculpt.blob(centre + radii * vec3(side * 0.7, 0.35, 0.55), vec3(0.24, 0.17, 0.34), EYE)
    });
}

fn crab(sculpt: &mut Sculpt, skin: Skin) {
    sculpt.blob(vec3(0.0, 0.9, 0.0), vec3(3.5, 1.5, 2.8), skin.hide);
    sculpt.blob(vec3(0.0, 0.0, 0.3), vec3(2.7, 1.1, 2.3), skin.belly);
    for side in SIDES {
        sculpt.limb((vec3(side * 0.9, 1.4, 1.9), 0.22), (vec3(side * 1.2, 2.7, 2.4), 0.14), 4, skin.scales);
        sculpt.blob(vec3(side * 1.2, 2.8, 2.45), Vec3::splat(0.33), EYE);
        for depth in [-1.3, 0.0, 1.2_f32] {
            let root = vec3(side * (2.9 - depth.abs() * 0.4), 1.3, depth);
            sculpt.limb((root, 0.45), (root + vec3(side * 1.0, 0.9, depth * 0.3), 0.0), 4, BONE);
            sculpt.limb(
                (vec3(side * 0.5, 2.3 - depth.abs() * 0.2, depth), 0.1),
                (root + Vec3::Y * 0.5, 0.07),
                3,
                GLOW,
            );
        }
    }
}

fn stilt(sculpt: &mut Sculpt, skin: Skin) {
    sculpt.chain(
        &[
            (Vec3::ZERO, 0.45),
            (vec3(1.8, 0.9, 0.0), 0.38),
            (vec3(2.6, -1.2, 0.0), 0.3),
            (vec3(2.3, -3.2, 0.0), 0.0),
        ],
        4,
        skin.scales,
    );
}

fn serpent(sculpt: &mut Sculpt, skin: Skin) {
    let coil = (0..9u8).map(f32::from).map(|step| {
        (
            raise(Vec2::from_angle(step * 0.8 - 1.6) * (3.0 - step * 0.17), step * 0.12 - 2.2),
            0.6 + step * 0.09,
        )
    });
    let neck = [
        (vec3(0.0, 0.4, 0.4), 1.35),
        (vec3(0.0, 2.4, -0.3), 1.2),
        (vec3(0.0, 4.4, 0.1), 1.0),
        (vec3(0.0, 6.0, 1.2), 0.85),
    ];
    let spine: Vec<_> = coil.chain(neck).collect();
    sculpt.chain(&spine, 6, skin.hide);
    spine.iter().for_each(|&(joint, girth)| sculpt.blob(joint, Vec3::splat(girth * 1.07), skin.scales));
    for (joint, girth) in neck {
        sculpt.blob(joint + vec3(0.0, -0.5, girth * 0.55), vec3(girth * 0.7, 1.1, girth * 0.6), skin.belly);
        sculpt.limb((joint, 0.35), (joint + vec3(0.0, 0.7, -girth - 0.9), 0.0), 3, GLOW);
    }
    head(sculpt, vec3(0.0, 6.3, 1.7), vec3(1.2, 0.85, 1.5), skin.hide);
}

fn fin(sculpt: &mut Sculpt, skin: Skin) {
    sculpt.sheet(
        &[Vec3::Y * 2.6, vec3(1.7, 2.2, -0.5), vec3(1.3, 0.4, -0.6), Vec3::ZERO],
        skin.belly.glowing(0.4),
    );
}

fn bird(sculpt: &mut Sculpt, skin: Skin) {
    sculpt.blob(vec3(0.0, 1.6, 0.0), vec3(1.5, 1.7, 2.0), skin.hide);
    sculpt.blob(vec3(0.0, 1.5, 0.9), vec3(1.1, 1.4, 1.3), skin.belly);
    sculpt.chain(
        &[(vec3(0.0, 2.6, 0.8), 0.8), (vec3(0.0, 3.9, 1.0), 0.55), (vec3(0.0, 4.7, 2.1), 0.5)],
        5,
        skin.hide,
    );
    head(sculpt, vec3(0.0, 4.8, 2.4), vec3(0.8, 0.75, 1.1), skin.scales);
    sculpt.limb((vec3(0.0, 4.8, 3.1), 0.45), (vec3(0.0, 4.3, 4.7), 0.0), 4, BONE);
    for fan in [-1.0, -0.35, 0.35, 1.0] {
        sculpt.limb((vec3(0.0, 1.2, -1.4), 0.45), (vec3(fan * 1.8, 0.5, -4.6), 0.05), 3, skin.scales);
        sculpt.limb((vec3(0.0, 5.1, 2.0), 0.18), (vec3(fan * 0.7, 6.2, 0.4), 0.0), 3, GLOW);
    }
}

fn talon(sculpt: &mut Sculpt, skin: Skin) {
    let ankle = vec3(0.2, -3.3, 0.2);
    sculpt.chain(&[(Vec3::ZERO, 0.7), (vec3(0.2, -1.7, -0.7), 0.3), (ankle, 0.22)], 4, skin.scales);
    [-0.7, 0.0, 0.7]
        .into_iter()
        .for_each(|toe| sculpt.limb((ankle, 0.24), (ankle + vec3(toe, -0.25, 1.3), 0.0), 3, BONE));
}

fn bell(sculpt: &mut Sculpt, skin: Skin) {
    sculpt.blob(vec3(0.0, 3.6, -0.4), vec3(2.5, 2.7, 2.5), skin.hide);
    sculpt.blob(vec3(0.0, 1.2, 0.2), vec3(2.2, 1.4, 2.1), skin.scales);
    for (way, size) in ring(7).zip([0.42, 0.3, 0.36].into_iter().cycle()) {
        sculpt.blob(raise(way * 2.1, 2.5 + size * 2.0) - Vec3::Z * 0.3, Vec3::splat(size), EYE);
        sculpt.limb(
            (raise(way * 2.0, 4.6) - Vec3::Z * 0.4, 0.1),
            (raise(way * 0.6, 6.2) - Vec3::Z * 0.4, 0.06),
            3,
            GLOW,
        );
    }
}

fn arm(sculpt: &mut Sculpt, skin: Skin) {
    let joints = [
        (Vec3::ZERO, 0.7),
        (vec3(0.9, -2.0, 0.2), 0.55),
        (vec3(2.2, -3.0, 0.5), 0.4),
        (vec3(3.3, -2.5, 0.3), 0.25),
        (vec3(3.4, -1.5, 0.0), 0.05),
    ];
    sculpt.chain(&joints, 6, skin.hide);
    for (joint, girth) in joints {
        sculpt.blob(joint, Vec3::splat(girth * 1.1), skin.scales);
    }
    sculpt.blob(joints[4].0, Vec3::splat(0.22), GLOW);
}
