//! Career files that a player can open: those they exported, and any that they point the game at.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use redline_server::careers;
use redline_shared::career::Career;

use crate::{launch::Enter, screen::Screen};

/// Each is read in full to be listed.
const MOST_LISTED: usize = 40;

/// Exists while the menu's Career door is open.
#[derive(Resource)]
pub struct Cabinet {
    /// The one that was dropped on the window, or named on the command line.
    pub offered: Option<Filed>,
    /// The latest first.
    pub exported: Vec<Filed>,
}

pub struct Filed {
    pub path: PathBuf,
    pub career: anyhow::Result<Career>,
}

impl Cabinet {
    pub fn read(folder: &Path, offered: Option<PathBuf>) -> Self {
        let files = folder.read_dir().into_iter().flatten().flatten().map(|file| file.path());
        let mut paths: Vec<PathBuf> =
            files.filter(|path| is_a_career(path) && Some(path) != offered.as_ref()).collect();
        paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
        let file = |path: PathBuf| Filed { career: careers::read(&path), path };
        Self { offered: offered.map(file), exported: paths.into_iter().take(MOST_LISTED).map(file).collect() }
    }
}

pub fn is_a_career(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(careers::EXTENSION))
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, take_drops)
        .add_systems(OnExit(Screen::Menu), |mut commands: Commands| commands.remove_resource::<Cabinet>());
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, screen: Res<State<Screen>>, mut commands: Commands) {
    for drop in drops.read().filter(|_| *screen == Screen::Menu) {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(Enter::Careers(Some(path_buf.clone())));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cabinet_lists_each_career_once_and_a_damaged_one_as_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let career = Career::new(2, 7);
        let kept = careers::keep(folder.path(), &career.to_file()).unwrap();
        std::fs::write(folder.path().join("torn.career"), "{").unwrap();
        std::fs::write(folder.path().join("notes.txt"), "").unwrap();

        let Cabinet { offered, exported } = Cabinet::read(folder.path(), Some(kept));
        assert_eq!(offered.unwrap().career.unwrap(), career);
        assert!(matches!(exported[..], [Filed { career: Err(_), .. }]));
    }
}
