use super::prelude::*;
use crate::hunt::{stunt::Boon, turn::TurnStep};

pub const NAME: &str = "Onboard AI";
pub const ABOUT: &str = "When your d10 shows exactly its target number, pick a reward: an extra die, an extra action, a repair or an open weak point.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(4)
    }

    fn reaction(&self) -> Option<&'static Reaction> {
        Some(&CRITICAL)
    }
}

const CRITICAL: Reaction = Reaction {
    name: "Critical",
    about: "Your AI has spotted something",
    is_optional: false,
    options: |on, moment| {
        let menu = Boon::ALL
            .iter()
            .copied()
            .map(Object::Boon)
            .chain(on.field.options().stunts.then_some(Object::Gm));
        menu.filter(|_| moment == Moment::Critical).collect()
    },
    take: |on, object, out| match object {
        Object::Boon(boon) => out.then(TurnStep::Reward(on.mech.id(), boon)),
        _ => out.then(TurnStep::AwaitBoon(on.mech.id())),
    },
    worth: |on, _, object| match object {
        Object::Boon(Boon::Opening) if on.field.living_kaiju().all(|kaiju| kaiju.weak_point().is_none()) => {
            5.0
        }
        Object::Boon(Boon::Action) if !on.field.pilot_of(on.mech).turn.granted => 4.0,
        Object::Boon(Boon::Edge) => 3.0,
        _ => 1.0,
    },
    ..Reaction::PLAIN
};
