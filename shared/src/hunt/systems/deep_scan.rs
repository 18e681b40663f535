use super::prelude::*;
use crate::{hunt::wounds, ids::UnitId, mech::conditions::Condition};

pub const NAME: &str = "Deep-Scan Suite";
pub const ABOUT: &str = "Spend your whole turn in a kaiju's zone. If you are still with it and unhurt when its next turn ends, everyone learns one hidden ability.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(2)
    }

    fn status(&self) -> Option<&'static str> {
        Some("Scanning")
    }

    fn verbs(&self) -> &'static [Verb] {
        &[SCAN]
    }

    fn follow_up(&self, on: Fitted, cue: Cue, out: &mut Out) {
        let (Fitted { field, mech, fitting }, Some(Object::Unit(UnitId::Kaiju(kaiju)))) =
            (on, on.fitting.object())
        else {
            return;
        };
        let (turn, parted) = (field.pilot_of(mech).turn, field.zone_of(kaiju.into()) != Some(mech.zone()));
        // Those tied to a kaiju are carried along one by one, a moment after it has moved.
        let is_tied = mech.loadout.tether() == fitting.object() || mech.has(Condition::Grabbed(kaiju));
        let is_catching_up = is_tied && matches!(cue, Cue::Moved(_)) && !on.has_just_moved(cue);
        let interrupted =
            parted && !is_catching_up || cue == Cue::Damaged || !turn.spent && !turn.paid.is_empty();
        if !interrupted && cue != Cue::KaijuFinished(kaiju) {
            return;
        }
        on.switch_off(out);
        if interrupted || wounds::reveal(field, kaiju, out).is_none() {
            out.emit(Event::SystemFizzled { mech: mech.id(), system: fitting.system, interrupted });
        }
    }
}

const SCAN: Verb = Verb {
    name: "Deep-Scan",
    about: "Takes your whole turn. Stay with it, unhurt, through its next turn to reveal a hidden ability",
    takes_whole_turn: true,
    objects: |on| on.field.living_kaiju().map(|kaiju| Object::Unit(kaiju.id().into())).collect(),
    // Allowed whether or not anything is hidden: a refusal would tell.
    allow: |on, object| require(on.company().any(|unit| object == Object::Unit(unit)), Refusal::OutOfRange),
    worth: |on, _| {
        let is_calm = on.field.round().number <= 2 && risk::of_zone(on.field, on.mech.zone()) == 0.0;
        let has_tried = on.mech.turn.last_round.iter().any(|action| action.takes_whole_turn());
        if is_calm && !has_tried { 4.5 } else { 0.0 }
    },
    ..Verb::PLAIN
};
