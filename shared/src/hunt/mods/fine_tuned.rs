use super::{Attack, ModHooks};

pub const NAME: &str = "Fine-Tuned";
pub const ABOUT: &str = "+1 die until your mech first takes damage.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn adds_die(&self, attack: Attack) -> bool {
        attack.mech.record.damage_taken == 0
    }
}
