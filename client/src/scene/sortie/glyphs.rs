//! Flat signs about a unit across, which lie in the XY plane and point along +X.

use bevy::prelude::*;
use redline_shared::sortie::methods::Method;

use crate::{
    palette::{AMBER, EMBER, TEXT},
    scene::sculpt::{Paint, Sculpt, edges, ring},
};

/// From one sign of an arrow to the next.
pub const PITCH: f32 = 1.5;

/// Every corner must be in sight of the first.
fn flat(sculpt: &mut Sculpt, corners: &[(f32, f32)], proud: f32, paint: Paint) {
    for side in [1.0, -1.0] {
        let corners: Vec<Vec3> = corners.iter().map(|&(x, y)| vec3(x, y, proud * side)).collect();
        sculpt.face(&corners, Vec3::Z * side, paint);
    }
}

fn bar(sculpt: &mut Sculpt, centre: Vec2, half: Vec2, paint: Paint) {
    flat(sculpt, &ring(4).map(|way| (centre + way.signum() * half).into()).collect::<Vec<_>>(), 0.0, paint);
}

pub fn outline(sculpt: &mut Sculpt, corners: u8, radius: f32, width: f32, paint: Paint) {
    let rim: Vec<Vec2> = ring(corners).map(Vec2::perp).collect();
    for (a, b) in edges(&rim) {
        flat(
            sculpt,
            &[a * radius, b * radius, b * (radius - width), a * (radius - width)].map(Into::into),
            0.0,
            paint,
        );
    }
}

pub fn chevron(sculpt: &mut Sculpt, paint: Paint) {
    flat(
        sculpt,
        &[(0.55, 0.0), (0.0, 0.65), (-0.55, 0.65), (0.0, 0.0), (-0.55, -0.65), (0.0, -0.65)],
        0.0,
        paint,
    );
}

pub fn arrowhead(sculpt: &mut Sculpt, paint: Paint) {
    flat(sculpt, &[(1.6, 0.0), (-0.8, 1.15), (-0.3, 0.0), (-0.8, -1.15)], 0.04, paint);
}

/// With no method, it is the sign for rousing.
pub fn of_method(sculpt: &mut Sculpt, method: Option<Method>, paint: Paint) {
    match method {
        Some(Method::Melee | Method::Strike) => chevron(sculpt, paint),
        // Bullets, two abreast.
        Some(Method::Skirmish | Method::Shoot) => {
            for (x, y) in [(0.3, 0.28), (-0.3, -0.28)] {
                let bullet = [(0.55, 0.0), (0.25, 0.17), (-0.45, 0.17), (-0.45, -0.17), (0.25, -0.17)];
                flat(sculpt, &bullet.map(|corner| (corner.0 + x, corner.1 + y)), 0.0, paint);
            }
        }
        // They join into one beam.
        Some(Method::LongRange) => bar(sculpt, Vec2::ZERO, vec2(PITCH * 0.6, 0.16), paint),
        Some(Method::Charm) => {
            let heart = [
                (0.55, 0.0),
                (-0.05, 0.55),
                (-0.4, 0.5),
                (-0.52, 0.25),
                (-0.28, 0.0),
                (-0.52, -0.25),
                (-0.4, -0.5),
                (-0.05, -0.55),
            ];
            flat(sculpt, &heart, 0.0, paint)
        }
        // A speech bubble.
        Some(Method::Argue) => {
            bar(sculpt, Vec2::Y * 0.1, vec2(0.52, 0.34), paint);
            flat(sculpt, &[(-0.35, -0.2), (0.05, -0.2), (-0.4, -0.65)], 0.0, paint);
        }
        // They join into a zigzag.
        Some(Method::Outwit) => {
            for end in [PITCH / 2.0, -PITCH / 2.0] {
                flat(sculpt, &[(0.0, 0.6), (0.0, 0.2), (end, -0.6), (end, -0.2)], 0.0, paint);
            }
        }
        // A lens.
        Some(Method::Expose) => {
            outline(sculpt, 8, 0.5, 0.18, paint);
            bar(sculpt, Vec2::X * -0.65, vec2(0.22, 0.1), paint);
        }
        None => [vec2(0.5, 0.16), vec2(0.16, 0.5)]
            .into_iter()
            .for_each(|half| bar(sculpt, Vec2::ZERO, half, paint)),
    }
}

pub fn envelope(sculpt: &mut Sculpt) {
    flat(sculpt, &ring(8).map(|way| (way * 0.36).into()).collect::<Vec<_>>(), 0.08, Paint::lamp(EMBER));
    flat(
        sculpt,
        &[(-1.2, 0.8), (1.2, 0.8), (0.0, -0.15)],
        0.04,
        Paint::lamp(TEXT.lerp_to_gamma(AMBER, 0.55)),
    );
    bar(sculpt, Vec2::ZERO, vec2(1.2, 0.8), Paint::lamp(TEXT));
}
