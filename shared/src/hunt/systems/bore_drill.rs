use super::prelude::*;
use crate::zones::Level;

pub const NAME: &str = "Bore Drill";
pub const ABOUT: &str = "Any move can take you underground or back up. The ground blocks targeting both ways, but not tremors or attacks on a whole zone.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(5)
    }

    fn status(&self) -> Option<&'static str> {
        Some("Underground")
    }

    fn level(&self, fitting: &Fitting) -> Option<Level> {
        fitting.is_on().then_some(Level::Underground)
    }

    fn verbs(&self) -> &'static [Verb] {
        &[BURROW, SURFACE]
    }
}

const BURROW: Verb = Verb {
    name: "Burrow",
    about: "Move, and end up underground",
    kind: Kind::Move,
    is_movement: true,
    objects: |on| if on.fitting.is_on() { Vec::new() } else { on.neighbours() },
    act: |on, to, out| {
        on.switch_on(Object::Itself, out);
        on.go(to, out);
    },
    worth: |on, to| risk::gain_from(on.field, on.mech, to) + if is_prey_below(on) { 3.0 } else { -3.0 },
    ..Verb::PLAIN
};

const SURFACE: Verb = Verb {
    name: "Surface",
    about: "Move, and end up on the surface",
    objects: |on| if on.fitting.is_on() { on.neighbours() } else { Vec::new() },
    act: |on, to, out| {
        on.switch_off(out);
        on.go(to, out);
    },
    worth: |on, to| risk::gain_from(on.field, on.mech, to) + if is_prey_below(on) { -3.0 } else { 5.0 },
    ..BURROW
};

fn is_prey_below(on: Fitted) -> bool {
    on.field.living_kaiju().all(|kaiju| kaiju.state.level == Level::Underground)
}
