use super::prelude::*;
use crate::{
    hunt::movement::MoveStep,
    ids::ZoneId,
    mech::{MechView, conditions::Condition},
};

pub const NAME: &str = "Drone Carrier";
pub const ABOUT: &str = "You carry (points) ÷ 2 drones, each with a plain weapon and one system that costs (+) or less. One Move sends them all, and an Attack fires one. A drone can take the Strain for that, but any damage destroys it.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Between(2, 24)
    }

    fn suits_a_drone(&self) -> bool {
        false
    }

    fn spec(&self) -> SpecKind {
        SpecKind::Drones
    }

    fn warning(&self, _build: &MechBuild, bought: &BoughtSystem) -> Option<&'static str> {
        let has_system = bought.drones.iter().any(|drone| drone.system.is_some());
        (!has_system && !bought.is_at_base_cost()).then_some("could give its drones a system for nothing")
    }

    fn commands_drones(&self, _fitting: &Fitting) -> bool {
        true
    }

    fn verbs(&self) -> &'static [Verb] {
        &[SEND]
    }
}

const SEND: Verb = Verb {
    name: "Send drones",
    about: "Every drone that is next to that zone moves into it",
    kind: Kind::Move,
    objects: |on| {
        let zones = on.field.zones().map(|zone| zone.id());
        zones.filter(|&to| in_reach(on, to).next().is_some()).map(Object::Zone).collect()
    },
    act: |on, object, out| {
        let Object::Zone(to) = object else { return };
        in_reach(on, to).for_each(|drone| out.then(MoveStep::Arrive(drone.id().into(), to)));
    },
    worth: |on, object| {
        let Object::Zone(to) = object else { return 0.0 };
        in_reach(on, to)
            .map(|drone| risk::gain_from(on.field, drone, object))
            .reduce(f64::min)
            .unwrap_or_default()
            * 0.8
    },
    ..Verb::PLAIN
};

fn in_reach<'a>(on: Fitted<'a, '_, '_, '_>, to: ZoneId) -> impl Iterator<Item = MechView<'a>> {
    let field = on.field;
    let is_free =
        |drone: &MechView| field.is_linked(*drone) && drone.conditions.allow(Condition::stops_moving).is_ok();
    field
        .drones_of(on.mech.id())
        .filter(move |drone| field.steps_between(drone.zone(), to) == 1 && is_free(drone))
}
