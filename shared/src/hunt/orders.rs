//! Standing orders: what a pilot settles ahead, so that the table needn't stop to ask.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{gear::Policy, systems::System};
use crate::{
    engine::{Field, Refusal, require},
    mech::{MechView, Stat},
};

/// Orders and undoing are free, so this is what keeps a fight's journal finite.
pub(crate) const SECOND_THOUGHTS_A_ROUND: u8 = 40;

#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orders {
    pub strike_first: bool,
    pub protect: Option<Stat>,
    pub dodge_under: Option<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// Take part in the next First Strike, to buy an action with Heat.
    StrikeFirst(bool),
    /// Put damage on the sturdiest other stat, unless that would be a Breach.
    Protect(Option<Stat>),
    /// Spend Heat to Dodge a hit that would be a Breach, while Heat is under this.
    DodgeUnder(Option<u8>),
    System(System, Policy),
}

impl Order {
    /// Every setting that this order can have.
    pub fn settings(self) -> Vec<Self> {
        match self {
            Self::StrikeFirst(_) => [false, true].map(Self::StrikeFirst).into(),
            Self::Protect(_) => {
                [None].into_iter().chain(Stat::ALL.iter().copied().map(Some)).map(Self::Protect).collect()
            }
            Self::DodgeUnder(_) => [None, Some(5), Some(10), Some(15), Some(20)].map(Self::DodgeUnder).into(),
            Self::System(system, _) => {
                system.policies().iter().map(|&each| Self::System(system, each)).collect()
            }
        }
    }

    pub(super) fn next(self) -> Self {
        let settings = self.settings();
        let later = settings.iter().skip_while(|&&each| each != self).nth(1);
        later.or(settings.first()).copied().unwrap_or(self)
    }
}

/// Each order that `mech` can be given, as it stands.
pub fn standing(field: &Field, mech: MechView) -> Vec<Order> {
    let Orders { strike_first, protect, dodge_under } = *mech.orders;
    let mut orders = Vec::new();
    if !mech.id().is_drone() {
        orders.push(Order::Protect(protect));
        if field.options().heat {
            orders.extend([Order::DodgeUnder(dodge_under), Order::StrikeFirst(strike_first)]);
        }
    }
    let governed = mech.loadout.working().filter(|fitting| !fitting.system.policies().is_empty());
    orders.extend(governed.map(|fitting| Order::System(fitting.system, fitting.policy)));
    orders
}

pub(super) fn check(field: &Field, mech: MechView, order: Order) -> Result<(), Refusal> {
    let is_a_change = |now: Order| now != order && now.settings().contains(&order);
    require(standing(field, mech).into_iter().any(is_a_change), Refusal::NotOffered)?;
    require(field.pilot_of(mech).turn.second_thoughts < SECOND_THOUGHTS_A_ROUND, Refusal::Dithering)
}
