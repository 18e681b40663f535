use super::{Attack, ModHooks, WeaponMod};
use crate::{
    engine::{Field, Refusal, require},
    mech::{
        MechView,
        conditions::{Auxiliary, Condition, usable_weapons},
    },
};

pub const NAME: &str = "Combo";
pub const ABOUT: &str =
    "Hold your shot until a squadmate in your zone fires a Combo weapon in this phase: both get +1 die.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn adds_die(&self, attack: Attack) -> bool {
        attack.together
    }

    fn fires_together(&self) -> bool {
        true
    }

    fn may_hold(&self, field: &Field, mech: MechView) -> Result<(), Refusal> {
        has_comms(mech)?;
        let could_join = |other: MechView| {
            let mut weapons = usable_weapons(other).filter_map(|id| other.loadout.weapon(id));
            other.id() != mech.id()
                && other.turn.acting
                && has_comms(other).is_ok()
                && weapons.any(|weapon| weapon.mods.contains(&WeaponMod::Combo))
        };
        require(field.fighting_mechs().any(could_join), Refusal::NoPartner)
    }

    fn joins(&self, mech: MechView, holder: MechView) -> bool {
        mech.zone() == holder.zone() && has_comms(mech).is_ok() && has_comms(holder).is_ok()
    }
}

fn has_comms(mech: MechView) -> Result<(), Refusal> {
    mech.conditions
        .allow(|each| matches!(each, Condition::Smoked(Auxiliary::IncomingComms | Auxiliary::OutgoingComms)))
}
