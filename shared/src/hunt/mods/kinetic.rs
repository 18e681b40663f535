use super::{Attack, ModHooks};

pub const NAME: &str = "Kinetic";
pub const ABOUT: &str = "+1 die if you have moved closer to the target this round.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn adds_die(&self, Attack { field, mech, kaiju, .. }: Attack) -> bool {
        field.steps_between(mech.zone(), kaiju.zone())
            < field.steps_between(mech.turn.started_in, kaiju.zone())
    }
}
