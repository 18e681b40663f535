//! The bar of choices, the targets of the tool in hand, and the preview of whichever is pointed at.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Color32, Key, Ui, vec2},
};
use egui_phosphor::fill as icon;
use redline_shared::{
    engine::{Choice, Command, Field, Offer, Order},
    hunt::{actions::Action, attack, kaiju_turn::Deed},
    ids::{Seat, UnitId},
    odds::mean_damage,
    text::{self, Preview},
};

use super::{
    ACTION_BAR_HEIGHT,
    aim::{Aim, Tool, spot_of},
};
use crate::{
    palette::{AMBER, CYAN, LIME, LINE, MAGENTA, QUIET, TEXT},
    playback::Playback,
    session::Session,
    ui::{
        theme::GAP,
        widgets::{Tile, card, pinned, row, text_field, title},
    },
};

const TOOL_KEYS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];
const TARGET_KEYS: [Key; 10] =
    [Key::Q, Key::W, Key::E, Key::R, Key::T, Key::Y, Key::U, Key::I, Key::O, Key::P];
/// The room between the side panels.
const TARGETS_WIDTH: f32 = 700.0;

pub fn show(
    mut contexts: EguiContexts,
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
    mut aim: ResMut<Aim>,
) -> Result {
    let (context, Some(field)) = (contexts.ctx_mut()?, session.live.field()) else { return Ok(()) };
    let under_pointer = aim.hovered.and_then(|spot| aim.offer_at(spot, &field));
    let mut bar = Bar { field: &field, aim: &mut aim, previewed: under_pointer };
    if bar.aim.is_my_move {
        pinned(context, "targets", Align2::CENTER_BOTTOM, vec2(-GAP * 4.0, ACTION_BAR_HEIGHT + GAP), |ui| {
            bar.targets(ui)
        });
    }
    pinned(context, "action bar", Align2::LEFT_BOTTOM, egui::Vec2::ZERO, |ui| {
        let edge = if bar.aim.is_my_move { CYAN } else { LINE };
        card(edge).corner_radius(0).show(ui, |ui| {
            let size =
                vec2(context.viewport_rect().width(), ACTION_BAR_HEIGHT) - egui::Vec2::splat(GAP * 2.0 + 2.0);
            ui.set_min_size(size);
            ui.set_max_size(size);
            bar.tools(ui);
            let is_busy = playback.is_busy();
            row(
                ui,
                |ui| bar.preview(ui),
                |ui| {
                    if Tile::new("Skip")
                        .key(Key::Space)
                        .accent(QUIET)
                        .sized(13.0, 0.0)
                        .enabled(is_busy)
                        .clicked(ui)
                    {
                        playback.skip();
                    }
                },
            );
        });
    });
    Ok(())
}

struct Bar<'a, 'w, 's> {
    field: &'a Field<'w, 's>,
    aim: &'a mut Aim,
    previewed: Option<Offer>,
}

impl Bar<'_, '_, '_> {
    fn tools(&mut self, ui: &mut Ui) {
        let is_last = |offer: &Offer| matches!(offer.choice, Choice::EndTurn | Choice::Pass);
        let mut tools: Vec<Offer> = Vec::new();
        // Each tool is shown by its first legal offer, or else by its first.
        for offer in self.aim.offers.iter().filter(|offer| !is_last(offer)) {
            match tools.iter_mut().find(|shown| Tool::of(shown) == Tool::of(offer)) {
                Some(shown) if shown.verdict.is_err() && offer.verdict.is_ok() => *shown = *offer,
                Some(_) => {}
                None => tools.push(*offer),
            }
        }
        tools.sort_by_key(|offer| !matches!(Tool::of(offer), Tool::Move(_)));
        let last = self.aim.offers.iter().copied().filter(is_last).min_by_key(|offer| offer.verdict.is_err());

        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 46.0),
            egui::Layout::right_to_left(egui::Align::Center),
            |ui| {
                if let Some(offer) = last {
                    let label = text::label(self.field, &offer);
                    let is_all_that_is_left = tools.iter().all(|offer| {
                        !offer.verdict.is_ok_and(|cost| cost.free)
                            && !matches!(offer.verdict.map(|_| offer.choice), Ok(Choice::Do(_)))
                    });
                    self.offer(
                        ui,
                        Tile::new(&label)
                            .key(Key::Enter)
                            .accent(LIME)
                            .sized(22.0, 0.0)
                            .lit(is_all_that_is_left && offer.prompt.is_none()),
                        offer,
                    );
                }
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                    self.allowance(ui);
                    egui::ScrollArea::horizontal().show(ui, |ui| {
                        let keys = TOOL_KEYS.map(Some).into_iter().chain(std::iter::repeat(None));
                        tools.iter().zip(keys).for_each(|(&offer, key)| self.tool(ui, offer, key));
                    });
                });
            },
        );
    }

    fn allowance(&self, ui: &mut Ui) {
        let (left, name, about) = match self.field.viewer().seat() {
            Some(Seat::Pilot(id)) => (
                self.field.fighting_mech(id).map(|mech| mech.turn.unstrained_left()),
                "Free",
                "Actions left that cost no Strain. A repeat, or one more, strains a stat.",
            ),
            Some(Seat::Gm) => (
                self.field.living_kaiju().map(|kaiju| kaiju.uses_left()).max(),
                "Uses",
                "Ability uses left this round.",
            ),
            None => (None, "", ""),
        };
        match left {
            Some(left) => drop(
                ui.label(title(format!("{name} {left}"), 22.0, if left > 0 { CYAN } else { QUIET }))
                    .on_hover_text(about),
            ),
            None => drop(ui.label(title(format!("{} Watching", icon::EYE), 22.0, QUIET))),
        }
    }

    fn tool(&mut self, ui: &mut Ui, offer: Offer, key: Option<Key>) {
        let (tool, (label, icon), (note, color)) = (Tool::of(&offer), self.name(&offer), self.note(&offer));
        let is_armed = matches!(offer.choice, Choice::Arm { on: false, .. });
        let tile = Tile::new(&label)
            .icon(icon)
            .note(&note, color)
            .key(key)
            .sized(16.0, 0.0)
            .lit(self.aim.tool == Some(tool) || is_armed);
        if matches!(tool, Tool::Single(..)) {
            return self.offer(ui, tile.accent(if is_armed { AMBER } else { CYAN }), offer);
        }
        let pressed = tile.enabled(offer.verdict.is_ok()).show(ui);
        self.previewed = pressed.response.hovered().then_some(offer).or(self.previewed);
        self.aim.tool = pressed.fired.then_some(tool).or(self.aim.tool);
    }

    /// A button that takes an offer.
    fn offer(&mut self, ui: &mut Ui, tile: Tile, offer: Offer) {
        let pressed = tile.enabled(offer.verdict.is_ok()).show(ui);
        if pressed.response.hovered() {
            self.previewed = Some(offer);
            self.aim.hovered = spot_of(&offer);
        }
        self.aim.picked = pressed.fired.then_some(offer).or(self.aim.picked);
    }

    fn name(&self, offer: &Offer) -> (String, &'static str) {
        let weapon = |weapon| {
            if let UnitId::Mech(mech) = offer.unit { text::weapon_name(self.field, mech, weapon) } else { "" }
        };
        let (name, icon) = match (Tool::of(offer), offer.choice) {
            (Tool::Move(unit @ UnitId::Kaiju(_)), _) if self.field.living_kaiju().count() > 1 => {
                (&*format!("Move {}", text::unit_name(self.field, unit)), icon::FOOTPRINTS)
            }
            (Tool::Move(_), _) => ("Move", icon::FOOTPRINTS),
            (Tool::Weapon(id), _) => (weapon(id), icon::CROSSHAIR),
            (Tool::Hold(_), _) => ("Combo", icon::LINK),
            (Tool::Ability(part), _) => (text::part_name(self.field, part), icon::SKULL),
            (Tool::Telegraph, _) => ("Telegraph", icon::WARNING),
            (Tool::Reward(boon), _) => (boon.name(), icon::STAR),
            (_, Choice::Arm { order: Order::StrikeFirst, .. }) => ("Strike First", icon::LIGHTNING),
            (_, Choice::Arm { order: Order::System(system), .. }) => (system.name(), icon::CPU),
            (_, Choice::Act(Action::System { system, .. })) => {
                (system.action().unwrap_or(system.name()), icon::CPU)
            }
            (_, Choice::Push | Choice::Stunt | Choice::HeatDodge) => {
                (&*text::label(self.field, offer), icon::FIRE)
            }
            (_, Choice::Act(Action::Vent)) => ("Vent", icon::WIND),
            (_, Choice::Wait) => ("Wait", icon::HOURGLASS),
            (_, Choice::Allocate(_)) => (&*text::label(self.field, offer), icon::SHIELD),
            _ => (&*text::label(self.field, offer), icon::WRENCH),
        };
        (name.to_owned(), icon)
    }

    /// The price of an offer, in a few words.
    fn note(&self, offer: &Offer) -> (String, Color32) {
        let vitals = |part| self.field.part(part)?.vitals;
        match (offer.choice, offer.verdict) {
            (Choice::Allocate(_) | Choice::HeatDodge, _) => {
                let Preview { effects, risks, .. } = text::preview(self.field, offer);
                if risks.is_empty() { (effects.join(", "), QUIET) } else { (risks.join(", "), AMBER) }
            }
            (Choice::Do(Deed::Strike { part, .. }) | Choice::Punish { part, .. }, _) => (
                vitals(part)
                    .map_or_else(String::new, |vitals| format!("{}, range {}", vitals.dice, vitals.range)),
                QUIET,
            ),
            (Choice::Arm { on, .. }, _) => (if on { "off" } else { "armed" }.into(), QUIET),
            (_, Ok(cost)) if cost.heat > 0 => (format!("+{} Heat", cost.heat), AMBER),
            (_, Ok(cost)) if cost.strain.is_some() => ("Strain".into(), AMBER),
            (_, Ok(_)) => ("free".into(), QUIET),
            (_, Err(_)) => ("not now".into(), QUIET),
        }
    }

    /// The question being asked, if any, and a button for each target of the tool in hand.
    fn targets(&mut self, ui: &mut Ui) {
        ui.set_width(TARGETS_WIDTH);
        if let Some(prompt) = self.field.viewer_prompt() {
            ui.vertical_centered(|ui| {
                card(MAGENTA).show(ui, |ui| {
                    ui.label(egui::RichText::new(text::question(self.field, &prompt.question)).size(19.0))
                })
            });
        }
        let in_hand: Vec<Offer> = self
            .aim
            .offers
            .iter()
            .copied()
            .filter(|offer| Some(Tool::of(offer)) == self.aim.tool && offer.verdict.is_ok())
            .collect();
        ui.horizontal_wrapped(|ui| {
            let keys = TARGET_KEYS.map(Some).into_iter().chain(std::iter::repeat(None));
            for (offer, key) in in_hand.into_iter().zip(keys) {
                if offer.choice == Choice::Stunt {
                    let is_entered = text_field(
                        ui,
                        &mut self.aim.words,
                        "Describe your stunt",
                        Command::MAX_WORDS,
                        TARGETS_WIDTH - 130.0,
                    );
                    self.aim.picked = is_entered.then_some(offer);
                }
                self.offer(ui, Tile::new(&self.target_name(&offer)).key(key).sized(15.0, 0.0), offer);
            }
        });
    }

    fn target_name(&self, offer: &Offer) -> String {
        let field = self.field;
        match (offer.choice, offer.unit) {
            (Choice::Act(Action::Attack(shot)), UnitId::Mech(mech)) => {
                let mean = field
                    .mech(mech)
                    .and_then(|mech| attack::pool(field, mech, shot))
                    .map_or(0.0, |pool| mean_damage(pool.volley()));
                format!("{} · avg {mean:.1}", text::part_name(field, shot.part))
            }
            (Choice::Act(Action::Hold(shot)), _) => text::part_name(field, shot.part).into(),
            (
                Choice::Act(Action::Move(zone)) | Choice::Do(Deed::Stride(zone)) | Choice::Telegraph(zone),
                _,
            ) => text::zone_name(field, zone).into(),
            (Choice::Do(Deed::Strike { target, .. }), _) => text::target_name(field, target).into(),
            (Choice::Stunt, _) => "Ask the GM".into(),
            _ => text::label(field, offer),
        }
    }

    fn preview(&self, ui: &mut Ui) {
        let Some(offer) = self.previewed else {
            ui.colored_label(QUIET, self.hint());
            return;
        };
        let Preview { effects, risks, .. } = text::preview(self.field, &offer);
        ui.label(title(text::label(self.field, &offer), 17.0, TEXT));
        match offer.verdict {
            Err(refusal) => ui.colored_label(AMBER, refusal.to_string()),
            Ok(_) if risks.is_empty() => ui.colored_label(CYAN, effects.join(" · ")),
            Ok(_) => {
                ui.colored_label(CYAN, effects.join(" · "));
                ui.colored_label(AMBER, format!("{} {}", icon::WARNING, risks.join(" · ")))
            }
        };
    }

    const fn hint(&self) -> &'static str {
        match self.aim.tool {
            _ if !self.aim.is_my_move => "Drag to orbit, right-drag to pan, scroll to zoom.",
            Some(Tool::Move(UnitId::Kaiju(_))) => {
                "Click a lit zone to move, or choose an ability and then its target."
            }
            Some(Tool::Move(_) | Tool::Weapon(_)) => {
                "Click a lit zone to move, or a ringed body part to attack. Point first to see the odds."
            }
            Some(Tool::Ability(_) | Tool::Telegraph | Tool::Hold(_)) => {
                "Choose a target. Point first to see the odds."
            }
            _ => "Point at a choice to see what it would do.",
        }
    }
}
