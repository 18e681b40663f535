//! The kaiju editor.

use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use redline_shared::{
    content::{Ability, FileKind, KaijuSheet, MAX_ABILITIES, MAX_ABOUT_CHARS, MAX_NAME_CHARS, generate},
    dice::Dice,
    hunt::kaiju::{Body, Temperament},
    text,
    zones::Hazard,
};

use super::Form;
use crate::{
    palette::QUIET,
    planner::edits,
    ui::{
        theme::GAP,
        widgets::{
            Tile, chip, dial, dropdown, every, heading, load, row, select, text_field, title, toggles,
        },
    },
};

pub fn show(ui: &mut Ui, Form { draft, focus, planner, library }: &mut Form) {
    if draft.kaiju.len() > 1 {
        let all = draft
            .kaiju
            .iter()
            .enumerate()
            .map(|(place, each)| (place, format!("{}. {}", place + 1, each.sheet.name), ""));
        select(ui, "Editing", &mut focus.threat, all);
    }
    let sheet = &mut draft.kaiju[focus.threat].sheet;
    ui.horizontal(|ui| {
        if chip("Generate a kaiju")
            .shown_as("Generate")
            .icon(icon::DICE_FIVE)
            .about("A new one of this Category.")
            .clicked(ui)
        {
            *sheet = generate::kaiju(sheet.category, &mut rand::rng());
        }
        if let Some(loaded) = load(ui, "Load a kaiju", "Load", &library.catalogue.kaiju) {
            planner.note_opened(FileKind::Kaiju, &loaded.name, library);
            *sheet = loaded;
        }
        let save = chip("Save kaiju")
            .icon(icon::FLOPPY_DISK)
            .about("As a file of its own, for other contracts to use.");
        save.clicked(ui).then(|| planner.save_kaiju(focus.threat, library));
    });
    text_field(ui, &mut sheet.name, "Name the kaiju", MAX_NAME_CHARS, ui.available_width());
    text_field(ui, &mut sheet.about, "Describe the kaiju", MAX_ABOUT_CHARS, ui.available_width());
    dial(ui, "Category", &mut sheet.category, KaijuSheet::CATEGORIES);
    dial(ui, "Armor", &mut sheet.armor, KaijuSheet::ARMORS);
    select(ui, "Body plan", &mut sheet.body, every!(Body));
    select(ui, "Temperament", &mut sheet.temperament, every!(Temperament));
    heading(ui, "Thrives in");
    if let Some((hazard, is_in)) =
        toggles(ui, "Thrives in", every!(Hazard), |each| sheet.thrives_in.contains(each))
    {
        sheet.thrives_in.retain(|&each| each != hazard);
        sheet.thrives_in.extend(is_in.then_some(hazard));
    }

    abilities(ui, sheet, false, &mut focus.ability);
    abilities(ui, sheet, true, &mut focus.ability);
    if !sheet.hidden_pool.is_empty() {
        dial(ui, "Drawn from the pool each fight", &mut sheet.hidden, 0..=sheet.hidden_pool.len() as u8);
    }
}

fn abilities(ui: &mut Ui, sheet: &mut KaijuSheet, is_hidden: bool, focus: &mut usize) {
    let (name, first, list) = match is_hidden {
        true => ("Hidden pool", sheet.abilities.len(), &sheet.hidden_pool),
        false => ("Abilities", 0, &sheet.abilities),
    };
    let (mut added, blank) = (None, Ability { dice: Some(Dice::new(2, 6)), ..Ability::blank("New Ability") });
    ui.add_space(GAP / 2.0);
    row(
        ui,
        |ui| drop(ui.label(title(name, 15.0, QUIET))),
        |ui| {
            let stock =
                || [&blank].into_iter().chain(Ability::stock()).map(|each| (each, &each.name, numbers(each)));
            added = (list.len() < MAX_ABILITIES)
                .then(|| dropdown(ui, &format!("Add to {name}"), "Add", stock))
                .flatten();
        },
    );
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        for (place, ability) in (first..).zip(list) {
            let (about, mark) = (numbers(ability), if ability.signature { icon::STAR } else { "" });
            let tile =
                Tile::new(&ability.name).icon(mark).about(&about).sized(15.0, 0.0).lit(*focus == place);
            *focus = if tile.clicked(ui) { place } else { *focus };
        }
    });
    if let Some(ability) = added {
        *focus = edits::give_ability(sheet, Ability { about: String::new(), ..ability.clone() }, is_hidden);
    }
}

fn numbers(ability: &Ability) -> String {
    text::numbers(ability.dice, ability.range, ability.area, &ability.effects)
}
