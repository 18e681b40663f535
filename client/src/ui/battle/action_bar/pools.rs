//! A Sortie attack's two pools, side by side, with the reason for every die.

use bevy_egui::egui::{Color32, Label, Ui};
use redline_shared::{
    sortie::{outlook::Exchange, pool::Pool},
    text,
};

use crate::{
    palette::{CYAN, MAGENTA, QUIET, TEXT},
    ui::widgets::{small, title},
};

pub fn show(ui: &mut Ui, Exchange { attack, defence, .. }: &Exchange) {
    ui.columns_const(|[left, right]| {
        column(left, "Attack", attack, CYAN);
        column(right, "Defence", defence, MAGENTA);
    });
    ui.separator();
}

fn column(ui: &mut Ui, name: &str, pool: &Pool, color: Color32) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 0.0;
    ui.label(title(format!("{name} {}", pool.dice()), 17.0, color));
    for &(source, dice) in &pool.0 {
        ui.horizontal_top(|ui| {
            ui.label(small(format!("{dice:+}"), TEXT));
            ui.add(Label::new(small(text::sortie::source_name(source), QUIET)).wrap());
        });
    }
}
