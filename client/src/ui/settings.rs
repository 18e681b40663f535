//! The settings, over any screen.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Ui},
};
use redline_shared::pacing::Speed;

use super::{
    Pass,
    widgets::{dialog, on_off, row, setting, small, stepper},
};
use crate::{
    palette::QUIET,
    settings::{MAX_VOLUME, Quality, Settings},
};

#[derive(Resource, Default)]
pub struct SettingsPanel {
    pub is_open: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<SettingsPanel>().add_systems(EguiPrimaryContextPass, show.in_set(Pass::Cover));
}

fn show(
    mut contexts: EguiContexts,
    mut panel: ResMut<SettingsPanel>,
    mut settings: ResMut<Settings>,
) -> Result {
    let (context, mut new): (&egui::Context, _) = (contexts.ctx_mut()?, settings.clone());
    panel.is_open = panel.is_open && dialog(context, "Settings", 520.0, |ui| choices(ui, &mut new));
    settings.set_if_neq(new);
    Ok(())
}

fn choices(ui: &mut Ui, settings: &mut Settings) {
    let sizes = [100, 150, 200].map(|percent| {
        (Some(percent), format!("{percent}%"), "Or as large as fits the window, if that is less.")
    });
    setting(
        ui,
        "Interface scale",
        &mut settings.scale,
        [(None, "Fill".into(), "As large as fits the window.")].into_iter().chain(sizes),
    );
    let tiers = [
        (Quality::Auto, "Auto", "Rich on a graphics card, and Plain without one."),
        (Quality::Plain, "Plain", "The fastest and coolest."),
        (Quality::Rich, "Rich", "Adds shadows, bloom and smooth edges."),
    ];
    setting(
        ui,
        "Quality",
        &mut settings.quality,
        tiers.map(|(tier, name, about)| (tier, name.into(), about)),
    );
    setting(
        ui,
        "Animation speed",
        &mut settings.speed,
        Speed::ALL.iter().map(|&each| (each, each.to_string(), each.about())),
    );
    setting(
        ui,
        "Reduced motion",
        &mut settings.reduced_motion,
        on_off("No shake, no flashes, and no director's cuts."),
    );
    setting(
        ui,
        "Director camera",
        &mut settings.director,
        on_off("While you watch, the camera closes in on each action."),
    );
    row(ui, |ui| drop(ui.label("Volume")), |ui| stepper(ui, "volume", &mut settings.volume, 0..=MAX_VOLUME));
    ui.label(small("Tab moves between buttons, and Enter presses one. F1 opens the rules.", QUIET));
}
