use super::{Attack, ModHooks};

pub const NAME: &str = "Tactical";
pub const ABOUT: &str = "+1 die against an ability that the kaiju used in its latest turn.";

pub struct Hooks;

impl ModHooks for Hooks {
    fn adds_die(&self, attack: Attack) -> bool {
        attack.field.part(attack.shot.part).is_some_and(|target| target.part.used)
    }
}
