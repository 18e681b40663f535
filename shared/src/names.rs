//! Printed names, their ids, and looking either up as people type them.

/// The id of a printed name: `"Juice" Injectors` is `juice-injectors`.
pub fn id_of(name: &str) -> String {
    name.chars()
        .filter_map(|c| match c {
            ' ' | '-' | '_' => Some('-'),
            _ => c.is_alphanumeric().then(|| c.to_ascii_lowercase()),
        })
        .collect()
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
}

/// Whether two spellings differ only in case, spacing or punctuation.
pub fn same_name(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

/// The candidate that is spelled most like `typed`.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Edit distance is quadratic, and no real name is this long.
    let typed: String = letters(typed).take(64).collect();
    candidates.into_iter().min_by_key(|name| strsim::osa_distance(&typed, &letters(name).collect::<String>()))
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("unknown {what} {typed:?}{}", .nearest.as_ref().map(|id| format!("; did you mean \"{id}\"?")).unwrap_or_default())]
pub struct UnknownName {
    what: &'static str,
    typed: String,
    nearest: Option<String>,
}

/// The position of `typed` among `names`. `what` is the kind of thing, for the error.
pub fn position<'a>(
    what: &'static str,
    typed: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, UnknownName> {
    names.clone().position(|name| same_name(name, typed)).ok_or_else(|| UnknownName {
        what,
        typed: typed.chars().take(64).collect(),
        nearest: nearest(typed, names).map(id_of),
    })
}

/// Declares an enum whose variants have a printed name and, after `=>`, a description.
///
/// Files and JSON hold the id and accept any spelling of the name; the wire holds one byte.
macro_rules! named {
    ($(#[$meta:meta])* $ty:ident, $what:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $name:expr $(=> $about:expr)?,)+
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $ty { $($(#[$variant_meta])* $variant,)+ }

        impl $ty {
            pub const ALL: &[Self] = &[$(Self::$variant,)+];

            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }

            /// What it does, in a sentence. Empty where the name says it all.
            pub const fn about(self) -> &'static str {
                match self { $(Self::$variant => [$($about,)? ""][0],)+ }
            }

            pub fn id(self) -> String {
                $crate::names::id_of(self.name())
            }
        }

        impl std::fmt::Display for $ty {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $ty {
            type Err = $crate::names::UnknownName;

            fn from_str(typed: &str) -> Result<Self, Self::Err> {
                let names = Self::ALL.iter().map(|each| each.name());
                Ok(Self::ALL[$crate::names::position($what, typed, names)?])
            }
        }

        impl serde::Serialize for $ty {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                if to.is_human_readable() { to.serialize_str(&self.id()) } else { to.serialize_u8(*self as u8) }
            }
        }

        impl<'de> serde::Deserialize<'de> for $ty {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                use serde::de::Error;
                if from.is_human_readable() {
                    return String::deserialize(from)?.parse().map_err(Error::custom);
                }
                let index = usize::from(u8::deserialize(from)?);
                Self::ALL.get(index).copied().ok_or_else(|| Error::custom(concat!("unknown ", $what)))
            }
        }
    };
}
pub(crate) use named;

/// A person's text made safe to show on one line of a window or terminal: no control or
/// direction-changing characters, and at most `limit` characters.
pub fn one_line(text: &str, limit: usize) -> String {
    let reorders =
        |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}');
    let clean = text.trim().chars().map(|c| if c.is_control() || reorders(c) { ' ' } else { c });
    clean.take(limit).collect::<String>().trim().to_owned()
}
