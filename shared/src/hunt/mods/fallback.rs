use super::{Attack, ModHooks};

pub const NAME: &str = "Fallback";
pub const ABOUT: &str = "+1 die once your mech has had a Breach.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn adds_die(&self, attack: Attack) -> bool {
        attack.mech.record.breaches > 0
    }
}
