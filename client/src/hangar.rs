//! The mech that is being built, and saving it. The screen is in `ui::hangar`.

use std::path::PathBuf;

use bevy::prelude::*;
use redline_server::Library;
use redline_shared::{
    content::{Budget, Catalogue, MechBuild},
    ids::Seat,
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
    FromTheLobby(Seat, Budget),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft {
    pub build: MechBuild,
    /// As it was when it was opened or last saved.
    pristine: MechBuild,
    pub file: Option<PathBuf>,
}

impl Draft {
    pub fn of(build: MechBuild, file: Option<PathBuf>) -> Self {
        Self { pristine: build.clone(), build, file }
    }

    pub fn is_edited(&self) -> bool {
        self.build != self.pristine
    }
}

pub fn plugin(app: &mut App) {
    let draft = Draft::of(Catalogue::stock().mechs[0].clone(), None);
    app.insert_resource(Hangar { draft, visit: None, report: None, history: Vec::new() })
        .add_systems(OnEnter(Screen::Hangar), |mut launch: ResMut<Launch>| launch.library.reload())
        .add_systems(OnEnter(Screen::Battle), |mut hangar: ResMut<Hangar>| hangar.visit = None)
        .add_systems(Last, save_on_exit.after(bevy::window::ExitSystems).run_if(on_message::<AppExit>));
}

impl Hangar {
    pub const fn is_open(&self) -> bool {
        self.visit.is_some()
    }

    /// The budget that the draft has to keep to.
    pub fn budget(&self) -> Budget {
        match self.visit {
            Some(Visit::FromTheLobby(_, budget)) => budget,
            _ => self.draft.build.budget(),
        }
    }

    /// Changes the draft in a way that can be undone.
    pub fn edit(&mut self, build: MechBuild) {
        let now = &self.draft.build;
        // Typing a name is one change, not one for each letter.
        let is_typing = self.draft.is_edited()
            && MechBuild { name: now.name.clone(), about: now.about.clone(), ..build.clone() } == *now;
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
    pub fn finished(&self) -> MechBuild {
        let mut build = self.draft.build.clone();
        [&mut build.name, &mut build.about].into_iter().for_each(|text| *text = text.trim().to_owned());
        if build.budget().allow(&build).is_err() {
            build.set_budget(self.budget());
        }
        build
    }

    pub fn save(&mut self, library: &mut Library) {
        let build = self.finished();
        let saved = library.save(&build.clone().into(), self.draft.file.as_deref());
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
        if self.draft.is_edited() && self.budget().allow(&self.finished()).is_ok() {
            self.save(library);
        }
    }

    /// Opens a mech from a code, a file or an id, and adds it to the roster.
    pub fn import(&mut self, typed: &str, library: &mut Library) {
        if typed.trim().is_empty() {
            self.report = Some(Err("Paste a code, or the path of a file, first.".into()));
            return;
        }
        match library.mech(typed.trim().trim_matches(['"', '\'']), Default::default()) {
            Ok(redline_shared::content::AnyBuild::Arena(_)) => {}
            Ok(redline_shared::content::AnyBuild::Hunt(build)) => {
                let known =
                    library.roster().find(|&(_, each)| *each == build).map(|(path, _)| path.to_owned());
                self.open(Draft::of(build, known.clone()), library);
                known.is_none().then(|| self.save(library));
            }
            Err(error) => self.report = Some(Err(format!("{error:#}"))),
        }
    }
}

fn save_on_exit(mut hangar: ResMut<Hangar>, mut launch: ResMut<Launch>) {
    hangar.save_changes(&mut launch.library);
}
