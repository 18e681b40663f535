//! The contract board.

use serde::{Deserialize, Serialize};

use super::{Books, Career, prices};
use crate::{
    content::{Budget, Catalogue, Scenario, Toughness, find},
    dice::{Dice, Nonce, Seed, Stream},
    hunt::setup::MAX_PILOTS,
    protocol::{Contract, Deal},
};

/// The Category that each win has to be against.
pub const LADDER: [u8; 10] = [1, 1, 2, 2, 3, 3, 4, 4, 5, 6];
pub(super) const MAX_OF_THE_GMS: usize = 5;
pub(super) const MAX_POSTINGS: usize = TERMS.len() + MAX_OF_THE_GMS;

/// For each Category, its stock Hunts, with the percentage of their usual hit points that their kaiju have in a career.
/// By Category 3 a squad is far better than those Hunts were written for, and after that it is behind.
const STOCK: [&[(&str, u16)]; 6] = [
    &[("pest-control", 70), ("subsidence", 105), ("double-booking", 75)],
    &[("first-contact", 130), ("hard-sell", 100), ("growth-sector", 85)],
    &[("air-rights", 260), ("deep-discount", 290), ("meltdown-sale", 260)],
    &[("siege-pricing", 35), ("noise-complaint", 75)],
    &[("final-notice", 36)],
    &[("act-of-god", 44)],
];

/// Each board's three offers: the weeks until the kaiju lands, and the percentages of the usual pay and hit points.
const TERMS: [(u16, i32, u16); 3] = [(1, 125, 100), (2, 100, 90), (4, 100, 100)];

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Posting {
    pub contract: Contract,
    pub about: String,
    /// When the kaiju lands, whoever is fit to meet it.
    pub week: u16,
    /// For each pilot.
    pub pay: i32,
    pub is_gms: bool,
}

impl Posting {
    pub(super) fn of(scenario: &Scenario, week: u16, pay_percent: i32, is_gms: bool) -> Self {
        let mut posting = Self {
            contract: Contract::of(&scenario.clone().into()),
            about: scenario.about.clone(),
            week,
            pay: 0,
            is_gms,
        };
        posting.pay = prices::bounty(posting.category()) * pay_percent / 100;
        posting
    }

    pub const fn category(&self) -> u8 {
        if let Deal::Hunt { category, .. } = self.contract.deal { category } else { 0 }
    }
}

impl Books {
    /// Whether winning it would climb a rung.
    pub fn would_advance(&self, posting: &Posting) -> bool {
        posting.category() >= self.category()
    }
}

impl Career {
    /// Puts up a fresh board. The GM's contracts stay until their week has gone.
    pub(super) fn post_contracts(&mut self) {
        let Books { week: now, finale, .. } = self.books;
        let old = std::mem::take(&mut self.books.board).into_iter().zip(std::mem::take(&mut self.scenarios));
        let kept = old.filter(|(posting, _)| posting.is_gms && posting.week > now);

        let stock = STOCK[usize::from(self.books.category()) - 1];
        let (number, die) = (self.books.history.len() as u32, Dice::one(stock.len() as u8));
        let first =
            Seed::from_number(self.seed.into()).faces(Stream::Secret, number, Nonce::default(), die)[0];
        let fresh = stock.iter().cycle().skip(first.into()).zip(TERMS).map(
            |(&(id, usual), (weeks, pay, toughness))| {
                let scenario = scaled(id, usual * toughness / 100);
                (Posting::of(&scenario, now.saturating_add(weeks), pay, false), scenario)
            },
        );
        (self.books.board, self.scenarios) =
            fresh.chain(kept).filter(|_| finale.is_none()).take(MAX_POSTINGS).unzip();
        self.books.signed = 1;
    }
}

fn scaled(id: &str, percent: u16) -> Scenario {
    let scenario = find(id, &Catalogue::stock().scenarios).expect("the ladder names stock Hunts");
    let scale = |pilots| {
        let toughness = u32::from(scenario.toughness_for(pilots).0) * u32::from(percent) / 100;
        Toughness((toughness as u16).clamp(*Toughness::RANGE.start(), *Toughness::RANGE.end()))
    };
    // Each ledger has its own budget, and the stated difficulty was for other mechs.
    Scenario {
        toughness: (1..=MAX_PILOTS).map(scale).collect(),
        budget: Budget::MOST,
        difficulty: None,
        ..scenario.clone()
    }
}
