//! Whole-system tests. They run the binaries that `cargo build --workspace` made, on loopback or
//! inside network namespaces of their own.

#![cfg(test)]

mod careers;
mod commands;
mod crashes;
#[cfg(unix)]
mod deployment;
mod hosted;
#[cfg(target_os = "linux")]
mod local_network;
mod player;
mod processes;
mod relay;
mod stored;
#[cfg(target_os = "linux")]
mod window;
