//! What the fuzz targets share: a fight in progress, and all that a client does with one.

use std::sync::LazyLock;

use redline_shared::{
    bots::Lineup,
    content::Catalogue,
    dice::{Nonce, Seed},
    engine::{Command, Field, Fight, Stamped, offers},
    hunt::setup::Setup,
    text,
};

/// Each command of a fight between bots, with its events. The first is the opening, and has no command.
pub static FIGHT: LazyLock<Vec<(Option<Command>, Vec<Stamped>)>> = LazyLock::new(|| {
    let mut moves = Vec::new();
    Lineup::with_random(None).play_out(
        &mut Fight::default(),
        &setup(),
        Seed::default(),
        |_, played, events| {
            moves.push((played.map(|(_, command, _)| command.clone()), events.to_vec()));
        },
    );
    moves
});

fn setup() -> Setup {
    Setup::standard(&Catalogue::stock().scenarios[0])
}

pub fn begun() -> Fight {
    let mut fight = Fight::default();
    fight.begin(&setup(), Seed::default(), Nonce::default());
    fight
}

/// As a client does for its action bar.
pub fn consider(field: &Field) {
    field.snapshot();
    for offer in offers(field) {
        text::label(field, &offer);
    }
}
