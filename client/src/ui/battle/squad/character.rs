//! A Sortie character's card: Willpower, Deus Ex Machina and whatever is readied or amiss.

use bevy_egui::egui::{self, Painter, Rect, Sense, Ui, vec2};
use egui_phosphor::fill as icon;
use redline_shared::{
    engine::Field,
    sortie::{character::Character, methods::HarmKind},
    text,
};

use super::{dossier, heroism, name_and_player, tag};
use crate::{
    palette::{self, AMBER, BACKGROUND, LIME, MAGENTA, QUIET, TEXT},
    ui::{
        battle::legend,
        widgets::{row, small, title},
    },
};

const TRACK_HEIGHT: f32 = 13.0;

pub fn card(ui: &mut Ui, field: &Field, who: Character, player: Option<(&str, bool)>) {
    let color = palette::team(who.team());
    let name = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.label(title(legend::of_team(who.team()), 10.0, color)).on_hover_text(who.team().name());
        if who.dossier.is_leader && field.squadmates_of(who).next().is_some() {
            ui.label(title(legend::LEADER, 13.0, color)).on_hover_text(format!("{}'s leader.", who.team()));
        }
        name_and_player(ui, who.view, color, player, |ui| dossier::show(ui, who))
    };
    row(ui, name, |ui| _ = who.is_fighting().then(|| heroism::points(ui, who.view)));
    if let Some(fate) = who.view.record.fate {
        return tag(ui, format!("{} {fate}", icon::SKULL), MAGENTA, fate.about());
    }
    let left = |ui: &mut Ui| {
        let figure = format!("{}/{}", who.willpower_left(), who.dossier.willpower());
        let figure = title(figure, 14.0, if who.is_cornered() { AMBER } else { TEXT });
        ui.add_sized(vec2(32.0, TRACK_HEIGHT), egui::Label::new(figure).extend())
            .on_hover_ui(|ui| explain_track(ui, who));
    };
    row(ui, |ui| track(ui, who), left);
    ui.horizontal_wrapped(|ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        troubles(ui, who);
        heroism::friends(ui, field, who.view);
    });
}

/// A box for each point of Willpower. Harm fills them from the right, each kind with its own mark.
fn track(ui: &mut Ui, who: Character) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), TRACK_HEIGHT), Sense::hover());
    let boxes = who.dossier.willpower().max(1);
    let mut harm = HarmKind::ALL.iter().flat_map(|&kind| (0..who.track.of(kind)).map(move |_| kind));
    let pitch = rect.width() / f32::from(boxes);
    for place in (0..boxes).rev() {
        let corner = rect.min + vec2(f32::from(place) * pitch, 0.0);
        let cell = Rect::from_min_size(corner, vec2((pitch - 1.5).max(1.0), rect.height()));
        match harm.next() {
            Some(kind) => mark(ui.painter(), cell, kind),
            None => _ = ui.painter().rect_filled(cell, 0.0, palette::team(who.team())),
        }
    }
    response.on_hover_ui(|ui| explain_track(ui, who));
}

fn mark(painter: &Painter, cell: Rect, kind: HarmKind) {
    painter.rect_filled(cell, 0.0, BACKGROUND);
    let shape = Rect::from_center_size(cell.center(), vec2(cell.width().min(9.0) - 1.0, 9.0));
    let stroke = (1.5, legend::of_harm(kind).1);
    match kind {
        HarmKind::Physical => {
            painter.line_segment([shape.left_bottom(), shape.right_top()], stroke);
            painter.line_segment([shape.left_top(), shape.right_bottom()], stroke);
        }
        HarmKind::Social => _ = painter.circle_filled(shape.center(), shape.width() / 2.0, stroke.1),
        HarmKind::Mental => {
            for rise in [-3.5, 0.0, 3.5] {
                painter.hline(shape.x_range(), shape.center().y + rise, stroke);
            }
        }
    }
}

fn explain_track(ui: &mut Ui, who: Character) {
    ui.label(title(text::sortie::track(who), 15.0, TEXT));
    for &kind in HarmKind::ALL {
        ui.horizontal(|ui| {
            let (cell, _) = ui.allocate_exact_size(egui::Vec2::splat(TRACK_HEIGHT), Sense::hover());
            mark(ui.painter(), cell, kind);
            ui.label(small(format!("{kind}. {}", kind.about()), legend::of_harm(kind).1));
        });
    }
    ui.label(small("When harm of any kind fills the track, they are out.", QUIET));
}

fn troubles(ui: &mut Ui, who: Character) {
    // A mecha's harm is all of one kind, unless the GM has been busy.
    for &kind in HarmKind::ALL.iter().filter(|_| who.dossier.is_on_foot || who.track.passing() > 0) {
        if let amount @ 1.. = who.track.of(kind) {
            let (mark, color) = legend::of_harm(kind);
            tag(
                ui,
                format!("{mark} {amount}"),
                color,
                format!("{amount} {} harm. {}", kind.id(), kind.about()),
            );
        }
    }
    if who.reserves.is_blacked_out {
        tag(ui, format!("{} Blacked out", legend::BLACKOUT), AMBER, "They lose their next action.");
    }
    if who.reserves.is_pinned {
        tag(ui, format!("{} Pinned", icon::PUSH_PIN), AMBER, "Their next attack has 1 die fewer.");
    }
    if let Some(schema) = who.drawn_schema() {
        let about = format!("Readied: {}. {}", schema.name, schema.kind.about());
        tag(ui, format!("{} {} +{}", legend::SCHEMA, schema.kind, schema.rating), LIME, about);
    }
}
