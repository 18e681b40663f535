//! The contract that a GM is preparing, and saving it. The screen is in `ui::planner`.

pub mod edits;
pub mod outlook;

use std::path::PathBuf;

use bevy::prelude::*;
use redline_server::Library;
use redline_shared::{
    bots::Lineup,
    content::{Catalogue, FileKind, MAX_NAME_CHARS, MapSheet, Named, Scenario, find, tidy},
    hunt::setup::Setup,
    protocol::{Deal, Lobby},
};

use crate::{launch::Launch, screen::Screen};

const NEW_MAP: &str = "New Map";
const MAX_UNDOS: usize = 200;

/// It outlasts its screen, so that leaving loses no work.
#[derive(Resource)]
pub struct Planner {
    pub draft: Scenario,
    /// What its map would be saved as.
    pub map_name: String,
    pub is_open: bool,
    /// What came of the last thing that the GM asked for.
    pub report: Option<Result<String, String>>,
    /// The draft as it was when it was opened or last saved.
    pristine: Scenario,
    history: Vec<Scenario>,
    /// The files that this draft was opened from or saved to. No other is ever replaced.
    files: Vec<PathBuf>,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Planner::of(edits::new_contract(&mut rand::rng())))
        .add_plugins(outlook::plugin)
        .add_systems(OnEnter(Screen::Planner), |mut launch: ResMut<Launch>| launch.library.reload())
        .add_systems(OnEnter(Screen::Battle), |mut planner: ResMut<Planner>| planner.is_open = false)
        .add_systems(Last, save_on_exit.after(bevy::window::ExitSystems).run_if(on_message::<AppExit>));
}

impl Planner {
    fn of(draft: Scenario) -> Self {
        let (is_open, report, history, files) = Default::default();
        Self { pristine: draft.clone(), draft, map_name: NEW_MAP.into(), is_open, report, history, files }
    }

    pub fn is_edited(&self) -> bool {
        self.draft != self.pristine
    }

    /// Changes the draft in a way that can be undone.
    pub fn edit(&mut self, draft: Scenario) {
        // Typing is one change, not one for each letter.
        let is_typing = self.history.last().is_some_and(|before| edits::differ_only_in_words(before, &draft));
        let before = std::mem::replace(&mut self.draft, draft);
        self.history.drain(..self.history.len().saturating_sub(MAX_UNDOS));
        self.history.extend((!is_typing).then_some(before));
        self.report = None;
    }

    pub const fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn undo(&mut self) {
        self.draft = self.history.pop().unwrap_or_else(|| self.draft.clone());
    }

    /// Moves on to a new contract, first saving any changes to this one.
    pub fn start_anew(&mut self, library: &mut Library) {
        self.report = None;
        self.save_changes(library);
        self.move_on_to(edits::new_contract(&mut rand::rng()));
    }

    /// The same, to one from the library.
    pub fn open(&mut self, scenario: Scenario, library: &mut Library) {
        self.report = None;
        self.save_changes(library);
        // That may have just rewritten the one that is being opened.
        if scenario.name == self.draft.name && matches!(self.report, Some(Ok(_))) {
            return;
        }
        self.move_on_to(scenario.clone());
        self.note_opened(FileKind::Scenario, &scenario.name, library);
        scenario.kaiju.iter().for_each(|each| self.note_opened(FileKind::Kaiju, &each.sheet.name, library));
        if let Some(map) = library.catalogue.maps.iter().rfind(|map| map.zones == scenario.zones) {
            self.map_name.clone_from(&map.name);
            self.note_opened(FileKind::Map, &map.name, library);
        }
    }

    fn move_on_to(&mut self, scenario: Scenario) {
        (self.pristine, self.map_name, self.files) = (scenario.clone(), NEW_MAP.into(), Vec::new());
        self.history.push(std::mem::replace(&mut self.draft, scenario));
    }

    pub fn note_opened(&mut self, kind: FileKind, name: &str, library: &Library) {
        self.files.extend(library.file_of(kind, name).map(PathBuf::from));
    }

    /// The draft as it would be saved or played.
    pub fn finished(&self) -> Scenario {
        let mut draft = self.draft.clone();
        edits::words(&mut draft).for_each(|text| *text = tidy(text));
        draft
    }

    /// The encounter as it would be fought: at this `table`, or else by the contract's own squad.
    pub fn encounter(&self, table: Option<&Lobby>) -> (Setup, Lineup) {
        let mut setup = Setup::standard(&self.finished());
        let Some(lobby) = table else { return (setup, Lineup::default()) };
        setup.options = lobby.settings.options;
        // A new budget gives everyone one of the contract's mechs, except in a career.
        setup.squad = match lobby.career.is_some()
            || matches!(lobby.contract.deal, Deal::Hunt { budget, .. } if budget == setup.scenario.budget)
        {
            true => lobby.seats.iter().filter_map(|seat| seat.mech.as_ref()?.hunt().cloned()).collect(),
            false => setup.scenario.squad_of(lobby.settings.pilots.into()),
        };
        (setup, Lineup { kaiju: lobby.settings.bots.kaiju, ..default() })
    }

    /// One that isn't legal is kept as a file to mend by hand.
    fn save_changes(&mut self, library: &mut Library) {
        let draft = self.finished();
        match draft.validate() {
            _ if !self.is_edited() => {}
            Ok(()) => self.save(library),
            Err(error) => {
                let kept = library.write(
                    &format!("Unfinished {}", draft.name),
                    &draft.to_toml(&library.catalogue),
                    None,
                );
                let fate = kept.map_or_else(
                    |trouble| format!("{trouble:#}"),
                    |path| format!("It is kept as {}", path.display()),
                );
                self.report = Some(Err(format!("The last contract wasn't legal: {error}. {fate}.")));
            }
        }
    }

    /// The draft, saved under a name that means it.
    pub fn hand_in(&mut self, library: &mut Library) -> Box<Scenario> {
        if find(&self.draft.name, &library.catalogue.scenarios) != Ok(&self.finished()) {
            self.save(library);
        }
        Box::new(self.finished())
    }

    pub fn save(&mut self, library: &mut Library) {
        let mut draft = self.finished();
        let from = self.claim(FileKind::Scenario, &mut draft.name, library, &library.catalogue.scenarios);
        let toml = draft.validate().map(|()| draft.to_toml(&library.catalogue));
        if self.write(&draft.name, toml, from, library) {
            (self.pristine, self.draft) = (draft.clone(), draft);
        }
    }

    pub fn save_kaiju(&mut self, place: usize, library: &mut Library) {
        let Some(mut sheet) = self.finished().kaiju.get(place).map(|each| each.sheet.clone()) else { return };
        let from = self.claim(FileKind::Kaiju, &mut sheet.name, library, &library.catalogue.kaiju);
        if self.write(&sheet.name, sheet.validate().map(|()| sheet.to_toml()), from, library) {
            self.draft.kaiju[place].sheet = sheet;
        }
    }

    pub fn save_map(&mut self, library: &mut Library) {
        let Scenario { backdrop, zones, .. } = self.finished();
        let name = tidy(&self.map_name);
        let about = find(&name, &library.catalogue.maps).map(|known| known.about.clone()).unwrap_or_default();
        let mut sheet = MapSheet { name, about, backdrop, zones };
        if would_break_a_contract(&sheet, library) {
            self.files.retain(|path| Some(path.as_path()) != library.file_of(FileKind::Map, &sheet.name));
        }
        let from = self.claim(FileKind::Map, &mut sheet.name, library, &library.catalogue.maps);
        if self.write(&sheet.name, sheet.validate().map(|()| sheet.to_toml()), from, library) {
            self.map_name = sheet.name;
        }
    }

    /// The file that may be replaced under this name. If the name is something else's, it is numbered.
    fn claim<T: Named>(
        &self,
        kind: FileKind,
        name: &mut String,
        library: &Library,
        known: &[T],
    ) -> Option<PathBuf> {
        let own = library.file_of(kind, name).filter(|path| self.files.iter().any(|each| each == path));
        let own = own.filter(|path| library.may_replace(path)).map(PathBuf::from);
        if own.is_none() {
            let stem: String = name.chars().take(MAX_NAME_CHARS - 5).collect();
            let mut names =
                [name.clone()].into_iter().chain((2..).map(|number| format!("{} {number}", stem.trim())));
            *name = names.find(|each| find(each, known).is_err()).unwrap_or_default();
        }
        own
    }

    fn write(
        &mut self,
        name: &str,
        toml: Result<String, impl ToString>,
        from: Option<PathBuf>,
        library: &mut Library,
    ) -> bool {
        let saved = toml.map_err(|error| format!("Not saved: {}.", error.to_string())).and_then(|toml| {
            library.write(name, &toml, from.as_deref()).map_err(|error| format!("{error:#}"))
        });
        self.files.extend(saved.clone());
        self.report.insert(saved.map(|path| format!("Saved {name} as {}", path.display()))).is_ok()
    }
}

/// Whether any contract would no longer load if its map were replaced by this one.
fn would_break_a_contract(map: &MapSheet, Library { catalogue, .. }: &Library) -> bool {
    let mut after = catalogue.clone();
    after.maps.push(map.clone());
    let own = catalogue.scenarios.iter().skip(Catalogue::stock().scenarios.len());
    own.map(|each| each.to_toml(catalogue)).any(|toml| Scenario::from_toml(toml.as_bytes(), &after).is_err())
}

fn save_on_exit(mut planner: ResMut<Planner>, mut launch: ResMut<Launch>) {
    planner.save_changes(&mut launch.library);
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn saving_replaces_only_what_was_saved_here_and_reads_back_the_same() {
        let folder = tempfile::tempdir().unwrap();
        let typed = "# Mine.\nkind = \"scenario\"\nname = \"Typed\"\nrounds = 5\ncollateral_limit = 9\nmap = \"salt-delta\"\n\
            drop_zone = \"Cannery\"\nsquad = [\"overtime\"]\nkaiju = [{ kaiju = \"mudlark\", zone = \"Velodrome\" }]\n";
        fs::write(folder.path().join("typed.toml"), typed).unwrap();
        let library = &mut Library::load(folder.path().to_owned());
        let mut planner = Planner::of(Catalogue::stock().scenarios[0].clone());

        for (id, saved_as) in [("typed", "Typed 2"), ("first-contact", "First Contact 2")] {
            planner.open(library.scenario(id).unwrap().hunt().unwrap().clone(), library);
            for armor in [5, 6] {
                planner.draft.kaiju[0].sheet.armor = armor;
                planner.draft.zones[0].district.blocks = armor;
                planner.save(library);
                assert_eq!(library.scenario(saved_as).unwrap().hunt().unwrap().clone(), planner.draft);
            }
        }
        planner.save_kaiju(0, library);
        planner.save_map(library);
        planner.save(library);
        let file = fs::read_to_string(folder.path().join("first-contact-2.toml")).unwrap();
        assert!(
            file.contains("kaiju = \"gravemaw-2\"") && file.contains("map = \"port-meridian-2\""),
            "{file}"
        );
        assert_eq!(library.scenario("first-contact-2").unwrap().hunt().unwrap().clone(), planner.draft);
        assert_eq!(
            library.scenario("first-contact").unwrap().hunt().unwrap().clone(),
            Catalogue::stock().scenarios[0]
        );
        assert_eq!(fs::read_to_string(folder.path().join("typed.toml")).unwrap(), typed);
        assert_eq!((library.entries.len(), &library.problems), (5, &vec![]));

        // A map that a saved contract depends on stays as it is.
        let saved = planner.draft.clone();
        planner.draft.zones[saved.drop_zone.index()].zone.name = "Renamed".into();
        planner.save_map(library);
        assert_eq!(
            (library.scenario("first-contact-2").unwrap().hunt().unwrap().clone(), &*planner.map_name),
            (saved, "Port Meridian 2 2")
        );

        for name in ["New Contract", "New Contract 2"] {
            planner.start_anew(library);
            let handed = planner.hand_in(library);
            assert_eq!(library.scenario(name).unwrap().hunt().unwrap().clone(), *handed);
        }
        planner.draft.zones[0].zone.name.clear();
        planner.start_anew(library);
        assert!(folder.path().join("unfinished-new-contract-2.toml").exists());
    }
}
