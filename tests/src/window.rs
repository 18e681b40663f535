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
    protocol::TableId,
    text,
};
use tempfile::TempDir;

use crate::processes::{PATIENCE, Process, program};

/// Longer than a frame takes on a busy software renderer.
const A_MOMENT: Duration = Duration::from_millis(300);

struct Window {
    game: Process,
    display: String,
    _screen: Process,
    data: TempDir,
}

impl Window {
    fn open() -> Self {
        let screen = Process::start(
            Command::new("Xvfb").args("-displayfd 1 -screen 0 1280x720x24 -nolisten tcp".split(' ')),
        );
        let (display, data, mut command) =
            (format!(":{}", screen.line()), TempDir::new().unwrap(), program("redline"));
        command
            .env("DISPLAY", &display)
            .env_remove("WAYLAND_DISPLAY")
            .env("REDLINE_HOTSPOTS", data.path().join("hotspots"));
        Self { game: Process::start(command.arg("--data").arg(data.path())), display, _screen: screen, data }
    }

    /// Clicks what has this name, if it is on screen and enabled.
    fn try_click(&mut self, name: &str) -> bool {
        assert_eq!(self.game.child.try_wait().unwrap(), None, "the game has stopped");
        let file = std::fs::read(self.data.path().join("hotspots")).unwrap_or_default();
        let spots: BTreeMap<String, [i32; 2]> = serde_json::from_slice(&file).unwrap_or_default();
        let Some([x, y]) = spots.get(name) else { return false };
        for action in [format!("mousemove {x} {y}"), "click 1".into()] {
            assert!(
                Command::new("xdotool")
                    .env("DISPLAY", &self.display)
                    .args(action.split(' '))
                    .status()
                    .unwrap()
                    .success()
            );
            sleep(A_MOMENT);
        }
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

    fn table(&self) -> Option<TableId> {
        let path = Some(self.data.path().join(Journal::FILE_NAME)).filter(|path| path.exists())?;
        let id: String = rusqlite::Connection::open(path)
            .ok()?
            .query_row("SELECT id FROM tables", [], |row| row.get(0))
            .ok()?;
        id.parse().ok()
    }
}

/// What a sensible first pilot would click. Moves and attacks are made on the battlefield itself.
fn next_click(fight: &mut Fight) -> Option<String> {
    let field = fight.seen_by(Viewer::FIRST_PILOT);
    Some(match Bot::Sensible.decide(&field, &mut rand::rng())?.choice {
        Choice::Act(Action::Move(zone)) => format!("On the field: {}", text::zone_name(&field, zone)),
        Choice::Act(Action::Attack(shot)) => format!("On the field: {}", text::part_name(&field, shot.part)),
        choice => text::label(&field, legal_offers(&field).iter().find(|offer| offer.choice == choice)?),
    })
}

#[test]
fn clicks_lead_from_the_menu_through_an_attack() {
    let mut window = Window::open();
    let table = window.until(|window| {
        window.try_click("Solo");
        window.table()
    });
    let (journal, mut fight) = (Journal::open(window.data.path()).unwrap(), Fight::default());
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
    window.until(|window| window.try_click("Menu").then_some(()));
}
