use indicatif::ProgressBar;
use redline_server::simulate;
use redline_shared::{
    content::{AnySetup, Difficulty},
    forecast,
    hunt::setup::Setup,
};

use super::{encounter::Encounter, say};

const CHECKING_FIGHTS: u32 = 1000;

#[derive(clap::Args)]
pub struct Fit {
    #[command(flatten)]
    encounter: Encounter,
    /// easy, fair, hard or brutal
    #[arg(long, default_value = "fair")]
    difficulty: Difficulty,
}

impl Fit {
    pub fn run(self) -> anyhow::Result<()> {
        let (_, AnySetup::Hunt(setup), library) = self.encounter.load()? else {
            anyhow::bail!("only a Hunt has a difficulty to fit; use `simulate` for a mission");
        };
        let progress = ProgressBar::new_spinner();
        let count = || {
            progress.inc(1);
            true
        };
        let (lineup, seed) = (self.encounter.lineup(), self.encounter.seed());
        let scenario = forecast::fit(&setup, self.difficulty, |setup, fights| {
            simulate(setup, lineup, seed, fights, count)
        })?;
        let setup = Setup { scenario, ..setup };
        // With other dice than those that it was tuned on.
        let chance = simulate(&setup, lineup, seed.child(u32::MAX), CHECKING_FIGHTS, count)?.win_chance();
        progress.finish_and_clear();
        let reached = Difficulty::of(chance);
        eprintln!("The pilots now win {:.0}%: {reached}.", chance * 100.0);
        anyhow::ensure!(
            reached == self.difficulty,
            "tuning can't make it {}; change the kaiju or the squad",
            self.difficulty
        );
        Ok(say(setup.scenario.to_toml(&library.catalogue).trim_end())?)
    }
}
