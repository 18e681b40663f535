use super::{Attack, ModHooks};

pub const NAME: &str = "Blitz";
pub const ABOUT: &str = "+1 die against a kaiju that nobody has hurt this round.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn adds_die(&self, attack: Attack) -> bool {
        attack.kaiju.turn.damage_taken == 0
    }
}
