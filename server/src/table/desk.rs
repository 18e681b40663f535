//! The GM's overrides at a table: decrees, undo, and looking through a player's eyes.

use std::time::Duration;

use redline_shared::{desk::Decree, dice::Nonce, engine::Refusal, ids::Viewer};

use super::{Context, Table};
use crate::journal::Deed;

const MORE_TIME: Duration = Duration::from_secs(60);

impl Table {
    /// Unlike a move, it works while the fight is paused.
    pub(super) fn decree(
        &mut self,
        sender: usize,
        decree: Decree,
        nonce: Nonce,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let (bout, member) = (self.bout.as_mut().ok_or(Refusal::NotBegun)?, &mut self.members[sender]);
        member.overrides.take(context.now).or(Err(Refusal::TooFast))?;
        let events = bout.fight.decree(member.viewer, &decree, nonce)?;
        match decree {
            Decree::MoreTime => bout.extend_clocks(MORE_TIME),
            Decree::Encore(_) => bout.restart_clocks(),
            Decree::Pause(is_paused) => {
                self.pause(is_paused, context);
                self.note_lobby_changed();
            }
            _ => {}
        }
        self.publish(Deed::Decree(decree), nonce, events, context);
        Ok(())
    }

    pub(super) fn undo(&mut self, sender: usize, place: u32, context: &mut Context) -> Result<(), Refusal> {
        let (bout, member) = (self.bout.as_mut().ok_or(Refusal::NotBegun)?, &mut self.members[sender]);
        if member.viewer != Viewer::GM {
            return Err(Refusal::NotTheGm);
        }
        // It reads the whole fight, as catching someone up does.
        member.requests.take(context.now).or(Err(Refusal::TooFast))?;
        let commands = context.journal.commands(self.id, bout.number).map_err(|error| {
            tracing::error!(%error, table = %self.id, "can't read a fight from the journal");
            Refusal::NothingToUndo
        })?;
        let events = bout.fight.undo(member.viewer, &commands, place)?;
        bout.restart_clocks();
        self.publish(Deed::Undo(place), Nonce::default(), events, context);
        Ok(())
    }

    pub(super) fn view_as(
        &mut self,
        sender: usize,
        viewer: Viewer,
        context: &mut Context,
    ) -> Result<(), &'static str> {
        let member = &mut self.members[sender];
        if member.viewer != Viewer::GM {
            return Err("Only the GM can do that.");
        }
        member.requests.take(context.now)?;
        member.borrowed_eyes = (viewer != Viewer::GM).then_some(viewer);
        self.catch_up(sender, None, context);
        Ok(())
    }
}
