//! A person at a table, and the keys that let people in.

use std::time::{Duration, Instant};

use rand::{Rng, RngExt};
use redline_shared::{
    ids::Viewer,
    pacing::Speed,
    protocol::{Role, Secret},
};
use serde::Serialize;
use subtle::ConstantTimeEq;

use crate::net::LinkId;

const REQUEST_BURST: u32 = 20;
const REQUEST_EVERY: Duration = Duration::from_millis(400);

/// A table's secrets: one for each kind of invite.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Keys {
    pub pilot: Secret,
    pub gm: Secret,
    pub spectator: Secret,
    /// For whoever opened the table, who may sit anywhere.
    pub host: Secret,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    Invited(Role),
    Host,
}

impl Keys {
    pub(crate) fn draw(rng: &mut impl Rng) -> Self {
        let [pilot, gm, spectator, host] = rng.random::<[[u8; 16]; 4]>().map(Secret);
        Self { pilot, gm, spectator, host }
    }

    pub(super) fn pass_for(&self, secret: Secret) -> Option<Pass> {
        let passes = [
            (self.pilot, Pass::Invited(Role::Pilot)),
            (self.gm, Pass::Invited(Role::Gm)),
            (self.spectator, Pass::Invited(Role::Spectator)),
            (self.host, Pass::Host),
        ];
        passes.into_iter().find(|(key, _)| key.0.ct_eq(&secret.0).into()).map(|(_, pass)| pass)
    }
}

impl Pass {
    pub fn allows(self, role: Role) -> bool {
        self == Self::Host || self == Self::Invited(role) || role == Role::Spectator
    }
}

pub struct Member {
    pub identity: Secret,
    pub pass: Pass,
    pub name: String,
    pub viewer: Viewer,
    /// `None` while they are away.
    pub link: Option<LinkId>,
    /// When they last came or went.
    pub since: Instant,
    pub animates: bool,
    pub speed: Speed,
    pub ready: bool,
    pub has_stale_lobby: bool,
    /// When their recent requests will have been paid off.
    pub busy_until: Instant,
}

impl Member {
    pub const fn is_online(&self) -> bool {
        self.link.is_some()
    }

    pub const fn is_seated(&self) -> bool {
        self.viewer.seat().is_some()
    }

    /// Counts a request that makes the server write to everyone.
    pub fn throttle(&mut self, now: Instant) -> Result<(), &'static str> {
        if self.busy_until > now + REQUEST_EVERY * REQUEST_BURST {
            return Err("Too fast. Try again in a moment.");
        }
        self.busy_until = self.busy_until.max(now) + REQUEST_EVERY;
        Ok(())
    }
}
