//! Forecasts for a career's board, worked out on other threads so that no table waits for them.

use std::{
    sync::{Arc, Mutex, PoisonError, Weak},
    time::{Duration, Instant},
};

use redline_shared::{bots::Lineup, dice::Seed, hunt::setup::Setup, protocol::Stage};

use super::Table;
use crate::simulate;

/// Within 10 points, 19 times in 20.
const FIGHTS: u32 = 100;
const POLL: Duration = Duration::from_millis(200);

/// Dropping it calls its work off.
pub struct Forecaster {
    question: (Vec<Setup>, Lineup),
    answers: Arc<Mutex<Vec<u8>>>,
    /// Those that the table has been told.
    pub told: Vec<u8>,
    /// When to look for more.
    pub due: Option<Instant>,
}

impl Forecaster {
    fn start(question: (Vec<Setup>, Lineup)) -> Self {
        let answers = Arc::new(Mutex::new(Vec::new()));
        let ((setups, lineup), asker) = (question.clone(), Arc::downgrade(&answers));
        rayon::spawn(move || _ = setups.iter().try_for_each(|setup| answer(setup, lineup, &asker)));
        Self { question, answers, told: Vec::new(), due: None }
    }
}

fn answer(setup: &Setup, lineup: Lineup, asker: &Weak<Mutex<Vec<u8>>>) -> Option<()> {
    // A panic on one of rayon's threads would otherwise end the whole server.
    let forecast = std::panic::catch_unwind(|| {
        simulate(setup, lineup, Seed::default(), FIGHTS, || asker.strong_count() > 0)
    });
    let chance = (forecast.ok()?.ok()?.win_chance() * 100.0).round() as u8;
    asker.upgrade()?.lock().unwrap_or_else(PoisonError::into_inner).push(chance);
    Some(())
}

impl Table {
    pub(super) fn tend_forecasts(&mut self, now: Instant) {
        let is_wanted = self.terms.career.is_some() && self.stage() != Stage::Fighting && !self.is_empty();
        let Some(career) = self.terms.career.as_ref().filter(|_| is_wanted) else {
            return self.forecaster = None;
        };
        if self.has_changed || self.forecaster.is_none() {
            let settings = self.terms.settings;
            let question = (
                (0..)
                    .map_while(|place| {
                        Some(Setup { heroes: self.heroes(), ..career.setup(place, settings.options)? })
                    })
                    .collect(),
                settings.bots,
            );
            if self.forecaster.as_ref().is_none_or(|old| old.question != question) {
                self.forecaster = Some(Forecaster::start(question));
            }
        }
        let Some(forecaster) = &mut self.forecaster else { return };
        // The work holds a weak reference for as long as it goes on.
        forecaster.due = (Arc::weak_count(&forecaster.answers) > 0).then(|| now + POLL);
        let answers = forecaster.answers.lock().unwrap_or_else(PoisonError::into_inner).clone();
        if std::mem::replace(&mut forecaster.told, answers) != forecaster.told {
            self.members.iter_mut().for_each(|member| member.has_stale_lobby = true);
        }
    }
}
