//! Which screen is up, and how often it needs drawing.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};
use redline_shared::protocol::Stage;

use crate::{Beat, hangar::Hangar, playback::Shown, scene::showroom::Showroom, session::Session};

/// Enough for a change to pass through the scene, the renderer and egui's layout.
const SETTLING_FRAMES: u8 = 8;

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    Lobby,
    Hangar,
    Battle,
}

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_systems(Update, (follow_session, pace_frames).after(Beat::Listen));
}

fn follow_session(
    session: Option<Res<Session>>,
    hangar: Res<Hangar>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    let stage =
        session.as_ref().and_then(|session| Some((session.lobby.as_ref()?.stage, session.has_left_debrief)));
    let wanted = match stage {
        Some((Stage::Fighting, _) | (Stage::Debrief, false)) => Screen::Battle,
        _ if hangar.is_open() => Screen::Hangar,
        Some(_) => Screen::Lobby,
        None => Screen::Menu,
    };
    if *screen != wanted {
        next.set(wanted);
    }
}

/// A battle is always moving. Other screens are drawn only when something happens.
fn pace_frames(
    screen: Res<State<Screen>>,
    next: Res<NextState<Screen>>,
    showroom: Res<Showroom>,
    shown: Res<Shown>,
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut settling: Local<u8>,
) {
    if screen.is_changed() {
        let idle = UpdateMode::reactive_low_power(Duration::from_secs(2));
        let (focused_mode, unfocused_mode) = match screen.get() {
            Screen::Battle => {
                (UpdateMode::Continuous, UpdateMode::reactive_low_power(Duration::from_millis(33)))
            }
            Screen::Menu | Screen::Lobby | Screen::Hangar => (idle, idle),
        };
        *settings = WinitSettings { focused_mode, unfocused_mode };
    }
    if screen.is_changed() || showroom.is_changed() || shown.is_changed() && *screen != Screen::Battle {
        *settling = SETTLING_FRAMES;
    }
    if *settling > 0 || !matches!(*next, NextState::Unchanged) {
        *settling = settling.saturating_sub(1);
        redraw.write(RequestRedraw);
    }
}
