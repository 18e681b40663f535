//! The log, on standard error.

use std::io::{IsTerminal, stderr};

use tracing_subscriber::EnvFilter;

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

/// `RUST_LOG` overrides `level`.
pub fn start(level: &str, format: LogFormat) {
    let usual = || format!("warn,redline_server={level}").into();
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| usual());
    // These can print whole packets: a stranger's noise, or a player's secrets.
    let filter = ["tungstenite=warn", "lightyear=off", "mdns_sd=warn"]
        .into_iter()
        .flat_map(str::parse)
        .fold(filter, EnvFilter::add_directive);
    let log =
        tracing_subscriber::fmt().with_env_filter(filter).with_writer(stderr).log_internal_errors(false);
    match format {
        LogFormat::Text => log.with_ansi(stderr().is_terminal()).init(),
        LogFormat::Json => log.json().flatten_event(true).init(),
    }
}
