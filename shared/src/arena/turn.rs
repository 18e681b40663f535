//! A turn: a move and an action, or three actions after a Push.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Act, ArenaEvent, ArenaRefusal, Move, actions,
    fighter::{Cockpit, Fighter},
    running::RunStep,
    stunt,
    terrain::{self, FEATURES_A_PLAYER},
};
use crate::{
    engine::{Choice, Event, Field, Out, Refusal, require},
    heat::{self, HeatCause, HeatStep},
    hunt::{
        cost::Cost,
        orders::{Order, SECOND_THOUGHTS_A_ROUND},
        stunt::{Gambit, STUNTS_A_ROUND},
    },
    ids::MechId,
    mech::{
        conditions::{Condition, lift},
        turn::Turn,
    },
    phases::Phase,
    zones::Feature,
};

pub const fn allowance(turn: &Turn) -> u8 {
    if turn.pushed { 3 } else { 1 }
}

/// The actions that `mech` has left this turn. A drone spends its pilot's.
pub fn actions_left(field: &Field, mech: Fighter) -> u8 {
    let pilot = field.fighter(mech.id().pilot()).unwrap_or(mech);
    allowance(pilot.turn).saturating_sub(pilot.tactics.actions_used) + u8::from(pilot.turn.granted)
}

pub fn choices(field: &Field, mech: Fighter) -> Vec<Choice> {
    let zones = || field.zones().map(|zone| zone.id());
    let acts = || actions::candidates(field, mech).into_iter().map(Choice::from);
    match field.phase() {
        Phase::Terrain | Phase::Deployment if mech.id().is_drone() => Vec::new(),
        Phase::Terrain => {
            let additions = zones()
                .flat_map(|zone| Feature::ALL.iter().map(move |&each| Move::Landscape(zone, each).into()));
            additions.chain([Choice::EndTurn]).collect()
        }
        Phase::Deployment => {
            let starts = field.state().camp(mech.team).into_iter().flat_map(|camp| &camp.starts);
            starts.map(|&zone| Move::Deploy(zone).into()).chain([Choice::EndTurn]).collect()
        }
        _ if mech.id().is_drone() => acts().collect(),
        _ => {
            let stunt = field.options().stunts.then_some(Choice::Stunt);
            let order = Choice::Order(Order::StrikeFirst(!mech.orders.strike_first));
            acts().chain([Choice::Push]).chain(stunt).chain([Choice::EndTurn, order]).collect()
        }
    }
}

pub fn check(field: &Field, mech: Fighter, choice: Choice) -> Result<Cost, Refusal> {
    let (turn, phase, is_drone) = (field.pilot_of(mech.view).turn, field.phase(), mech.id().is_drone());
    let free_if = |holds, refusal| require(holds, refusal).map(|()| Cost::default());
    if let Choice::Order(Order::StrikeFirst(is_on)) = choice {
        require(is_on != mech.orders.strike_first && !is_drone, Refusal::NotOffered)?;
        return free_if(turn.second_thoughts < SECOND_THOUGHTS_A_ROUND, Refusal::Dithering);
    }
    require(turn.acting, Refusal::NotYourTurn)?;
    require(!field.is_held_up(mech.id().into()), Refusal::HeldUp)?;
    let buy = |heat, already: bool| {
        require(phase != Phase::FirstStrike, ArenaRefusal::OnlyOneAction.into())?;
        require(!already, Refusal::UsedThisRound).map(|()| Cost::heat(heat))
    };
    match (phase, choice) {
        (Phase::Terrain | Phase::Deployment, Choice::Arena(Move::Act(_))) => Err(Refusal::NotOffered),
        (_, Choice::Arena(Move::Act(act))) => price(field, mech, act),
        _ if is_drone => Err(Refusal::NotOffered),
        (_, Choice::EndTurn) => Ok(Cost::default()),
        (Phase::Terrain, Choice::Arena(Move::Landscape(zone, feature))) => {
            terrain::check_room(field, zone, feature)?;
            free_if(mech.tactics.features_added < FEATURES_A_PLAYER, ArenaRefusal::FeaturesUsed.into())
        }
        (Phase::Deployment, Choice::Arena(Move::Deploy(zone))) => free_if(
            field.state().camp(mech.team).is_some_and(|camp| camp.starts.contains(&zone)),
            Refusal::NotOffered,
        ),
        (Phase::Terrain | Phase::Deployment, _) => Err(Refusal::NotOffered),
        (_, Choice::Push) => require(mech.cockpit.injuries < Cockpit::GRAVE, ArenaRefusal::TooHurt.into())
            .and(buy(heat::PUSH, turn.pushed)),
        (_, Choice::Stunt) => require(field.options().stunts, Refusal::NoHumanGm)
            .and(buy(heat::STUNT, turn.stunts >= STUNTS_A_ROUND)),
        _ => Err(Refusal::NotOffered),
    }
}

fn price(field: &Field, mech: Fighter, act: Act) -> Result<Cost, Refusal> {
    let (tactics, is_first_strike) = (mech.tactics, field.phase() == Phase::FirstStrike);
    field.pilot_of(mech.view).conditions.allow(Condition::is_dormant)?;
    let is_plain_action = act.takes_action() && !act.takes_move() && !act.ends_turn();
    require(!is_first_strike || is_plain_action, ArenaRefusal::OnlyOneAction.into())?;
    require(!act.takes_action() || actions_left(field, mech) > 0, ArenaRefusal::NoActionsLeft.into())?;
    let no_move = if act.takes_action() { ArenaRefusal::NoTimeToAim } else { ArenaRefusal::MoveUsed };
    match act {
        Act::PowerDown => {
            let is_fresh = tactics.actions_used == 0 && !tactics.taken.iter().any(|act| act.takes_move());
            require(is_fresh, Refusal::NeedsWholeTurn)?
        }
        _ if act.takes_move() => require(!tactics.has_moved, no_move.into())?,
        _ => require(act.takes_action() || !tactics.taken.contains(&act), Refusal::UsedThisRound)?,
    }
    actions::check(field, mech, act)?;
    Ok(Cost::heat(match act {
        _ if act.is_stunt() => heat::STUNT,
        _ if is_first_strike => heat::FIRST_STRIKE,
        _ => 0,
    }))
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum PlayStep {
    Begin(MechId),
    /// A checked command.
    Choose { mech: MechId, choice: Choice, words: String },
    /// An act on its way through the wiring. Skipped if it is no longer legal.
    Attempt(MechId, Act),
    AwaitRuling(MechId, String),
    End(MechId),
}

pub(crate) fn resolve(In(step): In<PlayStep>, field: Field, mut out: Out) {
    let (PlayStep::Begin(id)
    | PlayStep::Choose { mech: id, .. }
    | PlayStep::Attempt(id, _)
    | PlayStep::AwaitRuling(id, _)
    | PlayStep::End(id)) = step;
    let Some(mech) = field.active(id) else { return };
    let (field, out) = (&field, &mut out);
    match step {
        PlayStep::Begin(_) => begin(field, mech, out),
        PlayStep::Choose { choice, words, .. } => choose(mech, choice, words, out),
        PlayStep::Attempt(_, act) => attempt(field, mech, act, out),
        PlayStep::AwaitRuling(_, words) => _ = stunt::await_ruling(field, mech, words, out),
        PlayStep::End(_) => end(field, mech, out),
    }
}

fn begin(field: &Field, mech: Fighter, out: &mut Out) {
    let id = mech.id();
    out.emit(Event::TurnBegan { unit: id.into() });
    if field.phase().team().is_none() {
        return;
    }
    lift(
        mech.view,
        |each| each.lasts_until_next_turn() || matches!(each, Condition::Suppressing { .. }),
        out,
    );
    if mech.has(Condition::Inoperable) {
        out.then(PlayStep::End(id));
    } else if is_locked(field, mech) {
        repeat_last_round(field, mech, out);
        out.then(PlayStep::End(id));
    }
}

/// The drone goes first, since its pilot's last act may end the turn.
fn repeat_last_round(field: &Field, mech: Fighter, out: &mut Out) {
    let crew = field.active(mech.id().drone(1)).into_iter().chain([mech]);
    let repeats = crew
        .flat_map(|each| each.tactics.last_round.iter().map(move |&act| (each.id(), act)))
        .filter(|(_, act)| !act.gives_up());
    let is_a_push = repeats.clone().filter(|(_, act)| act.takes_action()).count() > 1;
    if is_a_push && mech.cockpit.injuries < Cockpit::GRAVE {
        push(mech.id(), out);
    }
    repeats.for_each(|(id, act)| out.then(PlayStep::Attempt(id, act)));
}

pub(super) fn is_locked(field: &Field, mech: Fighter) -> bool {
    mech.conditions.iter().any(|each| each == Condition::ControlsLocked { round: field.round().number })
}

fn push(mech: MechId, out: &mut Out) {
    out.emit(Event::Pushed { mech });
    out.then(HeatStep::Gain(mech, heat::PUSH, HeatCause::Push));
}

fn choose(fighter: Fighter, choice: Choice, words: String, out: &mut Out) {
    let mech = fighter.id();
    match choice {
        Choice::Arena(Move::Act(act)) => out.then(PlayStep::Attempt(mech, act)),
        Choice::Arena(Move::Landscape(zone, feature)) => {
            out.emit(ArenaEvent::Landscaped { by: Some(mech), zone, feature });
            (fighter.tactics.features_added + 1 >= FEATURES_A_PLAYER).then(|| out.then(PlayStep::End(mech)));
        }
        Choice::Arena(Move::Deploy(zone)) => {
            out.then(RunStep::Place(mech, zone));
            out.then(PlayStep::End(mech));
        }
        Choice::Push => push(mech, out),
        Choice::Stunt => {
            let words = Gambit::Stunt.propose(mech, words, out);
            out.then(PlayStep::AwaitRuling(mech, words));
        }
        Choice::Order(order) => out.emit(Event::Ordered { mech, order }),
        Choice::EndTurn => out.then(PlayStep::End(mech)),
        _ => {}
    }
}

fn attempt(field: &Field, mech: Fighter, intended: Act, out: &mut Out) {
    let (id, pilot) = (mech.id(), mech.id().pilot());
    if !field.pilot_of(mech.view).turn.acting || price(field, mech, intended).is_err() {
        return;
    }
    let others = || {
        let acts = actions::candidates(field, mech).into_iter();
        acts.filter(|&act| act != intended && act.takes_action() && price(field, mech, act).is_ok())
    };
    let act = intended
        .takes_action()
        .then(|| heat::miswire(field.pilot_of(mech.view), others, out))
        .flatten()
        .unwrap_or(intended);
    let heat = price(field, mech, act).map_or(0, |cost| cost.heat);
    out.emit(ArenaEvent::Acted { mech: id, act });
    if heat > 0 {
        out.then(HeatStep::Gain(
            pilot,
            heat,
            if act.is_stunt() { HeatCause::Stunt } else { HeatCause::FirstStrike },
        ));
    }
    actions::perform(field, mech, act, out);
    if act.ends_turn() || field.phase() == Phase::FirstStrike {
        out.then(PlayStep::End(pilot));
    }
}

fn end(field: &Field, mech: Fighter, out: &mut Out) {
    if !mech.turn.acting {
        return;
    }
    let (id, round) = (mech.id(), field.round().number);
    out.emit(Event::TurnEnded { unit: id.into() });
    if field.phase().team().is_some() {
        // A mech that was knocked out on this very turn has yet to lose one.
        let was_skipped = mech.tactics.actions_used == 0 && !mech.tactics.has_moved;
        let is_over = |each| {
            each == Condition::ControlsLocked { round } || (each == Condition::Inoperable && was_skipped)
        };
        lift(mech.view, is_over, out);
        out.then(HeatStep::Reboot(id));
    }
    out.then(HeatStep::Check(id));
}
