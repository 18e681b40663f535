//! How a Sortie's characters fly or stand: to their places in the formation, in the attitude of their plan.

use bevy::prelude::*;
use redline_shared::{
    ids::MechId,
    mech::Fate,
    sortie::{
        Intent,
        character::{CharacterBundle, Declaration},
        methods::Method,
    },
};

use super::{
    Anchors, Figure,
    rig::{HIP, KNEE, Rig},
};
use crate::{
    playback::Shown,
    scene::{
        material::visible_if,
        sculpt::raise,
        sortie::formation::{CHEST, Formation},
    },
    screen::Screen,
};

const MECHA_SIZE: f32 = 1.5;
const PERSON_SIZE: f32 = 1.35;
/// Between a mecha's feet and its squad's emblem.
const HOVER: f32 = 0.5;
/// In units a second.
const FULL_THRUST: f32 = 16.0;
/// How far they turn from a foe towards the viewer, as actors do.
const CHEAT: f32 = 0.75;
/// In radians. A mecha leans away from the viewer, who would otherwise see mostly its shoulders.
const RECLINE: f32 = 0.3;

fn attitude(character: &CharacterBundle, fate: Option<Fate>, speed: f32, is_striking: bool) -> Rig {
    let is_aloft = !character.dossier.is_on_foot;
    let rest = Rig { aloft: is_aloft.into(), ..default() };
    if fate.is_some() || character.reserves.is_blacked_out {
        return Rig { limp: 1.0, kneel: (!is_aloft && fate != Some(Fate::Felled)).into(), ..rest };
    }
    let pace = (speed / FULL_THRUST).min(1.0);
    let rig = Rig { thrust: pace, stride: (pace * 3.0).min(1.0) * f32::from(!is_aloft), ..rest };
    let is_pending = is_striking || !character.plan.has_acted;
    match character.plan.declaration {
        Declaration::Open(Intent::Guard) => Rig { guard: 1.0, ..rig },
        Declaration::Open(Intent::Attack { method, .. }) if is_pending => match method {
            Method::Melee | Method::Strike | Method::Charm => Rig { brandish: 1.0, ..rig },
            Method::LongRange => Rig { snipe: 1.0, ..rig },
            _ => Rig { aim: 1.0, ..rig },
        },
        _ => rig,
    }
}

/// Whom it has declared on, or else its nearest foe.
fn sight(id: MechId, character: &CharacterBundle, shown: &Shown, formation: &Formation) -> Option<Vec2> {
    if let Declaration::Open(Intent::Attack { target, .. } | Intent::Rouse(target)) =
        character.plan.declaration
    {
        return formation.place(target);
    }
    let own = formation.place(id)?;
    let foes = shown.contenders().filter(|(_, other)| other.dossier.team != character.dossier.team);
    foes.filter_map(|(foe, _)| formation.place(foe))
        .min_by(|a, b| a.distance(own).total_cmp(&b.distance(own)))
}

pub fn manoeuvre(
    mut figures: Query<(&mut Figure, &mut Transform, &mut Visibility)>,
    mut anchors: ResMut<Anchors>,
    shown: Res<Shown>,
    formation: Res<Formation>,
    screen: Res<State<Screen>>,
    time: Res<Time>,
) {
    let (seconds, now) = (time.delta_secs(), time.elapsed_secs_wrapped());
    for (mut figure, mut transform, mut visibility) in &mut figures {
        let Some(id) = figure.unit.mech() else { continue };
        let (Some(character), Some(place)) = (shown.character(id), formation.place(id)) else { continue };
        let fate = shown.machine(id).and_then(|each| each.record.fate);
        let (is_aloft, is_out) = (!character.dossier.is_on_foot, fate.is_some());
        let from = figure.footing.filter(|_| *screen == Screen::Battle);
        let ease = |rate: f32| if from.is_some() { 1.0 - (-rate * seconds).exp() } else { 1.0 };

        let footing = from.unwrap_or(place).lerp(place, ease(if is_out { 0.7 } else { 4.0 }));
        let velocity = (place - footing) * if is_out { 0.0 } else { 4.0 };
        figure.footing = Some(footing);
        figure.settle(seconds);
        let way = match figure.glare {
            Some((at, _)) => (at - footing).try_normalize(),
            None => sight(id, character, &shown, &formation)
                .and_then(|at| (at - footing).try_normalize())
                .map(|way| way + Vec2::Y * CHEAT * way.x.abs()),
        };
        if let Some(way) = way.filter(|_| !is_out) {
            figure.heading += Vec2::from_angle(figure.heading).angle_to(way.yx()) * ease(8.0);
        }

        let speed = velocity.length() + figure.lunge.length() * 3.0;
        let goal = attitude(character, fate, speed, figure.glare.is_some());
        figure.rig.ease_towards(goal, ease(7.0));
        let is_down = if is_aloft { is_out } else { fate == Some(Fate::Felled) };
        let size = match fate {
            Some(Fate::Withdrawn) => 0.0,
            Some(_) if is_aloft => MECHA_SIZE * 0.75,
            // Those at the back are drawn larger, against the perspective.
            _ if is_aloft => MECHA_SIZE * (1.0 - place.y * 0.006),
            _ => PERSON_SIZE,
        };
        figure.size = figure.size.lerp(size, ease(3.0));
        figure.slump = figure.slump.lerp(is_down.into(), ease(if is_aloft { 1.0 } else { 5.0 }));
        figure.bank = figure.bank.lerp(velocity.clamp_length_max(FULL_THRUST * 1.5), ease(9.0));

        let (rig, slump, phase) = (figure.rig, figure.slump, now + f32::from(id.0) * 1.9);
        let tilt = (raise(figure.bank, 0.0) * 0.028 + figure.lunge * 0.06).clamp_length_max(0.7);
        let (hips, posture) = match is_aloft {
            true => (
                HIP * figure.size + HOVER + (phase * 1.6).sin() * 0.3 - rig.limp * 0.5,
                Quat::from_rotation_z(
                    (phase * 0.9).sin() * 0.04 + slump * (1.0 + (phase * 0.23).sin() * 0.5),
                ) * Quat::from_rotation_x(0.05 + rig.limp * 0.5 + slump * (phase * 0.31).sin() * 0.6),
            ),
            false => (
                (HIP - rig.kneel * (KNEE - 0.2)).lerp(0.45, slump) * figure.size,
                Quat::from_rotation_x(rig.kneel * 0.22 - slump * 1.55),
            ),
        };
        let rotation = Quat::from_scaled_axis(Vec3::Y.cross(tilt) * (0.35 + rig.aloft * 0.65))
            * Quat::from_rotation_x(-RECLINE * rig.aloft)
            * Quat::from_rotation_y(figure.heading)
            * posture;
        // It turns about its hips.
        let (scale, middle) = (Vec3::splat(figure.size.max(0.01)), raise(footing, hips) + figure.lunge);
        *transform = Transform { translation: middle - rotation * Vec3::Y * HIP * scale, rotation, scale };
        visibility.set_if_neq(visible_if(figure.size > 0.05));
        if figure.size > 0.05 {
            // Without the bobbing, so that what is written over it keeps still.
            let height = if is_aloft { CHEST } else { hips + 0.7 };
            anchors.units.insert(figure.unit, raise(footing, height) + figure.lunge);
        }
    }
}
