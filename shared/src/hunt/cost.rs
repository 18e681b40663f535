//! What an action costs.

use serde::{Deserialize, Serialize};

use super::{
    actions::{Action, Kind},
    attack::Shot,
    gear::Object,
    strain::{self, StatSet, Strain},
    systems::System,
};
use crate::{
    engine::{Field, Refusal, require},
    heat,
    ids::{MechId, WeaponId},
    mech::{MechView, Stat, conditions::Condition},
    phases::Phase,
};

/// Without `ten_fails`, a stat of 10 would otherwise buy actions for ever.
const SURE_EXTRAS: u8 = 3;

/// Where an action comes from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    /// It isn't an action, or has been paid for already.
    #[default]
    None,
    /// One of the round's unstrained actions.
    Free,
    /// One that was earned as a reward.
    Granted,
    /// One that a squadmate gave.
    Directed,
    Extra,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    pub slot: Slot,
    /// One action Strains each stat at most once.
    pub strain: StatSet,
    /// The system that moved one of those Strains to another stat.
    pub swapped_by: Option<System>,
    /// An extra action whose Strain can't fail.
    pub sure: bool,
    pub heat: u16,
    /// The system that buys a place in First Strike, and the Overflow that it asks.
    pub toll: Option<(System, u16)>,
}

impl Cost {
    pub fn heat(heat: u16) -> Self {
        Self { heat, ..Self::default() }
    }

    /// The Strains that `mech` rolls after `action`, in order.
    pub fn strains(self, mech: MechId, action: Action) -> impl Iterator<Item = Strain> {
        self.strain.iter().map(move |stat| Strain { mech, stat, why: action.exertion() })
    }
}

pub(super) fn price(phase: Phase, field: &Field, mech: MechView, action: Action) -> Result<Cost, Refusal> {
    let (pilot, kind) = (field.pilot_of(mech), action.kind());
    let turn = pilot.turn;
    let slot = match kind {
        Kind::Instant => return Ok(Cost::default()),
        Kind::Move if mech.turn.may_follow => Slot::None,
        _ if pilot.direction().is_some() => Slot::Directed,
        _ if turn.unstrained_taken < turn.allowance() && (turn.pushed || !turn.paid.contains(&kind)) => {
            Slot::Free
        }
        _ if turn.granted => Slot::Granted,
        _ => Slot::Extra,
    };
    let laboured = if action.is_movement() {
        mech.has(Condition::Limping).then_some(Stat::Engines)
    } else {
        field.with_pilot(mech).any(|each| each.loadout.is_cloaked()).then_some(kind.stat())
    };
    let mut cost = Cost { slot, strain: action.own_strain(), ..Cost::default() };

    // Strain that the pilot chose for an attack stays where they put it. Any other may be moved.
    let imposed = (slot == Slot::Extra).then_some(kind.stat()).or(laboured);
    let called_for = if let Action::System(used) = action { used.verb().strain } else { None };
    if let Some(stat) = imposed.or(called_for) {
        let asked = Strain { mech: mech.id(), stat, why: action.exertion() };
        let is_chosen = action.shot().is_some() && cost.strain.contains(stat);
        let (taken, swapped_by) = if is_chosen { (asked, None) } else { strain::swap(field, asked) };
        (cost.strain, cost.swapped_by) = (cost.strain.without(stat).with(taken.stat), swapped_by);
        cost.sure = slot == Slot::Extra && taken.check(field).is_some_and(|check| check.cannot_fail());
    }
    require(!cost.sure || turn.sure_extras < SURE_EXTRAS, Refusal::SureStrainLimit)?;
    allow_stats(pilot, action, cost.strain)?;

    let is_paid_for = matches!(slot, Slot::None | Slot::Directed);
    if phase == Phase::FirstStrike && !is_paid_for && !is_first_rifle_shot(mech, action) {
        match haste(pilot) {
            Some(toll) => cost.toll = Some(toll).filter(|&(_, overflow)| overflow > 0),
            None if pilot.orders.strike_first && !turn.bought_first_strike => cost.heat = heat::FIRST_STRIKE,
            None => return Err(Refusal::NotInFirstStrike),
        }
    }
    Ok(cost)
}

/// Under a lockout, only the spared stat can be tested, or the stat that the spared system calls for.
fn allow_stats(pilot: MechView, action: Action, strained: StatSet) -> Result<(), Refusal> {
    let Some((_, spared)) = pilot.loadout.monopoly() else { return Ok(()) };
    let allowed = match (spared, action) {
        (Object::Stat(stat), _) => Some(stat),
        (Object::System(system), _) if let Some(stat) = system.hooks().props_up() => Some(stat),
        (Object::System(system), Action::System(used)) if used.system == system => used.verb().strain,
        (Object::System(system), Action::Attack(shot) | Action::Hold(shot)) => pilot
            .loadout
            .fitting(system)
            .and_then(|fitting| system.hooks().invites_strain(fitting, shot.weapon)),
        _ => None,
    };
    let rolled = if let Action::Errand(errand) = action { errand.roll() } else { None };
    require(strained.iter().chain(rolled).all(|stat| Some(stat) == allowed), Refusal::LockedOut)
}

/// The system that lets `pilot` act freely in First Strike, and the Overflow that it asks.
pub(super) fn haste(pilot: MechView) -> Option<(System, u16)> {
    pilot
        .loadout
        .working()
        .find_map(|fitting| Some((fitting.system, fitting.system.hooks().hastens(fitting)?)))
}

fn is_first_rifle_shot(mech: MechView, action: Action) -> bool {
    let Some(Shot { weapon, .. }) = action.shot().filter(|shot| shot.weapon != WeaponId::SYSTEM) else {
        return false;
    };
    mech.loadout.weapon(weapon).is_some_and(|weapon| weapon.core.strikes_first())
        && !mech.turn.taken.iter().any(|taken| taken.shot().is_some_and(|shot| shot.weapon == weapon))
}
