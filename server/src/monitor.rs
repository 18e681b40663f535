//! Health and metrics over HTTP, on an address of their own.

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use anyhow::anyhow;
use tiny_http::Response;

/// No turn of a working server comes near this.
const STUCK_AFTER: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Readings {
    pub tables: usize,
    pub people: usize,
    pub connections: usize,
    pub is_stalled: bool,
}

#[derive(Debug, Clone, Copy, Default)]
struct State {
    readings: Readings,
    arrivals: usize,
    busy: Duration,
    turn_began: Option<Instant>,
}

/// Answers on its own thread, so that it can tell of a server that is stuck.
#[derive(Clone, Default)]
pub struct Monitor(Arc<Mutex<State>>);

impl Monitor {
    /// Returns the address that it took.
    pub fn serve(address: SocketAddr) -> anyhow::Result<(Self, SocketAddr)> {
        let http = tiny_http::Server::http(address)
            .map_err(|error| anyhow!("can't listen on {address}: {error}"))?;
        let (monitor, bound) = (Self::default(), http.server_addr().to_ip().unwrap_or(address));
        let shared = monitor.clone();
        std::thread::Builder::new().name("monitor".into()).spawn(move || {
            for request in http.incoming_requests() {
                let state = *shared.state();
                let (status, body) = state.answer(request.url());
                request.respond(Response::from_string(body).with_status_code(status)).ok();
            }
        })?;
        Ok((monitor, bound))
    }

    pub(crate) fn begin_turn(&self, now: Instant) {
        self.state().turn_began = Some(now);
    }

    pub(crate) fn end_turn(&self, readings: Readings, arrivals: usize) {
        let state = &mut *self.state();
        state.busy += state.turn_began.take().map(|began| began.elapsed()).unwrap_or_default();
        (state.readings, state.arrivals) = (readings, state.arrivals + arrivals);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn answer(&self, path: &str) -> (u16, String) {
        let is_stuck = self.turn_began.is_some_and(|began| began.elapsed() > STUCK_AFTER);
        match path {
            "/health" if self.readings.is_stalled => (503, "can't write the journal\n".into()),
            "/health" if is_stuck => (503, "stuck\n".into()),
            "/health" => (200, "ok\n".into()),
            "/metrics" => (200, self.in_prometheus_format()),
            _ => (404, "There are /health and /metrics.\n".into()),
        }
    }

    fn in_prometheus_format(&self) -> String {
        let Readings { tables, people, connections, is_stalled } = self.readings;
        let metrics = [
            ("tables", "gauge", "Tables in memory", tables as f64),
            ("people", "gauge", "Connections that have been let in", people as f64),
            ("connections", "gauge", "Open connections", connections as f64),
            ("stalled", "gauge", "1 while the journal can't be written", f64::from(is_stalled)),
            ("arrivals_total", "counter", "Messages and hang-ups received", self.arrivals as f64),
            (
                "busy_seconds_total",
                "counter",
                "Time spent resolving, saving and sending",
                self.busy.as_secs_f64(),
            ),
        ];
        let describe = |(name, kind, help, value)| {
            format!("# HELP redline_{name} {help}\n# TYPE redline_{name} {kind}\nredline_{name} {value}\n")
        };
        metrics.map(describe).concat()
    }
}
