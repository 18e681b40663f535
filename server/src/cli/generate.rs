use clap::value_parser;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use redline_shared::content::{Budget, generate, map::MAX_ZONES};

use super::say;

#[derive(clap::Args)]
pub struct Generate {
    #[command(subcommand)]
    what: What,
    /// The same seed gives the same result
    #[arg(long, value_name = "N", global = true)]
    seed: Option<u64>,
}

#[derive(clap::Subcommand)]
enum What {
    /// A mech that spends its budget
    Mech {
        #[arg(long, value_name = "N", default_value_t = Budget::STANDARD.points, value_parser = value_parser!(u8).range(15..=100))]
        points: u8,
        /// On each weapon
        #[arg(long, value_name = "N", default_value_t = Budget::STANDARD.mods, value_parser = value_parser!(u8).range(1..=10))]
        mods: u8,
    },
    /// A mech for the Arena
    ArenaMech,
    /// A Sortie pilot, with a mecha
    Pilot,
    /// A kaiju with abilities from the catalogue
    Kaiju {
        /// [default: 1 to 3, which standard mechs can fight]
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=6))]
        category: Option<u8>,
    },
    /// A city of linked zones
    Map {
        #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u8).range(2..=MAX_ZONES as i64))]
        zones: u8,
    },
}

impl Generate {
    pub fn run(self) -> anyhow::Result<()> {
        let rng = &mut StdRng::seed_from_u64(self.seed.unwrap_or_else(rand::random));
        let toml = match self.what {
            What::Mech { points, mods } => generate::mech(Budget { points, mods }, rng).to_toml(),
            What::ArenaMech => generate::arena_mech(rng).to_toml(),
            What::Pilot => generate::pilot(rng).to_toml(),
            What::Kaiju { category } => {
                generate::kaiju(category.unwrap_or_else(|| rng.random_range(1..=3)), rng).to_toml()
            }
            What::Map { zones } => generate::map(zones.into(), rng).to_toml(),
        };
        Ok(say(toml.trim_end())?)
    }
}
