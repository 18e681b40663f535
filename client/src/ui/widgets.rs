//! The pieces that every screen is made of.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, Align, Align2, Color32, Context, Frame, Key, Layout, Rect, Response, RichText, Sense, Stroke,
    StrokeKind, Ui, Vec2, vec2,
};
use redline_shared::{hunt::loadout::Loadout, text};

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
    ui.set_max_width(420.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    for (name, about) in weapons.chain(systems) {
        ui.label(title(name, 15.0, CYAN));
        ui.label(small(about, QUIET));
    }
}

/// The game's button: a label in capitals, and perhaps an icon, a key and a line beneath.
#[must_use]
pub struct Tile<'a> {
    label: &'a str,
    /// What is written on it, if its label says more than there is room for.
    caption: Option<&'a str>,
    about: &'a str,
    icon: &'a str,
    note: Option<(&'a str, Color32)>,
    key: Option<Key>,
    accent: Color32,
    is_lit: bool,
    is_enabled: bool,
    size: f32,
    width: f32,
}

pub struct Pressed {
    pub response: Response,
    /// By pointer or by key, while enabled.
    pub fired: bool,
}

impl<'a> Tile<'a> {
    pub const fn new(label: &'a str) -> Self {
        Self {
            label,
            caption: None,
            about: "",
            icon: "",
            note: None,
            key: None,
            accent: CYAN,
            is_lit: false,
            is_enabled: true,
            size: 17.0,
            width: 0.0,
        }
    }

    pub const fn icon(self, icon: &'a str) -> Self {
        Self { icon, ..self }
    }

    pub const fn shown_as(self, caption: &'a str) -> Self {
        Self { caption: Some(caption), ..self }
    }

    /// Its tooltip.
    pub const fn about(self, about: &'a str) -> Self {
        Self { about, ..self }
    }

    pub const fn note(self, note: &'a str, color: Color32) -> Self {
        Self { note: Some((note, color)), ..self }
    }

    pub fn key(self, key: impl Into<Option<Key>>) -> Self {
        Self { key: key.into(), ..self }
    }

    pub const fn accent(self, accent: Color32) -> Self {
        Self { accent, ..self }
    }

    pub const fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    pub const fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// The size of its label, and its least width.
    pub const fn sized(self, size: f32, width: f32) -> Self {
        Self { size, width, ..self }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).fired
    }

    pub fn show(self, ui: &mut Ui) -> Pressed {
        let is_lit = self.is_lit && self.is_enabled;
        let shade = |color: Color32| match (is_lit, self.is_enabled) {
            (true, _) => BACKGROUND,
            (_, true) => color,
            (_, false) => QUIET.gamma_multiply(0.55),
        };
        let lay_out = |text: String, font, color| ui.painter().layout_no_wrap(text, font, shade(color));
        let label = lay_out(
            format!("{} {}", self.icon, self.caption.unwrap_or(self.label).to_uppercase()).trim().into(),
            display(self.size),
            TEXT,
        );
        let note = self.note.map(|(note, color)| lay_out(note.into(), SMALL, color));
        let key = self.key.map(|key| lay_out(key.name().into(), SMALL, self.accent));

        let padding = vec2(self.size * 0.6, self.size * 0.3);
        let [note_size, key_size] =
            [&note, &key].map(|text| text.as_ref().map_or(Vec2::ZERO, |text| text.size()));
        let indent = if key.is_some() { key_size.x + GAP } else { 0.0 };
        let size =
            vec2(label.size().x.max(note_size.x) + indent, label.size().y + note_size.y) + padding * 2.0;
        // Not focusable: Enter and Space have their own jobs in a battle.
        let (rect, response) = ui.allocate_exact_size(size.max(vec2(self.width, 0.0)), Sense::CLICK);

        let is_hot = response.hovered() && self.is_enabled;
        let fill = if is_lit {
            self.accent.lerp_to_gamma(TEXT, f32::from(is_hot) * 0.35)
        } else if is_hot {
            LINE
        } else {
            BACKGROUND
        };
        let edge = if is_hot || is_lit {
            self.accent
        } else if self.is_enabled {
            self.accent.lerp_to_gamma(LINE, 0.7)
        } else {
            LINE
        };
        let (painter, corner) = (ui.painter(), rect.min + padding + vec2(indent, 0.0));
        painter.rect(rect, ROUNDING, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        key.into_iter().for_each(|key| {
            painter.galley(rect.left_center() + vec2(padding.x, -key_size.y / 2.0), key, TEXT)
        });
        note.into_iter().for_each(|note| painter.galley(corner + vec2(0.0, label.size().y), note, TEXT));
        painter.galley(corner, label, TEXT);

        let response = if self.about.is_empty() { response } else { response.on_hover_text(self.about) };
        if self.is_enabled && ui.is_rect_visible(rect) {
            hotspots::mark(ui, self.label, rect.center());
        }
        let fired = self.is_enabled && (response.clicked() || self.key.is_some_and(|key| take_key(ui, key)));
        Pressed { response, fired }
    }
}

/// A small button, for one of many.
pub const fn chip(label: &str) -> Tile<'_> {
    Tile::new(label).sized(14.0, 0.0)
}

/// A chip for each option, which comes with its label and tooltip.
pub fn picker<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String, String)>,
) {
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    for (option, label, about) in options {
        if chip(&label).about(&about).lit(option == *value).clicked(ui) {
            *value = option;
        }
    }
}

/// A number between a minus and a plus.
pub fn stepper(ui: &mut Ui, name: &str, value: &mut u8, range: RangeInclusive<u8>) {
    ui.allocate_ui_with_layout(vec2(84.0, 24.0), Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let is_lowered = chip(&format!("Less {name}"))
            .shown_as("−")
            .sized(16.0, 26.0)
            .enabled(*value > *range.start())
            .clicked(ui);
        ui.add_sized(vec2(30.0, 24.0), egui::Label::new(title(value.to_string(), 22.0, CYAN)));
        let is_raised = chip(&format!("More {name}"))
            .shown_as("+")
            .sized(16.0, 26.0)
            .enabled(*value < *range.end())
            .clicked(ui);
        *value = *value + u8::from(is_raised) - u8::from(is_lowered);
    });
}

/// Whether `key` has just gone down outside any text field. Holding it doesn't repeat a command.
pub fn take_key(ui: &Ui, key: Key) -> bool {
    let is_press = |event: &egui::Event| matches!(event, egui::Event::Key { key: each, pressed: true, repeat: false, .. } if *each == key);
    !ui.egui_wants_keyboard_input()
        && ui.input_mut(|input| {
            input.events.iter().any(is_press) && input.consume_key(egui::Modifiers::NONE, key)
        })
}

/// A one-line field, known by its hint. Returns whether Enter was pressed in it.
pub fn text_field(ui: &mut Ui, text: &mut String, hint: &'static str, limit: usize, width: f32) -> bool {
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
