use super::{Points, SystemHooks};
use crate::hunt::{harm::Cause, mech::Fitting};

pub const NAME: &str = "Energy Shields";
pub const ABOUT: &str = "Stops as much damage each round as it has points, but none from Strain.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::AtLeast(1)
    }

    fn soak(&self, fitting: &Fitting, _damage: u16, cause: Cause) -> u16 {
        if cause == Cause::Strain { 0 } else { u16::from(fitting.points).saturating_sub(fitting.spent) }
    }
}
