use super::prelude::*;
use crate::hunt::turn::TurnStep;

pub const NAME: &str = "Black Box Neural Net";
pub const ABOUT: &str = "Once you switch it on in your orders, you may take one of your actions each round between a kaiju announcing an action and taking it.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(2)
    }

    fn suits_a_drone(&self) -> bool {
        false
    }

    fn policies(&self) -> &'static [Policy] {
        &[Policy::Never, Policy::Ask]
    }

    fn follow_up(&self, Fitted { mech, fitting, .. }: Fitted, cue: Cue, out: &mut Out) {
        if let Cue::Announced(kaiju, before) = cue
            && fitting.policy == Policy::Ask
            && fitting.spent == 0
        {
            out.then(TurnStep::Interrupt { mech: mech.id(), system: fitting.system, kaiju, before });
        }
    }
}
