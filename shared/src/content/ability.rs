//! A kaiju's ability as it is written down, and the catalogue that kaiju and Manifests pick from.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{
    fault::{Fault, Located, each, ensure, ensure_count, ensure_distinct, ensure_within},
    file::{ensure_about, ensure_name, read, tidy_text},
};
use crate::{
    dice::Dice,
    hunt::{effects::Effect, kaiju::Anatomy},
};

pub const MAX_EFFECTS: usize = 6;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    #[serde(deserialize_with = "tidy_text")]
    pub name: String,
    #[serde(default, deserialize_with = "tidy_text")]
    pub about: String,
    #[serde(default)]
    pub part: Anatomy,
    #[serde(default)]
    pub signature: bool,
    /// For each pilot in the fight.
    #[serde(default = "usual_hit_points")]
    pub hit_points: u8,
    /// `None` if it acts only on its user.
    #[serde(default)]
    pub dice: Option<Dice>,
    #[serde(default)]
    pub range: u8,
    #[serde(default)]
    pub area: bool,
    #[serde(default)]
    pub effects: Vec<Effect>,
}

const fn usual_hit_points() -> u8 {
    6
}

impl Ability {
    pub fn stock() -> &'static [Self] {
        #[derive(Deserialize)]
        struct List {
            abilities: Vec<Ability>,
        }
        static STOCK: LazyLock<Vec<Ability>> = LazyLock::new(|| {
            let check = |List { abilities }| each("abilities", &abilities, Ability::check).map(|_| abilities);
            read(include_bytes!("../../../assets/abilities.toml"), "abilities", check)
                .expect("stock content is legal")
        });
        &STOCK
    }

    /// One that does nothing yet.
    pub fn blank(name: &str) -> Self {
        let (about, part, signature, dice, range, area, effects) = Default::default();
        Self {
            name: name.into(),
            about,
            part,
            signature,
            hit_points: usual_hit_points(),
            dice,
            range,
            area,
            effects,
        }
    }

    /// What a bot GM allows a pilot to make up: no more than the catalogue has in any one way.
    pub fn is_within_precedent(&self) -> bool {
        let measures: [fn(&Self) -> usize; 3] = [
            |each| {
                let blows = 1 + usize::from(each.effects.contains(&Effect::Flurry));
                each.dice.map_or(0, |dice| usize::from(dice.count) * (usize::from(dice.sides) + 1) * blows)
            },
            |each| each.range.into(),
            |each| each.effects.len(),
        ];
        measures.iter().all(|measure| Self::stock().iter().any(|known| measure(self) <= measure(known)))
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        ensure_name(&self.name)?;
        ensure_about(&self.about)?;
        ensure_within("hit_points", self.hit_points, 1..=100)?;
        ensure_within("range", self.range, 0..=40)?;
        ensure_count("effects", &self.effects, 0..=MAX_EFFECTS)?;
        ensure_distinct("effects", &self.effects)?;
        let Some(dice) = self.dice else {
            let is_on_self =
                !self.effects.is_empty() && self.effects.iter().all(|effect| effect.is_on_self());
            return ensure(
                is_on_self && !self.signature,
                format_args!("{} needs dice, such as dice = \"2d6\"", self.name),
            );
        };
        let (most, solids) = (Dice::MAX_COUNT, Dice::SOLIDS);
        ensure(
            dice.is_a_handful(),
            format_args!("an ability rolls 1 to {most} dice, with one of {solids:?} sides"),
        )
        .at("dice")
    }
}
