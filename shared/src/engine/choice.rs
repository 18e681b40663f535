//! What a seat can ask for.

use serde::{Deserialize, Serialize};

use crate::{
    arena::Move,
    heroics::HeroicMove,
    hunt::{
        actions::Action,
        attack::Volley,
        gear::Object,
        kaiju_turn::Deed,
        orders::Order,
        stunt::{Boon, Ruling},
        systems::System,
    },
    ids::{MechId, PartId, PromptId, UnitId, ZoneId},
    mech::Stat,
    sortie,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    // On a pilot's turn.
    Act(Action),
    Push,
    Stunt,
    Improvise,
    Wait,
    Undo,
    // At any time.
    Order(Order),
    // On a kaiju's turn.
    Do(Deed),
    // On any turn.
    EndTurn,
    // In answer to a prompt.
    Allocate(Stat),
    /// Lose this drone to the damage.
    Sacrifice(MechId),
    HeatDodge,
    React(System, Object),
    Reroll,
    Telegraph(ZoneId),
    Punish {
        part: PartId,
        stat: Stat,
    },
    Rule(Ruling),
    Grant(Boon),
    Pass,
    Arena(Move),
    Sortie(sortie::Move),
    Heroic(HeroicMove),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command {
    pub unit: UnitId,
    /// The prompt that this answers.
    pub prompt: Option<PromptId>,
    pub choice: Choice,
    /// The dice that the player was shown. If they have changed since, the command is refused.
    pub previewed: Option<Volley>,
    /// What the pilot typed, for a stunt or an Improvise.
    pub words: String,
}

impl Command {
    pub const MAX_WORDS: usize = 200;

    pub fn new(unit: impl Into<UnitId>, choice: Choice) -> Self {
        Self { unit: unit.into(), prompt: None, choice, previewed: None, words: String::new() }
    }
}
