use std::{
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use anyhow::Context;
use redline_server::{
    Announcement, DEFAULT_PORT, Invites, Journal, Listen, Monitor, NearbyTable, Policy, PortMapping,
    PublicAddress, SavedTable, Server, TablePlan, careers, default_data_folder, net::Capacity,
    storage::write_private,
};
use redline_shared::{
    career::Career,
    content::{AnyScenario, Named},
    protocol::{Clocks, Invite, Keys, Shard, TableId},
};
use serde_json::json;

use super::{content::Content, invites_in_words, logging::LogFormat, raise_file_limit, say};

#[derive(clap::Args)]
pub struct Serve {
    /// The folder for the journal [default: Redline's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(flatten)]
    content: Content,
    #[command(flatten)]
    opening: Opening,
    #[command(flatten)]
    network: Network,
    /// Print each table's invites as a line of JSON, and then the server's link
    #[arg(long)]
    json: bool,
    /// Write those to a private file instead, so that they stay out of a service's log
    #[arg(long, value_name = "FILE")]
    invites: Option<PathBuf>,
    /// Replace the server's key, so that its old link stops working
    #[arg(long)]
    new_key: bool,
    /// How many tables may be in use at once
    #[arg(long, value_name = "N", default_value_t = Policy::default().max_tables)]
    max_tables: usize,
    /// Answer /health and /metrics here: a port on loopback, or ADDRESS:PORT
    #[arg(long, value_name = "ADDR", value_parser = private_address)]
    metrics: Option<SocketAddr>,
    /// How the log on standard error is written
    #[arg(long, value_enum, value_name = "FORMAT", default_value_t = LogFormat::Text)]
    pub log_format: LogFormat,
    /// Stop when standard input closes, so as not to outlive a parent that was killed
    #[arg(long, hide = true)]
    until_stdin_closes: bool,
}

#[derive(clap::Args)]
struct Opening {
    /// Open a table for this scenario, an id or a file, unless the data folder has one unfinished
    #[arg(long, value_name = "SCENARIO", group = "table")]
    open: Option<String>,
    /// Open a table for a new career, unless the data folder has one unfinished; or for the one in an exported FILE, unless it has that one, at least as far on
    #[arg(long, value_name = "FILE", group = "table", conflicts_with = "tables")]
    career: Option<Option<PathBuf>>,
    /// Start once this many pilots and GMs have joined; bots take the other seats
    #[arg(long, value_name = "N", requires = "table", value_parser = clap::value_parser!(u8).range(0..=7))]
    wait_for: Option<u8>,
    /// How many such tables to have
    #[arg(long, value_name = "N", requires = "table", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    tables: u32,
    /// Live or Relaxed
    #[arg(long, requires = "table", default_value_t = Clocks::Live)]
    clocks: Clocks,
    /// Let anyone with the server's link watch
    #[arg(long, requires = "table")]
    listed: bool,
}

#[derive(clap::Args)]
struct Network {
    /// Where to listen; port 0 picks a free one [default: 0.0.0.0:7420, or 127.0.0.1:7420 with --plain]
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,
    /// Drop TLS, for use behind a proxy
    #[arg(long)]
    plain: bool,
    /// The address to put in invites: HOST[:PORT], or wss://HOST[:PORT] for a proxy with its own certificate
    #[arg(long, value_name = "ADDR")]
    public: Option<PublicAddress>,
    /// Ask the router to open the port, by UPnP, and put its address in invites
    #[arg(long, conflicts_with = "plain")]
    upnp: bool,
    /// Announce the opened tables by mDNS: anyone on the local network can then join as a pilot, or watch
    #[arg(long, requires = "table")]
    announce: bool,
    /// The letter that this server's table ids start with, for a proxy to route by
    #[arg(long, value_name = "LETTER", default_value = "A")]
    shard: Shard,
    /// How many connections may be open at once
    #[arg(long, value_name = "N", default_value_t = Capacity::default().connections)]
    max_connections: usize,
    /// The same from one address [default: 1000, or no limit with --plain]
    #[arg(long, value_name = "N")]
    max_per_address: Option<usize>,
}

fn private_address(text: &str) -> anyhow::Result<SocketAddr> {
    text.parse::<u16>().map_or_else(|_| Ok(text.parse()?), |port| Ok((Ipv4Addr::LOCALHOST, port).into()))
}

/// A table that this command opened, now or before a restart.
struct Opened {
    id: TableId,
    keys: Keys,
    title: String,
    is_resumed: bool,
}

impl Serve {
    pub fn run(self) -> anyhow::Result<()> {
        let Self { opening, network, .. } = self;
        let folder = self.data.map_or_else(default_data_folder, Ok)?;
        let library = self.content.load(Some(&folder))?;
        let scenario = opening.open.as_deref().map(|typed| library.scenario(typed)).transpose()?;
        let new = || Ok(Career::new(Career::USUAL_SQUAD, rand::random()));
        let career = opening
            .career
            .as_ref()
            .map(|file| file.as_deref().map_or_else(new, careers::read))
            .transpose()?;
        let plan = scenario.map(|scenario| TablePlan::new(scenario, opening.clocks));
        let plan = plan.or(career.map(|career| TablePlan::for_career(career, opening.clocks)));
        let plan =
            plan.map(|plan| TablePlan { wait_for: opening.wait_for, is_public: opening.listed, ..plan });
        let open_journal = || {
            let journal = Journal::open(&folder)?;
            self.new_key.then(|| journal.replace_key()).transpose()?;
            anyhow::Ok((journal.unfinished()?, network.door(journal.last_port()), journal))
        };
        let (saved, listen, journal) =
            open_journal().with_context(|| format!("can't open the journal in {}", folder.display()))?;
        raise_file_limit();

        let policy = Policy { shard: network.shard, max_tables: self.max_tables };
        let mut server = Server::new(journal, &library.catalogue, policy)?;
        let (local, stopper) = (server.listen(listen)?, server.stopper());
        ctrlc::set_handler(move || stopper.stop())?;
        if let Some((monitor, address)) = self.metrics.map(Monitor::serve).transpose()? {
            tracing::info!(%address, "answering /health and /metrics");
            server.report_to(monitor);
        }
        let (foyer, key) = server.open_foyer()?;
        let tables =
            fill(&mut server, saved, plan, matches!(opening.career, Some(Some(_))), opening.tables as usize)?;

        let mapping = network.upnp.then(|| PortMapping::open(&local)).transpose().context("--upnp failed")?;
        let reach =
            local.through(network.public.as_ref().or(mapping.as_ref().map(|mapping| &mapping.public)));
        let nearby = |table: &Opened| {
            let Invites { pilot, spectator, .. } = local.invites(table.id, &table.keys);
            NearbyTable { title: table.title.clone(), invite: pilot, watch_invite: spectator }
        };
        let nearby: Vec<_> = tables.iter().map(nearby).collect();
        let _announcement = network.announce.then(|| Announcement::start(&nearby)).transpose()?;

        let tables = tables.iter().map(|table| (table, reach.invites(table.id, &table.keys)));
        let text = describe(tables, &reach.invite(foyer, key), &reach.caveat(), self.json);
        match &self.invites {
            Some(path) => write_private(path, &format!("{text}\n"))
                .with_context(|| format!("can't write {}", path.display()))?,
            // A script may read the first line and no more.
            None => drop(say(text)),
        }
        if self.until_stdin_closes {
            let stopper = server.stopper();
            std::thread::spawn(move || {
                std::io::copy(&mut std::io::stdin(), &mut std::io::sink()).ok();
                stopper.stop();
            });
        }
        server.run();
        Ok(())
    }
}

impl Network {
    fn door(&self, last_port: Option<u16>) -> Listen {
        // Unencrypted play isn't offered to the network unless that is asked for by address.
        let interface = if self.plain { Ipv4Addr::LOCALHOST } else { Ipv4Addr::UNSPECIFIED };
        // Behind a proxy, everyone comes from its address.
        let usual = if self.plain { self.max_connections } else { Capacity::default().from_one_address };
        Listen {
            plain: self.plain,
            capacity: Capacity {
                connections: self.max_connections,
                from_one_address: self.max_per_address.unwrap_or(usual),
            },
            ..Listen::on(self.listen.unwrap_or((interface, DEFAULT_PORT).into()), last_port)
        }
    }
}

/// Resumes the unfinished tables, and opens more from `plan` until `wanted` of them are such as it asks for.
/// Those come first, since scripts read the first line.
fn fill(
    server: &mut Server,
    saved: Vec<SavedTable>,
    plan: Option<TablePlan>,
    is_imported: bool,
    wanted: usize,
) -> anyhow::Result<Vec<Opened>> {
    let asked = plan.as_ref().and_then(|plan| plan.career.as_deref());
    let (mut tables, mut others) = (Vec::new(), Vec::new());
    for SavedTable { id, charter, .. } in saved {
        let resume = || {
            let charter = charter?;
            let is_as_asked = match (charter.terms.career.as_deref(), asked) {
                (Some(kept), Some(asked)) => !is_imported || kept.follows(asked),
                (kept, asked) => kept.is_none() && asked.is_none(),
            };
            let title = title(&charter.terms.scenario, charter.terms.career.is_some());
            let table = Opened { id, keys: server.resume(id, charter)?.1, title, is_resumed: true };
            if is_as_asked { &mut tables } else { &mut others }.push(table);
            anyhow::Ok(())
        };
        resume().unwrap_or_else(|error| tracing::error!(table = %id, %error, "can't resume a table"));
    }
    while let Some(plan) = plan.as_ref().filter(|_| tables.len() < wanted) {
        let (id, keys) = server.open(plan.clone())?;
        tables.push(Opened { id, keys, title: title(&plan.scenario, asked.is_some()), is_resumed: false });
    }
    Ok(tables.into_iter().chain(others).collect())
}

fn title(scenario: &AnyScenario, is_career: bool) -> String {
    if is_career { "A career" } else { scenario.name() }.into()
}

fn describe<'a>(
    tables: impl Iterator<Item = (&'a Opened, Invites)>,
    link: &Invite,
    caveat: &str,
    as_json: bool,
) -> String {
    let table = |(table, invites): (&Opened, Invites)| match (as_json, table.is_resumed) {
        (true, _) => json!(invites).to_string(),
        (false, true) => format!("{} is resumed.\n{}", table.title, invites_in_words(&invites)),
        (false, false) => format!("{} is open.\n{}", table.title, invites_in_words(&invites)),
    };
    let server = match as_json {
        true => json!({ "server_link": link }).to_string(),
        false => format!(
            "Anyone with the server's link can open tables and watch public fights.\n  Server  {link}\n{caveat}"
        ),
    };
    tables.map(table).chain([server]).collect::<Vec<_>>().join("\n")
}
