//! All that a Sortie character brings to a roll, for a tooltip.

use bevy_egui::egui::{self, Color32, TextFormat, Ui, text::LayoutJob};
use redline_shared::sortie::{
    character::Character, creation::Attribute, methods::MechaStat, skills::Training,
};

use crate::{
    palette::{CYAN, LIME, QUIET, TEXT},
    ui::{
        theme::{GAP, SMALL},
        widgets::{heading, small, title},
    },
};

const WIDTH: f32 = 480.0;

pub fn show(ui: &mut Ui, who: Character) {
    let (sheet, is_on_foot) = (who.sheet(), who.dossier.is_on_foot);
    ui.set_max_width(WIDTH);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = 0.0;
    let ride = if is_on_foot { "on foot" } else { &sheet.mecha.name };
    ui.label(title(format!("{} · {} · {ride}", who.name(), sheet.background), 17.0, TEXT));
    if !is_on_foot {
        ratings(ui, "mecha", MechaStat::ALL.iter().map(|&each| (each.name(), sheet.mecha[each])));
    }
    ratings(ui, "attributes", Attribute::ALL.iter().map(|&each| (each.name(), sheet.attributes[each])));

    let skill = |&Training { skill, level, specialisation }: &Training| {
        format!("{skill} {level}{}", specialisation.map(|when| format!(" ({when})")).unwrap_or_default())
    };
    heading(ui, "Skills");
    let skills = sheet.skills.iter().map(skill).collect::<Vec<_>>().join(" · ");
    ui.label(small(if skills.is_empty() { "None".into() } else { skills }, TEXT));

    (!sheet.schema.is_empty()).then(|| heading(ui, "Schema"));
    for (place, schema) in (0..=u8::MAX).zip(&sheet.schema) {
        let (state, color) = match who.reserves {
            reserves if reserves.spent_schema.contains(&place) => (" (used)", QUIET),
            reserves if reserves.drawn == Some(place) => (" (readied)", LIME),
            _ => ("", CYAN),
        };
        line(ui, &format!("{} {}{state}", schema.kind, schema.rating), color, &schema.name);
    }

    let made_up = sheet.mecha.custom.as_ref().filter(|_| !is_on_foot);
    (who.dossier.qualities().next().is_some() || made_up.is_some()).then(|| heading(ui, "Qualities"));
    for quality in who.dossier.qualities() {
        match who.reserves.spent_qualities.contains(&quality) {
            true => line(ui, &format!("{quality} (used)"), QUIET, &quality.describe()),
            false => line(ui, quality.name(), CYAN, &quality.describe()),
        }
    }
    made_up.into_iter().for_each(|each| line(ui, &each.name, CYAN, &each.describe()));
}

fn ratings(ui: &mut Ui, id: &str, all: impl Iterator<Item = (&'static str, u8)>) {
    ui.add_space(GAP / 2.0);
    egui::Grid::new(id).min_col_width(WIDTH / 4.0 - GAP).show(ui, |ui| {
        for (place, (name, rating)) in (1..).zip(all) {
            line(ui, &rating.to_string(), TEXT, name);
            (place % 4 == 0).then(|| ui.end_row());
        }
    });
}

fn line(ui: &mut Ui, name: &str, color: Color32, about: &str) {
    let mut line = LayoutJob::single_section(name.into(), TextFormat::simple(SMALL, color));
    line.append(about, GAP * 0.75, TextFormat::simple(SMALL, QUIET));
    ui.label(line);
}
