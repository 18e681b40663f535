//! Size Rolls, and the few other dice that the Arena throws.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::fighter::Fighter;
use crate::{engine::Out, names::named, roll::Purpose};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum ArenaRoll {
    /// The first roll of a contest has nothing to beat.
    Contest { wanted: Wanted, to_beat: Option<u8> },
    Trial(Trial),
    Precision { accuracy: u8 },
    Chassis,
    /// The GM asked for it, and will say what it means.
    Called,
    Psychic { converts_from: u8 },
    Eject,
    ShotsLeft,
}

impl From<ArenaRoll> for Purpose {
    fn from(roll: ArenaRoll) -> Self {
        Self::Arena(roll)
    }
}

named! {
    Wanted, "kind of contest" {
        Highest = "Hand-to-hand" => "The highest Size Roll wins.",
        Lowest = "Chase" => "The lowest Size Roll wins.",
    }
}

impl Wanted {
    /// How `face` does against `other`. Greater is a win.
    pub fn compare(self, face: u8, other: u8) -> Ordering {
        match self {
            Self::Highest => face.cmp(&other),
            Self::Lowest => other.cmp(&face),
        }
    }
}

named! {
    /// A Size Roll against a number.
    Trial, "trial" {
        Climb = "Climb",
        Crawl = "Crawl",
        Swim = "Swim",
        Gauntlet = "Suppressing fire",
        Throw = "Throw",
        Sprint = "Sprint",
        Finesse = "Finesse",
        Brawn = "Brawn",
    }
}

impl Trial {
    pub const fn passing(self) -> std::ops::RangeInclusive<u8> {
        match self {
            Self::Gauntlet | Self::Sprint | Self::Finesse => 1..=3,
            Self::Climb | Self::Crawl | Self::Swim => 1..=4,
            Self::Throw => 1..=6,
            Self::Brawn => 5..=u8::MAX,
        }
    }
}

pub(super) fn size_roll(mech: Fighter, why: ArenaRoll, out: &mut Out) -> u8 {
    out.roll_one(mech.id(), mech.sides(), why.into())
}

pub(super) fn passes(mech: Fighter, trial: Trial, out: &mut Out) -> bool {
    trial.passing().contains(&size_roll(mech, ArenaRoll::Trial(trial), out))
}

/// How `mech` does against the best of its `rivals`. Greater is a win, and so is having none.
pub(super) fn contest(wanted: Wanted, mech: Fighter, rivals: &[Fighter], out: &mut Out) -> Ordering {
    if rivals.is_empty() {
        return Ordering::Greater;
    }
    let face = size_roll(mech, ArenaRoll::Contest { wanted, to_beat: None }, out);
    let reply = ArenaRoll::Contest { wanted, to_beat: Some(face) };
    rivals.iter().fold(Ordering::Greater, |worst, &rival| {
        worst.min(wanted.compare(face, size_roll(rival, reply, out)))
    })
}

/// Whether `mech` wins a chase. Nothing is staked on one, so a tie is just rolled again.
pub(super) fn outpaces(mech: Fighter, rivals: &[Fighter], out: &mut Out) -> bool {
    let mut heats = std::iter::repeat_with(|| contest(Wanted::Lowest, mech, rivals, out));
    heats.find(|result| result.is_ne()) == Some(Ordering::Greater)
}
