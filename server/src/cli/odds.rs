use std::{collections::BTreeMap, iter::repeat_n};

use anyhow::Context;
use clap::value_parser;
use redline_shared::{
    arena::dice::Wanted,
    content::{BoughtSystem, MechBuild},
    hunt::{
        attack::{Bonus, Dummy, bench_pool},
        cores::Core,
        mods::WeaponMod,
        systems::System,
    },
    ids::WeaponId,
    mech::Weapon,
    odds::{ContestOdds, Spread, heat_rows, pools},
    options::HeatTableStart,
    text::Chart,
};
use serde_json::json;

use super::{bar, say};

#[derive(clap::Args)]
pub struct Odds {
    #[command(subcommand)]
    of: Roll,
    /// Print one line of JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Roll {
    /// The damage of one attack on a kaiju
    Attack(Attack),
    /// The row of one check on the Heat table
    Heat {
        heat: u16,
        /// The number of the table's first row: 20, 10 or 1
        #[arg(long, value_name = "N", default_value_t = HeatTableStart::Twenty)]
        table_start: HeatTableStart,
    },
    /// One Arena contest between two Size Rolls, which the highest wins
    Size {
        /// Such as 8 or d8
        #[arg(value_name = "SIDES", value_parser = sides)]
        own: u8,
        #[arg(value_name = "SIDES", value_parser = sides)]
        rival: u8,
        /// A chase, which the lowest wins
        #[arg(long)]
        chase: bool,
    },
    /// The damage of a Sortie attack against a defence, each a pool of d10s
    Pool {
        #[arg(value_name = "DICE", value_parser = pool)]
        attack: u8,
        #[arg(value_name = "DICE", value_parser = pool)]
        defence: u8,
    },
}

#[derive(clap::Args)]
struct Attack {
    /// From `list cores`
    #[arg(long, value_name = "ID")]
    core: Core,
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=6))]
    category: u8,
    #[arg(long, value_name = "N")]
    armor: u8,
    /// One for each mod whose condition is met
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(0..=50))]
    bonus_dice: u8,
    /// With the Reliable mod
    #[arg(long)]
    reliable: bool,
    /// At an open weak point
    #[arg(long)]
    weak_point: bool,
    /// With Targeting Optics
    #[arg(long)]
    optics: bool,
}

fn sides(typed: &str) -> anyhow::Result<u8> {
    let sides = typed.trim_start_matches(['d', 'D']).parse().ok();
    sides.filter(|&sides| sides > 1).context("a die has from 2 to 255 sides, written like 8 or d8")
}

/// A pool always has a die, so 0 counts as 1.
fn pool(typed: &str) -> anyhow::Result<u8> {
    let dice = typed.to_lowercase().trim_end_matches("d10").parse::<u8>();
    Ok(dice.ok().context("a pool has up to 255 dice, written like 6 or 6d10")?.max(1))
}

fn report(title: std::fmt::Arguments, spread: &Spread, json: bool) -> anyhow::Result<()> {
    if json {
        let damage: BTreeMap<_, _> = spread.outcomes().chain([(0, spread.nothing())]).collect();
        return Ok(say(json!({ "damage": damage, "mean": spread.mean() }))?);
    }
    say(format_args!("{title}, {:.2} on average", spread.mean()))?;
    let likeliest = spread.outcomes().map(|(_, chance)| chance).fold(0.0, f64::max);
    Ok(spread
        .outcomes()
        .try_for_each(|(damage, chance)| say(format_args!("  {damage:3} {}", bar(chance, likeliest))))?)
}

impl Odds {
    pub fn run(self) -> anyhow::Result<()> {
        match self.of {
            Roll::Attack(attack) => attack.report(self.json),
            Roll::Pool { attack, defence } => {
                let spread = pools::damage(attack, defence, u8::saturating_sub);
                report(format_args!("{attack}d10 against {defence}d10"), &spread, self.json)
            }
            Roll::Size { own, rival, chase } => {
                let wanted = if chase { Wanted::Lowest } else { Wanted::Highest };
                if self.json {
                    return Ok(say(json!(ContestOdds::of(wanted, own, &[rival])))?);
                }
                let chart = Chart::of_contest(wanted, own, rival);
                say(&chart.title)?;
                Ok(chart
                    .bars
                    .iter()
                    .try_for_each(|each| say(format_args!("  {:4} {}", each.label, bar(each.chance, 1.0))))?)
            }
            Roll::Heat { heat, table_start } => {
                let rows = (table_start.number()..).zip(heat_rows(heat, table_start));
                if self.json {
                    let rows: BTreeMap<_, _> = rows.map(|(number, (_, chance))| (number, chance)).collect();
                    return Ok(say(json!({ "rows": rows }))?);
                }
                say(format_args!("d20 + {heat} Heat"))?;
                for (number, (row, chance)) in rows.filter(|&(_, (_, chance))| chance > 0.0) {
                    say(format_args!("  {number:2} {row:44} {}", bar(chance, 1.0)))?;
                }
                Ok(())
            }
        }
    }
}

impl Attack {
    fn report(self, json: bool) -> anyhow::Result<()> {
        let Self { core, category, armor, bonus_dice, reliable, weak_point, optics } = self;
        let build = MechBuild {
            weapons: vec![Weapon { core, mods: Vec::from_iter(reliable.then_some(WeaponMod::Reliable)) }],
            systems: Vec::from_iter(optics.then_some(BoughtSystem::basic(System::TargetingOptics))),
            ..MechBuild::bare(String::new())
        };
        let pool = bench_pool(&build.loadout(), WeaponId(0), Dummy { category, armor, weak_point }, false);
        let mut pool = pool.context("the weapon is missing")?;
        pool.bonuses.extend(repeat_n(Bonus::Edge, bonus_dice.into()));
        report(format_args!("{core}: {}", pool.volley()), &Spread::of(pool.volley()), json)
    }
}
