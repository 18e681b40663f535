//! Choosing systems, and how much to spend on each.

use bevy_egui::egui::Ui;
use redline_shared::{
    content::{BoughtSystem, Budget, MechBuild},
    hunt::systems::System,
};

use super::options;
use crate::{
    palette::{AMBER, BACKGROUND, CYAN, LINE, QUIET, TEXT},
    ui::widgets::{card, chip, row, small, stepper, title},
};

/// The shelf comes first, so that it stays under the pointer as systems are added.
pub fn show(ui: &mut Ui, build: &mut MechBuild, budget: Budget) {
    shelf(ui, build, budget);
    let (whole, mut removed) = (build.clone(), None);
    for (place, bought) in build.systems.iter_mut().enumerate().rev() {
        card(LINE).fill(BACKGROUND).show(ui, |ui| {
            let system = bought.system;
            row(
                ui,
                |ui| drop(ui.label(title(system.name(), 20.0, CYAN))),
                |ui| {
                    removed = chip(&format!("Remove {system}"))
                        .shown_as("Remove")
                        .accent(QUIET)
                        .clicked(ui)
                        .then_some(place)
                        .or(removed);
                    let (least, most) = system.cost().range(whole.reactor);
                    let before = bought.points(whole.reactor);
                    let mut points = before;
                    stepper(ui, system.name(), &mut points, least..=most.min(budget.points));
                    if points != before {
                        bought.set_points(points);
                    }
                    ui.label(small(
                        if least == most { "points".into() } else { format!("(+) is {}", bought.extra()) },
                        QUIET,
                    ));
                },
            );
            ui.label(small(system.about(), TEXT));
            options::show(ui, bought, &whole);
        });
    }
    removed.map(|place| build.systems.remove(place));
}

fn shelf(ui: &mut Ui, build: &mut MechBuild, budget: Budget) {
    let (spare, mut is_open) = (i64::from(budget.points) - i64::from(build.cost()), None);
    let id = ui.id().with("group");
    let mut group = ui.data(|data| data.get_temp(id)).unwrap_or(0usize);
    ui.horizontal(|ui| {
        for (place, (name, systems)) in System::GROUPS.iter().zip(System::ALL.chunks(6)).enumerate() {
            let contents = systems.iter().map(|system| system.name()).collect::<Vec<_>>().join(", ");
            is_open = chip(&format!("{name} systems"))
                .shown_as(name)
                .about(&contents)
                .sized(16.0, 82.0)
                .lit(place == group)
                .clicked(ui)
                .then_some(place)
                .or(is_open);
        }
    });
    group = is_open.unwrap_or(group);
    ui.data_mut(|data| data.insert_temp(id, group));
    ui.horizontal_wrapped(|ui| {
        for &system in System::ALL.chunks(6).nth(group).unwrap_or_default() {
            let is_fitted = build.has(system) && !system.is_repeatable();
            let is_affordable = i64::from(system.cost().range(build.reactor).0) <= spare;
            let price = format!("costs {}", system.cost());
            let tile = chip(system.name())
                .note(&price, if is_affordable { QUIET } else { AMBER })
                .sized(15.0, 168.0);
            if tile.about(system.about()).lit(is_fitted).clicked(ui) {
                match is_fitted {
                    true => build.systems.retain(|bought| bought.system != system),
                    false => build.systems.push(BoughtSystem::basic(system)),
                }
            }
        }
    });
}
