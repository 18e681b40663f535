//! What a bot in the Arena thinks things are worth, in hits.

use crate::{
    arena::{
        Act,
        blast::{self, Blast},
        damage::{Blow, ChassisHit},
        dice::Wanted,
        fighter::{Cockpit, Fighter},
        kit::{Equipment, Limb, LimbState, Location},
        melee::{self, Contender, Stake},
        missions::{self, Task},
        pilots::{self, HAEMORRHAGE, PSYCHIC_SIDES},
        running,
        shooting::{self, Manner, Precision},
        weapons::SideEffect,
    },
    engine::Field,
    heat::{self, table::HeatRow},
    ids::{WeaponId, ZoneId},
    mech::conditions::Condition,
    odds::{ContestOdds, chance_of_face, chance_to_land},
};

const MECH: f64 = 12.0;
const DRONE: f64 = 1.5;

fn of_losing(mech: Fighter) -> f64 {
    if mech.id().is_drone() { DRONE } else { MECH - f64::from(mech.frame.wear()) * 0.6 }
}

pub fn of_heat(field: &Field, mech: Fighter, listed: u16) -> f64 {
    let (gain, start) = (heat::gain(mech.view, listed), field.options().heat_table_start);
    let severity = |face: u16| match HeatRow::at(mech.heat.level.saturating_add(gain + face), start) {
        HeatRow::ReactorBreach | HeatRow::ReactorCritical | HeatRow::ShutdownImminent => of_losing(mech),
        row if row >= HeatRow::ReactorOverload => 4.0,
        row if row >= HeatRow::FIRST_HARMFUL => 1.6,
        _ => 0.0,
    };
    // Heat never decays, and venting it is dangerous, so each point also makes the next dearer.
    (1..=20).map(severity).sum::<f64>() / 20.0 + f64::from(gain) * 0.2
}

fn of_chassis_hit(mech: Fighter) -> f64 {
    let of_row = |row| match row {
        ChassisHit::Reactor if mech.has(Condition::ReactorDamaged) => of_losing(mech),
        ChassisHit::Reactor => of_losing(mech) * 0.3,
        ChassisHit::Inoperable => 2.5,
        ChassisHit::Injured if mech.cockpit.injuries + 1 >= Cockpit::FATAL => of_losing(mech),
        ChassisHit::Injured | ChassisHit::Exposed => 1.3,
        ChassisHit::Scorched => 1.2 + f64::from(mech.heat.level) * 0.15,
        ChassisHit::Scuffed => 0.0,
    };
    (1..=mech.sides()).map(|face| of_row(ChassisHit::at(face))).sum::<f64>() / f64::from(mech.sides())
}

/// To `victim`, of one hit from `blow` landing `at` a place.
pub fn of_landing(field: &Field, victim: Fighter, blow: Blow, at: Location) -> f64 {
    let Location::Limb(limb) = at else {
        return match at {
            Location::Chassis => of_chassis_hit(victim),
            Location::Weapon(_) => 2.5,
            Location::Pilot if !pilots::is_mortal(victim) => 0.0,
            _ => of_losing(victim),
        };
    };
    let state = victim.frame.limb(limb);
    let function = match Limb::LEGS.contains(&limb) {
        _ if state != LimbState::Intact => 0.0,
        true if victim.flies() || victim.limps() => 0.1,
        true => 1.4 + missions::appeal(field, victim).abs() * 0.2,
        false => {
            let is_last_hand = victim.frame.hands().all(|hand| hand == limb);
            let weapon = victim.frame.weapon_on(limb).map_or(0.2, |_| if is_last_hand { 2.2 } else { 1.0 });
            weapon + if is_last_hand && field.state().cargo_of(victim.id()).is_some() { 4.0 } else { 0.0 }
        }
    };
    function + if blow.leaves(state) == LimbState::Destroyed { 0.7 } else { 0.3 }
}

/// To `victim`, if it puts each hit where it minds least.
pub fn of_blow(field: &Field, victim: Fighter, blow: Blow) -> f64 {
    let landing = |at| of_landing(field, victim, blow, at);
    let first =
        blow.location.map_or_else(|| victim.broad_locations().map(landing).fold(f64::MAX, f64::min), landing);
    let effect = match blow.effect {
        Some(SideEffect::Knockdown) if !victim.has(Condition::Prone) => 0.9,
        Some(SideEffect::Incendiary) => 1.0,
        Some(_) => 0.4,
        None => 0.0,
    };
    // The cheap places run out.
    let rest = blow.location.map_or(first.max(1.2), |_| first) * f64::from(blow.hits.saturating_sub(1));
    if blow.hits == 0 { 0.0 } else { (first + rest + effect).min(of_losing(victim)) }
}

/// Of `mech` winning a contest with `other`.
pub fn of_stake(field: &Field, mech: Fighter, other: Fighter, stake: Stake) -> f64 {
    match stake {
        Stake::Hit => of_swing(field, mech, melee::sidepiece(mech), other),
        Stake::Grapple | Stake::Shove | Stake::Snatch => 0.4,
        Stake::Trip => 1.0,
        Stake::Disarm => 1.2,
        Stake::Release => 0.8,
    }
}

fn of_swing(field: &Field, mech: Fighter, weapon: Option<WeaponId>, other: Fighter) -> f64 {
    if pilots::is_untouchable(other) {
        0.0
    } else {
        of_blow(field, other, Blow::from(mech, weapon, other.id())).max(0.8)
    }
}

/// From 0 to 1. Somebody has to start something, and it had better be whoever isn't winning.
fn boldness(field: &Field, mech: Fighter) -> f64 {
    let state = field.state();
    let is_ahead = state.teams().all(|team| team == mech.team || state.score(team) < state.score(mech.team));
    let lateness = f64::from(field.round().number) / f64::from(field.round().last.max(1));
    if is_ahead { 0.3 } else { (0.4 + lateness * 0.6).min(0.85) }
}

/// A contest that gains `prize` if it is won.
fn of_contest(field: &Field, mech: Fighter, other: Fighter, prize: f64) -> f64 {
    let wins = ContestOdds::of(Wanted::Highest, mech.sides(), &[other.sides()]).eventually();
    let loss =
        Contender::defending(field, other).stake.map_or(0.0, |stake| of_stake(field, other, mech, stake));
    wins * prize - (1.0 - wins) * loss * (1.0 - boldness(field, mech))
}

fn of_shot(field: &Field, mech: Fighter, weapon: WeaponId, target: Fighter) -> f64 {
    let is_close = shooting::manner(field, mech, target) == Manner::PointBlank;
    let hits = mech.frame.weapon(weapon).map_or(1, |each| each.hits(is_close));
    let harm = of_blow(field, target, Blow { hits, ..Blow::from(mech, Some(weapon), target.id()) }).max(0.8);
    let riposte = if is_close && !mech.id().is_drone() { of_contest(field, mech, target, 0.0) } else { 0.0 };
    // Even a shot that is stopped uses up a piece of cover.
    chance_to_land(field, mech, target) * harm + riposte + 0.15
}

fn of_blast(field: &Field, mech: Fighter, zone: ZoneId, blast: Blast) -> f64 {
    let toll = |each: Fighter| {
        let harm = of_blow(field, each, Blow::on_chassis(None, each.id(), blast.hits()));
        if each.team == mech.team { -harm * 1.3 } else { harm }
    };
    field.combatants().filter(|each| each.id() != mech.id() && each.zone() == zone).map(toll).sum()
}

/// Whether a bot would run somewhere in order to do this.
pub const fn is_worth_a_run(act: Act) -> bool {
    matches!(
        act,
        Act::Shoot { .. }
            | Act::Stab { .. }
            | Act::Grab { .. }
            | Act::Grenade(_)
            | Act::Plant(_)
            | Act::Repair(..)
            | Act::PickUp(_)
            | Act::Vent
            | Act::Mesmerise(_)
            | Act::Infest(_)
            | Act::Task(_)
    ) && !matches!(act, Act::Task(Task::Sprint))
}

/// Before any Heat that it costs.
pub fn of_act(field: &Field, mech: Fighter, act: Act) -> f64 {
    weigh(field, mech, act).unwrap_or(-1.0)
}

fn weigh(field: &Field, mech: Fighter, act: Act) -> Option<f64> {
    let (target, mission) = (act.target().and_then(|id| field.active(id)), missions::worth(field, mech, act));
    let own = match act {
        Act::Shoot { weapon, .. } => of_shot(field, mech, weapon, target?),
        Act::Aim { weapon, at, .. } => {
            let (target, accuracy) = (
                target.filter(|&each| !pilots::is_untouchable(each))?,
                mech.frame.weapon(weapon)?.accuracy(),
            );
            let (blow, wide) =
                (Blow::from(mech, Some(weapon), target.id()), of_shot(field, mech, weapon, target));
            let of_result = |&result: &Precision| {
                let harm = result
                    .landing(target, at)
                    .map_or(wide, |at| of_blow(field, target, Blow { location: Some(at), ..blow }));
                harm * chance_of_face(mech.sides(), |face| Precision::of(face, accuracy) == result)
            };
            Precision::ALL.iter().map(of_result).sum()
        }
        Act::Suppress { zone, .. } => {
            let is_loose =
                |enemy: &Fighter| enemy.zone() == zone && running::suppressor(field, *enemy, zone).is_none();
            field
                .enemies_of(mech.team)
                .filter(is_loose)
                .map(|enemy| 0.3 + missions::appeal(field, enemy).abs() * 0.05)
                .sum()
        }
        Act::Stab { weapon, .. } => {
            return Some(of_contest(field, mech, target?, of_swing(field, mech, weapon, target?) + mission));
        }
        Act::Grab { stake, .. } => {
            return Some(of_contest(field, mech, target?, of_stake(field, mech, target?, stake) + mission));
        }
        Act::BreakFree => of_contest(
            field,
            mech,
            field.active(mech.holder()?)?,
            1.0 + missions::appeal(field, mech).abs() * 0.5,
        ),
        Act::Grenade(zone) => of_blast(field, mech, zone, Blast::Grenade) - 0.3,
        Act::Plant(_) => match blast::planted_hits(mech, target?) {
            Some(hits) => {
                of_blast(field, mech, mech.zone(), Blast::Grenade)
                    + of_chassis_hit(target?) * f64::from(hits - 1)
                    - of_chassis_hit(mech) * 1.3
                    - 0.3
            }
            None => of_losing(target?),
        },
        Act::CallStrike(zone) => {
            let is_prompt = mech.frame.has_charge(Equipment::TungstenPlus);
            let has_last_word = field.state().order.last() == Some(&mech.team);
            let is_stuck = |enemy: Fighter| enemy.zone() == zone && enemy.has(Condition::Inoperable);
            // Anything that can move sees it coming, and the team has only one to hire.
            let lands = f64::from(field.enemies_of(mech.team).any(is_stuck) || (is_prompt && has_last_word));
            (zone != mech.zone()).then(|| of_blast(field, mech, zone, Blast::Orbital) * lands - 1.0)?
        }
        Act::Hide if mech.usable_weapons().any(|(_, weapon)| !weapon.kind.is_melee()) => 0.5,
        Act::Repair(_, Location::Limb(limb)) => {
            let is_needed = Limb::LEGS.contains(&limb) || target?.frame.weapon_on(limb).is_some();
            if is_needed { 1.3 + missions::appeal(field, target?).abs() * 0.2 } else { 0.5 }
        }
        Act::Repair(..) => 3.0,
        Act::PickUp(_) => {
            if mech.usable_weapons().next().is_none() {
                1.2
            } else {
                -1.0
            }
        }
        Act::Recover(Condition::AmmoJammed(_)) => {
            if mech.usable_weapons().next().is_none() {
                2.0
            } else {
                0.7
            }
        }
        Act::Recover(Condition::OnFire) | Act::PowerDown => 3.0,
        Act::Recover(_) => 1.6 + missions::appeal(field, mech).abs() * 0.5,
        Act::Vent => {
            let relief = f64::from(mech.heat.level - heat::after_vent(mech.view)) * 0.13
                + f64::from(mech.conditions.iter().any(heat::is_eased_by_vent));
            let worst = mech
                .locations()
                .map(|at| of_landing(field, mech, Blow::on_chassis(None, mech.id(), 1), at))
                .fold(0.0, f64::max);
            relief - worst * shooting::punishers(field, mech).count() as f64
        }
        Act::Mesmerise(_) => {
            let from = pilots::converts_from(target?);
            let injury = if mech.cockpit.injuries + 1 >= Cockpit::FATAL { MECH } else { 1.3 };
            chance_of_face(PSYCHIC_SIDES, |face| face >= from) * MECH * 2.0
                - chance_of_face(PSYCHIC_SIDES, |face| face <= HAEMORRHAGE) * injury
        }
        Act::Infest(_) => MECH * 0.5,
        Act::Arm if mech.frame.wear() >= 3 => 1.0,
        // It won't see the end of the fight anyway, and this denies the enemy a point.
        Act::Eject
            if mech.conditions.iter().any(
                |each| matches!(each, Condition::Critical { round } if round <= field.round().number),
            ) =>
        {
            0.2
        }
        Act::Yield if mech.frame.wear() == 8 && mech.usable_weapons().next().is_none() => 0.2,
        Act::Task(_) | Act::Overrun => 0.0,
        _ => return None,
    };
    Some(own + mission)
}

/// Of ending a turn where `mech` is.
pub fn of_danger(field: &Field, mech: Fighter) -> f64 {
    let here = mech.zone();
    let due =
        field.state().inbound.iter().filter(|each| each.zone == here && each.round <= field.round().number);
    let blasts: f64 =
        due.map(|each| of_blow(field, mech, Blow::on_chassis(None, mech.id(), each.blast.hits()))).sum();
    let nearest = field
        .enemies_of(mech.team)
        .map(|enemy| field.steps_between(here, enemy.zone()))
        .min()
        .unwrap_or_default();
    let brawlers = field.guards(mech.team, here).filter(|enemy| enemy.sides() > mech.sides()).count();
    let exposure = if field.pieces_of_cover(here) == 0 { 0.3 } else { 0.0 };
    // Drifting apart would let a fight run out of time.
    blasts + brawlers as f64 * 0.3 + exposure + f64::from(nearest) * boldness(field, mech) * 0.5
}
