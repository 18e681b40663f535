//! Acting events out: shots, lunges, debris, shake, and the words and numbers that float up.

mod abilities;
mod arena;
mod arena_captions;
mod captions;
mod explosion;
mod heroics;
mod methods;
mod sortie;
mod sortie_captions;
mod weapons;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Color32;
use redline_shared::{
    content::Mode,
    engine::Event,
    heat::HeatCause,
    hunt::{
        kaiju::Wound,
        kaiju_turn::{Announcement, Target},
    },
    ids::{KaijuId, MechId, PartId, UnitId, WeaponId, ZoneId},
    mech::Fate,
};

pub use self::{arena::FALL, explosion::FUSE};
use super::{
    camera::Orbit,
    figures::{Anchors, Figure},
    map::Map,
    particles::{Particle, Sparks, outward},
    sculpt::raise,
};
use crate::{
    Beat,
    palette::{AMBER, CYAN, EARTH, EMBER, MAGENTA, QUIET, SMOKE, TEXT},
    playback::{Showing, Shown},
};

/// How long a shot is in the air, in seconds.
const FLIGHT: f32 = 0.25;
const FLOATER_SECONDS: f32 = 1.7;
/// Floaters that start any closer take turns.
const FLOATER_ROOM: f32 = 11.0;
/// The shake of an impact that also whites the screen out.
const BLINDING: f32 = 3.0;

/// A number or a word that rises from a point in the world. The interface draws it.
#[derive(Component)]
pub struct Floater {
    pub text: String,
    pub color: Color32,
    pub from: Vec3,
    /// From 0 to 1. Negative while it waits.
    pub age: f32,
}

/// The moment of an impact, which may be a little after the event that causes it.
#[derive(Component)]
struct Impact {
    wait: f32,
    unit: Option<UnitId>,
    color: Color32,
    shake: f32,
}

/// How white the whole screen is, from 0 to 1. The interface draws it.
#[derive(Resource, Default)]
pub struct Glare(pub f32);

pub fn plugin(app: &mut App) {
    app.init_resource::<Glare>().add_systems(Update, (act_out, land, float).chain().in_set(Beat::Animate));
}

#[derive(SystemParam)]
struct Stage<'w, 's> {
    commands: Commands<'w, 's>,
    sparks: Sparks<'w, 's>,
    figures: Query<'w, 's, &'static mut Figure>,
    floaters: Query<'w, 's, &'static Floater>,
    /// The place and age of each floater from this frame, which the query can't see yet.
    just_said: Local<'s, Vec<(Vec3, f32)>>,
    anchors: Res<'w, Anchors>,
    shown: Res<'w, Shown>,
    map: Res<'w, Map>,
}

fn act_out(mut showing: MessageReader<Showing>, mut stage: Stage) {
    stage.just_said.clear();
    for Showing(event) in showing.read() {
        *stage.sparks.delay = 0.0;
        stage.act_out(event);
        if let Some((at, words, color)) = stage.caption(event) {
            // They start overhead: clear of a limb that is coming off, or of a face.
            let lift = Vec3::Y
                * match stage.shown.table.brief.mode {
                    Mode::Hunt => 0.0,
                    Mode::Arena => 5.0,
                    Mode::Sortie => 2.0,
                };
            stage.say(at + lift, &words, color);
        }
    }
}

impl Stage<'_, '_> {
    fn act_out(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::PartHit { by, weapon, part, damage } => self.fire(by, weapon, part, damage)?,
            Event::PartHarmed { part, damage } => {
                self.sparks.debris(self.part(part)?, 6 + damage.min(20), 6.0, EMBER)
            }
            Event::PartWounded { part, wound: Wound::Destroyed } => {
                self.sparks.debris(self.part(part)?, 22, 10.0, MAGENTA);
                self.impact(part.kaiju, MAGENTA, 0.6);
            }
            Event::Announced { kaiju, what: Announcement::Strike { target, .. } } => {
                let (from, to) = (self.at(kaiju)?, self.target(kaiju, target)?);
                let mut figure = self.figure(kaiju)?;
                figure.glare = Some((to.xz(), 3.0));
                figure.impulse = (from - to).with_y(0.0).normalize_or_zero() * 4.0 + Vec3::Y;
            }
            Event::Struck { kaiju, part, target, ref effects } => {
                let (from, to) =
                    (part.and_then(|part| self.part(part)).or(self.at(kaiju))?, self.target(kaiju, target)?);
                abilities::unleash(
                    effects,
                    from,
                    if target == Target::Itself { from } else { to },
                    MAGENTA,
                    &mut self.sparks,
                );
                self.figure(kaiju)?.impulse = (to - self.at(kaiju)?).with_y(0.0).normalize_or_zero() * 5.5;
            }
            Event::Wrecked { zone, blocks, .. } => {
                let at = self.ground(zone);
                let dust = |share: f32| {
                    Particle::ball(at + outward() * 7.5, QUIET)
                        .by(outward() * 2.0 + Vec3::Y * 3.0)
                        .sized(4.2, 0.3)
                        .lasting(1.3)
                        .after(share * 0.9)
                };
                self.sparks.many(u16::from(blocks) * 16, dust);
                self.sparks.debris(at + Vec3::Y * 4.0, 14, 11.0, SMOKE);
                self.shake(0.7);
            }
            Event::Damaged { mech, .. } => {
                self.sparks.debris(self.at(mech)?, 9, 5.0, AMBER);
                self.impact(mech, MAGENTA, 0.35);
                self.figure(mech)?.impulse = outward() * 2.2;
            }
            Event::Dodged { mech } => self.figure(mech)?.impulse = vec3(4.5, 1.5, 0.0),
            Event::Soaked { mech, .. } => {
                let at = self.at(mech)?;
                self.sparks.many(3, |_| {
                    Particle::ring(at, CYAN).facing(outward() + Vec3::Y).sized(6.0, 8.0).lasting(0.4)
                });
                self.impact(mech, CYAN, 0.0);
            }
            Event::HeatChanged { mech, cause: HeatCause::Vent, .. } => {
                let at = self.at(mech)?;
                let jet = |share: f32| {
                    Particle::ball(at, TEXT)
                        .by(outward() * 5.5 + Vec3::Y * 3.0)
                        .sized(0.7, 2.4)
                        .lasting(0.45)
                        .after(share * 0.9)
                };
                self.sparks.many(30, jet);
                self.sparks.cloud(at + Vec3::Y * 3.0, 8, 3.0, TEXT);
            }
            Event::MechLost { mech, .. } | Event::DroneSummoned { drone: mech } if mech.is_drone() => {
                self.sparks.debris(self.at(mech).or(self.at(mech.pilot()))?, 8, 4.0, EMBER)
            }
            Event::MechLost { mech, fate } if self.shown.sortie.is_some() => self.defeat(mech, fate)?,
            Event::MechLost { mech, fate: Fate::Exploded } => {
                self.impact(mech, TEXT, 0.3);
                explosion::reactor_breach(self.at(mech)?, &mut self.sparks);
                self.impact(mech, TEXT, BLINDING);
            }
            Event::MechLost { fate: Fate::Yielded, .. } => {}
            Event::MechLost { mech, .. } => {
                self.sparks.debris(self.at(mech)?, 22, 8.0, EMBER);
                self.sparks.cloud(self.at(mech)?, 8, 3.0, SMOKE);
                self.impact(mech, EMBER, 1.0);
            }
            Event::KaijuSlain { kaiju } => {
                self.sparks.debris(self.at(kaiju)?, 50, 16.0, MAGENTA);
                *self.sparks.delay = 0.6;
                self.sparks.shockwave(self.at(kaiju)?, 30.0, QUIET);
                self.impact(kaiju, TEXT, 1.4);
            }
            Event::LevelChanged { kaiju, .. } => {
                self.sparks.debris(self.at(kaiju)?.with_y(0.5), 16, 8.0, EARTH)
            }
            Event::Telegraphed { kaiju, zone } => {
                let (from, to) = (self.at(kaiju)?, self.ground(zone));
                self.sparks.emit(Particle::beam(from, to, 0.35, MAGENTA).lasting(1.0));
                self.home_in(to, MAGENTA);
            }
            Event::Arena(ref event) => self.act_out_in_arena(event)?,
            Event::Sortie(ref event) => self.act_out_in_sortie(event)?,
            Event::Heroic(event) => self.act_out_heroics(event)?,
            _ => {}
        }
        Some(())
    }

    fn fire(&mut self, by: MechId, weapon: WeaponId, part: PartId, damage: u16) -> Option<()> {
        let (from, to) = (self.at(by)?, self.part(part)?);
        let weapon = self.shown.machine(by)?.loadout.armament(weapon)?;
        match weapon.core {
            Some(core) => weapons::fire(core, from, to, &mut self.sparks),
            None => abilities::unleash(weapon.effects, from, to, CYAN, &mut self.sparks),
        }
        let impulse = if weapon.is_melee {
            (to - from).clamp_length_max(9.0)
        } else {
            (from - to).normalize_or_zero() * 1.8
        };
        let mut figure = self.figure(by)?;
        (figure.impulse, figure.glare) = (impulse, Some((to.xz(), 2.0)));
        *self.sparks.delay = FLIGHT;
        if damage > 0 {
            self.sparks.debris(to, 5 + damage.min(20), 6.0, AMBER);
            self.impact(part.kaiju, TEXT, 0.15 + f32::from(damage.min(20)) * 0.02);
        }
        Some(())
    }

    fn at(&self, unit: impl Into<UnitId>) -> Option<Vec3> {
        self.anchors.units.get(&unit.into()).copied()
    }

    fn part(&self, part: PartId) -> Option<Vec3> {
        self.anchors.parts.get(&part).copied()
    }

    fn ground(&self, zone: ZoneId) -> Vec3 {
        raise(self.map.centre(zone), 0.5)
    }

    fn target(&self, of: KaijuId, target: Target) -> Option<Vec3> {
        match target {
            Target::Mech(mech) => self.at(mech),
            Target::Zone(zone) => Some(self.ground(zone) + Vec3::Z * 3.0),
            Target::Itself => self.at(of),
        }
    }

    fn figure(&mut self, unit: impl Into<UnitId>) -> Option<Mut<'_, Figure>> {
        let unit = unit.into();
        self.figures.iter_mut().find(|figure| figure.unit == unit)
    }

    fn impact(&mut self, unit: impl Into<UnitId>, color: Color32, shake: f32) {
        self.commands.spawn(Impact { wait: *self.sparks.delay, unit: Some(unit.into()), color, shake });
    }

    fn shake(&mut self, shake: f32) {
        self.commands.spawn(Impact { wait: *self.sparks.delay, unit: None, color: TEXT, shake });
    }

    /// Rings that close on a point.
    fn home_in(&mut self, at: Vec3, color: Color32) {
        self.sparks.many(3, |share| Particle::ring(at, color).sized(19.0, 3.0).after(share * 0.7));
    }

    fn say(&mut self, from: Vec3, text: &str, color: Color32) {
        let others =
            self.floaters.iter().map(|other| (other.from, other.age)).chain(self.just_said.iter().copied());
        let age = others
            .filter(|(at, _)| at.distance(from) < FLOATER_ROOM)
            .map(|(_, age)| age - 0.35)
            .fold(-*self.sparks.delay / FLOATER_SECONDS, f32::min);
        // It would be stale by its turn, and the log has it.
        if age < -1.1 {
            return;
        }
        self.just_said.push((from, age));
        self.commands.spawn(Floater { text: text.to_uppercase(), color, from, age });
    }
}

fn land(
    mut impacts: Query<(Entity, &mut Impact)>,
    mut figures: Query<&mut Figure>,
    mut orbit: ResMut<Orbit>,
    mut glare: ResMut<Glare>,
    time: Res<Time>,
    mut commands: Commands,
) {
    glare.0 = (glare.0 - time.delta_secs() * 2.2).max(0.0);
    for (entity, mut impact) in &mut impacts {
        impact.wait -= time.delta_secs();
        if impact.wait > 0.0 {
            continue;
        }
        figures
            .iter_mut()
            .filter(|figure| Some(figure.unit) == impact.unit)
            .for_each(|mut figure| figure.flash = (impact.color, 0.7));
        (orbit.shake, glare.0) =
            (orbit.shake.max(impact.shake), glare.0.max(f32::from(impact.shake >= BLINDING) * 0.85));
        commands.entity(entity).despawn();
    }
}

fn float(mut floaters: Query<(Entity, &mut Floater)>, time: Res<Time>, mut commands: Commands) {
    for (entity, mut floater) in &mut floaters {
        floater.age += time.delta_secs() / FLOATER_SECONDS;
        if floater.age >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
