//! The side of the office: a card for each seat, and the chat.

use bevy_egui::egui::{self, Sense, Ui, UiBuilder, vec2};
use egui_phosphor::fill as icon;
use redline_shared::{content::Mode, ids::Seat, text};

use super::{Account, Focus, Office, Tab, shop::Unspent, stationery::money};
use crate::{
    palette::{AMBER, CYAN, LIME, LINE, QUIET},
    playback::{LogEntry, Playback},
    ui::{
        chat::ChatBox,
        hotspots,
        theme::{CARD_TRIM, GAP},
        widgets::{card, row, small, title},
    },
};

pub fn show(ui: &mut Ui, office: &Office, in_focus: Account, focus: &mut Focus) {
    for &account in &office.accounts {
        let has_a_page = matches!(focus.tab, Tab::Ledger | Tab::Invoices);
        let response = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
            let is_hot = ui.response().hovered() || ui.response().has_focus();
            let is_lit = is_hot || has_a_page && account.id == in_focus.id;
            card(if is_lit { account.color() } else { LINE })
                .inner_margin(vec2(GAP, GAP * 0.75))
                .show(ui, |ui| summary(ui, office, account));
        });
        let response = response.response.on_hover_cursor(egui::CursorIcon::PointingHand);
        hotspots::mark(ui, format!("{}'s ledger", text::seat_title(account.seat())), response.rect.center());
        if response.clicked() {
            focus.seat = Some(account.id);
            focus.tab = if has_a_page { focus.tab } else { Tab::Ledger };
        }
    }
}

fn summary(ui: &mut Ui, office: &Office, account: Account) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 0.0;
    let Account { ledger, occupant, .. } = account;
    row(
        ui,
        |ui| drop(ui.label(title(account.name(), 20.0, account.color()))),
        |ui| drop(ui.label(money(ledger.balance(), 20.0))),
    );
    let who = match occupant {
        Some(_) if office.is_yours(account) => format!("You, in {}", ledger.mech.name),
        Some(_) => format!("In {}", ledger.mech.name),
        None if ledger.name.is_empty() => format!("{} Bot", icon::CPU),
        None => format!("{} Bot, for {}", icon::CPU, ledger.name),
    };
    let status = match occupant.map(|each| (each.online, each.ready)) {
        Some((false, _)) => small("away", AMBER),
        Some((_, true)) => small(format!("{} ready", icon::CHECK_CIRCLE), LIME),
        _ if Unspent::of(ledger).in_words().is_some() => {
            small(format!("{} Parts to fit", icon::WRENCH), CYAN)
        }
        _ => small(format!("{} points", ledger.budget.points), QUIET),
    };
    row(ui, |ui| drop(ui.label(small(who, QUIET))), |ui| drop(ui.label(status)));
    let troubles = text::career::troubles(office.books, ledger);
    let note = match troubles.is_empty() {
        true => small("Fit for work", QUIET),
        false => small(format!("{} {}", icon::WARNING, troubles.join(" · ")), AMBER),
    };
    ui.add(egui::Label::new(note).truncate());
}

/// Who else is here, and the chat.
pub fn company(ui: &mut Ui, office: &Office, chat: &mut ChatBox, playback: &Playback) {
    let gm = office.lobby.seat(Seat::Gm).and_then(|view| view.occupant.as_ref());
    let ready = if gm.is_some_and(|gm| gm.ready) { ", ready" } else { "" };
    let gm = gm.map_or("a bot", |gm| &gm.name);
    ui.add(
        egui::Label::new(small(format!("GM: {gm}{ready} · {} watching", office.lobby.spectators), QUIET))
            .truncate(),
    );
    let height = ui.available_height() - CARD_TRIM;
    card(LINE).show(ui, |ui| {
        let said = playback.log().filter(|entry| matches!(entry, LogEntry::Chat { .. }));
        chat.show(ui, height, Mode::Hunt, said, Some(office.session));
    });
}
