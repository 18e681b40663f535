//! How the fight ended, and the way to a rematch.

mod arena;
mod sortie;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Ui},
};
use egui_phosphor::fill as icon;
use redline_shared::{
    audit::{self, Verdict},
    content::Mode,
    dice::Commitment,
    engine::Field,
    phases::Side,
    protocol::{Lobby, LobbyRequest},
    recap::Recap,
};

use super::recap;
use crate::{
    palette::{self, AMBER, CYAN, LIME, MAGENTA, QUIET, TEXT, livery},
    playback::Playback,
    screening::Venue,
    session::Session,
    ui::{
        career, hotspots,
        table::Departure,
        theme::GAP,
        widgets::{Tile, card, pinned, small, title},
    },
};

const CLEAR_OF_THE_LOG: egui::Vec2 = egui::vec2(-GAP * 17.0, -GAP * 3.0);
const VERDICT_ABOUT: &str = "The server published a hash of its seed before the first roll, and has now revealed the seed. \
    This computer worked out every roll that it saw again, from that seed.";

pub fn show(
    mut contexts: EguiContexts,
    mut playback: ResMut<Playback>,
    venue: Venue,
    mut commands: Commands,
    mut summed: Local<Option<((Commitment, usize), Recap)>>,
) -> Result {
    let Some(outcome) = playback.board.field().outcome() else { return Ok(()) };
    let fight = (playback.board.field().brief().commitment, playback.history().len());
    summed.take_if(|(other, _)| *other != fight);
    let (_, recap) = summed.get_or_insert_with(|| (fight, Recap::of(playback.history())));
    let field = playback.board.field();
    let (winner, color) = match outcome.winner() {
        Side::Pilots => ("The pilots win", CYAN),
        Side::Kaiju => ("The kaiju wins", MAGENTA),
        side => {
            let reason = if field.mode() == Mode::Sortie { sortie::reason } else { arena::reason };
            side.team().map_or(("", CYAN), |team| (reason(&field, team), palette::team(team)))
        }
    };
    pinned(contexts.ctx_mut()?, "debrief", Align2::CENTER_CENTER, CLEAR_OF_THE_LOG, |ui| {
        card(color).inner_margin(GAP * 3.0).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(520.0);
                    ui.label(title(winner, 20.0, color));
                    ui.label(title(outcome.name(), 56.0, TEXT));
                    ui.colored_label(QUIET, outcome.about());
                    ui.add_space(GAP * 2.0);
                    match field.mode() {
                        Mode::Hunt => figures(ui, &field),
                        Mode::Arena => arena::figures(ui, &field),
                        Mode::Sortie => sortie::figures(ui, &field),
                    }
                    venue.verdict().into_iter().for_each(|each| verdict(ui, each));
                    ui.add_space(GAP * 2.0);
                    what_next(ui, venue.session.as_deref(), &mut commands);
                });
                ui.vertical(|ui| {
                    ui.set_width(recap::WIDTH);
                    recap::show(ui, &field, recap);
                    arena::secret_jobs(ui, &field);
                });
            });
        });
    });
    Ok(())
}

fn verdict(ui: &mut Ui, verdict: Verdict) {
    let (mark, color) = if verdict.is_ok() { (icon::SEAL_CHECK, LIME) } else { (icon::WARNING, AMBER) };
    ui.label(small(format!("{mark} {}", audit::in_words(verdict)), color)).on_hover_text(VERDICT_ABOUT);
    hotspots::mark(ui, if verdict.is_ok() { "Dice checked" } else { "Dice failed" }, ui.cursor().min);
}

fn what_next(ui: &mut Ui, session: Option<&Session>, commands: &mut Commands) {
    let lobby = session.and_then(|session| session.lobby.as_ref());
    ui.horizontal(|ui| {
        if let Some(lobby) = lobby.filter(|lobby| lobby.career.is_some()) {
            career::to_the_invoice(ui, lobby, commands);
        } else if let Some((lobby, session)) = lobby.zip(session) {
            rematch(ui, lobby, session);
            if Tile::new("Back to the lobby").sized(22.0, 0.0).clicked(ui) {
                commands.queue(|world: &mut World| {
                    world
                        .get_resource_mut::<Session>()
                        .into_iter()
                        .for_each(|mut session| session.has_left_debrief = true)
                });
            }
        }
        let leave = Tile::new("Leave").accent(QUIET).sized(22.0, 0.0);
        leave.clicked(ui).then(|| commands.trigger(session.map_or(Departure::ForNow, Departure::usual)));
    });
    let occupants = lobby.iter().flat_map(|lobby| &lobby.seats).filter_map(|seat| seat.occupant.as_ref());
    let keen: Vec<&str> =
        occupants.filter(|occupant| occupant.ready).map(|occupant| occupant.name.as_str()).collect();
    let next = if session.is_some_and(Session::is_a_career) { "the next contract" } else { "a rematch" };
    (!keen.is_empty()).then(|| ui.label(small(format!("Ready for {next}: {}", keen.join(", ")), LIME)));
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
