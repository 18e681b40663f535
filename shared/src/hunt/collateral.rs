//! What attacks do to the ground, and to whatever can't get out of the way.

use super::{
    gear::{self, Cue},
    mission, movement,
};
use crate::{
    engine::{Event, Field, Out},
    ids::ZoneId,
    mech::Pilot,
};

/// What one attack would take from a zone.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Toll {
    pub blocks: u8,
    pub civilians: u8,
}

impl Toll {
    /// Of an attack that reaches this many `blocks` and `crowds`.
    pub fn of(field: &Field, zone: ZoneId, blocks: u8, crowds: u8) -> Self {
        let Some(district) = field.zone(zone).map(|zone| zone.district) else { return Self::default() };
        let is_sheltered = mission::is_sheltered(field, zone);
        let civilians = if is_sheltered { 0 } else { district.civilians.min(crowds) };
        let is_guarded = is_sheltered && field.mission().defends(zone);
        Self { blocks: if is_guarded { 0 } else { district.standing().min(blocks) }, civilians }
    }

    pub const fn collateral(self) -> u8 {
        self.blocks.saturating_add(self.civilians)
    }
}

/// Everything in `zone` is damaged. The mechs there are the caller's to attack.
pub(super) fn blast(field: &Field, zone: ZoneId, out: &mut Out) {
    let has_left = |mech: &crate::mech::MechView| mech.turn.undo.is_some_and(|undo| undo.from == zone);
    field.fighting_mechs().filter(has_left).for_each(|mech| movement::rely_on(field, mech.id(), out));
    hurt_the_trapped(field, zone, Pilot::INJURY, out);
    gear::cue_everyone(field, Cue::Blasted(zone), out);
}

pub(crate) fn end_round(field: &Field, out: &mut Out) {
    for zone in field.zones().filter(|zone| zone.district.hazard.is_some()) {
        hurt_the_trapped(field, zone.id(), 1, out);
        gear::cue_everyone(field, Cue::Seared(zone.id()), out);
    }
}

fn hurt_the_trapped(field: &Field, zone: ZoneId, damage: u16, out: &mut Out) {
    for wreck in field.mechs().filter(|mech| mech.zone() == zone && mech.is_trapped()) {
        out.emit(Event::Overflowed { mech: wreck.id(), damage, cushioned_by: None });
    }
}
