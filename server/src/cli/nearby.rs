use std::{sync::mpsc::channel, time::Duration};

use redline_server::{NearbyTable, Scan};
use serde_json::json;

use super::say;

#[derive(clap::Args)]
pub struct Nearby {
    /// How long to listen
    #[arg(long, value_name = "S", default_value_t = 3)]
    seconds: u16,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Nearby {
    pub fn run(self) -> anyhow::Result<()> {
        let (sender, lists) = channel();
        let _scan = Scan::start(move |list| _ = sender.send(list))?;
        std::thread::sleep(Duration::from_secs(self.seconds.into()));
        let tables = lists.try_iter().last().unwrap_or_default();
        if self.json {
            return Ok(say(json!(tables))?);
        }
        if tables.is_empty() {
            say("No table is announced on this network.")?;
        }
        for NearbyTable { title, invite, watch_invite } in tables {
            say(format_args!("{title}\n  Pilots  {invite}\n  Watch   {watch_invite}"))?;
        }
        Ok(())
    }
}
