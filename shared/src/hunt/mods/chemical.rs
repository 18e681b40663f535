use super::{Attack, ModHooks};
use crate::hunt::status;

pub const NAME: &str = "Chemical";
pub const ABOUT: &str =
    "+1 die against a kaiju that is grappled, or has a debuff from a hazard or a Manifest.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn adds_die(&self, attack: Attack) -> bool {
        status::is_debuffed(attack.field, attack.kaiju)
    }
}
