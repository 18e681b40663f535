use super::{Attack, ModHooks};

pub const NAME: &str = "Hunter";
pub const ABOUT: &str = "+1 die when the Category is higher than the weapon's number of dice.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn adds_die(&self, attack: Attack) -> bool {
        attack.kaiju.kaiju.category > attack.weapon.core.dice().count
    }
}
