//! What an attack would come to, as things stand. Previews and bots both ask.

use super::{
    Intent, acting,
    character::{Character, Declaration},
    harm::Armament,
    methods::{Method, Range},
    pool::{self, Pool},
};
use crate::{
    engine::Field,
    odds::{Spread, pools},
};

pub struct Exchange {
    pub attack: Pool,
    pub defence: Pool,
    pub damage: Spread,
}

impl Exchange {
    pub fn of(field: &Field, by: Character, target: Character, method: Method, range: Option<Range>) -> Self {
        let (attack, defence) =
            (pool::attack(field, by, target, method, range), pool::defence(field, target, by, method, range));
        let armament = Armament::of(by, target, method);
        let damage =
            pools::damage(attack.count(), defence.count(), |hits, stops| armament.toll(hits, stops).damage);
        Self { attack, defence, damage }
    }

    /// That it deals at least so much.
    pub fn chance_of(&self, damage: u8) -> f64 {
        self.damage.0.iter().skip(damage.into()).sum()
    }
}

/// The Pilot roll to get away from a range that a foe has imposed.
pub struct Escape {
    pub pool: Pool,
    pub needed: u8,
    pub chance: f64,
}

impl Escape {
    pub fn of(field: &Field, by: Character, foe: Character, method: Method) -> Self {
        let (pool, needed) = (pool::manoeuvre(field, by, foe), acting::successes_to_contest(by, foe, method));
        Self { chance: pools::chance_of_at_least(needed, pool.count()), pool, needed }
    }
}

impl Character<'_> {
    /// As it would be, had it declared a Guard.
    pub const fn guarding(mut self) -> Self {
        self.plan.declaration = Declaration::Open(Intent::Guard);
        self
    }

    /// As it would be, had it declared an attack on `target`.
    pub const fn attacking(mut self, target: Character) -> Self {
        self.plan.declaration =
            Declaration::Open(Intent::Attack { target: target.id(), method: Method::Skirmish });
        self
    }

    /// The attack that it has declared on `target` and has yet to make.
    pub fn coming_attack_on(&self, target: Character) -> Option<Method> {
        let is_coming = !self.plan.has_acted && !self.reserves.is_blacked_out;
        match self.intent()? {
            Intent::Attack { target: id, method } if id == target.id() && is_coming => Some(method),
            _ => None,
        }
    }
}
