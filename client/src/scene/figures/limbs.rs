//! How far an Arena mech's limbs have gone limp or fallen, and how that makes it stand.

use bevy::prelude::*;
use redline_shared::arena::{
    fighter::Frame,
    kit::{Limb, LimbState},
};

use super::SECONDS_TO_DROP;
use crate::scene::mech::fighter::side_of;

/// Each figure is from 0 to 1, by limb. They outlast the pieces, which are rebuilt when a weapon goes.
#[derive(Default)]
pub struct Limbs {
    slack: [f32; 4],
    severed: [f32; 4],
}

impl Limbs {
    /// With no `seconds` it catches up at once.
    pub fn follow(&mut self, frame: &Frame, seconds: Option<f32>) {
        let step = seconds.unwrap_or(SECONDS_TO_DROP) / SECONDS_TO_DROP;
        for ((slack, severed), state) in self.slack.iter_mut().zip(&mut self.severed).zip(frame.limbs) {
            *slack += (f32::from(state != LimbState::Intact) - *slack).clamp(step * -3.0, step * 3.0);
            *severed = if state == LimbState::Destroyed { (*severed + step).min(1.0) } else { 0.0 };
        }
    }

    pub const fn slack(&self, limb: Limb) -> f32 {
        self.slack[limb as usize]
    }

    pub const fn severed(&self, limb: Limb) -> f32 {
        self.severed[limb as usize]
    }

    /// How far it leans onto a bad leg, in radians. `step` swings from -1 to 1 as it walks.
    pub fn list(&self, step: f32) -> f32 {
        let lameness: f32 = Limb::LEGS.into_iter().map(|leg| self.slack(leg) * -side_of(leg)).sum();
        lameness * (0.16 + step * 0.14)
    }

    /// `lively` is the turn that the limb would have if it worked, and `sway` swings from -1 to 1.
    pub fn hang(&self, limb: Limb, lively: Quat, sway: f32) -> Quat {
        let (droop, splay) = if Limb::ARMS.contains(&limb) { (1.0 + sway * 0.12, 0.12) } else { (0.6, 0.35) };
        let limp = Quat::from_rotation_z(side_of(limb) * splay) * Quat::from_rotation_x(droop);
        lively.slerp(limp, self.slack(limb))
    }
}
