//! Laying a mission out on an empty table.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    ArenaEvent,
    fighter::{FighterBundle, Frame},
    kit::{Equipment, LimbState, Size},
    state::{ArenaSnapshot, Camp, Match, Whereabouts},
    weapons::{Mount, Weapon},
};
use crate::{
    content::{ArenaBuild, MechBuild, MissionSheet, Mode},
    dice::Commitment,
    engine::{Brief, Event, Field, Out, Snapshot, TableBundle},
    hunt::setup::enlist,
    ids::{MechId, ZoneId},
    mech::{Mech, MechBundle},
    options::Options,
    phases::{Phase, Round, Team},
};

/// All that a fight starts from, apart from its dice. It carries its own copy of the content.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub mission: MissionSheet,
    /// By seat. The seats go to each team in turn.
    pub squad: Vec<ArenaBuild>,
    pub options: Options,
}

impl Setup {
    /// The mission with its own mechs and the default options.
    pub fn standard(mission: &MissionSheet) -> Self {
        Self {
            mission: mission.clone(),
            squad: mission.squad_of(mission.seats()),
            options: mission.options(),
        }
    }
}

/// A mech or a drone, with the components that every mode gives it and those of the Arena.
type Machine = (MechBundle, FighterBundle);

pub(crate) fn deploy((InRef(setup), In(commitment)): (InRef<Setup>, In<Commitment>), mut out: Out) {
    let Setup { mission, squad, options } = setup;
    let (mut mechs, mut drones): (Vec<Machine>, Vec<Machine>) = Default::default();
    for (seat, build) in MechId::all().zip(squad) {
        let team = mission.team_of(seat);
        let start = mission.teams[team as usize].starts[0];
        let (mech, drone) = assemble(mechs.iter().map(|(each, _)| &each.mech), build, team, start, *options);
        mechs.push(mech);
        drones.extend(drone);
    }
    let camps = mission.teams.iter().map(|team| Camp {
        starts: team.starts.clone(),
        advantages: team.advantages.clone(),
        ..Camp::default()
    });
    let state = Match {
        goal: mission.goal,
        marks: mission.marks.clone(),
        camps: camps.collect(),
        cargo: mission.goal.cargo_sites(&mission.marks).iter().copied().map(Whereabouts::Lying).collect(),
        ..Match::default()
    };
    let fighters =
        mechs.iter().chain(&drones).map(|(each, fighter)| (each.mech.id, fighter.clone())).collect();
    // The Arena has no rules without Heat.
    let (title, options, backdrop) =
        (mission.name.clone(), Options { heat: true, ..*options }, mission.backdrop);
    out.emit(Event::Began(Box::new(Snapshot {
        table: TableBundle {
            brief: Brief { title, options, commitment, backdrop, mode: Mode::Arena, ..Brief::default() },
            round: Round { number: 0, last: mission.rounds },
            phase: Phase::Terrain,
            ..TableBundle::default()
        },
        zones: mission.zones.clone(),
        mechs: mechs.into_iter().map(|(mech, _)| mech).collect(),
        drones: drones.into_iter().map(|(drone, _)| drone).collect(),
        arena: Some(Box::new(ArenaSnapshot { state, fighters })),
        ..Snapshot::default()
    })));
}

/// Adds a mech to a fight that is under way. It first acts on its team's next turn.
pub(super) fn reinforce(field: &Field, build: &ArenaBuild, team: Team, zone: ZoneId, out: &mut Out) {
    let (mech, drone) = assemble(field.mechs().map(|each| each.mech), build, team, zone, field.options());
    out.emit(Event::Reinforced {
        mech: Box::new(mech.0.clone()),
        drones: drone.iter().map(|(each, _)| each.clone()).collect(),
    });
    for (each, fighter) in [mech].into_iter().chain(drone) {
        out.emit(ArenaEvent::Enlisted { mech: each.mech.id, fighter: Box::new(fighter) });
    }
}

/// The mech for the seat after the `others`, and its drone.
fn assemble<'a>(
    others: impl Iterator<Item = &'a Mech>,
    build: &ArenaBuild,
    team: Team,
    zone: ZoneId,
    options: Options,
) -> (Machine, Option<Machine>) {
    let mech = enlist(others, &MechBuild { paint: build.paint, ..MechBuild::bare(build.name.clone()) }, zone);
    let drone = (build.equipment == Equipment::Drone).then(|| {
        let identity =
            Mech { id: mech.mech.id.drone(1), name: format!("{}'s drone", mech.mech.name), ..mech.mech };
        let (limbs, weapons) = ([LimbState::Destroyed; 4], vec![Some(Weapon::sidearm(Mount::Head))]);
        let frame = Frame { limbs, weapons, ..Frame::bare(Size::D2) };
        (MechBundle { mech: identity, ..mech.clone() }, FighterBundle::new(team, frame, None))
    });
    ((mech, FighterBundle::new(team, build.frame(), build.pilot.filter(|_| options.weird_pilots))), drone)
}
