//! A kaiju as its author describes it, before a fight draws its secrets.

use std::sync::LazyLock;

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
        kaiju::{Anatomy, Body},
    },
    zones::Hazard,
};

const MAX_ABILITIES: usize = 12;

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
struct TypedAbility {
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
        ability.check().map(|()| ability)
    }
}

impl KaijuSheet {
    pub fn from_toml(bytes: &[u8]) -> Result<Self, ContentError> {
        read(bytes, "kaiju", |typed: KaijuSheet<TypedAbility>| {
            let KaijuSheet { name, about, category, armor, body, thrives_in, hidden, abilities, hidden_pool } =
                typed;
            let abilities = each("abilities", abilities, TypedAbility::finish)?;
            let hidden_pool = each("hidden_pool", hidden_pool, TypedAbility::finish)?;
            let sheet =
                Self { name, about, category, armor, body, thrives_in, hidden, abilities, hidden_pool };
            sheet.check().map(|()| sheet)
        })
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

    fn check(&self) -> Result<(), Fault> {
        ensure_name(&self.name)?;
        ensure_about(&self.about)?;
        ensure_within("category", self.category, 1..=6)?;
        ensure_within("armor", self.armor, 0..=11)?;
        ensure_distinct("thrives_in", &self.thrives_in)?;
        ensure_count("abilities", &self.abilities, 1..=MAX_ABILITIES)?;
        ensure_count("hidden_pool", &self.hidden_pool, 0..=MAX_ABILITIES)?;
        ensure_within("hidden", usize::from(self.hidden), 0..=self.hidden_pool.len())?;
        let signatures = self.abilities.iter().filter(|ability| ability.signature).count();
        ensure(signatures == 1, "give exactly one of the abilities the line signature = true")
            .at("abilities")?;
        let is_plain = |ability: &Ability| {
            ensure(!ability.signature, "a hidden ability can't be the signature").at("signature")
        };
        each("hidden_pool", &self.hidden_pool, is_plain).map(drop)
    }
}
