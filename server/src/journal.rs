//! The SQLite journal. Everything is committed here before anyone is told of it.

mod reading;
mod writing;

use std::{
    fs::{File, TryLockError},
    path::Path,
    sync::mpsc::{SyncSender, sync_channel},
    time::Duration,
};

use redline_shared::{
    engine::Stamped,
    format::{Format, NewerFormat},
    protocol::{Secret, TableId},
};
use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension};

pub use self::reading::SavedTable;
pub(crate) use self::writing::{Deed, Record};
use crate::{net::Certificate, storage::open_private};

/// One for each format version. Only ever add to the end.
const MIGRATIONS: &[&str] = &[
    include_str!("journal/format-1.sql"),
    // The same tables, with records that format 1 would misread: objectives, waves, overrides and whispers.
    "",
    // The same again, with Arena tables and fights.
    "",
    // And with Sorties, heroic pilots and careers.
    "",
];
const FORMAT: Format = Format(MIGRATIONS.len() as u32);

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
    #[error("there is no {} there", Journal::FILE_NAME)]
    Missing,
    #[error("another Redline is using it; stop that one, or use another data folder")]
    InUse,
    #[error("a record is damaged or missing")]
    Record,
    #[error(transparent)]
    Newer(#[from] NewerFormat),
}

impl From<rusqlite::Error> for JournalError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Self::Damaged,
            Some(_) => Self::Database(error),
            // SQLite gave a row, and it isn't what was stored.
            None => Self::Record,
        }
    }
}

/// serde's own words would quote the record, which may hold secrets.
impl From<serde_json::Error> for JournalError {
    fn from(_: serde_json::Error) -> Self {
        Self::Record
    }
}

pub struct Journal {
    database: Connection,
    pending: Vec<(TableId, Record)>,
    commits: u64,
    checkpointer: Option<SyncSender<()>>,
    /// The fight that was last asked for, since a crowd tends to arrive together.
    recent: Option<((TableId, u32), Vec<Stamped>)>,
    /// Two servers on one journal would each play a table their own way.
    _lock: Option<File>,
}

impl Journal {
    pub const FILE_NAME: &str = "redline.sqlite";

    /// For the one process that may write it.
    pub fn open(folder: &Path) -> Result<Self, JournalError> {
        let (path, lock) = (folder.join(Self::FILE_NAME), open_private(&folder.join("redline.lock"))?);
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(JournalError::InUse);
        }
        if !path.exists() {
            open_private(&path)?;
        }
        let journal = Self::migrate(Connection::open(&path)?)?;
        // A checkpoint waits for the disk, so another thread does nearly all of that work. The
        // writer's own, which lets the log start over, then has little left to copy.
        journal.database.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 20000;",
        )?;
        // Every table waits while this does. A commit that gives up is tried again later.
        journal.database.busy_timeout(Duration::from_millis(100))?;
        let (nudge, nudges) = sync_channel(1);
        std::thread::Builder::new().name("checkpoints".into()).spawn(move || {
            // Connected only meanwhile, so that the writer is the last to close and leaves one whole file.
            let checkpoint = || Connection::open(&path)?.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
            for error in nudges.into_iter().filter_map(|()| checkpoint().err()) {
                tracing::warn!(%error, "can't checkpoint the journal");
            }
        })?;
        Ok(Self { checkpointer: Some(nudge), _lock: Some(lock), ..journal })
    }

    /// For anyone else, even while a server is running.
    pub fn read_only(folder: &Path) -> Result<Self, JournalError> {
        let path = Some(folder.join(Self::FILE_NAME)).filter(|path| path.exists());
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY;
        let database = Connection::open_with_flags(path.ok_or(JournalError::Missing)?, flags)?;
        // Every format so far has the same tables, so an old one is read as it is.
        Self::format_of(&database).map(|_| Self::on(database))
    }

    pub fn in_memory() -> Result<Self, JournalError> {
        Self::migrate(Connection::open_in_memory()?)
    }

    const fn on(database: Connection) -> Self {
        Self { database, pending: Vec::new(), commits: 0, checkpointer: None, recent: None, _lock: None }
    }

    fn format_of(database: &Connection) -> Result<u32, JournalError> {
        let found = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
        Ok(FORMAT.admit(found).map(|()| found)?)
    }

    fn migrate(mut database: Connection) -> Result<Self, JournalError> {
        let found = Self::format_of(&database)?;
        for (version, migration) in (1..).zip(MIGRATIONS).skip(found as usize) {
            let transaction = database.transaction()?;
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", version)?;
            transaction.commit()?;
        }
        Ok(Self::on(database))
    }

    /// The server's certificate and key, made on first use.
    pub(crate) fn credentials(&self) -> Result<(Certificate, Secret), JournalError> {
        let stored = self.database.query_row("SELECT certificate, private_key, key FROM server", [], |row| {
            Ok((Certificate { public: row.get(0)?, private_key: row.get(1)? }, Secret(row.get(2)?)))
        });
        if let Some(credentials) = stored.optional()? {
            return Ok(credentials);
        }
        let (certificate, key) = (Certificate::generate()?, Secret(rand::random()));
        let values = (&certificate.public, &certificate.private_key, key.0);
        self.database.execute("INSERT INTO server VALUES (1, ?, ?, ?, NULL)", values)?;
        Ok((certificate, key))
    }

    /// Tables that were opened with the old key go on.
    pub fn replace_key(&self) -> Result<(), JournalError> {
        self.database.execute("UPDATE server SET key = ?", [rand::random::<[u8; 16]>()])?;
        Ok(())
    }

    /// The port that the server last listened on, which its old invites name.
    pub fn last_port(&self) -> Option<u16> {
        self.database.query_row("SELECT port FROM server", [], |row| row.get(0)).ok()
    }

    pub(crate) fn remember_port(&self, port: u16) -> Result<(), JournalError> {
        self.database.execute("UPDATE server SET port = ?1 WHERE port IS NOT ?1", [port])?;
        Ok(())
    }
}

#[cfg(test)]
impl Journal {
    pub(crate) const fn database(&self) -> &Connection {
        &self.database
    }

    pub(crate) fn forgetting(self) -> Self {
        Self { pending: Vec::new(), recent: None, ..self }
    }
}
