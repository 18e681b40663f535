//! The bar of choices, the targets of the tool in hand, and the preview of whichever is pointed at.

mod pools;
mod preview;
mod sortie;
mod targets;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Key, Ui, vec2},
};
use egui_phosphor::fill as icon;
use redline_shared::{
    arena::{terrain::FEATURES_A_PLAYER, turn::actions_left},
    content::Mode,
    engine::{Choice, Field, Offer},
    hunt::{cost::Slot, gear::Policy, orders::Order},
    ids::{Seat, Viewer},
    phases::Phase,
    text::Line,
};

use super::{
    ACTION_BAR_HEIGHT,
    aim::{Aim, own_fighter},
    desk::Desk,
    foot_bar, orders,
    tools::{self, ArenaTool, Rack, Tool},
};
use crate::{
    palette::{AMBER, CYAN, LIME, LINE, QUIET, of_tone},
    playback::Playback,
    session::Session,
    ui::{
        theme::GAP,
        widgets::{Tile, chip, pinned, row, title},
    },
};

#[rustfmt::skip]
const TOOL_KEYS: [Key; 10] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9, Key::Num0];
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
    let rack = Rack::of(&field, &aim.offers);
    let mut bar = Bar { field: &field, aim: &mut aim, previewed: under_pointer };
    if bar.aim.is_my_move {
        let (width, shift) =
            if desk.is_open { (TARGETS_WIDTH - 90.0, GAP * 4.5) } else { (TARGETS_WIDTH, -GAP * 4.0) };
        pinned(context, "targets", Align2::CENTER_BOTTOM, vec2(shift, ACTION_BAR_HEIGHT + GAP), |ui| {
            ui.set_width(width);
            bar.targets(ui, &rack.rare)
        });
    }
    let mut odds = None;
    foot_bar(context, if bar.aim.is_my_move { CYAN } else { LINE }, |ui| {
        bar.tools(ui, &rack, playback.headline());
        ui.horizontal(|ui| {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let skip = Tile::new("Skip").key(Key::Space).accent(QUIET).sized(13.0, 0.0);
                skip.enabled(playback.is_busy()).clicked(ui).then(|| playback.skip());
                bar.second_thoughts(ui);
                (field.viewer() == Viewer::GM && field.outcome().is_none()).then(|| desk.toggle(ui));
                row(ui, |ui| odds = bar.preview(ui), |_| {});
            });
        });
    });
    odds.inspect(|odds| preview::odds(context, odds));
    Ok(())
}

struct Bar<'a, 'w, 's> {
    field: &'a Field<'w, 's>,
    aim: &'a mut Aim,
    previewed: Option<Offer>,
}

impl Bar<'_, '_, '_> {
    fn tools(&mut self, ui: &mut Ui, rack: &Rack, headline: Option<&Line>) {
        let layout = egui::Layout::right_to_left(egui::Align::Center);
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 46.0), layout, |ui| {
            rack.last.into_iter().for_each(|offer| self.way_out(ui, offer, rack));
            (!rack.rare.is_empty()).then(|| self.more(ui, &rack.rare));
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                self.allowance(ui);
                if let Some(Line { text, tone }) = headline.filter(|_| rack.shown.is_empty()) {
                    ui.add_space(GAP);
                    ui.add(
                        egui::Label::new(egui::RichText::new(text).size(20.0).color(of_tone(*tone)))
                            .truncate(),
                    );
                    return;
                }
                egui::ScrollArea::horizontal().show(ui, |ui| {
                    ui.spacing_mut().item_spacing.x = if rack.is_roomy { GAP } else { GAP / 2.0 };
                    let keys = TOOL_KEYS.map(Some).into_iter().chain(std::iter::repeat(None));
                    for (&offer, key) in rack.shown.iter().zip(keys) {
                        self.tool(ui, offer, key, rack.is_roomy);
                    }
                });
            });
        });
    }

    /// End turn or Pass, which is lit when little else is left.
    fn way_out(&mut self, ui: &mut Ui, offer: Offer, rack: &Rack) {
        let label = match (offer.choice, self.field.mode()) {
            (Choice::Pass, _) => "Pass",
            (_, Mode::Sortie) => "Guard",
            _ => "End turn",
        };
        let (caption, is_spent) = match (own_fighter(self.field), self.field.phase()) {
            (Some(_), Phase::Terrain) => ("Done", false),
            (Some(_), Phase::Deployment) => ("Stay here", false),
            (Some(mech), _) => (label, actions_left(self.field, mech) == 0),
            _ if self.field.mode() == Mode::Sortie => (label, false),
            (None, _) => {
                let is_free = |offer: &Offer| {
                    offer
                        .verdict
                        .is_ok_and(|cost| cost.slot == Slot::Free || matches!(offer.choice, Choice::Do(_)))
                };
                (label, !rack.shown.iter().any(is_free))
            }
        };
        let tile = Tile::new(label).shown_as(caption).key(Key::Enter).accent(LIME).sized(22.0, 0.0);
        self.offer(ui, tile.lit(is_spent && offer.prompt.is_none()), offer);
    }

    fn more(&mut self, ui: &mut Ui, rare: &[Offer]) {
        let is_in_hand = rare.iter().any(|offer| Some(Tool::of(offer)) == self.aim.tool);
        let count = format!("{} to use", rare.iter().filter(|offer| offer.verdict.is_ok()).count());
        let tile = Tile::new("More").note(&count, QUIET).key(Key::M).sized(14.0, 0.0);
        self.aim.is_browsing ^=
            tile.enabled(self.aim.is_my_move).lit(self.aim.is_browsing || is_in_hand).clicked(ui);
    }

    fn allowance(&self, ui: &mut Ui) {
        let count = |ui: &mut Ui, name: &str, left: u8, size, about: &str| {
            ui.label(title(format!("{name} {left}"), size, if left > 0 { CYAN } else { QUIET }))
                .on_hover_text(about);
        };
        let idle = |ui: &mut Ui, mark: &str, name: &str| {
            drop(ui.label(title(format!("{mark} {name}"), 22.0, QUIET)))
        };
        match (self.field.viewer().seat(), own_fighter(self.field)) {
            _ if let Some(who) = self.aim.led.and_then(|id| self.field.contender(id)) => {
                self.name_tag(ui, who)
            }
            (_, Some(mech)) => match self.field.phase() {
                Phase::Terrain => {
                    let left = FEATURES_A_PLAYER.saturating_sub(mech.tactics.features_added);
                    count(
                        ui,
                        "Add",
                        left * u8::from(mech.turn.acting),
                        22.0,
                        "Features left to add to the map.",
                    )
                }
                Phase::Deployment => {}
                phase => {
                    let has_move = mech.turn.acting && !mech.tactics.has_moved && phase != Phase::FirstStrike;
                    let actions = actions_left(self.field, mech) * u8::from(mech.turn.acting);
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 0.0;
                        ui.spacing_mut().interact_size.y = 0.0;
                        count(
                            ui,
                            "Move",
                            has_move.into(),
                            17.0,
                            "One run a turn, to any zone that you can reach.",
                        );
                        count(ui, "Actions", actions, 17.0, "One a turn, or three after a Push.");
                    });
                }
            },
            (Some(Seat::Gm), _) => match self.aim.kaiju.and_then(|id| self.field.kaiju(id)) {
                Some(kaiju) => count(ui, "Uses", kaiju.uses_left(), 22.0, "Ability uses left this round."),
                None => idle(ui, icon::GAVEL, "Referee"),
            },
            (Some(Seat::Pilot(id)), _)
                if let Some(mech) = self.field.fighting_mech(id)
                    && self.field.mode() == Mode::Hunt =>
            {
                let about = "Actions left that cost no Strain. A repeat, or one more, strains a stat.";
                count(ui, "Free", mech.turn.unstrained_left(), 22.0, about)
            }
            _ => idle(ui, icon::EYE, "Watching"),
        }
    }

    /// Standing orders and Undo, which cost nothing.
    fn second_thoughts(&mut self, ui: &mut Ui) {
        if self.field.mode() == Mode::Arena {
            return self.strike_first(ui);
        }
        let standing = orders::standing(self.field);
        if standing.is_empty() && orders::heroes(self.field).next().is_none() {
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

    /// The Arena's only standing order.
    fn strike_first(&mut self, ui: &mut Ui) {
        if let Some(offer) = self.aim.order {
            let is_armed = offer.choice == Choice::Order(Order::StrikeFirst(false));
            let caption = if is_armed { "Strike First: armed" } else { "Strike First: off" };
            self.offer(
                ui,
                chip("Strike First").shown_as(caption).key(Key::S).accent(AMBER).lit(is_armed),
                offer,
            );
        }
    }

    fn tool(&mut self, ui: &mut Ui, offer: Offer, key: Option<Key>, is_roomy: bool) {
        let (tool, (label, icon), (note, color)) =
            (Tool::of(&offer), tools::name(self.field, &offer), tools::note(self.field, &offer));
        let tile = Tile::new(&label).note(&note, color).key(key).lit(self.aim.tool == Some(tool));
        let tile = match tool {
            _ if is_roomy => tile.icon(icon).sized(16.0, 0.0),
            // These icons are the map's legend.
            Tool::Arena(ArenaTool::Landscape(_)) => tile.icon(icon).sized(14.0, 0.0),
            _ => tile.sized(14.0, 0.0),
        };
        if matches!(tool, Tool::Single(..)) {
            return self.offer(ui, tile, offer);
        }
        let is_suggested =
            self.aim.tool != Some(tool) && self.aim.suggested.is_some_and(|each| Tool::of(&each) == tool);
        let pressed = tile.enabled(offer.verdict.is_ok()).suggested(is_suggested).show(ui);
        self.previewed = pressed.is_pointed_at.then_some(offer).or(self.previewed);
        pressed.fired.then(|| self.aim.take_up(tool));
    }

    /// A button that takes an offer.
    fn offer(&mut self, ui: &mut Ui, tile: Tile, offer: Offer) {
        let is_suggested = self.aim.suggested.is_some_and(|each| each.choice == offer.choice);
        let pressed = tile.enabled(offer.verdict.is_ok()).suggested(is_suggested).show(ui);
        if pressed.is_pointed_at {
            self.previewed = Some(offer);
            self.aim.hovered = self.aim.spot_of(&offer);
        }
        self.aim.picked = pressed.fired.then_some(offer).or(self.aim.picked);
    }
}
