//! Short-lived shapes that fly from one point to another: every effect is made of these.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, light::NotShadowCaster, prelude::*};
use bevy_egui::egui::Color32;
use rand::random_range;

use super::{
    material::{Model, Workshop, tint, visible_if},
    sculpt::{Paint, edges, ring},
};
use crate::{
    Beat,
    palette::{SMOKE, TEXT},
};

/// Past this many, new ones are left out, so that a backlog of events can't slow the frame.
const MAX_PARTICLES: usize = 400;

/// Each is 1 across, and faces along -Z.
#[derive(Debug, Clone, Copy)]
enum Shape {
    Chip,
    Ball,
    Ring,
    Heart,
}

#[derive(Component, Debug, Clone, Copy)]
#[must_use]
pub struct Particle {
    shape: Shape,
    color: Color32,
    path: [Vec3; 2],
    /// How far above the straight line it rises.
    arc: f32,
    size: [Vec3; 2],
    facing: Quat,
    seconds: f32,
    /// Negative while it waits.
    age: f32,
}

impl Particle {
    fn new(shape: Shape, at: Vec3, color: Color32) -> Self {
        let (size, facing) = ([Vec3::ONE, Vec3::ZERO], Quat::IDENTITY);
        Self { shape, color, path: [at; 2], arc: 0.0, size, facing, seconds: 0.5, age: 0.0 }
    }

    pub fn chip(at: Vec3, color: Color32) -> Self {
        Self::new(Shape::Chip, at, color).facing(scatter(1.0))
    }

    pub fn ball(at: Vec3, color: Color32) -> Self {
        Self::new(Shape::Ball, at, color)
    }

    /// Lying flat, unless it is then turned.
    pub fn ring(at: Vec3, color: Color32) -> Self {
        Self::new(Shape::Ring, at, color).facing(Vec3::Y)
    }

    pub fn heart(at: Vec3, color: Color32) -> Self {
        Self::new(Shape::Heart, at, color)
    }

    /// A bar of light between two points, which thins away.
    pub fn beam(from: Vec3, to: Vec3, width: f32, color: Color32) -> Self {
        let size = [width, 0.0].map(|width| vec3(width, width, from.distance(to)));
        Self { size, ..Self::new(Shape::Chip, from.midpoint(to), color).facing(to - from).lasting(0.35) }
    }

    pub fn facing(self, way: Vec3) -> Self {
        Self { facing: Quat::from_rotation_arc(Vec3::NEG_Z, way.normalize_or(Vec3::Y)), ..self }
    }

    pub const fn to(self, end: Vec3) -> Self {
        Self { path: [self.path[0], end], ..self }
    }

    pub fn by(self, offset: Vec3) -> Self {
        self.to(self.path[0] + offset)
    }

    pub const fn arcing(self, arc: f32) -> Self {
        Self { arc, ..self }
    }

    pub fn sized(self, at_first: f32, at_last: f32) -> Self {
        Self { size: [at_first, at_last].map(Vec3::splat), ..self }
    }

    /// Drawn out along its path, as a tracer is.
    pub fn streaked(self, length: f32) -> Self {
        Self { size: self.size.map(|size| size.with_z(length)), ..self.facing(self.path[1] - self.path[0]) }
    }

    /// As thin as paper.
    pub fn flat(self) -> Self {
        Self { size: self.size.map(|size| size.with_z(0.03)), ..self }
    }

    pub const fn lasting(self, seconds: f32) -> Self {
        Self { seconds, ..self }
    }

    pub fn after(self, seconds: f32) -> Self {
        Self { age: self.age - seconds, ..self }
    }

    fn place(&self, progress: f32) -> Vec3 {
        self.path[0].lerp(self.path[1], progress) + Vec3::Y * self.arc * 4.0 * progress * (1.0 - progress)
    }
}

/// A random offset of up to `reach` along each axis.
pub fn scatter(reach: f32) -> Vec3 {
    vec3(random_range(-1.0..1.0), random_range(-1.0..1.0), random_range(-1.0..1.0)) * reach
}

/// A random level direction.
pub fn outward() -> Vec3 {
    Quat::from_rotation_y(random_range(0.0..TAU)) * Vec3::X
}

#[derive(Resource)]
struct Models([Model; 4]);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, make_models).add_systems(Update, fly.after(Beat::Animate));
}

fn make_models(mut workshop: Workshop, mut commands: Commands) {
    let paint = Paint::of(TEXT).glowing(0.6);
    let rim: Vec<Vec3> = ring(20).map(|way| (way / 2.0).extend(0.0)).collect();
    commands.insert_resource(Models([
        workshop.make(|sculpt| sculpt.block(Vec3::NEG_Y * 0.5, Vec3::ONE, paint)),
        workshop.make(|sculpt| sculpt.blob(Vec3::ZERO, Vec3::splat(0.5), paint)),
        workshop.make(|sculpt| {
            edges(&rim).for_each(|(a, b)| sculpt.sheet(&[a, b, b * 0.9, a * 0.9], paint.glowing(1.0)))
        }),
        workshop.make(|sculpt| {
            let lobe = [(0.0, -0.5), (0.5, 0.05), (0.48, 0.35), (0.25, 0.48), (0.0, 0.25)]
                .map(|(x, y)| vec3(x, y, 0.0));
            [1.0, -1.0]
                .into_iter()
                .for_each(|side| sculpt.mirrored(side, |sculpt| sculpt.sheet(&lobe, paint.glowing(1.0))))
        }),
    ]));
}

#[derive(SystemParam)]
pub struct Sparks<'w, 's> {
    commands: Commands<'w, 's>,
    models: Res<'w, Models>,
    alive: Query<'w, 's, (), With<Particle>>,
    /// Added to every particle's wait: what is emitted now happens this long from now.
    pub delay: Local<'s, f32>,
}

impl Sparks<'_, '_> {
    pub fn emit(&mut self, particle: Particle) {
        self.many(1, |_| particle);
    }

    /// `make` is told how far through the `count` each one is, from 0 up to 1.
    pub fn many(&mut self, count: u16, mut make: impl FnMut(f32) -> Particle) {
        let room = MAX_PARTICLES.saturating_sub(self.alive.count());
        for number in (0..count).take(room) {
            let particle = make(f32::from(number) / f32::from(count)).after(*self.delay);
            let model = self.models.0[particle.shape as usize].clone();
            self.commands
                .spawn((particle, model, Visibility::Hidden, NotShadowCaster))
                .insert(tint(particle.color, 1.0));
        }
    }

    /// Chips that fly out and fall.
    pub fn debris(&mut self, at: Vec3, count: u16, reach: f32, color: Color32) {
        self.many(count, |_| {
            let landing = (at + outward() * random_range(0.3..1.0) * reach).with_y(0.0);
            let chip = Particle::chip(at, color).to(landing).arcing(random_range(0.2..0.7) * reach);
            chip.sized(random_range(0.4..1.0), 0.1).lasting(random_range(0.5..0.9))
        });
    }

    /// Chips that fly out every way, and don't fall.
    pub fn burst(&mut self, at: Vec3, count: u16, reach: f32, color: Color32) {
        self.many(count, |_| {
            Particle::chip(at, color)
                .by(scatter(reach))
                .sized(random_range(0.4..0.9), 0.0)
                .lasting(random_range(0.5..0.9))
        });
    }

    /// An upright star of streaks, as in a comic.
    pub fn rays(&mut self, at: Vec3, count: u16, reach: f32, color: Color32) {
        self.many(count, |share| {
            let way = Vec2::from_angle(share * TAU).extend(0.0) * reach;
            Particle::chip(at + way * 0.45, color)
                .to(at + way)
                .sized(0.2 + reach * 0.015, 0.05)
                .streaked(reach * 0.45)
        });
    }

    /// Streaks that spray off a surface, roughly along `way`.
    pub fn ricochet(&mut self, at: Vec3, way: Vec3, color: Color32) {
        self.many(12, |share| {
            let flight = way.normalize_or_zero() * 3.0 + scatter(4.5);
            Particle::chip(at, color).by(flight).sized(0.3, 0.1).streaked(1.5).lasting(0.3).after(share * 0.2)
        });
    }

    /// Balls that drift up and out.
    pub fn cloud(&mut self, at: Vec3, count: u16, size: f32, color: Color32) {
        self.many(count, |share| {
            let drift = outward() * size * 0.8 + Vec3::Y * size * random_range(0.6..2.0);
            Particle::ball(at + scatter(size * 0.4), color)
                .by(drift)
                .sized(size, 0.0)
                .lasting(random_range(0.7..1.2))
                .after(share * 0.3)
        });
    }

    pub fn shockwave(&mut self, at: Vec3, width: f32, color: Color32) {
        self.emit(Particle::ring(at.with_y(0.5), color).sized(1.0, width).lasting(0.45));
    }

    /// Emits `shot`, and smoke along its path.
    pub fn with_trail(&mut self, shot: Particle) {
        self.emit(shot);
        self.many(7, |share| {
            Particle::ball(shot.place(share), SMOKE).sized(0.9, 0.0).after(share * shot.seconds - shot.age)
        });
    }

    pub fn lightning(&mut self, from: Vec3, to: Vec3, color: Color32) {
        let kinks: Vec<Vec3> = (0..=6u8)
            .map(|step| from.lerp(to, f32::from(step) / 6.0) + scatter(1.4) * f32::from(step % 6 > 0))
            .collect();
        kinks.windows(2).for_each(|pair| self.emit(Particle::beam(pair[0], pair[1], 0.4, color)));
    }

    /// A curved stroke across `at`, drawn from one end to the other.
    pub fn slash(&mut self, at: Vec3, color: Color32) {
        let tilt = Quat::from_rotation_z(random_range(-1.0..1.0));
        let point = |share: f32| at + tilt * vec3(share * 8.0 - 4.0, 5.0 * share * (1.0 - share) - 1.0, 1.5);
        self.many(8, |share| {
            Particle::beam(point(share), point(share + 0.14), 0.25 + 2.4 * share * (1.0 - share), color)
                .after(share * 0.12)
        });
    }
}

fn fly(
    mut particles: Query<(Entity, &mut Particle, &mut Transform, &mut Visibility)>,
    time: Res<Time>,
    mut commands: Commands,
) {
    for (entity, mut particle, mut transform, mut visibility) in &mut particles {
        let progress = particle.age / particle.seconds;
        particle.age += time.delta_secs();
        if progress >= 1.0 {
            commands.entity(entity).despawn();
        }
        visibility.set_if_neq(visible_if(progress >= 0.0));
        let progress = progress.clamp(0.0, 1.0);
        let scale = particle.size[0].lerp(particle.size[1], progress).max(Vec3::splat(0.01));
        *transform = Transform { translation: particle.place(progress), rotation: particle.facing, scale };
    }
}
