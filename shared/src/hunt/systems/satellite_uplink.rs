use super::prelude::*;

pub const NAME: &str = "Satellite Uplink";
pub const ABOUT: &str = "Shows you the hit points, dice, range and effects of every visible ability.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(3)
    }

    fn reads_vitals(&self) -> bool {
        true
    }
}
