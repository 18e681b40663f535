//! The only code that changes a table.
//!
//! The server and every mirror run it, so it decides nothing and trusts nothing: an event about a
//! unit that doesn't exist is ignored, and no number can overflow.

use bevy_ecs::{prelude::*, query::QueryData, system::SystemParam};

use super::{Event, Order, Prompts, board::Index, step::Ledger};
use crate::{
    heat::Heat,
    hunt::{
        actions::Action,
        conditions::Conditions,
        kaiju::{Insides, Kaiju, KaijuTurn, Part, Signature},
        kaiju_turn::Announcement,
        mech::{Fate, Loadout, Pilot, Record, Stats, Turn},
        roll::{Purpose, Roll},
    },
    ids::{KaijuId, MechId, PartId, PromptId, UnitId, ZoneId},
    phases::{Ending, Phase, Round},
    zones::{Collateral, District, Position},
};

#[derive(QueryData)]
#[query_data(mutable)]
struct TableMut {
    round: &'static mut Round,
    phase: &'static mut Phase,
    collateral: &'static mut Collateral,
    prompts: &'static mut Prompts,
    ending: &'static mut Ending,
}

#[derive(QueryData)]
#[query_data(mutable)]
struct MechMut {
    stats: &'static mut Stats,
    pilot: &'static mut Pilot,
    heat: &'static mut Heat,
    loadout: &'static mut Loadout,
    conditions: &'static mut Conditions,
    turn: &'static mut Turn,
    record: &'static mut Record,
    position: &'static mut Position,
}

#[derive(QueryData)]
#[query_data(mutable)]
struct KaijuMut {
    kaiju: &'static mut Kaiju,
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
    districts: Query<'w, 's, &'static mut District>,
    mechs: Query<'w, 's, MechMut, Without<Kaiju>>,
    kaiju: Query<'w, 's, KaijuMut>,
    parts: Query<'w, 's, (&'static mut Part, &'static mut Insides)>,
}

impl<'s> Changes<'_, 's> {
    pub fn apply(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::PhaseBegan { round, phase } => self.begin_phase(round, phase),
            Event::Ended { outcome } => {
                self.table.ending.0 = Some(outcome);
                self.table.prompts.open.clear();
                self.mechs.iter_mut().for_each(|mut mech| mech.turn.acting = false);
                self.kaiju.iter_mut().for_each(|mut kaiju| kaiju.turn.acting = false);
                self.ledger.as_mut()?.suspended.clear();
            }
            Event::Rolled(ref roll) => self.count(roll)?,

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

            Event::Ranked { mech, rank } => self.mech(mech)?.turn.rank = rank,
            Event::TurnBegan { unit: UnitId::Mech(mech) } => self.mech(mech)?.turn.begin(),
            Event::TurnEnded { unit: UnitId::Mech(mech) } => {
                let first_strike = *self.table.phase == Phase::FirstStrike;
                let mut turn = self.mech(mech)?.turn;
                (turn.acting, turn.pushed) = (false, false);
                turn.strike_first &= !first_strike;
            }
            Event::TurnBegan { unit: UnitId::Kaiju(kaiju) } => self.kaiju(kaiju)?.turn.acting = true,
            Event::TurnEnded { unit: UnitId::Kaiju(kaiju) } => self.kaiju(kaiju)?.turn.acting = false,
            Event::Waited { mech } => {
                let mut turn = self.mech(mech)?.turn;
                (turn.acting, turn.waited) = (false, true);
            }
            Event::Armed { mech, order, on } => {
                let mut mech = self.mech(mech)?;
                mech.turn.order_changes = mech.turn.order_changes.saturating_add(1);
                match order {
                    Order::StrikeFirst => mech.turn.strike_first = on,
                    Order::System(system) => mech.loadout.fitting_mut(system)?.armed = on,
                }
            }
            Event::Acted { mech, action, cost } => {
                let mut mech = self.mech(mech)?;
                mech.turn.trail.extend(matches!(action, Action::Move(_)).then_some(mech.position.0));
                mech.turn.take(action, cost);
            }
            Event::TurnSpent { mech } => self.mech(mech)?.turn.spent = true,
            Event::Pushed { mech } => self.mech(mech)?.turn.pushed = true,
            Event::StuntProposed { mech, .. } => {
                let mut turn = self.mech(mech)?.turn;
                turn.stunts = turn.stunts.saturating_add(1);
            }
            Event::ActionGranted { mech } => self.mech(mech)?.turn.granted = true,
            Event::Moved { unit: UnitId::Mech(mech), to } => self.mech(mech)?.position.0 = to,
            Event::Moved { unit: UnitId::Kaiju(kaiju), to } => self.kaiju(kaiju)?.position.0 = to,

            Event::ShotHeld { mech, shot } => self.mech(mech)?.turn.held = shot,
            Event::PartHit { by, part, damage } => {
                add(&mut self.mech(by)?.record.damage_dealt, damage);
                add(&mut self.kaiju(part.kaiju)?.turn.damage_taken, damage);
            }

            Event::Soaked { mech, system, damage } => {
                add(&mut self.mech(mech)?.loadout.fitting_mut(system)?.spent, damage)
            }
            Event::Damaged { mech, stat, damage, .. } => {
                let mut mech = self.mech(mech)?;
                mech.stats.lower(stat, damage);
                add(&mut mech.record.damage_taken, damage.into());
            }
            Event::Overflowed { mech, damage } => add(&mut self.mech(mech)?.pilot.overflow, damage),
            Event::Breached { mech, breach } => {
                let mut mech = self.mech(mech)?;
                add(&mut mech.record.breaches, 1);
                add(&mut mech.pilot.coreshock, breach.coreshock());
            }
            Event::MechLost { mech, fate } => {
                let mut mech = self.mech(mech)?;
                (mech.record.fate, mech.turn.acting, mech.turn.held) = (Some(fate), false, None);
                if fate == Fate::Exploded {
                    mech.stats.now = [0; 3];
                }
            }
            Event::ConditionGained { mech, condition } | Event::ConditionChanged { mech, condition } => {
                self.mech(mech)?.conditions.set(condition);
            }
            Event::ConditionEnded { mech, condition } => self.mech(mech)?.conditions.remove(condition),
            Event::HeatChanged { mech, heat, change, .. } => {
                let mut gauge = self.mech(mech)?.heat;
                gauge.level = heat;
                gauge.unchecked |= change > 0;
            }

            Event::SystemUsed { mech, system } => {
                add(&mut self.mech(mech)?.loadout.fitting_mut(system)?.spent, 1)
            }
            Event::SystemFocused { mech, system, on } => {
                self.mech(mech)?.loadout.fitting_mut(system)?.focus = on
            }
            Event::SystemShocked { mech, system } => {
                let mut loadout = self.mech(mech)?.loadout;
                let fitting = loadout.fitting_mut(system)?;
                (fitting.working, fitting.focus) = (false, None);
            }

            Event::PartHidden(ref part) | Event::PartRevealed(ref part) => {
                *self.part(part.id)?.0 = part.clone()
            }
            Event::VitalsKnown { part, ref vitals } => self.part(part)?.1.0 = Some(*vitals.clone()),
            Event::HitPointsChanged { part, hit_points } => {
                self.part(part)?.1.0.as_mut()?.hit_points = hit_points
            }
            Event::PartWounded { part, wound } => self.part(part)?.0.wound = wound,
            Event::KaijuSlain { kaiju } => {
                let mut kaiju = self.kaiju(kaiju)?;
                (kaiju.kaiju.slain, kaiju.turn.acting) = (true, false);
            }
            Event::Announced { kaiju, what: Announcement::Stride(_) } => self.kaiju(kaiju)?.turn.moved = true,
            Event::Announced { kaiju, what: Announcement::Strike { part, .. } } => {
                let mut turn = self.kaiju(kaiju)?.turn;
                turn.uses = turn.uses.saturating_add(1);
                self.part(part?)?.0.used = true;
            }
            Event::HiddenPartUsed { part } => self.part(part)?.0.used = true,
            Event::Telegraphed { kaiju, zone } => self.kaiju(kaiju)?.signature.telegraph = Some(zone),
            Event::TelegraphBroken { kaiju } => self.kaiju(kaiju)?.signature.telegraph = None,
            Event::SignatureChanged { part } => self.kaiju(part.kaiju)?.signature.part = part,
            Event::SignatureUsed { kaiju } => {
                let round = self.table.round.number;
                let mut signature = self.kaiju(kaiju)?.signature;
                (signature.telegraph, signature.last_used) = (None, round);
            }
            Event::WeakPoint { kaiju, open } => self.kaiju(kaiju)?.signature.exposed = open,

            Event::Wrecked { zone, blocks, civilians } => {
                let mut district = self.district(zone)?;
                district.wrecked = district.wrecked.saturating_add(blocks);
                district.civilians = district.civilians.saturating_sub(civilians);
                add(&mut self.table.collateral.lost, u16::from(blocks) + u16::from(civilians));
            }
            Event::HazardSpread { zone, hazard } => self.district(zone)?.hazard = Some(hazard),

            // The board spawns the first; the rest are told for the story's sake.
            Event::Began(_)
            | Event::TimedOut { .. }
            | Event::StuntRuled { .. }
            | Event::Dodged { .. }
            | Event::Malfunctioned { .. }
            | Event::SystemFizzled { .. }
            | Event::Struck { .. }
            | Event::Thwarted { .. } => {}
        }
        Some(())
    }

    fn begin_phase(&mut self, round: u8, phase: Phase) {
        self.table.round.number = round;
        *self.table.phase = phase;
        if phase != Phase::Upkeep {
            return;
        }
        for mut mech in &mut self.mechs {
            mech.turn.reset();
            mech.loadout.systems.iter_mut().for_each(|fitting| fitting.spent = 0);
        }
        self.kaiju.iter_mut().for_each(|mut kaiju| *kaiju.turn = KaijuTurn::default());
        self.parts.iter_mut().for_each(|(mut part, _)| part.used = false);
    }

    fn count(&mut self, roll: &Roll) -> Option<()> {
        if let Some(ledger) = &mut self.ledger {
            ledger.rolls[roll.stream as usize] = roll.index.saturating_add(1);
        }
        match (roll.by, &roll.purpose) {
            (UnitId::Mech(mech), Purpose::Strain { .. }) => add(&mut self.mech(mech)?.turn.strains, 1),
            (UnitId::Mech(mech), Purpose::HeatCheck { .. }) => self.mech(mech)?.heat.unchecked = false,
            _ => {}
        }
        Some(())
    }

    fn mech(&mut self, id: MechId) -> Option<MechMutItem<'_, 's>> {
        self.mechs.get_mut(*self.index.mechs.get(id.index())?).ok()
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
