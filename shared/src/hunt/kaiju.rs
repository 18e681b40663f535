//! A kaiju's components. Each ability is a body part, and an entity of its own.

use bevy_ecs::{prelude::*, query::QueryData};
use serde::{Deserialize, Serialize};

use crate::{
    dice::Dice,
    ids::{KaijuId, PartId, ZoneId},
    names::named,
    zones::{Hazard, Position},
};

named! {
    /// The body part that an ability is drawn as.
    Anatomy, "body part" {
        Jaws = "Jaws",
        Claws = "Claws",
        Tail = "Tail",
        Spines = "Spines",
        Horns = "Horns",
        Sac = "Sac",
        Tendrils = "Tendrils",
    }
}

named! {
    Effect, "effect" {
        Throw = "Throw" => "A mech that it hurts lands in a neighbouring zone.",
        Topple = "Topple" => "A mech that it hurts falls Prone.",
        Drain = "Drain" => "The damage goes to the Reactor.",
        Fire = "Fire" => "Sets the zone on fire.",
        Flood = "Flood" => "Floods the zone.",
        Acid = "Acid" => "Leaves acid in the zone.",
        Radiation = "Radiation" => "Irradiates the zone.",
    }
}

impl Effect {
    pub const fn hazard(self) -> Option<Hazard> {
        match self {
            Self::Fire => Some(Hazard::Fire),
            Self::Flood => Some(Hazard::Flood),
            Self::Acid => Some(Hazard::Acid),
            Self::Radiation => Some(Hazard::Radiation),
            Self::Throw | Self::Topple | Self::Drain => None,
        }
    }
}

named! {
    /// All that a pilot without an uplink knows of an ability's hit points.
    Wound, "wound" {
        Intact = "Intact" => "More than two thirds of its hit points are left.",
        Hurt = "Hurt" => "Between one and two thirds of its hit points are left.",
        Failing = "Failing" => "A third of its hit points or less is left.",
        Destroyed = "Destroyed" => "The kaiju has lost this ability.",
    }
}

impl Wound {
    pub fn at(hit_points: u16, full: u16) -> Self {
        match u32::from(hit_points) * 3 {
            0 => Self::Destroyed,
            thirds if thirds <= u32::from(full) => Self::Failing,
            thirds if thirds <= u32::from(full) * 2 => Self::Hurt,
            _ => Self::Intact,
        }
    }
}

#[derive(Component, Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kaiju {
    pub id: KaijuId,
    pub name: String,
    pub category: u8,
    pub armor: u8,
    pub slain: bool,
}

/// What a kaiju has done and suffered this round.
#[derive(Component, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KaijuTurn {
    pub acting: bool,
    pub moved: bool,
    pub uses: u8,
    pub damage_taken: u16,
}

/// The ability that a kaiju announces a round ahead, and that is its weak point afterwards.
#[derive(Component, Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signature {
    pub part: PartId,
    /// The round it last fired in, or 0.
    pub last_used: u8,
    pub telegraph: Option<ZoneId>,
    pub exposed: bool,
}

impl Signature {
    /// It must be used at least this often, in rounds.
    pub const EVERY: u8 = 3;
}

#[derive(Bundle, Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KaijuBundle {
    pub kaiju: Kaiju,
    pub position: Position,
    pub turn: KaijuTurn,
    pub signature: Signature,
}

#[derive(QueryData)]
#[query_data(derive(Clone, Copy))]
pub struct KaijuData {
    pub kaiju: &'static Kaiju,
    pub position: &'static Position,
    pub turn: &'static KaijuTurn,
    pub signature: &'static Signature,
}

pub type KaijuView<'a> = KaijuDataItem<'a, 'a>;

impl KaijuView<'_> {
    pub const fn id(&self) -> KaijuId {
        self.kaiju.id
    }

    pub const fn zone(&self) -> ZoneId {
        self.position.0
    }

    pub const fn is_alive(&self) -> bool {
        !self.kaiju.slain
    }

    pub const fn uses_left(&self) -> u8 {
        (1 + self.kaiju.category / 2).saturating_sub(self.turn.uses)
    }

    pub fn weak_point(&self) -> Option<PartId> {
        self.signature.exposed.then_some(self.signature.part)
    }

    pub fn to_bundle(self) -> KaijuBundle {
        KaijuBundle {
            kaiju: self.kaiju.clone(),
            position: *self.position,
            turn: self.turn.clone(),
            signature: self.signature.clone(),
        }
    }
}

/// What anyone who can see an ability knows of it.
#[derive(Component, Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub id: PartId,
    pub name: String,
    pub anatomy: Anatomy,
    pub hidden: bool,
    pub wound: Wound,
    /// Used this round.
    pub used: bool,
}

/// An ability's numbers: a secret from all but the GM and pilots with an uplink.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vitals {
    pub hit_points: u16,
    pub full_hit_points: u16,
    pub dice: Dice,
    pub range: u8,
    /// Hits a whole zone, and wrecks it.
    pub area: bool,
    pub effects: Vec<Effect>,
}

/// Empty on the board of someone who may not know.
#[derive(Component, Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Insides(pub Option<Vitals>);

#[derive(Bundle, Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartBundle {
    pub part: Part,
    pub insides: Insides,
}

impl PartBundle {
    pub const fn unknown(part: Part) -> Self {
        Self { part, insides: Insides(None) }
    }
}

#[derive(Clone, Copy)]
pub struct PartView<'a> {
    pub part: &'a Part,
    pub vitals: Option<&'a Vitals>,
}

impl PartView<'_> {
    pub const fn id(&self) -> PartId {
        self.part.id
    }

    /// Its id, unless naming it would give away a secret.
    pub fn public_id(&self) -> Option<PartId> {
        (!self.part.hidden).then_some(self.part.id)
    }

    pub fn is_alive(&self) -> bool {
        self.part.wound != Wound::Destroyed
    }

    pub fn is_targetable(&self) -> bool {
        self.is_alive() && !self.part.hidden
    }

    pub fn to_bundle(self) -> PartBundle {
        PartBundle { part: self.part.clone(), insides: Insides(self.vitals.cloned()) }
    }
}
