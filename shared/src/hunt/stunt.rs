//! Stunts and Improvise: the pilot describes one, and the GM picks its test and its reward.

use serde::{Deserialize, Serialize};

use super::{
    actions::Action,
    cost::{self, Cost, Slot},
    strain::{self, Exertion, Strain},
    turn::TurnStep,
};
use crate::{
    engine::{Choice, Event, Field, Out, Question, Refusal, require},
    heat::{self, HeatCause, HeatStep},
    ids::MechId,
    mech::{
        MechView, Stat,
        conditions::{Condition, inflict},
    },
    names::named,
    phases::Phase,
    roll::{self, Check, Purpose},
};

/// A stunt that is turned down costs nothing, so asking needs a limit too.
pub(crate) const STUNTS_A_ROUND: u8 = 3;
const REPAIR: u16 = 2;

named! {
    /// How a pilot pays for something that the rules don't cover.
    #[derive(Default)]
    Gambit, "gambit" {
        #[default]
        Stunt = "Stunt" => "It costs 5 Heat, and no action.",
        Improvise = "Improvise" => "It takes an action. As an extra one, it also strains the stat that the GM picks.",
    }
}

impl Gambit {
    /// Tells the table what a pilot has typed, and returns it for the GM.
    pub(crate) fn propose(self, mech: MechId, words: String, out: &mut Out) -> String {
        let words = if words.is_empty() { "something inadvisable".into() } else { words };
        out.emit(Event::StuntProposed { mech, words: words.clone(), gambit: self });
        words
    }
}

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
    /// With none, the GM says what comes of it.
    pub boon: Option<Boon>,
}

/// Turning the stunt down comes first: it costs the pilot nothing.
pub(crate) fn rulings() -> Vec<Choice> {
    let mut choices = vec![Choice::Pass];
    for &test in Test::ALL {
        for &stat in Stat::ALL {
            let boons = Boon::ALL.iter().copied().map(Some).chain([None]);
            choices.extend(boons.map(|boon| Choice::Rule(Ruling { test, stat, boon })));
        }
    }
    choices
}

/// Any Strain in it stands for the one that the GM will pick.
pub(super) fn price_of_improvising(field: &Field, mech: MechView) -> Result<Cost, Refusal> {
    require(field.phase() != Phase::FirstStrike, Refusal::OnlyOnYourTurn)?;
    require(!mech.turn.spent, Refusal::TurnSpent)?;
    cost::price(field.phase(), field, mech, Action::Improvise)
}

pub(super) fn await_ruling(field: &Field, mech: MechView, gambit: Gambit, words: String, out: &mut Out) {
    let id = mech.id();
    let Some(judge) = field.living_kaiju().next() else { return };
    let Some(answer) = out.ask(field, Question::Stunt { judge: judge.id(), mech: id, words, gambit }) else {
        return;
    };
    let Choice::Rule(ruling) = answer else { return out.emit(Event::StuntRuled { mech: id, ruling: None }) };

    out.emit(Event::StuntRuled { mech: id, ruling: Some(ruling) });
    let (Ruling { test, stat, boon }, why) = (ruling, Exertion::Other);
    let slot = price_of_improvising(field, mech).map_or(Slot::Extra, |cost| cost.slot);
    match gambit {
        Gambit::Stunt => out.then(HeatStep::Gain(id, heat::STUNT, HeatCause::Stunt)),
        Gambit::Improvise => {
            let cost = Cost { slot, ..Cost::default() };
            out.emit(Event::Acted { mech: id, action: Action::Improvise, cost, undoable: false })
        }
    }
    match test {
        Test::Roll => roll::test(field, mech, Purpose::Stunt(Check::of(field, mech, stat), boon), None, out),
        Test::Strain => boon.into_iter().for_each(|boon| out.then(TurnStep::Reward(id, boon))),
    }
    // One action Strains a stat at most once.
    if test == Test::Strain || (gambit, slot) == (Gambit::Improvise, Slot::Extra) {
        strain::suffer(field, Strain { mech: id, stat, why }, out);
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
