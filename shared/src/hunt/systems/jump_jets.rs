use super::prelude::*;
use crate::{hunt::kaiju::KaijuView, zones::Level};

pub const NAME: &str = "Jump Jets";
pub const ABOUT: &str = "Your melee weapons reach a flying kaiju. Among tall buildings, spend a Move to perch above any hazard until you move or the zone is blasted.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(2)
    }

    fn status(&self) -> Option<&'static str> {
        Some("Perched")
    }

    fn warning(&self, build: &MechBuild, _bought: &BoughtSystem) -> Option<&'static str> {
        build.has(super::System::AirFrame).then_some("add nothing to an Air Frame")
    }

    fn reaches_flyer(&self, _fitting: &Fitting, _kaiju: KaijuView) -> bool {
        true
    }

    fn soak(&self, on: Fitted, harm: Harm) -> u16 {
        if matches!(harm.cause, Cause::Hazard(_)) && on.fitting.is_on() && has_rooftops(on) {
            harm.damage
        } else {
            0
        }
    }

    fn verbs(&self) -> &'static [Verb] {
        &[PERCH]
    }

    fn follow_up(&self, on: Fitted, cue: Cue, out: &mut Out) {
        if on.has_just_moved(cue) || cue == Cue::Blasted(on.mech.zone()) || !has_rooftops(on) {
            on.switch_off(out);
        }
    }
}

const PERCH: Verb = Verb {
    name: "Perch",
    about: "You jump to a rooftop, out of any hazard",
    kind: Kind::Move,
    is_movement: true,
    objects: |on| Object::itself_if(has_rooftops(on) && !on.fitting.is_on()),
    worth: |on, _| {
        on.field
            .zone(on.mech.zone())
            .and_then(|zone| zone.district.hazard)
            .map_or(0, |each| each.damage())
            .into()
    },
    ..Verb::PLAIN
};

fn has_rooftops(on: Fitted) -> bool {
    on.field.zone(on.mech.zone()).is_some_and(|zone| zone.has_rooftops())
        && on.field.level_of(on.mech) != Level::Underground
}
