//! The d6 Breach table, rolled each time a stat falls to 0.

use super::{
    conditions::{Condition, inflict},
    harm::HarmStep,
    mech::{MechView, Pilot},
    roll::{Pick, Purpose},
};
use crate::{
    engine::{Event, Field, Out},
    names::named,
};

named! {
    Breach, "Breach" {
        CrushingStrain = "Crushing Strain" => "Strain now costs 3, 6, 9…",
        Immobilized = "Immobilized" => "No moving until the end of next round; then every move strains Engines.",
        NeuralFeedback = "Neural Feedback Overload" => "2 Overflow and a level of Coreshock.",
        ShatteredWindshield = "Shattered Windshield" => "Half of all damage now also hits the pilot.",
        SystemShocked = "System Shocked" => "The costliest system is out for the battle.",
        WeaponJammed = "Weapon Jammed" => "One weapon is out for the battle.",
    }
}

impl Breach {
    pub fn on(face: u8) -> Option<Self> {
        Self::ALL.get(usize::from(face).checked_sub(1)?).copied()
    }

    /// The levels of Coreshock that it gives.
    pub fn coreshock(self) -> u16 {
        (self == Self::NeuralFeedback).into()
    }
}

pub(super) fn roll(field: &Field, mech: MechView, out: &mut Out) {
    let id = mech.id();
    let Some(breach) = Breach::on(out.roll_one(id, 6, Purpose::Breach)) else { return };
    out.emit(Event::Breached { mech: id, breach });
    match breach {
        Breach::CrushingStrain => inflict(mech, Condition::CrushingStrain, out),
        Breach::Immobilized => {
            let condition = Condition::Immobilized { through_round: field.round().number + 1 };
            out.emit(Event::ConditionGained { mech: id, condition });
        }
        Breach::NeuralFeedback => out.then(HarmStep::Overflow(id, Pilot::INJURY)),
        Breach::ShatteredWindshield => inflict(mech, Condition::ShatteredWindshield, out),
        Breach::SystemShocked => {
            if let Some(costliest) = mech.loadout.working().max_by_key(|fitting| fitting.points) {
                out.emit(Event::SystemShocked { mech: id, system: costliest.system });
            }
        }
        Breach::WeaponJammed => {
            let breakages = mech.loadout.weapons().map(|(weapon, _)| Condition::WeaponBroken(weapon));
            if let Some(broken) = out.pick(id, Pick::Weapon, breakages.filter(|&each| !mech.has(each))) {
                inflict(mech, broken, out);
            }
        }
    }
}
