//! Harm to a mech, in order: Dodge, damage roll, soak, allocation, Overflow, Breach, scrap.

use std::cmp::Reverse;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    breach,
    conditions::{Auxiliary, Condition, inflict},
    gear::{Cue, GearStep},
    kaiju::Effect,
    mech::{Fate, MechView, Pilot, Stat},
    roll::{Check, Pick, Purpose, strain_stake},
    systems::System,
    turn::TurnStep,
};
use crate::{
    dice::{self, Dice},
    engine::{Choice, Event, Field, Out, Question},
    heat::{self, HeatCause, HeatStep},
    ids::{MechId, UnitId},
    zones::Hazard,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Attack(UnitId),
    Strain,
    Hazard(Hazard),
}

/// An attack on a mech, before its dice are rolled.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blow {
    pub by: UnitId,
    pub victim: MechId,
    pub dice: Dice,
    /// The stat it must land on, while that stat lives.
    pub stat: Option<Stat>,
    pub effects: Vec<Effect>,
}

impl Blow {
    pub fn plain(by: impl Into<UnitId>, victim: MechId, dice: Dice) -> Self {
        Self { by: by.into(), victim, dice, stat: None, effects: Vec::new() }
    }
}

/// Damage that has yet to be put on a stat.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hit {
    victim: MechId,
    damage: u16,
    cause: Cause,
    stat: Option<Stat>,
    effects: Vec<Effect>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HarmStep {
    Dodge(Blow),
    Allocate(Hit),
    Strain(MechId, Stat),
    Overflow(MechId, u16),
    Breach(MechId),
    /// Takes the mech out if it or its pilot has nothing left.
    Assess(MechId),
    Lose(MechId, Fate),
    Suffer(MechId, Effect),
    EndRound(MechId),
}

pub(crate) fn resolve(In(step): In<HarmStep>, field: Field, mut out: Out) {
    let (HarmStep::Dodge(Blow { victim: id, .. })
    | HarmStep::Allocate(Hit { victim: id, .. })
    | HarmStep::Strain(id, _)
    | HarmStep::Overflow(id, _)
    | HarmStep::Breach(id)
    | HarmStep::Assess(id)
    | HarmStep::Lose(id, _)
    | HarmStep::Suffer(id, _)
    | HarmStep::EndRound(id)) = step;
    let Some(mech) = field.fighting_mech(id) else { return };
    let (field, out) = (&field, &mut out);
    match step {
        HarmStep::Dodge(blow) => dodge(field, mech, blow, out),
        HarmStep::Allocate(hit) => allocate(field, mech, hit, out),
        HarmStep::Strain(_, stat) => strain(field, mech, stat, out),
        HarmStep::Overflow(_, damage) => {
            out.emit(Event::Overflowed { mech: id, damage: cushion(mech, damage) });
            out.then(HarmStep::Assess(id));
        }
        HarmStep::Breach(_) => breach::roll(field, mech, out),
        HarmStep::Assess(_) if mech.stats.living().next().is_none() => {
            out.emit(Event::MechLost { mech: id, fate: Fate::Scrapped })
        }
        HarmStep::Assess(_) if mech.pilot.overflow >= Pilot::KNOCKOUT => {
            out.emit(Event::MechLost { mech: id, fate: Fate::KnockedOut })
        }
        HarmStep::Assess(_) => {}
        HarmStep::Lose(_, fate) => out.emit(Event::MechLost { mech: id, fate }),
        HarmStep::Suffer(_, effect) => suffer(field, mech, effect, out),
        HarmStep::EndRound(_) => end_round(field, mech, out),
    }
}

fn dodge(field: &Field, mech: MechView, blow: Blow, out: &mut Out) {
    let victim = mech.id();
    if Check::dodge(field, mech).is_ok_and(|check| out.passes(victim, check, Purpose::Dodge)) {
        return out.emit(Event::Dodged { mech: victim });
    }
    let damage = dice::total(&out.roll(blow.by, blow.dice, Purpose::Damage { victim }));
    let stat = blow.stat.or(blow.effects.contains(&Effect::Drain).then_some(Stat::Reactor));
    out.then(HarmStep::Allocate(Hit {
        victim,
        damage,
        cause: Cause::Attack(blow.by),
        stat,
        effects: blow.effects,
    }));
}

fn strain(field: &Field, mech: MechView, stat: Stat, out: &mut Out) {
    let (victim, stake) = (mech.id(), strain_stake(mech));
    if !out.passes(victim, Check::of(field, mech, stat), |check| Purpose::Strain { check, stake }) {
        let hit = Hit { victim, damage: stake, cause: Cause::Strain, stat: Some(stat), effects: Vec::new() };
        out.then(HarmStep::Allocate(hit));
    }
}

/// Where damage may go, sturdiest stat first.
pub(crate) fn allocations(field: &Field, mech: MechId, forced: Option<Stat>, evadable: bool) -> Vec<Choice> {
    let Some(mech) = field.fighting_mech(mech) else { return Vec::new() };
    let forced = forced.filter(|&stat| mech.stats.get(stat) > 0);
    let mut stats: Vec<Stat> =
        mech.stats.living().filter(|&stat| forced.is_none_or(|only| only == stat)).collect();
    stats.sort_by_key(|&stat| Reverse(mech.stats.get(stat)));
    stats.into_iter().map(Choice::Allocate).chain(evadable.then_some(Choice::HeatDodge)).collect()
}

fn allocate(field: &Field, mech: MechView, hit: Hit, out: &mut Out) {
    let id = mech.id();
    let (soaks, damage) = soak(mech, hit.damage, hit.cause);
    let stat = if damage > 0 {
        let is_attack = matches!(hit.cause, Cause::Attack(_));
        let evadable = is_attack && field.options().heat && Check::dodge(field, mech).is_ok();
        match out.ask(field, Question::Allocate { mech: id, damage, forced: hit.stat, evadable }) {
            Some(Choice::Allocate(stat)) => Some(stat),
            Some(_) => {
                out.emit(Event::Dodged { mech: id });
                return out.then(HeatStep::Gain(id, heat::DODGE, HeatCause::Dodge));
            }
            None => return,
        }
    } else {
        None
    };
    soaks.into_iter().for_each(|(system, damage)| out.emit(Event::Soaked { mech: id, system, damage }));
    let Some(stat) = stat else { return };

    let Landing { absorbed, overflow: spilled, breaches } = Landing::of(mech, stat, damage);
    out.emit(Event::Damaged { mech: id, stat, damage: absorbed, cause: hit.cause });
    if spilled > 0 {
        out.emit(Event::Overflowed { mech: id, damage: spilled });
    }
    if breaches {
        out.then(HarmStep::Breach(id));
    }
    out.then(HarmStep::Assess(id));
    out.then(GearStep::new(id, Cue::Damaged));
    hit.effects.into_iter().for_each(|effect| out.then(HarmStep::Suffer(id, effect)));
}

/// What each system takes off the damage, and what is left.
fn soak(mech: MechView, mut damage: u16, cause: Cause) -> (Vec<(System, u16)>, u16) {
    let mut layers: Vec<_> = mech.loadout.working().collect();
    // `System` lists them in the order that they meet a blow.
    layers.sort_by_key(|fitting| fitting.system);
    let mut soaks = Vec::new();
    for fitting in layers {
        let soaked = fitting.system.hooks().soak(fitting, damage, cause).min(damage);
        damage -= soaked;
        soaks.extend((soaked > 0).then_some((fitting.system, soaked)));
    }
    (soaks, damage)
}

/// What putting damage on one stat does. Previews and resolution both call this.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Landing {
    pub absorbed: u8,
    pub overflow: u16,
    pub breaches: bool,
}

impl Landing {
    pub fn of(mech: MechView, stat: Stat, damage: u16) -> Self {
        let room = mech.stats.get(stat);
        let absorbed = room.min(damage.try_into().unwrap_or(u8::MAX));
        let splinters = if mech.has(Condition::ShatteredWindshield) { damage / 2 } else { 0 };
        let draught = u16::from(mech.has(Condition::Smoked(Auxiliary::Doors)));
        let overflow = cushion(mech, (damage - u16::from(absorbed)).saturating_add(splinters + draught));
        Self { absorbed, overflow, breaches: absorbed == room }
    }
}

fn cushion(mech: MechView, overflow: u16) -> u16 {
    mech.loadout.working().fold(overflow, |left, fitting| fitting.system.hooks().cushion(left))
}

fn suffer(field: &Field, mech: MechView, effect: Effect, out: &mut Out) {
    match effect {
        Effect::Topple => inflict(mech, Condition::Prone, out),
        Effect::Throw => {
            if let Some(to) = out.pick(mech.id(), Pick::Zone, field.neighbours(mech.zone())) {
                out.then(TurnStep::Arrive(mech.id(), to));
            }
        }
        _ => {}
    }
}

fn end_round(field: &Field, mech: MechView, out: &mut Out) {
    let victim = mech.id();
    let freed = Condition::Immobilized { through_round: field.round().number };
    if mech.conditions.iter().any(|each| each == freed) {
        out.emit(Event::ConditionEnded { mech: victim, condition: freed });
        inflict(mech, Condition::Limping, out);
    }
    if let Some(hazard) = field.zone(mech.zone()).and_then(|zone| zone.district.hazard) {
        let hit = Hit {
            victim,
            damage: Hazard::DAMAGE,
            cause: Cause::Hazard(hazard),
            stat: None,
            effects: Vec::new(),
        };
        out.then(HarmStep::Allocate(hit));
    }
}
