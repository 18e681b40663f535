use super::prelude::*;

pub const NAME: &str = "Shock Harness";
pub const ABOUT: &str = "Takes 2 off any Overflow, down to 1.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(1)
    }

    fn suits_a_drone(&self) -> bool {
        false
    }

    fn cushion(&self, overflow: u16) -> u16 {
        overflow.saturating_sub(2).max(overflow.min(1))
    }
}
