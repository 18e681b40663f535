//! A dedicated server's foyer, where people with its key open tables and find fights to watch.

use serde::{Deserialize, Serialize};

use super::{Contract, Secret, Stage, TableId};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum FoyerRequest {
    Refresh,
    /// By its place in [`Foyer::contracts`].
    Open {
        contract: u32,
        is_public: bool,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Foyer {
    pub contracts: Vec<Contract>,
    /// The most watched first.
    pub listings: Vec<Listing>,
}

/// A table that its host has made public.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub table: TableId,
    /// For watching.
    pub secret: Secret,
    pub title: String,
    pub stage: Stage,
    pub players: Vec<String>,
    pub spectators: u32,
}

impl Listing {
    /// Who is there, in a line.
    pub fn company(&self) -> String {
        let players = if self.players.is_empty() { "Bots".into() } else { self.players.join(", ") };
        format!("{} · {players} · {} watching", self.stage, self.spectators)
    }
}
