//! The dice on screen: thrown with physics in front of the camera, and landing on the server's faces.

mod numerals;
mod solid;
mod throw;

use std::{collections::BTreeMap, f32::consts::FRAC_PI_2};

use bevy::{mesh::MeshTag, prelude::*};
use redline_shared::{
    dice::{Dice, Stream},
    hunt::roll::{Purpose, Roll},
    ids::UnitId,
};

use self::{solid::Solid, throw::Throw};
use crate::{
    Beat,
    palette::{AMBER, BACKGROUND, CYAN, MAGENTA, QUIET, TEXT},
    playback::{DICE_LAND, Playback},
    scene::{
        camera::FIELD_OF_VIEW,
        figures::Anchors,
        material::{Model, UNTINTED, Workshop, tint},
    },
};

/// Where dice come to rest, as a share of the window's height from its top.
pub const TRAY_LEVEL: f32 = 0.66;
const TRAY_DISTANCE: f32 = 12.0;
const DIE_RADIUS: f32 = 0.4;
/// More than this many would not fit between the panels. The log has them all.
const MAX_SHOWN: usize = 12;
/// The part of a roll's screen time at which its dice leave.
const DICE_LEAVE: f32 = 0.87;

/// Holds one roll's dice. Its +Y points at the viewer, and its -Z up the screen.
#[derive(Component)]
struct Tray {
    roll: (Stream, u32),
}

#[derive(Component)]
struct Die {
    throw: Throw,
    rest: Vec3,
    is_stopped: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Dye {
    Check,
    Pilot,
    Kaiju,
    Heat,
}

impl Dye {
    const fn of(roll: &Roll) -> Self {
        match (&roll.purpose, roll.by) {
            (Purpose::Damage { .. } | Purpose::Breach, _) | (_, UnitId::Kaiju(_)) => Self::Kaiju,
            (Purpose::Attack { .. } | Purpose::LastResort { .. } | Purpose::Airstrike { .. }, _) => {
                Self::Pilot
            }
            (Purpose::Dodge(_) | Purpose::Strain { .. } | Purpose::Stunt(..) | Purpose::Plea(_), _) => {
                Self::Check
            }
            _ => Self::Heat,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (throw_dice.in_set(Beat::Build), tumble.in_set(Beat::Animate)));
}

fn throw_dice(
    playback: Res<Playback>,
    trays: Query<(Entity, &Tray)>,
    camera: Single<Entity, With<Camera3d>>,
    mut models: Local<BTreeMap<(u8, Dye), (Solid, Model)>>,
    mut workshop: Workshop,
    mut commands: Commands,
) {
    let roll = playback.roll().map(|(roll, _)| roll);
    if trays.iter().map(|(_, tray)| tray.roll).eq(roll.map(|roll| (roll.stream, roll.index))) {
        return;
    }
    trays.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    let Some(roll) = roll.filter(|roll| Dice::SOLIDS.contains(&roll.sides)) else { return };

    let dye = Dye::of(roll);
    let (solid, model) = models.entry((roll.sides, dye)).or_insert_with(|| {
        let solid = Solid::with_sides(roll.sides);
        let model = workshop.make(|sculpt| solid.sculpt(sculpt, [TEXT, CYAN, MAGENTA, AMBER][dye as usize]));
        (solid, model)
    });
    let below_centre = (TRAY_LEVEL - 0.5) * 2.0 * TRAY_DISTANCE * (FIELD_OF_VIEW / 2.0).tan();
    // Tipped a little, so that a die at rest shows that it is solid.
    let place = Transform::from_xyz(0.0, -below_centre, -TRAY_DISTANCE)
        .with_rotation(Quat::from_rotation_x(FRAC_PI_2 - 0.42))
        .with_scale(Vec3::splat(DIE_RADIUS));
    let tray = (Tray { roll: (roll.stream, roll.index) }, place, Visibility::default(), ChildOf(*camera));
    commands.spawn(tray).with_children(|tray| {
        let count = roll.faces.len().min(MAX_SHOWN);
        let spacing = 2.3f32.min(22.0 / count as f32);
        for (lane, &face) in roll.faces[..count].iter().enumerate() {
            let die = Die {
                throw: Throw::landing_on(solid, face, rand::random()),
                rest: Vec3::X * (lane as f32 - (count - 1) as f32 / 2.0) * spacing,
                is_stopped: roll.purpose.volley().is_some_and(|(_, volley)| volley.stops(face)),
            };
            tray.spawn((die, model.clone()));
        }
    });
}

/// Plays each throw. Then dice that Armor stopped go dark, and the rest fly at their target.
fn tumble(
    mut dice: Query<(&Die, &ChildOf, &mut Transform, &mut MeshTag)>,
    trays: Query<&GlobalTransform, With<Tray>>,
    playback: Res<Playback>,
    anchors: Res<Anchors>,
) {
    let Some((roll, progress)) = playback.roll() else { return };
    let target = match roll.purpose {
        Purpose::Damage { victim } => anchors.units.get(&victim.into()),
        ref purpose => purpose.volley().and_then(|(part, _)| anchors.parts.get(&part)),
    };
    let leaving = f32::inverse_lerp(DICE_LEAVE, 1.0, progress).max(0.0);
    for (die, child_of, mut transform, mut tag) in &mut dice {
        let (position, rotation) = die.throw.at(progress / DICE_LAND);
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
        tag.set_if_neq(if die.is_stopped && progress > DICE_LAND + 0.05 {
            tint(QUIET.lerp_to_gamma(BACKGROUND, 0.6), 0.86)
        } else {
            UNTINTED
        });
    }
}
