//! Ids that mean the same on the server, in every mirror and in the journal.
//!
//! Bevy's `Entity` differs between worlds, so it never leaves one.

use serde::{Deserialize, Serialize};

macro_rules! index_id {
    ($($(#[$meta:meta])* $name:ident),+) => {$(
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u8);

        impl $name {
            pub const fn index(self) -> usize {
                self.0 as usize
            }

            /// Every id, from the first.
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                (0..=u8::MAX).map(Self)
            }
        }
    )+};
}

index_id! {
    ZoneId,
    /// A piloted mech's is the number of its seat. A drone's also says whose it is.
    MechId,
    KaijuId,
    /// A weapon's place in its mech's loadout.
    WeaponId
}

impl MechId {
    /// Room for every pilot's seat.
    pub const SEATS: u8 = 8;

    /// This pilot's drone with this number, from 1.
    pub const fn drone(self, number: u8) -> Self {
        Self(self.pilot().0.saturating_add(number.saturating_mul(Self::SEATS)))
    }

    /// 0 for a piloted mech.
    pub const fn drone_number(self) -> u8 {
        self.0 / Self::SEATS
    }

    pub const fn is_drone(self) -> bool {
        self.drone_number() > 0
    }

    /// The piloted mech that this is, or belongs to.
    pub const fn pilot(self) -> Self {
        Self(self.0 % Self::SEATS)
    }
}

impl WeaponId {
    /// The system that attacks as a weapon does.
    pub const SYSTEM: Self = Self(u8::MAX);
}

/// One of a kaiju's abilities. Hidden ones take the last slots and are revealed in order, so the
/// slots that a pilot sees never have a gap.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PartId {
    pub kaiju: KaijuId,
    pub slot: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UnitId {
    Mech(MechId),
    Kaiju(KaijuId),
    /// The GM as a referee, who is nowhere on the field.
    Gm,
}

impl UnitId {
    pub const fn mech(self) -> Option<MechId> {
        if let Self::Mech(mech) = self { Some(mech) } else { None }
    }

    /// The unit whose turn this one acts on.
    pub const fn leader(self) -> Self {
        match self {
            Self::Mech(mech) => Self::Mech(mech.pilot()),
            Self::Kaiju(_) | Self::Gm => self,
        }
    }

    /// The seat that this unit belongs to. `Field::seat_of` knows if a GM is leading it instead.
    pub const fn seat(self) -> Seat {
        match self {
            Self::Mech(mech) => Seat::Pilot(mech.pilot()),
            Self::Kaiju(_) | Self::Gm => Seat::Gm,
        }
    }
}

impl From<MechId> for UnitId {
    fn from(mech: MechId) -> Self {
        Self::Mech(mech)
    }
}

impl From<KaijuId> for UnitId {
    fn from(kaiju: KaijuId) -> Self {
        Self::Kaiju(kaiju)
    }
}

/// Prompts are numbered, so that a late answer can't land on the next one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PromptId(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Pilot(MechId),
    Gm,
}

impl Seat {
    /// Whispers go between the GM and a pilot.
    pub fn may_whisper_to(self, other: Self) -> bool {
        (self == Self::Gm) != (other == Self::Gm)
    }
}

/// Someone looking at a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Viewer {
    Seated(Seat),
    Spectator,
}

impl Viewer {
    /// Sees every secret on the field.
    pub const GM: Self = Self::Seated(Seat::Gm);
    pub const FIRST_PILOT: Self = Self::Seated(Seat::Pilot(MechId(0)));

    pub const fn seat(self) -> Option<Seat> {
        match self {
            Self::Seated(seat) => Some(seat),
            Self::Spectator => None,
        }
    }
}

impl From<Seat> for Viewer {
    fn from(seat: Seat) -> Self {
        Self::Seated(seat)
    }
}
