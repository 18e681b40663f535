use super::{Attack, ModHooks};

pub const NAME: &str = "Energy";
pub const ABOUT: &str = "+1 die while you are in a zone whose Power Plant or Lab still stands.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn adds_die(&self, Attack { field, mech, .. }: Attack) -> bool {
        field.zone(mech.zone()).is_some_and(|zone| zone.has_power())
    }
}
