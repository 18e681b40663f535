//! The map editor.

use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use redline_shared::{
    content::{
        FileKind, MAX_NAME_CHARS, generate,
        map::{MAX_BLOCKS, MAX_CIVILIANS, MAX_ZONES},
    },
    hunt::cores::Core,
    zones::{Backdrop, Hazard, Terrain, ZoneBundle},
};

use super::Form;
use crate::{
    palette::MAGENTA,
    planner::edits,
    ui::widgets::{chip, dial, every, heading, load, on_off, select, setting, text_field, toggles},
};

pub fn show(ui: &mut Ui, form: &mut Form) {
    files(ui, form);
    form.refocus();
    text_field(ui, &mut form.planner.map_name, "Name the map", MAX_NAME_CHARS, ui.available_width());
    select(ui, "Backdrop", &mut form.draft.backdrop, every!(Backdrop));

    let (zones, Form { draft, focus, .. }) = (form.zones(), form);
    heading(ui, "Zones");
    select(ui, "Editing", &mut focus.zone, zones.clone());
    let id = focus.zone;
    zone(ui, &mut draft.zones[id.index()]);
    heading(ui, "Linked to");
    let (others, routes) =
        (zones.into_iter().filter(|&(each, ..)| each != id), &draft.zones[id.index()].routes);
    if let Some((other, _)) = toggles(ui, "Link", others, |&each| routes.steps_to(each) == 1) {
        edits::toggle_link(draft, id, other);
    }
    heading(ui, "");
    ui.horizontal(|ui| {
        if chip("Add a zone beside it").icon(icon::PLUS).enabled(draft.zones.len() < MAX_ZONES).clicked(ui) {
            focus.zone = edits::add_zone(draft, id, &mut rand::rng()).unwrap_or(id);
        }
        let remove = chip("Remove the zone").shown_as("Remove").icon(icon::TRASH).accent(MAGENTA);
        remove.enabled(draft.zones.len() > 2).clicked(ui).then(|| edits::remove_zone(draft, id));
    });
}

fn files(ui: &mut Ui, Form { draft, planner, library, .. }: &mut Form) {
    ui.horizontal(|ui| {
        let generate = chip("Generate a map")
            .shown_as("Generate")
            .icon(icon::DICE_FIVE)
            .about("A new one with this many zones.");
        let generated = generate.clicked(ui).then(|| generate::map(draft.zones.len(), &mut rand::rng()));
        let loaded = load(ui, "Load a map", "Load", &library.catalogue.maps);
        loaded.iter().for_each(|sheet| planner.note_opened(FileKind::Map, &sheet.name, library));
        if let Some(sheet) = generated.or(loaded) {
            planner.map_name.clone_from(&sheet.name);
            edits::adopt_map(draft, sheet);
        }
        let save = chip("Save map")
            .icon(icon::FLOPPY_DISK)
            .about("As a file of its own, for other contracts to use.");
        save.clicked(ui).then(|| planner.save_map(library));
    });
}

fn zone(ui: &mut Ui, ZoneBundle { zone, district, .. }: &mut ZoneBundle) {
    text_field(ui, &mut zone.name, "Name the zone", MAX_NAME_CHARS, ui.available_width());
    select(ui, "Terrain", &mut zone.terrain, every!(Terrain));
    dial(ui, "Blocks", &mut district.blocks, 0..=MAX_BLOCKS);
    dial(ui, "Crowds", &mut district.civilians, 0..=MAX_CIVILIANS);
    select(ui, "Hazard", &mut district.hazard, every!(Hazard, "None"));
    select(ui, "Spare weapon", &mut district.weapon, every!(Core, "None"));
    if zone.terrain.is_powered() {
        ui.label(format!("{} A {} always has power.", icon::PLUG, zone.terrain));
    } else {
        setting(
            ui,
            "Power source",
            &mut zone.power,
            on_off("For systems that plug in, while a block stands."),
        );
    }
}
