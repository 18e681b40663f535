//! A kaiju as its author describes it, before a fight draws its secrets.

use serde::{Deserialize, Serialize};

use super::file::{ContentError, Fault, ensure, ensure_name, ensure_within, read};
use crate::{
    dice::Dice,
    hunt::kaiju::{Anatomy, Effect},
};

const MAX_ABILITIES: usize = 12;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KaijuSheet {
    pub name: String,
    #[serde(default)]
    pub about: String,
    pub category: u8,
    pub armor: u8,
    pub abilities: Vec<Ability>,
    /// How many abilities each fight draws from the pool.
    #[serde(default)]
    pub hidden: u8,
    #[serde(default)]
    pub hidden_pool: Vec<Ability>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub name: String,
    pub part: Anatomy,
    #[serde(default)]
    pub signature: bool,
    /// For each pilot in the fight.
    pub hit_points: u8,
    pub dice: Dice,
    #[serde(default)]
    pub range: u8,
    #[serde(default)]
    pub area: bool,
    #[serde(default)]
    pub effects: Vec<Effect>,
}

impl KaijuSheet {
    pub fn from_toml(bytes: &[u8]) -> Result<Self, ContentError> {
        read(bytes, "kaiju", |sheet: Self| sheet.check().map(|()| sheet))
    }

    fn check(&self) -> Result<(), Fault> {
        ensure_name(&self.name)?;
        ensure_within("category", self.category, 1..=6)?;
        ensure_within("armor", self.armor, 0..=11)?;
        ensure_within("the number of abilities", self.abilities.len(), 1..=MAX_ABILITIES)?;
        ensure_within("the size of hidden_pool", self.hidden_pool.len(), 0..=MAX_ABILITIES)?;
        ensure_within("hidden", usize::from(self.hidden), 0..=self.hidden_pool.len())?;
        let signatures = |abilities: &[Ability]| abilities.iter().filter(|ability| ability.signature).count();
        let has_one = signatures(&self.abilities) == 1 && signatures(&self.hidden_pool) == 0;
        ensure(has_one, "exactly one visible ability must have signature = true")?;
        self.abilities.iter().chain(&self.hidden_pool).try_for_each(Ability::check)
    }
}

impl Ability {
    fn check(&self) -> Result<(), Fault> {
        let name = &self.name;
        ensure_name(name)?;
        ensure_within(&format!("{name}'s hit_points"), self.hit_points, 1..=100)?;
        ensure_within(&format!("{name}'s number of dice"), self.dice.count, 1..=12)?;
        ensure_within(&format!("{name}'s number of effects"), self.effects.len(), 0..=Effect::ALL.len())?;
        ensure(
            Dice::SOLIDS.contains(&self.dice.sides),
            format_args!("{name}'s dice need {:?} sides", Dice::SOLIDS),
        )
    }
}
