//! Trains, which come along the tracks as their events do, and are gone again.

use bevy::prelude::*;
use redline_shared::{
    arena::{ArenaEvent, blast::Blast, missions::Goal},
    engine::{Event, Field},
    ids::ZoneId,
    phases::Team,
    zones::Feature,
};

use super::{
    effects::FUSE,
    map::Map,
    material::{Workshop, visible_if},
    props::paths,
    sculpt::{Paint, Sculpt, raise},
};
use crate::{
    Beat,
    palette::{AMBER, CYAN, LIME, TEXT},
    playback::{Showing, Shown},
};

const CARS: u8 = 5;
const CAR_LENGTH: f32 = 4.6;
/// How far outside its zones a train is seen.
const APPROACH: f32 = 17.0;
const FINALE_SECONDS: f32 = 3.0;
const IRON: Paint = Paint::matte(0x2A3040);

#[derive(Component)]
struct Car {
    line: Vec<Vec2>,
    /// Along the line. Negative until it comes into sight.
    distance: f32,
    speed: f32,
    seconds_left: f32,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (dispatch.in_set(Beat::Build), roll.in_set(Beat::Animate)));
}

/// How much longer an event is held for the explosives train, which the debrief would otherwise cover.
pub fn finale_seconds(event: &Event, field: &Field) -> f32 {
    match event {
        Event::Arena(ArenaEvent::Blasted { blast: Blast::Explosives, .. }) => FINALE_SECONDS - FUSE,
        Event::Arena(ArenaEvent::Decided { victor: Team::Blue }) if field.state().goal == Goal::Trains => {
            FINALE_SECONDS
        }
        _ => 0.0,
    }
}

fn dispatch(
    mut showing: MessageReader<Showing>,
    shown: Res<Shown>,
    map: Res<Map>,
    mut workshop: Workshop,
    mut commands: Commands,
) {
    for Showing(event) in showing.read() {
        let Some((blast, line, seconds)) = timetable(event, &shown, &map) else { continue };
        // One that derails is wrecked as its engine gets there. Any other runs until its last car has gone.
        let derails = matches!(event, Event::Arena(ArenaEvent::Blasted { blast: Blast::Explosives, .. }));
        let length: f32 = line.array_windows().map(|[a, b]| a.distance(*b)).sum();
        let speed = (length + if derails { 0.0 } else { f32::from(CARS) * CAR_LENGTH }) / seconds;
        for number in 0..CARS {
            let distance = f32::from(number) * -CAR_LENGTH;
            let model = workshop.make(|sculpt| car(sculpt, blast, number));
            commands.spawn((
                Car { line: line.clone(), distance, speed, seconds_left: seconds },
                model,
                Visibility::Hidden,
            ));
        }
    }
}

/// The train that an event brings, its line, and how long it is in sight.
fn timetable(event: &Event, shown: &Shown, map: &Map) -> Option<(Blast, Vec<Vec2>, f32)> {
    let (Event::Arena(event), Some(state)) = (event, shown.state()) else { return None };
    let through = |zones: &[ZoneId]| {
        let outside = |&zone: &ZoneId| {
            let ends = paths::straightest(&paths::ends(zone, Feature::Tracks, shown, map));
            ends.map(|end| map.centre(zone) + end.normalize_or_zero() * APPROACH)
        };
        let ([mut entry, other], [back, mut exit]) = (outside(zones.first()?), outside(zones.last()?));
        if map.centre(*zones.first()?).x > map.centre(*zones.last()?).x {
            (entry, exit) = (other, back);
        }
        Some(
            [entry]
                .into_iter()
                .chain(zones.iter().map(|&zone| map.centre(zone)))
                .chain([exit])
                .collect::<Vec<_>>(),
        )
    };
    match *event {
        ArenaEvent::Blasted { zone, blast: Blast::Explosives } => {
            let mut line = through(&state.marks)?;
            line.truncate(state.marks.iter().position(|&mark| mark == zone)? + 2);
            Some((Blast::Explosives, line, FUSE))
        }
        ArenaEvent::Blasted { zone, blast } if blast.is_passing() => {
            Some((blast, through(&[zone])?, if blast == Blast::Bullet { 1.0 } else { 1.7 }))
        }
        ArenaEvent::Decided { victor: Team::Blue } if state.goal == Goal::Trains => {
            Some((Blast::Explosives, through(&state.marks)?, FINALE_SECONDS))
        }
        _ => None,
    }
}

/// It faces -Z. The first is the engine.
fn car(sculpt: &mut Sculpt, blast: Blast, number: u8) {
    let (deck, body) = (Vec3::Y * 0.7, vec3(2.1, 2.0, CAR_LENGTH - 0.5));
    let along = |distance: f32, radius: f32| (vec3(0.0, 1.8, distance), radius);
    sculpt.block(Vec3::Y * 0.15, body.with_y(0.55), IRON);
    match (blast, number) {
        (Blast::Bullet, _) => {
            let shell = Paint::of(TEXT).glowing(0.5);
            sculpt.limb(along(-2.2, 1.25), along(2.2, 1.25), 6, shell);
            sculpt.block(Vec3::Y * 1.8, vec3(2.55, 0.45, 3.8), Paint::lamp(CYAN));
            (number == 0).then(|| sculpt.limb(along(-2.2, 1.25), (vec3(0.0, 0.8, -5.6), 0.15), 6, shell));
        }
        (_, 0) => {
            let livery = Paint::matte(0xE8B03A).glowing(0.35);
            sculpt.block(deck, vec3(1.7, 1.5, body.z), livery);
            sculpt.block(deck + Vec3::Z * 1.2, vec3(2.2, 2.6, 1.6), livery);
            sculpt.block(deck + vec3(0.0, 1.6, 1.2), vec3(2.26, 0.6, 1.2), Paint::lamp(CYAN));
            sculpt.limb((vec3(0.0, 2.2, -1.1), 0.3), (vec3(0.0, 3.2, -1.1), 0.45), 5, IRON);
            sculpt.limb(along(-2.0, 0.3), along(-2.5, 0.55), 6, Paint::lamp(TEXT));
        }
        (Blast::Fissile, _) => {
            sculpt.limb(along(-1.9, 1.1), along(1.9, 1.1), 8, Paint::matte(0x8F98AD));
            [-1.1, 0.0, 1.1].into_iter().for_each(|at| {
                sculpt.limb(along(at - 0.25, 1.2), along(at + 0.25, 1.2), 8, Paint::lamp(LIME))
            });
        }
        (Blast::Explosives, _) => {
            for stick in [vec2(-0.55, 1.25), vec2(0.55, 1.25), vec2(0.0, 2.2)] {
                sculpt.limb(
                    (stick.extend(-1.9), 0.6),
                    (stick.extend(1.9), 0.6),
                    6,
                    Paint::matte(0xE0402E).glowing(0.5),
                );
            }
            sculpt.taper(deck, vec3(2.6, 2.2, 0.5), vec2(0.4, 1.0), Paint::lamp(AMBER));
        }
        _ => sculpt.block(
            deck,
            body,
            Paint::matte([0xB5483E, 0x3A7CB5, 0x3F9479][usize::from(number % 3)]).glowing(0.3),
        ),
    }
}

fn roll(
    mut cars: Query<(Entity, &mut Car, &mut Transform, &mut Visibility)>,
    time: Res<Time>,
    mut commands: Commands,
) {
    for (entity, mut car, mut transform, mut visibility) in &mut cars {
        car.distance += car.speed * time.delta_secs();
        car.seconds_left -= time.delta_secs();
        if car.seconds_left <= 0.0 {
            commands.entity(entity).despawn();
        }
        let [back, front] = [-0.5, 0.5].map(|end| point_along(&car.line, car.distance + end * CAR_LENGTH));
        // It draws out of one end of the line, and into the other.
        let length = back.distance(front) / CAR_LENGTH;
        visibility.set_if_neq(visible_if(length > 0.05));
        *transform = Transform::from_translation(raise(back.midpoint(front), 0.0))
            .looking_to(raise(front - back, 0.0), Vec3::Y)
            .with_scale(Vec3::ONE.with_z(length.max(0.01)));
    }
}

/// It stops at either end.
fn point_along(line: &[Vec2], distance: f32) -> Vec2 {
    let start = (line.first().copied().unwrap_or_default(), distance.max(0.0));
    let step = |(at, left): (Vec2, f32), &next: &Vec2| {
        (at.move_towards(next, left), (left - at.distance(next)).max(0.0))
    };
    line.iter().fold(start, step).0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_car_follows_its_line_round_a_bend_and_stops_at_either_end() {
        let line = [Vec2::ZERO, vec2(4.0, 0.0), vec2(4.0, 4.0)];
        let places = [-3.0, 2.0, 6.0, 20.0].map(|distance| point_along(&line, distance));
        assert_eq!(places, [Vec2::ZERO, vec2(2.0, 0.0), vec2(4.0, 2.0), vec2(4.0, 4.0)]);
    }
}
