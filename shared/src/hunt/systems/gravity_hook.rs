use super::prelude::*;
use crate::{hunt::movement, ids::UnitId};

pub const NAME: &str = "Gravity Hook";
pub const ABOUT: &str = "Strain for movement can go on Reactor instead of Engines. Strain Reactor to fling a mech or a brood in your zone into the next.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(3)
    }

    fn swap_strain(&self, _fitting: &Fitting, strain: Strain) -> Option<Stat> {
        (strain.why == Exertion::Movement && strain.stat == Stat::Engines).then_some(Stat::Reactor)
    }

    fn policies(&self) -> &'static [Policy] {
        &[Policy::WhenSafer, Policy::Always, Policy::Never]
    }

    fn verbs(&self) -> &'static [Verb] {
        &[FLING]
    }
}

const FLING: Verb = Verb {
    name: "Fling",
    about: "It lands in the next zone",
    strain: Some(Stat::Reactor),
    objects: |on| on.company().flat_map(|unit| on.hauls(unit)).collect(),
    allow: |Fitted { field, mech, .. }, object| {
        let Object::Haul(unit, _) = object else { return Err(Refusal::NotOffered) };
        let is_small = match unit {
            UnitId::Mech(id) => field.mech(id).is_some_and(|other| !other.loadout.is_titanic()),
            UnitId::Kaiju(id) => field.kaiju(id).is_some_and(|other| other.kaiju.parent.is_some()),
            UnitId::Gm => false,
        };
        require(is_small, Refusal::TooBig)?;
        field.level_of(mech).may_target(field.level_of_unit(unit).ok_or(Refusal::NoSuchTarget)?, false)
    },
    act: |_, object, out| movement::haul(object, out),
    worth: |on, object| risk::gain_from(on.field, on.mech, object),
    ..Verb::PLAIN
};
