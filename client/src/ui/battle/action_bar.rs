//! The bar of choices, the targets of the tool in hand, and the preview of whichever is pointed at.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Key, Ui, vec2},
};
use egui_phosphor::fill as icon;
use redline_shared::{
    engine::{Choice, Command, Field, Offer},
    hunt::{cost::Slot, gear::Policy, orders::Order},
    ids::{Seat, Viewer},
    text::{self, Line, Preview},
};

use super::{
    ACTION_BAR_HEIGHT,
    aim::{Aim, own_prompt},
    desk::Desk,
    foot_bar, orders,
    tools::{self, Hand, Tool, spot_of},
};
use crate::{
    palette::{AMBER, CYAN, LIME, LINE, MAGENTA, QUIET, TEXT, of_tone},
    playback::Playback,
    session::Session,
    ui::{
        charts,
        theme::GAP,
        widgets::{Tile, card, chip, explained, pinned, row, text_field, title},
    },
};

const TOOL_KEYS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];
const TARGET_KEYS: [Key; 10] =
    [Key::Q, Key::W, Key::E, Key::R, Key::T, Key::Y, Key::U, Key::I, Key::O, Key::P];
/// For Chassis, Engines and Reactor.
const STRAIN_KEYS: [Key; 3] = [Key::Z, Key::X, Key::C];
/// With more tools than this, they lose their icons to make room.
const ROOMY_TOOLS: usize = 9;
/// The same for a kaiju, whose abilities have longer names.
const ROOMY_ABILITIES: usize = 6;
const CHART_WIDTH: f32 = 256.0;
/// The room between the side panels.
const TARGETS_WIDTH: f32 = 700.0;

pub fn show(
    mut contexts: EguiContexts,
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
    mut aim: ResMut<Aim>,
    mut desk: ResMut<Desk>,
) -> Result {
    let (context, Some(field)) = (contexts.ctx_mut()?, session.live.field()) else { return Ok(()) };
    let under_pointer = aim.hovered.and_then(|spot| aim.offer_at(spot, &field));
    let mut bar = Bar { field: &field, aim: &mut aim, previewed: under_pointer };
    if bar.aim.is_my_move {
        let (width, shift) =
            if desk.is_open { (TARGETS_WIDTH - 90.0, GAP * 4.5) } else { (TARGETS_WIDTH, -GAP * 4.0) };
        pinned(context, "targets", Align2::CENTER_BOTTOM, vec2(shift, ACTION_BAR_HEIGHT + GAP), |ui| {
            ui.set_width(width);
            bar.targets(ui)
        });
    }
    foot_bar(context, if bar.aim.is_my_move { CYAN } else { LINE }, |ui| {
        bar.tools(ui, playback.headline());
        ui.horizontal(|ui| {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let skip = Tile::new("Skip").key(Key::Space).accent(QUIET).sized(13.0, 0.0);
                skip.enabled(playback.is_busy()).clicked(ui).then(|| playback.skip());
                bar.second_thoughts(ui);
                (field.viewer() == Viewer::GM && field.outcome().is_none()).then(|| desk.toggle(ui));
                row(ui, |ui| bar.preview(ui), |_| {});
            });
        });
    });
    bar.previewed
        .filter(|offer| offer.verdict.is_ok())
        .inspect(|offer| odds(context, &text::preview(&field, offer)));
    Ok(())
}

/// Drawn over the log, which can wait, and never under the pointer.
fn odds(context: &egui::Context, Preview { charts, .. }: &Preview) {
    if charts.is_empty() {
        return;
    }
    let area = egui::Area::new(egui::Id::new("odds"))
        .order(egui::Order::Foreground)
        .interactable(false)
        .fade_in(false);
    area.anchor(Align2::RIGHT_BOTTOM, vec2(-GAP, -ACTION_BAR_HEIGHT - GAP)).show(context, |ui| {
        card(CYAN).show(ui, |ui| {
            ui.set_width(CHART_WIDTH);
            charts.iter().for_each(|chart| charts::show(ui, chart, CHART_WIDTH));
        });
    });
}

struct Bar<'a, 'w, 's> {
    field: &'a Field<'w, 's>,
    aim: &'a mut Aim,
    previewed: Option<Offer>,
}

impl Bar<'_, '_, '_> {
    fn tools(&mut self, ui: &mut Ui, headline: Option<&Line>) {
        let is_last = |offer: &Offer| matches!(offer.choice, Choice::EndTurn | Choice::Pass);
        let mut tools: Vec<Offer> = Vec::new();
        // Each tool is shown by its first legal offer, or else by its first.
        for offer in self.aim.offers.iter().filter(|offer| !is_last(offer) && offer.choice != Choice::Undo) {
            match tools.iter_mut().find(|shown| Tool::of(shown) == Tool::of(offer)) {
                Some(shown) if shown.verdict.is_err() && offer.verdict.is_ok() => *shown = *offer,
                Some(_) => {}
                None => tools.push(*offer),
            }
        }
        let roomy = if self.field.viewer() == Viewer::GM { ROOMY_ABILITIES } else { ROOMY_TOOLS };
        let is_roomy = tools.len() <= roomy;
        // A signature fires by itself, so its button is the first to go.
        if !is_roomy {
            let signatures = || self.field.living_kaiju().map(|kaiju| Tool::Ability(kaiju.signature.part));
            tools.retain(|offer| offer.prompt.is_some() || signatures().all(|each| each != Tool::of(offer)));
        }
        tools.sort_by_key(|offer| match Tool::of(offer) {
            Tool::Move(Hand::Own) => 0,
            Tool::Weapon(..) | Tool::Hold(_) => 1,
            _ => 2,
        });
        let last = self.aim.offers.iter().copied().filter(is_last).min_by_key(|offer| offer.verdict.is_err());

        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 46.0),
            egui::Layout::right_to_left(egui::Align::Center),
            |ui| {
                if let Some(offer) = last {
                    let label = if offer.choice == Choice::Pass { "Pass" } else { "End turn" };
                    let is_all_that_is_left = tools.iter().all(|offer| {
                        !offer.verdict.is_ok_and(|cost| cost.slot == Slot::Free)
                            && !matches!(offer.verdict.map(|_| offer.choice), Ok(Choice::Do(_)))
                    });
                    self.offer(
                        ui,
                        Tile::new(label)
                            .key(Key::Enter)
                            .accent(LIME)
                            .sized(22.0, 0.0)
                            .lit(is_all_that_is_left && offer.prompt.is_none()),
                        offer,
                    );
                }
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                    self.allowance(ui);
                    if let Some(Line { text, tone }) = headline.filter(|_| tools.is_empty()) {
                        ui.add_space(GAP);
                        ui.add(
                            egui::Label::new(egui::RichText::new(text).size(20.0).color(of_tone(*tone)))
                                .truncate(),
                        );
                        return;
                    }
                    egui::ScrollArea::horizontal().show(ui, |ui| {
                        let keys = TOOL_KEYS.map(Some).into_iter().chain(std::iter::repeat(None));
                        tools.iter().zip(keys).for_each(|(&offer, key)| self.tool(ui, offer, key, is_roomy));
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
                self.aim.kaiju.and_then(|id| self.field.kaiju(id)).map(|kaiju| kaiju.uses_left()),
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

    /// Standing orders and Undo, which cost nothing.
    fn second_thoughts(&mut self, ui: &mut Ui) {
        let standing = orders::standing(self.field);
        if standing.is_empty() {
            return;
        }
        let idle =
            standing.iter().filter(|(_, order)| matches!(order, Order::System(_, Policy::Never))).count();
        let caption = if idle > 0 { format!("Orders: {idle} off") } else { "Orders".into() };
        let tile = chip("Orders").shown_as(&caption).key(Key::S).accent(if idle > 0 { AMBER } else { CYAN });
        self.aim.is_giving_orders ^= tile.lit(self.aim.is_giving_orders).clicked(ui);
        if let Some(&undo) = self.aim.offers.iter().find(|offer| offer.choice == Choice::Undo) {
            self.offer(ui, chip("Undo").key(Key::Backspace), undo);
        }
    }

    fn tool(&mut self, ui: &mut Ui, offer: Offer, key: Option<Key>, is_roomy: bool) {
        let (tool, (label, icon), (note, color)) =
            (Tool::of(&offer), tools::name(self.field, &offer), tools::note(self.field, &offer));
        let tile = Tile::new(&label).note(&note, color).key(key).lit(self.aim.tool == Some(tool));
        let tile = if is_roomy { tile.icon(icon).sized(16.0, 0.0) } else { tile.sized(14.0, 0.0) };
        if matches!(tool, Tool::Single(..)) {
            return self.offer(ui, tile, offer);
        }
        let pressed = tile.enabled(offer.verdict.is_ok()).show(ui);
        self.previewed = pressed.is_pointed_at.then_some(offer).or(self.previewed);
        self.aim.tool = pressed.fired.then_some(tool).or(self.aim.tool);
    }

    /// A button that takes an offer.
    fn offer(&mut self, ui: &mut Ui, tile: Tile, offer: Offer) {
        let is_suggested = self.aim.suggested.is_some_and(|each| each.choice == offer.choice);
        let pressed = tile.enabled(offer.verdict.is_ok()).suggested(is_suggested).show(ui);
        if pressed.is_pointed_at {
            self.previewed = Some(offer);
            self.aim.hovered = spot_of(&offer);
        }
        self.aim.picked = pressed.fired.then_some(offer).or(self.aim.picked);
    }

    /// The question being asked, if any, and a button for each target of the tool in hand.
    fn targets(&mut self, ui: &mut Ui) {
        if let Some(prompt) = own_prompt(self.field) {
            ui.vertical_centered(|ui| {
                card(MAGENTA).show(ui, |ui| {
                    explained(
                        ui,
                        egui::RichText::new(text::question(self.field, &prompt.question)).size(19.0),
                    )
                })
            });
        }
        self.switches(ui);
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
                if matches!(offer.choice, Choice::Stunt | Choice::Improvise) {
                    let is_entered = text_field(
                        ui,
                        &mut self.aim.words,
                        "Describe what you try",
                        Command::MAX_WORDS,
                        TARGETS_WIDTH - 130.0,
                    );
                    self.aim.picked = is_entered.then_some(offer);
                }
                self.offer(
                    ui,
                    Tile::new(&tools::target_name(self.field, &offer)).key(key).sized(15.0, 0.0),
                    offer,
                );
            }
        });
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

    fn hint(&self) -> &'static str {
        match self.aim.tool {
            _ if !self.aim.is_my_move => {
                "Drag to orbit, right-drag to pan, scroll to zoom. G pings the zone that you point at, and F1 opens the rules."
            }
            Some(Tool::Move(_)) if self.field.viewer() == Viewer::GM => {
                "Click a lit zone to move, or choose an ability and then its target."
            }
            Some(Tool::Move(_) | Tool::Weapon(..)) => {
                "Click a lit zone to move, or a ringed body part to attack. Point first to see the odds."
            }
            Some(_) => "Choose a target. Point first to see the odds.",
            None => "Point at a choice to see what it would do.",
        }
    }
}
