//! The interface, in egui: menu, hangar, planner, lobby, battle and the rules.

mod battle;
mod career;
mod charts;
mod chat;
mod foyer;
mod hangar;
mod hotspots;
mod lobby;
mod menu;
mod planner;
mod reference;
mod settings;
mod table;
mod theme;
mod widgets;

use bevy::{
    asset::{AssetEventSystems, load_internal_asset},
    prelude::*,
};
use bevy_egui::{
    EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet, EguiPrimaryContextPass, egui,
    render::EGUI_SHADER_HANDLE,
};

/// The order of a frame's interface.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Pass {
    Prepare,
    /// What lies over a screen. It comes first, so that Escape closes it and nothing else.
    Cover,
    Draw,
    Finish,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    load_internal_asset!(app, EGUI_SHADER_HANDLE, "../../assets/shaders/interface.wgsl", Shader::from_wgsl);
    app.configure_sets(
        EguiPrimaryContextPass,
        (Pass::Prepare, (Pass::Cover, Pass::Draw).chain().run_if(theme::is_loaded), Pass::Finish).chain(),
    )
    // Otherwise a letter is blank in the first frame that uses it.
    .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
    .add_systems(
        PreUpdate,
        drop_stale_modifiers.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    )
    .add_plugins((
        theme::plugin,
        hotspots::plugin,
        chat::plugin,
        menu::plugin,
        foyer::plugin,
        table::plugin,
        lobby::plugin,
        career::plugin,
        hangar::plugin,
        planner::plugin,
        battle::plugin,
        reference::plugin,
        settings::plugin,
    ));
}

/// `bevy_egui` reports the modifier keys every frame, and egui asks for another frame after any event.
fn drop_stale_modifiers(mut input: Single<&mut EguiInput>, mut held: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *held, now) != now,
        _ => true,
    });
}
