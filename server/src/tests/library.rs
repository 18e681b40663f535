use std::fs;

use redline_shared::content::{MAX_FILE_BYTES, MechBuild};
use tempfile::TempDir;

use super::room::stock;
use crate::Library;

fn folder_of(files: &[(&str, &str)]) -> (TempDir, Library) {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("more")).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let library = Library::load(folder.path().to_owned());
    (folder, library)
}

const MECH: &str = "# My notes\nkind = \"mech\"\nname = \"Mine\"\nchassis = 2\nengines = 2\nreactor = 2\n";

fn scenario(name: &str, map: &str) -> String {
    let rest = "rounds = 3\ncollateral_limit = 5\ndrop_zone = \"Stadium\"\nsquad = [\"mine\"]";
    format!(
        "kind = \"scenario\"\nname = \"{name}\"\nmap = \"{map}\"\n{rest}\nkaiju = [{{ kaiju = \"mudlark\", zone = \"Foundry\" }}]"
    )
}

#[test]
fn broken_files_are_named_and_the_rest_load_in_any_order() {
    let (_folder, library) = folder_of(&[
        ("a.toml", &scenario("Sequel", "original")),
        ("b.toml", &scenario("Original", "first-contact")),
        ("broken.toml", &MECH.replace("engines = 2", "engines = 0")),
        ("huge.toml", &"#".repeat(MAX_FILE_BYTES + 1)),
        ("more/z.TOML", MECH),
        ("notes.txt", "not content"),
    ]);
    assert_eq!(library.scenario("sequel").unwrap().hunt().unwrap().squad[0].name, "Mine");
    let problems: Vec<String> = library.problems.iter().map(ToString::to_string).collect();
    let [huge, broken] = &problems[..] else { panic!("{problems:?}") };
    assert!(broken.ends_with("broken.toml, line 5: engines is 0, but must be from 1 to 16"), "{broken}");
    assert!(huge.ends_with("huge.toml: the file is over the limit of 256 KiB"), "{huge}");
}

#[test]
fn namesakes_all_load_and_a_players_own_comes_before_the_stock() {
    let own = MECH.replace("Mine", "Overtime");
    let (_folder, library) = folder_of(&[("a.toml", &own), ("b.toml", &own)]);
    assert_eq!((library.roster().count(), library.problems.len()), (2, 1));
    assert_eq!(library.mech("overtime", Default::default()).unwrap().hunt().unwrap().chassis, 2);
}

#[test]
fn saving_replaces_only_what_an_earlier_save_wrote() {
    let (folder, mut library) = folder_of(&[("mine.toml", MECH)]);
    let (typed, build) =
        (folder.path().join("mine.toml"), MechBuild { name: "Mine".into(), ..stock("headcount") });
    let saved = library.save(&build.clone().into(), Some(&typed)).unwrap();
    assert_eq!(
        (fs::read_to_string(&typed).unwrap(), &saved),
        (MECH.into(), &folder.path().join("mine-2.toml"))
    );

    let changed = MechBuild { chassis: 1, ..build.clone() };
    assert_eq!(library.save(&changed.clone().into(), Some(&saved)).unwrap(), saved);
    assert!(library.roster().any(|(_, each)| *each == changed));

    fs::write(&saved, format!("{}# edited since", changed.to_toml())).unwrap();
    assert_ne!(library.save(&build.clone().into(), Some(&saved)).unwrap(), saved);
    let retired = library.retire(&typed).unwrap();
    assert_eq!((fs::read_to_string(retired).unwrap(), library.roster().count()), (MECH.into(), 2));
}
