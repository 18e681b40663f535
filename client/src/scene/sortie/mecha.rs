//! A Sortie mecha's figure: its body shows its faction and paint, and its gear each statistic.

mod gear;

use bevy::prelude::*;
use redline_shared::sortie::{creation::Faction, methods::MechaStat};

use super::Look;
use crate::{
    palette::{self, TEXT},
    scene::{
        figures::{
            Piece,
            rig::{Bone, HIP, KNEE, NECK, SHOULDER},
        },
        sculpt::{Paint, Sculpt, raise, ring},
    },
};

const FRAME: Paint = Paint::matte(0x4A5470).glowing(0.25);
const STEEL: Paint = Paint::matte(0xAAB6CC).glowing(0.25);
/// From the shoulder.
const ELBOW: Vec3 = vec3(0.0, -0.85, -0.05);
const HAND: Vec3 = vec3(0.0, -1.3, 0.75);
/// The highest rating that a legal sheet can have. No part grows past it.
const FULL: u8 = 6;

struct Shop<'a> {
    look: &'a Look,
    armour: Paint,
    trim: Paint,
    /// The squad's colour.
    light: Paint,
}

impl Shop<'_> {
    fn rating(&self, stat: MechaStat) -> u8 {
        self.look.ratings[stat as usize].min(FULL)
    }

    /// From 0 to 1.
    fn share(&self, stat: MechaStat) -> f32 {
        f32::from(self.rating(stat)) / f32::from(FULL)
    }

    fn bulk(&self) -> f32 {
        0.85 + self.share(MechaStat::Defend) * 0.65
    }
}

pub fn pieces(look: &Look) -> Vec<Piece> {
    let trim = match look.faction {
        Faction::Hegemonia => 0xD9A05A,
        Faction::ThirtyThirty => 0xF2F4F8,
        Faction::Emirates => 0xF0DDA8,
        Faction::TransSiberian => 0x77808F,
        Faction::Unaligned => 0x9FB8DE,
    };
    let shop = Shop {
        look,
        armour: Paint::of(look.paint).glowing(0.3),
        trim: Paint::matte(trim).glowing(0.3),
        light: Paint::lamp(palette::team(look.team).lerp_to_gamma(TEXT, 0.2)),
    };
    let back = vec3(0.0, SHOULDER - 0.3, -0.6);
    let mut pieces = vec![
        Piece::of_bone(Bone::Torso, Vec3::Y * HIP, |sculpt| {
            shop.torso(sculpt);
            shop.missile_pods(sculpt);
            shop.turrets(sculpt);
            shop.halo(sculpt);
        }),
        Piece::of_bone(Bone::Head, Vec3::Y * NECK, |sculpt| shop.head(sculpt)),
        Piece::of_bone(Bone::Plume, back, |sculpt| shop.thrusters(sculpt)),
    ];
    for side in [1.0, -1.0] {
        let (hip, shoulder) =
            (vec3(side * 0.34, HIP, 0.0), vec3(side * (0.35 + shop.bulk() * 0.5), SHOULDER, 0.0));
        let mut pair = |bone, pivot, shape: &dyn Fn(&mut Sculpt)| {
            pieces.push(Piece::of_bone(bone, pivot, |sculpt| sculpt.mirrored(side, shape)))
        };
        pair(Bone::Thigh(side), hip, &|sculpt| shop.thigh(sculpt));
        pair(Bone::Shin(side), hip, &|sculpt| shop.shin(sculpt));
        pair(Bone::Wing(side), back.with_x(side * 0.3), &|sculpt| shop.wing(sculpt));
        pair(Bone::Arm(side), shoulder, &|sculpt| {
            shop.arm(sculpt);
            shop.arms_in_hand(sculpt, side > 0.0);
        });
    }
    if shop.rating(MechaStat::LongRange) > 0 {
        let mount = vec3(-0.62, SHOULDER + 0.6, -0.4);
        pieces.push(Piece::of_bone(Bone::Cannon, mount, |sculpt| shop.long_gun(sculpt)));
    }
    if shop.rating(MechaStat::Special) > 1 {
        pieces.push(Piece::of_bone(Bone::Orbit, Vec3::Y * (HIP + 0.4), |sculpt| shop.drones(sculpt)));
    }
    pieces
}

impl Shop<'_> {
    fn torso(&self, sculpt: &mut Sculpt) {
        let bulk = self.bulk();
        let section = |height: f32, across: f32, deep: f32, ahead: f32| -> Vec<Vec3> {
            ring(6).map(|way| raise(way * vec2(across, deep) * bulk + Vec2::Y * ahead, height)).collect()
        };
        let (waist, chest) = (section(0.55, 0.36, 0.26, 0.0), section(1.2, 0.8, 0.55, 0.1));
        sculpt.loft(&section(-0.3, 0.14, 0.16, 0.05), &section(0.2, 0.46, 0.32, 0.0), self.trim);
        sculpt.walls(&section(0.2, 0.3, 0.22, 0.0), &waist, FRAME);
        sculpt.walls(&waist, &chest, self.armour);
        sculpt.loft(&chest, &section(1.58, 0.55, 0.3, -0.02), self.armour);
        let breast = vec3(0.0, 1.1, 0.1 + bulk * 0.52);
        sculpt.vane(
            breast + vec3(0.0, 0.3, -0.05),
            breast + vec3(0.0, -0.6, -0.1),
            Vec3::X * 0.24,
            self.light,
        );
        sculpt.taper(vec3(0.0, 0.6, -0.55), vec3(0.7, 0.9, 0.5), vec2(1.3, 1.0), FRAME);
        for side in [1.0, -1.0] {
            let skirt = vec3(side * (0.55 + bulk * 0.35), -0.3 - bulk * 0.5, -0.15);
            sculpt.vane(vec3(side * 0.35, 0.35, 0.0), skirt, Vec3::Z * 0.36 * bulk, self.armour);
            // Heavy armour has a collar.
            if self.rating(MechaStat::Defend) >= 4 {
                sculpt.taper(vec3(side * 0.5, 1.4, 0.1), vec3(0.3, 0.55, 0.9), vec2(0.5, 0.6), self.trim);
            }
        }
    }

    fn head(&self, sculpt: &mut Sculpt) {
        sculpt.taper(Vec3::ZERO, vec3(0.34, 0.3, 0.5), vec2(1.6, 1.3), STEEL);
        sculpt.taper(Vec3::Y * 0.3, vec3(0.56, 0.36, 0.68), vec2(0.6, 0.55), self.armour);
        sculpt.block(vec3(0.0, 0.24, 0.22), vec3(0.58, 0.13, 0.3), self.light);
        let brow = vec3(0.0, 0.48, 0.3);
        for side in [1.0, -1.0] {
            sculpt.mirrored(side, |sculpt| match self.look.faction {
                // A hoplite's crest.
                Faction::Hegemonia => (0..3u8).for_each(|plume| {
                    let way = Vec2::from_angle(side * 0.2 + 0.9 + f32::from(plume) * 0.8);
                    let tip = vec3(0.0, 0.5 + way.y * 0.95, way.x * 0.95);
                    sculpt.vane(tip, Vec3::Y * 0.4, vec3(0.0, -way.x, way.y) * 0.2, self.trim)
                }),
                Faction::ThirtyThirty => sculpt.vane(brow, vec3(0.85, 1.1, 0.4), Vec3::Y * 0.13, self.trim),
                // A crescent.
                Faction::Emirates => sculpt.chain(
                    &[
                        (brow, 0.1),
                        (vec3(0.4, 0.7, 0.3), 0.11),
                        (vec3(0.47, 1.05, 0.3), 0.08),
                        (vec3(0.2, 1.4, 0.3), 0.0),
                    ],
                    3,
                    self.trim,
                ),
                // A fur hat, in steel.
                Faction::TransSiberian => {
                    sculpt.block(vec3(0.19, 0.45, 0.0), vec3(0.38, 0.34, 0.8), self.trim);
                    sculpt.block(vec3(0.36, 0.0, -0.08), vec3(0.14, 0.5, 0.45), self.trim);
                }
                Faction::Unaligned => {
                    sculpt.vane(vec3(0.27, 0.25, 0.1), vec3(0.45, 1.35, -0.7), Vec3::Z * 0.16, self.trim)
                }
            });
        }
    }

    fn arm(&self, sculpt: &mut Sculpt) {
        let bulk = self.bulk();
        sculpt.limb((Vec3::ZERO, 0.18), (ELBOW, 0.15), 4, FRAME);
        sculpt.limb((ELBOW, 0.26 * bulk), (HAND, 0.17), 4, self.armour);
        sculpt.limb(
            (vec3(-0.2, 0.0, 0.0), 0.42 * bulk),
            (vec3(0.45 * bulk, 0.16, 0.0), 0.3 * bulk),
            5,
            self.armour,
        );
        sculpt.vane(vec3(0.0, 0.3, 0.0), vec3(0.5 + bulk * 0.4, 0.5, -0.1), Vec3::Z * 0.3 * bulk, self.trim);
    }

    fn thigh(&self, sculpt: &mut Sculpt) {
        sculpt.limb((Vec3::ZERO, 0.3 * self.bulk()), (Vec3::Y * (KNEE - HIP), 0.19), 5, STEEL);
    }

    fn shin(&self, sculpt: &mut Sculpt) {
        let (calf, ankle) = (vec3(0.0, -0.45, -0.06), vec3(0.0, 0.15 - KNEE, 0.0));
        sculpt.chain(&[(Vec3::Y * 0.05, 0.22), (calf, 0.34 * self.bulk()), (ankle, 0.15)], 5, self.armour);
        sculpt.vane(vec3(0.0, -0.5, 0.26), vec3(0.0, 0.6, 0.4), Vec3::X * 0.2, self.trim);
        sculpt.vane(ankle + vec3(0.0, 0.15, -0.15), ankle + vec3(0.0, -0.6, 0.55), Vec3::X * 0.22, self.trim);
    }
}
