//! The order of a Hunt's round, and how one ends.

use super::{
    actions,
    attack::AttackStep,
    collateral, errands,
    gear::{self, Cue, GearStep, Moment},
    harm::HarmStep,
    kaiju_turn::KaijuStep,
    mission, setup,
    turn::TurnStep,
};
use crate::{
    engine::{Event, Field, Out, Step},
    heat::HeatStep,
    mech::{MechView, Rank},
    phases::{self, Outcome, Phase, PhaseStep, Round},
};

const fn after(phase: Phase) -> Phase {
    match phase {
        Phase::Upkeep => Phase::FirstStrike,
        Phase::FirstStrike => Phase::Vanguard,
        Phase::Vanguard => Phase::Kaiju,
        Phase::Kaiju => Phase::Rearguard,
        Phase::Rearguard => Phase::End,
        _ => Phase::Upkeep,
    }
}

pub(crate) fn bring_wave(field: &Field, out: &mut Out) {
    if let Some(threat) = out.next_reserve(field.mission().waves.len()) {
        out.emit(Event::WaveArrived);
        setup::bring_in(field, &threat.sheet, threat.zone, out);
    }
}

pub(super) fn is_in_play(field: &Field) -> bool {
    field.awaited().next().is_some() && field.living_kaiju().next().is_some() && decided(field).is_none()
}

pub(super) fn review(field: &Field, out: &mut Out) {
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
    let (mut phase, Round { number, last }) = (after(field.phase()), field.round());
    if phase == Phase::Upkeep && number >= last {
        return out.end(mission::at_time_up(field));
    }
    while is_empty(phase, field) {
        phase = after(phase);
    }
    phases::begin(phase, field, out);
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

pub(super) fn open(phase: Phase, field: &Field, out: &mut Out) {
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
