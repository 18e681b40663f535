//! What is drawn between a Sortie's characters: ranges, declarations, and whose moment it is.

use bevy::{light::NotShadowCaster, prelude::*};
use bevy_egui::egui::Color32;
use redline_shared::{
    ids::{MechId, Seat},
    sortie::{
        Intent,
        character::Declaration,
        methods::{Method, Range},
    },
};

use super::{
    formation::{self, CHEST, Formation},
    glyphs,
};
use crate::{
    palette::{self, AMBER, BACKGROUND, CYAN, LIME, MAGENTA, QUIET, TEXT},
    playback::{Playback, Shown},
    scene::{
        Highlights, Spot,
        figures::Figure,
        material::Workshop,
        sculpt::{Paint, Sculpt, edges, raise, ring},
    },
    screen::Screen,
};

/// From the middle of a figure to where a line may start.
const CLEARANCE: f32 = 3.1;
const LEVEL: f32 = 0.3;
/// The height that arrows leave from and point at.
const HEART: f32 = 4.4;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Link {
        ends: [Vec2; 2],
        range: Range,
        is_lit: bool,
    },
    /// With no method, it is to rouse a squadmate.
    Arrow {
        ends: [Vec2; 2],
        method: Option<Method>,
        color: Color32,
        size: f32,
    },
    Guard {
        at: Vec2,
        towards: Vec2,
    },
    Sealed(Vec2),
    ShakeOff(Vec2),
    Moment(Vec2),
}

/// They are one mesh, which is made again whenever they change.
#[derive(Component)]
pub struct Marks(Vec<Mark>);

fn wanted(
    shown: &Shown,
    formation: &Formation,
    viewer: Option<Seat>,
    hovered: Option<Spot>,
    place: impl Fn(MechId) -> Option<Vec2>,
) -> Vec<Mark> {
    let Some(sortie) = shown.sortie.as_ref() else { return Vec::new() };
    let is_mine = |id| {
        shown
            .character(id)
            .is_some_and(|each| viewer == Some(if each.dossier.is_gms { Seat::Gm } else { Seat::Pilot(id) }))
    };
    let is_of_note = |pair: [MechId; 2]| match hovered {
        Some(Spot::Mech(id)) => pair.contains(&id),
        _ if formation.exchange.is_empty() => pair.iter().any(|id| formation.moment.contains(id)),
        _ => pair.iter().all(|id| formation.exchange.contains(id)),
    };
    let mut marks = Vec::new();
    for (id, character) in shown.contenders() {
        let Some(at) = place(id) else { continue };
        let (team, is_up) = (character.dossier.team, formation.moment.contains(&id));
        marks.extend(is_up.then_some(Mark::Moment(at)));
        let foes = shown.contenders().filter(|(_, other)| other.dossier.team != team);
        let foes = foes.filter_map(|(foe, _)| Some((foe, place(foe)?)));
        marks.extend(foes.clone().filter(|&(foe, _)| foe > id).filter_map(|(foe, there)| {
            Some(Mark::Link {
                ends: [at, there],
                range: sortie.engagement.range(id, foe)?,
                is_lit: is_of_note([id, foe]),
            })
        }));
        // The rest stand back while one is acted out.
        let size = if formation.exchange.is_empty() || is_up { 0.85 } else { 0.45 };
        let arrow =
            |target, method, color| Some(Mark::Arrow { ends: [at, place(target)?], method, color, size });
        marks.extend(match character.plan.declaration {
            Declaration::Awaited => None,
            Declaration::Sealed => Some(Mark::Sealed(at)),
            Declaration::Open(Intent::Guard) => Some(Mark::Guard {
                at,
                towards: foes.map(|(_, there)| there - at).sum::<Vec2>().normalize_or(Vec2::X),
            }),
            _ if (character.plan.has_acted && !is_up) || character.reserves.is_blacked_out => None,
            Declaration::Open(Intent::ShakeOff) => Some(Mark::ShakeOff(at)),
            Declaration::Open(Intent::Rouse(friend)) => arrow(friend, None, LIME),
            Declaration::Open(Intent::Attack { target, method }) => {
                let color =
                    if is_mine(target) { MAGENTA } else { palette::team(team).lerp_to_gamma(TEXT, 0.2) };
                arrow(target, Some(method), color)
            }
        });
    }
    marks
}

pub fn draw(
    shown: Res<Shown>,
    formation: Res<Formation>,
    playback: Res<Playback>,
    highlights: Res<Highlights>,
    screen: Res<State<Screen>>,
    figures: Query<&Figure>,
    old: Option<Single<(Entity, &Marks)>>,
    mut workshop: Workshop,
    mut commands: Commands,
) {
    // Rounded, so that a figure that has all but arrived changes nothing.
    let place = |id: MechId| {
        Some((figures.iter().find(|each| each.unit == id.into())?.footing()? * 8.0).round() / 8.0)
    };
    let marks = match *screen == Screen::Battle {
        true => wanted(&shown, &formation, playback.board.owner().seat(), highlights.hovered, place),
        false => Vec::new(),
    };
    if old.as_ref().map_or(marks.is_empty(), |old| old.1.0 == marks) {
        return;
    }
    let eye = Quat::from_rotation_x(-shown.setting().map_or(0.0, formation::pitch));
    let model = workshop.make(|sculpt| marks.iter().for_each(|mark| mark.sculpt(sculpt, eye)));
    let entity = old.map_or_else(|| commands.spawn(NotShadowCaster).id(), |old| old.0);
    commands.entity(entity).insert((Marks(marks), model));
}

impl Mark {
    /// `eye` turns a flat sign towards the camera, as it first looks.
    fn sculpt(self, sculpt: &mut Sculpt, eye: Quat) {
        let before =
            |at: Vec2| Transform::from_translation(raise(at, 2.0) + eye * Vec3::Z * 4.0).with_rotation(eye);
        match self {
            Self::Link { ends, range, is_lit } => link(sculpt, ends, range, is_lit),
            Self::Arrow { ends, method, color, size } => {
                arrow(sculpt, ends, method, Paint::lamp(color), size, eye * Vec3::Z)
            }
            Self::Sealed(at) => sculpt.within(before(at), glyphs::envelope),
            Self::ShakeOff(at) => {
                let upwards = Transform::from_rotation(Quat::from_rotation_z(std::f32::consts::FRAC_PI_2));
                for step in [-0.9, 0.0, 0.9] {
                    let frame = before(at) * upwards * Transform::from_xyz(step, 0.0, 0.0);
                    sculpt.within(frame, |sculpt| glyphs::chevron(sculpt, Paint::lamp(LIME)));
                }
            }
            Self::Guard { at, towards } => {
                for (bearing, height) in
                    [(0.0, 1.0), (0.0, -1.0), (0.52, 0.0), (-0.52, 0.0), (1.04, 1.0), (1.04, -1.0)]
                {
                    // It wraps round on the viewer's side, where it isn't edge on.
                    let out = raise(Vec2::from_angle(bearing * towards.x.signum()).rotate(towards), 0.0);
                    let frame = Transform::from_translation(raise(at, HEART - 0.4 + height) + out * 3.4)
                        .looking_to(-out, Vec3::Y);
                    sculpt.within(frame, |sculpt| glyphs::outline(sculpt, 6, 1.05, 0.2, Paint::lamp(CYAN)));
                }
            }
            Self::Moment(at) => {
                let rim: Vec<Vec2> = ring(24).collect();
                for (_, (a, b)) in edges(&rim).enumerate().filter(|(number, _)| number % 6 != 5) {
                    let corners =
                        [a * 3.5, b * 3.5, b * 3.8, a * 3.8].map(|corner| raise(at + corner, LEVEL + 0.05));
                    sculpt.face(&corners, Vec3::Y, Paint::lamp(LIME));
                }
                for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    let corners = [way * 3.2, way * 4.4 + way.perp() * 0.5, way * 4.4 - way.perp() * 0.5];
                    sculpt.face(
                        &corners.map(|corner| raise(at + corner, LEVEL + 0.05)),
                        Vec3::Y,
                        Paint::lamp(LIME),
                    );
                }
            }
        }
    }
}

/// Close is a solid double line, Medium is dashes, and Distant is dots.
fn link(sculpt: &mut Sculpt, [from, to]: [Vec2; 2], range: Range, is_lit: bool) {
    let (from, to) = (from.move_towards(to, CLEARANCE), to.move_towards(from, CLEARANCE));
    let (length, way) = (from.distance(to), (to - from).normalize_or_zero());
    let (color, pitch, dash, width, lanes): (_, f32, _, f32, &[f32]) = match range {
        Range::Close => (AMBER, length, 1.0, 0.28, &[-0.4, 0.4]),
        Range::Medium => (TEXT, 2.4, 0.6, 0.2, &[0.0]),
        Range::Distant => (QUIET, 1.5, 0.2, 0.3, &[0.0]),
    };
    let (paint, width) = match is_lit {
        true => (Paint::lamp(color.lerp_to_gamma(TEXT, 0.3)), width * 1.2),
        false => (Paint::lamp(color.lerp_to_gamma(BACKGROUND, 0.45)), width * 0.7),
    };
    let count = (length / pitch).round().max(1.0);
    for (step, &lane) in
        (0..count as u8).flat_map(|step| lanes.iter().map(move |lane| (f32::from(step), lane)))
    {
        let at = |share: f32| from.lerp(to, (step + 0.5 + share * dash) / count) + way.perp() * lane;
        sculpt.ribbon(at(-0.5), at(0.5), width, CHEST, paint);
    }
}

/// A file of the method's signs. It bows to its left, so that two who attack each other both show.
fn arrow(
    sculpt: &mut Sculpt,
    [from, to]: [Vec2; 2],
    method: Option<Method>,
    paint: Paint,
    size: f32,
    eye: Vec3,
) {
    let (from, to) = (raise(from, HEART), raise(to, HEART));
    let aside = eye.cross(to - from).normalize_or(Vec3::Y);
    let (start, end) = (
        from.move_towards(to, CLEARANCE * 0.8) + aside,
        to.move_towards(from, CLEARANCE + from.distance(to) * 0.04) + aside,
    );
    let length = start.distance(end);
    let point =
        |share: f32| start.lerp(end, share) + aside * share * (1.0 - share) * (2.0 + length * 0.25) + eye;
    let count = (length / glyphs::PITCH / size).round().max(2.0);
    for step in 0..=count as u8 {
        let share = f32::from(step) / count;
        let ahead = (point(share + 0.01) - point(share)).normalize_or(Vec3::X);
        let frame = Transform::from_translation(point(share))
            .aligned_by(Vec3::X, ahead, Vec3::Z, eye)
            .with_scale(Vec3::splat(size));
        sculpt.within(frame, |sculpt| match share < 1.0 {
            true => glyphs::of_method(sculpt, method, paint),
            false => glyphs::arrowhead(sculpt, paint),
        });
    }
}
