use std::{
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use anyhow::Context;
use redline_server::{
    DEFAULT_PORT, Invites, Journal, Listen, PublicAddress, Server, TablePlan, default_data_folder,
};
use redline_shared::protocol::Clocks;
use serde_json::json;

use super::{content::Content, raise_file_limit, say};

#[derive(clap::Args)]
pub struct Serve {
    /// Where to listen; port 0 picks a free one [default: 0.0.0.0:7420, or 127.0.0.1:7420 with --plain]
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,
    /// The folder for the journal [default: Redline's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Drop TLS, for use behind a proxy
    #[arg(long)]
    plain: bool,
    /// The address to put in invites: HOST[:PORT], or wss://HOST[:PORT] for a proxy with its own certificate
    #[arg(long, value_name = "ADDR")]
    public: Option<PublicAddress>,
    /// The scenario to open a table for: an id or a file
    #[arg(long, value_name = "SCENARIO", default_value = "first-contact")]
    open: String,
    /// Start once this many pilots and GMs have joined; bots take the other seats
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=7))]
    wait_for: Option<u8>,
    /// How many such tables to open
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    tables: u32,
    /// Live or Relaxed
    #[arg(long, default_value_t = Clocks::Live)]
    clocks: Clocks,
    /// Print each table's invites as a line of JSON
    #[arg(long)]
    json: bool,
    /// Stop when standard input closes, so as not to outlive a parent that was killed
    #[arg(long, hide = true)]
    until_stdin_closes: bool,
    #[command(flatten)]
    content: Content,
}

impl Serve {
    pub fn run(self) -> anyhow::Result<()> {
        let folder = self.data.map_or_else(default_data_folder, Ok)?;
        let library = self.content.load(Some(&folder))?;
        let plan = TablePlan::new(library.scenario(&self.open)?, &library.catalogue, self.clocks);
        let plan = TablePlan { wait_for: self.wait_for, ..plan };
        let journal = Journal::open(&folder)
            .with_context(|| format!("can't open the journal in {}", folder.display()))?;
        raise_file_limit();

        let mut server = Server::new(journal)?;
        // Unencrypted play isn't offered to the network unless that is asked for by address.
        let interface = if self.plain { Ipv4Addr::LOCALHOST } else { Ipv4Addr::UNSPECIFIED };
        let address = self.listen.unwrap_or((interface, DEFAULT_PORT).into());
        server.listen(Listen { address, plain: self.plain, public: self.public })?;
        for _ in 0..self.tables {
            let (table, keys) = server.open(plan.clone())?;
            let invites = server.invites(table, &keys).context("the server isn't listening")?;
            if self.json {
                say(json!(invites))?;
            } else {
                let Invites { pilot, gm, spectator } = invites;
                say(format_args!(
                    "{} is open.\n  Pilots  {pilot}\n  GM      {gm}\n  Watch   {spectator}",
                    plan.scenario.name
                ))?;
            }
        }
        if self.until_stdin_closes {
            std::thread::spawn(|| {
                std::io::copy(&mut std::io::stdin(), &mut std::io::sink()).ok();
                std::process::exit(0)
            });
        }
        server.run();
        Ok(())
    }
}
