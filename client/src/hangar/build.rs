//! What the builds of every mode have in common, and listing them.

use std::path::Path;

use redline_server::Library;
use redline_shared::content::{AnyBuild, ArenaBuild, Catalogue, MechBuild, Mode, Paint, PilotSheet};

/// What a mech has in every mode, and what changes nothing in a fight.
pub struct Identity<'a> {
    pub name: &'a mut String,
    pub about: &'a mut String,
    pub paint: &'a mut Option<Paint>,
}

impl<'a> Identity<'a> {
    pub const fn of(build: &'a mut AnyBuild) -> Self {
        match build {
            AnyBuild::Hunt(MechBuild { name, about, paint, .. })
            | AnyBuild::Arena(ArenaBuild { name, about, paint, .. })
            | AnyBuild::Sortie(PilotSheet { name, about, paint, .. }) => Self { name, about, paint },
        }
    }
}

/// `build` with each text that is typed letter by letter put through `change`.
pub(super) fn reworded(build: &AnyBuild, change: impl Fn(&str) -> String) -> AnyBuild {
    let mut build = build.clone();
    let reword = |text: &mut String| *text = change(text);
    let Identity { name, about, .. } = Identity::of(&mut build);
    [name, about].into_iter().for_each(reword);
    if let AnyBuild::Sortie(PilotSheet { schema, mecha, .. }) = &mut build {
        let names = schema.iter_mut().map(|each| &mut each.name);
        names
            .chain([&mut mecha.name])
            .chain(mecha.custom.as_mut().map(|each| &mut each.name))
            .for_each(reword);
    }
    build
}

/// A mech on a list, which may hold too many to copy.
#[derive(Clone, Copy)]
pub enum Listed<'a> {
    Hunt(&'a MechBuild),
    Arena(&'a ArenaBuild),
    Sortie(&'a PilotSheet),
}

impl<'a> Listed<'a> {
    pub fn name_and_about(self) -> (&'a str, &'a str) {
        match self {
            Self::Hunt(MechBuild { name, about, .. })
            | Self::Arena(ArenaBuild { name, about, .. })
            | Self::Sortie(PilotSheet { name, about, .. }) => (name, about),
        }
    }

    pub fn to_build(self) -> AnyBuild {
        match self {
            Self::Hunt(build) => build.clone().into(),
            Self::Arena(build) => build.clone().into(),
            Self::Sortie(pilot) => pilot.clone().into(),
        }
    }
}

/// The player's own mechs for a mode, with their files.
pub fn roster(library: &Library, mode: Mode) -> Vec<(&Path, Listed<'_>)> {
    match mode {
        Mode::Hunt => library.roster().map(|(path, build)| (path, Listed::Hunt(build))).collect(),
        Mode::Arena => library.arena_roster().map(|(path, build)| (path, Listed::Arena(build))).collect(),
        Mode::Sortie => library.pilot_roster().map(|(path, pilot)| (path, Listed::Sortie(pilot))).collect(),
    }
}

pub fn ready_made(mode: Mode) -> Vec<Listed<'static>> {
    match mode {
        Mode::Hunt => Catalogue::stock().mechs.iter().map(Listed::Hunt).collect(),
        Mode::Arena => Catalogue::stock().arena_mechs.iter().map(Listed::Arena).collect(),
        Mode::Sortie => Catalogue::stock().pilots.iter().map(Listed::Sortie).collect(),
    }
}

/// The player's own Sortie pilots, then the ready-made ones.
pub fn pilots(library: &Library) -> impl Iterator<Item = &PilotSheet> {
    library.pilot_roster().map(|(_, pilot)| pilot).chain(&Catalogue::stock().pilots)
}
