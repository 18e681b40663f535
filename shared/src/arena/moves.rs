//! What a player can do in the Arena, what they can be asked, and why they can be refused.

use serde::{Deserialize, Serialize};

use super::{
    damage::{self, Blow},
    initiative,
    kit::Location,
    melee::{self, Stake},
    missions::Task,
    running, shooting,
    stunt::{self, Ruling},
};
use crate::{
    engine::{Choice, Field, Refusal},
    ids::{MechId, UnitId, WeaponId, ZoneId},
    mech::conditions::Condition,
    phases::Team,
    zones::Feature,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    // Before the fight.
    Landscape(ZoneId, Feature),
    Deploy(ZoneId),
    // On a turn.
    Act(Act),
    // In answer to a question.
    Cover(ZoneId),
    Take(Location),
    Counter(Stake),
    BowOut(ZoneId),
    Flee(ZoneId),
    /// With no weapon, a bare limb.
    Punish(Option<WeaponId>, Location),
    GoFirst(Team),
    Rule(Ruling),
}

impl From<Move> for Choice {
    fn from(play: Move) -> Self {
        Self::Arena(play)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Act {
    Run(ZoneId),
    Teleport(ZoneId),
    Face(MechId),

    Shoot { weapon: WeaponId, target: MechId },
    Aim { weapon: WeaponId, target: MechId, at: Location },
    Suppress { weapon: WeaponId, zone: ZoneId },
    /// With no weapon, a bare limb.
    Stab { weapon: Option<WeaponId>, target: MechId },
    Grab { target: MechId, stake: Stake },
    Grenade(ZoneId),
    /// A grenade at arm's length.
    Plant(MechId),
    CallStrike(ZoneId),
    Hide,
    Repair(MechId, Location),
    /// A dropped weapon, by its number.
    PickUp(u8),
    Recover(Condition),
    BreakFree,
    PowerDown,
    Vent,
    Mesmerise(MechId),
    Infest(MechId),
    Task(Task),

    /// A stunt: a second move.
    Overrun,
    /// A stunt: tear a crater out of the ground.
    DigIn,
    Taunt,
    /// Starts a box of wires.
    Arm,
    Eject,
    Yield,
}

impl From<Act> for Choice {
    fn from(act: Act) -> Self {
        Move::Act(act).into()
    }
}

impl Act {
    pub const fn takes_move(self) -> bool {
        use Act::*;
        matches!(self, Run(_) | Teleport(_) | Face(_) | Aim { .. } | PowerDown)
    }

    pub const fn takes_action(self) -> bool {
        use Act::*;
        !matches!(self, Run(_) | Teleport(_) | Face(_) | Overrun | DigIn | Taunt | Arm | Eject | Yield)
    }

    pub const fn is_stunt(self) -> bool {
        matches!(self, Self::Overrun | Self::DigIn)
    }

    pub const fn ends_turn(self) -> bool {
        matches!(self, Self::Vent | Self::PowerDown)
    }

    pub const fn gives_up(self) -> bool {
        matches!(self, Self::Eject | Self::Yield)
    }

    /// Whether it counts as opening fire. A grab doesn't.
    pub const fn is_attack(self) -> bool {
        use Act::*;
        matches!(
            self,
            Shoot { .. }
                | Aim { .. }
                | Suppress { .. }
                | Stab { .. }
                | Grenade(_)
                | Plant(_)
                | CallStrike(_)
                | Infest(_)
                | Arm
        )
    }

    /// The mech that it is done to.
    pub const fn target(self) -> Option<MechId> {
        use Act::*;
        match self {
            Shoot { target, .. } | Aim { target, .. } | Stab { target, .. } | Grab { target, .. } => {
                Some(target)
            }
            Face(target) | Plant(target) | Mesmerise(target) | Infest(target) | Repair(target, _) => {
                Some(target)
            }
            Task(self::Task::Throw(target)) => Some(target),
            _ => None,
        }
    }

    /// The zone that it is done to.
    pub const fn zone(self) -> Option<ZoneId> {
        use Act::*;
        match self {
            Run(zone) | Teleport(zone) | Suppress { zone, .. } | Grenade(zone) | CallStrike(zone) => {
                Some(zone)
            }
            _ => None,
        }
    }

    pub const fn weapon(self) -> Option<WeaponId> {
        match self {
            Self::Shoot { weapon, .. } | Self::Aim { weapon, .. } | Self::Suppress { weapon, .. } => {
                Some(weapon)
            }
            Self::Stab { weapon, .. } => weapon,
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum ArenaQuestion {
    /// Run for cover from this shooter?
    Cover { mech: MechId, from: MechId },
    /// Where does this hit land, or is it dodged?
    Impact(Blow),
    /// What happens to the mech that grabs, if it loses?
    Counter { mech: MechId, against: MechId, stake: Stake },
    /// Roll again for so many hits, or bow out?
    Tie { mech: MechId, against: MechId, hits: u8 },
    /// An enemy has arrived. Try to get away?
    Flee { mech: MechId, from: MechId },
    /// With what, and where, is the venting mech hit?
    FreeAttack { mech: MechId, target: MechId },
    /// Which of these level teams goes first?
    Initiative(Vec<Team>),
    Stunt { mech: MechId, words: String },
}

impl ArenaQuestion {
    pub const fn asked(&self) -> UnitId {
        match *self {
            Self::Cover { mech, .. }
            | Self::Impact(Blow { victim: mech, .. })
            | Self::Counter { mech, .. }
            | Self::Tie { mech, .. }
            | Self::Flee { mech, .. }
            | Self::FreeAttack { mech, .. } => UnitId::Mech(mech),
            Self::Initiative(_) | Self::Stunt { .. } => UnitId::Gm,
        }
    }

    pub(crate) fn answers(&self, field: &Field) -> Vec<Choice> {
        let both = |mech, other| field.active(mech).zip(field.active(other));
        // Someone else's blow may have parted them since.
        let clinch = |mech, other| both(mech, other).filter(|(mech, other)| mech.zone() == other.zone());
        let answers = match *self {
            Self::Cover { mech, from } => field.active(mech).map(|mech| shooting::refuges(field, mech, from)),
            Self::Impact(blow) => damage::answers(field, blow),
            Self::Counter { mech, against, .. } => {
                clinch(mech, against).map(|(mech, other)| melee::counters(field, mech, other))
            }
            Self::Tie { mech, against, .. } => {
                clinch(mech, against).map(|(mech, _)| melee::ways_out(field, mech))
            }
            Self::Flee { mech, from } => {
                both(mech, from).map(|(mech, other)| running::escapes(field, mech, other))
            }
            Self::FreeAttack { mech, target } => {
                both(mech, target).map(|(mech, other)| shooting::free_attacks(field, mech, other))
            }
            Self::Initiative(ref level) => Some(initiative::answers(level)),
            Self::Stunt { mech, .. } => field.active(mech).map(|_| stunt::rulings()),
        };
        answers.unwrap_or_else(|| vec![Choice::Pass])
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum ArenaRefusal {
    #[error("You have used this turn's move.")]
    MoveUsed,
    #[error("Aiming takes your move too, and you have used it.")]
    NoTimeToAim,
    #[error("You still have your move.")]
    MoveUnused,
    #[error("You have no actions left this turn.")]
    NoActionsLeft,
    #[error("First Strike buys one action, and no move.")]
    OnlyOneAction,
    #[error("Every way there is through a bog, which ends a run.")]
    Bogged,
    #[error("A limping mech moves one zone, or two along roads and tracks.")]
    Limping,
    #[error("Something blocks the line of sight.")]
    OutOfSight,
    #[error("It is hidden. Get into its zone to find it.")]
    Unseen,
    #[error("A spinal weapon fires only the way that you face.")]
    NotFacing,
    #[error("It can't be aimed like that.")]
    CantAim,
    #[error("That needs a working hand.")]
    NoHand,
    #[error("You have no limb left to do it with.")]
    NoLimbs,
    #[error("It is out of ammunition.")]
    Empty,
    #[error("A drone has to be launched first: run it to another zone.")]
    Docked,
    #[error("That has to be in your zone.")]
    NotHere,
    #[error("Not with an enemy on its feet in this zone.")]
    UnderGuard,
    #[error("That limb has had its field repair. Only a welder can do it again.")]
    Patched,
    #[error("There is no forest or building to hide in.")]
    NowhereToHide,
    #[error("The pilot is too badly hurt.")]
    TooHurt,
    #[error("Your team has had its orbital strike.")]
    StrikeUsed,
    #[error("It has to be held, exposed or switched off.")]
    Sealed,
    #[error("There is no mind in there to meet.")]
    NoMind,
    #[error("Your outgoing comms are burnt out.")]
    NoComms,
    #[error("Nobody is in there to eject.")]
    NoSeat,
    #[error("You are carrying something already.")]
    HandsFull,
    #[error("A zone has room for 3 features, and one of each.")]
    ZoneIsFull,
    #[error("You have added your 3 features.")]
    FeaturesUsed,
    #[error("Your side never fires the first shot.")]
    NotFirst,
    #[error("You are posing as a racer until someone finishes the first lap.")]
    Undercover,
    #[error("You have finished the race.")]
    Finished,
}

impl From<ArenaRefusal> for Refusal {
    fn from(refusal: ArenaRefusal) -> Self {
        Self::Arena(refusal)
    }
}
