//! The game's colours, for the scene and the interface alike.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use redline_shared::{content::Paint, ids::MechId, mech::Mech, phases::Team, text::Tone, zones::Hazard};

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

/// The GM as a referee, and not as a kaiju.
pub const VIOLET: Color32 = hex(0xC4AEFF);

pub const SMOKE: Color32 = hex(0x555C70);
pub const EARTH: Color32 = hex(0x8A6A4E);

pub const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub fn for_bevy(color: Color32) -> Color {
    Color::srgb_u8(color.r(), color.g(), color.b())
}

pub const fn of_paint(paint: Paint) -> Color32 {
    hex(match paint {
        Paint::Azure => 0x3FA9F5,
        Paint::Gold => 0xF2D24B,
        Paint::Mint => 0x4FE0B0,
        Paint::Lilac => 0xB79CFF,
        Paint::White => 0xF2F2F2,
        Paint::Coral => 0xFF9E7A,
        Paint::Crimson => 0xF0524F,
        Paint::Orange => 0xFF9326,
        Paint::Olive => 0xA3B858,
        Paint::Teal => 0x2FC2C2,
        Paint::Rose => 0xFFB3D1,
        Paint::Slate => 0x8FA3C7,
    })
}

/// The colour of a seat, and of any mech in it that hasn't been painted.
pub const fn of_seat(mech: MechId) -> Color32 {
    of_paint(Paint::ALL[mech.pilot().index()])
}

pub fn livery(mech: &Mech) -> Color32 {
    mech.paint.map_or(of_seat(mech.id), of_paint)
}

/// They differ in lightness as well as hue, so that any colour vision tells them apart.
pub const fn team(team: Team) -> Color32 {
    hex(match team {
        Team::Blue => 0x4C9BFF,
        Team::Red => 0xF5483B,
        Team::Gold => 0xFFE066,
    })
}

pub const fn of_tone(tone: Tone) -> Color32 {
    match tone {
        Tone::Quiet | Tone::Plain => QUIET,
        Tone::Heading => TEXT,
        Tone::Pilot => CYAN,
        Tone::Good => LIME,
        Tone::Bad => MAGENTA,
        Tone::Heat => AMBER,
        Tone::Gm => VIOLET,
    }
}

pub const fn of_hazard(hazard: Hazard) -> Color32 {
    match hazard {
        Hazard::Fire => EMBER,
        Hazard::Flood => hex(0x3C8CE8),
        Hazard::Acid => hex(0x9BE83C),
        Hazard::Radiation => hex(0xE8E03C),
        Hazard::Pressure => hex(0x9C7BFF),
    }
}
