//! Starting the real programs, and making sure that they stop.

use std::{
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    time::Duration,
};

use redline_server::Invites;
use serde_json::Value;
use tempfile::TempDir;

/// Only keeps a failure from hanging.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub fn program(name: &str) -> Command {
    let tests = std::env::current_exe().unwrap();
    let path: PathBuf =
        tests.ancestors().nth(2).unwrap().join(name).with_extension(std::env::consts::EXE_EXTENSION);
    assert!(path.exists(), "{} is missing: run ./test, or cargo build --workspace first", path.display());
    Command::new(path)
}

/// Killed when dropped.
pub struct Process {
    pub child: Child,
    lines: Receiver<String>,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), channel());
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    #[track_caller]
    pub fn line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("another line of output")
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.line()).unwrap()
    }

    pub fn type_line(&mut self, line: impl std::fmt::Display) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

pub struct Host {
    pub invites: Invites,
    _process: Process,
    pub data: TempDir,
}

impl Host {
    pub fn start(options: &[&str]) -> Self {
        let (data, mut command) = (TempDir::new().unwrap(), program("redline-server"));
        command.args([
            "serve",
            "--listen",
            "127.0.0.1:0",
            "--open",
            "first-contact",
            "--json",
            "--until-stdin-closes",
        ]);
        let process = Process::start(command.args(options).arg("--data").arg(data.path()));
        Self { invites: serde_json::from_value(process.json()).unwrap(), _process: process, data }
    }
}
