//! The library of replays.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui::Ui};
use egui_phosphor::fill as icon;
use redline_server::replays::{self, Shelved};

use super::how_long_since;
use crate::{
    launch::{Enter, Launch},
    palette::{AMBER, QUIET},
    ui::widgets::{chip, confirmed, dialog, entries, entry, small},
};

/// Exists while the library is open.
#[derive(Resource)]
pub struct Shelf(Vec<Shelved>);

impl Shelf {
    pub fn read(folder: &Path) -> Self {
        Self(replays::list(folder))
    }
}

pub fn show(
    mut contexts: EguiContexts,
    shelf: Res<Shelf>,
    mut launch: ResMut<Launch>,
    mut commands: Commands,
) -> Result {
    let is_open = dialog(contexts.ctx_mut()?, "Replays", 640.0, |ui| {
        shelf.0.is_empty().then(|| ui.label("Every fight that you see to its end is kept here."));
        entries(ui, &shelf.0, 480.0, |ui, each| {
            ui.push_id(&each.path, |ui| replay(ui, each, &mut launch, &mut commands));
        });
        ui.label(small(format!("To share one, copy its file from {}.", launch.replays.display()), QUIET));
    });
    (!is_open).then(|| commands.remove_resource::<Shelf>());
    Ok(())
}

fn replay(ui: &mut Ui, Shelved { path, header }: &Shelved, launch: &mut Launch, commands: &mut Commands) {
    let (name, about) = match header {
        Ok(header) => {
            let players: Vec<&str> = header.players.iter().map(|(_, name)| name.as_str()).collect();
            let players = if players.is_empty() { "Bots".into() } else { players.join(", ") };
            let mode = header.mode();
            let about = format!("{mode} · {} · {} · {players}", how_long_since(header.ended), header.outcome);
            (header.title.clone(), small(about, QUIET))
        }
        Err(error) => (
            path.file_name().unwrap_or_default().display().to_string(),
            small(format!("Unreadable: {error}."), AMBER),
        ),
    };
    entry(ui, &name, about, |ui| {
        if chip(&format!("Watch {name}"))
            .shown_as("Watch")
            .icon(icon::PLAY)
            .enabled(header.is_ok())
            .clicked(ui)
        {
            commands.trigger(Enter::Replay(path.clone()));
            commands.remove_resource::<Shelf>();
        }
        if confirmed(ui, &format!("Delete {name}"), "Delete", "Deletes its file for good.") {
            launch.trouble =
                std::fs::remove_file(path).err().map(|error| format!("Can't delete it: {error}"));
            commands.insert_resource(Shelf::read(&launch.replays));
        }
    });
}
