//! Rounds and their phases, and how a fight ends.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    engine::{Event, Field, Out, Step},
    heat::HeatStep,
    hunt::{
        actions,
        attack::AttackStep,
        collateral, errands,
        gear::{self, Cue, GearStep, Moment},
        harm::HarmStep,
        kaiju_turn::KaijuStep,
        mech::{MechView, Rank},
        mission, setup,
        turn::TurnStep,
    },
    names::named,
};

named! {
    #[derive(Component, Default)]
    Phase, "phase" {
        #[default]
        Deployment = "Deployment" => "Each pilot Rolls Engines for a place in the Vanguard.",
        Upkeep = "Upkeep" => "Actions, Strain and shields reset.",
        FirstStrike = "First Strike" => "Rifles fire, and pilots on Juice or paying 5 Heat act. Skipped when nobody can.",
        Vanguard = "Vanguard" => "The quick pilots act, all at once.",
        Kaiju = "Kaiju" => "The kaiju acts, then may telegraph its signature attack for next round.",
        Rearguard = "Rearguard" => "The other pilots act, all at once.",
        End = "End" => "Hazards, fires and malfunctions take their toll, and objectives are scored.",
    }
}

impl Phase {
    const fn next(self) -> Self {
        match self {
            Self::Deployment | Self::End => Self::Upkeep,
            Self::Upkeep => Self::FirstStrike,
            Self::FirstStrike => Self::Vanguard,
            Self::Vanguard => Self::Kaiju,
            Self::Kaiju => Self::Rearguard,
            Self::Rearguard => Self::End,
        }
    }
}

#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub number: u8,
    /// A kaiju still alive after this round withdraws.
    pub last: u8,
}

named! {
    Side, "side" {
        Pilots = "Pilots",
        Kaiju = "Kaiju",
    }
}

named! {
    Outcome, "outcome" {
        Slain = "Kaiju slain" => "Contract complete. Please rate your kaiju.",
        Repelled = "Kaiju repelled" => "It left with its life. Your bonus left with it.",
        SquadLost = "Squad lost" => "Every mech is down. Replacements have been notified.",
        CityLost = "City lost" => "Collateral passed the limit. The client would like a word.",
        ObjectiveMet = "Objective met" => "Delivered as specified. Nobody is more surprised than the client.",
        ObjectiveLost = "Objective lost" => "You had one job. It is itemised on the invoice.",
    }
}

impl Outcome {
    pub const fn winner(self) -> Side {
        match self {
            Self::Slain | Self::Repelled | Self::ObjectiveMet => Side::Pilots,
            Self::SquadLost | Self::CityLost | Self::ObjectiveLost => Side::Kaiju,
        }
    }
}

/// How the fight ended, once it has.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending(pub Option<Outcome>);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PhaseStep {
    /// Ends the fight or the phase if either is over, or brings in a wave. Not for while the fight [`is_in_play`].
    Review,
    Open(Phase),
    /// Brings in the next kaiju that the scenario held back.
    Wave,
}

pub(crate) fn resolve(In(step): In<PhaseStep>, field: Field, mut out: Out) {
    match step {
        PhaseStep::Review => review(&field, &mut out),
        PhaseStep::Open(phase) => open(phase, &field, &mut out),
        PhaseStep::Wave => {
            if let Some(threat) = out.next_reserve(field.mission().waves.len()) {
                out.emit(Event::WaveArrived);
                setup::bring_in(&field, &threat.sheet, threat.zone, &mut out);
            }
        }
    }
}

/// Whether someone has a move in a fight that is undecided, so that there is nothing to review.
pub(crate) fn is_in_play(field: &Field) -> bool {
    field.awaited().next().is_some() && field.living_kaiju().next().is_some() && decided(field).is_none()
}

fn review(field: &Field, out: &mut Out) {
    if let Some(outcome) = decided(field) {
        return out.end(outcome);
    }
    // Pilots who clear the field aren't kept waiting for the next wave.
    if field.living_kaiju().next().is_none() {
        return out.then(PhaseStep::Wave);
    }
    if close(field, out) {
        return;
    }
    let (mut phase, Round { number, last }) = (field.phase().next(), field.round());
    if phase == Phase::Upkeep && number >= last {
        return out.end(mission::at_time_up(field));
    }
    while is_empty(phase, field) {
        phase = phase.next();
    }
    out.emit(Event::PhaseBegan { round: number + u8::from(phase == Phase::Upkeep), phase });
    out.then(PhaseStep::Open(phase));
}

fn decided(field: &Field) -> Option<Outcome> {
    let collateral = field.collateral();
    if field.living_kaiju().next().is_none() && field.mission().waves.is_empty() {
        Some(Outcome::Slain)
    } else if field.fighting_mechs().next().is_none() {
        Some(Outcome::SquadLost)
    } else {
        (collateral.lost > collateral.limit).then_some(Outcome::CityLost).or_else(|| mission::verdict(field))
    }
}

/// Starts the next thing that a finished phase still owes, and says whether there was one.
fn close(field: &Field, out: &mut Out) -> bool {
    let owed = |mech: MechView| match mech.turn.held {
        Some(_) => Some((mech.id(), Step::from(AttackStep::Release(mech.id())))),
        None => mech.heat.unchecked.then(|| (mech.id(), HeatStep::Check(mech.id()).into())),
    };
    field.fighting_mechs().find_map(owed).map(|(mech, step)| out.fork(mech, [step])).is_some()
}

fn acts_in(phase: Phase, mech: MechView, field: &Field) -> bool {
    match phase {
        Phase::FirstStrike => actions::wants_first_strike(field, mech),
        Phase::Vanguard => mech.turn.rank == Rank::Vanguard,
        Phase::Rearguard => mech.turn.rank == Rank::Rearguard || mech.turn.waited,
        _ => false,
    }
}

fn is_empty(phase: Phase, field: &Field) -> bool {
    matches!(phase, Phase::FirstStrike | Phase::Vanguard | Phase::Rearguard)
        && !field.fighting_mechs().any(|mech| acts_in(phase, mech, field))
}

fn open(phase: Phase, field: &Field, out: &mut Out) {
    match phase {
        Phase::Upkeep => {
            errands::deliver_support(field, out);
            let due = field.mission().waves.iter().filter(|&&round| round <= field.round().number);
            due.for_each(|_| out.then(PhaseStep::Wave));
        }
        Phase::End => {
            collateral::end_round(field, out);
            mission::end_round(field, out);
        }
        _ => {}
    }
    for mech in field.fighting_mechs() {
        let id = mech.id();
        match phase {
            Phase::Deployment => out.fork(id, [TurnStep::Initiative(id).into()]),
            Phase::Upkeep => {
                gear::cue_crew(field, mech, Cue::RoundBegan, out);
                out.fork(id, [GearStep::Offer(id, Moment::RoundBegan).into(), HeatStep::Upkeep(id).into()])
            }
            Phase::Kaiju => out.then(HeatStep::MidRound(id)),
            Phase::End => {
                let exposed = field.crew(mech).filter(|&each| !field.is_docked(each));
                let tolls = exposed.map(|each| HarmStep::EndRound(each.id()).into());
                out.fork(id, tolls.chain([HeatStep::EndRound(id).into()]))
            }
            _ if acts_in(phase, mech, field) => out.fork(id, [TurnStep::Begin(id).into()]),
            _ => {}
        }
    }
    for id in field.living_kaiju().map(|kaiju| kaiju.id()) {
        match phase {
            Phase::Kaiju => out.fork(id, [KaijuStep::Begin(id).into()]),
            Phase::End => out.then(KaijuStep::EndRound(id)),
            _ => {}
        }
    }
}
