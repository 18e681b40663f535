//! An attack's dice, with the reason for each.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::{
    dice::Dice,
    hunt::{cores::Core, effects::Effect, mods::WeaponMod, systems::System},
    mech::Weapon,
};

/// Anything that a mech attacks with: a weapon, or a system that works as one.
#[derive(Debug, Clone, Copy)]
pub struct Armament<'a> {
    pub name: &'a str,
    pub core: Option<Core>,
    pub dice: Dice,
    /// The least and the most steps.
    pub reach: (u8, u8),
    pub is_melee: bool,
    /// Hits everyone in its target's zone.
    pub is_explosive: bool,
    pub mods: &'a [WeaponMod],
    pub effects: &'a [Effect],
}

impl Armament<'_> {
    pub const fn reach(&self) -> RangeInclusive<u8> {
        self.reach.0..=self.reach.1
    }
}

impl<'a> From<&'a Weapon> for Armament<'a> {
    fn from(Weapon { core, mods }: &'a Weapon) -> Self {
        Self {
            name: core.name(),
            core: Some(*core),
            dice: core.dice(),
            reach: core.reach().into_inner(),
            is_melee: !core.is_firearm(),
            is_explosive: core.is_explosive(),
            mods,
            effects: &[],
        }
    }
}

/// The reason for an extra die, or for extra damage.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bonus {
    Mod(WeaponMod),
    System(System),
    Edge,
    Directed,
}

/// An attack's dice, with the reason for each one added or dropped.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pool {
    pub base: Dice,
    pub bonuses: Vec<Bonus>,
    /// One die fewer.
    pub blinded: bool,
    pub category: u8,
    pub weak_point: bool,
    /// The kaiju's own.
    pub armor: u8,
    /// How much of it the weapon core ignores.
    pub armor_ignored: u8,
    /// The system that gets past the rest.
    pub armor_bypass: Option<System>,
    /// The mod that rolls one more die if the rest come to nothing.
    pub last_resort: Option<WeaponMod>,
    /// Added if any die survives.
    pub extra_damage: Vec<(Bonus, u16)>,
    /// The system that brings a melee weapon up to a flyer.
    pub lifted_by: Option<System>,
}

impl Pool {
    /// With nothing but the core and the kaiju counted.
    pub fn bare(weapon: Armament, category: u8, armor: u8) -> Self {
        Self {
            base: weapon.dice,
            bonuses: Vec::new(),
            blinded: false,
            category,
            weak_point: false,
            armor,
            armor_ignored: weapon.core.map_or(0, Core::armor_ignored),
            armor_bypass: None,
            last_resort: weapon.mods.iter().copied().find(|each| each.hooks().is_last_resort()),
            extra_damage: Vec::new(),
            lifted_by: None,
        }
    }

    fn before_category(&self) -> u8 {
        let bonuses = self.bonuses.len().try_into().unwrap_or(u8::MAX);
        self.base.count.saturating_add(bonuses).saturating_sub(self.blinded.into())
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
            last_resort: self.last_resort.is_some(),
            extra: self.extra_damage.iter().fold(0, |sum, &(_, more)| sum.saturating_add(more)),
        }
    }
}

/// What a pool comes to: the dice that are thrown, and the Armor they face.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volley {
    pub dice: Dice,
    pub armor: u8,
    pub last_resort: bool,
    pub extra: u16,
}

impl Volley {
    pub const fn plain(dice: Dice, armor: u8) -> Self {
        Self { dice, armor, last_resort: false, extra: 0 }
    }

    /// Armor discards whole dice; it never subtracts.
    pub const fn stops(self, face: u8) -> bool {
        face <= self.armor
    }

    /// What one die adds to the sum.
    pub const fn counts(self, face: u8) -> u16 {
        if self.stops(face) { 0 } else { face as u16 }
    }

    /// The damage when the surviving dice come to `sum`.
    pub const fn total(self, sum: u16) -> u16 {
        if sum == 0 { 0 } else { sum.saturating_add(self.extra) }
    }

    pub fn damage(self, faces: &[u8]) -> u16 {
        self.total(faces.iter().fold(0, |sum, &face| sum.saturating_add(self.counts(face))))
    }

    pub fn needs_last_resort(self, faces: &[u8]) -> bool {
        self.last_resort && self.damage(faces) == 0
    }
}

impl fmt::Display for Volley {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let extra = if self.extra > 0 { format!(" + {}", self.extra) } else { String::new() };
        write!(f, "{}{extra} against Armor {}", self.dice, self.armor)
    }
}
