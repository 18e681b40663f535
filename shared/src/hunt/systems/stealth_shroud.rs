use super::prelude::*;
use crate::hunt::gear::State;

pub const NAME: &str = "Stealth Shroud";
pub const ABOUT: &str = "An action cloaks you: a kaiju can't single you out while anyone else is in range. Every action but moving is then strained, and damage decloaks you until your next turn.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(4)
    }

    fn status(&self) -> Option<&'static str> {
        Some("Cloaked")
    }

    fn conceals(&self, fitting: &Fitting) -> bool {
        fitting.is_on()
    }

    fn verbs(&self) -> &'static [Verb] {
        &[CLOAK, DECLOAK]
    }

    fn follow_up(&self, on: Fitted, cue: Cue, out: &mut Out) {
        match (cue, on.fitting.state) {
            (Cue::Damaged, State::On(_)) => on.set(State::Disrupted, out),
            (Cue::TurnBegan, State::Disrupted) => on.switch_on(Object::Itself, out),
            _ => {}
        }
    }
}

const CLOAK: Verb = Verb {
    name: "Cloak",
    about: "You can't be singled out while another is in range, and all but moving is strained",
    objects: |on| Object::itself_if(on.fitting.state == State::Idle),
    worth: |on, _| risk::of_attack(on.field, on.mech) * 0.5,
    ..Verb::PLAIN
};

const DECLOAK: Verb = Verb {
    name: "Decloak",
    about: "You are seen again, and your actions are no longer strained",
    kind: Kind::Instant,
    objects: |on| Object::itself_if(on.fitting.is_on()),
    act: |on, _, out| on.switch_off(out),
    worth: |on, _| f64::from(on.field.pilot_of(on.mech).turn.paid.is_empty()),
    ..Verb::PLAIN
};
