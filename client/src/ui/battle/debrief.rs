//! How the fight ended, and the way to a rematch.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Ui},
};
use egui_phosphor::fill as icon;
use redline_shared::{
    engine::Field,
    phases::Side,
    protocol::{Lobby, LobbyRequest},
};

use crate::{
    palette::{CYAN, LIME, MAGENTA, QUIET, TEXT, livery},
    playback::Playback,
    session::Session,
    ui::{
        lobby::leave,
        theme::GAP,
        widgets::{Tile, card, pinned, small, title},
    },
};

pub fn show(
    mut contexts: EguiContexts,
    mut playback: ResMut<Playback>,
    mut session: ResMut<Session>,
    mut commands: Commands,
) -> Result {
    let (context, field) = (contexts.ctx_mut()?, playback.board.field());
    let Some(outcome) = field.outcome() else { return Ok(()) };
    let (winner, color) = match outcome.winner() {
        Side::Pilots => ("The pilots win", CYAN),
        Side::Kaiju => ("The kaiju wins", MAGENTA),
    };
    pinned(context, "debrief", Align2::CENTER_CENTER, egui::vec2(-GAP * 4.0, 0.0), |ui| {
        card(color).inner_margin(GAP * 3.0).show(ui, |ui| {
            ui.set_width(520.0);
            ui.label(title(winner, 20.0, color));
            ui.label(title(outcome.name(), 56.0, TEXT));
            ui.colored_label(QUIET, outcome.about());
            ui.add_space(GAP * 2.0);
            figures(ui, &field);
            ui.add_space(GAP * 2.0);
            ui.horizontal(|ui| {
                session.lobby.iter().for_each(|lobby| rematch(ui, lobby, &session));
                session.has_left_debrief = Tile::new("Back to the lobby").sized(22.0, 0.0).clicked(ui);
                Tile::new("Leave")
                    .accent(QUIET)
                    .sized(22.0, 0.0)
                    .clicked(ui)
                    .then(|| leave(&session, &mut commands));
            });
            let occupants =
                session.lobby.iter().flat_map(|lobby| &lobby.seats).filter_map(|seat| seat.occupant.as_ref());
            let keen: Vec<&str> =
                occupants.filter(|occupant| occupant.ready).map(|occupant| occupant.name.as_str()).collect();
            (!keen.is_empty())
                .then(|| ui.label(small(format!("Ready for a rematch: {}", keen.join(", ")), LIME)));
        });
    });
    Ok(())
}

fn figures(ui: &mut Ui, field: &Field) {
    egui::Grid::new("figures").spacing([GAP * 4.0, GAP / 2.0]).show(ui, |ui| {
        for heading in ["Mech", "Dealt", "Taken", "Breaches", "Heat", "Status"] {
            ui.label(title(heading, 15.0, QUIET));
        }
        ui.end_row();
        for mech in field.mechs() {
            ui.label(title(&mech.mech.name, 17.0, livery(mech.mech)));
            for figure in
                [mech.record.damage_dealt, mech.record.damage_taken, mech.record.breaches, mech.heat.level]
            {
                ui.label(figure.to_string());
            }
            let tips =
                if mech.record.tips > 0 { format!(", ${} in tips", mech.record.tips) } else { String::new() };
            ui.label(format!("{}{tips}", mech.record.fate.map_or("Operational", |fate| fate.name())));
            ui.end_row();
        }
    });
    let (round, city) = (field.round(), field.collateral());
    ui.label(small(
        format!(
            "Round {} of {} · Collateral {} against a limit of {}",
            round.number, round.last, city.lost, city.limit
        ),
        QUIET,
    ));
}

fn rematch(ui: &mut Ui, lobby: &Lobby, session: &Session) {
    let (label, request) = match (lobby.your_seat().is_some() && !lobby.you_are_ready(), lobby.you_host) {
        (true, _) => ("Rematch", LobbyRequest::Ready(true)),
        (false, true) if lobby.you_are_ready() => ("Start now", LobbyRequest::Start),
        (false, true) => ("Rematch", LobbyRequest::Start),
        // Kept in place, so that a second click doesn't land on its neighbour.
        (false, false) => ("Waiting", LobbyRequest::Ready(false)),
    };
    Tile::new(label)
        .icon(icon::ARROWS_CLOCKWISE)
        .sized(22.0, 0.0)
        .lit(label != "Waiting")
        .enabled(lobby.you_host || lobby.your_seat().is_some())
        .clicked(ui)
        .then(|| session.ask(request));
}
