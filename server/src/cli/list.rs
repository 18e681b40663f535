use redline_shared::{
    content::{Catalogue, Named},
    hunt::{cores::Core, mods::WeaponMod, systems::System},
    names::id_of,
};
use serde_json::{Value, json};

use super::say;

#[derive(clap::Args)]
pub struct List {
    kind: Kind,
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    Scenarios,
    Kaiju,
    Mechs,
    Cores,
    Mods,
    Systems,
}

fn entry(name: &str, about: &str) -> Value {
    json!({ "id": id_of(name), "name": name, "about": about })
}

fn stocked(each: &impl Named) -> Value {
    entry(each.name(), each.about())
}

fn with(mut entry: Value, key: &str, value: impl Into<Value>) -> Value {
    entry[key] = value.into();
    entry
}

impl List {
    pub fn run(self) -> anyhow::Result<()> {
        let stock = Catalogue::stock();
        let entries: Vec<Value> = match self.kind {
            Kind::Scenarios => {
                stock.scenarios.iter().map(|each| with(stocked(each), "mode", each.mode.id())).collect()
            }
            Kind::Kaiju => stock.kaiju.iter().map(stocked).collect(),
            Kind::Mechs => stock.mechs.iter().map(stocked).collect(),
            Kind::Cores => Core::ALL.iter().map(|each| entry(each.name(), each.about())).collect(),
            Kind::Mods => WeaponMod::ALL.iter().map(|each| entry(each.name(), each.about())).collect(),
            Kind::Systems => System::ALL
                .iter()
                .map(|each| with(entry(each.name(), each.about()), "points", each.cost().base()))
                .collect(),
        };
        if self.json {
            return Ok(say(Value::from(entries))?);
        }
        let rows: Vec<[&str; 2]> = entries
            .iter()
            .map(|entry| ["id", "about"].map(|key| entry[key].as_str().unwrap_or_default()))
            .collect();
        let width = rows.iter().map(|[id, _]| id.len()).max().unwrap_or_default();
        Ok(rows.iter().try_for_each(|[id, about]| say(format_args!("{id:width$}  {about}")))?)
    }
}
