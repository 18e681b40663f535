//! Table talk, which a mech's burnt-out comms cut off.

use redline_shared::{
    ids::{Seat, Viewer, ZoneId},
    mech::conditions::{Auxiliary, Condition},
    names::one_line,
    protocol::{Chat, MAX_CHAT_CHARS, Secret, ToClient},
};
use serde::{Deserialize, Serialize};

use super::{Context, Table, member::Member, play::Bout};
use crate::journal::Record;

pub const KEPT_CHAT_LINES: u32 = 100;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ChatLine {
    pub chat: Chat,
    /// Their comms were out, so they don't get it later either.
    unheard_by: Vec<Viewer>,
    /// The identities at the two ends of a whisper. Whoever has their seats later doesn't get it.
    #[serde(default)]
    between: Option<[Secret; 2]>,
}

impl ChatLine {
    fn reaches(&self, member: &Member) -> bool {
        self.between.map_or(!self.unheard_by.contains(&member.viewer), |ends| ends.contains(&member.identity))
    }
}

#[derive(Clone, Copy)]
pub enum Manner {
    Aloud,
    Pointing(ZoneId),
    /// To the member at this place.
    Whispering(usize),
}

impl Table {
    pub(super) fn ping(
        &mut self,
        sender: usize,
        zone: ZoneId,
        context: &mut Context,
    ) -> Result<(), &'static str> {
        let name = &self.terms.scenario.zones().get(zone.index()).ok_or("There is no such zone.")?.zone.name;
        self.chat(sender, &format!("points at {name}"), Manner::Pointing(zone), context)
    }

    pub(super) fn whisper(
        &mut self,
        sender: usize,
        to: Seat,
        text: &str,
        context: &mut Context,
    ) -> Result<(), &'static str> {
        let from = self.members[sender].viewer.seat();
        if from.is_none_or(|from| !from.may_whisper_to(to)) {
            return Err("Whispers go between the GM and a pilot.");
        }
        let listener = self.members.iter().position(|member| member.viewer == to.into());
        self.chat(sender, text, Manner::Whispering(listener.ok_or("A bot has that seat.")?), context)
    }

    pub(super) fn chat(
        &mut self,
        sender: usize,
        text: &str,
        manner: Manner,
        context: &mut Context,
    ) -> Result<(), &'static str> {
        self.members[sender].requests.take(context.now)?;
        let member = &self.members[sender];
        let (ping, listener) = match manner {
            Manner::Aloud => (None, None),
            Manner::Pointing(zone) => (Some(zone), None),
            Manner::Whispering(place) => (None, Some(&self.members[place])),
        };
        // A word with the GM doesn't go through a mech's comms.
        if listener.is_none() && has_lost(&mut self.bout, member.viewer, Auxiliary::OutgoingComms) {
            return Err("Your outgoing comms are burnt out.");
        }
        let (name, from, text) = (member.name.clone(), member.viewer, one_line(text, MAX_CHAT_CHARS));
        if text.is_empty() {
            return Ok(());
        }
        let last = self.chat.back().map_or(0, |line| line.chat.number);
        let (number, whispered_to) =
            (last.saturating_add(ping.is_none().into()), listener.map(|each| each.name.clone()));
        let chat = Chat { number, name, from, text, ping, whispered_to };
        let unheard_by = (self.seats().map(Viewer::from))
            .filter(|&viewer| viewer != from && has_lost(&mut self.bout, viewer, Auxiliary::IncomingComms))
            .collect();
        let line =
            ChatLine { chat, unheard_by, between: listener.map(|each| [member.identity, each.identity]) };
        for member in self.members.iter().filter(|member| line.reaches(member)) {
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
        let is_missed = |line: &&ChatLine| line.chat.number > heard && line.reaches(member);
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
