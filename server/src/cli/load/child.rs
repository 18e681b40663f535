//! The server under load: a child process on loopback, measured through Linux's `/proc`.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::Context;
use redline_server::Invites;
use tempfile::TempDir;

/// `/proc` counts in these on every Linux.
const CLOCK_TICK: Duration = Duration::from_millis(10);

pub struct ChildServer {
    process: Child,
    _data: TempDir,
}

impl ChildServer {
    pub fn start(tables: u32, plain: bool) -> anyhow::Result<(Self, Vec<Invites>)> {
        let data = TempDir::with_prefix("redline-load-")?;
        let mut command = Command::new(std::env::current_exe()?);
        command.args([
            "serve",
            "--listen",
            "127.0.0.1:0",
            "--open",
            "first-contact",
            "--max-per-address",
            "30000",
            "--wait-for",
            "5",
            "--json",
            "--until-stdin-closes",
        ]);
        command
            .env("RUST_LOG", "warn")
            .args(["--tables", &tables.to_string()])
            .args(plain.then_some("--plain"))
            .arg("--data")
            .arg(data.path());
        let mut server =
            Self { process: command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?, _data: data };
        let mut lines =
            BufReader::new(server.process.stdout.take().context("the server has no output")?).lines();
        let invites = (0..tables)
            .map(|_| Ok(serde_json::from_str(&lines.next().context("the server didn't start")??)?));
        Ok((server, invites.collect::<anyhow::Result<_>>()?))
    }

    pub fn cpu_time(&self) -> anyhow::Result<Duration> {
        let stat = self.read("stat")?;
        let user_and_system = stat.rsplit(") ").next().unwrap_or_default().split(' ').skip(11).take(2);
        Ok(CLOCK_TICK * user_and_system.map(str::parse::<u32>).sum::<Result<u32, _>>()?)
    }

    pub fn resident_megabytes(&self) -> anyhow::Result<f64> {
        let status = self.read("status")?;
        let kilobytes =
            status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next());
        Ok(kilobytes.context("the server has stopped")?.parse::<f64>()? / 1024.0)
    }

    fn read(&self, file: &str) -> anyhow::Result<String> {
        fs::read_to_string(format!("/proc/{}/{file}", self.process.id())).context("load needs Linux's /proc")
    }
}

impl Drop for ChildServer {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
