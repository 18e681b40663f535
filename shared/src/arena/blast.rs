//! Whatever hits a whole zone: grenades, exploding mechs, orbital strikes and trains.

use serde::{Deserialize, Serialize};

use super::{
    ArenaEvent,
    damage::{self, Blow, DamageStep},
    fighter::Fighter,
    kit::{Equipment, Location},
    missions::{self, Cue, Feat},
    pilots,
    rounds::RoundStep,
    terrain,
};
use crate::{
    engine::{Field, Out},
    heat::{HeatCause, HeatStep},
    ids::{MechId, ZoneId},
    mech::conditions::Condition,
    names::named,
};

/// In steps.
pub const GRENADE_RANGE: u8 = 1;
/// In points.
pub const STRIKE_FEE: i16 = 1;
const RADIATION: u16 = 10;

named! {
    Blast, "blast" {
        Grenade = "Grenade" => "One Chassis Hit on every mech in the zone.",
        Reactor = "Reactor Breach" => "One Chassis Hit on every mech in the zone.",
        Bomb = "Box of wires" => "Three Chassis Hits on every mech in the zone.",
        Orbital = "Orbital strike" => "Two Chassis Hits on every mech in the zone, and a crater.",
        Freight = "Freight train" => "One Chassis Hit on every mech on its line.",
        Bullet = "Bullet train" => "Two Chassis Hits on every mech on its line.",
        Fissile = "Fissile train" => "One Chassis Hit and 10 Heat for every mech on its line.",
        Explosives = "Explosives train" => "Three Chassis Hits on every mech where it derails.",
    }
}

impl Blast {
    pub const fn hits(self) -> u8 {
        match self {
            Self::Grenade | Self::Reactor | Self::Freight | Self::Fissile => 1,
            Self::Orbital | Self::Bullet => 2,
            Self::Bomb | Self::Explosives => 3,
        }
    }

    /// It runs through, and explodes nothing.
    pub const fn is_passing(self) -> bool {
        matches!(self, Self::Freight | Self::Bullet | Self::Fissile)
    }
}

/// Something that everyone can see coming.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inbound {
    pub blast: Blast,
    pub zone: ZoneId,
    /// It comes at the end of this round.
    pub round: u8,
    pub by: Option<MechId>,
}

pub(super) fn detonate(field: &Field, by: Option<MechId>, zone: ZoneId, blast: Blast, out: &mut Out) {
    let is_spent = |id| Some(id) == by && matches!(blast, Blast::Reactor | Blast::Bomb);
    let is_caught =
        |mech: &Fighter| mech.zone() == zone && !is_spent(mech.id()) && !(blast.is_passing() && mech.flies());
    explode(field, by, zone, blast, out);
    for mech in field.combatants().filter(is_caught) {
        let victim = mech.id();
        let radiation = (blast == Blast::Fissile)
            .then(|| damage::follow_up(mech, HeatStep::Gain(victim, RADIATION, HeatCause::Damage)));
        let blow = DamageStep::Strike(Blow::on_chassis(by, victim, blast.hits())).into();
        out.fork(by.unwrap_or(victim), [blow].into_iter().chain(radiation));
    }
}

fn explode(field: &Field, by: Option<MechId>, zone: ZoneId, blast: Blast, out: &mut Out) {
    out.emit(ArenaEvent::Blasted { zone, blast });
    if !blast.is_passing() {
        terrain::wreck(field, zone, out);
        out.then(Cue::Blasted { by, zone });
    }
    (blast == Blast::Orbital).then(|| terrain::scar(field, zone, out));
}

/// The hits on the target of a grenade at arm's length. `None` if it goes off inside.
pub fn planted_hits(mech: Fighter, target: Fighter) -> Option<u8> {
    match (
        target.holder() == Some(mech.id()),
        target.has(Condition::PilotExposed) && pilots::is_mortal(target),
    ) {
        (true, true) => None,
        (true, false) => Some(3),
        (false, _) => Some(2),
    }
}

/// Everyone else in the zone takes one hit, its thrower too, unless the target's own hull contains it.
pub(super) fn plant(field: &Field, mech: Fighter, target: Fighter, out: &mut Out) {
    let by = Some(mech.id());
    explode(field, by, mech.zone(), Blast::Grenade, out);
    let Some(hits) = planted_hits(mech, target) else {
        let mess =
            Blow { location: Some(Location::Pilot), has_begun: true, ..Blow::on_chassis(by, target.id(), 1) };
        return out.then(DamageStep::Strike(mess));
    };
    for victim in field.combatants().filter(|each| each.zone() == mech.zone()).map(|each| each.id()) {
        let blow = Blow::on_chassis(by, victim, if victim == target.id() { hits } else { 1 });
        out.fork(mech.id(), [DamageStep::Strike(blow).into()]);
    }
}

pub(super) fn call_strike(field: &Field, mech: Fighter, zone: ZoneId, out: &mut Out) {
    let is_subscriber = mech.frame.has_charge(Equipment::TungstenPlus);
    let round = field.round().number + u8::from(!is_subscriber);
    let inbound = Inbound { blast: Blast::Orbital, zone, round, by: Some(mech.id()) };
    out.emit(ArenaEvent::Inbound { inbound, hired_by: (!is_subscriber).then_some(mech.team) });
    match is_subscriber {
        true => out.emit(ArenaEvent::ChargeUsed { mech: mech.id() }),
        false => missions::score(mech.team, -STRIKE_FEE, Feat::Fee, out),
    }
}

/// Brings down all that is due this round, each on what the one before has left.
pub(super) fn land(field: &Field, out: &mut Out) {
    let due = || field.state().inbound.iter().filter(|each| each.round <= field.round().number);
    due().for_each(|each| out.then(RoundStep::Arrive(*each)));
    due().next().is_some().then(|| out.then(RoundStep::Landed));
}
