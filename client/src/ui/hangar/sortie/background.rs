//! The first two steps, which set the budgets: where a pilot is from, and their priorities.

use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use redline_shared::{
    content::PilotSheet,
    sortie::creation::{Background, Category, Faction},
};

use super::{WIDTH, note, share, slot};
use crate::{
    palette::{CYAN, QUIET, TEXT},
    ui::{
        theme::GAP,
        widgets::{Tile, chip, heading, row, title},
    },
};

const RANKS: [&str; 5] = ["1st", "2nd", "3rd", "4th", "5th"];

pub fn origins(ui: &mut Ui, sheet: &mut PilotSheet) {
    for &each in Background::ALL {
        let tile = Tile::new(each.name()).note(each.about(), QUIET).sized(19.0, WIDTH);
        if tile.lit(each == sheet.background).clicked(ui) {
            sheet.background = each;
        }
    }
    heading(ui, "Faction, which changes no rule");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        for &each in Faction::ALL {
            let tile = Tile::new(each.name()).about(each.about()).sized(16.0, share(WIDTH, 2));
            if tile.lit(each == sheet.faction).clicked(ui) {
                sheet.faction = each;
            }
        }
    });
    note(ui, sheet.faction.about(), TEXT);
}

pub fn priorities(ui: &mut Ui, sheet: &mut PilotSheet) {
    let mut moved = None;
    for ((place, rank), &category) in RANKS.into_iter().enumerate().zip(&sheet.priorities) {
        slot(ui, |ui| {
            let name = |ui: &mut Ui| {
                ui.label(title(rank, 20.0, QUIET));
                ui.label(title(category.name(), 20.0, CYAN));
            };
            row(ui, name, |ui| moved = ranks(ui, category, place).map(|to| (place, to)).or(moved));
            note(ui, category.about(), QUIET);
            note(ui, grant(sheet, category), TEXT);
        });
    }
    if let Some((from, to)) = moved.filter(|&(_, to)| to < sheet.priorities.len()) {
        let category = sheet.priorities.remove(from);
        sheet.priorities.insert(to, category);
    }
}

/// What each rank would grant, laid out from the right. Returns any that was asked for.
fn ranks(ui: &mut Ui, category: Category, place: usize) -> Option<usize> {
    let mut wanted = None;
    let lower = Some(place + 1).filter(|&to| to < RANKS.len());
    for (verb, mark, to) in
        [("Lower", icon::CARET_DOWN, lower), ("Raise", icon::CARET_UP, place.checked_sub(1))]
    {
        let is_clicked = chip(&format!("{verb} {category}")).shown_as(mark).enabled(to.is_some()).clicked(ui);
        wanted = to.filter(|_| is_clicked).or(wanted);
    }
    ui.add_space(GAP);
    for (to, (rank, points)) in RANKS.into_iter().zip(category.points()).enumerate().rev() {
        let (label, caption) = (format!("{category}: {rank}"), points.to_string());
        let about = format!("Ranked {rank}, it grants {points}.");
        let tile = chip(&label).shown_as(&caption).about(&about).sized(14.0, 36.0);
        wanted = tile.lit(to == place).clicked(ui).then_some(to).or(wanted);
    }
    wanted
}

/// Like "23 points, with 3 for Military. At most 5 in each."
fn grant(sheet: &PilotSheet, category: Category) -> String {
    let points = match sheet.budget(category) {
        1 => "1 point".into(),
        points => format!("{points} points"),
    };
    let bonus = match sheet.background.bonus(category) {
        0 => String::new(),
        bonus => format!(", with {bonus} for {}", sheet.background),
    };
    let cap = match category {
        Category::Attributes | Category::Mecha => format!(" At most {} in each.", sheet.cap(category)),
        _ => String::new(),
    };
    format!("{points}{bonus}.{cap}")
}
