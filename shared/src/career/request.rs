//! What people can ask of a career between its fights.

use serde::{Deserialize, Serialize};

use super::{
    Books, Career, Posting,
    board::{MAX_OF_THE_GMS, MAX_POSTINGS},
    ledger::{Entry, Item, Ledger},
    mechanic, prices,
};
use crate::{
    content::{Budget, ContentError, Scenario},
    names::named,
};

named! {
    Purchase, "purchase" {
        Care = "Medical care" => "One week less on the bench.",
        Repaint = "Repaint" => "A ruined Custom Paint Job can stop an attack again.",
        Frame = "Frame upgrade" => "5 more build points, 3 of which may go on stats, past the usual cap.",
        ModSlot = "Mod slot" => "One more mod on each weapon, never the same one twice.",
    }
}

/// A GM's change to one ledger.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Amendment {
    /// It is added to the balance.
    Dollars(i32),
    BenchWeeks(u8),
    ShopWeeks(u8),
    Coreshock(u8),
    PaintRuined(bool),
    Budget(Budget),
}

impl Amendment {
    /// In one amendment, or as one contract's pay.
    pub const MOST_DOLLARS: i32 = 1_000_000;
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[rustfmt::skip]
pub enum CareerRequest {
    // For one's own seat, or as host for a bot's.
    Buy { seat: u8, purchase: Purchase },
    /// Has the mechanic spend any build points and mod slots that are free.
    Fit { seat: u8 },
    /// The host's or the GM's. It makes the posting at this place the next contract.
    Sign(u8),
    // The GM's.
    Post(Box<Scenario>),
    Reword { posting: u8, weeks_away: u8, pay: i32 },
    Withdraw(u8),
    Amend { seat: u8, amendment: Amendment },
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Rebuff {
    #[error("This career is over.")]
    Over,
    #[error("The squad is out on a contract.")]
    Deployed,
    #[error("That seat has no ledger.")]
    NoSuchLedger,
    #[error("That contract is no longer on the board.")]
    NoSuchPosting,
    #[error("The board has room for {MAX_OF_THE_GMS} of the GM's contracts; withdraw one.")]
    BoardIsFull,
    #[error("The board can't be left empty.")]
    LastPosting,
    #[error(
        "That would take the debt past the {} of credit that a pilot has.",
        crate::text::career::dollars(prices::CREDIT)
    )]
    NoCredit,
    #[error("This pilot isn't on the bench.")]
    NotBenched,
    #[error("The paint isn't ruined.")]
    PaintIsFine,
    #[error("No mech can take more than that.")]
    AtTheLimit,
    #[error("A contract is at least a week away, and a sum is at most $1,000,000.")]
    OutOfRange,
    #[error("That isn't legal: {0}.")]
    Illegal(#[from] ContentError),
}

fn require(holds: bool, rebuff: Rebuff) -> Result<(), Rebuff> {
    if holds { Ok(()) } else { Err(rebuff) }
}

impl Purchase {
    pub const fn price(self, ledger: &Ledger) -> i32 {
        match self {
            Self::Care => prices::CARE,
            Self::Repaint => prices::REPAINT,
            Self::Frame => prices::frame(ledger.budget),
            Self::ModSlot => prices::mod_slot(ledger.budget),
        }
    }
}

impl Books {
    /// The weeks from next week on that are before `week`.
    pub const fn weeks_before(&self, week: u16) -> u16 {
        week.saturating_sub(self.week).saturating_sub(1)
    }

    /// Whether a seat may buy this now. The same words disable its button.
    pub fn allow(&self, seat: usize, purchase: Purchase) -> Result<(), Rebuff> {
        require(self.finale.is_none(), Rebuff::Over)?;
        let ledger = self.ledgers.get(seat).ok_or(Rebuff::NoSuchLedger)?;
        match purchase {
            Purchase::Care => require(self.weeks_before(ledger.fit_in) > 0, Rebuff::NotBenched),
            Purchase::Repaint => require(ledger.is_paint_ruined, Rebuff::PaintIsFine),
            Purchase::Frame => require(
                ledger.budget.points <= Budget::MOST.points - prices::FRAME_POINTS,
                Rebuff::AtTheLimit,
            ),
            Purchase::ModSlot => require(ledger.budget.mods < Budget::MOST.mods, Rebuff::AtTheLimit),
        }?;
        require(ledger.balance() + i64::from(prices::CREDIT - purchase.price(ledger)) >= 0, Rebuff::NoCredit)
    }
}

impl Career {
    /// The caller has checked who is asking. A rebuff changes nothing.
    pub fn grant(&mut self, request: CareerRequest) -> Result<(), Rebuff> {
        require(self.books.finale.is_none(), Rebuff::Over)?;
        require(!self.is_deployed(), Rebuff::Deployed)?;
        let (now, books) = (self.books.week, &mut self.books);
        let place = |posting: u8| {
            Some(usize::from(posting)).filter(|&place| place < books.board.len()).ok_or(Rebuff::NoSuchPosting)
        };
        match request {
            CareerRequest::Buy { seat, purchase } => {
                books.allow(seat.into(), purchase)?;
                buy(books.ledger(seat)?, purchase, now)
            }
            CareerRequest::Fit { seat } => {
                let ledger = books.ledger(seat)?;
                ledger.mech = mechanic::fit(&ledger.mech, ledger.budget);
            }
            CareerRequest::Sign(posting) => books.signed = place(posting).map(|_| posting)?,
            CareerRequest::Post(scenario) => {
                let own = books.board.iter().filter(|each| each.is_gms).count();
                require(own < MAX_OF_THE_GMS && books.board.len() < MAX_POSTINGS, Rebuff::BoardIsFull)?;
                scenario.validate()?;
                books.signed = books.board.len() as u8;
                books.board.push(Posting::of(&scenario, now.saturating_add(2), 100, true));
                self.scenarios.push(*scenario);
            }
            CareerRequest::Reword { posting, weeks_away, pay } => {
                require(weeks_away > 0 && (0..=Amendment::MOST_DOLLARS).contains(&pay), Rebuff::OutOfRange)?;
                let place = place(posting)?;
                (books.board[place].week, books.board[place].pay) =
                    (now.saturating_add(weeks_away.into()), pay);
            }
            CareerRequest::Withdraw(posting) => {
                let place = place(posting)?;
                require(books.board.len() > 1, Rebuff::LastPosting)?;
                books.board.remove(place);
                self.scenarios.remove(place);
                books.signed = books.signed.saturating_sub((books.signed >= posting).into());
            }
            CareerRequest::Amend { seat, amendment } => amend(books.ledger(seat)?, amendment, now)?,
        }
        Ok(())
    }
}

impl Books {
    fn ledger(&mut self, seat: u8) -> Result<&mut Ledger, Rebuff> {
        self.ledgers.get_mut(usize::from(seat)).ok_or(Rebuff::NoSuchLedger)
    }
}

fn buy(ledger: &mut Ledger, purchase: Purchase, week: u16) {
    let dollars = -purchase.price(ledger);
    let item = match purchase {
        Purchase::Care => Item::Care,
        Purchase::Repaint => Item::Repaint,
        Purchase::Frame => Item::Frame,
        Purchase::ModSlot => Item::ModSlot,
    };
    ledger.enter(Entry { week, invoice: None, item, quantity: 0, dollars });
    match purchase {
        Purchase::Care => ledger.fit_in -= 1,
        Purchase::Repaint => ledger.is_paint_ruined = false,
        Purchase::Frame => ledger.budget.points += prices::FRAME_POINTS,
        Purchase::ModSlot => ledger.budget.mods += 1,
    }
}

fn amend(ledger: &mut Ledger, amendment: Amendment, week: u16) -> Result<(), Rebuff> {
    let back_after = |weeks: u8| week.saturating_add(u16::from(weeks) + 1);
    match amendment {
        Amendment::Dollars(dollars) => {
            require(dollars.unsigned_abs() <= Amendment::MOST_DOLLARS.unsigned_abs(), Rebuff::OutOfRange)?;
            ledger.enter(Entry { week, invoice: None, item: Item::Adjustment, quantity: 0, dollars })
        }
        Amendment::BenchWeeks(weeks) => ledger.fit_in = back_after(weeks),
        Amendment::ShopWeeks(weeks) => ledger.mended_in = back_after(weeks),
        Amendment::Coreshock(level) => ledger.coreshock = level.into(),
        Amendment::PaintRuined(is_ruined) => ledger.is_paint_ruined = is_ruined,
        Amendment::Budget(budget) => {
            budget.validate().and(budget.allow(&ledger.mech))?;
            ledger.budget = budget;
        }
    }
    Ok(())
}
