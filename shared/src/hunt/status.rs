//! What lingers on a kaiju: debuffs, a hardened hide, and its level.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{gear::Object, kaiju::KaijuView, wounds};
use crate::{
    engine::{Event, Field, Out},
    names::named,
    zones::{Hazard, Level},
};

const BURN: u16 = 3;

named! {
    Status, "status" {
        Burning = "Burning" => "Its signature ability takes 3 at the end of each round.",
        Corroded = "Corroded" => "Its Armor is 1 lower.",
        Sickened = "Sickened" => "It can't heal or spawn.",
        Waterlogged = "Waterlogged" => "It can't fly or burrow.",
        Dazed = "Dazed" => "It has one ability use fewer, but at least one.",
        Pinned = "Pinned" => "It can't move, fly or burrow.",
        Hardened = "Hardened" => "Its Armor is 2 higher until its next turn.",
    }
}

impl Status {
    pub const fn from_hazard(hazard: Hazard) -> Self {
        match hazard {
            Hazard::Fire => Self::Burning,
            Hazard::Flood => Self::Waterlogged,
            Hazard::Acid => Self::Corroded,
            Hazard::Radiation => Self::Sickened,
            Hazard::Pressure => Self::Dazed,
        }
    }
}

#[derive(Component, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KaijuState {
    pub level: Level,
    /// The last round in which it flew or burrowed.
    pub left_surface_in: Option<u8>,
    /// Each with the last round that it lasts through.
    pub statuses: Vec<(Status, u8)>,
    /// The GM has handed it to the bot.
    #[serde(default)]
    pub is_delegated: bool,
}

impl KaijuState {
    pub fn has(&self, status: Status) -> bool {
        self.statuses.iter().any(|&(each, _)| each == status)
    }

    /// The name and meaning of each thing that is out of the ordinary.
    pub fn notes(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let level = (self.level != Level::Surface).then(|| (self.level.name(), self.level.about()));
        level.into_iter().chain(self.statuses.iter().map(|(status, _)| (status.name(), status.about())))
    }
}

/// A grapple counts too.
pub fn is_debuffed(field: &Field, kaiju: KaijuView) -> bool {
    let machines = field.fighting_mechs().flat_map(|mech| field.crew(mech));
    kaiju.state.statuses.iter().any(|&(status, _)| status != Status::Hardened) || { machines }
        .any(|mech| mech.loadout.tether() == Some(Object::Unit(kaiju.id().into())))
}

/// Gives `kaiju` the status until the end of next round.
pub(crate) fn afflict(field: &Field, kaiju: KaijuView, status: Status, out: &mut Out) {
    out.emit(Event::StatusGained { kaiju: kaiju.id(), status, through_round: field.round().number + 1 });
}

pub(super) fn end_round(field: &Field, kaiju: KaijuView, out: &mut Out) {
    let hazard = field.zone(kaiju.zone()).and_then(|zone| zone.district.hazard);
    let is_felt =
        |hazard: &Hazard| kaiju.state.level != Level::Air && !kaiju.kaiju.thrives_in.contains(hazard);
    let renewed = hazard.filter(is_felt).map(Status::from_hazard);
    if kaiju.state.has(Status::Burning) {
        wounds::harm(field, kaiju.signature.part, BURN, out);
    }
    for &(status, through_round) in &kaiju.state.statuses {
        if through_round <= field.round().number && Some(status) != renewed {
            out.emit(Event::StatusEnded { kaiju: kaiju.id(), status });
        }
    }
    renewed.into_iter().for_each(|status| afflict(field, kaiju, status, out));
}
