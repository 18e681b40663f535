use super::ModHooks;
use crate::mech::Stat;

pub const NAME: &str = "Heavy";
pub const ABOUT: &str =
    "+1 die if you choose to Strain Chassis with the attack. The Strain for an extra attack counts.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn invites_strain(&self) -> Option<Stat> {
        Some(Stat::Chassis)
    }
}
