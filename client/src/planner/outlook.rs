//! Forecasting and fitting, on other threads.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use bevy::{prelude::*, window::RequestRedraw};
use redline_server::{Halt, simulate};
use redline_shared::{
    bots::Lineup,
    content::Difficulty,
    dice::Seed,
    forecast::{self, FITTING_STEPS, Forecast},
    hunt::setup::Setup,
};

use super::Planner;
use crate::Beat;

pub const FIGHTS: u32 = 1000;
/// A usual forecast is over before its bar is drawn again: on a software renderer, frames take the cores from fights.
const PROGRESS_FRAME: Duration = Duration::from_secs(2);

#[derive(Resource, Default)]
pub struct Outlook {
    pub latest: Option<Finding>,
    job: Option<Job>,
}

#[derive(Clone)]
pub struct Finding {
    /// What was played. After fitting, it has been tuned.
    pub setup: Setup,
    pub forecast: Forecast,
    pub took: Duration,
}

/// Dropping it calls the work off.
struct Job {
    /// What was asked about.
    setup: Setup,
    aim: Option<Difficulty>,
    progress: Arc<Progress>,
}

#[derive(Default)]
struct Progress {
    fights: AtomicU32,
    result: OnceLock<Result<Finding, Halt>>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Outlook>().add_systems(Update, collect.in_set(Beat::Listen));
}

impl Outlook {
    /// Plays the encounter, first tuning it if there is an `aim`.
    pub fn start(
        &mut self,
        (setup, lineup): (Setup, Lineup),
        aim: Option<Difficulty>,
        wake: impl Fn() + Send + Sync + 'static,
    ) {
        let job = self.job.insert(Job { setup: setup.clone(), aim, progress: default() });
        let (progress, seed, started) = (Arc::downgrade(&job.progress), Seed(rand::random()), Instant::now());
        std::thread::spawn(move || {
            let frames = AtomicU32::new(0);
            let go_on = || {
                let due = started.elapsed().div_duration_f32(PROGRESS_FRAME) as u32;
                (frames.fetch_max(due, Relaxed) < due).then(&wake);
                progress.upgrade().inspect(|progress| _ = progress.fights.fetch_add(1, Relaxed)).is_some()
            };
            let work = || {
                let mut setup = setup;
                if let Some(aim) = aim {
                    let trial = seed.child(u32::MAX);
                    setup.scenario = forecast::fit(&setup, aim, |setup, fights| {
                        simulate(setup, lineup, trial, fights, go_on)
                    })?;
                }
                let forecast = simulate(&setup, lineup, seed, FIGHTS, go_on)?;
                Ok(Finding { setup, forecast, took: started.elapsed() })
            };
            let result = work();
            if let Some(progress) = progress.upgrade() {
                _ = progress.result.set(result);
            }
            wake();
        });
    }

    /// From 0 to 1, while there is work in hand.
    pub fn progress(&self) -> Option<f32> {
        let job = self.job.as_ref()?;
        let total = FIGHTS + job.aim.map_or(0, |_| FITTING_STEPS.iter().sum());
        Some((job.progress.fights.load(Relaxed) as f32 / total as f32).min(1.0))
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }
}

fn collect(
    mut outlook: ResMut<Outlook>,
    mut planner: ResMut<Planner>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(Job { setup, aim, progress }) = outlook.job.take_if(|job| job.progress.result.get().is_some())
    else {
        return;
    };
    redraw.write(RequestRedraw);
    let mut finding = match progress.result.get().cloned().unwrap_or(Err(Halt::CalledOff)) {
        Ok(finding) => finding,
        Err(halt) => return planner.report = Some(Err(format!("No forecast: {halt}."))),
    };
    if let Some(aim) = aim {
        if planner.finished() != setup.scenario {
            return planner.report =
                Some(Err("The contract changed while it was being fitted. Fit it again.".into()));
        }
        let (fitted, reached) = (&mut finding.setup.scenario, Difficulty::of(finding.forecast.win_chance()));
        fitted.difficulty = Some(reached);
        planner.edit(fitted.clone());
        let (toughness, limit) =
            (fitted.toughness_for(setup.squad.len()).0, fitted.collateral_limit_for(setup.squad.len()));
        planner.report = Some(match reached == aim {
            true => Ok(format!("Fitted: {toughness}% hit points, and a collateral limit of {limit}.")),
            false => Err(format!("Tuning got it to {reached}, not {aim}. Change the kaiju or the squad.")),
        });
    }
    outlook.latest = Some(finding);
}
