//! Showing events one at a time. The screen runs behind the server, on a board of its own.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;
use redline_shared::{
    arena::{fighter::FighterBundle, state::Match},
    content::{AnyScenario, find},
    dice::{Nonce, Seed},
    engine::{Board, Event, Fight, Snapshot},
    ids::{MechId, Viewer, ZoneId},
    pacing::{is_thrown, patience, screen_time},
    protocol::{CatchUp, Chat, Role},
    roll::Roll,
    sortie::{character::CharacterBundle, engagement::Setting},
    text::{self, Line, Tone},
};

use crate::{
    Beat, launch::Launch, planner::Planner, scene::trains, screen::Screen, session::Session,
    settings::Settings,
};

/// The part of a roll's screen time at which its dice are at rest.
pub const DICE_LAND: f32 = 0.5;
/// Longer than any frame that someone is watching.
const DOZED: Duration = Duration::from_secs(2);
const MAX_LOG_LINES: usize = 2000;

/// An event has just come on screen.
#[derive(Message)]
pub struct Showing(pub Event);

/// An event has gone by without being shown.
#[derive(Message)]
pub struct Skipped(pub Event);

/// The table as the screen shows it. The scene is built from this.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct Shown(Snapshot);

impl Shown {
    /// `None` outside the Arena.
    pub fn state(&self) -> Option<&Match> {
        Some(&self.arena.as_ref()?.state)
    }

    /// The zones where something has been announced to hit.
    pub fn threatened(&self) -> impl Iterator<Item = ZoneId> {
        let inbound = self.state().into_iter().flat_map(|state| &state.inbound).map(|each| each.zone);
        self.kaiju.iter().filter_map(|each| each.signature.telegraph).chain(inbound)
    }

    pub fn fighter(&self, mech: MechId) -> Option<&FighterBundle> {
        self.arena.as_ref()?.fighter(mech)
    }

    /// `None` outside a Sortie.
    pub fn setting(&self) -> Option<Setting> {
        Some(self.sortie.as_ref()?.engagement.setting)
    }

    pub fn character(&self, mech: MechId) -> Option<&CharacterBundle> {
        self.sortie.as_ref()?.characters.iter().find(|(id, _)| *id == mech).map(|(_, character)| character)
    }

    /// A Sortie's characters who are still in the fight.
    pub fn contenders(&self) -> impl Iterator<Item = (MechId, &CharacterBundle)> + Clone {
        let fighting = self.mechs.iter().filter(|each| each.record.fate.is_none());
        fighting.filter_map(|each| Some((each.mech.id, self.character(each.mech.id)?)))
    }
}

pub enum LogEntry {
    Story(Line),
    Chat { speaker: String, text: String },
}

#[derive(Resource)]
pub struct Playback {
    pub board: Board,
    /// Each entry, with the number of events that had been shown when it was written.
    log: VecDeque<(usize, LogEntry)>,
    /// All that this viewer has been told of the fight.
    history: Vec<Event>,
    /// How many of those have come on screen.
    place: usize,
    pub is_paused: bool,
    /// The viewer has chosen to be behind, so there is no hurry.
    is_wound_back: bool,
    current: Option<Current>,
    skipped: Vec<Event>,
    /// The board has changed since [`Shown`] was taken.
    is_ahead: bool,
}

struct Current {
    event: Event,
    seconds: f32,
    /// From 0 to 1.
    progress: f32,
    /// A roll's line waits for its dice to land.
    line: Option<Line>,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            board: Board::new(Viewer::Spectator),
            log: VecDeque::new(),
            history: Vec::new(),
            place: 0,
            is_paused: false,
            is_wound_back: false,
            current: None,
            skipped: Vec::new(),
            is_ahead: false,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .init_resource::<Shown>()
        .add_message::<Showing>()
        .add_message::<Skipped>()
        .add_systems(OnExit(Screen::Battle), |mut playback: ResMut<Playback>| playback.skip())
        .add_systems(
            Update,
            (play.run_if(in_state(Screen::Battle)), show_backdrop.run_if(not(in_state(Screen::Battle))))
                .in_set(Beat::Play),
        );
}

impl Playback {
    pub fn enqueue(&mut self, events: Vec<Event>) {
        // What has been undone isn't worth watching.
        let is_moot = self.is_live() && matches!(events.first(), Some(Event::Rewound { .. }));
        self.history.extend(events);
        is_moot.then(|| self.skip());
    }

    /// Starts on a whole fight, at its own pace.
    pub fn load(&mut self, viewer: Viewer, history: Vec<Event>) {
        *self = Self { board: Board::new(viewer), history, is_paused: self.is_paused, ..default() };
        self.seek(0);
    }

    /// What was missed goes straight to the log.
    pub fn catch_up(&mut self, CatchUp { from, history, snapshot }: CatchUp) {
        if from.events == 0 {
            let mut log = std::mem::take(&mut self.log);
            log.retain(|(_, entry)| matches!(entry, LogEntry::Chat { .. }));
            *self = Self { board: Board::new(from.viewer), log, ..default() };
        } else if !self.is_live() {
            return self.enqueue(history);
        }
        self.enqueue(history);
        self.skip();
        if let Some(snapshot) = snapshot {
            self.board.restore(snapshot);
            self.is_ahead = true;
        }
    }

    /// Jumps to the present.
    pub fn skip(&mut self) {
        while let Some(event) = self.next().cloned() {
            self.skipped.push(event);
        }
        (self.is_paused, self.is_wound_back) = (false, false);
    }

    /// Shows the table as it was after so many events. The first lays the table out, so it is never undone.
    pub fn seek(&mut self, place: usize) {
        let place = place.max(1).min(self.history.len());
        self.write_line();
        if place < self.place {
            self.log.retain(|(at, entry)| *at <= place || matches!(entry, LogEntry::Chat { .. }));
            self.history[..place].iter().for_each(|event| self.board.apply(event));
            (self.place, self.is_ahead) = (place, true);
        }
        while self.place < place {
            self.next();
        }
        self.write_line();
        (self.current, self.is_wound_back) = (None, true);
    }

    pub const fn toggle_pause(&mut self) {
        (self.is_paused, self.is_wound_back) = (!self.is_paused, true);
    }

    pub const fn place(&self) -> usize {
        self.place
    }

    pub fn history(&self) -> &[Event] {
        &self.history
    }

    /// Whether it keeps up with the table.
    pub const fn is_live(&self) -> bool {
        !self.is_paused && !self.is_wound_back
    }

    /// Each round's number, and the place just after it began.
    pub fn rounds(&self) -> Vec<(u8, usize)> {
        let phases = (1..).zip(&self.history).filter_map(|(place, event)| match event {
            Event::PhaseBegan { round, .. } => Some((*round, place)),
            _ => None,
        });
        let mut rounds: Vec<_> = phases.collect();
        rounds.dedup_by_key(|&mut (round, _)| round);
        rounds
    }

    pub fn log(&self) -> impl DoubleEndedIterator<Item = &LogEntry> + Clone {
        self.log.iter().map(|(_, entry)| entry)
    }

    pub const fn is_busy(&self) -> bool {
        self.current.is_some()
    }

    /// The roll that is on screen, and how far through its time it is.
    pub fn roll(&self) -> Option<(&Roll, f32)> {
        match &self.current {
            Some(Current { event: Event::Rolled(roll), progress, .. }) if is_thrown(roll) => {
                Some((roll, *progress))
            }
            _ => None,
        }
    }

    /// The latest line of the story.
    pub fn headline(&self) -> Option<&Line> {
        self.log().rev().find_map(|entry| if let LogEntry::Story(line) = entry { Some(line) } else { None })
    }

    pub fn log_chat(&mut self, Chat { name, from, text, whispered_to, .. }: &Chat) {
        let aside =
            whispered_to.as_ref().map(|listener| format!(" whispers to {listener}")).unwrap_or_default();
        self.write(LogEntry::Chat {
            speaker: format!("{name} ({}){aside}", Role::of(*from)),
            text: text.clone(),
        });
    }

    /// Ends the current event and begins the next.
    fn next(&mut self) -> Option<&Event> {
        self.write_line();
        self.current = self.history.get(self.place).cloned().map(|event| {
            self.board.apply(&event);
            (self.place, self.is_ahead) = (self.place + 1, true);
            let field = self.board.field();
            let seconds = screen_time(&event).as_secs_f32() + trains::finale_seconds(&event, &field);
            Current { line: Some(text::narrate(&field, &event)), event, seconds, progress: 0.0 }
        });
        self.current.as_ref().map(|current| &current.event)
    }

    fn write_line(&mut self) {
        let line = self.current.as_mut().and_then(|current| current.line.take());
        if let Some(line) = line.filter(|line| line.tone != Tone::Quiet) {
            self.write(LogEntry::Story(line));
        }
    }

    fn write(&mut self, entry: LogEntry) {
        if self.log.len() >= MAX_LOG_LINES {
            self.log.pop_front();
        }
        self.log.push_back((self.place, entry));
    }

    fn advance(&mut self, seconds: f32, mut show: impl FnMut(&Event)) {
        if self.is_paused {
            return;
        }
        self.is_wound_back &= self.place < self.history.len();
        let waiting = if self.is_wound_back { &[] } else { &self.history[self.place..] };
        let backlog: f32 = waiting.iter().map(|event| screen_time(event).as_secs_f32()).sum();
        let mut budget = seconds * (backlog / patience(self.board.field().mode()).as_secs_f32()).max(1.0);
        loop {
            if let Some(Current { seconds: length, progress, .. }) = &mut self.current {
                let left = (1.0 - *progress) * *length;
                if budget < left {
                    *progress += budget / *length;
                    break;
                }
                budget -= left;
            }
            let Some(event) = self.next() else { break };
            show(event);
        }
        if self.roll().is_none_or(|(_, progress)| progress >= DICE_LAND) {
            self.write_line();
        }
    }
}

fn play(
    time: Res<Time<Real>>,
    mut playback: ResMut<Playback>,
    mut shown: ResMut<Shown>,
    settings: Res<Settings>,
    mut showing: MessageWriter<Showing>,
    mut skipped: MessageWriter<Skipped>,
) {
    // The first frame after an idle screen is long, and nothing was being watched during it.
    let seconds = if playback.is_busy() { time.delta_secs() * settings.speed.factor() } else { 0.0 };
    skipped.write_batch(playback.skipped.drain(..).map(Skipped));
    // The effects of all that a dozing window has slept through would pile up. Its chimes take no time, and still sound.
    let has_dozed = time.delta() > DOZED;
    playback.advance(seconds, |event| match has_dozed && !screen_time(event).is_zero() {
        true => _ = skipped.write(Skipped(event.clone())),
        false => _ = showing.write(Showing(event.clone())),
    });
    if std::mem::take(&mut playback.is_ahead) {
        shown.set_if_neq(Shown(playback.board.field().snapshot()));
    }
}

/// Behind the menus is a scenario as it begins: the one being prepared, or the table's if this player has it too.
fn show_backdrop(
    launch: Res<Launch>,
    session: Option<Res<Session>>,
    planner: Res<Planner>,
    mut shown: ResMut<Shown>,
    mut source: Local<Option<AnyScenario>>,
) {
    let catalogue = &launch.library.catalogue;
    // These are borrowed, since this runs on every frame of a menu.
    let tabled = session.as_ref().and_then(|session| {
        let name = &session.lobby.as_ref()?.contract.name;
        let contract = find(name, &catalogue.scenarios).map(|each| (Some(each), None, None));
        let mission = || find(name, &catalogue.missions).map(|each| (None, Some(each), None));
        let sortie = || find(name, &catalogue.sorties).map(|each| (None, None, Some(each)));
        contract.or_else(|_| mission()).or_else(|_| sortie()).ok()
    });
    let wanted = match planner.is_open {
        true => (Some(&planner.draft), None, None),
        false => {
            tabled.unwrap_or((launch.scenario.hunt(), launch.scenario.arena(), launch.scenario.sortie()))
        }
    };
    let is_on_show = source.as_ref().is_some_and(|each| (each.hunt(), each.arena(), each.sortie()) == wanted);
    if is_on_show && shown.table.brief.commitment == Seed::default().commitment() {
        return;
    }
    let (contract, mission, sortie) = (wanted.0.cloned(), wanted.1.cloned(), wanted.2.cloned());
    *source = contract
        .map(AnyScenario::Hunt)
        .or(mission.map(AnyScenario::Arena))
        .or(sortie.map(AnyScenario::Sortie));
    if let Some(scenario) = &*source {
        let mut fight = Fight::default();
        fight.begin(&scenario.standard_setup(), Seed::default(), Nonce::default());
        shown.0 = fight.seen_by(Viewer::Spectator).snapshot();
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, seq::SliceRandom};
    use rand_chacha::ChaCha8Rng;
    use redline_shared::{bots::Lineup, content::Catalogue, engine::Stamped, hunt::setup::Setup};

    use super::*;

    #[test]
    fn a_roll_reaches_the_log_when_its_dice_land_and_playback_ends_where_the_fight_did() {
        let (mut playback, mut fight) = (Playback::default(), Fight::default());
        let setup = Setup::standard(&Catalogue::stock().scenarios[0]);
        Lineup::with_random(None).play_out(&mut fight, &setup, Seed::default(), |_, _, events| {
            playback.enqueue(Stamped::seen_by(events, Viewer::Spectator).cloned().collect());
        });
        let mut in_the_air = 0;
        while playback.is_busy() || playback.place < playback.history.len() {
            playback.advance(0.02, |_| {});
            if let Some((_, progress)) = playback.roll() {
                assert_eq!(playback.current.as_ref().unwrap().line.is_some(), progress < DICE_LAND);
                in_the_air += usize::from(progress < DICE_LAND);
            }
        }
        assert!(in_the_air > 0);
        assert_eq!(playback.board.field().snapshot(), fight.seen_by(Viewer::Spectator).snapshot());
    }

    #[test]
    fn winding_to_any_moment_shows_the_table_and_the_story_as_they_were() {
        let (mut playback, mut fight, mut moments) = (Playback::default(), Fight::default(), Vec::new());
        let setup = Setup::standard(&Catalogue::stock().scenarios[0]);
        let look = |playback: &mut Playback| (playback.board.field().snapshot(), playback.log().count());
        Lineup::with_random(None).play_out(&mut fight, &setup, Seed::default(), |_, _, events| {
            playback.enqueue(Stamped::seen_by(events, Viewer::Spectator).cloned().collect());
            playback.skip();
            moments.push((playback.place(), look(&mut playback)));
        });
        moments.shuffle(&mut ChaCha8Rng::seed_from_u64(1));
        for (place, then) in moments {
            playback.seek(place);
            assert_eq!(look(&mut playback), then);
            assert!(!playback.is_live());
        }
        playback.skip();
        assert!(playback.is_live() && playback.board.field().outcome().is_some());
        assert_eq!(playback.rounds().len(), usize::from(playback.board.field().round().number));
    }
}
