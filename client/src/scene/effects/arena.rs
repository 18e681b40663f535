//! Acting out what happens in the Arena alone.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use redline_shared::{
    arena::{
        Act, ArenaEvent, blast::Blast, damage::ChassisHit, kit::LimbState, melee::Stake, shooting::Manner,
        state::Whereabouts, weapons::WeaponKind,
    },
    ids::{MechId, ZoneId},
    zones::Feature,
};

use super::{BLINDING, FLIGHT, Stage, explosion, weapons};
use crate::{
    palette::{self, AMBER, CYAN, EARTH, EMBER, LIME, MAGENTA, QUIET, SMOKE, TEXT, VIOLET, hex},
    scene::{
        figures::Stance,
        particles::{Particle, outward, scatter},
        sculpt::raise,
    },
};

/// From a grenade's throw or an orbital strike's first light to the blast, in seconds.
pub const FALL: f32 = 0.55;

impl Stage<'_, '_> {
    pub(super) fn act_out_in_arena(&mut self, event: &ArenaEvent) -> Option<()> {
        use ArenaEvent::*;
        match *event {
            Acted { mech, act } => self.perform(mech, act)?,
            Fired { by, kind, zone, target, manner, .. } => self.shoot(by, kind, zone, target, manner)?,
            Covered { mech, from, .. } => {
                let (at, shooter) = (self.at(mech)?, self.at(from)?);
                let shield = at.move_towards(shooter, 2.8);
                self.sparks.many(2, |share| {
                    Particle::ring(shield, TEXT)
                        .facing(shooter - at)
                        .sized(3.0, 7.0)
                        .lasting(0.35)
                        .after(share * 0.2)
                });
                self.sparks.ricochet(shield, shooter - at, AMBER);
                self.sparks.debris(shield, 10, 4.0, EARTH);
                self.figure(mech)?.impulse = Vec3::NEG_Y * 2.6;
            }
            Untouchable { mech } => self.figure(mech)?.impulse = outward() * 6.0,
            ContestWon { winner, loser, stake, with } => self.overpower(winner, loser, stake, with)?,
            Tied { mechs: [first, second], .. } => {
                let (a, b) = (self.at(first)?, self.at(second)?);
                self.lunge(first, b, 0.6)?;
                self.lunge(second, a, 0.6)?;
                *self.sparks.delay = 0.12;
                self.sparks.emit(Particle::ball(a.midpoint(b), TEXT).sized(2.5, 0.0).lasting(0.25));
                self.sparks.ricochet(a.midpoint(b), Vec3::Y, AMBER);
                self.sparks.shockwave(a.midpoint(b), 13.0, AMBER);
                self.shake(0.4);
            }
            Hit { by, mech } => {
                let at = self.at(mech)?;
                let away = by.and_then(|by| (at - self.at(by)?).with_y(0.0).try_normalize());
                self.sparks.emit(Particle::ball(at, TEXT).sized(2.2, 0.0).lasting(0.15));
                self.sparks.ricochet(at, away.unwrap_or(Vec3::Y), AMBER);
                self.impact(mech, TEXT, 0.35);
                self.figure(mech)?.impulse = away.unwrap_or_else(outward) * 2.6;
            }
            LimbChanged { mech, state: LimbState::Intact, .. } => {
                self.sparks.cloud(self.at(mech)?, 8, 1.0, LIME)
            }
            LimbChanged { mech, state: LimbState::Disabled, .. } => {
                self.sparks.ricochet(self.at(mech)?, Vec3::Y, CYAN)
            }
            LimbChanged { mech, state: LimbState::Destroyed, .. } => {
                self.sparks.debris(self.at(mech)?, 8, 7.0, EMBER);
                self.shake(0.6);
            }
            ChassisHit { mech, row } => self.rattle(mech, row)?,
            Injured { mech, .. } => self.impact(mech, MAGENTA, 0.2),
            WeaponLost { mech, .. } => self.sparks.debris(self.at(mech)?, 8, 4.0, QUIET),
            EjectLever { mech, works: true } => {
                let at = self.at(mech)? + Vec3::Y * 2.0;
                let seat =
                    Particle::ball(at, hex(0xFF8A2A)).by(vec3(5.0, 24.0, 0.0)).sized(1.7, 1.1).lasting(0.9);
                self.sparks.with_trail(seat);
                self.sparks.emit(Particle::ring(at, TEXT).sized(1.0, 7.0));
                self.sparks.debris(at, 8, 5.0, CYAN);
            }
            EjectLever { mech, works: false } => {
                self.sparks.cloud(self.at(mech)? + Vec3::Y * 2.0, 3, 1.2, SMOKE)
            }
            Blasted { zone, blast } => self.blast(self.ground(zone), blast),
            Inbound { inbound, .. } => self.home_in(self.ground(inbound.zone), MAGENTA),
            Landscaped { zone, feature, .. } | Flattened { zone, feature } => {
                let (at, dust) = (self.ground(zone), if feature == Feature::Water { CYAN } else { EARTH });
                self.sparks.many(14, |_| {
                    Particle::ball(at + outward() * 6.5, dust).by(Vec3::Y * 3.0).sized(2.6, 0.0).lasting(0.7)
                });
                self.sparks.shockwave(at, 18.0, QUIET);
            }
            Converted { mech, team } => {
                self.home_in(self.at(mech)?, palette::team(team));
                self.impact(mech, VIOLET, 0.3);
            }
            Infested { mech, host } => {
                let (from, to) = (self.at(mech)?, self.at(host)?);
                self.sparks.many(16, |share| {
                    Particle::ball(from, hex(0x8A9486))
                        .to(to + scatter(1.0))
                        .arcing(3.0)
                        .sized(1.8, 1.0)
                        .after(share * 0.6)
                });
            }
            Emerged { mech } => {
                self.sparks.debris(self.at(mech)?, 24, 8.0, SMOKE);
                self.sparks.shockwave(self.at(mech)?, 12.0, LIME);
                self.figure(mech)?.pop_up();
            }
            Countdown { mech, .. } => self.impact(mech, EMBER, 0.1),
            CargoMoved { to: Whereabouts::Destroyed, .. } => self.shake(0.8),
            CheckpointPassed { mech } => self.sparks.shockwave(self.at(mech)?, 12.0, LIME),
            Finished { mech } => self.confetti(self.at(mech)?, LIME),
            Switched { zone, .. } => self.sparks.shockwave(self.ground(zone), 14.0, TEXT),
            Scored { team, points: 3.., .. } => self.confetti(self.spokesman(team)?, palette::team(team)),
            _ => {}
        }
        Some(())
    }

    /// Most acts show in the events that follow them.
    fn perform(&mut self, mech: MechId, act: Act) -> Option<()> {
        let at = self.at(mech)?;
        match act {
            Act::Teleport(_) => {
                let arrival = raise(Stance::of(mech.into(), &self.shown, &self.map)?.place, 0.5);
                for foot in [at.with_y(0.5), arrival] {
                    self.sparks.emit(Particle::beam(foot, foot + Vec3::Y * 22.0, 2.2, VIOLET).lasting(0.6));
                    self.sparks.many(4, |share| {
                        Particle::ring(foot, VIOLET).by(Vec3::Y * 8.0).sized(8.0, 2.0).after(share * 0.4)
                    });
                }
                self.figure(mech)?.blink();
            }
            Act::Grenade(zone) => {
                let grenade = Particle::ball(at, LIME).to(self.ground(zone)).arcing(8.0).sized(1.2, 1.2);
                self.sparks.with_trail(grenade.lasting(FALL));
                self.lunge(mech, self.ground(zone), 0.1)?;
            }
            Act::Plant(target) | Act::Stab { target, .. } | Act::Grab { target, .. } => {
                self.lunge(mech, self.at(target)?, 0.35)?
            }
            Act::Hide => self.sparks.cloud(at.with_y(1.0), 12, 3.2, QUIET),
            Act::Repair(patient, _) => self.sparks.ricochet(self.at(patient)?, Vec3::Y, CYAN),
            Act::Mesmerise(target) => {
                let to = self.at(target)?;
                self.sparks.many(6, |share| {
                    Particle::ring(at, VIOLET).facing(to - at).to(to).sized(1.0, 5.0).after(share * 0.7)
                });
            }
            Act::Taunt | Act::CallStrike(_) => self
                .sparks
                .many(3, |share| Particle::ring(at + Vec3::Y * 3.0, CYAN).sized(1.0, 8.0).after(share * 0.5)),
            _ => {}
        }
        Some(())
    }

    fn shoot(
        &mut self,
        by: MechId,
        kind: WeaponKind,
        zone: ZoneId,
        target: Option<MechId>,
        manner: Manner,
    ) -> Option<()> {
        let (from, to) = (self.at(by)?, target.and_then(|mech| self.at(mech)).unwrap_or(self.ground(zone)));
        if kind.is_melee() {
            self.lunge(by, to, 1.0)?;
        } else {
            let mut figure = self.figure(by)?;
            (figure.impulse, figure.glare) = ((from - to).normalize_or_zero() * 1.8, Some((to.xz(), 2.0)));
        }
        if manner == Manner::Aimed {
            self.sparks.emit(Particle::beam(from, to, 0.15, MAGENTA).lasting(0.6));
            self.sparks.emit(Particle::ring(to, MAGENTA).facing(to - from).sized(9.0, 2.0).lasting(0.3));
            *self.sparks.delay = 0.25;
        }
        if target.is_some() {
            weapons::fire_in_arena(kind, from, to, &mut self.sparks);
            return Some(());
        }
        for burst in 0..3u8 {
            let spot = to + outward() * 4.5;
            *self.sparks.delay = f32::from(burst) * 0.16;
            weapons::fire_in_arena(kind, from, spot, &mut self.sparks);
            *self.sparks.delay += FLIGHT;
            self.sparks.debris(spot, 4, 3.0, EARTH);
        }
        Some(())
    }

    fn overpower(
        &mut self,
        winner: MechId,
        loser: MechId,
        stake: Option<Stake>,
        with: Option<WeaponKind>,
    ) -> Option<()> {
        let (from, to) = (self.at(winner)?, self.at(loser)?);
        if stake.is_none() {
            return self.lunge(loser, from, 0.6);
        }
        self.lunge(winner, to, 1.0)?;
        *self.sparks.delay = 0.1;
        match with {
            Some(kind) => weapons::fire_in_arena(kind, from, to, &mut self.sparks),
            None => self.sparks.emit(Particle::ring(to, TEXT).facing(to - from).sized(2.0, 8.0).lasting(0.3)),
        }
        self.impact(loser, TEXT, 0.25);
        Some(())
    }

    fn rattle(&mut self, mech: MechId, row: ChassisHit) -> Option<()> {
        let at = self.at(mech)?;
        match row {
            ChassisHit::Reactor => self.sparks.ricochet(at, Vec3::Y, LIME),
            ChassisHit::Inoperable => {
                (0..3).for_each(|_| self.sparks.lightning(at + Vec3::Y * 3.0, at + outward() * 3.0, CYAN))
            }
            ChassisHit::Exposed => self.sparks.debris(at + Vec3::Y * 2.0, 14, 6.0, CYAN),
            ChassisHit::Scorched => self.sparks.cloud(at, 6, 1.8, EMBER),
            ChassisHit::Scuffed => self.sparks.debris(at, 4, 3.0, TEXT),
            ChassisHit::Injured => {}
        }
        Some(())
    }

    fn blast(&mut self, at: Vec3, blast: Blast) {
        match blast {
            Blast::Grenade => {
                *self.sparks.delay = FALL;
                explosion::fireball(at, 1.0, &mut self.sparks);
                self.shake(0.9);
            }
            // The mech itself has just gone up.
            Blast::Reactor | Blast::Bomb => {
                explosion::fireball(at, 1.2, &mut self.sparks);
                self.shake(0.8);
            }
            Blast::Orbital => {
                let sky = at + vec3(6.0, 90.0, -10.0);
                self.home_in(at, TEXT);
                self.sparks.emit(Particle::beam(sky, at, 0.4, MAGENTA).lasting(FALL));
                *self.sparks.delay = FALL;
                self.sparks.emit(Particle::beam(sky, at, 4.5, TEXT).lasting(0.8));
                explosion::fireball(at, 1.6, &mut self.sparks);
                self.shake(BLINDING);
            }
            Blast::Explosives => {
                explosion::reactor_breach(at + Vec3::Y * 2.0, &mut self.sparks);
                self.shake(BLINDING);
            }
            Blast::Freight | Blast::Bullet | Blast::Fissile => {
                let dust = if blast == Blast::Fissile { LIME } else { QUIET };
                *self.sparks.delay = 0.4;
                self.sparks.cloud(at, 8, 2.0, dust);
                self.shake(0.7);
            }
        }
    }

    /// A shove towards `to`, which gets there at a `share` of 1.
    fn lunge(&mut self, mech: MechId, to: Vec3, share: f32) -> Option<()> {
        let way = (to - self.at(mech)?).with_y(0.0).clamp_length_max(9.0);
        let mut figure = self.figure(mech)?;
        (figure.impulse, figure.glare) = (way * share, Some((to.xz(), 2.0)));
        Some(())
    }

    fn confetti(&mut self, at: Vec3, color: Color32) {
        [color, TEXT].into_iter().for_each(|color| self.sparks.debris(at + Vec3::Y * 4.0, 10, 8.0, color));
    }
}
