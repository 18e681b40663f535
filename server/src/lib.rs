//! Redline's authoritative server, and the client end of its connections.
//!
//! [`Server`] joins two halves: a [`Hub`] of tables that knows no socket, and a [`net::Wire`] of
//! sockets that knows no game.

pub mod careers;
mod connection;
mod hub;
mod journal;
mod library;
mod monitor;
mod nearby;
pub mod net;
mod port_mapping;
mod rate;
mod reach;
pub mod replays;
mod server;
mod simulation;
pub mod storage;
mod table;

pub use connection::{Connection, Guest, News};
pub use hub::{Hub, Policy};
pub use journal::{Journal, JournalError, SavedTable};
pub use library::{Entry, Library, Problem};
pub use monitor::Monitor;
pub use nearby::{Announcement, NearbyTable, Scan};
pub use port_mapping::PortMapping;
pub use reach::{Invites, PublicAddress, Reach, Scope};
pub use server::{DEFAULT_PORT, Listen, Server, Stopper};
pub use simulation::{Halt, simulate};
pub use storage::{Identity, Profile, default_data_folder};
pub use table::{Charter, TablePlan, Terms};

#[cfg(test)]
mod tests;
