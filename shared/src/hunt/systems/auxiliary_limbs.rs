use super::prelude::*;
use crate::hunt::gear::Limbs;

pub const NAME: &str = "Auxiliary Limbs";
pub const ABOUT: &str = "Arms take 2 off the damage of Strain for attacks, and legs for movement, down to 1. Fit as many sets as you like.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(2)
    }

    fn spec(&self) -> SpecKind {
        SpecKind::Limbs
    }

    fn is_repeatable(&self) -> bool {
        true
    }

    fn warning(&self, build: &MechBuild, bought: &BoughtSystem) -> Option<&'static str> {
        let are_idle = bought.limbs.unwrap_or_default() == Limbs::Arms && !build.is_armed();
        are_idle.then_some("has arms, but nothing to attack with")
    }

    fn ease_strain(&self, fitting: &Fitting, strain: Strain) -> u16 {
        match (&fitting.spec, strain.why) {
            (Spec::Limbs(Limbs::Arms), Exertion::Attack(_))
            | (Spec::Limbs(Limbs::Legs), Exertion::Movement) => 2,
            _ => 0,
        }
    }
}
