//! The d6 Breach table, rolled each time a stat falls to 0.

use super::{
    gear::{self, Cue, Moment, Reply},
    harm::HarmStep,
};
use crate::{
    engine::{Event, Field, Out},
    ids::MechId,
    mech::{
        MechView, Pilot,
        conditions::{Condition, inflict},
    },
    names::named,
    roll::Pick,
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

pub(crate) fn consult(field: &Field, mech: MechView, face: u8, out: &mut Out) {
    let Some(breach) = Breach::on(face) else { return };
    let machines = field.fighting_mechs().flat_map(|each| field.crew(each));
    let mut helpers: Vec<MechId> =
        machines.filter(|each| each.zone() == mech.zone()).map(|each| each.id()).collect();
    helpers.sort_by_key(|&helper| helper == mech.id());
    out.then(HarmStep::Seal { victim: mech.id(), breach, helpers });
}

pub(super) fn seal(field: &Field, mech: MechView, breach: Breach, mut helpers: Vec<MechId>, out: &mut Out) {
    let victim = mech.id();
    let reply = match helpers.pop() {
        None => return suffer(field, mech, breach, out),
        Some(helper) => field.fighting_mech(helper).map_or(Reply::Declined, |helper| {
            gear::offer(field, helper, Moment::Breaching { victim, breach }, out)
        }),
    };
    match reply {
        Reply::Waiting => {}
        Reply::Declined => out.then(HarmStep::Seal { victim, breach, helpers }),
        Reply::Taken => out.emit(Event::BreachSealed { mech: victim, breach }),
    }
}

fn suffer(field: &Field, mech: MechView, breach: Breach, out: &mut Out) {
    let id = mech.id();
    out.emit(Event::Breached { mech: id, breach });
    gear::cue(mech, Cue::Breached, out);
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
