use super::prelude::*;

pub const NAME: &str = "Breach Sealant";
pub const ABOUT: &str = "Once a fight, cancel a Breach on any mech in your zone, after seeing what it is.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(2)
    }

    fn reaction(&self) -> Option<&'static Reaction> {
        Some(&SEAL)
    }
}

const SEAL: Reaction = Reaction {
    name: "Seal it",
    about: "The Breach has no effect. This uses up your sealant",
    options: |on, moment| {
        Object::itself_if(matches!(moment, Moment::Breaching { .. }) && on.fitting.used == 0)
    },
    worth: |_, _, _| 4.0,
    ..Reaction::PLAIN
};
