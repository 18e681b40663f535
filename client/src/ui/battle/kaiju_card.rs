//! The Hunt's objective, and each kaiju's card.

use bevy_egui::egui::{self, Sense, Ui, UiBuilder, vec2};
use egui_phosphor::fill as icon;
use redline_shared::{
    engine::Field,
    hunt::{
        kaiju::{KaijuView, PartView, Wound},
        mission::Goal,
    },
    text,
};

use super::{aim::Aim, briefing::WIDTH};
use crate::{
    palette::{AMBER, LIME, LINE, MAGENTA, QUIET, TEXT},
    scene::Spot,
    ui::{
        theme::ROUNDING,
        widgets::{card, pips, row, small, title},
    },
};

pub fn show(ui: &mut Ui, field: &Field, aim: &mut Aim) {
    for kaiju in field.all_kaiju().filter(|kaiju| kaiju.is_alive() || field.all_kaiju().count() == 1) {
        card(MAGENTA.lerp_to_gamma(LINE, 0.5)).show(ui, |ui| kaiju_card(ui, field, kaiju, aim));
    }
}

/// A plain hunt with no more to come needs no card.
pub fn objective(ui: &mut Ui, field: &Field) {
    let (mission, goal) = (field.mission(), field.mission().objective.goal);
    if goal == Goal::Slay && mission.waves.is_empty() {
        return;
    }
    card(LIME.lerp_to_gamma(LINE, 0.5)).show(ui, |ui| {
        ui.set_width(WIDTH);
        let words = text::objective(mission, |zone| text::zone_name(field, zone));
        ui.label(title(format!("{} {words}", icon::FLAG), 16.0, LIME)).on_hover_text(goal.about());
        if let Some(round) = mission.waves.first() {
            let more = format!(
                "{} {} more on the way, the next in round {round}",
                icon::WARNING,
                mission.waves.len()
            );
            ui.label(small(more, MAGENTA));
        }
    });
}

fn kaiju_card(ui: &mut Ui, field: &Field, kaiju: KaijuView, aim: &mut Aim) {
    ui.set_width(WIDTH);
    ui.spacing_mut().item_spacing.y = 2.0;
    let (category, armor) = (kaiju.kaiju.category, kaiju.armor());
    row(
        ui,
        |ui| {
            drop(ui.label(title(
                &kaiju.kaiju.name,
                if kaiju.kaiju.name.len() > 10 { 16.0 } else { 22.0 },
                MAGENTA,
            )))
        },
        |ui| {
            ui.label(title(format!("Armor {armor}"), 15.0, TEXT))
                .on_hover_text(format!("Dice showing {armor} or less do nothing."));
            let about = format!(
                "Category {category}: attacks lose {} of their dice, except on a weak point.",
                category.saturating_sub(1)
            );
            ui.label(title(format!("Cat {category}"), 15.0, TEXT)).on_hover_text(about);
        },
    );
    for part in field.parts_of(kaiju.id()) {
        let backing = ui.painter().add(egui::Shape::Noop);
        let response =
            ui.scope_builder(UiBuilder::new().sense(Sense::CLICK), |ui| part_row(ui, kaiju, part)).response;
        if response.contains_pointer() && part.is_alive() {
            ui.painter().set(
                backing,
                egui::Shape::rect_filled(response.rect.expand2(vec2(4.0, 1.0)), ROUNDING, LINE),
            );
            aim.point_at(Spot::Part(part.id()), response.clicked());
        }
        response.on_hover_ui(|ui| part_details(ui, kaiju, part));
    }
    if kaiju.state.notes().next().is_some() {
        ui.horizontal_wrapped(|ui| {
            kaiju
                .state
                .notes()
                .for_each(|(name, about)| drop(ui.label(title(name, 15.0, AMBER)).on_hover_text(about)))
        });
    }
    if kaiju.state.is_delegated {
        ui.label(small(format!("{} Played by the bot", icon::CPU), QUIET));
    }
    if let Some(zone) = kaiju.signature.telegraph.filter(|_| kaiju.is_alive()) {
        ui.label(small(
            format!("{} Will hit {} next Kaiju phase", icon::WARNING, text::zone_name(field, zone)),
            MAGENTA,
        ));
    }
    if let Some(part) = kaiju.weak_point() {
        ui.label(small(
            format!("{} Weak point open: {}", icon::CROSSHAIR, text::part_name(field, part)),
            LIME,
        ));
    }
}

fn part_row(ui: &mut Ui, kaiju: KaijuView, part: PartView) {
    let (mark, color) = match part.id() {
        _ if !part.is_alive() => (icon::X_CIRCLE, QUIET),
        id if kaiju.weak_point() == Some(id) => (icon::CROSSHAIR, LIME),
        id if kaiju.signature.part == id => (icon::STAR, TEXT),
        _ if part.part.hidden => (icon::EYE_SLASH, QUIET),
        _ => (icon::DOT_OUTLINE, TEXT),
    };
    let thirds = Wound::Destroyed as u16 - part.part.wound as u16;
    let (left, full, words) = match part.vitals.filter(|_| part.is_alive()) {
        Some(vitals) => (
            vitals.hit_points,
            vitals.full_hit_points,
            format!("{}/{}", vitals.hit_points, vitals.full_hit_points),
        ),
        None => (thirds, 3, part.part.wound.to_string()),
    };
    row(
        ui,
        |ui| drop(ui.colored_label(color, format!("{mark} {}", part.part.name))),
        |ui| {
            pips(ui, vec2(54.0, 8.0), left, full, |_| MAGENTA);
            ui.label(small(words, QUIET));
        },
    );
}

fn part_details(ui: &mut Ui, kaiju: KaijuView, part: PartView) {
    ui.label(part.part.wound.about());
    if kaiju.signature.part == part.id() {
        ui.label("Its signature: telegraphed a round ahead, and a weak point for a round after it fires.");
    }
    if part.part.hidden {
        ui.label("Hidden: pilots can't see it or aim at it.");
    }
    if let Some(vitals) = part.vitals {
        ui.label(text::numbers(vitals.dice, vitals.range, vitals.area, &vitals.effects));
        vitals.effects.iter().for_each(|effect| drop(ui.label(effect.about())));
    }
}
