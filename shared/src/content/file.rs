//! Reading a content file as people really type it.

use std::{fmt::Display, ops::Range, ops::RangeInclusive};

use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer},
};

use crate::names::{id_of, nearest, one_line, same_name};

/// About a hundred times the size of a stock scenario.
pub const MAX_FILE_BYTES: usize = 256 * 1024;
const MAX_NAME_CHARS: usize = 40;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", .line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ContentError {
    pub line: Option<usize>,
    pub message: String,
}

/// An error at a place in the text, before that place is counted in lines.
pub(super) struct Fault {
    span: Option<Range<usize>>,
    message: String,
}

impl Fault {
    pub fn new(message: impl Display) -> Self {
        Self { span: None, message: message.to_string() }
    }

    pub fn at<T>(place: &Spanned<T>, message: impl Display) -> Self {
        Self { span: Some(place.span()), ..Self::new(message) }
    }

    /// Gives a fault with no place of its own the place of what it was found in.
    pub fn within<T>(self, place: &Spanned<T>) -> Self {
        Self { span: self.span.or(Some(place.span())), ..self }
    }
}

impl From<toml::de::Error> for Fault {
    fn from(error: toml::de::Error) -> Self {
        // Serde puts the unknown key, then each valid one, in backticks.
        let mut quoted = error.message().split('`').skip(1).step_by(2);
        let message = match (error.message().starts_with("unknown field"), quoted.next()) {
            (true, Some(key)) => {
                format!("unknown key {key:?}; did you mean \"{}\"?", nearest(key, quoted).unwrap_or_default())
            }
            _ => error.message().to_owned(),
        };
        Self { span: error.span(), message }
    }
}

impl From<Fault> for ContentError {
    fn from(fault: Fault) -> Self {
        Self { line: None, message: one_line(&fault.message, 300) }
    }
}

/// Reads a file of the given `kind` as a `Typed`, and hands that to `finish` to check.
pub(super) fn read<Typed: DeserializeOwned, T>(
    bytes: &[u8],
    kind: &str,
    finish: impl FnOnce(Typed) -> Result<T, Fault>,
) -> Result<T, ContentError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Fault::new(format!("the file is over the limit of {} KiB", MAX_FILE_BYTES / 1024)).into());
    }
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    if is_garbled {
        return Err(Fault::new("the file isn't UTF-8 text; save it as UTF-8").into());
    }
    parse(&text, kind).and_then(finish).map_err(|fault| {
        let line_of =
            |span: &Range<usize>| text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1;
        ContentError { line: fault.span.as_ref().map(line_of), ..fault.into() }
    })
}

fn parse<Typed: DeserializeOwned>(text: &str, kind: &str) -> Result<Typed, Fault> {
    let mut table = DeTable::parse(text)?;
    tidy_keys(table.get_mut())?;
    let expected = format!("this should be a {kind} file, with the line kind = \"{kind}\"");
    let found = table.get_mut().remove("kind").ok_or_else(|| Fault::new(&expected))?;
    if !found.get_ref().as_str().is_some_and(|found| same_name(found, kind)) {
        return Err(Fault::at(&found, expected));
    }
    Ok(Typed::deserialize(Deserializer::from(table))?)
}

/// Spells every key the one way that serde knows it.
fn tidy_keys(table: &mut DeTable) -> Result<(), Fault> {
    for (key, mut value) in std::mem::take(table) {
        tidy_keys_within(value.get_mut())?;
        let tidy = Spanned::new(key.span(), id_of(key.get_ref()).replace('-', "_").into());
        if table.insert(tidy, value).is_some() {
            return Err(Fault::at(&key, format!("the key {:?} is given twice", key.get_ref())));
        }
    }
    Ok(())
}

fn tidy_keys_within(value: &mut DeValue) -> Result<(), Fault> {
    match value {
        DeValue::Table(table) => tidy_keys(table),
        DeValue::Array(items) => items.iter_mut().try_for_each(|item| tidy_keys_within(item.get_mut())),
        _ => Ok(()),
    }
}

pub(super) fn ensure(holds: bool, message: impl Display) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::new(message)) }
}

pub(super) fn ensure_within<N: PartialOrd + Display>(
    what: &str,
    value: N,
    range: RangeInclusive<N>,
) -> Result<(), Fault> {
    ensure(
        range.contains(&value),
        format_args!("{what} is {value}, but must be from {} to {}", range.start(), range.end()),
    )
}

pub(super) fn ensure_name(name: &str) -> Result<(), Fault> {
    let is_plain = name.chars().any(char::is_alphanumeric) && one_line(name, MAX_NAME_CHARS) == name.trim();
    ensure(is_plain, format_args!("a name is one line of 1 to {MAX_NAME_CHARS} characters, unlike {name:?}"))
}
