//! Where the menu leads, in each mode.

use egui_phosphor::fill as icon;
use redline_shared::{content::Mode, ids::Viewer};

use crate::{
    launch::Enter,
    palette::{MAGENTA, QUIET, VIOLET},
    ui::widgets::Tile,
};

pub enum Door {
    Table(Enter),
    Hangar,
    Planner,
    Nearby,
}

/// Row by row.
pub fn of(mode: Mode, has_trained: bool) -> [[(Tile<'static>, Door); 2]; 4] {
    let tile = |label, icon, note| Tile::new(label).icon(icon).note(note, QUIET);
    let as_gm = Door::Table(Enter::Alone(Viewer::GM));
    let work = if mode == Mode::Sortie { "Create a pilot" } else { "Build a mech" };
    let (solo, specials) = match mode {
        Mode::Hunt => (
            "Straight into a fight",
            [
                (tile("Be the kaiju", icon::SKULL, "Play the GM against bots").accent(MAGENTA), as_gm),
                (tile("GM's desk", icon::GAVEL, "Prepare a contract").accent(MAGENTA), Door::Planner),
            ],
        ),
        Mode::Arena => (
            "Straight into a duel",
            [
                (tile("Lucky dip", icon::DICE_FIVE, "Any mission, right now"), Door::Table(Enter::LuckyDip)),
                (tile("Referee", icon::GAVEL, "Be the GM for bots").accent(VIOLET), as_gm),
            ],
        ),
        Mode::Sortie => (
            "Straight into a dogfight",
            [
                (tile("Lucky dip", icon::DICE_FIVE, "Any sortie, right now"), Door::Table(Enter::LuckyDip)),
                (
                    tile("Lead Red", icon::GAVEL, "Play the GM against bots").accent(MAGENTA),
                    Door::Table(Enter::LeadingRed),
                ),
            ],
        ),
    };
    [
        [
            (
                tile("Training", icon::GRADUATION_CAP, "Learn in five minutes").lit(!has_trained),
                Door::Table(Enter::Training(mode)),
            ),
            (
                tile("Solo", icon::ROBOT, solo).lit(has_trained),
                Door::Table(Enter::Alone(Viewer::FIRST_PILOT)),
            ),
        ],
        [
            (
                tile("Contracts", icon::CLIPBOARD_TEXT, "Pick the fight and squad"),
                Door::Table(Enter::Contracts(None)),
            ),
            (tile("Hangar", icon::WRENCH, work), Door::Hangar),
        ],
        specials,
        [
            (tile("Host", icon::BROADCAST, "Invite friends to a table"), Door::Table(Enter::Host)),
            (tile("Nearby", icon::WIFI_HIGH, "Tables on this network"), Door::Nearby),
        ],
    ]
}
