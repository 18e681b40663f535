//! The Arena's mission: how it stands, who has the initiative, and what is on its way.

use bevy_egui::egui::{Label, Ui};
use egui_phosphor::fill as icon;
use redline_shared::{
    arena::{
        initiative,
        missions::{self, Agenda, Goal},
    },
    engine::Field,
    ids::Seat,
    phases::Team,
    text,
};

use super::legend;
use crate::{
    palette::{self, LIME, MAGENTA, QUIET, TEXT, VIOLET},
    ui::widgets::{small, title},
};

const INITIATIVE_ABOUT: &str = "The team with the most advantages when a round begins goes first in it.";

pub fn show(ui: &mut Ui, field: &Field) {
    let goal = field.state().goal;
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 0.0;
    ui.label(title(format!("{} {}", icon::FLAG, field.brief().title), 20.0, LIME));
    ui.label(small(goal.about(), QUIET));
    // A duel has nothing to add to its goal.
    (goal != Goal::Duel).then(|| ui.label(small(missions::status(field), TEXT)));
    secret_job(ui, field);
    if field.outcome().is_some() {
        return;
    }
    inbound(ui, field);
    ui.separator();
    ui.label(title("Initiative, as things stand", 13.0, QUIET)).on_hover_text(INITIATIVE_ABOUT);
    field.teams_standing().for_each(|team| advantages(ui, field, team));
}

fn secret_job(ui: &mut Ui, field: &Field) {
    let Some(Seat::Pilot(id)) = field.viewer().seat() else { return };
    if let Some(agenda) = field.fighter(id).and_then(|mech| mech.secret.agenda) {
        let about = format!("Worth {} points at the end. Only you and the GM know it.", Agenda::POINTS);
        let words = format!("{} Your secret job: {}", legend::SECRET, text::arena::agenda(field, agenda));
        ui.label(small(words, VIOLET)).on_hover_text(about);
    }
}

/// A train that runs through several zones takes one line.
fn inbound(ui: &mut Ui, field: &Field) {
    for run in field.state().inbound.chunk_by(|a, b| (a.blast, a.round) == (b.blast, b.round)) {
        let Some(first) = run.first() else { continue };
        let zones: Vec<&str> = run.iter().map(|each| text::zone_name(field, each.zone)).collect();
        let (blast, when) = (first.blast, legend::due(field, first.round));
        let words = format!("{} {blast}, {when}: {}", legend::of_blast(blast), zones.join(", "));
        ui.label(small(words, MAGENTA)).on_hover_text(format!("At the end of the round. {}", blast.about()));
    }
}

fn advantages(ui: &mut Ui, field: &Field, team: Team) {
    let held = initiative::tally(field, team).advantages;
    ui.horizontal_wrapped(|ui| {
        ui.label(title(format!("{team} {}", held.len()), 15.0, palette::team(team)))
            .on_hover_text(INITIATIVE_ABOUT);
        held.is_empty().then(|| ui.label(small("No advantages", QUIET)));
        for each in held {
            let is_given = field.state().camp(team).is_some_and(|camp| camp.advantages.contains(&each));
            let about = if is_given { "The mission gives it." } else { each.about() };
            ui.add(Label::new(small(each.name(), TEXT)).extend()).on_hover_text(about);
        }
    });
}
