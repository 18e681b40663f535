//! Paying for a fight, and what it leaves each pilot and mech with.

use serde::{Deserialize, Serialize};

use super::{
    Books, Career, Finale, Job, LADDER, LICENCE, Posting,
    ledger::{Entry, Item, Ledger},
    prices,
};
use crate::{
    engine::Field,
    hunt::{setup::Scars, systems::System},
    mech::{Fate, MechView, Stat},
    phases::{Outcome, Side},
};

/// How one seat went into a fight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Deployment {
    has_stand_in: bool,
    /// The loaner's build points.
    loaner: Option<u8>,
    scars: Scars,
}

impl Deployment {
    pub fn of(ledger: &Ledger, week: u16) -> Self {
        let loaner = ledger.needs_loaner(week).then(|| ledger.loaner().budget().points);
        Self { has_stand_in: ledger.needs_stand_in(week), loaner, scars: ledger.scars_in(week) }
    }

    /// The Overflow that the pilot took in this fight.
    fn injury(self, mech: MechView) -> u16 {
        mech.pilot.overflow.saturating_sub(self.scars.overflow())
    }
}

/// What is the same on every seat's invoice.
struct Terms {
    bounty: i32,
    collateral: u16,
    weeks: u16,
    spectators: u32,
}

/// An item, its quantity, and its dollars.
type Line = (Item, u16, i32);

impl Career {
    /// Pays for the fight on `field`. It does nothing unless that is over, and is yet to be paid for.
    pub fn settle(&mut self, field: &Field, spectators: u32) -> Option<()> {
        let (outcome, deployed) = (field.outcome()?, self.deployed.take()?);
        let posting @ &Posting { week, pay, .. } = &self.books.next()?.clone();
        let share = match outcome {
            Outcome::Repelled => prices::REPELLED,
            _ if outcome.winner() == Side::Pilots => 100,
            _ => 0,
        };
        let terms = Terms {
            bounty: percent(pay, share),
            collateral: field.collateral().lost,
            weeks: week.saturating_sub(self.books.week),
            spectators: spectators.min(prices::MOST_SPECTATORS),
        };
        let books = &mut self.books;
        books.history.push(Job {
            name: posting.contract.name.clone(),
            category: posting.category(),
            week,
            outcome,
        });
        let invoice = Some(books.history.len() as u8);
        for ((ledger, deployment), mech) in books.ledgers.iter_mut().zip(deployed).zip(field.mechs()) {
            for (item, quantity, dollars) in lines(&terms, ledger, deployment, mech) {
                ledger.enter(Entry { week, invoice, item, quantity, dollars });
            }
            take_toll(ledger, deployment, mech, week);
        }
        books.rung += u8::from(share > 0 && books.would_advance(posting));
        (books.week, books.finale) = (week, finale(books));
        let fought = usize::from(books.signed);
        books.board.remove(fought);
        self.scenarios.remove(fought);
        self.post_contracts();
        Some(())
    }
}

fn finale(books: &Books) -> Option<Finale> {
    match () {
        () if usize::from(books.rung) >= LADDER.len() => Some(Finale::Legend),
        () if books.balance() < books.debt_limit() => Some(Finale::Bankrupt),
        () => (books.history.len() >= LICENCE).then_some(Finale::Expired),
    }
}

fn percent(dollars: i32, percent: i32) -> i32 {
    clamp(i64::from(dollars) * i64::from(percent) / 100)
}

fn clamp(dollars: i64) -> i32 {
    dollars.clamp((-i32::MAX).into(), i32::MAX.into()) as i32
}

fn lines(terms: &Terms, ledger: &Ledger, deployment: Deployment, mech: MechView) -> Vec<Line> {
    let cost = |item, quantity: u16, each: i32| (item, quantity, -i32::from(quantity) * each);
    let missing = Stat::ALL.iter().map(|&stat| u16::from(mech.stats.missing(stat))).sum();
    let debt = clamp(-ledger.balance()).max(0);
    let owed = (0..terms.weeks).fold(debt, |owed, _| percent(owed, 100 + prices::INTEREST));
    let costs = [
        (Item::StandIn, 0, -percent(terms.bounty, prices::STAND_IN) * i32::from(deployment.has_stand_in)),
        cost(Item::Loaner, deployment.loaner.unwrap_or_default().into(), prices::LOANER),
        cost(Item::Collateral, terms.collateral, prices::COLLATERAL),
        cost(Item::Repairs, missing, prices::REPAIR),
        (Item::Recovery, 0, -prices::RECOVERY * i32::from(is_wrecked(mech))),
        cost(Item::Medical, deployment.injury(mech), prices::MEDICAL),
        cost(Item::Rent, terms.weeks, prices::RENT),
        (Item::Interest, terms.weeks, debt - owed),
    ];
    let others = stream(terms, mech).into_iter().flatten().chain(costs).filter(|&(.., dollars)| dollars != 0);
    // A bounty of nothing is worth saying.
    [(Item::Bounty, 0, terms.bounty)].into_iter().chain(others).collect()
}

fn stream(terms: &Terms, mech: MechView) -> Option<[Line; 3]> {
    let (tips, daring) = (i32::from(mech.record.tips), i32::from(mech.record.daring) * prices::DARING);
    // A drone's rig earns tips too.
    (tips > 0 || mech.loadout.fitting(System::StreamingRig).is_some()).then(|| {
        let bonus = percent(tips + daring, terms.spectators as i32 * prices::SPECTATOR);
        [
            (Item::Tips, 0, tips),
            (Item::Daring, mech.record.daring, daring),
            (Item::Audience, terms.spectators as u16, bonus),
        ]
    })
}

/// A pilot who is knocked out leaves a mech that can still be walked home.
fn is_wrecked(mech: MechView) -> bool {
    mech.record.fate.is_some_and(|fate| fate != Fate::KnockedOut)
}

fn take_toll(ledger: &mut Ledger, deployment: Deployment, mech: MechView, week: u16) {
    // Time off starts with the week after the fight.
    let back_after = |weeks: u16| week.saturating_add(weeks).saturating_add(1);
    if !deployment.has_stand_in {
        (ledger.fit_in, ledger.coreshock) = (back_after(deployment.injury(mech)), mech.pilot.coreshock);
    }
    if deployment.loaner.is_none() {
        let weeks = prices::SHOP_WEEKS[usize::from(mech.record.fate == Some(Fate::Exploded))];
        ledger.mended_in = back_after(if is_wrecked(mech) { weeks } else { 0 });
        ledger.is_paint_ruined |= mech.loadout.fitting(System::PaintJob).is_some_and(|paint| paint.used > 0);
    }
}
