//! Why a choice isn't legal: the same words disable a button and refuse a command.

use serde::{Deserialize, Serialize};

use crate::{
    hunt::{attack::Volley, status::Status},
    mech::conditions::Condition,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("Spectators can't give commands.")]
    Spectating,
    #[error("That unit belongs to another seat.")]
    NotYours,
    #[error("The fight hasn't begun.")]
    NotBegun,
    #[error("Play is paused until the server can save again.")]
    CantSave,
    #[error("The fight is paused.")]
    Paused,
    #[error("The fight is over.")]
    FightOver,
    #[error("That unit is out of the fight.")]
    OutOfTheFight,
    #[error("It isn't your turn.")]
    NotYourTurn,
    #[error("Waiting for an answer that involves this unit.")]
    HeldUp,
    #[error("That question has already been settled.")]
    PromptClosed,
    #[error("That isn't one of the choices.")]
    NotOffered,
    /// Also the answer for a hidden ability, so that guessing at one tells nothing.
    #[error("There is no such target.")]
    NoSuchTarget,
    #[error("Out of range.")]
    OutOfRange,
    #[error("Too close: this weapon only reaches exactly {0} zones away.")]
    TooClose(u8),
    #[error("That zone isn't next to this one.")]
    NotAdjacent,
    #[error("{}: {}", .0.name(), .0.about())]
    Hindered(Condition),
    #[error("That system has been shocked offline.")]
    SystemOffline,
    #[error("A teammate changed the dice: now {0}.")]
    DiceChanged(Volley),
    #[error("This takes a whole turn, and you have already acted this round.")]
    NeedsWholeTurn,
    #[error("Your whole turn went on something else.")]
    TurnSpent,
    #[error("Only on your own turn.")]
    OnlyOnYourTurn,
    #[error("Only a Vanguard pilot who hasn't acted this turn can wait.")]
    CantWait,
    #[error("First Strike allows one shot from each Rifle, and one action if you armed Strike First.")]
    NotInFirstStrike,
    #[error("Strain that can't fail buys at most 3 extra actions a round.")]
    SureStrainLimit,
    #[error("Already used this round.")]
    UsedThisRound,
    #[error("No ability uses left this round.")]
    NoUsesLeft,
    #[error("A signature ability has to be telegraphed a round ahead.")]
    NeedsTelegraph,
    #[error("Nothing is left to wreck there.")]
    NothingToWreck,
    #[error("This table plays without Heat.")]
    HeatIsOff,
    #[error("There is no Heat to vent.")]
    NothingToVent,
    #[error("That needs a person in the GM's seat.")]
    NoHumanGm,
    #[error("No squadmate who could fire with you is still to act in this phase.")]
    NoPartner,
    #[error("You are already holding a shot.")]
    AlreadyHolding,
    #[error("It is {0}. {about}", about = .0.about())]
    Afflicted(Status),
    #[error("The ground is in the way.")]
    Underground,
    #[error("It is flying, and this can't reach it.")]
    Flying,
    #[error("A cloaked mech can't be singled out while another is in range.")]
    Cloaked,
    #[error("It is too big to move.")]
    TooBig,
    #[error("That is already in effect.")]
    AlreadyDone,
    #[error("Not after moving this round.")]
    HasMoved,
    #[error("Only before your first action of the turn.")]
    TurnUnderWay,
    #[error("Power has been routed away from that for this turn.")]
    LockedOut,
    #[error("Your drones have lost their link to you.")]
    NoDroneLink,
    #[error("An action that a squadmate gave can't give another.")]
    NoSecondGrant,
    #[error("That squadmate can't act now.")]
    CantAct,
    #[error("You have none left.")]
    NoneLeft,
    #[error("It can't leave the surface two rounds running.")]
    JustLanded,
    #[error("It can't burrow while its weak point is open.")]
    WeakPointOpen,
    #[error("Nothing needs healing.")]
    NothingToHeal,
    #[error("It has as much brood as it can.")]
    BroodLimit,
    #[error("That move can't be taken back: something has depended on it.")]
    MoveStands,
    #[error("Orders and moves have changed too often this round.")]
    Dithering,
    #[error("The squad can do that once a round, and has.")]
    SquadHasWorked,
    #[error("Not with a kaiju in this zone.")]
    KaijuInTheWay,
    #[error("Only the GM can do that.")]
    NotTheGm,
    #[error("That number is out of range.")]
    OffTheDial,
    #[error("The field has room for 8 mechs and 32 kaiju.")]
    FieldIsFull,
    #[error("That mech or kaiju isn't a legal one.")]
    IllegalContent,
    #[error("There is nothing there to undo.")]
    NothingToUndo,
    #[error(
        "A fight's record has room for 2,000 overrides, and an undo counts as 10. You can still end the fight."
    )]
    TooManyOverrides,
    #[error("Too many overrides at once: wait a moment.")]
    TooFast,
    #[error("{0}")]
    Arena(crate::arena::ArenaRefusal),
    #[error("{0}")]
    Sortie(crate::sortie::SortieRefusal),
}

/// `Ok` if the condition `holds`, and otherwise `refusal`.
pub(crate) const fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}
