//! `--frame-report`: times frames for a while, prints the figures and exits.

use std::time::{Duration, Instant};

use bevy::{diagnostic::FrameCount, prelude::*};

/// Rendering is pipelined, so the first frame is on screen by the end of this many updates.
const FIRST_SHOWN: u32 = 2;

#[derive(Resource)]
pub struct FrameReport {
    launched: Instant,
    length: Duration,
    frames: Vec<Instant>,
}

impl FrameReport {
    pub const fn new(launched: Instant, length: Duration) -> Self {
        Self { launched, length, frames: Vec::new() }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, time_frame.run_if(resource_exists::<FrameReport>));
}

fn time_frame(
    mut report: ResMut<FrameReport>,
    count: Res<FrameCount>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    if count.0 >= FIRST_SHOWN {
        report.frames.push(Instant::now());
    }
    let [first, .., last] = report.frames[..] else { return };
    if last - first < report.length {
        return;
    }
    let mut times: Vec<Duration> = report.frames.windows(2).map(|pair| pair[1] - pair[0]).collect();
    times.sort_unstable();
    let tenths = |value: f64| (value * 10.0).round() / 10.0;
    let figures = serde_json::json!({
        "fps": tenths(times.len() as f64 / (last - first).as_secs_f64()),
        "p99_frame_ms": tenths(times[times.len() * 99 / 100].as_secs_f64() * 1e3),
        "first_frame_ms": tenths((first - report.launched).as_secs_f64() * 1e3),
    });
    println!("{figures}");
    commands.remove_resource::<FrameReport>();
    exit.write(AppExit::Success);
}
