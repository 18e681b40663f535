//! The step for a mecha's qualities, one statistic at a time, and a made-up one.

use std::cmp::Ordering;

use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use redline_shared::{
    content::{Invention, MAX_NAME_CHARS, Mecha},
    sortie::{
        circumstance::Circumstance,
        methods::MechaStat,
        qualities::{MadeUp, Quality},
    },
};

use super::{WIDTH, is_removed, note, share, slot, toggle};
use crate::{
    palette::{AMBER, CYAN, MAGENTA, QUIET, TEXT, VIOLET},
    ui::{
        theme::GAP,
        widgets::{Tile, chip, dropdown, every, row, text_field},
    },
};

pub fn show(ui: &mut Ui, mecha: &mut Mecha) {
    let id = ui.make_persistent_id("statistic");
    let mut stat = ui.data(|data| data.get_temp(id)).unwrap_or(MechaStat::Melee);
    tabs(ui, mecha, &mut stat);
    ui.data_mut(|data| data.insert_temp(id, stat));

    let has_room = mecha.slots_taken(stat) < mecha.slots(stat);
    if mecha.slots(stat) == 0 {
        note(ui, format!("{stat} is 0, so it has no slots. Raise it in the step before."), AMBER);
    }
    if let Some(custom) = mecha.custom.as_mut().filter(|custom| custom.stat == stat) {
        let mut is_kept = true;
        slot(ui, |ui| is_kept = made_up(ui, custom));
        mecha.custom.take_if(|_| !is_kept);
    }
    for quality in Quality::of(stat) {
        let (effect, is_fitted) = (quality.describe(), mecha.qualities.contains(&quality));
        let tile = Tile::new(quality.name()).note(&effect, QUIET).sized(15.0, WIDTH).lit(is_fitted);
        let why_not = if is_fitted || has_room { "" } else { "No slot is free. Take another off first." };
        let tile = if is_fitted { tile.icon(icon::CHECK_CIRCLE) } else { tile };
        if tile.about(why_not).clicked(ui) && (is_fitted || has_room) {
            toggle(&mut mecha.qualities, quality);
        }
    }
    let why_not = match &mecha.custom {
        Some(custom) => format!("A mecha has only one, and yours is under {}.", custom.stat),
        None if has_room => "It takes a slot and adds a die, if the GM allows it.".into(),
        None => "No slot is free. Take another off first.".into(),
    };
    let invent =
        Tile::new("Make one up").icon(icon::LIGHTBULB).accent(VIOLET).about(&why_not).sized(15.0, WIDTH);
    if invent.enabled(has_room && mecha.custom.is_none()).clicked(ui) {
        mecha.custom = Some(MadeUp { name: "Prototype".into(), stat, when: Some(Circumstance::Cornered) });
        ui.scroll_to_rect(ui.min_rect().with_max_y(ui.min_rect().top()), None);
    }
}

fn tabs(ui: &mut Ui, mecha: &Mecha, open: &mut MechaStat) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        for &stat in MechaStat::ALL {
            let (taken, slots) = (mecha.slots_taken(stat), mecha.slots(stat));
            let (mark, accent) = match taken.cmp(&slots) {
                Ordering::Less => (icon::CIRCLE_HALF, AMBER),
                Ordering::Equal => ("", CYAN),
                Ordering::Greater => (icon::X_CIRCLE, MAGENTA),
            };
            let (label, caption) = (format!("Qualities: {stat}"), format!("{stat} {taken}/{slots}"));
            let tile = chip(&label).shown_as(&caption).icon(mark).accent(accent).sized(14.0, share(WIDTH, 4));
            if tile.lit(stat == *open).clicked(ui) {
                *open = stat;
            }
        }
    });
}

/// Returns whether it is kept.
fn made_up(ui: &mut Ui, custom: &mut MadeUp) -> bool {
    let (MadeUp { name, when, .. }, mut is_kept) = (&mut *custom, true);
    let field =
        |ui: &mut Ui| _ = text_field(ui, name, "Name your quality", MAX_NAME_CHARS, ui.available_width());
    row(ui, field, |ui| {
        ui.set_min_height(30.0);
        is_kept = !is_removed(ui, "the made-up quality");
        let caption = when.map_or("Always", Circumstance::name);
        *when = dropdown(ui, "When it helps", caption, || every!(Circumstance, "Always")).unwrap_or(*when);
    });
    note(ui, custom.describe(), TEXT);
    match Invention::Quality(custom.clone()).objection() {
        Some(objection) => note(ui, format!("A bot GM would turn it down: {objection}."), AMBER),
        None => note(ui, "The GM rules on it in the lobby. A bot GM would allow it.", VIOLET),
    }
    is_kept
}
