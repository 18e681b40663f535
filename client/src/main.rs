//! Redline, the game: menus, the battlefield and its dice.

mod careers;
mod dice;
mod frame_report;
mod hangar;
mod launch;
mod options;
mod outreach;
mod palette;
mod planner;
mod playback;
mod saved;
mod scene;
mod screen;
mod screening;
mod session;
mod settings;
mod sound;
mod training;
mod ui;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::WindowResizeConstraints,
};
use clap::Parser;

/// `bevy_shader` warns of our shader's imports while it is still loading them.
const LOG_FILTER: &str = "wgpu=error,lightyear=off,bevy_shader=error";

/// The order of a frame's `Update`. The interface runs after it, in egui's own schedule.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Beat {
    /// Take in what the server has said.
    Listen,
    /// Show the events that are due.
    Play,
    /// Make the scene match what has been shown.
    Build,
    Animate,
}

fn main() -> AppExit {
    let launched = std::time::Instant::now();
    let options = options::Options::parse();
    let frame_report = options.frame_report.map(|length| frame_report::FrameReport::new(launched, length));
    let (launch, settings) = match launch::Launch::prepare(options) {
        Ok(prepared) => prepared,
        Err(error) => {
            eprintln!("error: {error:#}");
            return AppExit::error();
        }
    };

    let window = Window {
        title: "Redline".into(),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 800.0, min_height: 450.0, ..default() },
        ..default()
    };
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::WARN, filter: LOG_FILTER.into(), ..default() })
        // Menus draw only on input, so a frame must not go out with a pipeline missing.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });

    let mut app = App::new();
    app.add_plugins(engine)
        .insert_resource(launch)
        .insert_resource(settings.settings())
        .insert_resource(settings)
        .configure_sets(Update, (Beat::Listen, Beat::Play, Beat::Build, Beat::Animate).chain())
        .add_plugins((launch::plugin, hangar::plugin, session::plugin, screen::plugin, playback::plugin))
        .add_plugins((settings::plugin, training::plugin, saved::plugin, planner::plugin, careers::plugin))
        .add_plugins((scene::plugin, dice::plugin, sound::plugin, ui::plugin, frame_report::plugin));
    if let Some(frame_report) = frame_report {
        app.insert_resource(frame_report);
    }
    app.run()
}
