//! The right-hand column: the kaiju or the mission, and the log beneath.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, vec2},
};
use redline_shared::content::Mode;

use super::{ACTION_BAR_HEIGHT, TOP_BAR_HEIGHT, aim::Aim, kaiju_card, mission_card, ranges};
use crate::{
    palette::{LIME, LINE},
    playback::Playback,
    session::Session,
    ui::{
        chat::ChatBox,
        theme::{CARD_TRIM, GAP},
        widgets::{card, pinned},
    },
};

pub const WIDTH: f32 = 256.0;

pub fn show(
    mut contexts: EguiContexts,
    mut playback: ResMut<Playback>,
    session: Option<Res<Session>>,
    mut aim: ResMut<Aim>,
    mut chat: Local<ChatBox>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let foot = context.viewport_rect().height() - ACTION_BAR_HEIGHT - GAP;
    pinned(context, "briefing", Align2::RIGHT_TOP, vec2(GAP, TOP_BAR_HEIGHT + GAP), |ui| {
        ui.set_max_size(vec2(WIDTH + CARD_TRIM, foot));
        let field = playback.board.field();
        let mode = field.mode();
        kaiju_card::objective(ui, &field);
        let cards = egui::ScrollArea::vertical().id_salt("cards").max_height(foot * 0.64 - ui.cursor().top());
        cards.show(ui, |ui| match mode {
            Mode::Hunt => kaiju_card::show(ui, &field, &mut aim),
            Mode::Sortie => ranges::show(ui, &field),
            Mode::Arena => drop(card(LIME.lerp_to_gamma(LINE, 0.5)).show(ui, |ui| {
                ui.set_width(WIDTH);
                mission_card::show(ui, &field)
            })),
        });
        let height = foot - ui.cursor().top() - CARD_TRIM;
        card(LINE).show(ui, |ui| {
            ui.set_width(WIDTH);
            chat.show(ui, height.max(GAP * 8.0), mode, playback.log(), session.as_deref());
        });
    });
    Ok(())
}
