//! A Sortie's round at a glance: everyone by initiative, with what they have declared.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Color32, Rect, Sense, StrokeKind, Ui, pos2, vec2},
};
use egui_phosphor::fill as icon;
use redline_shared::{
    content::Mode,
    engine::{Event, Field},
    ids::{MechId, Seat},
    phases::Phase,
    sortie::{
        Intent, SortieEvent,
        character::{Character, Declaration},
        rounds,
    },
    text,
};

use super::{TOP_BAR_HEIGHT, aim::Aim, clearing, desk::Desk, legend};
use crate::{
    palette::{self, AMBER, BACKGROUND, CYAN, LIME, LINE, MAGENTA, PANEL, QUIET, TEXT, VIOLET},
    playback::Playback,
    scene::Spot,
    settings::Settings,
    ui::{
        hotspots,
        theme::{GAP, ROUNDING, display},
        widgets::{fitted, pinned, small, title},
    },
};

pub const HEIGHT: f32 = HEADER + SLOT.y + PADDING;
const HEADER: f32 = 22.0;
const PADDING: f32 = GAP / 2.0;
/// At its widest.
const SLOT: egui::Vec2 = vec2(180.0, 58.0);
const BADGE: egui::Vec2 = vec2(22.0, 20.0);
const SHUFFLE_SECONDS: f32 = 0.25;

pub fn show(
    mut contexts: EguiContexts,
    mut playback: ResMut<Playback>,
    mut aim: ResMut<Aim>,
    desk: Res<Desk>,
    settings: Res<Settings>,
) -> Result {
    let actor = playback.history().get(..playback.place()).and_then(latest_actor);
    let (context, field) = (contexts.ctx_mut()?, playback.board.field());
    if field.mode() != Mode::Sortie || field.outcome().is_some() {
        return Ok(());
    }
    let mut order = field.initiative_order();
    order.extend(field.contenders().filter(|each| each.plan.initiative.is_none()));
    let room = clearing(context.viewport_rect(), desk.is_open, Mode::Sortie);
    let count = order.len().max(2) as f32;
    let pitch = ((room.width() - GAP * 2.0 - PADDING) / count).min(SLOT.x + PADDING);
    let size = vec2(pitch * count + PADDING, HEIGHT);
    let corner = vec2(room.center().x - size.x / 2.0, TOP_BAR_HEIGHT + GAP).round();
    pinned(context, "order track", Align2::LEFT_TOP, corner, |ui| {
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        ui.painter().rect(rect, ROUNDING, PANEL, (1.0, LINE), StrokeKind::Inside);
        directions(ui, rect.with_max_y(rect.top() + HEADER).shrink2(vec2(GAP, 0.0)), field.phase());
        for (place, &who) in order.iter().enumerate() {
            let (id, seconds) =
                (ui.id().with(who.id()), SHUFFLE_SECONDS * f32::from(!settings.reduced_motion));
            let place = ui.ctx().animate_value_with_time(id, place as f32, seconds);
            let corner = rect.min + vec2(PADDING + place * pitch, HEADER).round();
            let area = Rect::from_min_size(corner, vec2(pitch - PADDING, SLOT.y));
            let is_up = who.view.turn.acting || actor == Some(who.id());
            let slot = Slot { field: &field, who, is_up, secret: aim.sealed_by(&field, who) };
            slot.paint(ui, area);
            hotspots::mark(ui, format!("On the track: {}", who.name()), area.center());
            let response = ui.interact(area, id, Sense::CLICK);
            response.hovered().then(|| aim.point_at(Spot::Mech(who.id()), response.clicked()));
            response.on_hover_ui(|ui| slot.explain(ui));
        }
    });
    Ok(())
}

/// Whose action these events end in the middle of.
fn latest_actor(shown: &[Event]) -> Option<MechId> {
    shown.iter().rev().find_map(|event| match *event {
        Event::Sortie(SortieEvent::Acted { mech }) => Some(Some(mech)),
        Event::PhaseBegan { .. } | Event::Rewound { .. } => Some(None),
        _ => None,
    })?
}

/// Acting runs from the left, and declaring from the right.
fn directions(ui: &Ui, rect: Rect, now: Phase) {
    let (right, left) = (icon::ARROW_FAT_RIGHT, icon::ARROW_FAT_LEFT);
    for (phase, words, end) in [
        (Phase::Action, format!("FASTEST ACTS FIRST {right}"), Align2::LEFT_CENTER),
        (Phase::Declaration, format!("{left} SLOWEST DECLARES FIRST"), Align2::RIGHT_CENTER),
    ] {
        let color = if phase == now { CYAN } else { QUIET.gamma_multiply(0.6) };
        let written = ui.painter().text(end.pos_in_rect(&rect), end, words, display(14.0), color);
        ui.interact(written, ui.id().with(phase), Sense::hover()).on_hover_text(phase.about());
    }
}

struct Slot<'a, 'w, 's> {
    field: &'a Field<'w, 's>,
    who: Character<'a>,
    /// It is declaring, or acting.
    is_up: bool,
    /// What the viewer has sealed for it.
    secret: Option<Intent>,
}

impl Slot<'_, '_, '_> {
    fn is_viewer(&self, id: MechId) -> bool {
        self.field.viewer() == Seat::Pilot(id).into()
    }

    fn paint(&self, ui: &Ui, area: Rect) {
        let Self { who, is_up, .. } = *self;
        let (mut painter, team) = (ui.painter().clone(), palette::team(who.team()));
        let is_done = who.plan.has_acted && !is_up;
        let is_a_threat = !is_done && who.target().is_some_and(|target| self.is_viewer(target));
        let edge = match () {
            _ if is_up => (2.5, LIME),
            _ if is_a_threat => (1.5, MAGENTA),
            _ => (1.0, team.lerp_to_gamma(LINE, 0.6)),
        };
        painter.set_opacity(if is_done { 0.45 } else { 1.0 });
        painter.rect_filled(area, ROUNDING, BACKGROUND);
        let badge = Rect::from_min_size(area.min, BADGE);
        painter.rect_filled(badge, ROUNDING, team);
        let initiative = who.plan.initiative.map_or("–".into(), |total| total.to_string());
        painter.text(badge.center(), Align2::CENTER_CENTER, initiative, display(16.0), BACKGROUND);
        painter.rect_stroke(area, ROUNDING, edge, StrokeKind::Inside);

        let write = |indent: f32, level: f32, words: &[String], size: f32, color| {
            let words = fitted(ui, words, size, color, area.width() - indent - 3.0);
            painter.galley(
                pos2(area.left() + indent, area.top() + level - words.size().y / 2.0),
                words,
                color,
            );
        };
        let (names, color) = match self.is_viewer(who.id()) {
            true => (legend::names(who.team(), "You"), TEXT),
            false => (legend::names(who.team(), who.name()), team),
        };
        write(BADGE.x + PADDING, BADGE.y / 2.0 + 1.0, &names, 14.0, color);

        let (mark, deed, color) = self.deed();
        let mark = if is_done { icon::CHECK_FAT } else { mark };
        write(PADDING + 2.0, 31.0, &[format!("{mark} {deed}"), deed], 16.0, color);
        let (objects, color) = self.object();
        write(PADDING + 2.0, 47.0, &objects, 14.0, color);
    }

    /// An icon, a word or two, and their colour.
    fn deed(&self) -> (&'static str, String, Color32) {
        let Self { field, who, .. } = *self;
        let is_out_cold = who.reserves.is_blacked_out && !who.plan.has_acted;
        let (mark, color) = match who.plan.declaration {
            _ if is_out_cold => (legend::BLACKOUT, AMBER),
            Declaration::Open(intent) => {
                let (mark, name) = legend::of_intent(intent);
                return (mark, name.into(), TEXT);
            }
            Declaration::Sealed => (legend::SEALED, VIOLET),
            Declaration::Awaited if who.view.turn.acting => (icon::PLAY, LIME),
            Declaration::Awaited if !who.plan.has_acted => return (icon::HOURGLASS, "Waiting".into(), QUIET),
            Declaration::Awaited => (legend::BLACKOUT, QUIET),
        };
        (mark, text::sortie::declaration(field, who), color)
    }

    /// On whom, from the longest way of saying it to the shortest.
    fn object(&self) -> (Vec<String>, Color32) {
        if let Some(secret) = self.secret {
            return (
                vec![text::sortie::intent(self.field, secret), legend::of_intent(secret).1.into()],
                QUIET,
            );
        }
        let other = match self.who.intent() {
            Some(Intent::Attack { target: other, .. } | Intent::Rouse(other)) => self.field.character(other),
            _ => None,
        };
        let arrow = icon::ARROW_FAT_RIGHT;
        match other {
            None => (Vec::new(), QUIET),
            Some(other) if self.is_viewer(other.id()) => (vec![format!("{arrow} You")], MAGENTA),
            Some(other) => {
                let names = legend::names(other.team(), other.name());
                (names.map(|name| format!("{arrow} {name}")).into(), palette::team(other.team()))
            }
        }
    }

    fn explain(&self, ui: &mut Ui) {
        let Self { field, who, .. } = *self;
        ui.label(title(who.name(), 17.0, palette::team(who.team())));
        ui.label(text::sortie::declaration(field, who));
        let bonus = rounds::initiative(field, who);
        let initiative = who.plan.initiative.map_or("next round".into(), |total| total.to_string());
        ui.label(small(format!("Initiative {initiative}, from d10 + {bonus}."), QUIET));
        if who.plan.declaration == Declaration::Sealed {
            ui.label(small("It is opened when everyone on this initiative has declared.", VIOLET));
        }
    }
}
