//! A mech's attack: building the pool, and rolling it against Category and Armor.

use std::fmt;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    conditions::{Condition, lift},
    gear::Attack,
    harm::{Blow, HarmStep},
    mech::MechView,
    mods::WeaponMod,
    roll::{Pick, Purpose},
    systems::System,
    wounds,
};
use crate::{
    dice::Dice,
    engine::{Event, Field, Out, Refusal, require},
    ids::{KaijuId, MechId, PartId, WeaponId, ZoneId},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub weapon: WeaponId,
    pub part: PartId,
}

/// The reason for one extra die.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bonus {
    Mod(WeaponMod),
    Stunt,
}

/// An attack's dice, with the reason for each one added or dropped.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pool {
    pub base: Dice,
    pub bonuses: Vec<Bonus>,
    pub category: u8,
    pub weak_point: bool,
    /// The kaiju's own.
    pub armor: u8,
    /// How much of it the weapon core ignores.
    pub armor_ignored: u8,
    /// The system that gets past the rest.
    pub armor_bypass: Option<System>,
}

impl Pool {
    fn before_category(&self) -> u8 {
        self.base.count.saturating_add(self.bonuses.len().try_into().unwrap_or(u8::MAX))
    }

    pub fn lost_to_category(&self) -> u8 {
        if self.weak_point { 0 } else { self.category.saturating_sub(1).min(self.before_category()) }
    }

    pub fn volley(&self) -> Volley {
        Volley {
            dice: Dice::new(self.before_category() - self.lost_to_category(), self.base.sides),
            armor: if self.armor_bypass.is_some() {
                0
            } else {
                self.armor.saturating_sub(self.armor_ignored)
            },
        }
    }
}

/// What a pool comes to: the dice that are thrown, and the Armor they face.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volley {
    pub dice: Dice,
    pub armor: u8,
}

impl Volley {
    /// Armor discards whole dice; it never subtracts.
    pub const fn stops(self, face: u8) -> bool {
        face <= self.armor
    }

    pub fn damage(self, faces: &[u8]) -> u16 {
        faces.iter().filter(|&&face| !self.stops(face)).fold(0, |sum, &face| sum.saturating_add(face.into()))
    }
}

impl fmt::Display for Volley {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} against Armor {}", self.dice, self.armor)
    }
}

pub fn check(field: &Field, mech: MechView, shot: Shot) -> Result<(), Refusal> {
    mech.conditions.allow_weapon(shot.weapon)?;
    check_aim(field, mech, shot)
}

fn check_aim(field: &Field, mech: MechView, shot: Shot) -> Result<(), Refusal> {
    let reach = mech.loadout.weapon(shot.weapon).ok_or(Refusal::NotOffered)?.core.reach();
    require(field.part(shot.part).is_some_and(|part| part.is_targetable()), Refusal::NoSuchTarget)?;
    let kaiju = field.kaiju(shot.part.kaiju).ok_or(Refusal::NoSuchTarget)?;
    let steps = field.steps_between(mech.zone(), kaiju.zone());
    require(steps <= *reach.end(), Refusal::OutOfRange)?;
    require(steps >= *reach.start(), Refusal::TooClose(*reach.start()))
}

/// The pool that `shot` would roll now. Previews, bots and resolution all call this.
pub fn pool(field: &Field, mech: MechView, shot: Shot) -> Option<Pool> {
    pool_with(field, mech, shot, partner(field, mech, shot).is_some())
}

/// The pool that `shot` rolls alone, or `together` with a squadmate's.
pub fn pool_with(field: &Field, mech: MechView, shot: Shot, together: bool) -> Option<Pool> {
    let (weapon, kaiju) = (mech.loadout.weapon(shot.weapon)?, field.kaiju(shot.part.kaiju)?);
    let attack = Attack { field, mech, weapon, kaiju, together };
    let earned =
        weapon.mods.iter().filter(|each| each.hooks().adds_die(attack)).map(|&each| Bonus::Mod(each));
    let mut pool = Pool {
        base: weapon.core.dice(),
        bonuses: earned.chain(mech.has(Condition::Edge).then_some(Bonus::Stunt)).collect(),
        category: kaiju.kaiju.category,
        weak_point: kaiju.weak_point() == Some(shot.part),
        armor: kaiju.kaiju.armor,
        armor_ignored: weapon.core.armor_ignored(),
        armor_bypass: None,
    };
    mech.loadout.working().for_each(|fitting| fitting.system.hooks().shape_pool(&mut pool));
    Some(pool)
}

/// The squadmate whose held shot would go off with this one.
pub(super) fn partner<'a>(field: &'a Field, mech: MechView, shot: Shot) -> Option<(MechView<'a>, Shot)> {
    let mods = &mech.loadout.weapon(shot.weapon)?.mods;
    field.fighting_mechs().filter(|other| other.id() != mech.id()).find_map(|other| {
        let held = held_shot(field, other)?;
        mods.iter().any(|each| each.hooks().joins(mech, other)).then_some((other, held))
    })
}

/// The shot that `mech` is holding, moved to another ability if its own has been destroyed.
/// It is already paid for, so a jam since then doesn't stop it.
fn held_shot(field: &Field, mech: MechView) -> Option<Shot> {
    let held = mech.turn.held?;
    let others = field.targets().map(|part| Shot { part: part.id(), ..held });
    [held].into_iter().chain(others).find(|&shot| check_aim(field, mech, shot).is_ok())
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AttackStep {
    Fire(MechId, Shot),
    /// Fires a held shot alone.
    Release(MechId),
    /// Fires a weapon that is cooking off, at anyone in its range.
    Misfire(MechId, WeaponId),
    Roll(MechId, Shot, Pool),
    /// Finds a kaiju a new signature, or its end, after it has lost an ability.
    Regroup(KaijuId),
}

pub(crate) fn resolve(In(step): In<AttackStep>, field: Field, mut out: Out) {
    let (field, out) = (&field, &mut out);
    match step {
        AttackStep::Fire(mech, shot) => fire(field, mech, shot, out),
        AttackStep::Release(mech) => release(field, mech, out),
        AttackStep::Misfire(mech, weapon) => misfire(field, mech, weapon, out),
        AttackStep::Roll(mech, shot, pool) => roll(field, mech, shot, pool, out),
        AttackStep::Regroup(kaiju) => wounds::regroup(field, kaiju, out),
    };
}

fn fire(field: &Field, id: MechId, shot: Shot, out: &mut Out) -> Option<()> {
    let mech = field.fighting_mech(id)?;
    let partner = partner(field, mech, shot);
    // Both pools are built before either lands: the attacks are simultaneous.
    if let Some((other, held)) = partner {
        out.emit(Event::ShotHeld { mech: other.id(), shot: None });
        launch(field, other, held, true, out);
    }
    launch(field, mech, shot, partner.is_some(), out)
}

fn release(field: &Field, id: MechId, out: &mut Out) -> Option<()> {
    let mech = field.fighting_mech(id).filter(|mech| mech.turn.held.is_some())?;
    out.emit(Event::ShotHeld { mech: id, shot: None });
    launch(field, mech, held_shot(field, mech)?, false, out)
}

fn launch(field: &Field, mech: MechView, shot: Shot, together: bool, out: &mut Out) -> Option<()> {
    let (id, core) = (mech.id(), mech.loadout.weapon(shot.weapon)?.core);
    out.then(AttackStep::Roll(id, shot, pool_with(field, mech, shot, together)?));
    lift(mech, |each| each == Condition::Edge, out);
    if core.is_explosive() {
        explode(field, mech, shot.weapon, field.kaiju(shot.part.kaiju)?.zone(), Some(shot.part.kaiju), out)?;
    }
    Some(())
}

/// Hits everyone in `zone`, apart from a kaiju that has been hit `already`.
fn explode(
    field: &Field,
    mech: MechView,
    weapon: WeaponId,
    zone: ZoneId,
    already: Option<KaijuId>,
    out: &mut Out,
) -> Option<()> {
    let (id, dice) = (mech.id(), mech.loadout.weapon(weapon)?.core.dice());
    for kaiju in field.living_kaiju().filter(|kaiju| kaiju.zone() == zone && Some(kaiju.id()) != already) {
        let shot = Shot { weapon, part: kaiju.signature.part };
        out.then(AttackStep::Roll(id, shot, pool_with(field, mech, shot, false)?));
    }
    for victim in field.mechs_in(zone) {
        out.fork(id, [HarmStep::Dodge(Blow::plain(id, victim.id(), dice)).into()]);
    }
    Some(())
}

fn misfire(field: &Field, id: MechId, weapon: WeaponId, out: &mut Out) -> Option<()> {
    enum Victim {
        Part(Shot),
        Mech(MechId),
    }
    let mech = field.fighting_mech(id).filter(|mech| !mech.has(Condition::WeaponBroken(weapon)))?;
    let core = mech.loadout.weapon(weapon)?.core;
    let shots = field.targets().map(|part| Shot { weapon, part: part.id() });
    let parts = shots.filter(|&shot| check_aim(field, mech, shot).is_ok()).map(Victim::Part);
    let in_reach = |other: &MechView| core.reach().contains(&field.steps_between(mech.zone(), other.zone()));
    let mechs = field.fighting_mechs().filter(|other| other.id() != id).filter(in_reach);
    match out.pick(id, Pick::Target, parts.chain(mechs.map(|other| Victim::Mech(other.id()))))? {
        Victim::Part(shot) => launch(field, mech, shot, false, out)?,
        Victim::Mech(victim) if core.is_explosive() => {
            explode(field, mech, weapon, field.mech(victim)?.zone(), None, out)?
        }
        Victim::Mech(victim) => out.then(HarmStep::Dodge(Blow::plain(id, victim, core.dice()))),
    }
    Some(())
}

fn roll(field: &Field, by: MechId, shot: Shot, pool: Pool, out: &mut Out) -> Option<()> {
    field.kaiju(shot.part.kaiju).filter(|kaiju| kaiju.is_alive())?;
    let volley = pool.volley();
    let damage = volley.damage(&out.roll(by, volley.dice, Purpose::Attack { shot, pool }));
    out.emit(Event::PartHit { by, part: shot.part, damage });
    wounds::wound(field, shot.part, damage, out)
}
