//! Each of a Sortie's attacks, as it hits and as its own defence stops it.

use bevy::prelude::*;
use redline_shared::{ids::MechId, sortie::methods::Method};

use super::{
    FLIGHT, Stage,
    sortie::{VIEWER, of_harm},
};
use crate::{
    palette::{AMBER, CYAN, EMBER, QUIET, TEXT},
    scene::particles::{Particle, scatter},
};

/// From the middle of a figure to its muzzle, or to its shield.
const REACH: f32 = 3.0;

#[derive(Clone, Copy)]
struct Attack {
    by: MechId,
    target: MechId,
    from: Vec3,
    to: Vec3,
    is_hit: bool,
}

impl Attack {
    fn way(self) -> Vec3 {
        (self.to - self.from).normalize_or(Vec3::X)
    }

    fn muzzle(self) -> Vec3 {
        self.from + self.way() * REACH + Vec3::Y * 0.8
    }

    /// Where it lands, or where it is stopped.
    fn end(self) -> Vec3 {
        self.to - self.way() * if self.is_hit { 0.6 } else { REACH }
    }
}

impl Stage<'_, '_> {
    pub(super) fn attack(&mut self, by: MechId, target: MechId, method: Method, is_hit: bool) -> Option<()> {
        let attack = Attack { by, target, from: self.at(by)?, to: self.at(target)?, is_hit };
        self.figure(target)?.glare = Some((attack.from.xz(), 1.0));
        self.figure(by)?.glare = Some((attack.to.xz(), 1.0));
        match method {
            Method::Melee => self.melee(attack)?,
            Method::Skirmish => self.skirmish(attack)?,
            Method::LongRange => self.long_range(attack)?,
            Method::Strike => self.strike(attack)?,
            Method::Shoot => self.pistol(attack)?,
            Method::Charm | Method::Argue | Method::Outwit | Method::Expose => self.words(attack, method)?,
        }
        if is_hit {
            self.impact(target, TEXT, 0.3);
            self.figure(target)?.impulse = attack.way() * 3.0;
        }
        Some(())
    }

    fn charge(&mut self, attack: Attack) -> Option<()> {
        // A shove peaks at about two thirds of its length.
        self.figure(attack.by)?.impulse =
            attack.way() * (attack.from.distance(attack.to) - 4.0).max(0.0) * 1.45;
        *self.sparks.delay = 0.12;
        Some(())
    }

    /// A disc of rings between the target and what is coming.
    fn ward(&mut self, attack: Attack, size: f32) {
        let facing = VIEWER * 0.7 - attack.way();
        self.sparks.many(3, |share| {
            let ring = Particle::ring(attack.end(), CYAN).facing(facing);
            ring.sized(size * (0.9 - share * 0.8), size * (1.1 - share * 0.8)).lasting(0.55)
        });
    }

    fn melee(&mut self, attack: Attack) -> Option<()> {
        self.charge(attack)?;
        self.sparks.slash(attack.end(), self.squad_color(attack.by));
        if attack.is_hit {
            *self.sparks.delay += 0.12;
            self.sparks.slash(attack.to, TEXT);
            self.flare(attack.to, 0.7);
            return Some(());
        }
        // Parry: the blades cross.
        let clash = attack.end() + VIEWER * 2.0;
        for lean in [vec3(2.6, 3.0, 0.0), vec3(-2.6, 3.0, 0.0)] {
            self.sparks.emit(Particle::beam(clash - lean, clash + lean, 0.55, TEXT).lasting(0.55));
        }
        self.sparks.ricochet(clash, Vec3::Y, AMBER);
        self.pulse(clash, AMBER);
        self.shake(0.3);
        Some(())
    }

    fn skirmish(&mut self, attack: Attack) -> Option<()> {
        let (muzzle, end, color) = (attack.muzzle(), attack.end(), self.squad_color(attack.by));
        self.figure(attack.by)?.impulse = attack.way() * -1.5;
        self.sparks
            .many(4, |share| Particle::ball(muzzle, AMBER).sized(1.8, 0.0).lasting(0.1).after(share * 0.4));
        self.sparks.many(9, |share| {
            let round = Particle::ball(muzzle, color).to(end + scatter(1.3)).sized(0.5, 0.5);
            round.streaked(3.0).lasting(FLIGHT).after(share * 0.4)
        });
        for arc in [-4.0, 3.5, 6.5] {
            let missile =
                Particle::ball(attack.from + Vec3::Y * 2.0, AMBER).to(end + scatter(1.0)).arcing(arc);
            self.sparks.with_trail(missile.sized(0.8, 0.8).lasting(0.45));
        }
        *self.sparks.delay = FLIGHT;
        match attack.is_hit {
            true => self.flare(attack.to, 0.9),
            // Defend: it all glances off.
            false => {
                self.ward(attack, 8.0);
                self.sparks.ricochet(end, -attack.way(), AMBER);
            }
        }
        Some(())
    }

    fn long_range(&mut self, attack: Attack) -> Option<()> {
        let (muzzle, color) =
            (attack.muzzle() + attack.way() * 1.5 + Vec3::Y * 1.4, self.squad_color(attack.by));
        let cut = muzzle.lerp(attack.to, 0.62);
        let end = if attack.is_hit { muzzle.lerp(attack.to, 1.6) } else { cut };
        self.figure(attack.by)?.impulse = attack.way() * -3.5;
        self.sparks.emit(Particle::ball(muzzle, TEXT).sized(0.3, 2.6).lasting(0.18));
        self.sparks.emit(Particle::ring(muzzle, color).facing(VIEWER).sized(8.0, 1.0).lasting(0.18));
        *self.sparks.delay = 0.18;
        self.sparks.emit(Particle::beam(muzzle, end, 1.1, color).lasting(0.55));
        self.sparks.emit(Particle::beam(muzzle + VIEWER, end + VIEWER, 0.45, TEXT).lasting(0.55));
        self.sparks.many(4, |share| {
            Particle::ring(muzzle.lerp(end, share), color)
                .facing(attack.way() + VIEWER * 0.4)
                .sized(1.5, 5.5)
                .after(share * 0.15)
        });
        if attack.is_hit {
            self.flare(attack.to, 1.0);
            return Some(());
        }
        // Intercept: point defence meets it on the way.
        self.sparks
            .many(4, |share| Particle::beam(attack.to + scatter(1.5), cut, 0.22, CYAN).after(share * 0.3));
        self.sparks.emit(Particle::ball(cut, TEXT).sized(3.4, 0.0));
        self.sparks.ricochet(cut, -attack.way(), color);
        self.pulse(cut, CYAN);
        Some(())
    }

    fn strike(&mut self, attack: Attack) -> Option<()> {
        self.charge(attack)?;
        match attack.is_hit {
            true => self.sparks.rays(attack.end() + Vec3::Y + VIEWER * 2.0, 10, 4.0, AMBER),
            // Ducked.
            false => {
                self.sparks.slash(attack.to + Vec3::Y, QUIET);
                self.figure(attack.target)?.impulse = attack.way() * 4.5 - Vec3::Y;
            }
        }
        Some(())
    }

    fn pistol(&mut self, attack: Attack) -> Option<()> {
        let (muzzle, end) =
            (attack.muzzle(), attack.to + attack.way() * if attack.is_hit { 0.0 } else { 12.0 });
        self.figure(attack.by)?.impulse = attack.way() * -1.2;
        self.sparks.rays(muzzle, 6, 1.5, AMBER);
        self.sparks.many(2, |share| {
            Particle::ball(muzzle, AMBER)
                .to(end)
                .sized(0.4, 0.4)
                .streaked(2.5)
                .lasting(FLIGHT)
                .after(share * 0.4)
        });
        *self.sparks.delay = FLIGHT;
        match attack.is_hit {
            true => self.sparks.ricochet(attack.to, attack.way(), EMBER),
            // Dived clear of.
            false => self.figure(attack.target)?.impulse = attack.way().cross(Vec3::Y) * 6.0 + Vec3::Y * 1.5,
        }
        Some(())
    }

    /// The attacks that leave no wound.
    fn words(&mut self, attack: Attack, method: Method) -> Option<()> {
        let head = Vec3::Y * 2.0;
        let (from, end, color) =
            (attack.from + head + attack.way() * 1.2, attack.end() + head, of_harm(method.harm()));
        self.figure(attack.by)?.impulse = attack.way() * 1.8;
        match method {
            Method::Charm => {
                self.uplift(attack.from, color);
                self.sparks.many(5, |share| {
                    let heart = Particle::heart(from, color).facing(VIEWER).to(end + scatter(1.0));
                    heart.arcing(1.0 + share * 3.0).sized(1.0, 2.2).lasting(0.45).after(share * 0.4)
                })
            }
            Method::Argue => {
                self.sparks.rays(from, 7, 3.0, TEXT);
                self.sparks.many(6, |share| {
                    let wave = Particle::ring(from, color).facing(attack.way() + VIEWER * 0.6).to(end);
                    wave.sized(1.0, 6.0).lasting(0.35).after(share * 0.45)
                })
            }
            // An idea, and a way round.
            Method::Outwit => {
                self.sparks
                    .emit(Particle::ball(attack.from + head * 2.4, AMBER).sized(1.6, 1.2).lasting(0.6));
                self.sparks.rays(attack.from + head * 2.4, 8, 2.4, AMBER);
                let kinks = [from, from.lerp(end, 0.3) - head * 1.5, from.lerp(end, 0.6) + head * 2.0, end];
                for (number, &[a, b]) in (0u8..).zip(kinks.array_windows()) {
                    self.sparks
                        .emit(Particle::beam(a, b, 0.45, color).lasting(0.55).after(f32::from(number) * 0.1));
                }
            }
            // Papers, and a spotlight.
            _ => {
                self.sparks.many(9, |share| {
                    Particle::chip(from, TEXT)
                        .to(end + scatter(1.6))
                        .arcing(2.5)
                        .sized(1.0, 1.0)
                        .flat()
                        .lasting(0.4)
                        .after(share * 0.3)
                });
                self.sparks.many(4, |share| {
                    Particle::ring(attack.to + head * 5.0, color)
                        .to(attack.to.with_y(0.4))
                        .sized(1.0, 7.0)
                        .after(share * 0.4)
                });
            }
        }
        *self.sparks.delay = 0.35;
        match (attack.is_hit, method) {
            (true, _) => self.sparks.rays(attack.to + head + VIEWER, 9, 3.5, color),
            // Rebutted, or seen through: it goes back the way it came.
            (false, Method::Argue) => self.sparks.many(3, |share| {
                let wave =
                    Particle::ring(end, CYAN).facing(attack.way() + VIEWER * 0.6).to(end.midpoint(from));
                wave.sized(2.0, 6.0).lasting(0.3).after(share * 0.3)
            }),
            (false, Method::Outwit) => self.sparks.rays(attack.to + head + VIEWER * 2.0, 4, 3.0, CYAN),
            (false, _) => {
                self.ward(attack, 7.0);
                self.sparks.burst(end, 8, 4.0, if method == Method::Charm { color } else { TEXT });
            }
        }
        Some(())
    }
}
