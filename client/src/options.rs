//! The command line.

use std::{net::SocketAddr, path::PathBuf, time::Duration};

use redline_server::PublicAddress;
use redline_shared::protocol::BadInvite;

use crate::{careers::is_a_career, launch::Enter};

/// A real-time multiplayer mech-versus-kaiju game.
#[derive(clap::Parser)]
#[command(version)]
pub struct Options {
    /// Join the table of an invite, watch a replay file, or open a .career file
    #[arg(value_name = "INVITE|FILE", group = "way_in", value_parser = invite_or_file)]
    pub start: Option<Enter>,
    /// Go straight into a fight with bots: an id or a file
    #[arg(long, value_name = "SCENARIO", group = "way_in")]
    pub solo: Option<String>,
    /// Watch bots fight: an id or a file
    #[arg(long, value_name = "SCENARIO", group = "way_in")]
    pub demo: Option<String>,
    /// End the demo after this long, and print its frame rate as JSON
    #[arg(long, value_name = "SECONDS", requires = "demo", value_parser = seconds)]
    pub frame_report: Option<Duration>,
    /// What other players call you
    #[arg(long)]
    pub name: Option<String>,
    /// The folder for your identity, saved games and replays [default: Redline's data folder]
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// The folder of your own mechs, kaiju and scenarios [default: "content" in the data folder]
    #[arg(long, value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// Where Host listens [default: 0.0.0.0:7420, or a free port if that is taken]
    #[arg(long, value_name = "ADDR")]
    pub listen: Option<SocketAddr>,
    /// The address that Host puts in invites: HOST[:PORT]
    #[arg(long, value_name = "ADDR")]
    pub public: Option<PublicAddress>,
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

fn invite_or_file(text: &str) -> Result<Enter, BadInvite> {
    match text.parse() {
        Err(BadInvite::NotAnInvite) if is_a_career(text.as_ref()) => Ok(Enter::Careers(Some(text.into()))),
        Err(BadInvite::NotAnInvite) => Ok(Enter::Replay(text.into())),
        invite => invite.map(Enter::Join),
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[test]
    fn the_argument_is_an_invite_or_else_a_file_and_a_damaged_invite_is_neither() {
        let start = |text| Options::try_parse_from(["redline", text]).map(|options| options.start);
        let invite = "redline://host:1/AAAAAAAB/AAAAAAAAAAAAAAAAAAAAAA/plain";
        assert!(matches!(start(invite), Ok(Some(Enter::Join(_)))));
        assert!(matches!(start("fight.jsonl"), Ok(Some(Enter::Replay(_)))));
        assert!(matches!(start("week-3.career"), Ok(Some(Enter::Careers(Some(_))))));
        assert!(start(&invite[..30]).is_err());
    }
}
