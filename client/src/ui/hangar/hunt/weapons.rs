//! Choosing weapon cores and their mods.

use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use redline_shared::{
    content::{Budget, MechBuild},
    hunt::{cores::Core, mods::WeaponMod},
    mech::Weapon,
};

use crate::{
    palette::{BACKGROUND, CYAN, LINE, QUIET, TEXT},
    ui::widgets::{Tile, card, chip, picker, row, small, title},
};

pub fn show(ui: &mut Ui, build: &mut MechBuild, budget: Budget) {
    let removed = (0..)
        .zip(&mut build.weapons)
        .filter_map(|(place, fitted)| weapon(ui, fitted, budget).then_some(place))
        .last();
    if let Some(place) = removed {
        build.remove_weapon(place);
    }
    let add = Tile::new("Add a weapon").icon(icon::PLUS).note("5 points, with its mods", QUIET);
    if add.clicked(ui) {
        build.weapons.push(Weapon { core: Core::Cannon, mods: Vec::new() });
    }
}

/// Returns whether it is to be removed.
fn weapon(ui: &mut Ui, weapon: &mut Weapon, budget: Budget) -> bool {
    let mut is_removed = false;
    card(LINE).fill(BACKGROUND).show(ui, |ui| {
        let heading = |ui: &mut Ui| {
            ui.label(title(weapon.core.name(), 20.0, CYAN));
            ui.label(small(weapon.core.about(), TEXT));
        };
        row(ui, heading, |ui| {
            is_removed = chip(&format!("Remove {}", weapon.core)).shown_as("Remove").accent(QUIET).clicked(ui)
        });
        ui.horizontal_wrapped(|ui| {
            picker(
                ui,
                &mut weapon.core,
                Core::ALL.iter().map(|&each| (each, each.to_string(), each.about().into())),
            )
        });
        ui.label(title(format!("Mods: {} of {}", weapon.mods.len(), budget.mods), 15.0, QUIET));
        ui.horizontal_wrapped(|ui| {
            for &each in WeaponMod::ALL {
                let is_fitted = weapon.mods.contains(&each);
                if chip(each.name()).about(each.about()).lit(is_fitted).clicked(ui) {
                    weapon.mods.retain(|&other| other != each);
                    weapon.mods.extend((!is_fitted).then_some(each));
                    // The newest takes the place of the oldest.
                    weapon.mods.drain(..weapon.mods.len().saturating_sub(budget.mods.into()));
                }
            }
        });
        weapon.mods.iter().for_each(|each| drop(ui.label(small(format!("{each}: {}", each.about()), TEXT))));
    });
    is_removed
}
