use proptest::prelude::*;

use super::fights::{rng, seeded};
use crate::{
    content::{
        Ability, BadCode, Budget, Catalogue, KaijuSheet, MAX_FILE_BYTES, MechBuild, Scenario, Shareable,
        generate,
    },
    hunt::effects::Effect,
};

const SCENARIO: &str = include_str!("../../../tests/stored/format-1/scenario.toml");
const MECH: &str = include_str!("../../../assets/mechs/overtime.toml");

fn scenario(text: &str) -> Result<Scenario, String> {
    Scenario::from_toml(text.as_bytes(), Catalogue::stock()).map_err(|error| error.to_string())
}

#[test]
fn case_printed_names_a_byte_order_mark_and_windows_line_ends_read_the_same() {
    let typed = MECH
        .replace("energy-shields", "Energy Shields")
        .replace("chassis", "Chassis")
        .replace("\"mech\"", "\"MECH\"");
    let saved = format!("\u{feff}{}", typed.replace('\n', "\r\n"));
    let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [saved.as_bytes(), &utf16] {
        assert_eq!(MechBuild::from_toml(bytes).as_ref(), Ok(&Catalogue::stock().mechs[0]));
    }
}

#[test]
fn mistakes_are_named_with_their_line_and_the_nearest_spelling() {
    for (right, wrong, error) in [
        ("rounds =", "ronds =", "line 5: unknown key \"ronds\"; did you mean \"rounds\"?"),
        ("\"gravemaw\"", "\"gravemau\"", "line 11: unknown kaiju \"gravemau\"; did you mean \"gravemaw\"?"),
        ("\"docks\"", "\"dock\"", "line 16: unknown terrain \"dock\"; did you mean \"docks\"?"),
        ("rounds = 10", "rounds = 0", "line 5: rounds is 0, but must be from 1 to 50"),
        (
            "\"scenario\"",
            "\"mech\"",
            "line 1: this should be a scenario file, with the line kind = \"scenario\"",
        ),
        (
            "[\"Fish Market\", \"Glass Row\", \"Foundry\"]",
            "[]",
            "line 23: no chain of links leads from Foundry to Old Docks; add a link",
        ),
    ] {
        assert_eq!(scenario(&SCENARIO.replacen(right, wrong, 1)).unwrap_err(), error);
    }
    assert!(scenario(&"#".repeat(MAX_FILE_BYTES + 1)).unwrap_err().contains("256 KiB"));
}

#[test]
fn an_illegal_build_is_told_its_line_and_the_fix() {
    let with = |system: &str| format!("system = {system}");
    let harness = &with("\"shock-harness\"");
    for (right, wrong, error) in [
        ("points = 4", "points = 5", "line 16: it costs 26 points, and the budget is 25; take off 1"),
        ("chassis = 6", "chassis = 7", "line 4: the stats cost 16 points, and may cost 15; lower them by 1"),
        (
            "chassis = 6",
            "chassis = \"6\"",
            "line 4: invalid type: string \"6\", expected a whole number from 0 to 255, with no quotes",
        ),
        ("chassis = 6\n", "", "line 1: \"chassis\" is missing; add it to what starts here"),
        ("[\"blitz\"]", "[\"blitz\", \"burst\"]", "line 10: the Cannon has 2 mods, and may have 1; remove 1"),
        (harness, &with("'energy-shields'"), "line 16: Energy Shields is fitted twice; remove one"),
        (harness, &with("'heavy-armor'\npoints = 11"), "line 18: Heavy Armor costs 4 to 10, not 11"),
        (
            harness,
            &with("'eschaton-manifest'\npoints = 1"),
            "line 18: Eschaton Manifest costs as much as your Reactor, 5, not 1",
        ),
        (
            harness,
            &with("'shock-harness'\nlimbs = 'arms'"),
            "line 18: Shock Harness has no \"limbs\" to choose; remove it",
        ),
        (harness, &with("'spinal-mount'\nweapon = 2"), "line 18: weapon is 2, but must be from 1 to 1"),
        (
            harness,
            &with("'eschaton-manifest'\nability = 'gama gaze'"),
            "line 18: unknown ability \"gama gaze\"; did you mean \"gamma-gaze\"?",
        ),
        (
            harness,
            &with("'drone-carrier'\n[[systems.drones]]\ncore = 'saw'\nsystem = 'drone-carrier'"),
            "line 20: Drone Carrier needs a pilot; give the drone another system",
        ),
        (
            harness,
            &with("'drone-carrier'\npoints = 4\ndrones = [{ core = 'saw', system = 'air-frame' }]"),
            "line 19: Air Frame costs 5, and a drone's may cost 2; put more points in the Drone Carrier",
        ),
    ] {
        assert_eq!(
            MechBuild::from_toml(MECH.replace(right, wrong).as_bytes()).unwrap_err().to_string(),
            error
        );
    }
}

#[test]
fn useless_choices_are_legal_and_warned_of() {
    let text = "kind = 'mech'\nname = 'Dud'\nchassis = 1\nengines = 1\nreactor = 1\n\
        systems = [{ system = 'heavy-armor' }, { system = 'bioform' }, { system = 'modular-circuitry' }]";
    assert_eq!(
        MechBuild::from_toml(text.as_bytes()).unwrap().warnings(),
        [
            "With no weapon, it can't hurt a kaiju.",
            "Heavy Armor stops nothing at its base cost.",
            "Bioform heals nothing at its base cost.",
            "Modular Circuitry gives no bonus at its base cost."
        ]
    );
}

#[test]
fn the_stock_is_sound_and_covers_every_category_and_effect() {
    let stock = Catalogue::stock();
    for build in &stock.mechs {
        assert_eq!(
            (build.cost(), build.warnings()),
            (build.budget().points.into(), vec![]),
            "{}",
            build.name
        );
    }
    assert!((1..=6).all(|category| stock.kaiju.iter().any(|sheet| sheet.category == category)));
    let fielded = || stock.scenarios.iter().flat_map(|scenario| &scenario.kaiju).map(|threat| &threat.sheet);
    assert!(stock.kaiju.iter().all(|sheet| fielded().any(|each| each == sheet)));
    let used = || fielded().flat_map(|sheet| sheet.abilities.iter().chain(&sheet.hidden_pool));
    assert!(Ability::stock().iter().all(|ability| used().any(|each| each.name == ability.name)));
    assert!(Effect::ALL.iter().all(|effect| used().any(|each| each.effects.contains(effect))));
    let ways = Ability::stock()
        .iter()
        .map(|each| (each.area, each.dice.is_some(), each.range.min(1), &each.effects));
    assert_eq!(
        ways.collect::<std::collections::BTreeSet<_>>().len(),
        Ability::stock().len(),
        "two play alike"
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn what_is_generated_is_legal_and_survives_a_file_and_a_code(seed: u64, tier in 0..3usize, category in 1..=6u8, cut in 1..60usize) {
        let (build, sheet) = (generate::mech(Budget::TIERS[tier].1, &mut rng(seed)), generate::kaiju(category, &mut rng(seed)));
        prop_assert_eq!(KaijuSheet::from_toml(sheet.to_toml().as_bytes()), Ok(sheet));
        prop_assert_eq!(build.warnings(), Vec::<String>::new());
        let code = build.to_code();
        prop_assert_eq!(MechBuild::from_code(&code[..code.len() - cut]), Err(BadCode::Damaged));
        prop_assert_eq!(MechBuild::from_code(&format!("Try “{code}”.\r\n")), Ok(build));
    }

    #[test]
    fn a_damaged_scenario_is_read_or_explained(place in 0..SCENARIO.len(), cut in 0..30usize, junk in "[\\PC\n]{0,8}") {
        let damaged = [&SCENARIO[..place], &junk, SCENARIO.get(place + cut..).unwrap_or_default()].concat();
        if let Err(message) = scenario(&damaged) {
            prop_assert!(!message.is_empty() && !message.contains('\n'));
        }
    }
}
