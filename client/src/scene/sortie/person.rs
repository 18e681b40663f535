//! A pilot on foot. The jacket is their paint, the rest of the outfit their background, and the sash their squad.

use bevy::prelude::*;
use redline_shared::sortie::creation::Background;

use super::Look;
use crate::{
    palette::{self, AMBER, BACKGROUND, CYAN},
    scene::{
        figures::{
            Piece,
            rig::{Bone, HIP, KNEE, NECK, SHOULDER},
        },
        sculpt::{Paint, Sculpt, raise, ring},
    },
};

const SKINS: [u32; 5] = [0xF6D2B4, 0xE5B48C, 0xC68E62, 0x9A6644, 0x74492F];
const HAIRS: [u32; 7] = [0x2A2438, 0x6A4028, 0xE8C86A, 0xC8502E, 0xD8DCE8, 0x3A4E9A, 0xD878A8];
const LINEN: Paint = Paint::matte(0xF2F2F2).glowing(0.4);
const LEATHER: Paint = Paint::matte(0x30283A).glowing(0.3);
const BRASS: Paint = Paint::of(AMBER).glowing(0.6);

struct Wardrobe {
    background: Background,
    skin: Paint,
    hair: Paint,
    jacket: Paint,
    trousers: Paint,
    sash: Paint,
}

pub fn pieces(look: &Look) -> Vec<Piece> {
    let cloth = |rgb| Paint::matte(rgb).glowing(0.4);
    let wardrobe = Wardrobe {
        background: look.background,
        skin: cloth(SKINS[look.features % SKINS.len()]),
        hair: cloth(HAIRS[look.features % HAIRS.len()]),
        jacket: Paint::of(look.paint).glowing(0.35),
        trousers: cloth(match look.background {
            Background::Student => 0x46548A,
            Background::Military => 0xC8CCD8,
            Background::Civilian => 0x5A7088,
            Background::Volunteer => 0x9A8460,
        }),
        sash: Paint::lamp(palette::team(look.team)),
    };
    let mut pieces = vec![
        Piece::of_bone(Bone::Torso, Vec3::Y * HIP, |sculpt| wardrobe.torso(sculpt)),
        Piece::of_bone(Bone::Head, Vec3::Y * NECK, |sculpt| wardrobe.head(sculpt)),
    ];
    for side in [1.0, -1.0] {
        let hip = vec3(side * 0.26, HIP, 0.0);
        pieces.extend([
            Piece::of_bone(Bone::Arm(side), vec3(side * 0.68, SHOULDER, 0.0), |sculpt| wardrobe.arm(sculpt)),
            Piece::of_bone(Bone::Thigh(side), hip, |sculpt| {
                sculpt.limb((Vec3::ZERO, 0.3), (Vec3::Y * (KNEE - HIP - 0.08), 0.23), 6, wardrobe.trousers)
            }),
            Piece::of_bone(Bone::Shin(side), hip, |sculpt| wardrobe.shin(sculpt)),
        ]);
    }
    pieces
}

fn girth(height: f32, across: f32, deep: f32) -> Vec<Vec3> {
    ring(8).map(|way| raise(way * vec2(across, deep), height)).collect()
}

impl Wardrobe {
    fn torso(&self, sculpt: &mut Sculpt) {
        let hem = match self.background {
            Background::Military => girth(-1.0, 0.8, 0.58),
            Background::Student => girth(-0.25, 0.62, 0.42),
            Background::Civilian | Background::Volunteer => girth(-0.05, 0.56, 0.38),
        };
        let (waist, chest) = (girth(0.4, 0.48, 0.33), girth(1.3, 0.66, 0.4));
        sculpt.loft(&hem, &waist, self.jacket);
        sculpt.walls(&waist, &chest, self.jacket);
        sculpt.loft(&chest, &girth(1.55, 0.3, 0.22), self.jacket);
        sculpt.walls(&girth(0.28, 0.55, 0.4), &girth(0.52, 0.54, 0.39), self.sash);
        sculpt.limb((Vec3::Y * 1.5, 0.16), (Vec3::Y * 1.8, 0.16), 5, self.skin);
        match self.background {
            // A shirt, a tie and a satchel.
            Background::Student => {
                let shirt = [vec3(-0.26, 1.45, 0.39), vec3(0.26, 1.45, 0.39), vec3(0.0, 0.6, 0.38)];
                sculpt.face(&shirt, Vec3::Z, LINEN);
                sculpt.vane(vec3(0.0, 0.6, 0.41), vec3(0.0, 1.45, 0.41), Vec3::X * 0.1, self.sash);
                sculpt.block(
                    vec3(0.0, 0.45, -0.52),
                    vec3(0.85, 0.75, 0.3),
                    Paint::matte(0x9A5A34).glowing(0.3),
                );
            }
            Background::Military => {
                for side in [1.0, -1.0] {
                    sculpt.block(vec3(side * 0.64, 1.45, 0.0), vec3(0.5, 0.12, 0.42), BRASS);
                    for height in [0.7, 0.95, 1.2] {
                        sculpt.block(vec3(side * 0.16, height, 0.36), Vec3::splat(0.1), BRASS);
                    }
                }
            }
            // Overalls, with a spanner.
            Background::Civilian => {
                sculpt.block(vec3(0.0, 0.5, 0.0), vec3(0.62, 0.65, 0.8), self.trousers);
                for x in [0.24, -0.24] {
                    sculpt.block(vec3(x, 1.1, 0.0), vec3(0.13, 0.42, 0.8), self.trousers);
                }
                sculpt.limb((vec3(0.6, 0.4, 0.2), 0.14), (vec3(0.68, -0.5, 0.2), 0.06), 4, LINEN);
            }
            // A scarf and a rucksack.
            Background::Volunteer => {
                sculpt.loft(&girth(1.38, 0.46, 0.46), &girth(1.68, 0.4, 0.4), LINEN);
                sculpt.vane(vec3(0.1, 1.55, -0.2), vec3(1.5, 1.2, -1.2), Vec3::Y * 0.22, LINEN);
                sculpt.taper(vec3(0.0, 0.2, -0.6), vec3(0.9, 1.2, 0.5), Vec2::splat(0.8), self.trousers);
            }
        }
    }

    fn head(&self, sculpt: &mut Sculpt) {
        sculpt.loft(&girth(0.05, 0.24, 0.3), &girth(0.32, 0.46, 0.46), self.skin);
        sculpt.walls(&girth(0.32, 0.46, 0.46), &girth(0.85, 0.48, 0.48), self.skin);
        for x in [0.17, -0.17] {
            sculpt.block(vec3(x, 0.42, 0.43), vec3(0.1, 0.19, 0.06), Paint::lamp(BACKGROUND));
        }
        sculpt.blob(vec3(0.0, 0.6, -0.2), vec3(0.58, 0.55, 0.48), self.hair);
        sculpt.loft(&girth(0.74, 0.56, 0.56), &girth(1.08, 0.34, 0.34), self.hair);
        match self.background {
            Background::Student => ring(7).for_each(|way| {
                sculpt.limb(
                    (raise(way * 0.25, 0.9), 0.24),
                    (raise(way * 0.72, 1.25 - way.y * 0.2), 0.0),
                    3,
                    self.hair,
                )
            }),
            Background::Military => {
                sculpt.loft(&girth(0.76, 0.58, 0.58), &girth(1.16, 0.7, 0.7), self.jacket);
                sculpt.block(vec3(0.0, 0.74, 0.58), vec3(0.7, 0.07, 0.4), LEATHER);
                sculpt.block(vec3(0.0, 0.88, 0.6), vec3(0.2, 0.2, 0.1), BRASS);
            }
            Background::Civilian => [0.2, -0.2].into_iter().for_each(|x| {
                sculpt.limb((vec3(x, 0.85, 0.3), 0.2), (vec3(x, 0.98, 0.6), 0.18), 6, Paint::lamp(CYAN))
            }),
            Background::Volunteer => sculpt.chain(
                &[(vec3(0.0, 0.95, -0.4), 0.14), (vec3(0.0, 1.1, -0.85), 0.28), (vec3(0.0, 0.0, -1.15), 0.0)],
                5,
                self.hair,
            ),
        }
    }

    fn arm(&self, sculpt: &mut Sculpt) {
        let (elbow, wrist) = (vec3(0.0, -0.8, -0.03), vec3(0.0, -1.4, 0.25));
        sculpt.chain(&[(Vec3::Y * 0.1, 0.22), (elbow, 0.19), (wrist, 0.16)], 5, self.jacket);
        sculpt.limb((Vec3::Y * -0.25, 0.24), (Vec3::Y * -0.5, 0.23), 5, self.sash);
        sculpt.limb((wrist, 0.15), (wrist + vec3(0.0, -0.3, 0.14), 0.17), 4, self.skin);
    }

    fn shin(&self, sculpt: &mut Sculpt) {
        let paint = if self.background == Background::Military { LEATHER } else { self.trousers };
        sculpt.limb((Vec3::Y * 0.08, 0.24), (Vec3::Y * (0.2 - KNEE), 0.18), 6, paint);
        let shoe = if self.background == Background::Student { LINEN } else { LEATHER };
        sculpt.taper(vec3(0.0, -KNEE, 0.14), vec3(0.38, 0.28, 0.72), vec2(0.85, 0.6), shoe);
    }
}
