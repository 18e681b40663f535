//! The mech that is being built, and saving it. The screen is in `ui::hangar`.

mod build;
mod sparring;

use std::path::PathBuf;

use bevy::prelude::*;
use redline_server::Library;
use redline_shared::{
    content::{
        AnyBuild, Budget, Catalogue, ContentError, MAX_NAME_CHARS, MechBuild, Mode, Named, Section, tidy,
    },
    ids::Seat,
    names::same_name,
    protocol::Deal,
};

use self::build::reworded;
pub use self::{
    build::{Identity, Listed, pilots, ready_made, roster},
    sparring::Sparring,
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
    /// The part of a Sortie pilot that is open.
    pub step: Section,
    history: Vec<Draft>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Visit {
    FromTheMenu,
    /// To choose a mech for a seat.
    FromTheLobby(Seat, Deal),
    /// To choose the Sortie pilot who flies a seat's mech in a Hunt.
    ForAHero(Seat),
}

impl Visit {
    pub const fn seat(self) -> Option<Seat> {
        match self {
            Self::FromTheMenu => None,
            Self::FromTheLobby(seat, _) | Self::ForAHero(seat) => Some(seat),
        }
    }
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

impl Default for Hangar {
    fn default() -> Self {
        Self {
            draft: Draft::first_of(Mode::default()),
            visit: None,
            report: None,
            step: Section::Identity,
            history: Vec::new(),
        }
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
            Some(Visit::FromTheLobby(_, Deal::Sortie { .. }) | Visit::ForAHero(_)) => mode == Mode::Sortie,
            Some(Visit::FromTheMenu) | None => true,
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
            other => other.validate(),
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
        let [before, after] = [&self.draft.build, &build].map(|each| reworded(each, |_| String::new()));
        // Typing a name is one change, not one for each letter.
        let is_typing = self.draft.is_edited() && before == after;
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
        let mut build = reworded(&self.draft.build, tidy);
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

    /// Opens a copy of the draft under a name of its own, and adds it to the roster.
    pub fn duplicate(&mut self, library: &mut Library) {
        const ROOM_FOR_A_NUMBER: usize = 6;
        self.save_changes(library);
        let (mut copy, mode) = (self.finished(), self.mode());
        let others = roster(library, mode).into_iter().map(|(_, each)| each).chain(ready_made(mode));
        let taken: Vec<&str> = others.map(|each| each.name_and_about().0).collect();
        let stem: String = copy.name().chars().take(MAX_NAME_CHARS - ROOM_FOR_A_NUMBER).collect();
        let mut names = (2..=u16::MAX).map(|number| tidy(&format!("{stem} {number}")));
        *Identity::of(&mut copy).name =
            names.find(|name| !taken.iter().any(|each| same_name(each, name))).unwrap_or_default();
        self.open(Draft::of(copy, None), library);
        self.save(library);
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
    use redline_shared::content::{ArenaBuild, PilotSheet, Shareable};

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

    #[test]
    fn a_typed_mecha_name_is_one_change_and_each_duplicate_has_its_own_name() {
        let folder = tempfile::tempdir().unwrap();
        let (library, mut hangar) = (&mut Library::load(folder.path().to_owned()), Hangar::default());
        let mut pilot = PilotSheet::blank("Ace".into());
        hangar.open(Draft::of(pilot.clone().into(), None), library);
        let before = hangar.draft.clone();
        for name in ["Mk ", "Mk  2", "Mk  2 "] {
            pilot.mecha.name = name.into();
            hangar.edit(pilot.clone().into());
        }
        assert_eq!(hangar.finished().sortie().unwrap().mecha.name, "Mk 2");
        hangar.undo();
        assert_eq!(hangar.draft, before);

        for _ in 0..2 {
            hangar.open(before.clone(), library);
            hangar.duplicate(library);
        }
        let names: Vec<_> = library.pilot_roster().map(|(_, each)| each.name.as_str()).collect();
        assert_eq!(names, ["Ace 2", "Ace 3"]);
    }
}
