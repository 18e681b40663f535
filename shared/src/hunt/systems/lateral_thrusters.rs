use super::prelude::*;
use crate::mech::conditions::Condition;

pub const NAME: &str = "Lateral Thrusters";
pub const ABOUT: &str =
    "After a Dodge you may move to a neighbouring zone. Each use after a round's first Strains Engines.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(2)
    }

    fn reaction(&self) -> Option<&'static Reaction> {
        Some(&SIDESTEP)
    }
}

const SIDESTEP: Reaction = Reaction {
    name: "Sidestep",
    about: "You move out of the way",
    options: |on, moment| {
        let is_free = on.mech.conditions.allow(Condition::stops_moving).is_ok();
        if moment == Moment::Dodged && is_free { on.neighbours() } else { Vec::new() }
    },
    strain: |on| (on.fitting.spent > 0 || on.mech.has(Condition::Limping)).then_some(Stat::Engines),
    exertion: Exertion::Movement,
    take: |on, to, out| on.go(to, out),
    worth: |on, _, to| risk::gain_from(on.field, on.mech, to),
    ..Reaction::PLAIN
};
