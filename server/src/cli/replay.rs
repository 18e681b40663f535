use std::path::PathBuf;

use anyhow::{Context, anyhow};
use redline_server::{Journal, default_data_folder, replays};
use redline_shared::{audit, protocol::TableId};

use super::{harmless, say};

#[derive(clap::Subcommand)]
pub enum Replay {
    /// Print a finished fight as JSON Lines: the last one, unless told otherwise
    Export {
        #[command(flatten)]
        source: Source,
        /// The last of this table's
        #[arg(long, value_name = "ID", allow_hyphen_values = true, value_parser = table_id)]
        table: Option<TableId>,
        /// This one of the table's, counting from 1
        #[arg(long, value_name = "N", requires = "table")]
        fight: Option<u32>,
    },
    /// Print the table and number of each finished fight, the latest first
    List(Source),
    /// Exit 0 only if the record is whole and every die follows from the committed seed
    Verify { file: PathBuf },
}

#[derive(clap::Args)]
pub struct Source {
    /// The server's data folder [default: Redline's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

fn table_id(text: &str) -> Result<TableId, &'static str> {
    text.parse().map_err(|_| "`replay list` prints the ids")
}

impl Source {
    fn open(self) -> anyhow::Result<Journal> {
        let folder = self.data.map_or_else(default_data_folder, Ok)?;
        Journal::read_only(&folder).with_context(|| format!("can't open the journal in {}", folder.display()))
    }
}

impl Replay {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Export { source, table, fight } => {
                const NONE: &str =
                    "there is no such finished fight; a fight has a replay only once it is over";
                let mut journal = source.open()?;
                let is_wanted = |&(id, number): &(TableId, u32)| {
                    table.is_none_or(|table| table == id) && fight.is_none_or(|fight| fight == number)
                };
                let (table, fight) = journal.finished()?.into_iter().find(is_wanted).context(NONE)?;
                let replay = journal
                    .replay(table, fight)
                    .with_context(|| format!("can't read fight {fight} of {table}"))?;
                Ok(say(replay.context(NONE)?.to_lines().trim_end())?)
            }
            Self::List(source) => {
                let finished = source.open()?.finished()?;
                Ok(finished
                    .iter()
                    .try_for_each(|(table, fight)| say(format_args!("--table {table} --fight {fight}")))?)
            }
            Self::Verify { file } => {
                let replay = replays::read(&file)?;
                let rolls =
                    replay.audit().map_err(|foul| anyhow!("{} fails its check: {foul}", file.display()))?;
                let header = replay.header;
                say(format_args!("{}: {}. The record is whole.", harmless(&header.title), header.outcome))?;
                say(audit::in_words(Ok(rolls)))?;
                Ok(say(format_args!("Commitment: {}", header.commitment))?)
            }
        }
    }
}
