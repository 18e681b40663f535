//! What a Size means: contests against each other Size, aimed shots and Chassis Hits.

use bevy_egui::egui::Ui;
use redline_shared::{
    arena::{dice::Wanted, kit::Size},
    content::ArenaBuild,
    odds::ContestOdds,
    text::{Chart, percent},
};

use crate::{
    palette::{QUIET, TEXT},
    ui::{
        charts,
        hangar::grid::{self, Cell},
        theme::GAP,
        widgets::{row, small, title},
    },
};

/// Of the bench's width. The other chart has twice as many bars.
const PRECISION_SHARE: f32 = 0.35;

pub fn show(ui: &mut Ui, build: &ArenaBuild) {
    let sides = build.size.sides();
    row(
        ui,
        |ui| drop(ui.label(title("Chance to win a contest", 17.0, TEXT))),
        |ui| drop(ui.label(small("Ties are rolled again", QUIET))),
    );
    contests(ui, sides);
    ui.add_space(GAP / 2.0);

    let guns = build.frame().weapons.into_iter().flatten();
    let aimable = guns.filter(|each| each.kind.can_aim());
    let (accuracy, width) = (aimable.map(|each| each.accuracy()).max(), ui.available_width() - GAP);
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(width * PRECISION_SHARE);
            match accuracy {
                Some(best) => charts::show(ui, &Chart::of_precision(sides, best), width * PRECISION_SHARE),
                None => {
                    ui.label(title("Precision", 14.0, TEXT));
                    ui.label(small("It has no gun that can be aimed.", QUIET));
                }
            }
        });
        ui.vertical(|ui| charts::show(ui, &Chart::of_chassis_hit(sides), width * (1.0 - PRECISION_SHARE)));
    });
}

fn contests(ui: &mut Ui, sides: u8) {
    let kinds: Vec<_> = Wanted::ALL.iter().map(|&each| (each, each.to_string())).collect();
    let rivals = Size::BUILDABLE.map(|(size, _)| (size.sides(), format!("against {size}")));
    let cell = |wanted, rival| {
        let chance = ContestOdds::of(wanted, sides, &[rival]).eventually();
        Some(Cell { figure: percent(chance), strength: chance })
    };
    grid::show(ui, &kinds, &rivals, cell, |ui, wanted, rival| {
        ui.label(wanted.about());
        charts::show(ui, &Chart::of_contest(wanted, sides, rival), grid::CHART_WIDTH);
    });
}
