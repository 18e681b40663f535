//! The hangar's turntable, far out of sight of the city.

use bevy::prelude::*;
use redline_shared::{
    content::MechBuild,
    hunt::setup::{assemble, hardpoints},
    ids::{MechId, ZoneId},
};

use super::{
    figures::Stance,
    material::Workshop,
    mech,
    sculpt::{Paint, Sculpt, edges, raise, ring},
};
use crate::{
    Beat,
    palette::{BACKGROUND, CYAN, hex},
};

/// Behind the camera whenever it looks at the city, and beyond its reach the other way.
const PLACE: Vec3 = vec3(0.0, 0.0, -4000.0);
const FLOOR_RADIUS: f32 = 3.9;

#[derive(Resource, PartialEq)]
pub struct Showroom {
    pub build: Option<MechBuild>,
    /// In radians.
    pub turn: f32,
    /// Where on screen the mech should be, from -1 to 1 across and up.
    pub focus: Vec2,
}

#[derive(Component)]
struct Turntable(MechBuild);

pub fn plugin(app: &mut App) {
    app.insert_resource(Showroom { build: None, turn: 0.5, focus: Vec2::ZERO })
        .add_systems(Update, exhibit.in_set(Beat::Build).run_if(resource_changed::<Showroom>));
}

impl Showroom {
    pub fn viewpoint(&self) -> Transform {
        let is_titanic = self.build.as_ref().is_some_and(|build| build.loadout().is_titanic());
        let (distance, middle) = if is_titanic { (44.0, 4.2) } else { (34.0, 2.9) };
        let aside =
            -self.focus * vec2(16.0 / 9.0, 1.0) * distance * (super::camera::FIELD_OF_VIEW / 2.0).tan();
        let rotation = Quat::from_rotation_x(-0.3);
        Transform::from_translation(PLACE + Vec3::Y * middle + rotation * aside.extend(distance))
            .with_rotation(rotation)
    }
}

fn exhibit(
    showroom: Res<Showroom>,
    mut tables: Query<(Entity, &Turntable, &mut Transform)>,
    mut workshop: Workshop,
    mut commands: Commands,
) {
    let pose = Transform::from_translation(PLACE).with_rotation(Quat::from_rotation_y(showroom.turn));
    for (entity, Turntable(shown), mut transform) in &mut tables {
        if Some(shown) == showroom.build.as_ref() {
            *transform = pose;
            return;
        }
        commands.entity(entity).despawn();
    }
    let Some(build) = &showroom.build else { return };
    let carrier = assemble(MechId(0), String::new(), build, ZoneId(0));
    let drones = hardpoints(&carrier, build).into_iter().filter(|drone| drone.record.fate.is_none());
    commands.spawn((Turntable(build.clone()), pose, workshop.make(floor))).with_children(|table| {
        for each in drones.chain([carrier.clone()]) {
            let (place, tier) = Stance::in_formation(each.mech.id.drone_number());
            let spot = if each.mech.id.is_drone() { raise(place * 1.4, 2.6 + tier) } else { Vec3::ZERO };
            let frame = Transform::from_translation(spot).with_scale(Vec3::splat(mech::size(&each)));
            table.spawn((frame, Visibility::default())).with_children(|figure| {
                mech::pieces(&each)
                    .into_iter()
                    .for_each(|piece| _ = figure.spawn(piece.into_bundle(&mut workshop)));
            });
        }
    });
}

fn floor(sculpt: &mut Sculpt) {
    let rim: Vec<Vec2> = ring(16).map(|corner| corner * FLOOR_RADIUS).collect();
    sculpt.limb(
        (Vec3::NEG_Y * 0.4, FLOOR_RADIUS + 0.3),
        (Vec3::ZERO, FLOOR_RADIUS + 0.2),
        16,
        Paint::matte(0x3A4A6E),
    );
    edges(&rim)
        .for_each(|(a, b)| sculpt.ribbon(a.lerp(b, 0.15), b.lerp(a, 0.15), 0.12, 0.05, Paint::lamp(CYAN)));
    sculpt.pool(Vec3::NEG_Y * 0.45, FLOOR_RADIUS * 2.6, Paint::lamp(hex(0x1C3D63)), Paint::lamp(BACKGROUND));
}
