//! Redline's rules, content, bots and protocol.
//!
//! Each table is a Bevy [`World`](bevy_ecs::world::World): mechs, zones, Heat and phases are
//! components, and rules are systems that read them and emit events. This crate knows no socket,
//! file, clock or renderer. `docs/architecture.md` has the map.

pub mod arena;
pub mod audit;
pub mod bots;
pub mod career;
pub mod content;
pub mod desk;
pub mod dice;
pub mod engine;
pub mod forecast;
pub mod format;
pub mod heat;
pub mod heroics;
pub mod hunt;
pub mod ids;
pub mod mech;
pub mod names;
pub mod odds;
pub mod options;
pub mod pacing;
pub mod phases;
pub mod protocol;
pub mod recap;
pub mod replay;
pub mod roll;
pub mod sortie;
pub mod text;
pub mod zones;

#[cfg(test)]
mod tests;
