//! Marks on the ground: zones that can be clicked, and zones that are about to be hit.

use bevy::{mesh::MeshTag, prelude::*};
use redline_shared::ids::ZoneId;

use super::{
    Highlights, Spot,
    map::{Island, Map, clip},
    material::{Workshop, pulse, tint, visible_if},
    sculpt::{Paint, Sculpt, edges, raise},
};
use crate::{
    Beat,
    palette::{CYAN, MAGENTA, TEXT},
    playback::Shown,
};

#[derive(Component)]
enum Marker {
    Outline(ZoneId),
    Hatching(ZoneId),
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
            workshop.make(|sculpt| hatching(sculpt, island)),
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

fn hatching(sculpt: &mut Sculpt, island: &Island) {
    let across = Vec2::ONE.normalize();
    for stripe in -8..8i8 {
        let edge = island.centre + across * f32::from(stripe) * 2.0;
        let band = clip(&clip(&island.shore, edge + across * 0.8, across), edge, -across);
        sculpt.face(
            &band.iter().map(|&corner| raise(corner, 0.1)).collect::<Vec<_>>(),
            Vec3::Y,
            Paint::lamp(MAGENTA).sheer(0.4),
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
            Marker::Hatching(zone) => shown
                .kaiju
                .iter()
                .any(|each| each.signature.telegraph == Some(zone))
                .then(|| pulse(&time, 1.0) * 0.12),
        };
        visibility.set_if_neq(visible_if(whiteness.is_some()));
        tag.set_if_neq(tint(TEXT, whiteness.unwrap_or_default()));
    }
}
