//! What equipment and upgrades add to an Arena mech's trunk, whose origin is at the hips.

use bevy::prelude::*;
use redline_shared::arena::{
    fighter::Frame,
    kit::{Equipment, Upgrade},
};

use super::{FRAME, PLATE, fighter::NECK};
use crate::{
    palette::{AMBER, CYAN, EMBER, LIME, VIOLET},
    scene::sculpt::{Paint, Sculpt, edges, ring},
};

/// `half` is half of the trunk's width.
pub fn fit(sculpt: &mut Sculpt, frame: &Frame, half: f32, is_flying: bool) {
    frame.equipment.into_iter().for_each(|each| equipment(sculpt, each, frame.charges, half));
    frame.upgrade.into_iter().for_each(|each| upgrade(sculpt, each, half, is_flying));
}

/// Most of it rides behind the left shoulder, clear of any mounted weapon.
fn equipment(sculpt: &mut Sculpt, equipment: Equipment, charges: u8, half: f32) {
    let (rack, up) = (vec3(half * 0.75, NECK, -0.55), |height: f32| Vec3::Y * height);
    let left = (0..charges.min(equipment.charges())).map(f32::from);
    match equipment {
        // It is a weapon, and is drawn on its mount.
        Equipment::Sidearm => {}
        Equipment::Drone => {
            sculpt.limb((rack, 0.12), (rack + up(0.5), 0.12), 4, FRAME);
            sculpt.limb((rack + up(0.5), 0.55), (rack + up(0.6), 0.6), 6, Paint::of(CYAN).glowing(0.5));
        }
        Equipment::Grenades => left.for_each(|number| {
            let at = vec3((number - 1.0) * 0.42, 0.1, 0.55);
            sculpt.blob(at, vec3(0.2, 0.26, 0.2), Paint::matte(0x7FA83C).glowing(0.5));
        }),
        Equipment::Welder => {
            let torch = rack + vec3(0.2, 1.1, 0.9);
            sculpt.limb(
                (rack - vec3(0.0, 1.1, 0.3), 0.28),
                (rack + up(0.3), 0.28),
                6,
                Paint::matte(0xE8832A),
            );
            sculpt.chain(&[(rack, 0.09), (rack + up(1.2), 0.09), (torch, 0.07)], 3, FRAME);
            sculpt.limb((torch, 0.14), (torch + vec3(0.0, -0.15, 0.5), 0.0), 4, Paint::lamp(CYAN));
        }
        Equipment::Smoke => left.for_each(|number| {
            let root = rack - Vec3::X * number * 0.42;
            sculpt.limb((root, 0.17), (root + vec3(0.25, 0.9, -0.2), 0.2), 5, Paint::matte(0x8F98AD));
        }),
        Equipment::Scanner => {
            let hub = rack + up(0.9);
            sculpt.limb((rack, 0.08), (hub, 0.08), 3, FRAME);
            sculpt.limb((hub, 0.08), (hub + vec3(0.1, 0.2, 0.3), 0.62), 7, PLATE.glowing(0.3));
            sculpt.limb((hub, 0.12), (hub + vec3(0.25, 0.5, 0.75), 0.0), 3, Paint::lamp(LIME));
        }
        Equipment::CommandLink => {
            let top = rack + up(2.0);
            sculpt.limb((rack, 0.07), (top, 0.04), 3, PLATE);
            sculpt.sheet(&[top, top - up(0.7), top + vec3(0.5, -0.35, -1.0)], Paint::lamp(AMBER));
        }
        Equipment::TungstenPlus => {
            sculpt.block(rack, vec3(0.5, 0.45, 0.5), Paint::matte(0xD9B84A).glowing(0.3));
            left.for_each(|_| sculpt.limb((rack, 0.14), (rack + up(1.9), 0.0), 4, Paint::lamp(EMBER)));
        }
    }
}

fn upgrade(sculpt: &mut Sculpt, upgrade: Upgrade, half: f32, is_flying: bool) {
    match upgrade {
        // These are mountings, which show in where a weapon is.
        Upgrade::Integrated | Upgrade::Spinal | Upgrade::Shoulder | Upgrade::Head => {}
        Upgrade::Jetpack => [1.0, -1.0].into_iter().for_each(|side| {
            sculpt.mirrored(side, |sculpt| {
                let (top, nozzle) = (vec3(0.5, NECK + 0.3, -0.85), vec3(0.65, 0.1, -1.05));
                sculpt.limb((top, 0.26), (nozzle, 0.38), 6, PLATE);
                sculpt.sheet(
                    &[top, vec3(half + 1.7, NECK + 0.6, -1.4), nozzle + Vec3::Y * 0.5],
                    PLATE.glowing(0.3),
                );
                if is_flying {
                    sculpt.limb((nozzle, 0.32), (nozzle + vec3(0.1, -1.8, -0.3), 0.0), 5, Paint::lamp(AMBER));
                }
            })
        }),
        Upgrade::RemoteControl => [1.0, -1.0].into_iter().for_each(|side| {
            let tip = vec3(side * 0.65, NECK + 1.7, 0.0);
            sculpt.limb((vec3(side * 0.15, NECK + 0.4, 0.0), 0.06), (tip, 0.04), 3, PLATE);
            sculpt.block(tip, Vec3::splat(0.22), Paint::lamp(EMBER));
        }),
        Upgrade::TeleportNode => {
            let halo: Vec<Vec3> = ring(8).map(|way| (way * 0.95).extend(-0.95) + Vec3::Y * NECK).collect();
            edges(&halo).for_each(|(a, b)| sculpt.limb((a, 0.1), (b, 0.1), 3, Paint::lamp(VIOLET)));
        }
    }
}
