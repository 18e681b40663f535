//! What each row of the Heat table does to a mech, at once and in later rounds.

use super::{HeatCause, HeatStep, table::HeatRow};
use crate::{
    engine::{Event, Field, Out},
    mech::{
        Fate, MechView,
        conditions::{Auxiliary, Condition, inflict},
    },
    roll::{Pick, Purpose},
};

const OVERLOAD_HEAT: u16 = 10;
const FIRE_HEAT: u16 = 5;
const HOT_SEAT_ROUNDS: u8 = 2;
const COOK_OFF_ROUNDS: u8 = 3;

pub(crate) fn begin(field: &Field, mech: MechView, row: HeatRow, out: &mut Out) {
    let (rules, round) = (field.heat_rules(), field.round().number);
    let weapons = || rules.usable_weapons(field, mech).into_iter();
    let (id, next_round) = (mech.id(), round + 1);
    let condition = match row {
        HeatRow::Nothing => None,
        HeatRow::SafetyMargins => Some(Condition::Alarms),
        HeatRow::WarrantyVoided => Some(Condition::WarrantyVoided),
        HeatRow::RecalibrationLag => return rules.topple(mech, out),
        HeatRow::MagicSmoke => {
            let failures = Auxiliary::ALL.iter().map(|&each| Condition::Smoked(each));
            out.pick(id, Pick::Auxiliary, failures.filter(|&each| !mech.has(each)))
        }
        HeatRow::BurstTubes => Some(Condition::BurstTubes),
        HeatRow::HotSeat => Some(Condition::HotSeat { burns_in_round: round + HOT_SEAT_ROUNDS }),
        HeatRow::AmmoJammed => out.pick(id, Pick::Weapon, weapons().map(|(id, _)| Condition::AmmoJammed(id))),
        HeatRow::BearingsSeized => {
            let is_seized = mech.conditions.iter().any(Condition::is_seizure);
            out.pick(id, Pick::Limb, rules.seizures(field, mech).into_iter().filter(|_| !is_seized))
        }
        HeatRow::OffAndOn => Some(Condition::RebootDue),
        HeatRow::ControlsLocked => Some(Condition::ControlsLocked { round: next_round }),
        HeatRow::WiringFried => {
            // Fried again after a Vent, it is as bad as it was at first.
            return out
                .emit(Event::ConditionGained { mech: id, condition: Condition::WiringFried { in_six: 3 } });
        }
        HeatRow::RunDry => Some(Condition::RunDry),
        HeatRow::CookingOff => {
            let weapon =
                out.pick(id, Pick::Weapon, weapons().filter_map(|(id, is_firearm)| is_firearm.then_some(id)));
            weapon.map(|weapon| Condition::CookingOff { weapon, rounds: COOK_OFF_ROUNDS })
        }
        HeatRow::ReactorOverload => Some(Condition::Overloaded),
        HeatRow::Ablaze => Some(Condition::OnFire),
        HeatRow::ReactorMeltdown => Some(Condition::Meltdown),
        HeatRow::ShutdownImminent => Some(Condition::ShutdownImminent),
        HeatRow::ReactorCritical => Some(Condition::Critical { round: next_round }),
        HeatRow::Pebkac => return out.then(rules.injury(id)),
        HeatRow::ReactorBreach => return out.then(rules.loss(id, Fate::Exploded)),
    };
    condition.into_iter().for_each(|condition| inflict(mech, condition, out));
}

pub(super) fn upkeep(mech: MechView, out: &mut Out) {
    if mech.has(Condition::Overloaded) {
        out.emit(Event::ConditionEnded { mech: mech.id(), condition: Condition::Overloaded });
        out.then(HeatStep::Gain(mech.id(), OVERLOAD_HEAT, HeatCause::Overload));
    }
}

pub(super) fn mid_round(field: &Field, mech: MechView, round: u8, out: &mut Out) {
    if mech.conditions.iter().any(|each| each == Condition::Critical { round }) {
        out.then(field.heat_rules().loss(mech.id(), Fate::Exploded));
    }
}

pub(super) fn end_round(field: &Field, mech: MechView, round: u8, out: &mut Out) {
    let (id, rules) = (mech.id(), field.heat_rules());
    for condition in mech.conditions.iter() {
        match condition {
            Condition::OnFire => out.then(HeatStep::Gain(id, FIRE_HEAT, HeatCause::Fire)),
            Condition::HotSeat { burns_in_round } if burns_in_round == round => {
                let condition = Condition::HotSeat { burns_in_round: round + HOT_SEAT_ROUNDS };
                out.emit(Event::ConditionChanged { mech: id, condition });
                out.then(rules.injury(id));
            }
            Condition::CookingOff { weapon, rounds } => {
                out.emit(match rounds - 1 {
                    0 => Event::ConditionEnded { mech: id, condition },
                    rounds => Event::ConditionChanged {
                        mech: id,
                        condition: Condition::CookingOff { weapon, rounds },
                    },
                });
                out.then(rules.misfire(id, weapon));
            }
            Condition::ShutdownImminent if out.roll_one(id, 2, Purpose::Shutdown) == 1 => {
                out.then(rules.loss(id, Fate::ShutDown));
            }
            _ => {}
        }
    }
}
