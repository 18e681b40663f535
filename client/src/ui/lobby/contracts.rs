//! Contracts: the list to choose from, and what the chosen one asks.

use bevy_egui::egui::{self, Ui};
use egui_phosphor::fill as icon;
use redline_shared::{
    content::Mode,
    protocol::{Contract, Deal},
};

use super::SEATS_WIDTH;
use crate::{
    palette::{LIME, LINE, QUIET, TEXT},
    ui::{
        menu::mode_tile,
        theme::GAP,
        widgets::{Tile, card, scrolling, small, title},
    },
};

const LIST_HEIGHT: f32 = 490.0;

/// Returns the place of any that was clicked.
pub fn list(ui: &mut Ui, all: &[Contract], current: Option<&Contract>) -> Option<u32> {
    let modes: Vec<Mode> =
        Mode::ALL.iter().copied().filter(|&mode| all.iter().any(|each| each.mode() == mode)).collect();
    let first = current.map(Contract::mode).or(modes.first().copied())?;
    let id = ui.make_persistent_id(("contracts' mode", first));
    let (mut open, mut taken) = (ui.data(|data| data.get_temp(id)).unwrap_or(first), None);
    card(LINE).show(ui, |ui| {
        ui.set_width(SEATS_WIDTH);
        ui.horizontal(|ui| {
            for mode in modes {
                open = if mode_tile(mode, open).sized(20.0, 110.0).clicked(ui) { mode } else { open };
            }
            ui.label(small(open.about(), QUIET));
        });
        ui.add_space(GAP / 2.0);
        scrolling(ui, ("contracts", open), LIST_HEIGHT, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.y = GAP;
                for (place, contract) in (0..).zip(all).filter(|(_, each)| each.mode() == open) {
                    taken = is_clicked(ui, contract, Some(contract) == current).then_some(place).or(taken);
                }
            });
        });
    });
    ui.data_mut(|data| data.insert_temp(id, open));
    taken
}

fn is_clicked(ui: &mut Ui, contract: &Contract, is_current: bool) -> bool {
    let (note, about) = match contract.deal {
        Deal::Hunt { category, budget, goal, difficulty } => {
            let rating = difficulty.map(|each| format!("{each} · ")).unwrap_or_default();
            (format!("{goal} · Cat {category} · {rating}{} pts", budget.points), goal.about())
        }
        Deal::Arena { goal, teams } => (format!("{goal} · {teams} teams"), goal.about()),
        Deal::Sortie { goal, setting, gm_units } => {
            let twist = match (setting.is_on_foot(), gm_units) {
                (true, _) => "On foot",
                (_, 1..) => "Against the GM",
                _ => setting.name(),
            };
            (format!("{goal} · {twist}"), goal.about())
        }
    };
    let tile = Tile::new(&contract.name).note(&note, QUIET).about(about);
    tile.sized(19.0, (SEATS_WIDTH - GAP * 4.0) / 3.0).lit(is_current).clicked(ui)
}

pub fn terms(ui: &mut Ui, deal: Deal) {
    let flag = |goal: &str| title(format!("{} {goal}", icon::FLAG), 17.0, LIME);
    match deal {
        Deal::Hunt { goal, difficulty, budget, .. } => {
            ui.label(flag(goal.name())).on_hover_text(goal.about());
            difficulty.map(|each| ui.label(title(each.name(), 17.0, TEXT)).on_hover_text(each.about()));
            ui.colored_label(QUIET, format!("Budget: {budget}"));
        }
        Deal::Arena { goal, .. } => {
            ui.label(flag(goal.name()));
            ui.add(egui::Label::new(goal.about()).wrap());
        }
        Deal::Sortie { goal, setting, .. } => {
            ui.label(flag(goal.name()));
            let place =
                if setting.is_on_foot() { format!("{setting}, on foot") } else { setting.to_string() };
            ui.label(title(place, 17.0, TEXT)).on_hover_text(setting.about());
            ui.add(egui::Label::new(goal.about()).wrap());
        }
    }
}
