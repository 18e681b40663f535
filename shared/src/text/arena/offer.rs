//! Arena choices and questions, by name.

use super::{count, location, ruling, side, weapon_label};
use crate::{
    arena::{Act, ArenaQuestion, Move, missions::Task, state::Dropped},
    engine::Field,
    ids::{MechId, WeaponId},
    text::{unit_name, zone_name},
};

fn means(field: &Field, mech: MechId, weapon: Option<WeaponId>) -> String {
    weapon.map_or("Club".into(), |weapon| weapon_label(field, mech, weapon))
}

/// Like "Rifle", or "Late Fee's left Rifle" if two lie there.
fn salvage(field: &Field, mech: MechId, number: u8) -> Option<String> {
    let (state, zone) = (field.state(), field.zone_of(mech.into())?);
    let &Dropped { weapon, owner, .. } = state.dropped_in(zone, number)?;
    let alike = state.dropped.iter().filter(|each| (each.zone, each.weapon.kind) == (zone, weapon.kind));
    Some(match alike.count() {
        1 => weapon.kind.to_string(),
        _ => format!("{}'s {} {}", unit_name(field, owner), side(weapon.mount).to_lowercase(), weapon.kind),
    })
}

/// `asked` is the question that it answers.
pub(in crate::text) fn label(
    field: &Field,
    mech: MechId,
    play: Move,
    asked: Option<&ArenaQuestion>,
) -> String {
    let place = |zone| zone_name(field, zone);
    match play {
        Move::Landscape(zone, feature) => format!("Add {feature} to {}", place(zone)),
        Move::Deploy(zone) => format!("Deploy in {}", place(zone)),
        Move::Act(deed) => act(field, mech, deed),
        Move::Cover(zone) => format!("Take cover in {}", place(zone)),
        Move::Take(at) => format!("Take it on the {}", location(field, mech, at)),
        Move::Counter(stake) => format!("Counter: {stake}"),
        Move::BowOut(zone) => format!("Bow out to {}", place(zone)),
        Move::Flee(zone) => format!("Flee to {}", place(zone)),
        Move::Punish(weapon, at) => {
            let target =
                if let Some(&ArenaQuestion::FreeAttack { target, .. }) = asked { target } else { mech };
            format!("{} on its {}", means(field, mech, weapon), location(field, target, at))
        }
        Move::GoFirst(team) => format!("{team} goes first"),
        Move::Rule(given) => ruling(given),
    }
}

pub fn act(field: &Field, mech: MechId, act: Act) -> String {
    let (name, place) = (|id: MechId| unit_name(field, id), |zone| zone_name(field, zone));
    let (gun, cargo) = (|weapon| weapon_label(field, mech, weapon), field.state().goal.cargo_name());
    match act {
        Act::Run(to) => format!("Run to {}", place(to)),
        Act::Teleport(to) => format!("Teleport to {}", place(to)),
        Act::Face(target) => format!("Face {}", name(target)),
        Act::Shoot { weapon, target } => format!("{} at {}", gun(weapon), name(target)),
        Act::Aim { weapon, target, at } => {
            format!("Aim {} at {}'s {}", gun(weapon), name(target), location(field, target, at))
        }
        Act::Suppress { weapon, zone } => format!("Suppress {} with {}", place(zone), gun(weapon)),
        Act::Stab { weapon, target } => format!("{} at {}", means(field, mech, weapon), name(target)),
        Act::Grab { target, stake } => format!("{stake} {}", name(target)),
        Act::Grenade(zone) => format!("Grenade into {}", place(zone)),
        Act::Plant(target) => format!("Plant a grenade on {}", name(target)),
        Act::CallStrike(zone) => format!("Orbital strike on {}", place(zone)),
        Act::Hide => "Lie in wait".into(),
        Act::Repair(patient, at) if patient == mech => format!("Repair {}", location(field, mech, at)),
        Act::Repair(patient, at) => format!("Repair {}'s {}", name(patient), location(field, patient, at)),
        Act::PickUp(number) => {
            format!("Pick up {}", salvage(field, mech, number).unwrap_or("a weapon".into()))
        }
        Act::Recover(condition) => condition.remedy().unwrap_or("Recover").into(),
        Act::BreakFree => "Break free".into(),
        Act::PowerDown => "Power down".into(),
        Act::Vent => "Vent".into(),
        Act::Mesmerise(target) => format!("Mesmerise {}", name(target)),
        Act::Infest(target) => format!("Crawl into {}", name(target)),
        Act::Task(Task::Lift(_)) => format!("Pick up the {cargo}"),
        Act::Task(Task::Throw(mate)) => format!("Throw the {cargo} to {}", name(mate)),
        Act::Task(Task::Sprint) => "Sprint".into(),
        Act::Task(Task::Evacuate) => "Evacuate a crowd".into(),
        Act::Task(Task::Wreck) => "Wreck a block".into(),
        Act::Task(Task::Switch) => "Throw the points".into(),
        Act::Overrun => "Move again".into(),
        Act::DigIn => "Dig in".into(),
        Act::Taunt => "Taunt".into(),
        Act::Arm => "Start the countdown".into(),
        Act::Eject => "Eject".into(),
        Act::Yield => "Yield".into(),
    }
}

pub(in crate::text) fn question(field: &Field, question: &ArenaQuestion) -> String {
    let name = |id: MechId| unit_name(field, id);
    match *question {
        ArenaQuestion::Cover { mech, from } => {
            format!("{} fires at {}. Run for cover?", name(from), name(mech))
        }
        ArenaQuestion::Impact(blow) => {
            let by = blow.by.map(|by| format!(" from {}", name(by))).unwrap_or_default();
            let ask =
                if blow.location.is_some() { "Take it, or Dodge?" } else { "Where does the next land?" };
            let ask = if blow.hits == 1 && blow.location.is_none() { "Where does it land?" } else { ask };
            format!("{} faces {}{by}. {ask}", name(blow.victim), count(blow.hits, "hit"))
        }
        ArenaQuestion::Counter { mech, against, stake } => {
            format!(
                "{} grabs {}, with the stake {stake}. What does it suffer if it loses?",
                name(against),
                name(mech)
            )
        }
        ArenaQuestion::Tie { mech, against, hits } => {
            format!(
                "{} ties with {}. Roll again for {}, or bow out?",
                name(mech),
                name(against),
                count(hits, "hit")
            )
        }
        ArenaQuestion::Flee { mech, from } => {
            format!("{} closes in. Does {} try to get away?", name(from), name(mech))
        }
        ArenaQuestion::FreeAttack { mech, target } => {
            format!("{} is venting. Where does {} hit it?", name(target), name(mech))
        }
        ArenaQuestion::Initiative(_) => "The teams are level on advantages. Who goes first?".into(),
        ArenaQuestion::Stunt { mech, ref words } => {
            format!("{} tries \"{words}\". What does it take?", name(mech))
        }
    }
}
