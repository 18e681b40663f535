//! Mechs and kaiju on the map: where they stand, and how they move and show their state.

mod stance;
mod wash;

use std::collections::BTreeMap;

use bevy::{mesh::MeshTag, prelude::*};
use bevy_egui::egui::Color32;
use redline_shared::{
    hunt::{
        gear::Spec,
        kaiju::{Kaiju, Wound},
        mech::{Mech, MechBundle, Weapon},
        systems::System,
    },
    ids::{PartId, UnitId},
};

pub use self::stance::Stance;
use super::{
    Highlights, kaiju,
    map::Map,
    material::{UNTINTED, Workshop, tint, visible_if},
    mech,
    sculpt::{Paint, Sculpt, edges, raise, ring},
};
use crate::{
    Beat,
    palette::{EARTH, MAGENTA, TEXT, livery},
    playback::Shown,
    screen::Screen,
};

const WALKING_SPEED: f32 = 30.0;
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

    pub fn into_bundle(self, workshop: &mut Workshop) -> impl Bundle + use<> {
        (
            self.joint,
            Socket { pivot: self.pivot, severed: 0.0 },
            Transform::from_translation(self.pivot),
            workshop.make(|sculpt| *sculpt = self.shape),
        )
    }
}

#[derive(Component)]
pub struct Figure {
    pub unit: UnitId,
    /// What it was assembled from. A figure is rebuilt when this changes.
    design: Design,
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
    /// A shove that dies away.
    pub impulse: Vec3,
    /// How far that has moved it.
    lunge: Vec3,
    /// A wash of colour that fades.
    pub flash: (Color32, f32),
    /// What it last struck at, which it faces for a while.
    pub glare: Option<(Vec2, f32)>,
}

#[derive(PartialEq)]
enum Design {
    Mech(Mech, [u8; 3], Vec<Weapon>, Vec<(System, Spec)>),
    Kaiju(Kaiju, Vec<(PartId, String)>),
}

impl Design {
    fn of_mech(MechBundle { mech, stats, loadout, .. }: &MechBundle) -> Self {
        let systems = loadout.systems.iter().map(|fitting| (fitting.system, fitting.spec.clone()));
        Self::Mech(mech.clone(), stats.built, loadout.weapons.clone(), systems.collect())
    }
}

/// The mark on the ground beneath a figure, which stays there when the figure doesn't.
#[derive(Component, PartialEq)]
enum Base {
    Shadow,
    /// Seen only while it is underground.
    Mound,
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
        .add_systems(Update, assemble.in_set(Beat::Build).run_if(resource_changed::<Shown>))
        .add_systems(Update, (walk, ground_bases, pose).chain().in_set(Beat::Animate));
}

fn assemble(
    shown: Res<Shown>,
    figures: Query<(Entity, &Figure)>,
    mut workshop: Workshop,
    mut commands: Commands,
) {
    let parts_of =
        |kaiju| shown.parts.iter().map(|each| &each.part).filter(move |part| part.id.kaiju == kaiju);
    let mechs = shown.machines().map(|each| (each.mech.id.into(), Design::of_mech(each)));
    let kaiju = shown.kaiju.iter().map(|each| {
        let parts = parts_of(each.kaiju.id).map(|part| (part.id, part.name.clone()));
        (each.kaiju.id.into(), Design::Kaiju(Kaiju { slain: false, ..each.kaiju.clone() }, parts.collect()))
    });
    let mut wanted: BTreeMap<UnitId, Design> = mechs.chain(kaiju).collect();
    for (entity, figure) in &figures {
        if wanted.get(&figure.unit) == Some(&figure.design) {
            wanted.remove(&figure.unit);
        } else {
            commands.entity(entity).despawn();
        }
    }

    for (unit, design) in wanted {
        let (pieces, radius, color) = match &design {
            Design::Mech(each, ..) => {
                (shown.machine(each.id).map(mech::pieces).unwrap_or_default(), 1.75, livery(each))
            }
            Design::Kaiju(each, _) => (kaiju::pieces(each, parts_of(each.id)), 3.4, MAGENTA),
        };
        let figure = Figure {
            unit,
            design,
            footing: None,
            heading: 0.0,
            height: 0.0,
            size: 0.0,
            gait: 0.0,
            slump: 0.0,
            impulse: Vec3::ZERO,
            lunge: Vec3::ZERO,
            flash: (TEXT, 0.0),
            glare: None,
        };
        commands.spawn((figure, Transform::default(), Visibility::default())).with_children(|figure| {
            if !matches!(unit, UnitId::Mech(id) if id.is_drone()) {
                figure.spawn((Base::Shadow, workshop.make(|sculpt| base(sculpt, radius, color))));
                figure.spawn((
                    Base::Mound,
                    workshop.make(|sculpt| mound(sculpt, radius)),
                    Visibility::Hidden,
                ));
            }
            pieces.into_iter().for_each(|piece| _ = figure.spawn(piece.into_bundle(&mut workshop)));
        });
    }
}

/// A shadow ringed in the unit's colour, which picks it out from the city.
fn base(sculpt: &mut Sculpt, radius: f32, color: Color32) {
    let (dark, rim) =
        (Paint::lamp(Color32::BLACK), ring(16).map(|corner| corner * radius).collect::<Vec<_>>());
    sculpt.pool(Vec3::Y * 0.18, radius, dark.sheer(0.9), dark.sheer(0.5));
    edges(&rim).for_each(|(a, b)| sculpt.ribbon(a, b, 0.16, 0.2, Paint::lamp(color)));
}

fn mound(sculpt: &mut Sculpt, radius: f32) {
    for (way, height) in ring(9).zip([0.3, 0.45, 0.22].into_iter().cycle()) {
        sculpt.limb(
            (raise(way * radius * 0.7, 0.0), radius * 0.36),
            (raise(way * radius * 0.6, radius * height), 0.1),
            4,
            Paint::of(EARTH),
        );
    }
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
        let Some(Stance { place, height, size, is_down }) = Stance::of(figure.unit, &shown, &map) else {
            continue;
        };
        let is_placed = figure.footing.is_some() && *screen == Screen::Battle;
        let footing = figure
            .footing
            .filter(|_| is_placed)
            .map_or(place, |from| from.move_towards(place, WALKING_SPEED * seconds));
        let is_walking = footing.distance(place) > 0.01;

        let is_mech = |unit| matches!(unit, UnitId::Mech(_));
        let foes = before
            .iter()
            .filter(|&(&other, _)| is_mech(other) != is_mech(figure.unit))
            .map(|(_, at)| at.xz());
        let nearest_foe = foes.min_by(|a, b| a.distance(footing).total_cmp(&b.distance(footing)));
        figure.glare = figure.glare.map(|(at, left)| (at, left - seconds)).filter(|&(_, left)| left > 0.0);
        let sight = is_walking.then_some(place).or(figure.glare.map(|(at, _)| at)).or(nearest_foe);
        if let Some(way) = sight.and_then(|at| (at - footing).try_normalize()).filter(|_| !is_down) {
            let turn = Vec2::from_angle(figure.heading).angle_to(way.yx());
            figure.heading += turn * if is_placed { (seconds * 9.0).min(1.0) } else { 1.0 };
        }

        figure.footing = Some(footing);
        figure.gait.smooth_nudge(&f32::from(is_walking), 12.0, seconds);
        let ease = if is_placed { 1.0 - (-3.5 * seconds).exp() } else { 1.0 };
        figure.slump = figure.slump.lerp(f32::from(is_down), ease);
        (figure.height, figure.size) = (figure.height.lerp(height, ease), figure.size.lerp(size, ease));
        let bob = (time.elapsed_secs_wrapped() * 2.2 + footing.x).sin() * figure.height.clamp(0.0, 3.0) * 0.1;
        let (lunge, impulse) = (figure.lunge, figure.impulse);
        figure.lunge = lunge.lerp(impulse, 1.0 - (-18.0 * seconds).exp());
        figure.impulse.smooth_nudge(&Vec3::ZERO, 4.0, seconds);
        figure.flash.1.smooth_nudge(&0.0, 4.0, seconds);
        let lean = Quat::from_scaled_axis(Vec3::Y.cross(figure.lunge) * 0.08);
        *transform = Transform {
            translation: raise(footing, figure.slump * 0.6 + figure.height + bob) + figure.lunge,
            rotation: lean
                * Quat::from_rotation_y(figure.heading)
                * Quat::from_rotation_z(figure.slump * FALLEN),
            scale: Vec3::splat(figure.size.max(0.01)),
        };
        visibility.set_if_neq(visible_if(figure.size > 0.05));
        if figure.size > 0.05 {
            let middle = *transform * (Vec3::Y * if is_mech(figure.unit) { 2.4 } else { 5.0 });
            anchors.units.insert(figure.unit, middle.with_y(middle.y.max(0.5)));
        }
    }
}

fn ground_bases(
    mut bases: Query<(&Base, &ChildOf, &mut Transform, &mut Visibility)>,
    figures: Query<(&Figure, &Transform), Without<Base>>,
) {
    for (base, child_of, mut transform, mut visibility) in &mut bases {
        let Ok((figure, body)) = figures.get(child_of.parent()) else { continue };
        let rotation = body.rotation.inverse();
        let translation = rotation * Vec3::NEG_Y * body.translation.y / body.scale.y;
        transform.set_if_neq(Transform { translation, rotation, scale: Vec3::ONE });
        visibility.set_if_neq(visible_if(*base == Base::Shadow || figure.height < -1.0));
    }
}

fn pose(
    mut joints: Query<(Ref<Joint>, &mut Socket, &ChildOf, &mut Transform, &mut MeshTag, &mut Visibility)>,
    figures: Query<(&Figure, &Transform), Without<Joint>>,
    mut anchors: ResMut<Anchors>,
    shown: Res<Shown>,
    highlights: Res<Highlights>,
    time: Res<Time>,
) {
    anchors.parts.clear();
    let now = time.elapsed_secs_wrapped();
    for (joint, mut socket, child_of, mut transform, mut tag, mut visibility) in &mut joints {
        let Ok((figure, body)) = figures.get(child_of.parent()) else { continue };
        let breath = (now * 1.7 + figure.heading).sin() * (1.0 - figure.slump);
        transform.rotation = match *joint {
            Joint::Trunk => Quat::from_rotation_x(breath * 0.015),
            Joint::Leg(side) => Quat::from_rotation_x((now * 16.0).sin() * side * figure.gait * 0.7),
            Joint::Arm => Quat::from_rotation_x(breath * 0.05 - figure.lunge.length() * 0.3),
            Joint::Part { handle, .. } => {
                Quat::from_euler(EulerRot::YXZ, breath * handle.z.min(0.0) * 0.04, breath * 0.05, 0.0)
            }
        };
        let mut wash = wash::of_body(figure.unit, &shown, &highlights, &time);
        if let Joint::Part { id, handle } = *joint {
            let is_lost =
                shown.parts.iter().any(|each| each.part.id == id && each.part.wound == Wound::Destroyed);
            let step = if joint.is_added() || !is_lost { 1.0 } else { time.delta_secs() / SECONDS_TO_DROP };
            socket.severed = (socket.severed + if is_lost { step } else { -step }).clamp(0.0, 1.0);
            // A lost part tumbles outwards to the ground, and shrivels there.
            let (fall, way) = (socket.severed, handle.with_y(0.0).normalize_or(Vec3::X));
            transform.translation = socket.pivot
                + way * fall * 5.0
                + Vec3::Y * (5.0 * fall - (5.0 + socket.pivot.y) * fall * fall);
            transform.rotate_axis(Dir3::new(Vec3::Y.cross(way)).unwrap_or(Dir3::X), fall * 2.2);
            transform.scale = Vec3::splat(((1.0 - fall) * 4.0).clamp(0.01, 1.0));
            visibility.set_if_neq(visible_if(fall < 1.0));
            let at = *body * (socket.pivot + handle);
            anchors.parts.insert(id, at.with_y(at.y.max(0.4)));
            wash = wash::of_part(id, &shown, &highlights, &time).or(wash);
        }
        let wash = Some(figure.flash).filter(|&(_, amount)| amount > 0.1).or(wash);
        tag.set_if_neq(wash.map_or(UNTINTED, |(color, amount)| tint(color, amount)));
    }
}
