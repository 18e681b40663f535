use super::prelude::*;

pub const NAME: &str = "Heavy Reactor";
pub const ABOUT: &str = "Takes 2 off the damage of Reactor Strain, down to 1.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(4)
    }

    fn ease_strain(&self, _fitting: &Fitting, strain: Strain) -> u16 {
        if strain.stat == Stat::Reactor { 2 } else { 0 }
    }
}
