//! The editor for one of a kaiju's abilities.

use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use redline_shared::{
    content::{Ability, MAX_ABILITIES, MAX_EFFECTS, MAX_NAME_CHARS},
    dice::Dice,
    hunt::{effects::Effect, kaiju::Anatomy},
};

use super::Form;
use crate::{
    palette::MAGENTA,
    planner::edits,
    ui::widgets::{chip, dial, dropdown, every, row, select, text_field, toggles},
};

pub fn show(ui: &mut Ui, Form { draft, focus, .. }: &mut Form) {
    let (sheet, place) = (&mut draft.kaiju[focus.threat].sheet, focus.ability);
    let (is_hidden, may_go) =
        (place >= sheet.abilities.len(), place >= sheet.abilities.len() || sheet.abilities.len() > 1);
    let has_room = if is_hidden { &sheet.abilities } else { &sheet.hidden_pool }.len() < MAX_ABILITIES;
    let Some(ability) = edits::ability_mut(sheet, place) else { return };
    text_field(ui, &mut ability.name, "Name the ability", MAX_NAME_CHARS, ui.available_width());
    numbers(ui, ability);
    effects(ui, ability);

    let may_lead = !is_hidden && ability.dice.is_some();
    let is_signature = ability.signature;
    ui.horizontal(|ui| {
        let about = "It is telegraphed a round ahead, and is a weak point after it fires.";
        if chip("Signature").icon(icon::STAR).about(about).lit(is_signature).enabled(may_lead).clicked(ui) {
            sheet
                .abilities
                .iter_mut()
                .enumerate()
                .for_each(|(each, ability)| ability.signature = each == place);
        }
        let hidden =
            chip("Hidden").icon(icon::EYE_SLASH).about("Pilots can't see it or aim at it until it is found.");
        if hidden.lit(is_hidden).enabled(may_go && has_room).clicked(ui) {
            let taken = edits::take_ability(sheet, place);
            focus.ability = edits::give_ability(sheet, taken, !is_hidden);
        }
        let remove = chip("Remove the ability").shown_as("Remove").icon(icon::TRASH).accent(MAGENTA);
        remove.enabled(may_go).clicked(ui).then(|| edits::take_ability(sheet, place));
    });
}

fn numbers(ui: &mut Ui, ability: &mut Ability) {
    ui.columns_const(|[left, right]| {
        select(left, "Body part", &mut ability.part, every!(Anatomy));
        dial(left, "Hit points a pilot", &mut ability.hit_points, 1..=100);
        dial(left, "Range", &mut ability.range, 0..=40);

        let Dice { mut count, mut sides } = ability.dice.unwrap_or(Dice::new(0, 6));
        select(right, "Die", &mut sides, Dice::SOLIDS.map(|sides| (sides, format!("d{sides}"), "")));
        dial(right, "Dice", &mut count, 0..=Dice::MAX_COUNT);
        ability.dice = (count > 0).then_some(Dice { count, sides });
        select(
            right,
            "Hits",
            &mut ability.area,
            [(false, "One mech", ""), (true, "A whole zone", "And wrecks it.")],
        );
    });
}

fn effects(ui: &mut Ui, Ability { effects, .. }: &mut Ability) {
    let (mut added, mut removed) = (None, None);
    row(
        ui,
        |ui| drop(ui.label("Effects")),
        |ui| {
            let missing = || every!(Effect).filter(|(each, ..)| !effects.contains(each));
            added = (effects.len() < MAX_EFFECTS)
                .then(|| dropdown(ui, "Add an effect", "Add", missing))
                .flatten();
        },
    );
    if !effects.is_empty() {
        let own = effects.iter().map(|&each| (each, format!("{each} {}", icon::X), each.about()));
        removed = toggles(ui, "Effect", own, |_| true).map(|(effect, _)| effect);
    }
    effects.retain(|&each| Some(each) != removed);
    effects.extend(added);
}
