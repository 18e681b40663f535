//! The one way through: command → check → steps → events → `apply`.
//!
//! A [`Board`] holds a table's components, on the server or as a client's mirror. A [`Fight`] is a
//! board plus the dice, and only the server has one.

mod apply;
mod board;
mod choice;
mod event;
mod field;
mod fight;
mod offers;
mod prompt;
mod refusal;
mod rewind;
mod rules;
mod step;

pub use board::{Board, Brief, Snapshot, TableBundle};
pub use choice::{Choice, Command};
pub use event::{Audience, Event, Stamped};
pub use field::Field;
pub use fight::{Fight, Layout};
pub(crate) use offers::open_offers;
pub use offers::{Offer, check, legal_offers, offers, safe_command};
pub use prompt::{Prompt, Prompts, Question};
pub use refusal::Refusal;
pub(crate) use refusal::require;
pub use rewind::standing;
pub(crate) use rules::{HeatRules, Rules};
pub(crate) use step::Out;
pub use step::Step;
