//! What lies about in a zone: terrain, beacons, dropped weapons, pieces of kaiju, and what the objective marks.

mod goals;
mod landscape;
pub mod paths;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use redline_shared::{arena::weapons::WeaponKind, hunt::cores::Core, ids::ZoneId, zones::Feature};

use self::goals::Sign;
use super::{
    map::{Island, Map},
    material::Workshop,
    mech,
    sculpt::{Paint, Sculpt, raise},
};
use crate::{
    Beat,
    palette::{LIME, hex},
    playback::Shown,
    screen::Screen,
};

const SECONDS_TO_RISE: f32 = 0.4;

#[derive(Component, Debug, Clone, PartialEq)]
struct Prop(ZoneId, Kind);

/// From 0 to 1. It rises while its entity is a [`Prop`], and then sinks away.
#[derive(Component)]
struct Presence(f32);

#[derive(Debug, Clone, PartialEq)]
enum Kind {
    Beacon,
    Weapon(Core),
    Carrion,
    Flag,
    Convoy,
    Landscape(Feature),
    /// With where it leads.
    Road(Vec<Vec2>),
    Tracks(Vec<Vec2>),
    Sign(Sign),
    /// With its place among those that lie in its zone.
    Salvage(WeaponKind, u8),
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, scatter.in_set(Beat::Build).run_if(resource_changed::<Shown>))
        .add_systems(Update, rise_and_sink.in_set(Beat::Animate));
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
    wanted.extend(of_arena(&shown, &map));
    for (entity, prop) in &props {
        match wanted.iter().position(|each| each == prop) {
            _ if map.is_changed() => commands.entity(entity).despawn(),
            Some(place) => _ = wanted.swap_remove(place),
            None => _ = commands.entity(entity).remove::<Prop>(),
        }
    }
    for prop in wanted {
        let Some(island) = map.island(prop.0) else { continue };
        let place = Transform::from_translation(raise(island.centre, 0.0));
        let model = workshop.make(|sculpt| shape(sculpt, &prop.1, island, &map));
        commands.spawn((prop, Presence(f32::from(map.is_changed())), place, model));
    }
}

fn of_arena(shown: &Shown, map: &Map) -> Vec<Prop> {
    let Some(state) = shown.state() else { return Vec::new() };
    let mut props: Vec<Prop> =
        goals::signs(state).into_iter().map(|(zone, sign)| Prop(zone, Kind::Sign(sign))).collect();
    for (zone, each) in ZoneId::all().zip(&shown.zones) {
        let terrain = each.district.landscape.iter().map(|&feature| match feature {
            Feature::Road => Kind::Road(paths::ends(zone, feature, shown, map)),
            Feature::Tracks => Kind::Tracks(paths::ends(zone, feature, shown, map)),
            _ => Kind::Landscape(feature),
        });
        let dropped = state.dropped.iter().filter(|dropped| dropped.zone == zone);
        let salvage = (0..=u8::MAX).zip(dropped).map(|(place, each)| Kind::Salvage(each.weapon.kind, place));
        props.extend(terrain.chain(salvage).map(|kind| Prop(zone, kind)));
    }
    props
}

fn rise_and_sink(
    mut props: Query<(Entity, Has<Prop>, &mut Presence, &mut Transform)>,
    screen: Res<State<Screen>>,
    time: Res<Time>,
    mut commands: Commands,
) {
    let step = if *screen == Screen::Battle { time.delta_secs() / SECONDS_TO_RISE } else { 1.0 };
    for (entity, is_wanted, mut presence, mut transform) in &mut props {
        presence.0 = (presence.0 + if is_wanted { step } else { -step }).clamp(0.0, 1.0);
        transform.set_if_neq(transform.with_scale(Vec3::ONE.with_y(presence.0.max(0.01))));
        if !is_wanted && presence.0 == 0.0 {
            commands.entity(entity).despawn();
        }
    }
}

fn flag(sculpt: &mut Sculpt, foot: Vec3, color: Color32) {
    sculpt.limb((foot, 0.16), (foot + Vec3::Y * 8.0, 0.12), 4, Paint::matte(0xCDD6E4).glowing(0.6));
    sculpt.limb((foot + Vec3::Y * 6.9, 1.1), (foot + vec3(3.4, 6.9, 0.0), 0.0), 4, Paint::lamp(color));
}

/// A weapon on a lit plinth.
fn pickup(sculpt: &mut Sculpt, foot: Vec3, weapon: impl FnOnce(&mut Sculpt)) {
    let light = Paint::lamp(LIME);
    sculpt.pool(foot + Vec3::Y * 0.15, 2.2, light.sheer(0.8), light.sheer(0.0));
    let frame = Transform::from_translation(foot + vec3(-1.1, 0.8, 0.0)).looking_to(Vec3::NEG_X, Vec3::Y);
    sculpt.within(frame.with_scale(Vec3::splat(1.3)), weapon);
}

fn shape(sculpt: &mut Sculpt, kind: &Kind, island: &Island, map: &Map) {
    match *kind {
        Kind::Landscape(feature) => landscape::shape(sculpt, feature, island, map),
        Kind::Road(ref ends) => paths::road(sculpt, ends),
        Kind::Tracks(ref ends) => paths::tracks(sculpt, ends),
        Kind::Sign(sign) => goals::shape(sculpt, sign),
        Kind::Salvage(kind, place) => {
            let foot = raise(Vec2::from_angle(1.4 + f32::from(place) * 1.1) * 2.6, 0.0);
            pickup(sculpt, foot, |sculpt| mech::arena_weapon(sculpt, kind));
        }
        Kind::Beacon => {
            let (foot, light) = (vec3(0.0, 0.0, 4.4), Paint::lamp(hex(0xA88CFF)));
            sculpt.taper(foot, vec3(1.2, 0.6, 1.2), Vec2::splat(0.4), Paint::matte(0xCDD6E4));
            sculpt.limb((foot, 0.22), (foot + Vec3::Y * 5.0, 0.0), 4, light);
        }
        Kind::Weapon(core) => pickup(sculpt, vec3(-2.6, 0.0, 2.0), |sculpt| mech::weapon(sculpt, core)),
        Kind::Flag => {
            let (foot, light) = (vec3(-4.4, 0.0, -0.6), Paint::lamp(LIME));
            sculpt.pool(foot + Vec3::Y * 0.15, 2.4, light.sheer(0.7), light.sheer(0.0));
            flag(sculpt, foot, LIME);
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
