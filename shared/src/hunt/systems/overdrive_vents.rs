use super::System;
use super::prelude::*;

pub const NAME: &str = "Overdrive Vents";
pub const ABOUT: &str = "Once a round, a Strain can go on Reactor instead of its own stat.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(2)
    }

    fn suits_a_drone(&self) -> bool {
        false
    }

    fn warning(&self, build: &MechBuild, _bought: &BoughtSystem) -> Option<&'static str> {
        let is_weakest =
            build.reactor < build.chassis.min(build.engines) && !build.has(System::BackupBatteries);
        is_weakest.then_some("moves Strain onto your weakest stat")
    }

    fn swap_strain(&self, fitting: &Fitting, _strain: Strain) -> Option<Stat> {
        (fitting.spent == 0).then_some(Stat::Reactor)
    }

    fn policies(&self) -> &'static [Policy] {
        &[Policy::WhenSafer, Policy::Always, Policy::Never]
    }
}
