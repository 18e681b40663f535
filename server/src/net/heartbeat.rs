//! Noticing a silent connection: quickly if someone is waiting on it, and cheaply otherwise.

use std::time::{Duration, Instant};

use super::LinkId;

pub const CHECK_EVERY: Duration = Duration::from_secs(2);
/// Checks may run this late, so that one wake serves many.
pub const SLACK: Duration = Duration::from_millis(200);
/// The time to finish the handshakes and send a first message.
const INTRODUCTION: Duration = Duration::from_secs(10);
const AWAITED_SILENCE: Duration = Duration::from_secs(3);
const AWAITED_PATIENCE: Duration = Duration::from_secs(6);
const IDLE_PATIENCE: Duration = Duration::from_secs(20);

#[derive(Debug, PartialEq, Eq)]
pub enum Diagnosis {
    Fine,
    NeedsPing,
    Dead,
}

pub struct Pulse {
    /// Set until the first message, so that pings alone can't hold a door open.
    stranger_since: Option<Instant>,
    heard: Instant,
    pinged: Option<Instant>,
    idle_silence: Duration,
}

impl Pulse {
    pub fn new(now: Instant, id: LinkId) -> Self {
        // Spread out, so that a crowd that came together isn't pinged together; and under the
        // minute after which proxies drop an idle connection.
        let idle_silence = Duration::from_secs(20 + id.0 as u64 % 30);
        Self { stranger_since: Some(now), heard: now, pinged: None, idle_silence }
    }

    pub fn hear(&mut self, now: Instant) {
        (self.heard, self.pinged) = (now, None);
    }

    pub fn introduce(&mut self) {
        self.stranger_since = None;
    }

    pub fn check(&mut self, now: Instant, is_awaited: impl FnOnce() -> bool) -> Diagnosis {
        if let Some(since) = self.stranger_since {
            return if now - since > INTRODUCTION { Diagnosis::Dead } else { Diagnosis::Fine };
        }
        let (silence, patience) = if is_awaited() {
            (AWAITED_SILENCE, AWAITED_PATIENCE)
        } else {
            (self.idle_silence, IDLE_PATIENCE)
        };
        match self.pinged {
            Some(pinged) if now - pinged > patience => Diagnosis::Dead,
            None if now - self.heard > silence => {
                self.pinged = Some(now);
                Diagnosis::NeedsPing
            }
            _ => Diagnosis::Fine,
        }
    }
}
