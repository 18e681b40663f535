//! Reading tables and fights back. A damaged record fails only what asks for it.

use redline_shared::{dice::Seed, engine::Stamped, protocol::TableId, replay::Replay};
use rusqlite::{OptionalExtension, Row};
use serde::de::DeserializeOwned;

use super::{Journal, JournalError, Record};
use crate::{Charter, table::ChatLine};

/// One that could be continued.
#[derive(Debug)]
pub struct SavedTable {
    pub id: TableId,
    /// When its people or its stage last changed, in seconds since 1970.
    pub saved: u64,
    pub charter: Result<Charter, JournalError>,
}

/// The JSON in a row's first column, if it has the checksum in the second.
fn checked<T: DeserializeOwned>(row: &Row) -> Result<T, JournalError> {
    let bytes = row.get_ref(0)?.as_bytes().map_err(|_| JournalError::Record)?;
    if crc32fast::hash(bytes) != row.get::<_, u32>(1)? {
        return Err(JournalError::Record);
    }
    Ok(serde_json::from_slice(bytes)?)
}

impl Journal {
    pub fn charter(&self, table: TableId) -> Result<Option<Charter>, JournalError> {
        let mut query = self.database.prepare_cached("SELECT charter, sum FROM tables WHERE id = ?")?;
        query.query_and_then([table.to_string()], checked)?.next().transpose()
    }

    /// The tables that this server opened itself and whose fight or career isn't over, the latest first.
    pub fn unfinished(&self) -> Result<Vec<SavedTable>, JournalError> {
        let mut query = self.database.prepare(
            "SELECT charter, sum, id, saved FROM tables WHERE is_unfinished AND NOT is_from_foyer
             ORDER BY saved DESC, rowid DESC",
        )?;
        let rows = query.query_map([], |row| {
            let id = row.get::<_, String>(2).ok().and_then(|id| id.parse().ok());
            let saved = row.get::<_, u32>(3).unwrap_or_default().into();
            Ok(id.map(|id| SavedTable { id, saved, charter: checked(row) }))
        })?;
        Ok(rows.filter_map(Result::transpose).collect::<Result<_, _>>()?)
    }

    /// The table whose career last changed, whether or not that is over.
    pub fn latest_career(&self) -> Result<Option<TableId>, JournalError> {
        let query = "SELECT id FROM tables WHERE json_valid(charter) AND charter ->> 'career' NOT NULL
                     ORDER BY saved DESC, rowid DESC";
        let id: Option<String> = self.database.query_row(query, [], |row| row.get(0)).optional()?;
        Ok(id.and_then(|id| id.parse().ok()))
    }

    /// Every finished fight, the latest first.
    pub fn finished(&self) -> Result<Vec<(TableId, u32)>, JournalError> {
        let mut query = self.database.prepare(
            "SELECT table_id, fight FROM fights WHERE ended NOT NULL ORDER BY ended DESC, rowid DESC",
        )?;
        let rows = query.query_map([], |row| Ok((row.get::<_, String>(0)?, row.get(1)?)))?;
        Ok(rows.flatten().filter_map(|(table, fight)| Some((table.parse().ok()?, fight))).collect())
    }

    pub(crate) fn has_pending(&self, table: TableId) -> bool {
        self.pending.iter().any(|&(each, _)| each == table)
    }

    pub(crate) fn seed(&self, table: TableId, fight: u32) -> Result<Seed, JournalError> {
        let mut query =
            self.database.prepare_cached("SELECT seed FROM fights WHERE table_id = ? AND fight = ?")?;
        Ok(serde_json::from_str(
            &query.query_row((table.to_string(), fight), |row| row.get::<_, String>(0))?,
        )?)
    }

    /// The events of each of a fight's commands, secret or not.
    pub fn commands(&self, table: TableId, fight: u32) -> Result<Vec<Vec<Stamped>>, JournalError> {
        let mut query = self.database.prepare_cached(
            "SELECT events, sum, number FROM commands WHERE table_id = ? AND fight = ? ORDER BY id",
        )?;
        let (mut rows, mut all) = (query.query((table.to_string(), fight))?, Vec::new());
        while let Some(row) = rows.next()? {
            if row.get::<_, u32>(2)? as usize != all.len() {
                return Err(JournalError::Record);
            }
            all.push(checked(row)?);
        }
        all.extend(self.pending.iter().filter_map(|(each, record)| match record {
            Record::Command { fight: number, events, .. } if (*each, *number) == (table, fight) => {
                Some(events.clone())
            }
            _ => None,
        }));
        Ok(all)
    }

    /// Every event of a fight, secret or not.
    pub fn events(&self, table: TableId, fight: u32) -> Result<Vec<Stamped>, JournalError> {
        Ok(self.commands(table, fight)?.into_iter().flatten().collect())
    }

    /// The same, for the writer: asking for one fight many times reads it once.
    pub(crate) fn history(&mut self, table: TableId, fight: u32) -> Result<&[Stamped], JournalError> {
        let events = match self.recent.take_if(|(key, _)| *key == (table, fight)) {
            Some((_, events)) => events,
            None => self.events(table, fight)?,
        };
        Ok(&self.recent.insert(((table, fight), events)).1)
    }

    /// `None` unless the fight is over, since it holds the seed and the GM's secrets.
    pub fn replay(&mut self, table: TableId, fight: u32) -> Result<Option<Replay>, JournalError> {
        let ending = self.database.query_row(
            "SELECT ended, players FROM fights WHERE table_id = ? AND fight = ? AND ended NOT NULL",
            (table.to_string(), fight),
            |row| Ok((row.get::<_, u32>(0)?, row.get::<_, String>(1)?)),
        );
        let Some((ended, players)) = ending.optional()? else { return Ok(None) };
        let replay = Replay::new(self.history(table, fight)?, ended.into(), serde_json::from_str(&players)?);
        replay.ok_or(JournalError::Record).map(Some)
    }

    /// A damaged line is left out: it isn't worth a table.
    pub(crate) fn chat(&self, table: TableId) -> Result<Vec<ChatLine>, JournalError> {
        let mut query =
            self.database.prepare_cached("SELECT line FROM chat WHERE table_id = ? ORDER BY number")?;
        let rows = query.query_map([table.to_string()], |row| row.get::<_, String>(0))?;
        Ok(rows.flatten().filter_map(|line| serde_json::from_str(&line).ok()).collect())
    }
}
