//! One seat's money and health, and its statement.

use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use redline_shared::{
    career::{Books, ledger::Ledger, prices},
    hunt::setup::Scars,
    text::career::{dollars, entry, troubles},
};

use super::{
    Account,
    stationery::{line, money, tone_of},
};
use crate::{
    palette::{AMBER, QUIET, TEXT, VIOLET},
    ui::widgets::{row, scrolling, small, title},
};

pub fn summary(ui: &mut Ui, books: &Books, Account { ledger, .. }: Account) {
    let balance = ledger.balance();
    let word = if balance < 0 { "Debt" } else { "Balance" };
    row(ui, |ui| drop(ui.label(title(word, 20.0, TEXT))), |ui| drop(ui.label(money(balance, 36.0))));
    let credit = (i64::from(prices::CREDIT) + balance.min(0)).max(0);
    let figure = format!("{} of {}", dollars(credit), dollars(prices::CREDIT));
    line(
        ui,
        small("Credit left", QUIET),
        small(figure, TEXT),
        "What the shop will lend. Bills can take you past it.",
    );
    let rate = format!("{}% a week", prices::INTEREST);
    line(
        ui,
        small("Interest on debt", QUIET),
        small(rate, TEXT),
        "It is compounded, and added to each invoice.",
    );
    health(ui, books, ledger);
}

pub fn health(ui: &mut Ui, books: &Books, ledger: &Ledger) {
    // Coreshock has a line of its own.
    let troubles = troubles(books, &Ledger { coreshock: 0, entries: Vec::new(), ..ledger.clone() });
    ui.label(match troubles.is_empty() {
        true => small(format!("{} Fit for work", icon::CHECK_CIRCLE), QUIET),
        false => small(format!("{} {}", icon::WARNING, troubles.join(" · ")), AMBER),
    });
    if ledger.coreshock > 0 {
        let scars = Scars { coreshock: ledger.coreshock, ..Scars::default() };
        let gift =
            Some(scars.attunement()).filter(|&gift| gift > 0).map(|gift| format!(" and +{gift} Reactor"));
        let effect =
            format!("starts every fight with {} Overflow{}", scars.overflow(), gift.unwrap_or_default());
        ui.label(small(
            format!("{} Coreshock {}: {effect}. It doesn't heal.", icon::BRAIN, ledger.coreshock),
            VIOLET,
        ));
    }
}

/// The latest week first.
pub fn statement(ui: &mut Ui, ledger: &Ledger) {
    ui.label(title("Statement", 20.0, TEXT));
    scrolling(ui, "statement", ui.available_height(), |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().item_spacing.y = 2.0;
        let mut balance = ledger.balance();
        for entries in ledger.entries.chunk_by(|a, b| a.week == b.week).rev() {
            let week = entries.first().map_or(0, |each| each.week);
            let closing = title(format!("Balance {}", dollars(balance)), 15.0, TEXT);
            line(ui, title(format!("Week {week}"), 15.0, TEXT), closing, "");
            for each in entries {
                let figure = small(dollars(each.dollars), tone_of(each.dollars.into()));
                line(ui, small(entry(each), QUIET), figure, each.item.about());
                balance -= i64::from(each.dollars);
            }
            ui.separator();
        }
    });
}
