use super::{Attack, ModHooks};
use crate::mech::conditions::Condition;

pub const NAME: &str = "Stabilized";
pub const ABOUT: &str = "+1 die if you first spend a Move action on aiming.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn adds_die(&self, attack: Attack) -> bool {
        attack.mech.has(Condition::Aimed)
    }

    fn aims(&self) -> bool {
        true
    }
}
