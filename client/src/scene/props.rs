//! What lies about in a zone: beacons, a dropped weapon, pieces of kaiju, and what the objective marks.

use bevy::prelude::*;
use redline_shared::{hunt::cores::Core, ids::ZoneId};

use super::{
    map::Map,
    material::Workshop,
    mech,
    sculpt::{Paint, Sculpt, raise},
};
use crate::{
    Beat,
    palette::{LIME, hex},
    playback::Shown,
};

#[derive(Component, Debug, Clone, Copy, PartialEq)]
struct Prop(ZoneId, Kind);

#[derive(Debug, Clone, Copy, PartialEq)]
enum Kind {
    Beacon,
    Weapon(Core),
    Carrion,
    Flag,
    Convoy,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, scatter.in_set(Beat::Build).run_if(resource_changed::<Shown>));
}

fn scatter(
    shown: Res<Shown>,
    map: Res<Map>,
    props: Query<(Entity, &Prop)>,
    mut workshop: Workshop,
    mut commands: Commands,
) {
    let fittings =
        shown.machines().filter(|each| each.record.fate.is_none()).flat_map(|each| &each.loadout.systems);
    let mut wanted: Vec<Prop> =
        fittings.flat_map(|fitting| &fitting.marks).map(|&zone| Prop(zone, Kind::Beacon)).collect();
    for each in &shown.zones {
        let kinds = each
            .district
            .weapon
            .map(Kind::Weapon)
            .into_iter()
            .chain((each.district.carrion > 0).then_some(Kind::Carrion));
        wanted.extend(kinds.map(|kind| Prop(each.zone.id, kind)));
    }
    let mission = &shown.table.mission;
    wanted.extend(mission.marks().map(|zone| Prop(zone, Kind::Flag)));
    wanted.extend(mission.convoy().map(|zone| Prop(zone, Kind::Convoy)));
    for (entity, prop) in &props {
        match wanted.iter().position(|each| each == prop).filter(|_| !map.is_changed()) {
            Some(place) => _ = wanted.swap_remove(place),
            None => commands.entity(entity).despawn(),
        }
    }
    for prop @ Prop(zone, kind) in wanted {
        let place = Transform::from_translation(raise(map.centre(zone), 0.0));
        commands.spawn((prop, place, workshop.make(|sculpt| shape(sculpt, kind))));
    }
}

fn shape(sculpt: &mut Sculpt, kind: Kind) {
    match kind {
        Kind::Beacon => {
            let (foot, light) = (vec3(0.0, 0.0, 4.4), Paint::lamp(hex(0xA88CFF)));
            sculpt.taper(foot, vec3(1.2, 0.6, 1.2), Vec2::splat(0.4), Paint::matte(0xCDD6E4));
            sculpt.limb((foot, 0.22), (foot + Vec3::Y * 5.0, 0.0), 4, light);
        }
        Kind::Weapon(core) => {
            let foot = vec3(-2.6, 0.0, 2.0);
            sculpt.taper(foot, vec3(2.2, 0.25, 2.2), Vec2::splat(0.9), Paint::of(LIME).glowing(0.6));
            let frame =
                Transform::from_translation(foot + vec3(-0.9, 1.2, 0.0)).looking_to(Vec3::NEG_X, Vec3::Y);
            sculpt.within(frame, |sculpt| mech::weapon(sculpt, core));
        }
        Kind::Flag => {
            let (foot, light) = (vec3(-4.4, 0.0, -0.6), Paint::lamp(LIME));
            sculpt.pool(foot + Vec3::Y * 0.15, 2.4, light.sheer(0.7), light.sheer(0.0));
            sculpt.limb((foot, 0.16), (foot + Vec3::Y * 8.0, 0.12), 4, Paint::matte(0xCDD6E4).glowing(0.6));
            sculpt.limb((foot + Vec3::Y * 6.9, 1.1), (foot + vec3(3.4, 6.9, 0.0), 0.0), 4, light);
        }
        Kind::Convoy => {
            for foot in [-2.9, 0.0, 2.9].map(|x| vec3(x, 0.25, 3.4)) {
                sculpt.block(foot, vec3(1.7, 1.2, 1.1), Paint::of(LIME).glowing(0.5));
                sculpt.block(
                    foot + Vec3::X * 1.25,
                    vec3(0.7, 0.85, 1.0),
                    Paint::matte(0xCDD6E4).glowing(0.5),
                );
            }
        }
        Kind::Carrion => {
            sculpt.blob(vec3(3.0, 0.3, 1.6), vec3(1.2, 0.6, 0.8), Paint::matte(0xA8486E));
            sculpt.limb((vec3(3.0, 0.4, 1.6), 0.3), (vec3(4.2, 1.6, 1.2), 0.0), 4, Paint::matte(0xF0E6D8));
        }
    }
}
