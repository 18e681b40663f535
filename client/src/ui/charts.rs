//! Drawing every way that a roll can go.

use bevy_egui::egui::{Align2, Color32, FontId, Sense, Ui, pos2, vec2};
use redline_shared::text::{Bar, Chart, percent};

use super::{theme::SMALL, widgets::title};
use crate::palette::{AMBER, BACKGROUND, CYAN, QUIET, TEXT};

const TINY: FontId = FontId::proportional(11.0);
const LINE_HEIGHT: f32 = 13.0;
const TALLEST_BAR: f32 = 46.0;
/// What one figure needs.
const LABEL_WIDTH: f32 = 27.0;

pub fn show(ui: &mut Ui, Chart { title: heading, bars }: &Chart, width: f32) {
    ui.label(title(heading, 14.0, TEXT));
    if bars.len() == 2 { split(ui, bars, width) } else { histogram(ui, bars, width) }
}

const fn color(bar: &Bar) -> Color32 {
    if bar.is_bad { AMBER } else { CYAN }
}

/// One strip, shared between two outcomes.
fn split(ui: &mut Ui, bars: &[Bar], width: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(width, 10.0 + LINE_HEIGHT + 4.0), Sense::hover());
    for (bar, align) in bars.iter().zip([Align2::LEFT_TOP, Align2::RIGHT_TOP]) {
        let corner = align.pos_in_rect(&rect);
        ui.painter().rect_filled(
            align.anchor_size(corner, vec2(width * bar.chance as f32, 10.0)),
            0.0,
            color(bar),
        );
        let words = format!("{} {}", percent(bar.chance), bar.label);
        ui.painter().text(corner + vec2(0.0, 12.0), align, words, SMALL, color(bar));
    }
}

fn histogram(ui: &mut Ui, bars: &[Bar], width: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(width, TALLEST_BAR + LINE_HEIGHT * 2.0), Sense::hover());
    let (painter, floor) = (ui.painter(), rect.bottom() - LINE_HEIGHT);
    let (pitch, likeliest) =
        (width / bars.len().max(1) as f32, bars.iter().map(|bar| bar.chance).fold(0.0, f64::max));
    let label_every = (LABEL_WIDTH / pitch).ceil() as usize;
    painter.rect_filled(rect.with_max_y(floor), 0.0, BACKGROUND);
    for (place, bar) in bars.iter().enumerate() {
        let foot = pos2(rect.left() + (place as f32 + 0.5) * pitch, floor);
        let size = vec2((pitch * 0.8).min(40.0), (TALLEST_BAR * (bar.chance / likeliest) as f32).max(1.0));
        let shape = Align2::CENTER_BOTTOM.anchor_size(foot, size);
        painter.rect_filled(shape, 0.0, color(bar));
        if place % label_every.max(1) == 0 {
            painter.text(foot, Align2::CENTER_TOP, &bar.label, TINY, TEXT);
            painter.text(shape.center_top(), Align2::CENTER_BOTTOM, percent(bar.chance), TINY, QUIET);
        }
    }
}
