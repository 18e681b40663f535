//! What a seat can buy, and the bay where its mech stands.

use bevy_egui::egui::{self, Context, Rect, Ui, vec2};
use egui_phosphor::fill as icon;
use redline_server::Library;
use redline_shared::{
    career::{CareerRequest, Purchase, ledger::Ledger},
    text::career::dollars,
};

use super::{
    Account, Office, ledger,
    stationery::{cut_top, panel},
};
use crate::{
    hangar::{Draft, Hangar, Visit},
    palette::{AMBER, BACKGROUND, CYAN, LINE, QUIET, TEXT},
    ui::{
        theme::GAP,
        widgets::{Tile, card, chip, gear_list, pips, row, scrolling, small, title},
    },
};

const BAY_CARD_HEIGHT: f32 = 226.0;

/// What has been paid for, and isn't yet on the mech.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Unspent {
    points: usize,
    mod_slots: usize,
}

impl Unspent {
    pub fn of(Ledger { mech, budget, .. }: &Ledger) -> Self {
        let free = mech.weapons.iter().map(|each| usize::from(budget.mods).saturating_sub(each.mods.len()));
        Self { points: u32::from(budget.points).saturating_sub(mech.cost()) as usize, mod_slots: free.sum() }
    }

    pub fn in_words(self) -> Option<String> {
        let counts = [(self.points, "point"), (self.mod_slots, "mod slot")].into_iter();
        let words: Vec<String> = counts
            .filter(|&(count, _)| count > 0)
            .map(|(count, what)| format!("{count} {what}{}", if count == 1 { "" } else { "s" }))
            .collect();
        (!words.is_empty()).then(|| words.join(" and ") + " unspent")
    }
}

/// Returns the place for the turntable.
pub fn bay(
    context: &Context,
    mut place: Rect,
    office: &Office,
    account: Account,
    hangar: &mut Hangar,
    library: &mut Library,
) -> Rect {
    let (Ledger { mech, budget, .. }, height) = (account.ledger, place.height() - BAY_CARD_HEIGHT - GAP);
    let (turntable, unspent) = (cut_top(&mut place, height), Unspent::of(account.ledger).in_words());
    panel(context, "bay", place, if unspent.is_some() { CYAN } else { LINE }, |ui| {
        ui.add(egui::Label::new(title(&mech.name, 26.0, account.color())).truncate())
            .on_hover_ui(|ui| gear_list(ui, &mech.loadout()));
        ui.label(format!("Chassis {} · Engines {} · Reactor {}", mech.chassis, mech.engines, mech.reactor));
        let spent = mech.cost().min(budget.points.into()) as u16;
        pips(ui, vec2(ui.available_width(), 8.0), spent, budget.points.into(), |_| CYAN);
        ui.label(small(format!("{spent} of {budget}"), QUIET));
        ui.label(match &unspent {
            Some(words) => title(format!("{} {words}", icon::WARNING), 19.0, AMBER),
            None => title(format!("{} Fully fitted", icon::CHECK_CIRCLE), 19.0, QUIET),
        });
        ui.add_space(GAP / 2.0);
        let (may_spend, width) = (office.may_spend(account), ui.available_width());
        let fit = Tile::new("Let the mechanic fit it").icon(icon::MAGIC_WAND).sized(19.0, width).lit(true);
        let fit = fit.about("Spends free points and mod slots, and takes nothing off. No charge.");
        if fit.enabled(may_spend && unspent.is_some()).clicked(ui) {
            office.ask(CareerRequest::Fit { seat: account.id.0 });
        }
        let refit = Tile::new("Refit in the hangar").icon(icon::WRENCH).sized(19.0, width);
        if refit
            .about("Rebuild it however you like, within this seat's budget.")
            .enabled(may_spend)
            .clicked(ui)
        {
            hangar.open(Draft::found_in(library, mech.clone().into()), library);
            hangar.visit =
                Some(Visit::FromTheLobby(account.seat(), office.lobby.contract_for(account.seat()).deal));
        }
    });
    turntable
}

pub fn show(ui: &mut Ui, office: &Office, account: Account) {
    scrolling(ui, "shop", ui.available_height(), |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ledger::summary(ui, office.books, account);
        ui.add_space(GAP / 2.0);
        let note = match (office.may_spend(account), office.books.finale) {
            (true, _) => "Buy now, pay forever",
            (_, Some(_)) => "Closed",
            _ if account.occupant.is_none() => "The host shops for bots",
            _ => "Only its pilot can spend this",
        };
        row(ui, |ui| drop(ui.label(title("Shop", 20.0, TEXT))), |ui| drop(ui.label(small(note, QUIET))));
        Purchase::ALL.iter().for_each(|&purchase| shelf(ui, office, account, purchase));
    });
}

fn shelf(ui: &mut Ui, office: &Office, account: Account, purchase: Purchase) {
    let mark = match purchase {
        Purchase::Care => icon::FIRST_AID,
        Purchase::Repaint => icon::PAINT_ROLLER,
        Purchase::Frame => icon::ARROW_FAT_LINES_UP,
        Purchase::ModSlot => icon::PUZZLE_PIECE,
    };
    let (allowed, price) =
        (office.books.allow(account.id.0.into(), purchase), purchase.price(account.ledger));
    card(LINE).fill(BACKGROUND).inner_margin(vec2(GAP, GAP * 0.75)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let name = title(format!("{mark} {purchase}"), 18.0, if allowed.is_ok() { TEXT } else { QUIET });
        row(
            ui,
            |ui| drop(ui.label(name).on_hover_text(purchase.about())),
            |ui| {
                let verb = if account.ledger.balance() < i64::from(price) { "Borrow" } else { "Buy" };
                let (label, caption) = (format!("Buy {purchase}"), format!("{verb} · {}", dollars(price)));
                let tile = chip(&label).shown_as(&caption).sized(15.0, 116.0);
                if tile.enabled(allowed.is_ok() && office.may_spend(account)).clicked(ui) {
                    office.ask(CareerRequest::Buy { seat: account.id.0, purchase });
                }
            },
        );
        ui.label(small(
            allowed.as_ref().map_or_else(ToString::to_string, |()| purchase.about().into()),
            QUIET,
        ));
    });
}

#[cfg(test)]
mod tests {
    use redline_shared::career::Career;

    use super::*;

    #[test]
    fn an_upgrade_is_unspent_until_the_mechanic_fits_it() {
        let mut career = Career::new(1, 1);
        let unspent = |career: &Career| Unspent::of(&career.books().ledgers[0]).in_words();
        assert_eq!(unspent(&career), None);
        career.grant(CareerRequest::Buy { seat: 0, purchase: Purchase::Frame }).unwrap();
        assert_eq!(unspent(&career).unwrap(), "5 points unspent");
        career.grant(CareerRequest::Fit { seat: 0 }).unwrap();
        assert_eq!(unspent(&career), None);
    }
}
