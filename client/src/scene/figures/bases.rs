//! The mark on the ground beneath a figure, which stays there when the figure doesn't.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use redline_shared::phases::Team;

use super::Figure;
use crate::{
    palette::{self, EARTH},
    scene::{
        material::visible_if,
        sculpt::{Paint, Sculpt, edges, raise, ring},
    },
};

#[derive(Component, PartialEq)]
pub enum Base {
    Shadow,
    /// Seen only while it is underground.
    Mound,
    /// A Sortie squad's. A wreck has none.
    Emblem,
}

fn shadow(sculpt: &mut Sculpt, radius: f32) {
    let dark = Paint::lamp(Color32::BLACK);
    sculpt.pool(Vec3::Y * 0.18, radius, dark.sheer(0.9), dark.sheer(0.5));
}

/// A shadow ringed in the unit's colour, which picks it out from the city.
pub fn ringed(sculpt: &mut Sculpt, radius: f32, color: Color32) {
    shadow(sculpt, radius);
    let rim: Vec<Vec2> = ring(16).map(|corner| corner * radius).collect();
    edges(&rim).for_each(|(a, b)| sculpt.ribbon(a, b, 0.16, 0.2, Paint::lamp(color)));
}

pub fn of_team(sculpt: &mut Sculpt, team: Team) {
    shadow(sculpt, 1.3);
    emblem(sculpt, team, 1.6, 0.28, 0.2);
}

/// Nothing casts a shadow in space.
pub fn of_squad(sculpt: &mut Sculpt, team: Team, is_grounded: bool) {
    is_grounded.then(|| shadow(sculpt, 1.1));
    emblem(sculpt, team, if is_grounded { 1.35 } else { 1.7 }, 0.26, 0.2);
}

/// A team's outline lying flat: a circle, a triangle or a square, as on the panels.
pub fn emblem(sculpt: &mut Sculpt, team: Team, radius: f32, width: f32, height: f32) {
    let (corners, turn, reach) = match team {
        Team::Blue => (16, 0.0, 1.0),
        Team::Red => (3, 0.5, 1.3),
        Team::Gold => (4, 0.0, 1.15),
    };
    let turn = Vec2::from_angle(turn * std::f32::consts::PI);
    let rim: Vec<Vec2> = ring(corners).map(|corner| turn.rotate(corner) * reach).collect();
    for (a, b) in edges(&rim) {
        let corners = [a * radius, b * radius, b * (radius + width), a * (radius + width)];
        sculpt.face(&corners.map(|corner| raise(corner, height)), Vec3::Y, Paint::lamp(palette::team(team)));
    }
}

pub fn mound(sculpt: &mut Sculpt, radius: f32) {
    for (way, height) in ring(9).zip([0.3, 0.45, 0.22].into_iter().cycle()) {
        sculpt.limb(
            (raise(way * radius * 0.7, 0.0), radius * 0.36),
            (raise(way * radius * 0.6, radius * height), 0.1),
            4,
            Paint::of(EARTH),
        );
    }
}

pub fn keep_grounded(
    mut bases: Query<(&Base, &ChildOf, &mut Transform, &mut Visibility)>,
    figures: Query<(&Figure, &Transform), Without<Base>>,
) {
    for (base, child_of, mut transform, mut visibility) in &mut bases {
        let Ok((figure, body)) = figures.get(child_of.parent()) else { continue };
        let rotation = body.rotation.inverse();
        let ground = raise(figure.footing.unwrap_or_default() + figure.lunge.xz(), 0.0);
        let translation = rotation * (ground - body.translation) / body.scale.y;
        transform.set_if_neq(Transform { translation, rotation, scale: Vec3::ONE });
        visibility.set_if_neq(visible_if(match base {
            Base::Shadow => true,
            Base::Mound => figure.height < -1.0,
            Base::Emblem => figure.slump * figure.rig.aloft < 0.2,
        }));
    }
}
