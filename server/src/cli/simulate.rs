use std::{collections::BTreeMap, time::Instant};

use anyhow::ensure;
use indicatif::ProgressBar;
use redline_server::simulate;
use redline_shared::{
    bots::Lineup,
    content::{Difficulty, Named},
    forecast,
    phases::Side,
};
use serde_json::json;

use super::{bar, encounter::Encounter, say};

#[derive(clap::Args)]
pub struct Simulate {
    #[command(flatten)]
    encounter: Encounter,
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    fights: u32,
    /// Have this side pick at random: pilots or kaiju, or outside a Hunt blue, red or gold
    #[arg(long, value_name = "SIDE")]
    random: Option<Side>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Simulate {
    pub fn run(self) -> anyhow::Result<()> {
        let (scenario, setup, _) = self.encounter.load()?;
        let (sides, lineup) = (scenario.sides(), Lineup { random: self.random, ..self.encounter.lineup() });
        let names: Vec<String> = sides.iter().map(|side| side.id()).collect();
        ensure!(
            self.random.is_none_or(|side| sides.contains(&side)),
            "{}'s sides are {}",
            scenario.name(),
            names.join(", ")
        );
        let progress = if self.json { ProgressBar::hidden() } else { ProgressBar::new(self.fights.into()) };
        let count = || {
            progress.inc(1);
            true
        };
        let started = Instant::now();
        let forecast = simulate(&setup, lineup, self.encounter.seed(), self.fights, count)?;
        let (fights, warnings) =
            (f64::from(self.fights), setup.hunt().map(forecast::warnings).unwrap_or_default());
        let fights_per_s = fights / started.elapsed().as_secs_f64();
        progress.finish_and_clear();

        let [mean_rounds, mechs_lost, collateral] =
            [&forecast.rounds, &forecast.mechs_lost, &forecast.collateral].map(forecast::Histogram::mean);
        let difficulty = setup.hunt().map(|_| Difficulty::of(forecast.win_chance()));
        if self.json {
            let wins: BTreeMap<_, _> = sides.iter().map(|&side| (side, forecast.wins(side))).collect();
            let outcomes: BTreeMap<_, _> = sides
                .iter()
                .flat_map(|side| side.outcomes())
                .map(|each| (each, forecast.times(each)))
                .collect();
            return Ok(say(json!({
                "fights": self.fights, "wins": wins, "outcomes": outcomes, "mean_rounds": mean_rounds,
                "fights_per_s": fights_per_s.round(), "margin": forecast.margin(), "difficulty": difficulty,
                "mean_mechs_lost": mechs_lost, "mean_collateral": collateral, "warnings": warnings,
            }))?);
        }
        say(format_args!("{}: {} fights, {fights_per_s:.0} fights/s", scenario.name(), self.fights))?;
        let [chance, margin] = [forecast.win_chance(), forecast.margin()].map(|share| share * 100.0);
        match difficulty {
            Some(difficulty) => say(format_args!("The pilots win {chance:.1}% ± {margin:.1}: {difficulty}"))?,
            None => say(format_args!("Blue wins {chance:.1}% ± {margin:.1}"))?,
        }
        for (outcome, &times) in &forecast.outcomes {
            say(format_args!(
                "  {:6} win  {outcome:14} {}",
                outcome.winner(),
                bar(f64::from(times) / fights, 1.0)
            ))?;
        }
        let toll = setup.hunt().map(|_| format!(", {collateral:.1} collateral")).unwrap_or_default();
        say(format_args!("On average: {mean_rounds:.1} rounds, {mechs_lost:.1} mechs lost{toll}"))?;
        Ok(warnings.iter().try_for_each(|warning| say(format_args!("Warning: {warning}")))?)
    }
}
