//! Redline's authoritative server, and the client end of its connections.
//!
//! [`Server`] joins two halves: a [`Hub`] of tables that knows no socket, and a [`net::Wire`] of
//! sockets that knows no game.

mod connection;
mod hub;
mod journal;
mod library;
pub mod net;
mod server;
mod storage;
mod table;

pub use connection::{Connection, Guest, News};
pub use hub::Hub;
pub use journal::{Journal, JournalError};
pub use library::{Entry, Library, Problem};
pub use server::{DEFAULT_PORT, Invites, Listen, PublicAddress, Server};
pub use storage::{Identity, default_data_folder};
pub use table::{Keys, TablePlan};

#[cfg(test)]
mod tests;
