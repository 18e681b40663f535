//! A mech's weapons and systems, and what they add up to.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    attack::{Armament, Pool, Shot},
    gear::{Fitting, Object, SystemHooks},
    systems::System,
};
use crate::{engine::Refusal, ids::WeaponId, mech::Weapon, zones::Level};

#[derive(Component, Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loadout {
    pub weapons: Vec<Weapon>,
    pub systems: Vec<Fitting>,
}

impl Loadout {
    pub fn weapon(&self, id: WeaponId) -> Option<&Weapon> {
        self.weapons.get(id.index())
    }

    pub fn weapons(&self) -> impl Iterator<Item = (WeaponId, &Weapon)> {
        WeaponId::all().zip(&self.weapons)
    }

    /// The system that attacks as a weapon does, if there is one.
    pub fn weapon_system(&self) -> Option<(System, Armament<'_>)> {
        self.systems
            .iter()
            .find_map(|fitting| Some((fitting.system, fitting.system.hooks().armament(fitting)?)))
    }

    pub fn armament(&self, id: WeaponId) -> Option<Armament<'_>> {
        match id {
            WeaponId::SYSTEM => self.weapon_system().map(|(_, armament)| armament),
            _ => self.weapon(id).map(Armament::from),
        }
    }

    pub fn armaments(&self) -> impl Iterator<Item = (WeaponId, Armament<'_>)> {
        let ids = self.weapons().map(|(id, _)| id).chain([WeaponId::SYSTEM]);
        ids.filter_map(|id| Some((id, self.armament(id)?)))
    }

    /// Of a system that is fitted more than once, the first that still works.
    pub fn fitting(&self, system: System) -> Option<&Fitting> {
        self.systems.iter().filter(|fitting| fitting.system == system).min_by_key(|fitting| !fitting.working)
    }

    pub(crate) fn fitting_mut(&mut self, system: System) -> Option<&mut Fitting> {
        self.systems
            .iter_mut()
            .filter(|fitting| fitting.system == system)
            .min_by_key(|fitting| !fitting.working)
    }

    pub fn working(&self) -> impl Iterator<Item = &Fitting> + Clone {
        self.systems.iter().filter(|fitting| fitting.working)
    }

    /// The system that has locked the rest out, and the stat or system that it spared.
    pub fn monopoly(&self) -> Option<(System, Object)> {
        let switched_on = self.working().filter(|fitting| fitting.is_on());
        switched_on
            .filter_map(|fitting| Some((fitting.system, fitting.system.hooks().monopoly(fitting)?)))
            .next()
    }

    /// The systems that work and aren't locked out.
    pub fn usable(&self) -> impl Iterator<Item = &Fitting> + Clone {
        let monopoly = self.monopoly();
        self.working().filter(move |fitting| {
            monopoly
                .is_none_or(|(by, spared)| by == fitting.system || spared == Object::System(fitting.system))
        })
    }

    /// Why `system` can't be used, if it can't.
    pub fn allow(&self, system: System) -> Result<(), Refusal> {
        match self.fitting(system) {
            None => Err(Refusal::NotOffered),
            Some(fitting) if !fitting.working => Err(Refusal::SystemOffline),
            Some(_) if self.usable().any(|fitting| fitting.system == system) => Ok(()),
            Some(_) => Err(Refusal::LockedOut),
        }
    }

    /// What each system adds to a stat or another system.
    pub fn bonuses(&self, to: Object) -> impl Iterator<Item = (System, u8)> {
        let bonuses =
            self.usable().map(move |fitting| (fitting.system, fitting.system.hooks().bonus(fitting, to)));
        bonuses.filter(|&(_, bonus)| bonus > 0)
    }

    /// What other systems add to this one's (points) and (+).
    pub fn bonus_to(&self, system: System) -> u16 {
        self.bonuses(Object::System(system)).map(|(_, bonus)| u16::from(bonus)).sum()
    }

    pub(crate) fn shape_pool(&self, shot: Shot, pool: &mut Pool) {
        self.usable().for_each(|fitting| fitting.system.hooks().shape_pool(self, fitting, shot, pool));
    }

    // A lockout stops a system being used. It doesn't undo what the mech already is, or knows.
    fn has(&self, holds: impl Fn(&dyn SystemHooks, &Fitting) -> bool) -> bool {
        self.working().any(|fitting| holds(fitting.system.hooks(), fitting))
    }

    pub fn reads_vitals(&self) -> bool {
        self.has(|hooks, _| hooks.reads_vitals())
    }

    /// Size is no circuit, so a shock doesn't take it away.
    pub fn is_titanic(&self) -> bool {
        self.systems.iter().any(|fitting| fitting.system.hooks().is_titanic())
    }

    pub fn is_airtight(&self) -> bool {
        self.has(|hooks, _| hooks.is_airtight())
    }

    pub fn is_cloaked(&self) -> bool {
        self.has(|hooks, fitting| hooks.conceals(fitting))
    }

    pub fn tether(&self) -> Option<Object> {
        self.working().find_map(|fitting| fitting.system.hooks().tether(fitting))
    }

    /// Where its systems keep the mech. A flyer that has burrowed is underground.
    pub fn level(&self) -> Option<Level> {
        self.working().filter_map(|fitting| fitting.system.hooks().level(fitting)).max()
    }
}
