use redline_shared::{
    content::{Ability, Difficulty, Named, Shareable},
    hunt::{cores::Core, mods::WeaponMod, systems::System},
    names::id_of,
    protocol::{Contract, Deal},
    sortie::{qualities::Quality, skills::Skill},
    text,
};
use serde_json::{Value, json};

use super::{content::Content, say};

#[derive(clap::Args)]
pub struct List {
    kind: Kind,
    /// Print a JSON array
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    content: Content,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    Scenarios,
    Kaiju,
    Maps,
    Abilities,
    Mechs,
    ArenaMechs,
    Pilots,
    Qualities,
    Skills,
    Cores,
    Mods,
    Systems,
}

/// `note` is for people, and each of `facts` is a key for scripts.
struct Row {
    name: String,
    about: String,
    note: String,
    facts: Value,
}

impl Row {
    fn plain(name: &str, about: &str) -> Self {
        Self { name: name.into(), about: about.into(), note: String::new(), facts: json!({}) }
    }

    fn all<T: Named>(list: &[T], describe: impl Fn(&T) -> (String, Value)) -> Vec<Self> {
        let row = |each: &T| {
            let (note, facts) = describe(each);
            Self { note, facts, ..Self::plain(each.name(), each.about()) }
        };
        list.iter().map(row).collect()
    }

    fn into_json(self) -> Value {
        let Self { name, about, mut facts, .. } = self;
        (facts["id"], facts["about"]) = (id_of(&name).into(), about.into());
        facts["name"] = name.into();
        facts
    }
}

impl List {
    pub fn run(self) -> anyhow::Result<()> {
        let catalogue = self.content.load(None)?.catalogue;
        let rows = match self.kind {
            Kind::Scenarios => Row::all(&catalogue.any_scenarios(), |each| match Contract::of(each).deal {
                Deal::Hunt { budget, goal, difficulty, .. } => (
                    format!(
                        "{goal}, {}, {} points",
                        difficulty.map_or("unrated", Difficulty::name),
                        budget.points
                    ),
                    json!({ "mode": each.mode(), "budget": budget, "goal": goal, "difficulty": difficulty }),
                ),
                Deal::Arena { goal, teams } => (
                    format!("Arena, {teams} teams"),
                    json!({ "mode": each.mode(), "goal": goal, "sides": each.sides() }),
                ),
                Deal::Sortie { goal, setting, .. } => (
                    format!("Sortie, {}", if setting.is_on_foot() { "on foot" } else { "in mecha" }),
                    json!({ "mode": each.mode(), "goal": goal, "setting": setting, "sides": each.sides() }),
                ),
            }),
            Kind::Pilots => Row::all(&catalogue.pilots, |each| {
                (
                    each.mecha.name.clone(),
                    json!({ "background": each.background, "faction": each.faction, "code": each.to_code() }),
                )
            }),
            Kind::Qualities => {
                let row = |each: &Quality| {
                    let facts = json!({ "stat": each.stat() });
                    Row { note: each.stat().to_string(), facts, ..Row::plain(each.name(), &each.describe()) }
                };
                Quality::ALL.iter().map(row).collect()
            }
            Kind::Skills => Skill::ALL.iter().map(|each| Row::plain(each.name(), each.about())).collect(),
            Kind::ArenaMechs => Row::all(&catalogue.arena_mechs, |each| {
                (each.size.to_string(), json!({ "size": each.size, "code": each.to_code() }))
            }),
            Kind::Kaiju => Row::all(&catalogue.kaiju, |each| {
                (
                    format!("Category {}, Armor {}", each.category, each.armor),
                    json!({ "category": each.category, "armor": each.armor }),
                )
            }),
            Kind::Maps => Row::all(&catalogue.maps, |each| {
                (format!("{} zones", each.zones.len()), json!({ "zones": each.zones.len() }))
            }),
            Kind::Abilities => {
                Row::all(Ability::stock(), |&Ability { dice, range, area, ref effects, .. }| {
                    (
                        text::numbers(dice, range, area, effects),
                        json!({ "dice": dice, "range": range, "area": area, "effects": effects }),
                    )
                })
            }
            Kind::Mechs => Row::all(&catalogue.mechs, |each| {
                (format!("{} points", each.cost()), json!({ "points": each.cost(), "code": each.to_code() }))
            }),
            Kind::Cores => Core::ALL.iter().map(|each| Row::plain(each.name(), each.about())).collect(),
            Kind::Mods => WeaponMod::ALL.iter().map(|each| Row::plain(each.name(), each.about())).collect(),
            Kind::Systems => {
                let row = |each: &System| {
                    let facts = json!({ "points": each.cost().base() });
                    Row { note: each.cost().to_string(), facts, ..Row::plain(each.name(), each.about()) }
                };
                System::ALL.iter().map(row).collect()
            }
        };
        if self.json {
            return Ok(say(rows.into_iter().map(Row::into_json).collect::<Value>())?);
        }
        let widest = |cell: fn(&Row) -> &str| {
            rows.iter().map(|row| cell(row).chars().count()).max().unwrap_or_default()
        };
        let (ids, notes) = (widest(|row| &row.name), widest(|row| &row.note));
        let print = |Row { name, about, note, .. }: &Row| {
            say(format_args!("{:ids$}  {note:notes$}  {about}", id_of(name)))
        };
        Ok(rows.iter().try_for_each(print)?)
    }
}
