use super::prelude::*;
use crate::hunt::{
    attack::{Pool, Shot},
    loadout::Loadout,
};

pub const NAME: &str = "Targeting Optics";
pub const ABOUT: &str = "Your attacks on a weak point skip Armor too.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(3)
    }

    fn warning(&self, build: &MechBuild, _bought: &BoughtSystem) -> Option<&'static str> {
        build.loadout().armaments().next().is_none().then_some("has no weapon to aim")
    }

    fn shape_pool(&self, _loadout: &Loadout, fitting: &Fitting, _shot: Shot, pool: &mut Pool) {
        if pool.weak_point {
            pool.armor_bypass = Some(fitting.system);
        }
    }
}
