//! A mech's attack: what it can reach, building its pool, and firing it.

mod pool;

use bevy_ecs::prelude::*;
pub use pool::{Armament, Bonus, Pool, Volley};
use serde::{Deserialize, Serialize};

use super::{
    collateral,
    effects::{self, Effect},
    gear::{self, Attack, Cue},
    harm::{Blow, HarmStep},
    kaiju::KaijuView,
    loadout::Loadout,
    strain::StatSet,
    systems::System,
    wounds,
};
use crate::{
    engine::{Event, Field, Out, Refusal, require},
    ids::{KaijuId, MechId, PartId, WeaponId, ZoneId},
    mech::{
        MechView,
        conditions::{Condition, lift},
    },
    roll::{self, Pick, Purpose},
    zones::Level,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub weapon: WeaponId,
    pub part: PartId,
    /// The stats that are Strained as part of it.
    pub strain: StatSet,
}

impl Shot {
    pub const fn plain(weapon: WeaponId, part: PartId) -> Self {
        Self { weapon, part, strain: StatSet::NONE }
    }
}

/// The stats that a pilot may choose to Strain when firing `weapon`.
pub fn invited_strain(loadout: &Loadout, weapon: WeaponId) -> StatSet {
    let mods = loadout.weapon(weapon).into_iter().flat_map(|weapon| &weapon.mods);
    let systems =
        loadout.usable().filter_map(|fitting| fitting.system.hooks().invites_strain(fitting, weapon));
    mods.filter_map(|each| each.hooks().invites_strain()).chain(systems).collect()
}

pub fn check(field: &Field, mech: MechView, shot: Shot) -> Result<(), Refusal> {
    mech.conditions.allow_weapon(shot.weapon)?;
    if shot.weapon == WeaponId::SYSTEM {
        mech.loadout.allow(mech.loadout.weapon_system().ok_or(Refusal::NotOffered)?.0)?;
        field.pilot_of(mech).conditions.allow(|each| each == Condition::CoreDown)?;
    }
    require(shot.strain.is_within(invited_strain(mech.loadout, shot.weapon)), Refusal::NotOffered)?;
    check_aim(field, mech, shot)
}

fn check_aim(field: &Field, mech: MechView, shot: Shot) -> Result<(), Refusal> {
    let weapon = mech.loadout.armament(shot.weapon).ok_or(Refusal::NotOffered)?;
    require(field.part(shot.part).is_some_and(|part| part.is_targetable()), Refusal::NoSuchTarget)?;
    let kaiju = field.kaiju(shot.part.kaiju).ok_or(Refusal::NoSuchTarget)?;
    let steps = field.steps_between(mech.zone(), kaiju.zone());
    require(steps <= weapon.reach.1, Refusal::OutOfRange)?;
    require(steps >= weapon.reach.0, Refusal::TooClose(weapon.reach.0))?;
    check_level(field, mech, weapon, kaiju).map(drop)
}

/// Whether `weapon` can get at `kaiju`'s level, and the system that it needs for that.
pub(crate) fn check_level(
    field: &Field,
    mech: MechView,
    weapon: Armament,
    kaiju: KaijuView,
) -> Result<Option<System>, Refusal> {
    let level = kaiju.state.level;
    field.level_of(mech).may_target(level, weapon.effects.contains(&Effect::Tremor))?;
    if level != Level::Air || !weapon.is_melee || mech.has(Condition::Grabbed(kaiju.id())) {
        return Ok(None);
    }
    let lift = mech.loadout.usable().find(|fitting| fitting.system.hooks().reaches_flyer(fitting, kaiju));
    lift.map(|fitting| Some(fitting.system)).ok_or(Refusal::Flying)
}

/// The pool that `shot` would roll now. Previews, bots and resolution all call this.
pub fn pool(field: &Field, mech: MechView, shot: Shot) -> Option<Pool> {
    pool_with(field, mech, shot, partner(field, mech, shot).is_some())
}

/// The pool that `shot` rolls alone, or `together` with a squadmate's.
pub fn pool_with(field: &Field, mech: MechView, shot: Shot, together: bool) -> Option<Pool> {
    let (weapon, kaiju) = (mech.loadout.armament(shot.weapon)?, field.kaiju(shot.part.kaiju)?);
    let attack = Attack { field, mech, shot, weapon, kaiju, together };
    let earned =
        weapon.mods.iter().filter(|each| each.hooks().adds_die(attack)).map(|&each| Bonus::Mod(each));
    let mut pool = Pool {
        bonuses: earned.chain(mech.has(Condition::Edge).then_some(Bonus::Edge)).collect(),
        blinded: mech.has(Condition::Blinded),
        weak_point: kaiju.weak_point() == Some(shot.part),
        extra_damage: mech.direction().map(|bonus| (Bonus::Directed, bonus.into())).into_iter().collect(),
        lifted_by: check_level(field, mech, weapon, kaiju).unwrap_or_default(),
        ..Pool::bare(weapon, kaiju.kaiju.category, kaiju.armor())
    };
    mech.loadout.shape_pool(shot, &mut pool);
    Some(pool)
}

/// The pool that a weapon rolls on a test bench, where there is no field. Mods that depend on how the
/// fight stands, and Strain that the pilot may choose, count only `at_best`.
pub fn bench_pool(loadout: &Loadout, id: WeaponId, target: Dummy, at_best: bool) -> Option<Pool> {
    let (weapon, Dummy { category, armor, weak_point }) = (loadout.armament(id)?, target);
    let earned = weapon
        .mods
        .iter()
        .filter(|each| each.hooks().counters(weapon.dice, category, armor).unwrap_or(at_best));
    let bonuses = earned.map(|&each| Bonus::Mod(each)).collect();
    let mut pool = Pool { bonuses, weak_point, ..Pool::bare(weapon, category, armor) };
    let strain = if at_best { invited_strain(loadout, id) } else { StatSet::NONE };
    loadout.shape_pool(Shot { weapon: id, part: PartId { kaiju: KaijuId(0), slot: 0 }, strain }, &mut pool);
    Some(pool)
}

/// All that a test bench needs of a kaiju.
#[derive(Debug, Clone, Copy)]
pub struct Dummy {
    pub category: u8,
    pub armor: u8,
    pub weak_point: bool,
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
    Roll(MechId, Shot, Box<Pool>),
    /// Finds a kaiju a new signature, or its end, after it has lost an ability.
    Regroup(KaijuId),
}

pub(crate) fn resolve(In(step): In<AttackStep>, field: Field, mut out: Out) {
    let (field, out) = (&field, &mut out);
    match step {
        AttackStep::Fire(mech, shot) => fire(field, mech, shot, out),
        AttackStep::Release(mech) => release(field, mech, out),
        AttackStep::Misfire(mech, weapon) => misfire(field, mech, weapon, out),
        AttackStep::Roll(mech, shot, pool) => roll(field, mech, shot, *pool, out),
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
    let weapon = mech.loadout.armament(shot.weapon)?;
    out.then(AttackStep::Roll(mech.id(), shot, Box::new(pool_with(field, mech, shot, together)?)));
    let was_aimed = weapon.mods.iter().any(|each| each.hooks().aims());
    let is_spent = |each| match each {
        Condition::Edge | Condition::Blinded | Condition::Directed { .. } => true,
        _ => each == Condition::Aimed && was_aimed,
    };
    lift(mech, is_spent, out);
    if weapon.is_explosive {
        explode(field, mech, shot, field.kaiju(shot.part.kaiju)?.zone(), Some(shot.part.kaiju), out)?;
    }
    Some(())
}

/// The mechs and drones that `shot` would catch in `zone`. A system spares the mech that it is part of.
pub fn caught<'a>(
    field: &'a Field,
    by: MechId,
    shot: Shot,
    zone: ZoneId,
) -> impl Iterator<Item = MechView<'a>> {
    let weapon = field.mech(by).and_then(|mech| mech.loadout.armament(shot.weapon));
    field
        .bodies_in(zone)
        .filter(move |victim| shot.weapon != WeaponId::SYSTEM || victim.id().pilot() != by.pilot())
        .filter(move |&victim| {
            weapon.is_some_and(|weapon| !effects::miss(weapon.effects, field.level_of(victim)))
        })
}

/// Hits everyone in `zone`, apart from a kaiju that has been hit `already`.
fn explode(
    field: &Field,
    mech: MechView,
    shot: Shot,
    zone: ZoneId,
    already: Option<KaijuId>,
    out: &mut Out,
) -> Option<()> {
    let (id, Armament { dice, effects, .. }) = (mech.id(), mech.loadout.armament(shot.weapon)?);
    let is_caught = |kaiju: &KaijuView| kaiju.zone() == zone && !effects::miss(effects, kaiju.state.level);
    for kaiju in field.living_kaiju().filter(|kaiju| is_caught(kaiju) && Some(kaiju.id()) != already) {
        let shot = Shot { part: kaiju.signature.part, ..shot };
        out.then(AttackStep::Roll(id, shot, Box::new(pool_with(field, mech, shot, false)?)));
    }
    for victim in caught(field, id, shot, zone) {
        // A squadmate suffers no effects, but its defences care what kind of damage this is.
        let effects = effects.iter().copied().filter(|each| each.is_elemental()).collect();
        out.fork(id, [HarmStep::Dodge(Blow { effects, ..Blow::plain(id, victim.id(), dice) }).into()]);
    }
    collateral::blast(field, zone, out);
    Some(())
}

fn misfire(field: &Field, id: MechId, weapon: WeaponId, out: &mut Out) -> Option<()> {
    enum Victim<'a> {
        Part(Shot),
        Mech(MechView<'a>),
    }
    let mech = field.fighting_mech(id).filter(|mech| !mech.has(Condition::WeaponBroken(weapon)))?;
    let armament = mech.loadout.armament(weapon)?;
    let shots = || field.targets().map(|part| Shot::plain(weapon, part.id()));
    let parts = shots().filter(|&shot| check_aim(field, mech, shot).is_ok()).map(Victim::Part);
    let in_reach = |other: &MechView| {
        armament.reach().contains(&field.steps_between(mech.zone(), other.zone()))
            && field.level_of(mech).may_target(field.level_of(*other), false).is_ok()
    };
    let mechs = field.bodies().filter(|other| other.id() != id).filter(in_reach);
    match out.pick(id, Pick::Target, parts.chain(mechs.map(Victim::Mech)))? {
        Victim::Part(shot) => launch(field, mech, shot, false, out)?,
        Victim::Mech(victim) if armament.is_explosive => {
            explode(field, mech, shots().next()?, victim.zone(), None, out)?
        }
        Victim::Mech(victim) => out.then(HarmStep::Dodge(Blow::plain(id, victim.id(), armament.dice))),
    }
    Some(())
}

fn roll(field: &Field, by: MechId, shot: Shot, pool: Pool, out: &mut Out) -> Option<()> {
    field.kaiju(shot.part.kaiju).filter(|kaiju| kaiju.is_alive())?;
    roll::throw(field, field.mech(by)?, pool.volley().dice, Purpose::Attack { shot, pool }, None, out);
    Some(())
}

pub(crate) fn land(field: &Field, mech: MechView, shot: Shot, damage: u16, out: &mut Out) {
    out.emit(Event::PartHit { by: mech.id(), weapon: shot.weapon, part: shot.part, damage });
    wounds::wound(field, shot.part, damage, out);
    gear::cue(mech, Cue::Landed { shot, damage }, out);
}
