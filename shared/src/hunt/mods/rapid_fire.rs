use super::ModHooks;
use crate::mech::Stat;

pub const NAME: &str = "Rapid Fire";
pub const ABOUT: &str = "+1 die if you choose to Strain Engines with the attack.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn invites_strain(&self) -> Option<Stat> {
        Some(Stat::Engines)
    }
}
