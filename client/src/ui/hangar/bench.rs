//! A weapon's expected damage against each Category and Armor.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, vec2};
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
    palette::{BACKGROUND, CYAN, QUIET, TEXT},
    ui::{
        charts, hotspots,
        theme::{SMALL, display},
        widgets::{chip, picker, row, small, title},
    },
};

const CATEGORIES: u8 = 6;
const ARMORS: u8 = 7;
const ROW_HEIGHT: f32 = 22.0;
const LABEL_WIDTH: f32 = 70.0;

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
        Some(&(loadout, weapon, _)) => grid(ui, loadout, weapon, settings),
        None => drop(ui.label(small("Add a weapon to see what it would do.", QUIET))),
    }
}

fn grid(ui: &mut Ui, loadout: &Loadout, weapon: WeaponId, settings: &Settings) {
    let (rect, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), ROW_HEIGHT * f32::from(CATEGORIES + 1)),
        Sense::hover(),
    );
    let size = vec2((rect.width() - LABEL_WIDTH) / f32::from(ARMORS), ROW_HEIGHT);
    let cell = |category: u8, armor: u8| {
        Rect::from_min_size(
            rect.min + vec2(LABEL_WIDTH, 0.0) + vec2(armor.into(), category.into()) * size,
            size,
        )
    };
    let pool = |category, armor| {
        bench_pool(
            loadout,
            weapon,
            Dummy { category, armor, weak_point: settings.weak_point },
            !settings.is_plain,
        )
    };
    let pools: Vec<_> = (1..=CATEGORIES)
        .flat_map(|category| {
            (0..ARMORS).filter_map(move |armor| Some((category, armor, pool(category, armor)?)))
        })
        .collect();
    let best = pools.iter().map(|(.., pool)| mean_damage(pool.volley())).fold(12.0, f64::max);

    let painter = ui.painter();
    (0..ARMORS).for_each(|armor| {
        _ = painter.text(
            cell(0, armor).center(),
            Align2::CENTER_CENTER,
            format!("Armor {armor}"),
            SMALL,
            QUIET,
        )
    });
    for (category, armor, pool) in &pools {
        let (cell, mean) = (cell(*category, *armor), mean_damage(pool.volley()));
        if *armor == 0 {
            painter.text(
                cell.left_center() - vec2(LABEL_WIDTH, 0.0),
                Align2::LEFT_CENTER,
                format!("Category {category}"),
                SMALL,
                QUIET,
            );
        }
        let strength = (mean / best) as f32;
        painter.rect_filled(cell.shrink(1.0), 2.0, BACKGROUND.lerp_to_gamma(CYAN, strength * 0.55));
        let (figure, ink) = if mean > 0.0 { (format!("{mean:.1}"), TEXT) } else { ("0".into(), QUIET) };
        painter.text(cell.center(), Align2::CENTER_CENTER, figure, display(16.0), ink);
        hotspots::mark(ui, format!("Category {category}, Armor {armor}"), cell.center());
        ui.interact(cell, ui.id().with((category, armor)), Sense::hover()).on_hover_ui(|ui| {
            ui.label(text::sum_of(pool));
            charts::show(ui, &Chart::of_damage(pool.volley()), 290.0);
        });
    }
}
