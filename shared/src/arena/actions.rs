//! What a mech can do on its turn: listing it, checking it, and setting it going.

use super::{
    Act, ArenaEvent, ArenaRefusal,
    blast::{self, Blast, GRENADE_RANGE},
    damage::{self, DamageStep},
    fighter::Fighter,
    kit::{Equipment, Upgrade, WeirdPilot},
    melee::{self, Contender, Stake},
    missions, pilots,
    running::{self, RunStep},
    salvage, shooting, terrain,
};
use crate::{
    engine::{Event, Field, Out, Refusal, require},
    heat::{self, HeatStep},
    ids::MechId,
    mech::{
        Fate,
        conditions::{Auxiliary, Condition, inflict, lift},
    },
    zones::Feature,
};

/// Every act worth showing to `mech`'s pilot, legal or not.
pub fn candidates(field: &Field, mech: Fighter) -> Vec<Act> {
    let (here, frame, mut acts) = (mech.zone(), mech.frame, Vec::with_capacity(64));
    let zones = || field.zones().map(|zone| zone.id());
    let enemies: Vec<Fighter> = field.enemies_of(mech.team).collect();
    let (all, beside) =
        (|| enemies.iter().map(|each| each.id()), || enemies.iter().filter(|each| each.zone() == here));

    acts.extend(zones().filter(|&zone| zone != here).map(Act::Run));
    for (weapon, gun) in frame.weapons() {
        if gun.kind.is_melee() {
            acts.extend(all().map(|target| Act::Stab { weapon: Some(weapon), target }));
            continue;
        }
        acts.extend(all().map(|target| Act::Shoot { weapon, target }));
        for enemy in enemies.iter().filter(|_| shooting::can_aim(mech, gun)) {
            acts.extend(shooting::aim_points(*enemy).map(|at| Act::Aim { weapon, target: enemy.id(), at }));
        }
        let in_reach = zones()
            .filter(|&zone| zone != here && gun.kind.reach().contains(&field.steps_between(here, zone)));
        acts.extend(in_reach.filter(|_| !mech.id().is_drone()).map(|zone| Act::Suppress { weapon, zone }));
    }
    if mech.id().is_drone() {
        return acts;
    }
    acts.extend(
        all().filter(|_| melee::sidepiece(mech).is_none()).map(|target| Act::Stab { weapon: None, target }),
    );
    for &enemy in beside() {
        let (target, stakes) = (enemy.id(), Stake::GRABS.into_iter());
        acts.extend(
            stakes
                .filter(|stake| stake.is_possible(field, mech, enemy))
                .map(|stake| Act::Grab { target, stake }),
        );
        acts.extend(frame.has_charge(Equipment::Grenades).then_some(Act::Plant(target)));
        acts.extend(mech.is(WeirdPilot::Psychic).then_some(Act::Mesmerise(target)));
        acts.extend(mech.is(WeirdPilot::Sludge).then_some(Act::Infest(target)));
    }
    acts.extend(field.neighbours(here).filter(|_| frame.has_charge(Equipment::Grenades)).map(Act::Grenade));
    acts.extend(zones().filter(|_| check_strike(field, mech).is_ok()).map(Act::CallStrike));
    acts.extend(
        zones()
            .filter(|&zone| zone != here && frame.upgrade == Some(Upgrade::TeleportNode))
            .map(Act::Teleport),
    );
    acts.extend(all().filter(|&id| !id.is_drone() && mech.tactics.facing != Some(id)).map(Act::Face));

    acts.extend(missions::tasks(field, mech).into_iter().map(Act::Task));
    for patient in field
        .survivors()
        .filter(|each| each.id() == mech.id() || (each.team, each.zone()) == (mech.team, here))
    {
        let is_mendable =
            |&at: &_| salvage::check_repair(field, mech, patient, at) != Err(Refusal::NotOffered);
        acts.extend(salvage::faults(patient).filter(is_mendable).map(|at| Act::Repair(patient.id(), at)));
    }
    let dropped = field.state().dropped.iter().filter(|each| each.zone == here);
    acts.extend(dropped.map(|each| Act::PickUp(each.number)));
    acts.extend(mech.conditions.iter().filter(|each| each.remedy().is_some()).map(Act::Recover));
    acts.extend(mech.holder().map(|_| Act::BreakFree));
    acts.extend(mech.has(Condition::RebootDue).then_some(Act::PowerDown));
    acts.extend((mech.is(WeirdPilot::BoxOfWires) && mech.cockpit.countdown.is_none()).then_some(Act::Arm));
    acts.extend([Act::Hide, Act::Vent, Act::Overrun, Act::DigIn, Act::Taunt, Act::Eject, Act::Yield]);
    acts
}

/// Whether `mech` could do this where it stands, if it had the move or the action to spend.
pub fn check(field: &Field, mech: Fighter, act: Act) -> Result<(), Refusal> {
    require(!mech.id().is_drone() || matches!(act, Act::Run(_) | Act::Shoot { .. }), Refusal::NotOffered)?;
    if act.is_attack() {
        missions::allow_attack(field, mech)?;
    }
    let enemy = |id: MechId| {
        field
            .active(id)
            .filter(|each| each.team != mech.team && !field.is_docked(each.view))
            .ok_or(Refusal::NoSuchTarget)
    };
    let beside = |id| {
        enemy(id)
            .and_then(|each| require(each.zone() == mech.zone(), ArenaRefusal::NotHere.into()).map(|()| each))
    };
    let has_limbs = || require(mech.can_hit_back(), ArenaRefusal::NoLimbs.into());
    let has_grenade = || {
        require(mech.frame.has_charge(Equipment::Grenades), Refusal::NoneLeft)?;
        require(mech.frame.hands().next().is_some(), ArenaRefusal::NoHand.into())
    };
    let exists = |zone| field.zone(zone).map(drop).ok_or(Refusal::NoSuchTarget);
    match act {
        Act::Run(to) => {
            mech.conditions.allow(Condition::stops_moving).and_then(|()| running::check_way(field, mech, to))
        }
        Act::Teleport(to) => require(
            mech.frame.upgrade == Some(Upgrade::TeleportNode) && to != mech.zone(),
            Refusal::NotOffered,
        )
        .and(exists(to)),
        Act::Face(target) => enemy(target).map(drop),
        Act::Shoot { weapon, target } => shooting::check_shot(field, mech, weapon, enemy(target)?).map(drop),
        Act::Aim { weapon, target, at } => shooting::check_aim(field, mech, weapon, enemy(target)?, at),
        Act::Suppress { weapon, zone } => require(zone != mech.zone(), Refusal::NotOffered)
            .and(shooting::check_reach(field, mech, weapon, zone).map(drop)),
        Act::Stab { weapon: Some(weapon), target } => {
            require(mech.wield(weapon)?.kind.is_melee(), Refusal::NotOffered).and(beside(target).map(drop))
        }
        Act::Stab { target, .. } => beside(target).and_then(|_| has_limbs()),
        Act::Grab { target, stake } => {
            let is_possible =
                Stake::GRABS.contains(&stake) && stake.is_possible(field, mech, beside(target)?);
            require(is_possible, Refusal::NotOffered).and(has_limbs())
        }
        Act::BreakFree => beside(mech.holder().ok_or(Refusal::NotOffered)?).and_then(|_| has_limbs()),
        Act::Grenade(zone) => has_grenade()
            .and(require(field.steps_between(mech.zone(), zone) == GRENADE_RANGE, Refusal::OutOfRange)),
        Act::Plant(target) => has_grenade().and(beside(target).map(drop)),
        Act::CallStrike(zone) => check_strike(field, mech).and(exists(zone)),
        Act::Hide => {
            require(!mech.has(Condition::Hidden), Refusal::AlreadyDone)?;
            check_ambush(field, mech).or_else(|why| require(mech.frame.has_charge(Equipment::Smoke), why))
        }
        Act::Repair(patient, at) => {
            salvage::check_repair(field, mech, field.active(patient).ok_or(Refusal::NoSuchTarget)?, at)
        }
        Act::PickUp(number) => salvage::check_pick_up(field, mech, number),
        Act::Recover(condition) => require(
            condition.remedy().is_some() && mech.conditions.iter().any(|each| each == condition),
            Refusal::NotOffered,
        ),
        Act::PowerDown => require(mech.has(Condition::RebootDue), Refusal::NotOffered),
        Act::Vent => heat::check_vent(mech.view),
        Act::Mesmerise(target) => pilots::check_mesmerise(mech, beside(target)?),
        Act::Infest(target) => pilots::check_infest(mech, beside(target)?),
        Act::Task(task) => missions::check(field, mech, task),
        Act::Overrun => require(mech.tactics.has_moved, ArenaRefusal::MoveUnused.into()),
        Act::DigIn => terrain::check_room(field, mech.zone(), Feature::Crater).and(has_limbs()),
        Act::Taunt => check_comms(mech),
        Act::Arm => {
            require(mech.is(WeirdPilot::BoxOfWires) && mech.cockpit.countdown.is_none(), Refusal::NotOffered)
        }
        Act::Eject => require(damage::has_eject_seat(mech), ArenaRefusal::NoSeat.into()),
        Act::Yield => Ok(()),
    }
}

fn check_comms(mech: Fighter) -> Result<(), Refusal> {
    require(!mech.has(Condition::Smoked(Auxiliary::OutgoingComms)), ArenaRefusal::NoComms.into())
}

fn check_strike(field: &Field, mech: Fighter) -> Result<(), Refusal> {
    let may_hire = field.state().camp(mech.team).is_some_and(|camp| !camp.has_hired_strike);
    require(may_hire || mech.frame.has_charge(Equipment::TungstenPlus), ArenaRefusal::StrikeUsed.into())
        .and(check_comms(mech))
}

/// Whether `mech` can hide without smoke.
fn check_ambush(field: &Field, mech: Fighter) -> Result<(), Refusal> {
    require(field.features(mech.zone()).any(Feature::conceals), ArenaRefusal::NowhereToHide.into())?;
    salvage::check_unguarded(field, mech)
}

/// Carries out an act that has been checked and paid for.
pub(super) fn perform(field: &Field, mech: Fighter, act: Act, out: &mut Out) -> Option<()> {
    let (id, target) = (mech.id(), act.target().and_then(|id| field.active(id)));
    let is_turret =
        act.weapon().and_then(|id| mech.frame.weapon(id)).is_some_and(|each| each.mount.is_turret());
    if let Some(enemy) = target.filter(|each| each.team != mech.team && !is_turret) {
        running::face(mech, enemy.id(), out);
    }
    if act.takes_action() {
        lift(mech.view, |each| matches!(each, Condition::Suppressing { .. }), out);
    }
    let engage = |weapon, stake, target, out: &mut Out| {
        melee::engage(field, Contender { mech: id, weapon, stake: Some(stake) }, target, out)
    };
    match act {
        Act::Run(to) => running::set_out(field, mech, to, out),
        Act::Teleport(to) => {
            out.emit(ArenaEvent::Ran { mech: id });
            out.then(RunStep::Place(id, to));
            out.then(RunStep::Stop(id));
        }
        Act::Face(_) => {}
        Act::Shoot { weapon, .. } => shooting::shoot(field, mech, weapon, target?, None, out),
        Act::Aim { weapon, at, .. } => shooting::shoot(field, mech, weapon, target?, Some(at), out),
        Act::Suppress { weapon, zone } => shooting::suppress(mech, weapon, zone, out),
        Act::Stab { weapon, .. } => engage(weapon, Stake::Hit, target?, out),
        Act::Grab { stake, .. } => engage(None, stake, target?, out),
        Act::BreakFree => engage(None, Stake::Release, field.active(mech.holder()?)?, out),
        Act::Grenade(zone) => {
            out.emit(ArenaEvent::ChargeUsed { mech: id });
            blast::detonate(field, Some(id), zone, Blast::Grenade, out)
        }
        Act::Plant(_) => {
            out.emit(ArenaEvent::ChargeUsed { mech: id });
            blast::plant(field, mech, target?, out)
        }
        Act::CallStrike(zone) => blast::call_strike(field, mech, zone, out),
        Act::Hide => {
            check_ambush(field, mech).is_err().then(|| out.emit(ArenaEvent::ChargeUsed { mech: id }));
            inflict(mech.view, Condition::Hidden, out)
        }
        Act::Repair(_, at) => salvage::repair(target?, at, out),
        Act::PickUp(number) => salvage::pick_up(field, mech, number, out)?,
        Act::Recover(condition) => out.emit(Event::ConditionEnded { mech: id, condition }),
        Act::PowerDown => heat::power_down(mech.view, out),
        Act::Vent => out.then(HeatStep::Vent(id)),
        Act::Mesmerise(_) => pilots::mesmerise(field, mech, target?, out),
        Act::Infest(_) => pilots::infest(field, mech, target?, out),
        Act::Task(task) => missions::perform(field, mech, task, out),
        Act::Overrun => out.emit(ArenaEvent::MoveGranted { mech: id }),
        Act::DigIn => terrain::scar(field, mech.zone(), out),
        Act::Taunt => {
            // No die: a taunt decides nothing.
            let line = field
                .round()
                .number
                .wrapping_mul(5)
                .wrapping_add(id.0.wrapping_mul(3))
                .wrapping_add(field.brief().commitment.0[0]);
            out.emit(ArenaEvent::Taunted { mech: id, line })
        }
        Act::Arm => pilots::disturb(mech, out),
        Act::Eject => damage::pull_lever(mech, out).then(|| out.then(DamageStep::Lose(id, Fate::Ejected)))?,
        Act::Yield => out.then(DamageStep::Lose(id, Fate::Yielded)),
    }
    if act.is_attack() || act.ends_turn() || matches!(act, Act::Grab { .. }) {
        lift(mech.view, |each| each == Condition::Hidden, out);
    }
    damage::force_arm(mech, act.weapon(), out);
    Some(())
}
