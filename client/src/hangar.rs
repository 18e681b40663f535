//! The mech that is being built, and saving it. The screen is in `ui::hangar`.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use redline_server::Library;
use redline_shared::{
    content::{AnyBuild, ArenaBuild, Budget, Catalogue, ContentError, MechBuild, Mode, Named, Paint},
    ids::Seat,
    protocol::Deal,
};

use crate::{launch::Launch, screen::Screen};

const MAX_UNDOS: usize = 200;

/// It outlasts its screen, so that leaving loses no work.
#[derive(Resource)]
pub struct Hangar {
    pub draft: Draft,
    /// Why it is open, if it is.
    pub visit: Option<Visit>,
    /// What came of the last thing that the player asked for.
    pub report: Option<Result<String, String>>,
    history: Vec<Draft>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Visit {
    FromTheMenu,
    /// To choose a mech for a seat.
    FromTheLobby(Seat, Deal),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft {
    pub build: AnyBuild,
    /// As it was when it was opened or last saved.
    pristine: AnyBuild,
    pub file: Option<PathBuf>,
}

impl Draft {
    pub fn of(build: AnyBuild, file: Option<PathBuf>) -> Self {
        Self { pristine: build.clone(), build, file }
    }

    /// With its file, if it is on the roster.
    pub fn found_in(library: &Library, build: AnyBuild) -> Self {
        let found = roster(library, build.mode()).into_iter().find(|(_, each)| each.to_build() == build);
        Self::of(build, found.map(|(path, _)| path.to_owned()))
    }

    fn first_of(mode: Mode) -> Self {
        Self::of(Catalogue::stock().builds_for(mode).swap_remove(0), None)
    }

    pub fn is_edited(&self) -> bool {
        self.build != self.pristine
    }
}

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
            | AnyBuild::Arena(ArenaBuild { name, about, paint, .. }) => Self { name, about, paint },
        }
    }
}

/// A mech on a list, which may hold too many to copy.
#[derive(Clone, Copy)]
pub enum Listed<'a> {
    Hunt(&'a MechBuild),
    Arena(&'a ArenaBuild),
}

impl<'a> Listed<'a> {
    pub fn name_and_about(self) -> (&'a str, &'a str) {
        match self {
            Self::Hunt(MechBuild { name, about, .. }) | Self::Arena(ArenaBuild { name, about, .. }) => {
                (name, about)
            }
        }
    }

    pub fn to_build(self) -> AnyBuild {
        match self {
            Self::Hunt(build) => build.clone().into(),
            Self::Arena(build) => build.clone().into(),
        }
    }
}

/// The player's own mechs for a mode, with their files.
pub fn roster(library: &Library, mode: Mode) -> Vec<(&Path, Listed<'_>)> {
    match mode {
        Mode::Hunt => library.roster().map(|(path, build)| (path, Listed::Hunt(build))).collect(),
        Mode::Arena => library.arena_roster().map(|(path, build)| (path, Listed::Arena(build))).collect(),
    }
}

pub fn ready_made(mode: Mode) -> Vec<Listed<'static>> {
    match mode {
        Mode::Hunt => Catalogue::stock().mechs.iter().map(Listed::Hunt).collect(),
        Mode::Arena => Catalogue::stock().arena_mechs.iter().map(Listed::Arena).collect(),
    }
}

impl Default for Hangar {
    fn default() -> Self {
        Self { draft: Draft::first_of(Mode::default()), visit: None, report: None, history: Vec::new() }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Hangar>()
        .add_systems(OnEnter(Screen::Hangar), |mut launch: ResMut<Launch>| launch.library.reload())
        .add_systems(OnEnter(Screen::Battle), |mut hangar: ResMut<Hangar>| hangar.visit = None)
        .add_systems(Last, save_on_exit.after(bevy::window::ExitSystems).run_if(on_message::<AppExit>));
}

impl Hangar {
    pub const fn is_open(&self) -> bool {
        self.visit.is_some()
    }

    pub const fn mode(&self) -> Mode {
        self.draft.build.mode()
    }

    /// Whether a mech of this mode is any use on this visit.
    pub fn admits(&self, mode: Mode) -> bool {
        match self.visit {
            Some(Visit::FromTheLobby(_, Deal::Hunt { .. })) => mode == Mode::Hunt,
            Some(Visit::FromTheLobby(_, Deal::Arena { .. })) => mode == Mode::Arena,
            _ => true,
        }
    }

    pub const fn contracts_budget(&self) -> Option<Budget> {
        match self.visit {
            Some(Visit::FromTheLobby(_, Deal::Hunt { budget, .. })) => Some(budget),
            _ => None,
        }
    }

    /// The budget that a Hunt draft has to keep to.
    pub fn budget(&self) -> Budget {
        self.contracts_budget().or(self.draft.build.hunt().map(MechBuild::budget)).unwrap_or(Budget::STANDARD)
    }

    /// Whether the draft is legal.
    pub fn check(&self) -> Result<(), ContentError> {
        match self.finished() {
            AnyBuild::Hunt(build) => self.budget().allow(&build),
            AnyBuild::Arena(build) => build.validate(),
        }
    }

    /// Goes back to the last mech of this mode that was open.
    pub fn switch_to(&mut self, mode: Mode, library: &mut Library) {
        if mode != self.mode() {
            let last = self.history.iter().rfind(|each| each.build.mode() == mode).cloned();
            self.open(last.unwrap_or_else(|| Draft::first_of(mode)), library);
        }
    }

    /// Changes the draft in a way that can be undone.
    pub fn edit(&mut self, build: AnyBuild) {
        let (now, mut reworded) = (&self.draft.build, build.clone());
        let Identity { name, about, .. } = Identity::of(&mut reworded);
        (*name, *about) = (now.name().into(), now.about().into());
        // Typing a name is one change, not one for each letter.
        let is_typing = self.draft.is_edited() && reworded == *now;
        let draft = Draft { build, ..self.draft.clone() };
        if is_typing { self.draft = draft } else { self.replace(draft) }
    }

    /// Moves on to another mech, first saving any changes to this one that are legal.
    pub fn open(&mut self, draft: Draft, library: &mut Library) {
        self.report = None;
        self.save_changes(library);
        // That may have just rewritten the file that is being opened.
        let is_stale = draft.file.is_some() && draft.file == self.draft.file;
        if !is_stale {
            self.history.push(std::mem::replace(&mut self.draft, draft));
        }
    }

    fn replace(&mut self, draft: Draft) {
        self.report = None;
        self.history.drain(..self.history.len().saturating_sub(MAX_UNDOS));
        self.history.push(std::mem::replace(&mut self.draft, draft));
    }

    pub const fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn undo(&mut self) {
        self.draft = self.history.pop().unwrap_or_else(|| self.draft.clone());
    }

    /// The draft as it would be saved or sent.
    pub fn finished(&self) -> AnyBuild {
        let mut build = self.draft.build.clone();
        let Identity { name, about, .. } = Identity::of(&mut build);
        [name, about].into_iter().for_each(|text| *text = text.trim().to_owned());
        if let AnyBuild::Hunt(build) = &mut build
            && build.budget().allow(build).is_err()
        {
            build.set_budget(self.budget());
        }
        build
    }

    pub fn save(&mut self, library: &mut Library) {
        let build = self.finished();
        let saved = library.save(&build, self.draft.file.as_deref());
        self.report = Some(
            saved
                .as_ref()
                .map(|path| format!("Saved as {}", path.display()))
                .map_err(|error| format!("{error:#}")),
        );
        if let Ok(path) = saved {
            self.draft = Draft::of(build, Some(path));
        }
    }

    pub fn save_changes(&mut self, library: &mut Library) {
        if self.draft.is_edited() && self.check().is_ok() {
            self.save(library);
        }
    }

    /// Opens a mech from a code, a file or an id, and adds it to the roster.
    pub fn import(&mut self, typed: &str, library: &mut Library) {
        if typed.trim().is_empty() {
            self.report = Some(Err("Paste a code, or the path of a file, first.".into()));
            return;
        }
        match library.mech(typed.trim().trim_matches(['"', '\'']), self.mode()) {
            Ok(build) => {
                let draft = Draft::found_in(library, build);
                let is_new = draft.file.is_none();
                self.open(draft, library);
                is_new.then(|| self.save(library));
            }
            Err(error) => self.report = Some(Err(format!("{error:#}"))),
        }
    }
}

fn save_on_exit(mut hangar: ResMut<Hangar>, mut launch: ResMut<Launch>) {
    hangar.save_changes(&mut launch.library);
}

#[cfg(test)]
mod tests {
    use redline_shared::content::Shareable;

    use super::*;

    #[test]
    fn each_mode_keeps_its_draft_and_a_code_opens_in_its_own_mode() {
        let folder = tempfile::tempdir().unwrap();
        let (library, mut hangar) = (&mut Library::load(folder.path().to_owned()), Hangar::default());
        let mine = AnyBuild::from(ArenaBuild::plain("Mine".into()));
        hangar.switch_to(Mode::Arena, library);
        hangar.edit(mine.clone());
        hangar.switch_to(Mode::Hunt, library);
        assert_eq!(hangar.draft, Draft::first_of(Mode::Hunt));
        hangar.switch_to(Mode::Arena, library);
        assert_eq!(hangar.draft, Draft::of(mine.clone(), Some(folder.path().join("mine.toml"))));

        hangar.switch_to(Mode::Hunt, library);
        hangar.import(&mine.to_code(), library);
        assert_eq!((&hangar.draft.build, library.entries.len()), (&mine, 1));
    }
}
