//! A weapon's expected damage against each Category and Armor.

use bevy_egui::egui::Ui;
use redline_shared::{
    content::MechBuild,
    hunt::{
        attack::{Dummy, bench_pool},
        loadout::Loadout,
    },
    ids::WeaponId,
    odds::mean_damage,
    text::{self, Chart},
};

use crate::{
    palette::{QUIET, TEXT},
    ui::{
        charts,
        hangar::grid::{self, Cell},
        widgets::{chip, picker, row, small, title},
    },
};

const CATEGORIES: u8 = 6;
const ARMORS: u8 = 7;

#[derive(Default)]
pub struct Settings {
    weapon: usize,
    is_plain: bool,
    weak_point: bool,
}

pub fn show(ui: &mut Ui, build: &MechBuild, settings: &mut Settings) {
    let mut loadouts = vec![(build.loadout(), "")];
    for drone in build.drones().map(|drone| (drone.loadout(), "Drone ")) {
        loadouts.extend((!loadouts.contains(&drone)).then_some(drone));
    }
    let weapons: Vec<(&Loadout, WeaponId, String)> = loadouts
        .iter()
        .flat_map(|(loadout, prefix)| {
            loadout.armaments().map(move |(id, weapon)| (loadout, id, format!("{prefix}{}", weapon.name)))
        })
        .collect();
    settings.weapon = settings.weapon.min(weapons.len().saturating_sub(1));

    row(
        ui,
        |ui| drop(ui.label(title("Average damage of one attack", 17.0, TEXT))),
        |ui| {
            settings.weak_point ^=
                chip("Weak point").about("At an open weak point.").lit(settings.weak_point).clicked(ui);
            let about = "With every mod's condition met, and any Strain that adds to the attack. Anti-Armor, Hunter and Reliable always count where they apply.";
            settings.is_plain ^= chip("At its best").about(about).lit(!settings.is_plain).clicked(ui);
        },
    );
    let names = weapons.iter().enumerate().map(|(place, (.., name))| (place, name.clone(), String::new()));
    ui.horizontal_wrapped(|ui| picker(ui, &mut settings.weapon, names));
    match weapons.get(settings.weapon) {
        Some(&(loadout, weapon, _)) => averages(ui, loadout, weapon, settings),
        None => drop(ui.label(small("Add a weapon to see what it would do.", QUIET))),
    }
}

fn averages(ui: &mut Ui, loadout: &Loadout, weapon: WeaponId, settings: &Settings) {
    let categories: Vec<_> = (1..=CATEGORIES).map(|each| (each, format!("Category {each}"))).collect();
    let armors: Vec<_> = (0..ARMORS).map(|each| (each, format!("Armor {each}"))).collect();
    let pool = |category, armor| {
        bench_pool(
            loadout,
            weapon,
            Dummy { category, armor, weak_point: settings.weak_point },
            !settings.is_plain,
        )
    };
    let mean = |category, armor| Some(mean_damage(pool(category, armor)?.volley()));
    let means =
        (1..=CATEGORIES).flat_map(|category| (0..ARMORS).filter_map(move |armor| mean(category, armor)));
    let best = means.fold(12.0, f64::max);
    let cell = |category, armor| {
        let mean = mean(category, armor)?;
        Some(Cell {
            figure: if mean > 0.0 { format!("{mean:.1}") } else { "0".into() },
            strength: mean / best,
        })
    };
    grid::show(ui, &categories, &armors, cell, |ui, category, armor| {
        if let Some(pool) = pool(category, armor) {
            ui.label(text::sum_of(&pool));
            charts::show(ui, &Chart::of_damage(pool.volley()), grid::CHART_WIDTH);
        }
    });
}
