//! Mechs and kaiju on the map: where they stand, and how they move and show their state.

use std::{collections::BTreeMap, f32::consts::TAU};

use bevy::{mesh::MeshTag, prelude::*};
use bevy_egui::egui::Color32;
use redline_shared::{
    hunt::{conditions::Condition, kaiju::Wound, mech::Weapon},
    ids::{PartId, UnitId, ZoneId},
};

use super::{
    Highlights, Spot, kaiju,
    map::Map,
    material::{UNTINTED, Workshop, pulse, tint, visible_if},
    mech,
    sculpt::{Paint, Sculpt, edges, raise, ring},
};
use crate::{
    Beat,
    palette::{BACKGROUND, CYAN, EMBER, LIME, MAGENTA, TEXT, livery},
    playback::Shown,
    screen::Screen,
};

const WALKING_SPEED: f32 = 30.0;
/// How far from the middle of a zone mechs stand.
const MECH_RING: f32 = 6.0;
/// The Heat at which a mech glows brightest.
const RED_HOT: f32 = 30.0;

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
}

#[derive(Component)]
pub struct Figure {
    pub unit: UnitId,
    /// What it was assembled from. A figure is rebuilt when this changes.
    design: Design,
    /// Where it stands, before any lunge.
    footing: Option<Vec2>,
    heading: f32,
    /// From 0, still, to 1, walking.
    gait: f32,
    /// From 0, upright, to 1, flat.
    slump: f32,
    /// A shove that springs back.
    pub lunge: Vec3,
    /// A wash of colour that fades.
    pub flash: (Color32, f32),
    /// What it last struck at, which it faces for a while.
    pub glare: Option<(Vec2, f32)>,
}

#[derive(PartialEq)]
enum Design {
    Mech(String, Vec<Weapon>),
    Kaiju(Vec<(PartId, String)>),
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
        .add_systems(Update, (walk, pose).chain().in_set(Beat::Animate));
}

fn assemble(
    shown: Res<Shown>,
    figures: Query<(Entity, &Figure)>,
    mut workshop: Workshop,
    mut commands: Commands,
) {
    let parts_of =
        |kaiju| shown.parts.iter().map(|each| &each.part).filter(move |part| part.id.kaiju == kaiju);
    let mechs = shown.mechs.iter().map(|each| {
        (each.mech.id.into(), Design::Mech(each.mech.name.clone(), each.loadout.weapons.clone()))
    });
    let kaiju = shown.kaiju.iter().map(|each| each.kaiju.id);
    let kaiju = kaiju.map(|id| {
        (id.into(), Design::Kaiju(parts_of(id).map(|part| (part.id, part.name.clone())).collect()))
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
        let (pieces, radius, color) = match unit {
            UnitId::Mech(id) => {
                (shown.mechs.get(id.index()).map(mech::pieces).unwrap_or_default(), 1.75, livery(id))
            }
            UnitId::Kaiju(id) => (kaiju::pieces(parts_of(id)), 3.4, MAGENTA),
        };
        let figure = Figure {
            unit,
            design,
            footing: None,
            heading: 0.0,
            gait: 0.0,
            slump: 0.0,
            lunge: Vec3::ZERO,
            flash: (TEXT, 0.0),
            glare: None,
        };
        commands.spawn((figure, Transform::default(), Visibility::default())).with_children(|figure| {
            figure.spawn(workshop.make(|sculpt| base(sculpt, radius, color)));
            for Piece { joint, pivot, shape } in pieces {
                figure.spawn((
                    joint,
                    Transform::from_translation(pivot),
                    workshop.make(|sculpt| *sculpt = shape),
                ));
            }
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

/// What a unit's figure should be doing.
struct Stance {
    place: Vec2,
    size: f32,
    is_down: bool,
}

fn stance(unit: UnitId, shown: &Shown, map: &Map) -> Option<Stance> {
    let spread =
        |zone: ZoneId, angle: f32, radius: f32| map.centre(zone) + Vec2::from_angle(angle * TAU) * radius;
    Some(match unit {
        UnitId::Mech(id) => {
            let mech = shown.mechs.get(id.index())?;
            // Each seat has its own place on the ring, so that nobody shuffles when another arrives.
            let angle = [0.34, 0.16, 0.51, 0.99, 0.65, 0.85][id.index() % 6];
            let is_down =
                mech.record.fate.is_some() || mech.conditions.iter().any(|each| each == Condition::Prone);
            Stance { place: spread(mech.position.0, angle, MECH_RING), size: 1.4, is_down }
        }
        UnitId::Kaiju(id) => {
            let kaiju = shown.kaiju.get(id.index())?;
            let is_crowded = shown.kaiju.iter().filter(|other| other.position == kaiju.position).count() > 1;
            let place =
                spread(kaiju.position.0, 0.75 + f32::from(id.0) * 0.3, if is_crowded { 4.0 } else { 1.0 });
            Stance {
                place,
                size: 0.95 + f32::from(kaiju.kaiju.category.min(6)) * 0.13,
                is_down: kaiju.kaiju.slain,
            }
        }
    })
}

fn walk(
    mut figures: Query<(&mut Figure, &mut Transform)>,
    mut anchors: ResMut<Anchors>,
    shown: Res<Shown>,
    map: Res<Map>,
    screen: Res<State<Screen>>,
    time: Res<Time>,
) {
    let (seconds, before) = (time.delta_secs(), std::mem::take(&mut anchors.units));
    for (mut figure, mut transform) in &mut figures {
        let Some(Stance { place, size, is_down }) = stance(figure.unit, &shown, &map) else { continue };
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
        figure.slump.smooth_nudge(&f32::from(is_down), if is_placed { 3.0 } else { 1000.0 }, seconds);
        figure.lunge.smooth_nudge(&Vec3::ZERO, 5.0, seconds);
        figure.flash.1.smooth_nudge(&0.0, 4.0, seconds);
        *transform = Transform {
            translation: raise(footing, figure.slump * 0.6) + figure.lunge,
            rotation: Quat::from_rotation_y(figure.heading) * Quat::from_rotation_z(figure.slump * 1.4),
            scale: Vec3::splat(size),
        };
        anchors
            .units
            .insert(figure.unit, *transform * (Vec3::Y * if is_mech(figure.unit) { 2.4 } else { 5.0 }));
    }
}

fn pose(
    mut joints: Query<(Ref<Joint>, &ChildOf, &mut Transform, &mut MeshTag, &mut Visibility)>,
    figures: Query<(&Figure, &Transform), Without<Joint>>,
    mut anchors: ResMut<Anchors>,
    shown: Res<Shown>,
    highlights: Res<Highlights>,
    time: Res<Time>,
) {
    anchors.parts.clear();
    let now = time.elapsed_secs_wrapped();
    for (joint, child_of, mut transform, mut tag, mut visibility) in &mut joints {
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
        let mut wash = body_wash(figure.unit, &shown, &highlights, &time);
        if let Joint::Part { id, handle } = *joint {
            let is_lost =
                shown.parts.iter().any(|each| each.part.id == id && each.part.wound == Wound::Destroyed);
            let wanted = Vec3::splat(if is_lost { 0.01 } else { 1.0 });
            transform.scale = transform
                .scale
                .move_towards(wanted, if joint.is_added() { 2.0 } else { time.delta_secs() * 3.0 });
            visibility.set_if_neq(visible_if(transform.scale.x > 0.02));
            anchors.parts.insert(id, *body * (transform.translation + handle));
            wash = part_wash(id, &shown, &highlights, &time).or(wash);
        }
        let wash = Some(figure.flash).filter(|&(_, amount)| amount > 0.1).or(wash);
        tag.set_if_neq(wash.map_or(UNTINTED, |(color, amount)| tint(color, amount)));
    }
}

fn body_wash(unit: UnitId, shown: &Shown, highlights: &Highlights, time: &Time) -> Option<(Color32, f32)> {
    let UnitId::Mech(id) = unit else { return None };
    let mech = shown.mechs.get(id.index())?;
    let is_targeted =
        highlights.hovered == Some(Spot::Mech(id)) && highlights.available.contains(&Spot::Mech(id));
    Some(match mech.record.fate {
        Some(_) => (BACKGROUND, 0.8),
        None if is_targeted => (MAGENTA, 0.6),
        None => (EMBER, (f32::from(mech.heat.level) / RED_HOT).min(1.0) * (0.4 + 0.25 * pulse(time, 1.2))),
    })
}

fn part_wash(id: PartId, shown: &Shown, highlights: &Highlights, time: &Time) -> Option<(Color32, f32)> {
    let part = &shown.parts.iter().find(|each| each.part.id == id)?.part;
    let signature = shown
        .kaiju
        .get(id.kaiju.index())
        .map(|each| &each.signature)
        .filter(|signature| signature.part == id);
    match part.wound {
        _ if highlights.hovered == Some(Spot::Part(id)) => Some((CYAN, 0.7)),
        _ if signature.is_some_and(|signature| signature.exposed) => {
            Some((LIME, 0.7 + 0.3 * pulse(time, 2.0)))
        }
        _ if signature.is_some_and(|signature| signature.telegraph.is_some()) => {
            Some((TEXT, 0.5 * pulse(time, 1.0)))
        }
        _ if part.hidden => Some((BACKGROUND, 0.7)),
        Wound::Hurt => Some((EMBER, 0.15)),
        Wound::Failing => Some((EMBER, 0.3 + 0.2 * pulse(time, 1.5))),
        Wound::Intact | Wound::Destroyed => None,
    }
}
