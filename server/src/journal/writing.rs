//! Adding to the journal.

use redline_shared::{
    content::AnySetup,
    desk::Decree,
    dice::{Nonce, Seed},
    engine::{Command, Stamped},
    ids::Seat,
    protocol::TableId,
};
use rusqlite::params;
use serde_json::to_string as json;

use super::{Journal, JournalError};
use crate::table::{ChatLine, KEPT_CHAT_LINES};

const COMMITS_A_CHECKPOINT: u64 = 500;

/// What led to some events. It is kept for people to read: a fight is rebuilt from the events alone.
pub(crate) enum Deed {
    Opening,
    Command(Command),
    Decree(Decree),
    Undo(u32),
}

pub(crate) enum Record {
    /// A [`Charter`](crate::Charter) as JSON, in place of the table's last.
    Charter {
        text: String,
        is_unfinished: bool,
        is_from_foyer: bool,
    },
    Fight {
        fight: u32,
        seed: Seed,
        setup: Box<AnySetup>,
    },
    /// Number 0 is a fight's opening.
    Command {
        fight: u32,
        number: u32,
        deed: Deed,
        nonce: Nonce,
        events: Vec<Stamped>,
    },
    Ended {
        fight: u32,
        players: Vec<(Seat, String)>,
    },
    Chat(ChatLine),
}

impl Journal {
    pub(crate) fn add(&mut self, table: TableId, record: Record) {
        if let (Record::Command { fight, events, .. }, Some((key, history))) = (&record, &mut self.recent)
            && *key == (table, *fight)
        {
            history.extend_from_slice(events);
        }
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
        self.commits += 1;
        if let Some(checkpointer) = &self.checkpointer
            && self.commits.is_multiple_of(COMMITS_A_CHECKPOINT)
        {
            checkpointer.try_send(()).ok();
        }
        Ok(())
    }

    /// Deletes a table that isn't running, with its fights.
    pub fn discard(&mut self, table: TableId) -> Result<(), JournalError> {
        let transaction = self.database.transaction()?;
        for rows in
            ["tables WHERE id", "fights WHERE table_id", "commands WHERE table_id", "chat WHERE table_id"]
        {
            transaction.execute(&format!("DELETE FROM {rows} = ?"), [table.to_string()])?;
        }
        Ok(transaction.commit()?)
    }

    fn write_pending(&self) -> Result<(), JournalError> {
        let run = |sql, values: &[&dyn rusqlite::ToSql]| self.database.prepare_cached(sql)?.execute(values);
        run("BEGIN IMMEDIATE", &[])?;
        for (table, record) in &self.pending {
            let table = table.to_string();
            match record {
                Record::Charter { text, is_unfinished, is_from_foyer } => run(
                    "INSERT OR REPLACE INTO tables VALUES (?, unixepoch(), ?, ?, ?, ?)",
                    params![table, is_unfinished, is_from_foyer, text, crc32fast::hash(text.as_bytes())],
                ),
                Record::Fight { fight, seed, setup } => run(
                    "INSERT INTO fights VALUES (?, ?, unixepoch(), NULL, NULL, ?, ?)",
                    params![table, fight, json(seed)?, json(setup)?],
                ),
                Record::Command { fight, number, deed, nonce, events } => {
                    let (seat, command) = match deed {
                        Deed::Opening => None,
                        Deed::Command(command) => Some((json(&command.unit.seat())?, json(command)?)),
                        Deed::Decree(decree) => Some((json(&Seat::Gm)?, json(decree)?)),
                        Deed::Undo(place) => Some((json(&Seat::Gm)?, format!(r#"{{"undo":{place}}}"#))),
                    }
                    .unzip();
                    let events = json(events)?;
                    let sum = crc32fast::hash(events.as_bytes());
                    let values = params![table, fight, number, seat, command, json(nonce)?, events, sum];
                    run("INSERT INTO commands VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", values)
                }
                Record::Ended { fight, players } => run(
                    "UPDATE fights SET ended = unixepoch(), players = ? WHERE table_id = ? AND fight = ?",
                    params![json(players)?, table, fight],
                ),
                Record::Chat(line) => {
                    let forgotten = line.chat.number.saturating_sub(KEPT_CHAT_LINES);
                    run("DELETE FROM chat WHERE table_id = ? AND number <= ?", params![table, forgotten])?;
                    run(
                        "INSERT OR REPLACE INTO chat VALUES (?, ?, ?)",
                        params![table, line.chat.number, json(line)?],
                    )
                }
            }?;
        }
        run("COMMIT", &[])?;
        Ok(())
    }
}
