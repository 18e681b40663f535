//! The hook points through which weapon mods and systems bend the rules.
//!
//! Each mod and system is a file that implements the hooks it needs, and a line in the list in
//! `mods.rs` or `systems.rs`. The rules call hooks and never name a mod or a system.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    attack::Pool,
    harm::Cause,
    kaiju::KaijuView,
    kaiju_turn::Announcement,
    mech::{Fitting, MechView, Weapon},
};
use crate::{
    engine::{Field, Out, Refusal},
    ids::{KaijuId, MechId, UnitId},
};

/// An attack whose pool is being built.
#[derive(Clone, Copy)]
pub(crate) struct Attack<'a, 'm, 'w, 's> {
    pub field: &'a Field<'w, 's>,
    pub mech: MechView<'m>,
    pub weapon: &'a Weapon,
    pub kaiju: KaijuView<'a>,
    /// Fired at the same moment as a squadmate's.
    pub together: bool,
}

pub(crate) trait ModHooks: Sync {
    fn adds_die(&self, attack: Attack) -> bool;

    /// Whether the weapon can hold its shot for a squadmate.
    fn fires_together(&self) -> bool {
        false
    }

    fn may_hold(&self, _field: &Field, _mech: MechView) -> Result<(), Refusal> {
        Err(Refusal::NotOffered)
    }

    /// Whether firing this weapon on `mech` sets off the shot that `holder` is holding.
    fn joins(&self, _mech: MechView, _holder: MechView) -> bool {
        false
    }
}

/// A system on its mech.
#[derive(Clone, Copy)]
pub(crate) struct Fitted<'a, 'm, 'w, 's> {
    pub field: &'a Field<'w, 's>,
    pub mech: MechView<'m>,
    pub fitting: &'a Fitting,
}

/// What a system costs in build points.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Points {
    Exactly(u8),
    AtLeast(u8),
}

impl Points {
    pub const fn base(self) -> u8 {
        let (Self::Exactly(base) | Self::AtLeast(base)) = self;
        base
    }
}

/// Only a working system's hooks are called.
pub(crate) trait SystemHooks: Sync {
    fn cost(&self) -> Points;

    /// Whether its pilot may know the numbers of visible abilities.
    fn reads_vitals(&self) -> bool {
        false
    }

    fn shape_pool(&self, _pool: &mut Pool) {}

    /// How much of `damage` it stops before allocation. That much is added to [`Fitting::spent`].
    fn soak(&self, _fitting: &Fitting, _damage: u16, _cause: Cause) -> u16 {
        0
    }

    /// What is left of some Overflow.
    fn cushion(&self, overflow: u16) -> u16 {
        overflow
    }

    /// Whether its pilot switches it on ahead of time.
    fn is_armed_ahead(&self) -> bool {
        false
    }

    /// The name of the System action that it gives, if any.
    fn action(&self) -> Option<&'static str> {
        None
    }

    fn takes_whole_turn(&self) -> bool {
        false
    }

    fn may_act(&self, _on: Fitted, _kaiju: KaijuView) -> Result<(), Refusal> {
        Err(Refusal::NotOffered)
    }

    fn act(&self, _on: Fitted, _kaiju: KaijuId, _out: &mut Out) {}

    fn react(&self, _on: Fitted, _cue: Cue, _out: &mut Out) {}
}

/// A moment that systems can react to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    RoundBegan,
    /// This mech took damage.
    Damaged,
    /// This mech or a kaiju changed zone.
    Moved(UnitId),
    /// A kaiju has said what it will do, and hasn't done it yet.
    Announced(KaijuId, Announcement),
    KaijuFinished(KaijuId),
}

/// Tells one mech's systems of a cue.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GearStep {
    mech: MechId,
    cue: Cue,
}

impl GearStep {
    pub(crate) const fn new(mech: MechId, cue: Cue) -> Self {
        Self { mech, cue }
    }
}

pub(crate) fn cue_everyone(field: &Field, cue: Cue, out: &mut Out) {
    field.fighting_mechs().for_each(|mech| out.then(GearStep::new(mech.id(), cue)));
}

pub(crate) fn resolve(In(step): In<GearStep>, field: Field, mut out: Out) {
    let Some(mech) = field.fighting_mech(step.mech) else { return };
    for fitting in mech.loadout.working() {
        fitting.system.hooks().react(Fitted { field: &field, mech, fitting }, step.cue, &mut out);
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
