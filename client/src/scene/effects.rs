//! Acting events out: shots, lunges, debris, shake, and the numbers that float up.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Color32;
use rand::random_range;
use redline_shared::{
    engine::Event,
    heat::{HeatCause, table::HeatRow},
    hunt::{actions::Action, kaiju::Wound, kaiju_turn::Target, mech::Fate},
    ids::{UnitId, ZoneId},
};

use super::{
    camera::Orbit,
    figures::{Anchors, Figure},
    map::Map,
    material::{Model, Workshop, tint},
    sculpt::{Paint, raise},
};
use crate::{
    Beat,
    palette::{AMBER, CYAN, EMBER, LIME, MAGENTA, QUIET, TEXT},
    playback::Showing,
};

/// A number or a word that rises from a point in the world. The interface draws it.
#[derive(Component)]
pub struct Floater {
    pub text: String,
    pub color: Color32,
    pub from: Vec3,
    /// From 0 to 1. Negative while it waits for an earlier one to clear.
    pub age: f32,
}

/// A piece of light or debris that flies, falls and shrinks away.
#[derive(Component)]
struct Spark {
    velocity: Vec3,
    gravity: f32,
    /// The share of its size that each axis loses in a second.
    fade: Vec3,
}

/// A glowing box of side 1.
#[derive(Resource)]
struct SparkModel(Model);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, make_spark).add_systems(Update, (act_out, fly, float).in_set(Beat::Animate));
}

fn make_spark(mut workshop: Workshop, mut commands: Commands) {
    let model =
        workshop.make(|sculpt| sculpt.block(Vec3::NEG_Y * 0.5, Vec3::ONE, Paint::of(TEXT).glowing(0.7)));
    commands.insert_resource(SparkModel(model));
}

#[derive(SystemParam)]
struct Stage<'w, 's> {
    commands: Commands<'w, 's>,
    figures: Query<'w, 's, &'static mut Figure>,
    floaters: Query<'w, 's, &'static Floater>,
    anchors: Res<'w, Anchors>,
    map: Res<'w, Map>,
    orbit: ResMut<'w, Orbit>,
    spark: Res<'w, SparkModel>,
}

fn act_out(mut showing: MessageReader<Showing>, mut stage: Stage) {
    for Showing(event) in showing.read() {
        stage.act_out(event);
    }
}

impl Stage<'_, '_> {
    fn act_out(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::PartHit { by, part, damage, .. } => {
                let (from, to) = (self.at(by)?, *self.anchors.parts.get(&part)?);
                self.beam(from, to, 0.45, CYAN);
                self.shove(by, (from - to).normalize_or_zero() * 0.9);
                if damage == 0 {
                    return self.say(to, "NO DAMAGE", QUIET);
                }
                self.burst(to, 6 + damage.min(20), 11.0, AMBER);
                self.hurt(part.kaiju, TEXT, 0.2);
                self.say(to, damage, CYAN)
            }
            Event::PartWounded { part, wound: Wound::Destroyed } => {
                let at = *self.anchors.parts.get(&part)?;
                self.burst(at, 30, 15.0, MAGENTA);
                self.hurt(part.kaiju, MAGENTA, 0.6);
                self.say(at, "DESTROYED", LIME)
            }
            Event::Struck { kaiju, target, .. } => {
                let from = self.at(kaiju)?;
                let to = match target {
                    Target::Mech(mech) => self.at(mech)?,
                    Target::Zone(zone) => self.ground(zone),
                    Target::Itself => return self.hurt(kaiju, MAGENTA, 0.3),
                };
                self.beam(from + Vec3::Y * 3.0, to, 1.0, MAGENTA);
                self.burst(to, 14, 12.0, MAGENTA);
                self.figure(kaiju)?.glare = Some((to.xz(), 2.5));
                self.shove(kaiju, (to - from).with_y(0.0).normalize_or_zero() * 3.0)
            }
            Event::Wrecked { zone, blocks, civilians } => {
                let at = self.ground(zone);
                self.burst(at, 30, 17.0, QUIET);
                self.orbit.shake = 0.7;
                self.say(at, format!("+{} COLLATERAL", blocks.saturating_add(civilians)), MAGENTA)
            }
            Event::Damaged { mech, stat, damage, .. } => {
                self.burst(self.at(mech)?, 10, 9.0, AMBER);
                self.hurt(mech, MAGENTA, 0.35);
                self.say(self.at(mech)?, format!("−{damage} {stat}"), MAGENTA)
            }
            Event::Dodged { mech } => {
                self.shove(mech, vec3(2.2, 0.8, 0.0));
                self.say(self.at(mech)?, "DODGED", LIME)
            }
            Event::Soaked { mech, damage, .. } => {
                self.hurt(mech, CYAN, 0.0);
                self.say(self.at(mech)?, format!("{damage} BLOCKED"), CYAN)
            }
            Event::HeatChanged { mech, change, cause, .. } => {
                if cause == HeatCause::Vent {
                    self.steam(self.at(mech)?);
                }
                self.say(self.at(mech)?, format!("{change:+} HEAT"), AMBER)
            }
            Event::MechLost { mech, .. } | Event::DroneSummoned { drone: mech } if mech.is_drone() => {
                self.burst(self.at(mech).or(self.at(mech.pilot()))?, 10, 9.0, EMBER);
                None
            }
            Event::MechLost { mech, fate } => {
                self.burst(self.at(mech)?, if fate == Fate::Exploded { 90 } else { 25 }, 20.0, EMBER);
                self.orbit.shake = 1.2;
                self.say(self.at(mech)?, fate, EMBER)
            }
            Event::KaijuSlain { kaiju } => {
                self.burst(self.at(kaiju)?, 70, 20.0, MAGENTA);
                self.hurt(kaiju, TEXT, 1.4)
            }
            Event::Overflowed { mech, damage, .. } => {
                self.say(self.at(mech)?, format!("{damage} OVERFLOW"), MAGENTA)
            }
            Event::Breached { mech, breach } => {
                self.say(self.at(mech)?, format!("BREACH: {breach}"), MAGENTA)
            }
            Event::Malfunctioned { mech, row } if row != HeatRow::Nothing => {
                self.say(self.at(mech)?, row, AMBER)
            }
            Event::WeakPoint { kaiju, open: true } => self.say(self.at(kaiju)?, "WEAK POINT OPEN", LIME),
            Event::PartRevealed(ref part) => {
                self.say(self.at(part.id.kaiju)?, format!("{} REVEALED", part.name), LIME)
            }
            Event::PartHarmed { part, damage } => {
                let at = *self.anchors.parts.get(&part)?;
                self.burst(at, 6 + damage.min(20), 11.0, EMBER);
                self.say(at, damage, AMBER)
            }
            Event::LevelChanged { kaiju, level } => {
                self.burst(self.at(kaiju)?.with_y(0.5), 24, 12.0, QUIET);
                self.say(self.at(kaiju)?, level, MAGENTA)
            }
            Event::Hatched { ref kaiju, .. } => self.say(self.ground(kaiju.position.0), "HATCHED", MAGENTA),
            Event::StatusGained { kaiju, status, .. } => self.say(self.at(kaiju)?, status, AMBER),
            Event::PartHealed { part } => self.say(*self.anchors.parts.get(&part)?, "HEALED", MAGENTA),
            Event::Repaired { mech, stat, amount } => {
                self.say(self.at(mech)?, format!("+{amount} {stat}"), LIME)
            }
            Event::SystemUsed { mech, system } => self.say(self.at(mech)?, system, CYAN),
            Event::Acted { mech, action: Action::System(used), .. } => {
                self.say(self.at(mech)?, used.verb().name, CYAN)
            }
            Event::Acted { mech, action: Action::Errand(errand), .. } => {
                self.say(self.at(mech)?, errand, CYAN)
            }
            Event::Tipped { mech, dollars, .. } => {
                self.say(self.at(mech)?, format!("${dollars} in tips"), LIME)
            }
            Event::Telegraphed { zone, .. } => self.say(self.ground(zone), "INCOMING", MAGENTA),
            _ => None,
        }
    }

    fn at(&self, unit: impl Into<UnitId>) -> Option<Vec3> {
        self.anchors.units.get(&unit.into()).copied()
    }

    fn ground(&self, zone: ZoneId) -> Vec3 {
        raise(self.map.centre(zone), 0.5)
    }

    fn figure(&mut self, unit: impl Into<UnitId>) -> Option<Mut<'_, Figure>> {
        let unit = unit.into();
        self.figures.iter_mut().find(|figure| figure.unit == unit)
    }

    fn shove(&mut self, unit: impl Into<UnitId>, by: Vec3) -> Option<()> {
        self.figure(unit).map(|mut figure| figure.lunge = by)
    }

    fn hurt(&mut self, unit: impl Into<UnitId>, color: Color32, shake: f32) -> Option<()> {
        self.orbit.shake = self.orbit.shake.max(shake);
        self.figure(unit).map(|mut figure| figure.flash = (color, 0.7))
    }

    fn say(&mut self, from: Vec3, text: impl ToString, color: Color32) -> Option<()> {
        let nearby = self.floaters.iter().filter(|other| other.from.distance(from) < 4.0);
        let age = nearby.map(|other| other.age - 0.3).fold(0.0, f32::min).max(-1.0);
        self.commands.spawn(Floater { text: text.to_string().to_uppercase(), color, from, age });
        Some(())
    }

    fn spark(&mut self, spark: Spark, transform: Transform, color: Color32) {
        self.commands.spawn((spark, transform, self.spark.0.clone())).insert(tint(color, 1.0));
    }

    fn beam(&mut self, from: Vec3, to: Vec3, width: f32, color: Color32) {
        let line = Transform::from_translation(from.midpoint(to)).looking_at(to, Vec3::Y).with_scale(vec3(
            width,
            width,
            from.distance(to),
        ));
        self.spark(Spark { velocity: Vec3::ZERO, gravity: 0.0, fade: vec3(5.0, 5.0, 0.0) }, line, color);
    }

    fn burst(&mut self, at: Vec3, pieces: u16, speed: f32, color: Color32) {
        for _ in 0..pieces {
            let velocity =
                vec3(random_range(-1.0..1.0), random_range(0.1..1.2), random_range(-1.0..1.0)) * speed;
            let piece = Transform::from_translation(at)
                .looking_to(velocity, Vec3::Y)
                .with_scale(Vec3::splat(random_range(0.3..0.9)));
            self.spark(Spark { velocity, gravity: 28.0, fade: Vec3::splat(2.4) }, piece, color);
        }
    }

    fn steam(&mut self, at: Vec3) {
        for _ in 0..18 {
            let velocity = vec3(random_range(-2.0..2.0), random_range(1.0..5.0), random_range(-2.0..2.0));
            let puff =
                Transform::from_translation(at).looking_to(velocity, Vec3::Y).with_scale(Vec3::splat(1.4));
            self.spark(Spark { velocity, gravity: -2.0, fade: Vec3::splat(1.4) }, puff, TEXT);
        }
    }
}

fn fly(mut sparks: Query<(Entity, &mut Spark, &mut Transform)>, time: Res<Time>, mut commands: Commands) {
    let seconds = time.delta_secs();
    for (entity, mut spark, mut transform) in &mut sparks {
        spark.velocity.y -= spark.gravity * seconds;
        transform.translation += spark.velocity * seconds;
        transform.scale *= (-spark.fade * seconds).exp();
        if transform.scale.x < 0.06 {
            commands.entity(entity).despawn();
        }
    }
}

fn float(mut floaters: Query<(Entity, &mut Floater)>, time: Res<Time>, mut commands: Commands) {
    const SECONDS: f32 = 1.7;
    for (entity, mut floater) in &mut floaters {
        floater.age += time.delta_secs() / SECONDS;
        if floater.age >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
