//! What can happen in the Arena alone.

use serde::{Deserialize, Serialize};

use super::{
    Act,
    blast::{Blast, Inbound},
    damage::ChassisHit,
    fighter::FighterBundle,
    initiative::Tally,
    kit::{Limb, LimbState},
    melee::Stake,
    missions::{Agenda, Feat},
    running::Halt,
    shooting::Manner,
    state::Whereabouts,
    stunt::Ruling,
    weapons::{Weapon, WeaponKind},
};
use crate::{
    engine::Event,
    ids::{MechId, WeaponId, ZoneId},
    phases::Team,
    zones::Feature,
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum ArenaEvent {
    /// `by` a player before the fight, or else by the fight itself.
    Landscaped { by: Option<MechId>, zone: ZoneId, feature: Feature },
    Flattened { zone: ZoneId, feature: Feature },
    /// In the order of play.
    Initiative(Vec<Tally>),
    /// The Arena's components for a mech that has just joined.
    Enlisted { mech: MechId, fighter: Box<FighterBundle> },

    Acted { mech: MechId, act: Act },
    Faced { mech: MechId, towards: MechId },
    /// It is changing zone under its own power.
    Ran { mech: MechId },
    Halted { mech: MechId, why: Halt },
    Fled { mech: MechId, got_away: bool },
    MoveGranted { mech: MechId },
    StuntRuled { mech: MechId, ruling: Option<Ruling> },
    Taunted { mech: MechId, line: u8 },

    /// `target` is `None` for suppressing fire.
    Fired { by: MechId, weapon: WeaponId, kind: WeaponKind, zone: ZoneId, target: Option<MechId>, manner: Manner },
    Covered { mech: MechId, zone: ZoneId, from: MechId },
    /// An assassin on the move.
    Untouchable { mech: MechId },
    /// With no `stake`, the winner was in no position to do harm.
    ContestWon { winner: MechId, loser: MechId, stake: Option<Stake>, with: Option<WeaponKind> },
    Tied { mechs: [MechId; 2], hits: u8 },
    BowedOut { mech: MechId },

    /// One hit lands. What it does follows.
    Hit { by: Option<MechId>, mech: MechId },
    LimbChanged { mech: MechId, limb: Limb, state: LimbState },
    ChassisHit { mech: MechId, row: ChassisHit },
    Injured { mech: MechId, injuries: u8 },
    WeaponLost { mech: MechId, weapon: WeaponId, kind: WeaponKind, is_dropped: bool },
    /// `from` is its place among the dropped weapons.
    WeaponTaken { mech: MechId, from: u8, weapon: Weapon },
    ChargeUsed { mech: MechId },
    EjectLever { mech: MechId, works: bool },

    Blasted { zone: ZoneId, blast: Blast },
    /// `hired_by` a team that has paid for it.
    Inbound { inbound: Inbound, hired_by: Option<Team> },
    /// All that was due has come.
    Landed,

    Converted { mech: MechId, team: Team },
    /// The sludge and its host swap machines.
    Infested { mech: MechId, host: MechId },
    /// The smaller mech climbs out.
    Emerged { mech: MechId },
    Countdown { mech: MechId, left: u8 },

    CargoMoved { cargo: u8, to: Whereabouts },
    CheckpointPassed { mech: MechId },
    Finished { mech: MechId },
    Switched { zone: ZoneId, is_set: bool },
    Scored { team: Team, points: i16, feat: Feat },
    /// A secret objective, for its pilot and the GM.
    Briefed { mech: MechId, agenda: Agenda },
    Unmasked { mech: MechId, agenda: Agenda, is_met: bool },
    Called,
    Decided { victor: Team },
}

impl From<ArenaEvent> for Event {
    fn from(event: ArenaEvent) -> Self {
        Self::Arena(event)
    }
}
