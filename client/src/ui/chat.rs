//! The log of the fight and the table's chat, and notices from the server.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Ui},
};
use egui_phosphor::fill as icon;
use redline_shared::{
    content::Mode,
    desk::Decree,
    ids::Seat,
    protocol::{LobbyRequest, MAX_CHAT_CHARS},
    text::{Line, Tone},
};

use super::{
    Pass,
    theme::GAP,
    widgets::{Tile, card, chip, dropdown, explained, pinned, small, text_field, title},
};
use crate::{
    palette::{AMBER, TEXT, of_tone},
    playback::LogEntry,
    session::Session,
};

const NOTICE_TIME: Duration = Duration::from_secs(5);
/// Laying out the whole log every frame would slow a long fight down.
const PAGE: usize = 60;

#[derive(Default)]
pub struct ChatBox {
    draft: String,
    extra_pages: usize,
    whispering_to: Option<Seat>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_notice.in_set(Pass::Draw).run_if(resource_exists::<Session>),
    );
}

impl ChatBox {
    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        height: f32,
        mode: Mode,
        entries: impl Iterator<Item = &'a LogEntry> + Clone,
        session: Option<&Session>,
    ) {
        let company = session.filter(|session| !session.is_solitary());
        let height = height - if company.is_some() { 36.0 } else { 0.0 };
        let hidden = entries.clone().count().saturating_sub(PAGE * (1 + self.extra_pages));
        let scroll = egui::ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false)
            .stick_to_bottom(true);
        scroll.animated(false).show(ui, |ui| {
            self.extra_pages += usize::from(hidden > 0 && Tile::new("Earlier").sized(13.0, 0.0).clicked(ui));
            for entry in entries.skip(hidden) {
                explained(
                    ui,
                    mode,
                    match entry {
                        LogEntry::Story(Line { tone: Tone::Heading, text }) => title(text, 15.0, TEXT),
                        LogEntry::Story(Line { tone, text }) => small(text, of_tone(*tone)),
                        LogEntry::Chat { speaker, text } => {
                            small(format!("{} {speaker}: {text}", icon::CHAT), TEXT)
                        }
                    },
                );
            }
        });
        company.into_iter().for_each(|session| drop(ui.horizontal(|ui| self.compose(ui, session))));
    }

    fn compose(&mut self, ui: &mut Ui, session: &Session) {
        let seats = session.lobby.iter().filter_map(|lobby| Some((lobby.you.seat()?, &lobby.seats)));
        let confidants: Vec<(Option<Seat>, &str, &str)> = seats
            .flat_map(|(you, seats)| seats.iter().filter(move |each| you.may_whisper_to(each.seat)))
            .filter_map(|each| Some((Some(each.seat), each.occupant.as_ref()?.name.as_str(), "A whisper.")))
            .collect();
        // A whisper stays one even if its listener goes: the server then turns it down.
        if !confidants.is_empty() || self.whispering_to.is_some() {
            let caption = if self.whispering_to.is_some() { "Whisper" } else { "All" };
            let picked =
                dropdown(ui, "Say to", caption, || [(None, "Everyone", "")].into_iter().chain(confidants));
            self.whispering_to = picked.unwrap_or(self.whispering_to);
        }
        if text_field(ui, &mut self.draft, "Say something", MAX_CHAT_CHARS, ui.available_width()) {
            session.say(std::mem::take(&mut self.draft), self.whispering_to);
        }
    }
}

fn show_notice(mut contexts: EguiContexts, mut session: ResMut<Session>) -> Result {
    let context = contexts.ctx_mut()?;
    let outage = session.outage.as_ref().map(|reason| format!("Reconnecting. {reason}"));
    let notice = session.notice.clone().filter(|(_, at)| at.elapsed() < NOTICE_TIME).map(|(text, _)| text);
    let warnings: Vec<String> = [outage, session.stall.clone(), notice].into_iter().flatten().collect();
    if warnings.is_empty() && !session.is_paused() {
        return Ok(());
    }
    // Clear of a Sortie's order track.
    let has_track = session.live.field().is_some_and(|field| field.mode() == Mode::Sortie);
    let drop = if has_track { GAP * 18.0 } else { GAP * 12.0 };
    pinned(context, "notice", Align2::CENTER_TOP, egui::vec2(0.0, drop), |ui| {
        context.move_to_top(ui.layer_id());
        ui.set_max_width(560.0);
        session
            .is_paused()
            .then(|| card(AMBER).show(ui, |ui| ui.horizontal(|ui| pause_banner(ui, &mut session))));
        for text in warnings {
            card(AMBER).show(ui, |ui| ui.colored_label(AMBER, format!("{} {text}", icon::WARNING)));
        }
    });
    Ok(())
}

fn pause_banner(ui: &mut Ui, session: &mut Session) {
    let Some(lobby) = &session.lobby else { return };
    ui.label(title(format!("{} Paused", icon::PAUSE), 22.0, AMBER));
    let occupants = lobby.seats.iter().filter_map(|seat| seat.occupant.as_ref());
    let away: Vec<&str> = occupants.filter(|each| !each.online).map(|each| each.name.as_str()).collect();
    ui.label(if away.is_empty() { "Everyone is here.".into() } else { format!("Away: {}", away.join(", ")) });
    match (lobby.you_host || session.is_gm()) && chip("Resume").lit(true).clicked(ui) {
        true if session.is_gm() => session.decree(Decree::Pause(false)),
        true => session.ask(LobbyRequest::Pause(false)),
        false => {}
    }
}
