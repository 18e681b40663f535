//! A mech as one pasteable word: its TOML and a checksum, in Base64.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use sha2::{Digest, Sha256};

use super::{AnyBuild, ArenaBuild, ContentError, MechBuild, PilotSheet};

const PREFIX: &str = "redline-mech:";
const CHECKSUM_BYTES: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadCode {
    #[error("That isn't a mech's code: one starts with {PREFIX}")]
    NotACode,
    #[error("Part of that code is missing or changed. Copy all of it again.")]
    Damaged,
    #[error("That code's mech isn't legal: {}", .0.message)]
    Illegal(ContentError),
}

macro_rules! shareable {
    ($($build:ty),+) => {$(
        impl Shareable for $build {
            fn write(&self) -> String {
                self.to_toml()
            }

            fn read(bytes: &[u8]) -> Result<Self, ContentError> {
                Self::from_toml(bytes)
            }
        }
    )+};
}

shareable!(MechBuild, ArenaBuild, PilotSheet, AnyBuild);

/// A mech of any mode.
pub trait Shareable: Sized {
    fn write(&self) -> String;

    fn read(bytes: &[u8]) -> Result<Self, ContentError>;

    fn to_code(&self) -> String {
        let text = self.write().into_bytes();
        format!("{PREFIX}{}", BASE64.encode([&Sha256::digest(&text)[..CHECKSUM_BYTES], &text].concat()))
    }

    /// Finds the code in pasted text, which often has quotes or a sentence around it.
    fn from_code(pasted: &str) -> Result<Self, BadCode> {
        let start = pasted.to_ascii_lowercase().find(PREFIX).ok_or(BadCode::NotACode)? + PREFIX.len();
        let belongs = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        let word = pasted[start..].split(|c| !belongs(c)).next().unwrap_or_default();
        let bytes = BASE64.decode(word).map_err(|_| BadCode::Damaged)?;
        match bytes.split_at_checked(CHECKSUM_BYTES) {
            Some((checksum, text)) if Sha256::digest(text).starts_with(checksum) => {
                Self::read(text).map_err(BadCode::Illegal)
            }
            _ => Err(BadCode::Damaged),
        }
    }
}
