//! The pointer on the battlefield: steering the camera, and finding what is under it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts,
    egui::{self, Key, PointerButton, Pos2, Sense},
};
use redline_shared::{hunt::kaiju::Wound, ids::UnitId};

use super::{aim::Aim, clearing, desk::Desk};
use crate::{
    playback::Shown,
    scene::{
        Spot,
        camera::{Clearing, Orbit},
        figures::Anchors,
        map::Map,
    },
    session::Session,
    ui::widgets::take_key,
};

/// How near a body or part the pointer must be, in world units.
const REACH: f32 = 2.4;
/// In points a second.
const KEY_ORBIT_SPEED: f32 = 260.0;

/// Converts between the world and egui's points.
#[derive(SystemParam)]
pub struct Lens<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static Transform)>,
}

impl Lens<'_, '_> {
    pub fn project(&self, window: egui::Rect, point: Vec3) -> Option<Pos2> {
        let (camera, transform) = *self.camera;
        let ndc =
            camera.world_to_ndc(&(*transform).into(), point).filter(|ndc| (0.0..1.0).contains(&ndc.z))?;
        Some(window.lerp_inside(egui::vec2(ndc.x + 1.0, 1.0 - ndc.y) / 2.0))
    }

    /// What a mech of this `size` covers on screen.
    pub fn outline(&self, window: egui::Rect, centre: Vec3, size: f32) -> Option<egui::Rect> {
        let (across, up) = (self.camera.1.right() * 1.7 * size, Vec3::Y * size);
        let ends = [
            across,
            -across,
            up * 3.2,
            up * -2.3,
            *self.camera.1.up() * 1.5 * size,
            *self.camera.1.down() * size,
        ];
        ends.into_iter().try_fold(egui::Rect::NOTHING, |outline, end| {
            Some(outline | egui::Rect::from_pos(self.project(window, centre + end)?))
        })
    }

    fn ray(&self, window: egui::Rect, pointer: Pos2) -> Option<Ray3d> {
        let (camera, transform) = *self.camera;
        let share = Vec2::from(<[f32; 2]>::from((pointer - window.min) / window.size()));
        camera.viewport_to_world(&(*transform).into(), share * camera.logical_viewport_size()?).ok()
    }
}

/// A surface over the whole window, beneath every panel.
pub fn surface(context: &egui::Context, name: &str) -> egui::Ui {
    let builder =
        egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
    egui::Ui::new(context.clone(), egui::Id::new(name), builder)
}

pub fn sense(
    mut contexts: EguiContexts,
    mut aim: ResMut<Aim>,
    mut orbit: ResMut<Orbit>,
    mut framed: ResMut<Clearing>,
    desk: Res<Desk>,
    lens: Lens,
    anchors: Res<Anchors>,
    shown: Res<Shown>,
    map: Res<Map>,
    session: Option<Res<Session>>,
) -> Result {
    let mut ui = surface(contexts.ctx_mut()?, "ground");
    let response = ui.allocate_rect(ui.max_rect(), Sense::CLICK | Sense::DRAG);
    steer(&ui, &response, &mut orbit);
    let (window, clear) = (response.rect, clearing(response.rect, desk.is_open, shown.table.brief.mode));
    let [from, to] = [clear.min, clear.max].map(|corner| (corner - window.center()) * 2.0 / window.height());
    framed.0 = Rect::new(from.x, -from.y, to.x, -to.y);

    let ray = response
        .hover_pos()
        .filter(|_| !response.dragged())
        .and_then(|pointer| lens.ray(response.rect, pointer));
    if let Some(spot) = ray.and_then(|ray| spot_along(ray, &anchors, &shown, &map)) {
        let zone = match spot {
            Spot::Zone(zone) => Some(zone),
            Spot::Mech(mech) => shown.machine(mech).map(|each| each.position.0),
            Spot::Part(part) => shown.kaiju.get(part.kaiju.index()).map(|each| each.position.0),
        };
        zone.filter(|_| response.middle_clicked() || take_key(&ui, Key::G))
            .zip(session)
            .into_iter()
            .for_each(|(zone, session)| session.ping(zone));
        aim.point_at(spot, response.clicked());
    }
    Ok(())
}

fn steer(ui: &egui::Ui, response: &egui::Response, orbit: &mut Orbit) {
    let drag = Vec2::from(<[f32; 2]>::from(response.drag_delta()));
    if response.dragged_by(PointerButton::Primary) {
        orbit.turn(drag)
    } else {
        orbit.slide(drag)
    }
    if response.hovered() {
        orbit.zoom_by(ui.input(|input| input.smooth_scroll_delta.y));
    }
    if ui.egui_wants_keyboard_input() {
        return;
    }
    ui.input(|input| {
        let axis = |less, more| {
            (f32::from(input.key_down(more)) - f32::from(input.key_down(less)))
                * input.stable_dt
                * KEY_ORBIT_SPEED
        };
        orbit.turn(vec2(axis(Key::ArrowRight, Key::ArrowLeft), axis(Key::ArrowDown, Key::ArrowUp)));
        orbit.zoom_by(axis(Key::PageDown, Key::PageUp));
        if input.key_pressed(Key::Home) {
            *orbit = Orbit::default();
        }
    });
}

fn spot_along(ray: Ray3d, anchors: &Anchors, shown: &Shown, map: &Map) -> Option<Spot> {
    let living =
        shown.parts.iter().filter(|each| each.part.wound != Wound::Destroyed).map(|each| each.part.id);
    let parts = living.filter_map(|id| Some((Spot::Part(id), *anchors.parts.get(&id)?)));
    let mechs = anchors.units.iter().filter_map(|(&unit, &at)| {
        if let UnitId::Mech(id) = unit { Some((Spot::Mech(id), at)) } else { None }
    });
    let misses =
        parts.chain(mechs).map(|(spot, at)| (spot, (at - ray.origin).reject_from(*ray.direction).length()));
    // A Sortie's figures are taller, and have nothing else near them.
    let reach = if shown.sortie.is_some() { REACH * 1.75 } else { REACH };
    let body =
        misses.filter(|&(_, miss)| miss < reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(spot, _)| spot);
    body.or_else(|| {
        let landing = ray.get_point(ray.intersect_plane(Vec3::ZERO, InfinitePlane3d::new(Vec3::Y))?);
        map.zone_at(landing.xz()).map(Spot::Zone)
    })
}
