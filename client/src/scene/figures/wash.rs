//! The colour that a figure's state washes over it, and how much of it.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use redline_shared::{
    hunt::{kaiju::Wound, status::Status},
    ids::{PartId, UnitId},
    mech::{Fate, conditions::Condition},
};

use super::Joint;
use crate::{
    palette::{AMBER, BACKGROUND, CYAN, EMBER, LIME, MAGENTA, SMOKE, TEXT, hex},
    playback::Shown,
    scene::{Highlights, Spot, material::pulse},
};

/// The Heat at which a mech glows brightest.
const RED_HOT: f32 = 30.0;

pub fn of_body(
    unit: UnitId,
    joint: Joint,
    shown: &Shown,
    highlights: &Highlights,
    time: &Time,
) -> Option<(Color32, f32)> {
    let id = match unit {
        UnitId::Mech(id) => id,
        UnitId::Gm => return None,
        UnitId::Kaiju(id) => {
            let state = &shown.kaiju.get(id.index())?.state;
            let washes =
                [(Status::Hardened, (TEXT, 0.3)), (Status::Burning, (EMBER, 0.2 + 0.2 * pulse(time, 2.0)))];
            return washes.into_iter().find(|&(status, _)| state.has(status)).map(|(_, wash)| wash);
        }
    };
    let mech = shown.machine(id)?;
    let is_targeted =
        highlights.hovered == Some(Spot::Mech(id)) && highlights.available.contains(&Spot::Mech(id));
    let is_hidden = mech.loadout.is_cloaked() || mech.conditions.iter().any(|each| each == Condition::Hidden);
    let is_off = (shown.arena.is_some() && mech.conditions.iter().any(Condition::is_dormant))
        || shown.character(id).is_some_and(|each| each.reserves.is_blacked_out);
    let heat = (f32::from(mech.heat.level) / RED_HOT).min(1.0);
    Some(match mech.record.fate {
        Some(Fate::Yielded) => (SMOKE, 0.6),
        Some(Fate::Overwhelmed | Fate::Felled) => (SMOKE, 0.35),
        Some(Fate::Disabled) => (hex(0x2C3348), 0.9),
        Some(_) => (BACKGROUND, 0.8),
        None if is_targeted => (MAGENTA, 0.6),
        None if is_off => (SMOKE, 0.75 + 0.15 * pulse(time, 0.8)),
        None if is_hidden => (hex(0x24406A), 0.8 + 0.15 * pulse(time, 0.7)),
        None if joint == Joint::Radiator => {
            (AMBER.lerp_to_gamma(EMBER, heat), (heat * 3.0).min(1.0) * (0.7 + 0.3 * pulse(time, 1.2)))
        }
        None if shown.arena.is_some() => return None,
        None => (EMBER, heat * (0.4 + 0.25 * pulse(time, 1.2))),
    })
}

/// A limb is dark while it hangs, and not while it falls, so that the eye can follow it.
pub fn of_limb(slack: f32, severed: f32) -> Option<(Color32, f32)> {
    (slack > 0.0).then_some((hex(0x34303A), slack * 0.88 * f32::from(severed == 0.0)))
}

pub fn of_part(id: PartId, shown: &Shown, highlights: &Highlights, time: &Time) -> Option<(Color32, f32)> {
    let part = &shown.parts.iter().find(|each| each.part.id == id)?.part;
    let signature = shown
        .kaiju
        .get(id.kaiju.index())
        .map(|each| &each.signature)
        .filter(|signature| signature.part == id);
    match part.wound {
        _ if highlights.hovered == Some(Spot::Part(id)) => Some((CYAN, 0.7)),
        _ if signature.is_some_and(|signature| signature.exposed) => {
            Some((LIME, 0.7 + 0.3 * pulse(time, 2.0)))
        }
        _ if signature.is_some_and(|signature| signature.telegraph.is_some()) => {
            Some((TEXT, 0.5 * pulse(time, 1.0)))
        }
        _ if part.hidden => Some((BACKGROUND, 0.7)),
        Wound::Hurt => Some((EMBER, 0.15)),
        Wound::Failing => Some((EMBER, 0.3 + 0.2 * pulse(time, 1.5))),
        Wound::Intact | Wound::Destroyed => None,
    }
}
