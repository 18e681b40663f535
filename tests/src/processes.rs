//! Starting the real programs, and making sure that they stop.

use std::{
    fs::File,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    time::Duration,
};

use redline_server::Invites;
use redline_shared::protocol::Invite;
use serde_json::Value;
use tempfile::TempDir;

/// Only keeps a failure from hanging.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub fn program(name: &str) -> Command {
    let tests = std::env::current_exe().unwrap();
    let mut places =
        tests.ancestors().map(|folder| folder.join(name).with_extension(std::env::consts::EXE_EXTENSION));
    let path = places.find(|path| path.is_file());
    Command::new(
        path.unwrap_or_else(|| panic!("{name} isn't built: run ./test, or cargo build --workspace first")),
    )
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

/// Runs a program to its end, which must be a success, and returns what it printed.
#[track_caller]
pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// A dedicated server with one table.
pub struct Host {
    /// As they were first printed.
    pub invites: Invites,
    pub server_link: Invite,
    pub process: Process,
    pub data: TempDir,
    command: Command,
}

impl Host {
    pub const LOG: &str = "log";

    pub fn start(options: &[&str]) -> Self {
        Self::run(program("redline-server"), &[&["--listen", "127.0.0.1:0"], options].concat())
    }

    pub fn run(mut command: Command, options: &[&str]) -> Self {
        let data = TempDir::new().unwrap();
        command.args(["serve", "--json", "--until-stdin-closes"]).args(options);
        if !options.contains(&"--open") && !options.contains(&"--career") {
            command.args(["--open", "first-contact"]);
        }
        command.arg("--data").arg(data.path()).stderr(File::create(data.path().join(Self::LOG)).unwrap());
        let process = Process::start(&mut command);
        let invites = serde_json::from_value(process.json()).unwrap();
        let server_link = serde_json::from_value(process.json()["server_link"].take()).unwrap();
        Self { invites, server_link, process, data, command }
    }

    /// Kills it with no warning, if it is still running, and starts it again on the same data.
    pub fn restart(&mut self) {
        self.process.child.kill().and_then(|()| self.process.child.wait()).unwrap();
        self.process = Process::start(&mut self.command);
        assert!(self.process.json()["invite"].is_string());
    }

    /// Asks it to stop, as a service manager would, and waits until it has.
    #[cfg(unix)]
    pub fn stop(&mut self) {
        output_of(Command::new("sh").args(["-c", &format!("kill -TERM {}", self.process.child.id())]));
        assert!(self.process.child.wait().unwrap().success());
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.data.path().join(Self::LOG)).unwrap()
    }
}
