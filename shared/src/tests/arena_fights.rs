//! Whole Arena fights: the engine's properties, and how well the missions and the bots are balanced.

use proptest::prelude::*;
use rand::{RngExt, seq::IndexedRandom};

use super::fights::{any_lineup, ends_and_replays, forecast, mirrors_agree, resumes_the_same, rng, seeded};
use crate::{
    arena::{kit::Size, setup::Setup},
    content::{ArenaBuild, Catalogue, MissionSheet, find, generate},
    options::{HeatTableStart, Options},
    phases::{Side, Team},
};

/// Random legal mechs on a stock mission, under any options.
fn any_setup() -> impl Strategy<Value = Setup> {
    any::<u64>().prop_map(|seed| {
        let rng = &mut rng(seed);
        let mission = Catalogue::stock().missions.choose(rng).unwrap().clone();
        let squad =
            (0..rng.random_range(mission.teams.len()..=6)).map(|_| generate::arena_mech(rng)).collect();
        let heat_table_start = *HeatTableStart::ALL.choose(rng).unwrap();
        let (stunts, weird_pilots, terrain) = rng.random();
        Setup {
            mission,
            squad,
            options: Options { heat_table_start, stunts, weird_pilots, terrain, ..Options::default() },
        }
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_fight_ends_and_replays_to_the_same_events(setup in any_setup(), lineup in any_lineup(), seed: u64) {
        ends_and_replays(&setup, lineup, seed);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_mirror_equals_its_projection_throughout(setup in any_setup(), lineup in any_lineup(), seed: u64) {
        mirrors_agree(&setup, setup.squad.len(), lineup, seed);
    }

    #[test]
    fn a_fight_saved_as_json_after_any_command_goes_on_the_same(setup in any_setup(), seed: u64, every in 5..20usize) {
        resumes_the_same(&setup, seed, every);
    }
}

fn mission(id: &str) -> &'static MissionSheet {
    find(id, &Catalogue::stock().missions).unwrap()
}

/// Blue's chance, with its own mechs at one Size and everyone else's at another.
fn chance_at_sizes(mission: &MissionSheet, blue: Size, others: Size, fights: u32) -> f64 {
    let mut setup = Setup::standard(mission);
    for (seat, build) in setup.squad.iter_mut().enumerate() {
        *build =
            ArenaBuild { size: if seat % mission.teams.len() == 0 { blue } else { others }, ..build.clone() };
    }
    forecast(&setup, None, fights).win_chance()
}

#[test]
fn every_team_wins_every_mission_a_fifth_of_the_time() {
    for mission in &Catalogue::stock().missions {
        let forecast = forecast(&Setup::standard(mission), None, 100);
        for team in &Team::ALL[..mission.teams.len()] {
            assert!(forecast.wins(team.side()) >= 20, "{}: {:?}", mission.name, forecast.outcomes);
        }
    }
}

#[test]
fn bots_beat_random_play_in_the_duel_from_either_side() {
    for side in [Side::Blue, Side::Red] {
        assert!(forecast(&Setup::standard(mission("duel")), Some(side), 100).wins(side) <= 20);
    }
}

#[test]
fn the_biggest_size_is_best_at_forcing_a_way_and_the_smallest_at_racing() {
    let edge = |id| {
        chance_at_sizes(mission(id), Size::D12, Size::D6, 60)
            - chance_at_sizes(mission(id), Size::D6, Size::D12, 60)
    };
    assert!(edge("diplomat") > 0.2 && edge("race-day") < -0.1);
}
