//! The command line: one module a command.

mod career;
mod check;
mod content;
mod encounter;
mod fit;
mod generate;
mod join;
mod list;
mod load;
mod logging;
mod nearby;
mod odds;
mod replay;
mod serve;
mod simulate;
mod tables;

use std::io::{self, Write};

use clap::Parser;
use redline_server::Invites;
use redline_shared::names::one_line;

/// Hosts Redline tables, and plays at them without graphics.
#[derive(Parser)]
#[command(version)]
pub enum Cli {
    /// Host tables
    Serve(serve::Serve),
    /// Take a seat without graphics: text play, a bot, or a script
    Join(join::Join),
    /// Open a table on a dedicated server, or list its public fights
    Tables(tables::Tables),
    /// Look for tables that are announced on the local network
    Nearby(nearby::Nearby),
    /// Export a finished fight, or check one's dice
    #[command(subcommand)]
    Replay(replay::Replay),
    /// List the stock content, and your own
    List(list::List),
    /// Validate mech, pilot, kaiju, map and scenario files
    Check(check::Check),
    /// Print a random legal mech, pilot, kaiju or map as TOML
    Generate(generate::Generate),
    /// Work out the exact odds of a roll
    Odds(odds::Odds),
    /// Have bots play a scenario many times
    Simulate(simulate::Simulate),
    /// Export a career, or have bots play many
    #[command(subcommand)]
    Career(career::Career),
    /// Tune a scenario to a difficulty for one squad, and print it as TOML
    Fit(fit::Fit),
    /// Measure a server on loopback under many matches
    Load(load::Load),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<()> {
        match &self {
            Self::Serve(serve) => logging::start("info", serve.log_format),
            _ => logging::start("warn", logging::LogFormat::Text),
        }
        match self {
            Self::Tables(tables) => tables.run(),
            Self::Nearby(nearby) => nearby.run(),
            Self::Replay(replay) => replay.run(),
            Self::Serve(serve) => serve.run(),
            Self::Join(join) => join.run(),
            Self::List(list) => list.run(),
            Self::Check(check) => check.run(),
            Self::Generate(generate) => generate.run(),
            Self::Odds(odds) => odds.run(),
            Self::Simulate(simulate) => simulate.run(),
            Self::Career(career) => career.run(),
            Self::Fit(fit) => fit.run(),
            Self::Load(load) => load.run(),
        }
    }
}

/// Prints a line. Unlike `println!`, it returns an error if nobody is reading.
fn say(line: impl std::fmt::Display) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{line}")
}

/// Text from a server or a file, which may be anyone's, made safe for a terminal.
fn harmless(text: &str) -> String {
    one_line(text, 2000)
}

fn invites_in_words(Invites { pilot, gm, spectator, host }: &Invites) -> String {
    format!("  Pilots  {pilot}\n  GM      {gm}\n  Watch   {spectator}\n  Owner   {host}")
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
