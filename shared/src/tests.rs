//! Tests of the rules: scripted dice for each printed number, and properties of whole fights.

mod as_printed;
mod attacks;
mod broods;
mod content;
mod coverage;
mod drones;
mod effects;
mod errands;
mod fights;
mod harm;
mod heat;
mod kaiju;
mod manifest;
mod mods;
mod odds;
mod orders;
mod pages;
mod protocol;
mod replays;
mod rig;
mod secrets;
mod statuses;
mod systems;
mod turns;
mod undo;
