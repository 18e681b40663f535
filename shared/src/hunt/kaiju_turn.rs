//! A kaiju's turn: its signature, a move, its ability uses, and the telegraph.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    gear::{self, Cue},
    harm::{Blow, HarmStep},
    kaiju::{KaijuView, PartView, Signature, Vitals},
    mech::Stat,
};
use crate::{
    engine::{Audience, Choice, Event, Field, Out, Question, Refusal, require},
    ids::{KaijuId, MechId, PartId, ZoneId},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Mech(MechId),
    Zone(ZoneId),
}

impl Target {
    pub fn zone(self, field: &Field) -> Option<ZoneId> {
        match self {
            Self::Mech(id) => field.fighting_mech(id).map(|mech| mech.zone()),
            Self::Zone(id) => field.zone(id).map(|zone| zone.id()),
        }
    }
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

pub fn choices(field: &Field, kaiju: KaijuView) -> Vec<Choice> {
    let mut deeds = Vec::new();
    for part in field.parts_of(kaiju.id()).filter(PartView::is_alive) {
        let strike = |target| Deed::Strike { part: part.id(), target };
        if part.vitals.is_some_and(|vitals| vitals.area) {
            deeds.extend(field.zones().map(|zone| strike(Target::Zone(zone.id()))));
        } else {
            deeds.extend(field.fighting_mechs().map(|mech| strike(Target::Mech(mech.id()))));
            deeds.push(strike(Target::Zone(kaiju.zone())));
        }
    }
    deeds.extend(field.neighbours(kaiju.zone()).map(Deed::Stride));
    deeds.into_iter().map(Choice::Do).chain([Choice::EndTurn]).collect()
}

pub fn check(field: &Field, kaiju: KaijuView, choice: Choice) -> Result<(), Refusal> {
    require(kaiju.turn.acting, Refusal::NotYourTurn)?;
    require(!field.is_held_up(kaiju.id().into()), Refusal::HeldUp)?;
    match choice {
        Choice::Do(Deed::Stride(to)) => {
            require(!kaiju.turn.moved, Refusal::UsedThisRound)?;
            require(field.steps_between(kaiju.zone(), to) == 1, Refusal::NotAdjacent)
        }
        Choice::Do(Deed::Strike { part, target }) => {
            let part = field.part(part).filter(|part| part.id().kaiju == kaiju.id() && part.is_alive());
            let (part, vitals) =
                part.and_then(|part| Some((part, part.vitals?))).ok_or(Refusal::NotOffered)?;
            require(!part.part.used, Refusal::UsedThisRound)?;
            require(part.id() != kaiju.signature.part, Refusal::NeedsTelegraph)?;
            require(kaiju.uses_left() > 0, Refusal::NoUsesLeft)?;
            check_aim(field, kaiju, vitals, target)
        }
        Choice::EndTurn => Ok(()),
        _ => Err(Refusal::NotOffered),
    }
}

fn check_aim(field: &Field, kaiju: KaijuView, vitals: &Vitals, target: Target) -> Result<(), Refusal> {
    let zone = target.zone(field).ok_or(Refusal::NoSuchTarget)?;
    require(reaches(field, kaiju, vitals, zone), Refusal::OutOfRange)?;
    match target {
        Target::Mech(_) => require(!vitals.area, Refusal::NotOffered),
        Target::Zone(_) if vitals.area => Ok(()),
        // Any other ability can be spent on wrecking the ground that the kaiju stands on.
        Target::Zone(_) => {
            require(zone == kaiju.zone(), Refusal::OutOfRange)?;
            require(
                field.zone(zone).is_some_and(|zone| zone.district.at_stake() > 0),
                Refusal::NothingToWreck,
            )
        }
    }
}

fn reaches(field: &Field, kaiju: KaijuView, vitals: &Vitals, zone: ZoneId) -> bool {
    field.steps_between(kaiju.zone(), zone) <= vitals.range
}

/// Holding back comes first, unless the signature is overdue.
pub(crate) fn telegraphs(field: &Field, kaiju: KaijuId) -> Vec<Choice> {
    let Some(kaiju) = field.kaiju(kaiju).filter(KaijuView::is_alive) else { return Vec::new() };
    let Some(vitals) = field.part(kaiju.signature.part).and_then(|part| part.vitals) else {
        return Vec::new();
    };
    let overdue = field.round().number.saturating_sub(kaiju.signature.last_used) >= Signature::EVERY - 1;
    let zones = field.zones().map(|zone| zone.id()).filter(|&zone| reaches(field, kaiju, vitals, zone));
    (!overdue).then_some(Choice::Pass).into_iter().chain(zones.map(Choice::Telegraph)).collect()
}

/// Hidden abilities take no free attack: merely being asked would show that one was in range.
pub(crate) fn free_attacks(field: &Field, kaiju: KaijuId, mech: MechId) -> Vec<Choice> {
    let (Some(kaiju), Some(mech)) = (field.kaiju(kaiju), field.fighting_mech(mech)) else {
        return Vec::new();
    };
    let in_range =
        |part: &PartView| part.vitals.is_some_and(|vitals| reaches(field, kaiju, vitals, mech.zone()));
    let usable = || field.parts_of(kaiju.id()).filter(PartView::is_targetable).filter(in_range);
    // The signature is the last resort, since it comes with no telegraph here.
    let has_no_other = usable().count() == 1;
    usable()
        .filter(|part| has_no_other || part.id() != kaiju.signature.part)
        .flat_map(|part| mech.stats.living().map(move |stat| Choice::Punish { part: part.id(), stat }))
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
    Telegraph(KaijuId),
    End(KaijuId),
    /// Attacks a mech that has just vented.
    FreeAttack(KaijuId, MechId),
}

pub(crate) fn resolve(In(step): In<KaijuStep>, field: Field, mut out: Out) {
    let (KaijuStep::Begin(id)
    | KaijuStep::Choose { kaiju: id, .. }
    | KaijuStep::CarryOut(id, _)
    | KaijuStep::Telegraph(id)
    | KaijuStep::End(id)
    | KaijuStep::FreeAttack(id, _)) = step;
    let Some(kaiju) = field.kaiju(id).filter(KaijuView::is_alive) else { return };
    let (field, out) = (&field, &mut out);
    match step {
        KaijuStep::Begin(_) => begin(field, kaiju, out),
        KaijuStep::Choose { choice: Choice::Do(deed), .. } => announce(field, id, deed, out),
        KaijuStep::Choose { .. } => {
            if field.round().number < field.round().last {
                out.then(KaijuStep::Telegraph(id));
            }
            out.then(KaijuStep::End(id));
        }
        KaijuStep::CarryOut(_, Deed::Stride(to)) => {
            out.emit(Event::Moved { unit: id.into(), to });
            gear::cue_everyone(field, Cue::Moved(id.into()), out);
        }
        KaijuStep::CarryOut(_, Deed::Strike { part, target }) => {
            if strike(field, kaiju, part, target, out).is_none() {
                out.emit(Event::Thwarted { kaiju: id });
            }
        }
        KaijuStep::Telegraph(_) => {
            if let Some(Choice::Telegraph(zone)) = out.ask(field, Question::Telegraph { kaiju: id }) {
                out.emit(Event::Telegraphed { kaiju: id, zone });
            }
        }
        KaijuStep::End(_) => {
            out.emit(Event::TurnEnded { unit: id.into() });
            gear::cue_everyone(field, Cue::KaijuFinished(id), out);
        }
        KaijuStep::FreeAttack(_, mech) => {
            if let Some(Choice::Punish { part, stat }) =
                out.ask(field, Question::FreeAttack { kaiju: id, mech })
            {
                punish(field, part, mech, stat, out);
            }
        }
    }
}

fn begin(field: &Field, kaiju: KaijuView, out: &mut Out) {
    let id = kaiju.id();
    out.emit(Event::TurnBegan { unit: id.into() });
    if kaiju.signature.exposed {
        out.emit(Event::WeakPoint { kaiju: id, open: false });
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

fn strike(field: &Field, kaiju: KaijuView, part: PartId, target: Target, out: &mut Out) -> Option<()> {
    let (id, part) = (kaiju.id(), field.part(part).filter(PartView::is_alive)?);
    let vitals = part.vitals?;
    let zone = target.zone(field).filter(|&zone| reaches(field, kaiju, vitals, zone))?;
    let is_signature = kaiju.signature.part == part.id() && kaiju.signature.telegraph.is_some();

    out.emit(Event::Struck { kaiju: id, part: part.public_id(), target });
    let victims: Vec<MechId> = match target {
        Target::Mech(mech) => vec![mech],
        Target::Zone(_) if vitals.area || is_signature => {
            field.mechs_in(zone).map(|mech| mech.id()).collect()
        }
        Target::Zone(_) => Vec::new(),
    };
    let district = field.zone(zone)?.district;
    if matches!(target, Target::Zone(_)) && district.at_stake() > 0 {
        out.emit(Event::Wrecked {
            zone,
            blocks: district.standing().min(1),
            civilians: district.civilians.min(1),
        });
    }
    if let Some(hazard) =
        vitals.effects.iter().find_map(|effect| effect.hazard()).filter(|&new| district.hazard != Some(new))
    {
        out.emit(Event::HazardSpread { zone, hazard });
    }
    if is_signature {
        out.emit(Event::SignatureUsed { kaiju: id });
        out.emit(Event::WeakPoint { kaiju: id, open: true });
    }
    // Forked, so that the victims answer side by side.
    victims.into_iter().for_each(|victim| out.fork(id, [HarmStep::Dodge(blow(id, vitals, victim)).into()]));
    Some(())
}

fn punish(field: &Field, part: PartId, victim: MechId, stat: Stat, out: &mut Out) {
    let Some(vitals) = field.part(part).and_then(|part| part.vitals) else { return };
    out.emit(Event::Struck { kaiju: part.kaiju, part: Some(part), target: Target::Mech(victim) });
    out.then(HarmStep::Dodge(Blow { stat: Some(stat), ..blow(part.kaiju, vitals, victim) }));
}

fn blow(by: KaijuId, vitals: &Vitals, victim: MechId) -> Blow {
    Blow { effects: vitals.effects.clone(), ..Blow::plain(by, victim, vitals.dice) }
}
