//! Stunts: the pilot describes one, and the GM picks its test and its reward.

use serde::{Deserialize, Serialize};

use super::{
    conditions::{Condition, inflict},
    mech::{MechView, Stat},
    roll::{self, Check, Purpose},
    strain::{self, Exertion, Strain},
    turn::TurnStep,
};
use crate::{
    engine::{Choice, Event, Field, Out, Question},
    heat::{self, HeatCause, HeatStep},
    names::named,
};

const REPAIR: u16 = 2;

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
        Repair = "Repair" => "The mech restores 2 to its most damaged stat.",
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
    match test {
        Test::Roll => roll::test(field, mech, Purpose::Stunt(Check::of(field, mech, stat), boon), None, out),
        Test::Strain => {
            out.then(TurnStep::Reward(id, boon));
            strain::suffer(field, Strain { mech: id, stat, why: Exertion::Other }, out);
        }
    }
}

/// Has the GM pick the reward for a critical success.
pub(super) fn await_boon(field: &Field, mech: MechView, out: &mut Out) {
    let question =
        field.living_kaiju().next().map(|judge| Question::Boon { judge: judge.id(), mech: mech.id() });
    if let Some(Choice::Grant(boon)) = question.and_then(|question| out.ask(field, question)) {
        reward(field, mech, boon, out);
    }
}

pub(super) fn repair(mech: MechView, stat: Stat, amount: u16, out: &mut Out) {
    let amount = mech.stats.missing(stat).min(amount.try_into().unwrap_or(u8::MAX));
    if amount > 0 {
        out.emit(Event::Repaired { mech: mech.id(), stat, amount });
    }
}

pub(super) fn repair_worst(mech: MechView, amount: u16, out: &mut Out) {
    let worst = Stat::ALL.iter().copied().rev().max_by_key(|&stat| mech.stats.missing(stat));
    worst.into_iter().for_each(|stat| repair(mech, stat, amount, out));
}

pub(super) fn reward(field: &Field, mech: MechView, boon: Boon, out: &mut Out) {
    match boon {
        Boon::Edge => inflict(mech, Condition::Edge, out),
        Boon::Action => out.emit(Event::ActionGranted { mech: mech.id().pilot() }),
        Boon::Repair => repair_worst(field.pilot_of(mech), REPAIR, out),
        Boon::Opening => {
            if let Some(kaiju) =
                field.living_kaiju().min_by_key(|kaiju| field.steps_between(mech.zone(), kaiju.zone()))
            {
                out.emit(Event::WeakPoint { kaiju: kaiju.id(), open: true });
            }
        }
    }
}
