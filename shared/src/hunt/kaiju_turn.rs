//! A kaiju's turn: its signature, a move, its ability uses, and the telegraph.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    effects::Effect,
    gear::{self, Cue},
    kaiju::{KaijuView, PartView, Signature},
    movement::MoveStep,
    status::{self, Status},
    strike::{self, Strike},
};
use crate::{
    engine::{Audience, Choice, Event, Field, Out, Question, Refusal, require},
    ids::{KaijuId, MechId, PartId, ZoneId},
    zones::Level,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Mech(MechId),
    Zone(ZoneId),
    Itself,
}

/// A kaiju's action as the GM chooses it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Stride(ZoneId),
    Strike { part: PartId, target: Target },
}

/// A [`Deed`] as everyone else hears it: a hidden ability has no name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Announcement {
    Stride(ZoneId),
    Strike { part: Option<PartId>, target: Target },
}

fn is_in_stride(field: &Field, kaiju: KaijuView, to: ZoneId) -> bool {
    let pace = if kaiju.state.level == Level::Surface { 1 } else { 2 };
    (1..=pace).contains(&field.steps_between(kaiju.zone(), to))
}

pub fn choices(field: &Field, kaiju: KaijuView) -> Vec<Choice> {
    let mut deeds = Vec::new();
    for strike in field.parts_of(kaiju.id()).filter_map(|part| Strike::of(field, part.id())) {
        deeds.extend(
            strike.targets().into_iter().map(|target| Deed::Strike { part: strike.part.id(), target }),
        );
    }
    deeds.extend(
        field.zones().map(|zone| zone.id()).filter(|&to| is_in_stride(field, kaiju, to)).map(Deed::Stride),
    );
    deeds.into_iter().map(Choice::Do).chain([Choice::EndTurn]).collect()
}

pub fn check(field: &Field, kaiju: KaijuView, choice: Choice) -> Result<(), Refusal> {
    require(kaiju.turn.acting, Refusal::NotYourTurn)?;
    require(!field.is_held_up(kaiju.id().into()), Refusal::HeldUp)?;
    match choice {
        Choice::Do(Deed::Stride(to)) => {
            require(!kaiju.turn.has_strode, Refusal::UsedThisRound)?;
            require(!kaiju.state.has(Status::Pinned), Refusal::Afflicted(Status::Pinned))?;
            require(is_in_stride(field, kaiju, to), Refusal::NotAdjacent)
        }
        Choice::Do(Deed::Strike { part, target }) => {
            let strike =
                Strike::of(field, part).filter(|_| part.kaiju == kaiju.id()).ok_or(Refusal::NotOffered)?;
            require(!strike.part.part.used, Refusal::UsedThisRound)?;
            require(part != kaiju.signature.part, Refusal::NeedsTelegraph)?;
            require(kaiju.uses_left() > 0, Refusal::NoUsesLeft)?;
            strike.check(target)
        }
        Choice::EndTurn => Ok(()),
        _ => Err(Refusal::NotOffered),
    }
}

/// Holding back comes first, unless the signature is overdue.
pub(crate) fn telegraphs(field: &Field, kaiju: KaijuId) -> Vec<Choice> {
    let Some(strike) = field.kaiju(kaiju).and_then(|kaiju| Strike::of(field, kaiju.signature.part)) else {
        return Vec::new();
    };
    let overdue =
        field.round().number.saturating_sub(strike.kaiju.signature.last_used) >= Signature::EVERY - 1;
    let zones = field.zones().map(|zone| zone.id()).filter(|&zone| strike.reaches(zone));
    (!overdue).then_some(Choice::Pass).into_iter().chain(zones.map(Choice::Telegraph)).collect()
}

/// Hidden abilities take no free attack: merely being asked would show that one was in range.
pub(crate) fn free_attacks(field: &Field, kaiju: KaijuId, mech: MechId) -> Vec<Choice> {
    let Some(mech) = field.fighting_mech(mech) else { return Vec::new() };
    let usable = || {
        let visible = field.parts_of(kaiju).filter(PartView::is_targetable);
        let strikes = visible.filter_map(|part| Strike::of(field, part.id()));
        strikes.filter(move |strike| strike.vitals.dice.is_some() && strike.check_reach(mech).is_ok())
    };
    // The signature is the last resort, since it comes with no telegraph here.
    let has_no_other = usable().count() == 1;
    usable()
        .filter(|strike| has_no_other || strike.part.id() != strike.kaiju.signature.part)
        .flat_map(|strike| {
            mech.stats.living().map(move |stat| Choice::Punish { part: strike.part.id(), stat })
        })
        .collect()
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum KaijuStep {
    Begin(KaijuId),
    /// A checked command.
    Choose { kaiju: KaijuId, choice: Choice },
    /// Carries out an announced deed, if pilots who acted first have left it possible.
    CarryOut(KaijuId, Deed),
    Land(PartId, Target, ZoneId),
    OnSelf(PartId, Effect),
    Telegraph(KaijuId),
    End(KaijuId),
    /// Attacks a mech that has just vented.
    FreeAttack(KaijuId, MechId),
    EndRound(KaijuId),
}

pub(crate) fn resolve(In(step): In<KaijuStep>, field: Field, mut out: Out) {
    run(&field, step, &mut out);
}

fn run(field: &Field, step: KaijuStep, out: &mut Out) -> Option<()> {
    let (KaijuStep::Begin(id)
    | KaijuStep::Choose { kaiju: id, .. }
    | KaijuStep::CarryOut(id, _)
    | KaijuStep::Land(PartId { kaiju: id, .. }, ..)
    | KaijuStep::OnSelf(PartId { kaiju: id, .. }, _)
    | KaijuStep::Telegraph(id)
    | KaijuStep::End(id)
    | KaijuStep::FreeAttack(id, _)
    | KaijuStep::EndRound(id)) = step;
    let kaiju = field.kaiju(id).filter(KaijuView::is_alive)?;
    match step {
        KaijuStep::Begin(_) => begin(field, kaiju, out),
        KaijuStep::Choose { choice: Choice::Do(deed), .. } => announce(field, id, deed, out),
        KaijuStep::Choose { .. } => {
            if field.round().number < field.round().last {
                out.then(KaijuStep::Telegraph(id));
            }
            out.then(KaijuStep::End(id));
        }
        KaijuStep::CarryOut(_, deed) => {
            if carry_out(field, kaiju, deed, out).is_none() {
                out.emit(Event::Thwarted { kaiju: id });
                if kaiju.signature.telegraph.is_some() {
                    out.emit(Event::TelegraphBroken { kaiju: id });
                }
            }
        }
        KaijuStep::Land(part, target, zone) => Strike::of(field, part)?.land(target, zone, out),
        KaijuStep::OnSelf(part, effect) => Strike::of(field, part)?.affect_self(effect, out),
        KaijuStep::Telegraph(_) => {
            if let Choice::Telegraph(zone) = out.ask(field, Question::Telegraph { kaiju: id })? {
                out.emit(Event::Telegraphed { kaiju: id, zone });
            }
        }
        KaijuStep::End(_) => {
            out.emit(Event::TurnEnded { unit: id.into() });
            gear::cue_everyone(field, Cue::KaijuFinished(id), out);
        }
        KaijuStep::FreeAttack(_, mech) => {
            if let Choice::Punish { part, stat } = out.ask(field, Question::FreeAttack { kaiju: id, mech })? {
                Strike::of(field, part)?.punish(field.mech(mech)?, stat, out);
            }
        }
        KaijuStep::EndRound(_) => status::end_round(field, kaiju, out),
    }
    Some(())
}

fn begin(field: &Field, kaiju: KaijuView, out: &mut Out) {
    let id = kaiju.id();
    out.emit(Event::TurnBegan { unit: id.into() });
    if kaiju.signature.exposed {
        out.emit(Event::WeakPoint { kaiju: id, open: false });
    }
    if kaiju.state.has(Status::Hardened) {
        out.emit(Event::StatusEnded { kaiju: id, status: Status::Hardened });
    }
    if kaiju.state.level != Level::Surface {
        strike::change_level(field, kaiju, Level::Surface, out);
    }
    if let Some(zone) = kaiju.signature.telegraph {
        announce(field, id, Deed::Strike { part: kaiju.signature.part, target: Target::Zone(zone) }, out);
    }
}

fn announce(field: &Field, kaiju: KaijuId, deed: Deed, out: &mut Out) {
    let what = match deed {
        Deed::Stride(to) => Announcement::Stride(to),
        Deed::Strike { part, target } => {
            let public = field.part(part).and_then(|part| part.public_id());
            if public.is_none() {
                out.tell(Audience::GM, Event::HiddenPartUsed { part });
            }
            Announcement::Strike { part: public, target }
        }
    };
    out.emit(Event::Announced { kaiju, what });
    gear::cue_everyone(field, Cue::Announced(kaiju, what), out);
    out.then(KaijuStep::CarryOut(kaiju, deed));
}

fn carry_out(field: &Field, kaiju: KaijuView, deed: Deed, out: &mut Out) -> Option<()> {
    match deed {
        Deed::Stride(to) => (is_in_stride(field, kaiju, to) && !kaiju.state.has(Status::Pinned))
            .then(|| out.then(MoveStep::Arrive(kaiju.id().into(), to))),
        Deed::Strike { part, target } => Strike::of(field, part)?.launch(target, out),
    }
}
