//! The coming weeks: when each kaiju lands, against who is on the bench and what is in the shop.

use bevy_egui::egui::{Align2, Color32, Rangef, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};
use egui_phosphor::fill as icon;
use redline_shared::{
    career::{Books, ledger::Item},
    text::{self, career::weeks},
};

use super::{Account, Office};
use crate::{
    palette::{AMBER, BACKGROUND, CYAN, LINE, MAGENTA, QUIET, TEXT},
    ui::{
        theme::{CARD_TRIM, GAP, ROUNDING, SMALL, display},
        widgets::fitted,
    },
};

/// The furthest ahead that it looks.
pub const MOST_WEEKS: u8 = 12;
const FEWEST_WEEKS: u16 = 6;
const NAMES_WIDTH: f32 = 130.0;
const DATES_HEIGHT: f32 = 20.0;
const LANDINGS_HEIGHT: f32 = 28.0;
const ROW_HEIGHT: f32 = 34.0;

pub fn height(office: &Office) -> f32 {
    CARD_TRIM + DATES_HEIGHT + LANDINGS_HEIGHT + ROW_HEIGHT * office.accounts.len() as f32
}

/// The columns. The first is next week's.
struct Grid {
    rect: Rect,
    count: u16,
}

impl Grid {
    /// From the start of one column to the start of another.
    fn span(&self, from: u16, to: u16) -> Rangef {
        let edge = |column: u16| {
            self.rect.left() + self.rect.width() * f32::from(column.min(self.count)) / f32::from(self.count)
        };
        Rangef::new(edge(from), edge(to))
    }
}

pub fn show(ui: &mut Ui, office: &Office) {
    let (books, rect) = (office.books, ui.max_rect());
    let landings = books.board.iter().map(|each| books.weeks_before(each.week) + 1);
    let count = landings.max().unwrap_or_default().clamp(FEWEST_WEEKS, MOST_WEEKS.into());
    let grid = Grid { rect: rect.with_min_x(rect.left() + NAMES_WIDTH), count };
    ui.painter().text(rect.left_top(), Align2::LEFT_TOP, "CALENDAR", display(20.0), TEXT);
    (0..count).for_each(|column| week(ui, books, &grid, column));
    for (place, &account) in office.accounts.iter().enumerate() {
        let top = rect.top() + DATES_HEIGHT + LANDINGS_HEIGHT + ROW_HEIGHT * place as f32;
        time_off(ui, books, &grid, account, rect.with_min_y(top).with_max_y(top + ROW_HEIGHT));
    }
}

fn week(ui: &Ui, books: &Books, grid: &Grid, column: u16) {
    let (painter, week) = (ui.painter(), books.week.saturating_add(column + 1));
    let rect =
        Rect::from_x_y_ranges(grid.span(column, column + 1), grid.rect.y_range()).shrink2(vec2(1.0, 0.0));
    let landing: Vec<_> = books.board.iter().filter(|each| each.week == week).collect();
    let signed = books.next().filter(|each| each.week == week);
    let (fill, edge) = match signed {
        Some(_) => (BACKGROUND.lerp_to_gamma(CYAN, 0.14), CYAN),
        None => (BACKGROUND, Color32::TRANSPARENT),
    };
    painter.rect(rect, ROUNDING, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    let date = rect.center_top() + vec2(0.0, 2.0);
    painter.text(date, Align2::CENTER_TOP, format!("Week {week}"), SMALL, signed.map_or(QUIET, |_| TEXT));
    let Some(first) = signed.or(landing.first().copied()) else { return };
    let more = if landing.len() > 1 { format!("+{} ", landing.len() - 1) } else { String::new() };
    let flag = Rect::from_min_size(
        rect.min + vec2(3.0, DATES_HEIGHT),
        vec2(rect.width() - 6.0, LANDINGS_HEIGHT - 4.0),
    );
    let (fill, ink) = signed.map_or((LINE, TEXT), |_| (CYAN, BACKGROUND));
    let name = fitted(
        ui,
        &[format!("{} {more}{}", icon::SKULL, first.contract.name)],
        15.0,
        ink,
        flag.width() - GAP,
    );
    painter.rect_filled(flag, ROUNDING, fill);
    painter.galley(flag.center() - name.size() / 2.0, name, ink);
    ui.interact(flag, ui.id().with(column), Sense::hover()).on_hover_ui(|ui| {
        landing.iter().for_each(|each| drop(ui.label(text::career::posting(books, each))));
    });
}

fn time_off(ui: &Ui, books: &Books, grid: &Grid, account: Account, row: Rect) {
    let painter = ui.painter();
    painter.hline(row.x_range(), row.top(), (1.0, LINE));
    let name = fitted(ui, &[account.name().into()], 17.0, account.color(), NAMES_WIDTH - GAP);
    painter.galley(pos2(row.left(), row.center().y - name.size().y / 2.0), name, TEXT);
    let spells = [
        (icon::FIRST_AID, "Benched", account.ledger.fit_in, MAGENTA, Item::StandIn),
        (icon::WRENCH, "In the shop", account.ledger.mended_in, AMBER, Item::Loaner),
    ];
    let spells: Vec<_> = spells.into_iter().filter(|spell| books.weeks_before(spell.2) > 0).collect();
    if spells.is_empty() {
        let words = format!("{} Fit for work", icon::CHECK_CIRCLE);
        painter.text(pos2(grid.rect.left() + GAP, row.center().y), Align2::LEFT_CENTER, words, SMALL, QUIET);
    }
    let height = ((ROW_HEIGHT - 3.0) / spells.len() as f32).min(22.0);
    let mut top = row.center().y + 0.5 - height * spells.len() as f32 / 2.0;
    for (mark, what, back_in, color, substitute) in spells {
        let length = books.weeks_before(back_in);
        let bar = Rect::from_x_y_ranges(grid.span(0, length), top..=top + height).shrink2(vec2(3.0, 0.5));
        let wordings = [format!("{mark} {what}, {}", weeks(length)), format!("{mark} {what}"), mark.into()];
        let words = fitted(ui, &wordings, 13.0, BACKGROUND, bar.width() - GAP);
        painter.rect_filled(bar, ROUNDING, color);
        painter.galley(bar.left_center() + vec2(GAP / 2.0, -words.size().y / 2.0), words, BACKGROUND);
        let about = format!(
            "Back in week {back_in}. A contract before then takes a {}.",
            substitute.name().to_lowercase()
        );
        ui.interact(bar, ui.id().with((account.id.0, what)), Sense::hover()).on_hover_text(about);
        top += height;
    }
}
