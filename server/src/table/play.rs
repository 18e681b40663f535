//! A table's fight: commands in, events out, and the bots and clocks that keep it moving.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use rand::RngExt;
use redline_shared::{
    content::AnySetup,
    dice::{Nonce, Seed},
    engine::{Command, Fight, Refusal, Stamped},
    hunt::setup::{MAX_PILOTS, Setup},
    ids::{MechId, Seat, Viewer},
    options::Options,
    pacing::{patience, screen_time},
    protocol::{Bookmark, CatchUp, Clocks, TableId, ToClient},
};

use super::{
    Context, Table,
    clock::{Clock, Task},
};
use crate::{
    Journal, JournalError,
    journal::{Deed, Record},
    net::LinkId,
};

/// How long a seat waits for its owner to reconnect before a bot stands in.
pub const AWAY_GRACE: Duration = Duration::from_secs(30);

pub struct Bout {
    /// Counts the table's fights, from 1.
    pub number: u32,
    /// How many of its commands the journal has, counting its opening as one.
    commands: u32,
    pub fight: Fight,
    awaited: BTreeMap<Seat, Task>,
    /// A kaiju that the GM has handed to the bot has a decision to make.
    awaits_deputy: bool,
    clocks: BTreeMap<Seat, Clock>,
    /// When viewers will have watched all that they have been sent.
    screen_free: Instant,
    next: Option<(Instant, Seat, StandIn)>,
    /// When each running clock runs out.
    deadlines: Vec<(Seat, Instant)>,
}

/// Who moves for a seat if its owner doesn't.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum StandIn {
    Bot,
    /// The bot, for only the kaiju that it was handed.
    Deputy,
    Timeout,
}

impl Bout {
    fn new(number: u32, fight: Fight, now: Instant) -> Self {
        let (awaited, clocks, deadlines) = Default::default();
        Self {
            number,
            commands: 0,
            fight,
            awaited,
            awaits_deputy: false,
            clocks,
            screen_free: now,
            next: None,
            deadlines,
        }
    }

    /// As the journal left it, down to any half-resolved action. The clocks start afresh.
    pub fn resume(
        table: TableId,
        number: u32,
        journal: &Journal,
        now: Instant,
    ) -> Result<Self, JournalError> {
        let (seed, commands) = (journal.seed(table, number)?, journal.commands(table, number)?);
        let mut bout = Self { commands: commands.len() as u32, ..Self::new(number, Fight::default(), now) };
        bout.fight.replay(seed, &commands.into_iter().flatten().collect::<Vec<_>>());
        bout.look_ahead();
        let is_whole = bout.fight.seen_by(Viewer::GM).brief().commitment == seed.commitment();
        is_whole.then_some(bout).ok_or(JournalError::Record)
    }

    fn look_ahead(&mut self) {
        let field = self.fight.seen_by(Viewer::GM);
        (self.awaited, self.awaits_deputy) = Default::default();
        for (unit, prompt) in field.decisions() {
            if field.is_delegated(unit, prompt) {
                self.awaits_deputy = true;
            } else {
                self.awaited.entry(field.seat_of(unit)).or_insert(Task::of(&field, prompt));
            }
        }
    }

    pub fn restart_clocks(&mut self) {
        self.clocks.values_mut().for_each(Clock::forget_tasks);
    }

    pub fn extend_clocks(&mut self, by: Duration) {
        let seats = MechId::all().take(MAX_PILOTS).map(Seat::Pilot).chain([Seat::Gm]);
        seats.for_each(|seat| self.clocks.entry(seat).or_default().extend(by));
    }

    pub fn clocks_at(&self, now: Instant) -> ToClient {
        let left =
            |&(seat, due): &(Seat, Instant)| (seat, due.saturating_duration_since(now).as_millis() as u32);
        ToClient::Clocks(self.deadlines.iter().map(left).collect())
    }

    pub fn is_over(&self) -> bool {
        self.awaited.is_empty() && !self.awaits_deputy
    }
}

impl Table {
    fn setup(&mut self) -> AnySetup {
        let (seats, options) = (usize::from(self.terms.settings.pilots), self.terms.settings.options);
        let options = Options { stunts: self.has_a_gm(), ..options };
        let heroes = self.heroes();
        let mechs = self.deploy_career(options).map(AnySetup::Hunt).unwrap_or_else(|| {
            self.terms.scenario.setup(self.terms.berths[..seats].iter().map(|berth| &berth.mech), options)
        });
        match mechs {
            AnySetup::Hunt(setup) => Setup { heroes, ..setup }.into(),
            other => other,
        }
    }

    pub(super) fn start(&mut self, context: &mut Context) {
        let setup = self.setup();
        let (number, mut fight) =
            self.bout.take().map_or_else(|| (1, Fight::default()), |last| (last.number + 1, last.fight));
        let (seed, nonce) = (Seed(context.rng.random()), Nonce(context.rng.random()));
        let events = fight.begin(&setup, seed, nonce);
        context.journal.add(self.id, Record::Fight { fight: number, seed, setup: Box::new(setup) });

        tracing::info!(table = %self.id, fight = number, "a fight began");

        self.bout = Some(Bout::new(number, fight, context.now));
        self.terms.wait_for = None;
        self.note_lobby_changed();
        for member in &mut self.members {
            (member.ready, member.borrowed_eyes) = (false, None);
            let from = Bookmark { fight: number, viewer: member.viewer, events: 0 };
            context.tell(
                member,
                ToClient::CatchUp(Box::new(CatchUp { from, history: Vec::new(), snapshot: None })),
            );
        }
        self.publish(Deed::Opening, nonce, events, context);
    }

    pub(super) fn play(
        &mut self,
        sender: usize,
        command: Command,
        nonce: Nonce,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let bout = self.bout.as_mut().ok_or(Refusal::NotBegun)?;
        if self.terms.is_paused {
            return Err(Refusal::Paused);
        }
        let events = bout.fight.play(self.members[sender].viewer, &command, nonce)?;
        self.publish(Deed::Command(command), nonce, events, context);
        Ok(())
    }

    /// Makes the move that [`Table::next_move`] is due for.
    pub fn wake(&mut self, context: &mut Context) {
        let Some(Bout { fight, next: Some((_, seat, stand_in)), .. }) = &mut self.bout else { return };
        let (seat, nonce) = (*seat, Nonce(context.rng.random()));
        let field = fight.seen_by(seat);
        let bot = self.terms.settings.bots.of(&field);
        let chosen = match stand_in {
            StandIn::Bot => bot.decide(&field, context.rng),
            StandIn::Deputy => bot.decide_delegated(&field, context.rng),
            StandIn::Timeout => None,
        };
        let played =
            chosen.and_then(|command| Some((fight.play(seat.into(), &command, nonce).ok()?, command)));
        // A bot that is at a loss plays safe, as a person who runs out of time does.
        let safe = || fight.time_out(seat, nonce).map(|(command, events)| (events, command));
        let (events, command) = played.or_else(safe).expect("an awaited seat has a legal move");
        self.publish(Deed::Command(command), nonce, events, context);
    }

    pub(super) fn publish(&mut self, deed: Deed, nonce: Nonce, events: Vec<Stamped>, context: &mut Context) {
        let Some(bout) = &mut self.bout else { return };
        for member in self.members.iter().filter(|member| member.is_online()) {
            context
                .tell(member, ToClient::Events(Stamped::seen_by(&events, member.eyes()).cloned().collect()));
        }
        let watchers = self.members.iter().filter(|member| member.animates && member.is_online());
        if let Some(slowest) = watchers.map(|member| member.speed).min() {
            // Only public events count, or a pause would hint at a secret.
            let showing: Duration = Stamped::seen_by(&events, Viewer::Spectator).map(screen_time).sum();
            bout.screen_free = (bout.screen_free.max(context.now) + showing.div_f32(slowest.factor()))
                // A client that is further behind than this has hurried.
                .min(context.now + 2 * patience(self.terms.scenario.mode()));
        }
        let (fight, number) = (bout.number, bout.commands);
        context.journal.add(self.id, Record::Command { fight, number, deed, nonce, events });
        bout.commands += 1;

        bout.look_ahead();
        if bout.is_over() {
            let players =
                self.members.iter().filter_map(|each| Some((each.viewer.seat()?, each.name.clone())));
            context.journal.add(self.id, Record::Ended { fight, players: players.collect() });
            tracing::info!(table = %self.id, fight, "a fight ended");
            self.terms.is_paused = false;
            self.note_lobby_changed();
        }
    }

    /// Works out who will move next if no person does, and when.
    pub(super) fn schedule(&mut self, context: &mut Context) {
        let is_empty = self.is_empty();
        let Some(bout) = &mut self.bout else { return };
        let now = context.now;
        bout.clocks.values_mut().for_each(|clock| clock.stop(now));
        let players = || self.members.iter().filter(|member| member.is_seated());
        // With everyone away, nobody is being kept waiting: the fight keeps until someone is back.
        let is_deserted = players().next().is_some() && is_empty;

        let (from, mut moves, mut deadlines) = (bout.screen_free.max(now), Vec::new(), Vec::new());
        let is_running = !is_deserted && !self.terms.is_paused && !context.is_stalled;
        moves.extend((is_running && bout.awaits_deputy).then_some((from, Seat::Gm, StandIn::Deputy)));
        for (&seat, &task) in bout.awaited.iter().filter(|_| is_running) {
            let Some(member) = players().find(|member| member.viewer == seat.into()) else {
                moves.push((from, seat, StandIn::Bot));
                continue;
            };
            moves.extend(
                (!member.is_online()).then(|| (from.max(member.since + AWAY_GRACE), seat, StandIn::Bot)),
            );
            if self.terms.settings.clocks == Clocks::Live {
                let deadline = bout.clocks.entry(seat).or_default().start(task, from);
                moves.push((deadline, seat, StandIn::Timeout));
                deadlines.push((seat, deadline));
            }
        }
        bout.next = moves.into_iter().min();
        if deadlines != bout.deadlines {
            bout.deadlines = deadlines;
            self.members.iter().for_each(|member| context.tell(member, bout.clocks_at(now)));
        }
    }

    pub(super) fn next_move(&self) -> Option<Instant> {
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
