//! Questions that interrupt an action.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Choice, Field};
use crate::{
    hunt::{
        actions, harm,
        kaiju_turn::{self, Announcement},
        mech::Stat,
        stunt,
        systems::System,
    },
    ids::{KaijuId, MechId, PromptId, UnitId},
};

/// A prompt is public, so it holds no secret. Its answers are worked out from the field by
/// whoever may see them, and what follows the answer stays on the server.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    pub id: PromptId,
    pub asked: UnitId,
    /// The unit whose action is waiting for the answer.
    pub instigator: Option<UnitId>,
    pub question: Question,
}

impl Prompt {
    pub fn holds_up(&self, unit: UnitId) -> bool {
        self.asked == unit || self.instigator == Some(unit)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// Which stat takes this damage, or spend Heat to dodge it after all?
    Allocate { mech: MechId, damage: u16, forced: Option<Stat>, evadable: bool },
    /// Act before the kaiju's announced action resolves?
    Interrupt { mech: MechId, system: System, kaiju: KaijuId, before: Announcement },
    /// Where will the signature ability land next round?
    Telegraph { kaiju: KaijuId },
    /// Which ability hits the venting mech, and on which stat?
    FreeAttack { kaiju: KaijuId, mech: MechId },
    /// How does this stunt go?
    Stunt { judge: KaijuId, mech: MechId, words: String },
}

impl Question {
    pub const fn asked(&self) -> UnitId {
        match *self {
            Self::Allocate { mech, .. } | Self::Interrupt { mech, .. } => UnitId::Mech(mech),
            Self::Telegraph { kaiju } | Self::FreeAttack { kaiju, .. } | Self::Stunt { judge: kaiju, .. } => {
                UnitId::Kaiju(kaiju)
            }
        }
    }

    /// The legal answers. The first is the safe one: it spends no Heat and no one-use item.
    pub fn answers(&self, field: &Field) -> Vec<Choice> {
        match *self {
            Self::Allocate { mech, forced, evadable, .. } => harm::allocations(field, mech, forced, evadable),
            Self::Interrupt { mech, .. } => {
                let actions =
                    field.fighting_mech(mech).into_iter().flat_map(|mech| actions::legal(field, mech));
                [Choice::Pass].into_iter().chain(actions.map(Choice::Act)).collect()
            }
            Self::Telegraph { kaiju } => kaiju_turn::telegraphs(field, kaiju),
            Self::FreeAttack { kaiju, mech } => kaiju_turn::free_attacks(field, kaiju, mech),
            Self::Stunt { .. } => stunt::rulings(),
        }
    }
}

#[derive(Component, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompts {
    /// Oldest first.
    pub open: Vec<Prompt>,
    pub next_id: PromptId,
}
