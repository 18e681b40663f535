//! The skeleton that a Sortie's mecha and people share, and how it is posed. It faces +Z and is 5 tall.

use bevy::prelude::*;

pub const HIP: f32 = 2.55;
pub const KNEE: f32 = 1.4;
pub const SHOULDER: f32 = 3.85;
pub const NECK: f32 = 4.15;

/// Left is 1 and right is -1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Bone {
    Torso,
    Head,
    Arm(f32),
    Thigh(f32),
    /// Its pivot is the hip's, and it hangs from the knee.
    Shin(f32),
    Wing(f32),
    /// A long gun on the shoulder.
    Cannon,
    /// Whatever circles the figure.
    Orbit,
    /// Thrust, which streams along -Y.
    Plume,
}

/// How far into each attitude a figure is, from 0 to 1.
#[derive(Debug, Clone, Copy, Default)]
pub struct Rig {
    pub aloft: f32,
    pub stride: f32,
    pub thrust: f32,
    /// The right arm is held out.
    pub aim: f32,
    /// The left arm is raised to strike.
    pub brandish: f32,
    /// The long gun is level.
    pub snipe: f32,
    pub guard: f32,
    pub limp: f32,
    pub kneel: f32,
}

impl Rig {
    /// As it stands in the showroom.
    pub fn at_rest(is_aloft: bool) -> Self {
        Self { aloft: is_aloft.into(), thrust: 0.3, aim: 0.4 * f32::from(is_aloft), ..default() }
    }

    pub fn ease_towards(&mut self, goal: Self, share: f32) {
        macro_rules! ease {
            ($($field:ident),+) => { $(self.$field = self.$field.lerp(goal.$field, share);)+ };
        }
        ease!(aloft, stride, thrust, aim, brandish, snipe, guard, limp, kneel);
    }

    /// `swing`, from 0 to 1, brings a raised arm down.
    pub fn place(&self, bone: Bone, pivot: Vec3, now: f32, swing: f32) -> Transform {
        let (pitch, yaw, roll) = (Quat::from_rotation_x, Quat::from_rotation_y, Quat::from_rotation_z);
        let (alive, breath) = (1.0 - self.limp, (now * 1.7).sin() * (1.0 - self.limp));
        let step = |side: f32| (now * 11.0).sin() * side * self.stride;
        // One knee is drawn up in flight, and is the one in front when kneeling.
        let lead = |side: f32| f32::from(side > 0.0);
        let thigh = |side: f32| {
            let flying = (0.25 - lead(side) * 0.8 * alive + self.thrust * 0.3 + breath * 0.04) * self.aloft;
            roll(side * (0.07 + self.aloft * 0.12))
                * pitch(flying + step(side) * 0.6 - lead(side) * self.kneel * 1.5)
        };
        let joint = Transform::from_translation(pivot);
        match bone {
            Bone::Torso => joint,
            Bone::Head => joint.with_rotation(pitch(self.limp * 0.6 + breath * 0.03)),
            Bone::Arm(side) => {
                let raised = match side > 0.0 {
                    true => self.brandish * 1.7 * (1.0 - swing),
                    false => (self.aim * 1.2).lerp(0.25 + self.aim * 0.35, self.aloft),
                };
                let hang = self.limp * 0.55 * self.aloft - step(side) * 0.5 + breath * 0.04;
                joint.with_rotation(
                    yaw(-side * self.guard * 0.8)
                        * roll(side * (0.1 + self.aloft * 0.14 * alive))
                        * pitch(hang - raised - self.guard * (1.5 - self.aloft * 0.7)),
                )
            }
            Bone::Thigh(side) => joint.with_rotation(thigh(side)),
            Bone::Shin(side) => {
                let bend = (0.2 + lead(side) * 0.8 * alive) * self.aloft + self.kneel * 1.5;
                Transform::from_translation(pivot + thigh(side) * Vec3::Y * (KNEE - HIP))
                    .with_rotation(thigh(side) * pitch(bend + step(side).max(0.0) * 0.7))
            }
            Bone::Wing(side) => joint.with_rotation(
                yaw(side * (0.15 + self.thrust * 0.4)) * roll(side * (breath * 0.05 - self.limp * 0.9)),
            ),
            Bone::Cannon => joint.with_rotation(pitch((self.snipe - 1.0) * 0.75 * alive + self.limp * 0.6)),
            Bone::Orbit => joint.with_rotation(yaw(now * 0.9)).with_scale(Vec3::splat(alive.max(0.001))),
            Bone::Plume => {
                let length = 0.9 + self.thrust * 1.1 + (now * 31.0).sin() * 0.08;
                joint
                    .with_rotation(pitch(0.85 + self.thrust * 0.3))
                    .with_scale(vec3(1.0, length, 1.0) * alive.max(0.001))
            }
        }
    }
}
