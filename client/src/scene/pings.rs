//! A player pointing at a zone, for everyone to see.

use bevy::prelude::*;
use redline_shared::ids::ZoneId;

use super::{
    effects::Floater,
    map::Map,
    particles::{Particle, Sparks},
    sculpt::raise,
};
use crate::{Beat, palette::TEXT};

#[derive(Message)]
pub struct Pinged {
    pub zone: ZoneId,
    pub by: String,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Pinged>().add_systems(Update, ripple.in_set(Beat::Animate));
}

fn ripple(mut pings: MessageReader<Pinged>, map: Res<Map>, mut sparks: Sparks, mut commands: Commands) {
    for Pinged { zone, by } in pings.read() {
        let at = raise(map.centre(*zone), 0.6);
        sparks.emit(Particle::beam(at, at + Vec3::Y * 22.0, 0.8, TEXT).lasting(2.0));
        sparks.many(4, |share| Particle::ring(at, TEXT).sized(2.0, 18.0).lasting(0.8).after(share * 1.8));
        commands.spawn(Floater {
            text: format!("{by}: here").to_uppercase(),
            color: TEXT,
            from: at,
            age: 0.0,
        });
    }
}
