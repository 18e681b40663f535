//! Table talk, which a mech's burnt-out comms cut off.

use redline_shared::{
    hunt::conditions::{Auxiliary, Condition},
    ids::{Seat, Viewer, ZoneId},
    names::one_line,
    protocol::{Chat, MAX_CHAT_CHARS, ToClient},
};

use super::{Context, Table, play::Bout};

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
        member.throttle(context.now)?;
        if has_lost(&mut self.bout, member.viewer, Auxiliary::OutgoingComms) {
            return Err("Your outgoing comms are burnt out.");
        }
        let chat = Chat {
            name: member.name.clone(),
            from: member.viewer,
            text: one_line(text, MAX_CHAT_CHARS),
            ping,
        };
        for (place, member) in self.members.iter().enumerate().filter(|_| !chat.text.is_empty()) {
            if place == sender || !has_lost(&mut self.bout, member.viewer, Auxiliary::IncomingComms) {
                context.tell(member, ToClient::Chat(chat.clone()));
            }
        }
        Ok(())
    }
}

fn has_lost(bout: &mut Option<Bout>, viewer: Viewer, comms: Auxiliary) -> bool {
    let (Some(bout), Some(Seat::Pilot(id))) = (bout.as_mut().filter(|bout| !bout.is_over()), viewer.seat())
    else {
        return false;
    };
    bout.fight.seen_by(viewer).fighting_mech(id).is_some_and(|mech| mech.has(Condition::Smoked(comms)))
}
