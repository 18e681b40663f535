//! The words that float up for the Arena's events.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use redline_shared::{
    arena::{
        Act, ArenaEvent,
        blast::Blast,
        damage::ChassisHit,
        kit::LimbState,
        melee::Stake,
        missions::{Feat, Task},
        shooting::Manner,
    },
    ids::MechId,
    phases::Team,
};

use super::Stage;
use crate::palette::{self, AMBER, CYAN, EMBER, LIME, MAGENTA, QUIET, TEXT, VIOLET};

impl Stage<'_, '_> {
    pub(super) fn arena_caption(&self, event: &ArenaEvent) -> Option<(Vec3, String, Color32)> {
        use ArenaEvent::*;
        let (over, ground) = (|mech: MechId| self.at(mech), |zone| Some(self.ground(zone)));
        let (at, words, color): (_, &dyn ToString, _) = match *event {
            Acted { mech, act } => (over(mech), &name_of(act)?, CYAN),
            Fired { manner: Manner::Open, .. } => return None,
            Fired { by, ref manner, .. } => (over(by), manner, CYAN),
            Covered { mech, .. } => (over(mech), &"Cover", LIME),
            Untouchable { mech } => (over(mech), &"Untouchable", LIME),
            Halted { mech, ref why } => (over(mech), why, AMBER),
            Fled { mech, got_away } => (over(mech), if got_away { &"Got away" } else { &"Caught" }, AMBER),
            ContestWon { winner, stake: None, .. } => (over(winner), &"Fended off", LIME),
            ContestWon { stake: Some(Stake::Hit), .. } => return None,
            ContestWon { winner, stake: Some(ref stake), .. } => (over(winner), stake, AMBER),
            Tied { mechs: [first, second], hits } => {
                (Some(over(first)?.midpoint(over(second)?)), &format!("Tie: stakes ×{hits}"), AMBER)
            }
            BowedOut { mech } => (over(mech), &"Bows out", QUIET),

            LimbChanged { mech, limb, state: LimbState::Intact } => {
                (over(mech), &format!("{limb} repaired"), LIME)
            }
            LimbChanged { mech, limb, state } => (over(mech), &format!("{limb} {state}"), MAGENTA),
            // The Heat and the injury have words of their own.
            ArenaEvent::ChassisHit {
                row: self::ChassisHit::Scorched | self::ChassisHit::Injured, ..
            } => return None,
            ArenaEvent::ChassisHit { mech, row: ref row @ self::ChassisHit::Scuffed } => {
                (over(mech), row, QUIET)
            }
            ArenaEvent::ChassisHit { mech, ref row } => (over(mech), row, MAGENTA),
            Injured { mech, .. } => (over(mech), &"Pilot injured", MAGENTA),
            WeaponLost { mech, kind, is_dropped, .. } => {
                (over(mech), &format!("{kind} {}", if is_dropped { "dropped" } else { "destroyed" }), AMBER)
            }
            WeaponTaken { mech, weapon, .. } => (over(mech), &format!("+ {}", weapon.kind), LIME),
            EjectLever { mech, works: false } => (over(mech), &"The lever sticks", EMBER),

            Blasted { blast: Blast::Reactor | Blast::Grenade, .. } => return None,
            Blasted { zone, ref blast } => (ground(zone), blast, MAGENTA),
            Inbound { inbound, .. } => (ground(inbound.zone), &"Incoming", MAGENTA),
            Landscaped { zone, ref feature, .. } => (ground(zone), feature, TEXT),
            Flattened { zone, feature } => (ground(zone), &format!("{feature} flattened"), AMBER),

            Converted { mech, team } => (over(mech), &format!("Joins {team}"), palette::team(team)),
            Infested { host, .. } => (over(host), &"Taken over", VIOLET),
            Emerged { mech } => (over(mech), &"A smaller mech", LIME),
            Countdown { mech, left } => (over(mech), &format!("0:{left:02}"), EMBER),
            CheckpointPassed { mech } => (over(mech), &"Checkpoint", LIME),
            Finished { mech } => (over(mech), &"Finished", LIME),
            Switched { zone, is_set: true } => (ground(zone), &"Points set", palette::team(Team::Blue)),
            Switched { zone, is_set: false } => (ground(zone), &"Points thrown", palette::team(Team::Red)),
            // The hit itself is news enough.
            Scored { feat: Feat::Hit, .. } => return None,
            Scored { team, points, .. } => {
                (self.spokesman(team), &format!("{team} {points:+}"), palette::team(team))
            }
            Unmasked { mech, is_met: true, .. } => (over(mech), &"Secret job done", LIME),
            Unmasked { mech, is_met: false, .. } => (over(mech), &"Secret job failed", QUIET),
            _ => return None,
        };
        Some((at?, words.to_string(), color))
    }

    /// Where a team's news is shown: on whichever of its mechs is acting, or else on one that stands.
    pub(super) fn spokesman(&self, team: Team) -> Option<Vec3> {
        let is_member = |id| self.shown.fighter(id).is_some_and(|each| each.team == team);
        let members = self.shown.mechs.iter().filter(|each| is_member(each.mech.id));
        self.at(members.max_by_key(|each| (each.record.fate.is_none(), each.turn.acting))?.mech.id)
    }
}

/// For the acts that nothing else on the field announces.
const fn name_of(act: Act) -> Option<&'static str> {
    Some(match act {
        Act::Hide => "Hidden",
        Act::PowerDown => "Powered down",
        Act::Task(Task::Sprint) | Act::Overrun => "Sprint",
        Act::Task(Task::Evacuate) => "Evacuated",
        _ => return None,
    })
}
