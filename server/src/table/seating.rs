//! Coming to a table, finding a seat, and going away.

use redline_shared::{
    hunt::setup::MAX_PILOTS,
    ids::{MechId, Seat, Viewer},
    names::one_line,
    protocol::{Hello, MAX_NAME_CHARS, Role, Secret, Stage, ToClient},
};
use subtle::ConstantTimeEq;

use super::{
    Context, Table,
    member::{Member, Pass},
};
use crate::{hub::BAD_INVITE, net::LinkId};

const MAX_MEMBERS: usize = 500;

impl Table {
    pub fn opens_to(&self, secret: Secret) -> bool {
        self.keys.pass_for(secret).is_some()
    }

    pub fn admit(&mut self, link: LinkId, hello: Hello, context: &mut Context) {
        let Hello { secret, identity, name, animates, heard, .. } = hello;
        let mut turn_away = |reason: &str| context.outbox.push((link, ToClient::Goodbye(reason.into())));
        let Some(pass) = self.keys.pass_for(secret) else { return turn_away(BAD_INVITE) };
        let known = self
            .members
            .iter()
            .position(|member| member.pass == pass && member.identity.0.ct_eq(&identity.0).into());
        // The last places are kept for players.
        let capacity = MAX_MEMBERS - if pass == Pass::Invited(Role::Spectator) { MAX_PILOTS + 1 } else { 0 };
        if known.is_none() && self.members.len() >= capacity {
            return turn_away("This table is full.");
        }

        if !self.members.iter().any(Member::is_online) {
            // The table was waiting for everyone, so the others' grace starts now.
            self.members.iter_mut().for_each(|member| member.since = context.now);
        }
        let name = Some(one_line(&name, MAX_NAME_CHARS))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| "Contractor".into());
        let mut member = Member {
            identity,
            pass,
            name,
            viewer: Viewer::Spectator,
            link: Some(link),
            since: context.now,
            animates,
            speed: Default::default(),
            ready: false,
            has_stale_lobby: true,
            busy_until: context.now,
        };
        let place = match known {
            Some(place) => {
                let before = &self.members[place];
                context.tell(before, ToClient::Goodbye("You joined this table from somewhere else.".into()));
                (member.viewer, member.ready, member.speed, member.busy_until) =
                    (before.viewer, before.ready, before.speed, before.busy_until);
                self.members[place] = member;
                place
            }
            None => {
                let role = match pass {
                    // They were watching when their connection dropped.
                    _ if heard.is_some_and(|heard| heard.viewer == Viewer::Spectator) => Role::Spectator,
                    Pass::Invited(role) => role,
                    Pass::Host => Role::Pilot,
                };
                member.viewer = self.find_seat(role).map_or(Viewer::Spectator, Viewer::Seated);
                if Role::of(member.viewer) != role {
                    context.tell(
                        &member,
                        ToClient::Notice(format!("No {role} seat is free, so you are watching.")),
                    );
                }
                self.members.push(member);
                self.members.len() - 1
            }
        };
        self.note_comings_and_goings(self.members[place].viewer);
        self.catch_up(place, heard, context);
    }

    pub fn part(&mut self, link: LinkId, context: &mut Context) {
        let Some(place) = self.member_on(link) else { return };
        let member = &mut self.members[place];
        let viewer = member.viewer;
        (member.link, member.since) = (None, context.now);
        // A seat is kept for its owner. A spectator has nothing to keep.
        if !member.is_seated() {
            self.members.remove(place);
        }
        self.note_comings_and_goings(viewer);
    }

    /// Spectators aren't told of each other's arrival: a crowd's cost would grow with its square.
    fn note_comings_and_goings(&mut self, of: Viewer) {
        for member in &mut self.members {
            member.has_stale_lobby |= member.is_seated() || of != Viewer::Spectator;
        }
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        MechId::all().take(self.settings.pilots.into()).map(Seat::Pilot).chain([Seat::Gm])
    }

    pub(super) fn occupant(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.viewer == seat.into())
    }

    /// A bot's seat. Failing that, between fights, a new seat or one whose owner has gone.
    fn find_seat(&mut self, role: Role) -> Option<Seat> {
        let seats: Vec<Seat> = self.seats().filter(|&seat| Role::of(seat.into()) == role).collect();
        let free: Vec<Seat> = seats.iter().copied().filter(|&seat| self.occupant(seat).is_none()).collect();
        if self.stage() == Stage::Fighting {
            return free.iter().copied().find(|&seat| self.is_still_fighting(seat)).or(free.first().copied());
        }
        if let Some(&seat) = free.first() {
            return Some(seat);
        }
        if let Some(gone) =
            self.members.iter().position(|member| !member.is_online() && Role::of(member.viewer) == role)
        {
            return self.members.remove(gone).viewer.seat();
        }
        (role == Role::Pilot && seats.len() < MAX_PILOTS).then(|| {
            self.settings.pilots += 1;
            Seat::Pilot(MechId(self.settings.pilots - 1))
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
        (self.members[place].viewer, self.members[place].ready) = (viewer, false);
        self.catch_up(place, None, context);
        Ok(())
    }
}
