use super::{Points, SystemHooks};
use crate::{
    engine::{Event, Out, Refusal, require},
    hunt::{
        gear::{Cue, Fitted},
        kaiju::KaijuView,
        wounds,
    },
    ids::KaijuId,
};

pub const NAME: &str = "Deep-Scan Suite";
pub const ABOUT: &str = "Spend your whole turn in a kaiju's zone. If you are still with it and unhurt when its next turn ends, everyone learns one hidden ability.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(2)
    }

    fn action(&self) -> Option<&'static str> {
        Some("Deep-Scan")
    }

    fn takes_whole_turn(&self) -> bool {
        true
    }

    // Allowed whether or not anything is hidden: a refusal would tell.
    fn may_act(&self, on: Fitted, kaiju: KaijuView) -> Result<(), Refusal> {
        require(on.mech.zone() == kaiju.zone(), Refusal::OutOfRange)
    }

    fn act(&self, on: Fitted, kaiju: KaijuId, out: &mut Out) {
        out.emit(Event::SystemFocused { mech: on.mech.id(), system: on.fitting.system, on: Some(kaiju) });
    }

    fn react(&self, Fitted { field, mech, fitting }: Fitted, cue: Cue, out: &mut Out) {
        let Some(kaiju) = fitting.focus else { return };
        let parted = field.zone_of(kaiju.into()) != Some(mech.zone());
        let interrupted = parted || cue == Cue::Damaged || !mech.turn.spent && !mech.turn.taken.is_empty();
        if !interrupted && cue != Cue::KaijuFinished(kaiju) {
            return;
        }
        let (mech, system) = (mech.id(), fitting.system);
        out.emit(Event::SystemFocused { mech, system, on: None });
        if interrupted || wounds::reveal(field, kaiju, out).is_none() {
            out.emit(Event::SystemFizzled { mech, system, interrupted });
        }
    }
}
