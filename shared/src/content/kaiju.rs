//! A kaiju as its author describes it, before a fight draws its secrets.

use std::{ops::RangeInclusive, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{
    Ability, ContentError, FileKind,
    fault::{Fault, Located, each, ensure, ensure_count, ensure_distinct, ensure_within},
    file::{ensure_about, ensure_name, read, tidy_text, write},
    find,
};
use crate::{
    dice::Dice,
    hunt::{
        effects::Effect,
        kaiju::{Anatomy, Body, Temperament},
    },
    zones::Hazard,
};

pub const MAX_ABILITIES: usize = 12;

/// With `A` as each ability: in full, or as it was typed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KaijuSheet<A = Ability> {
    #[serde(deserialize_with = "tidy_text")]
    pub name: String,
    #[serde(default, deserialize_with = "tidy_text")]
    pub about: String,
    pub category: u8,
    pub armor: u8,
    #[serde(default)]
    pub body: Body,
    #[serde(default)]
    pub temperament: Temperament,
    #[serde(default)]
    pub thrives_in: Vec<Hazard>,
    /// How many abilities each fight draws from the pool.
    #[serde(default)]
    pub hidden: u8,
    pub abilities: Vec<A>,
    #[serde(default = "Vec::new")]
    pub hidden_pool: Vec<A>,
}

/// One from the catalogue with any changes, or one described from nothing.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TypedAbility {
    ability: Option<String>,
    #[serde(default, deserialize_with = "tidy_text")]
    name: String,
    #[serde(default, deserialize_with = "tidy_text")]
    about: String,
    part: Option<Anatomy>,
    #[serde(default)]
    signature: bool,
    hit_points: Option<u8>,
    dice: Option<Dice>,
    range: Option<u8>,
    area: Option<bool>,
    effects: Option<Vec<Effect>>,
}

impl TypedAbility {
    fn finish(self) -> Result<Ability, Fault> {
        ensure(
            self.ability.is_some() || !self.name.is_empty(),
            "give it a name, or an ability from `list abilities`",
        )?;
        let base = match &self.ability {
            Some(id) => find(id, Ability::stock()).at("ability")?.clone(),
            None => Ability::blank(""),
        };
        let ability = Ability {
            name: if self.name.is_empty() { base.name } else { self.name },
            about: self.about,
            part: self.part.unwrap_or(base.part),
            signature: self.signature,
            hit_points: self.hit_points.unwrap_or(base.hit_points),
            dice: self.dice.or(base.dice),
            range: self.range.unwrap_or(base.range),
            area: self.area.unwrap_or(base.area),
            effects: self.effects.unwrap_or(base.effects),
        };
        Ok(ability)
    }
}

impl KaijuSheet<TypedAbility> {
    pub(super) fn finish(self) -> Result<KaijuSheet, Fault> {
        let Self { name, about, category, armor, body, temperament, thrives_in, hidden, .. } = self;
        let abilities = each("abilities", self.abilities, TypedAbility::finish)?;
        let hidden_pool = each("hidden_pool", self.hidden_pool, TypedAbility::finish)?;
        let sheet = KaijuSheet {
            name,
            about,
            category,
            armor,
            body,
            temperament,
            thrives_in,
            hidden,
            abilities,
            hidden_pool,
        };
        sheet.check().map(|()| sheet)
    }
}

impl KaijuSheet {
    pub const CATEGORIES: RangeInclusive<u8> = 1..=6;
    pub const ARMORS: RangeInclusive<u8> = 0..=11;

    pub fn from_toml(bytes: &[u8]) -> Result<Self, ContentError> {
        read(bytes, "kaiju", KaijuSheet::<TypedAbility>::finish)
    }

    pub fn to_toml(&self) -> String {
        write(FileKind::Kaiju, self)
    }

    /// What a Spawn hatches.
    pub(crate) fn brood() -> &'static Self {
        static BROOD: LazyLock<KaijuSheet> = LazyLock::new(|| {
            KaijuSheet::from_toml(include_bytes!("../../../assets/brood.toml"))
                .expect("stock content is legal")
        });
        &BROOD
    }

    /// For one that didn't come from a file.
    pub fn validate(&self) -> Result<(), ContentError> {
        Ok(self.check()?)
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        ensure_name(&self.name)?;
        ensure_about(&self.about)?;
        ensure_within("category", self.category, Self::CATEGORIES)?;
        ensure_within("armor", self.armor, Self::ARMORS)?;
        ensure_distinct("thrives_in", &self.thrives_in)?;
        ensure_count("abilities", &self.abilities, 1..=MAX_ABILITIES)?;
        ensure_count("hidden_pool", &self.hidden_pool, 0..=MAX_ABILITIES)?;
        ensure_within("hidden", usize::from(self.hidden), 0..=self.hidden_pool.len())?;
        each("abilities", &self.abilities, Ability::check)?;
        each("hidden_pool", &self.hidden_pool, Ability::check)?;
        let signatures = self.abilities.iter().filter(|ability| ability.signature).count();
        ensure(signatures == 1, "give exactly one of the abilities the line signature = true")
            .at("abilities")?;
        let is_plain = |ability: &Ability| {
            ensure(!ability.signature, "a hidden ability can't be the signature").at("signature")
        };
        each("hidden_pool", &self.hidden_pool, is_plain).map(drop)
    }
}
