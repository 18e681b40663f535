//! The battlefield in 3D. Every shape is generated here, and follows [`Shown`](crate::playback::Shown).

mod ambience;
mod buildings;
pub mod camera;
mod cargo;
mod city;
mod crowds;
mod director;
pub mod effects;
pub mod figures;
mod kaiju;
pub mod map;
mod markers;
pub mod material;
mod mech;
mod particles;
pub mod pings;
mod props;
pub mod quality;
pub mod sculpt;
pub mod showroom;
pub mod sortie;
pub mod trains;

use bevy::prelude::*;
use redline_shared::ids::{MechId, PartId, ZoneId};

/// Something on the battlefield that can be pointed at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spot {
    Zone(ZoneId),
    Mech(MechId),
    Part(PartId),
}

/// What the interface wants lit up.
#[derive(Resource, Default)]
pub struct Highlights {
    /// A click on one of these would do something.
    pub available: Vec<Spot>,
    pub hovered: Option<Spot>,
    /// What the coach would click.
    pub suggested: Option<Spot>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Highlights>()
        .add_plugins((material::plugin, quality::plugin, camera::plugin, director::plugin))
        .add_plugins((map::plugin, city::plugin, crowds::plugin, props::plugin, markers::plugin))
        .add_plugins((figures::plugin, cargo::plugin, trains::plugin, sortie::plugin, showroom::plugin))
        .add_plugins((particles::plugin, effects::plugin, ambience::plugin, pings::plugin));
}
