//! The game's button, and the controls that are made of it.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, Align, Color32, Key, Layout, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::{row, title};
use crate::{
    palette::{BACKGROUND, CYAN, LIME, LINE, MAGENTA, QUIET, TEXT},
    ui::{
        hotspots,
        theme::{GAP, ROUNDING, SMALL, display},
    },
};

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
    is_suggested: bool,
    is_enabled: bool,
    size: f32,
    width: f32,
}

pub struct Pressed {
    pub response: Response,
    /// By the pointer, or by the keyboard's focus.
    pub is_pointed_at: bool,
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
            is_suggested: false,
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

    pub const fn suggested(self, is_suggested: bool) -> Self {
        Self { is_suggested, ..self }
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
        let (rect, response) = ui.allocate_exact_size(size.max(vec2(self.width, 0.0)), Sense::click());
        response.gained_focus().then(|| response.scroll_to_me(None));

        let is_pointed_at = response.hovered() || response.has_focus();
        let is_hot = is_pointed_at && self.is_enabled;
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
        // A tile that is wider than its label has it in the middle.
        let slack = if note.is_none() && key.is_none() { rect.width() - size.x } else { 0.0 };
        let (painter, corner) = (ui.painter(), rect.min + padding + vec2(indent + slack / 2.0, 0.0));
        painter.rect(rect, ROUNDING, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        if let Some(halo) = response.has_focus().then_some(TEXT).or(self.is_suggested.then_some(LIME)) {
            painter.rect_stroke(rect, ROUNDING, Stroke::new(3.0, halo), StrokeKind::Middle);
        }
        key.into_iter().for_each(|key| {
            painter.galley(rect.left_center() + vec2(padding.x, -key_size.y / 2.0), key, TEXT)
        });
        note.into_iter().for_each(|note| painter.galley(corner + vec2(0.0, label.size().y), note, TEXT));
        painter.galley(corner, label, TEXT);

        let response = match self.about {
            "" => response,
            about if response.has_focus() => {
                response.show_tooltip_text(about);
                response
            }
            about => response.on_hover_text(about),
        };
        if self.is_enabled && ui.is_rect_visible(rect) {
            hotspots::mark(ui, self.label, rect.center());
        }
        let fired = self.is_enabled && (response.clicked() || self.key.is_some_and(|key| take_key(ui, key)));
        Pressed { response, is_pointed_at, fired }
    }
}

/// A small button, for one of many.
pub const fn chip(label: &str) -> Tile<'_> {
    Tile::new(label).sized(14.0, 0.0)
}

/// A chip for what can't be undone. It asks again, for as long as it is pointed at.
pub fn confirmed(ui: &mut Ui, label: &str, caption: &str, about: &str) -> bool {
    let id = ui.make_persistent_id(label);
    let is_asking = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let tile = chip(label).shown_as(if is_asking { "Sure?" } else { caption }).sized(14.0, 66.0);
    let Pressed { fired, is_pointed_at, .. } = tile.about(about).accent(MAGENTA).lit(is_asking).show(ui);
    ui.data_mut(|data| data.insert_temp(id, is_pointed_at && is_asking != fired));
    is_asking && fired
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

/// A named row of chips.
pub fn setting<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String, &'static str), IntoIter: DoubleEndedIterator>,
) {
    let chips = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        for (option, label, about) in options.into_iter().rev() {
            if chip(&format!("{name}: {label}"))
                .shown_as(&label)
                .about(about)
                .lit(option == *value)
                .clicked(ui)
            {
                *value = option;
            }
        }
    };
    row(ui, |ui| drop(ui.label(name)), chips);
}

pub fn on_off(about: &'static str) -> [(bool, String, &'static str); 2] {
    [(true, "On".into(), about), (false, "Off".into(), "")]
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
    // Enter and Space press whichever button has the focus.
    let is_taken = if matches!(key, Key::Enter | Key::Space) {
        ui.egui_wants_keyboard_input()
    } else {
        ui.text_edit_focused()
    };
    !is_taken
        && ui.memory(|memory| memory.top_modal_layer().is_none())
        && ui.input_mut(|input| {
            input.events.iter().any(is_press) && input.consume_key(egui::Modifiers::NONE, key)
        })
}
