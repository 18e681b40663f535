//! The battlefield: zones joined as a graph.

use std::collections::VecDeque;

use bevy_ecs::{prelude::*, query::QueryData};
use serde::{Deserialize, Serialize};

use crate::{engine::Refusal, hunt::cores::Core, ids::ZoneId, names::named};

named! {
    /// What is built in a zone.
    Terrain, "terrain" {
        Towers = "Towers",
        Docks = "Docks",
        PowerPlant = "Power Plant",
        Stadium = "Stadium",
        Park = "Park",
        Homes = "Homes",
        Factory = "Factory",
        Lab = "Lab",
        Market = "Market",
        Station = "Station",
        Open = "Open ground",
    }
}

named! {
    /// What lies between the zones. It changes no rule.
    #[derive(Default)]
    Backdrop, "backdrop" {
        #[default]
        Sea = "Sea",
        Orbit = "Orbit",
        Desert = "Desert",
        Plain = "Plain",
    }
}

impl Terrain {
    pub const fn is_powered(self) -> bool {
        matches!(self, Self::PowerPlant | Self::Lab)
    }
}

named! {
    /// A piece of terrain. Only the Arena's rules mind it.
    Feature, "feature" {
        Forest = "Forest" => "One piece of cover, and a place to hide. It blocks sight across its zone.",
        Buildings = "Buildings" => "One piece of cover, and a place to hide, while a block stands. They block sight across their zone.",
        Crater = "Crater" => "One piece of cover.",
        Barrier = "Barrier" => "One piece of cover. Crawling in quickly takes a Size Roll of 4 or less.",
        Mountain = "Mountain" => "High ground, which sees over everything and blocks sight. Climbing it quickly takes a Size Roll of 4 or less.",
        Valley = "Valley" => "From two or more zones away, only high ground sees in, or is seen.",
        Bog = "Bog" => "A run that enters it ends there.",
        Water = "Water" => "Swimming it quickly takes a Size Roll of 4 or less. It puts out fires.",
        Road = "Road" => "A way through its zone's obstacles. A limping mech goes two zones along one.",
        Tracks = "Tracks" => "As a road, but trains use it too.",
    }
}

impl Feature {
    /// In one zone.
    pub const MOST: usize = 3;
    /// The blocks in new buildings.
    pub const BLOCKS: u8 = 2;
}

named! {
    Hazard, "hazard" {
        Fire = "Fire",
        Flood = "Flood",
        Acid = "Acid",
        Radiation = "Radiation",
        Pressure = "Pressure",
    }
}

impl Hazard {
    /// Dealt to each mech in the zone at the end of a round.
    pub const fn damage(self) -> u16 {
        if matches!(self, Self::Fire | Self::Flood) { 1 } else { 2 }
    }
}

named! {
    #[derive(Default)]
    Level, "level" {
        #[default]
        Surface = "Surface",
        Air = "Flying" => "Melee can't reach a flying kaiju, and tremors and hazards miss anything that flies.",
        Underground = "Underground" => "It can't target the surface or be targeted from it. Attacks on its whole zone still hit it.",
    }
}

impl Level {
    /// Whether an attack from this level can single out something at `other`.
    pub const fn may_target(self, other: Self, is_tremor: bool) -> Result<(), Refusal> {
        match (self, other) {
            (_, Self::Air) if is_tremor => Err(Refusal::Flying),
            _ if is_tremor => Ok(()),
            (Self::Underground, Self::Underground) => Ok(()),
            (Self::Underground, _) | (_, Self::Underground) => Err(Refusal::Underground),
            _ => Ok(()),
        }
    }
}

#[derive(Component, Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone {
    pub id: ZoneId,
    pub name: String,
    pub terrain: Terrain,
    /// Where it is drawn, east and south. Rules count steps, never this.
    pub at: [i16; 2],
    /// It has a power source, whatever its terrain.
    #[serde(default)]
    pub power: bool,
}

/// The number of steps from this zone to each zone, by id.
#[derive(Component, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Routes(Vec<u8>);

impl Routes {
    pub const UNREACHABLE: u8 = u8::MAX;

    /// Searches outwards from `start` over `links`, which run both ways.
    pub fn from_links(start: ZoneId, zones: usize, links: &[(ZoneId, ZoneId)]) -> Self {
        let mut steps = vec![Self::UNREACHABLE; zones];
        let mut frontier = VecDeque::from([(start, 0u8)]);
        while let Some((zone, distance)) = frontier.pop_front() {
            let Some(slot @ &mut Self::UNREACHABLE) = steps.get_mut(zone.index()) else { continue };
            *slot = distance;
            let across = links.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).filter(|&(from, _)| from == zone);
            frontier.extend(across.map(|(_, to)| (to, distance + 1)));
        }
        Self(steps)
    }

    pub fn steps_to(&self, zone: ZoneId) -> u8 {
        self.0.get(zone.index()).copied().unwrap_or(Self::UNREACHABLE)
    }

    pub fn neighbours(&self) -> impl Iterator<Item = ZoneId> + '_ {
        ZoneId::all().zip(&self.0).filter(|&(_, &steps)| steps == 1).map(|(zone, _)| zone)
    }
}

/// What a zone has left to lose.
#[derive(Component, Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct District {
    pub blocks: u8,
    pub wrecked: u8,
    /// Crowds, not heads.
    pub civilians: u8,
    pub hazard: Option<Hazard>,
    /// One that a mech could pick up.
    pub weapon: Option<Core>,
    /// Pieces of kaiju.
    pub carrion: u8,
    /// Its features, apart from buildings, which are its blocks.
    #[serde(default)]
    pub landscape: Vec<Feature>,
}

impl District {
    pub fn features(&self) -> impl Iterator<Item = Feature> + '_ {
        self.landscape.iter().copied().chain((self.standing() > 0).then_some(Feature::Buildings))
    }

    pub fn add(&mut self, feature: Feature) {
        match feature {
            _ if self.features().any(|each| each == feature) => {}
            Feature::Buildings => {
                (self.blocks, self.wrecked) =
                    (self.blocks.max(Feature::BLOCKS), self.blocks.saturating_sub(Feature::BLOCKS))
            }
            _ => self.landscape.push(feature),
        }
    }

    pub fn remove(&mut self, feature: Feature) {
        match feature {
            Feature::Buildings => self.wrecked = self.blocks,
            _ => self.landscape.retain(|&each| each != feature),
        }
    }

    pub const fn standing(&self) -> u8 {
        self.blocks.saturating_sub(self.wrecked)
    }
}

/// The zone that a unit stands in.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position(pub ZoneId);

/// What the city has lost. The pilots lose when it passes the limit.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collateral {
    pub lost: u16,
    pub limit: u16,
}

#[derive(Bundle, Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ZoneBundle {
    pub zone: Zone,
    pub routes: Routes,
    pub district: District,
}

#[derive(QueryData)]
#[query_data(derive(Clone, Copy))]
pub struct ZoneData {
    pub zone: &'static Zone,
    pub routes: &'static Routes,
    pub district: &'static District,
}

pub type ZoneView<'a> = ZoneDataItem<'a, 'a>;

impl ZoneView<'_> {
    pub const fn id(&self) -> ZoneId {
        self.zone.id
    }

    /// Whether a mech here can plug into something.
    pub const fn has_power(&self) -> bool {
        (self.zone.power || self.zone.terrain.is_powered()) && self.district.standing() > 0
    }

    /// Whether a mech here can get up onto something.
    pub const fn has_rooftops(&self) -> bool {
        use Terrain::*;
        matches!(self.zone.terrain, Towers | Docks | PowerPlant | Factory | Stadium)
            && self.district.standing() > 0
    }

    pub fn to_bundle(self) -> ZoneBundle {
        ZoneBundle { zone: self.zone.clone(), routes: self.routes.clone(), district: self.district.clone() }
    }
}
