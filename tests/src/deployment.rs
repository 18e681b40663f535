//! A dedicated server as an operator runs it: behind nginx, watched, and stopped politely.

use std::{
    fs,
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    os::unix::fs::PermissionsExt,
    process::Command,
    thread::{sleep, spawn},
    time::{Duration, Instant},
};

use redline_server::{Invites, Journal};
use redline_shared::protocol::Trust;
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    player::Player,
    processes::{Host, PATIENCE, Process, output_of, program},
};

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

fn logged(host: &Host, message: &str) -> Value {
    let lines =
        host.log().lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect::<Vec<_>>();
    lines
        .into_iter()
        .find(|line| line["message"] == message)
        .unwrap_or_else(|| panic!("{message} isn't logged"))
}

fn address_of(host: &Host, message: &str) -> String {
    logged(host, message)["address"].as_str().unwrap().into()
}

/// Runs the project's own example, with loopback ports and a certificate made in `folder`.
fn nginx(folder: &TempDir, port: u16, [a, b]: &[Host; 2]) -> Process {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let here = folder.path().to_str().unwrap();
    let site = include_str!("../../deploy/nginx.conf")
        .replace("127.0.0.1:7421", &address_of(a, "listening"))
        .replace("127.0.0.1:7422", &address_of(b, "listening"))
        .replace("listen 443", &format!("listen 127.0.0.1:{port}"))
        .replace("/etc/ssl/redline", here);
    let scratch =
        ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|each| format!("{each}_temp_path {each};"));
    let main = format!(
        "daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {}\n{site} }}",
        scratch.concat()
    );
    for (name, text) in [
        ("certificate.pem", made.cert.pem()),
        ("key.pem", made.signing_key.serialize_pem()),
        ("nginx.conf", main),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let search = format!("{}:/usr/sbin", std::env::var("PATH").unwrap());
    let nginx = Process::start(Command::new("nginx").env("PATH", search).args([
        "-e",
        "stderr",
        "-p",
        here,
        "-c",
        "nginx.conf",
    ]));
    let limit = Instant::now() + PATIENCE;
    while TcpStream::connect(("127.0.0.1", port)).is_err() {
        assert!(Instant::now() < limit, "nginx didn't start");
        sleep(Duration::from_millis(20));
    }
    nginx
}

#[test]
fn two_servers_share_tables_behind_nginx() {
    let (folder, port) = (TempDir::new().unwrap(), free_port());
    let public = format!("wss://127.0.0.1:{port}");
    let hosts = ["A", "B"].map(|shard| {
        Host::start(&["--plain", "--shard", shard, "--public", &public, "--log-format", "json"])
    });
    let _nginx = nginx(&folder, port, &hosts);
    let client = |arguments: &[&str]| {
        let mut command = program("redline-server");
        output_of(command.env("SSL_CERT_FILE", folder.path().join("certificate.pem")).args(arguments))
    };
    for host in &hosts {
        let opened = client(&["tables", &host.server_link.to_string(), "--open", "first-contact", "--json"]);
        let Invites { pilot, .. } = serde_json::from_str(&opened).unwrap();
        assert_eq!((pilot.port, pilot.trust), (port, Trust::Authority));
        assert!(client(&["join", &pilot.to_string(), "--bot"]).contains("Dice checked"));
        assert_eq!(Journal::read_only(host.data.path()).unwrap().finished().unwrap(), [(pilot.table, 1)]);
    }
    let stranger = program("redline-server")
        .args(["join", &hosts[0].invites.pilot.to_string(), "--bot"])
        .output()
        .unwrap();
    assert!(!stranger.status.success(), "an unknown certificate was trusted");
}

fn get(address: &str, path: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), String::new());
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).ok();
    answer
}

#[test]
fn health_and_metrics_are_on_their_own_loopback_port_and_not_the_games() {
    let host = Host::start(&["--plain", "--metrics", "0", "--log-format", "json"]);
    let monitor = address_of(&host, "answering /health and /metrics");
    assert!(monitor.starts_with("127.0.0.1:"));
    let _watching = Player::party(&[&host.invites.spectator, &host.invites.spectator]);
    assert!(get(&monitor, "/health").ends_with("ok\n"));
    assert!(get(&monitor, "/metrics").contains("\nredline_tables 1\n"));
    assert!(!get(&address_of(&host, "listening"), "/metrics").contains("redline_tables"));
}

#[test]
fn a_polite_stop_loses_nothing_and_no_secret_reaches_the_log_or_other_users() {
    let mut command = program("redline-server");
    command.env("RUST_LOG", "trace");
    let mut host =
        Host::run(command, &["--listen", "127.0.0.1:0", "--wait-for", "1", "--log-format", "json"]);
    let (player, (moved, moves)) = (Player::join(&host.invites.gm, 1), std::sync::mpsc::sync_channel(0));
    let playing = spawn(|| player.play_out(move || _ = moved.send(())));
    moves.into_iter().nth(1).unwrap();
    host.stop();
    logged(&host, "stopped");
    host.restart();
    playing.join().unwrap().assert_matches(&host);

    let replay =
        output_of(program("redline-server").args(["replay", "export", "--data"]).arg(host.data.path()));
    let Invites { pilot, gm, spectator, host: owner } = &host.invites;
    for secret in [pilot, gm, spectator, owner, &host.server_link].map(|invite| invite.secret.to_string()) {
        assert!(!host.log().contains(&secret) && !replay.contains(&secret));
    }
    for file in fs::read_dir(host.data.path()).unwrap().flatten().filter(|file| file.file_name() != Host::LOG)
    {
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0, "{file:?}");
    }
}
