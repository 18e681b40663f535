//! Telling a member what has already happened.

use redline_shared::{
    engine::{Event, Stamped},
    protocol::{Bookmark, CatchUp, ToClient},
};

use super::{Context, Table};

impl Table {
    /// Sends a member what they have missed of the fight.
    pub(super) fn catch_up(&mut self, place: usize, heard: Option<Bookmark>, context: &mut Context) {
        let (Some(bout), member) = (&mut self.bout, &self.members[place]) else { return };
        if !member.is_online() {
            return;
        }
        let (fight, viewer) = (bout.number, member.eyes());
        let mut history: Vec<Event> = match context.journal.history(self.id, fight) {
            Ok(all) => Stamped::seen_by(all, viewer).cloned().collect(),
            Err(error) => {
                tracing::error!(%error, table = %self.id, "can't read a fight from the journal");
                let farewell = format!("The server can't read this fight: {error}.");
                return context.tell(member, ToClient::Goodbye(farewell));
            }
        };
        let is_usable = |heard: &Bookmark| {
            (heard.fight, heard.viewer) == (fight, viewer) && heard.events as usize <= history.len()
        };
        let from = heard.filter(is_usable).unwrap_or(Bookmark { fight, viewer, events: 0 });
        history.drain(..from.events as usize);
        let snapshot = Some(bout.fight.seen_by(viewer).snapshot());
        context.tell(member, ToClient::CatchUp(Box::new(CatchUp { from, history, snapshot })));
        context.tell(member, bout.clocks_at(context.now));
    }

    pub(super) fn send_replay(
        &mut self,
        place: usize,
        fight: u32,
        context: &mut Context,
    ) -> Result<(), String> {
        const NONE: &str = "A fight has a replay only once it is over.";
        let (member, latest) = (&mut self.members[place], self.bout.as_ref().ok_or(NONE)?.number);
        // A rematch may have begun since they asked.
        if fight <= member.has_replay || fight.saturating_add(1) < latest {
            return Err("That replay is no longer on offer.".into());
        }
        let replay = context.journal.replay(self.id, fight);
        let replay = replay.map_err(|error| format!("The server can't read that fight: {error}."))?;
        let message = ToClient::Replay(Box::new(replay.ok_or(NONE)?));
        member.has_replay = fight;
        context.tell(member, message);
        Ok(())
    }
}
