use super::{Attack, ModHooks};

pub const NAME: &str = "Anti-Armor";
pub const ABOUT: &str = "+1 die against Armor 3 or more.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn adds_die(&self, attack: Attack) -> bool {
        attack.kaiju.kaiju.armor >= 3
    }
}
