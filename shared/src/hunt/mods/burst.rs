use super::{Attack, ModHooks};

pub const NAME: &str = "Burst";
pub const ABOUT: &str = "+1 die against a kaiju that has taken 6 damage or more this round.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn adds_die(&self, attack: Attack) -> bool {
        attack.kaiju.turn.damage_taken >= 6
    }
}
