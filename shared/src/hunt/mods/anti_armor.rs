use super::ModHooks;
use crate::dice::Dice;

pub const NAME: &str = "Anti-Armor";
pub const ABOUT: &str = "+1 die against Armor 3 or more.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn counters(&self, _dice: Dice, _category: u8, armor: u8) -> Option<bool> {
        Some(armor >= 3)
    }
}
