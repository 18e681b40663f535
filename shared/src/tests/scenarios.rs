//! The stock contracts' balance, and the files that the editors write.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::RngExt;

use super::{
    fights::{rng, seeded},
    forecasts::forecast,
};
use crate::{
    bots::Lineup,
    content::{Budget, Catalogue, Difficulty, MapSheet, MechBuild, Scenario, generate, is_as_written},
    hunt::{mission::Goal, setup::Setup},
    phases::Side,
};

fn check_stated_difficulties(sizes: impl Fn(&Scenario) -> Vec<usize>, fights: u32) {
    for scenario in &Catalogue::stock().scenarios {
        for pilots in sizes(scenario) {
            let setup = Setup { squad: scenario.squad_of(pilots), ..Setup::standard(scenario) };
            let chance = forecast(&setup, Lineup::default(), fights).win_chance();
            assert_eq!(
                Some(Difficulty::of(chance)),
                scenario.difficulty,
                "{} for {pilots}: {chance}",
                scenario.name
            );
        }
    }
}

#[test]
fn each_contract_is_as_hard_as_it_says_for_its_own_squad() {
    check_stated_difficulties(|scenario| vec![scenario.squad.len()], 150);
}

#[test]
#[ignore = "the long form of the test above"]
fn each_contract_is_as_hard_as_it_says_for_one_to_six_pilots() {
    check_stated_difficulties(|_| (1..=6).collect(), 400);
}

#[test]
#[ignore = "it plays every mech in every contract"]
fn no_ready_made_mech_is_best_in_every_standard_contract() {
    let stock = Catalogue::stock();
    let best_in = |scenario: &Scenario| {
        let wins = |build: &MechBuild| {
            let setup = Setup { squad: vec![build.clone(); 3], ..Setup::standard(scenario) };
            forecast(&setup, Lineup::default(), 100).wins(Side::Pilots)
        };
        let mechs = stock.mechs.iter().filter(|build| build.budget() == Budget::STANDARD);
        &mechs.max_by_key(|build| wins(build)).unwrap().name
    };
    let standard = stock.scenarios.iter().filter(|each| each.budget == Budget::STANDARD);
    let winners: BTreeSet<_> = standard.map(best_in).collect();
    assert!(winners.len() > 2, "{winners:?}");
}

#[test]
fn every_goal_has_a_stock_contract_and_each_reads_back_as_it_was_written() {
    let stock = Catalogue::stock();
    assert!(Goal::ALL.iter().all(|&goal| stock.scenarios.iter().any(|each| each.objective.goal == goal)));
    let bare = Catalogue::default();
    for (scenario, catalogue) in stock.scenarios.iter().flat_map(|each| [(each, stock), (each, &bare)]) {
        let toml = scenario.to_toml(catalogue);
        assert!(
            is_as_written(toml.as_bytes()) && !is_as_written(format!("# Mine\n{toml}").as_bytes()),
            "{toml}"
        );
        assert_eq!(Scenario::from_toml(toml.as_bytes(), catalogue).as_ref(), Ok(scenario));
    }
}

#[test]
fn a_first_format_file_may_still_borrow_the_map_that_act_of_god_had() {
    let old = "kind = 'scenario'\nname = 'Old'\nrounds = 5\ncollateral_limit = 9\nmap = 'act-of-god'\n\
        drop_zone = 'Old Town'\nsquad = ['overtime']\nkaiju = [{ kaiju = 'mudlark', zone = 'Marina' }]";
    assert_eq!(Scenario::from_toml(old.as_bytes(), Catalogue::stock()).unwrap().zones.len(), 11);
}

#[test]
fn a_mistake_in_an_objective_or_a_wave_is_named_with_its_line() {
    let head = "kind = 'scenario'\nname = 'Test'\nrounds = 5\ncollateral_limit = 9\nmap = 'first-contact'\n\
        drop_zone = 'Stadium'\nsquad = ['overtime']\n[[kaiju]]\nkaiju = 'mudlark'\nzone = 'Foundry'\n";
    for (rest, line, words) in [
        ("round = 2", 8, "one kaiju must be there in round 1"),
        ("round = 6", 11, "from 1 to 5"),
        ("[objective]\ngoal = 'holt'", 12, "did you mean \"hold\""),
        ("[objective]\ngoal = 'hold'\nzones = ['Stadum']\ncount = 2", 13, "did you mean \"stadium\""),
        ("[objective]\ngoal = 'hold'\nzones = ['Stadium']", 11, "needs a count of rounds"),
        ("[objective]\ngoal = 'escort'\nzones = ['Stadium']\ncount = 1", 13, "must list from 2 to 2"),
        ("[objective]\ngoal = 'evacuate'\ncount = 99", 13, "only 16 crowds"),
    ] {
        let error = Scenario::from_toml(format!("{head}{rest}").as_bytes(), Catalogue::stock()).unwrap_err();
        assert!(error.line == Some(line) && error.message.contains(words), "{rest}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_generated_map_is_legal_and_reads_back_the_same(seed: u64) {
        let rng = &mut rng(seed);
        let map = generate::map(rng.random_range(2..=40), rng);
        prop_assert_eq!(MapSheet::from_toml(map.to_toml().as_bytes()), Ok(map));
    }
}
