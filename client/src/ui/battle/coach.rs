//! The coach's card, during training.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, Label, RichText, vec2},
};
use egui_phosphor::fill as icon;

use super::{ACTION_BAR_HEIGHT, aim::Aim, squad};
use crate::{
    palette::{LIME, QUIET, TEXT},
    playback::{DICE_LAND, Playback},
    session::Session,
    training::Coach,
    ui::{
        theme::GAP,
        widgets::{card, explained, pinned, small, title},
    },
};

pub fn show(
    mut contexts: EguiContexts,
    coach: Res<Coach>,
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
    mut aim: ResMut<Aim>,
) -> Result {
    let (context, Some(field)) = (contexts.ctx_mut()?, session.live.field()) else { return Ok(()) };
    // Dice are watched first, and talked about after.
    let advice = coach.advise(&field).filter(|_| aim.is_my_move && !playback.is_busy());
    let is_in_the_air = coach.is_fresh && playback.roll().is_some_and(|(_, progress)| progress < DICE_LAND);
    aim.suggested = advice.as_ref().and_then(|advice| advice.offer);
    let is_over = playback.board.field().outcome().is_some();
    pinned(context, "coach", Align2::LEFT_BOTTOM, vec2(GAP, ACTION_BAR_HEIGHT + GAP), |ui| {
        card(LIME).show(ui, |ui| {
            // One line fits under the debrief.
            if is_over {
                let words = RichText::new("You are now fully qualified. Try the Hangar next.");
                ui.add(Label::new(words.size(17.0).color(TEXT)).extend());
                return;
            }
            ui.set_width(squad::WIDTH + GAP * 4.0);
            ui.label(title(&field.brief().title, 22.0, LIME));
            // The debrief needs the room.
            let is_over = field.outcome().is_some() && !playback.is_busy();
            for &(lesson, name) in coach.lessons().iter().filter(|_| !is_over) {
                let (mark, color) = if coach.learned.contains(&lesson) {
                    (icon::CHECK_CIRCLE, LIME)
                } else {
                    (icon::DOT_OUTLINE, QUIET)
                };
                ui.label(small(format!("{mark} {name}"), color));
            }
            if let Some(recap) = coach.recap.as_ref().filter(|_| !is_in_the_air && !is_over) {
                ui.separator();
                explained(ui, field.mode(), RichText::new(recap).color(LIME));
            }
            ui.separator();
            explained(
                ui,
                field.mode(),
                RichText::new(advice.map_or("Watch the field. Space skips ahead.", |advice| advice.words))
                    .size(17.0)
                    .color(TEXT),
            );
        });
    });
    Ok(())
}
