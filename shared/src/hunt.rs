//! The Hunt: pilots against a GM's kaiju.

pub mod actions;
pub mod attack;
pub mod breach;
pub mod collateral;
pub mod cores;
pub mod cost;
mod crew;
pub mod effects;
pub mod errands;
pub mod gear;
pub mod harm;
pub mod kaiju;
pub mod kaiju_turn;
pub mod loadout;
pub mod mission;
pub mod mods;
pub mod movement;
pub mod orders;
pub(crate) mod rounds;
mod rules;
pub mod setup;
pub mod status;
pub mod strain;
pub mod strike;
pub mod stunt;
pub mod systems;
pub mod turn;
pub(crate) mod wounds;

pub(crate) use rules::Hunt;
