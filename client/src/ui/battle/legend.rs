//! The icon or word for each thing in the Arena, which is the same on the field, the cards and the bar.

use egui_phosphor::fill as icon;
use redline_shared::{
    arena::{blast::Blast, missions::Goal, weapons::WeaponKind},
    engine::Field,
    phases::Team,
    zones::Feature,
};

pub const SUPPRESSION: &str = icon::ARROWS_OUT_LINE_HORIZONTAL;
pub const SECRET: &str = icon::DETECTIVE;

pub const fn of_feature(feature: Feature) -> &'static str {
    match feature {
        Feature::Forest => icon::TREE_EVERGREEN,
        Feature::Buildings => icon::BUILDINGS,
        Feature::Crater => icon::RECORD,
        Feature::Barrier => icon::BARRICADE,
        Feature::Mountain => icon::MOUNTAINS,
        Feature::Valley => icon::CARET_DOUBLE_DOWN,
        Feature::Bog => icon::PLANT,
        Feature::Water => icon::DROP,
        Feature::Road => icon::ROAD_HORIZON,
        Feature::Tracks => icon::TRAIN_SIMPLE,
    }
}

pub const fn of_weapon(kind: WeaponKind) -> &'static str {
    match kind {
        WeaponKind::Blade => icon::SWORD,
        WeaponKind::Hammer => icon::HAMMER,
        _ => icon::CROSSHAIR,
    }
}

pub const fn of_cargo(goal: Goal) -> &'static str {
    match goal {
        Goal::Diplomat => icon::FIRST_AID_KIT,
        Goal::Debts => icon::MONEY,
        _ => icon::BRIEFCASE,
    }
}

pub const fn of_blast(blast: Blast) -> &'static str {
    if blast.is_passing() { icon::TRAIN } else { icon::WARNING }
}

/// When something comes, if that is at the end of `round`.
pub fn due(field: &Field, round: u8) -> &'static str {
    if round <= field.round().number { "this round" } else { "next round" }
}

/// A shape for each team, so that colour isn't all that tells them apart.
pub const fn of_team(team: Team) -> &'static str {
    match team {
        Team::Blue => icon::CIRCLE,
        Team::Red => icon::TRIANGLE,
        Team::Gold => icon::SQUARE,
    }
}

pub fn initials(name: &str) -> String {
    name.split(' ').filter_map(|word| word.chars().next()).flat_map(char::to_uppercase).collect()
}
