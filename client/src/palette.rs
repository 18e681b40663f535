//! The game's colours, for the scene and the interface alike.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use redline_shared::{ids::MechId, text::Tone};

pub const BACKGROUND: Color32 = hex(0x0A0F1A);
pub const PANEL: Color32 = hex(0x121A2A);
pub const LINE: Color32 = hex(0x26344D);
pub const TEXT: Color32 = hex(0xE8EEF7);
pub const QUIET: Color32 = hex(0x93A3BC);
/// Pilots, and what you can do.
pub const CYAN: Color32 = hex(0x3FD0F0);
/// Kaiju, and what threatens you.
pub const MAGENTA: Color32 = hex(0xF0489C);
pub const AMBER: Color32 = hex(0xFFB02E);
pub const EMBER: Color32 = hex(0xFF5A2A);
/// Success, and weak points.
pub const LIME: Color32 = hex(0xB8F25A);

pub const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub fn for_bevy(color: Color32) -> Color {
    Color::srgb_u8(color.r(), color.g(), color.b())
}

/// A mech's paint.
pub const fn livery(mech: MechId) -> Color32 {
    hex([0x3FA9F5, 0xF2D24B, 0x4FE0B0, 0xB79CFF, 0xF2F2F2, 0xFF9E7A][mech.index() % 6])
}

pub const fn of_tone(tone: Tone) -> Color32 {
    match tone {
        Tone::Quiet | Tone::Plain => QUIET,
        Tone::Heading => TEXT,
        Tone::Pilot => CYAN,
        Tone::Good => LIME,
        Tone::Bad => MAGENTA,
        Tone::Heat => AMBER,
    }
}
