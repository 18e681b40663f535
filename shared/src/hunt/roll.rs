//! Rolls that explain themselves, and the d10 checks against a stat.

use serde::{Deserialize, Serialize};

use super::{
    attack::{Pool, Shot},
    conditions::{Auxiliary, Condition},
    mech::{MechView, Stat},
};
use crate::{
    dice::Stream,
    engine::{Field, Refusal},
    ids::{MechId, UnitId},
    names::named,
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub by: UnitId,
    pub stream: Stream,
    /// Its number in its stream.
    pub index: u32,
    pub sides: u8,
    pub faces: Vec<u8>,
    pub purpose: Purpose,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Purpose {
    Initiative(Check),
    Dodge(Check),
    Stunt(Check),
    Strain { check: Check, stake: u16 },
    Attack { shot: Shot, pool: Pool },
    Damage { victim: MechId },
    Breach,
    /// d20 + `heat` + `penalty` on the Heat table.
    HeatCheck { heat: u16, penalty: u8 },
    /// 2d20 on the Heat table.
    Reboot,
    Wiring { in_six: u8 },
    Shutdown,
    Pick(Pick),
    /// Drawing a kaiju's hit points and hidden abilities.
    Secret,
}

named! {
    /// What a random pick is for.
    Pick, "pick" {
        Weapon = "weapon",
        Limb = "limb",
        Auxiliary = "auxiliary",
        Action = "action",
        Target = "target",
        Zone = "landing zone",
    }
}

/// A d10 that passes on its target number or less.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    pub stat: Stat,
    pub target: u8,
    /// How much a failed auxiliary has already lowered the target.
    pub penalty: u8,
    pub ten_fails: bool,
}

impl Check {
    pub fn of(field: &Field, mech: MechView, stat: Stat) -> Self {
        Self { stat, target: mech.stats.get(stat), penalty: 0, ten_fails: field.options().ten_fails }
    }

    /// `mech`'s Dodge, or why it has none.
    pub fn dodge(field: &Field, mech: MechView) -> Result<Self, Refusal> {
        mech.conditions.allow(Condition::stops_dodging)?;
        let check = Self::of(field, mech, Stat::Engines);
        let penalty =
            if mech.has(Condition::Smoked(Auxiliary::LockDetection)) { Auxiliary::PENALTY } else { 0 };
        Ok(Self { target: check.target.saturating_sub(penalty), penalty, ..check })
    }

    pub const fn passes(self, face: u8) -> bool {
        face <= self.target && !(self.ten_fails && face == 10)
    }

    pub const fn cannot_fail(self) -> bool {
        self.passes(10)
    }
}

/// The damage that `mech`'s next Strain this round deals if it fails.
pub fn strain_stake(mech: MechView) -> u16 {
    let rung = if mech.has(Condition::CrushingStrain) { 3 } else { 2 };
    mech.turn.strains.saturating_add(1).saturating_mul(rung)
}
