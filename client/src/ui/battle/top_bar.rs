//! The round, the phases, who is awaited, the clock, the city, and the table's menu.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Key, Ui, vec2},
};
use egui_phosphor::fill as icon;
use redline_shared::{engine::Field, ids::Seat, phases::Phase, text};

use super::{TOP_BAR_HEIGHT, aim::Aim};
use crate::{
    palette::{AMBER, BACKGROUND, CYAN, LIME, LINE, MAGENTA, QUIET, TEXT},
    playback::Playback,
    session::Session,
    ui::{
        lobby::{invite_buttons, leave},
        reference::OpenReference,
        settings::SettingsPanel,
        theme::GAP,
        widgets::{Tile, card, pinned, pips, row, small, title},
    },
};

const HURRY_SECONDS: u64 = 10;
const CONTROLS: &str = "Click a lit zone to move, and a ringed body part or mech to attack it.\n\
    Drag or use the arrow keys to orbit, right-drag to pan, scroll to zoom; Home resets.\n\
    G or the middle button pings a zone. Tab moves between buttons.";

pub fn show(
    mut contexts: EguiContexts,
    mut playback: ResMut<Playback>,
    session: Res<Session>,
    aim: Res<Aim>,
    mut settings: ResMut<SettingsPanel>,
    mut is_menu_open: Local<bool>,
    mut commands: Commands,
) -> Result {
    let (context, field) = (contexts.ctx_mut()?, playback.board.field());
    pinned(context, "top bar", Align2::LEFT_TOP, egui::Vec2::ZERO, |ui| {
        card(LINE).corner_radius(0).inner_margin(vec2(GAP * 1.5, GAP * 0.75)).show(ui, |ui| {
            ui.set_width(context.viewport_rect().width() - GAP * 3.0 - 2.0);
            row(
                ui,
                |ui| progress(ui, &field),
                |ui| {
                    *is_menu_open ^=
                        Tile::new("Menu").key(Key::Escape).accent(QUIET).lit(*is_menu_open).clicked(ui);
                    if let Some(lobby) = session
                        .lobby
                        .as_ref()
                        .filter(|lobby| lobby.your_seat().is_some() && lobby.spectators > 0)
                    {
                        ui.colored_label(QUIET, format!("{} {}", icon::EYE, lobby.spectators))
                            .on_hover_text("Spectators");
                    }
                    city(ui, &field);
                },
            );
        });
    });
    if field.outcome().is_none() {
        pinned(context, "awaited", Align2::CENTER_TOP, vec2(0.0, TOP_BAR_HEIGHT + GAP), |ui| {
            awaited(ui, &field, &session, aim.is_my_move)
        });
    }
    if *is_menu_open {
        pinned(context, "table menu", Align2::CENTER_CENTER, egui::Vec2::ZERO, |ui| {
            context.move_to_top(ui.layer_id());
            card(CYAN)
                .inner_margin(GAP * 2.0)
                .show(ui, |ui| *is_menu_open = menu(ui, &session, &mut settings, &mut commands));
        });
    }
    Ok(())
}

fn progress(ui: &mut Ui, field: &Field) {
    let round = field.round();
    ui.label(title(format!("Round {}", round.number.max(1)), 24.0, TEXT));
    ui.label(title(format!("of {}", round.last), 17.0, QUIET))
        .on_hover_text("A kaiju still alive after the last round withdraws.");
    ui.add_space(GAP * 2.0);
    for phase in [Phase::FirstStrike, Phase::Vanguard, Phase::Kaiju, Phase::Rearguard, Phase::End] {
        let accent = if phase == Phase::Kaiju { MAGENTA } else { CYAN };
        let (fill, ink) =
            if phase == field.phase() { (accent, BACKGROUND) } else { (egui::Color32::TRANSPARENT, QUIET) };
        let chip = card(fill)
            .fill(fill)
            .inner_margin(vec2(GAP, 2.0))
            .show(ui, |ui| ui.label(title(phase.name(), 17.0, ink)));
        chip.inner.on_hover_text(phase.about());
        (phase != Phase::End).then(|| ui.label(small(icon::CARET_RIGHT, LINE)));
    }
}

fn city(ui: &mut Ui, field: &Field) {
    let collateral = field.collateral();
    let about = "Each block or crowd that a kaiju destroys is a point of collateral. The pilots lose when it passes the limit.";
    ui.add_space(GAP);
    ui.label(title(format!("{} / {}", collateral.lost, collateral.limit), 17.0, TEXT)).on_hover_text(about);
    pips(ui, vec2(170.0, 12.0), collateral.lost, collateral.limit, |_| MAGENTA).on_hover_text(about);
    ui.label(title(format!("{} Collateral", icon::BUILDINGS), 17.0, QUIET)).on_hover_text(about);
}

fn awaited(ui: &mut Ui, field: &Field, session: &Session, is_my_move: bool) {
    let mut seats: Vec<Seat> = field.awaited().collect();
    seats.sort_unstable();
    seats.dedup();
    let name = |&seat: &Seat| {
        let occupant = session.lobby.as_ref().and_then(|lobby| lobby.seat(seat)?.occupant.as_ref());
        occupant.map_or(text::seat_name(field, seat), |occupant| &occupant.name)
    };
    let own = field.viewer().seat();
    let others: Vec<&str> = seats.iter().filter(|&&seat| Some(seat) != own).map(name).collect();
    let (words, color, timed) = match own.filter(|_| is_my_move) {
        Some(seat) => ("Your move".to_owned(), LIME, vec![seat]),
        None if others.is_empty() => return,
        None => (format!("Waiting for {}", others.join(", ")), QUIET, seats.clone()),
    };
    card(if is_my_move { LIME } else { LINE }).inner_margin(vec2(GAP * 1.5, GAP / 2.0)).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.label(title(words, if is_my_move { 22.0 } else { 16.0 }, color));
            if let Some(seconds) =
                timed.iter().filter_map(|&seat| session.time_left(seat)).max().map(|left| left.as_secs())
            {
                let clock = format!("{} {}:{:02}", icon::TIMER, seconds / 60, seconds % 60);
                ui.label(title(clock, 18.0, if seconds < HURRY_SECONDS { AMBER } else { TEXT }))
                    .on_hover_text("Time left, with the time bank. Then the safe choice is made.");
            }
        });
    });
}

/// Returns whether it stays open.
fn menu(ui: &mut Ui, session: &Session, settings: &mut SettingsPanel, commands: &mut Commands) -> bool {
    ui.set_width(480.0);
    ui.spacing_mut().item_spacing.y = GAP;
    ui.label(title("The fight goes on behind this", 20.0, TEXT));
    ui.label(small(CONTROLS, QUIET));
    if let Some(invites) = &session.invites {
        invite_buttons(ui, invites);
    }
    let farewell = if session.invites.is_some() { "Close the table for everyone" } else { "Leave the table" };
    let buttons = ui.horizontal(|ui| {
        let is_resumed = Tile::new("Back").lit(true).clicked(ui);
        Tile::new("Rules").clicked(ui).then(|| commands.trigger(OpenReference("The Hunt")));
        settings.is_open |= Tile::new("Settings").clicked(ui);
        let has_left = Tile::new(farewell).accent(MAGENTA).clicked(ui);
        has_left.then(|| leave(session, commands));
        !is_resumed && !has_left
    });
    buttons.inner
}
