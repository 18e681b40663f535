//! The two steps that are eight numbers: the pilot's attributes, and the mecha's statistics.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align, Layout, Ui, vec2};
use redline_shared::{
    content::{MAX_NAME_CHARS, PilotSheet},
    sortie::{
        creation::{Attribute, Category},
        methods::MechaStat,
    },
};

use super::{WIDTH, note};
use crate::{
    palette::{CYAN, MAGENTA, QUIET, TEXT},
    ui::{
        theme::GAP,
        widgets::{pips, stepper, text_field, title},
    },
};

const ROW_HEIGHT: f32 = 39.0;
const NAME_WIDTH: f32 = 90.0;

pub fn attributes(ui: &mut Ui, sheet: &mut PilotSheet) {
    let range = Attribute::FLOOR..=sheet.cap(Category::Attributes);
    for &each in Attribute::ALL {
        rating(ui, each.name(), each.about(), &mut sheet.attributes[each], range.clone());
    }
}

pub fn mecha(ui: &mut Ui, sheet: &mut PilotSheet) {
    ui.horizontal(|ui| {
        ui.set_min_height(30.0);
        ui.label(title("Model", 17.0, QUIET));
        text_field(ui, &mut sheet.mecha.name, "Name your mecha", MAX_NAME_CHARS, ui.available_width());
    });
    let cap = sheet.cap(Category::Mecha);
    for &each in MechaStat::ALL {
        rating(ui, each.name(), each.about(), &mut sheet.mecha[each], 0..=cap);
    }
}

fn rating(ui: &mut Ui, name: &str, about: &str, value: &mut u8, range: RangeInclusive<u8>) {
    let cap = u16::from(*range.end());
    ui.allocate_ui_with_layout(vec2(WIDTH, ROW_HEIGHT), Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_height(ROW_HEIGHT);
        stepper(ui, name, value, range);
        let value = u16::from(*value);
        ui.vertical(|ui| {
            ui.set_width(NAME_WIDTH);
            ui.add_space(GAP / 2.0);
            ui.label(title(name, 17.0, if value > cap { MAGENTA } else { TEXT }));
            pips(
                ui,
                vec2(NAME_WIDTH, 6.0),
                value,
                cap.max(value),
                |pip| if pip < cap { CYAN } else { MAGENTA },
            );
        });
        note(ui, about, QUIET);
    });
}
