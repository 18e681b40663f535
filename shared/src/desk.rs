//! The GM's overrides. The rules have no say in them: they are checked only for making sense.

mod dial;

use bevy_ecs::prelude::*;
pub use dial::Dial;
use serde::{Deserialize, Serialize};

use crate::{
    arena::{self, desk::ArenaDecree},
    content::{Budget, KaijuSheet, MechBuild, Mode},
    dice::Dice,
    engine::{Audience, Event, Field, Out, Refusal, require},
    hunt::{
        cores::Core,
        harm::HarmStep,
        kaiju::KaijuView,
        movement::MoveStep,
        setup,
        status::{self, Status},
        strain::{self, Exertion, Strain},
        strike,
        stunt::Test,
        turn::TurnStep,
        wounds,
    },
    ids::{KaijuId, MechId, UnitId, Viewer, ZoneId},
    mech::{
        Fate, Stat,
        conditions::{Condition, inflict, lift},
    },
    names::{named, one_line},
    phases::Outcome,
    roll::{self, Check, Purpose},
    sortie::{self, desk::SortieDecree},
    zones::{Hazard, Level},
};

pub const MAX_NARRATION_CHARS: usize = 400;
/// Dead or alive. It leaves ids for all their brood.
const MAX_KAIJU: usize = 32;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Decree {
    Set(Dial, u16),
    Condition { mech: MechId, condition: Condition, is_on: bool },
    Status { kaiju: KaijuId, status: Status, is_on: bool },
    Level(KaijuId, Level),
    Hazard(ZoneId, Option<Hazard>),
    Weapon(ZoneId, Option<Core>),
    Move(UnitId, ZoneId),
    SpawnKaiju(Box<KaijuSheet>, ZoneId),
    /// A bot plays it.
    SpawnMech(Box<MechBuild>, ZoneId),
    Remove(UnitId),
    Revive(MechId),
    /// The kaiju's next hidden ability.
    Reveal(KaijuId),
    WeakPoint { kaiju: KaijuId, open: bool },
    /// Has it act now: a mech with one more free action, or a kaiju with a whole turn.
    Encore(UnitId),
    EndTurn(MechId),
    Call { mech: MechId, test: Test, stat: Stat },
    Roll { dice: Dice, is_secret: bool },
    Narrate(String),
    Delegate { kaiju: KaijuId, to_bot: bool },
    /// This and the next are only recorded here: the table keeps the time.
    Pause(bool),
    MoreTime,
    End(Outcome),
    Arena(ArenaDecree),
    Sortie(SortieDecree),
}

named! {
    /// All that players are told of a decree that holds a secret.
    Veiled, "veiled decree" {
        HitPoints = "Hit points" => "The GM changes an ability's hit points.",
        Kaiju = "Kaiju" => "The GM brings in a kaiju.",
        Roll = "Roll" => "The GM rolls behind the screen.",
    }
}

impl Decree {
    pub const fn makes_sense_in(&self, mode: Mode) -> bool {
        match self {
            Self::Hazard(..)
            | Self::Weapon(..)
            | Self::SpawnKaiju(..)
            | Self::SpawnMech(..)
            | Self::Call { .. } => matches!(mode, Mode::Hunt),
            Self::Arena(_) => matches!(mode, Mode::Arena),
            Self::Sortie(_) => matches!(mode, Mode::Sortie),
            Self::Condition { .. } | Self::Encore(_) => !matches!(mode, Mode::Sortie),
            _ => true,
        }
    }

    const fn veil(&self) -> Option<Veiled> {
        match self {
            Self::Set(Dial::HitPoints(_), _) => Some(Veiled::HitPoints),
            Self::SpawnKaiju(..) => Some(Veiled::Kaiju),
            Self::Roll { is_secret: true, .. } => Some(Veiled::Roll),
            _ => None,
        }
    }
}

/// Whether the field's viewer may override anything at all.
pub fn check_authority(field: &Field) -> Result<(), Refusal> {
    require(field.viewer() == Viewer::GM, Refusal::NotTheGm)?;
    require(field.outcome().is_none(), Refusal::FightOver)
}

pub fn check(field: &Field, decree: &Decree) -> Result<(), Refusal> {
    check_authority(field)?;
    require(decree.makes_sense_in(field.mode()), Refusal::NotOffered)?;
    let zone = |id| field.zone(id).map(drop).ok_or(Refusal::NoSuchTarget);
    let mech = |id| field.fighting_mech(id).ok_or(Refusal::OutOfTheFight);
    let pilot = |id: MechId| require(!id.is_drone(), Refusal::NotOffered).and(mech(id).map(drop));
    let kaiju = |id| field.kaiju(id).filter(KaijuView::is_alive).map(drop).ok_or(Refusal::OutOfTheFight);
    let unit = |id| field.level_of_unit(id).map(drop).ok_or(Refusal::OutOfTheFight);
    match *decree {
        Decree::Set(dial, value) => {
            require(dial.read(field).ok_or(Refusal::NoSuchTarget)?.1.contains(&value), Refusal::OffTheDial)
        }
        Decree::Condition { mech: id, condition, is_on } => {
            require(!is_on || Condition::all_for(field, mech(id)?).contains(&condition), Refusal::NotOffered)
                .and(mech(id).map(drop))
        }
        Decree::Status { kaiju: id, .. }
        | Decree::Level(id, _)
        | Decree::WeakPoint { kaiju: id, .. }
        | Decree::Delegate { kaiju: id, .. } => kaiju(id),
        Decree::Reveal(id) => {
            kaiju(id).and(require(field.parts_of(id).any(|each| each.part.hidden), Refusal::NoneLeft))
        }
        Decree::Hazard(id, _) | Decree::Weapon(id, _) => zone(id),
        Decree::Move(id, to) => unit(id).and(zone(to)),
        Decree::SpawnKaiju(ref sheet, at) => {
            require(field.all_kaiju().count() < MAX_KAIJU, Refusal::FieldIsFull)?;
            require(sheet.validate().is_ok(), Refusal::IllegalContent).and(zone(at))
        }
        Decree::SpawnMech(ref build, at) => {
            require(field.mechs().count() < MechId::SEATS.into(), Refusal::FieldIsFull)?;
            require(Budget::MOST.allow(build).is_ok(), Refusal::IllegalContent).and(zone(at))
        }
        Decree::Remove(id) | Decree::Encore(id @ (UnitId::Kaiju(_) | UnitId::Gm)) => unit(id),
        Decree::Revive(id) => {
            require(field.mech(id).is_some_and(|mech| !mech.is_fighting()), Refusal::NotOffered)?;
            if id.is_drone() { pilot(id.pilot()) } else { Ok(()) }
        }
        Decree::Encore(UnitId::Mech(id)) | Decree::Call { mech: id, .. } => pilot(id),
        Decree::EndTurn(id) => pilot(id).and(require(mech(id)?.turn.acting, Refusal::CantAct)),
        Decree::Roll { dice, .. } => require(dice.is_a_handful(), Refusal::OffTheDial),
        Decree::Narrate(ref words) => {
            require(!words.is_empty() && *words == one_line(words, MAX_NARRATION_CHARS), Refusal::NotOffered)
        }
        Decree::End(outcome) => require(field.sides().contains(&outcome.winner()), Refusal::NotOffered),
        Decree::Pause(_) | Decree::MoreTime => Ok(()),
        Decree::Arena(ref decree) => arena::desk::check(field, decree),
        Decree::Sortie(ref decree) => sortie::desk::check(field, decree),
    }
}

/// Tells the table of a checked decree. Any that only changes a value takes effect as this is applied.
pub(crate) fn proclaim(decree: &Decree) -> impl Iterator<Item = (Audience, Event)> {
    let veil = decree.veil();
    let audience = if veil.is_some() { Audience::GM } else { Audience::Everyone };
    let veiled = veil.map(|veil| (Audience::Everyone, Event::Veiled(veil)));
    [(audience, Event::Decreed(Box::new(decree.clone())))].into_iter().chain(veiled)
}

pub(crate) fn resolve(In(decree): In<Box<Decree>>, field: Field, mut out: Out) {
    let done = match field.mode() {
        Mode::Hunt => None,
        Mode::Arena => arena::desk::follow_up(&field, &decree, &mut out),
        Mode::Sortie => sortie::desk::follow_up(&field, &decree, &mut out),
    };
    done.or_else(|| follow_up(&field, *decree, &mut out));
}

fn follow_up(field: &Field, decree: Decree, out: &mut Out) -> Option<()> {
    match decree {
        Decree::Set(Dial::HitPoints(part), value) => wounds::overrule(field, part, value, out)?,
        Decree::Condition { mech, condition, is_on: true } => inflict(field.mech(mech)?, condition, out),
        Decree::Condition { mech, condition, .. } => {
            lift(field.mech(mech)?, |each| each.is_same_as(condition), out)
        }
        Decree::Status { kaiju, status, is_on: true } => {
            status::afflict(field, field.kaiju(kaiju)?, status, out)
        }
        Decree::Status { kaiju, status, .. } => out.emit(Event::StatusEnded { kaiju, status }),
        Decree::Level(kaiju, level) => strike::change_level(field, field.kaiju(kaiju)?, level, out),
        Decree::Move(unit, to) => out.fork(unit, [MoveStep::Arrive(unit, to).into()]),
        Decree::SpawnKaiju(sheet, zone) => setup::bring_in(field, &sheet, zone, out),
        Decree::SpawnMech(build, zone) => setup::reinforce(field, &build, zone, out),
        Decree::Remove(UnitId::Mech(mech)) => out.then(HarmStep::Lose(mech, Fate::ShutDown)),
        Decree::Remove(UnitId::Kaiju(kaiju)) => wounds::strike_down(field, field.kaiju(kaiju)?, out),
        Decree::Revive(drone) if drone.is_drone() => out.emit(Event::DroneSummoned { drone }),
        Decree::Revive(_) => wounds::brief_the_uplinks(field, out),
        Decree::Reveal(kaiju) => _ = wounds::reveal(field, kaiju, out),
        Decree::WeakPoint { kaiju, open } => out.emit(Event::WeakPoint { kaiju, open }),
        Decree::Encore(unit) => {
            out.emit(Event::TurnBegan { unit });
            if let UnitId::Mech(mech) = unit {
                out.emit(Event::ActionGranted { mech });
            }
        }
        Decree::EndTurn(mech) => out.fork(mech, [TurnStep::End(mech).into()]),
        Decree::Call { mech: id, test: Test::Roll, stat } => {
            let mech = field.mech(id)?;
            roll::test(field, mech, Purpose::Called(Check::of(field, mech, stat)), None, out)
        }
        Decree::Call { mech, stat, .. } => {
            strain::suffer(field, Strain { mech, stat, why: Exertion::Other }, out)
        }
        Decree::Roll { dice, is_secret } => _ = out.roll(UnitId::Gm, dice, Purpose::Gm { is_secret }),
        Decree::End(outcome) => out.end(outcome),
        _ => {}
    }
    Some(())
}
