//! The interface, in egui: menu, hangar, lobby, battle and the rules.

mod battle;
mod charts;
mod chat;
mod hangar;
mod hotspots;
mod lobby;
mod menu;
mod reference;
mod theme;
mod widgets;

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};

/// The order of a frame's interface.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Pass {
    Prepare,
    Draw,
    Finish,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        .configure_sets(
            EguiPrimaryContextPass,
            (Pass::Prepare, Pass::Draw.run_if(theme::is_loaded), Pass::Finish).chain(),
        )
        .add_plugins((
            theme::plugin,
            hotspots::plugin,
            chat::plugin,
            menu::plugin,
            lobby::plugin,
            hangar::plugin,
            battle::plugin,
            reference::plugin,
        ));
}
