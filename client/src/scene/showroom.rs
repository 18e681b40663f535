//! The editors' preview: a turntable far out of sight of the city, or the whole city from above.

use bevy::prelude::*;
use bevy_egui::egui;
use redline_shared::{
    arena::kit::Equipment,
    content::{ArenaBuild, KaijuSheet, MechBuild, PilotSheet},
    hunt::{
        kaiju::{Kaiju, Part},
        setup::{self, assemble, hardpoints},
    },
    ids::{KaijuId, MechId, PartId, ZoneId},
    mech::MechBundle,
    phases::Team,
};

use super::{
    camera::FIELD_OF_VIEW,
    figures::{Stance, rig::Rig},
    kaiju,
    map::Map,
    material::Workshop,
    mech::{self, fighter::Look},
    sculpt::{Paint, Sculpt, edges, raise, ring},
    sortie,
};
use crate::{
    Beat,
    palette::{BACKGROUND, CYAN, hex, of_paint, of_seat},
};

/// Behind the camera whenever it looks at the city, and beyond its reach the other way.
const PLACE: Vec3 = vec3(0.0, 0.0, -4000.0);
const FLOOR_RADIUS: f32 = 3.9;
const FIRST_TURN: f32 = 0.5;
/// How much a kaiju is shrunk to stand where a mech does.
const KAIJU_SCALE: f32 = 0.5;

#[derive(Clone, PartialEq)]
pub enum Exhibit {
    Mech(MechBuild),
    ArenaMech(ArenaBuild),
    /// A Sortie pilot beside their mecha.
    Pilot(PilotSheet),
    Kaiju(Kaiju, Vec<Part>),
    City,
}

impl Exhibit {
    /// With as many of its hidden abilities as a fight would draw.
    pub fn kaiju(sheet: &KaijuSheet) -> Self {
        let abilities = sheet.abilities.iter().chain(sheet.hidden_pool.iter().take(sheet.hidden.into()));
        let parts = (0..)
            .zip(abilities)
            .map(|(slot, each)| setup::part(PartId { kaiju: KaijuId(0), slot }, each, false));
        Self::Kaiju(setup::kaiju(KaijuId(0), sheet, ZoneId(0), 1).kaiju, parts.collect())
    }
}

#[derive(Resource, PartialEq)]
pub struct Showroom {
    exhibit: Exhibit,
    /// In radians.
    turn: f32,
    /// The part of the window that it should be in, from -1 to 1 across and up.
    stage: Rect,
    aspect: f32,
}

#[derive(Component)]
struct Turntable(Exhibit);

pub fn plugin(app: &mut App) {
    let stage = Rect::new(-1.0, -1.0, 1.0, 1.0);
    app.insert_resource(Showroom { exhibit: Exhibit::City, turn: FIRST_TURN, stage, aspect: 1.0 })
        .add_systems(Update, exhibit.in_set(Beat::Build).run_if(resource_changed::<Showroom>));
}

impl Showroom {
    /// With `exhibit` on `stage`, turned by any drag there.
    pub fn staging(&self, exhibit: Exhibit, stage: &egui::Response, window: egui::Rect) -> Self {
        let [min, max] =
            [stage.rect.min, stage.rect.max].map(|corner| (corner - window.center()) / window.size() * 2.0);
        let turn = self.turn + stage.drag_delta().x * 0.012;
        Self { exhibit, turn, stage: Rect::new(min.x, -min.y, max.x, -max.y), aspect: window.aspect_ratio() }
    }

    pub fn viewpoint(&self, map: &Map) -> Transform {
        let (lens, tilt) =
            (vec2(self.aspect, 1.0) * (FIELD_OF_VIEW / 2.0).tan(), Quat::from_rotation_x(-0.3));
        let to_fit = |half_size: Vec2| (half_size / (self.stage.half_size() * lens)).max_element().min(900.0);
        let (subject, distance, rotation) = match &self.exhibit {
            Exhibit::Mech(build) if build.loadout().is_titanic() => (PLACE + Vec3::Y * 4.2, 44.0, tilt),
            Exhibit::Mech(_) => (PLACE + Vec3::Y * 2.9, 34.0, tilt),
            // One distance for every Size, so that they can be compared.
            Exhibit::ArenaMech(_) => (PLACE + Vec3::Y * 4.3, to_fit(vec2(5.0, 6.2)), tilt),
            Exhibit::Pilot(_) => (PLACE + Vec3::Y * 4.4, to_fit(vec2(5.6, 6.0)), tilt),
            Exhibit::Kaiju(..) => (PLACE + Vec3::Y * 2.3, to_fit(vec2(5.0, 4.0)), tilt),
            Exhibit::City => {
                let rotation = Quat::from_euler(EulerRot::YXZ, FIRST_TURN - self.turn, -0.8, 0.0);
                (Vec3::ZERO, to_fit(vec2(1.0, 0.62) * map.radius()), rotation)
            }
        };
        let aside = -self.stage.center() * lens * distance;
        Transform::from_translation(subject + rotation * aside.extend(distance)).with_rotation(rotation)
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
        if *shown == showroom.exhibit {
            *transform = pose;
            return;
        }
        commands.entity(entity).despawn();
    }
    let figures = match &showroom.exhibit {
        Exhibit::Mech(build) => {
            let carrier = assemble(MechId(0), String::new(), build, ZoneId(0));
            let drones = hardpoints(&carrier, build).into_iter().filter(|drone| drone.record.fate.is_none());
            let figure = |each: MechBundle| {
                let (place, tier) = Stance::in_formation(each.mech.id.drone_number());
                let spot = if each.mech.id.is_drone() { raise(place * 1.4, 2.6 + tier) } else { Vec3::ZERO };
                (
                    Transform::from_translation(spot).with_scale(Vec3::splat(mech::size(&each))),
                    mech::pieces(&each),
                )
            };
            drones.chain([carrier.clone()]).map(figure).collect()
        }
        Exhibit::Kaiju(each, parts) => {
            vec![(Transform::from_scale(Vec3::splat(KAIJU_SCALE)), kaiju::pieces(each, parts.iter()))]
        }
        Exhibit::ArenaMech(build) => {
            let look = Look::of_build(build);
            let drone = (build.equipment == Equipment::Drone).then(|| (vec3(3.6, 4.6, -1.5), look.escort()));
            let figure = |(spot, look): (Vec3, Look)| {
                (Transform::from_translation(spot).with_scale(Vec3::splat(look.size())), look.pieces())
            };
            drone.into_iter().chain([(Vec3::ZERO, look)]).map(figure).collect()
        }
        Exhibit::Pilot(sheet) => {
            let paint = sheet.paint.map_or(of_seat(MechId(0)), of_paint);
            let figure = |(spot, size, is_on_foot)| {
                (
                    Transform::from_translation(spot).with_scale(Vec3::splat(size)),
                    sortie::Look::of(sheet, paint, Team::Blue, is_on_foot).pieces(),
                )
            };
            [(Vec3::Y * 0.9, 1.3, false), (vec3(-2.7, 0.0, 1.6), 0.5, true)].map(figure).into()
        }
        Exhibit::City => return,
    };
    commands.spawn((Turntable(showroom.exhibit.clone()), pose, workshop.make(floor))).with_children(
        |table| {
            for (frame, pieces) in figures {
                let rig = Rig::at_rest(frame.translation.y > 0.0);
                table.spawn((frame, Visibility::default())).with_children(|figure| {
                    pieces.into_iter().for_each(|piece| _ = figure.spawn(piece.posed(rig, &mut workshop)));
                });
            }
        },
    );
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
