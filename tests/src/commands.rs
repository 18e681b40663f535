//! The command line, as scripts use it.

use redline_shared::protocol::{Invite, Secret};
use serde_json::{Value, json};

use crate::processes::{Host, Process, program};

fn run(arguments: &str) -> Value {
    Process::start(program("redline-server").args(arguments.split(' '))).json()
}

fn error(arguments: &str) -> String {
    let output = program("redline-server").args(arguments.split(' ')).output().unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

fn join(invite: &Invite, options: &[&str]) -> Process {
    Process::start(program("redline-server").args(["join", &invite.to_string(), "--json"]).args(options))
}

fn next_of(player: &Process, kind: &str) -> Value {
    std::iter::repeat_with(|| player.json()).find(|line| line["type"] == kind).unwrap()
}

#[test]
fn list_gives_ids() {
    assert_eq!(run("list cores --json").as_array().unwrap().len(), 10);
    let ids = |kind: &str| -> Vec<Value> {
        run(&format!("list {kind} --json"))
            .as_array()
            .unwrap()
            .iter()
            .map(|entry| entry["id"].clone())
            .collect()
    };
    assert_eq!([ids("mods").len(), ids("systems").len()], [20, 36]);
    assert!(ids("mods").contains(&json!("anti-armor")));
    assert!(["juice-injectors", "onboard-ai"].iter().all(|id| ids("systems").contains(&json!(id))));
    let scenario = &run("list scenarios --json")[0];
    assert_eq!((&scenario["id"], &scenario["mode"]), (&json!("first-contact"), &json!("hunt")));
}

#[test]
fn simulate_repeats_for_a_seed_and_reads_files() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/scenarios/first-contact.toml");
    let [stock, copy] = ["first-contact", file].map(|scenario| {
        Process::start(
            program("redline-server").args(["simulate", scenario, "--fights", "50", "--seed", "3", "--json"]),
        )
        .json()
    });
    assert_eq!((&stock["wins"], &stock["mean_rounds"]), (&copy["wins"], &copy["mean_rounds"]));
    assert_eq!(stock["wins"]["pilots"].as_u64().unwrap() + stock["wins"]["kaiju"].as_u64().unwrap(), 50);
}

#[test]
fn errors_name_the_cause() {
    assert!(error("simulate frist-contact").contains("did you mean \"first-contact\"?"));
    assert!(error("join hello").contains("starts with redline://"));
    let host = Host::start(&[]);
    assert!(
        error(&format!("join {}", Invite { secret: Secret([0; 16]), ..host.invites.pilot.clone() }))
            .contains("doesn't match a table")
    );
}

#[test]
fn a_script_plays_a_whole_hunt_against_a_bot_client() {
    let host = Host::start(&["--wait-for", "2", "--plain"]);
    let (mut gm, mut script) = (join(&host.invites.gm, &["--bot"]), join(&host.invites.pilot, &[]));
    let (mut seq, mut has_rolled, mut has_been_refused) = (0, false, false);
    let ended = loop {
        let line = script.json();
        match line["type"].as_str().unwrap() {
            "event" => {
                seq += 1;
                assert!(line["seq"] == seq && line["text"] != "", "{line}");
                has_rolled |= line["event"]["rolled"]["faces"].is_array();
            }
            "choices" if !has_been_refused => script.type_line(json!({ "choices": line["id"], "pick": 999 })),
            "choices" => script.type_line(json!({ "choices": line["id"], "pick": 0 })),
            "refused" => has_been_refused = true,
            "ended" => break line,
            _ => {}
        }
    };
    assert!(has_rolled && has_been_refused);
    let gms = next_of(&gm, "ended");
    assert_eq!(ended["outcome"], gms["outcome"]);
    assert!(ended["dice_verified"] == true && gms["dice_verified"] == true);
    assert!(script.child.wait().unwrap().success() && gm.child.wait().unwrap().success());
}

#[test]
fn a_script_and_a_bot_play_a_mission_before_a_spectator_through_a_crash() {
    let mut host = Host::start(&["--open", "briefcase", "--wait-for", "2", "--clocks", "relaxed"]);
    let (watcher, mut script) = (join(&host.invites.spectator, &[]), join(&host.invites.pilot, &[]));
    let (rival, mut turns) = (join(&host.invites.pilot, &["--bot"]), 0);
    // A first join is not retried, so the crash must wait until these two are in.
    watcher.json();
    rival.json();
    let ended = loop {
        let line = script.json();
        match line["type"].as_str().unwrap() {
            "choices" => {
                turns += 1;
                (turns == 3).then(|| host.restart());
                script.type_line(json!({ "choices": line["id"], "pick": 0 }));
            }
            "ended" => break line,
            _ => {}
        }
    };
    assert!(
        turns > 3
            && ended["dice_verified"] == true
            && [json!("blue"), json!("red")].contains(&ended["winner"])
    );
    assert!([watcher, rival].iter().all(|other| next_of(other, "ended")["winner"] == ended["winner"]));
}

#[test]
fn the_arena_has_its_own_sides_odds_and_files() {
    let listed = run("list scenarios --json");
    assert_eq!(listed.as_array().unwrap().iter().filter(|each| each["mode"] == "arena").count(), 8);
    let wins = run("simulate duel --fights 20 --random red --json")["wins"].take();
    assert!(wins["blue"].as_u64() > wins["red"].as_u64() && wins.as_object().unwrap().len() == 2);
    assert!(error("simulate duel --random kaiju").contains("sides are blue, red"));
    assert!(error("simulate duel --mech overtime --mech overtime").contains("built for the Hunt"));
    let odds = run("odds size 12 d6 --json");
    for (key, ways) in [("win", 51.0), ("tie", 6.0), ("lose", 15.0)] {
        assert!((odds[key].as_f64().unwrap() - ways / 72.0).abs() < 1e-12, "{odds}");
    }
}

#[test]
fn an_identity_file_gets_a_seat_back_after_a_restart() {
    let host = Host::start(&["--wait-for", "1"]);
    let file = host.data.path().join("identity");
    // The first process is killed as soon as it has been asked to move.
    let [before, after] = [(); 2]
        .map(|()| next_of(&join(&host.invites.gm, &["--identity", file.to_str().unwrap()]), "choices"));
    assert_eq!(before["options"], after["options"]);
}

#[test]
fn load_reports_every_figure() {
    let report = run("load --matches 3 --rate 20 --seconds 0.5 --json");
    for key in ["matches", "rate", "commands_per_s", "p50_ms", "p99_ms", "server_rss_mb"] {
        assert!(report[key].as_f64().unwrap() > 0.0, "{report}");
    }
    assert!(report["server_cpu_us_per_command"].is_number());
}

#[test]
fn odds_are_the_exact_fractions() {
    let is_near = |value: &Value, expected: f64| (value.as_f64().unwrap() - expected).abs() < 1e-12;
    let attack = |options: &str| {
        run(&format!("odds attack --core Cannon --category 3 --armor 2 {options} --json"))["damage"].take()
    };
    assert!(is_near(&attack("--bonus-dice 0")["0"], 1.0));
    assert!(is_near(&attack("--bonus-dice 1")["6"], 1.0 / 6.0));
    assert!(is_near(&attack("--bonus-dice 1 --reliable")["0"], 1.0 / 9.0));
    assert!(is_near(&attack("--weak-point")["12"], 1.0 / 36.0));
    assert!(is_near(&attack("--weak-point --optics")["7"], 1.0 / 6.0));
    let rows = &run("odds heat 10 --json")["rows"];
    assert!(is_near(&rows["20"], 0.5) && is_near(&rows["30"], 0.05) && is_near(&rows["40"], 0.0));
}

#[test]
fn what_is_generated_passes_check_and_fights_from_a_content_folder() {
    let folder = tempfile::tempdir().unwrap();
    let output = |arguments: &str| {
        program("redline-server").current_dir(&folder).args(arguments.split(' ')).output().unwrap()
    };
    let write = |name: &str, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
    for kind in ["mech", "kaiju", "arena-mech"] {
        let [once, again] = [(); 2].map(|()| output(&format!("generate {kind} --seed 5")).stdout);
        assert_eq!(once, again);
        write(&format!("{kind}.toml"), &once);
    }
    assert!(output("check mech.toml kaiju.toml arena-mech.toml").status.success());

    write("broken.toml", b"kind = \"mech\"\nname = \"Oops\"\nchasis = 3\n");
    let checked = output("check .");
    let complaint = "broken.toml, line 3: unknown key \"chasis\"; did you mean \"chassis\"?";
    assert!(!checked.status.success() && String::from_utf8_lossy(&checked.stderr).contains(complaint));
    let fought = output("simulate first-contact --content . --mech mech.toml --fights 5 --json");
    assert!(fought.status.success() && String::from_utf8_lossy(&fought.stderr).contains(complaint));
}
