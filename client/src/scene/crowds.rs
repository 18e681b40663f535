//! Civilians. They mill about their plaza, and run for the bridges when there is fighting.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use redline_shared::{content::map::MAX_CIVILIANS, ids::ZoneId};

use super::{
    map::{Island, Map, PLAZA_RADIUS},
    material::{Workshop, visible_if},
    sculpt::{Paint, Sculpt, raise},
};
use crate::{Beat, palette::hex, playback::Shown};

/// All that a zone can have, since a rematch may bring back some that a latecomer never saw.
const MOST_CROWDS: u8 = MAX_CIVILIANS;
const SECONDS_TO_FLEE: f32 = 2.6;

#[derive(Component)]
struct Crowd {
    zone: ZoneId,
    number: u8,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (gather.in_set(Beat::Build).run_if(resource_changed::<Map>), mill.in_set(Beat::Animate)),
    );
}

fn gather(map: Res<Map>, old: Query<Entity, With<Crowd>>, mut workshop: Workshop, mut commands: Commands) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let model = workshop.make(people);
    for (island, number) in
        map.islands.iter().flat_map(|island| (0..MOST_CROWDS).map(move |number| (island, number)))
    {
        commands.spawn((Crowd { zone: island.id, number }, model.clone(), Visibility::Hidden));
    }
}

fn people(sculpt: &mut Sculpt) {
    *sculpt = Sculpt::grounded();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for coat in [0xFFE9C4, 0xFFC48A, 0xBFE3FF].into_iter().cycle().take(7) {
        let feet = vec3(rng.random_range(-0.55..0.55), 0.05, rng.random_range(-1.1..1.1));
        sculpt.taper(feet, vec3(0.26, 0.62, 0.2), Vec2::splat(0.6), Paint::lamp(hex(coat)));
    }
}

fn mill(
    mut crowds: Query<(&Crowd, &mut Transform, &mut Visibility)>,
    shown: Res<Shown>,
    map: Res<Map>,
    time: Res<Time>,
) {
    let now = time.elapsed_secs_wrapped();
    for (&Crowd { zone, number }, mut transform, mut visibility) in &mut crowds {
        let is_there = shown.zones.get(zone.index()).is_some_and(|each| number < each.district.civilians);
        visibility.set_if_neq(visible_if(is_there));
        let Some(island) = map.island(zone).filter(|_| is_there) else { continue };
        let stagger = f32::from(number) * 0.382;
        let (place, way, hop) = match escape_route(island, number, &shown, &map) {
            Some(bridge) => {
                let start = island.centre.move_towards(bridge, 2.0);
                (
                    start.lerp(bridge, (now / SECONDS_TO_FLEE + stagger).fract()),
                    bridge - start,
                    (now * 14.0).sin().abs() * 0.3,
                )
            }
            None => {
                let out = Vec2::from_angle(stagger * TAU + now * 0.08);
                (island.centre + out * (PLAZA_RADIUS - 0.4), out.perp(), 0.0)
            }
        };
        *transform = Transform::from_translation(raise(place, hop)).looking_to(raise(way, 0.0), Vec3::Y);
    }
}

/// The bridge that a crowd runs for, if there is a kaiju or a shooting war here, or a strike is coming.
fn escape_route(island: &Island, crowd: u8, shown: &Shown, map: &Map) -> Option<Vec2> {
    let is_threatened = |zone: ZoneId| {
        let is_war = shown.state().is_some_and(|state| state.is_hot);
        shown.kaiju.iter().any(|each| !each.kaiju.slain && each.position.0 == zone)
            || shown.mechs.iter().any(|each| is_war && each.record.fate.is_none() && each.position.0 == zone)
            || shown.threatened().any(|each| each == zone)
    };
    let safe = island.neighbours.iter().filter(|&&zone| is_threatened(island.id) && !is_threatened(zone));
    safe.cycle().nth(crowd.into()).map(|&zone| island.gate(map.centre(zone)))
}
