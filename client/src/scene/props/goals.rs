//! What an Arena's mission marks its zones with, and the signs of what is about to hit them.

use bevy::prelude::*;
use redline_shared::{
    arena::{blast::Blast, missions::Goal, state::Match},
    ids::ZoneId,
    phases::Team,
};

use crate::{
    palette::{self, AMBER, BACKGROUND, LIME, MAGENTA, TEXT},
    scene::{
        figures::emblem,
        sculpt::{Paint, Sculpt, edges, raise, ring},
    },
};

const POLE: Paint = Paint::matte(0xCDD6E4).glowing(0.4);
/// Above any road or tracks.
const PAINT_LEVEL: f32 = 0.18;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Sign {
    Home(Team),
    Hospital,
    /// With its number in the lap, from 1.
    Checkpoint(u8),
    Finish,
    Signal {
        is_set: bool,
    },
    Reticle,
    LevelCrossing,
}

pub fn signs(state: &Match) -> Vec<(ZoneId, Sign)> {
    let marks = (1..=u8::MAX).zip(state.marks.iter().copied());
    let mut signs: Vec<_> = match state.goal {
        Goal::Briefcase | Goal::Debts => {
            state.teams().filter_map(|team| Some((state.home(team)?, Sign::Home(team)))).collect()
        }
        Goal::Diplomat => marks.skip(1).map(|(_, zone)| (zone, Sign::Hospital)).collect(),
        Goal::Race => {
            let gate = |number| {
                if usize::from(number) == state.marks.len() { Sign::Finish } else { Sign::Checkpoint(number) }
            };
            marks.map(|(number, zone)| (zone, gate(number))).collect()
        }
        Goal::Trains => {
            marks.map(|(_, zone)| (zone, Sign::Signal { is_set: state.switches.contains(&zone) })).collect()
        }
        Goal::Duel | Goal::StreetWar | Goal::City => Vec::new(),
    };
    let warning = |blast: Blast| if blast.is_passing() { Sign::LevelCrossing } else { Sign::Reticle };
    signs.extend(state.inbound.iter().map(|each| (each.zone, warning(each.blast))));
    signs
}

pub fn shape(sculpt: &mut Sculpt, sign: Sign) {
    match sign {
        Sign::Home(team) => {
            [(2.2, 0.5), (0.01, 1.2)]
                .into_iter()
                .for_each(|(radius, width)| emblem(sculpt, team, radius, width, PAINT_LEVEL));
            super::flag(sculpt, vec3(0.0, 0.0, -3.6), palette::team(team));
        }
        Sign::Hospital => {
            sculpt.pool(Vec3::Y * PAINT_LEVEL, 3.2, POLE, POLE);
            for way in [Vec2::X * 2.3, Vec2::Y * 2.3] {
                sculpt.ribbon(-way, way, 1.5, PAINT_LEVEL + 0.02, Paint::matte(0x2FB85E).glowing(0.9));
            }
            super::flag(sculpt, vec3(0.0, 0.0, -3.6), LIME);
        }
        Sign::Checkpoint(number) => {
            let lintel = gate(sculpt);
            sculpt.block(lintel, vec3(7.4, 1.6, 0.4), Paint::lamp(LIME));
            for pip in (0..number).map(|pip| f32::from(pip) - f32::from(number - 1) / 2.0) {
                sculpt.block(
                    lintel + vec3(pip * 0.95, 0.25, 0.0),
                    vec3(0.55, 1.1, 0.5),
                    Paint::lamp(BACKGROUND),
                );
            }
        }
        Sign::Finish => {
            let lintel = gate(sculpt);
            for (column, row) in (0..8u8).flat_map(|column| [(column, 0), (column, 1)]) {
                let paint = Paint::lamp(if (column + row) % 2 == 0 { TEXT } else { BACKGROUND });
                let square = vec2(f32::from(column) - 3.5, f32::from(row)) * 0.9;
                sculpt.block(lintel + square.extend(0.0), vec3(0.9, 0.9, 0.4), paint);
                sculpt.ribbon(square - vec2(0.45, 2.0), square - vec2(-0.45, 2.0), 0.9, PAINT_LEVEL, paint);
            }
        }
        Sign::Signal { is_set } => {
            // The arm is up for Blue's train, and across the line for Red.
            let (team, angle) = if is_set { (Team::Blue, 1.0) } else { (Team::Red, 0.0) };
            let (foot, light) = (vec3(0.0, 0.0, -3.0), Paint::lamp(palette::team(team)));
            let hub = foot + Vec3::Y * 6.5;
            sculpt.limb((foot, 0.25), (hub, 0.2), 4, POLE);
            sculpt.blob(hub, Vec3::splat(0.95), light);
            sculpt.within(
                Transform::from_translation(hub).with_rotation(Quat::from_rotation_z(angle)),
                |sculpt| {
                    sculpt.block(vec3(2.0, -0.4, 0.0), vec3(3.4, 0.8, 0.3), light);
                    sculpt.block(vec3(2.9, -0.42, 0.0), vec3(0.5, 0.84, 0.36), Paint::lamp(TEXT));
                },
            );
        }
        Sign::Reticle => {
            let (light, rim) =
                (Paint::lamp(MAGENTA), ring(16).map(|corner| corner * 3.4).collect::<Vec<_>>());
            edges(&rim).for_each(|(a, b)| sculpt.ribbon(a, b, 0.35, PAINT_LEVEL + 0.04, light));
            ring(4).for_each(|way| sculpt.ribbon(way * 1.6, way * 5.2, 0.35, PAINT_LEVEL + 0.04, light));
            sculpt.peak(Vec3::ZERO, 0.22, 60.0, 4, light);
        }
        Sign::LevelCrossing => {
            let foot = vec3(0.0, 0.0, 3.0);
            sculpt.limb((foot, 0.18), (foot + Vec3::Y * 4.0, 0.18), 4, POLE);
            for side in [-1.0, 1.0] {
                let end = |way: f32| (foot + vec3(way * side * 1.4, 3.9 + way * 0.9, 0.2), 0.3);
                sculpt.limb(end(-1.0), end(1.0), 4, Paint::lamp(AMBER));
                sculpt.blob(foot + vec3(side * 0.7, 2.2, 0.2), Vec3::splat(0.45), Paint::lamp(MAGENTA));
            }
        }
    }
}

/// Adds the posts, and says where their banner goes.
fn gate(sculpt: &mut Sculpt) -> Vec3 {
    const HEIGHT: f32 = 6.0;
    for foot in [-3.6, 3.6].map(|x| vec2(x, -1.6)) {
        sculpt.limb((raise(foot, 0.0), 0.3), (raise(foot, HEIGHT), 0.2), 4, POLE);
    }
    vec3(0.0, HEIGHT, -1.6)
}
