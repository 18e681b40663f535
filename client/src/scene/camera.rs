//! An orbiting camera that keeps the fight in frame until the player takes over.

mod fit;

use bevy::{prelude::*, render::view::Tonemapping};
use redline_shared::{
    content::Mode,
    ids::{MechId, Seat, UnitId, ZoneId},
};

use super::{
    Highlights, Spot,
    director::Spotlight,
    figures::Stance,
    map::Map,
    sculpt::raise,
    showroom::Showroom,
    sortie::formation::{self, Formation},
};
use crate::{
    Beat,
    palette::{BACKGROUND, for_bevy},
    playback::{Playback, Shown},
    screen::Screen,
    settings::Settings,
};

pub const FIELD_OF_VIEW: f32 = 0.55;
const FIRST_PITCH: f32 = 0.8;
/// How much of a zone is kept in view, across the screen and up it. Its label must fit, and nearly all its ground.
const ZONE_REACH: Vec2 = vec2(11.0, 8.5);

/// The part of the window that no panel covers, from the window's centre, upwards, in halves of its height.
#[derive(Resource, Debug, Clone, Copy)]
pub struct Clearing(pub Rect);

impl Default for Clearing {
    fn default() -> Self {
        Self(Rect::new(-1.0, -0.7, 1.0, 0.7))
    }
}

/// The player's own changes to the view.
#[derive(Resource, Debug, Clone)]
pub struct Orbit {
    yaw: f32,
    pitch: f32,
    zoom: f32,
    pan: Vec2,
    /// Dies away by itself.
    pub shake: f32,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { yaw: 0.0, pitch: FIRST_PITCH, zoom: 1.0, pan: Vec2::ZERO, shake: 0.0 }
    }
}

impl Orbit {
    /// By a drag, in points.
    pub fn turn(&mut self, drag: Vec2) {
        self.yaw -= drag.x * 0.006;
        self.pitch = (self.pitch + drag.y * 0.005).clamp(0.25, 1.45);
    }

    pub fn slide(&mut self, drag: Vec2) {
        self.pan =
            (self.pan - Vec2::from_angle(-self.yaw).rotate(drag) * 0.08 * self.zoom).clamp_length_max(150.0);
    }

    pub fn zoom_by(&mut self, scroll: f32) {
        self.zoom = (self.zoom * (-scroll * 0.003).exp()).clamp(0.35, 2.5);
    }
}

/// What the camera is looking at, eased towards what it should be.
#[derive(Component, Default)]
struct Framing {
    focus: Vec2,
    distance: f32,
    /// From 0 to 1: how far the director has lowered it, and set it drifting.
    drama: f32,
    /// Where the focus is on screen, as a slope from the line of sight.
    slant: Vec2,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Orbit>()
        .init_resource::<Clearing>()
        .insert_resource(ClearColor(for_bevy(BACKGROUND)))
        .add_systems(Startup, spawn_camera)
        .add_systems(OnEnter(Screen::Battle), |mut orbit: ResMut<Orbit>| *orbit = Orbit::default())
        .add_systems(Update, move_camera.in_set(Beat::Animate));
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((
        Camera3d::default(),
        Projection::from(PerspectiveProjection { fov: FIELD_OF_VIEW, near: 1.0, far: 3000.0, ..default() }),
        Tonemapping::Linear,
        Msaa::Off,
        Framing::default(),
    ));
}

/// The zones that should be in view: every unit's, any that is threatened or marked, and those the viewer could move to.
fn zones_of_interest(shown: &Shown, map: &Map, seat: Option<Seat>) -> Vec<ZoneId> {
    let mechs = shown
        .machines()
        .filter(|each| each.record.fate.is_none())
        .map(|each| (Seat::Pilot(each.mech.id.pilot()), each.position.0));
    let units: Vec<_> = mechs
        .chain(shown.kaiju.iter().filter(|each| !each.kaiju.slain).map(|each| (Seat::Gm, each.position.0)))
        .collect();
    let own =
        units.iter().filter(|&&(owner, _)| Some(owner) == seat).filter_map(|&(_, zone)| map.island(zone));
    let marks = shown.state().into_iter().flat_map(|state| state.marks.iter().copied());
    units
        .iter()
        .map(|&(_, zone)| zone)
        .chain(own.flat_map(|island| island.neighbours.clone()))
        .chain(shown.threatened())
        .chain(marks)
        .collect()
}

/// What must be in view for `zones` to be: their ground, and the heads of those who stand there.
fn landmarks(zones: &[ZoneId], yaw: f32, shown: &Shown, map: &Map) -> Vec<Vec3> {
    let bearings = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
        .map(|way| Vec2::from_angle(-yaw).rotate(way * ZONE_REACH));
    let ground = zones.iter().flat_map(|&zone| bearings.map(|way| raise(map.centre(zone) + way, 0.0)));
    let mechs = shown.mechs.iter().map(|each| (UnitId::from(each.mech.id), each.position.0, 6.2));
    let living = shown.kaiju.iter().filter(|each| !each.kaiju.slain);
    let kaiju = living.map(|each| (each.kaiju.id.into(), each.position.0, 10.0));
    let heads =
        mechs.chain(kaiju).filter(|(_, zone, _)| zones.contains(zone)).filter_map(|(unit, _, tall)| {
            Stance::of(unit, shown, map).map(|stance| raise(stance.place, stance.height + stance.size * tall))
        });
    ground.chain(heads).collect()
}

fn move_camera(
    camera: Single<(&mut Transform, &mut Framing)>,
    mut orbit: ResMut<Orbit>,
    clearing: Res<Clearing>,
    screen: Res<State<Screen>>,
    playback: Res<Playback>,
    shown: Res<Shown>,
    map: Res<Map>,
    formation: Res<Formation>,
    highlights: Res<Highlights>,
    showroom: Res<Showroom>,
    spotlight: Res<Spotlight>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    let (mut transform, mut framing) = camera.into_inner();
    if matches!(screen.get(), Screen::Hangar | Screen::Planner | Screen::Office) {
        *transform = showroom.viewpoint(&map);
        return;
    }
    let first_pitch = shown.setting().map_or(FIRST_PITCH, formation::pitch);
    if let Some(subject) = formation.place(MechId(0)).filter(|_| *screen != Screen::Battle) {
        // A portrait of a Sortie's first pilot, to the right of the menu.
        let rotation = Quat::from_rotation_x(-first_pitch);
        *transform = Transform::from_translation(raise(subject, 0.0) + rotation * vec3(-3.5, 3.0, 38.0))
            .with_rotation(rotation);
        framing.distance = 0.0;
        return;
    }
    if *screen != Screen::Battle {
        // A portrait of the kaiju, or else of the first mech, to the right of the menu.
        let zone =
            shown.kaiju.first().map(|each| each.position).or(shown.mechs.first().map(|each| each.position));
        let subject = raise(zone.map_or(Vec2::ZERO, |zone| map.centre(zone.0)), 0.0);
        *transform = Transform::from_translation(subject + vec3(-26.0, 17.0, 36.0))
            .looking_at(subject + vec3(-8.0, 4.0, -5.0), Vec3::Y);
        framing.distance = 0.0;
        return;
    }

    let seat = playback.board.owner().seat();
    let is_directed = seat.is_none() && settings.director && !settings.reduced_motion;
    let is_close_up = is_directed && !(spotlight.0.is_empty() && formation.exchange.is_empty());
    // In the Arena a run or a piece of terrain can go anywhere.
    let is_roaming = shown.arena.is_some()
        && (shown.table.round.number == 0
            || highlights.available.iter().any(|spot| matches!(spot, Spot::Zone(_))));
    let zones = match () {
        _ if is_close_up => spotlight.0.clone(),
        _ if is_roaming => map.islands.iter().map(|island| island.id).collect(),
        // A mech that has just been lost stays in view while it blows up.
        _ => [zones_of_interest(&shown, &map, seat), spotlight.0.clone()].concat(),
    };
    // From low down, one mech would hide another in its zone. A Sortie's sky is made for one bearing.
    let (sway, dip, nearest) = match shown.table.brief.mode {
        Mode::Hunt => (0.4, 0.2, if is_close_up { 58.0 } else { 68.0 }),
        Mode::Arena => (0.4, 0.05, 68.0),
        Mode::Sortie => (0.1, 0.03, if is_close_up { 50.0 } else { 56.0 }),
    };
    let yaw = orbit.yaw + (time.elapsed_secs_wrapped() * 0.13).sin() * sway * framing.drama;
    let pitch = orbit.pitch + first_pitch - FIRST_PITCH - dip * framing.drama;
    let rotation = Quat::from_euler(EulerRot::YXZ, yaw, -pitch.max(0.25), 0.0);
    let slope = (FIELD_OF_VIEW / 2.0).tan();
    let view = Rect::from_corners(clearing.0.min * slope, clearing.0.max * slope);
    let subjects = [landmarks(&zones, yaw, &shown, &map), formation.landmarks(is_close_up)].concat();
    let Some((focus, distance)) = fit::fit(&subjects, rotation, view) else { return };
    let distance = distance.max(nearest);
    // A small target must not slide out from under the pointer.
    let is_aiming = highlights
        .hovered
        .is_some_and(|spot| !matches!(spot, Spot::Zone(_)) && highlights.available.contains(&spot));
    let rate = if is_aiming { 0.0 } else { 3.0 };
    let ease = if framing.distance == 0.0 { 1.0 } else { 1.0 - (-rate * time.delta_secs()).exp() };
    *framing = Framing {
        focus: framing.focus.lerp(focus, ease),
        distance: framing.distance.lerp(distance, ease),
        drama: framing.drama.lerp(f32::from(is_close_up), ease),
        slant: framing.slant.lerp(view.center(), ease),
    };

    orbit.shake.smooth_nudge(&0.0, 7.0, time.delta_secs());
    let jolt = Vec2::from_angle(time.elapsed_secs_wrapped() * 47.0)
        * orbit.shake
        * f32::from(!settings.reduced_motion);
    let offset = (-framing.slant).extend(1.0) * framing.distance * orbit.zoom + jolt.extend(0.0);
    *transform = Transform::from_translation(raise(framing.focus + orbit.pan, 0.0) + rotation * offset)
        .with_rotation(rotation);
}
