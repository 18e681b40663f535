//! Heat: what it buys, venting it, and when it is checked.

mod malfunctions;
pub mod table;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

pub(crate) use self::malfunctions::begin as malfunction;
use self::table::HeatRow;
use crate::{
    dice::Dice,
    engine::{Event, Field, Out, Refusal, require},
    ids::MechId,
    mech::{
        MechView,
        conditions::{Auxiliary, Condition, inflict, lift},
    },
    names::named,
    roll::{self, Pick, Purpose},
};

pub const PUSH: u16 = 10;
pub const DODGE: u16 = 5;
pub const FIRST_STRIKE: u16 = 5;
pub const STUNT: u16 = 5;
const MELTDOWN_SURCHARGE: u16 = 5;
/// All that a Vent removes through burst tubes.
const LEAKY_VENT: u16 = 10;

#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heat {
    pub level: u16,
    /// It has risen since the last check.
    pub unchecked: bool,
}

named! {
    HeatCause, "cause of Heat" {
        Push = "Push",
        Dodge = "last-instant Dodge",
        FirstStrike = "First Strike",
        Stunt = "stunt",
        Overload = "Reactor Overload",
        Fire = "fire",
        Scald = "a scalding",
        Vent = "Vent",
        Damage = "damage",
    }
}

/// The Heat that `mech` really gains when it pays `listed`.
pub fn gain(mech: MechView, listed: u16) -> u16 {
    listed + if mech.has(Condition::Meltdown) { MELTDOWN_SURCHARGE } else { 0 }
}

/// What is added to `mech`'s Heat checks besides its Heat.
pub fn check_penalty(mech: MechView) -> u8 {
    if mech.has(Condition::Smoked(Auxiliary::Aircon)) { Auxiliary::PENALTY } else { 0 }
}

pub fn after_vent(mech: MechView) -> u16 {
    if mech.has(Condition::BurstTubes) { mech.heat.level.saturating_sub(LEAKY_VENT) } else { 0 }
}

pub fn is_eased_by_vent(condition: Condition) -> bool {
    use Condition::*;
    condition.is_seizure() || matches!(condition, HotSeat { .. } | WiringFried { in_six: 2.. })
}

pub(crate) fn check_vent(mech: MechView) -> Result<(), Refusal> {
    mech.conditions.allow(|each| each == Condition::RunDry)?;
    require(mech.heat.level > 0 || mech.conditions.iter().any(is_eased_by_vent), Refusal::NothingToVent)
}

pub(crate) fn power_down(mech: MechView, out: &mut Out) {
    lift(mech, |each| each == Condition::RebootDue, out);
    inflict(mech, Condition::PoweredDown, out);
}

/// The one of the `others` that fried wiring swaps in for an action, if it does.
pub(crate) fn miswire<I: IntoIterator>(
    mech: MechView,
    others: impl FnOnce() -> I,
    out: &mut Out,
) -> Option<I::Item> {
    let in_six = mech
        .conditions
        .iter()
        .find_map(|each| if let Condition::WiringFried { in_six } = each { Some(in_six) } else { None })?;
    (out.roll_one(mech.id(), 6, Purpose::Wiring { in_six }) <= in_six)
        .then(|| out.pick(mech.id(), Pick::Action, others()))?
}

/// Starts a Heat check that a finished phase still owes, and says whether there was one.
pub(crate) fn check_what_is_owed(field: &Field, out: &mut Out) -> bool {
    let hot = field.fighting_mechs().find(|mech| mech.heat.unchecked).map(|mech| mech.id());
    hot.map(|mech| out.fork(mech, [HeatStep::Check(mech).into()])).is_some()
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HeatStep {
    Gain(MechId, u16, HeatCause),
    Vent(MechId),
    /// Rolls on the table if the mech has gained Heat since it last did.
    Check(MechId),
    /// Rolls 2d20 on the table if the mech was told to power down this turn and didn't.
    Reboot(MechId),
    /// Suffers the row for a total.
    Consult(MechId, u16),
    Upkeep(MechId),
    MidRound(MechId),
    EndRound(MechId),
}

pub(crate) fn resolve(In(step): In<HeatStep>, field: Field, mut out: Out) {
    let (HeatStep::Gain(id, ..)
    | HeatStep::Vent(id)
    | HeatStep::Check(id)
    | HeatStep::Reboot(id)
    | HeatStep::Consult(id, _)
    | HeatStep::Upkeep(id)
    | HeatStep::MidRound(id)
    | HeatStep::EndRound(id)) = step;
    let Some(mech) = field.fighting_mech(id) else { return };
    let (field, out, round) = (&field, &mut out, field.round().number);
    match step {
        HeatStep::Gain(_, listed, cause) => {
            set(mech, mech.heat.level.saturating_add(gain(mech, listed)), cause, out)
        }
        HeatStep::Vent(_) => vent(field, mech, out),
        HeatStep::Check(_) if mech.heat.unchecked => {
            let (heat, penalty) = (mech.heat.level, check_penalty(mech));
            roll::throw(field, mech, Dice::one(20), Purpose::HeatCheck { heat, penalty }, None, out);
        }
        HeatStep::Reboot(_) if mech.has(Condition::RebootDue) => {
            out.emit(Event::ConditionEnded { mech: id, condition: Condition::RebootDue });
            roll::throw(field, mech, Dice::new(2, 20), Purpose::Reboot, None, out);
        }
        HeatStep::Check(_) | HeatStep::Reboot(_) => {}
        HeatStep::Consult(_, total) => consult_table(field, mech, total, out),
        HeatStep::Upkeep(_) => malfunctions::upkeep(mech, out),
        HeatStep::MidRound(_) => malfunctions::mid_round(field, mech, round, out),
        HeatStep::EndRound(_) => malfunctions::end_round(field, mech, round, out),
    }
}

fn set(mech: MechView, heat: u16, cause: HeatCause, out: &mut Out) {
    let change = i32::from(heat) - i32::from(mech.heat.level);
    out.emit(Event::HeatChanged { mech: mech.id(), heat, change, cause });
}

fn consult_table(field: &Field, mech: MechView, total: u16, out: &mut Out) {
    let row = HeatRow::at(total, field.options().heat_table_start);
    out.emit(Event::Malfunctioned { mech: mech.id(), row });
    malfunction(field, mech, row, out);
}

fn vent(field: &Field, mech: MechView, out: &mut Out) {
    let id = mech.id();
    set(mech, after_vent(mech), HeatCause::Vent, out);
    for condition in mech.conditions.iter().filter(|&each| is_eased_by_vent(each)) {
        out.emit(match condition {
            Condition::WiringFried { .. } => {
                Event::ConditionChanged { mech: id, condition: Condition::WiringFried { in_six: 1 } }
            }
            _ => Event::ConditionEnded { mech: id, condition },
        });
    }
    inflict(mech, Condition::Venting, out);
    field.heat_rules().punish_vent(field, id, out);
}
