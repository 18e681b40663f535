use super::prelude::*;
use crate::{
    hunt::{
        attack::{Bonus, Pool, Shot},
        loadout::Loadout,
    },
    ids::WeaponId,
};

pub const NAME: &str = "Spinal Mount";
pub const ABOUT: &str =
    "Strain Reactor as you fire one chosen weapon, for (points) more damage if any die gets through.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::AtLeast(3)
    }

    fn takes_a_bonus(&self) -> bool {
        true
    }

    fn spec(&self) -> SpecKind {
        SpecKind::Weapon
    }

    fn warning(&self, build: &MechBuild, _bought: &BoughtSystem) -> Option<&'static str> {
        build.weapons.is_empty().then_some("has no weapon to mount")
    }

    fn invites_strain(&self, fitting: &Fitting, weapon: WeaponId) -> Option<Stat> {
        (fitting.spec == Spec::Weapon(weapon)).then_some(Stat::Reactor)
    }

    fn shape_pool(&self, loadout: &Loadout, fitting: &Fitting, shot: Shot, pool: &mut Pool) {
        if self.invites_strain(fitting, shot.weapon).is_some_and(|stat| shot.strain.contains(stat)) {
            let damage = u16::from(fitting.points) + loadout.bonus_to(fitting.system);
            pool.extra_damage.push((Bonus::System(fitting.system), damage));
        }
    }
}
