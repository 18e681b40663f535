//! The Hunt: pilots against a GM's kaiju.

pub mod actions;
pub mod attack;
pub mod breach;
pub mod conditions;
pub mod cores;
pub mod gear;
pub mod harm;
pub mod kaiju;
pub mod kaiju_turn;
pub mod mech;
pub mod mods;
pub mod roll;
pub mod setup;
pub mod stunt;
pub mod systems;
pub mod turn;
mod wounds;
