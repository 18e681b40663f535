//! What keeps coming off a Sortie's characters: thrust, sparks, smoke, sweat and stars.

use bevy::prelude::*;
use redline_shared::mech::Fate;

use super::formation::Formation;
use crate::{
    palette::{self, AMBER, CYAN, EMBER, SMOKE, TEXT},
    playback::Shown,
    scene::{
        figures::Anchors,
        particles::{Particle, Sparks, outward, scatter},
    },
};

/// In seconds.
const PUFF_EVERY: f32 = 0.3;

pub fn shed(
    shown: Res<Shown>,
    anchors: Res<Anchors>,
    formation: Res<Formation>,
    time: Res<Time>,
    mut since: Local<f32>,
    mut sparks: Sparks,
) {
    *since += time.delta_secs();
    let is_due = *since >= PUFF_EVERY;
    *since *= f32::from(!is_due);
    for mech in &shown.mechs {
        let (id, fate) = (mech.mech.id, mech.record.fate);
        let (Some(character), Some(&at)) = (shown.character(id), anchors.units.get(&id.into())) else {
            continue;
        };
        let (dossier, lost) = (&character.dossier, f32::from(character.track.total()));
        let way = formation.place(id).map_or(Vec2::ZERO, |place| place - at.xz());
        if way.length() > 1.5 && fate.is_none() && !dossier.is_on_foot {
            let wake = Particle::chip(at + scatter(0.7), palette::team(dossier.team));
            sparks.emit(wake.by(vec3(way.x, 0.0, way.y).normalize() * -4.0).sized(0.4, 0.0).streaked(2.5));
        }
        if !is_due {
            continue;
        }
        let wear = lost / f32::from(dossier.willpower().max(1));
        let puff = |size, color| {
            Particle::ball(at + scatter(0.7) + Vec3::Y, color)
                .by(vec3(at.x.signum() * 2.5, 3.0, -1.5))
                .sized(size, 0.1)
                .lasting(1.1)
        };
        let spark = |color| {
            Particle::chip(at + scatter(1.0), color)
                .by(scatter(3.0))
                .sized(0.22, 0.08)
                .streaked(0.9)
                .lasting(0.35)
        };
        match (fate, dossier.is_on_foot) {
            (Some(Fate::Disabled), _) => sparks.many(rand::random_bool(0.3).into(), |_| spark(EMBER)),
            (Some(Fate::Felled), _) => dazed(&mut sparks, at + Vec3::Y * 2.0),
            (Some(_), _) => {}
            (None, false) => {
                sparks.many((wear * 3.9) as u16, |share| spark(AMBER).after(share * PUFF_EVERY));
                sparks.many((wear >= 0.5).into(), |_| puff(wear * 2.2, SMOKE));
                sparks.many((wear >= 0.75).into(), |_| puff(0.9, EMBER));
                character.reserves.is_blacked_out.then(|| dazed(&mut sparks, at + Vec3::Y * 3.2));
            }
            (None, true) => sparks.many((wear >= 0.5).into(), |_| {
                let drop = Particle::ball(at + Vec3::Y * 2.4, CYAN.lerp_to_gamma(TEXT, 0.5));
                drop.by(outward() * 1.8 - Vec3::Y).arcing(1.0).sized(0.4, 0.2)
            }),
        }
    }
}

/// Seeing stars.
fn dazed(sparks: &mut Sparks, over: Vec3) {
    let way = outward() * 1.4;
    sparks.emit(Particle::chip(over + way, AMBER).to(over + way.cross(Vec3::Y)).sized(0.5, 0.2).lasting(0.9));
}
