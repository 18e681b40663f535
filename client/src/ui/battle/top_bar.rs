//! The round, the phases, who is awaited, the clock and the city.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Key, Ui, vec2},
};
use egui_phosphor::fill as icon;
use redline_shared::{
    content::Mode,
    engine::Field,
    ids::Seat,
    phases::Phase,
    sortie::{engagement::Goal, rounds},
    text,
};

use super::{TOP_BAR_HEIGHT, aim::Aim, legend, menu::Menu};
use crate::{
    palette::{self, AMBER, BACKGROUND, CYAN, LIME, LINE, MAGENTA, QUIET, TEXT, VIOLET},
    playback::Playback,
    screening::Venue,
    ui::{
        theme::GAP,
        widgets::{Tile, card, pinned, pips, row, small, title},
    },
};

const HURRY_SECONDS: u64 = 10;

pub fn show(
    mut contexts: EguiContexts,
    mut playback: ResMut<Playback>,
    venue: Venue,
    aim: Res<Aim>,
    mut menu: ResMut<Menu>,
) -> Result {
    let is_live = playback.is_live();
    let (context, field) = (contexts.ctx_mut()?, playback.board.field());
    let is_own_view = venue.session.as_ref().is_none_or(|session| !session.has_borrowed_eyes());
    let is_awaiting = is_live && is_own_view && field.outcome().is_none();
    // The order track has the place beneath it.
    let is_in_the_bar = field.mode() == Mode::Sortie;
    pinned(context, "top bar", Align2::LEFT_TOP, egui::Vec2::ZERO, |ui| {
        card(LINE).corner_radius(0).inner_margin(vec2(GAP * 1.5, GAP * 0.75)).show(ui, |ui| {
            ui.set_width(context.viewport_rect().width() - GAP * 3.0 - 2.0);
            row(
                ui,
                |ui| {
                    progress(ui, &field);
                    if is_awaiting && is_in_the_bar {
                        ui.add_space(GAP * 2.0);
                        awaited(ui, &field, &venue, aim.is_my_move, 0.0);
                    }
                },
                |ui| {
                    menu.is_open ^=
                        Tile::new("Menu").key(Key::Escape).accent(QUIET).lit(menu.is_open).clicked(ui);
                    if let Some(lobby) = venue
                        .session
                        .as_ref()
                        .and_then(|session| session.lobby.as_ref())
                        .filter(|lobby| lobby.your_seat().is_some() && lobby.spectators > 0)
                    {
                        ui.colored_label(QUIET, format!("{} {}", icon::EYE, lobby.spectators))
                            .on_hover_text("Spectators");
                    }
                    match field.mode() {
                        Mode::Hunt => city(ui, &field),
                        Mode::Arena => scores(ui, &field),
                        Mode::Sortie => strengths(ui, &field),
                    }
                },
            );
        });
    });
    if is_awaiting && !is_in_the_bar {
        pinned(context, "awaited", Align2::CENTER_TOP, vec2(0.0, TOP_BAR_HEIGHT + GAP), |ui| {
            ui.horizontal(|ui| awaited(ui, &field, &venue, aim.is_my_move, GAP / 2.0))
        });
    }
    Ok(())
}

fn progress(ui: &mut Ui, field: &Field) {
    let round = field.round();
    ui.label(title(format!("Round {}", round.number.max(1)), 24.0, TEXT));
    ui.label(title(format!("of {}", round.last), 17.0, QUIET)).on_hover_text(match field.mode() {
        Mode::Hunt => "A kaiju still alive after the last round withdraws.",
        Mode::Arena => "After the last round, the mission or else the score decides it.",
        Mode::Sortie => field.engagement().goal.about(),
    });
    ui.add_space(GAP * 2.0);
    for (place, phase) in phases(field).into_iter().enumerate() {
        (place > 0).then(|| ui.label(small(icon::CARET_RIGHT, LINE)));
        let accent = if phase == Phase::Kaiju { MAGENTA } else { phase.team().map_or(CYAN, palette::team) };
        let (fill, ink) =
            if phase == field.phase() { (accent, BACKGROUND) } else { (egui::Color32::TRANSPARENT, QUIET) };
        let name =
            if (field.mode(), phase) == (Mode::Sortie, Phase::Upkeep) { "Initiative" } else { phase.name() };
        let chip = card(fill)
            .fill(fill)
            .inner_margin(vec2(GAP, 2.0))
            .show(ui, |ui| ui.label(title(name, 17.0, ink)));
        chip.inner.on_hover_text(phase.about_in(field.mode()));
    }
}

/// In this round's order.
fn phases(field: &Field) -> Vec<Phase> {
    match (field.mode(), field.round().number) {
        (Mode::Hunt, _) => {
            vec![Phase::FirstStrike, Phase::Vanguard, Phase::Kaiju, Phase::Rearguard, Phase::End]
        }
        (Mode::Sortie, _) => vec![Phase::Upkeep, Phase::Declaration, Phase::Action],
        (Mode::Arena, 0) => vec![Phase::Terrain, Phase::Deployment],
        (Mode::Arena, _) => {
            let turns = field.state().order.iter().map(|team| team.phase());
            [Phase::Upkeep, Phase::FirstStrike].into_iter().chain(turns).chain([Phase::End]).collect()
        }
    }
}

fn scores(ui: &mut Ui, field: &Field) {
    let state = field.state();
    for team in state.teams().collect::<Vec<_>>().into_iter().rev() {
        ui.add_space(GAP);
        let score = format!("{} {team} {}", legend::of_team(team), state.score(team));
        ui.label(title(score, 20.0, palette::team(team))).on_hover_text(format!("{team}'s points."));
    }
    ui.add_space(GAP / 2.0);
    ui.label(title("Score", 17.0, QUIET));
}

fn strengths(ui: &mut Ui, field: &Field) {
    let whose = if field.engagement().goal == Goal::Decapitation { "leader" } else { "squad" };
    for team in rounds::SQUADS.into_iter().rev() {
        let ((left, full), color) = (rounds::strength(field, team), palette::team(team));
        let about = format!("{team}'s {whose} has {left} Willpower left, of {full}.");
        let [lit, cells] = [left, full].map(|each| u16::try_from(each).unwrap_or(u16::MAX));
        ui.add_space(GAP / 2.0);
        pips(ui, vec2(72.0, 12.0), lit, cells, |_| color).on_hover_text(&about);
        ui.label(title(format!("{} {team} {left}", legend::of_team(team)), 20.0, color)).on_hover_text(about);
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

fn awaited(ui: &mut Ui, field: &Field, venue: &Venue, is_my_move: bool, padding: f32) {
    let is_for_a_person = |&(unit, prompt): &_| !field.is_delegated(unit, prompt);
    let mut seats: Vec<Seat> =
        field.decisions().filter(is_for_a_person).map(|(unit, _)| field.seat_of(unit)).collect();
    seats.sort_unstable();
    seats.dedup();
    let name = |&seat: &Seat| venue.player(seat).map_or(text::seat_name(field, seat), |(name, _)| name);
    let own = field.viewer().seat();
    let others: Vec<&str> = seats.iter().filter(|&&seat| Some(seat) != own).map(name).collect();
    let (words, color, timed) = match own.filter(|_| is_my_move) {
        Some(seat) => ("Your move".to_owned(), LIME, vec![seat]),
        None if own.is_some_and(|seat| seat == Seat::Gm)
            && field.viewer_prompt().is_some_and(|each| each.question.is_ruling()) =>
        {
            ("Your ruling".to_owned(), VIOLET, vec![Seat::Gm])
        }
        None if others.is_empty() => return,
        None => (format!("Waiting for {}", others.join(", ")), QUIET, seats.clone()),
    };
    card(if is_my_move { LIME } else { LINE }).inner_margin(vec2(GAP * 1.5, padding)).show(ui, |ui| {
        ui.label(title(words, if is_my_move { 22.0 } else { 16.0 }, color));
        if let Some(seconds) = timed
            .iter()
            .filter_map(|&seat| venue.session.as_ref()?.time_left(seat))
            .max()
            .map(|left| left.as_secs())
        {
            let clock = format!("{} {}:{:02}", icon::TIMER, seconds / 60, seconds % 60);
            ui.label(title(clock, 18.0, if seconds < HURRY_SECONDS { AMBER } else { TEXT }))
                .on_hover_text("Time left, with the time bank. Then the safe choice is made.");
        }
    });
}
