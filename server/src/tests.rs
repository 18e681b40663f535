//! Tests of the hub, with no sockets and a clock that is turned by hand, and of the content folder.

mod arena;
mod careers;
mod desk;
mod foyer;
mod library;
mod lobby;
mod play;
mod resuming;
mod room;
mod seats;
mod sortie;
mod squad;
mod storage;
