use super::prelude::*;

pub const NAME: &str = "Streaming Rig";
pub const ABOUT: &str = "Viewers tip $10 for each point of damage that you deal, and $100 for each Breach that you suffer. In a career it is paid out, with more for Strains, Pushes and spectators.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(1)
    }

    fn follow_up(&self, Fitted { mech, fitting, .. }: Fitted, cue: Cue, out: &mut Out) {
        let dollars = match cue {
            Cue::Landed { damage: damage @ 1.., .. } => damage.saturating_mul(10),
            Cue::Breached => 100,
            _ => return,
        };
        out.emit(Event::Tipped { mech: mech.id(), system: fitting.system, dollars });
    }
}
