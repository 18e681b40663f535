//! A stunt that a pilot describes, and the GM rules on.

use serde::{Deserialize, Serialize};

use super::{
    ArenaEvent, ArenaQuestion, Move,
    dice::{self, Trial},
    fighter::Fighter,
    salvage,
};
use crate::{
    engine::{Choice, Event, Field, Out},
    heat::{self, HeatCause, HeatStep},
    mech::conditions::{Condition, inflict},
    names::named,
};

named! {
    Reward, "reward" {
        Action = "Extra action" => "The mech gets one more action.",
        Move = "Extra move" => "The mech gets its move back.",
        Repair = "Repair" => "One disabled limb works again.",
        Ambush = "Surprise" => "The mech is hidden, and its next shot is a surprise.",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    /// With none, it just works.
    pub trial: Option<Trial>,
    /// With none, the GM says what comes of it.
    pub reward: Option<Reward>,
}

impl Ruling {
    pub const TRIALS: [Option<Trial>; 3] = [None, Some(Trial::Finesse), Some(Trial::Brawn)];
}

/// Turning it down comes first: that costs the pilot nothing.
pub(super) fn rulings() -> Vec<Choice> {
    let rewards = || Reward::ALL.iter().copied().map(Some).chain([None]);
    let rulings =
        Ruling::TRIALS.into_iter().flat_map(|trial| rewards().map(move |reward| Ruling { trial, reward }));
    [Choice::Pass].into_iter().chain(rulings.map(|ruling| Move::Rule(ruling).into())).collect()
}

pub(super) fn await_ruling(field: &Field, mech: Fighter, words: String, out: &mut Out) -> Option<()> {
    let id = mech.id();
    let answer = out.ask(field, ArenaQuestion::Stunt { mech: id, words })?;
    let ruling = if let Choice::Arena(Move::Rule(ruling)) = answer { Some(ruling) } else { None };
    out.emit(ArenaEvent::StuntRuled { mech: id, ruling });
    let Ruling { trial, reward } = ruling?;
    out.then(HeatStep::Gain(id, heat::STUNT, HeatCause::Stunt));
    trial.is_none_or(|trial| dice::passes(mech, trial, out)).then_some(())?;
    match reward? {
        Reward::Action => out.emit(Event::ActionGranted { mech: id }),
        Reward::Move => out.emit(ArenaEvent::MoveGranted { mech: id }),
        Reward::Repair => salvage::repair(mech, salvage::faults(mech).next()?, out),
        Reward::Ambush => inflict(mech.view, Condition::Hidden, out),
    }
    Some(())
}
