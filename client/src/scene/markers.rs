//! Marks on the ground: zones that can be clicked, and zones that are about to be hit or are under fire.

use bevy::{mesh::MeshTag, prelude::*};
use bevy_egui::egui::Color32;
use redline_shared::{ids::ZoneId, mech::conditions::Condition};

use super::{
    Highlights, Spot,
    map::{Island, Map, clip},
    material::{Workshop, pulse, tint, visible_if},
    sculpt::{Paint, Sculpt, edges, raise},
};
use crate::{
    Beat,
    palette::{AMBER, CYAN, MAGENTA, TEXT},
    playback::Shown,
};

#[derive(Component)]
enum Marker {
    Outline(ZoneId),
    Hatching(ZoneId),
    Suppression(ZoneId),
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, build.in_set(Beat::Build).run_if(resource_changed::<Map>))
        .add_systems(Update, light.in_set(Beat::Animate));
}

fn build(map: Res<Map>, old: Query<Entity, With<Marker>>, mut workshop: Workshop, mut commands: Commands) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for island in &map.islands {
        commands.spawn((
            Marker::Outline(island.id),
            workshop.make(|sculpt| outline(sculpt, island)),
            Visibility::Hidden,
        ));
        commands.spawn((
            Marker::Hatching(island.id),
            workshop.make(|sculpt| hatching(sculpt, island, Vec2::ONE, 0.8, MAGENTA)),
            Visibility::Hidden,
        ));
        commands.spawn((
            Marker::Suppression(island.id),
            workshop.make(|sculpt| hatching(sculpt, island, vec2(-1.0, 1.0), 0.3, AMBER)),
            Visibility::Hidden,
        ));
    }
}

fn outline(sculpt: &mut Sculpt, island: &Island) {
    let (bright, clear) = (Paint::lamp(CYAN).sheer(0.45), Paint::lamp(CYAN).sheer(0.0));
    for (a, b) in edges(&island.shore) {
        let inland = |corner: Vec2| raise(corner.move_towards(island.centre, 1.8), 0.14);
        sculpt.blend(
            &[(raise(a, 0.14), bright), (raise(b, 0.14), bright), (inland(b), clear), (inland(a), clear)],
            Vec3::Y,
        );
        sculpt.ribbon(a, b, 0.3, 0.16, Paint::lamp(CYAN));
    }
}

fn hatching(sculpt: &mut Sculpt, island: &Island, across: Vec2, width: f32, color: Color32) {
    let across = across.normalize();
    for stripe in -8..8i8 {
        let edge = island.centre + across * f32::from(stripe) * 2.0;
        let band = clip(&clip(&island.shore, edge + across * width, across), edge, -across);
        sculpt.face(
            &band.iter().map(|&corner| raise(corner, 0.135)).collect::<Vec<_>>(),
            Vec3::Y,
            Paint::lamp(color).sheer(0.3),
        );
    }
}

fn light(
    mut markers: Query<(&Marker, &mut Visibility, &mut MeshTag)>,
    highlights: Res<Highlights>,
    shown: Res<Shown>,
    time: Res<Time>,
) {
    for (marker, mut visibility, mut tag) in &mut markers {
        let whiteness = match *marker {
            Marker::Outline(zone) => {
                let spot = Spot::Zone(zone);
                highlights
                    .available
                    .contains(&spot)
                    .then_some(f32::from(highlights.hovered == Some(spot)) * 0.8)
            }
            Marker::Hatching(zone) => {
                shown.threatened().any(|each| each == zone).then(|| pulse(&time, 1.0) * 0.12)
            }
            Marker::Suppression(zone) => shown
                .machines()
                .filter(|each| each.record.fate.is_none())
                .flat_map(|each| each.conditions.iter())
                .any(|each| matches!(each, Condition::Suppressing { zone: swept, .. } if swept == zone))
                .then_some(0.0),
        };
        visibility.set_if_neq(visible_if(whiteness.is_some()));
        tag.set_if_neq(tint(TEXT, whiteness.unwrap_or_default()));
    }
}
