use super::{Attack, ModHooks};

pub const NAME: &str = "Kinetic";
pub const ABOUT: &str = "+1 die if you have moved closer to the target this round.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn adds_die(&self, Attack { field, mech, kaiju, .. }: Attack) -> bool {
        let distance = |zone| field.steps_between(zone, kaiju.zone());
        mech.turn.trail.iter().any(|&left| distance(mech.zone()) < distance(left))
    }
}
