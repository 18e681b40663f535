//! Changing zone, by choice or not, and taking a move back.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    attack::AttackStep,
    gear::{self, Cue, Moment, Object, Reply},
    kaiju::KaijuView,
};
use crate::{
    engine::{Event, Field, Out},
    ids::{MechId, UnitId, ZoneId},
    mech::{
        MechView,
        conditions::{Condition, lift},
    },
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MoveStep {
    Arrive(UnitId, ZoneId),
    /// Moves a unit against its will, unless it resists.
    Shove(UnitId, ZoneId),
}

pub(crate) fn resolve(In(step): In<MoveStep>, field: Field, mut out: Out) {
    let (MoveStep::Arrive(unit, to) | MoveStep::Shove(unit, to)) = step;
    let (field, out) = (&field, &mut out);
    if field.zone_of(unit) == Some(to) {
        return;
    }
    match unit {
        UnitId::Gm => {}
        UnitId::Kaiju(id) => field
            .kaiju(id)
            .filter(KaijuView::is_alive)
            .into_iter()
            .for_each(|kaiju| stride(field, kaiju, to, out)),
        UnitId::Mech(id) => {
            let Some(mech) = field.fighting_mech(id) else { return };
            match step {
                MoveStep::Arrive(..) => arrive(field, mech, to, out),
                MoveStep::Shove(..) => shove(field, mech, to, out),
            }
        }
    }
}

fn shove(field: &Field, mech: MechView, to: ZoneId, out: &mut Out) {
    let is_anchored = matches!(mech.loadout.tether(), Some(Object::Zone(_)));
    match if is_anchored { Reply::Taken } else { gear::offer(field, mech, Moment::Shoved { to }, out) } {
        Reply::Waiting => {}
        Reply::Declined => arrive(field, mech, to, out),
        Reply::Taken => {
            out.emit(Event::StoodFirm { mech: mech.id() });
            lift(
                mech,
                |each| matches!(each, Condition::Grabbed(by) if field.zone_of(by.into()) == Some(to)),
                out,
            );
        }
    }
}

fn arrive(field: &Field, mech: MechView, to: ZoneId, out: &mut Out) {
    let unit = mech.id().into();
    // A held shot goes off first, or it could be carried out of range and lost.
    if mech.turn.held.is_some() {
        out.then(AttackStep::Release(mech.id()));
        return out.then(MoveStep::Arrive(unit, to));
    }
    out.emit(Event::Moved { unit, to });
    let is_left_behind = |condition| match condition {
        Condition::Grabbed(by) => field.zone_of(by.into()) != Some(to),
        other => matches!(other, Condition::Sheltering | Condition::Aimed),
    };
    lift(mech, is_left_behind, out);
    gear::cue_everyone(field, Cue::Moved(unit), out);
}

fn stride(field: &Field, kaiju: KaijuView, to: ZoneId, out: &mut Out) {
    let unit = kaiju.id().into();
    out.emit(Event::Moved { unit, to });
    let held = field.fighting_mechs().filter(|mech| mech.has(Condition::Grabbed(kaiju.id())));
    held.for_each(|mech| out.fork(unit, [MoveStep::Shove(mech.id().into(), to).into()]));
    gear::cue_everyone(field, Cue::Moved(unit), out);
}

/// The next zone on a shortest way from `from` to `to`.
pub fn towards(field: &Field, from: ZoneId, to: ZoneId) -> Option<ZoneId> {
    field.neighbours(from).find(|&next| field.steps_between(next, to) < field.steps_between(from, to))
}

/// Something has depended on where `mech` is, so its last move stands.
pub(crate) fn rely_on(field: &Field, mech: MechId, out: &mut Out) {
    if field.mech(mech.pilot()).is_some_and(|pilot| pilot.turn.undo.is_some()) {
        out.emit(Event::MoveStands { mech: mech.pilot() });
    }
}

/// Shoves a unit, if `object` says which and where.
pub(crate) fn haul(object: Object, out: &mut Out) {
    if let Object::Haul(unit, to) = object {
        out.then(MoveStep::Shove(unit, to));
    }
}
