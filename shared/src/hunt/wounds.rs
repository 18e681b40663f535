//! What damage does to a kaiju, and how its hidden abilities come to light.

use super::{
    attack::AttackStep,
    kaiju::{Part, Wound},
};
use crate::{
    engine::{Event, Field, Out},
    ids::{KaijuId, PartId},
};

pub(super) fn wound(field: &Field, id: PartId, damage: u16, out: &mut Out) -> Option<()> {
    let part = field.part(id).filter(|part| part.is_alive() && damage > 0)?;
    let vitals = part.vitals?;
    let hit_points = vitals.hit_points.saturating_sub(damage);
    out.tell(field.vitals_audience(), Event::HitPointsChanged { part: id, hit_points });
    let wound = Wound::at(hit_points, vitals.full_hit_points);
    if wound != part.part.wound {
        out.emit(Event::PartWounded { part: id, wound });
    }
    if wound == Wound::Destroyed {
        out.then(AttackStep::Regroup(id.kaiju));
    }
    Some(())
}

pub(super) fn regroup(field: &Field, id: KaijuId, out: &mut Out) -> Option<()> {
    let signature = field.kaiju(id)?.signature;
    if field.part(signature.part)?.is_alive() {
        return None;
    }
    if signature.telegraph.is_some() {
        out.emit(Event::TelegraphBroken { kaiju: id });
    }
    if signature.exposed {
        out.emit(Event::WeakPoint { kaiju: id, open: false });
    }
    let visible = field.parts_of(id).find(|part| part.is_targetable()).map(|part| part.id());
    match visible.or_else(|| reveal(field, id, out)) {
        Some(part) => out.emit(Event::SignatureChanged { part }),
        None => out.emit(Event::KaijuSlain { kaiju: id }),
    }
    Some(())
}

/// Shows everyone the kaiju's next hidden ability, if it has one.
pub(super) fn reveal(field: &Field, kaiju: KaijuId, out: &mut Out) -> Option<PartId> {
    let found = field.parts_of(kaiju).find(|each| each.part.hidden)?;
    out.emit(Event::PartRevealed(Part { hidden: false, ..found.part.clone() }));
    let vitals = Box::new(found.vitals?.clone());
    out.tell(field.vitals_audience(), Event::VitalsKnown { part: found.id(), vitals });
    Some(found.id())
}
