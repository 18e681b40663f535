//! The hook points through which weapon mods and systems bend the rules.
//!
//! Each mod and system is a file that implements the hooks it needs, and a line in the list in
//! `mods.rs` or `systems.rs`. The rules call hooks and never name a mod or a system.

mod fitting;
mod hooks;
mod reactions;
mod verbs;

use bevy_ecs::prelude::*;
pub(crate) use fitting::{Fitted, fitted};
pub use fitting::{Fitting, Limbs, Mark, Object, Points, Policy, Spec, State};
pub use hooks::SpecKind;
pub(crate) use hooks::{Attack, Layer, ModHooks, SystemHooks};
pub use reactions::{Moment, Reaction};
pub(crate) use reactions::{Reply, answers, offer, standing_answer};
use serde::{Deserialize, Serialize};
pub use verbs::{Use, Verb};

use super::{attack::Shot, kaiju_turn::Announcement, strain::Strain};
use crate::{
    engine::{Field, Out},
    ids::{KaijuId, MechId, UnitId, ZoneId},
    mech::MechView,
};

/// Something that has happened, which systems follow up without asking anyone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Cue {
    // Told only to the mech concerned.
    RoundBegan,
    TurnBegan,
    TurnEnded,
    Damaged,
    Breached,
    StrainFailed(Strain),
    Landed { shot: Shot, damage: u16 },
    // Told to everyone.
    Moved(UnitId),
    /// Everything in the zone was damaged.
    Blasted(ZoneId),
    /// Its hazard has damaged everything on the ground there.
    Seared(ZoneId),
    /// A kaiju has said what it will do, and hasn't done it yet.
    Announced(KaijuId, Announcement),
    /// A kaiju has gone up, gone under or died.
    KaijuChanged(KaijuId),
    KaijuFinished(KaijuId),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GearStep {
    Cue(MechId, Cue),
    /// Offers the mech's reactions to a moment that goes on the same whatever the answer.
    Offer(MechId, Moment),
    /// Cues each of these in turn, last first. Most do nothing, and a step each would be dear.
    CueEach(Vec<MechId>, Cue),
}

pub(crate) fn cue(mech: MechView, cue: Cue, out: &mut Out) {
    if !mech.loadout.systems.is_empty() {
        out.then(GearStep::Cue(mech.id(), cue));
    }
}

/// Tells a mech and its drones.
pub(crate) fn cue_crew(field: &Field, mech: MechView, what: Cue, out: &mut Out) {
    field.crew(mech).for_each(|each| cue(each, what, out));
}

pub(crate) fn cue_everyone(field: &Field, what: Cue, out: &mut Out) {
    let fitted = field
        .fighting_mechs()
        .flat_map(|mech| field.crew(mech))
        .filter(|each| !each.loadout.systems.is_empty());
    let mut listeners: Vec<MechId> = fitted.map(|each| each.id()).collect();
    listeners.reverse();
    out.then(GearStep::CueEach(listeners, what));
}

pub(crate) fn offer_later(mech: MechView, moment: Moment, out: &mut Out) {
    if mech.loadout.working().any(|fitting| fitting.system.reaction().is_some()) {
        out.then(GearStep::Offer(mech.id(), moment));
    }
}

pub(crate) fn resolve(In(step): In<GearStep>, field: Field, mut out: Out) {
    let (field, out) = (&field, &mut out);
    match step {
        GearStep::Cue(id, cue) => follow_up(field, id, cue, out),
        GearStep::Offer(id, moment) => {
            _ = field.fighting_mech(id).map(|mech| offer(field, mech, moment, out))
        }
        GearStep::CueEach(mut listeners, cue) => {
            while let Some(id) = listeners.pop() {
                follow_up(field, id, cue, out);
                // The rest must see whatever comes of it.
                if !out.is_empty() {
                    return out.then(GearStep::CueEach(listeners, cue));
                }
            }
        }
    }
}

fn follow_up(field: &Field, id: MechId, cue: Cue, out: &mut Out) {
    let Some(mech) = field.fighting_mech(id) else { return };
    // Even a system that is locked out must notice that its effect has lapsed.
    for fitting in mech.loadout.working() {
        fitting.system.hooks().follow_up(Fitted { field, mech, fitting }, cue, out);
    }
}

/// Declares a list of gear: each module has a `NAME`, an `ABOUT` and a `Hooks`.
macro_rules! gear {
    ($(#[$meta:meta])* $ty:ident, $what:literal, $hooks:path { $($variant:ident => $module:ident,)+ }) => {
        crate::names::named! {
            $(#[$meta])* $ty, $what { $($variant = $module::NAME => $module::ABOUT,)+ }
        }

        impl $ty {
            pub(crate) fn hooks(self) -> &'static dyn $hooks {
                match self { $(Self::$variant => &$module::Hooks,)+ }
            }
        }
    };
}
pub(super) use gear;
