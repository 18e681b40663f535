//! A mech's figure, assembled from its build. It faces +Z and is about 4 tall.

pub mod fighter;
mod kit;
mod systems;
mod weapons;

use bevy::prelude::*;
use redline_shared::mech::{MechBundle, Stat};

pub use self::weapons::{arena_weapon, weapon};
use super::{
    figures::{Joint, Piece},
    sculpt::{Paint, Sculpt},
};
use crate::palette::{AMBER, CYAN, livery};

const FRAME: Paint = Paint::matte(0x4A5468);
const PLATE: Paint = Paint::matte(0xCDD6E4);
pub const HIP: f32 = 1.8;

/// How much bigger than its pieces it is drawn.
pub fn size(mech: &MechBundle) -> f32 {
    match mech.mech.id.is_drone() {
        true => 0.55,
        false if mech.loadout.is_titanic() => 2.1,
        false => 1.4,
    }
}

pub fn pieces(mech: &MechBundle) -> Vec<Piece> {
    let stat = |stat| f32::from(mech.stats.built(stat).min(12));
    let (width, paint) = (1.1 + stat(Stat::Chassis) * 0.09, Paint::of(livery(&mech.mech)).glowing(0.3));
    if mech.mech.id.is_drone() {
        return vec![Piece::new(Joint::Trunk, Vec3::Y * HIP, |sculpt| {
            drone(sculpt, paint);
            mech.loadout.weapons.iter().for_each(|fitted| weapon(sculpt, fitted.core));
        })];
    }
    let mut pieces = vec![Piece::new(Joint::Trunk, Vec3::Y * HIP, |sculpt| {
        torso(sculpt, width, stat(Stat::Reactor), stat(Stat::Engines), paint);
        for (place, fitting) in mech.loadout.systems.iter().enumerate() {
            let earlier = mech.loadout.systems[..place]
                .iter()
                .filter(|other| (other.system, &other.spec) == (fitting.system, &fitting.spec));
            // Another set of the same sits further back.
            let frame = Transform::from_xyz(0.0, 0.0, earlier.count() as f32 * -0.45);
            sculpt.within(frame, |sculpt| systems::fit(sculpt, fitting, width, paint));
        }
    })];
    for (place, side) in [1.0, -1.0].into_iter().enumerate() {
        pieces.push(Piece::new(Joint::Leg(side), vec3(side * width * 0.33, HIP, 0.0), |sculpt| {
            leg(sculpt, paint, PLATE)
        }));
        pieces.push(Piece::new(Joint::Arm, vec3(side * (width * 0.5 + 0.3), HIP + 1.1, 0.0), |sculpt| {
            sculpt.taper(Vec3::NEG_Y * 0.2, vec3(0.75, 0.65, 0.9), Vec2::splat(0.65), paint);
            sculpt.chain(
                &[(Vec3::ZERO, 0.24), (vec3(0.0, -0.75, 0.0), 0.22), (vec3(0.0, -0.75, 0.7), 0.27)],
                4,
                FRAME,
            );
            // Further weapons stack above the first two.
            for (tier, fitted) in (0u8..).zip(mech.loadout.weapons.iter().skip(place).step_by(2).take(3)) {
                sculpt.within(Transform::from_xyz(0.0, f32::from(tier) * 1.3 - 0.75, 0.5), |sculpt| {
                    weapon(sculpt, fitted.core)
                });
            }
        }));
    }
    pieces
}

fn torso(sculpt: &mut Sculpt, width: f32, reactor: f32, engines: f32, paint: Paint) {
    sculpt.block(Vec3::NEG_Y * 0.2, vec3(width * 0.6, 0.5, 0.7), FRAME);
    sculpt.taper(Vec3::Y * 0.25, vec3(width * 0.65, 1.15, 0.85), vec2(1.55, 1.4), paint);
    sculpt.taper(vec3(0.0, 1.4, 0.1), vec3(0.7, 0.55, 0.75), Vec2::splat(0.7), PLATE);
    sculpt.block(vec3(0.0, 1.56, 0.42), vec3(0.52, 0.16, 0.12), Paint::lamp(CYAN));
    sculpt.limb(
        (vec3(0.0, 0.9, 0.4), 0.1 + reactor * 0.04),
        (vec3(0.0, 0.9, 0.62), 0.06 + reactor * 0.04),
        6,
        Paint::lamp(AMBER),
    );
    for x in [-0.35, 0.35] {
        let nozzle = vec3(x, 1.0 - engines * 0.1, -0.85);
        sculpt.limb((vec3(x, 1.5, -0.65), 0.2), (nozzle, 0.3), 5, PLATE);
        sculpt.limb((nozzle, 0.22), (nozzle + vec3(0.0, -0.5, -0.1), 0.0), 4, Paint::lamp(CYAN));
    }
}

fn leg(sculpt: &mut Sculpt, paint: Paint, plate: Paint) {
    let knee = vec3(0.0, -0.8, 0.3);
    sculpt.limb((Vec3::ZERO, 0.32), (knee, 0.27), 4, FRAME);
    sculpt.limb((knee + Vec3::Y * 0.15, 0.42), (vec3(0.0, 0.2 - HIP, -0.1), 0.3), 4, plate);
    sculpt.taper(vec3(0.0, -HIP, 0.1), vec3(0.62, 0.3, 1.1), vec2(0.8, 0.5), paint);
}

fn drone(sculpt: &mut Sculpt, paint: Paint) {
    sculpt.blob(Vec3::Y * 0.9, vec3(0.95, 0.6, 1.1), paint);
    sculpt.block(vec3(0.0, 0.85, 1.0), vec3(0.6, 0.2, 0.15), Paint::lamp(CYAN));
    for side in [1.0, -1.0] {
        sculpt.limb((Vec3::Y, 0.14), (vec3(side * 1.4, 1.3, 0.0), 0.1), 4, FRAME);
        sculpt.limb(
            (vec3(side * 1.4, 1.3, 0.0), 0.65),
            (vec3(side * 1.4, 1.42, 0.0), 0.65),
            6,
            PLATE.glowing(0.4),
        );
    }
}
