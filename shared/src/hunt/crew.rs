//! Mechs and their drones.
//!
//! A drone has a mech's components, so every system works on it unchanged. It has no stats or turn of
//! its own, and in its pilot's zone it is docked: it rides along, and can't be hit.

use super::{gear::Fitting, systems::System};
use crate::{
    engine::Field,
    ids::{MechId, UnitId, ZoneId},
    mech::MechView,
    zones::Level,
};

impl Field<'_, '_> {
    /// The piloted mech that `mech` is, or belongs to.
    pub fn pilot_of<'a>(&'a self, mech: MechView<'a>) -> MechView<'a> {
        if mech.id().is_drone() { self.mech(mech.id().pilot()).unwrap_or(mech) } else { mech }
    }

    /// `mech`, and its pilot's too if it is a drone.
    pub fn with_pilot<'a>(&'a self, mech: MechView<'a>) -> impl Iterator<Item = MechView<'a>> {
        [mech].into_iter().chain(mech.id().is_drone().then(|| self.pilot_of(mech)))
    }

    /// `mech` if it has `system` itself, and otherwise its pilot.
    pub(crate) fn owner_of(&self, mech: MechId, system: System) -> MechId {
        if self.mech(mech).is_some_and(|mech| mech.loadout.allow(system).is_ok()) {
            mech
        } else {
            mech.pilot()
        }
    }

    /// Whether the system that `drone` came with can command it. A familiar is on the last hardpoint.
    pub(crate) fn is_linked(&self, drone: MechView) -> bool {
        let pilot = self.pilot_of(drone);
        let summons = |fitting: &Fitting| fitting.system.hooks().has_familiar(fitting);
        let is_familiar = pilot.loadout.systems.iter().any(summons)
            && self.hardpoints_of(pilot.id()).last().is_some_and(|last| last.id() == drone.id());
        pilot
            .loadout
            .usable()
            .any(|fitting| fitting.system.hooks().commands_drones(fitting) && summons(fitting) == is_familiar)
    }

    /// Those that are still flying.
    pub fn drones_of(&self, pilot: MechId) -> impl Iterator<Item = MechView<'_>> {
        self.hardpoints_of(pilot).filter(MechView::is_fighting)
    }

    /// One of each set of drones that would act alike, so that twelve don't make twelve times the choices.
    pub fn distinct_drones_of(&self, pilot: MechId) -> Vec<MechView<'_>> {
        let mut distinct: Vec<MechView> = Vec::new();
        for drone in self.drones_of(pilot) {
            let is_alike = |other: &MechView| {
                (other.zone(), other.loadout, other.conditions)
                    == (drone.zone(), drone.loadout, drone.conditions)
                    && (other.turn.may_follow, &other.turn.fired)
                        == (drone.turn.may_follow, &drone.turn.fired)
                    && self.is_linked(*other) == self.is_linked(drone)
            };
            distinct.extend((!distinct.iter().any(is_alike)).then_some(drone));
        }
        distinct
    }

    /// `mech` and its drones.
    pub fn crew<'a>(&'a self, mech: MechView<'a>) -> impl Iterator<Item = MechView<'a>> {
        [mech].into_iter().chain(self.drones_of(mech.id()))
    }

    pub fn is_docked(&self, mech: MechView) -> bool {
        mech.id().is_drone() && self.pilot_of(mech).zone() == mech.zone()
    }

    /// Everything that can be hit: mechs, and drones that aren't docked.
    pub fn bodies(&self) -> impl Iterator<Item = MechView<'_>> {
        self.fighting_mechs().flat_map(|mech| self.crew(mech)).filter(|&each| !self.is_docked(each))
    }

    pub fn bodies_in(&self, zone: ZoneId) -> impl Iterator<Item = MechView<'_>> {
        self.bodies().filter(move |each| each.zone() == zone)
    }

    pub fn level_of(&self, mech: MechView) -> Level {
        let body = if self.is_docked(mech) { self.pilot_of(mech) } else { mech };
        body.loadout.level().unwrap_or_default()
    }

    /// `None` unless it is still in the fight.
    pub fn level_of_unit(&self, unit: UnitId) -> Option<Level> {
        match unit {
            UnitId::Mech(id) => self.fighting_mech(id).map(|mech| self.level_of(mech)),
            UnitId::Kaiju(id) => {
                self.kaiju(id).filter(|kaiju| kaiju.is_alive()).map(|kaiju| kaiju.state.level)
            }
            UnitId::Gm => None,
        }
    }

    /// Whether this pilot may know the numbers of visible abilities.
    pub fn has_uplink(&self, pilot: MechId) -> bool {
        self.fighting_mech(pilot).is_some_and(|mech| self.crew(mech).any(|each| each.loadout.reads_vitals()))
    }
}
