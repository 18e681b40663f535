use super::ModHooks;
use crate::dice::Dice;

pub const NAME: &str = "Reliable";
pub const ABOUT: &str =
    "If the attack would do nothing, roll one more die, which faces Armor but not Category.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn counters(&self, _dice: Dice, _category: u8, _armor: u8) -> Option<bool> {
        Some(false)
    }

    fn is_last_resort(&self) -> bool {
        true
    }
}
