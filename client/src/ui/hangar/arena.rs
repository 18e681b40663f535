//! The parts of a mech for the Arena: a Size, two weapons, equipment, an upgrade and a pilot.

pub mod bench;

use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use redline_shared::{
    arena::{
        kit::{Equipment, Size, Upgrade, WeirdPilot},
        weapons::{SideEffect, WeaponKind},
    },
    content::{ArenaBuild, WeaponBuild},
};

use super::{PARTS_WIDTH, Tab, tabs};
use crate::{
    palette::{BACKGROUND, CYAN, LINE, QUIET, TEXT},
    ui::{
        theme::GAP,
        widgets::{Tile, card, chip, every, row, small, title},
    },
};

/// Four to a row, with room for the longest name.
const CHIP_WIDTH: f32 = 123.0;

/// It reaches down to `foot`.
pub fn show(ui: &mut Ui, build: &mut ArenaBuild, tab: &mut Tab, foot: f32) {
    size(ui, &mut build.size);
    let extras = 1 + usize::from(build.upgrade.is_some()) + usize::from(build.pilot.is_some());
    tabs(ui, tab, [("Weapons", build.weapons.len()), ("Kit and pilot", extras)], foot, |ui, tab| match tab {
        Tab::Weapons => weapons(ui, &mut build.weapons),
        Tab::Gear => kit(ui, build),
    });
}

fn size(ui: &mut Ui, chosen: &mut Size) {
    ui.horizontal(|ui| {
        for (size, name) in Size::BUILDABLE {
            let (label, caption) = (format!("Size: {size}"), format!("{size} {name}"));
            let tile = Tile::new(&label).shown_as(&caption).about(size.about());
            if tile.sized(18.0, (PARTS_WIDTH - GAP * 3.0) / 4.0).lit(size == *chosen).clicked(ui) {
                *chosen = size;
            }
        }
    });
    let about = "Size is your die. Larger is tougher and hits harder; smaller is nimbler and aims better.";
    ui.label(small(about, QUIET));
}

fn weapons(ui: &mut Ui, weapons: &mut [WeaponBuild]) {
    let mut is_swapped = false;
    for (name, WeaponBuild { kind, effect }) in
        ["First weapon", "Second weapon"].into_iter().zip(&mut *weapons)
    {
        slot(ui, |ui| {
            let swap = |ui: &mut Ui| {
                is_swapped |= chip(&format!("Swap {name}"))
                    .shown_as("Swap")
                    .icon(icon::ARROWS_DOWN_UP)
                    .about("A mounting upgrade applies to the first weapon.")
                    .accent(QUIET)
                    .clicked(ui);
            };
            row(ui, |ui| drop(ui.label(title(name, 20.0, CYAN))), swap);
            choice(ui, name, kind, every!(WeaponKind));
            ui.label(title("Side effect of a hit", 15.0, QUIET));
            choice(ui, &format!("{name}'s side effect"), effect, every!(SideEffect));
        });
    }
    is_swapped.then(|| weapons.reverse());
}

fn kit(ui: &mut Ui, build: &mut ArenaBuild) {
    let heading = |ui: &mut Ui, name: &str, note: &str| {
        row(ui, |ui| drop(ui.label(title(name, 20.0, CYAN))), |ui| drop(ui.label(small(note, QUIET))));
    };
    slot(ui, |ui| {
        heading(ui, "Equipment", "");
        choice(ui, "Equipment", &mut build.equipment, every!(Equipment));
    });
    slot(ui, |ui| {
        heading(ui, "Upgrade", "A mounting applies to the first weapon");
        let brief =
            |(each, name, about): (_, &'static str, _)| (each, name.trim_end_matches(" weapon"), about);
        choice(ui, "Upgrade", &mut build.upgrade, every!(Upgrade, "None").map(brief));
    });
    slot(ui, |ui| {
        heading(ui, "Pilot", "A weird one needs a table with Weird pilots on");
        choice(ui, "Pilot", &mut build.pilot, every!(WeirdPilot, "Ordinary"));
    });
}

fn slot(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    card(LINE).fill(BACKGROUND).show(ui, contents);
}

/// A chip for each option, over what the chosen one does.
fn choice<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: impl Iterator<Item = (T, &'static str, &'static str)>,
) {
    let mut explanation = "";
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        for (option, label, about) in options {
            let (id, is_chosen) = (format!("{name}: {label}"), option == *value);
            explanation = if is_chosen { about } else { explanation };
            if chip(&id).shown_as(label).about(about).sized(14.0, CHIP_WIDTH).lit(is_chosen).clicked(ui) {
                *value = option;
            }
        }
    });
    ui.label(small(explanation, TEXT));
}
