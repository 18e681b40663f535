//! Rounds and their phases, and how a fight ends.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::Mode,
    engine::{Event, Field, Out},
    hunt::rounds,
    ids::MechId,
    names::named,
    sortie::rounds::SQUADS,
};

named! {
    #[derive(Component, Default)]
    Phase, "phase" {
        #[default]
        Deployment = "Deployment" => "Each pilot Rolls Engines for a place in the Vanguard.",
        Upkeep = "Upkeep" => "Actions, Strain and shields reset.",
        FirstStrike = "First Strike" => "Rifles fire, and pilots on Juice or paying 5 Heat act. Skipped when nobody can.",
        Vanguard = "Vanguard" => "The quick pilots act, all at once.",
        Kaiju = "Kaiju" => "The kaiju acts, then may telegraph its signature attack for next round.",
        Rearguard = "Rearguard" => "The other pilots act, all at once.",
        End = "End" => "Hazards, fires and malfunctions take their toll, and objectives are scored.",
        Terrain = "Terrain" => "Every player may add three features to the map.",
        BlueTurn = "Blue" => "Blue's mechs act, all at once.",
        RedTurn = "Red" => "Red's mechs act, all at once.",
        GoldTurn = "Gold" => "Gold's mechs act, all at once.",
        Declaration = "Declare" => "The slowest says what they will do, then the next. Foes of equal initiative declare under seal.",
        Action = "Act" => "The fastest acts first, and decides the range.",
    }
}

impl Phase {
    /// The team whose turn this is.
    pub fn team(self) -> Option<Team> {
        Team::ALL.iter().copied().find(|team| team.phase() == self)
    }

    pub fn about_in(self, mode: Mode) -> &'static str {
        match (mode, self) {
            (Mode::Arena, Self::Deployment) => "Each pilot picks one of their team's starting zones.",
            (Mode::Arena, Self::Upkeep) => {
                "Cover is freed, and the team with the most advantages takes the initiative."
            }
            (Mode::Arena, Self::FirstStrike) => {
                "Pilots who armed Strike First may buy one action for 5 Heat."
            }
            (Mode::Arena, Self::End) => {
                "Strikes and trains arrive, malfunctions take their toll, and objectives are scored."
            }
            (Mode::Sortie, Self::Upkeep) => "Everyone rolls a d10 and adds their Initiative.",
            _ => self.about(),
        }
    }
}

#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub number: u8,
    /// The fight ends with this round, if it hasn't before.
    pub last: u8,
}

named! {
    Side, "side" {
        Pilots = "Pilots",
        Kaiju = "Kaiju",
        Blue = "Blue",
        Red = "Red",
        Gold = "Gold",
    }
}

named! {
    /// A side in the Arena or a Sortie.
    #[derive(Component)]
    Team, "team" {
        Blue = "Blue",
        Red = "Red",
        Gold = "Gold",
    }
}

impl Team {
    /// The seats go to each of a mission's `teams` in turn.
    pub fn of_seat(seat: MechId, teams: usize) -> Option<Self> {
        Self::ALL.get(seat.index().checked_rem(teams)?).copied()
    }

    pub const fn side(self) -> Side {
        [Side::Blue, Side::Red, Side::Gold][self as usize]
    }

    pub const fn phase(self) -> Phase {
        [Phase::BlueTurn, Phase::RedTurn, Phase::GoldTurn][self as usize]
    }

    pub const fn victory(self) -> Outcome {
        [Outcome::BlueWins, Outcome::RedWins, Outcome::GoldWins][self as usize]
    }
}

impl Side {
    pub fn team(self) -> Option<Team> {
        Team::ALL.iter().copied().find(|team| team.side() == self)
    }

    /// The ways that it can win.
    pub fn outcomes(self) -> impl Iterator<Item = Outcome> + Clone {
        Outcome::ALL.iter().copied().filter(move |each| each.winner() == self)
    }
}

impl Field<'_, '_> {
    /// Those that are fighting at this table.
    pub fn sides(&self) -> Vec<Side> {
        match self.mode() {
            Mode::Hunt => vec![Side::Pilots, Side::Kaiju],
            Mode::Arena => self.state().teams().map(Team::side).collect(),
            Mode::Sortie => SQUADS.map(Team::side).into(),
        }
    }
}

named! {
    Outcome, "outcome" {
        Slain = "Kaiju slain" => "Contract complete. Please rate your kaiju.",
        Repelled = "Kaiju repelled" => "It left with its life. Your bonus left with it.",
        SquadLost = "Squad lost" => "Every mech is down. Replacements have been notified.",
        CityLost = "City lost" => "Collateral passed the limit. The client would like a word.",
        ObjectiveMet = "Objective met" => "Delivered as specified. Nobody is more surprised than the client.",
        ObjectiveLost = "Objective lost" => "You had one job. It is itemised on the invoice.",
        BlueWins = "Blue wins" => "Sponsors have been notified.",
        RedWins = "Red wins" => "Sponsors have been notified.",
        GoldWins = "Gold wins" => "Sponsors have been notified.",
    }
}

impl Outcome {
    pub const fn winner(self) -> Side {
        match self {
            Self::Slain | Self::Repelled | Self::ObjectiveMet => Side::Pilots,
            Self::SquadLost | Self::CityLost | Self::ObjectiveLost => Side::Kaiju,
            Self::BlueWins => Side::Blue,
            Self::RedWins => Side::Red,
            Self::GoldWins => Side::Gold,
        }
    }
}

/// How the fight ended, once it has.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending(pub Option<Outcome>);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PhaseStep {
    /// Ends the fight or the phase if either is over, or brings in a wave. Not for while someone has a move.
    Review,
    Open(Phase),
    /// Brings in the next kaiju that the scenario held back.
    Wave,
}

pub(crate) fn resolve(In(step): In<PhaseStep>, field: Field, mut out: Out) {
    match step {
        PhaseStep::Review => field.rules().review(&field, &mut out),
        PhaseStep::Open(phase) => field.rules().open(phase, &field, &mut out),
        PhaseStep::Wave => rounds::bring_wave(&field, &mut out),
    }
}

/// Goes on to `phase`. Upkeep starts a new round.
pub(crate) fn begin(phase: Phase, field: &Field, out: &mut Out) {
    out.emit(Event::PhaseBegan { round: field.round().number + u8::from(phase == Phase::Upkeep), phase });
    out.then(PhaseStep::Open(phase));
}
