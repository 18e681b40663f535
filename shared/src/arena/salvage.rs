//! Field repairs, and weapons that change hands.

use super::{
    ArenaEvent, ArenaRefusal,
    dice::ArenaRoll,
    fighter::Fighter,
    kit::{Equipment, Limb, LimbState, Location},
    state::Dropped,
    weapons::{Mount, Weapon},
};
use crate::{
    engine::{Field, Out, Refusal, require},
    ids::WeaponId,
    mech::conditions::{Condition, lift},
};

/// Every weapon that a mech has ever held keeps its id.
const MAX_WEAPONS: usize = 16;

/// What is broken on `mech` that a repair could mend.
pub fn faults<'a>(mech: Fighter<'a>) -> impl Iterator<Item = Location> + 'a {
    let limbs = Limb::ALL.iter().copied().filter(move |&limb| mech.frame.limb(limb) == LimbState::Disabled);
    limbs.map(Location::Limb).chain(mech.conditions.iter().any(is_reactor_fault).then_some(Location::Reactor))
}

fn is_reactor_fault(condition: Condition) -> bool {
    matches!(condition, Condition::ReactorDamaged | Condition::Meltdown)
}

pub(super) fn check_repair(
    field: &Field,
    mech: Fighter,
    patient: Fighter,
    at: Location,
) -> Result<(), Refusal> {
    require(patient.team == mech.team && faults(patient).any(|each| each == at), Refusal::NothingToHeal)?;
    require(patient.id() == mech.id() || patient.zone() == mech.zone(), ArenaRefusal::NotHere.into())?;
    match at {
        _ if mech.carries(Equipment::Welder) => Ok(()),
        Location::Limb(limb) => {
            require(!patient.frame.patched.contains(&limb), ArenaRefusal::Patched.into())?;
            check_unguarded(field, mech)
        }
        _ => Err(Refusal::NotOffered),
    }
}

pub(super) fn check_unguarded(field: &Field, mech: Fighter) -> Result<(), Refusal> {
    require(field.guards(mech.team, mech.zone()).next().is_none(), ArenaRefusal::UnderGuard.into())
}

pub(super) fn repair(patient: Fighter, at: Location, out: &mut Out) {
    match at {
        Location::Limb(limb) => {
            out.emit(ArenaEvent::LimbChanged { mech: patient.id(), limb, state: LimbState::Intact })
        }
        _ => lift(patient.view, is_reactor_fault, out),
    }
}

/// The hand that would take a weapon: an empty one, or one whose gun is. A full one must put its own down.
pub fn taking_hand(mech: Fighter) -> Option<Limb> {
    let is_free = |&arm: &Limb| mech.frame.weapon_on(arm).is_none_or(|(_, held)| held.shots == Some(0));
    mech.frame.hands().find(is_free).or(mech.frame.hands().last())
}

/// Whether `mech` would have to roll for the shots that are left in it.
pub fn is_foreign(mech: Fighter, dropped: Dropped) -> bool {
    dropped.owner != mech.id() && !dropped.weapon.kind.is_melee() && dropped.weapon.shots.is_none()
}

pub(super) fn check_pick_up(field: &Field, mech: Fighter, number: u8) -> Result<(), Refusal> {
    field.state().dropped_in(mech.zone(), number).ok_or(ArenaRefusal::NotHere)?;
    require(taking_hand(mech).is_some(), ArenaRefusal::NoHand.into())?;
    require(mech.frame.weapons.len() < MAX_WEAPONS, Refusal::NotOffered)
}

pub(super) fn pick_up(field: &Field, mech: Fighter, number: u8, out: &mut Out) -> Option<()> {
    let dropped @ Dropped { weapon, .. } = *field.state().dropped_in(mech.zone(), number)?;
    let (from, _) = (0..=u8::MAX).zip(&field.state().dropped).find(|&(_, &each)| each == dropped)?;
    let arm = taking_hand(mech)?;
    mech.frame.weapon_on(arm).into_iter().for_each(|(held, _)| drop_weapon(mech, held, out));
    let shots = is_foreign(mech, dropped)
        .then(|| out.roll_one(mech.id(), 2, ArenaRoll::ShotsLeft.into()))
        .or(weapon.shots);
    out.emit(ArenaEvent::WeaponTaken {
        mech: mech.id(),
        from,
        weapon: Weapon { mount: Mount::Hand(arm), shots, ..weapon },
    });
    Some(())
}

/// Only a hand-held weapon survives coming off.
pub(super) fn drop_weapon(mech: Fighter, id: WeaponId, out: &mut Out) {
    let is_loose = |weapon: Weapon| matches!(weapon.mount, Mount::Hand(_)) && weapon.shots != Some(0);
    part_with(mech, id, mech.frame.weapon(id).is_some_and(is_loose), out);
}

pub(super) fn drop_if_hand_held(mech: Fighter, id: WeaponId, out: &mut Out) {
    if mech.frame.weapon(id).is_some_and(|weapon| matches!(weapon.mount, Mount::Hand(_))) {
        drop_weapon(mech, id, out);
    }
}

pub(super) fn destroy_weapon(mech: Fighter, id: WeaponId, out: &mut Out) {
    part_with(mech, id, false, out);
}

fn part_with(mech: Fighter, id: WeaponId, is_dropped: bool, out: &mut Out) {
    let Some(Weapon { kind, .. }) = mech.frame.weapon(id) else { return };
    let goes_with_it = |each: Condition| {
        each.locked_weapon() == Some(id)
            || matches!(each, Condition::Suppressing { weapon, .. } if weapon == id)
    };
    lift(mech.view, goes_with_it, out);
    out.emit(ArenaEvent::WeaponLost { mech: mech.id(), weapon: id, kind, is_dropped });
}
