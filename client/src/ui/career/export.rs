//! Saying where an exported career went.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use egui_phosphor::fill as icon;

use crate::{
    palette::QUIET,
    session::Session,
    ui::widgets::{chip, dialog, small},
};

pub fn show(mut contexts: EguiContexts, mut session: ResMut<Session>) -> Result {
    let Some(path) = session.exported.as_ref().map(|path| path.display().to_string()) else { return Ok(()) };
    let is_open = dialog(contexts.ctx_mut()?, "Career exported", 560.0, |ui| {
        ui.label(&path);
        ui.label(small("Whoever hosts next drops it on their menu. It holds the GM's secrets.", QUIET));
        chip("Copy path").icon(icon::COPY).clicked(ui).then(|| ui.copy_text(path));
    });
    session.exported.take_if(|_| !is_open);
    Ok(())
}
