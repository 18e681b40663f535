//! The icon or word for each thing in the Arena and the Sortie, which is the same on the field, the cards and the bar.

use bevy_egui::egui::Color32;
use egui_phosphor::fill as icon;
use redline_shared::{
    arena::{blast::Blast, missions::Goal, weapons::WeaponKind},
    engine::Field,
    phases::Team,
    sortie::{
        Intent,
        methods::{HarmKind, Method},
    },
    zones::Feature,
};

use crate::palette::{AMBER, MAGENTA, VIOLET};

pub const SUPPRESSION: &str = icon::ARROWS_OUT_LINE_HORIZONTAL;
pub const SECRET: &str = icon::DETECTIVE;
pub const DEUS_EX_MACHINA: &str = icon::SPARKLE;
pub const FRIEND: &str = icon::HEART;
pub const SCHEMA: &str = icon::SCROLL;
pub const LEADER: &str = icon::CROWN_SIMPLE;
pub const SEALED: &str = icon::ENVELOPE_SIMPLE;
pub const BLACKOUT: &str = icon::MOON;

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

/// With its name, whoever it is aimed at.
pub const fn of_intent(intent: Intent) -> (&'static str, &'static str) {
    match intent {
        Intent::Attack { method, .. } => (of_method(method), method.name()),
        Intent::Guard => (icon::SHIELD, "Guard"),
        Intent::ShakeOff => (icon::WIND, "Shake off"),
        Intent::Rouse(_) => (icon::HAND_HEART, "Rouse"),
    }
}

const fn of_method(method: Method) -> &'static str {
    match method {
        Method::Melee => icon::SWORD,
        Method::Skirmish => icon::LIGHTNING,
        Method::LongRange | Method::Shoot => icon::CROSSHAIR,
        Method::Strike => icon::HAND_FIST,
        Method::Charm => icon::MASK_HAPPY,
        Method::Argue => icon::MEGAPHONE,
        Method::Outwit => icon::STRATEGY,
        Method::Expose => icon::MAGNIFYING_GLASS,
    }
}

pub const fn of_harm(kind: HarmKind) -> (&'static str, Color32) {
    match kind {
        HarmKind::Physical => (icon::BANDAIDS, MAGENTA),
        HarmKind::Social => (icon::CHAT_TEARDROP, AMBER),
        HarmKind::Mental => (icon::BRAIN, VIOLET),
    }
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

/// A team's shape and a name, from the longest way of writing it to the shortest.
pub fn names(team: Team, name: &str) -> [String; 3] {
    let surname = name.rsplit(' ').next().filter(|word| word.chars().count() > 2).unwrap_or(name);
    [name, surname, &initials(name)].map(|name| format!("{} {name}", of_team(team)))
}

pub fn initials(name: &str) -> String {
    name.split(' ').filter_map(|word| word.chars().next()).flat_map(char::to_uppercase).collect()
}
