//! What the fuzz targets share: a fight of each mode, and all that a client does with one.

use std::sync::LazyLock;

use redline_shared::{
    bots::Lineup,
    content::{AnyScenario, AnySetup, Catalogue, find},
    dice::{Nonce, Seed},
    engine::{Command, Field, Fight, Stamped, offers},
    text,
};

/// Each command of a fight between bots, with its events. The first is the opening, and has no command.
pub type Record = Vec<(Option<Command>, Vec<Stamped>)>;

/// One of each mode.
pub static FIGHTS: LazyLock<[Record; 3]> = LazyLock::new(|| {
    SETUPS.each_ref().map(|setup| {
        let mut moves = Vec::new();
        Lineup::default().play_out(&mut Fight::default(), setup, Seed::default(), |_, played, events| {
            moves.push((played.map(|(_, command, _)| command.clone()), events.to_vec()));
        });
        moves
    })
});

static SETUPS: LazyLock<[AnySetup; 3]> = LazyLock::new(|| {
    let Catalogue { scenarios, missions, sorties, .. } = Catalogue::stock();
    let mut mission = find("street-war", missions).unwrap().clone();
    // So that the first command meets a fight, and not its preparations.
    mission.skip_terrain = true;
    let sortie = find("red-sea", sorties).unwrap().clone();
    [AnyScenario::from(scenarios[0].clone()), mission.into(), sortie.into()].map(|each| each.standard_setup())
});

pub fn begun() -> [Fight; 3] {
    SETUPS.each_ref().map(|setup| {
        let mut fight = Fight::default();
        fight.begin(setup, Seed::default(), Nonce::default());
        fight
    })
}

/// As a client does for its action bar.
pub fn consider(field: &Field) {
    field.snapshot();
    for offer in offers(field) {
        text::label(field, &offer);
        text::preview(field, &offer);
    }
}
