//! Table talk, which a mech's burnt-out comms cut off.

use redline_shared::{
    hunt::conditions::{Auxiliary, Condition},
    ids::{Seat, Viewer, ZoneId},
    names::one_line,
    protocol::{Chat, MAX_CHAT_CHARS, ToClient},
};
use serde::{Deserialize, Serialize};

use super::{Context, Table, play::Bout};
use crate::journal::Record;

pub const KEPT_CHAT_LINES: u32 = 100;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ChatLine {
    pub chat: Chat,
    /// Their comms were out, so they don't get it later either.
    unheard_by: Vec<Viewer>,
}

impl Table {
    pub(super) fn ping(
        &mut self,
        sender: usize,
        zone: ZoneId,
        context: &mut Context,
    ) -> Result<(), &'static str> {
        let name = &self.scenario.zones.get(zone.index()).ok_or("There is no such zone.")?.zone.name;
        self.chat(sender, &format!("points at {name}"), Some(zone), context)
    }

    pub(super) fn chat(
        &mut self,
        sender: usize,
        text: &str,
        ping: Option<ZoneId>,
        context: &mut Context,
    ) -> Result<(), &'static str> {
        let member = &mut self.members[sender];
        member.requests.take(context.now)?;
        if has_lost(&mut self.bout, member.viewer, Auxiliary::OutgoingComms) {
            return Err("Your outgoing comms are burnt out.");
        }
        let (name, from, text) = (member.name.clone(), member.viewer, one_line(text, MAX_CHAT_CHARS));
        if text.is_empty() {
            return Ok(());
        }
        let last = self.chat.back().map_or(0, |line| line.chat.number);
        let chat = Chat { number: last.saturating_add(ping.is_none().into()), name, from, text, ping };
        let unheard_by = (self.seats().map(Viewer::from))
            .filter(|&viewer| viewer != from && has_lost(&mut self.bout, viewer, Auxiliary::IncomingComms))
            .collect();
        let line = ChatLine { chat, unheard_by };
        for member in self.members.iter().filter(|member| !line.unheard_by.contains(&member.viewer)) {
            context.tell(member, ToClient::Chat(line.chat.clone()));
        }
        if ping.is_none() {
            if self.chat.len() >= KEPT_CHAT_LINES as usize {
                self.chat.pop_front();
            }
            self.chat.push_back(line.clone());
            context.journal.add(self.id, Record::Chat(line));
        }
        Ok(())
    }

    /// Sends a member the lines after number `heard`.
    pub(super) fn repeat_chat(&self, place: usize, heard: u32, context: &mut Context) {
        let member = &self.members[place];
        let is_missed =
            |line: &&ChatLine| line.chat.number > heard && !line.unheard_by.contains(&member.viewer);
        self.chat
            .iter()
            .filter(is_missed)
            .for_each(|line| context.tell(member, ToClient::Chat(line.chat.clone())));
    }
}

fn has_lost(bout: &mut Option<Bout>, viewer: Viewer, comms: Auxiliary) -> bool {
    let (Some(bout), Some(Seat::Pilot(id))) = (bout.as_mut().filter(|bout| !bout.is_over()), viewer.seat())
    else {
        return false;
    };
    bout.fight.seen_by(viewer).fighting_mech(id).is_some_and(|mech| mech.has(Condition::Smoked(comms)))
}
