//! The SQLite journal. Everything is committed here before anyone is told of it.

use std::{
    path::Path,
    sync::mpsc::{SyncSender, sync_channel},
    time::Duration,
};

use redline_shared::{
    content::Scenario,
    dice::{Nonce, Seed},
    engine::{Command, Stamped},
    hunt::setup::Setup,
    ids::Seat,
    protocol::TableId,
};
use rusqlite::{Connection, ErrorCode, TransactionBehavior, params};
use serde::Serialize;

use crate::{Keys, net::Certificate, storage::open_private};

/// One for each format version. Only ever add to the end.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE certificate (id INTEGER PRIMARY KEY CHECK (id = 1), public BLOB NOT NULL, private_key BLOB NOT NULL);
    CREATE TABLE tables (id TEXT PRIMARY KEY, opened INTEGER NOT NULL, keys TEXT NOT NULL, scenario TEXT NOT NULL);
    CREATE TABLE fights (
        table_id TEXT NOT NULL, fight INTEGER NOT NULL, began INTEGER NOT NULL, seed TEXT NOT NULL, setup TEXT NOT NULL,
        PRIMARY KEY (table_id, fight));
    CREATE TABLE commands (
        id INTEGER PRIMARY KEY, table_id TEXT NOT NULL, fight INTEGER NOT NULL,
        seat TEXT, command TEXT, nonce TEXT NOT NULL, events TEXT NOT NULL);
    CREATE INDEX commands_by_fight ON commands (table_id, fight);
"];
const COMMITS_A_CHECKPOINT: u32 = 500;

#[derive(Debug, thiserror::Error)]
pub enum JournalError {
    #[error("{0}")]
    Database(rusqlite::Error),
    #[error(
        "{} is damaged, or isn't a journal; move it aside, or use another data folder",
        Journal::FILE_NAME
    )]
    Damaged,
    #[error(transparent)]
    File(#[from] std::io::Error),
    #[error("a record is damaged: {0}")]
    Record(#[from] serde_json::Error),
    #[error("it was written by a newer Redline (format {0}); update this one")]
    Newer(u32),
}

impl From<rusqlite::Error> for JournalError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Self::Damaged,
            _ => Self::Database(error),
        }
    }
}

pub(crate) enum Record {
    Table {
        keys: Keys,
        scenario: Box<Scenario>,
    },
    Fight {
        fight: u32,
        seed: Seed,
        setup: Box<Setup>,
    },
    /// A fight's opening events have no command.
    Command {
        fight: u32,
        played: Option<(Seat, Command)>,
        nonce: Nonce,
        events: Vec<Stamped>,
    },
}

pub struct Journal {
    database: Connection,
    pending: Vec<(TableId, Record)>,
    commits: u32,
    checkpointer: Option<SyncSender<()>>,
}

impl Journal {
    pub const FILE_NAME: &str = "redline.sqlite";

    pub fn open(folder: &Path) -> Result<Self, JournalError> {
        let path = folder.join(Self::FILE_NAME);
        if !path.exists() {
            open_private(&path)?;
        }
        let mut journal = Self::migrate(Connection::open(&path)?)?;
        // A checkpoint waits for the disk, so another thread does nearly all of that work. The
        // writer's own, which lets the log start over, then has little left to copy.
        journal.database.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 20000;",
        )?;
        // Every table waits while this does. A commit that gives up is tried again later.
        journal.database.busy_timeout(Duration::from_millis(100))?;
        let (background, (nudge, nudges)) = (Connection::open(&path)?, sync_channel(1));
        std::thread::Builder::new().name("checkpoints".into()).spawn(move || {
            for () in nudges {
                if let Err(error) = background.execute_batch("PRAGMA wal_checkpoint(PASSIVE)") {
                    tracing::warn!(%error, "can't checkpoint the journal");
                }
            }
        })?;
        journal.checkpointer = Some(nudge);
        Ok(journal)
    }

    pub fn in_memory() -> Result<Self, JournalError> {
        Self::migrate(Connection::open_in_memory()?)
    }

    fn migrate(mut database: Connection) -> Result<Self, JournalError> {
        let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let version: u32 = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
        for migration in MIGRATIONS.get(version as usize..).ok_or(JournalError::Newer(version))? {
            transaction.execute_batch(migration)?;
        }
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        transaction.commit()?;
        Ok(Self { database, pending: Vec::new(), commits: 0, checkpointer: None })
    }

    /// The server's certificate, made on first use.
    pub(crate) fn certificate(&self) -> Result<Certificate, JournalError> {
        let Certificate { public, private_key } = Certificate::generate()?;
        self.database.execute("INSERT OR IGNORE INTO certificate VALUES (1, ?, ?)", (public, private_key))?;
        Ok(self.database.query_row("SELECT public, private_key FROM certificate", [], |row| {
            Ok(Certificate { public: row.get(0)?, private_key: row.get(1)? })
        })?)
    }

    pub(crate) fn add(&mut self, table: TableId, record: Record) {
        self.pending.push((table, record));
    }

    /// Writes all that was added, in one transaction. After an error it is all still here to try again.
    pub(crate) fn commit(&mut self) -> Result<(), JournalError> {
        if self.pending.is_empty() {
            return Ok(());
        }
        if let Err(error) = self.write_pending() {
            // SQLite has rolled back already after some errors.
            self.database.execute_batch("ROLLBACK").ok();
            return Err(error);
        }
        self.pending.clear();
        self.commits = (self.commits + 1) % COMMITS_A_CHECKPOINT;
        if let Some(checkpointer) = self.checkpointer.as_ref().filter(|_| self.commits == 0) {
            checkpointer.try_send(()).ok();
        }
        Ok(())
    }

    fn write_pending(&self) -> Result<(), JournalError> {
        let run = |sql, values: &[&dyn rusqlite::ToSql]| self.database.prepare_cached(sql)?.execute(values);
        run("BEGIN IMMEDIATE", &[])?;
        for (table, record) in &self.pending {
            let table = table.to_string();
            match record {
                Record::Table { keys, scenario } => run(
                    "INSERT INTO tables VALUES (?, unixepoch(), ?, ?)",
                    params![table, json(keys)?, json(scenario)?],
                ),
                Record::Fight { fight, seed, setup } => run(
                    "INSERT INTO fights VALUES (?, ?, unixepoch(), ?, ?)",
                    params![table, fight, json(seed)?, json(setup)?],
                ),
                Record::Command { fight, played, nonce, events } => {
                    let seat = played.as_ref().map(|(seat, _)| json(seat)).transpose()?;
                    let command = played.as_ref().map(|(_, command)| json(command)).transpose()?;
                    let values = params![table, fight, seat, command, json(nonce)?, json(events)?];
                    run("INSERT INTO commands VALUES (NULL, ?, ?, ?, ?, ?, ?)", values)
                }
            }?;
        }
        run("COMMIT", &[])?;
        Ok(())
    }

    /// Every event of a fight, secret or not.
    pub fn events(&self, table: TableId, fight: u32) -> Result<Vec<Stamped>, JournalError> {
        let mut query = self
            .database
            .prepare_cached("SELECT events FROM commands WHERE table_id = ? AND fight = ? ORDER BY id")?;
        let mut all = Vec::new();
        for row in query.query_map((table.to_string(), fight), |row| row.get::<_, String>(0))? {
            all.extend(serde_json::from_str::<Vec<Stamped>>(&row?)?);
        }
        for (_, record) in self.pending.iter().filter(|&&(each, _)| each == table) {
            match record {
                Record::Command { fight: each, events, .. } if *each == fight => {
                    all.extend_from_slice(events)
                }
                _ => {}
            }
        }
        Ok(all)
    }
}

fn json(value: &impl Serialize) -> serde_json::Result<String> {
    serde_json::to_string(value)
}

#[cfg(test)]
impl Journal {
    pub(crate) fn refuse_writes(&self, refuse: bool) {
        self.database.pragma_update(None, "query_only", refuse).unwrap();
    }
}
