//! The command line: one module a command.

mod check;
mod content;
mod generate;
mod join;
mod list;
mod load;
mod odds;
mod serve;
mod simulate;

use std::io::{self, Write};

use clap::Parser;

/// Hosts Redline tables, and plays at them without graphics.
#[derive(Parser)]
#[command(version)]
pub enum Cli {
    /// Host tables
    Serve(serve::Serve),
    /// Take a seat without graphics: text play, a bot, or a script
    Join(join::Join),
    /// List the stock content, and your own
    List(list::List),
    /// Validate mech, kaiju and scenario files
    Check(check::Check),
    /// Print a random legal mech or kaiju as TOML
    Generate(generate::Generate),
    /// Work out the exact odds of a roll
    Odds(odds::Odds),
    /// Have bots play a scenario many times
    Simulate(simulate::Simulate),
    /// Measure a server on loopback under many matches
    Load(load::Load),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Serve(serve) => serve.run(),
            Self::Join(join) => join.run(),
            Self::List(list) => list.run(),
            Self::Check(check) => check.run(),
            Self::Generate(generate) => generate.run(),
            Self::Odds(odds) => odds.run(),
            Self::Simulate(simulate) => simulate.run(),
            Self::Load(load) => load.run(),
        }
    }
}

/// Prints a line. Unlike `println!`, it returns an error if nobody is reading.
fn say(line: impl std::fmt::Display) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{line}")
}

/// A share as a percentage and a bar, which is longest for a share of `full`.
fn bar(share: f64, full: f64) -> String {
    format!("{:6.2}% {}", share * 100.0, "█".repeat((share / full * 30.0).round() as usize))
}

/// Each connection is a file, and the usual limit of 1,024 is about 120 tables.
fn raise_file_limit() {
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "can't raise the limit on open files");
    }
}
