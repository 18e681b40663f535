//! What a mech has done this round, and what it may still do.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    hunt::{
        actions::{Action, Kind},
        attack::Shot,
        cost::{Cost, Slot},
    },
    ids::{KaijuId, WeaponId, ZoneId},
    mech::Rank,
};

/// A drone has one too, for what it has done, but its pilot's pays for its actions.
#[derive(Component, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub rank: Rank,
    pub last_round: Vec<Action>,
    /// An unstrained action that was earned and hasn't been taken yet.
    pub granted: bool,

    pub acting: bool,
    /// It has had a turn this round, if only in First Strike.
    pub has_begun: bool,
    /// Has taken an action since `acting` was last set.
    pub committed: bool,
    pub waited: bool,
    /// The whole round went on one action.
    pub spent: bool,
    /// The kind of each action that it has paid for.
    pub paid: Vec<Kind>,
    pub unstrained_taken: u8,
    /// Extra actions bought with Strain that couldn't fail.
    pub sure_extras: u8,
    pub strains: u16,
    pub pushed: bool,
    pub bought_first_strike: bool,
    pub stunts: u8,
    /// Orders changed and moves undone.
    pub second_thoughts: u8,
    pub undo: Option<Undo>,

    pub taken: Vec<Action>,
    /// For each time that it has changed zone, the kaiju that this brought it closer to.
    pub trail: Vec<Vec<KaijuId>>,
    pub fired: Vec<WeaponId>,
    pub held: Option<Shot>,
    pub has_rolled_dodge: bool,
    pub hit_by: Vec<KaijuId>,
    /// A drone that may still move on the Move action that another drone took.
    pub may_follow: bool,
    /// A rescued pilot who has called this round's reroll.
    pub has_called_reroll: bool,
}

/// A move that can still be taken back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Undo {
    pub from: ZoneId,
    pub to: ZoneId,
    pub slot: Slot,
    pub was_committed: bool,
}

impl Turn {
    /// Actions that cost no Strain: two, or three after a Push.
    pub const fn allowance(&self) -> u8 {
        if self.pushed { 3 } else { 2 }
    }

    pub const fn unstrained_left(&self) -> u8 {
        self.allowance().saturating_sub(self.unstrained_taken) + self.granted as u8
    }

    pub(crate) const fn begin(&mut self) {
        (self.acting, self.has_begun, self.committed) = (true, true, false);
    }

    pub(crate) fn pay(&mut self, kind: Kind, cost: Cost) {
        self.committed |= cost.slot != Slot::Directed;
        self.bought_first_strike |= cost.heat > 0;
        self.granted &= cost.slot != Slot::Granted;
        self.unstrained_taken = self.unstrained_taken.saturating_add((cost.slot == Slot::Free).into());
        self.sure_extras = self.sure_extras.saturating_add(cost.sure.into());
        self.paid.extend(matches!(cost.slot, Slot::Free | Slot::Granted | Slot::Extra).then_some(kind));
    }

    pub(crate) fn take_back(&mut self) -> Option<Undo> {
        let undo = self.undo.take()?;
        self.paid.pop();
        self.taken.pop();
        self.trail.pop();
        self.committed = undo.was_committed;
        self.granted |= undo.slot == Slot::Granted;
        self.unstrained_taken = self.unstrained_taken.saturating_sub((undo.slot == Slot::Free).into());
        self.second_thoughts = self.second_thoughts.saturating_add(1);
        Some(undo)
    }

    pub(crate) fn reset(&mut self) {
        let last_round = std::mem::take(&mut self.taken);
        *self = Self { rank: self.rank, granted: self.granted, last_round, ..Self::default() };
    }
}
