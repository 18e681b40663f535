use super::prelude::*;
use crate::{
    hunt::{actions, turn::TurnStep},
    ids::UnitId,
    mech::{
        MechView,
        conditions::{Condition, inflict},
    },
};

pub const NAME: &str = "Comptroller Matrix";
pub const ABOUT: &str = "Spend an action to give a squadmate a free one at once, with (points) added to its damage or to one target number.";

pub struct Hooks;

impl SystemHooks for Hooks {
    fn cost(&self) -> Points {
        Points::AtLeast(2)
    }

    fn takes_a_bonus(&self) -> bool {
        true
    }

    fn verbs(&self) -> &'static [Verb] {
        &[DIRECT]
    }
}

const DIRECT: Verb = Verb {
    name: "Direct",
    about: "They take a free action now, with a bonus",
    grants_action: true,
    objects: |on| {
        let others = on.field.fighting_mechs().filter(|other| other.id() != on.mech.id().pilot());
        others.map(|other| Object::Unit(other.id().into())).collect()
    },
    allow: |on, object| {
        let is_ready = |ally: MechView| {
            !ally.turn.spent
                && actions::allow_out_of_turn(on.field, ally).is_ok()
                && !on.field.is_held_up(ally.id().into())
        };
        require(squadmate(on, object).is_some_and(is_ready), Refusal::CantAct)
    },
    act: |on, object, out| {
        let Some(ally) = squadmate(on, object) else { return };
        inflict(ally, Condition::Directed { bonus: on.points().try_into().unwrap_or(u8::MAX) }, out);
        out.then(TurnStep::Direct { mech: ally.id(), by: on.mech.id() });
        out.then(TurnStep::Dismiss(ally.id()));
    },
    worth: |on, object| {
        let is_in_range =
            squadmate(on, object).is_some_and(|ally| risk::gap(on.field, ally, ally.zone()) == 0);
        if is_in_range { 3.0 + f64::from(on.points()) * 0.7 } else { 1.0 }
    },
    ..Verb::PLAIN
};

fn squadmate<'a>(on: Fitted<'a, '_, '_, '_>, object: Object) -> Option<MechView<'a>> {
    if let Object::Unit(UnitId::Mech(id)) = object { on.field.fighting_mech(id) } else { None }
}
