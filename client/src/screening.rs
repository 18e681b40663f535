//! Watching a replay, through any seat's eyes.

use bevy::{ecs::system::SystemParam, prelude::*};
use redline_shared::{
    audit::Verdict,
    engine::Stamped,
    ids::{Seat, Viewer},
    replay::Replay,
};

use crate::{playback::Playback, session::Session};

#[derive(Resource)]
pub struct Screening {
    replay: Replay,
    pub verdict: Verdict,
}

impl Screening {
    pub fn start(replay: Replay, playback: &mut Playback) -> Self {
        playback
            .load(Viewer::Spectator, Stamped::seen_by(&replay.events, Viewer::Spectator).cloned().collect());
        Self { verdict: replay.audit(), replay }
    }

    /// Stays at the same moment of the fight.
    pub fn look_as(&self, viewer: Viewer, playback: &mut Playback) {
        let (all, before) = (&self.replay.events, playback.board.owner());
        let mut was_seen = all.iter().enumerate().filter(|(_, each)| each.audience.includes(before));
        let moment = was_seen.nth(playback.place()).map_or(all.len(), |(moment, _)| moment);
        playback.load(viewer, Stamped::seen_by(all, viewer).cloned().collect());
        playback.seek(Stamped::seen_by(&all[..moment], viewer).count());
    }
}

/// What the battle screen is showing: a table, or a replay of one.
#[derive(SystemParam)]
pub struct Venue<'w> {
    pub session: Option<Res<'w, Session>>,
    pub screening: Option<Res<'w, Screening>>,
}

impl Venue<'_> {
    /// The name of whoever plays a seat, and whether they are connected.
    pub fn player(&self, seat: Seat) -> Option<(&str, bool)> {
        if let Some(screening) = &self.screening {
            let mut players = screening.replay.header.players.iter();
            return players.find(|&&(each, _)| each == seat).map(|(_, name)| (name.as_str(), true));
        }
        let occupant = self.session.as_ref()?.lobby.as_ref()?.seat(seat)?.occupant.as_ref()?;
        Some((&occupant.name, occupant.online))
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.screening
            .as_ref()
            .map(|screening| screening.verdict)
            .or_else(|| self.session.as_ref()?.live.verdict())
    }

    /// Nothing here can be played, so the fight may be wound back.
    pub fn is_only_watched(&self) -> bool {
        self.session
            .as_ref()
            .is_none_or(|session| session.live.heard().is_none_or(|heard| heard.viewer == Viewer::Spectator))
    }
}
