//! For driving the window with real clicks: if `REDLINE_HOTSPOTS` names a file, it is kept up to
//! date with the name and pixel position of everything that can be clicked.

use std::{collections::BTreeMap, path::PathBuf, sync::LazyLock};

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::Pass;

static FILE: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| std::env::var_os("REDLINE_HOTSPOTS").map(PathBuf::from));

#[derive(Clone, Default, PartialEq)]
struct Hotspots(BTreeMap<String, [i32; 2]>);

pub fn plugin(app: &mut App) {
    if FILE.is_some() {
        app.add_systems(EguiPrimaryContextPass, publish.in_set(Pass::Finish));
    }
}

pub fn mark(ui: &egui::Ui, name: impl ToString, at: egui::Pos2) {
    if FILE.is_some() && !ui.is_sizing_pass() {
        let pixel = <[f32; 2]>::from(at * ui.pixels_per_point()).map(|axis| axis as i32);
        ui.data_mut(|data| {
            data.get_temp_mut_or_default::<Hotspots>(egui::Id::NULL).0.insert(name.to_string(), pixel)
        });
    }
}

fn publish(mut contexts: EguiContexts, mut published: Local<Hotspots>) -> Result {
    let now =
        contexts.ctx_mut()?.data_mut(|data| data.remove_temp::<Hotspots>(egui::Id::NULL)).unwrap_or_default();
    if let Some(file) = FILE.as_ref().filter(|_| now != *published) {
        if let Err(error) = std::fs::write(file, serde_json::to_vec(&now.0)?) {
            warn!(%error, "can't write the hotspots");
        }
        *published = now;
    }
    Ok(())
}
