use super::prelude::*;

pub const NAME: &str = "Creature Comforts";
pub const ABOUT: &str = "Once a fight, reroll one of your dice. You are asked after a bad one.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(1)
    }

    fn suits_a_drone(&self) -> bool {
        false
    }

    fn reaction(&self) -> Option<&'static Reaction> {
        Some(&REROLL)
    }
}

const REROLL: Reaction = Reaction {
    name: "Reroll",
    about: "The die is rolled again. You can do this once a fight",
    options: |on, moment| Object::itself_if(matches!(moment, Moment::Setback { .. }) && on.fitting.used == 0),
    worth: |on, _, _| f64::from(on.field.round().number > 1),
    ..Reaction::PLAIN
};
