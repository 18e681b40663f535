//! A career in words.

use crate::career::{
    Books, Posting,
    ledger::{Entry, Item, Ledger},
};

/// Like "$12,500" or "−$300".
pub fn dollars(amount: impl Into<i64>) -> String {
    let amount = amount.into();
    let digits = amount.unsigned_abs().to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    format!("{}${}", if amount < 0 { "−" } else { "" }, groups.collect::<Vec<_>>().join(","))
}

pub fn weeks(count: u16) -> String {
    format!("{count} week{}", if count == 1 { "" } else { "s" })
}

/// What an entry is for, like "Repairs, 7 points".
pub fn entry(&Entry { item, quantity, .. }: &Entry) -> String {
    let plural = if quantity == 1 { "" } else { "s" };
    match item {
        _ if quantity == 0 => item.to_string(),
        Item::Rent | Item::Interest => format!("{item}, {}", weeks(quantity)),
        Item::Medical => format!("{item}, {quantity} Overflow"),
        Item::Daring => format!("{item}, {quantity} risk{plural}"),
        Item::Audience => format!("{item} of {quantity}"),
        _ => format!("{item}, {quantity} point{plural}"),
    }
}

/// What is wrong with a pilot and their mech.
pub fn troubles(books: &Books, ledger: &Ledger) -> Vec<String> {
    let time_off = |what: &str, back_in| {
        Some(books.weeks_before(back_in))
            .filter(|&count| count > 0)
            .map(|count| format!("{what} for {}", weeks(count)))
    };
    let troubles = [
        time_off("Benched", ledger.fit_in),
        time_off("In the shop", ledger.mended_in),
        (ledger.coreshock > 0).then(|| format!("Coreshock {}", ledger.coreshock)),
        ledger.is_paint_ruined.then(|| "Paint ruined".into()),
    ];
    troubles.into_iter().flatten().collect()
}

/// Like "First Contact: Category 2, in 2 weeks, $12,000 each".
pub fn posting(books: &Books, posting: &Posting) -> String {
    let (name, wait) = (&posting.contract.name, weeks(posting.week.saturating_sub(books.week)));
    format!("{name}: Category {}, in {wait}, {} each", posting.category(), dollars(posting.pay))
}
