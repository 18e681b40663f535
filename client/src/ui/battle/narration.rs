//! The GM's narration, shown across the battlefield for as long as it takes to read.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, vec2},
};
use redline_shared::{desk::Decree, engine::Event};

use super::TOP_BAR_HEIGHT;
use crate::{
    palette::{TEXT, VIOLET},
    playback::Showing,
    ui::{theme::GAP, widgets::card},
};

const TO_NOTICE: Duration = Duration::from_secs(4);
const A_LETTER: Duration = Duration::from_millis(50);

pub fn show(
    mut contexts: EguiContexts,
    mut showing: MessageReader<Showing>,
    mut latest: Local<Option<(String, Instant)>>,
) -> Result {
    for Showing(event) in showing.read() {
        if let Event::Decreed(decree) = event
            && let Decree::Narrate(words) = &**decree
        {
            *latest =
                Some((words.clone(), Instant::now() + TO_NOTICE + A_LETTER * words.chars().count() as u32));
        }
    }
    let Some((words, _)) = latest.as_ref().filter(|(_, until)| Instant::now() < *until) else {
        return Ok(());
    };
    let area = egui::Area::new(egui::Id::new("narration")).interactable(false).fade_in(false);
    area.anchor(Align2::CENTER_TOP, vec2(0.0, TOP_BAR_HEIGHT + GAP * 13.0)).show(contexts.ctx_mut()?, |ui| {
        ui.set_max_width(520.0);
        card(VIOLET)
            .inner_margin(GAP * 1.5)
            .show(ui, |ui| ui.label(egui::RichText::new(words).size(20.0).italics().color(TEXT)));
    });
    Ok(())
}
