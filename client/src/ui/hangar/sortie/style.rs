//! The last step: Friends, looks, and what Deus Ex Machina buys.

use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use redline_server::Library;
use redline_shared::{
    content::{MAX_NAME_CHARS, PilotSheet, generate::LOOKS, tidy},
    names::same_name,
};

use super::{note, slot, toggle};
use crate::{
    hangar::pilots,
    palette::{CYAN, MAGENTA, QUIET, TEXT},
    ui::{
        theme::GAP,
        widgets::{chip, dropdown, row, small, text_field, title},
    },
};

/// Names that the pilot keeps, and the words for them.
struct List<'a> {
    heading: &'a str,
    about: &'a str,
    hint: &'a str,
    source: &'a str,
    most: u8,
}

pub fn show(ui: &mut Ui, sheet: &mut PilotSheet, library: &Library) {
    let friends = List {
        heading: "Friends",
        about: "Pilots, by name. At a table, any places that are left go to other squadmates.",
        hint: "A pilot's name",
        source: "Half of Charisma + Rhetoric",
        most: sheet.friendships(),
    };
    let others = pilots(library).map(|each| each.name.as_str()).filter(|&name| name != sheet.name);
    slot(ui, |ui| friends.show(ui, &mut sheet.friends, others));
    let looks = List {
        heading: "Looks",
        about: "The outfits that you are known for, one for each point of Style.",
        hint: "A look of your own",
        source: "Half of Charisma + Smarts",
        most: sheet.style(),
    };
    slot(ui, |ui| looks.show(ui, &mut sheet.looks, LOOKS.into_iter()));
    slot(ui, |ui| {
        let heading = title(format!("Deus Ex Machina: {}", sheet.deus_ex_machina()), 20.0, CYAN);
        row(ui, |ui| drop(ui.label(heading)), |ui| drop(ui.label(small("Set by its priority", QUIET))));
        let uses = "In a fight, a point rerolls a pool, breaks a tie, or goes to a Friend. Once an encounter, \
                    one cancels a hit on a Friend. They work in a Hunt too, with Heroic pilots on.";
        note(ui, uses, TEXT);
    });
}

impl List<'_> {
    fn show<'a>(&self, ui: &mut Ui, names: &mut Vec<String>, ideas: impl Iterator<Item = &'a str>) {
        let most = usize::from(self.most);
        let color = if names.len() > most { MAGENTA } else { CYAN };
        let heading = title(format!("{}: {} of {most}", self.heading, names.len()), 20.0, color);
        row(ui, |ui| drop(ui.label(heading)), |ui| drop(ui.label(small(self.source, QUIET))));
        note(ui, self.about, TEXT);
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let mut changed = None;
        ui.horizontal_wrapped(|ui| {
            for name in &*names {
                let label = format!("Remove {name}");
                let is_clicked =
                    chip(&label).shown_as(name).icon(icon::X_CIRCLE).about("Remove").lit(true).clicked(ui);
                changed = is_clicked.then(|| name.clone()).or(changed.take());
            }
        });
        if names.len() < most {
            let is_new = |name: &str| !names.iter().any(|each| same_name(each, name));
            let added = self.addition(ui, ideas.filter(|name| is_new(name)));
            changed = added.filter(|name| is_new(name)).or(changed);
        }
        changed.into_iter().for_each(|name| toggle(names, name));
    }

    /// Returns any name that was typed or picked.
    fn addition<'a>(&self, ui: &mut Ui, ideas: impl Iterator<Item = &'a str>) -> Option<String> {
        let id = ui.make_persistent_id(self.heading);
        let mut typed: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let (is_a_name, mut is_entered, mut is_added, mut idea) =
            (typed.chars().any(char::is_alphanumeric), false, false, None);
        let field = |ui: &mut Ui| {
            is_entered = text_field(ui, &mut typed, self.hint, MAX_NAME_CHARS, ui.available_width())
        };
        row(ui, field, |ui| {
            ui.set_min_height(30.0);
            idea = dropdown(ui, &format!("Ideas for {}", self.heading), "Ideas", || {
                ideas.map(|each| (each, each, ""))
            });
            is_added =
                chip(&format!("Add to {}", self.heading)).shown_as("Add").enabled(is_a_name).clicked(ui);
        });
        let own = (is_a_name && (is_entered || is_added)).then(|| tidy(&std::mem::take(&mut typed)));
        ui.data_mut(|data| data.insert_temp(id, typed));
        own.or(idea.map(str::to_owned))
    }
}
