//! Coming to a table, finding a seat, and going away.

use std::time::Instant;

use redline_shared::{
    hunt::setup::MAX_PILOTS,
    ids::{MechId, Seat, Viewer},
    names::one_line,
    protocol::{Hello, MAX_NAME_CHARS, PersonId, Role, Stage, ToClient},
};

use super::{
    Context, Table,
    member::{Claim, Member, Pass, is_same},
};
use crate::{hub::BAD_INVITE, net::LinkId};

pub const MAX_MEMBERS: usize = 500;
pub const REMOVED: &str = "The host removed you from this table.";

impl Table {
    pub fn admit(&mut self, link: LinkId, hello: Hello, context: &mut Context) {
        let was_empty = self.is_empty();
        let place = match self.place_for(&hello, context) {
            Ok((place, notice)) => {
                context.outbox.extend(notice.map(|notice| (link, ToClient::Notice(notice))));
                place
            }
            Err(reason) => return context.outbox.push((link, ToClient::Goodbye(reason.into()))),
        };
        if was_empty {
            self.restart_grace(context.now);
        }
        let member = &mut self.members[place];
        context.tell(member, ToClient::Goodbye("You joined this table from somewhere else.".into()));
        let name = one_line(&hello.name, MAX_NAME_CHARS);
        member.name = if name.is_empty() { "Contractor".into() } else { name };
        (member.link, member.since, member.animates) = (Some(link), context.now, hello.animates);
        (member.has_stale_lobby, member.has_replay, member.borrowed_eyes) = (true, 0, None);

        self.note_comings_and_goings(self.members[place].viewer);
        // Between a career's contracts, someone who is only now arriving has come for the next.
        if hello.heard.is_some() || self.stage() == Stage::Fighting || self.terms.career.is_none() {
            self.catch_up(place, hello.heard, context);
        }
        self.repeat_chat(place, hello.chat_heard, context);
    }

    /// The sender's old place or a new one, and anything that they should know about it.
    fn place_for(
        &mut self,
        hello: &Hello,
        context: &Context,
    ) -> Result<(usize, Option<String>), &'static str> {
        let &Hello { secret, identity, heard, .. } = hello;
        let pass = Pass::of(&self.terms.keys, secret);
        let is_theirs = |member: &Member| {
            is_same(member.identity, identity) && (member.came_with(secret) || Some(member.pass) == pass)
        };
        if let Some(place) = self.members.iter().position(is_theirs) {
            self.members[place].requests.take(context.now).or_else(|_| self.admissions.take(context.now))?;
            self.members[place].invite = secret;
            return Ok((place, None));
        }

        let pass = pass.ok_or(BAD_INVITE)?;
        if pass != Pass::Host && self.terms.banned.contains(&identity) {
            return Err(REMOVED);
        }
        // The last places are kept for players, and the very last for the owner.
        let kept = match pass {
            Pass::Invited(Role::Spectator) => MAX_PILOTS + 2,
            Pass::Invited(_) => 1,
            Pass::Host => 0,
        };
        if self.members.len() + kept >= MAX_MEMBERS {
            self.members.retain(|member| member.is_online() || member.is_seated());
        }
        if self.members.len() + kept >= MAX_MEMBERS {
            return Err("This table is full.");
        }
        self.admissions.take(context.now)?;
        let role = match pass {
            // They were watching when their connection dropped.
            _ if heard.is_some_and(|heard| heard.viewer == Viewer::Spectator) => Role::Spectator,
            Pass::Invited(role) => role,
            Pass::Host => Role::Pilot,
        };
        let viewer = self.find_seat(role, &hello.name).map_or(Viewer::Spectator, Viewer::Seated);
        self.arrivals = self.arrivals.wrapping_add(1);
        let claim = Claim {
            id: PersonId(self.arrivals),
            identity,
            invite: secret,
            pass,
            name: String::new(),
            viewer,
        };
        self.members.push(Member::away(claim, context.now));
        let notice =
            (Role::of(viewer) != role).then(|| format!("No {role} seat is free, so you are watching."));
        Ok((self.members.len() - 1, notice))
    }

    /// The table wasn't waiting for those who are away, so their grace starts now.
    pub fn restart_grace(&mut self, now: Instant) {
        self.members.iter_mut().for_each(|member| member.since = now);
    }

    pub fn part(&mut self, link: LinkId, context: &mut Context) {
        let Some(place) = self.member_on(link) else { return };
        let member = &mut self.members[place];
        let viewer = member.viewer;
        (member.link, member.since) = (None, context.now);
        if !member.is_kept(&self.terms.keys) {
            self.members.remove(place);
        }
        self.note_comings_and_goings(viewer);
    }

    /// Spectators aren't told of each other's arrival: a crowd's cost would grow with its square.
    fn note_comings_and_goings(&mut self, of: Viewer) {
        for member in &mut self.members {
            member.has_stale_lobby |=
                member.is_seated() || member.pass == Pass::Host || of != Viewer::Spectator;
        }
        self.has_changed = true;
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        MechId::all().take(self.terms.settings.pilots.into()).map(Seat::Pilot).chain([Seat::Gm])
    }

    pub(super) fn spectators(&self) -> u32 {
        self.members.iter().filter(|member| member.is_online() && !member.is_seated()).count() as u32
    }

    pub(super) fn occupant(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.viewer == seat.into())
    }

    /// A bot's seat. Failing that, between fights, a new seat or one whose owner has gone.
    fn find_seat(&mut self, role: Role, name: &str) -> Option<Seat> {
        let seats: Vec<Seat> = self.seats().filter(|&seat| Role::of(seat.into()) == role).collect();
        let is_free = |&seat: &Seat| self.occupant(seat).is_none() && self.is_open_to(name, seat);
        let mut free: Vec<Seat> = seats.iter().copied().filter(is_free).collect();
        // In a career that has changed hosts, people go back to their own ledgers.
        free.sort_by_key(|&seat| self.ledger(seat).is_some_and(|ledger| ledger.name.is_empty()));
        if self.stage() == Stage::Fighting {
            return free.iter().copied().find(|&seat| self.is_still_fighting(seat)).or(free.first().copied());
        }
        if let Some(&seat) = free.first() {
            return Some(seat);
        }
        let has_gone = |member: &Member| {
            !member.is_online()
                && member
                    .viewer
                    .seat()
                    .is_some_and(|seat| seats.contains(&seat) && self.is_open_to(name, seat))
        };
        if let Some(gone) = self.members.iter().position(has_gone) {
            return self.members.remove(gone).viewer.seat();
        }
        (role == Role::Pilot && seats.len() < *self.terms.scenario.seat_range().end()).then(|| {
            self.terms.settings.pilots += 1;
            Seat::Pilot(MechId(self.terms.settings.pilots - 1))
        })
    }

    pub(super) fn sit(
        &mut self,
        place: usize,
        viewer: Viewer,
        context: &mut Context,
    ) -> Result<(), &'static str> {
        let member = &self.members[place];
        if !member.pass.allows(Role::of(viewer)) {
            return Err("Your invite isn't for that seat.");
        }
        if self.stage() == Stage::Fighting && member.is_seated() {
            return Err("You can't change seats during a fight.");
        }
        if viewer
            .seat()
            .is_some_and(|seat| self.occupant(seat).is_some() || self.seats().all(|each| each != seat))
        {
            return Err("That seat isn't free.");
        }
        if viewer.seat().is_some_and(|seat| !self.may_use_ledger(place, seat)) {
            return Err("That seat's ledger is someone else's. The table's owner can hand it over.");
        }
        self.reseat(place, viewer, context);
        Ok(())
    }

    pub(super) fn reseat(&mut self, place: usize, viewer: Viewer, context: &mut Context) {
        let member = &mut self.members[place];
        (member.viewer, member.ready, member.borrowed_eyes) = (viewer, false, None);
        self.catch_up(place, None, context);
    }
}
