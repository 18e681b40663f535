//! What a kaiju's ability does besides its damage.

use super::{
    harm::HarmStep,
    movement::{self, MoveStep},
};
use crate::{
    engine::{Field, Out},
    heat::{HeatCause, HeatStep},
    ids::UnitId,
    mech::{
        MechView,
        conditions::{Condition, inflict, usable_weapons},
    },
    names::named,
    roll::Pick,
    zones::{Hazard, Level},
};

const SCALD_HEAT: u16 = 5;

named! {
    Effect, "effect" {
        Throw = "Throw" => "A mech that it hurts lands in a neighbouring zone.",
        Pull = "Pull" => "A mech that it hurts is dragged one zone closer.",
        Grab = "Grab" => "A mech that it hurts in its own zone is held, and carried along, until it breaks free.",
        Topple = "Topple" => "A mech that it hurts falls Prone.",
        Drain = "Drain" => "The damage goes to the Reactor.",
        Jam = "Jam" => "A mech that it hurts has a weapon jammed until it clears it.",
        Blind = "Blind" => "A mech that it hurts loses a die from its next attack, unless it is airtight.",
        Corrode = "Corrode" => "A mech that it hurts takes 2 a round until it scrubs off, unless it is airtight.",
        Scald = "Scald" => "A mech that it hurts gains 5 Heat.",
        Shriek = "Shriek" => "The pilot of a mech that it hurts takes 1 Overflow.",
        Fire = "Fire" => "Sets the zone on fire.",
        Flood = "Flood" => "Floods the zone.",
        Acid = "Acid" => "Leaves acid in the zone.",
        Radiation = "Radiation" => "Irradiates the zone.",
        Pressure = "Pressure" => "Leaves a crushing field in the zone.",
        Flurry = "Flurry" => "Attacks each victim twice.",
        Charge = "Charge" => "The kaiju moves to its target's zone first.",
        Tremor = "Tremor" => "Reaches underground, from either side, and misses anything that flies.",
        Demolish = "Demolish" => "Wrecks two blocks at once.",
        Devour = "Devour" => "Kills two crowds at once, and heals the kaiju if it kills any.",
        Fly = "Fly" => "The kaiju flies until its next turn: melee can't reach it, and it can move two zones.",
        Burrow = "Burrow" => "The kaiju is underground until its next turn, and can move two zones.",
        Harden = "Harden" => "The kaiju has 2 more Armor until its next turn.",
        Regrow = "Regrow" => "Heals the kaiju's most wounded ability by 3 for each pilot.",
        Spawn = "Spawn" => "A Category 1 brood hatches. A kaiju has two at a time, and four in a fight.",
    }
}

impl Effect {
    pub const fn hazard(self) -> Option<Hazard> {
        match self {
            Self::Fire => Some(Hazard::Fire),
            Self::Flood => Some(Hazard::Flood),
            Self::Acid => Some(Hazard::Acid),
            Self::Radiation => Some(Hazard::Radiation),
            Self::Pressure => Some(Hazard::Pressure),
            _ => None,
        }
    }

    /// Whether an attack that has it does its damage by heat, pressure, acid or the like.
    pub const fn is_elemental(self) -> bool {
        self.hazard().is_some() || matches!(self, Self::Scald | Self::Corrode)
    }

    /// Whether it acts on its user, and so needs no target.
    pub const fn is_on_self(self) -> bool {
        matches!(self, Self::Fly | Self::Burrow | Self::Harden | Self::Regrow | Self::Spawn)
    }
}

/// Whether an attack on a whole zone, with these `effects`, misses what is at `level` there.
pub(super) fn miss(effects: &[Effect], level: Level) -> bool {
    level == Level::Air && effects.contains(&Effect::Tremor)
}

/// What `effect` does to a mech that its attack has hurt.
pub(super) fn on_mech(field: &Field, mech: MechView, by: UnitId, effect: Effect, out: &mut Out) {
    let (id, source) = (mech.id(), field.zone_of(by).unwrap_or(mech.zone()));
    let landing = match (effect, by) {
        (Effect::Throw, _) => out.pick(id, Pick::Zone, field.neighbours(mech.zone())),
        (Effect::Pull, _) => movement::towards(field, mech.zone(), source),
        (Effect::Scald, _) if field.options().heat => {
            return out.then(HeatStep::Gain(id, SCALD_HEAT, HeatCause::Scald));
        }
        (Effect::Shriek, _) => return out.then(HarmStep::Overflow(id, 1)),
        _ => None,
    };
    landing.into_iter().for_each(|to| out.then(MoveStep::Shove(id.into(), to)));

    let condition = match (effect, by) {
        (Effect::Grab, UnitId::Kaiju(kaiju)) if source == mech.zone() => {
            field.kaiju(kaiju).filter(|kaiju| kaiju.can_hold()).map(|_| Condition::Grabbed(kaiju))
        }
        (Effect::Topple, _) => Some(Condition::Prone),
        (Effect::Jam, _) => out.pick(id, Pick::Weapon, usable_weapons(mech).map(Condition::AmmoJammed)),
        (Effect::Blind | Effect::Corrode, _) if mech.loadout.is_airtight() => None,
        (Effect::Blind, _) => Some(Condition::Blinded),
        (Effect::Corrode, _) => Some(Condition::Corroding),
        _ => None,
    };
    condition.into_iter().for_each(|condition| inflict(mech, condition, out));
}
