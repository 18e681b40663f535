use super::ModHooks;
use crate::{
    content::{Budget, MechBuild},
    dice::Dice,
    mech::Weapon,
};

pub const NAME: &str = "Hunter";
pub const ABOUT: &str = "+1 die when the Category is higher than the weapon's number of dice.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn counters(&self, dice: Dice, category: u8, _armor: u8) -> Option<bool> {
        Some(category > dice.count)
    }

    fn warning(&self, build: &MechBuild, weapon: &Weapon) -> Option<&'static str> {
        let is_wasted = weapon.core.dice().count >= 3 && build.budget() == Budget::STANDARD;
        is_wasted.then_some("on this weapon needs a higher Category than a standard mech fights")
    }
}
