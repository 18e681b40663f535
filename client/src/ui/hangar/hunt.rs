//! The parts of a mech for the Hunt: points, stats, weapons and systems.

pub mod bench;
mod options;
mod systems;
mod weapons;

use bevy_egui::egui::{Ui, vec2};
use redline_shared::{
    content::{Budget, MechBuild},
    mech::Stat,
};

use super::{PARTS_WIDTH, Tab, tabs};
use crate::{
    hangar::Hangar,
    palette::{CYAN, MAGENTA, QUIET, TEXT},
    ui::widgets::{picker, pips, row, small, stepper, title},
};

/// It reaches down to `foot`.
pub fn show(ui: &mut Ui, build: &mut MechBuild, hangar: &Hangar, tab: &mut Tab, foot: f32) {
    let budget = hangar.budget();
    points(ui, build, budget, hangar.contracts_budget().is_none());
    stats(ui, build, budget);
    let labels = [("Weapons", build.weapons.len()), ("Systems", build.systems.len())];
    tabs(ui, tab, labels, foot, |ui, tab| match tab {
        Tab::Weapons => weapons::show(ui, build, budget),
        Tab::Gear => systems::show(ui, build, budget),
    });
}

fn points(ui: &mut Ui, build: &mut MechBuild, budget: Budget, may_change: bool) {
    let (spent, most) = (build.cost(), u32::from(budget.points));
    let color = if spent > most { MAGENTA } else { CYAN };
    let mut chosen = budget;
    row(
        ui,
        |ui| {
            ui.label(title(format!("{spent} of {most} points"), 26.0, color));
            ui.label(small(format!("{} of {} on stats", build.cost_of_stats(), budget.for_stats()), QUIET));
        },
        |ui| match may_change {
            true => picker(
                ui,
                &mut chosen,
                Budget::TIERS.into_iter().rev().map(|(name, tier)| (tier, name.into(), tier.to_string())),
            ),
            false => drop(ui.label(small("This seat's budget", QUIET))),
        },
    );
    if chosen != budget {
        build.set_budget(chosen);
    }
    pips(ui, vec2(PARTS_WIDTH, 8.0), spent.min(most) as u16, most as u16, |_| color);
}

fn stats(ui: &mut Ui, build: &mut MechBuild, budget: Budget) {
    let room = budget.for_stats().saturating_sub(build.cost_of_stats()) as u8;
    ui.columns(3, |columns| {
        for ((ui, stat), value) in columns.iter_mut().zip(Stat::ALL).zip(build.stats_mut()) {
            ui.horizontal(|ui| {
                stepper(ui, stat.name(), value, 1..=value.saturating_add(room));
                ui.label(title(stat.name(), 17.0, TEXT));
            });
            ui.vertical(|ui| ui.label(small(stat.about(), QUIET)));
        }
    });
}
