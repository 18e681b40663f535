//! Reading a content file as people really type it, and writing one.

use std::borrow::Cow;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer, ValueDeserializer},
};

use super::{
    Mode,
    fault::{ContentError, Fault, Located, ensure},
};
use crate::{
    format::Format,
    names::{id_of, named, one_line, same_name},
};

const FORMAT: Format = Format(1);
/// About a hundred times the size of a stock scenario.
pub const MAX_FILE_BYTES: usize = 256 * 1024;
pub const MAX_NAME_CHARS: usize = 40;
pub const MAX_ABOUT_CHARS: usize = 400;

named! {
    /// In the order in which they can name each other.
    FileKind, "kind" {
        Mech = "mech",
        ArenaMech = "arena-mech",
        Pilot = "pilot",
        Kaiju = "kaiju",
        Map = "map",
        Scenario = "scenario",
        /// Its file says that it is a scenario, in the Arena's mode.
        Mission = "mission",
        /// The same, in the Sortie's.
        Sortie = "sortie",
    }
}

impl FileKind {
    /// What a file says that it is.
    pub fn of(bytes: &[u8]) -> Result<Self, ContentError> {
        #[derive(Deserialize)]
        struct Head {
            kind: Option<FileKind>,
            mode: Option<Mode>,
        }
        let text = decode(bytes)?;
        let read = || {
            let kind = match Head::deserialize(Deserializer::from(parse(&text)?))? {
                Head { kind: Some(Self::Scenario), mode: Some(Mode::Arena) } => Some(Self::Mission),
                Head { kind: Some(Self::Scenario), mode: Some(Mode::Sortie) } => Some(Self::Sortie),
                Head { kind, .. } => kind,
            };
            kind.ok_or_else(|| {
                Fault::new(
                    "start the file with kind = \"mech\", \"arena-mech\", \"pilot\", \"kaiju\", \"map\" or \"scenario\"",
                )
            })
        };
        read().map_err(|fault| fault.on_its_line(&text))
    }
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    ensure(
        bytes.len() <= MAX_FILE_BYTES,
        format_args!("the file is over the limit of {} KiB", MAX_FILE_BYTES / 1024),
    )?;
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    ensure(!is_garbled, "the file isn't UTF-8 text; save it as UTF-8").map(|()| text)
}

/// Reads a file of the given `kind` as a `Typed`, and hands that to `finish` to check.
pub(super) fn read<Typed: DeserializeOwned, T>(
    bytes: &[u8],
    kind: &str,
    finish: impl FnOnce(Typed) -> Result<T, Fault>,
) -> Result<T, ContentError> {
    let text = decode(bytes)?;
    let read = || {
        let mut table = parse(&text)?;
        let expected = format!("this should be a {kind} file, with the line kind = \"{kind}\"");
        let found = table.get_mut().remove("kind").ok_or_else(|| Fault::new(&expected))?;
        if !found.get_ref().as_str().is_some_and(|found| same_name(found, kind)) {
            return Err(Fault::spanning(found.span(), expected));
        }
        let document = DeValue::Table(table.get_ref().clone());
        finish(Typed::deserialize(Deserializer::from(table))?).map_err(|fault| fault.found_in(&document))
    };
    read().map_err(|fault| fault.on_its_line(&text))
}

pub(super) fn write(kind: FileKind, content: &impl Serialize) -> String {
    let mut table = toml::Table::try_from(content).expect("content is a table of plain values");
    drop_blanks(&mut table);
    format!("kind = \"{kind}\"\nformat = {}\n{table}", FORMAT.0)
}

/// Whether a file is laid out as the game writes one, so that writing it again would lose no comment or spelling.
pub fn is_as_written(bytes: &[u8]) -> bool {
    let table = str::from_utf8(bytes).ok().and_then(|text| text.parse::<toml::Table>().ok());
    table.is_some_and(|table| {
        table.contains_key("format") && table.to_string().as_bytes().trim_ascii() == bytes.trim_ascii()
    })
}

/// Leaves out what a reader would assume anyway.
fn drop_blanks(table: &mut toml::Table) {
    use toml::Value::*;
    table.retain(|_, value| match value {
        Table(inner) => {
            drop_blanks(inner);
            true
        }
        Array(items) => {
            items.iter_mut().filter_map(toml::Value::as_table_mut).for_each(drop_blanks);
            !items.is_empty()
        }
        String(text) => !text.is_empty(),
        Boolean(is_set) => *is_set,
        _ => true,
    });
}

fn parse(text: &str) -> Result<Spanned<DeTable<'_>>, Fault> {
    let mut table = DeTable::parse(text).map_err(|error| {
        // Word processors and chat programs swap in characters that look the same.
        let line =
            error.span().and_then(|span| text.lines().nth(text.get(..span.start)?.matches('\n').count()));
        match line.and_then(|line| line.chars().find(|c| "\u{a0}“”‘’".contains(*c))).zip(error.span())
        {
            Some((lookalike, span)) => Fault::spanning(
                span,
                format!("{}; retype the {lookalike:?} as a plain space or quote", error.message()),
            ),
            None => error.into(),
        }
    })?;
    tidy_keys(table.get_mut())?;
    // A file that doesn't say is in the first format.
    if let Some(format) = table.get_mut().remove("format") {
        let span = format.span();
        let found = u32::deserialize(ValueDeserializer::from(format))?;
        FORMAT.admit(found).map_err(|newer| Fault::spanning(span, newer.to_string()))?;
    }
    Ok(table)
}

/// Spells every key the one way that serde knows it.
fn tidy_keys(table: &mut DeTable) -> Result<(), Fault> {
    for (key, mut value) in std::mem::take(table) {
        tidy_keys_within(value.get_mut())?;
        let tidy = Spanned::new(key.span(), id_of(key.get_ref()).replace('-', "_").into());
        if table.insert(tidy, value).is_some() {
            return Err(Fault::spanning(
                key.span(),
                format!("the key {:?} is given twice; spell it one way", key.get_ref()),
            ));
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

pub(super) fn ensure_name(name: &str) -> Result<(), Fault> {
    let is_plain = name.chars().any(char::is_alphanumeric) && one_line(name, MAX_NAME_CHARS) == name;
    ensure(
        is_plain,
        format_args!("a name is one line of 1 to {MAX_NAME_CHARS} characters, with a letter or digit"),
    )
    .at("name")
}

pub(super) fn ensure_about(about: &str) -> Result<(), Fault> {
    let is_plain = one_line(about, MAX_ABOUT_CHARS) == about;
    ensure(is_plain, format_args!("about is plain text of up to {MAX_ABOUT_CHARS} characters; shorten it"))
        .at("about")
}

/// Text as a file's is read: its ends trimmed, and its line breaks and runs of spaces as single spaces.
pub fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(crate) fn tidy_text<'de, D: serde::Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    Ok(tidy(&String::deserialize(from)?))
}

pub(super) fn tidy_texts<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    Ok(Vec::<String>::deserialize(from)?.iter().map(|text| tidy(text)).collect())
}
