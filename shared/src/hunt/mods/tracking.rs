use super::{Attack, ModHooks};

pub const NAME: &str = "Tracking";
pub const ABOUT: &str = "+1 die against a kaiju that has moved this round. In the Vanguard, Wait for it.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn adds_die(&self, attack: Attack) -> bool {
        attack.kaiju.turn.has_moved
    }
}
