use super::prelude::*;

pub const NAME: &str = "Modular Circuitry";
pub const ABOUT: &str = "As your turn starts, give a stat or a system (+) for the turn. Until it ends you can test no other stat, and use no other system.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::AtLeast(2)
    }

    fn suits_a_drone(&self) -> bool {
        false
    }

    fn status(&self) -> Option<&'static str> {
        Some("Power routed")
    }

    fn warning(&self, _build: &MechBuild, bought: &BoughtSystem) -> Option<&'static str> {
        bought.is_at_base_cost().then_some("gives no bonus at its base cost")
    }

    fn bonus(&self, fitting: &Fitting, to: Object) -> u8 {
        if fitting.object() == Some(to) { fitting.extra() } else { 0 }
    }

    fn monopoly(&self, fitting: &Fitting) -> Option<Object> {
        fitting.object()
    }

    fn verbs(&self) -> &'static [Verb] {
        &[ROUTE]
    }

    fn follow_up(&self, on: Fitted, cue: Cue, out: &mut Out) {
        if cue == Cue::TurnEnded {
            on.switch_off(out);
        }
    }
}

const ROUTE: Verb = Verb {
    name: "Route power",
    about: "It gets the bonus for this turn, and every other stat and system is locked out",
    kind: Kind::Instant,
    objects: |on| on.boostable(),
    allow: |on, _| {
        require(on.mech.turn.acting && !on.mech.turn.committed && !on.fitting.is_on(), Refusal::TurnUnderWay)
    },
    worth: |on, object| {
        let is_in_range = risk::gap(on.field, on.mech, on.mech.zone()) == 0;
        if object == Object::Stat(Stat::Chassis) && is_in_range { on.extra().into() } else { 0.0 }
    },
    ..Verb::PLAIN
};
