use super::prelude::*;

pub const NAME: &str = "Heavy Armor";
pub const ABOUT: &str = "An attack that rolls (+) damage or less does nothing to you. (+) is at most 6.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Between(4, 4 + THICKEST)
    }

    fn takes_a_bonus(&self) -> bool {
        true
    }

    fn warning(&self, _build: &MechBuild, bought: &BoughtSystem) -> Option<&'static str> {
        bought.is_at_base_cost().then_some("stops nothing at its base cost")
    }

    fn soak(&self, on: Fitted, harm: Harm) -> u16 {
        let is_glancing =
            matches!(harm.cause, Cause::Attack(_)) && harm.damage <= on.extra().min(THICKEST.into());
        if is_glancing { harm.damage } else { 0 }
    }

    fn layer(&self) -> Layer {
        Layer::Armor
    }
}

const THICKEST: u8 = 6;
