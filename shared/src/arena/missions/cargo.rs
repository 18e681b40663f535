//! Things that are carried: the briefcase, the medi-pod and crates of cash.

use super::{Task, pull};
use crate::{
    arena::{Act, ArenaEvent, ArenaRefusal, fighter::Fighter, melee::Stake, state::Whereabouts},
    engine::{Field, Out, Refusal, require},
    ids::{MechId, ZoneId},
    text,
};

pub fn zone_of_cargo(field: &Field, cargo: Whereabouts) -> Option<ZoneId> {
    match cargo {
        Whereabouts::Lying(zone) => Some(zone),
        Whereabouts::Carried(mech) => field.zone_of(mech.into()),
        Whereabouts::Delivered | Whereabouts::Destroyed => None,
    }
}

/// Where a mission's only piece is.
pub(super) fn sole(field: &Field) -> Whereabouts {
    field.state().cargo.first().copied().unwrap_or(Whereabouts::Destroyed)
}

pub(super) fn carrier<'a>(field: &'a Field, cargo: Whereabouts) -> Option<Fighter<'a>> {
    if let Whereabouts::Carried(mech) = cargo { field.active(mech) } else { None }
}

pub(super) fn at_hand(field: &Field, mech: Fighter) -> impl Iterator<Item = Task> + use<> {
    let here = field.state().cargo().find(|&(_, place)| place == Whereabouts::Lying(mech.zone()));
    here.map(|(cargo, _)| Task::Lift(cargo)).into_iter()
}

pub(super) fn check_lift(field: &Field, mech: Fighter) -> Result<(), Refusal> {
    require(mech.frame.hands().next().is_some(), ArenaRefusal::NoHand.into())?;
    require(field.state().cargo_of(mech.id()).is_none(), ArenaRefusal::HandsFull.into())
}

pub(super) fn give(cargo: u8, to: MechId, out: &mut Out) {
    out.emit(ArenaEvent::CargoMoved { cargo, to: Whereabouts::Carried(to) });
}

pub(in crate::arena) fn drop_cargo(field: &Field, mech: Fighter, out: &mut Out) {
    if let Some(cargo) = field.state().cargo_of(mech.id()) {
        out.emit(ArenaEvent::CargoMoved { cargo, to: Whereabouts::Lying(mech.zone()) });
    }
}

/// Like "lies in The Shack".
pub(super) fn describe(field: &Field, cargo: Whereabouts) -> String {
    match cargo {
        Whereabouts::Lying(zone) => format!("lies in {}", text::zone_name(field, zone)),
        Whereabouts::Carried(mech) => format!("is with {}", text::unit_name(field, mech)),
        Whereabouts::Delivered => "is delivered".into(),
        Whereabouts::Destroyed => "is destroyed".into(),
    }
}

/// To a bot: a carrier wants to be at `goal`, and anyone else beside the cargo.
pub(super) fn appeal(
    field: &Field,
    mech: Fighter,
    cargo: Whereabouts,
    goal: Option<ZoneId>,
    stakes: f64,
) -> f64 {
    match carrier(field, cargo) {
        Some(each) if each.id() == mech.id() => pull(field, mech, goal, stakes),
        Some(each) if each.team == mech.team => pull(field, mech, Some(each.view.zone()), stakes * 0.15),
        _ => pull(field, mech, zone_of_cargo(field, cargo), stakes * 0.4),
    }
}

/// To a bot: getting hold of cargo, or getting it away from an enemy.
pub(super) fn worth(field: &Field, act: Act, stakes: f64) -> f64 {
    let is_carrier = |target| field.state().cargo_of(target).is_some();
    stakes
        * match act {
            Act::Task(Task::Lift(_)) | Act::Grab { stake: Stake::Snatch, .. } => 0.8,
            Act::Grab { target, stake: Stake::Trip } if is_carrier(target) => 0.6,
            Act::Grab { target, stake: Stake::Grapple | Stake::Shove } if is_carrier(target) => 0.3,
            _ => 0.0,
        }
}
