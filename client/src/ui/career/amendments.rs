//! The GM's changes to a ledger.

use bevy_egui::egui::{Context, Rect, Ui};
use egui_phosphor::fill as icon;
use redline_shared::{
    career::{Amendment, CareerRequest},
    content::Budget,
};

use super::{
    Account, Office,
    stationery::{panel, sum_dial},
};
use crate::{
    palette::VIOLET,
    ui::widgets::{chip, dial, on_off, row, setting, title},
};

pub const HEIGHT: f32 = 250.0;

pub fn show(context: &Context, place: Rect, office: &Office, account: Account, adjustment: &mut i32) {
    let amend = |amendment| office.ask(CareerRequest::Amend { seat: account.id.0, amendment });
    let (books, ledger) = (office.books, account.ledger);
    panel(context, "amendments", place, VIOLET, |ui| {
        ui.label(title(format!("{} Cook the books", icon::GAVEL), 20.0, VIOLET));
        row(ui, |ui| drop(ui.label("Adjust by")), |ui| adjust(ui, adjustment, amend));
        let counts: [(_, _, fn(u8) -> Amendment); 3] = [
            ("Weeks on the bench", books.weeks_before(ledger.fit_in), Amendment::BenchWeeks),
            ("Weeks in the shop", books.weeks_before(ledger.mended_in), Amendment::ShopWeeks),
            ("Coreshock", ledger.coreshock, Amendment::Coreshock),
        ];
        for (name, count, amendment) in counts {
            let mut count = u8::try_from(count).unwrap_or(u8::MAX);
            dial(ui, name, &mut count, 0..=u8::MAX).then(|| amend(amendment(count)));
        }
        let mut budget = ledger.budget;
        dial(ui, "Build points", &mut budget.points, 1..=Budget::MOST.points);
        dial(ui, "Mods on a weapon", &mut budget.mods, 0..=Budget::MOST.mods);
        (budget != ledger.budget).then(|| amend(Amendment::Budget(budget)));
        let mut is_ruined = ledger.is_paint_ruined;
        setting(
            ui,
            "Paint ruined",
            &mut is_ruined,
            on_off("A Custom Paint Job stops nothing until it is repainted."),
        );
        (is_ruined != ledger.is_paint_ruined).then(|| amend(Amendment::PaintRuined(is_ruined)));
    });
}

fn adjust(ui: &mut Ui, sum: &mut i32, amend: impl Fn(Amendment)) {
    let verb = if *sum < 0 { "Charge" } else { "Pay" };
    if chip("Adjust").shown_as(verb).sized(14.0, 58.0).lit(true).enabled(*sum != 0).clicked(ui) {
        amend(Amendment::Dollars(std::mem::take(sum)));
    }
    sum_dial(ui, "adjustment", sum, -Amendment::MOST_DOLLARS..=Amendment::MOST_DOLLARS);
}
