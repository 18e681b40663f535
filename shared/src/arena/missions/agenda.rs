//! Secret objectives. Only a pilot and the GM know one, and it is scored when play is over.

use serde::{Deserialize, Serialize};

use super::{Feat, pull, score};
use crate::{
    arena::{Act, ArenaEvent, fighter::Fighter},
    engine::{Audience, Field, Out},
    ids::{MechId, UnitId, ZoneId},
    roll::Purpose,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Agenda {
    /// Finish first.
    Champion,
    /// Finish with [`Agenda::SHOWY_HEAT`].
    Showboat,
    /// This racer must not finish.
    Spoiler(MechId),
    /// This mech must end up out, or with [`Agenda::BOUNTY_WEAR`] on its limbs.
    Saboteur(MechId),
    /// Be in this zone at the end.
    Occupy(ZoneId),
}

impl Agenda {
    pub const POINTS: i16 = 3;
    pub const SHOWY_HEAT: u16 = 10;
    pub const BOUNTY_WEAR: u8 = 2;

    pub fn is_met(self, field: &Field, mech: Fighter) -> bool {
        let finishers = &field.state().finishers;
        match self {
            Self::Champion => finishers.first() == Some(&mech.id()),
            Self::Showboat => finishers.contains(&mech.id()) && mech.heat.level >= Self::SHOWY_HEAT,
            Self::Spoiler(racer) => !finishers.contains(&racer),
            Self::Saboteur(target) => {
                field.active(target).is_none_or(|each| each.frame.wear() >= Self::BOUNTY_WEAR)
            }
            Self::Occupy(zone) => mech.is_fighting() && mech.zone() == zone,
        }
    }
}

/// Draws one in secret for each pilot who has none, from those that `options` gives them.
pub(super) fn deal(field: &Field, options: impl Fn(Fighter) -> Vec<Agenda>, out: &mut Out) {
    for mech in field.survivors().filter(|each| each.secret.agenda.is_none()) {
        let options = options(mech);
        let face = out.roll_one(UnitId::Gm, options.len() as u8, Purpose::Secret);
        if let Some(&agenda) = options.get(usize::from(face) - 1) {
            out.tell(
                Audience::GmAnd(vec![mech.id()]),
                ArenaEvent::Briefed { mech: mech.id(), agenda }.into(),
            );
        }
    }
}

pub(super) fn rivals<'a>(field: &'a Field, mech: Fighter<'a>) -> impl Iterator<Item = MechId> {
    field.survivors().filter(move |each| each.team != mech.team).map(|each| each.id())
}

pub(super) fn unmask(field: &Field, out: &mut Out) {
    for (mech, agenda) in field.fighters().filter_map(|mech| Some((mech, mech.secret.agenda?))) {
        let is_met = agenda.is_met(field, mech);
        out.emit(ArenaEvent::Unmasked { mech: mech.id(), agenda, is_met });
        is_met.then(|| score(mech.team, Agenda::POINTS, Feat::Agenda, out));
    }
}

pub(super) fn appeal(field: &Field, mech: Fighter) -> f64 {
    match mech.secret.agenda {
        Some(Agenda::Occupy(zone)) if field.round().number + 1 >= field.round().last => {
            pull(field, mech, Some(zone), 5.0)
        }
        _ => 0.0,
    }
}

pub(super) fn worth(mech: Fighter, act: Act) -> f64 {
    let is_marked = |target| matches!(mech.secret.agenda, Some(Agenda::Spoiler(each) | Agenda::Saboteur(each)) if each == target);
    if act.takes_action() && act.target().is_some_and(is_marked) { 0.6 } else { 0.0 }
}
