//! Controls for editing: numbers, lists to pick from, and sets.

use std::{fmt::Display, ops::RangeInclusive};

use bevy_egui::egui::{self, Ui, emath::Numeric, vec2};
use egui_phosphor::fill as icon;
use redline_shared::content::Named;

use super::{Tile, chip, row, scrolling, title};
use crate::{
    palette::QUIET,
    ui::{hotspots, theme::GAP},
};

const LIST_HEIGHT: f32 = 342.0;

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(GAP / 2.0);
    ui.label(title(text, 15.0, QUIET));
}

/// A named number that can be typed or stepped. Returns whether it changed.
pub fn dial<N: Numeric>(ui: &mut Ui, name: &str, value: &mut N, range: RangeInclusive<N>) -> bool {
    let before = *value;
    row(ui, |ui| drop(ui.label(name)), |ui| bare_dial(ui, name, value, range));
    *value != before
}

/// The same without its name, laid out from the right.
pub fn bare_dial<N: Numeric>(ui: &mut Ui, name: &str, value: &mut N, range: RangeInclusive<N>) {
    let step = |ui: &mut Ui, verb: &str, sign: &str, is_enabled| {
        f64::from(
            chip(&format!("{verb} {name}")).shown_as(sign).sized(14.0, 26.0).enabled(is_enabled).clicked(ui),
        )
    };
    ui.spacing_mut().item_spacing.x = 2.0;
    let more = step(ui, "More", "+", *value < *range.end());
    // Only a finished number counts, since at a live table each change goes in the log.
    let field = egui::DragValue::new(value)
        .range(range.clone())
        .clamp_existing_to_range(false)
        .speed(0)
        .update_while_editing(false);
    let response = ui.push_id(name, |ui| ui.add_sized(vec2(48.0, 22.0), field)).inner;
    hotspots::mark(ui, format!("Type {name}"), response.rect.center());
    let less = step(ui, "Less", "−", *value > *range.start());
    *value = N::from_f64(value.to_f64() + more - less);
    ui.add_space(GAP / 2.0);
}

/// A chip that opens a list of options, each with a label and a tooltip. Returns any that was picked.
pub fn dropdown<T, L: Display, A: AsRef<str>, I: IntoIterator<Item = (T, L, A)>>(
    ui: &mut Ui,
    name: &str,
    caption: &str,
    options: impl FnOnce() -> I,
) -> Option<T> {
    let caption = format!("{caption} {}", icon::CARET_DOWN);
    let opener = chip(name).shown_as(&caption).show(ui).response;
    let popup = egui::Popup::menu(&opener).id(egui::Id::new(name)).show(|ui| {
        let pick = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let is_picked = |(option, label, about): (T, L, A)| {
                let (id, label) = (format!("{name}: {label}"), label.to_string());
                Tile::new(&id)
                    .shown_as(&label)
                    .about(about.as_ref())
                    .sized(14.0, 190.0)
                    .clicked(ui)
                    .then_some(option)
            };
            options().into_iter().filter_map(is_picked).last()
        };
        scrolling(ui, name, LIST_HEIGHT, pick)
    });
    popup?.inner
}

/// A [`dropdown`] of all that a library has of one kind, the player's own first.
pub fn load<T: Named + Clone>(ui: &mut Ui, name: &str, caption: &str, all: &[T]) -> Option<T> {
    dropdown(ui, name, caption, || all.iter().rev().map(|each| (each, each.name(), each.about()))).cloned()
}

/// A named row with a [`dropdown`] that shows and sets `value`. Returns whether it changed.
pub fn select<T: PartialEq, L: Display, A: AsRef<str>>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, L, A)>,
) -> bool {
    let (options, mut picked) = (options.into_iter().collect::<Vec<_>>(), None);
    let caption = options
        .iter()
        .find(|(each, ..)| each == value)
        .map(|(_, label, _)| label.to_string())
        .unwrap_or_default();
    row(ui, |ui| drop(ui.label(name)), |ui| picked = dropdown(ui, name, &caption, || options));
    picked.filter(|picked| picked != value).map(|picked| *value = picked).is_some()
}

/// A chip for each option, lit if it is in the set. Returns any that was clicked, and whether it is to be in the set.
pub fn toggles<T, L: Display, A: AsRef<str>>(
    ui: &mut Ui,
    name: &str,
    options: impl IntoIterator<Item = (T, L, A)>,
    is_in: impl Fn(&T) -> bool,
) -> Option<(T, bool)> {
    let chips = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let is_clicked = |(option, label, about): (T, L, A)| {
            let (id, label, is_lit) = (format!("{name}: {label}"), label.to_string(), is_in(&option));
            chip(&id)
                .shown_as(&label)
                .about(about.as_ref())
                .lit(is_lit)
                .clicked(ui)
                .then_some((option, !is_lit))
        };
        options.into_iter().filter_map(is_clicked).last()
    };
    ui.horizontal_wrapped(chips).inner
}

/// [`toggles`] of which only `value` is lit.
pub fn one_of<T: PartialEq, L: Display, A: AsRef<str>>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, L, A)>,
) {
    if let Some((clicked, _)) = toggles(ui, name, options, |each| each == value) {
        *value = clicked;
    }
}

/// Every variant of a named enum as an option, perhaps after `None` with a label.
macro_rules! every {
    ($ty:ty) => {
        <$ty>::ALL.iter().map(|&each| (each, each.name(), each.about()))
    };
    ($ty:ty, $none:literal) => {
        [(None, $none, "")]
            .into_iter()
            .chain(<$ty>::ALL.iter().map(|&each| (Some(each), each.name(), each.about())))
    };
}
pub(crate) use every;
