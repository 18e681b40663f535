//! A kaiju's components. Each ability is a body part, and an entity of its own.

use bevy_ecs::{prelude::*, query::QueryData};
use serde::{Deserialize, Serialize};

use super::{
    effects::Effect,
    setup::MAX_PILOTS,
    status::{KaijuState, Status},
};
use crate::{
    dice::Dice,
    ids::{KaijuId, PartId, ZoneId},
    names::named,
    zones::{Hazard, Level, Position},
};

named! {
    /// The body part that an ability is drawn as.
    #[derive(Default)]
    Anatomy, "body part" {
        #[default]
        Jaws = "Jaws",
        Claws = "Claws",
        Tail = "Tail",
        Spines = "Spines",
        Horns = "Horns",
        Sac = "Sac",
        Tendrils = "Tendrils",
        Wings = "Wings",
        Shell = "Shell",
        Eye = "Eye",
        Stinger = "Stinger",
    }
}

named! {
    /// The shape that a kaiju is drawn as.
    #[derive(Default)]
    Body, "body plan" {
        #[default]
        Lizard = "Lizard",
        Crab = "Crab",
        Serpent = "Serpent",
        Winged = "Winged",
        Tentacled = "Tentacled",
    }
}

named! {
    /// What a kaiju goes for when a bot plays it.
    #[derive(Default)]
    Temperament, "temperament" {
        Hunter = "Hunter" => "It goes for the mechs, and for the weakest first.",
        #[default]
        Wrecker = "Wrecker" => "It goes for the buildings.",
        Feeder = "Feeder" => "It goes for the crowds, and looks after its wounds.",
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
    pub body: Body,
    /// The hazards that don't trouble it.
    pub thrives_in: Vec<Hazard>,
    /// Set for a brood, which is no bigger than a mech.
    pub parent: Option<KaijuId>,
    pub slain: bool,
    #[serde(default)]
    pub temperament: Temperament,
    /// It has at most one ability use more than this.
    #[serde(default = "a_full_squad")]
    pub pilots_faced: u8,
}

const fn a_full_squad() -> u8 {
    MAX_PILOTS as u8
}

/// What a kaiju has done and suffered this round.
#[derive(Component, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KaijuTurn {
    pub acting: bool,
    /// It has taken its move.
    pub has_strode: bool,
    /// It has changed zone, by any means.
    pub has_moved: bool,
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
    pub state: KaijuState,
    pub turn: KaijuTurn,
    pub signature: Signature,
}

#[derive(QueryData)]
#[query_data(derive(Clone, Copy))]
pub struct KaijuData {
    pub kaiju: &'static Kaiju,
    pub position: &'static Position,
    pub state: &'static KaijuState,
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

    pub fn uses_left(&self) -> u8 {
        let uses = 1
            + (self.kaiju.category / 2)
                .min(self.kaiju.pilots_faced)
                .saturating_sub(self.state.has(Status::Dazed).into());
        uses.saturating_sub(self.turn.uses)
    }

    /// As it is now.
    pub fn armor(&self) -> u8 {
        let [hardened, corroded] =
            [Status::Hardened, Status::Corroded].map(|each| u8::from(self.state.has(each)));
        self.kaiju.armor.saturating_add(hardened * 2).saturating_sub(corroded)
    }

    /// Whether a mech can drag it about.
    pub const fn is_light(&self) -> bool {
        self.kaiju.category <= 2
    }

    /// Whether it and a mech on the surface can keep hold of each other.
    pub fn can_hold(&self) -> bool {
        self.is_alive() && self.state.level != Level::Underground
    }

    pub fn weak_point(&self) -> Option<PartId> {
        self.signature.exposed.then_some(self.signature.part)
    }

    pub fn to_bundle(self) -> KaijuBundle {
        KaijuBundle {
            kaiju: self.kaiju.clone(),
            position: *self.position,
            state: self.state.clone(),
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
    /// Used in its kaiju's latest turn.
    pub used: bool,
}

/// An ability's numbers: a secret from all but the GM and pilots with an uplink.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vitals {
    pub hit_points: u16,
    pub full_hit_points: u16,
    /// `None` if it acts only on its kaiju.
    pub dice: Option<Dice>,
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
