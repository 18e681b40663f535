//! The real game in a real window, under Xvfb, driven by real clicks.

use std::{
    collections::BTreeMap,
    process::Command,
    thread::sleep,
    time::{Duration, Instant},
};

use redline_server::Journal;
use redline_shared::{
    bots::Bot,
    dice::Seed,
    engine::{Choice, Event, Fight, legal_offers},
    hunt::actions::Action,
    ids::{MechId, Viewer},
    text,
};
use tempfile::TempDir;

use crate::processes::{PATIENCE, Process, output_of, program};

/// Longer than a frame takes on a busy software renderer.
const A_MOMENT: Duration = Duration::from_millis(300);

struct Window {
    game: Process,
    command: Command,
    display: String,
    _screen: Process,
    data: TempDir,
}

impl Window {
    fn open() -> Self {
        let screen = Process::start(
            Command::new("Xvfb").args("-displayfd 1 -noreset -screen 0 1280x720x24 -nolisten tcp".split(' ')),
        );
        let (display, data, mut command) =
            (format!(":{}", screen.line()), TempDir::new().unwrap(), program("redline"));
        command
            .env("DISPLAY", &display)
            .env_remove("WAYLAND_DISPLAY")
            .env("REDLINE_HOTSPOTS", data.path().join("hotspots"));
        Self {
            game: Process::start(command.arg("--data").arg(data.path())),
            command,
            display,
            _screen: screen,
            data,
        }
    }

    /// Where the thing with this name is, if it is on screen and enabled.
    fn find(&mut self, name: &str) -> Option<[i32; 2]> {
        assert_eq!(self.game.child.try_wait().unwrap(), None, "the game has stopped");
        let file = std::fs::read(self.data.path().join("hotspots")).ok()?;
        serde_json::from_slice::<BTreeMap<String, [i32; 2]>>(&file).ok()?.remove(name)
    }

    fn xdotool(&self, script: &str) {
        output_of(Command::new("xdotool").env("DISPLAY", &self.display).args(script.split(' ')));
    }

    fn try_click(&mut self, name: &str) -> bool {
        let Some([x, y]) = self.find(name) else { return false };
        let moment = A_MOMENT.as_secs_f32();
        self.xdotool(&format!("mousemove {x} {y} sleep {moment} click 1 sleep {moment}"));
        true
    }

    #[track_caller]
    fn until<T>(&mut self, mut attempt: impl FnMut(&mut Self) -> Option<T>) -> T {
        let limit = Instant::now() + PATIENCE * 3;
        loop {
            if let Some(result) = attempt(self) {
                return result;
            }
            assert!(Instant::now() < limit, "it never happened");
            sleep(A_MOMENT);
        }
    }

    fn journal(&self) -> Option<Journal> {
        Journal::read_only(&self.data.path().join("player-1")).ok()
    }

    /// Kills the game with no warning, and starts it again.
    fn restart(&mut self) {
        self.game.child.kill().and_then(|()| self.game.child.wait()).unwrap();
        std::fs::remove_file(self.data.path().join("hotspots")).unwrap();
        self.game = Process::start(&mut self.command);
    }

    #[track_caller]
    fn click(&mut self, name: &str) {
        self.until(|window| window.try_click(name).then_some(()));
    }
}

/// What a sensible first pilot would click. Moves and attacks are made on the battlefield itself.
fn next_click(fight: &mut Fight) -> Option<String> {
    let field = fight.seen_by(Viewer::FIRST_PILOT);
    Some(match Bot::Regular.decide(&field, &mut rand::rng())?.choice {
        Choice::Act(Action::Move(zone)) => format!("On the field: {}", text::zone_name(&field, zone)),
        Choice::Act(Action::Attack(shot)) => format!("On the field: {}", text::part_name(&field, shot.part)),
        choice => text::label(&field, legal_offers(&field).iter().find(|offer| offer.choice == choice)?),
    })
}

#[test]
fn clicks_lead_from_the_menu_through_an_attack_and_back_to_it_after_a_crash() {
    let mut window = Window::open();
    let table = window.until(|window| {
        window.try_click("Solo");
        Some(window.journal()?.unfinished().ok()?.first()?.id)
    });
    let (journal, mut fight) = (window.journal().unwrap(), Fight::default());
    // A solo fight has no clock and no autopilot, so only a click can have made this mech attack.
    window.until(|window| {
        let events = journal.events(table, 1).unwrap();
        fight.replay(Seed::default(), &events);
        let has_attacked =
            events.iter().any(|each| matches!(each.event, Event::PartHit { by: MechId(0), .. }));
        if !has_attacked && !next_click(&mut fight).is_some_and(|name| window.try_click(&name)) {
            window.try_click("Skip");
        }
        has_attacked.then_some(())
    });
    window.restart();
    window.click("Continue First Contact");
    window.click("Menu");
}

#[test]
fn clicks_lead_from_the_library_to_a_replays_verdict() {
    let mut window = Window::open();
    let replay = include_str!("../stored/format-1/replay.jsonl");
    redline_server::storage::write_private(&window.data.path().join("replays/kept.jsonl"), replay).unwrap();
    // A hand that rests before it clicks lets the screen go idle.
    let [x, y] = window.until(|window| window.find("Replays"));
    window.xdotool(&format!("mousemove {x} {y} sleep 2 mousedown 1 sleep 0.1 mouseup 1"));
    for name in ["Watch First Contact", "Timeline", "View as GM", "Recap", "Dice checked"] {
        window.click(name);
    }
}
