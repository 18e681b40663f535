//! The house rules that a table agrees on before a fight.

use serde::{Deserialize, Serialize};

use crate::names::named;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub heat: bool,
    /// A natural 10 fails any Roll or Strain, so no stat is ever perfectly safe.
    pub ten_fails: bool,
    pub heat_table_start: HeatTableStart,
    /// Stunts need a person to rule on them, so the server sets this from who is GM.
    pub stunts: bool,
    /// In the Arena: builds keep their weird pilots.
    #[serde(default)]
    pub weird_pilots: bool,
    /// In the Arena: players add terrain before they deploy.
    #[serde(default)]
    pub terrain: bool,
    /// In a Hunt: each mech has a Sortie pilot, with Deus Ex Machina and Friends.
    #[serde(default)]
    pub heroic_pilots: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            heat: true,
            ten_fails: true,
            heat_table_start: HeatTableStart::Twenty,
            stunts: false,
            weird_pilots: false,
            terrain: false,
            heroic_pilots: false,
        }
    }
}

named! {
    Preset, "preset" {
        Redline = "Redline" => "With Heat, and a 10 always fails.",
        AsPrinted = "As printed" => "The plain Survival Paradigm: no Heat, and a stat of 10 never fails.",
    }
}

impl Options {
    pub fn with(self, preset: Preset) -> Self {
        let has_additions = preset == Preset::Redline;
        Self { heat: has_additions, ten_fails: has_additions, ..self }
    }
}

named! {
    /// The number of the Heat table's first row.
    HeatTableStart, "Heat table start" {
        Twenty = "20" => "A bare d20 is safe.",
        Ten = "10" => "Any Heat check can bite.",
        One = "1" => "5 Heat blows up one mech in four.",
    }
}

impl HeatTableStart {
    pub const fn number(self) -> u16 {
        match self {
            Self::Twenty => 20,
            Self::Ten => 10,
            Self::One => 1,
        }
    }
}
