//! A seat in the lobby: who is in it, and the mech that they bring.

use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use redline_server::Library;
use redline_shared::content::{AnyBuild, Named};
use redline_shared::{
    content::MechBuild,
    ids::{Seat, Viewer},
    protocol::{Lobby, LobbyRequest, Role, SeatView},
    text,
};

use super::SEATS_WIDTH;
use crate::{
    hangar::{Draft, Hangar, Visit},
    palette::{AMBER, LIME, LINE, MAGENTA, QUIET, TEXT, of_paint, of_seat},
    session::Session,
    ui::widgets::{Tile, card, chip, gear_list, row, small, title},
};

pub fn show(
    ui: &mut Ui,
    view: &SeatView,
    lobby: &Lobby,
    session: &Session,
    hangar: &mut Hangar,
    library: &mut Library,
) {
    let is_yours = lobby.you == view.seat.into();
    let role = text::seat_title(view.seat);
    let color = match view.seat {
        Seat::Pilot(id) => {
            view.mech.as_ref().and_then(|mech| mech.hunt()?.paint).map_or(of_seat(id), of_paint)
        }
        Seat::Gm => MAGENTA,
    };
    card(if is_yours { color } else { LINE }).show(ui, |ui| {
        ui.set_width(SEATS_WIDTH);
        let who = |ui: &mut Ui| {
            ui.label(title(&role, 20.0, color));
            occupant(ui, view, &role, lobby, session);
        };
        row(ui, who, |ui| {
            let (Some(AnyBuild::Hunt(mech)), redline_shared::protocol::Deal::Hunt { budget, .. }) =
                (&view.mech, lobby.contract.deal)
            else {
                return;
            };
            let may_choose = is_yours || lobby.you_host && view.occupant.is_none();
            if may_choose
                && chip(&format!("Change {role}'s mech")).shown_as("Change").icon(icon::WRENCH).clicked(ui)
            {
                let file = library.roster().find(|&(_, each)| each == mech).map(|(path, _)| path.to_owned());
                hangar.open(Draft::of(mech.clone(), file), library);
                hangar.visit = Some(Visit::FromTheLobby(view.seat, budget));
            }
            ui.label(title(&mech.name, 20.0, TEXT)).on_hover_ui(|ui| spec_sheet(ui, mech));
        });
        match view.proposal.as_ref().and_then(AnyBuild::custom_ability) {
            Some(ability) => {
                let numbers = text::numbers(ability.dice, ability.range, ability.area, &ability.effects);
                let words = |ui: &mut Ui| {
                    drop(ui.label(small(format!("Asks the GM for {}: {numbers}", ability.name), AMBER)))
                };
                row(ui, words, |ui| {
                    for (label, allow) in
                        [("Deny", false), ("Allow", true)].into_iter().filter(|_| lobby.you == Viewer::GM)
                    {
                        chip(label)
                            .lit(allow)
                            .clicked(ui)
                            .then(|| session.ask(LobbyRequest::rule(view.seat, ability, allow)));
                    }
                });
            }
            None => {
                let about = view
                    .mech
                    .as_ref()
                    .map_or("Drives the kaiju, knows its secrets and rules on stunts.", Named::about);
                row(ui, |ui| drop(ui.label(small(about, QUIET))), |_| {});
            }
        }
    });
}

fn occupant(ui: &mut Ui, view: &SeatView, role: &str, lobby: &Lobby, session: &Session) {
    let Some(occupant) = &view.occupant else {
        ui.colored_label(QUIET, format!("{} Bot", icon::CPU));
        let may_sit = lobby.your_roles.contains(&Role::of(view.seat.into()));
        if may_sit && Tile::new(&format!("Sit as {role}")).sized(13.0, 0.0).clicked(ui) {
            session.ask(LobbyRequest::Sit(view.seat.into()));
        }
        return;
    };
    match (occupant.online, occupant.ready) {
        (false, _) => drop(ui.label(small("away", AMBER))),
        (true, true) => drop(ui.label(small(format!("{} ready", icon::CHECK_CIRCLE), LIME))),
        (true, false) => {}
    }
    ui.label(format!("{}{}", occupant.name, if lobby.you == view.seat.into() { " (you)" } else { "" }));
}

fn spec_sheet(ui: &mut Ui, build: &MechBuild) {
    ui.label(format!("Chassis {} · Engines {} · Reactor {}", build.chassis, build.engines, build.reactor));
    gear_list(ui, &build.loadout());
}
