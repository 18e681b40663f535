use std::{collections::BTreeMap, path::PathBuf};

use anyhow::{Context, bail};
use clap::value_parser;
use indicatif::{ParallelProgressIterator, ProgressBar};
use rayon::prelude::*;
use redline_server::{Journal, default_data_folder};
use redline_shared::{
    career::{self, Finale, Job, manager},
    dice::Seed,
    engine::Fight,
    hunt::setup::MAX_PILOTS,
    phases::Side,
    protocol::TableId,
    text,
};
use serde_json::json;

use super::{bar, say};

#[derive(clap::Subcommand)]
pub enum Career {
    /// Have bots play whole careers
    Simulate(Simulate),
    /// Print a career as a file, which `serve --career` or the game opens on another host
    Export {
        /// The folder with the journal [default: Redline's data folder]
        #[arg(long, value_name = "DIR")]
        data: Option<PathBuf>,
        /// [default: the one that was played last]
        #[arg(long, value_name = "ID")]
        table: Option<TableId>,
    },
}

#[derive(clap::Args)]
pub struct Simulate {
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=100_000))]
    careers: u32,
    /// The same seed gives the same results
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[arg(long, value_name = "N", default_value_t = career::Career::USUAL_SQUAD as u8, value_parser = value_parser!(u8).range(1..=MAX_PILOTS as i64))]
    pilots: u8,
    /// Also fight each contract in the starting mechs, to see what upgrades are worth
    #[arg(long)]
    baseline: bool,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Career {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Simulate(simulate) => simulate.run(),
            Self::Export { data, table } => {
                let folder = data.map_or_else(default_data_folder, Ok)?;
                let find = || {
                    let journal = Journal::read_only(&folder)?;
                    let Some(table) = table.map_or_else(|| journal.latest_career(), |id| Ok(Some(id)))?
                    else {
                        bail!("it has no career");
                    };
                    journal
                        .charter(table)?
                        .and_then(|charter| charter.terms.career)
                        .context("that table has no career")
                };
                let career = find().with_context(|| format!("can't export from {}", folder.display()))?;
                Ok(say(career.to_file().trim_end())?)
            }
        }
    }
}

/// What is kept of one career: a hundred thousand whole ones would be gigabytes.
struct Summary {
    finale: Option<Finale>,
    balance: i64,
    /// Each with whether the starting mechs won it, if they tried.
    jobs: Vec<(Job, Option<bool>)>,
}

#[derive(Default, serde::Serialize)]
struct Tally {
    fought: u32,
    won: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    won_unimproved: Option<u32>,
}

/// By whatever `key` makes of a contract.
fn tally<K: Ord>(careers: &[Summary], key: impl Fn(&Job) -> K) -> BTreeMap<K, Tally> {
    let mut tallies = BTreeMap::<K, Tally>::new();
    for (job, baseline) in careers.iter().flat_map(|career| &career.jobs) {
        let tally = tallies.entry(key(job)).or_default();
        tally.fought += 1;
        tally.won += u32::from(job.outcome.winner() == Side::Pilots);
        tally.won_unimproved =
            baseline.map(|has_won| tally.won_unimproved.unwrap_or_default() + u32::from(has_won));
    }
    tallies
}

impl Simulate {
    fn play(&self, fight: &mut Fight, number: u32) -> anyhow::Result<Summary> {
        let (seed, mut baselines) = (Seed::from_number(self.seed).child(number), Vec::new());
        let books = manager::play_out(fight, seed, self.pilots, |fight, setup| {
            let seed = seed.child(baselines.len() as u32);
            baselines.push(self.baseline.then(|| manager::wins_unimproved(fight, setup, seed)))
        });
        let books = books.with_context(|| format!("a fight in career {number} stalled"))?;
        Ok(Summary {
            finale: books.finale,
            balance: books.balance(),
            jobs: books.history.into_iter().zip(baselines).collect(),
        })
    }

    fn run(self) -> anyhow::Result<()> {
        let progress = if self.json { ProgressBar::hidden() } else { ProgressBar::new(self.careers.into()) };
        let numbers = (0..self.careers).into_par_iter().progress_with(progress.clone());
        let careers: Vec<Summary> = numbers
            .map_init(Fight::default, |fight, number| self.play(fight, number))
            .collect::<anyhow::Result<_>>()?;
        progress.finish_and_clear();

        let ending = |finale| careers.iter().filter(move |career| career.finale == Some(finale));
        let won = ending(Finale::Legend).count();
        let to_win = (won > 0).then(|| {
            ending(Finale::Legend).map(|career| career.jobs.len()).sum::<usize>() as f64 / won as f64
        });
        let balance = careers.iter().map(|career| career.balance).sum::<i64>()
            / i64::from(self.careers)
            / i64::from(self.pilots);
        let categories = tally(&careers, |job| job.category);
        if self.json {
            let endings: BTreeMap<_, _> =
                Finale::ALL.iter().map(|&each| (each, ending(each).count())).collect();
            return Ok(say(json!({
                "careers": self.careers, "won": won, "mean_contracts_to_win": to_win, "endings": endings,
                "mean_final_balance": balance, "categories": categories, "contracts": tally(&careers, |job| job.name.clone()),
            }))?);
        }
        say(format_args!("{} careers of {} pilots", self.careers, self.pilots))?;
        for &finale in Finale::ALL {
            say(format_args!(
                "  {finale:16} {}",
                bar(ending(finale).count() as f64 / f64::from(self.careers), 1.0)
            ))?;
        }
        to_win
            .map(|contracts| say(format_args!("A win takes {contracts:.1} contracts on average.")))
            .transpose()?;
        say(format_args!("A pilot ends with {} on average. Contracts won:", text::career::dollars(balance)))?;
        for (category, Tally { fought, won, won_unimproved }) in categories {
            let share = |won| bar(f64::from(won) / f64::from(fought), 1.0);
            say(format_args!("  Category {category}       {}", share(won)))?;
            won_unimproved.map(|won| say(format_args!("    unimproved     {}", share(won)))).transpose()?;
        }
        Ok(())
    }
}
