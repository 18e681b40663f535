//! The other actions: sheltering, picking up a weapon, pleading for support, rescue, and the objective's task.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{attack::Volley, mission, stunt, wounds};
use crate::{
    dice::Dice,
    engine::{Event, Field, Out, Refusal, require},
    ids::MechId,
    mech::{
        MechView, Stat,
        conditions::{Condition, inflict},
    },
    names::named,
    roll::{self, Check, Purpose},
    zones::Level,
};

const AIRSTRIKE: Dice = Dice::new(4, 10);
const REPAIRS: u16 = 4;

named! {
    Errand, "action" {
        Shelter = "Shelter" => "No civilians die in this zone until your next turn, and you can't Dodge.",
        PickUp = "Pick up" => "Gain the weapon that lies here, with no mods.",
        Plead = "Plead" => "Once a fight, Roll Reactor: the contract's support arrives next round.",
        Rescue = "Rescue" => "Pull a pilot from a wreck. They take no more Overflow, and can call one reroll a round for you.",
        Task = "Objective" => "Work towards the contract's objective. The squad can do so once a round.",
    }
}

impl Errand {
    /// The stat it strains as an extra action.
    pub const fn stat(self) -> Stat {
        match self {
            Self::Shelter | Self::PickUp => Stat::Chassis,
            Self::Plead => Stat::Reactor,
            Self::Rescue | Self::Task => Stat::Engines,
        }
    }

    /// The stat that it Rolls.
    pub fn roll(self) -> Option<Stat> {
        (self == Self::Plead).then_some(Stat::Reactor)
    }
}

named! {
    #[derive(Default)]
    Aid, "kind of support" {
        #[default]
        Airstrike = "Airstrike" => "4d10 on each kaiju's signature ability, against Armor but not Category. It misses anything underground.",
        Repairs = "Repairs" => "Each mech restores 4 to its most damaged stat.",
        Evacuation = "Evacuation" => "A crowd leaves each zone.",
    }
}

/// The scenario's reinforcements.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Support {
    pub aid: Aid,
    /// Who got it, and the round in which it comes.
    pub promised: Option<(MechId, u8)>,
}

fn trapped<'a>(field: &'a Field, mech: MechView) -> Option<MechView<'a>> {
    field.mechs().find(|other| other.zone() == mech.zone() && other.is_trapped())
}

/// The errands that there is any call for where `mech` is.
pub(super) fn at_hand(field: &Field, mech: MechView) -> impl Iterator<Item = Errand> {
    let district = field.zone(mech.zone()).map(|zone| zone.district);
    Errand::ALL.iter().copied().filter(move |errand| match errand {
        Errand::Shelter => {
            district.is_some_and(|district| district.civilians > 0)
                || field.mission().needs_guarding(mech.zone())
        }
        Errand::Task => mission::has_task(field, mech.zone()),
        Errand::PickUp => district.is_some_and(|district| district.weapon.is_some()),
        Errand::Plead => !mech.record.has_pleaded && field.support().promised.is_none(),
        Errand::Rescue => trapped(field, mech).is_some(),
    })
}

pub(super) fn check(field: &Field, mech: MechView, errand: Errand) -> Result<(), Refusal> {
    require(at_hand(field, mech).any(|each| each == errand), Refusal::NotOffered)?;
    require(errand == Errand::Plead || field.level_of(mech) != Level::Underground, Refusal::Underground)?;
    (errand == Errand::Task).then(|| mission::check_task(field, mech.zone())).transpose()?;
    require(errand != Errand::Shelter || !mech.has(Condition::Sheltering), Refusal::AlreadyDone)
}

pub(super) fn perform(field: &Field, mech: MechView, errand: Errand, out: &mut Out) -> Option<()> {
    let (id, zone) = (mech.id(), mech.zone());
    match errand {
        Errand::Shelter => inflict(mech, Condition::Sheltering, out),
        Errand::PickUp => {
            out.emit(Event::WeaponTaken { mech: id, zone, core: field.zone(zone)?.district.weapon? })
        }
        Errand::Plead => {
            roll::test(field, mech, Purpose::Plea(Check::of(field, mech, errand.roll()?)), None, out)
        }
        Errand::Task => mission::do_task(field, zone, out)?,
        Errand::Rescue => out.emit(Event::Rescued { mech: trapped(field, mech)?.id(), by: id }),
    }
    Some(())
}

pub(crate) fn promise_support(field: &Field, mech: MechView, out: &mut Out) {
    if field.support().promised.is_none() {
        out.emit(Event::SupportPromised { mech: mech.id(), round: field.round().number + 1 });
    }
}

pub(crate) fn deliver_support(field: &Field, out: &mut Out) {
    let Support { aid, promised } = field.support();
    let Some((by, _)) = promised.filter(|&(_, round)| round == field.round().number) else { return };
    out.emit(Event::SupportArrived { aid });
    match aid {
        Aid::Airstrike => {
            for kaiju in field.living_kaiju().filter(|kaiju| kaiju.state.level != Level::Underground) {
                let (part, volley) = (kaiju.signature.part, Volley::plain(AIRSTRIKE, kaiju.armor()));
                let damage = volley.damage(&out.roll(by, AIRSTRIKE, Purpose::Airstrike { part, volley }));
                wounds::harm(field, part, damage, out);
            }
        }
        Aid::Repairs => field.fighting_mechs().for_each(|mech| stunt::repair_worst(mech, REPAIRS, out)),
        Aid::Evacuation => {
            let crowded = field.zones().filter(|zone| zone.district.civilians > 0);
            crowded.for_each(|zone| out.emit(Event::Evacuated { zone: zone.id() }));
        }
    }
}
