//! A person at a table, and the keys that let people in.

use std::{
    ops::{Deref, DerefMut},
    time::Instant,
};

use rand::{Rng, RngExt};
use redline_shared::{
    ids::Viewer,
    pacing::Speed,
    protocol::{Keys, PersonId, Role, Secret},
};
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use crate::{net::LinkId, rate::Allowance};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pass {
    Invited(Role),
    Host,
}

pub fn draw_keys(rng: &mut impl Rng) -> Keys {
    let [pilot, gm, spectator, host] = rng.random::<[[u8; 16]; 4]>().map(Secret);
    Keys { pilot, gm, spectator, host }
}

pub fn is_same(one: Secret, other: Secret) -> bool {
    one.0.ct_eq(&other.0).into()
}

impl Pass {
    pub fn of(keys: &Keys, secret: Secret) -> Option<Self> {
        let passes = [
            (keys.pilot, Self::Invited(Role::Pilot)),
            (keys.gm, Self::Invited(Role::Gm)),
            (keys.spectator, Self::Invited(Role::Spectator)),
            (keys.host, Self::Host),
        ];
        passes.into_iter().find(|&(key, _)| is_same(key, secret)).map(|(_, pass)| pass)
    }

    pub fn allows(self, role: Role) -> bool {
        self == Self::Host || self == Self::Invited(role) || role == Role::Spectator
    }
}

/// A person's place at a table, which outlasts their connection.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Claim {
    pub id: PersonId,
    pub identity: Secret,
    /// The one that they came with. It works for them even after it is replaced.
    pub invite: Secret,
    pub pass: Pass,
    pub name: String,
    pub viewer: Viewer,
}

impl Claim {
    pub fn came_with(&self, secret: Secret) -> bool {
        is_same(self.invite, secret)
    }

    pub const fn is_seated(&self) -> bool {
        self.viewer.seat().is_some()
    }

    /// Whether it is remembered while they are away. Most spectators have nothing to keep.
    pub fn is_kept(&self, keys: &Keys) -> bool {
        self.is_seated() || !matches!(Pass::of(keys, self.invite), Some(Pass::Invited(_)))
    }
}

pub struct Member {
    pub claim: Claim,
    /// `None` while they are away.
    pub link: Option<LinkId>,
    /// When they last came or went.
    pub since: Instant,
    pub animates: bool,
    pub speed: Speed,
    pub ready: bool,
    pub has_stale_lobby: bool,
    /// Whose account of the fight a GM has asked for, in place of their own.
    pub borrowed_eyes: Option<Viewer>,
    /// The last fight whose replay this connection was sent.
    pub has_replay: u32,
    /// For those that make the server write to everyone.
    pub requests: Allowance<20, 400>,
    pub overrides: Allowance<60, 100>,
    /// For all but legal moves.
    pub messages: Allowance<500, 10>,
}

impl Member {
    pub fn away(claim: Claim, now: Instant) -> Self {
        Self {
            claim,
            link: None,
            since: now,
            animates: false,
            speed: Speed::default(),
            ready: false,
            has_stale_lobby: false,
            borrowed_eyes: None,
            has_replay: 0,
            requests: Allowance::default(),
            overrides: Allowance::default(),
            messages: Allowance::default(),
        }
    }

    /// Whose account of the fight they are sent.
    pub fn eyes(&self) -> Viewer {
        self.borrowed_eyes.unwrap_or(self.viewer)
    }

    pub const fn is_online(&self) -> bool {
        self.link.is_some()
    }
}

impl Deref for Member {
    type Target = Claim;

    fn deref(&self) -> &Claim {
        &self.claim
    }
}

impl DerefMut for Member {
    fn deref_mut(&mut self) -> &mut Claim {
        &mut self.claim
    }
}
