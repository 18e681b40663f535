use super::{Points, SystemHooks};
use crate::{
    engine::Out,
    hunt::{
        gear::{Cue, Fitted},
        turn::TurnStep,
    },
};

pub const NAME: &str = "Black Box Neural Net";
pub const ABOUT: &str = "While armed, offers you one of your actions each round between a kaiju announcing an action and taking it.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(2)
    }

    fn is_armed_ahead(&self) -> bool {
        true
    }

    fn react(&self, Fitted { mech, fitting, .. }: Fitted, cue: Cue, out: &mut Out) {
        if let Cue::Announced(kaiju, before) = cue
            && fitting.armed
            && fitting.spent == 0
        {
            out.then(TurnStep::Interrupt { mech: mech.id(), system: fitting.system, kaiju, before });
        }
    }
}
