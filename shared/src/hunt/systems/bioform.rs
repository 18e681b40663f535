use super::prelude::*;
use crate::hunt::stunt;

pub const NAME: &str = "Bioform";
pub const ABOUT: &str = "Restores (+) to a stat as each round begins. Where a kaiju has lost a body part, an action eats it, for (+) on a stat or system until the round ends.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::AtLeast(3)
    }

    fn suits_a_drone(&self) -> bool {
        false
    }

    fn status(&self) -> Option<&'static str> {
        Some("Gorged")
    }

    fn warning(&self, _build: &MechBuild, bought: &BoughtSystem) -> Option<&'static str> {
        bought.is_at_base_cost().then_some("heals nothing at its base cost")
    }

    fn bonus(&self, fitting: &Fitting, to: Object) -> u8 {
        if fitting.object() == Some(to) { fitting.extra() } else { 0 }
    }

    fn verbs(&self) -> &'static [Verb] {
        &[FEAST]
    }

    fn reaction(&self) -> Option<&'static Reaction> {
        Some(&REGROW)
    }

    fn follow_up(&self, on: Fitted, cue: Cue, out: &mut Out) {
        if cue == Cue::RoundBegan {
            on.switch_off(out);
        }
    }
}

const FEAST: Verb = Verb {
    name: "Feast",
    about: "You eat a piece of kaiju, for a bonus until the round ends",
    objects: |on| {
        let has_carrion = on.field.zone(on.mech.zone()).is_some_and(|zone| zone.district.carrion > 0);
        if has_carrion { on.boostable() } else { Vec::new() }
    },
    allow: |on, _| require(!on.fitting.is_on(), Refusal::UsedThisRound),
    act: |on, object, out| {
        out.emit(Event::CarrionEaten { zone: on.mech.zone() });
        on.switch_on(object, out);
    },
    worth: |on, object| if object == Object::Stat(Stat::Engines) { f64::from(on.extra()) * 0.6 } else { 0.0 },
    ..Verb::PLAIN
};

const REGROW: Reaction = Reaction {
    name: "Regrow",
    about: "The stat heals",
    is_optional: false,
    options: |on, moment| {
        let is_due = moment == Moment::RoundBegan && on.extra() > 0;
        Stat::ALL
            .iter()
            .copied()
            .filter(|&stat| is_due && on.mech.stats.missing(stat) > 0)
            .map(Object::Stat)
            .collect()
    },
    take: |on, object, out| {
        if let Object::Stat(stat) = object {
            stunt::repair(on.mech, stat, on.extra(), out);
        }
    },
    worth: |on, _, object| {
        if let Object::Stat(stat) = object { on.mech.stats.missing(stat).into() } else { 0.0 }
    },
    ..Reaction::PLAIN
};
