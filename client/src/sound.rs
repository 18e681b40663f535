//! Sounds, each synthesised from a falling or rising tone and some noise.

mod arena;
mod sortie;

use std::{f32::consts::TAU, num::NonZero, time::Duration};

use bevy::{
    audio::{AddAudioSource, ChannelCount, SampleRate, Source, Volume},
    prelude::*,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use redline_shared::{
    content::Mode,
    engine::{Event, Field},
    heat::HeatCause,
    hunt::{cores::Core, effects::Effect},
    ids::UnitId,
    mech::Fate,
    pacing::is_thrown,
    sortie::SortieEvent,
};

use crate::{
    Beat,
    playback::{Playback, Showing},
    scene::{
        effects::{FUSE, Glare},
        pings::Pinged,
    },
    settings::{MAX_VOLUME, Settings},
};

const RATE: SampleRate = NonZero::new(22_050).unwrap();
const LOUDNESS: f32 = 0.5;

#[derive(Asset, TypePath, Debug, Clone, Copy, PartialEq)]
struct Sound {
    seconds: f32,
    /// At the start and at the end.
    hertz: [f32; 2],
    /// The share of noise, from 0 to 1.
    grit: f32,
    /// How many times it is struck.
    strikes: f32,
    /// The silence before it, in seconds.
    wait: f32,
}

impl Sound {
    const fn after(self, wait: f32) -> Self {
        Self { wait, ..self }
    }
}

const fn sound(seconds: f32, hertz: [f32; 2], grit: f32, strikes: f32) -> Sound {
    Sound { seconds, hertz, grit, strikes, wait: 0.0 }
}

const YOUR_MOVE: Sound = sound(0.4, [620.0, 930.0], 0.0, 2.0);
const RATTLE: Sound = sound(0.5, [1900.0, 1300.0], 0.8, 6.0);
const PING: Sound = sound(0.5, [1320.0, 1320.0], 0.0, 2.0);
const HISS: Sound = sound(1.1, [5200.0, 2600.0], 1.0, 1.0);
const WHINE: Sound = sound(FUSE, [200.0, 2400.0], 0.05, 12.0);
const BLAST: Sound = sound(2.4, [90.0, 22.0], 0.75, 1.0);
const CLANG: Sound = sound(0.35, [190.0, 120.0], 0.45, 1.0);
const ROAR: Sound = sound(0.8, [120.0, 50.0], 0.3, 1.0);
const CRASH: Sound = sound(1.0, [70.0, 30.0], 0.7, 1.0);
const SIREN: Sound = sound(0.7, [440.0, 330.0], 0.0, 3.0);

const fn of_core(core: Core) -> Sound {
    match core {
        Core::Accelerator => sound(0.45, [2600.0, 140.0], 0.1, 1.0),
        Core::Blade => sound(0.3, [1500.0, 3200.0], 0.6, 1.0),
        Core::Blaster => sound(0.4, [1100.0, 500.0], 0.1, 5.0),
        Core::Cannon => sound(0.5, [320.0, 50.0], 0.5, 1.0),
        Core::Missiles => sound(0.6, [500.0, 1400.0], 0.8, 4.0),
        Core::Mortar => sound(0.7, [110.0, 45.0], 0.35, 2.0),
        Core::Saw => sound(0.55, [760.0, 620.0], 0.45, 16.0),
        Core::Impactor => sound(0.45, [140.0, 55.0], 0.2, 1.0),
        Core::Rifle => sound(0.35, [1700.0, 900.0], 0.75, 3.0),
        Core::Rockets => sound(0.9, [420.0, 40.0], 0.85, 1.0),
    }
}

fn of_effects(effects: &[Effect]) -> Sound {
    match effects.first() {
        Some(Effect::Shriek | Effect::Jam) => sound(0.8, [1500.0, 2100.0], 0.2, 3.0),
        Some(Effect::Tremor | Effect::Burrow | Effect::Demolish) => sound(1.0, [60.0, 40.0], 0.8, 5.0),
        Some(Effect::Radiation | Effect::Pressure | Effect::Drain) => sound(0.9, [180.0, 720.0], 0.1, 1.0),
        Some(effect) if effect.is_elemental() => HISS,
        _ => ROAR,
    }
}

pub fn plugin(app: &mut App) {
    app.add_audio_source::<Sound>().add_systems(Update, accompany.in_set(Beat::Animate));
}

fn of_event(event: &Event, field: &Field) -> Option<Sound> {
    let is_mine = |unit: UnitId| field.viewer() == field.seat_of(unit).into();
    Some(match *event {
        Event::TurnBegan { unit } if is_mine(unit) => YOUR_MOVE,
        Event::Asked(ref prompt) if is_mine(prompt.asked) => YOUR_MOVE,
        Event::Rolled(ref roll) if is_thrown(roll) => RATTLE,
        Event::PartHit { by, weapon, .. } => {
            let weapon = field.mech(by)?.loadout.armament(weapon)?;
            weapon.core.map_or_else(|| of_effects(weapon.effects), of_core)
        }
        Event::Damaged { .. } => CLANG,
        Event::Struck { ref effects, .. } => of_effects(effects),
        Event::HeatChanged { cause: HeatCause::Vent, .. } => HISS,
        Event::MechLost { fate, .. } if field.mode() == Mode::Sortie => sortie::of_defeat(fate),
        Event::MechLost { fate: Fate::Exploded, .. } => WHINE,
        Event::Wrecked { .. } | Event::MechLost { .. } | Event::KaijuSlain { .. } => CRASH,
        Event::Telegraphed { .. } | Event::Breached { .. } => SIREN,
        Event::Arena(ref event) => arena::of_event(event)?,
        Event::Sortie(ref event) => sortie::of_event(event)?,
        Event::Heroic(event) => sortie::of_heroics(event)?,
        _ => return None,
    })
}

/// What follows an event's own sound.
const fn answer(event: &Event) -> Option<Sound> {
    match *event {
        Event::Sortie(SortieEvent::Attacked { method, is_hit: false, .. }) => {
            Some(sortie::of_defence(method))
        }
        _ => None,
    }
}

fn accompany(
    mut showing: MessageReader<Showing>,
    mut pings: MessageReader<Pinged>,
    mut playback: ResMut<Playback>,
    glare: Res<Glare>,
    mut was_glaring: Local<bool>,
    settings: Res<Settings>,
    mut sounds: ResMut<Assets<Sound>>,
    playing: Query<(), With<AudioPlayer<Sound>>>,
    mut commands: Commands,
) {
    let field = playback.board.field();
    let has_blown = !std::mem::replace(&mut *was_glaring, glare.0 > 0.0) && *was_glaring;
    let events = showing.read().filter_map(|Showing(event)| Some((of_event(event, &field)?, answer(event))));
    let alarms = pings.read().map(|_| PING).chain(has_blown.then_some(BLAST));
    let due = events.chain(alarms.map(|sound| (sound, None))).last();
    // With no audio device nothing ever finishes playing, so the limit also stops a pile-up.
    if let Some((sound, answer)) = due.filter(|_| settings.volume > 0 && playing.count() < 4) {
        let volume =
            Volume::Linear((f32::from(settings.volume.min(MAX_VOLUME)) / f32::from(MAX_VOLUME)).powi(2));
        for sound in answer.into_iter().chain([sound]) {
            commands.spawn((AudioPlayer(sounds.add(sound)), PlaybackSettings::DESPAWN.with_volume(volume)));
        }
    }
}

struct Voice {
    sound: Sound,
    sample: u32,
    phase: f32,
    noise: ChaCha8Rng,
    rumble: f32,
}

impl Decodable for Sound {
    type Decoder = Voice;

    fn decoder(&self) -> Voice {
        Voice { sound: *self, sample: 0, phase: 0.0, noise: ChaCha8Rng::seed_from_u64(0), rumble: 0.0 }
    }
}

impl Iterator for Voice {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let (Sound { seconds, hertz: [from, to], grit, strikes, wait }, rate) =
            (self.sound, RATE.get() as f32);
        let progress =
            Some((self.sample as f32 / rate - wait).max(0.0) / seconds).filter(|&progress| progress < 1.0)?;
        let step = from.lerp(to, progress) / rate;
        (self.sample, self.phase) = (self.sample + 1, (self.phase + step).fract());
        // Noise is filtered to follow the pitch: a crash rumbles, and dice click.
        self.rumble = self.rumble.lerp(self.noise.random_range(-2.0..2.0), (step * 12.0).min(1.0));
        let strike = (progress * strikes).fract();
        let envelope = (strike * 40.0).min(1.0) * (1.0 - strike).powi(3);
        Some((self.phase * TAU).sin().lerp(self.rumble, grit) * envelope * LOUDNESS)
    }
}

impl Source for Voice {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        Some(Duration::from_secs_f32(self.sound.wait + self.sound.seconds))
    }
}

#[cfg(test)]
mod tests {
    use redline_shared::{
        arena::{blast::Blast, weapons::WeaponKind},
        sortie::methods::Method,
    };

    use super::*;

    #[test]
    fn every_attack_is_audible_and_none_clips_or_ends_in_a_click() {
        let effects = Effect::ALL.iter().map(|&effect| of_effects(&[effect]));
        let weapons = WeaponKind::ALL.iter().map(|&kind| arena::of_weapon(kind));
        let effects = effects.chain(weapons).chain(Blast::ALL.iter().map(|&blast| arena::of_blast(blast)));
        let methods =
            Method::ALL.iter().flat_map(|&each| [sortie::of_attack(each), sortie::of_defence(each)]);
        let effects = effects.chain(methods).chain(Fate::ALL.iter().map(|&fate| sortie::of_defeat(fate)));
        for sound in Core::ALL.iter().map(|&core| of_core(core)).chain(effects).chain([WHINE, BLAST]) {
            let samples: Vec<f32> = sound.decoder().map(f32::abs).collect();
            let peak = samples.iter().copied().fold(0.0, f32::max);
            assert!(
                (0.1..=1.0).contains(&peak) && samples[samples.len() - 1] < 0.01,
                "{sound:?} peaks at {peak}"
            );
        }
    }
}
