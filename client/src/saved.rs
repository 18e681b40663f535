//! What a player can go back to: the games that they opened and didn't finish, and the table that they last joined.

use bevy::prelude::*;
use redline_server::{
    Charter, Journal, SavedTable,
    storage::{LastTable, Stored},
};
use redline_shared::protocol::TableId;

use crate::{Beat, launch::Launch, session::Session};

#[derive(Resource, Default)]
pub struct Saved {
    pub games: Vec<SavedTable>,
    pub last_table: Option<LastTable>,
}

/// Deletes something that could be gone back to.
#[derive(Event)]
pub enum Forget {
    Game(TableId),
    LastTable,
}

pub fn plugin(app: &mut App) {
    // A running game has the journal, so it is read between games.
    let is_between_games =
        not(resource_exists::<Session>).and_eager(run_once.or_eager(resource_removed::<Session>));
    app.init_resource::<Saved>()
        .add_observer(forget)
        .add_systems(Update, look.after(Beat::Listen).run_if(is_between_games));
}

fn look(mut saved: ResMut<Saved>, mut launch: ResMut<Launch>) {
    let (file, has_played) =
        (launch.profile.last_table_file(), launch.profile.folder.join(Journal::FILE_NAME).exists());
    let games = has_played.then(|| anyhow::Ok(launch.journal()?.unfinished()?)).transpose();
    let last_table =
        LastTable::load(&file).map_err(|error| error.context(format!("Can't read {}", file.display())));
    if let Some(error) = games.as_ref().err().or(last_table.as_ref().err()) {
        launch.trouble = Some(format!("{error:#}"));
    }
    *saved = Saved { games: games.ok().flatten().unwrap_or_default(), last_table: last_table.ok().flatten() };
    // A lobby of bots holds nothing that a click wouldn't bring back.
    let is_trivial =
        |each: &Charter| each.fights == 0 && each.port().is_none() && each.terms.career.is_none();
    saved.games.retain(|game| !game.charter.as_ref().is_ok_and(is_trivial));
}

fn forget(what: On<Forget>, mut saved: ResMut<Saved>, mut launch: ResMut<Launch>) {
    let mut forget = || {
        match *what {
            Forget::Game(table) => {
                launch.journal()?.discard(table)?;
                saved.games.retain(|game| game.id != table);
            }
            Forget::LastTable => {
                LastTable::delete(&launch.profile.last_table_file())?;
                saved.last_table = None;
            }
        }
        anyhow::Ok(())
    };
    launch.trouble = forget().err().map(|error| format!("{error:#}"));
}
