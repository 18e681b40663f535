//! A table's fight: commands in, events out, and the bots and clocks that keep it moving.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use rand::RngExt;
use redline_shared::{
    bots::Bot,
    dice::{Nonce, Seed},
    engine::{Command, Event, Fight, Refusal, Stamped},
    hunt::setup::Setup,
    ids::{Seat, Viewer},
    options::Options,
    pacing::screen_time,
    protocol::{Bookmark, CatchUp, Clocks, ToClient},
};

use super::{
    Context, Table,
    clock::{Clock, Task},
    member::Member,
};
use crate::{journal::Record, net::LinkId};

/// How long a seat waits for its owner to reconnect before a bot stands in.
pub const AWAY_GRACE: Duration = Duration::from_secs(30);
/// A client that is further behind than this hurries.
const MAX_SCREEN_BACKLOG: Duration = Duration::from_secs(10);

pub struct Bout {
    /// Counts the table's fights, from 1.
    number: u32,
    pub fight: Fight,
    /// Empty once the fight is over.
    awaited: BTreeMap<Seat, Task>,
    clocks: BTreeMap<Seat, Clock>,
    /// When viewers will have watched all that they have been sent.
    screen_free: Instant,
    next: Option<(Instant, Seat, StandIn)>,
    has_shown_clocks: bool,
}

/// Who moves for a seat if its owner doesn't.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum StandIn {
    Bot,
    Timeout,
}

impl Bout {
    pub fn is_over(&self) -> bool {
        self.awaited.is_empty()
    }
}

impl Table {
    pub(super) fn start(&mut self, context: &mut Context) {
        let setup = Setup {
            scenario: self.scenario.as_ref().clone(),
            squad: self.berths[..self.settings.pilots.into()]
                .iter()
                .map(|berth| berth.mech.clone())
                .collect(),
            options: Options { stunts: self.has_a_gm(), ..self.settings.options },
        };
        let (number, mut fight) =
            self.bout.take().map_or_else(|| (1, Fight::default()), |last| (last.number + 1, last.fight));
        let (seed, nonce) = (Seed(context.rng.random()), Nonce(context.rng.random()));
        let events = fight.begin(&setup, seed, nonce);
        context.journal.add(self.id, Record::Fight { fight: number, seed, setup: Box::new(setup) });

        let (awaited, clocks) = Default::default();
        self.bout = Some(Bout {
            number,
            fight,
            awaited,
            clocks,
            screen_free: context.now,
            next: None,
            has_shown_clocks: false,
        });
        self.wait_for = None;
        for member in &mut self.members {
            (member.ready, member.has_stale_lobby) = (false, true);
            let from = Bookmark { fight: number, viewer: member.viewer, events: 0 };
            context.tell(
                member,
                ToClient::CatchUp(Box::new(CatchUp { from, history: Vec::new(), snapshot: None })),
            );
        }
        self.publish(None, nonce, events, context);
    }

    pub(super) fn play(&mut self, sender: usize, command: Command, nonce: Nonce, context: &mut Context) {
        let (viewer, link) = (self.members[sender].viewer, self.members[sender].link);
        let played = self
            .bout
            .as_mut()
            .ok_or(Refusal::NotBegun)
            .and_then(|bout| bout.fight.play(viewer, &command, nonce));
        let verdict =
            played.map(|events| self.publish(Some((command.unit.seat(), command)), nonce, events, context));
        context.outbox.extend(link.map(|link| (link, ToClient::Played(verdict))));
    }

    /// Makes the move that [`Table::alarm`] was set for.
    pub fn wake(&mut self, context: &mut Context) {
        let Some(Bout { fight, next: Some((_, seat, stand_in)), .. }) = &mut self.bout else { return };
        let (seat, nonce) = (*seat, Nonce(context.rng.random()));
        let played = match stand_in {
            StandIn::Timeout => fight.time_out(seat, nonce),
            StandIn::Bot => Bot::Sensible.decide(&fight.seen_by(seat), context.rng).and_then(|command| {
                let events = fight.play(seat.into(), &command, nonce).ok()?;
                Some((command, events))
            }),
        };
        let (command, events) = played.expect("an awaited seat has a legal move");
        self.publish(Some((seat, command)), nonce, events, context);
    }

    fn publish(
        &mut self,
        played: Option<(Seat, Command)>,
        nonce: Nonce,
        events: Vec<Stamped>,
        context: &mut Context,
    ) {
        let Some(bout) = &mut self.bout else { return };
        for member in self.members.iter().filter(|member| member.is_online()) {
            context
                .tell(member, ToClient::Events(Stamped::seen_by(&events, member.viewer).cloned().collect()));
        }
        let watchers = self.members.iter().filter(|member| member.animates && member.is_online());
        if let Some(slowest) = watchers.map(|member| member.speed).min() {
            // Only public events count, or a pause would hint at a secret.
            let showing: Duration = Stamped::seen_by(&events, Viewer::Spectator).map(screen_time).sum();
            bout.screen_free = (bout.screen_free.max(context.now) + showing.div_f32(slowest.factor()))
                .min(context.now + MAX_SCREEN_BACKLOG);
        }
        context.journal.add(self.id, Record::Command { fight: bout.number, played, nonce, events });

        let field = bout.fight.seen_by(Viewer::GM);
        bout.awaited = field.awaited().map(|seat| (seat, Task::of(&field, seat))).collect();
        bout.has_shown_clocks = false;
        if bout.is_over() {
            self.note_lobby_changed();
        }
    }

    /// Sends a member what they have missed of the fight.
    pub(super) fn catch_up(&mut self, place: usize, heard: Option<Bookmark>, context: &mut Context) {
        let (Some(bout), member) = (&mut self.bout, &self.members[place]) else { return };
        let (fight, viewer) = (bout.number, member.viewer);
        let all = match context.journal.events(self.id, fight) {
            Ok(all) => all,
            Err(error) => {
                tracing::error!(%error, table = %self.id, "can't read a fight from the journal");
                context.tell(
                    member,
                    ToClient::Goodbye(format!("The server can't read this fight's record: {error}")),
                );
                return member.link.into_iter().for_each(|link| self.part(link, context));
            }
        };
        let mut history: Vec<Event> = Stamped::seen_by(&all, viewer).cloned().collect();
        let is_usable = |heard: &Bookmark| {
            (heard.fight, heard.viewer) == (fight, viewer) && heard.events as usize <= history.len()
        };
        let from = heard.filter(is_usable).unwrap_or(Bookmark { fight, viewer, events: 0 });
        history.drain(..from.events as usize);
        let snapshot = Some(bout.fight.seen_by(viewer).snapshot());
        context.tell(member, ToClient::CatchUp(Box::new(CatchUp { from, history, snapshot })));
        bout.has_shown_clocks = false;
    }

    /// Works out who will move next if no person does, and when.
    pub(super) fn schedule(&mut self, context: &mut Context) {
        let Some(bout) = &mut self.bout else { return };
        let now = context.now;
        bout.clocks.values_mut().for_each(|clock| clock.stop(now));
        let players = || self.members.iter().filter(|member| member.is_seated());
        // With everyone away, nobody is being kept waiting: the fight keeps until someone is back.
        let is_deserted = players().next().is_some() && !self.members.iter().any(Member::is_online);

        let (from, mut moves, mut shown) = (bout.screen_free.max(now), Vec::new(), Vec::new());
        for (&seat, &task) in bout.awaited.iter().filter(|_| !is_deserted) {
            let Some(member) = players().find(|member| member.viewer == seat.into()) else {
                moves.push((from, seat, StandIn::Bot));
                continue;
            };
            moves.extend(
                (!member.is_online()).then(|| (from.max(member.since + AWAY_GRACE), seat, StandIn::Bot)),
            );
            if self.settings.clocks == Clocks::Live {
                let deadline = bout.clocks.entry(seat).or_default().start(task, from);
                moves.push((deadline, seat, StandIn::Timeout));
                shown.push((seat, (deadline - now).as_millis() as u32));
            }
        }
        bout.next = moves.into_iter().min();
        if self.settings.clocks == Clocks::Live
            && !std::mem::replace(&mut bout.has_shown_clocks, !is_deserted)
        {
            self.members.iter().for_each(|member| context.tell(member, ToClient::Clocks(shown.clone())));
        }
    }

    /// Goes on after a pause that was nobody's fault.
    pub fn resume(&mut self, context: &mut Context) {
        let Some(bout) = &mut self.bout else { return };
        bout.clocks.values_mut().for_each(Clock::forgive);
        bout.has_shown_clocks = false;
        self.members.iter().for_each(|member| context.tell(member, ToClient::Notice("Play goes on.".into())));
    }

    pub fn alarm(&self) -> Option<Instant> {
        self.bout.as_ref()?.next.map(|(due, ..)| due)
    }

    pub fn awaits(&self, link: LinkId) -> bool {
        let seat = self.member_on(link).and_then(|place| self.members[place].viewer.seat());
        self.bout.as_ref().zip(seat).is_some_and(|(bout, seat)| bout.awaited.contains_key(&seat))
    }

    pub(super) fn is_still_fighting(&mut self, seat: Seat) -> bool {
        let (Some(bout), Seat::Pilot(mech)) = (&mut self.bout, seat) else { return true };
        bout.fight.seen_by(seat).fighting_mech(mech).is_some()
    }
}

#[cfg(test)]
impl Table {
    pub(crate) fn fight(&mut self) -> &mut Fight {
        &mut self.bout.as_mut().unwrap().fight
    }
}
