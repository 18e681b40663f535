//! The arguments that say what is fought, and by which bots.

use anyhow::{Context, ensure};
use clap::value_parser;
use redline_server::Library;
use redline_shared::{
    bots::{Bot, Lineup},
    content::{AnyScenario, AnySetup, Named},
    dice::Seed,
    hunt::setup::MAX_PILOTS,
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
    /// Field this mech in place of the scenario's squad: an id, a file or a code. Repeat it for up to six. Outside a Hunt they go to each team in turn
    #[arg(long = "mech", visible_alias = "pilot", value_name = "MECH")]
    squad: Vec<String>,
    /// Field this many mechs, going through the squad again if need be
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=MAX_PILOTS as i64))]
    pilots: Option<u8>,
    /// rookie, regular or ace; or, to measure those against, random, stall, flee or hide
    #[arg(long, value_name = "BOT", default_value = "regular")]
    pilot_bot: Bot,
    /// The same, for the kaiju, or outside a Hunt for every team but Blue
    #[arg(long, value_name = "BOT", default_value = "regular")]
    kaiju_bot: Bot,
    /// Play the Survival Paradigm with no Heat, and with a stat of 10 never failing
    #[arg(long)]
    as_printed: bool,
    /// In the Arena, let builds keep their weird pilots
    #[arg(long)]
    weird_pilots: bool,
    /// In a Hunt, give each mech a stock Sortie pilot, with Deus Ex Machina and Friends
    #[arg(long)]
    heroic_pilots: bool,
    #[command(flatten)]
    content: Content,
}

impl Encounter {
    pub fn seed(&self) -> Seed {
        Seed::from_number(self.seed)
    }

    pub const fn lineup(&self) -> Lineup {
        Lineup::new(self.pilot_bot, self.kaiju_bot)
    }

    /// With the scenario that it is from.
    pub fn load(&self) -> anyhow::Result<(AnyScenario, AnySetup, Library)> {
        let library = self.content.load(None)?;
        let scenario = library.scenario(&self.scenario)?;
        let mut options =
            scenario.options().with(if self.as_printed { Preset::AsPrinted } else { Preset::Redline });
        options.weird_pilots |= self.weird_pilots;
        options.heroic_pilots = self.heroic_pilots;
        ensure!(self.squad.len() <= MAX_PILOTS, "a squad has at most {MAX_PILOTS} mechs");
        let own = self
            .squad
            .iter()
            .map(|typed| library.mech(typed, scenario.mode()))
            .collect::<anyhow::Result<Vec<_>>>()?;
        let seats =
            self.pilots.map_or(if own.is_empty() { scenario.seats() } else { own.len() }, usize::from);
        ensure!(
            scenario.seat_range().contains(&seats),
            "{} has from {} to {} seats",
            scenario.name(),
            scenario.seat_range().start(),
            scenario.seat_range().end()
        );
        let squad = if own.is_empty() {
            scenario.squad_of(seats)
        } else {
            own.into_iter().cycle().take(seats).collect()
        };
        for build in &squad {
            scenario.allow(build).with_context(|| format!("{} can't take this contract", build.name()))?;
        }
        let setup = scenario.setup(&squad, options);
        Ok((scenario, setup, library))
    }
}
