//! What damage does to a kaiju, and how its hidden abilities come to light.

use super::{
    attack::AttackStep,
    gear::{self, Cue},
    kaiju::{KaijuView, Part, PartView, Vitals, Wound},
    strike,
};
use crate::{
    engine::{Audience, Event, Field, Out},
    ids::{KaijuId, PartId},
};

/// Damage that comes from no mech.
pub(super) fn harm(field: &Field, part: PartId, damage: u16, out: &mut Out) {
    out.emit(Event::PartHarmed { part, damage });
    wound(field, part, damage, out);
}

pub(super) fn wound(field: &Field, id: PartId, damage: u16, out: &mut Out) -> Option<()> {
    let part = field.part(id).filter(|part| part.is_alive() && damage > 0)?;
    if set_hit_points(field, part, part.vitals?.hit_points.saturating_sub(damage), out)? == Wound::Destroyed {
        out.then(AttackStep::Regroup(id.kaiju));
    }
    Some(())
}

/// The living ability that is most in need of healing.
pub(crate) fn worst<'a>(field: &'a Field, kaiju: KaijuId) -> Option<PartView<'a>> {
    let is_hurt =
        |part: &PartView| part.vitals.is_some_and(|vitals| vitals.hit_points < vitals.full_hit_points);
    field
        .parts_of(kaiju)
        .filter(|part| part.is_targetable() && is_hurt(part))
        .max_by_key(|part| part.part.wound)
}

pub(super) fn heal(field: &Field, kaiju: KaijuId, amount: u16, out: &mut Out) -> Option<Wound> {
    let part = worst(field, kaiju)?;
    let vitals = part.vitals?;
    out.emit(Event::PartHealed { part: part.id() });
    set_hit_points(field, part, vitals.hit_points.saturating_add(amount).min(vitals.full_hit_points), out)
}

fn set_hit_points(field: &Field, part: PartView, hit_points: u16, out: &mut Out) -> Option<Wound> {
    let wound = Wound::at(hit_points, part.vitals?.full_hit_points);
    out.tell(field.vitals_audience(), Event::HitPointsChanged { part: part.id(), hit_points });
    if wound != part.part.wound {
        out.emit(Event::PartWounded { part: part.id(), wound });
    }
    Some(wound)
}

pub(super) fn regroup(field: &Field, id: KaijuId, out: &mut Out) -> Option<()> {
    let kaiju = field.kaiju(id).filter(|kaiju| kaiju.is_alive())?;
    if field.part(kaiju.signature.part)?.is_alive() {
        return None;
    }
    if kaiju.signature.telegraph.is_some() {
        out.emit(Event::TelegraphBroken { kaiju: id });
    }
    if kaiju.signature.exposed {
        out.emit(Event::WeakPoint { kaiju: id, open: false });
    }
    let is_harmless = |part: &PartView| part.vitals.is_none_or(|vitals| vitals.dice.is_none());
    let heir = field.parts_of(id).filter(PartView::is_targetable).min_by_key(is_harmless);
    match heir.map(|part| part.id()).or_else(|| reveal(field, id, out)) {
        Some(part) => out.emit(Event::SignatureChanged { part }),
        None => strike_down(field, kaiju, out),
    }
    Some(())
}

/// Kills a kaiju, and with it any ability that could still be aimed at.
pub(crate) fn strike_down(field: &Field, kaiju: KaijuView, out: &mut Out) {
    let id = kaiju.id();
    field
        .parts_of(id)
        .filter(PartView::is_targetable)
        .for_each(|part| _ = set_hit_points(field, part, 0, out));
    if kaiju.signature.telegraph.is_some()
        && field.part(kaiju.signature.part).is_some_and(|part| part.is_alive())
    {
        out.emit(Event::TelegraphBroken { kaiju: id });
    }
    out.emit(Event::KaijuSlain { kaiju: id });
    strike::let_go(field, kaiju, out);
    gear::cue_everyone(field, Cue::KaijuChanged(id), out);
}

/// The GM's word on an ability's hit points. More than it had at most becomes its most.
pub(crate) fn overrule(field: &Field, id: PartId, hit_points: u16, out: &mut Out) -> Option<()> {
    let part = field.part(id)?;
    let full_hit_points = hit_points.max(part.vitals?.full_hit_points);
    let vitals = Box::new(Vitals { hit_points, full_hit_points, ..part.vitals?.clone() });
    let (insiders, onlookers) = match part.part.hidden {
        true => (Audience::GM, Audience::GM),
        false => (field.vitals_audience(), Audience::Everyone),
    };
    out.tell(insiders, Event::VitalsKnown { part: id, vitals });
    let wound = Wound::at(hit_points, full_hit_points);
    if wound != part.part.wound {
        out.tell(onlookers, Event::PartWounded { part: id, wound });
    }
    out.then(AttackStep::Regroup(id.kaiju));
    Some(())
}

/// Shows everyone the kaiju's next hidden ability, if it has one.
pub(crate) fn reveal(field: &Field, kaiju: KaijuId, out: &mut Out) -> Option<PartId> {
    let found = field.parts_of(kaiju).find(|each| each.part.hidden)?;
    out.emit(Event::PartRevealed(Part { hidden: false, ..found.part.clone() }));
    let vitals = Box::new(found.vitals?.clone());
    out.tell(field.vitals_audience(), Event::VitalsKnown { part: found.id(), vitals });
    Some(found.id())
}

/// For an uplink that has come back, and has missed what happened meanwhile.
pub(crate) fn brief_the_uplinks(field: &Field, out: &mut Out) {
    for (part, vitals) in field.parts().filter_map(|part| part.public_id().zip(part.vitals)) {
        out.tell(field.vitals_audience(), Event::VitalsKnown { part, vitals: Box::new(vitals.clone()) });
    }
}
