//! Fonts, sizes and the style of every stock widget.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, vec2},
};

use super::Pass;
use crate::{
    palette::{BACKGROUND, CYAN, LINE, PANEL, QUIET, TEXT},
    settings::Settings,
};

/// Screens are laid out for this size in points, at the least, and scaled to fit the window.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
pub const GAP: f32 = 8.0;
/// What a card's margins and edge add to its contents.
pub const CARD_TRIM: f32 = GAP * 2.0 + 2.0;
pub const ROUNDING: CornerRadius = CornerRadius::same(4);
pub const BODY: FontId = FontId::proportional(15.0);
pub const SMALL: FontId = FontId::proportional(13.0);
const DISPLAY: &str = "display";

pub fn display(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(DISPLAY.into()))
}

/// egui takes fonts in at the start of the pass after they are set.
#[derive(Resource, Default, PartialEq, Eq)]
pub enum Fonts {
    #[default]
    Unset,
    Set,
    Loaded,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Fonts>().add_systems(EguiPrimaryContextPass, prepare.in_set(Pass::Prepare));
}

pub fn is_loaded(fonts: Res<Fonts>) -> bool {
    *fonts == Fonts::Loaded
}

fn prepare(
    mut contexts: EguiContexts,
    window: Single<&Window>,
    settings: Res<Settings>,
    mut fonts: ResMut<Fonts>,
) -> Result {
    let context = contexts.ctx_mut()?;
    *fonts = if *fonts == Fonts::Unset {
        context.set_fonts(font_definitions());
        context.set_theme(egui::Theme::Dark);
        context.all_styles_mut(style);
        context.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // Bevy's clock runs a frame behind, so a press that wakes an idle screen seems to last for seconds.
            options.input_options.max_click_duration = f64::INFINITY;
        });
        Fonts::Set
    } else {
        Fonts::Loaded
    };
    let fill = (window.size() / DESIGN_SIZE).min_element();
    context.set_zoom_factor(
        settings.scale.map_or(fill, |percent| fill.min(f32::from(percent) / 100.0)).max(0.25),
    );
    Ok(())
}

fn font_definitions() -> FontDefinitions {
    let files: [(&str, &[u8]); 3] = [
        ("text", include_bytes!("../../../assets/fonts/Barlow-Medium.ttf")),
        (DISPLAY, include_bytes!("../../../assets/fonts/BarlowCondensed-Bold.ttf")),
        ("icons", egui_phosphor::Variant::Fill.font_bytes()),
    ];
    let mut fonts = FontDefinitions::empty();
    fonts
        .font_data
        .extend(files.map(|(name, bytes)| (name.to_owned(), Arc::new(FontData::from_static(bytes)))));
    for (family, face) in
        [(FontFamily::Proportional, "text"), (FontFamily::Monospace, "text"), (display(1.0).family, DISPLAY)]
    {
        fonts.families.insert(family, vec![face.into(), "icons".into()]);
    }
    fonts
}

fn style(style: &mut egui::Style) {
    style.text_styles = [
        (TextStyle::Heading, display(26.0)),
        (TextStyle::Body, BODY),
        (TextStyle::Button, BODY),
        (TextStyle::Monospace, BODY),
        (TextStyle::Small, SMALL),
    ]
    .into();
    style.spacing.item_spacing = vec2(GAP, GAP / 2.0);
    style.spacing.button_padding = vec2(GAP, GAP / 2.0);
    style.spacing.tooltip_width = 320.0;
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;

    let visuals = &mut style.visuals;
    (visuals.window_fill, visuals.panel_fill, visuals.extreme_bg_color) = (PANEL, PANEL, BACKGROUND);
    (visuals.window_stroke, visuals.weak_text_color) = (Stroke::new(1.0, LINE), Some(QUIET));
    visuals.selection = egui::style::Selection { bg_fill: LINE, stroke: Stroke::new(1.0, CYAN) };
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, edge) in [
        (&mut widgets.noninteractive, LINE),
        (&mut widgets.inactive, LINE),
        (&mut widgets.hovered, CYAN),
        (&mut widgets.active, CYAN),
        (&mut widgets.open, CYAN),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.corner_radius) = (LINE, PANEL, ROUNDING);
        (widget.bg_stroke, widget.fg_stroke) = (Stroke::new(1.0, edge), Stroke::new(1.0, TEXT));
    }
}
