//! A mech's figure, assembled from its build. It faces +Z and is about 4 tall.

use bevy::prelude::*;
use redline_shared::hunt::{
    cores::Core,
    mech::{MechBundle, Stat},
    systems::System,
};

use super::{
    figures::{Joint, Piece},
    sculpt::{Paint, Sculpt},
};
use crate::palette::{AMBER, CYAN, livery};

const FRAME: Paint = Paint::matte(0x4A5468);
const PLATE: Paint = Paint::matte(0xCDD6E4);
const HIP: f32 = 1.8;

pub fn pieces(mech: &MechBundle) -> Vec<Piece> {
    let stat = |stat| f32::from(mech.stats.built(stat).min(12));
    let (width, paint) = (1.1 + stat(Stat::Chassis) * 0.09, Paint::of(livery(mech.mech.id)).glowing(0.3));
    let mut pieces = vec![Piece::new(Joint::Trunk, Vec3::Y * HIP, |sculpt| {
        torso(sculpt, width, stat(Stat::Reactor), stat(Stat::Engines), paint);
        mech.loadout.systems.iter().for_each(|fitting| system(sculpt, fitting.system, width));
    })];
    for (place, side) in [1.0, -1.0].into_iter().enumerate() {
        pieces.push(Piece::new(Joint::Leg(side), vec3(side * width * 0.33, HIP, 0.0), |sculpt| {
            leg(sculpt, paint)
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

fn leg(sculpt: &mut Sculpt, paint: Paint) {
    let knee = vec3(0.0, -0.8, 0.3);
    sculpt.limb((Vec3::ZERO, 0.32), (knee, 0.27), 4, FRAME);
    sculpt.limb((knee + Vec3::Y * 0.15, 0.42), (vec3(0.0, 0.2 - HIP, -0.1), 0.3), 4, PLATE);
    sculpt.taper(vec3(0.0, -HIP, 0.1), vec3(0.62, 0.3, 1.1), vec2(0.8, 0.5), paint);
}

fn weapon(sculpt: &mut Sculpt, core: Core) {
    let along = |distance: f32, radius: f32| (Vec3::Z * distance, radius);
    let energy = Paint::lamp(CYAN);
    match core {
        Core::Cannon => sculpt.chain(
            &[along(-0.4, 0.42), along(0.7, 0.42), along(0.75, 0.24), along(1.9, 0.24), along(2.2, 0.34)],
            6,
            PLATE,
        ),
        Core::Rifle => {
            sculpt.chain(&[along(-0.3, 0.28), along(0.9, 0.22), along(0.95, 0.1), along(2.7, 0.1)], 4, PLATE);
            sculpt.block(vec3(0.0, 0.22, 0.6), vec3(0.14, 0.16, 0.6), energy);
        }
        Core::Accelerator => {
            [-0.2, 0.2]
                .into_iter()
                .for_each(|x| sculpt.block(vec3(x, -0.15, 1.0), vec3(0.14, 0.3, 2.4), PLATE));
            sculpt.limb(along(0.0, 0.1), along(2.0, 0.06), 4, energy);
        }
        Core::Blaster => {
            sculpt.limb(along(-0.1, 0.3), along(1.1, 0.52), 6, PLATE);
            sculpt.limb(along(1.1, 0.4), along(1.4, 0.15), 6, energy);
        }
        Core::Blade => sculpt.limb(along(0.2, 0.26), (vec3(0.0, 0.9, 2.7), 0.0), 3, energy),
        Core::Saw => {
            sculpt.limb(along(0.0, 0.24), along(1.2, 0.2), 4, FRAME);
            sculpt.limb((vec3(-0.08, 0.0, 1.3), 0.95), (vec3(0.08, 0.0, 1.3), 0.95), 9, PLATE.glowing(0.3));
            sculpt.limb((vec3(-0.15, 0.0, 1.3), 0.3), (vec3(0.15, 0.0, 1.3), 0.3), 6, Paint::lamp(AMBER));
        }
        Core::Impactor => {
            sculpt.chain(&[along(0.0, 0.25), along(0.8, 0.25), along(0.85, 0.7), along(1.7, 0.62)], 4, PLATE)
        }
        Core::Mortar => sculpt.limb((Vec3::ZERO, 0.4), (vec3(0.0, 1.5, 0.9), 0.5), 7, PLATE),
        Core::Missiles | Core::Rockets => {
            sculpt.block(vec3(0.0, -0.4, 0.5), vec3(0.85, 0.85, 1.2), PLATE);
            let tubes: &[Vec2] = if core == Core::Rockets {
                &[Vec2::ZERO]
            } else {
                &[vec2(-0.2, -0.2), vec2(0.2, -0.2), vec2(-0.2, 0.2), vec2(0.2, 0.2)]
            };
            let radius = 0.36 / (tubes.len() as f32).sqrt();
            tubes.iter().for_each(|tube| {
                sculpt.limb((tube.extend(1.1), radius), (tube.extend(1.6), 0.0), 5, Paint::lamp(AMBER))
            });
        }
    }
}

fn system(sculpt: &mut Sculpt, system: System, width: f32) {
    match system {
        System::EnergyShields => {
            [-0.5, 0.5].into_iter().for_each(|side| {
                sculpt.taper(
                    vec3(side * width, 1.5, -0.2),
                    vec3(0.12, 0.7, 0.6),
                    vec2(1.0, 0.2),
                    Paint::lamp(CYAN),
                )
            });
        }
        System::SatelliteUplink => {
            sculpt.limb((vec3(0.5, 1.6, -0.5), 0.05), (vec3(0.75, 2.3, -0.4), 0.55), 7, PLATE)
        }
        System::DeepScan => {
            sculpt.limb((vec3(-0.5, 1.4, -0.4), 0.07), (vec3(-0.6, 3.0, -0.5), 0.03), 3, Paint::lamp(CYAN))
        }
        System::TargetingOptics => sculpt.block(vec3(0.42, 1.6, 0.35), Vec3::splat(0.26), Paint::lamp(AMBER)),
        _ => {}
    }
}
