//! How a bot runs its ledger, and a whole career of bots.

use super::{Books, Career, CareerRequest, Posting, Purchase, ledger::Ledger, prices};
use crate::{
    bots::Lineup,
    content::{Budget, Catalogue},
    dice::Seed,
    engine::Fight,
    hunt::setup::Setup,
    ids::Viewer,
    options::Options,
    phases::Side,
};

/// What a bot is willing to owe.
const NERVE: i64 = 3_000;
/// It buys nothing past the best that stock mechs have.
const AMBITION: Budget = Budget::TIERS[2].1;
const POINTS_A_MOD: u8 = 8;

impl Career {
    fn buy(&mut self, seat: u8, purchase: Purchase) -> bool {
        self.grant(CareerRequest::Buy { seat, purchase }).is_ok()
    }

    /// What a bot does on being paid.
    pub fn shop_for(&mut self, seat: u8) {
        self.buy(seat, Purchase::Repaint);
        while let Some(purchase) = self.books.ledgers.get(usize::from(seat)).and_then(next_upgrade)
            && self.buy(seat, purchase)
        {}
        self.grant(CareerRequest::Fit { seat }).ok();
    }

    /// What a bot does just before a contract: it buys care, if that costs less than a stand-in.
    pub fn prepare(&mut self, seat: u8) -> Option<()> {
        let (ledger, posting) = (self.books.ledgers.get(usize::from(seat))?, self.books.next()?);
        let (weeks, credit) =
            (ledger.fit_in.saturating_sub(posting.week), ledger.balance() + i64::from(prices::CREDIT));
        let bill = i64::from(weeks) * i64::from(prices::CARE);
        (bill < stand_in_fee(posting).min(credit))
            .then(|| (0..weeks).for_each(|_| _ = self.buy(seat, Purchase::Care)))
    }
}

fn next_upgrade(ledger: &Ledger) -> Option<Purchase> {
    let Budget { points, mods } = ledger.budget;
    let is_due_a_mod =
        mods < AMBITION.mods && points >= Budget::STANDARD.points + mods.saturating_sub(1) * POINTS_A_MOD;
    let purchase = if is_due_a_mod {
        Some(Purchase::ModSlot)
    } else {
        (points < AMBITION.points).then_some(Purchase::Frame)
    };
    purchase.filter(|purchase| ledger.balance() + NERVE >= purchase.price(ledger).into())
}

fn stand_in_fee(posting: &Posting) -> i64 {
    i64::from(posting.pay) * i64::from(prices::STAND_IN) / 100
}

/// The place of the posting that leaves the squad most, if it wins.
fn best_posting(books: &Books) -> Option<u8> {
    let net = |posting: &Posting, ledger: &Ledger| {
        let care = i64::from(ledger.fit_in.saturating_sub(posting.week)) * i64::from(prices::CARE);
        // A loaner is worse than its rent suggests.
        let loaner = i64::from(ledger.needs_loaner(posting.week)) * i64::from(posting.pay) / 2;
        let rent = i64::from(posting.week.saturating_sub(books.week)) * i64::from(prices::RENT);
        i64::from(posting.pay) - care.min(stand_in_fee(posting)) - loaner - rent
    };
    let worth = |posting: &Posting| books.ledgers.iter().map(|ledger| net(posting, ledger)).sum::<i64>();
    (0..=u8::MAX).zip(&books.board).max_by_key(|&(_, posting)| worth(posting)).map(|(place, _)| place)
}

/// Has bots play a career to its end, showing `watch` each fight before it begins. `None` means that one stalled.
pub fn play_out(
    fight: &mut Fight,
    seed: Seed,
    pilots: u8,
    mut watch: impl FnMut(&mut Fight, &Setup),
) -> Option<Books> {
    let [a, b, c, d, ..] = seed.0;
    let mut career = Career::new(pilots.into(), u32::from_le_bytes([a, b, c, d]));
    while let Some(place) = best_posting(&career.books) {
        career.grant(CareerRequest::Sign(place)).ok()?;
        (0..pilots).for_each(|seat| _ = career.prepare(seat));
        let (setup, number) = (career.deploy(Options::default())?, career.books.history.len() as u32);
        watch(fight, &setup);
        Lineup::default().play_out(fight, &setup, seed.child(number), |_, _, _| {})?;
        career.settle(&fight.seen_by(Viewer::GM), 0)?;
        (0..pilots).for_each(|seat| career.shop_for(seat));
    }
    Some(career.books)
}

/// Whether bots win this fight in the mechs that a career starts with, which shows what its upgrades are worth.
pub fn wins_unimproved(fight: &mut Fight, setup: &Setup, seed: Seed) -> bool {
    let squad = Catalogue::stock().mechs.iter().take(setup.squad.len()).cloned().collect();
    let outcome = Lineup::default().play_out(fight, &Setup { squad, ..setup.clone() }, seed, |_, _, _| {});
    outcome.is_some_and(|outcome| outcome.winner() == Side::Pilots)
}
