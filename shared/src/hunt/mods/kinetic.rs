use super::{Attack, ModHooks};

pub const NAME: &str = "Kinetic";
pub const ABOUT: &str = "+1 die if you have moved closer to the target this round.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn adds_die(&self, Attack { mech, kaiju, .. }: Attack) -> bool {
        mech.turn.trail.iter().flatten().any(|&approached| approached == kaiju.id())
    }
}
