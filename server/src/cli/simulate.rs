use std::{collections::BTreeMap, time::Instant};

use anyhow::{Context, ensure};
use indicatif::{ParallelProgressIterator, ProgressBar};
use rayon::prelude::*;
use redline_shared::{
    bots::Lineup,
    dice::Seed,
    engine::Fight,
    hunt::setup::{MAX_PILOTS, Setup},
    ids::Viewer,
    options::Preset,
    phases::{Outcome, Side},
};
use serde_json::json;

use super::{bar, content::Content, say};

#[derive(clap::Args)]
pub struct Simulate {
    /// An id or a file
    scenario: String,
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    fights: u32,
    /// The same seed gives the same results
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Have this side, pilots or kaiju, pick at random
    #[arg(long, value_name = "SIDE")]
    random: Option<Side>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// Play the Survival Paradigm with no Heat, and with a stat of 10 never failing
    #[arg(long)]
    as_printed: bool,
    /// Field this mech in place of the scenario's squad: an id, a file or a code. Repeat it for up to six
    #[arg(long = "mech", value_name = "MECH")]
    squad: Vec<String>,
    #[command(flatten)]
    content: Content,
}

impl Simulate {
    pub fn run(self) -> anyhow::Result<()> {
        let (library, lineup) = (self.content.load(None)?, Lineup::with_random(self.random));
        let mut setup = Setup::standard(&library.scenario(&self.scenario)?);
        setup.options = setup.options.with(if self.as_printed { Preset::AsPrinted } else { Preset::Redline });
        ensure!(self.squad.len() <= MAX_PILOTS, "a squad has at most {MAX_PILOTS} mechs");
        if !self.squad.is_empty() {
            setup.squad =
                self.squad.iter().map(|typed| library.mech(typed)).collect::<anyhow::Result<_>>()?;
        }
        for build in &setup.squad {
            setup
                .scenario
                .budget
                .allow(build)
                .with_context(|| format!("{} can't take this contract", build.name))?;
        }
        let progress = if self.json { ProgressBar::hidden() } else { ProgressBar::new(self.fights.into()) };
        let (seed, started) = (Seed::from_number(self.seed), Instant::now());
        let play = |fight: &mut Fight, number| {
            let outcome = lineup.play_out(fight, &setup, seed.child(number), |_, _, _| {});
            Ok((
                outcome.with_context(|| format!("fight {number} stalled"))?,
                fight.seen_by(Viewer::GM).round().number,
            ))
        };
        let results: Vec<(Outcome, u8)> = (0..self.fights)
            .into_par_iter()
            .progress_with(progress)
            .map_init(Fight::default, play)
            .collect::<anyhow::Result<_>>()?;

        let fights = f64::from(self.fights);
        let fights_per_s = fights / started.elapsed().as_secs_f64();
        let mean_rounds = results.iter().map(|&(_, rounds)| f64::from(rounds)).sum::<f64>() / fights;
        let count = |counts: &dyn Fn(Outcome) -> bool| {
            results.iter().filter(|&&(outcome, _)| counts(outcome)).count()
        };
        let outcomes: BTreeMap<_, _> =
            Outcome::ALL.iter().map(|&each| (each, count(&|outcome| outcome == each))).collect();
        if self.json {
            let wins: BTreeMap<_, _> =
                Side::ALL.iter().map(|&side| (side, count(&|outcome| outcome.winner() == side))).collect();
            let report = json!({
                "fights": self.fights, "wins": wins, "outcomes": outcomes, "mean_rounds": mean_rounds, "fights_per_s": fights_per_s.round(),
            });
            return Ok(say(report)?);
        }
        say(format_args!(
            "{}: {} fights, {mean_rounds:.1} rounds on average, {fights_per_s:.0} fights/s",
            setup.scenario.name, self.fights
        ))?;
        for (outcome, times) in outcomes {
            say(format_args!(
                "  {:6} win  {outcome:14} {}",
                outcome.winner(),
                bar(times as f64 / fights, 1.0)
            ))?;
        }
        Ok(())
    }
}
