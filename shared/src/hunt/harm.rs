//! Harm to a mech, in order: Dodge, bracing, damage roll, soak, allocation, Overflow, Breach, scrap.

mod allocation;

pub use allocation::{Allocation, Landing};
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    breach::{self, Breach},
    effects::{self, Effect},
    gear::{self, Moment, Reply},
    strain::{Exertion, Strain},
};
use crate::{
    dice::{self, Dice},
    engine::{Event, Field, Out},
    heroics::{self, Occasion, Opening},
    ids::{MechId, UnitId},
    mech::{
        Fate, MechView, Pilot, Stat,
        conditions::{Condition, inflict, lift, usable_weapons},
    },
    roll::{self, Dodge, Purpose},
    zones::Hazard,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Attack(UnitId),
    Strain(Strain),
    Hazard(Hazard),
    Corrosion,
}

/// Damage as a defence sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Harm {
    pub damage: u16,
    pub cause: Cause,
    /// Heat, pressure, acid and the like, as opposed to being hit with something.
    pub is_elemental: bool,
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
    harm: Harm,
    stat: Option<Stat>,
    effects: Vec<Effect>,
}

impl Hit {
    pub(crate) const fn of_strain(strain: Strain, damage: u16) -> Self {
        let harm = Harm { damage, cause: Cause::Strain(strain), is_elemental: false };
        Self { victim: strain.mech.pilot(), harm, stat: Some(strain.stat), effects: Vec::new() }
    }

    const fn of_the_elements(victim: MechId, damage: u16, cause: Cause) -> Self {
        Self { victim, harm: Harm { damage, cause, is_elemental: true }, stat: None, effects: Vec::new() }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum HarmStep {
    Dodge(Blow),
    Brace(Blow),
    Damage(Blow),
    /// Lets each of the pilots, last first, cancel a hit on their Friend.
    Rescue(Hit, Vec<MechId>),
    Allocate(Hit),
    Overflow(MechId, u16),
    Breach(MechId),
    /// Lets each of `helpers`, last first, stop a Breach that has been rolled.
    Seal { victim: MechId, breach: Breach, helpers: Vec<MechId> },
    /// Takes the mech out if it or its pilot has nothing left.
    Assess(MechId),
    Lose(MechId, Fate),
    Suffer { victim: MechId, by: UnitId, effect: Effect },
    EndRound(MechId),
}

pub(crate) fn resolve(In(step): In<HarmStep>, field: Field, mut out: Out) {
    let (HarmStep::Dodge(Blow { victim: id, .. })
    | HarmStep::Brace(Blow { victim: id, .. })
    | HarmStep::Damage(Blow { victim: id, .. })
    | HarmStep::Rescue(Hit { victim: id, .. }, _)
    | HarmStep::Allocate(Hit { victim: id, .. })
    | HarmStep::Overflow(id, _)
    | HarmStep::Breach(id)
    | HarmStep::Seal { victim: id, .. }
    | HarmStep::Assess(id)
    | HarmStep::Lose(id, _)
    | HarmStep::Suffer { victim: id, .. }
    | HarmStep::EndRound(id)) = step;
    let Some(mech) = field.fighting_mech(id) else { return };
    let (field, out) = (&field, &mut out);
    match step {
        HarmStep::Dodge(blow) => dodge(field, mech, blow, out),
        HarmStep::Brace(mut blow) => {
            match gear::offer(field, mech, Moment::Bracing, out) {
                Reply::Waiting => return,
                Reply::Taken => blow.dice.count = blow.dice.count.saturating_sub(1),
                Reply::Declined => {}
            }
            out.then(HarmStep::Damage(blow));
        }
        HarmStep::Damage(blow) => roll_damage(field, blow, out),
        HarmStep::Rescue(hit, rescuers) => _ = rescue(field, mech, hit, rescuers, out),
        HarmStep::Allocate(hit) => allocation::allocate(field, mech, hit, out),
        HarmStep::Overflow(_, damage) => {
            out.emit(allocation::overflow(mech, damage));
            out.then(HarmStep::Assess(id));
        }
        HarmStep::Breach(_) => roll::throw(field, mech, Dice::one(6), Purpose::Breach, None, out),
        HarmStep::Seal { breach, helpers, .. } => breach::seal(field, mech, breach, helpers, out),
        HarmStep::Assess(_) if mech.stats.living().next().is_none() => lose(field, mech, Fate::Scrapped, out),
        HarmStep::Assess(_) if mech.pilot.overflow >= Pilot::KNOCKOUT => {
            lose(field, mech, Fate::KnockedOut, out)
        }
        HarmStep::Assess(_) => {}
        HarmStep::Lose(_, fate) => lose(field, mech, fate, out),
        HarmStep::Suffer { by, effect, .. } => effects::on_mech(field, mech, by, effect, out),
        HarmStep::EndRound(_) => end_round(field, mech, out),
    }
}

fn dodge(field: &Field, mech: MechView, blow: Blow, out: &mut Out) {
    let Some(check) = Dodge::of(field, mech).into_check() else { return out.then(HarmStep::Brace(blow)) };
    match gear::offer(field, mech, Moment::Dodging, out) {
        Reply::Waiting => {}
        Reply::Taken => evade(mech, out),
        Reply::Declined => roll::test(field, mech, Purpose::Dodge(check), Some(blow), out),
    }
}

pub(crate) fn evade(mech: MechView, out: &mut Out) {
    out.emit(Event::Dodged { mech: mech.id() });
    gear::offer_later(mech, Moment::Dodged, out);
}

fn roll_damage(field: &Field, Blow { by, victim, dice, stat, effects }: Blow, out: &mut Out) {
    let damage = dice::total(&out.roll(by, dice, Purpose::Damage { victim }));
    let harm = Harm {
        damage,
        cause: Cause::Attack(by),
        is_elemental: effects.iter().any(|each| each.is_elemental()),
    };
    let stat = stat.or(effects.contains(&Effect::Drain).then_some(Stat::Reactor));
    let hit = Hit { victim, harm, stat, effects };
    out.then(match field.options().heroic_pilots {
        true => HarmStep::Rescue(hit, heroics::rescuers(field, victim)),
        false => HarmStep::Allocate(hit),
    });
}

fn rescue(field: &Field, victim: MechView, hit: Hit, mut rescuers: Vec<MechId>, out: &mut Out) -> Option<()> {
    let (_, damage) = allocation::soak(field, victim, hit.harm);
    let Some(mech) = rescuers.pop().filter(|_| damage > 0) else {
        out.then(HarmStep::Allocate(hit));
        return Some(());
    };
    let is_grave = victim.stats.living().all(|stat| Landing::of(victim, stat, damage).breaches);
    let opening = Opening { mech, occasion: Occasion::Hit { friend: hit.victim, damage } };
    if opening.offer(field, is_grave, out)?.is_none() {
        out.then(HarmStep::Rescue(hit, rescuers));
    }
    Some(())
}

fn lose(field: &Field, mech: MechView, fate: Fate, out: &mut Out) {
    out.emit(Event::MechLost { mech: mech.id(), fate });
    field
        .drones_of(mech.id())
        .for_each(|drone| out.emit(Event::MechLost { mech: drone.id(), fate: Fate::Scrapped }));
    let is_salvage = !mech.id().is_drone() && fate != Fate::Exploded;
    let is_bare = field.zone(mech.zone()).is_some_and(|zone| zone.district.weapon.is_none());
    let spare = usable_weapons(mech).find_map(|id| mech.loadout.weapon(id)).filter(|_| is_salvage && is_bare);
    spare
        .into_iter()
        .for_each(|weapon| out.emit(Event::WeaponDropped { zone: mech.zone(), core: weapon.core }));
}

fn end_round(field: &Field, mech: MechView, out: &mut Out) {
    let victim = mech.id();
    let freed = Condition::Immobilized { through_round: field.round().number };
    if mech.conditions.iter().any(|each| each == freed) {
        out.emit(Event::ConditionEnded { mech: victim, condition: freed });
        inflict(mech, Condition::Limping, out);
    }
    lift(mech, |each| each == Condition::Aimed, out);
    if let Some(hazard) = field.zone(mech.zone()).and_then(|zone| zone.district.hazard) {
        out.then(HarmStep::Allocate(Hit::of_the_elements(victim, hazard.damage(), Cause::Hazard(hazard))));
    }
    if mech.has(Condition::Corroding) {
        out.then(HarmStep::Allocate(Hit::of_the_elements(victim, Condition::CORROSION, Cause::Corrosion)));
    }
}

impl Cause {
    /// Strain for a reaction calls for no further reaction, or one could lead to the next for ever.
    const fn is_reacted_to(self) -> bool {
        !matches!(self, Self::Strain(Strain { why: Exertion::Reaction, .. }))
    }
}
