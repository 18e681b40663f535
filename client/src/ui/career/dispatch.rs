//! The app's advice: the one thing that a pilot should see to next.

use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use redline_shared::career::{Finale, Purchase, prices};

use super::{Office, shop::Unspent};
use crate::{
    palette::{EMBER, LINE, QUIET},
    ui::widgets::{card, title},
};

pub fn show(ui: &mut Ui, office: &Office) {
    card(LINE).show(ui, |ui| {
        ui.set_min_size(ui.available_size());
        ui.label(title(format!("{} Dispatch", icon::HEADSET), 17.0, EMBER));
        ui.colored_label(QUIET, advice(office));
    });
}

fn advice(office: &Office) -> String {
    let books = office.books;
    let yours = office.accounts.iter().find(|&&each| office.is_yours(each));
    let (Some(account), Some(next)) = (yours, books.next()) else {
        return match books.finale {
            Some(Finale::Legend) => "Congratulations! Your position has been eliminated.",
            Some(_) => "We'll keep your details on file.",
            None => "Bots do their own shopping. Sign a contract and press Start.",
        }
        .into();
    };
    let (ledger, job) = (account.ledger, &next.contract.name);
    let can_afford = |purchase: Purchase| {
        books.allow(account.id.index(), purchase).is_ok()
            && ledger.balance() >= i64::from(purchase.price(ledger))
    };
    match Unspent::of(ledger).in_words() {
        Some(unspent) => format!("You have {unspent}. Parts work better on the mech: see the shop."),
        None if ledger.needs_stand_in(next.week) => format!(
            "Get well soon! A stand-in will fly {job} for {}% of your pay, unless you buy care or sign a later contract.",
            prices::STAND_IN
        ),
        None if ledger.needs_loaner(next.week) => {
            format!("Your mech won't be out of the shop for {job}. Enjoy a loaner, at your expense.")
        }
        None if books.history.is_empty() => {
            "Welcome aboard! Sign a contract and press Start. Anything that breaks is on your invoice, you included.".into()
        }
        None if can_afford(Purchase::Frame) || can_afford(Purchase::ModSlot) => {
            "You can afford an upgrade. The kaiju are getting one either way.".into()
        }
        None if ledger.balance() < 0 => "Debt is just savings in the other direction. Keep working!".into(),
        None => "You are alive and solvent. Few of our partners can say both.".into(),
    }
}
