//! A pilot's turn: its choices, and carrying them out.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    actions::{self, Action, Kind},
    attack::{self, AttackStep},
    cost::{Cost, Slot},
    errands,
    gear::{self, Cue, Object},
    harm::HarmStep,
    kaiju_turn::Announcement,
    movement::{self, MoveStep},
    orders::{self, SECOND_THOUGHTS_A_ROUND},
    stunt::{self, Boon, Gambit, STUNTS_A_ROUND},
    systems::System,
};
use crate::{
    engine::{Choice, Event, Field, Out, Question, Refusal, require},
    heat::{self, HeatCause, HeatStep},
    heroics,
    ids::{KaijuId, MechId, UnitId},
    mech::{
        MechView, Rank, Stat,
        conditions::{Condition, inflict, lift},
    },
    phases::Phase,
    roll::{self, Check, Purpose, RollStep},
};

pub fn choices(field: &Field, mech: MechView) -> Vec<Choice> {
    let options = field.options();
    let mut choices: Vec<Choice> = actions::candidates(field, mech).into_iter().map(Choice::Act).collect();
    if !mech.id().is_drone() {
        choices.extend(options.heat.then_some(Choice::Push));
        choices.extend((options.heat && options.stunts).then_some(Choice::Stunt));
        choices.extend(options.stunts.then_some(Choice::Improvise));
        choices.extend((mech.turn.rank == Rank::Vanguard).then_some(Choice::Wait));
        choices.push(Choice::EndTurn);
        choices.extend(mech.turn.undo.map(|_| Choice::Undo));
        choices.extend(heroics::choices(mech));
    }
    // Any setting of an order is legal, but the list has only the next of each.
    choices.extend(orders::standing(field, mech).into_iter().map(|order| Choice::Order(order.next())));
    choices
}

pub fn check(field: &Field, mech: MechView, choice: Choice) -> Result<Cost, Refusal> {
    let (turn, options) = (field.pilot_of(mech).turn, field.options());
    if let Choice::Order(order) = choice {
        return orders::check(field, mech, order).map(|()| Cost::default());
    }
    if let Choice::Heroic(play) = choice {
        return heroics::check(field, mech, play).map(|()| Cost::default());
    }
    require(turn.acting, Refusal::NotYourTurn)?;
    require(!field.is_held_up(mech.id().into()), Refusal::HeldUp)?;
    let buy = |heat, already: bool| {
        require(options.heat, Refusal::HeatIsOff)?;
        require(field.phase() != Phase::FirstStrike, Refusal::OnlyOnYourTurn)?;
        require(!already, Refusal::UsedThisRound).map(|()| Cost::heat(heat))
    };
    let free_if = |holds, refusal| require(holds, refusal).map(|()| Cost::default());
    match choice {
        Choice::Act(action) => actions::check(field, mech, action),
        _ if mech.id().is_drone() => Err(Refusal::NotOffered),
        Choice::Push => buy(heat::PUSH, turn.pushed),
        Choice::Stunt => {
            require(options.stunts, Refusal::NoHumanGm).and(buy(heat::STUNT, turn.stunts >= STUNTS_A_ROUND))
        }
        Choice::Improvise => {
            require(options.stunts, Refusal::NoHumanGm)?;
            require(turn.stunts < STUNTS_A_ROUND, Refusal::UsedThisRound)?;
            stunt::price_of_improvising(field, mech)
        }
        Choice::Wait => {
            let untouched =
                !(turn.committed || turn.pushed || turn.stunts > 0 || mech.loadout.monopoly().is_some());
            free_if(field.phase() == Phase::Vanguard && untouched, Refusal::CantWait)
        }
        Choice::Undo => require(turn.undo.is_some(), Refusal::MoveStands)
            .and(free_if(turn.second_thoughts < SECOND_THOUGHTS_A_ROUND, Refusal::Dithering)),
        Choice::EndTurn => Ok(Cost::default()),
        _ => Err(Refusal::NotOffered),
    }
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
    /// Offers the action that a squadmate has given.
    Direct { mech: MechId, by: MechId },
    Dismiss(MechId),
    /// An action on its way through the wiring. Skipped if it is no longer legal.
    Attempt(MechId, Action),
    AwaitRuling { mech: MechId, words: String, #[serde(default)] gambit: Gambit },
    AwaitBoon(MechId),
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
    | TurnStep::Direct { mech: id, .. }
    | TurnStep::Dismiss(id)
    | TurnStep::Attempt(id, _)
    | TurnStep::AwaitRuling { mech: id, .. }
    | TurnStep::AwaitBoon(id)
    | TurnStep::Reward(id, _)
    | TurnStep::ReviewFirstStrike(id)
    | TurnStep::End(id)) = step;
    let Some(mech) = field.fighting_mech(id) else { return };
    let (field, out) = (&field, &mut out);
    match step {
        TurnStep::Initiative(_) => {
            roll::test(field, mech, Purpose::Initiative(Check::of(field, mech, Stat::Engines)), None, out)
        }
        TurnStep::Begin(_) => begin(field, mech, out),
        TurnStep::Choose { choice: Choice::Heroic(play), .. } => heroics::perform(id, play, out),
        TurnStep::Choose { choice, words, .. } => choose(mech, choice, words, out),
        TurnStep::Interrupt { system, kaiju, before, .. } => {
            if let Some(Choice::Act(action)) =
                out.ask(field, Question::Interrupt { mech: id, system, kaiju, before })
            {
                out.emit(Event::SystemUsed { mech: id, system });
                out.then(TurnStep::Attempt(id, action));
            }
        }
        TurnStep::Direct { by, .. } => {
            if let Some(Choice::Act(action)) = out.ask(field, Question::Directed { mech: id, by }) {
                out.then(TurnStep::Attempt(id, action));
            }
        }
        TurnStep::Dismiss(_) => lift(mech, |each| matches!(each, Condition::Directed { .. }), out),
        TurnStep::Attempt(_, action) => attempt(field, mech, action, out),
        TurnStep::AwaitRuling { words, gambit, .. } => stunt::await_ruling(field, mech, gambit, words, out),
        TurnStep::AwaitBoon(_) => stunt::await_boon(field, mech, out),
        TurnStep::Reward(_, boon) => stunt::reward(field, mech, boon, out),
        TurnStep::ReviewFirstStrike(_) if actions::wants_first_strike(field, mech) => {}
        TurnStep::ReviewFirstStrike(_) | TurnStep::End(_) => end(field, mech, out),
    }
}

fn begin(field: &Field, mech: MechView, out: &mut Out) {
    let id = mech.id();
    out.emit(Event::TurnBegan { unit: id.into() });
    // What lasts until a pilot's next turn must see a Kaiju phase through, even if it began in First Strike.
    let is_next_turn = match field.phase() {
        Phase::FirstStrike => mech.turn.rank == Rank::Vanguard,
        Phase::Vanguard => !mech.turn.has_begun,
        _ => true,
    };
    if is_next_turn {
        lift(mech, Condition::lasts_until_next_turn, out);
        gear::cue_crew(field, mech, Cue::TurnBegan, out);
    }
    let locked = Condition::ControlsLocked { round: field.round().number };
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
        Choice::Stunt | Choice::Improvise => {
            let gambit = if choice == Choice::Stunt { Gambit::Stunt } else { Gambit::Improvise };
            let words = gambit.propose(mech, words, out);
            out.then(TurnStep::AwaitRuling { mech, words, gambit });
        }
        Choice::Wait => wait(view, out),
        Choice::Order(order) => out.emit(Event::Ordered { mech, order }),
        Choice::Undo => out.emit(Event::MoveUndone { mech }),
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
    let is_fried = intended.kind() != Kind::Instant && mech.has(Condition::WiringFried { in_six: 0 });
    let others = || actions::legal(field, mech).into_iter().filter(|&action| action != intended);
    let action = is_fried.then(|| heat::miswire(mech, others, out)).flatten().unwrap_or(intended);
    let Ok(cost) = actions::check(field, mech, action) else { return };
    let (id, pilot) = (mech.id(), mech.id().pilot());
    let undoable = !is_fried && is_plain_move(field, mech, action, cost);
    out.emit(Event::Acted { mech: id, action, cost, undoable });
    for system in cost.swapped_by.into_iter().chain(cost.toll.map(|(system, _)| system)) {
        out.emit(Event::SystemUsed { mech: field.owner_of(id, system), system });
    }
    if cost.heat > 0 {
        out.then(HeatStep::Gain(pilot, cost.heat, HeatCause::FirstStrike));
    }
    perform(field, mech, action.paid_with(cost), out);
    cost.strains(id, action).for_each(|strain| out.then(RollStep::Strain(strain)));
    cost.toll.into_iter().for_each(|(_, overflow)| out.then(HarmStep::Overflow(pilot, overflow)));
    if action.ends_turn() {
        out.emit(Event::TurnSpent { mech: pilot });
        out.then(TurnStep::End(pilot));
    } else if field.phase() == Phase::FirstStrike && cost.slot != Slot::Directed {
        out.then(TurnStep::ReviewFirstStrike(pilot));
    }
}

/// Whether it starts out as a move that could be taken back. What follows may yet make it stand.
fn is_plain_move(field: &Field, mech: MechView, action: Action, cost: Cost) -> bool {
    let Action::Move(to) = action else { return false };
    let is_unpaid = [Slot::Free, Slot::Granted].map(|slot| Cost { slot, ..Cost::default() }).contains(&cost);
    // Drones that it met there would be carried back with it.
    is_unpaid && mech.turn.acting && field.drones_of(mech.id()).all(|drone| drone.zone() != to)
}

fn perform(field: &Field, mech: MechView, action: Action, out: &mut Out) {
    let id = mech.id();
    if action.is_movement() || action == Action::Vent {
        out.then(AttackStep::Release(id));
    }
    match action {
        Action::Move(to) => out.then(MoveStep::Arrive(id.into(), to)),
        Action::Aim => inflict(mech, Condition::Aimed, out),
        Action::Attack(shot) => out.then(AttackStep::Fire(id, shot)),
        Action::Hold(shot) if attack::partner(field, mech, shot).is_some() => {
            out.then(AttackStep::Fire(id, shot))
        }
        Action::Hold(shot) => out.emit(Event::ShotHeld { mech: id, shot: Some(shot) }),
        Action::System(used) => {
            if let Object::Unit(UnitId::Mech(other)) | Object::Haul(UnitId::Mech(other), _) = used.on {
                movement::rely_on(field, other, out);
            }
            used.perform(field, mech, out);
        }
        Action::Errand(errand) => _ = errands::perform(field, mech, errand, out),
        Action::Recover(condition) => out.emit(Event::ConditionEnded { mech: id, condition }),
        Action::PowerDown => heat::power_down(mech, out),
        Action::Vent => out.then(HeatStep::Vent(id)),
        Action::Improvise => {}
    }
}

fn end(field: &Field, mech: MechView, out: &mut Out) {
    if !mech.turn.acting {
        return;
    }
    let id = mech.id();
    out.emit(Event::TurnEnded { unit: id.into() });
    gear::cue(mech, Cue::TurnEnded, out);
    if field.phase() != Phase::FirstStrike {
        let round = field.round().number;
        lift(mech, |each| each == Condition::ControlsLocked { round }, out);
        out.then(HeatStep::Reboot(id));
    }
    out.then(HeatStep::Check(id));
}
