//! What a spectator's camera follows: whoever is acting, and whatever they are acting on.

use bevy::prelude::*;
use redline_shared::{
    arena::{ArenaEvent, blast::Blast},
    engine::{Event, Field},
    hunt::{
        actions::Action,
        kaiju_turn::{Announcement, Target},
    },
    ids::{MechId, ZoneId},
    phases::Phase,
};

use crate::{
    Beat,
    playback::{Playback, Showing},
};

/// The zones to close in on. With none, the whole fight is framed.
#[derive(Resource, Default)]
pub struct Spotlight(pub Vec<ZoneId>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Spotlight>().add_systems(Update, direct.in_set(Beat::Build));
}

fn direct(
    mut showing: MessageReader<Showing>,
    mut playback: ResMut<Playback>,
    mut spotlight: ResMut<Spotlight>,
) {
    let field = playback.board.field();
    if let Some(shot) = showing.read().filter_map(|Showing(event)| subjects(&field, event)).last() {
        spotlight.0 = shot.into_iter().flatten().collect();
    }
}

/// `None` if the camera should stay as it is.
fn subjects(field: &Field, event: &Event) -> Option<[Option<ZoneId>; 2]> {
    let (actor, other) = match *event {
        Event::Began(_) | Event::Ended { .. } | Event::PhaseBegan { phase: Phase::Upkeep, .. } => {
            return Some([None; 2]);
        }
        Event::Acted { mech, action: Action::Move(to), .. } => (mech.into(), Some(to)),
        Event::Acted { mech, action, .. } => {
            (mech.into(), action.shot().and_then(|shot| field.zone_of(shot.part.kaiju.into())))
        }
        Event::Announced { kaiju, what: Announcement::Strike { target: Target::Mech(mech), .. } } => {
            (kaiju.into(), field.zone_of(mech.into()))
        }
        Event::Announced {
            kaiju,
            what: Announcement::Stride(zone) | Announcement::Strike { target: Target::Zone(zone), .. },
        }
        | Event::Telegraphed { kaiju, zone } => (kaiju.into(), Some(zone)),
        Event::Announced { kaiju, .. } | Event::KaijuSlain { kaiju } => (kaiju.into(), None),
        Event::Malfunctioned { mech, .. } | Event::Breached { mech, .. } | Event::MechLost { mech, .. } => {
            (mech.into(), None)
        }
        Event::Arena(ref event) => return arena_subjects(field, event),
        _ => return None,
    };
    Some([field.zone_of(actor), other])
}

fn arena_subjects(field: &Field, event: &ArenaEvent) -> Option<[Option<ZoneId>; 2]> {
    let zone_of = |mech: MechId| field.zone_of(mech.into());
    Some(match *event {
        ArenaEvent::Acted { mech, act } => [zone_of(mech), act.zone().or(act.target().and_then(zone_of))],
        ArenaEvent::Fired { by, zone, .. } => [zone_of(by), Some(zone)],
        ArenaEvent::Covered { mech, zone, .. } => [zone_of(mech), Some(zone)],
        ArenaEvent::ContestWon { loser: mech, .. }
        | ArenaEvent::Hit { mech, .. }
        | ArenaEvent::Emerged { mech }
        | ArenaEvent::Countdown { mech, .. } => [zone_of(mech), None],
        // The explosives train crosses the whole map, and a grenade's thrower is in the picture already.
        ArenaEvent::Blasted { blast: Blast::Explosives, .. } | ArenaEvent::Decided { .. } => [None; 2],
        ArenaEvent::Blasted { blast: Blast::Grenade, .. } => return None,
        ArenaEvent::Blasted { zone, .. } => [Some(zone), None],
        _ => return None,
    })
}
