//! What users keep: exporting and verifying replays, and opening the files of every released format.

use std::{fs, path::Path};

use redline_server::{
    Identity, Invites, careers,
    storage::{LastTable, Stored},
};
use redline_shared::{career::Career, protocol::Invite, replay::Replay};
use serde_json::Value;
use tempfile::TempDir;

use crate::processes::{Host, Process, output_of, program};

/// Written by the release that brought each format in. Never change them. Their keys guard nothing.
const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/stored/format-1");
const FORMAT_2: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/stored/format-2");
const FORMAT_3: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/stored/format-3");
const FORMAT_4: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/stored/format-4");

/// The error, if it fails.
fn verify(replay: &str) -> Result<(), String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, replay).unwrap();
    let output = program("redline-server").args(["replay", "verify"]).arg(file.path()).output().unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), replay);
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

fn export(data: &Path) -> String {
    output_of(program("redline-server").args(["replay", "export", "--data"]).arg(data))
}

/// With the pilots' invite to the table that it resumes.
fn serve(data: &Path) -> (Process, Invite) {
    let mut serve = program("redline-server");
    serve.args(["serve", "--listen", "127.0.0.1:0", "--json", "--until-stdin-closes", "--data"]).arg(data);
    let server = Process::start(serve.env("RUST_LOG", "warn"));
    let Invites { pilot, .. } = serde_json::from_value(server.json()).unwrap();
    (server, pilot)
}

#[test]
fn an_exported_replay_verifies_and_fails_with_one_die_changed_or_one_line_missing() {
    let host = Host::start(&[]);
    let unfinished =
        program("redline-server").args(["replay", "export", "--data"]).arg(host.data.path()).output();
    assert!(!unfinished.unwrap().status.success());
    output_of(program("redline-server").args(["join", &host.invites.pilot.to_string(), "--bot"]));
    let replay = export(host.data.path());
    assert_eq!(verify(&replay), Ok(()));

    let mut lines: Vec<Value> = replay.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let write = |lines: &[Value]| lines.iter().map(|line| format!("{line}\n")).collect::<String>();
    for missing in [0, 1, lines.len() / 2, lines.len() - 2, lines.len() - 1] {
        assert!(
            verify(&write(&[&lines[..missing], &lines[missing + 1..]].concat())).is_err(),
            "line {missing}"
        );
    }
    let face = lines.iter_mut().find_map(|line| line.pointer_mut("/event/rolled/faces/0")).unwrap();
    *face = if *face == 1 { 2 } else { 1 }.into();
    assert!(verify(&write(&lines)).unwrap_err().contains("changed"));
    let newer = replay.replacen(r#""redline_replay":4"#, r#""redline_replay":5"#, 1);
    assert!(verify(&newer).unwrap_err().contains("newer Redline"));
}

#[test]
fn format_1_still_opens_and_its_unfinished_fight_plays_on() {
    let (stored, data) = (Path::new(FORMAT_1), TempDir::new().unwrap());
    let replay = fs::read_to_string(stored.join("replay.jsonl")).unwrap();
    assert_eq!(verify(&replay), Ok(()));
    let invite = LastTable::load(&stored.join("last-table.toml")).unwrap().unwrap().invite;
    assert!(Identity::load(&stored.join("identity.toml")).unwrap().is_some());

    fs::copy(stored.join("redline.sqlite"), data.path().join("redline.sqlite")).unwrap();
    assert_eq!(Replay::from_lines(export(data.path()).as_bytes()), Replay::from_lines(replay.as_bytes()));
    let (_server, pilot) = serve(data.path());
    let invite = Invite { port: pilot.port, ..invite }.to_string();
    let mut join = program("redline-server");
    let story =
        output_of(join.args(["join", &invite, "--bot", "--identity"]).arg(stored.join("identity.toml")));
    assert!(story.contains("Dice checked") && !story.contains("watching"), "{story}");
}

#[test]
fn format_2_still_opens_with_its_waves_overrides_and_undo() {
    let (stored, data) = (Path::new(FORMAT_2), TempDir::new().unwrap());
    let replay = fs::read_to_string(stored.join("replay.jsonl")).unwrap();
    assert_eq!(verify(&replay), Ok(()));
    fs::copy(stored.join("redline.sqlite"), data.path().join("redline.sqlite")).unwrap();
    assert_eq!(Replay::from_lines(export(data.path()).as_bytes()), Replay::from_lines(replay.as_bytes()));
    output_of(program("redline-server").arg("check").arg(stored.join("scenario.toml")));
}

#[test]
fn format_3_still_opens_and_its_unfinished_mission_plays_on() {
    let (stored, data) = (Path::new(FORMAT_3), TempDir::new().unwrap());
    let replay = fs::read_to_string(stored.join("replay.jsonl")).unwrap();
    assert_eq!(verify(&replay), Ok(()));
    output_of(
        program("redline-server")
            .arg("check")
            .args(["mission.toml", "arena-mech.toml"].map(|file| stored.join(file))),
    );
    fs::copy(stored.join("redline.sqlite"), data.path().join("redline.sqlite")).unwrap();
    assert_eq!(Replay::from_lines(export(data.path()).as_bytes()), Replay::from_lines(replay.as_bytes()));
    let (_server, invite) = serve(data.path());
    let mut join = program("redline-server");
    let story = output_of(
        join.args(["join", &invite.to_string(), "--bot", "--identity"]).arg(stored.join("identity.toml")),
    );
    assert!(story.contains("Dice checked") && story.contains("secret job was"), "{story}");
}

#[test]
fn format_4_still_opens_and_its_career_plays_on() {
    let (stored, data) = (Path::new(FORMAT_4), TempDir::new().unwrap());
    assert_eq!(verify(&fs::read_to_string(stored.join("replay.jsonl")).unwrap()), Ok(()));
    output_of(
        program("redline-server")
            .arg("check")
            .args(["pilot.toml", "sortie.toml"].map(|file| stored.join(file))),
    );
    fs::copy(stored.join("redline.sqlite"), data.path().join("redline.sqlite")).unwrap();
    let career = output_of(program("redline-server").args(["career", "export", "--data"]).arg(data.path()));
    assert_eq!(
        Career::from_file(career.as_bytes()).unwrap(),
        careers::read(&stored.join("exported.career")).unwrap()
    );
    let (_server, invite) = serve(data.path());
    let mut join = program("redline-server");
    let story = output_of(
        join.args(["join", &invite.to_string(), "--bot", "--identity"]).arg(stored.join("identity.toml")),
    );
    assert!(story.contains("- Hangar rent") && story.contains("Dice checked"), "{story}");
}
