//! The bar for watching: pause, speed, winding by round or by hand, and whose eyes to watch through.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Key, Sense, Ui, pos2, vec2},
};
use egui_phosphor::fill as icon;
use redline_shared::{
    ids::{Seat, Viewer},
    pacing::Speed,
    text::Line,
};

use super::foot_bar;
use crate::{
    palette::{BACKGROUND, CYAN, LIME, LINE, QUIET, TEXT, of_tone},
    playback::Playback,
    screening::Screening,
    settings::Settings,
    ui::{
        hotspots,
        theme::{GAP, ROUNDING, SMALL},
        widgets::{Tile, chip, picker, row, take_key},
    },
};

/// Going back from this soon after a round began means the round before.
const JUST_BEGUN: usize = 6;

pub fn show(
    mut contexts: EguiContexts,
    mut playback: ResMut<Playback>,
    mut settings: ResMut<Settings>,
    screening: Option<Res<Screening>>,
) -> Result {
    let (rounds, headline, mut speed) = (playback.rounds(), playback.headline().cloned(), settings.speed);
    foot_bar(contexts.ctx_mut()?, LINE, |ui| {
        let story = |ui: &mut Ui| {
            if let Some(Line { text, tone }) = headline {
                ui.label(egui::RichText::new(text).size(20.0).color(of_tone(tone)));
            }
        };
        row(ui, story, |ui| {
            ui.set_min_height(34.0);
            screening.iter().for_each(|screening| eyes(ui, screening, &mut playback));
        });
        ui.horizontal(|ui| {
            transport(ui, &mut playback, &rounds);
            ui.scope(|ui| {
                let speeds =
                    Speed::ALL.iter().map(|&each| (each, format!("{}×", each.factor()), each.to_string()));
                picker(ui, &mut speed, speeds);
            });
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let label = if screening.is_some() { "Recap" } else { "Live" };
                let is_behind = screening.is_none() && !playback.is_live();
                let to_the_end = Tile::new(label).key(Key::End).accent(LIME).lit(is_behind);
                to_the_end.clicked(ui).then(|| playback.skip());
                track(ui, &mut playback, &rounds);
            });
        });
    });
    (speed != settings.speed).then(|| settings.speed = speed);
    Ok(())
}

fn transport(ui: &mut Ui, playback: &mut Playback, rounds: &[(u8, usize)]) {
    let (now, starts) = (playback.place(), rounds.iter().map(|&(_, place)| place));
    let button = |label, icon, about| Tile::new(label).shown_as("").icon(icon).about(about);
    if button("Round back", icon::SKIP_BACK, "A round back (comma)").clicked(ui) | take_key(ui, Key::Comma) {
        playback.seek(starts.clone().rfind(|&start| start + JUST_BEGUN < now).unwrap_or(0));
    }
    let (label, icon) = if playback.is_paused { ("Play", icon::PLAY) } else { ("Pause", icon::PAUSE) };
    if button(label, icon, "Play or pause (Space)").lit(playback.is_paused).clicked(ui)
        | take_key(ui, Key::Space)
    {
        playback.toggle_pause();
    }
    if button("Round on", icon::SKIP_FORWARD, "A round on (full stop)").clicked(ui)
        | take_key(ui, Key::Period)
    {
        playback.seek(starts.clone().find(|&start| start > now).unwrap_or(usize::MAX));
    }
}

/// The whole fight so far, to click or drag along.
fn track(ui: &mut Ui, playback: &mut Playback, rounds: &[(u8, usize)]) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::CLICK | Sense::DRAG);
    let length = playback.history().len().max(1) as f32;
    if let Some(pointer) = response.interact_pointer_pos() {
        playback.seek(((pointer.x - rect.left()) / rect.width() * length).round() as usize);
    }
    let (painter, x_of) =
        (ui.painter_at(rect), |place: usize| rect.left() + rect.width() * place as f32 / length);
    painter.rect_filled(rect, ROUNDING, BACKGROUND);
    painter.rect_filled(
        rect.with_max_x(x_of(playback.place())),
        ROUNDING,
        CYAN.lerp_to_gamma(BACKGROUND, 0.72),
    );
    // Setting up comes before the first round, and has no number.
    for &(round, place) in rounds.iter().filter(|&&(round, _)| round > 0) {
        let color = if place <= playback.place() { TEXT } else { QUIET };
        painter.vline(x_of(place), rect.y_range(), (1.0, QUIET));
        painter.text(
            pos2(x_of(place) + GAP / 2.0, rect.center().y),
            Align2::LEFT_CENTER,
            round,
            SMALL,
            color,
        );
    }
    painter.vline(x_of(playback.place()), rect.y_range(), (4.0, CYAN));
    hotspots::mark(ui, "Timeline", rect.center());
}

fn eyes(ui: &mut Ui, screening: &Screening, playback: &mut Playback) {
    let field = playback.board.field();
    let pilots = field.mechs().map(|each| (Seat::Pilot(each.id()).into(), each.mech.name.clone()));
    let others = [(Viewer::Spectator, "Crowd".to_owned()), (Viewer::GM, "GM".to_owned())];
    let viewers: Vec<(Viewer, String)> = others.into_iter().chain(pilots).collect();
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    for (viewer, name) in viewers.into_iter().rev() {
        if chip(&format!("View as {name}")).shown_as(&name).lit(viewer == playback.board.owner()).clicked(ui)
        {
            screening.look_as(viewer, playback);
        }
    }
    ui.colored_label(QUIET, format!("{} View as", icon::EYE));
}
