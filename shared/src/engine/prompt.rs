//! Questions that interrupt an action.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Choice, Field};
use crate::{
    arena::ArenaQuestion,
    heroics::Opening,
    hunt::{
        actions,
        gear::{self, Moment},
        harm::Allocation,
        kaiju_turn::{self, Announcement},
        stunt::{self, Boon, Gambit},
        systems::System,
    },
    ids::{KaijuId, MechId, PromptId, UnitId},
    sortie::SortieQuestion,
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
        // A ruling waits in the GM's queue, and its judge goes on fighting.
        let asked = (!matches!(self.question, Question::Stunt { .. })).then_some(self.asked);
        asked.into_iter().chain(self.instigator).any(|each| each.leader() == unit.leader())
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// Which stat takes this damage, or is there a way out of it?
    Allocate(Allocation),
    /// Use a system now?
    React {
        mech: MechId,
        moment: Moment,
    },
    /// Does a rescued pilot call for this die again?
    Backseat {
        passenger: MechId,
        mech: MechId,
        face: u8,
        sides: u8,
    },
    /// What is the action that a squadmate gave spent on?
    Directed {
        mech: MechId,
        by: MechId,
    },
    /// What does this critical success earn?
    Boon {
        judge: KaijuId,
        mech: MechId,
    },
    /// Act before the kaiju's announced action resolves?
    Interrupt {
        mech: MechId,
        system: System,
        kaiju: KaijuId,
        before: Announcement,
    },
    /// Where will the signature ability land next round?
    Telegraph {
        kaiju: KaijuId,
    },
    /// Which ability hits the venting mech, and on which stat?
    FreeAttack {
        kaiju: KaijuId,
        mech: MechId,
    },
    /// How does this stunt or Improvise go?
    Stunt {
        judge: KaijuId,
        mech: MechId,
        words: String,
        #[serde(default)]
        gambit: Gambit,
    },
    Arena(ArenaQuestion),
    Sortie(SortieQuestion),
    /// Spend a point of Deus Ex Machina?
    Heroic(Opening),
}

impl From<ArenaQuestion> for Question {
    fn from(question: ArenaQuestion) -> Self {
        Self::Arena(question)
    }
}

impl Question {
    pub const fn asked(&self) -> UnitId {
        match *self {
            Self::Allocate(Allocation { mech, .. })
            | Self::React { mech, .. }
            | Self::Backseat { passenger: mech, .. }
            | Self::Directed { mech, .. }
            | Self::Heroic(Opening { mech, .. })
            | Self::Interrupt { mech, .. } => UnitId::Mech(mech),
            Self::Telegraph { kaiju }
            | Self::FreeAttack { kaiju, .. }
            | Self::Boon { judge: kaiju, .. }
            | Self::Stunt { judge: kaiju, .. } => UnitId::Kaiju(kaiju),
            Self::Arena(ref question) => question.asked(),
            Self::Sortie(ref question) => UnitId::Mech(question.asked()),
        }
    }

    /// Whether it is put to the GM as a referee, and not as a kaiju.
    pub const fn is_ruling(&self) -> bool {
        matches!(self, Self::Stunt { .. } | Self::Boon { .. }) || matches!(self.asked(), UnitId::Gm)
    }

    /// The moment that systems are being asked to react to.
    pub fn moment(&self) -> Option<Moment> {
        match *self {
            Self::Allocate(allocation) => allocation.moment(),
            Self::React { moment, .. } => Some(moment),
            _ => None,
        }
    }

    /// The answer that the pilot's standing orders give, if they cover it.
    pub(super) fn standing_answer(&self, field: &Field) -> Option<Choice> {
        match *self {
            Self::Allocate(allocation) => allocation.standing_answer(field),
            Self::React { mech, moment } => gear::standing_answer(field, mech, moment),
            _ => None,
        }
    }

    /// The legal answers. The first is the safe one: it spends no Heat and no one-use item.
    pub fn answers(&self, field: &Field) -> Vec<Choice> {
        match *self {
            Self::Allocate(allocation) => allocation.answers(field),
            Self::React { mech, moment } => gear::answers(field, mech, moment),
            Self::Backseat { passenger, .. } => {
                let may_call = field.mech(passenger).is_some_and(|wreck| !wreck.turn.has_called_reroll);
                [Choice::Pass].into_iter().chain(may_call.then_some(Choice::Reroll)).collect()
            }
            Self::Boon { .. } => Boon::ALL.iter().copied().map(Choice::Grant).collect(),
            // Two kaiju can announce at once, and acting ahead of one uses the system up.
            Self::Interrupt { mech, system, .. } if !is_unspent(field, mech, system) => vec![Choice::Pass],
            Self::Interrupt { mech, .. } | Self::Directed { mech, .. } => {
                let actions =
                    field.fighting_mech(mech).into_iter().flat_map(|mech| actions::legal(field, mech));
                [Choice::Pass].into_iter().chain(actions.map(Choice::Act)).collect()
            }
            Self::Telegraph { kaiju } => kaiju_turn::telegraphs(field, kaiju),
            Self::FreeAttack { kaiju, mech } => kaiju_turn::free_attacks(field, kaiju, mech),
            Self::Stunt { .. } => stunt::rulings(),
            Self::Arena(ref question) => question.answers(field),
            Self::Sortie(ref question) => question.answers(field),
            Self::Heroic(ref opening) => opening.answers(field),
        }
    }
}

fn is_unspent(field: &Field, mech: MechId, system: System) -> bool {
    let fitting = field.mech(mech).and_then(|mech| mech.loadout.fitting(system));
    fitting.is_some_and(|fitting| fitting.working && fitting.spent == 0)
}

#[derive(Component, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompts {
    /// Oldest first.
    pub open: Vec<Prompt>,
    pub next_id: PromptId,
}
