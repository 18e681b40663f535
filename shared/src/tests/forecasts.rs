//! Forecasts, their warnings, and fitting a scenario to a squad.

use std::convert::Infallible;

use super::rig::*;
use crate::{
    bots::Lineup,
    content::{Catalogue, Difficulty, find},
    dice::Seed,
    engine::Fight,
    forecast::{Forecast, Histogram, fit, warnings},
    hunt::{cores::Core, mods::WeaponMod, setup::Setup},
    ids::Viewer,
    phases::Outcome,
};

pub fn forecast(setup: &Setup, lineup: Lineup, fights: u32) -> Forecast {
    let mut fight = Fight::default();
    let play = |number| {
        lineup.play_out(&mut fight, setup, Seed::from_number(5).child(number), |_, _, _| {});
        Forecast::of(&fight.seen_by(Viewer::GM)).expect("no fight stalls")
    };
    (0..fights).map(play).fold(Forecast::default(), Forecast::and)
}

pub fn stock(id: &str) -> Setup {
    Setup::standard(find(id, &Catalogue::stock().scenarios).unwrap())
}

#[test]
fn margins_are_the_textbook_ones() {
    let of = |wins, losses| Forecast {
        outcomes: [(Outcome::Slain, wins), (Outcome::CityLost, losses)].into(),
        ..Forecast::default()
    };
    assert!((of(500, 500).margin() - 0.0309).abs() < 1e-4 && (of(1000, 0).margin() - 0.0019).abs() < 1e-4);
    let rounds = Histogram([(4, 50), (6, 50)].into());
    assert_eq!((rounds.mean(), rounds.margin()), (5.0, 0.196));
}

#[test]
fn a_mech_that_cannot_hurt_a_kaiju_is_named() {
    let against = |category, armor, mods: &[WeaponMod]| {
        let mut setup = setup(&[build(Core::Cannon, mods, &[])]);
        let sheet = &mut setup.scenario.kaiju[0].sheet;
        (sheet.category, sheet.armor) = (category, armor);
        warnings(&setup)
    };
    assert_eq!(against(1, 6, &[]), ["Test can't hurt Beast at all."]);
    assert_eq!(against(3, 5, &[]), ["Test can hurt Beast only on its weak point."]);
    assert!(against(2, 5, &[]).is_empty() && against(3, 5, &[WeaponMod::Blitz]).is_empty());
}

#[test]
fn fitting_reaches_the_difficulty_for_that_squad_and_takes_other_sizes_along() {
    let mut setup = stock("pest-control");
    setup.squad.truncate(2);
    for difficulty in [Difficulty::Fair, Difficulty::Brutal] {
        let Ok(scenario) = fit(&setup, difficulty, |setup, fights| {
            Ok::<_, Infallible>(forecast(setup, Lineup::default(), fights / 2))
        });
        assert!(scenario.toughness_for(4) > setup.scenario.toughness_for(4));
        let fitted = Setup { scenario, ..setup.clone() };
        assert_eq!(Difficulty::of(forecast(&fitted, Lineup::default(), 400).win_chance()), difficulty);
    }
}
