//! Mechs, kaiju and scenarios: the TOML that people type, and the stock that ships with the game.

mod ability;
mod budget;
mod catalogue;
mod fault;
mod file;
pub mod generate;
mod kaiju;
mod mech;
mod scenario;
mod share;

pub use ability::Ability;
pub use budget::Budget;
pub use catalogue::{Catalogue, Named, find};
pub use fault::ContentError;
pub use file::{FileKind, MAX_FILE_BYTES, MAX_NAME_CHARS};
pub use kaiju::KaijuSheet;
pub use mech::{BoughtSystem, DroneBuild, MechBuild, Paint};
pub use scenario::{Mode, Scenario};
pub use share::BadCode;
