//! The dice on screen: thrown with physics in front of the camera, and landing on the server's faces.

mod numerals;
mod solid;
mod throw;

use std::{collections::BTreeMap, f32::consts::FRAC_PI_2};

use bevy::{light::NotShadowCaster, mesh::MeshTag, prelude::*};
use bevy_egui::egui::Color32;
use redline_shared::{
    arena::dice::ArenaRoll,
    dice::{Dice, Stream},
    ids::UnitId,
    pacing::shattered,
    roll::{Purpose, Roll},
    sortie::{
        Intent, SortieRoll,
        character::Declaration,
        pool::{SUCCESS, Test},
    },
};

use self::{solid::Solid, throw::Throw};
use crate::{
    Beat,
    palette::{self, AMBER, BACKGROUND, CYAN, MAGENTA, QUIET, TEXT},
    playback::{DICE_LAND, Playback, Shown},
    scene::{
        camera::FIELD_OF_VIEW,
        figures::Anchors,
        material::{Model, UNTINTED, Workshop, tint, visible_if},
        sculpt::raise,
    },
};

/// Where dice come to rest, as a share of the window's height from its top.
pub const TRAY_LEVEL: f32 = 0.66;
const TRAY_DISTANCE: f32 = 12.0;
const DIE_RADIUS: f32 = 0.4;
/// More than this many would not fit between the panels. The log has them all.
const MAX_SHOWN: usize = 12;
/// A pool's dice are smaller, and in up to this many rows.
const POOL_ROWS: usize = 3;
/// The part of a roll's screen time at which its dice leave.
const DICE_LEAVE: f32 = 0.87;
/// The part at which any dice that Category takes shatter, and the rest are thrown.
pub const SHATTER: f32 = 0.18;
const SHARDS: u8 = 9;
/// A die of a pool that is no success. It is a warm grey, since every Sortie's ground is blue.
const FAILED: Color32 = palette::hex(0x68666A);

/// Holds one roll's dice. Its +Y points at the viewer, and its -Z up the screen.
#[derive(Component)]
struct Tray {
    roll: (Stream, u32),
}

#[derive(Component)]
struct Die {
    throw: Throw,
    rest: Vec3,
    /// Armor stopped it, or it is no success.
    is_stopped: bool,
}

/// A die that Category takes, or one of the shards that it breaks into.
#[derive(Component)]
struct Doomed {
    rest: Vec3,
    /// Where a shard flies. Zero for the whole die.
    flight: Vec3,
    facing: Quat,
}

/// White for a check, and otherwise the colour of whatever is behind the roll.
fn dye(roll: &Roll, shown: &Shown) -> Color32 {
    match (&roll.purpose, roll.by) {
        (Purpose::Damage { .. } | Purpose::Breach | Purpose::Arena(ArenaRoll::Chassis), _)
        | (_, UnitId::Kaiju(_)) => MAGENTA,
        (Purpose::Attack { .. } | Purpose::LastResort { .. } | Purpose::Airstrike { .. }, _) => CYAN,
        (Purpose::Arena(ArenaRoll::Contest { .. } | ArenaRoll::Precision { .. }), UnitId::Mech(mech)) => {
            shown.fighter(mech).map_or(TEXT, |each| palette::team(each.team))
        }
        (Purpose::Sortie(_), UnitId::Mech(mech)) => shown
            .character(mech)
            .map_or(TEXT, |each| palette::team(each.dossier.team).lerp_to_gamma(TEXT, 0.25)),
        (
            Purpose::Dodge(_)
            | Purpose::Strain { .. }
            | Purpose::Stunt(..)
            | Purpose::Plea(_)
            | Purpose::Arena(_),
            _,
        ) => TEXT,
        _ => AMBER,
    }
}

const fn is_pool(roll: &Roll) -> bool {
    matches!(roll.purpose, Purpose::Sortie(SortieRoll::Pool { .. }))
}

/// The rows for so many of a pool's dice, and the share of their full size at which they fit between the panels.
fn arrange(count: usize) -> (usize, f32) {
    match count {
        ..=6 => (1, 0.9),
        7..=10 => (1, 0.74),
        11..=24 => (2, 0.6),
        _ => (POOL_ROWS, 0.42),
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (throw_dice.in_set(Beat::Build), (shatter, tumble).in_set(Beat::Animate)));
}

fn throw_dice(
    playback: Res<Playback>,
    shown: Res<Shown>,
    trays: Query<(Entity, &Tray)>,
    camera: Single<Entity, With<Camera3d>>,
    mut models: Local<BTreeMap<(u8, [u8; 4]), (Solid, Model)>>,
    mut workshop: Workshop,
    mut commands: Commands,
) {
    let roll = playback.roll().map(|(roll, _)| roll);
    if trays.iter().map(|(_, tray)| tray.roll).eq(roll.map(|roll| (roll.stream, roll.index))) {
        return;
    }
    trays.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    let Some(roll) = roll.filter(|roll| Dice::SOLIDS.contains(&roll.sides)) else { return };

    let dye = dye(roll, &shown);
    let (solid, model) = models.entry((roll.sides, dye.to_array())).or_insert_with(|| {
        let solid = Solid::with_sides(roll.sides);
        let model = workshop.make(|sculpt| solid.sculpt(sculpt, dye));
        (solid, model)
    });
    let below_centre = (TRAY_LEVEL - 0.5) * 2.0 * TRAY_DISTANCE * (FIELD_OF_VIEW / 2.0).tan();
    let (rows, size) = if is_pool(roll) { arrange(roll.faces.len()) } else { (1, 1.0) };
    // Tipped a little, so that a die at rest shows that it is solid.
    let place = Transform::from_xyz(0.0, -below_centre, -TRAY_DISTANCE)
        .with_rotation(Quat::from_rotation_x(FRAC_PI_2 - 0.42))
        .with_scale(Vec3::splat(DIE_RADIUS * size));
    let tray = (Tray { roll: (roll.stream, roll.index) }, place, Visibility::default(), ChildOf(*camera));
    commands.spawn(tray).with_children(|tray| {
        let (count, lost) = (roll.faces.len().min(MAX_SHOWN * rows), usize::from(shattered(roll)));
        let across = (count + lost).div_ceil(rows).max(1);
        let spacing = 2.3f32.min(22.0 / size / across as f32);
        let centred = |place: usize, of: usize| place as f32 - (of - 1) as f32 / 2.0;
        let rest = |lane: usize| {
            vec3(centred(lane % across, across) * spacing, 0.0, centred(lane / across, rows) * 2.2)
        };
        for (lane, &face) in roll.faces[..count].iter().enumerate() {
            let is_stopped = roll.purpose.volley().is_some_and(|(_, volley)| volley.stops(face))
                || (is_pool(roll) && face < SUCCESS);
            let die =
                Die { throw: Throw::landing_on(solid, face, rand::random()), rest: rest(lane), is_stopped };
            tray.spawn((die, model.clone(), NotShadowCaster, Visibility::Hidden));
        }
        let facing = solid.readings.last().map_or(Quat::IDENTITY, |highest| highest.frame().inverse());
        for (lane, piece) in
            (count..count + lost).flat_map(|lane| (0..=SHARDS).map(move |piece| (lane, piece)))
        {
            let flight = raise(Vec2::from_angle(f32::from(piece) * 2.4) * f32::from(piece).sqrt() * 1.5, 0.0);
            tray.spawn((
                Doomed { rest: rest(lane) + Vec3::Y * 0.6, flight, facing },
                model.clone(),
                NotShadowCaster,
                Visibility::Hidden,
            ));
        }
    });
}

/// Dice that Category takes tremble, turn the kaiju's colour and burst.
fn shatter(
    mut doomed: Query<(&Doomed, &mut Transform, &mut MeshTag, &mut Visibility)>,
    playback: Res<Playback>,
) {
    let Some((_, progress)) = playback.roll() else { return };
    let (strain, burst) =
        ((progress / SHATTER).min(1.0), f32::inverse_lerp(SHATTER, DICE_LAND, progress).clamp(0.0, 1.0));
    for (&Doomed { rest, flight, facing }, mut transform, mut tag, mut visibility) in &mut doomed {
        let is_whole = flight == Vec3::ZERO;
        *transform = match is_whole {
            true => Transform::from_translation(rest + Vec3::X * (strain * 30.0).sin() * strain * 0.15)
                .with_rotation(facing),
            false => {
                Transform::from_translation(rest + flight * burst.sqrt() + Vec3::Z * burst * burst * 2.0)
                    .with_rotation(Quat::from_scaled_axis(flight * (1.0 + burst * 2.0)))
                    .with_scale(vec3(0.55, 0.2, 0.35) * (1.0 - burst * 0.99))
            }
        };
        *tag = tint(MAGENTA, strain * strain);
        visibility.set_if_neq(visible_if(is_whole == (progress < SHATTER) && burst < 1.0));
    }
}

/// Plays each throw. Then dice that were stopped go dark, and the rest fly at their target.
fn tumble(
    mut dice: Query<(&Die, &ChildOf, &mut Transform, &mut MeshTag, &mut Visibility)>,
    trays: Query<&GlobalTransform, With<Tray>>,
    playback: Res<Playback>,
    anchors: Res<Anchors>,
    shown: Res<Shown>,
) {
    let Some((roll, progress)) = playback.roll() else { return };
    let target = match roll.purpose {
        Purpose::Damage { victim } => anchors.units.get(&victim.into()),
        Purpose::Arena(ArenaRoll::Chassis) => anchors.units.get(&roll.by),
        Purpose::Sortie(SortieRoll::Pool { test, .. }) => {
            let declared =
                roll.by.mech().and_then(|id| shown.character(id)).map(|each| each.plan.declaration);
            anchors.units.get(&match (test, declared) {
                (Test::Attack, Some(Declaration::Open(Intent::Attack { target, .. }))) => target.into(),
                _ => roll.by,
            })
        }
        ref purpose => purpose.volley().and_then(|(part, _)| anchors.parts.get(&part)),
    };
    let leaving = f32::inverse_lerp(DICE_LEAVE, 1.0, progress).max(0.0);
    let thrown = f32::inverse_lerp(if shattered(roll) > 0 { SHATTER } else { 0.0 }, DICE_LAND, progress);
    for (die, child_of, mut transform, mut tag, mut visibility) in &mut dice {
        visibility.set_if_neq(visible_if(thrown >= 0.0));
        let (position, rotation) = die.throw.at(thrown);
        *transform = Transform::from_translation(die.rest + position).with_rotation(rotation);
        match target.zip(trays.get(child_of.parent()).ok()).filter(|_| !die.is_stopped) {
            Some((&target, tray)) => {
                // Cubed, because perspective makes the first stretch of the flight most of what is seen.
                transform.translation = transform
                    .translation
                    .lerp(tray.affine().inverse().transform_point3(target), leaving.powi(3));
            }
            None => transform.scale = Vec3::splat(1.0 - leaving * 0.99),
        }
        // A pool is read by counting, so its failures shrink as well.
        let verdict = f32::inverse_lerp(DICE_LAND, DICE_LAND + 0.1, progress).clamp(0.0, 1.0);
        transform.scale *=
            1.0 + verdict * f32::from(is_pool(roll)) * if die.is_stopped { -0.2 } else { 0.08 };
        tag.set_if_neq(if die.is_stopped && progress > DICE_LAND + 0.05 {
            tint(if is_pool(roll) { FAILED } else { QUIET.lerp_to_gamma(BACKGROUND, 0.6) }, 0.86)
        } else {
            UNTINTED
        });
    }
}
