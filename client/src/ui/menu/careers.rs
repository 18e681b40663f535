//! The Career door: a new one, a saved one, or one from a file.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui::Ui};
use egui_phosphor::fill as icon;
use redline_shared::{
    career::{Career, LADDER, LICENCE, prices},
    text::career::dollars,
};

use crate::{
    careers::{Cabinet, Filed},
    launch::{Enter, Launch},
    palette::{AMBER, QUIET},
    saved::Saved,
    ui::{
        career::standing,
        theme::GAP,
        widgets::{Tile, chip, dialog, entries, entry, heading, small},
    },
};

const WIDTH: f32 = 640.0;
/// Two entries, and enough of a third to show that there is one.
const LIST_HEIGHT: f32 = 150.0;

pub fn show(
    mut contexts: EguiContexts,
    cabinet: Res<Cabinet>,
    saved: Res<Saved>,
    launch: Res<Launch>,
    mut commands: Commands,
) -> Result {
    let is_open = dialog(contexts.ctx_mut()?, "Career", WIDTH, |ui| {
        if let Some(filed) = &cabinet.offered {
            heading(ui, "Open this file");
            file(ui, filed, &mut commands);
        } else {
            new(ui, &mut commands);
        }
        let is_a_career = |game: &&redline_server::SavedTable| {
            game.charter.as_ref().is_ok_and(|charter| charter.terms.career.is_some())
        };
        let under_way: Vec<_> = saved.games.iter().filter(is_a_career).collect();
        if !under_way.is_empty() {
            heading(ui, "Under way");
            ui.push_id("under way", |ui| {
                entries(ui, &under_way, LIST_HEIGHT, |ui, each| super::saved::game(ui, each, &mut commands))
            });
        }
        heading(ui, "Exported");
        entries(ui, &cabinet.exported, LIST_HEIGHT, |ui, each| file(ui, each, &mut commands));
        let folder = launch.careers.display();
        ui.label(small(format!("Drop a .career file on this window, or put it in {folder}."), QUIET));
        launch
            .trouble
            .iter()
            .for_each(|each| drop(ui.label(small(format!("{} {each}", icon::WARNING), AMBER))));
    });
    (!is_open).then(|| commands.remove_resource::<Cabinet>());
    Ok(())
}

fn new(ui: &mut Ui, commands: &mut Commands) {
    let ([first, .., last], advance) = (LADDER, dollars(prices::ADVANCE));
    ui.label(format!(
        "Be your own boss! Work up from Category {first} to Category {last} within {LICENCE} contracts. \
         You get {advance} to start, and cover your own repairs, rent and surgery."
    ));
    ui.horizontal(|ui| {
        for (label, mark, note, is_hosted) in [
            ("Start solo", icon::ROBOT, "With bots for squadmates", false),
            ("Start hosted", icon::BROADCAST, "Invite friends to share the debt", true),
        ] {
            let tile = Tile::new(label).icon(mark).note(note, QUIET).sized(24.0, (WIDTH - GAP) / 2.0);
            if tile.lit(!is_hosted).clicked(ui) {
                let career = Box::new(Career::new(Career::USUAL_SQUAD, rand::random()));
                commands.trigger(Enter::Career { career, is_hosted });
            }
        }
    });
}

fn file(ui: &mut Ui, Filed { path, career }: &Filed, commands: &mut Commands) {
    let name = path.file_name().unwrap_or_default().display().to_string();
    let about = match career {
        Ok(career) => small(standing(career.books()), QUIET),
        Err(error) => small(format!("Unreadable: {}.", error.root_cause()), AMBER),
    };
    entry(ui, &name, about, |ui| {
        for (how, is_hosted) in [("Host", true), ("Solo", false)] {
            let is_clicked = chip(&format!("{how} {name}")).shown_as(how).enabled(career.is_ok()).clicked(ui);
            if let (true, Ok(career)) = (is_clicked, career) {
                commands.trigger(Enter::Career { career: Box::new(career.clone()), is_hosted });
            }
        }
    });
}
