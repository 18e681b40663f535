use super::prelude::*;

pub const NAME: &str = "Stabilizer";
pub const ABOUT: &str = "You Dodge with Chassis when that is the better Roll, and can Strain Chassis to stay put when something would move you.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(2)
    }

    fn dodge_stat(&self) -> Option<Stat> {
        Some(Stat::Chassis)
    }

    fn reaction(&self) -> Option<&'static Reaction> {
        Some(&STAND_FIRM)
    }
}

const STAND_FIRM: Reaction = Reaction {
    name: "Stand firm",
    about: "You stay where you are",
    options: |_, moment| Object::itself_if(matches!(moment, Moment::Shoved { .. })),
    strain: |_| Some(Stat::Chassis),
    worth: |on, moment, _| match moment {
        Moment::Shoved { to } => -risk::gain_from(on.field, on.mech, Object::Zone(to)),
        _ => 0.0,
    },
    ..Reaction::PLAIN
};
