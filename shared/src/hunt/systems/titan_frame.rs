use super::prelude::*;

pub const NAME: &str = "Titan Frame";
pub const ABOUT: &str = "You are as big as a Category 1 kaiju, and can Strain Chassis to take a die off any attack that you don't Dodge.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(8)
    }

    fn is_titanic(&self) -> bool {
        true
    }

    fn reaction(&self) -> Option<&'static Reaction> {
        Some(&BRACE)
    }
}

const BRACE: Reaction = Reaction {
    name: "Brace",
    about: "The attack rolls one die fewer",
    options: |_, moment| Object::itself_if(moment == Moment::Bracing),
    strain: |_| Some(Stat::Chassis),
    worth: |_, _, _| 4.5,
    ..Reaction::PLAIN
};
