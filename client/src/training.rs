//! The guided first fights: real ones with real dice, and a coach who says what to try next.

mod arena;
mod hunt;
mod sortie;

use std::collections::BTreeSet;

use bevy::prelude::*;
use redline_server::TablePlan;
use redline_shared::{
    bots::Lineup,
    content::{Catalogue, FileKind, Mode},
    engine::{Event, Field, Offer},
    ids::MechId,
    protocol::Clocks,
};

use crate::{
    Beat,
    playback::{Showing, Skipped},
    screen::Screen,
    settings::Settings,
};

const TRAINEE: MechId = MechId(0);

struct Syllabus {
    /// The cast, and then the scenario that names them.
    files: [(FileKind, &'static [u8]); 3],
    bots: Lineup,
    lessons: &'static [(Lesson, &'static str)],
    /// The lesson in an event, and anything that the coach says of it.
    taught_by: fn(&Event) -> Option<(Lesson, Option<String>)>,
    advise: fn(&Coach, &Field) -> Option<Advice>,
}

const fn syllabus(mode: Mode) -> Syllabus {
    match mode {
        Mode::Hunt => hunt::SYLLABUS,
        Mode::Arena => arena::SYLLABUS,
        Mode::Sortie => sortie::SYLLABUS,
    }
}

pub fn plan(mode: Mode) -> TablePlan {
    let (Syllabus { files, bots, .. }, mut catalogue) = (syllabus(mode), Catalogue::default());
    for (kind, bytes) in files {
        catalogue.add(kind, bytes).expect("stock content is legal");
    }
    let scenario = catalogue.any_scenarios().pop().expect("a course has a scenario");
    TablePlan { bots, ..TablePlan::new(scenario, Clocks::Relaxed) }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lesson {
    Move,
    Attack,
    Armor,
    Strain,
    Dodge,
    Heat,
    WeakPoint,
    Cover,
    Vent,
    Contest,
    Wound,
    Declare,
    Read,
    Range,
    Schema,
    DeusExMachina,
}

/// Exists only during training.
#[derive(Resource)]
pub struct Coach {
    mode: Mode,
    pub learned: BTreeSet<Lesson>,
    /// What the trainee has just seen for the first time.
    pub recap: Option<String>,
    /// The recap is of the event on screen, whose dice may still be in the air.
    pub is_fresh: bool,
    /// The trainee has had their turn in this phase.
    has_moved: bool,
}

pub struct Advice {
    pub words: &'static str,
    pub offer: Option<Offer>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, take_notes.in_set(Beat::Build).run_if(resource_exists::<Coach>))
        .add_systems(OnExit(Screen::Battle), |mut commands: Commands| commands.remove_resource::<Coach>());
}

fn take_notes(
    mut coach: ResMut<Coach>,
    mut skipped: MessageReader<Skipped>,
    mut showing: MessageReader<Showing>,
    mut settings: ResMut<Settings>,
) {
    for event in skipped.read().map(|each| &each.0).chain(showing.read().map(|each| &each.0)) {
        coach.note(event);
        if matches!(event, Event::Ended { .. }) || coach.has_taught_everything() {
            settings.has_trained = true;
        }
    }
}

impl Coach {
    pub const fn new(mode: Mode) -> Self {
        Self { mode, learned: BTreeSet::new(), recap: None, is_fresh: false, has_moved: false }
    }

    pub const fn lessons(&self) -> &'static [(Lesson, &'static str)] {
        syllabus(self.mode).lessons
    }

    fn has_taught_everything(&self) -> bool {
        self.learned.len() == self.lessons().len()
    }

    fn note(&mut self, event: &Event) {
        self.is_fresh = false;
        self.has_moved = match *event {
            Event::PhaseBegan { .. } => false,
            Event::TurnEnded { unit } => self.has_moved || unit == TRAINEE.into(),
            _ => self.has_moved,
        };
        if let Some((lesson, recap)) = (syllabus(self.mode).taught_by)(event)
            // A declaration is only worth reading before your own.
            && !(lesson == Lesson::Read && self.has_moved)
            && self.learned.insert(lesson)
            && recap.is_some()
        {
            (self.recap, self.is_fresh) = (recap, true);
        }
    }

    /// What to do now, on the trainee's own move.
    pub fn advise(&self, field: &Field) -> Option<Advice> {
        (syllabus(self.mode).advise)(self, field)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;
    use redline_shared::{
        dice::{Nonce, Seed},
        engine::Fight,
        ids::{Seat, Viewer},
        phases::Side,
    };

    use super::*;

    const TRAINEES: usize = 300;

    /// For each trainee who does as they are told: whether they met every lesson, and who won.
    fn intake(mode: Mode) -> Vec<(bool, Side)> {
        let TablePlan { scenario, bots, .. } = plan(mode);
        let (setup, mut fight) = (scenario.standard_setup(), Fight::default());
        let train = |seed| {
            let (mut coach, mut rng) = (Coach::new(mode), ChaCha8Rng::seed_from_u64(seed));
            let mut events = fight.begin(&setup, Seed::from_number(seed), Nonce(0));
            let outcome = loop {
                events.iter().for_each(|each| coach.note(&each.event));
                let Some(seat) = fight.seen_by(Viewer::GM).awaited().next() else {
                    break fight.seen_by(Viewer::GM).outcome();
                };
                let field = fight.seen_by(seat);
                let command = match seat {
                    Seat::Pilot(TRAINEE) => coach
                        .advise(&field)
                        .and_then(|advice| advice.offer)
                        .map(|offer| offer.command(&field)),
                    _ => bots.decide(&field, &mut rng),
                };
                events = fight.play(seat.into(), &command.unwrap(), Nonce(0)).unwrap();
            };
            (coach.has_taught_everything(), outcome.unwrap().winner())
        };
        (0..).take(TRAINEES).map(train).collect()
    }

    #[test]
    fn a_trainee_who_does_as_they_are_told_meets_every_lesson_and_wins() {
        assert_eq!(intake(Mode::Hunt), [(true, Side::Pilots); TRAINEES]);
    }

    /// Its contests are fair: a trainee can win them all and never place a hit, or lose them all.
    #[test]
    fn in_the_arena_nearly_every_trainee_meets_every_lesson_and_wins() {
        assert_nearly_all_pass(Mode::Arena);
    }

    /// Initiative is fair: a trainee can be the faster in every round, or the slower.
    #[test]
    fn in_a_sortie_nearly_every_trainee_meets_every_lesson_and_wins() {
        assert_nearly_all_pass(Mode::Sortie);
    }

    fn assert_nearly_all_pass(mode: Mode) {
        let intake = intake(mode);
        let taught = intake.iter().filter(|(is_taught, _)| *is_taught).count();
        let won = intake.iter().filter(|(_, winner)| *winner == Side::Blue).count();
        assert!(taught * 100 >= TRAINEES * 98 && won * 100 >= TRAINEES * 95, "{taught} taught, {won} won");
    }
}
