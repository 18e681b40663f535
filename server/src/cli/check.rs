use std::path::PathBuf;

use anyhow::ensure;
use redline_server::Entry;
use redline_shared::{content::FileKind, names::one_line, text};

use super::{content::Content, say};

#[derive(clap::Args)]
pub struct Check {
    /// Files, or folders of them. They may name each other, and anything in the content folder
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// Print each file as it was understood, in TOML
    #[arg(long)]
    print: bool,
    #[command(flatten)]
    content: Content,
}

impl Check {
    pub fn run(self) -> anyhow::Result<()> {
        let mut library = self.content.load_quietly(None)?;
        (library.entries, library.problems) = Default::default();
        library.add(&self.paths);
        let catalogue = &library.catalogue;
        for &Entry { ref path, kind, ref name, place, .. } in &library.entries {
            let (facts, warnings, toml) = match kind {
                FileKind::Mech => {
                    let build = &catalogue.mechs[place];
                    (
                        format!("{} of {} points", build.cost(), build.budget().points),
                        build.warnings(),
                        build.to_toml(),
                    )
                }
                FileKind::ArenaMech => {
                    let build = &catalogue.arena_mechs[place];
                    (text::arena::build(build), Vec::new(), build.to_toml())
                }
                FileKind::Mission => {
                    let mission = &catalogue.missions[place];
                    let facts = format!(
                        "{}, {} zones, {} teams",
                        mission.goal,
                        mission.zones.len(),
                        mission.teams.len()
                    );
                    (facts, Vec::new(), mission.to_toml(catalogue))
                }
                FileKind::Pilot => {
                    let sheet = &catalogue.pilots[place];
                    let warnings = sheet.warnings().into_iter().map(|each| each.message).collect();
                    (text::sortie::build(sheet), warnings, sheet.to_toml())
                }
                FileKind::Sortie => {
                    let sortie = &catalogue.sorties[place];
                    let facts =
                        format!("{}, {} against {}", sortie.goal, sortie.blue.len(), sortie.red.len());
                    (facts, Vec::new(), sortie.to_toml(catalogue))
                }
                FileKind::Kaiju => {
                    let sheet = &catalogue.kaiju[place];
                    (
                        format!("Category {}, {} abilities", sheet.category, sheet.abilities.len()),
                        Vec::new(),
                        sheet.to_toml(),
                    )
                }
                FileKind::Map => {
                    let sheet = &catalogue.maps[place];
                    (format!("{} zones", sheet.zones.len()), Vec::new(), sheet.to_toml())
                }
                FileKind::Scenario => {
                    let scenario = &catalogue.scenarios[place];
                    let facts = format!("{} zones, {} kaiju", scenario.zones.len(), scenario.kaiju.len());
                    (facts, Vec::new(), scenario.to_toml(catalogue))
                }
            };
            match self.print.then_some(toml) {
                Some(toml) => say(toml.trim_end())?,
                None => {
                    say(one_line(&format!("{}: {name} is a legal {kind} ({facts})", path.display()), 2000))?
                }
            }
            warnings.iter().try_for_each(|warning| say(format_args!("# {warning}")))?;
        }
        library.problems.iter().for_each(|problem| eprintln!("{problem}"));
        let (legal, broken) = (library.entries.len(), library.problems.len());
        ensure!(broken == 0, "{broken} of {} can't be used", legal + broken);
        ensure!(legal > 0, "there are no .toml files there");
        Ok(())
    }
}
