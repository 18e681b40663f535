//! Which screen is up, and how often it needs drawing.

use std::time::Duration;

use bevy::{
    prelude::*,
    render::renderer::RenderAdapterInfo,
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};
use redline_shared::protocol::Stage;

use crate::{
    Beat,
    frame_report::FrameReport,
    hangar::Hangar,
    planner::{Planner, outlook::Outlook},
    playback::{Playback, Shown},
    scene::{quality::is_software, showroom::Showroom},
    screening::Screening,
    session::Session,
    settings::Settings,
};

/// Enough for a change to pass through the scene, the renderer and egui's layout.
const SETTLING_FRAMES: u8 = 8;
const IDLE_FRAME: Duration = Duration::from_secs(3);
/// Half of a reaction's clock. Each waking costs two frames.
const DOZING_FRAME: Duration = Duration::from_secs(6);
const BACKGROUND_FRAME: Duration = Duration::from_millis(33);

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    Foyer,
    Lobby,
    /// A career's lobby.
    Office,
    Hangar,
    Planner,
    Battle,
}

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_systems(Update, (follow_session, pace_frames).after(Beat::Listen))
        .add_systems(Last, doze);
}

fn follow_session(
    session: Option<Res<Session>>,
    screening: Option<Res<Screening>>,
    hangar: Res<Hangar>,
    planner: Res<Planner>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    let stage =
        session.as_ref().and_then(|session| Some((session.lobby.as_ref()?.stage, session.has_left_debrief)));
    let wanted = match stage {
        Some((Stage::Fighting, _) | (Stage::Debrief, false)) => Screen::Battle,
        _ if screening.is_some() => Screen::Battle,
        _ if hangar.is_open() => Screen::Hangar,
        _ if planner.is_open => Screen::Planner,
        Some(_) if session.as_ref().is_some_and(|session| session.is_a_career()) => Screen::Office,
        Some(_) => Screen::Lobby,
        None if session.is_some_and(|session| session.foyer.is_some()) => Screen::Foyer,
        None => Screen::Menu,
    };
    if *screen != wanted {
        next.set(wanted);
    }
}

/// A battle is always moving while it has the player's attention. Otherwise a frame is drawn only when something happens.
fn pace_frames(
    screen: Res<State<Screen>>,
    next: Res<NextState<Screen>>,
    showroom: Res<Showroom>,
    shown: Res<Shown>,
    choices: Res<Settings>,
    playback: Res<Playback>,
    adapter: Res<RenderAdapterInfo>,
    report: Option<Res<FrameReport>>,
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut settling: Local<u8>,
) {
    let idle = UpdateMode::reactive_low_power(IDLE_FRAME);
    (settings.focused_mode, settings.unfocused_mode) = match screen.get() {
        _ if report.is_some() => (UpdateMode::Continuous, UpdateMode::Continuous),
        // Each of a software renderer's frames costs too much to spend on a window in the background.
        Screen::Battle if is_software(&adapter) => {
            let dozing = UpdateMode::Reactive {
                wait: DOZING_FRAME,
                react_to_device_events: false,
                react_to_user_events: false,
                react_to_window_events: true,
            };
            (UpdateMode::Continuous, dozing)
        }
        Screen::Battle if playback.is_busy() => {
            (UpdateMode::Continuous, UpdateMode::reactive_low_power(BACKGROUND_FRAME))
        }
        Screen::Battle => (UpdateMode::Continuous, idle),
        _ => (idle, idle),
    };
    if screen.is_changed()
        || choices.is_changed()
        || showroom.is_changed()
        || shown.is_changed() && *screen != Screen::Battle
    {
        *settling = SETTLING_FRAMES;
    }
    if *settling > 0 || !matches!(*next, NextState::Unchanged) {
        *settling = settling.saturating_sub(1);
        redraw.write(RequestRedraw);
    }
}

/// egui asks for several more frames whenever its layout changes. A software renderer goes without them in the
/// background, and while a forecast needs the cores.
fn doze(
    window: Single<&Window>,
    screen: Res<State<Screen>>,
    outlook: Res<Outlook>,
    adapter: Res<RenderAdapterInfo>,
    mut redraws: ResMut<Messages<RequestRedraw>>,
    mut busy_frames: Local<u8>,
) {
    let is_forecasting = *screen == Screen::Planner && !screen.is_changed() && outlook.progress().is_some();
    *busy_frames = if is_forecasting { busy_frames.saturating_add(1) } else { 0 };
    // The frame after the click shows the progress bar.
    if (*busy_frames > 1 || *screen == Screen::Battle && !window.focused) && is_software(&adapter) {
        redraws.clear();
    }
}
