//! Playing an encounter many times over, on every core.

use rayon::prelude::*;
use redline_shared::{
    bots::Lineup,
    dice::Seed,
    engine::{Fight, Layout},
    forecast::Forecast,
    ids::Viewer,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    #[error("it was called off")]
    CalledOff,
    #[error("fight {0} stalled")]
    Stalled(u32),
}

/// The same seed gives the same forecast. `go_on` is asked before each fight.
pub fn simulate(
    setup: &(impl Layout + Sync),
    lineup: Lineup,
    seed: Seed,
    fights: u32,
    go_on: impl Fn() -> bool + Sync,
) -> Result<Forecast, Halt> {
    let play = |fight: &mut Fight, number| {
        go_on().ok_or(Halt::CalledOff)?;
        lineup.play_out(fight, setup, seed.child(number), |_, _, _| {});
        Forecast::of(&fight.seen_by(Viewer::GM)).ok_or(Halt::Stalled(number))
    };
    (0..fights)
        .into_par_iter()
        .map_init(Fight::default, play)
        .try_reduce(Forecast::default, |some, more| Ok(some.and(more)))
}
