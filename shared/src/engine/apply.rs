//! The only code that changes a table.
//!
//! The server and every mirror run it, so it decides nothing and trusts nothing: an event about a
//! unit that doesn't exist is ignored, and no number can overflow.

mod arena;
mod decrees;
mod kaiju;
mod mechs;
mod sortie;
mod turns;

use bevy_ecs::{prelude::*, query::QueryData, system::SystemParam};

use super::{Event, Prompts, board::Index, step::Ledger};
use crate::{
    arena::{
        fighter::{Cockpit, Frame, Secret, Tactics},
        state::Match,
    },
    heat::Heat,
    hunt::{
        errands::Support,
        kaiju::{Insides, Kaiju, KaijuTurn, Part, Signature},
        loadout::Loadout,
        mission::{Goal, Mission},
        orders::Orders,
        status::KaijuState,
    },
    ids::{KaijuId, MechId, PartId, PromptId, ZoneId},
    mech::{Pilot, Record, Stats, conditions::Conditions, turn::Turn},
    phases::{Ending, Phase, Round, Team},
    sortie::{
        character::{Dossier, Plan, Reserves, Track},
        engagement::Engagement,
    },
    zones::{Collateral, District, Position, Routes},
};

/// An undo takes this many times a decree's room in the record.
const UNDO_WEIGHT: u16 = 10;

#[derive(QueryData)]
#[query_data(mutable)]
struct TableMut {
    round: &'static mut Round,
    phase: &'static mut Phase,
    collateral: &'static mut Collateral,
    support: &'static mut Support,
    prompts: &'static mut Prompts,
    ending: &'static mut Ending,
    mission: &'static mut Mission,
    state: &'static mut Match,
    engagement: &'static mut Engagement,
}

#[derive(QueryData)]
#[query_data(mutable)]
struct CharacterMut {
    dossier: &'static mut Dossier,
    track: &'static mut Track,
    plan: &'static mut Plan,
    reserves: &'static mut Reserves,
}

#[derive(QueryData)]
#[query_data(mutable)]
struct FighterMut {
    team: &'static mut Team,
    frame: &'static mut Frame,
    cockpit: &'static mut Cockpit,
    tactics: &'static mut Tactics,
    secret: &'static mut Secret,
}

#[derive(QueryData)]
#[query_data(mutable)]
struct MechMut {
    stats: &'static mut Stats,
    pilot: &'static mut Pilot,
    heat: &'static mut Heat,
    loadout: &'static mut Loadout,
    conditions: &'static mut Conditions,
    orders: &'static mut Orders,
    turn: &'static mut Turn,
    record: &'static mut Record,
    position: &'static mut Position,
}

#[derive(QueryData)]
#[query_data(mutable)]
struct KaijuMut {
    kaiju: &'static mut Kaiju,
    state: &'static mut KaijuState,
    turn: &'static mut KaijuTurn,
    signature: &'static mut Signature,
    position: &'static mut Position,
}

#[derive(SystemParam)]
pub(super) struct Changes<'w, 's> {
    index: Res<'w, Index>,
    /// A mirror has none.
    ledger: Option<ResMut<'w, Ledger>>,
    table: Single<'w, 's, TableMut>,
    routes: Query<'w, 's, &'static Routes>,
    districts: Query<'w, 's, &'static mut District>,
    mechs: Query<'w, 's, MechMut, Without<Kaiju>>,
    fighters: Query<'w, 's, FighterMut>,
    characters: Query<'w, 's, CharacterMut>,
    kaiju: Query<'w, 's, KaijuMut>,
    parts: Query<'w, 's, (&'static mut Part, &'static mut Insides)>,
}

impl<'s> Changes<'_, 's> {
    /// Each part of the table takes what concerns it. An event that concerns none is told for the story's sake.
    pub fn apply(&mut self, event: &Event) {
        self.apply_to_table(event);
        self.apply_to_turns(event);
        self.apply_to_mechs(event);
        self.apply_to_kaiju(event);
        self.apply_to_arena(event);
        self.apply_to_sortie(event);
    }

    fn apply_to_table(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::PhaseBegan { round, phase } => {
                (self.table.round.number, *self.table.phase) = (round, phase)
            }
            Event::Ended { outcome, .. } => {
                self.table.ending.0 = Some(outcome);
                self.table.prompts.open.clear();
                self.ledger.as_mut()?.suspended.clear();
            }
            Event::Rolled(ref roll) => {
                self.ledger.as_mut()?.rolls[roll.stream as usize] = roll.index.saturating_add(1)
            }

            Event::Asked(ref prompt) => {
                self.table.prompts.next_id = PromptId(prompt.id.0.saturating_add(1));
                self.table.prompts.open.push(prompt.clone());
            }
            Event::Suspended { prompt, ref steps } => {
                self.ledger.as_mut()?.suspended.push((prompt, steps.clone()))
            }
            Event::PromptClosed { prompt } => {
                self.table.prompts.open.retain(|open| open.id != prompt);
                self.ledger.as_mut()?.suspended.retain(|&(open, _)| open != prompt);
            }

            Event::SupportPromised { mech, round } => self.table.support.promised = Some((mech, round)),
            Event::Wrecked { zone, blocks, civilians } => {
                let mut district = self.district(zone)?;
                district.wrecked = district.wrecked.saturating_add(blocks);
                district.civilians = district.civilians.saturating_sub(civilians);
                add(&mut self.table.collateral.lost, u16::from(blocks) + u16::from(civilians));
            }
            Event::HazardSpread { zone, hazard } => self.district(zone)?.hazard = Some(hazard),
            Event::Evacuated { zone } => take_one(&mut self.district(zone)?.civilians),
            Event::CarrionEaten { zone } => take_one(&mut self.district(zone)?.carrion),
            Event::WeaponDropped { zone, core } => self.district(zone)?.weapon = Some(core),
            Event::WeaponTaken { zone, .. } => self.district(zone)?.weapon = None,

            Event::Reserved(ref reserves) => self.ledger.as_mut()?.reserves.clone_from(reserves),
            Event::WaveArrived => {
                let waves = &mut self.table.mission.waves;
                waves.drain(..waves.len().min(1));
            }
            Event::Progressed { zone, amount } => self.progress(zone, amount)?,
            Event::ConvoyMoved { to } => self.table.mission.visited.push(to),
            Event::ConvoyHit => add_one(&mut self.table.mission.tally),

            Event::Decreed(ref decree) => {
                self.apply_decree(decree);
                add(&mut self.ledger.as_mut()?.overrides, 1);
            }
            Event::Rewound { .. } => {
                let ledger = self.ledger.as_mut()?;
                ledger.suspended.clear();
                add(&mut ledger.overrides, UNDO_WEIGHT);
            }
            _ => {}
        }
        Some(())
    }

    fn progress(&mut self, zone: ZoneId, amount: u8) -> Option<()> {
        let (round, mission) = (self.table.round.number, &mut *self.table.mission);
        (mission.tally, mission.worked_in) = (mission.tally.saturating_add(amount), round);
        mission.visited.push(zone);
        match mission.objective.goal {
            Goal::Evacuate => self.district(zone)?.civilians = 0,
            Goal::Harvest => take_one(&mut self.district(zone)?.carrion),
            _ => {}
        }
        Some(())
    }

    fn mech(&mut self, id: MechId) -> Option<MechMutItem<'_, 's>> {
        self.mechs.get_mut(self.index.mech(id)?).ok()
    }

    fn fighter(&mut self, id: MechId) -> Option<FighterMutItem<'_, 's>> {
        self.fighters.get_mut(self.index.mech(id)?).ok()
    }

    fn character(&mut self, id: MechId) -> Option<CharacterMutItem<'_, 's>> {
        self.characters.get_mut(self.index.mech(id)?).ok()
    }

    fn for_each_drone(&mut self, pilot: MechId, mut change: impl FnMut(MechId, MechMutItem)) {
        for (number, &entity) in (1..=u8::MAX).zip(self.index.drones_of(pilot)) {
            self.mechs.get_mut(entity).into_iter().for_each(|drone| change(pilot.drone(number), drone));
        }
    }

    fn kaiju(&mut self, id: KaijuId) -> Option<KaijuMutItem<'_, 's>> {
        self.kaiju.get_mut(*self.index.kaiju.get(id.index())?).ok()
    }

    fn part(&mut self, id: PartId) -> Option<(Mut<'_, Part>, Mut<'_, Insides>)> {
        self.parts.get_mut(self.index.part(id)?).ok()
    }

    fn district(&mut self, id: ZoneId) -> Option<Mut<'_, District>> {
        self.districts.get_mut(*self.index.zones.get(id.index())?).ok()
    }
}

fn add(total: &mut u16, more: u16) {
    *total = total.saturating_add(more);
}

fn add_one(count: &mut u8) {
    *count = count.saturating_add(1);
}

fn take_one(count: &mut u8) {
    *count = count.saturating_sub(1);
}
