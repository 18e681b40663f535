use super::prelude::*;

pub const NAME: &str = "Custom Paint Job";
pub const ABOUT: &str =
    "Once a fight, ruin your paint to cancel a kaiju's attack on you, after seeing its damage.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(1)
    }

    fn reaction(&self) -> Option<&'static Reaction> {
        Some(&ABLATE)
    }
}

const ABLATE: Reaction = Reaction {
    name: "Ruin the paint",
    about: "The attack does nothing. You can do this once a fight",
    options: |on, moment| Object::itself_if(matches!(moment, Moment::Landing { .. }) && on.fitting.used == 0),
    // What it is worth keeping for a worse hit.
    worth: |_, _, _| -8.0,
    ..Reaction::PLAIN
};
