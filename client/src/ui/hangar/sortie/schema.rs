//! The step for Schema: ambitions and connections, each with a name and a rating.

use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use redline_shared::{
    content::{MAX_NAME_CHARS, generate::schema_names},
    sortie::creation::{Schema, SchemaKind},
};

use super::{WIDTH, is_removed, note, share, slot};
use crate::{
    palette::{CYAN, QUIET},
    ui::{
        theme::GAP,
        widgets::{Tile, dropdown, row, spec_list, stepper, text_field, title},
    },
};

const KIND_WIDTH: f32 = 92.0;

pub fn show(ui: &mut Ui, all: &mut Vec<Schema>) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        for &kind in SchemaKind::ALL {
            let label = format!("Add {kind}");
            let tile = Tile::new(&label).shown_as(kind.name()).icon(icon::PLUS).about(kind.about());
            if tile.sized(16.0, share(WIDTH, SchemaKind::ALL.len())).clicked(ui) {
                let ideas @ [first, ..] = schema_names(kind);
                let fresh = ideas.into_iter().find(|&idea| all.iter().all(|each| each.name != idea));
                all.push(Schema { kind, name: fresh.unwrap_or(first).into(), rating: 1 });
            }
        }
    });
    if all.is_empty() {
        ui.add_space(GAP);
        let kinds = SchemaKind::ALL.iter().map(|kind| (kind.name().into(), kind.about().into()));
        ui.vertical(|ui| spec_list(ui, kinds));
    }
    let mut number = 0;
    all.retain_mut(|schema| {
        number += 1;
        let mut is_kept = true;
        slot(ui, |ui| is_kept = entry(ui, &format!("Schema {number}"), schema));
        is_kept
    });
}

/// Returns whether it is kept.
fn entry(ui: &mut Ui, label: &str, Schema { kind, name, rating }: &mut Schema) -> bool {
    let (mut is_kept, mut idea) = (true, None);
    let words = |ui: &mut Ui| {
        let written = ui.label(title(kind.name(), 17.0, CYAN));
        ui.add_space((KIND_WIDTH - written.rect.width()).max(0.0));
        text_field(ui, name, &format!("Name {label}"), MAX_NAME_CHARS, ui.available_width());
    };
    row(ui, words, |ui| {
        ui.set_min_height(30.0);
        is_kept = !is_removed(ui, label);
        stepper(ui, label, rating, 1..=Schema::MOST);
        idea = dropdown(ui, &format!("Ideas for {label}"), "Ideas", || {
            schema_names(*kind).map(|each| (each, each, ""))
        });
    });
    idea.into_iter().for_each(|idea| *name = idea.into());
    note(ui, kind.about(), QUIET);
    is_kept
}
