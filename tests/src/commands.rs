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
    assert_eq!(run("list systems --json")[0]["id"], "energy-shields");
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
    assert_eq!(ended, next_of(&gm, "ended"));
    assert!(script.child.wait().unwrap().success() && gm.child.wait().unwrap().success());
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
