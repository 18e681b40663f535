//! How a career ended, and every contract on the way there.

use bevy_egui::egui::{self, Context, Rect, Ui};
use redline_shared::{
    career::{Finale, ledger::Item},
    text::career::{dollars, weeks},
};

use super::{
    Office,
    invoice::{net, verdict},
    stationery::{cut_left, cut_top, line, money, panel, stamp},
};
use crate::{
    palette::{AMBER, BACKGROUND, LIME, LINE, MAGENTA, QUIET, TEXT},
    ui::{
        theme::GAP,
        widgets::{row, scrolling, small, title},
    },
};

const NOTICE_HEIGHT: f32 = 136.0;
const HISTORY_WIDTH: f32 = 500.0;
const TOTALS_HEIGHT: f32 = 112.0;

/// Returns the place for the turntable.
pub fn show(context: &Context, mut rest: Rect, office: &Office, finale: Finale) -> Rect {
    let (kicker, seal, color) = match finale {
        Finale::Legend => ("You win! Five stars", "Yours to keep", LIME),
        Finale::Bankrupt => ("Ruined. It's not you, it's your balance", "Seized", MAGENTA),
        Finale::Expired => ("Ruined. Thank you for your interest", "Not renewed", AMBER),
    };
    panel(context, "finale", cut_top(&mut rest, NOTICE_HEIGHT), color, |ui| {
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(title(kicker, 20.0, color));
            ui.label(title(finale.name(), 60.0, TEXT));
            ui.colored_label(QUIET, finale.about());
        });
    });
    panel(context, "history", cut_left(&mut rest, HISTORY_WIDTH), LINE, |ui| history(ui, office));
    let height = rest.height() - TOTALS_HEIGHT - GAP;
    let turntable = cut_top(&mut rest, height);
    panel(context, "totals", rest, LINE, |ui| totals(ui, office));
    let painter = context.layer_painter(egui::LayerId::background());
    stamp(&painter, turntable.center_bottom() - egui::vec2(0.0, 42.0), seal, 30.0, color, BACKGROUND);
    turntable
}

fn history(ui: &mut Ui, office: &Office) {
    line(ui, title("Your work history", 20.0, TEXT), small("The squad took home", QUIET), "");
    scrolling(ui, "history", ui.available_height(), |ui| {
        for (number, job) in (1..).zip(&office.books.history) {
            let (mark, color) = verdict(job);
            let total: i64 = office.books.ledgers.iter().map(|ledger| net(ledger, number)).sum();
            let what = |ui: &mut Ui| {
                ui.label(title(format!("{mark} {}", job.name), 17.0, color));
                ui.label(small(
                    format!("Week {} · Category {} · {}", job.week, job.category, job.outcome),
                    QUIET,
                ));
            };
            row(ui, what, |ui| drop(ui.label(money(total, 17.0))));
        }
    });
}

fn totals(ui: &mut Ui, &Office { books, .. }: &Office) {
    let sum = |items: &[Item]| -> i64 {
        let entries = books.ledgers.iter().flat_map(|ledger| &ledger.entries);
        entries.filter(|each| items.contains(&each.item)).map(|each| i64::from(each.dollars)).sum()
    };
    for (name, figure) in [
        ("Time served", weeks(books.week)),
        ("Bounties earned", dollars(sum(&[Item::Bounty]))),
        ("Spent on being hurt", dollars(-sum(&[Item::Medical, Item::Care, Item::Repairs, Item::Recovery]))),
        ("Closing balance", dollars(books.balance())),
    ] {
        line(ui, egui::RichText::new(name).color(QUIET), title(figure, 17.0, TEXT), "");
    }
}
