//! The scenario editor: the objective, the limits, the waves and the squad.

use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use redline_shared::{
    content::{Budget, Difficulty, MAX_ABOUT_CHARS, MAX_NAME_CHARS, MAX_ROUNDS, MAX_THREATS, Toughness},
    hunt::{errands::Aid, mission::Goal, setup::MAX_PILOTS},
};

use super::Form;
use crate::{
    palette::{MAGENTA, QUIET},
    planner::edits,
    ui::widgets::{
        bare_dial, chip, dial, dropdown, every, heading, load, row, select, small, text_field, title, toggles,
    },
};

pub fn show(ui: &mut Ui, form: &mut Form) {
    text_field(ui, &mut form.draft.name, "Name the contract", MAX_NAME_CHARS, ui.available_width());
    text_field(ui, &mut form.draft.about, "Brief the pilots", MAX_ABOUT_CHARS, ui.available_width());
    objective(ui, form);
    let draft = &mut form.draft;
    dial(ui, "Rounds", &mut draft.rounds, 1..=MAX_ROUNDS);
    dial(ui, "Collateral limit", &mut draft.collateral_limit, 0..=999);
    let mut leeway = draft.leeway.first().copied().unwrap_or_default();
    if dial(ui, "Extra for a lone pilot", &mut leeway, 0..=u8::MAX) {
        draft.leeway.splice(..draft.leeway.len().min(1), [leeway]);
    }
    select(ui, "Stated difficulty", &mut draft.difficulty, every!(Difficulty, "Unrated"));
    waves(ui, form);
    squad(ui, form);
}

fn objective(ui: &mut Ui, form: &mut Form) {
    let (zones, draft) = (form.zones(), &mut form.draft);
    let mut goal = draft.objective.goal;
    select(ui, "Objective", &mut goal, every!(Goal)).then(|| edits::set_goal(draft, goal));
    ui.label(small(goal.about(), QUIET));
    let objective = &mut draft.objective;
    match (goal, &mut objective.zones[..]) {
        (Goal::Hold, [zone]) => _ = select(ui, "Zone to hold", zone, zones),
        (Goal::Escort, [from, to]) => {
            select(ui, "From", from, zones.clone());
            select(ui, "To", to, zones);
        }
        (Goal::Defend | Goal::Survey, marked) => {
            if let Some((zone, is_marked)) = toggles(ui, "Mark", zones, |each| marked.contains(each)) {
                objective.zones.retain(|&each| each != zone);
                objective.zones.extend(is_marked.then_some(zone));
            }
        }
        _ => {}
    }
    goal.unit().map(|unit| dial(ui, &format!("How many {unit}"), &mut objective.count, 1..=u8::MAX));
}

fn waves(ui: &mut Ui, form: &mut Form) {
    let (zones, Form { draft, library, .. }) = (form.zones(), form);
    let mut added = None;
    heading(ui, "");
    row(
        ui,
        |ui| drop(ui.label(title("Kaiju: where, and in which round", 15.0, QUIET))),
        |ui| {
            added = (draft.kaiju.len() < MAX_THREATS)
                .then(|| load(ui, "Add a kaiju", "Add", &library.catalogue.kaiju))
                .flatten();
        },
    );
    let (may_go, rounds, mut removed) = (draft.kaiju.len() > 1, draft.rounds, None);
    for (place, threat) in draft.kaiju.iter_mut().enumerate() {
        let number = place + 1;
        row(
            ui,
            |ui| drop(ui.label(&threat.sheet.name)),
            |ui| {
                removed = remove(ui, &format!("Remove kaiju {number}"), may_go).then_some(place).or(removed);
                bare_dial(ui, &format!("round of kaiju {number}"), &mut threat.round, 1..=rounds);
                let lair =
                    dropdown(ui, &format!("Zone of kaiju {number}"), &zones[threat.zone.index()].1, || {
                        zones.clone()
                    });
                threat.zone = lair.unwrap_or(threat.zone);
            },
        );
    }
    removed.map(|place| draft.kaiju.remove(place));
    added.into_iter().for_each(|sheet| edits::add_threat(draft, sheet));

    let pilots = draft.squad.len();
    let mut toughness = draft.toughness_for(pilots);
    if dial(ui, &format!("Their hit points against {pilots}, in %"), &mut toughness.0, Toughness::RANGE) {
        draft.set_toughness_for(pilots, toughness);
    }
}

fn squad(ui: &mut Ui, form: &mut Form) {
    let (zones, Form { draft, library, .. }) = (form.zones(), form);
    heading(ui, "The squad");
    select(ui, "Drop zone", &mut draft.drop_zone, zones);
    select(ui, "Support", &mut draft.support, every!(Aid));
    let mut budget = draft.budget;
    let own = Budget::TIERS.iter().all(|&(_, tier)| tier != budget).then_some(("Its own", budget));
    let tiers = Budget::TIERS.into_iter().chain(own).map(|(name, tier)| (tier, name, tier.to_string()));
    select(ui, "Budget", &mut budget, tiers).then(|| edits::set_budget(draft, budget));

    let (may_go, mut removed) = (draft.squad.len() > 1, None);
    let fitting = || {
        library
            .catalogue
            .mechs
            .iter()
            .filter(|each| budget.allow(each).is_ok())
            .map(|each| (each, &each.name, &each.about))
    };
    for (place, build) in draft.squad.iter_mut().enumerate() {
        let seat = format!("Pilot {}", place + 1);
        row(
            ui,
            |ui| drop(ui.label(&seat)),
            |ui| {
                removed = remove(ui, &format!("Remove {seat}"), may_go).then_some(place).or(removed);
                dropdown(ui, &seat, &build.name.clone(), fitting)
                    .into_iter()
                    .for_each(|picked| build.clone_from(picked));
            },
        );
    }
    removed.map(|place| draft.squad.remove(place));
    if draft.squad.len() < MAX_PILOTS {
        draft.squad.extend(dropdown(ui, "Add a mech", "Add a mech", fitting).cloned());
    }
}

fn remove(ui: &mut Ui, label: &str, is_enabled: bool) -> bool {
    chip(label).shown_as(icon::TRASH).accent(MAGENTA).enabled(is_enabled).clicked(ui)
}
