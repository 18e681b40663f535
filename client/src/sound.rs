//! Sounds, each synthesised from a falling or rising tone and some noise.

use std::{f32::consts::TAU, num::NonZero, time::Duration};

use bevy::{
    audio::{AddAudioSource, ChannelCount, SampleRate, Source},
    prelude::*,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use redline_shared::{engine::Event, pacing::is_thrown};

use crate::{
    Beat,
    playback::{Playback, Showing},
};

const RATE: SampleRate = NonZero::new(22_050).unwrap();
const LOUDNESS: f32 = 0.2;

#[derive(Resource, Default)]
pub struct Muted(pub bool);

#[derive(Asset, TypePath, Clone, Copy)]
struct Sound {
    seconds: f32,
    /// At the start and at the end.
    hertz: [f32; 2],
    /// The share of noise, from 0 to 1.
    grit: f32,
    /// How many times it is struck.
    strikes: f32,
}

const YOUR_MOVE: Sound = Sound { seconds: 0.4, hertz: [620.0, 930.0], grit: 0.0, strikes: 2.0 };
const RATTLE: Sound = Sound { seconds: 0.5, hertz: [1900.0, 1300.0], grit: 0.8, strikes: 6.0 };
const SHOT: Sound = Sound { seconds: 0.3, hertz: [700.0, 90.0], grit: 0.35, strikes: 1.0 };
const CLANG: Sound = Sound { seconds: 0.35, hertz: [190.0, 120.0], grit: 0.45, strikes: 1.0 };
const ROAR: Sound = Sound { seconds: 0.8, hertz: [120.0, 50.0], grit: 0.3, strikes: 1.0 };
const CRASH: Sound = Sound { seconds: 1.0, hertz: [70.0, 30.0], grit: 0.7, strikes: 1.0 };
const SIREN: Sound = Sound { seconds: 0.7, hertz: [440.0, 330.0], grit: 0.0, strikes: 3.0 };

pub fn plugin(app: &mut App) {
    app.init_resource::<Muted>()
        .add_audio_source::<Sound>()
        .add_systems(Update, accompany.in_set(Beat::Animate));
}

fn accompany(
    mut showing: MessageReader<Showing>,
    playback: Res<Playback>,
    muted: Res<Muted>,
    mut sounds: ResMut<Assets<Sound>>,
    playing: Query<(), With<AudioPlayer<Sound>>>,
    mut commands: Commands,
) {
    let me = playback.board.owner().seat();
    let sounds_due = showing.read().filter_map(|Showing(event)| match event {
        Event::TurnBegan { unit } if Some(unit.seat()) == me => Some(YOUR_MOVE),
        Event::Asked(prompt) if Some(prompt.asked.seat()) == me => Some(YOUR_MOVE),
        Event::Rolled(roll) if is_thrown(roll) => Some(RATTLE),
        Event::PartHit { .. } => Some(SHOT),
        Event::Damaged { .. } => Some(CLANG),
        Event::Struck { .. } => Some(ROAR),
        Event::Wrecked { .. } | Event::MechLost { .. } | Event::KaijuSlain { .. } => Some(CRASH),
        Event::Telegraphed { .. } | Event::Breached { .. } => Some(SIREN),
        _ => None,
    });
    // With no audio device nothing ever finishes playing, so the limit also stops a pile-up.
    if let Some(sound) = sounds_due.last().filter(|_| !muted.0 && playing.count() < 4) {
        commands.spawn((AudioPlayer(sounds.add(sound)), PlaybackSettings::DESPAWN));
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
        let (Sound { seconds, hertz: [from, to], grit, strikes }, rate) = (self.sound, RATE.get() as f32);
        let progress = Some(self.sample as f32 / rate / seconds).filter(|&progress| progress < 1.0)?;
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
        Some(Duration::from_secs_f32(self.sound.seconds))
    }
}
