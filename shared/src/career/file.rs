//! A career as a file, for moving it to another host.

use serde::{Deserialize, Serialize};

use super::{Amendment, Career, LADDER, LICENCE, Posting, board::MAX_POSTINGS, ledger::MAX_ENTRIES};
use crate::{
    content::{ContentError, MAX_NAME_CHARS},
    format::{Format, NewerFormat},
    hunt::setup::MAX_PILOTS,
    names::one_line,
};

const FORMAT: Format = Format(1);
/// About thirty times a usual one's.
pub const MAX_CAREER_BYTES: usize = 3 << 20;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadCareer {
    #[error("it isn't a Redline career, or is cut short")]
    NotACareer,
    #[error(transparent)]
    Newer(#[from] NewerFormat),
    #[error("it is over the limit of {} MiB", MAX_CAREER_BYTES >> 20)]
    TooBig,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("a mech or a contract in it isn't legal: {0}")]
    Illegal(#[from] ContentError),
}

#[derive(Serialize, Deserialize)]
struct File<C> {
    redline_career: u32,
    career: C,
}

impl Career {
    /// One that is out on a contract is written as it was before it set out.
    pub fn to_file(&self) -> String {
        let file = File { redline_career: FORMAT.0, career: Self { deployed: None, ..self.clone() } };
        serde_json::to_string(&file).expect("a career is plain data") + "\n"
    }

    pub fn from_file(bytes: &[u8]) -> Result<Self, BadCareer> {
        if bytes.len() > MAX_CAREER_BYTES {
            return Err(BadCareer::TooBig);
        }
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let head: File<serde::de::IgnoredAny> =
            serde_json::from_str(&text).map_err(|_| BadCareer::NotACareer)?;
        FORMAT.admit(head.redline_career)?;
        let File::<Self> { career, .. } = serde_json::from_str(&text)
            .map_err(|error| BadCareer::Damaged(one_line(&error.to_string(), 200)))?;
        career.check().map(|()| Self { deployed: None, ..career })
    }

    fn check(&self) -> Result<(), BadCareer> {
        let ensure = |holds: bool, what: &str| holds.ok_or_else(|| BadCareer::Damaged(what.into()));
        let is_plain = |name: &str| one_line(name, MAX_NAME_CHARS) == name;
        let books = &self.books;
        ensure((1..=MAX_PILOTS).contains(&books.ledgers.len()), "a career has 1 to 6 ledgers")?;
        for ledger in &books.ledgers {
            ensure(is_plain(&ledger.name), "a pilot's name is one short line")?;
            ensure(ledger.entries.len() <= MAX_ENTRIES, "a ledger has too many entries")?;
            ledger.budget.validate().and(ledger.budget.allow(&ledger.mech))?;
        }
        let is_under_way = books.finale.is_none();
        let spare = usize::from(!is_under_way);
        ensure(usize::from(books.rung) < LADDER.len() + spare, "it is past the top of the ladder")?;
        ensure(books.history.len() < LICENCE + spare, "it has more contracts than its licence allows")?;
        ensure(books.history.iter().all(|job| is_plain(&job.name)), "a contract's name is one short line")?;
        let is_matched = books.board.len() == self.scenarios.len() && books.board.len() <= MAX_POSTINGS;
        ensure(
            is_matched && books.next().is_some() == is_under_way,
            "its board doesn't match its contracts",
        )?;
        for (posting, scenario) in books.board.iter().zip(&self.scenarios) {
            scenario.validate()?;
            let expected =
                Posting { pay: posting.pay, ..Posting::of(scenario, posting.week, 0, posting.is_gms) };
            ensure(*posting == expected, "its board doesn't match its contracts")?;
            ensure((0..=Amendment::MOST_DOLLARS).contains(&posting.pay), "a contract's pay is out of range")?;
        }
        Ok(())
    }
}
