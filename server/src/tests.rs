//! Tests of the hub, with no sockets and a clock that is turned by hand, and of the content folder.

mod library;
mod lobby;
mod play;
mod room;
mod squad;
