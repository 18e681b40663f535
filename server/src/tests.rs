//! Tests of the hub, with no sockets and a clock that is turned by hand.

mod lobby;
mod play;
mod room;
