//! The battlefield in 3D. Every shape is generated here, and follows [`Shown`](crate::playback::Shown).

mod buildings;
pub mod camera;
mod city;
pub mod effects;
pub mod figures;
mod kaiju;
pub mod map;
mod markers;
pub mod material;
mod mech;
mod props;
pub mod sculpt;
pub mod showroom;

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
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Highlights>().add_plugins((
        material::plugin,
        map::plugin,
        camera::plugin,
        city::plugin,
        markers::plugin,
        figures::plugin,
        props::plugin,
        showroom::plugin,
        effects::plugin,
    ));
}
