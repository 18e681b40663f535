use super::prelude::*;

pub const NAME: &str = "Energy Shields";
pub const ABOUT: &str = "Stops (points) damage each round, but none from Strain.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::AtLeast(1)
    }

    fn takes_a_bonus(&self) -> bool {
        true
    }

    fn soak(&self, on: Fitted, harm: Harm) -> u16 {
        if matches!(harm.cause, Cause::Strain(_)) { 0 } else { on.points().saturating_sub(on.fitting.spent) }
    }

    fn layer(&self) -> Layer {
        Layer::Shields
    }
}
