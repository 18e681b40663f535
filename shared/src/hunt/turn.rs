//! A pilot's turn: its choices, and carrying them out.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    actions::{self, Action, Cost},
    attack::{self, AttackStep},
    conditions::{Condition, inflict, lift},
    gear::{Cue, Fitted, GearStep},
    harm::HarmStep,
    mech::{MechView, Rank, Stat},
    roll::{Check, Pick, Purpose},
    stunt::{self, Boon},
    systems::System,
};
use crate::{
    engine::{Choice, Event, Field, Order, Out, Question, Refusal, require},
    heat::{self, HeatCause, HeatStep},
    hunt::kaiju_turn::Announcement,
    ids::{KaijuId, MechId, ZoneId},
    phases::Phase,
};

/// Arming is free and allowed at any time, so this is what keeps a fight's journal finite.
const ORDER_CHANGES_A_ROUND: u8 = 12;

/// A stunt that is turned down costs nothing, so asking needs a limit too.
const STUNTS_A_ROUND: u8 = 3;

pub fn choices(field: &Field, mech: MechView) -> Vec<Choice> {
    let options = field.options();
    let mut choices: Vec<Choice> = actions::candidates(field, mech).into_iter().map(Choice::Act).collect();
    if options.heat {
        choices.push(Choice::Push);
        choices.extend(options.stunts.then_some(Choice::Stunt));
        choices.push(Choice::Arm { order: Order::StrikeFirst, on: !mech.turn.strike_first });
    }
    let armable = mech.loadout.systems.iter().filter(|fitting| fitting.system.hooks().is_armed_ahead());
    choices.extend(
        armable.map(|fitting| Choice::Arm { order: Order::System(fitting.system), on: !fitting.armed }),
    );
    choices.extend((mech.turn.rank == Rank::Vanguard).then_some(Choice::Wait));
    choices.push(Choice::EndTurn);
    choices
}

pub fn check(field: &Field, mech: MechView, choice: Choice) -> Result<Cost, Refusal> {
    let (turn, options) = (mech.turn, field.options());
    if let Choice::Arm { order, on } = choice {
        return check_order(field, mech, order, on).map(|()| Cost::default());
    }
    require(turn.acting, Refusal::NotYourTurn)?;
    require(!field.is_held_up(mech.id().into()), Refusal::HeldUp)?;
    let buy = |heat, already: bool| {
        require(options.heat, Refusal::HeatIsOff)?;
        require(field.phase() != Phase::FirstStrike, Refusal::OnlyOnYourTurn)?;
        require(!already, Refusal::UsedThisRound).map(|()| Cost::heat(heat))
    };
    match choice {
        Choice::Act(action) => actions::check(field, mech, action),
        Choice::Push => buy(heat::PUSH, turn.pushed),
        Choice::Stunt => {
            require(options.stunts, Refusal::NoHumanGm).and(buy(heat::STUNT, turn.stunts >= STUNTS_A_ROUND))
        }
        Choice::Wait => {
            let untouched = !(turn.committed || turn.pushed || turn.stunts > 0);
            require(field.phase() == Phase::Vanguard && untouched, Refusal::CantWait)
                .map(|()| Cost::default())
        }
        Choice::EndTurn => Ok(Cost::default()),
        _ => Err(Refusal::NotOffered),
    }
}

fn check_order(field: &Field, mech: MechView, order: Order, on: bool) -> Result<(), Refusal> {
    let is_on = match order {
        Order::StrikeFirst => {
            require(field.options().heat, Refusal::HeatIsOff)?;
            mech.turn.strike_first
        }
        Order::System(system) => {
            let fitting = mech.loadout.fitting(system).filter(|_| system.hooks().is_armed_ahead());
            let fitting = fitting.ok_or(Refusal::NotOffered)?;
            require(fitting.working, Refusal::SystemOffline)?;
            fitting.armed
        }
    };
    require(is_on != on, Refusal::NotOffered)?;
    require(mech.turn.order_changes < ORDER_CHANGES_A_ROUND, Refusal::Dithering)
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum TurnStep {
    Initiative(MechId),
    Begin(MechId),
    /// A checked command.
    Choose { mech: MechId, choice: Choice, words: String },
    /// Offers an action out of turn, ahead of what a kaiju has announced.
    Interrupt { mech: MechId, system: System, kaiju: KaijuId, before: Announcement },
    /// An action on its way through the wiring. Skipped if it is no longer legal.
    Attempt(MechId, Action),
    Arrive(MechId, ZoneId),
    AwaitRuling { mech: MechId, words: String },
    Reward(MechId, Boon),
    /// Ends a First Strike that has nothing left in it.
    ReviewFirstStrike(MechId),
    End(MechId),
}

pub(crate) fn resolve(In(step): In<TurnStep>, field: Field, mut out: Out) {
    let (TurnStep::Initiative(id)
    | TurnStep::Begin(id)
    | TurnStep::Choose { mech: id, .. }
    | TurnStep::Interrupt { mech: id, .. }
    | TurnStep::Attempt(id, _)
    | TurnStep::Arrive(id, _)
    | TurnStep::AwaitRuling { mech: id, .. }
    | TurnStep::Reward(id, _)
    | TurnStep::ReviewFirstStrike(id)
    | TurnStep::End(id)) = step;
    let Some(mech) = field.fighting_mech(id) else { return };
    let (field, out) = (&field, &mut out);
    match step {
        TurnStep::Initiative(_) => {
            let quick = out.passes(id, Check::of(field, mech, Stat::Engines), Purpose::Initiative);
            out.emit(Event::Ranked { mech: id, rank: if quick { Rank::Vanguard } else { Rank::Rearguard } });
        }
        TurnStep::Begin(_) => begin(field, mech, out),
        TurnStep::Choose { choice, words, .. } => choose(mech, choice, words, out),
        TurnStep::Interrupt { system, kaiju, before, .. } => {
            if let Some(Choice::Act(action)) =
                out.ask(field, Question::Interrupt { mech: id, system, kaiju, before })
            {
                out.emit(Event::SystemUsed { mech: id, system });
                out.then(TurnStep::Attempt(id, action));
            }
        }
        TurnStep::Attempt(_, action) => attempt(field, mech, action, out),
        TurnStep::Arrive(_, to) => {
            out.emit(Event::Moved { unit: id.into(), to });
            out.then(GearStep::new(id, Cue::Moved(id.into())));
        }
        TurnStep::AwaitRuling { words, .. } => stunt::await_ruling(field, mech, words, out),
        TurnStep::Reward(_, boon) => stunt::reward(field, mech, boon, out),
        TurnStep::ReviewFirstStrike(_) if actions::wants_first_strike(field, mech) => {}
        TurnStep::ReviewFirstStrike(_) | TurnStep::End(_) => end(field, mech, out),
    }
}

fn begin(field: &Field, mech: MechView, out: &mut Out) {
    let id = mech.id();
    out.emit(Event::TurnBegan { unit: id.into() });
    if field.phase() == Phase::FirstStrike {
        return;
    }
    let locked = Condition::ControlsLocked { round: field.round().number };
    lift(mech, |each| each.is_dormant(), out);
    if mech.conditions.iter().any(|each| each == locked) {
        // Locked controls can't wait for a squadmate.
        let repeats = mech.turn.last_round.iter().map(|&action| action.shot().map_or(action, Action::Attack));
        repeats.for_each(|action| out.then(TurnStep::Attempt(id, action)));
        out.then(TurnStep::End(id));
    }
}

fn choose(view: MechView, choice: Choice, words: String, out: &mut Out) {
    let mech = view.id();
    match choice {
        Choice::Act(action) => out.then(TurnStep::Attempt(mech, action)),
        Choice::Push => {
            out.emit(Event::Pushed { mech });
            out.then(HeatStep::Gain(mech, heat::PUSH, HeatCause::Push));
        }
        Choice::Stunt => {
            let words = if words.is_empty() { "something inadvisable".into() } else { words };
            out.emit(Event::StuntProposed { mech, words: words.clone() });
            out.then(TurnStep::AwaitRuling { mech, words });
        }
        Choice::Wait => wait(view, out),
        Choice::Arm { order, on } => out.emit(Event::Armed { mech, order, on }),
        Choice::EndTurn => out.then(TurnStep::End(mech)),
        _ => {}
    }
}

/// Putting a turn off also puts off waking from last round's Vent or reboot.
fn wait(mech: MechView, out: &mut Out) {
    out.emit(Event::Waited { mech: mech.id() });
    match mech.turn.last_round.last() {
        Some(Action::Vent) => inflict(mech, Condition::Venting, out),
        Some(Action::PowerDown) => inflict(mech, Condition::PoweredDown, out),
        _ => {}
    }
}

fn attempt(field: &Field, mech: MechView, intended: Action, out: &mut Out) {
    if actions::check(field, mech, intended).is_err() {
        return;
    }
    let action = miswire(field, mech, intended, out).unwrap_or(intended);
    let Ok(cost) = actions::check(field, mech, action) else { return };
    let id = mech.id();
    out.emit(Event::Acted { mech: id, action, cost });
    if cost.heat > 0 {
        out.then(HeatStep::Gain(id, cost.heat, HeatCause::FirstStrike));
    }
    perform(field, mech, action, out);
    if let Some(stat) = cost.strain {
        out.then(HarmStep::Strain(id, stat));
    }
    if action.ends_turn() {
        out.emit(Event::TurnSpent { mech: id });
        out.then(TurnStep::End(id));
    } else if field.phase() == Phase::FirstStrike {
        out.then(TurnStep::ReviewFirstStrike(id));
    }
}

/// The action that fried wiring swaps in, if it does.
fn miswire(field: &Field, mech: MechView, intended: Action, out: &mut Out) -> Option<Action> {
    let in_six = mech.conditions.iter().find_map(|each| match each {
        Condition::WiringFried { in_six } => Some(in_six),
        _ => None,
    })?;
    if out.roll_one(mech.id(), 6, Purpose::Wiring { in_six }) > in_six {
        return None;
    }
    let others = actions::legal(field, mech).into_iter().filter(|&action| action != intended);
    out.pick(mech.id(), Pick::Action, others)
}

fn perform(field: &Field, mech: MechView, action: Action, out: &mut Out) {
    let id = mech.id();
    match action {
        Action::Move(to) => {
            out.then(AttackStep::Release(id));
            out.then(TurnStep::Arrive(id, to));
        }
        Action::Attack(shot) => out.then(AttackStep::Fire(id, shot)),
        Action::Hold(shot) if attack::partner(field, mech, shot).is_some() => {
            out.then(AttackStep::Fire(id, shot))
        }
        Action::Hold(shot) => out.emit(Event::ShotHeld { mech: id, shot: Some(shot) }),
        Action::System { system, on } => {
            if let Some(fitting) = mech.loadout.fitting(system) {
                system.hooks().act(Fitted { field, mech, fitting }, on, out);
            }
        }
        Action::Recover(condition) => out.emit(Event::ConditionEnded { mech: id, condition }),
        Action::PowerDown => {
            lift(mech, |each| each == Condition::RebootDue, out);
            inflict(mech, Condition::PoweredDown, out);
        }
        Action::Vent => {
            out.then(AttackStep::Release(id));
            out.then(HeatStep::Vent(id));
        }
    }
}

fn end(field: &Field, mech: MechView, out: &mut Out) {
    if !mech.turn.acting {
        return;
    }
    let id = mech.id();
    out.emit(Event::TurnEnded { unit: id.into() });
    if field.phase() != Phase::FirstStrike {
        let round = field.round().number;
        lift(mech, |each| each == Condition::ControlsLocked { round }, out);
        out.then(HeatStep::Reboot(id));
    }
    out.then(HeatStep::Check(id));
}
