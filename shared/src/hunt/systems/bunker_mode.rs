use super::prelude::*;

pub const NAME: &str = "Bunker Mode";
pub const ABOUT: &str = "If you haven't moved this round, spend a Move to take (points) off all damage until your next turn. Moving ends it.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::AtLeast(4)
    }

    fn takes_a_bonus(&self) -> bool {
        true
    }

    fn status(&self) -> Option<&'static str> {
        Some("Bunkered")
    }

    fn soak(&self, on: Fitted, _harm: Harm) -> u16 {
        if on.fitting.is_on() { on.points() } else { 0 }
    }

    fn layer(&self) -> Layer {
        Layer::Reduction
    }

    fn verbs(&self) -> &'static [Verb] {
        &[BUNKER]
    }

    fn follow_up(&self, on: Fitted, cue: Cue, out: &mut Out) {
        if cue == Cue::TurnBegan || on.has_just_moved(cue) {
            on.switch_off(out);
        }
    }
}

const BUNKER: Verb = Verb {
    name: "Bunker down",
    about: "All damage is reduced until your next turn, or until you move",
    kind: Kind::Move,
    allow: |on, _| {
        require(!on.fitting.is_on(), Refusal::AlreadyDone)
            .and(require(on.mech.turn.trail.is_empty(), Refusal::HasMoved))
    },
    worth: |on, _| risk::of_attack(on.field, on.mech).min(on.points().into()),
    ..Verb::PLAIN
};
