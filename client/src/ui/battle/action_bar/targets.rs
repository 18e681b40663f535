//! What is shown above the bar: a question, the targets of the tool in hand, or the rare tools.

use bevy_egui::egui::{self, Key, Ui};
use egui_phosphor::fill as icon;
use redline_shared::{
    engine::{Choice, Command, Offer},
    ids::Viewer,
    text,
};

use super::Bar;
use crate::{
    palette::{AMBER, LIME, MAGENTA, TEXT},
    ui::{
        battle::{
            aim::own_prompt,
            tools::{self, ArenaTool, Step, Tool},
        },
        widgets::{Tile, card, chip, explained, text_field, title},
    },
};

#[rustfmt::skip]
const TARGET_KEYS: [Key; 14] = [
    Key::Q, Key::W, Key::E, Key::R, Key::T, Key::Y, Key::U, Key::I, Key::O, Key::P, Key::H, Key::J, Key::K, Key::L,
];
/// For Chassis, Engines and Reactor.
const STRAIN_KEYS: [Key; 3] = [Key::Z, Key::X, Key::C];
/// What a stunt's text field leaves for its button.
const BUTTON_WIDTH: f32 = 130.0;

fn keys() -> impl Iterator<Item = Option<Key>> {
    TARGET_KEYS.map(Some).into_iter().chain(std::iter::repeat(None))
}

impl Bar<'_, '_, '_> {
    pub(super) fn targets(&mut self, ui: &mut Ui, rare: &[Offer]) {
        if self.aim.is_browsing {
            ui.horizontal_wrapped(|ui| {
                rare.iter().zip(keys()).for_each(|(&offer, key)| self.tool(ui, offer, key, true))
            });
            return;
        }
        if let Some(prompt) = own_prompt(self.field) {
            let question = egui::RichText::new(text::question(self.field, &prompt.question)).size(19.0);
            ui.vertical_centered(|ui| {
                card(MAGENTA).show(ui, |ui| explained(ui, self.field.mode(), question))
            });
        }
        self.switches(ui);
        self.declarers(ui);
        let mut in_hand: Vec<Offer> = Vec::new();
        for offer in self.aim.in_hand() {
            let step = self.aim.next_step(offer);
            let is_listed = step.is_some() && in_hand.iter().any(|each| self.aim.next_step(each) == step);
            in_hand.extend((!is_listed).then_some(offer));
        }
        // It has a key of its own.
        in_hand.sort_by_key(|offer| offer.choice == Choice::Pass);
        in_hand.first().into_iter().for_each(|offer| self.steps_so_far(ui, offer));
        ui.horizontal_wrapped(|ui| {
            in_hand.into_iter().zip(keys()).for_each(|(offer, key)| self.target(ui, offer, key))
        });
    }

    fn target(&mut self, ui: &mut Ui, offer: Offer, key: Option<Key>) {
        if matches!(offer.choice, Choice::Stunt | Choice::Improvise) {
            let (words, width) = (&mut self.aim.words, ui.available_width() - BUTTON_WIDTH);
            let is_entered = text_field(ui, words, "Describe what you try", Command::MAX_WORDS, width);
            self.aim.picked = is_entered.then_some(offer);
        }
        let name = match self.aim.next_step(&offer) {
            Some(step) => tools::step_name(self.field, &offer, step),
            None => tools::target_name(self.field, &offer),
        };
        let (note, tile) = (tools::target_note(self.field, &offer), Tile::new(&name).sized(15.0, 0.0));
        let tile =
            if offer.choice == Choice::Pass { tile.key(Key::Enter).accent(LIME) } else { tile.key(key) };
        let tile = note.iter().fold(tile, |tile, (note, color)| tile.note(note, *color));
        self.offer(ui, tile, offer);
    }

    /// Like "Aim · Late Fee · Rifle: where?".
    fn steps_so_far(&self, ui: &mut Ui, offer: &Offer) {
        let ask = match (self.aim.next_step(offer), self.aim.tool) {
            (_, Some(Tool::Answer)) => return,
            (Some(Step::Target(_)), _) => "which enemy?",
            (Some(Step::Means(_)), _) => "with what?",
            _ if self.aim.steps.is_empty() => return,
            (_, Some(Tool::Arena(ArenaTool::Grab))) => "for what stake?",
            _ => "where?",
        };
        let steps = self.aim.steps.iter().map(|&step| tools::step_name(self.field, offer, step));
        let words: Vec<String> = [tools::name(self.field, offer).0].into_iter().chain(steps).collect();
        card(TEXT).show(ui, |ui| ui.label(title(format!("{}: {ask}", words.join(" · ")), 17.0, TEXT)));
    }

    /// Which kaiju the GM is driving, or which stats the pilot will Strain for a stronger attack.
    fn switches(&mut self, ui: &mut Ui) {
        let acting: Vec<_> = self
            .field
            .living_kaiju()
            .filter(|kaiju| kaiju.turn.acting && !kaiju.state.is_delegated)
            .collect();
        if self.field.viewer() == Viewer::GM && acting.len() > 1 {
            ui.horizontal_wrapped(|ui| {
                for kaiju in acting {
                    let tile = chip(&kaiju.kaiju.name)
                        .icon(icon::SKULL)
                        .accent(MAGENTA)
                        .lit(self.aim.kaiju == Some(kaiju.id()));
                    self.aim.kaiju = tile.clicked(ui).then_some(kaiju.id()).or(self.aim.kaiju);
                }
            });
        }
        if self.aim.invited.is_empty() {
            return;
        }
        ui.horizontal(|ui| {
            for stat in self.aim.invited.iter() {
                let (label, chosen) = (format!("Strain {stat}"), self.aim.strain);
                let tile =
                    chip(&label).key(STRAIN_KEYS[stat as usize]).accent(AMBER).lit(chosen.contains(stat));
                if tile
                    .about("While this is lit, attacks that gain from this Strain will roll it.")
                    .clicked(ui)
                {
                    self.aim.strain =
                        if chosen.contains(stat) { chosen.without(stat) } else { chosen.with(stat) };
                }
            }
        });
    }
}
