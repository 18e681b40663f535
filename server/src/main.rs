//! `redline-server`: hosting, text play and the tools around them.

mod cli;

use std::{io::ErrorKind, process::ExitCode};

use clap::Parser;
use tracing_subscriber::EnvFilter;

fn main() -> ExitCode {
    // lightyear logs whatever a stranger sends it; such connections are closed anyway.
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| "warn,lightyear=off".into());
    tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr).init();
    match cli::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        // As when piped into `head`.
        Err(error)
            if error.downcast_ref().is_some_and(|io: &std::io::Error| io.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
