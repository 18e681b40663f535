use super::prelude::*;

pub const NAME: &str = "Backup Batteries";
pub const ABOUT: &str = "For Rolls and Strain your Reactor counts as at least (points), even at 0.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::AtLeast(2)
    }

    fn takes_a_bonus(&self) -> bool {
        true
    }

    fn warning(&self, _build: &MechBuild, bought: &BoughtSystem) -> Option<&'static str> {
        (bought.points > Some(10)).then_some("gains nothing past 10 points")
    }

    fn props_up(&self) -> Option<Stat> {
        Some(Stat::Reactor)
    }
}
