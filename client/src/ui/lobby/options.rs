//! What the host decides: the house rules and the contract.

use bevy_egui::egui::{self, Ui};
use redline_shared::{
    bots::Bot,
    hunt::setup::MAX_PILOTS,
    options::{HeatTableStart, Preset},
    protocol::{Clocks, Contract, Lobby, LobbyRequest},
};

use super::SEATS_WIDTH;
use crate::{
    palette::{LINE, QUIET},
    session::Session,
    ui::{
        theme::GAP,
        widgets::{Tile, card, on_off, setting},
    },
};

pub fn show(ui: &mut Ui, lobby: &Lobby, session: &Session) {
    let mut new = lobby.settings;
    let counts = (1..=MAX_PILOTS as u8)
        .map(|count| (count, count.to_string(), "The kaiju's hit points scale with the squad."));
    setting(ui, "Pilots", &mut new.pilots, counts);
    setting(
        ui,
        "Clocks",
        &mut new.clocks,
        Clocks::ALL.iter().map(|&each| (each, each.to_string(), each.about())),
    );
    for (name, bot) in [("Bot pilots", &mut new.bots.pilots), ("Bot kaiju", &mut new.bots.kaiju)] {
        setting(ui, name, bot, Bot::SKILLED.map(|each| (each, each.to_string(), each.about())));
    }
    let presets =
        Preset::ALL.iter().map(|&each| (lobby.settings.options.with(each), each.to_string(), each.about()));
    setting(ui, "Preset", &mut new.options, presets);
    setting(
        ui,
        "Heat",
        &mut new.options.heat,
        on_off("Buy actions and Dodges now, and risk malfunctions later."),
    );
    let starts = HeatTableStart::ALL.iter().map(|&each| (each, each.to_string(), each.about()));
    setting(ui, "Heat table starts at", &mut new.options.heat_table_start, starts);
    setting(
        ui,
        "A 10 always fails",
        &mut new.options.ten_fails,
        on_off("So that no stat is ever perfectly safe."),
    );
    if new != lobby.settings {
        session.ask(LobbyRequest::Configure(new));
    }
}

/// Returns the place of any that was clicked.
pub fn contracts(ui: &mut Ui, all: &[Contract], current: Option<&str>) -> Option<u32> {
    let mut taken = None;
    card(LINE).show(ui, |ui| {
        ui.set_width(SEATS_WIDTH);
        egui::ScrollArea::vertical().max_height(540.0).min_scrolled_height(540.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            ui.horizontal_wrapped(|ui| {
                for (place, contract) in (0..).zip(all) {
                    let note = match contract.deal {
                        redline_shared::protocol::Deal::Hunt { category, budget, goal, difficulty } => {
                            let rating = difficulty.map(|each| format!("{each} · ")).unwrap_or_default();
                            format!("{goal} · Cat {category} · {rating}{} pts", budget.points)
                        }
                        redline_shared::protocol::Deal::Arena { teams, .. } => {
                            format!("Arena · {teams} teams")
                        }
                    };
                    let tile = Tile::new(&contract.name)
                        .note(&note, QUIET)
                        .sized(22.0, (SEATS_WIDTH - GAP * 3.0) / 3.0);
                    if tile.lit(Some(&*contract.name) == current).clicked(ui) {
                        taken = Some(place);
                    }
                }
            });
        });
    });
    taken
}
