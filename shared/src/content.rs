//! Mechs, kaiju, maps and scenarios: the TOML that people type, and the stock that ships with the game.

mod ability;
mod any;
mod arena_mech;
mod budget;
mod catalogue;
mod fault;
mod file;
pub mod generate;
mod invention;
mod kaiju;
pub mod map;
mod mech;
mod mission;
mod pilot;
mod scenario;
mod share;
mod sortie;

pub use ability::{Ability, MAX_EFFECTS};
pub use any::{AnyBuild, AnyScenario, AnySetup};
pub use arena_mech::{ArenaBuild, WeaponBuild};
pub use budget::Budget;
pub use catalogue::{Catalogue, Named, find};
pub use fault::ContentError;
pub(crate) use file::tidy_text;
pub use file::{FileKind, MAX_ABOUT_CHARS, MAX_FILE_BYTES, MAX_NAME_CHARS, is_as_written, tidy};
pub use invention::Invention;
pub use kaiju::{KaijuSheet, MAX_ABILITIES};
pub use map::MapSheet;
pub use mech::{BoughtSystem, DroneBuild, MechBuild, Paint};
pub use mission::{MissionSheet, TeamSheet};
pub use pilot::{Attributes, Broken, Mecha, PilotSheet, Section};
pub use scenario::{Difficulty, MAX_ROUNDS, MAX_THREATS, Mode, Scenario, Threat, Toughness};
pub use share::{BadCode, Shareable};
pub use sortie::SortieSheet;
