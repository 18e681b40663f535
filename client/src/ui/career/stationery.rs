//! What the office's pages are laid out and stamped with.

use bevy_egui::egui::{
    self, Align2, Color32, Context, Pos2, Rect, Shape, Stroke, Ui, emath::Rot2, epaint::TextShape, vec2,
};
use redline_shared::text::career::dollars;

use crate::{
    palette::{LIME, MAGENTA, QUIET},
    ui::{
        hotspots,
        theme::{CARD_TRIM, GAP, display},
        widgets::{card, chip, pinned, row, title},
    },
};

/// Takes a strip off the top of `rest`, and a gap.
pub fn cut_top(rest: &mut Rect, height: f32) -> Rect {
    let strip = rest.with_max_y(rest.top() + height);
    rest.set_top(strip.bottom() + GAP);
    strip
}

pub fn cut_left(rest: &mut Rect, width: f32) -> Rect {
    let strip = rest.with_max_x(rest.left() + width);
    rest.set_left(strip.right() + GAP);
    strip
}

pub fn area<R>(context: &Context, name: &str, place: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    pinned(context, name, Align2::LEFT_TOP, place.min.to_vec2(), |ui| {
        ui.set_width(place.width());
        ui.set_height(place.height());
        contents(ui)
    })
}

/// A card that fills `place`.
pub fn panel(context: &Context, name: &str, place: Rect, edge: Color32, contents: impl FnOnce(&mut Ui)) {
    area(context, name, place, |ui| {
        card(edge).show(ui, |ui| {
            ui.set_width(place.width() - CARD_TRIM);
            ui.set_height(place.height() - CARD_TRIM);
            contents(ui);
        })
    });
}

pub const fn tone_of(amount: i64) -> Color32 {
    match amount {
        ..0 => MAGENTA,
        0 => QUIET,
        1.. => LIME,
    }
}

pub fn money(amount: impl Into<i64>, size: f32) -> egui::RichText {
    let amount = amount.into();
    title(dollars(amount), size, tone_of(amount))
}

/// A line of a table: words at the left, a figure at the right, and a tooltip over both.
pub fn line(ui: &mut Ui, words: egui::RichText, figure: egui::RichText, about: &str) {
    let name = words.text().to_owned();
    let drawn = ui.scope(|ui| row(ui, |ui| drop(ui.label(words)), |ui| drop(ui.label(figure)))).response;
    hotspots::mark(ui, name, drawn.rect.center());
    (!about.is_empty()).then(|| drawn.on_hover_text(about));
}

/// A sum that can be typed or stepped, laid out from the right.
pub fn sum_dial(ui: &mut Ui, name: &str, sum: &mut i32, range: std::ops::RangeInclusive<i32>) {
    const STEP: i32 = 500;
    let step = |ui: &mut Ui, verb: &str, sign: &str| {
        i32::from(chip(&format!("{verb} {name}")).shown_as(sign).sized(14.0, 26.0).clicked(ui))
    };
    ui.spacing_mut().item_spacing.x = 2.0;
    let more = step(ui, "More", "+");
    let field =
        egui::DragValue::new(sum).range(range.clone()).speed(0).prefix("$").update_while_editing(false);
    let response = ui.push_id(name, |ui| ui.add_sized(vec2(76.0, 22.0), field)).inner;
    hotspots::mark(ui, format!("Type {name}"), response.rect.center());
    let less = step(ui, "Less", "−");
    *sum = sum.saturating_add((more - less) * STEP).clamp(*range.start(), *range.end());
}

/// A rubber stamp on `paper`, not quite straight.
pub fn stamp(painter: &egui::Painter, middle: Pos2, words: &str, size: f32, ink: Color32, paper: Color32) {
    const TILT: f32 = -0.16;
    let galley = painter.layout_no_wrap(words.to_uppercase(), display(size), ink);
    let (half, turn) = (galley.size() / 2.0, Rot2::from_angle(TILT));
    for (margin, width) in [(7.0, 3.0), (3.0, 1.0)] {
        let reach = half + vec2(margin + size * 0.25, margin);
        let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
        let corners = corners.map(|corner| middle + turn * (corner * reach));
        painter.add(Shape::convex_polygon(corners.into(), paper, Stroke::new(width, ink)));
    }
    painter.add(TextShape::new(middle - turn * half, galley, ink).with_angle(TILT));
}
