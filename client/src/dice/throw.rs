//! One die's throw: simulated first, and then numbered to fit.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rapier3d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, Vector};

use super::solid::Solid;

const MAX_STEPS: usize = 240;
const MAX_THROWS: u64 = 8;

/// A pose for each step. It ends above the origin.
pub struct Throw(Vec<(Vec3, Quat)>);

impl Throw {
    pub fn landing_on(solid: &Solid, face: u8, seed: u64) -> Self {
        // A coin can come to rest on its edge. It is then thrown again.
        let is_flat = |rest: Quat| solid.readings.iter().any(|reading| (rest * reading.up).y > 0.999);
        let mut throws = (0..MAX_THROWS).map(|again| simulate(solid, seed.wrapping_add(again)));
        let mut poses = throws
            .find(|poses| poses.last().is_some_and(|&(_, rest)| is_flat(rest)))
            .unwrap_or_else(|| simulate(solid, seed));
        let &(end, rest) = poses.last().expect("a simulation has at least one step");
        let reading = |number: u8| solid.readings[usize::from(number.max(1) - 1) % solid.readings.len()];
        // This turn maps the solid onto itself, so the motion looks the same and only the numbers move.
        let renumber = reading(solid.read(rest)).frame() * reading(face).frame().inverse();
        // A little extra spin, spread over the throw, leaves the numeral upright.
        let straighten = (rest * renumber * reading(face).frame()).inverse();
        let steps = poses.len() as f32;
        for (step, (position, rotation)) in (1u16..).zip(&mut poses) {
            let spin = Quat::IDENTITY
                .slerp(straighten, EaseFunction::QuadraticOut.sample_clamped(f32::from(step) / steps));
            (*position, *rotation) = (*position - end.with_y(0.0), (spin * *rotation * renumber).normalize());
        }
        Self(poses)
    }

    /// The pose at `progress`, from 0 to 1 and at rest after.
    pub fn at(&self, progress: f32) -> (Vec3, Quat) {
        let last = self.0.len() - 1;
        let step = progress.clamp(0.0, 1.0) * last as f32;
        let ((from, was), (to, will_be)) = (self.0[step as usize], self.0[(step as usize + 1).min(last)]);
        (from.lerp(to, step.fract()), was.slerp(will_be, step.fract()))
    }
}

/// Throws the die up an endless table, from the viewer's side. Dice have a lane each, so none meet.
fn simulate(solid: &Solid, seed: u64) -> Vec<(Vec3, Quat)> {
    let (mut rng, mut world) = (ChaCha8Rng::seed_from_u64(seed), PhysicsWorld::default());
    let mut any = |most: f32| rng.random_range(-most..most);
    world.gravity = Vector::new(0.0, -70.0, 0.0);
    world.insert(
        RigidBodyBuilder::fixed().translation(Vector::new(0.0, -5.0, 0.0)),
        ColliderBuilder::cuboid(200.0, 5.0, 200.0).friction(1.0),
    );

    let body = RigidBodyBuilder::dynamic()
        .translation(Vector::new(0.0, 4.5, 0.0))
        .rotation(Vector::new(any(3.0), any(3.0), any(3.0)))
        .linvel(Vector::new(any(1.0), 0.0, -9.0 + any(2.0)))
        .angvel(Vector::new(-16.0 + any(5.0), any(6.0), any(3.0)))
        .linear_damping(1.2)
        .angular_damping(1.6);
    let corners: Vec<Vector> =
        solid.corners.iter().map(|corner| Vector::from_array(corner.to_array())).collect();
    let shape =
        ColliderBuilder::convex_hull(&corners).expect("a die has volume").restitution(0.5).friction(1.0);
    let (handle, _) = world.insert(body, shape);

    let (mut poses, mut still_for) = (Vec::new(), 0);
    while still_for < 3 && poses.len() < MAX_STEPS {
        world.step();
        let die = &world.bodies[handle];
        poses.push((
            Vec3::from_array(die.translation().to_array()),
            Quat::from_array(die.rotation().to_array()),
        ));
        still_for = if die.linvel().length() + die.angvel().length() < 0.2 { still_for + 1 } else { 0 };
    }
    poses
}

#[cfg(test)]
mod tests {
    use redline_shared::dice::Dice;

    use super::*;

    #[test]
    fn every_die_comes_to_rest_flat_on_the_face_that_was_rolled_with_no_snap() {
        for sides in Dice::SOLIDS {
            let solid = Solid::with_sides(sides);
            assert_eq!(solid.readings.len(), usize::from(sides));
            for (face, seed) in
                (1..=sides).flat_map(|face| (0..8).map(move |seed| (face, seed * 100 + u64::from(face))))
            {
                let throw = Throw::landing_on(&solid, face, seed);
                let (position, rotation) = throw.at(1.0);
                assert_eq!(solid.read(rotation), face, "d{sides}, seed {seed}");
                let on_the_table =
                    solid.corners.iter().filter(|&&corner| (position + rotation * corner).y.abs() < 0.06);
                assert!(on_the_table.count() >= 3, "d{sides}, seed {seed}");
                assert!(rotation.angle_between(throw.0[throw.0.len() - 2].1) < 0.02, "d{sides}, seed {seed}");
            }
        }
    }
}
