//! The top of the office: its tabs and buttons, and how far the squad is from the top and from ruin.

use std::path::Path;

use bevy::prelude::{Commands, World};
use bevy_egui::egui::{Align2, Sense, Stroke, StrokeKind, Ui, vec2};
use egui_phosphor::fill as icon;
use redline_shared::{
    career::{Books, LADDER, LICENCE, prices},
    text::career::dollars,
};

use super::{Office, Tab, shop::Unspent, stationery::money};
use crate::{
    palette::{AMBER, BACKGROUND, CYAN, LIME, LINE, MAGENTA, QUIET, TEXT},
    session::Session,
    ui::{
        lobby::start_button,
        reference::OpenReference,
        table::{Departure, OpenTable},
        theme::{GAP, ROUNDING, display},
        widgets::{Tile, pips, row, small, title},
    },
};

pub const HEIGHT: f32 = 44.0;
pub const LADDER_HEIGHT: f32 = 62.0;
const GAUGE_WIDTH: f32 = 230.0;

pub fn show(ui: &mut Ui, office: &Office, tab: &mut Tab, folder: &Path, commands: &mut Commands) {
    let Office { session, lobby, books, .. } = *office;
    let yours = lobby.you.seat().and_then(|seat| lobby.ledger(seat)).filter(|_| books.finale.is_none());
    let has_parts_to_fit =
        *tab != Tab::Ledger && yours.is_some_and(|ledger| Unspent::of(ledger).in_words().is_some());
    ui.spacing_mut().interact_size.y = HEIGHT;
    let tabs = |ui: &mut Ui| {
        let week = ui.label(title(format!("Week {}", books.week), 36.0, TEXT));
        ui.add_space((120.0 - week.rect.width()).max(0.0));
        let first =
            books.finale.map_or(("Board", icon::CLIPBOARD_TEXT), |_| ("Ending", icon::FLAG_CHECKERED));
        for (each, (name, mark)) in [
            (Tab::Board, first),
            (Tab::Ledger, ("Ledger and shop", icon::WALLET)),
            (Tab::Invoices, ("Invoices", icon::RECEIPT)),
            (
                Tab::Seats,
                (if session.invites().is_some() { "Seats and invites" } else { "Seats" }, icon::ARMCHAIR),
            ),
        ] {
            let is_enabled = each != Tab::Invoices || !books.history.is_empty();
            let tile = Tile::new(name).suggested(each == Tab::Ledger && has_parts_to_fit);
            if tile.icon(mark).sized(19.0, 0.0).lit(*tab == each).enabled(is_enabled).clicked(ui) {
                *tab = each;
            }
        }
    };
    row(ui, tabs, |ui| {
        books.finale.is_none().then(|| start_button(ui, lobby, session));
        let minor = |label| Tile::new(label).accent(QUIET).sized(17.0, 0.0);
        minor("Leave").clicked(ui).then(|| commands.trigger(Departure::usual(session)));
        minor("Rules").clicked(ui).then(|| commands.trigger(OpenReference::of_careers()));
        if !session.is_solitary() && minor("Table").icon(icon::USERS).clicked(ui) {
            commands.trigger(OpenTable);
        }
        let about = format!("Saves a copy of this career in {}, for another host to open.", folder.display());
        if (lobby.keys.is_some() || session.is_gm())
            && minor("Export").icon(icon::EXPORT).about(&about).clicked(ui)
        {
            commands.queue(|world: &mut World| {
                world
                    .get_resource_mut::<Session>()
                    .into_iter()
                    .for_each(|mut session| session.export_career())
            });
        }
    });
}

pub fn progress(ui: &mut Ui, books: &Books) {
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP * 3.0, 2.0);
        ui.spacing_mut().interact_size.y = 0.0;
        ladder(ui, books, ui.available_width() - (GAUGE_WIDTH + GAP * 3.0) * 2.0);
        for gauge in [licence, solvency] {
            ui.vertical(|ui| {
                ui.set_width(GAUGE_WIDTH);
                ui.spacing_mut().item_spacing.x = GAP;
                gauge(ui, books);
            });
        }
    });
}

/// Steps that rise with the Category.
fn ladder(ui: &mut Ui, books: &Books, width: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 44.0), Sense::hover());
    let (painter, step) = (ui.painter(), width / LADDER.len() as f32);
    let heading = match books.finale {
        Some(_) => format!("{} of {} rungs climbed", books.rung, LADDER.len()),
        None => format!("Next: beat a Category {}", books.category()),
    };
    painter.text(
        rect.left_top() - vec2(0.0, 3.0),
        Align2::LEFT_TOP,
        heading.to_uppercase(),
        display(16.0),
        TEXT,
    );
    for (rung, category) in (0..).zip(LADDER) {
        let left = rect.left() + step * f32::from(rung);
        let top = rect.bottom() - 17.0 - 4.5 * f32::from(category);
        let shape = rect.with_min_x(left).with_max_x(left + step - 3.0).with_min_y(top);
        let (mark, fill, edge, ink) = match rung.cmp(&books.rung) {
            std::cmp::Ordering::Less => (icon::CHECK_FAT, BACKGROUND, LIME, LIME),
            std::cmp::Ordering::Equal => (icon::SKULL, MAGENTA, MAGENTA, BACKGROUND),
            std::cmp::Ordering::Greater => ("", BACKGROUND, LINE, QUIET),
        };
        painter.rect(shape, ROUNDING, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        let words = format!("{mark} CAT {category}");
        painter.text(shape.center(), Align2::CENTER_CENTER, words.trim(), display(15.0), ink);
    }
    response.on_hover_text(
        "Each win against that Category or a bigger one climbs a rung. The last rung wins the career.",
    );
}

fn licence(ui: &mut Ui, books: &Books) {
    let left = LICENCE.saturating_sub(books.history.len());
    let needed = LADDER.len().saturating_sub(books.rung.into());
    let color = match left.checked_sub(needed) {
        _ if books.finale.is_some() => QUIET,
        Some(2..) => CYAN,
        Some(_) => AMBER,
        None => MAGENTA,
    };
    row(
        ui,
        |ui| drop(ui.label(title("Licence", 16.0, TEXT))),
        |ui| drop(ui.label(title(format!("{left} of {LICENCE} left"), 16.0, color))),
    );
    pips(ui, vec2(GAUGE_WIDTH, 6.0), left as u16, LICENCE as u16, |_| color);
    let words = match (left.checked_sub(needed), books.finale) {
        (_, Some(_)) => "Closed".into(),
        (None, _) => "Too few contracts to reach the top".into(),
        (Some(0), _) => "Every contract has to be a win".into(),
        (Some(spare), _) => format!("Wins needed: {needed}. Losses to spare: {spare}."),
    };
    ui.label(small(words, QUIET))
        .on_hover_text("Every contract uses one up, won or lost. The career ends when they run out.");
}

fn solvency(ui: &mut Ui, books: &Books) {
    const CELLS: u16 = 20;
    let (balance, limit) = (books.balance(), books.debt_limit());
    row(
        ui,
        |ui| drop(ui.label(title("Squad's balance", 16.0, TEXT))),
        |ui| drop(ui.label(money(balance, 16.0))),
    );
    let used = (balance.min(0) as f32 / limit as f32 * f32::from(CELLS)).ceil() as u16;
    let about = format!(
        "The career ends if a contract leaves the squad owing more than {} for each pilot.",
        dollars(prices::RUIN)
    );
    pips(ui, vec2(GAUGE_WIDTH, 6.0), used, CELLS, |_| MAGENTA).on_hover_text(&about);
    ui.label(small(format!("Repossession below {}", dollars(limit)), QUIET)).on_hover_text(about);
}
