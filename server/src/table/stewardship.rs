//! Deciding who stays and who sits where: handing over seats, removing people and replacing invites.

use rand::RngExt;
use redline_shared::{
    ids::{Seat, Viewer},
    protocol::{PersonId, Role, Secret, ToClient},
    text,
};

use super::{
    Context, Table,
    member::Pass,
    seating::{MAX_MEMBERS, REMOVED},
};

const GONE: &str = "They are no longer at the table.";

impl Table {
    fn place_of(&self, person: PersonId) -> Result<usize, &'static str> {
        self.members.iter().position(|member| member.id == person).ok_or(GONE)
    }

    pub(super) fn announce(&self, news: &str, context: &mut Context) {
        self.members.iter().for_each(|member| context.tell(member, ToClient::Notice(news.into())));
    }

    /// Whoever had the seat goes on as a spectator.
    pub(super) fn hand_over(
        &mut self,
        sender: usize,
        seat: Seat,
        to: Option<PersonId>,
        context: &mut Context,
    ) -> Result<(), &'static str> {
        let (giver, heir) = (&self.members[sender], to.map(|to| self.place_of(to)).transpose()?);
        let is_owner = giver.pass == Pass::Host;
        if !is_owner && giver.viewer != seat.into() {
            return Err("That isn't your seat.");
        }
        if self.seats().all(|each| each != seat) {
            return Err("There is no such seat.");
        }
        match heir.map(|place| &self.members[place]) {
            Some(heir) if !heir.is_online() => return Err("They are away."),
            Some(heir) if heir.is_seated() && !is_owner => return Err("They already have a seat."),
            _ => {}
        }
        if let Some(sitter) = self.members.iter().position(|member| member.viewer == seat.into()) {
            self.reseat(sitter, Viewer::Spectator, context);
        }
        heir.into_iter().for_each(|heir| self.reseat(heir, seat.into(), context));
        let name = heir.map_or("A bot", |heir| &self.members[heir].name);
        self.announce(&format!("{name} now plays {}.", text::seat_title(seat)), context);
        self.members.retain(|member| member.is_online() || member.is_kept(&self.terms.keys));
        Ok(())
    }

    pub(super) fn kick(
        &mut self,
        sender: usize,
        person: PersonId,
        context: &mut Context,
    ) -> Result<(), &'static str> {
        let place = Some(self.place_of(person)?).filter(|&place| place != sender).ok_or("That is you.")?;
        let member = self.members.remove(place);
        context.tell(&member, ToClient::Goodbye(REMOVED.into()));
        if self.terms.banned.len() >= MAX_MEMBERS {
            self.terms.banned.remove(0);
        }
        self.terms.banned.push(member.identity);
        self.announce(&format!("The host removed {}.", member.name), context);
        Ok(())
    }

    pub(super) fn replace_invite(&mut self, role: Role, context: &mut Context) {
        *self.terms.keys.of_mut(role) = Secret(context.rng.random());
        tracing::info!(table = %self.id, %role, "an invite was replaced");
    }

    pub(super) fn pause(&mut self, is_paused: bool, context: &Context) {
        self.terms.is_paused = is_paused;
        self.restart_grace(context.now);
    }
}
