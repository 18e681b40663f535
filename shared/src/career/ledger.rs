//! One seat's money, mech and health.

use serde::{Deserialize, Serialize};

use super::prices;
use crate::{
    content::{Budget, Catalogue, MechBuild},
    hunt::setup::Scars,
    names::named,
};

/// Several times what a career fills. Beyond it, the oldest entries are added together.
pub(super) const MAX_ENTRIES: usize = 400;

named! {
    Item, "ledger item" {
        Advance = "Advance" => "Welcome aboard. It is yours to keep, which is unusual.",
        BuyIn = "Buy-in" => "A latecomer starts no better off than anyone who has been here all along.",
        Bounty = "Bounty" => "The contract's pay. A kaiju that is only repelled earns half.",
        Tips = "Stream: tips" => "From a Streaming Rig, for damage dealt and Breaches suffered.",
        Daring = "Stream: daring" => "From a Streaming Rig, for each Strain and each Push.",
        Audience = "Stream: live audience" => "A Streaming Rig earns a quarter more for each person who watched the end, up to 8.",
        StandIn = "Stand-in" => "Someone flew for you while you were on the bench, and keeps two fifths of the bounty.",
        Loaner = "Loaner" => "Your mech was in the shop, so you rented one, by the build point.",
        Collateral = "Collateral" => "Your share of the blocks and crowds that were lost.",
        Repairs = "Repairs" => "For each point that a stat was short at the end.",
        Recovery = "Towing" => "Your mech didn't walk home.",
        Medical = "Medical bills" => "For each point of Overflow. Care that gets you back sooner is extra.",
        Rent = "Hangar rent" => "For each week since the last contract.",
        Interest = "Interest" => "On what you owed, compounded weekly.",
        Care = "Medical care" => "A week less on the bench.",
        Repaint = "Repainting" => "The paint job works again.",
        Frame = "Frame upgrade" => "5 more build points, 3 of which may go on stats.",
        ModSlot = "Mod slot" => "One more mod on each weapon.",
        Adjustment = "The GM's adjustment" => "No reason is required.",
        BroughtForward = "Brought forward" => "Older entries, added together.",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub week: u16,
    /// The number, from 1, of the contract whose invoice it is on.
    pub invoice: Option<u8>,
    pub item: Item,
    /// The points, weeks or people that it is for, or else 0.
    pub quantity: u16,
    /// Less than 0 for a cost.
    pub dollars: i32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    /// Whoever last fought from this seat. Empty if only a bot has.
    pub name: String,
    pub mech: MechBuild,
    pub budget: Budget,
    /// Oldest first.
    pub entries: Vec<Entry>,
    /// The first week in which the pilot can fly.
    pub fit_in: u16,
    /// The same for the mech.
    pub mended_in: u16,
    pub coreshock: u16,
    pub is_paint_ruined: bool,
}

impl Ledger {
    /// It starts with no more than any `ceiling`.
    pub(super) fn open(mech: MechBuild, budget: Budget, week: u16, ceiling: Option<i64>) -> Self {
        let (name, entries, fit_in, mended_in, coreshock, is_paint_ruined) = Default::default();
        let mut ledger = Self { name, mech, budget, entries, fit_in, mended_in, coreshock, is_paint_ruined };
        ledger.enter(Entry {
            week,
            invoice: None,
            item: Item::Advance,
            quantity: 0,
            dollars: prices::ADVANCE,
        });
        if let Some(short) = ceiling.map(|most| most - ledger.balance()).filter(|&short| short < 0) {
            let dollars = short.try_into().unwrap_or(-i32::MAX);
            ledger.enter(Entry { week, invoice: None, item: Item::BuyIn, quantity: 0, dollars });
        }
        ledger
    }

    /// Less than 0 is debt.
    pub fn balance(&self) -> i64 {
        self.entries.iter().map(|entry| i64::from(entry.dollars)).sum()
    }

    /// The lines of the invoice for the contract with this number, from 1.
    pub fn invoice(&self, contract: usize) -> impl Iterator<Item = &Entry> + Clone {
        self.entries.iter().filter(move |entry| entry.invoice.map(usize::from) == Some(contract))
    }

    pub const fn needs_stand_in(&self, week: u16) -> bool {
        week < self.fit_in
    }

    pub const fn needs_loaner(&self, week: u16) -> bool {
        week < self.mended_in
    }

    /// The first of the best stock mechs that its budget covers.
    pub fn loaner(&self) -> &'static MechBuild {
        let stock = &Catalogue::stock().mechs;
        let is_covered = |tier: Budget| tier.points <= self.budget.points && tier.mods <= self.budget.mods;
        let covered = stock.iter().rev().filter(|each| is_covered(each.budget()));
        covered.max_by_key(|each| each.budget().points).unwrap_or(&stock[0])
    }

    pub fn mech_in(&self, week: u16) -> &MechBuild {
        if self.needs_loaner(week) { self.loaner() } else { &self.mech }
    }

    pub fn scars_in(&self, week: u16) -> Scars {
        Scars {
            coreshock: if self.needs_stand_in(week) { 0 } else { self.coreshock },
            is_paint_ruined: self.is_paint_ruined && !self.needs_loaner(week),
        }
    }

    pub(super) fn enter(&mut self, entry: Entry) {
        self.entries.push(entry);
        if self.entries.len() > MAX_ENTRIES {
            let dollars = self.entries.remove(0).dollars.saturating_add(self.entries[0].dollars);
            self.entries[0] =
                Entry { invoice: None, item: Item::BroughtForward, quantity: 0, dollars, ..self.entries[0] };
        }
    }
}
