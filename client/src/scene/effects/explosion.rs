//! Things blowing up.

use bevy::prelude::*;
use rand::random_range;

use crate::{
    palette::{AMBER, EMBER, SMOKE, TEXT},
    scene::particles::{Particle, Sparks, outward, scatter},
};

/// From the first sign to the blast, in seconds.
pub const FUSE: f32 = 1.0;

/// A blast that fills a zone at a `size` of 1.
pub fn fireball(at: Vec3, size: f32, sparks: &mut Sparks) {
    sparks.emit(Particle::ball(at, TEXT).sized(3.0 * size, 9.0 * size).lasting(0.15));
    sparks.shockwave(at, 22.0 * size, AMBER);
    sparks.many(12, |share| {
        Particle::ball(at + scatter(1.5), AMBER.lerp_to_gamma(EMBER, share))
            .by((outward() * 4.0 + Vec3::Y * random_range(1.0..6.0)) * size)
            .sized(5.0 * size, 0.0)
            .lasting(0.6)
            .after(share * 0.2)
    });
    sparks.debris(at, 14, 10.0 * size, EMBER);
    sparks.cloud(at + Vec3::Y * 3.0, 5, 3.0 * size, SMOKE);
}

/// A held breath, a flash, and a mushroom cloud.
pub fn reactor_breach(at: Vec3, sparks: &mut Sparks) {
    let ground = at.with_y(0.5);
    sparks.emit(Particle::ball(at, TEXT).sized(0.5, 4.5).lasting(FUSE));
    sparks.many(3, |share| Particle::ring(ground, AMBER).sized(30.0, 1.0).lasting(0.45).after(share * 0.8));
    sparks.many(24, |share| {
        Particle::chip(at + scatter(12.0).with_y(random_range(0.0..9.0)), AMBER)
            .to(at)
            .sized(0.3, 0.2)
            .streaked(2.5)
            .lasting(0.35)
            .after(share * 0.65)
    });

    *sparks.delay += FUSE;
    sparks.emit(Particle::ball(at, TEXT).sized(6.0, 22.0).lasting(0.3));
    sparks.many(3, |share| {
        Particle::ring(ground + Vec3::Y * share * 9.0, TEXT)
            .sized(4.0, 70.0 - share * 50.0)
            .lasting(0.8)
            .after(share * 0.3)
    });
    sparks.debris(at, 40, 24.0, EMBER);
    let flame = |share: f32| {
        AMBER.lerp_to_gamma(EMBER, (share * 2.0).min(1.0)).lerp_to_gamma(SMOKE, (share * 2.0 - 1.0).max(0.0))
    };
    sparks.many(16, |share| {
        Particle::ball(ground + scatter(1.0), flame(share))
            .by(Vec3::Y * 14.0)
            .sized(6.5, 3.0)
            .lasting(0.9)
            .after(share * 1.1)
    });
    sparks.many(26, |share| {
        let (way, crown) = (outward(), ground + Vec3::Y * 13.0);
        Particle::ball(crown + way * 2.5, flame(share))
            .by(way * 8.0 + Vec3::Y)
            .arcing(3.0)
            .sized(8.5, 0.5)
            .lasting(1.4)
            .after(0.3 + share * 0.7)
    });
    sparks.many(14, |_| Particle::ball(ground, SMOKE).by(outward() * 16.0).sized(5.5, 0.5).lasting(1.3));
}
