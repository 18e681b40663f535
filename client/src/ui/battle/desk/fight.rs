//! The desk's page for the fight as a whole.

use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use redline_shared::{
    content::Mode,
    desk::{Decree, Dial, MAX_NARRATION_CHARS},
    dice::Dice,
    ids::{Seat, Viewer},
    names::one_line,
    phases::{Outcome, Side},
};

use super::{Form, Request, sortie};
use crate::ui::widgets::{chip, dial, dropdown, heading, one_of, row, select, text_field};

/// What the GM has set up and not yet sent.
pub struct Story {
    words: String,
    dice: Dice,
    outcome: Outcome,
}

impl Default for Story {
    fn default() -> Self {
        Self { words: String::new(), dice: Dice::one(20), outcome: Outcome::Repelled }
    }
}

pub fn show(ui: &mut Ui, form: &mut Form, Story { words, dice, outcome }: &mut Story) {
    if text_field(ui, words, "Narrate, then press Enter", MAX_NARRATION_CHARS, ui.available_width()) {
        let words = one_line(&std::mem::take(words), MAX_NARRATION_CHARS);
        form.decree((!words.is_empty()).then_some(Decree::Narrate(words)));
    }

    heading(ui, "Roll");
    dial(ui, "Dice", &mut dice.count, 1..=Dice::MAX_COUNT);
    let solids = Dice::SOLIDS.map(|sides| (sides, format!("d{sides}"), ""));
    one_of(ui, "Die", &mut dice.sides, solids);
    ui.horizontal(|ui| {
        for (label, mark, is_secret) in
            [("Roll in the open", icon::DICE_FIVE, false), ("Roll in secret", icon::EYE_SLASH, true)]
        {
            form.button(ui, chip(label).icon(mark), Decree::Roll { dice: *dice, is_secret });
        }
    });

    heading(ui, "Figures");
    for team in form.field.state().teams() {
        form.dial(ui, &format!("{team}'s score"), Dial::Score(team));
    }
    form.dial(ui, "Collateral", Dial::Collateral);
    form.dial(ui, "Collateral limit", Dial::CollateralLimit);
    form.dial(ui, "Last round", Dial::LastRound);
    if let Some(unit) = form.field.mission().objective.goal.unit() {
        form.dial(ui, &format!("Objective's {unit}"), Dial::Tally);
    }

    (form.field.mode() == Mode::Sortie).then(|| sortie::reinforcements(ui, form));

    heading(ui, "The table");
    let field = form.field;
    row(
        ui,
        |ui| drop(ui.label("See what they see")),
        |ui| {
            let pilots =
                field.mechs().map(|mech| (Seat::Pilot(mech.id()).into(), mech.mech.name.as_str(), ""));
            let viewer =
                dropdown(ui, "View as", "View as", || pilots.chain([(Viewer::Spectator, "A spectator", "")]));
            form.request = viewer.map(Request::ViewAs).or(form.request.take());
        },
    );
    let endings: Vec<Outcome> = field.sides().into_iter().flat_map(Side::outcomes).collect();
    *outcome = endings.iter().find(|&each| each == outcome).or(endings.first()).copied().unwrap_or(*outcome);
    select(ui, "End the fight as", outcome, endings.iter().map(|&each| (each, each.name(), each.about())));
    row(ui, |_| {}, |ui| form.grave_button(ui, "End the fight", Decree::End(*outcome)));
}
