//! The pieces that every screen is made of.

mod buttons;
mod forms;

use std::sync::Arc;

use bevy_egui::egui::{
    self, Align, Align2, Color32, Context, Frame, Galley, Key, Layout, Rect, Response, RichText, Sense,
    Stroke, Ui, Vec2,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use redline_shared::{content::Mode, hunt::loadout::Loadout, text};

pub use self::buttons::{Tile, chip, confirmed, on_off, picker, setting, stepper, take_key};
pub(crate) use self::forms::{bare_dial, dial, dropdown, every, heading, load, one_of, select, toggles};
use super::{
    hotspots,
    theme::{GAP, ROUNDING, SMALL, display},
};
use crate::palette::{BACKGROUND, CYAN, LINE, PANEL, QUIET, TEXT};

pub fn title(text: impl AsRef<str>, size: f32, color: Color32) -> RichText {
    RichText::new(text.as_ref().to_uppercase()).font(display(size)).color(color)
}

pub fn small(text: impl Into<String>, color: Color32) -> RichText {
    RichText::new(text).font(SMALL).color(color)
}

/// The first of `wordings` that fits in `width`, in capitals, or else as much of the last as does.
pub fn fitted(ui: &Ui, wordings: &[String], size: f32, color: Color32, width: f32) -> Arc<Galley> {
    let lay_out = |words: &str| {
        let mut job = LayoutJob::simple_singleline(words.to_uppercase(), display(size), color);
        job.wrap = TextWrapping::truncate_at_width(width);
        ui.painter().layout_job(job)
    };
    let whole = wordings.iter().map(|words| lay_out(words)).find(|galley| !galley.elided);
    whole.unwrap_or_else(|| lay_out(wordings.last().map_or("", String::as_str)))
}

pub fn card(edge: Color32) -> Frame {
    Frame::new().fill(PANEL).stroke(Stroke::new(1.0, edge)).corner_radius(ROUNDING).inner_margin(GAP)
}

/// Something pinned to a side or corner of the window, `inset` from it.
pub fn pinned<R>(
    context: &Context,
    name: &str,
    anchor: Align2,
    inset: Vec2,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let offset = vec2(
        if anchor.x() == Align::Max { -inset.x } else { inset.x },
        if anchor.y() == Align::Max { -inset.y } else { inset.y },
    );
    egui::Area::new(egui::Id::new(name)).anchor(anchor, offset).fade_in(false).show(context, contents).inner
}

/// A card over the whole screen. `contents` returns whether it was closed, and this whether it is still open.
pub fn modal(context: &Context, name: &str, contents: impl FnOnce(&mut Ui) -> bool) -> bool {
    let modal = egui::Modal::new(egui::Id::new(name)).backdrop_color(BACKGROUND.gamma_multiply(0.8));
    let shown = modal.frame(card(CYAN).inner_margin(GAP * 2.0)).show(context, contents);
    !shown.inner && !shown.should_close()
}

/// A [`modal`] with a heading and a Done button.
pub fn dialog(context: &Context, heading: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    modal(context, heading, |ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = GAP;
        let mut is_closed = false;
        row(
            ui,
            |ui| drop(ui.label(title(heading, 30.0, TEXT))),
            |ui| is_closed = Tile::new("Done").lit(true).clicked(ui),
        );
        contents(ui);
        is_closed
    })
}

/// Darkens the city behind a screen.
pub fn dim_the_city(context: &Context) {
    let painter = context.layer_painter(egui::LayerId::background());
    painter.rect_filled(context.viewport_rect(), 0.0, BACKGROUND.gamma_multiply(0.85));
}

/// One of a list: a name over a line about it, with buttons at the right.
pub fn entry(ui: &mut Ui, name: &str, about: RichText, buttons: impl FnOnce(&mut Ui)) {
    card(LINE).fill(BACKGROUND).inner_margin(vec2(GAP, GAP / 2.0)).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(GAP / 2.0, 0.0);
        row(ui, |ui| drop(ui.label(title(name, 19.0, TEXT))), buttons);
        ui.add(egui::Label::new(about).truncate());
    });
}

/// A scrolling list of [`entry`]s, of which only those in view are laid out.
pub fn entries<T>(ui: &mut Ui, all: &[T], height: f32, mut show: impl FnMut(&mut Ui, &T)) {
    const ENTRY_HEIGHT: f32 = 52.0;
    let height = height.min((ENTRY_HEIGHT + GAP) * all.len() as f32);
    let list = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    list.show_rows(ui, ENTRY_HEIGHT, all.len(), |ui, visible| {
        all[visible].iter().for_each(|each| show(ui, each))
    });
}

/// Up to `height` of something, with a bar that shows when there is more.
pub fn scrolling<R>(
    ui: &mut Ui,
    id: impl egui::AsIdSalt,
    height: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    ui.spacing_mut().scroll = egui::style::ScrollStyle {
        floating_allocated_width: GAP,
        floating_width: 4.0,
        ..egui::style::ScrollStyle::thin()
    };
    egui::ScrollArea::vertical()
        .id_salt(id)
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, contents)
        .inner
}

/// A gap through which the showroom is seen, and dragged round.
pub fn stage(ui: &mut Ui, size: Vec2) -> Response {
    let stage = ui.allocate_response(size, Sense::DRAG);
    ui.painter().text(stage.rect.right_bottom(), Align2::RIGHT_BOTTOM, "Drag to turn", SMALL, QUIET);
    stage
}

/// A label in which pointing at any rules term explains it.
pub fn explained(ui: &mut Ui, mode: Mode, words: RichText) {
    let (corner, galley, response) = egui::Label::new(words).layout_in_ui(ui);
    let place = response.hover_pos().map(|pointer| galley.cursor_from_pos(pointer - corner).index.0);
    if let Some((term, meaning)) = place.and_then(|place| text::term_in(mode, galley.text(), place)) {
        response.on_hover_ui_at_pointer(|ui| {
            ui.label(title(term, 17.0, CYAN));
            ui.label(meaning);
        });
    }
    ui.painter().galley(corner, galley, TEXT);
}

/// A line with something at each end. The right is laid out first, from its edge inwards.
pub fn row(ui: &mut Ui, left: impl FnOnce(&mut Ui), right: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            right(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                left(ui);
            });
        });
    });
}

/// A bar of `total` cells, of which the first `filled` are lit. If they don't all fit, each stands for several.
pub fn pips(ui: &mut Ui, size: Vec2, filled: u16, total: u16, color: impl Fn(u16) -> Color32) -> Response {
    const NARROWEST_CELL: f32 = 4.0;
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    let cells = total.min((size.x / NARROWEST_CELL) as u16).max(1);
    let width = rect.width() / f32::from(cells);
    for cell in 0..cells {
        let is_lit = u32::from(cell) * u32::from(total) < u32::from(filled) * u32::from(cells);
        let shape = Rect::from_min_size(
            rect.min + vec2(f32::from(cell) * width, 0.0),
            vec2((width - 1.5).max(1.0), size.y),
        );
        ui.painter().rect_filled(shape, 0.0, if is_lit { color(cell) } else { LINE });
    }
    response
}

/// What each weapon, mod and system does.
pub fn gear_list(ui: &mut Ui, Loadout { weapons, systems }: &Loadout) {
    let weapons = weapons.iter().flat_map(|weapon| {
        let mods = weapon.mods.iter().map(|each| (each.to_string(), each.about().to_owned()));
        [(weapon.core.to_string(), weapon.core.about().to_owned())].into_iter().chain(mods)
    });
    let systems = systems.iter().map(|fitting| match fitting.ability() {
        Some(each) => (
            format!("{}: {}", fitting.system, each.name),
            text::numbers(each.dice, each.range, each.area, &each.effects),
        ),
        None => (format!("{} ({})", fitting.system, fitting.points), fitting.system.about().to_owned()),
    });
    spec_list(ui, weapons.chain(systems));
}

/// Each part's name, over what it does.
pub fn spec_list(ui: &mut Ui, parts: impl IntoIterator<Item = (String, String)>) {
    ui.set_max_width(420.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    for (name, about) in parts {
        ui.label(title(name, 15.0, CYAN));
        ui.label(small(about, QUIET));
    }
}

/// A one-line field, known by its hint. Returns whether Enter was pressed in it.
pub fn text_field(ui: &mut Ui, text: &mut String, hint: &str, limit: usize, width: f32) -> bool {
    let response = ui.add(
        egui::TextEdit::singleline(text)
            .id(egui::Id::new(hint))
            .hint_text(RichText::new(hint).color(QUIET.gamma_multiply(0.7)))
            .char_limit(limit)
            .desired_width(width)
            .margin(GAP * 0.75),
    );
    hotspots::mark(ui, hint, response.rect.center());
    response.lost_focus() && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter))
}
