//! Mechs and kaiju on the map: where they stand, and how they move and show their state.

mod assembly;
mod bases;
mod characters;
mod limbs;
mod pose;
pub mod rig;
mod stance;
mod wash;

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use redline_shared::{
    arena::kit::Limb,
    ids::{PartId, UnitId},
};

pub use self::{bases::emblem, stance::Stance};
use self::{
    limbs::Limbs,
    rig::{Bone, Rig},
};
use super::{
    map::Map,
    material::{Workshop, visible_if},
    sculpt::{Sculpt, raise},
};
use crate::{Beat, palette::TEXT, playback::Shown, screen::Screen};

const WALKING_SPEED: f32 = 30.0;
/// How fast legs swing, in radians a second.
const STRIDE: f32 = 16.0;
const SECONDS_TO_DROP: f32 = 1.1;
/// How far a figure that is down has tipped, in radians.
const FALLEN: f32 = 1.4;

/// How a piece of a figure moves.
#[derive(Component, Debug, Clone, Copy, PartialEq)]
pub enum Joint {
    Trunk,
    /// Left is 1 and right is -1.
    Leg(f32),
    Arm,
    /// An arm or a leg that can be disabled or destroyed.
    Limb(Limb),
    /// Fins that glow with Heat, where a wash over the whole mech would hide its team's colour.
    Radiator,
    /// A piece of a Sortie's character.
    Bone(Bone),
    /// `handle` is the point on it that is clicked and shot at.
    Part {
        id: PartId,
        handle: Vec3,
    },
}

/// Where a piece is fixed to its figure.
#[derive(Component)]
struct Socket {
    pivot: Vec3,
    /// From 0, attached, to 1, gone.
    severed: f32,
}

pub struct Piece {
    joint: Joint,
    pivot: Vec3,
    shape: Sculpt,
}

impl Piece {
    pub fn new(joint: Joint, pivot: Vec3, sculpt: impl FnOnce(&mut Sculpt)) -> Self {
        let mut shape = Sculpt::default();
        sculpt(&mut shape);
        Self { joint, pivot, shape }
    }

    pub fn of_bone(bone: Bone, pivot: Vec3, sculpt: impl FnOnce(&mut Sculpt)) -> Self {
        Self::new(Joint::Bone(bone), pivot, sculpt)
    }

    /// A bone stays as `rig` has it until its figure moves it.
    pub fn posed(self, rig: Rig, workshop: &mut Workshop) -> impl Bundle + use<> {
        let place = match self.joint {
            Joint::Bone(bone) => rig.place(bone, self.pivot, 0.0, 0.0),
            _ => Transform::from_translation(self.pivot),
        };
        (
            self.joint,
            Socket { pivot: self.pivot, severed: 0.0 },
            place,
            workshop.make(|sculpt| *sculpt = self.shape),
        )
    }

    pub fn into_bundle(self, workshop: &mut Workshop) -> impl Bundle + use<> {
        self.posed(Rig::default(), workshop)
    }
}

#[derive(Component)]
pub struct Figure {
    pub unit: UnitId,
    /// Where it stands, before any lunge.
    footing: Option<Vec2>,
    heading: f32,
    /// Above the ground, or below it.
    height: f32,
    size: f32,
    /// From 0, still, to 1, walking.
    gait: f32,
    /// From 0, upright, to 1, flat.
    slump: f32,
    /// How far it bows, in radians.
    stoop: f32,
    limbs: Limbs,
    rig: Rig,
    /// The velocity that it is leaning into.
    bank: Vec2,
    /// A shove that dies away.
    pub impulse: Vec3,
    /// How far that has moved it.
    lunge: Vec3,
    /// A wash of colour that fades.
    pub flash: (Color32, f32),
    /// What it last struck at, which it faces for a while.
    pub glare: Option<(Vec2, f32)>,
}

impl Figure {
    fn new(unit: UnitId) -> Self {
        Self {
            unit,
            footing: None,
            heading: 0.0,
            height: 0.0,
            size: 0.0,
            gait: 0.0,
            slump: 0.0,
            stoop: 0.0,
            limbs: Limbs::default(),
            rig: Rig::default(),
            bank: Vec2::ZERO,
            impulse: Vec3::ZERO,
            lunge: Vec3::ZERO,
            flash: (TEXT, 0.0),
            glare: None,
        }
    }

    /// Where it stands, once it has been placed.
    pub const fn footing(&self) -> Option<Vec2> {
        self.footing
    }

    /// Lets a shove, a flash and a glare die away.
    fn settle(&mut self, seconds: f32) {
        self.glare = self.glare.map(|(at, left)| (at, left - seconds)).filter(|&(_, left)| left > 0.0);
        self.lunge = self.lunge.lerp(self.impulse, 1.0 - (-18.0 * seconds).exp());
        self.impulse.smooth_nudge(&Vec3::ZERO, 4.0, seconds);
        self.flash.1.smooth_nudge(&0.0, 4.0, seconds);
    }

    /// It appears where it belongs, without walking there.
    pub const fn blink(&mut self) {
        self.footing = None;
    }

    /// It springs up from nothing.
    pub const fn pop_up(&mut self) {
        (self.size, self.slump, self.impulse) = (0.1, 0.0, vec3(0.0, 9.0, 0.0));
    }
}

/// Where things are in the world, for aiming effects, labels and clicks.
#[derive(Resource, Default)]
pub struct Anchors {
    /// The middle of each body.
    pub units: BTreeMap<UnitId, Vec3>,
    pub parts: BTreeMap<PartId, Vec3>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Anchors>()
        .add_systems(Update, assembly::assemble.in_set(Beat::Build).run_if(resource_changed::<Shown>))
        .add_systems(
            Update,
            (walk, characters::manoeuvre, bases::keep_grounded, pose::pose).chain().in_set(Beat::Animate),
        );
}

fn walk(
    mut figures: Query<(&mut Figure, &mut Transform, &mut Visibility)>,
    mut anchors: ResMut<Anchors>,
    shown: Res<Shown>,
    map: Res<Map>,
    screen: Res<State<Screen>>,
    time: Res<Time>,
) {
    let (seconds, before) = (time.delta_secs(), std::mem::take(&mut anchors.units));
    for (mut figure, mut transform, mut visibility) in &mut figures {
        let Some(Stance { place, height, size, stoop, is_down }) = Stance::of(figure.unit, &shown, &map)
        else {
            continue;
        };
        let is_placed = figure.footing.is_some() && *screen == Screen::Battle;
        let footing = figure
            .footing
            .filter(|_| is_placed)
            .map_or(place, |from| from.move_towards(place, WALKING_SPEED * seconds));
        let is_walking = footing.distance(place) > 0.01;

        let is_mech = |unit| matches!(unit, UnitId::Mech(_));
        let fighter_of = |unit: UnitId| shown.fighter(unit.mech()?);
        let side_of = |unit| (is_mech(unit), fighter_of(unit).map(|each| each.team));
        let fighter = fighter_of(figure.unit);
        let foes = before
            .iter()
            .filter(|&(&other, _)| side_of(other) != side_of(figure.unit))
            .map(|(_, at)| at.xz());
        let faced = fighter.and_then(|each| Some(before.get(&each.tactics.facing?.into())?.xz()));
        let foe = faced.or_else(|| foes.min_by(|a, b| a.distance(footing).total_cmp(&b.distance(footing))));
        figure.settle(seconds);
        let sight = is_walking.then_some(place).or(figure.glare.map(|(at, _)| at)).or(foe);
        if let Some(way) = sight.and_then(|at| (at - footing).try_normalize()).filter(|_| !is_down) {
            let turn = Vec2::from_angle(figure.heading).angle_to(way.yx());
            figure.heading += turn * if is_placed { (seconds * 9.0).min(1.0) } else { 1.0 };
        }

        figure.footing = Some(footing);
        let is_aloft = fighter.is_some() && height > 0.0;
        figure.gait.smooth_nudge(&f32::from(is_walking && !is_aloft), 12.0, seconds);
        fighter.into_iter().for_each(|each| figure.limbs.follow(&each.frame, is_placed.then_some(seconds)));
        let ease = if is_placed { 1.0 - (-3.5 * seconds).exp() } else { 1.0 };
        figure.slump = figure.slump.lerp(f32::from(is_down), ease);
        figure.stoop = figure.stoop.lerp(if is_walking && is_aloft { 0.5 } else { stoop }, ease);
        (figure.height, figure.size) = (figure.height.lerp(height, ease), figure.size.lerp(size, ease));
        let bob = (time.elapsed_secs_wrapped() * 2.2 + footing.x).sin() * figure.height.clamp(0.0, 3.0) * 0.1;
        let lean = Quat::from_scaled_axis(Vec3::Y.cross(figure.lunge) * 0.08);
        let list = figure.limbs.list((time.elapsed_secs_wrapped() * STRIDE).sin() * figure.gait);
        *transform = Transform {
            translation: raise(footing, figure.slump * 0.6 + figure.height + bob) + figure.lunge,
            rotation: lean
                * Quat::from_rotation_y(figure.heading)
                * Quat::from_rotation_z(list.lerp(FALLEN, figure.slump))
                * Quat::from_rotation_x(figure.stoop),
            scale: Vec3::splat(figure.size.max(0.01)),
        };
        if fighter.is_some() {
            // It lies across its own ring, and not on its neighbour's.
            let overhang = (transform.rotation * Vec3::Y).with_y(0.0) * 2.2 * figure.size * figure.slump;
            transform.translation -= overhang;
        }
        visibility.set_if_neq(visible_if(figure.size > 0.05));
        if figure.size > 0.05 {
            let middle = *transform * (Vec3::Y * if is_mech(figure.unit) { 2.4 } else { 5.0 });
            anchors.units.insert(figure.unit, middle.with_y(middle.y.max(0.5)));
        }
    }
}
