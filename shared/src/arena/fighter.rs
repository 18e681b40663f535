//! The components that an Arena mech has besides those of every mech.

use std::ops::Deref;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Act, ArenaRefusal,
    kit::{Equipment, Limb, LimbState, Location, Size, Upgrade, WeirdPilot},
    missions::Agenda,
    weapons::{Mount, Weapon},
};
use crate::{
    engine::{Field, Refusal, require},
    ids::{MechId, WeaponId, ZoneId},
    mech::{MechView, conditions::Condition},
    phases::Team,
};

/// The machine.
#[derive(Component, Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub size: Size,
    /// A drone's count as destroyed.
    pub limbs: [LimbState; 4],
    /// The limbs that have had their one field repair.
    pub patched: Vec<Limb>,
    /// By id. `None` where one has been lost.
    pub weapons: Vec<Option<Weapon>>,
    pub equipment: Option<Equipment>,
    /// What is left of its equipment.
    pub charges: u8,
    pub upgrade: Option<Upgrade>,
}

impl Frame {
    pub const fn bare(size: Size) -> Self {
        let limbs = [LimbState::Intact; 4];
        Self { size, limbs, patched: vec![], weapons: vec![], equipment: None, charges: 0, upgrade: None }
    }

    pub const fn limb(&self, limb: Limb) -> LimbState {
        self.limbs[limb as usize]
    }

    pub fn weapon(&self, id: WeaponId) -> Option<Weapon> {
        *self.weapons.get(id.index())?
    }

    pub fn weapons(&self) -> impl Iterator<Item = (WeaponId, Weapon)> {
        WeaponId::all().zip(&self.weapons).filter_map(|(id, &weapon)| Some((id, weapon?)))
    }

    pub fn weapon_on(&self, arm: Limb) -> Option<(WeaponId, Weapon)> {
        self.weapons().find(|(_, weapon)| weapon.mount.arm() == Some(arm))
    }

    /// The working arms that end in a hand.
    pub fn hands(&self) -> impl Iterator<Item = Limb> {
        let is_gun = |arm| self.weapons().any(|(_, weapon)| weapon.mount == Mount::Integrated(arm));
        Limb::ARMS.into_iter().filter(move |&arm| self.limb(arm) == LimbState::Intact && !is_gun(arm))
    }

    pub fn has_charge(&self, equipment: Equipment) -> bool {
        self.equipment == Some(equipment) && self.charges > 0
    }

    /// The hits that its limbs show.
    pub fn wear(&self) -> u8 {
        self.limbs.iter().map(|&state| state as u8).sum()
    }
}

/// Whoever is at the controls.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cockpit {
    pub weird: Option<WeirdPilot>,
    pub injuries: u8,
    /// The rounds left on a box of wires, once it has started.
    pub countdown: Option<u8>,
}

impl Cockpit {
    /// From this injury on, the pilot can't Push or Dodge.
    pub const GRAVE: u8 = 2;
    pub const FATAL: u8 = 3;
}

/// Which way it looks, and what it has done lately.
#[derive(Component, Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tactics {
    /// It turns to follow this mech.
    pub facing: Option<MechId>,
    /// It changed zone under its own power on its latest turn.
    pub is_on_the_move: bool,
    pub last_hit_by: Option<MechId>,
    pub last_round: Vec<Act>,

    pub taken: Vec<Act>,
    pub actions_used: u8,
    pub has_moved: bool,
    pub has_fled: bool,
    pub features_added: u8,
}

#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret {
    pub agenda: Option<Agenda>,
    /// Everyone has been told.
    pub is_out: bool,
}

#[derive(Bundle, Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct FighterBundle {
    pub team: Team,
    pub frame: Frame,
    pub cockpit: Cockpit,
    pub tactics: Tactics,
    pub secret: Secret,
}

impl FighterBundle {
    pub fn new(team: Team, frame: Frame, weird: Option<WeirdPilot>) -> Self {
        let cockpit = Cockpit { weird, ..Cockpit::default() };
        Self { team, frame, cockpit, tactics: Tactics::default(), secret: Secret::default() }
    }
}

pub(crate) type FighterData<'a> = (&'a Team, &'a Frame, &'a Cockpit, &'a Tactics, &'a Secret);

/// An Arena mech or drone, as the field's viewer may see it.
#[derive(Clone, Copy)]
pub struct Fighter<'a> {
    pub view: MechView<'a>,
    pub team: Team,
    pub frame: &'a Frame,
    pub cockpit: &'a Cockpit,
    pub tactics: &'a Tactics,
    pub secret: Secret,
    /// Where it is, or where a bot imagines it.
    pub(crate) place: ZoneId,
}

impl<'a> Deref for Fighter<'a> {
    type Target = MechView<'a>;

    fn deref(&self) -> &Self::Target {
        &self.view
    }
}

impl<'a> Fighter<'a> {
    pub const fn zone(self) -> ZoneId {
        self.place
    }

    /// As if it stood in another zone.
    pub const fn at(self, place: ZoneId) -> Self {
        Self { place, ..self }
    }

    pub const fn sides(self) -> u8 {
        self.frame.size.sides()
    }

    pub fn is(self, pilot: WeirdPilot) -> bool {
        self.cockpit.weird == Some(pilot)
    }

    pub fn carries(self, equipment: Equipment) -> bool {
        self.frame.equipment == Some(equipment)
    }

    pub fn flies(self) -> bool {
        self.id().is_drone() || self.frame.upgrade == Some(Upgrade::Jetpack)
    }

    pub fn limps(self) -> bool {
        !self.flies() && Limb::LEGS.iter().any(|&leg| self.frame.limb(leg) != LimbState::Intact)
    }

    pub fn is_seized(self, limb: Limb) -> bool {
        self.conditions.iter().any(|each| each == Condition::Seized(limb))
    }

    /// The arm that using this weapon would disable.
    pub fn seized_arm_of(self, weapon: WeaponId) -> Option<Limb> {
        self.frame.weapon(weapon)?.mount.arm().filter(|&arm| self.is_seized(arm))
    }

    pub fn is_dormant(self) -> bool {
        self.conditions.iter().any(Condition::is_dormant)
    }

    pub fn can_move(self) -> bool {
        !self.conditions.iter().any(|each| each.stops_moving() || each.is_dormant())
    }

    /// Whether it can make an enemy pay for losing a contest. A disabled limb will do.
    pub fn can_hit_back(self) -> bool {
        !self.is_dormant() && self.frame.limbs.iter().any(|&state| state != LimbState::Destroyed)
    }

    /// Whether it stands in the way of enemies in its zone.
    pub fn guards(self) -> bool {
        !self.id().is_drone() && !self.is_dormant() && !self.has(Condition::Prone)
    }

    pub fn holder(self) -> Option<MechId> {
        self.conditions.iter().find_map(|each| if let Condition::Held(by) = each { Some(by) } else { None })
    }

    pub fn suppression(self) -> Option<(ZoneId, WeaponId)> {
        self.conditions.iter().find_map(|each| match each {
            Condition::Suppressing { zone, weapon } => Some((zone, weapon)),
            _ => None,
        })
    }

    /// Whether a person who can be hurt is inside it.
    pub fn is_crewed(self) -> bool {
        !self.id().is_drone() && self.frame.upgrade != Some(Upgrade::RemoteControl)
    }

    /// The weapon, if it can be used now.
    pub fn wield(self, id: WeaponId) -> Result<Weapon, Refusal> {
        let weapon = self.frame.weapon(id).ok_or(Refusal::NotOffered)?;
        self.conditions.allow_weapon(id)?;
        require(weapon.shots != Some(0), ArenaRefusal::Empty.into())?;
        let is_held = match weapon.mount {
            Mount::Hand(arm) => self.frame.limb(arm) == LimbState::Intact,
            Mount::Integrated(arm) => self.frame.limb(arm) != LimbState::Destroyed,
            Mount::Holster => self.frame.hands().next().is_some(),
            Mount::Spine | Mount::Shoulder | Mount::Head => true,
        };
        require(is_held, ArenaRefusal::NoHand.into()).map(|()| weapon)
    }

    pub fn usable_weapons(self) -> impl Iterator<Item = (WeaponId, Weapon)> + 'a {
        self.frame.weapons().filter(move |&(id, _)| self.wield(id).is_ok())
    }

    /// Where its pilot may put a hit.
    pub fn broad_locations(self) -> impl Iterator<Item = Location> + 'a {
        let limbs = Limb::ALL.iter().copied().filter(|&limb| self.frame.limb(limb) != LimbState::Destroyed);
        limbs.map(Location::Limb).chain([Location::Chassis])
    }

    /// Everywhere that an exact hit can land.
    pub fn locations(self) -> impl Iterator<Item = Location> + 'a {
        let weapons = self.frame.weapons().map(|(id, _)| Location::Weapon(id));
        let weak_points =
            [(Condition::ReactorDamaged, Location::Reactor), (Condition::PilotExposed, Location::Pilot)];
        let open = weak_points.into_iter().filter(move |&(wound, _)| self.has(wound)).map(|(_, place)| place);
        self.broad_locations().chain(weapons).chain(open)
    }

    pub fn to_bundle(self) -> FighterBundle {
        let Self { team, frame, cockpit, tactics, secret, .. } = self;
        FighterBundle { team, frame: frame.clone(), cockpit: *cockpit, tactics: tactics.clone(), secret }
    }
}

impl Field<'_, '_> {
    /// One that is still in the fight.
    pub fn active(&self, id: MechId) -> Option<Fighter<'_>> {
        self.fighter(id).filter(|each| each.is_fighting())
    }

    /// The piloted mechs, in the fight or out of it.
    pub fn fighters(&self) -> impl Iterator<Item = Fighter<'_>> {
        self.mechs().filter_map(|mech| self.as_fighter(mech))
    }

    /// The piloted mechs that are still in the fight.
    pub fn survivors(&self) -> impl Iterator<Item = Fighter<'_>> {
        self.fighting_mechs().filter_map(|mech| self.as_fighter(mech))
    }

    /// Every mech and launched drone that can be hit.
    pub fn combatants(&self) -> impl Iterator<Item = Fighter<'_>> {
        self.bodies().filter_map(|mech| self.as_fighter(mech))
    }

    pub fn enemies_of(&self, team: Team) -> impl Iterator<Item = Fighter<'_>> {
        self.combatants().filter(move |each| each.team != team)
    }

    /// The enemies of `team` that stand in its way in `zone`.
    pub fn guards(&self, team: Team, zone: ZoneId) -> impl Iterator<Item = Fighter<'_>> {
        self.survivors().filter(move |each| each.team != team && each.zone() == zone && each.guards())
    }

    /// Whether `mech` is looking towards `zone`.
    pub fn faces(&self, mech: Fighter, zone: ZoneId) -> bool {
        mech.tactics.facing.and_then(|id| self.active(id)).is_some_and(|faced| faced.zone() == zone)
    }
}
