mod child;

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use anyhow::{Context, bail, ensure};
use redline_server::{
    Guest, Identity, Invites,
    net::{Arrival, LinkId, Wire},
};
use redline_shared::{
    bots::Bot,
    dice::Nonce,
    ids::{Seat, Viewer},
    protocol::{LobbyRequest, Mirror, ToClient, ToServer},
};
use serde_json::json;

use self::child::ChildServer;
use super::{raise_file_limit, say};

const PILOTS: usize = 4;
const SPECTATORS: usize = 3;
const VIEWERS: usize = PILOTS + 1 + SPECTATORS;
const WARM_UP: Duration = Duration::from_secs(4);
/// About the commands in one fight.
const HEAD_STARTS: usize = 100;
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Load {
    /// Each has four pilots, a GM and three spectators
    #[arg(long, value_name = "N", default_value_t = 250, value_parser = clap::value_parser!(u32).range(1..=3000))]
    matches: u32,
    /// Commands a second in each match; 0 is flat out
    #[arg(long, value_name = "R", default_value_t = 1.0)]
    rate: f64,
    /// How long to measure, after 4 seconds of warm-up
    #[arg(long, value_name = "S", default_value_t = 15.0)]
    seconds: f64,
    /// Without TLS
    #[arg(long)]
    plain: bool,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Load {
    pub fn run(self) -> anyhow::Result<()> {
        ensure!(
            self.rate == 0.0 || (0.001..=1e5).contains(&self.rate),
            "--rate must be 0, or from 0.001 to 100000"
        );
        ensure!((0.1..=86_400.0).contains(&self.seconds), "--seconds must be from 0.1 to 86400");
        raise_file_limit();
        let (server, invites) = ChildServer::start(self.matches, self.plain)?;
        let mut crowd =
            Crowd { wire: Wire::new()?, matches: Vec::new(), links: HashMap::new(), latencies: Vec::new() };
        for batch in invites.chunks(8) {
            batch.iter().try_for_each(|invites| crowd.join(invites))?;
            crowd.settle()?;
        }
        // Otherwise only the openings of fights would be measured, and no ending or rematch.
        for lead in 1..HEAD_STARTS {
            (0..invites.len()).filter(|index| index % HEAD_STARTS >= lead).for_each(|index| crowd.act(index));
            crowd.settle()?;
        }

        let mut pace = Pace::new(self.rate, invites.len());
        crowd.play_until(Instant::now() + WARM_UP, &mut pace)?;
        crowd.latencies.clear();
        let cpu_before = server.cpu_time()?;
        crowd.play_until(Instant::now() + Duration::from_secs_f64(self.seconds), &mut pace)?;
        let cpu = server.cpu_time()? - cpu_before;

        let mut latencies = crowd.latencies;
        ensure!(!latencies.is_empty(), "no command finished in that time; raise --rate or --seconds");
        latencies.sort_unstable();
        let round = |value: f64| (value * 1000.0).round() / 1000.0;
        let milliseconds =
            |percentile: usize| round(latencies[latencies.len() * percentile / 100].as_secs_f64() * 1e3);
        let report = json!({
            "peer": if self.plain { "redline" } else { "redline-tls" },
            "matches": self.matches,
            "rate": self.rate,
            "commands_per_s": round(latencies.len() as f64 / self.seconds),
            "p50_ms": milliseconds(50),
            "p99_ms": milliseconds(99),
            "server_cpu_us_per_command": (cpu.as_secs_f64() * 1e6 / latencies.len() as f64).round(),
            "server_rss_mb": server.resident_megabytes()?.round(),
        });
        if self.json {
            return Ok(say(report)?);
        }
        Ok(report
            .as_object()
            .into_iter()
            .flatten()
            .try_for_each(|(key, value)| say(format_args!("{key:26} {value}")))?)
    }
}

/// Whose turn it is to send, and when. Matches take turns, evenly spaced.
struct Pace {
    /// `None` when flat out.
    gap: Option<Duration>,
    due: Instant,
    next: usize,
}

impl Pace {
    fn new(rate: f64, matches: usize) -> Self {
        Self {
            gap: (rate > 0.0).then(|| Duration::from_secs_f64(1.0 / rate / matches as f64)),
            due: Instant::now(),
            next: 0,
        }
    }
}

#[derive(Default)]
struct Match {
    seats: HashMap<Seat, LinkId>,
    /// Only the GM's is kept. Each seat's bot looks at it through that seat's own projection.
    mirror: Mirror,
    /// Viewers still to hear of the command in flight, or of the fight that is starting.
    unheard: usize,
    sent: Option<Instant>,
}

struct Crowd {
    wire: Wire<ToClient, ToServer>,
    matches: Vec<Match>,
    /// Each link's match, and whether it is the GM's.
    links: HashMap<LinkId, (usize, bool)>,
    latencies: Vec<Duration>,
}

impl Crowd {
    fn join(&mut self, invites: &Invites) -> anyhow::Result<()> {
        for invite in
            [[&invites.spectator; SPECTATORS].as_slice(), &[&invites.pilot; PILOTS], &[&invites.gm]].concat()
        {
            let link =
                self.wire.dial(invite).context("can't connect; is the limit on open files too low?")?;
            let guest =
                Guest { identity: Identity::temporary().secret, name: "Load".into(), animates: false };
            self.wire.send(link, &ToServer::Hello(guest.hello(invite, None)));
            self.links.insert(link, (self.matches.len(), *invite == invites.gm));
        }
        self.matches.push(Match { unheard: VIEWERS, ..Match::default() });
        Ok(())
    }

    /// Sends a match's next command, or asks for a rematch, unless it has something in flight.
    fn act(&mut self, index: usize) {
        let Match { seats, mirror, unheard: unheard @ 0, sent } = &mut self.matches[index] else { return };
        *unheard = VIEWERS;
        let awaited = mirror.field().and_then(|field| field.awaited().next());
        match awaited.and_then(|seat| {
            Some((seats.get(&seat)?, Bot::Regular.decide(&mirror.seen_by(seat)?, &mut rand::rng())?))
        }) {
            Some((&link, command)) => {
                *sent = Some(Instant::now());
                self.wire.send(link, &ToServer::Play(command, Nonce(rand::random())));
            }
            None => seats
                .values()
                .for_each(|&link| self.wire.send(link, &ToServer::Lobby(LobbyRequest::Ready(true)))),
        }
    }

    /// Returns the matches that have just heard all that they were waiting for.
    fn exchange(&mut self, until: Instant) -> anyhow::Result<Vec<usize>> {
        self.wire.flush();
        let (arrivals, mut finished) = (self.wire.wait(Some(until), |_| false), Vec::new());
        for arrival in arrivals {
            let (link, message) = match arrival {
                Arrival::Message(link, message) => (link, message),
                Arrival::Closed(_, hangup) => bail!("a connection closed: {hangup}"),
            };
            let (index, is_gm) = self.links[&link];
            let table = &mut self.matches[index];
            if is_gm {
                table.mirror.hear(&message, |_, _, _| {});
            }
            let is_news = match message {
                ToClient::Events(_) => true,
                ToClient::CatchUp(catch_up) => {
                    if let Viewer::Seated(seat) = catch_up.from.viewer {
                        table.seats.insert(seat, link);
                    }
                    catch_up.snapshot.is_some()
                }
                ToClient::Played(Err(refusal)) => bail!("a command was refused: {refusal}"),
                ToClient::Goodbye(reason) | ToClient::Notice(reason) => bail!("{reason}"),
                _ => false,
            };
            if is_news && table.unheard > 0 {
                table.unheard -= 1;
                if table.unheard == 0 {
                    self.latencies.extend(table.sent.take().map(|sent| sent.elapsed()));
                    finished.push(index);
                }
            }
        }
        Ok(finished)
    }

    /// Waits until nothing is in flight.
    fn settle(&mut self) -> anyhow::Result<()> {
        let deadline = Instant::now() + PATIENCE;
        while self.matches.iter().any(|table| table.unheard > 0) {
            ensure!(Instant::now() < deadline, "the server stopped answering");
            self.exchange(deadline)?;
        }
        Ok(())
    }

    fn play_until(&mut self, end: Instant, pace: &mut Pace) -> anyhow::Result<()> {
        let mut idle: Vec<usize> = (0..self.matches.len()).collect();
        while Instant::now() < end {
            let Some(gap) = pace.gap else {
                idle.into_iter().for_each(|index| self.act(index));
                idle = self.exchange(end)?;
                continue;
            };
            let now = Instant::now();
            while pace.due <= now {
                self.act(pace.next);
                (pace.due, pace.next) = (pace.due + gap, (pace.next + 1) % self.matches.len());
            }
            self.exchange(pace.due.min(end))?;
        }
        Ok(())
    }
}
