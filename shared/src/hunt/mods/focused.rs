use super::{Attack, ModHooks};

pub const NAME: &str = "Focused";
pub const ABOUT: &str = "+1 die against a kaiju that hasn't moved this round.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn adds_die(&self, attack: Attack) -> bool {
        !attack.kaiju.turn.has_moved
    }
}
