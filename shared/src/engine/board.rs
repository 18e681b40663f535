//! A table's `World`, on the server or mirrored in a client.

use bevy_ecs::{prelude::*, query::QueryData, system::SystemState};
use serde::{Deserialize, Serialize};

use super::{Event, Field, Prompts, apply::Changes};
use crate::{
    arena::{
        ArenaEvent,
        fighter::FighterBundle,
        state::{ArenaSnapshot, Match},
    },
    content::{Mode, Toughness},
    dice::Commitment,
    hunt::{
        errands::Support,
        kaiju::{KaijuBundle, PartBundle},
        mission::Mission,
    },
    ids::{MechId, PartId, Seat, Viewer},
    mech::MechBundle,
    options::Options,
    phases::{Ending, Phase, Round},
    sortie::{
        SortieEvent,
        character::CharacterBundle,
        engagement::{Engagement, SortieSnapshot},
    },
    zones::{Backdrop, Collateral, ZoneBundle},
};

/// What is fixed for the whole fight.
#[derive(Component, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Brief {
    pub title: String,
    pub options: Options,
    pub commitment: Commitment,
    #[serde(default)]
    pub backdrop: Backdrop,
    #[serde(default)]
    pub toughness: Toughness,
    #[serde(default)]
    pub mode: Mode,
}

/// The components of the one entity that stands for the table itself.
#[derive(Bundle, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableBundle {
    pub brief: Brief,
    pub round: Round,
    pub phase: Phase,
    pub collateral: Collateral,
    pub support: Support,
    pub prompts: Prompts,
    pub ending: Ending,
    #[serde(default)]
    pub mission: Mission,
}

#[derive(QueryData)]
pub(super) struct TableData {
    pub brief: &'static Brief,
    pub round: &'static Round,
    pub phase: &'static Phase,
    pub collateral: &'static Collateral,
    pub support: &'static Support,
    pub prompts: &'static Prompts,
    pub ending: &'static Ending,
    pub mission: &'static Mission,
    pub state: &'static Match,
    pub engagement: &'static Engagement,
}

/// Everything on a table that one viewer may know.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub table: TableBundle,
    pub zones: Vec<ZoneBundle>,
    pub mechs: Vec<MechBundle>,
    pub drones: Vec<MechBundle>,
    pub kaiju: Vec<KaijuBundle>,
    pub parts: Vec<PartBundle>,
    #[serde(default)]
    pub arena: Option<Box<ArenaSnapshot>>,
    #[serde(default)]
    pub sortie: Option<Box<SortieSnapshot>>,
}

impl Snapshot {
    /// Every mech and drone.
    pub fn machines(&self) -> impl Iterator<Item = &MechBundle> {
        self.mechs.iter().chain(&self.drones)
    }

    pub fn machine(&self, id: MechId) -> Option<&MechBundle> {
        self.machines().find(|each| each.mech.id == id)
    }
}

/// Finds entities by id and lists them in id order, so no rule depends on entity order.
#[derive(Resource)]
pub(super) struct Index {
    /// Whose eyes the [`Field`] looks through.
    pub viewer: Viewer,
    /// Whether that is a pilot who may know abilities' numbers. It is asked for each ability that is looked at.
    pub has_uplink: bool,
    pub zones: Vec<Entity>,
    pub mechs: Vec<Entity>,
    /// Each pilot's, by number.
    pub drones: Vec<Vec<Entity>>,
    pub kaiju: Vec<Entity>,
    /// Sorted.
    pub parts: Vec<(PartId, Entity)>,
}

impl Index {
    const fn empty(viewer: Viewer) -> Self {
        Self {
            viewer,
            has_uplink: false,
            zones: vec![],
            mechs: vec![],
            drones: vec![],
            kaiju: vec![],
            parts: vec![],
        }
    }

    pub fn drones_of(&self, pilot: MechId) -> &[Entity] {
        self.drones.get(pilot.index()).map_or(&[], Vec::as_slice)
    }

    pub fn mech(&self, id: MechId) -> Option<Entity> {
        match usize::from(id.drone_number()).checked_sub(1) {
            Some(place) => self.drones_of(id.pilot()).get(place).copied(),
            None => self.mechs.get(id.index()).copied(),
        }
    }

    pub fn part(&self, id: PartId) -> Option<Entity> {
        self.parts.iter().find(|&&(each, _)| each == id).map(|&(_, entity)| entity)
    }

    pub fn add_part(&mut self, id: PartId, entity: Entity) {
        let place = self.parts.partition_point(|&(each, _)| each < id);
        self.parts.insert(place, (id, entity));
    }
}

/// A table as one viewer knows it. Only [`Board::apply`] and [`Board::restore`] change it.
pub struct Board {
    pub(super) world: World,
    owner: Viewer,
    table: Entity,
    field: SystemState<Field<'static, 'static>>,
    changes: SystemState<Changes<'static, 'static>>,
}

impl Board {
    /// An empty board that will hold what `owner` may know.
    pub fn new(owner: Viewer) -> Self {
        let mut world = World::new();
        world.insert_resource(Index::empty(owner));
        let table = world.spawn((TableBundle::default(), Match::default(), Engagement::default())).id();
        let (field, changes) = (SystemState::new(&mut world), SystemState::new(&mut world));
        Self { world, owner, table, field, changes }
    }

    pub const fn owner(&self) -> Viewer {
        self.owner
    }

    pub fn field(&mut self) -> Field<'_, '_> {
        self.seen_by(self.owner)
    }

    /// The board through another viewer's eyes. It shows no more than the owner knows.
    pub fn seen_by(&mut self, viewer: Viewer) -> Field<'_, '_> {
        self.look_as(viewer);
        self.as_it_was_last_seen()
    }

    pub(super) fn look_as(&mut self, viewer: Viewer) {
        let has_uplink =
            matches!(viewer, Viewer::Seated(Seat::Pilot(id)) if self.as_it_was_last_seen().has_uplink(id));
        let mut index = self.world.resource_mut::<Index>();
        (index.viewer, index.has_uplink) = (viewer, has_uplink);
    }

    fn as_it_was_last_seen(&mut self) -> Field<'_, '_> {
        self.field.get(&self.world).expect("a board always has its table and index")
    }

    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Began(snapshot) => return self.restore(Snapshot::clone(snapshot)),
            Event::Rewound { table, .. } => self.restore(Snapshot::clone(table)),
            Event::Reinforced { mech, drones } => {
                let entity = self.world.spawn(MechBundle::clone(mech)).id();
                let bay = self.world.spawn_batch(drones.clone()).collect();
                let mut index = self.world.resource_mut::<Index>();
                index.mechs.push(entity);
                index.drones.push(bay);
            }
            Event::PartHidden(part) | Event::PartRevealed(part) if self.index().part(part.id).is_none() => {
                self.spawn_part(PartBundle::unknown(part.clone()));
            }
            Event::Hatched { kaiju, parts } => {
                let entity = self.world.spawn(KaijuBundle::clone(kaiju)).id();
                self.world.resource_mut::<Index>().kaiju.push(entity);
                parts.iter().for_each(|part| self.spawn_part(PartBundle::unknown(part.clone())));
            }
            Event::Arena(ArenaEvent::Enlisted { mech, fighter }) => {
                self.enlist(*mech, FighterBundle::clone(fighter))
            }
            Event::Sortie(SortieEvent::Enlisted { mech, character }) => {
                self.enlist(*mech, CharacterBundle::clone(character))
            }
            _ => {}
        }
        self.changes.get_mut(&mut self.world).expect("a board always has its table and index").apply(event);
        // A pilot whose uplink goes dark is told no more numbers, and must not keep stale ones.
        if matches!(event, Event::SystemShocked { .. } | Event::MechLost { .. }) && self.owner != Viewer::GM {
            let still_known = self.field().snapshot();
            self.restore(still_known);
        }
    }

    pub fn restore(&mut self, snapshot: Snapshot) {
        let index = self.index();
        let parts = index.parts.iter().map(|(_, entity)| entity);
        let units = index.mechs.iter().chain(index.drones.iter().flatten()).chain(&index.kaiju);
        let old: Vec<Entity> = parts.chain(&index.zones).chain(units).copied().collect();
        let world = &mut self.world;
        for entity in old {
            world.despawn(entity);
        }
        // No `App` runs here to drop the record of those removals.
        world.clear_trackers();

        world.entity_mut(self.table).insert(snapshot.table);
        let zones = world.spawn_batch(snapshot.zones).collect();
        let mechs: Vec<Entity> = world.spawn_batch(snapshot.mechs).collect();
        let mut drones = vec![Vec::new(); mechs.len()];
        for drone in snapshot.drones {
            if let Some(bay) = drones.get_mut(drone.mech.id.pilot().index()) {
                bay.push(world.spawn(drone).id());
            }
        }
        let kaiju = world.spawn_batch(snapshot.kaiju).collect();
        *world.resource_mut::<Index>() = Index { zones, mechs, drones, kaiju, ..Index::empty(self.owner) };
        snapshot.parts.into_iter().for_each(|part| self.spawn_part(part));
        let ArenaSnapshot { state, fighters } = snapshot.arena.map(|arena| *arena).unwrap_or_default();
        self.world.entity_mut(self.table).insert(state);
        fighters.into_iter().for_each(|(mech, fighter)| self.enlist(mech, fighter));
        let SortieSnapshot { engagement, characters } =
            snapshot.sortie.map(|sortie| *sortie).unwrap_or_default();
        self.world.entity_mut(self.table).insert(engagement);
        characters.into_iter().for_each(|(mech, character)| self.enlist(mech, character));
    }

    /// Gives a mech its mode's own components.
    fn enlist(&mut self, mech: MechId, components: impl Bundle) {
        if let Some(entity) = self.index().mech(mech) {
            self.world.entity_mut(entity).insert(components);
        }
    }

    fn spawn_part(&mut self, bundle: PartBundle) {
        let (id, entity) = (bundle.part.id, self.world.spawn(bundle).id());
        self.world.resource_mut::<Index>().add_part(id, entity);
    }

    fn index(&self) -> &Index {
        self.world.resource()
    }
}
