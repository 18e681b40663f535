//! The briefcase, the medi-pod and crates of cash: lying under a light, carried overhead, or in the air between.

use bevy::prelude::*;
use redline_shared::arena::{missions::Goal, state::Whereabouts};

use super::{
    figures::{Anchors, Stance},
    map::Map,
    material::{Workshop, visible_if},
    sculpt::{Paint, Sculpt, raise},
};
use crate::{
    Beat,
    palette::{AMBER, CYAN, LIME, TEXT},
    playback::Shown,
    screen::Screen,
};

const SECONDS_IN_THE_AIR: f32 = 0.6;

#[derive(Component)]
struct Cargo {
    number: u8,
    goal: Goal,
    /// `None` until it has been put anywhere.
    whereabouts: Option<Whereabouts>,
    /// Where it last changed hands, and how far it has come since, from 0 to 1.
    flight: (Vec3, f32),
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (stock.in_set(Beat::Build).run_if(resource_changed::<Shown>), carry.in_set(Beat::Animate)),
    );
}

fn stock(shown: Res<Shown>, old: Query<(Entity, &Cargo)>, mut workshop: Workshop, mut commands: Commands) {
    let mut wanted: Vec<(u8, Goal)> = shown
        .state()
        .into_iter()
        .flat_map(|state| state.cargo().map(|(number, _)| (number, state.goal)))
        .collect();
    for (entity, cargo) in &old {
        match wanted.iter().position(|&each| each == (cargo.number, cargo.goal)) {
            Some(place) => _ = wanted.swap_remove(place),
            None => commands.entity(entity).despawn(),
        }
    }
    for (number, goal) in wanted {
        let cargo = Cargo { number, goal, whereabouts: None, flight: (Vec3::ZERO, 1.0) };
        commands.spawn((cargo, workshop.make(|sculpt| shape(sculpt, goal)), Visibility::Hidden));
    }
}

fn shape(sculpt: &mut Sculpt, goal: Goal) {
    let steel = Paint::of(TEXT).glowing(0.6);
    match goal {
        Goal::Briefcase => {
            sculpt.block(Vec3::ZERO, vec3(2.5, 1.7, 0.7), Paint::matte(0xC9803A).glowing(0.6));
            let handle =
                [(-0.5, 1.7), (-0.4, 2.2), (0.4, 2.2), (0.5, 1.7)].map(|(x, y)| (vec3(x, y, 0.0), 0.13));
            sculpt.chain(&handle, 4, steel);
            [-0.75, 0.75]
                .into_iter()
                .for_each(|x| sculpt.block(vec3(x, 1.2, 0.0), vec3(0.35, 0.52, 0.8), Paint::lamp(AMBER)));
        }
        Goal::Diplomat => {
            let hull = [(-1.8, 0.3), (-1.1, 0.85), (1.1, 0.85), (1.8, 0.3)];
            sculpt.chain(&hull.map(|(x, radius)| (vec3(x, 0.85, 0.0), radius)), 8, steel);
            sculpt.blob(vec3(0.95, 1.45, 0.0), vec3(0.55, 0.4, 0.45), Paint::lamp(CYAN));
            for size in
                [vec3(1.1, 0.36, 1.7), vec3(0.36, 1.1, 1.7), vec3(1.1, 1.7, 0.36), vec3(0.36, 1.7, 1.1)]
            {
                sculpt.block(vec3(-0.3, 0.85 - size.y / 2.0, 0.0), size, Paint::matte(0x2FB85E).glowing(0.9));
            }
        }
        _ => {
            sculpt.block(Vec3::ZERO, vec3(2.1, 1.1, 1.6), Paint::matte(0x9A6E48).glowing(0.4));
            for (x, height) in [(-0.65, 0.5), (0.0, 0.85), (0.65, 0.35)] {
                sculpt.block(vec3(x, 1.1, 0.0), vec3(0.58, height, 1.3), Paint::matte(0x5FD06A).glowing(0.6));
                sculpt.block(vec3(x, 1.1, 0.0), vec3(0.6, height + 0.02, 0.3), steel);
            }
        }
    }
    // A pointer over it, which is seen from across the map.
    sculpt.limb((Vec3::Y * 2.7, 0.0), (Vec3::Y * 3.9, 0.65), 4, Paint::lamp(LIME));
}

fn carry(
    mut cargo: Query<(&mut Cargo, &mut Transform, &mut Visibility)>,
    shown: Res<Shown>,
    anchors: Res<Anchors>,
    map: Res<Map>,
    screen: Res<State<Screen>>,
    time: Res<Time>,
) {
    let now = time.elapsed_secs_wrapped();
    for (mut cargo, mut transform, mut visibility) in &mut cargo {
        let Some(&place) = shown.state().and_then(|state| state.cargo.get(usize::from(cargo.number))) else {
            continue;
        };
        match cargo.whereabouts.replace(place) {
            Some(before) if before != place && *screen == Screen::Battle => {
                cargo.flight = (transform.translation, 0.0)
            }
            _ => cargo.flight.1 = (cargo.flight.1 + time.delta_secs() / SECONDS_IN_THE_AIR).min(1.0),
        }
        let (from, progress) = cargo.flight;
        let (to, size) = match place {
            Whereabouts::Lying(zone) => {
                let beneath = shown.state().into_iter().flat_map(|state| state.cargo());
                let rank =
                    beneath.filter(|&(other, each)| other < cargo.number && each == place).count() as f32;
                let spot = map.centre(zone) + Vec2::from_angle(rank * 2.4) * rank.min(1.0) * 2.4;
                (raise(spot, 0.7 + (now * 2.0).sin() * 0.25), 1.15)
            }
            Whereabouts::Carried(mech) => {
                let overhead = Stance::of(mech.into(), &shown, &map).map_or(0.0, |each| each.size * 1.5);
                (anchors.units.get(&mech.into()).map_or(from, |&at| at + Vec3::Y * overhead), 0.9)
            }
            Whereabouts::Delivered => (from + Vec3::Y * 6.0, 1.0 - progress),
            Whereabouts::Destroyed => (from, 0.0),
        };
        let arc = from.distance(to) * progress * (1.0 - progress) * 1.2;
        *transform = Transform {
            translation: from.lerp(to, progress) + Vec3::Y * arc,
            rotation: Quat::from_rotation_y((now * 0.9).sin() * 0.6)
                * Quat::from_rotation_z(progress * std::f32::consts::TAU),
            scale: Vec3::splat(f32::max(size, 0.01)),
        };
        visibility.set_if_neq(visible_if(size > 0.01));
    }
}
