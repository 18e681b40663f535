use super::prelude::*;

pub const NAME: &str = "\"Juice\" Injectors";
pub const ABOUT: &str = "Once you switch them on in your orders, you can take any of your actions in First Strike, for 1 Overflow in each round that you do.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(2)
    }

    fn suits_a_drone(&self) -> bool {
        false
    }

    fn hastens(&self, fitting: &Fitting) -> Option<u16> {
        (fitting.policy == Policy::Always).then_some((fitting.spent == 0).into())
    }

    fn policies(&self) -> &'static [Policy] {
        &[Policy::Never, Policy::Always]
    }
}
