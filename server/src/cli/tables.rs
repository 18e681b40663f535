use std::sync::mpsc::channel;

use anyhow::{bail, ensure};
use redline_server::{Connection, Guest, Identity, News, Reach};
use redline_shared::{
    names::position,
    protocol::{Foyer, FoyerRequest, Invite, Listing, ToClient, ToServer},
};
use serde_json::{Value, json};

use super::{harmless, invites_in_words, say};

#[derive(clap::Args)]
pub struct Tables {
    /// The server's link, which `serve` prints
    link: Invite,
    /// Open a table for one of the server's scenarios, and print its invites
    #[arg(long, value_name = "SCENARIO")]
    open: Option<String>,
    /// Let anyone with the server's link watch it
    #[arg(long, requires = "open")]
    listed: bool,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Tables {
    pub fn run(self) -> anyhow::Result<()> {
        ensure!(self.link.table.is_foyer(), "that is an invite to a table, not a server's link; use `join`");
        let guest = Guest { identity: Identity::temporary().secret, name: String::new(), animates: false };
        let ((sender, news), reach) = (channel(), Reach::from(&self.link));
        let connection = Connection::dial(self.link.clone(), guest, move |news| _ = sender.send(news))?;
        for news in news {
            match (news, &self.open) {
                (News::Message(ToClient::Foyer(foyer)), None) => return self.list(&foyer, &reach),
                (News::Message(ToClient::Foyer(foyer)), Some(typed)) => {
                    let names = foyer.contracts.iter().map(|each| each.name.as_str());
                    let contract = position("scenario", typed, names)? as u32;
                    connection.send(ToServer::Foyer(FoyerRequest::Open { contract, is_public: self.listed }));
                }
                (News::Message(ToClient::Opened(table, keys)), _) => {
                    let invites = reach.invites(table, &keys);
                    return Ok(say(if self.json {
                        json!(invites).to_string()
                    } else {
                        invites_in_words(&invites)
                    })?);
                }
                (
                    News::Ended(reason)
                    | News::Reconnecting(reason)
                    | News::Message(ToClient::Notice(reason)),
                    _,
                ) => {
                    bail!("{}", harmless(&reason))
                }
                _ => {}
            }
        }
        bail!("the connection ended")
    }

    fn list(&self, foyer: &Foyer, reach: &Reach) -> anyhow::Result<()> {
        let listings = foyer.listings.iter().map(|each| (each, reach.invite(each.table, each.secret)));
        if self.json {
            let as_json = |(Listing { title, stage, players, spectators, .. }, invite): (
                &Listing,
                Invite,
            )| {
                json!({ "title": title, "stage": stage, "players": players, "spectators": spectators, "watch_invite": invite })
            };
            return Ok(say(listings.map(as_json).collect::<Value>())?);
        }
        if foyer.listings.is_empty() {
            say("No public fight is on.")?;
        }
        for (listing, invite) in listings {
            say(format_args!(
                "{}\n  Watch   {invite}",
                harmless(&format!("{}: {}", listing.title, listing.company()))
            ))?;
        }
        Ok(())
    }
}
