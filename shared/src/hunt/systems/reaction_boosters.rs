use super::prelude::*;

pub const NAME: &str = "Reaction Boosters";
pub const ABOUT: &str =
    "Your first Dodge each round can be an Engines Strain: it always gets you clear, and may hurt.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(3)
    }

    fn reaction(&self) -> Option<&'static Reaction> {
        Some(&BOOST)
    }
}

const BOOST: Reaction = Reaction {
    name: "Boost",
    about: "You Dodge without a Roll",
    options: |on, moment| {
        Object::itself_if(
            moment == Moment::Dodging && on.fitting.spent == 0 && !on.mech.turn.has_rolled_dodge,
        )
    },
    strain: |_| Some(Stat::Engines),
    worth: |on, _, _| risk::of_attack(on.field, on.mech) * 1.5,
    ..Reaction::PLAIN
};
