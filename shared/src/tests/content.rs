use proptest::prelude::*;

use super::fights::seeded;
use crate::content::{Catalogue, MAX_FILE_BYTES, MechBuild, Scenario};

const SCENARIO: &str = include_str!("../../../assets/scenarios/first-contact.toml");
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
            "line 23: no chain of links leads from Foundry to Old Docks",
        ),
    ] {
        assert_eq!(scenario(&SCENARIO.replacen(right, wrong, 1)).unwrap_err(), error);
    }
    assert!(scenario(&"#".repeat(MAX_FILE_BYTES + 1)).unwrap_err().contains("256 KiB"));
}

#[test]
fn a_build_must_keep_to_the_budget() {
    for (right, wrong, error) in [
        ("points = 4", "points = 5", "its cost is 26, but must be from 0 to 25"),
        ("chassis = 6", "chassis = 7", "the cost of its stats is 16, but must be from 0 to 15"),
        (
            "[\"blitz\"]",
            "[\"blitz\", \"burst\"]",
            "the number of mods on its Cannon is 2, but must be from 0 to 1",
        ),
    ] {
        assert_eq!(
            MechBuild::from_toml(MECH.replace(right, wrong).as_bytes()).unwrap_err().to_string(),
            error
        );
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_damaged_scenario_is_read_or_explained(place in 0..SCENARIO.len(), cut in 0..30usize, junk in "[\\PC\n]{0,8}") {
        let damaged = [&SCENARIO[..place], &junk, SCENARIO.get(place + cut..).unwrap_or_default()].concat();
        if let Err(message) = scenario(&damaged) {
            prop_assert!(!message.is_empty() && !message.contains('\n'));
        }
    }
}
