//! The seats and the people at a table: pausing, handing over, and removing.

use bevy_egui::egui::{self, Ui};
use redline_shared::{
    ids::{Seat, Viewer},
    protocol::{Lobby, LobbyRequest, Person, Role, SeatView, Stage},
    text::seat_title,
};

use super::COLUMN_WIDTH;
use crate::{
    palette::{self, AMBER, QUIET, TEXT},
    session::Session,
    ui::{
        lobby::has_a_bot,
        widgets::{chip, confirmed, on_off, row, setting, small, title},
    },
};

const ROW_HEIGHT: f32 = 26.0;
const LIST_HEIGHT: f32 = 170.0;

#[derive(Default)]
pub struct Choice {
    /// The seat whose heir is being picked.
    giving: Option<Seat>,
}

pub fn show(ui: &mut Ui, session: &Session, choice: &mut Choice) {
    let Some(lobby) = &session.lobby else { return };
    ui.set_width(COLUMN_WIDTH);
    if lobby.you_host && lobby.stage == Stage::Fighting {
        let mut is_paused = lobby.is_paused;
        setting(ui, "Pause", &mut is_paused, on_off("Stops moves, clocks and bots, for everyone."));
        (is_paused != lobby.is_paused).then(|| session.ask(LobbyRequest::Pause(is_paused)));
    }
    ui.label(title("Seats", 17.0, QUIET));
    lobby.seats.iter().for_each(|view| seat(ui, view, lobby, session, choice));

    let others: Vec<&Person> =
        lobby.people.iter().filter(|each| each.id != lobby.your_id || lobby.keys.is_some()).collect();
    let heading = choice.giving.map_or("People".into(), |seat| format!("Who plays {}?", seat_title(seat)));
    if !others.is_empty() || choice.giving.is_some() {
        let heading = title(heading, 17.0, if choice.giving.is_some() { AMBER } else { QUIET });
        row(
            ui,
            |ui| drop(ui.label(heading)),
            |ui| {
                if let Some(seat) = choice.giving
                    && chip(if has_a_bot(lobby, seat) { "A bot" } else { "Nobody" }).lit(true).clicked(ui)
                {
                    session.ask(LobbyRequest::HandOver { seat, to: None });
                    choice.giving = None;
                }
            },
        );
    }
    let list = egui::ScrollArea::vertical().max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT);
    list.show_rows(ui, ROW_HEIGHT, others.len(), |ui, visible| {
        others[visible].iter().for_each(|each| person(ui, each, lobby, session, choice));
    });
}

fn seat(
    ui: &mut Ui,
    SeatView { seat, occupant, .. }: &SeatView,
    lobby: &Lobby,
    session: &Session,
    choice: &mut Choice,
) {
    let name = seat_title(*seat);
    let who = |ui: &mut Ui| {
        ui.label(title(&name, 17.0, TEXT));
        lobby.contract.team_of(*seat).map(|team| ui.label(title(team.name(), 17.0, palette::team(team))));
        match occupant {
            Some(occupant) if occupant.online => ui.label(&occupant.name),
            Some(occupant) => ui.colored_label(AMBER, format!("{} (away)", occupant.name)),
            None => ui.colored_label(QUIET, if has_a_bot(lobby, *seat) { "Bot" } else { "Nobody" }),
        };
    };
    row(ui, who, |ui| {
        let (may_give, is_giving) =
            (lobby.keys.is_some() || lobby.you == (*seat).into(), choice.giving == Some(*seat));
        if may_give && chip(&format!("Hand over {name}")).shown_as("Hand over").lit(is_giving).clicked(ui) {
            choice.giving = (!is_giving).then_some(*seat);
        }
        let may_take = lobby.you == Viewer::Spectator && lobby.your_roles.contains(&Role::of((*seat).into()));
        if may_take && occupant.is_none() && chip(&format!("Take {name}")).shown_as("Take").clicked(ui) {
            session.ask(LobbyRequest::Sit((*seat).into()));
        }
    });
}

fn person(
    ui: &mut Ui,
    Person { id, name, viewer, online }: &Person,
    lobby: &Lobby,
    session: &Session,
    choice: &mut Choice,
) {
    let (is_owner, is_you) = (lobby.keys.is_some(), *id == lobby.your_id);
    // Names needn't differ, so each has its number in order of arrival.
    let tag = format!("{name} #{}", id.0);
    let who = |ui: &mut Ui| {
        ui.label(if is_you { format!("{tag} (you)") } else { tag.clone() });
        let place = viewer.seat().map_or("watching".into(), seat_title);
        ui.label(if *online { small(place, QUIET) } else { small(format!("{place}, away"), AMBER) });
    };
    row(ui, who, |ui| match choice.giving {
        Some(seat) => {
            let may_inherit = *online && *viewer != seat.into() && (is_owner || *viewer == Viewer::Spectator);
            if chip(&format!("Give to {tag}")).shown_as("Give").lit(true).enabled(may_inherit).clicked(ui) {
                session.ask(LobbyRequest::HandOver { seat, to: Some(*id) });
                choice.giving = None;
            }
        }
        None if is_owner && !is_you => {
            let about = "They can't come back as the same player. Replace their invite too, if they might try as another.";
            confirmed(ui, &format!("Remove {tag}"), "Remove", about)
                .then(|| session.ask(LobbyRequest::Kick(*id)));
        }
        None => {}
    });
}
