//! Where damage goes once it has been rolled.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Cause, Harm, HarmStep, Hit, evade};
use crate::{
    engine::{Choice, Event, Field, Out, Question},
    heat::{self, HeatCause, HeatStep},
    hunt::{
        gear::{self, Cue, Moment, Reply, fitted},
        systems::System,
    },
    ids::{MechId, UnitId},
    mech::{
        Fate, MechView, Pilot, Stat,
        conditions::{Auxiliary, Condition},
    },
    roll::Dodge,
};

/// The question of where some damage goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Allocation {
    pub mech: MechId,
    /// After every defence.
    pub damage: u16,
    pub cause: Cause,
    pub forced: Option<Stat>,
}

impl Allocation {
    /// The stats it may go on: sturdiest first, and any that the pilot protects last.
    fn stats(self, mech: MechView) -> Vec<Stat> {
        let forced = self.forced.filter(|&stat| mech.stats.get(stat) > 0);
        let mut stats: Vec<Stat> =
            mech.stats.living().filter(|&stat| forced.is_none_or(|only| only == stat)).collect();
        stats.sort_by_key(|&stat| (mech.orders.protect == Some(stat), Reverse(mech.stats.get(stat))));
        stats
    }

    pub fn moment(self) -> Option<Moment> {
        matches!(self.cause, Cause::Attack(UnitId::Kaiju(_)))
            .then_some(Moment::Landing { damage: self.damage })
    }

    fn is_evadable(self, field: &Field, mech: MechView) -> bool {
        matches!(self.cause, Cause::Attack(_))
            && field.options().heat
            && !self.mech.is_drone()
            && Dodge::of(field, mech).into_check().is_some()
    }

    pub(crate) fn answers(self, field: &Field) -> Vec<Choice> {
        let Some(mech) = field.fighting_mech(self.mech) else { return Vec::new() };
        let mut answers: Vec<Choice> = self.stats(mech).into_iter().map(Choice::Allocate).collect();
        answers.extend(self.mech.is_drone().then_some(Choice::Sacrifice(self.mech)));
        if let Cause::Strain(strain) = self.cause
            && strain.is_for_drones()
        {
            answers.extend(
                field.distinct_drones_of(self.mech).iter().map(|drone| Choice::Sacrifice(drone.id())),
            );
        }
        answers.extend(self.is_evadable(field, mech).then_some(Choice::HeatDodge));
        let reactions = self.moment().into_iter().flat_map(|moment| gear::answers(field, self.mech, moment));
        answers.extend(reactions.filter(|&each| each != Choice::Pass));
        answers
    }

    pub(crate) fn standing_answer(self, field: &Field) -> Option<Choice> {
        let mech = field.fighting_mech(self.mech)?;
        if let Some(reaction) =
            self.moment().and_then(|moment| gear::standing_answer(field, self.mech, moment))
        {
            return Some(reaction);
        }
        let is_bearable = |stat| {
            let landing = Landing::of(mech, stat, self.damage);
            !landing.breaches && !landing.knocks_out(mech)
        };
        let (stats, protected) = (self.stats(mech), mech.orders.protect);
        if !stats.iter().copied().any(is_bearable) {
            let is_cool = mech.orders.dodge_under.is_some_and(|limit| mech.heat.level < limit.into());
            return (is_cool && self.is_evadable(field, mech)).then_some(Choice::HeatDodge);
        }
        let first = stats.first().copied().filter(|&stat| protected.is_some_and(|spared| spared != stat));
        first.filter(|&stat| is_bearable(stat)).map(Choice::Allocate)
    }
}

pub(super) fn allocate(field: &Field, mech: MechView, hit: Hit, out: &mut Out) {
    let (id, cause) = (mech.id(), hit.harm.cause);
    let (soaks, damage) = soak(field, mech, hit.harm);
    let allocation = Allocation { mech: id, damage, cause, forced: hit.stat };
    let answer = if damage > 0 { out.ask(field, Question::Allocate(allocation)) } else { Some(Choice::Pass) };
    let Some(answer) = answer else { return };
    if answer == Choice::HeatDodge {
        out.then(HeatStep::Gain(id, heat::DODGE, HeatCause::Dodge));
        return evade(mech, out);
    }
    if let Cause::Attack(UnitId::Kaiju(by)) = cause {
        out.emit(Event::MechHit { mech: id, by });
    }
    if allocation.moment().is_some_and(|moment| Reply::to(field, mech, moment, answer, out) == Reply::Taken) {
        return;
    }
    soaks.into_iter().for_each(|(system, damage)| out.emit(Event::Soaked { mech: id, system, damage }));
    let stat = match answer {
        Choice::Allocate(stat) => stat,
        Choice::Sacrifice(drone) => return out.then(HarmStep::Lose(drone, Fate::Scrapped)),
        _ => return,
    };

    let landing = Landing::of(mech, stat, damage);
    out.emit(Event::Damaged { mech: id, stat, damage: landing.absorbed, cause });
    if landing.spilled > 0 {
        out.emit(overflow(mech, landing.spilled));
    }
    if landing.breaches {
        out.then(HarmStep::Breach(id));
    }
    out.then(HarmStep::Assess(id));
    gear::cue(mech, Cue::Damaged, out);
    if cause.is_reacted_to() {
        gear::offer_later(mech, Moment::Hurt, out);
    }
    if let Cause::Attack(by @ UnitId::Kaiju(_)) = cause {
        hit.effects.into_iter().for_each(|effect| out.then(HarmStep::Suffer { victim: id, by, effect }));
    }
}

/// What each system takes off the damage, and what is left.
pub(super) fn soak(field: &Field, mech: MechView, mut harm: Harm) -> (Vec<(System, u16)>, u16) {
    let mut layers: Vec<_> = fitted(field, mech).collect();
    layers.sort_by_key(|on| on.fitting.system.hooks().layer());
    let mut soaks = Vec::new();
    for on in layers {
        let soaked = on.fitting.system.hooks().soak(on, harm).min(harm.damage);
        harm.damage -= soaked;
        soaks.extend((soaked > 0).then_some((on.fitting.system, soaked)));
    }
    (soaks, harm.damage)
}

/// What putting damage on one stat does. Previews and resolution both call this.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Landing {
    pub absorbed: u8,
    /// What reaches the cockpit.
    spilled: u16,
    /// What the pilot takes of that.
    pub overflow: u16,
    pub breaches: bool,
}

impl Landing {
    pub fn of(mech: MechView, stat: Stat, damage: u16) -> Self {
        let room = mech.stats.get(stat);
        let absorbed = room.min(damage.try_into().unwrap_or(u8::MAX));
        let splinters = if mech.has(Condition::ShatteredWindshield) { damage / 2 } else { 0 };
        let draught = u16::from(mech.has(Condition::Smoked(Auxiliary::Doors)));
        let spilled = (damage - u16::from(absorbed)).saturating_add(splinters + draught);
        Self { absorbed, spilled, overflow: cushion(mech, spilled).0, breaches: absorbed == room }
    }

    pub const fn knocks_out(self, mech: MechView) -> bool {
        mech.pilot.overflow.saturating_add(self.overflow) >= Pilot::KNOCKOUT
    }
}

/// What is left of some Overflow, and the system that lessened it.
fn cushion(mech: MechView, overflow: u16) -> (u16, Option<System>) {
    mech.loadout.usable().fold((overflow, None), |(before, by), fitting| {
        let after = fitting.system.hooks().cushion(before);
        (after, if after < before { Some(fitting.system) } else { by })
    })
}

pub(super) fn overflow(mech: MechView, damage: u16) -> Event {
    let (damage, cushioned_by) = cushion(mech, damage);
    Event::Overflowed { mech: mech.id(), damage, cushioned_by }
}
