//! What a seat can ask for.

use serde::{Deserialize, Serialize};

use crate::{
    hunt::{actions::Action, attack::Volley, kaiju_turn::Deed, mech::Stat, stunt::Ruling, systems::System},
    ids::{PartId, PromptId, UnitId, ZoneId},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    // On a pilot's turn.
    Act(Action),
    Push,
    Stunt,
    Wait,
    // At any time.
    Arm { order: Order, on: bool },
    // On a kaiju's turn.
    Do(Deed),
    // On any turn.
    EndTurn,
    // In answer to a prompt.
    Allocate(Stat),
    HeatDodge,
    Telegraph(ZoneId),
    Punish { part: PartId, stat: Stat },
    Rule(Ruling),
    Pass,
}

/// Something a pilot arms ahead, so that the table never stops to ask everyone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// Take part in the next First Strike, to buy an action with Heat.
    StrikeFirst,
    System(System),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command {
    pub unit: UnitId,
    /// The prompt that this answers.
    pub prompt: Option<PromptId>,
    pub choice: Choice,
    /// The dice that the player was shown. If they have changed since, the command is refused.
    pub previewed: Option<Volley>,
    /// What the pilot typed, for a stunt.
    pub words: String,
}

impl Command {
    pub const MAX_WORDS: usize = 200;

    pub fn new(unit: impl Into<UnitId>, choice: Choice) -> Self {
        Self { unit: unit.into(), prompt: None, choice, previewed: None, words: String::new() }
    }
}
