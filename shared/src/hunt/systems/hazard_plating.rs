use super::prelude::*;

pub const NAME: &str = "Hazard Plating";
pub const ABOUT: &str = "Takes (points) off damage from hazards and from fire, acid and the like, but not from plain blows. An action doubles that until your next turn. You are airtight, so nothing blinds or corrodes you.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::AtLeast(3)
    }

    fn takes_a_bonus(&self) -> bool {
        true
    }

    fn status(&self) -> Option<&'static str> {
        Some("Sealed")
    }

    fn is_airtight(&self) -> bool {
        true
    }

    fn soak(&self, on: Fitted, harm: Harm) -> u16 {
        if harm.is_elemental { on.points() << u8::from(on.fitting.is_on()) } else { 0 }
    }

    fn layer(&self) -> Layer {
        Layer::Reduction
    }

    fn verbs(&self) -> &'static [Verb] {
        &[SEAL]
    }

    fn follow_up(&self, on: Fitted, cue: Cue, out: &mut Out) {
        if cue == Cue::TurnBegan {
            on.switch_off(out);
        }
    }
}

const SEAL: Verb = Verb {
    name: "Seal plating",
    about: "Your Hazard Plating stops twice as much until your next turn",
    allow: |on, _| require(!on.fitting.is_on(), Refusal::AlreadyDone),
    worth: |on, _| risk::of_zone(on.field, on.mech.zone()) / 4.0,
    ..Verb::PLAIN
};
