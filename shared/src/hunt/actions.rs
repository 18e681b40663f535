//! A mech's actions: which are legal, and what each costs.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::{
    attack::{self, Shot},
    conditions::Condition,
    gear::Fitted,
    mech::{MechView, Stat},
    roll::Check,
    systems::System,
};
use crate::{
    engine::{Field, Refusal, require},
    heat,
    ids::{KaijuId, ZoneId},
    phases::Phase,
};

/// Without `ten_fails`, a stat of 10 would otherwise buy actions for ever.
const SURE_EXTRAS: u8 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Move(ZoneId),
    Attack(Shot),
    /// Pay for an attack now, and fire it together with a squadmate's.
    Hold(Shot),
    System {
        system: System,
        on: KaijuId,
    },
    Recover(Condition),
    PowerDown,
    Vent,
}

impl Action {
    /// The stat it strains as an extra action.
    pub const fn stat(self) -> Stat {
        match self {
            Self::Move(_) => Stat::Engines,
            Self::Attack(_) | Self::Hold(_) | Self::Recover(_) => Stat::Chassis,
            Self::System { .. } | Self::PowerDown | Self::Vent => Stat::Reactor,
        }
    }

    pub const fn shot(self) -> Option<Shot> {
        match self {
            Self::Attack(shot) | Self::Hold(shot) => Some(shot),
            _ => None,
        }
    }

    pub fn takes_whole_turn(self) -> bool {
        match self {
            Self::System { system, .. } => system.hooks().takes_whole_turn(),
            _ => self == Self::PowerDown,
        }
    }

    pub fn ends_turn(self) -> bool {
        self == Self::Vent || self.takes_whole_turn()
    }

    /// Only the first action of each type in a round is free.
    fn is_same_type_as(self, other: Self) -> bool {
        match (self, other) {
            (Self::Recover(this), Self::Recover(that)) => this.is_same_as(that),
            _ => discriminant(&self) == discriminant(&other) || self.shot().and(other.shot()).is_some(),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    /// Uses one of the round's unstrained actions.
    pub free: bool,
    /// Uses the action that a stunt earned.
    pub granted: bool,
    pub strain: Option<Stat>,
    /// An extra action whose Strain can't fail.
    pub sure: bool,
    pub heat: u16,
}

impl Cost {
    pub fn heat(heat: u16) -> Self {
        Self { heat, ..Self::default() }
    }
}

/// Every action worth showing to `mech`'s pilot, legal or not.
pub fn candidates(field: &Field, mech: MechView) -> Vec<Action> {
    let mut actions = Vec::new();
    for (weapon, fitted) in mech.loadout.weapons() {
        let shots = || field.targets().map(move |part| Shot { weapon, part: part.id() });
        actions.extend(shots().map(Action::Attack));
        if fitted.mods.iter().any(|each| each.hooks().fires_together()) {
            actions.extend(shots().map(Action::Hold));
        }
    }
    actions.extend(field.neighbours(mech.zone()).map(Action::Move));
    for system in mech.loadout.systems.iter().map(|fitting| fitting.system) {
        if system.hooks().action().is_some() {
            actions.extend(field.living_kaiju().map(|kaiju| Action::System { system, on: kaiju.id() }));
        }
    }
    actions.extend(mech.conditions.iter().filter(|each| each.remedy().is_some()).map(Action::Recover));
    actions.extend(mech.has(Condition::RebootDue).then_some(Action::PowerDown));
    actions.extend(field.options().heat.then_some(Action::Vent));
    actions
}

pub fn legal(field: &Field, mech: MechView) -> Vec<Action> {
    let mut actions = candidates(field, mech);
    actions.retain(|&action| check(field, mech, action).is_ok());
    actions
}

/// Whether `mech` could take `action` in this phase if it were its move, and at what price.
pub fn check(field: &Field, mech: MechView, action: Action) -> Result<Cost, Refusal> {
    check_in(field.phase(), field, mech, action)
}

fn check_in(phase: Phase, field: &Field, mech: MechView, action: Action) -> Result<Cost, Refusal> {
    if !matches!(phase, Phase::Vanguard | Phase::Rearguard) {
        let round = field.round().number;
        mech.conditions.allow(|each| each.is_dormant() || each == Condition::ControlsLocked { round })?;
        require(!action.ends_turn(), Refusal::OnlyOnYourTurn)?;
    }
    require(!mech.turn.spent, Refusal::TurnSpent)?;
    is_possible(field, mech, action)?;
    require(!action.takes_whole_turn() || mech.turn.taken.is_empty(), Refusal::NeedsWholeTurn)?;

    let mut cost = price(field, mech, action)?;
    if phase == Phase::FirstStrike && !is_first_rifle_shot(mech, action) {
        require(mech.turn.strike_first && !mech.turn.bought_first_strike, Refusal::NotInFirstStrike)?;
        cost.heat = heat::FIRST_STRIKE;
    }
    Ok(cost)
}

fn is_possible(field: &Field, mech: MechView, action: Action) -> Result<(), Refusal> {
    match action {
        Action::Move(to) => {
            require(field.steps_between(mech.zone(), to) == 1, Refusal::NotAdjacent)?;
            mech.conditions.allow(Condition::stops_moving)
        }
        Action::Attack(shot) => attack::check(field, mech, shot),
        Action::Hold(shot) => {
            attack::check(field, mech, shot)?;
            require(mech.turn.held.is_none(), Refusal::AlreadyHolding)?;
            let mods = &mech.loadout.weapon(shot.weapon).ok_or(Refusal::NotOffered)?.mods;
            let together =
                mods.iter().find(|each| each.hooks().fires_together()).ok_or(Refusal::NotOffered)?;
            together.hooks().may_hold(field, mech)
        }
        Action::System { system, on } => {
            let fitting = mech.loadout.fitting(system).ok_or(Refusal::NotOffered)?;
            require(fitting.working, Refusal::SystemOffline)?;
            let kaiju = field.kaiju(on).filter(|kaiju| kaiju.is_alive()).ok_or(Refusal::NoSuchTarget)?;
            system.hooks().may_act(Fitted { field, mech, fitting }, kaiju)
        }
        Action::Recover(condition) => {
            let suffered = mech.conditions.iter().any(|each| each == condition);
            require(suffered && condition.remedy().is_some(), Refusal::NotOffered)
        }
        Action::PowerDown => require(mech.has(Condition::RebootDue), Refusal::NotOffered),
        Action::Vent => {
            require(field.options().heat, Refusal::HeatIsOff)?;
            mech.conditions.allow(|each| each == Condition::RunDry)?;
            require(
                mech.heat.level > 0 || mech.conditions.iter().any(heat::is_eased_by_vent),
                Refusal::NothingToVent,
            )
        }
    }
}

fn price(field: &Field, mech: MechView, action: Action) -> Result<Cost, Refusal> {
    let turn = mech.turn;
    let is_repeat = turn.taken.iter().any(|&taken| taken.is_same_type_as(action));
    let free = turn.unstrained_taken < turn.allowance() && (turn.pushed || !is_repeat);
    let granted = !free && turn.granted;
    let is_extra = !free && !granted;
    let is_limping = matches!(action, Action::Move(_)) && mech.has(Condition::Limping);
    let sure = is_extra && Check::of(field, mech, action.stat()).cannot_fail();
    require(!sure || turn.sure_extras < SURE_EXTRAS, Refusal::SureStrainLimit)?;
    Ok(Cost { free, granted, strain: (is_extra || is_limping).then_some(action.stat()), sure, heat: 0 })
}

fn is_first_rifle_shot(mech: MechView, action: Action) -> bool {
    let Some(Shot { weapon, .. }) = action.shot() else { return false };
    mech.loadout.weapon(weapon).is_some_and(|weapon| weapon.core.strikes_first())
        && !mech.turn.taken.iter().any(|taken| taken.shot().is_some_and(|shot| shot.weapon == weapon))
}

/// Whether First Strike should wait for this pilot: only if there is something they could do in it.
pub(crate) fn wants_first_strike(field: &Field, mech: MechView) -> bool {
    let might =
        mech.turn.strike_first || mech.loadout.weapons.iter().any(|weapon| weapon.core.strikes_first());
    might
        && candidates(field, mech)
            .into_iter()
            .any(|action| check_in(Phase::FirstStrike, field, mech, action).is_ok())
}
