//! Stunts: the pilot describes one, and the GM picks its test and its reward.

use serde::{Deserialize, Serialize};

use super::{
    conditions::{Condition, inflict},
    harm::HarmStep,
    mech::{MechView, Stat},
    roll::{Check, Purpose},
    turn::TurnStep,
};
use crate::{
    engine::{Choice, Event, Field, Out, Question},
    heat::{self, HeatCause, HeatStep},
    names::named,
};

named! {
    Test, "test" {
        Roll = "Roll" => "It works only if the d10 passes.",
        Strain = "Strain" => "It always works, and may hurt.",
    }
}

named! {
    Boon, "reward" {
        Edge = "Extra die" => "The pilot's next attack has one more die.",
        Action = "Extra action" => "The pilot gets one more unstrained action.",
        Opening = "Weak point" => "The nearest kaiju's weak point opens.",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    pub test: Test,
    pub stat: Stat,
    pub boon: Boon,
}

/// Turning the stunt down comes first: it costs the pilot nothing.
pub(crate) fn rulings() -> Vec<Choice> {
    let mut choices = vec![Choice::Pass];
    for &test in Test::ALL {
        for &stat in Stat::ALL {
            choices.extend(Boon::ALL.iter().map(|&boon| Choice::Rule(Ruling { test, stat, boon })));
        }
    }
    choices
}

pub(super) fn await_ruling(field: &Field, mech: MechView, words: String, out: &mut Out) {
    let id = mech.id();
    let Some(judge) = field.living_kaiju().next() else { return };
    let Some(answer) = out.ask(field, Question::Stunt { judge: judge.id(), mech: id, words }) else { return };
    let Choice::Rule(ruling) = answer else { return out.emit(Event::StuntRuled { mech: id, ruling: None }) };

    out.emit(Event::StuntRuled { mech: id, ruling: Some(ruling) });
    out.then(HeatStep::Gain(id, heat::STUNT, HeatCause::Stunt));
    let Ruling { test, stat, boon } = ruling;
    if test == Test::Strain || out.passes(id, Check::of(field, mech, stat), Purpose::Stunt) {
        out.then(TurnStep::Reward(id, boon));
    }
    if test == Test::Strain {
        out.then(HarmStep::Strain(id, stat));
    }
}

pub(super) fn reward(field: &Field, mech: MechView, boon: Boon, out: &mut Out) {
    match boon {
        Boon::Edge => inflict(mech, Condition::Edge, out),
        Boon::Action => out.emit(Event::ActionGranted { mech: mech.id() }),
        Boon::Opening => {
            if let Some(kaiju) =
                field.living_kaiju().min_by_key(|kaiju| field.steps_between(mech.zone(), kaiju.zone()))
            {
                out.emit(Event::WeakPoint { kaiju: kaiju.id(), open: true });
            }
        }
    }
}
