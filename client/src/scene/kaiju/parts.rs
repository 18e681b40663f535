//! The shape of each body part, from where it joins the body.

use bevy::prelude::*;
use redline_shared::hunt::kaiju::Anatomy;

use super::{BONE, EYE, GLOW, SIDES, Shape, Skin, Socket};
use crate::scene::sculpt::{Paint, Sculpt, raise, ring};

/// Where it grows, the point on it that is clicked, and its shape.
pub fn of(anatomy: Anatomy) -> (Socket, Vec3, Shape) {
    match anatomy {
        Anatomy::Jaws => (Socket::Mouth, vec3(0.0, -0.2, 1.7), jaws),
        Anatomy::Claws => (Socket::Shoulders, vec3(1.9, -1.3, 2.6), claws),
        Anatomy::Wings => (Socket::Shoulders, vec3(-4.6, 2.6, -1.2), wings),
        Anatomy::Tail => (Socket::Rump, vec3(0.6, -1.6, -4.2), tail),
        Anatomy::Stinger => (Socket::Rump, vec3(-1.8, 5.2, -2.2), stinger),
        Anatomy::Spines => (Socket::Back, vec3(0.0, 1.2, -1.5), spines),
        Anatomy::Shell => (Socket::Back, vec3(-1.6, 0.4, -0.6), shell),
        Anatomy::Horns => (Socket::Crown, vec3(1.2, 1.5, -0.3), horns),
        Anatomy::Eye => (Socket::Crown, vec3(0.0, 0.7, 0.9), eye),
        Anatomy::Sac => (Socket::Belly, vec3(0.0, -0.3, 0.6), sac),
        Anatomy::Tendrils => (Socket::Belly, vec3(-2.6, -1.2, 2.2), tendrils),
    }
}

fn jaws(sculpt: &mut Sculpt, skin: Skin) {
    sculpt.limb((vec3(0.0, 0.35, 0.3), 0.9), (vec3(0.0, 0.3, 2.5), 0.5), 4, skin.hide);
    sculpt.limb((vec3(0.0, -0.4, 0.0), 0.7), (vec3(0.0, -1.3, 2.1), 0.35), 4, skin.belly);
    sculpt.blob(vec3(0.0, -0.35, 1.0), vec3(0.5, 0.35, 0.8), GLOW);
    for (side, along) in SIDES.into_iter().flat_map(|side| [1.2, 1.75, 2.3].map(|along| (side, along))) {
        sculpt.limb((vec3(side * 0.42, 0.0, along), 0.15), (vec3(side * 0.42, -0.65, along), 0.0), 3, BONE);
    }
}

fn claws(sculpt: &mut Sculpt, skin: Skin) {
    for side in SIDES {
        let wrist = vec3(side * 1.9, -1.0, 2.0);
        sculpt.chain(
            &[(vec3(side * 1.7, 0.0, -0.2), 0.65), (vec3(side * 2.6, -1.2, 0.5), 0.5), (wrist, 0.55)],
            5,
            skin.hide,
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

fn tail(sculpt: &mut Sculpt, skin: Skin) {
    let joints = [
        (Vec3::ZERO, 1.4),
        (vec3(0.0, -1.4, -2.0), 1.0),
        (vec3(0.6, -2.0, -4.0), 0.7),
        (vec3(2.0, -1.8, -5.4), 0.45),
        (vec3(3.4, -0.9, -5.7), 0.2),
    ];
    sculpt.chain(&joints, 6, skin.hide);
    for (joint, radius) in &joints[1..] {
        sculpt.blob(*joint, Vec3::splat(*radius * 1.08), skin.scales);
        sculpt.limb((*joint, 0.35), (joint + Vec3::Y * (radius + 0.8), 0.0), 4, BONE);
    }
}

fn spines(sculpt: &mut Sculpt, _: Skin) {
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

fn horns(sculpt: &mut Sculpt, _: Skin) {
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

fn sac(sculpt: &mut Sculpt, _: Skin) {
    for (centre, radius) in
        [(vec3(0.0, 0.0, 0.3), 1.05), (vec3(0.9, 0.5, 0.1), 0.6), (vec3(-0.8, -0.4, 0.1), 0.7)]
    {
        sculpt.blob(centre, Vec3::splat(radius), Paint::matte(0xE8C83C).glowing(0.55));
    }
}

fn tendrils(sculpt: &mut Sculpt, skin: Skin) {
    for spread in [-1.0, -0.4, 0.4, 1.0] {
        let tip = vec3(spread * 3.2, -1.2, 2.8);
        sculpt.chain(
            &[(vec3(spread, 0.0, 0.5), 0.3), (vec3(spread * 2.0, -1.8, 1.6), 0.22), (tip, 0.1)],
            4,
            skin.belly,
        );
        sculpt.blob(tip, Vec3::splat(0.28), GLOW);
    }
}

fn wings(sculpt: &mut Sculpt, skin: Skin) {
    for side in SIDES {
        let (root, wrist) = (vec3(side * 1.2, 0.3, -1.0), vec3(side * 4.2, 3.2, -1.0));
        let tips =
            [vec3(7.6, 2.4, -1.6), vec3(6.4, -0.2, -2.2), vec3(4.0, -1.4, -2.2), vec3(1.2, -1.6, -1.6)];
        let tips = tips.map(|tip| tip * vec3(side, 1.0, 1.0));
        sculpt.limb((root, 0.45), (wrist, 0.28), 4, skin.scales);
        sculpt.limb((wrist, 0.26), (wrist + vec3(0.0, 1.1, 0.5), 0.0), 4, BONE);
        tips[..3].iter().for_each(|&tip| sculpt.limb((wrist, 0.2), (tip, 0.04), 3, skin.scales));
        for pair in tips.windows(2).map(|pair| [pair[0], pair[1]]).chain([[tips[3], root]]) {
            sculpt.sheet(&[wrist, pair[0], pair[1]], skin.belly.glowing(0.25));
        }
    }
}

fn stinger(sculpt: &mut Sculpt, skin: Skin) {
    let joints = [
        (Vec3::ZERO, 0.8),
        (vec3(-0.6, 1.0, -2.4), 0.6),
        (vec3(-1.4, 3.4, -3.2), 0.5),
        (vec3(-1.8, 5.2, -2.2), 0.4),
    ];
    sculpt.chain(&joints, 5, skin.scales);
    sculpt.blob(joints[3].0, Vec3::splat(0.8), GLOW.glowing(0.7));
    sculpt.limb((joints[3].0, 0.4), (vec3(-1.8, 5.0, 0.2), 0.0), 4, BONE);
}

fn shell(sculpt: &mut Sculpt, skin: Skin) {
    sculpt.blob(vec3(0.0, -0.3, -0.2), vec3(2.6, 1.9, 2.2), BONE.glowing(0.0));
    for way in ring(6) {
        let root = raise(way * 1.6, 0.6);
        sculpt.limb((root, 0.6), (root + raise(way * 0.8, 1.1), 0.1), 4, skin.scales);
    }
}

fn eye(sculpt: &mut Sculpt, skin: Skin) {
    sculpt.limb((Vec3::NEG_Y * 0.4, 0.55), (vec3(0.0, 0.7, 0.4), 0.5), 5, skin.scales);
    sculpt.blob(vec3(0.0, 0.8, 0.6), Vec3::splat(0.9), EYE);
    sculpt.blob(vec3(0.0, 0.85, 1.3), vec3(0.22, 0.55, 0.25), Paint::matte(0x1A0A18));
}
