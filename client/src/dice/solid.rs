//! The shapes of dice, each of radius 1, and how a number is read off one.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::numerals;
use crate::{
    palette::BACKGROUND,
    scene::sculpt::{Paint, Sculpt, middle, raise, ring},
};

const PHI: f32 = std::f32::consts::GOLDEN_RATIO;
const FLATNESS: f32 = 1e-3;

pub struct Solid {
    pub corners: Vec<Vec3>,
    /// Each starts at its corner that is furthest from its middle, and runs round.
    faces: Vec<Vec<Vec3>>,
    /// The ways it can come to rest, from a 1 upwards.
    pub readings: Vec<Reading>,
}

#[derive(Debug, Clone, Copy)]
pub struct Reading {
    /// What points up when this number is rolled.
    pub up: Vec3,
    /// Square to `up`, and alike for every reading, so that turning one into another maps the solid onto itself.
    pub ahead: Vec3,
}

impl Reading {
    /// The turn that takes +Y to `up` and -Z to `ahead`.
    pub fn frame(self) -> Quat {
        Quat::from_mat3(&Mat3::from_cols(self.ahead.cross(self.up), self.up, -self.ahead))
    }
}

/// `point` with every choice of signs, and if `cycled`, with its axes rotated too.
fn reflections(point: Vec3, cycled: bool) -> Vec<Vec3> {
    let mut all = Vec::new();
    for turned in [point, point.yzx(), point.zxy()].into_iter().take(if cycled { 3 } else { 1 }) {
        for signs in 0..8 {
            let flipped =
                Vec3::select(BVec3::new(signs & 1 > 0, signs & 2 > 0, signs & 4 > 0), -turned, turned);
            all.extend((!all.contains(&flipped)).then_some(flipped));
        }
    }
    all
}

fn corners(sides: u8) -> Vec<Vec3> {
    let cube = || reflections(Vec3::ONE, false);
    let mut corners = match sides {
        2 => ring(14).flat_map(|rim| [raise(rim, 0.1), raise(rim, -0.1)]).collect(),
        4 => cube().into_iter().filter(|corner| corner.element_product() > 0.0).collect(),
        6 => cube(),
        8 => reflections(Vec3::X, true),
        10 => {
            // At this height, each kite is flat.
            let zigzag = (1.0 - (PI / 5.0).cos()) / (1.0 + (PI / 5.0).cos());
            let girdle = (0..10u8).map(|step| {
                raise(
                    Vec2::from_angle(f32::from(step) * TAU / 10.0),
                    [zigzag, -zigzag][usize::from(step % 2)],
                )
            });
            return girdle.chain([Vec3::Y, Vec3::NEG_Y]).collect();
        }
        12 => [cube(), reflections(vec3(0.0, 1.0 / PHI, PHI), true)].concat(),
        _ => reflections(vec3(0.0, 1.0, PHI), true),
    };
    corners.iter_mut().for_each(|corner| *corner = corner.normalize() * if sides == 4 { 1.25 } else { 1.0 });
    corners
}

/// The faces of the convex solid with these corners, each with its outward normal.
fn hull(corners: &[Vec3]) -> Vec<(Vec3, Vec<Vec3>)> {
    let mut faces: Vec<(Vec3, Vec<Vec3>)> = Vec::new();
    let triples =
        corners.iter().flat_map(|a| corners.iter().flat_map(move |b| corners.iter().map(move |c| (a, b, c))));
    for (a, normal) in triples.filter_map(|(a, b, c)| Some((a, (b - a).cross(c - a).try_normalize()?))) {
        let height = |corner: &Vec3| (corner - a).dot(normal);
        if corners.iter().any(|corner| height(corner) > FLATNESS)
            || faces.iter().any(|(known, _)| known.dot(normal) > 0.999)
        {
            continue;
        }
        let mut face: Vec<Vec3> =
            corners.iter().copied().filter(|corner| height(corner) > -FLATNESS).collect();
        let centre = middle(&face);
        let tip = face
            .iter()
            .map(|corner| corner - centre)
            .max_by(|a, b| a.length().total_cmp(&b.length()))
            .unwrap_or_default();
        let angle = |corner: &Vec3| {
            (tip.cross(corner - centre).dot(normal).atan2(tip.dot(corner - centre)) + FLATNESS)
                .rem_euclid(TAU)
        };
        face.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
        faces.push((normal, face));
    }
    faces
}

impl Solid {
    pub fn with_sides(sides: u8) -> Self {
        let (corners, reading) = (corners(sides), |up: Vec3, towards: Vec3| Reading {
            up,
            ahead: towards.reject_from(up).normalize(),
        });
        let faces = hull(&corners);
        let readings = match sides {
            // A d4 has no top face: it is read at its top corner.
            4 => (0..4).map(|top| reading(corners[top].normalize(), corners[(top + 1) % 4])).collect(),
            2 => [Vec3::Y, Vec3::NEG_Y].map(|up| reading(up, corners[0])).into(),
            6 => faces.iter().map(|(normal, face)| reading(*normal, face[0] + face[1])).collect(),
            _ => faces.iter().map(|(normal, face)| reading(*normal, face[0] - middle(face))).collect(),
        };
        Self { corners, faces: faces.into_iter().map(|(_, face)| face).collect(), readings }
    }

    /// The number that shows when it is turned by `rotation`.
    pub fn read(&self, rotation: Quat) -> u8 {
        let heights = self.readings.iter().map(|reading| (rotation * reading.up).y);
        (1..).zip(heights).max_by(|(_, a), (_, b)| a.total_cmp(b)).map_or(1, |(number, _)| number)
    }

    pub fn sculpt(&self, sculpt: &mut Sculpt, color: Color32) {
        let (sides, ink) = (self.readings.len(), Paint::lamp(BACKGROUND));
        for face in &self.faces {
            let (centre, normal) = (middle(face), (face[1] - face[0]).cross(face[2] - face[0]).normalize());
            let inset: Vec<Vec3> =
                face.iter().map(|corner| corner.move_towards(centre, 0.07) + normal * 0.005).collect();
            sculpt.face(face, normal, Paint::lamp(color.lerp_to_gamma(BACKGROUND, 0.6)));
            sculpt.face(&inset, normal, Paint::of(color).glowing(0.35));
            for (number, Reading { up, ahead }) in (1..).zip(self.readings.iter().copied()) {
                let (place, ahead, height) = match sides {
                    4 if up.dot(normal) > 0.0 => {
                        (centre.lerp(up * 1.25, 0.36), up.reject_from(normal).normalize(), 0.42)
                    }
                    _ if up.dot(normal) < 0.999 => continue,
                    2 => (centre, ahead, 1.0),
                    6 => (centre, ahead, 0.72),
                    20 => (centre, ahead, 0.34),
                    _ => (centre, ahead, 0.48),
                };
                let frame = Transform::from_translation(place + normal * 0.015)
                    .with_rotation(Reading { up: normal, ahead }.frame())
                    .with_scale(Vec3::splat(height));
                sculpt.within(frame, |sculpt| numerals::write(sculpt, number, sides > 8, ink));
            }
        }
    }
}
