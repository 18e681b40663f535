//! The contract board: what is on offer, what it pays, and who would miss it.

use bevy_egui::egui::{self, Align, Align2, Color32, FontId, Layout, Ui, UiBuilder, text::LayoutJob, vec2};
use egui_phosphor::fill as icon;
use redline_shared::{
    career::{Amendment, CareerRequest, Posting, ledger::Ledger, prices},
    protocol::Deal,
    text::career::{dollars, weeks},
};

use super::{Office, calendar::MOST_WEEKS, stationery::sum_dial};
use crate::{
    palette::{AMBER, CYAN, LIME, LINE, MAGENTA, PANEL, QUIET, TEXT, VIOLET},
    planner::Planner,
    ui::{
        theme::{BODY, CARD_TRIM, GAP, SMALL, display},
        widgets::{Tile, bare_dial, card, chip, confirmed, pips, row, small, title},
    },
};

const NARROWEST_CARD: f32 = 232.0;
const SIGNATURE_HEIGHT: f32 = 32.0;

pub fn show(ui: &mut Ui, office: &Office, planner: &mut Planner) {
    let hint = match office.lobby.you_host || office.session.is_gm() {
        true => "Sign one. The kaiju lands that week, whoever is fit to meet it.",
        false => "The host or the GM signs one. The kaiju lands that week, whoever is fit to meet it.",
    };
    let heading = |ui: &mut Ui| {
        ui.label(title("Gigs near you", 20.0, TEXT));
        ui.label(small(hint, QUIET));
    };
    row(ui, heading, |ui| {
        let write = chip("Write a contract").icon(icon::NOTE_PENCIL).accent(VIOLET);
        planner.is_open |= office.session.is_gm() && write.clicked(ui);
    });
    let count = office.books.board.len() as f32;
    let share = ((ui.available_width() + GAP) / count - GAP).floor();
    let bar = if share < NARROWEST_CARD { GAP * 2.0 } else { 0.0 };
    let size = vec2(share.max(NARROWEST_CARD), ui.available_height() - bar) - egui::Vec2::splat(CARD_TRIM);
    let (id, signed) = (ui.id().with("signed"), (office.books.signed, office.books.board.len()));
    let is_newly_signed =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), signed)) != signed;
    ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
    ui.style_mut().always_scroll_the_only_direction = true;
    egui::ScrollArea::horizontal().show(ui, |ui| {
        ui.horizontal_top(|ui| {
            for (place, posting) in (0..=u8::MAX).zip(&office.books.board) {
                let edge = if place == office.books.signed { CYAN } else { LINE };
                let drawn = card(edge).show(ui, |ui| {
                    ui.push_id(place, |ui| {
                        ui.vertical(|ui| {
                            ui.set_width(size.x);
                            ui.set_height(size.y);
                            offer(ui, office, place, posting);
                        })
                    })
                });
                (is_newly_signed && place == office.books.signed).then(|| drawn.response.scroll_to_me(None));
            }
        });
    });
}

fn offer(ui: &mut Ui, office: &Office, place: u8, posting: &Posting) {
    ui.spacing_mut().interact_size.y = 0.0;
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.add(egui::Label::new(title(&posting.contract.name, 26.0, TEXT)).truncate());
    ui.horizontal(|ui| {
        ui.label(title(format!("{} Category {}", icon::SKULL, posting.category()), 17.0, MAGENTA));
        if let Deal::Hunt { goal, .. } = posting.contract.deal {
            ui.label(title(format!("{} {goal}", icon::FLAG), 17.0, LIME)).on_hover_text(goal.about());
        }
        posting.is_gms.then(|| ui.label(title("GM's", 17.0, VIOLET)));
    });
    if office.session.is_gm() {
        reword(ui, office, place, posting)
    } else {
        pay_and_date(ui, office, posting)
    }
    ui.spacing_mut().interact_size.y = 0.0;
    forecast(ui, office.lobby.forecasts.get(usize::from(place)).copied());
    ui.add_space(2.0);
    absences(ui, office, posting);
    let foot = ui.max_rect().with_min_y(ui.max_rect().bottom() - SIGNATURE_HEIGHT);
    ui.add_space(2.0);
    if let Deal::Hunt { goal, .. } = posting.contract.deal {
        blurb(ui, goal.about(), SMALL, QUIET, foot.top() - GAP * 5.0);
    }
    ui.add_space(2.0);
    blurb(ui, &posting.about, BODY, TEXT, foot.top());
    watermark(ui, posting.category());
    ui.scope_builder(UiBuilder::new().max_rect(foot), |ui| signature(ui, office, place, posting));
}

fn pay_and_date(ui: &mut Ui, office: &Office, posting: &Posting) {
    let wait = posting.week.saturating_sub(office.books.week);
    ui.spacing_mut().interact_size.y = 36.0;
    let pay = format!(
        "For each pilot. A kaiju that is only repelled pays {}%, and a loss nothing.",
        prices::REPELLED
    );
    row(
        ui,
        |ui| drop(ui.label(title(dollars(posting.pay), 30.0, LIME)).on_hover_text(pay)),
        |ui| {
            let rent = dollars(i64::from(wait) * i64::from(prices::RENT));
            ui.label(format!("{} In {}", icon::CALENDAR_BLANK, weeks(wait)))
                .on_hover_text(format!("Week {}. The wait costs each pilot {rent} in rent.", posting.week));
        },
    );
}

fn forecast(ui: &mut Ui, percent: Option<u8>) {
    const CELLS: u16 = 20;
    let (words, color) = match percent {
        None => ("Working it out…".into(), QUIET),
        Some(percent @ 70..) => (format!("{percent}% to win"), LIME),
        Some(percent @ 40..) => (format!("{percent}% to win"), AMBER),
        Some(percent) => (format!("{percent}% to win"), MAGENTA),
    };
    let about = "How often bots win this contract with the mechs and pilots that you would have that week.";
    row(
        ui,
        |ui| drop(ui.label(small("Forecast", QUIET)).on_hover_text(about)),
        |ui| drop(ui.label(title(words, 17.0, color)).on_hover_text(about)),
    );
    let filled = u16::from(percent.unwrap_or_default()) * CELLS / 100;
    pips(ui, vec2(ui.available_width(), 6.0), filled, CELLS, |_| color).on_hover_text(about);
}

fn absences(ui: &mut Ui, office: &Office, posting: &Posting) {
    let who = |needs: fn(&Ledger, u16) -> bool| {
        let absent = office.accounts.iter().filter(|each| needs(each.ledger, posting.week));
        absent.map(|each| each.name()).collect::<Vec<_>>().join(", ")
    };
    let (benched, in_the_shop) = (who(Ledger::needs_stand_in), who(Ledger::needs_loaner));
    let mut note = |is_so: bool, words: String, color| {
        is_so.then(|| ui.add(egui::Label::new(small(words, color)).truncate()));
    };
    note(
        benched.is_empty() && in_the_shop.is_empty(),
        format!("{} Everyone is fit", icon::CHECK_CIRCLE),
        QUIET,
    );
    note(!benched.is_empty(), format!("{} Stand-in: {benched}", icon::FIRST_AID), MAGENTA);
    note(!in_the_shop.is_empty(), format!("{} Loaner: {in_the_shop}", icon::WRENCH), AMBER);
    note(!office.books.would_advance(posting), format!("{} Too small to climb a rung", icon::WARNING), AMBER);
}

/// A skull for each Category, in whatever room the card has left.
fn watermark(ui: &Ui, category: u8) {
    let (skulls, card) = (icon::SKULL.repeat(category.min(6).into()), ui.max_rect());
    let room = card.bottom() - SIGNATURE_HEIGHT - ui.cursor().top();
    let size = (card.width() / f32::from(category.clamp(3, 6))).min(room / 1.2).min(96.0).floor();
    if size < GAP * 3.0 {
        return;
    }
    let corner = card.right_bottom() - vec2(0.0, SIGNATURE_HEIGHT);
    ui.painter().text(corner, Align2::RIGHT_BOTTOM, skulls, display(size), PANEL.lerp_to_gamma(MAGENTA, 0.1));
}

/// As much as fits above `foot`. The rest is a tooltip.
fn blurb(ui: &mut Ui, words: &str, font: FontId, color: Color32, foot: f32) {
    let rows = ((foot - ui.cursor().top()) / (font.size * 1.25)) as usize;
    let mut job = LayoutJob::simple(words.into(), font, color, ui.available_width());
    job.wrap.max_rows = rows;
    (rows > 0).then(|| ui.label(ui.painter().layout_job(job)));
}

fn signature(ui: &mut Ui, office: &Office, place: u8, posting: &Posting) {
    let (is_gm, name) = (office.session.is_gm(), &posting.contract.name);
    let (is_signed, may_sign) = (place == office.books.signed, office.lobby.you_host || is_gm);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if is_gm
            && confirmed(
                ui,
                &format!("Withdraw {}", u16::from(place) + 1),
                "Withdraw",
                &format!("Takes {name} off the board."),
            )
        {
            office.ask(CareerRequest::Withdraw(place));
        }
        let (label, caption) = (
            format!("Sign {}", u16::from(place) + 1),
            match (is_signed, may_sign) {
                (true, _) => "Signed: up next",
                (_, true) => "Sign",
                _ => "Not signed",
            },
        );
        let tile = Tile::new(&label).shown_as(caption).icon(if is_signed {
            icon::CHECK_FAT
        } else {
            icon::SIGNATURE
        });
        let tile = tile.sized(17.0, ui.available_width()).lit(is_signed).enabled(may_sign || is_signed);
        (tile.clicked(ui) && !is_signed).then(|| office.ask(CareerRequest::Sign(place)));
    });
}

/// The GM's controls, in place of the pay and the date.
fn reword(ui: &mut Ui, office: &Office, place: u8, posting: &Posting) {
    let wait = posting.week.saturating_sub(office.books.week).clamp(1, u8::MAX.into()) as u8;
    let (mut weeks_away, mut pay, number) = (wait, posting.pay, u16::from(place) + 1);
    row(
        ui,
        |ui| drop(ui.colored_label(VIOLET, "Pay, each")),
        |ui| sum_dial(ui, &format!("pay {number}"), &mut pay, 0..=Amendment::MOST_DOLLARS),
    );
    row(
        ui,
        |ui| drop(ui.colored_label(VIOLET, "Weeks away")),
        |ui| bare_dial(ui, &format!("weeks {number}"), &mut weeks_away, 1..=MOST_WEEKS),
    );
    if (weeks_away, pay) != (wait, posting.pay) {
        office.ask(CareerRequest::Reword { posting: place, weeks_away, pay });
    }
}
