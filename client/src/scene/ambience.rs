//! What keeps rising from things while they are hot, hurt, exposed or burning.

use bevy::prelude::*;
use redline_shared::{
    arena::kit::LimbState,
    hunt::status::Status,
    mech::{Fate, conditions::Condition},
    zones::{Hazard, Level},
};

use super::{
    figures::Anchors,
    map::Map,
    particles::{Particle, Sparks, outward, scatter},
    sculpt::raise,
};
use crate::{
    Beat,
    palette::{AMBER, CYAN, EARTH, EMBER, LIME, SMOKE, TEXT, of_hazard},
    playback::Shown,
    screen::Screen,
};

/// In seconds.
const PUFF_EVERY: f32 = 0.25;
const STEAMING_HEAT: u16 = 10;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, smoulder.in_set(Beat::Animate).run_if(in_state(Screen::Battle)));
}

fn smoulder(
    shown: Res<Shown>,
    anchors: Res<Anchors>,
    map: Res<Map>,
    time: Res<Time>,
    mut since: Local<f32>,
    mut sparks: Sparks,
) {
    *since += time.delta_secs();
    if *since < PUFF_EVERY {
        return;
    }
    *since = 0.0;
    let mut puff = |at: Vec3, size: f32, color| {
        sparks.emit(
            Particle::ball(at + scatter(0.8), color)
                .by(vec3(1.0, 4.5, 0.0) + scatter(0.8))
                .sized(size, 0.2)
                .lasting(1.2),
        );
    };
    for mech in shown.mechs.iter().filter(|_| shown.sortie.is_none()) {
        let Some(&at) = anchors.units.get(&mech.mech.id.into()) else { continue };
        let has = |condition| mech.conditions.iter().any(|each| each == condition);
        let is_burning = mech.record.fate.is_some_and(|fate| fate != Fate::Yielded) || has(Condition::OnFire);
        let is_steaming = mech.record.fate.is_none() && mech.heat.level >= STEAMING_HEAT;
        let plumes = [
            (is_steaming, 1.1, TEXT),
            (mech.record.breaches > 0 || is_burning, 1.7, SMOKE),
            (is_burning, 1.0, EMBER),
            (mech.record.fate.is_none() && has(Condition::ReactorDamaged), 0.9, LIME),
        ];
        plumes
            .into_iter()
            .filter(|&(is_due, ..)| is_due)
            .for_each(|(_, size, color)| puff(at + Vec3::Y * 1.5, size, color));
    }
    for kaiju in shown.kaiju.iter().filter(|each| !each.kaiju.slain) {
        let Some(&at) = anchors.units.get(&kaiju.kaiju.id.into()) else { continue };
        kaiju.state.has(Status::Burning).then(|| puff(at + outward() * 2.0, 2.2, EMBER));
        (kaiju.state.level == Level::Underground).then(|| puff(at.with_y(0.0) + outward() * 3.5, 1.6, EARTH));
        for &weak_point in anchors.parts.get(&kaiju.signature.part).iter().filter(|_| kaiju.signature.exposed)
        {
            [LIME, LIME, TEXT].into_iter().for_each(|color| puff(*weak_point, 1.0, color));
        }
    }
    for (zone, hazard) in shown.zones.iter().filter_map(|each| Some((each.zone.id, each.district.hazard?))) {
        let color = if hazard == Hazard::Fire { AMBER } else { of_hazard(hazard) };
        puff(raise(map.centre(zone), 0.5) + outward() * 5.0, 0.8, color);
    }
    crackle(&shown, &anchors, &map, &mut sparks);
}

/// In the Arena: sparks from what is broken, the grip of a grapple, and suppressing fire.
fn crackle(shown: &Shown, anchors: &Anchors, map: &Map, sparks: &mut Sparks) {
    for mech in shown.machines().filter(|each| each.record.fate.is_none()) {
        let id = mech.mech.id;
        let (Some(fighter), Some(&at)) = (shown.fighter(id), anchors.units.get(&id.into())) else { continue };
        let spark =
            |color| Particle::chip(at + scatter(1.2), color).by(scatter(2.5)).sized(0.25, 0.1).streaked(1.0);
        if !id.is_drone() && fighter.frame.limbs.iter().any(|&state| state != LimbState::Intact) {
            sparks.emit(spark(AMBER).lasting(0.3));
        }
        for condition in mech.conditions.iter() {
            match condition {
                Condition::Inoperable => sparks.many(3, |_| spark(CYAN).lasting(0.3)),
                Condition::Marked => {
                    sparks.emit(Particle::ring(at, EMBER).sized(6.5, 5.0).lasting(PUFF_EVERY))
                }
                Condition::Held(by) if let Some(&holder) = anchors.units.get(&by.into()) => {
                    sparks.emit(Particle::beam(holder, at, 0.6, AMBER).lasting(0.8));
                    sparks.emit(Particle::ring(at, AMBER).sized(5.5, 4.0));
                }
                Condition::Suppressing { zone, .. } => {
                    let spot = raise(map.centre(zone), 0.3) + outward() * 5.0;
                    let tracer = Particle::ball(at.move_towards(spot, 3.0), AMBER).to(spot).sized(0.35, 0.35);
                    sparks.emit(tracer.streaked(2.5).lasting(0.3));
                }
                _ => {}
            }
        }
    }
}
