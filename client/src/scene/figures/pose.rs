//! Moving each piece of a figure on its joint, and tinting it.

use bevy::{mesh::MeshTag, prelude::*};
use redline_shared::{arena::kit::Limb, hunt::kaiju::Wound};

use super::{Anchors, Figure, Joint, SECONDS_TO_DROP, STRIDE, Socket, wash};
use crate::{
    playback::Shown,
    scene::{
        Highlights,
        material::{UNTINTED, tint, visible_if},
        mech::fighter::side_of,
    },
};

pub fn pose(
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
        let leg = |side: f32| Quat::from_rotation_x((now * STRIDE).sin() * side * figure.gait * 0.7);
        let arm = Quat::from_rotation_x(breath * 0.05 - figure.lunge.length() * 0.3);
        transform.rotation = match *joint {
            Joint::Trunk | Joint::Radiator => Quat::from_rotation_x(breath * 0.015),
            Joint::Leg(side) => leg(side),
            Joint::Arm => arm,
            Joint::Bone(bone) => {
                let swing = (figure.lunge.length() / 3.0).min(1.0);
                *transform = figure.rig.place(bone, socket.pivot, now, swing);
                transform.rotation
            }
            Joint::Limb(limb) => {
                let lively = if Limb::ARMS.contains(&limb) { arm } else { leg(side_of(limb)) };
                figure.limbs.hang(limb, lively, breath)
            }
            Joint::Part { handle, .. } => {
                Quat::from_euler(EulerRot::YXZ, breath * handle.z.min(0.0) * 0.04, breath * 0.05, 0.0)
            }
        };
        let mut wash = wash::of_body(figure.unit, *joint, &shown, &highlights, &time);
        match *joint {
            Joint::Part { id, handle } => {
                let is_lost =
                    shown.parts.iter().any(|each| each.part.id == id && each.part.wound == Wound::Destroyed);
                let step =
                    if joint.is_added() || !is_lost { 1.0 } else { time.delta_secs() / SECONDS_TO_DROP };
                socket.severed = (socket.severed + if is_lost { step } else { -step }).clamp(0.0, 1.0);
                tumble(&mut transform, &socket, handle.with_y(0.0).normalize_or(Vec3::X));
                let at = *body * (socket.pivot + handle);
                anchors.parts.insert(id, at.with_y(at.y.max(0.4)));
                wash = wash::of_part(id, &shown, &highlights, &time).or(wash);
            }
            Joint::Limb(limb) => {
                socket.severed = figure.limbs.severed(limb);
                tumble(&mut transform, &socket, Vec3::X * side_of(limb));
                wash = wash::of_limb(figure.limbs.slack(limb), socket.severed).or(wash);
            }
            Joint::Trunk | Joint::Radiator | Joint::Leg(_) | Joint::Arm | Joint::Bone(_) => {}
        }
        visibility.set_if_neq(visible_if(socket.severed < 1.0));
        let wash = Some(figure.flash).filter(|&(_, amount)| amount > 0.1).or(wash);
        tag.set_if_neq(wash.map_or(UNTINTED, |(color, amount)| tint(color, amount)));
    }
}

/// A lost piece tumbles outwards to the ground, and shrivels there.
fn tumble(transform: &mut Transform, &Socket { pivot, severed: fall }: &Socket, way: Vec3) {
    transform.translation = pivot + way * fall * 5.0 + Vec3::Y * (5.0 * fall - (5.0 + pivot.y) * fall * fall);
    transform.rotate_axis(Dir3::new(Vec3::Y.cross(way)).unwrap_or(Dir3::X), fall * 2.2);
    transform.scale = Vec3::splat(((1.0 - fall) * 4.0).clamp(0.01, 1.0));
}
