//! Bots that avoid the fight. They are there to show that doing so doesn't pay.

use super::{Bot, best};
use crate::{
    engine::{Choice, Field, Offer},
    hunt::{
        actions::Action,
        cost::Slot,
        gear::Object,
        kaiju_turn::{Deed, Target},
        systems::System,
    },
    ids::{UnitId, ZoneId},
};

const HIDEOUTS: [System; 4] =
    [System::StealthShroud, System::BoreDrill, System::BunkerMode, System::AirFrame];

pub(super) fn choose(field: &Field, bot: Bot, offers: &[Offer]) -> Option<Offer> {
    if offers.first()?.prompt.is_some() {
        return offers.first().copied();
    }
    let rated = best(offers, |offer| match offer.choice {
        Choice::EndTurn => Some(0.0),
        _ if bot == Bot::Stall || offer.verdict.is_ok_and(|cost| cost.slot == Slot::Extra) => None,
        Choice::Act(Action::Move(to)) | Choice::Do(Deed::Stride(to)) => {
            let gain = safety(field, offer.unit, to) - safety(field, offer.unit, field.zone_of(offer.unit)?);
            Some(gain - 0.5)
        }
        _ => (bot == Bot::Hide && hides(field, offer)).then_some(10.0),
    });
    rated.map(|(offer, _)| offer)
}

/// The steps from `zone` to the nearest of `unit`'s enemies.
fn safety(field: &Field, unit: UnitId, zone: ZoneId) -> f64 {
    let steps = |other| field.steps_between(zone, other);
    let nearest = match unit {
        UnitId::Mech(_) => field.living_kaiju().map(|kaiju| steps(kaiju.zone())).min(),
        UnitId::Kaiju(_) => field.fighting_mechs().map(|mech| steps(mech.zone())).min(),
        UnitId::Gm => None,
    };
    nearest.unwrap_or_default().into()
}

fn hides(field: &Field, offer: &Offer) -> bool {
    match (offer.choice, offer.unit) {
        (Choice::Do(Deed::Strike { part, target }), _) => {
            let effects = field.part(part).and_then(|part| part.vitals).map(|vitals| &vitals.effects);
            target == Target::Itself || effects.into_iter().flatten().any(|effect| effect.is_on_self())
        }
        (Choice::Act(Action::System(used)), UnitId::Mech(mech)) => {
            let fitting = field.mech(mech).and_then(|mech| mech.loadout.fitting(used.system));
            HIDEOUTS.contains(&used.system)
                && used.on == Object::Itself
                && fitting.is_some_and(|each| !each.is_on())
        }
        _ => false,
    }
}
