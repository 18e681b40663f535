//! What each effect of a kaiju's ability looks like, whoever wields it.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use rand::random_range;
use redline_shared::hunt::effects::Effect;

use super::FLIGHT;
use crate::{
    palette::{AMBER, BACKGROUND, EARTH, EMBER, LIME, QUIET, TEXT, hex, of_hazard},
    scene::particles::{Particle, Sparks, outward, scatter},
};

/// Nearer than this, a plain attack is a blow, not a bolt.
const ARMS_LENGTH: f32 = 14.0;

/// `color` is the wielder's.
pub fn unleash(effects: &[Effect], from: Vec3, to: Vec3, color: Color32, sparks: &mut Sparks) {
    let has_own_look = |effect: &Effect| {
        effect.is_elemental() || matches!(effect, Effect::Jam | Effect::Shriek | Effect::Tremor)
    };
    match from.distance(to) {
        _ if effects.iter().any(has_own_look) || from == to => {}
        ..ARMS_LENGTH => sparks.slash(to, color),
        _ => sparks.lightning(from, to, color),
    }
    effects.iter().for_each(|&effect| show(effect, from, to, color, sparks));
}

fn show(effect: Effect, from: Vec3, to: Vec3, color: Color32, sparks: &mut Sparks) {
    let (way, ground, feet) = (to - from, to.with_y(0.5), from.with_y(0.5));
    let color = effect.hazard().map_or(color, of_hazard);
    let spray = |color, share: f32| {
        Particle::ball(from, color).to(to + scatter(2.5)).lasting(FLIGHT * 1.5).after(share * 0.5)
    };
    let rings = |start: Vec3, end, share: f32| {
        Particle::ring(start, color).to(end).facing(way).lasting(0.5).after(share * 0.5)
    };
    match effect {
        Effect::Fire => sparks.many(26, |share| {
            spray(EMBER.lerp_to_gamma(AMBER, random_range(0.0..1.0)), share).sized(0.8, 3.6)
        }),
        Effect::Scald => sparks.many(18, |share| spray(TEXT, share).sized(0.6, 3.2)),
        Effect::Acid => sparks.many(12, |share| spray(color, share).arcing(5.0).sized(1.6, 1.2)),
        Effect::Corrode => {
            sparks.many(8, |share| spray(hex(0xC8742A), share).arcing(2.0).sized(0.8, 0.8).streaked(1.8))
        }
        Effect::Blind => sparks.cloud(to, 12, 3.6, BACKGROUND),
        Effect::Flood => sparks.many(27, |share| {
            let abreast = way.cross(Vec3::Y).normalize_or(Vec3::X) * ((share * 3.0).fract() * 12.0 - 6.0);
            Particle::ball(feet + abreast * 0.4, color)
                .to(ground + abreast)
                .arcing(2.5)
                .sized(1.5, 3.4)
                .after((share * 3.0).floor() * 0.15)
        }),
        Effect::Radiation => {
            sparks.emit(Particle::beam(from, to, 2.0, color).lasting(0.8));
            sparks.many(3, |share| Particle::ring(ground, color).sized(2.0, 14.0).after(share * 0.5));
        }
        Effect::Pressure => sparks.many(5, |share| {
            Particle::ring(ground + Vec3::Y * 8.0, color).to(ground).sized(16.0, 2.0).after(share * 0.5)
        }),
        Effect::Shriek => sparks.many(6, |share| rings(from, to, share).sized(1.5, 11.0)),
        Effect::Pull => sparks.many(5, |share| rings(to, from, share).sized(6.0, 1.5)),
        Effect::Jam => (0..3).for_each(|_| sparks.lightning(from, to, hex(0xFFF08A))),
        Effect::Drain => sparks.many(14, |share| {
            Particle::chip(to + scatter(1.0), AMBER).to(from).arcing(2.0).sized(0.8, 0.4).after(share * 0.6)
        }),
        Effect::Devour => sparks.many(12, |share| {
            Particle::ball(ground + outward() * 5.0, hex(0xFFE9C4))
                .to(from)
                .arcing(2.0)
                .sized(0.7, 0.3)
                .after(share * 0.4)
        }),
        Effect::Grab => {
            sparks.emit(Particle::beam(from, to, 1.0, color).lasting(0.8));
            sparks.many(3, |share| {
                Particle::ring(to + Vec3::Y * (share * 3.0 - 1.0), color).sized(9.0, 3.0).lasting(0.6)
            });
        }
        Effect::Throw => sparks.many(10, |share| {
            Particle::chip(ground + scatter(1.5), TEXT)
                .by(Vec3::Y * 10.0 + way * 0.3)
                .sized(0.25, 0.1)
                .streaked(3.0)
                .after(share * 0.2)
        }),
        Effect::Topple => sparks.shockwave(ground, 17.0, color),
        Effect::Flurry => (0..3).for_each(|_| sparks.slash(to + scatter(1.2), TEXT)),
        Effect::Charge => sparks.many(12, |share| {
            Particle::ball(feet + outward() * 3.5, QUIET)
                .by(-way * 0.6 + Vec3::Y * 2.0)
                .sized(3.0, 0.0)
                .lasting(0.8)
                .after(share * 0.2)
        }),
        Effect::Tremor => sparks.many(22, |share| {
            Particle::chip(feet.lerp(ground, share) + outward() * (1.0 + share * 4.0), EARTH)
                .arcing(3.5)
                .sized(2.0, 0.8)
                .after(share * 0.35)
        }),
        Effect::Demolish => sparks.debris(ground + Vec3::Y * 4.0, 24, 13.0, QUIET),
        Effect::Fly => sparks.many(3, |share| Particle::ring(feet, TEXT).sized(5.0, 19.0).after(share * 0.5)),
        Effect::Burrow => sparks.debris(feet, 24, 9.0, EARTH),
        Effect::Harden => sparks.many(5, |share| {
            Particle::ring(feet + Vec3::Y * share * 11.0, TEXT).sized(12.0, 7.0).after(share * 0.35)
        }),
        Effect::Regrow => sparks.many(16, |share| {
            Particle::chip(feet + outward() * 3.5, LIME)
                .by(Vec3::Y * 11.0)
                .sized(0.8, 0.2)
                .lasting(0.8)
                .after(share * 0.4)
        }),
        Effect::Spawn => sparks.many(5, |_| {
            Particle::ball(from, hex(0xE8C83C))
                .to(feet + outward() * 7.0)
                .arcing(4.0)
                .sized(1.6, 2.0)
                .lasting(0.7)
        }),
    }
}
