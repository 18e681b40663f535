//! A mech's actions, and which of them are possible.

use serde::{Deserialize, Serialize};

use super::{
    attack::{self, Shot},
    cost::{self, Cost},
    errands::{self, Errand},
    gear::Use,
    strain::{Exertion, StatSet},
};
use crate::{
    engine::{Field, Refusal, require},
    heat,
    ids::{WeaponId, ZoneId},
    mech::{MechView, Stat, conditions::Condition},
    phases::Phase,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Move(ZoneId),
    /// Spend a Move on standing still.
    Aim,
    Attack(Shot),
    /// Pay for an attack now, and fire it together with a squadmate's.
    Hold(Shot),
    System(Use),
    Errand(Errand),
    Recover(Condition),
    PowerDown,
    Vent,
    /// Never chosen as it is: it is paid for when the GM allows what the pilot proposed.
    Improvise,
}

/// Only the first action of each kind in a round is free.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// It takes no action at all.
    Instant,
    Move,
    Attack,
    System,
    Errand(Errand),
    Recover(Condition),
    PowerDown,
    Vent,
    Improvise,
}

impl Kind {
    /// The stat it strains as an extra action.
    pub const fn stat(self) -> Stat {
        match self {
            Self::Move => Stat::Engines,
            Self::Attack | Self::Recover(_) | Self::Improvise => Stat::Chassis,
            Self::Errand(errand) => errand.stat(),
            Self::Instant | Self::System | Self::PowerDown | Self::Vent => Stat::Reactor,
        }
    }
}

impl Action {
    pub fn kind(self) -> Kind {
        match self {
            Self::Move(_) | Self::Aim => Kind::Move,
            Self::Attack(Shot { weapon: WeaponId::SYSTEM, .. }) => Kind::System,
            Self::Attack(_) | Self::Hold(_) => Kind::Attack,
            Self::System(used) => used.verb().kind,
            Self::Errand(errand) => Kind::Errand(errand),
            Self::Recover(condition) => Kind::Recover(condition),
            Self::PowerDown => Kind::PowerDown,
            Self::Vent => Kind::Vent,
            Self::Improvise => Kind::Improvise,
        }
    }

    pub const fn shot(self) -> Option<Shot> {
        match self {
            Self::Attack(shot) | Self::Hold(shot) => Some(shot),
            _ => None,
        }
    }

    /// The stats that it Strains however it is paid for.
    pub fn own_strain(self) -> StatSet {
        match self {
            Self::Attack(shot @ Shot { weapon: WeaponId::SYSTEM, .. }) => shot.strain.with(Stat::Reactor),
            Self::Attack(shot) | Self::Hold(shot) => shot.strain,
            Self::System(used) => used.verb().strain.into_iter().collect(),
            _ => StatSet::NONE,
        }
    }

    pub fn exertion(self) -> Exertion {
        match self {
            Self::Attack(shot) | Self::Hold(shot) => Exertion::Attack(shot.weapon),
            _ if self.is_movement() => Exertion::Movement,
            Self::System(used) => Exertion::System(used.system),
            _ => Exertion::Other,
        }
    }

    pub fn is_movement(self) -> bool {
        matches!(self, Self::Move(_)) || matches!(self, Self::System(used) if used.verb().is_movement)
    }

    pub fn takes_whole_turn(self) -> bool {
        self == Self::PowerDown || matches!(self, Self::System(used) if used.verb().takes_whole_turn)
    }

    pub fn ends_turn(self) -> bool {
        self == Self::Vent || self.takes_whole_turn()
    }

    /// With every Strain that `cost` adds counted as part of the attack.
    pub const fn paid_with(self, cost: Cost) -> Self {
        match self {
            Self::Attack(shot) => Self::Attack(Shot { strain: cost.strain, ..shot }),
            Self::Hold(shot) => Self::Hold(Shot { strain: cost.strain, ..shot }),
            other => other,
        }
    }
}

/// Every action worth showing to `mech`'s pilot, legal or not.
pub fn candidates(field: &Field, mech: MechView) -> Vec<Action> {
    let mut actions = Vec::with_capacity(32);
    for (weapon, armament) in mech.loadout.armaments() {
        let may_hold = armament.mods.iter().any(|each| each.hooks().fires_together());
        for strain in attack::invited_strain(mech.loadout, weapon).subsets() {
            let shots = || field.targets().map(move |part| Shot { weapon, part: part.id(), strain });
            actions.extend(shots().map(Action::Attack));
            actions.extend(shots().filter(|_| may_hold).map(Action::Hold));
        }
    }
    actions.extend(field.neighbours(mech.zone()).map(Action::Move));
    actions.extend(can_aim(mech).then_some(Action::Aim));
    actions.extend(Use::all(field, mech).into_iter().map(Action::System));
    if !mech.id().is_drone() {
        actions.extend(errands::at_hand(field, mech).map(Action::Errand));
        actions.extend(mech.conditions.iter().filter(|each| each.remedy().is_some()).map(Action::Recover));
        actions.extend(mech.has(Condition::RebootDue).then_some(Action::PowerDown));
        actions.extend(field.options().heat.then_some(Action::Vent));
    }
    actions
}

/// The actions that `mech` could spend one of its own on.
pub fn legal(field: &Field, mech: MechView) -> Vec<Action> {
    let mut actions = candidates(field, mech);
    actions.retain(|&action| action.kind() != Kind::Instant && check(field, mech, action).is_ok());
    actions
}

/// Whether `mech` could take `action` in this phase if it were its move, and at what price.
pub fn check(field: &Field, mech: MechView, action: Action) -> Result<Cost, Refusal> {
    check_in(field.phase(), field, mech, action)
}

fn check_in(phase: Phase, field: &Field, mech: MechView, action: Action) -> Result<Cost, Refusal> {
    let pilot = field.pilot_of(mech);
    let is_directed = pilot.direction().is_some();
    if is_directed || !matches!(phase, Phase::Vanguard | Phase::Rearguard) {
        allow_out_of_turn(field, pilot)?;
        require(!action.ends_turn(), Refusal::OnlyOnYourTurn)?;
    }
    require(!pilot.turn.spent, Refusal::TurnSpent)?;
    require(!mech.id().is_drone() || field.is_linked(mech), Refusal::NoDroneLink)?;
    is_possible(field, mech, action)?;
    require(!action.takes_whole_turn() || pilot.turn.paid.is_empty(), Refusal::NeedsWholeTurn)?;
    let grants_action = matches!(action, Action::System(used) if used.verb().grants_action);
    require(!(is_directed && grants_action), Refusal::NoSecondGrant)?;
    cost::price(phase, field, mech, action)
}

/// Whether `pilot` is in any state to act outside their own turn.
pub(super) fn allow_out_of_turn(field: &Field, pilot: MechView) -> Result<(), Refusal> {
    let round = field.round().number;
    pilot.conditions.allow(|each| each.is_dormant() || each == Condition::ControlsLocked { round })
}

fn can_aim(mech: MechView) -> bool {
    mech.loadout.weapons.iter().flat_map(|weapon| &weapon.mods).any(|each| each.hooks().aims())
}

fn is_possible(field: &Field, mech: MechView, action: Action) -> Result<(), Refusal> {
    if action.is_movement() {
        mech.conditions.allow(Condition::stops_moving)?;
    }
    match action {
        Action::Move(to) => require(field.steps_between(mech.zone(), to) == 1, Refusal::NotAdjacent),
        Action::Aim => {
            require(can_aim(mech), Refusal::NotOffered)?;
            require(!mech.has(Condition::Aimed), Refusal::AlreadyDone)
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
        Action::System(used) => used.check(field, mech),
        _ if mech.id().is_drone() => Err(Refusal::NotOffered),
        Action::Errand(errand) => errands::check(field, mech, errand),
        Action::Recover(condition) => {
            let suffered = mech.conditions.iter().any(|each| each == condition);
            require(suffered && condition.remedy().is_some(), Refusal::NotOffered)
        }
        Action::Improvise => Err(Refusal::NotOffered),
        Action::PowerDown => require(mech.has(Condition::RebootDue), Refusal::NotOffered),
        Action::Vent => require(field.options().heat, Refusal::HeatIsOff).and(heat::check_vent(mech)),
    }
}

/// Whether First Strike should wait for this pilot: only if there is something they could do in it.
pub(crate) fn wants_first_strike(field: &Field, pilot: MechView) -> bool {
    let is_early = pilot.orders.strike_first || cost::haste(pilot).is_some();
    field.crew(pilot).any(|mech| {
        let is_legal = |action: Action| {
            action.kind() != Kind::Instant && check_in(Phase::FirstStrike, field, mech, action).is_ok()
        };
        (is_early || mech.loadout.weapons.iter().any(|weapon| weapon.core.strikes_first()))
            && candidates(field, mech).into_iter().any(is_legal)
    })
}
