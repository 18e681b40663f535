//! The battle screen. Panels show the played-back board; choices come from the live mirror.

mod action_bar;
mod aim;
mod coach;
mod debrief;
mod ground;
mod kaiju_card;
mod orders;
mod overlay;
mod squad;
mod tools;
mod top_bar;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Pass;
use crate::{screen::Screen, session::Session, training::Coach};

const TOP_BAR_HEIGHT: f32 = 44.0;
const ACTION_BAR_HEIGHT: f32 = 92.0;

pub fn plugin(app: &mut App) {
    // Each panel may point at or pick something, and the last system acts on it.
    let panels = (
        ground::sense,
        overlay::show,
        top_bar::show,
        squad::show,
        kaiju_card::show,
        coach::show.run_if(resource_exists::<Coach>),
        action_bar::show,
        orders::show,
        debrief::show,
    );
    app.init_resource::<aim::Aim>().add_systems(OnExit(Screen::Battle), aim::forget).add_systems(
        EguiPrimaryContextPass,
        (aim::refresh, panels.chain(), aim::commit)
            .chain()
            .in_set(Pass::Draw)
            .run_if(in_state(Screen::Battle).and_then(resource_exists::<Session>)),
    );
}
