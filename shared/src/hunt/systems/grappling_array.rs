use super::prelude::*;
use crate::{
    hunt::{kaiju::KaijuView, movement},
    ids::UnitId,
};

pub const NAME: &str = "Grappling Array";
pub const ABOUT: &str = "Spend a Move to hook a kaiju or a mech in your zone, and go wherever it goes; or anchor to the zone, so that nothing moves you. Strain Engines to haul a mech or a kaiju of Category 1 or 2. When you take damage, Strain Engines or let go.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::Exactly(3)
    }

    fn status(&self) -> Option<&'static str> {
        Some("Grappling")
    }

    fn tether(&self, fitting: &Fitting) -> Option<Object> {
        fitting.object()
    }

    fn reaches_flyer(&self, fitting: &Fitting, kaiju: KaijuView) -> bool {
        fitting.object() == Some(Object::Unit(kaiju.id().into()))
    }

    fn verbs(&self) -> &'static [Verb] {
        &[GRAPPLE, HAUL, LET_GO]
    }

    fn reaction(&self) -> Option<&'static Reaction> {
        Some(&HOLD_ON)
    }

    fn follow_up(&self, on: Fitted, cue: Cue, out: &mut Out) {
        let (Fitted { field, mech, .. }, Some(held)) = (on, on.fitting.object()) else { return };
        let place = match held {
            Object::Unit(unit) => field.zone_of(unit),
            Object::Zone(zone) => Some(zone),
            _ => None,
        };
        match cue {
            Cue::Moved(unit) if held == Object::Unit(unit) => {
                if let UnitId::Mech(leader) = unit {
                    movement::rely_on(field, leader, out);
                }
                match place.filter(|_| allow_hold(on, held).is_ok()) {
                    Some(to) => on.go(Object::Zone(to), out),
                    None => on.switch_off(out),
                }
            }
            Cue::KaijuChanged(id) if held == Object::Unit(id.into()) && allow_hold(on, held).is_err() => {
                on.switch_off(out)
            }
            _ if on.has_just_moved(cue) && place != Some(mech.zone()) => on.switch_off(out),
            _ => {}
        }
    }
}

const GRAPPLE: Verb = Verb {
    name: "Grapple",
    about: "You go wherever it goes, or stay anchored to the zone",
    kind: Kind::Move,
    objects: |on| on.company().map(Object::Unit).chain([Object::Zone(on.mech.zone())]).collect(),
    allow: |on, object| {
        require(on.fitting.object() != Some(object), Refusal::AlreadyDone).and(allow_hold(on, object))
    },
    worth: |on, object| {
        if matches!(object, Object::Unit(UnitId::Kaiju(_))) && !on.fitting.is_on() { 4.5 } else { 0.0 }
    },
    ..Verb::PLAIN
};

const HAUL: Verb = Verb {
    name: "Haul",
    about: "You drag it with you to the next zone",
    strain: Some(Stat::Engines),
    is_movement: true,
    objects: |on| match on.fitting.object() {
        Some(Object::Unit(unit)) if on.company().any(|each| each == unit) => on.hauls(unit).collect(),
        _ => Vec::new(),
    },
    allow: |on, object| match object {
        Object::Haul(UnitId::Kaiju(id), _) => {
            require(on.field.kaiju(id).is_some_and(|kaiju| kaiju.is_light()), Refusal::TooBig)
        }
        _ => Ok(()),
    },
    act: |_, object, out| movement::haul(object, out),
    worth: |on, object| risk::gain_from(on.field, on.mech, object),
    ..Verb::PLAIN
};

const LET_GO: Verb = Verb {
    name: "Let go",
    about: "The cable comes loose",
    kind: Kind::Instant,
    objects: |on| Object::itself_if(on.fitting.is_on()),
    act: |on, _, out| on.switch_off(out),
    ..Verb::PLAIN
};

const HOLD_ON: Reaction = Reaction {
    name: "Hold on",
    about: "You stay grappled. If you pass, you let go",
    options: |on, moment| Object::itself_if(moment == Moment::Hurt && on.fitting.is_on()),
    strain: |_| Some(Stat::Engines),
    decline: |on, out| on.switch_off(out),
    worth: |_, _, _| 1.5,
    ..Reaction::PLAIN
};

fn allow_hold(on: Fitted, object: Object) -> Result<(), Refusal> {
    let Object::Unit(unit) = object else { return Ok(()) };
    on.field.level_of(on.mech).may_target(on.field.level_of_unit(unit).ok_or(Refusal::NoSuchTarget)?, false)
}
