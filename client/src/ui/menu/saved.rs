//! Going back: to the last table that was joined, and to unfinished games.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, Ui, vec2},
};
use redline_server::{Charter, SavedTable, storage::LastTable};
use redline_shared::{
    content::{Mode, Named},
    ids::Viewer,
};

use super::how_long_since;
use crate::{
    launch::Enter,
    palette::{AMBER, LINE, QUIET},
    saved::{Forget, Saved},
    ui::{
        career::standing,
        theme::GAP,
        widgets::{card, chip, confirmed, entries, entry, pinned, small, title},
    },
};

pub fn show(mut contexts: EguiContexts, saved: Res<Saved>, mut commands: Commands) -> Result {
    if saved.games.is_empty() && saved.last_table.is_none() {
        return Ok(());
    }
    pinned(contexts.ctx_mut()?, "saved", Align2::RIGHT_BOTTOM, vec2(GAP * 4.0, GAP * 4.0), |ui| {
        card(LINE).show(ui, |ui| {
            ui.set_width(400.0);
            ui.label(title("Unfinished business", 17.0, QUIET));
            saved.last_table.iter().for_each(|table| rejoin(ui, table, &mut commands));
            entries(ui, &saved.games, 230.0, |ui, each| game(ui, each, &mut commands));
        });
    });
    Ok(())
}

fn rejoin(ui: &mut Ui, LastTable { title, invite }: &LastTable, commands: &mut Commands) {
    entry(ui, title, small(format!("Hosted at {}:{}", invite.host, invite.port), QUIET), |ui| {
        chip("Rejoin").lit(true).clicked(ui).then(|| commands.trigger(Enter::Join(invite.clone())));
        confirmed(ui, "Forget", "Forget", "You would need its invite to get back in.")
            .then(|| commands.trigger(Forget::LastTable));
    });
}

pub fn game(ui: &mut Ui, SavedTable { id, saved, charter }: &SavedTable, commands: &mut Commands) {
    let (name, about) = match charter {
        Ok(charter) if let Some(career) = &charter.terms.career => {
            ("Career", small(format!("{} · {}", standing(career.books()), company(charter)), QUIET))
        }
        Ok(charter) => (
            charter.terms.scenario.name(),
            small(
                format!(
                    "{} · {} · {}",
                    charter.terms.scenario.mode(),
                    how_long_since(*saved),
                    company(charter)
                ),
                QUIET,
            ),
        ),
        Err(error) => ("A damaged game", small(format!("It can't be continued: {error}."), AMBER)),
    };
    ui.push_id(id, |ui| {
        entry(ui, name, about, |ui| {
            chip(&format!("Continue {name}"))
                .shown_as("Continue")
                .lit(true)
                .enabled(charter.is_ok())
                .clicked(ui)
                .then(|| commands.trigger(Enter::Continue(*id)));
            confirmed(ui, &format!("Discard {name}"), "Discard", "Deletes this game for good.")
                .then(|| commands.trigger(Forget::Game(*id)));
        });
    });
}

fn company(charter: &Charter) -> String {
    let guests: Vec<&str> = charter.guests().collect();
    match charter.port() {
        None if charter.owner() == Some(Viewer::GM) => match charter.terms.scenario.mode() {
            Mode::Hunt => "Solo, as the kaiju".into(),
            Mode::Arena => "Solo, as the referee".into(),
            Mode::Sortie => "Solo, as the GM".into(),
        },
        None => "Solo".into(),
        Some(_) if guests.is_empty() => "Hosted".into(),
        Some(_) => format!("With {}", guests.join(", ")),
    }
}
