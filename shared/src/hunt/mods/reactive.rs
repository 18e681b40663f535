use super::{Attack, ModHooks};

pub const NAME: &str = "Reactive";
pub const ABOUT: &str = "+1 die against a kaiju that has hit you this round.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn adds_die(&self, attack: Attack) -> bool {
        attack.mech.turn.hit_by.contains(&attack.kaiju.id())
    }
}
