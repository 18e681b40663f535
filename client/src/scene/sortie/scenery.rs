//! The place where a Sortie is fought.

mod campus;
mod debris;
mod deck;
mod plate;
mod sky;
mod sunward;

use bevy::{light::NotShadowCaster, prelude::*};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use redline_shared::sortie::engagement::Setting;

use crate::{
    playback::Shown,
    scene::{material::Workshop, sculpt::Sculpt},
    settings::Settings,
};

#[derive(Component)]
pub struct Scenery(Setting);

/// In radians a second about each axis.
#[derive(Component)]
pub struct Spin(Vec3);

/// A part of the scenery that turns.
struct Mobile {
    place: Transform,
    spin: Vec3,
    shape: Sculpt,
}

pub fn build(
    shown: Res<Shown>,
    old: Query<(Entity, &Scenery)>,
    mut workshop: Workshop,
    mut commands: Commands,
) {
    if old.iter().map(|(_, scenery)| scenery.0).eq(shown.setting()) {
        return;
    }
    old.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    let Some(setting) = shown.setting() else { return };
    let (mut mobiles, rng) = (Vec::new(), &mut ChaCha8Rng::seed_from_u64(3));
    // Each is opaque, and made nearest first, so that the depth test spares a software renderer the rest.
    let still = workshop.make(|sculpt| match setting {
        Setting::PlateRim => plate::rim(sculpt, rng),
        Setting::DebrisField => mobiles = debris::field(sculpt, rng),
        Setting::Sunward => sunward::mirrors(sculpt, rng),
        Setting::Campus => campus::quadrangle(sculpt, rng),
        Setting::HangarDeck => deck::hangar(sculpt, rng),
    });
    let mut scenery = commands.spawn((Scenery(setting), still));
    scenery.insert_if(NotShadowCaster, || !setting.is_on_foot());
    for Mobile { place, spin, shape } in mobiles {
        scenery.with_child((place, Spin(spin), NotShadowCaster, workshop.make(|sculpt| *sculpt = shape)));
    }
}

pub fn turn(mut mobiles: Query<(&Spin, &mut Transform)>, settings: Res<Settings>, time: Res<Time>) {
    for (Spin(spin), mut transform) in mobiles.iter_mut().filter(|_| !settings.reduced_motion) {
        transform.rotation =
            (Quat::from_scaled_axis(spin * time.delta_secs()) * transform.rotation).normalize();
    }
}
