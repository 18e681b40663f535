//! A table's `World`, on the server or mirrored in a client.

use bevy_ecs::{prelude::*, query::QueryData, system::SystemState};
use serde::{Deserialize, Serialize};

use super::{Event, Field, Prompts, apply::Changes};
use crate::{
    dice::Commitment,
    hunt::{
        kaiju::{KaijuBundle, PartBundle},
        mech::MechBundle,
    },
    ids::{PartId, Viewer},
    options::Options,
    phases::{Ending, Phase, Round},
    zones::{Collateral, ZoneBundle},
};

/// What is fixed for the whole fight.
#[derive(Component, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Brief {
    pub title: String,
    pub options: Options,
    pub commitment: Commitment,
}

/// The components of the one entity that stands for the table itself.
#[derive(Bundle, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableBundle {
    pub brief: Brief,
    pub round: Round,
    pub phase: Phase,
    pub collateral: Collateral,
    pub prompts: Prompts,
    pub ending: Ending,
}

#[derive(QueryData)]
pub(super) struct TableData {
    pub brief: &'static Brief,
    pub round: &'static Round,
    pub phase: &'static Phase,
    pub collateral: &'static Collateral,
    pub prompts: &'static Prompts,
    pub ending: &'static Ending,
}

/// Everything on a table that one viewer may know.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub table: TableBundle,
    pub zones: Vec<ZoneBundle>,
    pub mechs: Vec<MechBundle>,
    pub kaiju: Vec<KaijuBundle>,
    pub parts: Vec<PartBundle>,
}

/// Finds entities by id and lists them in id order, so no rule depends on entity order.
#[derive(Resource)]
pub(super) struct Index {
    /// Whose eyes the [`Field`] looks through.
    pub viewer: Viewer,
    pub zones: Vec<Entity>,
    pub mechs: Vec<Entity>,
    pub kaiju: Vec<Entity>,
    /// Sorted.
    pub parts: Vec<(PartId, Entity)>,
}

impl Index {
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
        world.insert_resource(Index {
            viewer: owner,
            zones: vec![],
            mechs: vec![],
            kaiju: vec![],
            parts: vec![],
        });
        let table = world.spawn(TableBundle::default()).id();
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
        self.field.get(&self.world).expect("a board always has its table and index")
    }

    pub(super) fn look_as(&mut self, viewer: Viewer) {
        self.world.resource_mut::<Index>().viewer = viewer;
    }

    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Began(snapshot) => return self.restore(Snapshot::clone(snapshot)),
            Event::PartHidden(part) | Event::PartRevealed(part) if self.index().part(part.id).is_none() => {
                self.spawn_part(PartBundle::unknown(part.clone()));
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
        let old: Vec<Entity> =
            parts.chain(&index.zones).chain(&index.mechs).chain(&index.kaiju).copied().collect();
        let world = &mut self.world;
        for entity in old {
            world.despawn(entity);
        }
        // No `App` runs here to drop the record of those removals.
        world.clear_trackers();

        world.entity_mut(self.table).insert(snapshot.table);
        let zones = world.spawn_batch(snapshot.zones).collect();
        let mechs = world.spawn_batch(snapshot.mechs).collect();
        let kaiju = world.spawn_batch(snapshot.kaiju).collect();
        *world.resource_mut::<Index>() = Index { viewer: self.owner, zones, mechs, kaiju, parts: vec![] };
        snapshot.parts.into_iter().for_each(|part| self.spawn_part(part));
    }

    fn spawn_part(&mut self, bundle: PartBundle) {
        let (id, entity) = (bundle.part.id, self.world.spawn(bundle).id());
        self.world.resource_mut::<Index>().add_part(id, entity);
    }

    fn index(&self) -> &Index {
        self.world.resource()
    }
}
