//! What terrain does in the Arena: cover, sight and obstacles.

use super::{ArenaEvent, ArenaRefusal, dice::Trial, fighter::Fighter, kit::WeirdPilot, missions::Cue};
use crate::{
    engine::{Event, Field, Out, Refusal, require},
    ids::{MechId, ZoneId},
    zones::Feature,
};

/// That each player may add before the fight.
pub const FEATURES_A_PLAYER: u8 = 3;

impl Feature {
    pub const fn is_cover(self) -> bool {
        matches!(self, Self::Forest | Self::Buildings | Self::Crater | Self::Barrier)
    }

    pub const fn conceals(self) -> bool {
        matches!(self, Self::Forest | Self::Buildings)
    }

    pub const fn blocks_sight(self) -> bool {
        self.conceals() || matches!(self, Self::Mountain)
    }

    pub const fn is_path(self) -> bool {
        matches!(self, Self::Road | Self::Tracks)
    }

    /// The roll that it takes to get in quickly.
    pub const fn trial(self) -> Option<Trial> {
        match self {
            Self::Mountain => Some(Trial::Climb),
            Self::Barrier => Some(Trial::Crawl),
            Self::Water => Some(Trial::Swim),
            _ => None,
        }
    }
}

impl Field<'_, '_> {
    pub fn features(&self, zone: ZoneId) -> impl Iterator<Item = Feature> {
        self.zone(zone).into_iter().flat_map(|zone| zone.district.features())
    }

    pub fn has_feature(&self, zone: ZoneId, feature: Feature) -> bool {
        self.features(zone).any(|each| each == feature)
    }

    pub fn is_paved(&self, zone: ZoneId) -> bool {
        self.features(zone).any(Feature::is_path)
    }

    /// The features that `mech` must get over to enter `zone`. A road or track leads through them.
    pub fn obstacles(&self, mech: Fighter, zone: ZoneId) -> impl Iterator<Item = Feature> {
        let is_hindered = !mech.flies() && !self.is_paved(zone);
        self.features(zone)
            .filter(move |&each| is_hindered && (each == Feature::Bog || each.trial().is_some()))
    }

    pub fn pieces_of_cover(&self, zone: ZoneId) -> usize {
        self.features(zone).filter(|each| each.is_cover()).count()
    }

    /// Whether `zone` has a piece of cover that is free this round, or is blocking `shooter` already.
    pub fn has_cover_from(&self, zone: ZoneId, shooter: MechId) -> bool {
        let others = self.state().cover.iter().filter(|&&(place, _)| place == zone);
        others.take_while(|&&(_, blocked)| blocked != shooter).count() < self.pieces_of_cover(zone)
    }

    pub fn is_high(&self, mech: Fighter) -> bool {
        (mech.flies() && !mech.id().is_drone()) || self.has_feature(mech.zone(), Feature::Mountain)
    }

    pub fn sees(&self, mech: Fighter, zone: ZoneId) -> bool {
        let from = mech.zone();
        let is_sunken = |zone| self.has_feature(zone, Feature::Valley);
        match self.steps_between(from, zone) {
            0 | 1 => true,
            _ if mech.is(WeirdPilot::Sludge) => false,
            _ if self.is_high(mech) || self.has_feature(zone, Feature::Mountain) => true,
            _ => !is_sunken(from) && !is_sunken(zone) && self.is_clear(from, zone),
        }
    }

    /// Whether some shortest way has nothing tall along it.
    fn is_clear(&self, from: ZoneId, to: ZoneId) -> bool {
        let steps = self.steps_between(from, to);
        let leads_on = |&next: &ZoneId| {
            self.steps_between(next, to) < steps && !self.features(next).any(Feature::blocks_sight)
        };
        steps <= 1 || self.neighbours(from).filter(leads_on).any(|next| self.is_clear(next, to))
    }
}

pub fn check_room(field: &Field, zone: ZoneId, feature: Feature) -> Result<(), Refusal> {
    field.zone(zone).ok_or(Refusal::NoSuchTarget)?;
    let has_room = field.features(zone).count() < Feature::MOST && !field.has_feature(zone, feature);
    require(has_room, ArenaRefusal::ZoneIsFull.into())
}

/// Leaves a crater, if there is room for one.
pub(super) fn scar(field: &Field, zone: ZoneId, out: &mut Out) {
    if check_room(field, zone, Feature::Crater).is_ok() {
        out.emit(ArenaEvent::Landscaped { by: None, zone, feature: Feature::Crater });
    }
}

/// Takes away a piece of cover. Buildings go a block at a time.
pub(super) fn flatten(field: &Field, zone: ZoneId, out: &mut Out) {
    match field.features(zone).find(|each| each.is_cover()) {
        Some(Feature::Buildings) => wreck(field, zone, out),
        Some(feature) => out.emit(ArenaEvent::Flattened { zone, feature }),
        None => {}
    }
}

pub(super) fn wreck(field: &Field, zone: ZoneId, out: &mut Out) {
    if field.has_feature(zone, Feature::Buildings) {
        out.emit(Event::Wrecked { zone, blocks: 1, civilians: 0 });
        out.then(Cue::Wrecked);
    }
}
