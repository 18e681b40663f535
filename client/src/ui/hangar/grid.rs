//! A table of figures, each shaded by how good it is.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, vec2};

use crate::{
    palette::{BACKGROUND, CYAN, QUIET, TEXT},
    ui::{
        hotspots,
        theme::{SMALL, display},
    },
};

const ROW_HEIGHT: f32 = 22.0;
/// Of the chart that explains a cell.
pub const CHART_WIDTH: f32 = 290.0;

pub struct Cell {
    pub figure: String,
    /// From 0 to 1.
    pub strength: f64,
}

/// Rows and columns are each a value and its label. `explain` fills a cell's tooltip.
pub fn show<R: Copy, C: Copy>(
    ui: &mut Ui,
    rows: &[(R, String)],
    columns: &[(C, String)],
    cell: impl Fn(R, C) -> Option<Cell>,
    explain: impl Fn(&mut Ui, R, C),
) {
    let height = ROW_HEIGHT * (rows.len() + 1) as f32;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let painter = ui.painter();
    let labels = (1..=u8::MAX).zip(rows).map(|(down, (_, label))| {
        let start = rect.min + vec2(0.0, (f32::from(down) + 0.5) * ROW_HEIGHT);
        painter.text(start, Align2::LEFT_CENTER, label, SMALL, QUIET).width()
    });
    let indent = labels.fold(0.0, f32::max) + 6.0;
    let size = vec2((rect.width() - indent) / columns.len() as f32, ROW_HEIGHT);
    for (across, (column, heading)) in (0..=u8::MAX).zip(columns) {
        let place = |down: u8| {
            Rect::from_min_size(rect.min + vec2(indent, 0.0) + vec2(across.into(), down.into()) * size, size)
        };
        painter.text(place(0).center(), Align2::CENTER_CENTER, heading, SMALL, QUIET);
        for (down, (row, label)) in (1..=u8::MAX).zip(rows) {
            let (place, Some(Cell { figure, strength })) = (place(down), cell(*row, *column)) else {
                continue;
            };
            painter.rect_filled(
                place.shrink(1.0),
                2.0,
                BACKGROUND.lerp_to_gamma(CYAN, strength as f32 * 0.55),
            );
            let ink = if strength > 0.0 { TEXT } else { QUIET };
            painter.text(place.center(), Align2::CENTER_CENTER, figure, display(16.0), ink);
            hotspots::mark(ui, format!("{label}, {heading}"), place.center());
            ui.interact(place, ui.id().with((down, across)), Sense::hover())
                .on_hover_ui(|ui| explain(ui, *row, *column));
        }
    }
}
