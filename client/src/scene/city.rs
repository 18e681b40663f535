//! The city: water, islands, roads and bridges, and the blocks and hazards that come and go.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use redline_shared::{
    ids::ZoneId,
    zones::{Backdrop, Hazard, Terrain, ZoneBundle},
};

use super::{
    buildings,
    map::{Island, Map, PLAZA_RADIUS},
    material::{Workshop, pulse, visible_if},
    sculpt::{Paint, Sculpt, edges, raise, ring},
};
use crate::{
    Beat,
    palette::{self, hex},
    playback::Shown,
    screen::Screen,
};

const SEA_LEVEL: f32 = -0.9;
const ROAD_WIDTH: f32 = 1.5;
const LOT_SIZE: f32 = 2.7;
const TALLEST_BUILDING: f32 = 10.0;
const SECONDS_TO_FALL: f32 = 1.3;
const ASPHALT: Paint = Paint::matte(0x2A3145);
const LAMPLIGHT: Paint = Paint::lamp(hex(0xFFD9A0));

#[derive(Component)]
struct City;

/// Something in a zone that is there only while its district says so.
#[derive(Component)]
struct Fixture {
    zone: ZoneId,
    kind: FixtureKind,
    /// From 0, gone, to 1.
    presence: f32,
}

enum FixtureKind {
    Block(u8),
    Rubble(u8),
    Hazard(Hazard),
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, build.in_set(Beat::Build).run_if(resource_changed::<Map>))
        .add_systems(Update, raise_and_fell.in_set(Beat::Animate));
}

fn build(
    map: Res<Map>,
    shown: Res<Shown>,
    old: Query<Entity, With<City>>,
    mut workshop: Workshop,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let zones = || map.islands.iter().zip(&shown.zones);
    let ground = workshop.make(|sculpt| {
        *sculpt = Sculpt::grounded();
        // Nearest first, so that the depth test spares a software renderer the rest.
        zones().for_each(|(island, _)| streets(sculpt, island, &map));
        zones().for_each(|(island, zone)| land(sculpt, island, zone.zone.terrain));
        match map.backdrop {
            Backdrop::Sea | Backdrop::Desert | Backdrop::Plain => sea(sculpt, &map),
            Backdrop::Orbit => orbit(sculpt, &map),
        }
    });
    commands.spawn((City, ground)).with_children(|city| {
        for (island, zone) in zones() {
            for (kind, shape) in fixtures(island, zone, &map) {
                city.spawn((
                    Fixture { zone: island.id, kind, presence: 0.0 },
                    workshop.make(|sculpt| *sculpt = shape),
                    Visibility::Hidden,
                ));
            }
        }
    });
}

fn sea(sculpt: &mut Sculpt, map: &Map) {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for _ in 0..260 {
        let at =
            Vec2::from_angle(rng.random_range(0.0..7.0)) * map.radius() * 1.35 * rng.random::<f32>().sqrt();
        sculpt.ribbon(
            at,
            at + Vec2::X * rng.random_range(0.6..2.2),
            0.12,
            SEA_LEVEL + 0.05,
            Paint::lamp(hex(0x1C3D63)),
        );
    }
    sculpt.pool(
        Vec3::Y * SEA_LEVEL,
        map.radius() * 1.9,
        Paint::lamp(hex(0x123258)),
        Paint::lamp(palette::BACKGROUND),
    );
}

/// Each zone is a module with a keel, above the stars and the night side of a planet.
fn orbit(sculpt: &mut Sculpt, map: &Map) {
    const DEPTH: f32 = -26.0;
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for island in &map.islands {
        let hull = |share: f32, height| -> Vec<Vec3> {
            island.shore.iter().map(|&corner| raise(island.centre.lerp(corner, share), height)).collect()
        };
        sculpt.walls(&hull(0.8, -3.5), &hull(1.0, SEA_LEVEL), Paint::matte(0x39445E).glowing(0.3));
        edges(&island.shore)
            .for_each(|(a, b)| sculpt.ribbon(a.lerp(b, 0.3), b.lerp(a, 0.3), 0.3, 0.06, LAMPLIGHT));
    }
    let (planet, radius) = (vec2(-0.9, 1.0) * map.radius(), map.radius() * 1.5);
    let [night, limb, air, space] =
        [hex(0x0B1E3F), hex(0x1F62B0), hex(0x7FD4FF), palette::BACKGROUND].map(Paint::lamp);
    for (a, b) in edges(&ring(64).collect::<Vec<_>>()) {
        let at = |way: Vec2, share: f32| raise(planet + way * radius * share, DEPTH);
        sculpt.blend(&[(at(a, 0.0), night), (at(a, 1.0), limb), (at(b, 1.0), limb)], Vec3::Y);
        sculpt.blend(
            &[(at(a, 1.0), air), (at(b, 1.0), air), (at(b, 1.06), space), (at(a, 1.06), space)],
            Vec3::Y,
        );
    }
    for _ in 0..900 {
        let at =
            Vec2::from_angle(rng.random_range(0.0..7.0)) * map.radius() * 3.5 * rng.random::<f32>().sqrt();
        let size = rng.random_range(0.15..0.45);
        sculpt.ribbon(at, at + Vec2::X * size, size, DEPTH - 2.0, Paint::lamp(palette::TEXT));
    }
}

fn land(sculpt: &mut Sculpt, island: &Island, terrain: Terrain) {
    let level = |height| island.shore.iter().map(|&corner| raise(corner, height)).collect::<Vec<_>>();
    sculpt.face(&level(0.0), Vec3::Y, buildings::ground(terrain));
    sculpt.walls(&level(SEA_LEVEL), &level(0.0), Paint::matte(0x5A6784));
    edges(&island.shore).for_each(|(a, b)| sculpt.ribbon(a, b, 0.22, 0.02, Paint::matte(0x7F8DAB)));
}

fn streets(sculpt: &mut Sculpt, island: &Island, map: &Map) {
    let roundabout: Vec<Vec2> =
        ring(12).map(|corner| island.centre + corner * (PLAZA_RADIUS - 1.2)).collect();
    edges(&roundabout)
        .for_each(|(a, b)| sculpt.ribbon(a.lerp(b, -0.08), b.lerp(a, -0.08), 1.2, 0.03, ASPHALT));
    for other in island.neighbours.iter().filter_map(|&zone| map.island(zone)) {
        let (gate, way) = (island.gate(other.centre), (other.centre - island.centre).normalize_or_zero());
        let (start, midstream) =
            (island.centre + way * (PLAZA_RADIUS - 1.2), gate.midpoint(other.gate(island.centre)));
        sculpt.ribbon(start, midstream, ROAD_WIDTH, 0.05, ASPHALT);
        for dash in (1..start.distance(midstream) as u16).map(|step| start + way * f32::from(step)) {
            sculpt.ribbon(dash, dash + way * 0.45, 0.1, 0.08, Paint::matte(0xC9B06A).glowing(0.4));
        }
        for side in [-1.0, 1.0].map(|side| way.perp() * side * ROAD_WIDTH * 0.55) {
            let pylon = gate + side - way * 0.3;
            sculpt.block(raise(pylon, 0.0), vec3(0.18, 1.2, 0.18), Paint::matte(0xB5524A));
            sculpt.block(raise(pylon, 1.2), Vec3::splat(0.24), LAMPLIGHT);
            sculpt.limb(
                (raise(pylon, 1.1), 0.06),
                (raise(midstream + side, 0.2), 0.06),
                3,
                Paint::matte(0xD8685C).glowing(0.4),
            );
        }
    }
}

/// The places to build on, in order round the plaza from the north, where the camera starts out looking.
fn lots(island: &Island, map: &Map) -> Vec<Vec2> {
    let is_off_road = |offset: Vec2| {
        let ways =
            island.neighbours.iter().map(|&zone| (map.centre(zone) - island.centre).normalize_or_zero());
        ways.filter(|way| way.dot(offset) > 0.0).all(|way| way.perp_dot(offset).abs() > ROAD_WIDTH * 1.25)
    };
    // Mechs stand to the south of the plaza.
    let clearance = |offset: Vec2| PLAZA_RADIUS + if offset.y >= 0.0 { 2.5 } else { 0.0 };
    let grid = (-5..=5i8).flat_map(|x| (-5..=5i8).map(move |y| vec2(x.into(), y.into()) * LOT_SIZE));
    let mut lots: Vec<Vec2> = grid
        .filter(|&offset| {
            offset.length() > clearance(offset)
                && is_off_road(offset)
                && island.depth_of(island.centre + offset) > 1.1
        })
        .collect();
    lots.sort_by(|a, b| Vec2::NEG_Y.angle_to(*a).abs().total_cmp(&Vec2::NEG_Y.angle_to(*b).abs()));
    lots.into_iter().map(|offset| island.centre + offset).collect()
}

fn fixtures(island: &Island, zone: &ZoneBundle, map: &Map) -> Vec<(FixtureKind, Sculpt)> {
    let (mut rng, lots, mut fixtures) =
        (ChaCha8Rng::seed_from_u64(island.id.0.into()), lots(island, map), Vec::new());
    let blocks = zone.district.blocks;
    for block in 0..blocks {
        let (mut standing, mut rubble) = (Sculpt::grounded(), Sculpt::grounded());
        // The landmark is on the first lot, and falls last.
        for (number, &lot) in
            lots.iter().enumerate().skip(usize::from(blocks - 1 - block)).step_by(blocks.into())
        {
            let frame = Transform::from_translation(raise(lot, 0.0));
            // Low on the south side, so that the plaza isn't hidden.
            let stature = if lot.y > island.centre.y { 0.55 } else { 1.0 };
            standing.within(frame, |sculpt| {
                buildings::build(sculpt, zone.zone.terrain, number, stature, &mut rng)
            });
            rubble.within(frame, |sculpt| buildings::rubble(sculpt, &mut rng));
        }
        fixtures.extend([(FixtureKind::Block(block), standing), (FixtureKind::Rubble(block), rubble)]);
    }
    fixtures.extend(
        Hazard::ALL
            .iter()
            .map(|&hazard| (FixtureKind::Hazard(hazard), hazard_shape(hazard, island, &mut rng))),
    );
    fixtures
}

fn hazard_shape(hazard: Hazard, island: &Island, rng: &mut ChaCha8Rng) -> Sculpt {
    let mut sculpt = Sculpt::default();
    let color = palette::of_hazard(hazard);
    for way in ring(9) {
        let at = raise(island.centre + way * rng.random_range(3.2..6.5), 0.12);
        sculpt.pool(
            at,
            rng.random_range(1.4..2.3),
            Paint::lamp(color).sheer(0.6),
            Paint::lamp(color).sheer(0.0),
        );
        if hazard == Hazard::Fire {
            sculpt.limb(
                (at, 0.55),
                (at + Vec3::Y * rng.random_range(1.3..2.2), 0.0),
                4,
                Paint::lamp(color).sheer(0.8),
            );
            sculpt.limb((at, 0.3), (at + Vec3::Y, 0.0), 4, Paint::lamp(palette::AMBER));
        }
    }
    sculpt
}

/// Whatever the district has lost sinks into the ground, and what it has gained rises.
fn raise_and_fell(
    mut fixtures: Query<(&mut Fixture, &mut Transform, &mut Visibility)>,
    shown: Res<Shown>,
    screen: Res<State<Screen>>,
    time: Res<Time>,
) {
    for (mut fixture, mut transform, mut visibility) in &mut fixtures {
        let Some(ZoneBundle { district, .. }) = shown.zones.get(fixture.zone.index()) else { continue };
        let wanted = match fixture.kind {
            FixtureKind::Block(block) => f32::from(block >= district.wrecked),
            FixtureKind::Rubble(block) => f32::from(block < district.wrecked),
            FixtureKind::Hazard(hazard) => {
                f32::from(district.hazard == Some(hazard)) * (0.8 + 0.3 * pulse(&time, 2.3))
            }
        };
        let step = if fixture.is_added() || screen.is_changed() || *screen != Screen::Battle {
            2.0
        } else {
            time.delta_secs() / SECONDS_TO_FALL
        };
        fixture.presence += (wanted - fixture.presence).clamp(-step, step);
        transform.set_if_neq(match fixture.kind {
            // It shudders, and then drops ever faster.
            FixtureKind::Block(_) => {
                let fallen = 1.0 - fixture.presence;
                Transform::from_xyz((fallen * 70.0).sin() * 0.25, fallen * fallen * -TALLEST_BUILDING, 0.0)
            }
            _ => Transform::from_scale(Vec3::ONE.with_y(fixture.presence.max(0.001))),
        });
        visibility.set_if_neq(visible_if(fixture.presence > 0.01));
    }
}
