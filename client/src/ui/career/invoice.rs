//! A contract's invoice, on paper, between the list of contracts and what the squad made of it.

use bevy_egui::egui::{
    self, Color32, Context, Rect, RichText, Sense, Shape, Stroke, Ui, UiBuilder, pos2, vec2,
};
use egui_phosphor::fill as icon;
use redline_shared::{
    career::{Job, ledger::Ledger},
    phases::Side,
    text::career::{dollars, entry},
};

use super::{
    Account, Focus, Office, Tab, ledger,
    stationery::{area, cut_left, line, money, panel, stamp},
};
use crate::{
    palette::{BACKGROUND, EMBER, LIME, LINE, MAGENTA, QUIET, TEXT, hex},
    ui::{
        theme::GAP,
        widgets::{Tile, heading, scrolling, small, title},
    },
};

const PAPER: Color32 = hex(0xF1ECDF);
const INK: Color32 = BACKGROUND;
const FAINT_INK: Color32 = hex(0x566074);
const RED_INK: Color32 = hex(0xB81D5E);
const GREEN_INK: Color32 = hex(0x23702A);
const PAPER_WIDTH: f32 = 440.0;
const TOOTH: f32 = 11.0;

pub fn show(context: &Context, mut rest: Rect, office: &Office, account: Account, focus: &mut Focus) {
    let history = &office.books.history;
    let place = focus.job.unwrap_or(usize::MAX).min(history.len().saturating_sub(1));
    let Some(job) = history.get(place) else { return focus.tab = Tab::Board };
    let side = (rest.width() - PAPER_WIDTH) / 2.0 - GAP;
    panel(context, "jobs", cut_left(&mut rest, side), LINE, |ui| {
        ui.label(title("Contracts", 20.0, TEXT));
        focus.job = list(ui, history, place).or(focus.job);
    });
    area(context, "invoice", cut_left(&mut rest, PAPER_WIDTH), |ui| sheet(ui, account, job, place + 1));
    panel(context, "aftermath", rest, LINE, |ui| aftermath(ui, office, account, place + 1, &mut focus.tab));
}

pub fn verdict(job: &Job) -> (&'static str, Color32) {
    if job.outcome.winner() == Side::Pilots { (icon::CHECK_FAT, LIME) } else { (icon::X_CIRCLE, MAGENTA) }
}

pub fn net(ledger: &Ledger, number: usize) -> i64 {
    ledger.invoice(number).map(|each| i64::from(each.dollars)).sum()
}

/// The latest first. Returns the place of any that was clicked.
fn list(ui: &mut Ui, history: &[Job], current: usize) -> Option<usize> {
    scrolling(ui, "jobs", ui.available_height(), |ui| {
        let is_clicked = |&(place, job): &(usize, &Job)| {
            let (label, (mark, color)) = (format!("Invoice {}", place + 1), verdict(job));
            let note = format!("{mark} {} · Week {}", job.outcome, job.week);
            let tile = Tile::new(&label).shown_as(&job.name).note(&note, color);
            tile.sized(17.0, ui.available_width()).lit(place == current).clicked(ui)
        };
        history.iter().enumerate().rev().filter(is_clicked).last().map(|(place, _)| place)
    })
}

fn sheet(ui: &mut Ui, account: Account, job: &Job, number: usize) {
    let paper = ui.max_rect().with_max_y(ui.max_rect().bottom() - TOOTH / 2.0);
    torn_off(ui, paper);
    let page = paper.shrink2(vec2(GAP * 3.0, GAP * 2.0));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(page));
    ui.spacing_mut().interact_size.y = 0.0;
    ui.spacing_mut().item_spacing.y = 2.0;
    line(ui, title("Redline", 34.0, INK), title(format!("Invoice {number:04}"), 34.0, FAINT_INK), "");
    ui.painter().hline(page.x_range(), ui.cursor().top(), (3.0, EMBER));
    ui.add_space(GAP);
    for (name, words) in [
        ("Contractor", account.name().to_owned()),
        ("Job", format!("{}, Category {}", job.name, job.category)),
        ("Result", format!("{}, week {}", job.outcome, job.week)),
    ] {
        line(ui, small(name, FAINT_INK), small(words, INK), "");
    }
    rule(ui);
    // A long bill is set closer, to leave room for the stamp.
    let lines = account.ledger.invoice(number).count();
    ui.spacing_mut().item_spacing.y = if lines > 8 { 1.0 } else { 6.0 };
    for each in account.ledger.invoice(number) {
        let figure = RichText::new(dollars(each.dollars)).color(ink_for(each.dollars.into()));
        line(ui, RichText::new(entry(each)).color(INK), figure, each.item.about());
    }
    if account.ledger.invoice(number).next().is_none() {
        ui.colored_label(FAINT_INK, "This seat has no record of this contract.");
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    rule(ui);
    let total = net(account.ledger, number);
    let word = if total < 0 { "You owe us" } else { "Take-home pay" };
    line(ui, title(word, 24.0, INK), title(dollars(total.abs()), 30.0, ink_for(total)), "");
    let entries = &account.ledger.entries;
    if let Some(last) = entries.iter().rposition(|each| each.invoice.map(usize::from) == Some(number)) {
        let after: i64 = entries.iter().take(last + 1).map(|each| i64::from(each.dollars)).sum();
        line(ui, small("Balance before", FAINT_INK), small(dollars(after - total), INK), "");
        line(ui, small("Balance after", FAINT_INK), small(dollars(after), ink_for(after)), "");
    }
    let foot = page.with_min_y(page.bottom() - 52.0);
    let middle = pos2(
        page.right() - 100.0,
        f32::midpoint(ui.cursor().top(), foot.top()).max(ui.cursor().top() + 34.0),
    );
    let (words, ink) = if total < 0 { ("Due now", RED_INK) } else { ("Paid", GREEN_INK) };
    stamp(ui.painter(), middle, words, 34.0, ink, PAPER);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(foot));
    barcode(ui, number ^ total as usize);
    ui.label(small("Thank you for choosing to be an independent contractor.", FAINT_INK));
}

const fn ink_for(amount: i64) -> Color32 {
    if amount < 0 { RED_INK } else { INK }
}

fn torn_off(ui: &Ui, paper: Rect) {
    ui.painter().rect_filled(paper, 0.0, PAPER);
    for tooth in 0..(paper.width() / TOOTH) as u16 {
        let corner = paper.left_bottom() + vec2(TOOTH * f32::from(tooth), -0.5);
        let corners = vec![corner, corner + vec2(TOOTH, 0.0), corner + vec2(TOOTH, TOOTH) / 2.0];
        ui.painter().add(Shape::convex_polygon(corners, PAPER, Stroke::NONE));
    }
}

fn rule(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), GAP * 1.5), Sense::hover());
    ui.painter().extend(Shape::dashed_line(
        &[rect.left_center(), rect.right_center()],
        (1.0, FAINT_INK),
        5.0,
        3.0,
    ));
}

fn barcode(ui: &mut Ui, seed: usize) {
    let (rect, _) = ui.allocate_exact_size(vec2(170.0, 32.0), Sense::hover());
    let mut left = rect.left();
    while left < rect.right() {
        let bits = egui::Id::new((seed, left as u32)).value();
        let [bar, gap] = [bits, bits >> 8].map(|bits| (1 + bits % 3) as f32);
        ui.painter().rect_filled(rect.with_min_x(left).with_max_x(left + bar), 0.0, INK);
        left += bar + gap;
    }
}

fn aftermath(ui: &mut Ui, office: &Office, account: Account, number: usize, tab: &mut Tab) {
    ui.label(title("The squad took home", 20.0, TEXT));
    for each in &office.accounts {
        line(ui, title(each.name(), 17.0, each.color()), money(net(each.ledger, number), 17.0), "");
    }
    ui.label(small("Pick a card at the left for its invoice.", QUIET));
    ui.separator();
    heading(ui, &format!("{} today", account.name()));
    ledger::health(ui, office.books, account.ledger);
    ui.with_layout(egui::Layout::bottom_up(egui::Align::Min), |ui| {
        let tile = |label, mark| Tile::new(label).icon(mark).sized(20.0, ui.available_width());
        let onward = match office.books.finale {
            Some(_) => tile("One more thing", icon::ENVELOPE_SIMPLE),
            None => tile("Find the next gig", icon::CLIPBOARD_TEXT),
        };
        let spend = tile("Go shopping", icon::WALLET);
        onward.lit(true).clicked(ui).then(|| *tab = Tab::Board);
        (office.may_spend(account) && spend.clicked(ui)).then(|| *tab = Tab::Ledger);
    });
}
