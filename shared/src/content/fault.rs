//! What is wrong with some content, and where.

use std::{
    fmt::Display,
    ops::{Range, RangeInclusive},
};

use toml::de::DeValue;

use crate::names::{UnknownName, nearest, one_line};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", .line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ContentError {
    pub line: Option<usize>,
    pub message: String,
}

/// One step down into a file: a key, or a place in a list.
#[derive(Debug, Clone, Copy)]
enum Turn {
    Key(&'static str),
    Item(usize),
}

/// An error, before its place is counted in lines.
#[derive(Debug)]
pub(super) struct Fault {
    span: Option<Range<usize>>,
    /// For content that has been read already. Innermost first.
    path: Vec<Turn>,
    message: String,
}

impl Fault {
    pub fn new(message: impl Display) -> Self {
        Self { span: None, path: Vec::new(), message: message.to_string() }
    }

    pub fn spanning(span: Range<usize>, message: impl Display) -> Self {
        Self { span: Some(span), ..Self::new(message) }
    }

    /// Places it as deep in `document` as its path leads.
    pub fn found_in(mut self, mut document: &DeValue) -> Self {
        while let Some(inner) = self.path.pop().and_then(|turn| match turn {
            Turn::Key(key) => document.get(key),
            Turn::Item(place) => document.get(place),
        }) {
            (self.span, document) = (Some(inner.span()), inner.get_ref());
        }
        self
    }

    pub fn on_its_line(self, text: &str) -> ContentError {
        let before = text.bytes().take(self.span.as_ref().map_or(0, |span| span.start));
        ContentError { line: Some(before.filter(|&byte| byte == b'\n').count() + 1), ..self.into() }
    }
}

impl From<Fault> for ContentError {
    fn from(fault: Fault) -> Self {
        Self { line: None, message: one_line(&fault.message, 300) }
    }
}

impl From<UnknownName> for Fault {
    fn from(unknown: UnknownName) -> Self {
        Self::new(unknown)
    }
}

impl From<toml::de::Error> for Fault {
    fn from(error: toml::de::Error) -> Self {
        const PLAIN_WORDS: [(&str, &str); 6] = [
            ("expected u8", "expected a whole number from 0 to 255, with no quotes"),
            ("expected u16", "expected a whole number from 0 to 65535, with no quotes"),
            ("expected i16", "expected a whole number from -32768 to 32767, with no quotes"),
            ("expected a boolean", "expected true or false, with no quotes"),
            ("expected a string", "expected text in \"straight quotes\""),
            (
                "expected a sequence",
                "expected a list: [\"like\", \"this\"], or a [[heading]] in double brackets",
            ),
        ];
        let said = error.message();
        // Serde puts the key in question, then each valid one, in backticks.
        let mut quoted = said.split('`').skip(1).step_by(2);
        let message = match quoted.next() {
            Some(key) if said.starts_with("unknown field") => {
                format!("unknown key {key:?}; did you mean \"{}\"?", nearest(key, quoted).unwrap_or_default())
            }
            Some(key) if said.starts_with("missing field") => {
                format!("{key:?} is missing; add it to what starts here")
            }
            _ => {
                PLAIN_WORDS.iter().fold(said.to_owned(), |text, (jargon, plain)| text.replace(jargon, plain))
            }
        };
        Self { span: error.span(), ..Self::new(message) }
    }
}

/// Says where a fault is, from the inside out.
pub(super) trait Located<T> {
    fn at(self, key: &'static str) -> Result<T, Fault>;

    fn at_item(self, key: &'static str, place: usize) -> Result<T, Fault>;
}

impl<T, E: Into<Fault>> Located<T> for Result<T, E> {
    fn at(self, key: &'static str) -> Result<T, Fault> {
        self.map_err(|error| within(error.into(), [Turn::Key(key)]))
    }

    fn at_item(self, key: &'static str, place: usize) -> Result<T, Fault> {
        self.map_err(|error| within(error.into(), [Turn::Item(place), Turn::Key(key)]))
    }
}

fn within(mut fault: Fault, turns: impl IntoIterator<Item = Turn>) -> Fault {
    fault.path.extend(turns);
    fault
}

/// Runs `convert` on each item of the list under `key`.
pub(super) fn each<Item, T, E: Into<Fault>>(
    key: &'static str,
    items: impl IntoIterator<Item = Item>,
    mut convert: impl FnMut(Item) -> Result<T, E>,
) -> Result<Vec<T>, Fault> {
    items.into_iter().enumerate().map(|(place, item)| convert(item).at_item(key, place)).collect()
}

pub(super) fn ensure(holds: bool, message: impl Display) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::new(message)) }
}

pub(super) fn ensure_within<N: PartialOrd + Display>(
    key: &'static str,
    value: N,
    range: RangeInclusive<N>,
) -> Result<(), Fault> {
    let (least, most) = (range.start(), range.end());
    ensure(range.contains(&value), format_args!("{key} is {value}, but must be from {least} to {most}"))
        .at(key)
}

pub(super) fn ensure_count<T>(
    key: &'static str,
    list: &[T],
    range: RangeInclusive<usize>,
) -> Result<(), Fault> {
    let (count, least, most) = (list.len(), range.start(), range.end());
    ensure(range.contains(&count), format_args!("{key} lists {count}, but must list from {least} to {most}"))
        .at(key)
}

pub(super) fn ensure_distinct<T: PartialEq + Display>(key: &'static str, list: &[T]) -> Result<(), Fault> {
    let is_new = |place: usize| {
        ensure(
            !list[..place].contains(&list[place]),
            format_args!("{} is listed twice; remove one", list[place]),
        )
    };
    each(key, 0..list.len(), is_new).map(drop)
}
