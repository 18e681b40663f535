use super::{Points, System, SystemHooks};
use crate::hunt::attack::Pool;

pub const NAME: &str = "Targeting Optics";
pub const ABOUT: &str = "Your attacks on a weak point skip Armor too.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(3)
    }

    fn shape_pool(&self, pool: &mut Pool) {
        if pool.weak_point {
            pool.armor_bypass = Some(System::TargetingOptics);
        }
    }
}
