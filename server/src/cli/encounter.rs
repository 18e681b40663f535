//! The arguments that say what is fought, and by which bots.

use anyhow::{Context, ensure};
use clap::value_parser;
use redline_server::Library;
use redline_shared::{
    bots::{Bot, Lineup},
    dice::Seed,
    hunt::setup::{MAX_PILOTS, Setup},
    options::Preset,
};

use super::content::Content;

#[derive(clap::Args)]
pub struct Encounter {
    /// An id or a file
    scenario: String,
    /// The same seed gives the same results
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Field this mech in place of the scenario's squad: an id, a file or a code. Repeat it for up to six
    #[arg(long = "mech", value_name = "MECH")]
    squad: Vec<String>,
    /// Field this many mechs, going through the squad again if need be
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=MAX_PILOTS as i64))]
    pilots: Option<u8>,
    /// rookie, regular or ace; or, to measure those against, random, stall, flee or hide
    #[arg(long, value_name = "BOT", default_value = "regular")]
    pilot_bot: Bot,
    /// The same, for the kaiju
    #[arg(long, value_name = "BOT", default_value = "regular")]
    kaiju_bot: Bot,
    /// Play the Survival Paradigm with no Heat, and with a stat of 10 never failing
    #[arg(long)]
    as_printed: bool,
    #[command(flatten)]
    content: Content,
}

impl Encounter {
    pub fn seed(&self) -> Seed {
        Seed::from_number(self.seed)
    }

    pub const fn lineup(&self) -> Lineup {
        Lineup { pilots: self.pilot_bot, kaiju: self.kaiju_bot }
    }

    pub fn load(&self) -> anyhow::Result<(Setup, Library)> {
        let library = self.content.load(None)?;
        let mut setup = Setup::standard(&library.scenario(&self.scenario)?);
        setup.options = setup.options.with(if self.as_printed { Preset::AsPrinted } else { Preset::Redline });
        ensure!(self.squad.len() <= MAX_PILOTS, "a squad has at most {MAX_PILOTS} mechs");
        if !self.squad.is_empty() {
            setup.squad =
                self.squad.iter().map(|typed| library.mech(typed)).collect::<anyhow::Result<_>>()?;
        }
        let seats = self.pilots.map_or(setup.squad.len(), usize::from);
        setup.squad = setup.squad.iter().cycle().take(seats).cloned().collect();
        for build in &setup.squad {
            setup
                .scenario
                .budget
                .allow(build)
                .with_context(|| format!("{} can't take this contract", build.name))?;
        }
        Ok((setup, library))
    }
}
