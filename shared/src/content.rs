//! Mechs, kaiju and scenarios: the TOML that people type, and the stock that ships with the game.

mod catalogue;
mod file;
mod kaiju;
mod mech;
mod scenario;

pub use catalogue::{Catalogue, Named, find};
pub use file::{ContentError, MAX_FILE_BYTES};
pub use kaiju::{Ability, KaijuSheet};
pub use mech::{BoughtSystem, MechBuild};
pub use scenario::{Mode, Scenario};
