//! Whole-system tests. They run the binaries that `cargo build --workspace` made, on loopback.

#![cfg(test)]

mod commands;
mod hosted;
mod processes;
#[cfg(target_os = "linux")]
mod window;
