//! A career: a run of Hunt contracts, and what each one costs.
//!
//! A server keeps a [`Career`], and shows everyone at its table the [`Books`].

mod board;
mod file;
mod invoice;
pub mod ledger;
pub mod manager;
mod mechanic;
pub mod prices;
mod request;

pub use board::{LADDER, Posting};
pub use file::{BadCareer, MAX_CAREER_BYTES};
pub use request::{Amendment, CareerRequest, Purchase, Rebuff};
use serde::{Deserialize, Serialize};

use self::{invoice::Deployment, ledger::Ledger};
use crate::{
    content::{Catalogue, MechBuild, Scenario},
    hunt::setup::{MAX_PILOTS, Setup},
    names::named,
    options::Options,
    phases::Outcome,
};

/// The contracts that a squad's licence is good for.
pub const LICENCE: usize = 15;

named! {
    Finale, "ending" {
        Legend = "Paid in full" => "The Category 6 is dealt with. Your account is closed, with thanks.",
        Bankrupt = "Repossessed" => "The squad's debts passed its limit. Please leave the keys in the mechs.",
        Expired = "Licence expired" => "Fifteen contracts, and the Category 6 is still up there. We are going in another direction.",
    }
}

/// A contract that has been fought.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub name: String,
    pub category: u8,
    pub week: u16,
    pub outcome: Outcome,
}

/// All of a career that anyone at its table may know.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Books {
    /// That of the last contract, or 0.
    pub week: u16,
    /// The rungs of the [`LADDER`] that have been climbed.
    pub rung: u8,
    /// By seat.
    pub ledgers: Vec<Ledger>,
    pub board: Vec<Posting>,
    /// The place on the board of the next contract.
    pub signed: u8,
    pub history: Vec<Job>,
    pub finale: Option<Finale>,
}

impl Books {
    /// The Category that the next win has to be against.
    pub fn category(&self) -> u8 {
        let [.., last] = LADDER;
        LADDER.get(usize::from(self.rung)).copied().unwrap_or(last)
    }

    pub fn next(&self) -> Option<&Posting> {
        self.board.get(usize::from(self.signed))
    }

    /// What the squad has between them.
    pub fn balance(&self) -> i64 {
        self.ledgers.iter().map(Ledger::balance).sum()
    }

    /// The balance below which the squad is ruined.
    pub fn debt_limit(&self) -> i64 {
        -i64::from(prices::RUIN) * self.ledgers.len() as i64
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Career {
    books: Books,
    /// One for each posting. They hold the GM's secrets.
    scenarios: Vec<Scenario>,
    /// Each board follows from it.
    seed: u32,
    /// Who is out on a contract that is yet to be paid for. Paying takes it, so none is paid twice.
    deployed: Option<Vec<Deployment>>,
}

impl Career {
    pub const USUAL_SQUAD: usize = 4;

    pub fn new(pilots: usize, seed: u32) -> Self {
        let (week, rung, ledgers, board, signed, history, finale) = Default::default();
        let books = Books { week, rung, ledgers, board, signed, history, finale };
        let mut career = Self { books, scenarios: Vec::new(), seed, deployed: None };
        career.resize(pilots);
        career.post_contracts();
        career
    }

    pub const fn books(&self) -> &Books {
        &self.books
    }

    /// That of the posting at this place on the board.
    pub fn scenario(&self, place: usize) -> Option<&Scenario> {
        self.scenarios.get(place)
    }

    pub fn next_scenario(&self) -> Option<&Scenario> {
        self.scenario(self.books.signed.into())
    }

    /// The fewest seats that it can have now: once it is under way, no ledger is thrown away.
    pub const fn fewest_pilots(&self) -> usize {
        if self.books.history.is_empty() { 1 } else { self.books.ledgers.len() }
    }

    /// A latecomer gets the smallest budget in the squad, so as not to hold it back, and the biggest debt.
    pub fn resize(&mut self, pilots: usize) {
        let pilots = pilots.clamp(1, MAX_PILOTS).max(self.fewest_pilots());
        let Books { ledgers, week, .. } = &mut self.books;
        let budget = ledgers.iter().map(|each| each.budget).min().unwrap_or_default();
        let balance = ledgers.iter().map(Ledger::balance).min();
        ledgers.truncate(pilots);
        for mech in Catalogue::stock().mechs.iter().take(pilots).skip(ledgers.len()) {
            ledgers.push(Ledger::open(mechanic::fit(mech, budget), budget, *week, balance));
        }
    }

    /// Whether it is the same career as `other`, and at least as far on.
    pub fn follows(&self, other: &Self) -> bool {
        self.seed == other.seed && self.books.history.starts_with(&other.books.history)
    }

    /// The mech that a seat has built, which has to be within that seat's own budget.
    pub fn refit(&mut self, seat: usize, mech: &MechBuild) -> Result<(), Rebuff> {
        let ledger = self.books.ledgers.get_mut(seat).ok_or(Rebuff::NoSuchLedger)?;
        ledger.budget.allow(mech)?;
        ledger.mech.clone_from(mech);
        Ok(())
    }

    /// Whose seat it is, for when the career moves to another host.
    pub fn name(&mut self, seat: usize, name: &str) {
        self.books.ledgers.get_mut(seat).into_iter().for_each(|ledger| name.clone_into(&mut ledger.name));
    }

    /// The fight for the posting at this place, with whoever and whatever would be fit for it.
    pub fn setup(&self, place: usize, options: Options) -> Option<Setup> {
        let (scenario, week) = (self.scenario(place)?.clone(), self.books.board.get(place)?.week);
        let ledgers = self.books.ledgers.iter();
        let squad = ledgers.clone().map(|ledger| ledger.mech_in(week).clone()).collect();
        let scars = ledgers.map(|ledger| ledger.scars_in(week)).collect();
        Some(Setup { scenario, squad, options, heroes: Vec::new(), scars })
    }

    /// Sets out on the signed contract. `None` if the career is over.
    pub fn deploy(&mut self, options: Options) -> Option<Setup> {
        let (setup, week) = (self.setup(self.books.signed.into(), options)?, self.books.next()?.week);
        self.deployed = Some(self.books.ledgers.iter().map(|ledger| Deployment::of(ledger, week)).collect());
        Some(setup)
    }

    pub const fn is_deployed(&self) -> bool {
        self.deployed.is_some()
    }
}
