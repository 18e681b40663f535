use super::prelude::*;
use crate::{hunt::kaiju::KaijuView, zones::Level};

pub const NAME: &str = "Air Frame";
pub const ABOUT: &str = "You fly. Hazards and tremors miss you, and your melee weapons reach a flying kaiju.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(5)
    }

    fn level(&self, _fitting: &Fitting) -> Option<Level> {
        Some(Level::Air)
    }

    fn reaches_flyer(&self, _fitting: &Fitting, _kaiju: KaijuView) -> bool {
        true
    }

    fn soak(&self, on: Fitted, harm: Harm) -> u16 {
        let is_above_it = matches!(harm.cause, Cause::Hazard(_)) && on.field.level_of(on.mech) == Level::Air;
        if is_above_it { harm.damage } else { 0 }
    }
}
