//! Dice, and how every face follows from a table's seed.

use std::{fmt, str::FromStr};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sha2::{Digest, Sha256};

/// So many dice with so many sides, written `2d6`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Dice {
    pub count: u8,
    pub sides: u8,
}

impl Dice {
    /// The dice that exist as objects. Picking one of seven things "rolls" a d7, which doesn't.
    pub const SOLIDS: [u8; 7] = [2, 4, 6, 8, 10, 12, 20];
    /// In one ability, or one roll of the GM's.
    pub const MAX_COUNT: u8 = 12;

    pub const fn new(count: u8, sides: u8) -> Self {
        Self { count, sides }
    }

    pub const fn one(sides: u8) -> Self {
        Self::new(1, sides)
    }

    /// Whether a person could pick these up and throw them.
    pub fn is_a_handful(self) -> bool {
        (1..=Self::MAX_COUNT).contains(&self.count) && Self::SOLIDS.contains(&self.sides)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.sides)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("dice are written like \"2d6\"")]
pub struct BadDice;

impl FromStr for Dice {
    type Err = BadDice;

    fn from_str(text: &str) -> Result<Self, BadDice> {
        let (count, sides) = text.split_once(['d', 'D']).ok_or(BadDice)?;
        let count = if count.trim().is_empty() { Ok(1) } else { count.trim().parse() };
        match (count, sides.trim().parse()) {
            (Ok(count), Ok(sides @ 1..)) => Ok(Self { count, sides }),
            _ => Err(BadDice),
        }
    }
}

impl TryFrom<String> for Dice {
    type Error = BadDice;

    fn try_from(text: String) -> Result<Self, BadDice> {
        text.parse()
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        dice.to_string()
    }
}

/// A fight's secret. The server publishes its [`Commitment`] first, and the seed itself at the end.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "hex")] pub [u8; 32]);

/// The SHA-256 of a [`Seed`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment(#[serde(with = "hex")] pub [u8; 32]);

impl fmt::Display for Commitment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// Randomness sent with a command, so that even someone who knows the seed can't foresee its dice.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Nonce(pub u64);

/// Hex in JSON, where many readers would round so large a number.
impl Serialize for Nonce {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let bytes = self.0.to_le_bytes();
        if to.is_human_readable() { hex::serialize(bytes, to) } else { bytes.serialize(to) }
    }
}

impl<'de> Deserialize<'de> for Nonce {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let bytes = if from.is_human_readable() { hex::deserialize(from) } else { <_>::deserialize(from) };
        bytes.map(u64::from_le_bytes).map(Self)
    }
}

/// Secret rolls count separately, so they leave no gaps in the public ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stream {
    Public,
    Secret,
}

impl Seed {
    /// A seed for simulations and tests. Real tables draw all 32 bytes at random.
    pub fn from_number(number: u64) -> Self {
        Self(Sha256::digest(number.to_le_bytes()).into())
    }

    /// The seed of one fight in a series.
    pub fn child(&self, number: u32) -> Self {
        Self(Sha256::new().chain_update(self.0).chain_update(number.to_le_bytes()).finalize().into())
    }

    pub fn commitment(&self) -> Commitment {
        Commitment(Sha256::digest(self.0).into())
    }

    /// The faces of roll number `index` of `stream`.
    pub fn faces(&self, stream: Stream, index: u32, nonce: Nonce, dice: Dice) -> Vec<u8> {
        let key = Sha256::new()
            .chain_update(self.0)
            .chain_update([stream as u8])
            .chain_update(index.to_le_bytes())
            .chain_update(nonce.0.to_le_bytes());
        let mut rng = ChaCha8Rng::from_seed(key.finalize().into());
        // `rand`'s own ranges may change between versions, and stored fights must always verify.
        let sides = u32::from(dice.sides.max(1));
        let fair_below = u32::MAX - u32::MAX % sides;
        std::iter::repeat_with(|| rng.next_u32())
            .filter(|&word| word < fair_below)
            .map(|word| (word % sides) as u8 + 1)
            .take(dice.count.into())
            .collect()
    }
}

pub fn total(faces: &[u8]) -> u16 {
    faces.iter().fold(0, |sum, &face| sum.saturating_add(face.into()))
}
