//! An Arena's result: each team's score and mechs, and the secret jobs.

use bevy_egui::egui::{self, Ui};
use egui_phosphor::fill as icon;
use redline_shared::{engine::Field, phases::Team, text};

use crate::{
    palette::{self, LIME, QUIET},
    ui::{
        battle::{legend, recap},
        theme::GAP,
        widgets::{heading, small, title},
    },
};

/// What settled it.
pub fn reason(field: &Field, winner: Team) -> &'static str {
    let state = field.state();
    let best_of_the_rest = state.teams().filter(|&team| team != winner).map(|team| state.score(team)).max();
    if !state.is_called {
        "The GM's decision"
    } else if state.victor == Some(winner) {
        "On the mission's goal"
    } else if field.teams_standing().eq([winner]) {
        "The last team standing"
    } else if Some(state.score(winner)) > best_of_the_rest {
        "On points"
    } else {
        "Level on points, and on a tie-break"
    }
}

pub fn figures(ui: &mut Ui, field: &Field) {
    egui::Grid::new("figures").spacing([GAP * 3.0, 2.0]).show(ui, |ui| {
        for heading in ["", "Hits dealt", "Hits taken", "Heat", "Status"] {
            ui.label(title(heading, 15.0, QUIET));
        }
        ui.end_row();
        for team in field.state().teams() {
            let score = field.state().score(team);
            let points = if score == 1 { "point" } else { "points" };
            ui.label(title(
                format!("{} {team}: {score} {points}", legend::of_team(team)),
                19.0,
                palette::team(team),
            ));
            ui.end_row();
            for mech in field.fighters().filter(|each| each.team == team) {
                ui.label(title(&mech.mech.name, 16.0, recap::color_of(field, mech.view)));
                for figure in [mech.record.damage_dealt, mech.record.damage_taken, mech.heat.level] {
                    ui.label(figure.to_string());
                }
                ui.label(mech.record.fate.map_or("Operational", |fate| fate.name()));
                ui.end_row();
            }
        }
    });
    ui.label(small(format!("Round {} of {}", field.round().number, field.round().last), QUIET));
}

pub fn secret_jobs(ui: &mut Ui, field: &Field) {
    let jobs: Vec<_> = field.fighters().filter_map(|mech| Some((mech, mech.secret.agenda?))).collect();
    (!jobs.is_empty()).then(|| heading(ui, "Secret jobs"));
    ui.spacing_mut().item_spacing.y = 1.0;
    for (mech, agenda) in jobs {
        let (mark, color) =
            if agenda.is_met(field, mech) { (icon::CHECK_CIRCLE, LIME) } else { (icon::X_CIRCLE, QUIET) };
        ui.label(small(format!("{mark} {}: {}", mech.mech.name, text::arena::agenda(field, agenda)), color));
    }
}
