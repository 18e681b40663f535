//! The city: islands, roads and bridges, and the blocks and hazards that come and go.

pub mod backdrop;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use redline_shared::{
    content::Mode,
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

const ROAD_WIDTH: f32 = 1.5;
const LOT_SIZE: f32 = 2.7;
/// Few enough to leave room for terrain.
const ARENA_LOTS_A_BLOCK: usize = 5;
const TALLEST_BUILDING: f32 = 10.0;
const SECONDS_TO_FALL: f32 = 1.3;
const ASPHALT: Paint = Paint::matte(0x2A3145);
const TRAIL: Paint = Paint::matte(0xA39478);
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
    if map.mode == Mode::Sortie {
        return;
    }
    let zones = || map.islands.iter().zip(&shown.zones);
    let ground = workshop.make(|sculpt| {
        *sculpt = Sculpt::grounded();
        // Nearest first, so that the depth test spares a software renderer the rest.
        zones().for_each(|(island, _)| streets(sculpt, island, &map));
        zones().for_each(|(island, zone)| land(sculpt, island, zone.zone.terrain, map.backdrop));
        backdrop::spread(sculpt, &map);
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

fn land(sculpt: &mut Sculpt, island: &Island, terrain: Terrain, backdrop: Backdrop) {
    let level = |height| island.shore.iter().map(|&corner| raise(corner, height)).collect::<Vec<_>>();
    let [bank, verge] = match backdrop {
        Backdrop::Sea | Backdrop::Orbit => [0x5A6784, 0x7F8DAB],
        Backdrop::Desert => [0x6A5442, 0xA88E6A],
        Backdrop::Plain => [0x2C4436, 0x62866A],
    }
    .map(Paint::matte);
    sculpt.face(&level(0.0), Vec3::Y, buildings::ground(terrain, backdrop));
    sculpt.walls(&level(backdrop::level(backdrop)), &level(0.0), bank);
    edges(&island.shore).for_each(|(a, b)| sculpt.ribbon(a, b, 0.22, 0.02, verge));
}

fn streets(sculpt: &mut Sculpt, island: &Island, map: &Map) {
    // Roads are terrain in the Arena, so its zones are joined by plain trails.
    let has_trails = map.mode == Mode::Arena;
    let roundabout: Vec<Vec2> =
        ring(12).map(|corner| island.centre + corner * (PLAZA_RADIUS - 1.2)).collect();
    edges(&roundabout)
        .filter(|_| !has_trails)
        .for_each(|(a, b)| sculpt.ribbon(a.lerp(b, -0.08), b.lerp(a, -0.08), 1.2, 0.03, ASPHALT));
    for other in island.neighbours.iter().filter_map(|&zone| map.island(zone)) {
        let (gate, way) = (island.gate(other.centre), (other.centre - island.centre).normalize_or_zero());
        let (start, midstream) =
            (island.centre + way * (PLAZA_RADIUS - 1.2), gate.midpoint(other.gate(island.centre)));
        if has_trails {
            sculpt.ribbon(gate - way * 2.2, midstream, ROAD_WIDTH, 0.035, TRAIL);
        } else {
            sculpt.ribbon(start, midstream, ROAD_WIDTH, 0.05, ASPHALT);
            for dash in (1..start.distance(midstream) as u16).map(|step| start + way * f32::from(step)) {
                sculpt.ribbon(dash, dash + way * 0.45, 0.1, 0.08, Paint::matte(0xC9B06A).glowing(0.4));
            }
        }
        for side in [-1.0, 1.0].map(|side| way.perp() * side * ROAD_WIDTH * 0.55) {
            let pylon = gate + side - way * 0.3;
            if backdrop::is_land(map.backdrop) {
                sculpt.peak(raise(pylon, 0.0), 0.2, 0.7, 3, LAMPLIGHT);
                continue;
            }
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
pub fn lots(island: &Island, map: &Map) -> Vec<Vec2> {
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
    // In the Arena mechs stand all round it, so the inner lots are a last resort.
    let is_outer = |offset: &Vec2| offset.length() > PLAZA_RADIUS + 1.2;
    if map.mode == Mode::Arena && lots.iter().copied().filter(is_outer).count() >= 4 {
        lots.retain(is_outer);
    }
    lots.sort_by(|a, b| Vec2::NEG_Y.angle_to(*a).abs().total_cmp(&Vec2::NEG_Y.angle_to(*b).abs()));
    lots.into_iter().map(|offset| island.centre + offset).collect()
}

fn fixtures(island: &Island, zone: &ZoneBundle, map: &Map) -> Vec<(FixtureKind, Sculpt)> {
    let (mut rng, mut lots, mut fixtures) =
        (ChaCha8Rng::seed_from_u64(island.id.0.into()), lots(island, map), Vec::new());
    let blocks = zone.district.blocks;
    if map.mode == Mode::Arena {
        lots.truncate(usize::from(blocks) * ARENA_LOTS_A_BLOCK);
    }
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
