//! What events do to an Arena's mechs, terrain and scores.

use std::mem::{swap, take};

use super::{Changes, add_one, take_one};
use crate::{
    arena::{
        Act, ArenaEvent,
        fighter::{Cockpit, Frame, Secret, Tactics},
        kit::{LimbState, Size},
        running::Halt,
        state::Dropped,
        turn::allowance,
    },
    engine::Event,
    ids::{MechId, UnitId},
    phases::Phase,
};

impl Changes<'_, '_> {
    pub(super) fn apply_to_arena(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::Arena(ref event) => {
                self.apply_to_fighters(event);
                self.apply_to_match(event);
            }
            Event::PhaseBegan { phase: Phase::Upkeep, .. } => {
                self.table.state.cover.clear();
                for mut fighter in &mut self.fighters {
                    let Tactics { facing, is_on_the_move, last_hit_by, taken, .. } =
                        take(&mut *fighter.tactics);
                    *fighter.tactics = Tactics {
                        facing,
                        is_on_the_move,
                        last_hit_by,
                        last_round: taken,
                        ..Tactics::default()
                    };
                }
            }
            Event::TurnBegan { unit: UnitId::Mech(pilot) } => {
                let is_own_turn = self.table.phase.team().is_some();
                for id in [pilot, pilot.drone(1)] {
                    let tactics = &mut *self.fighter(id)?.tactics;
                    (tactics.actions_used, tactics.has_moved) = (0, false);
                    tactics.is_on_the_move &= !is_own_turn;
                }
            }
            _ => {}
        }
        Some(())
    }

    fn apply_to_fighters(&mut self, event: &ArenaEvent) -> Option<()> {
        match *event {
            ArenaEvent::Landscaped { by: Some(mech), .. } => {
                add_one(&mut self.fighter(mech)?.tactics.features_added)
            }
            ArenaEvent::Acted { mech, act } => self.pay_for(mech, act)?,
            ArenaEvent::Faced { mech, towards } => self.fighter(mech)?.tactics.facing = Some(towards),
            ArenaEvent::Ran { mech } => self.fighter(mech)?.tactics.is_on_the_move = true,
            ArenaEvent::Halted { mech, why: Halt::Slowed } => {
                add_one(&mut self.fighter(mech)?.tactics.actions_used)
            }
            ArenaEvent::Fled { mech, .. } => self.fighter(mech)?.tactics.has_fled = true,
            ArenaEvent::MoveGranted { mech } => self.fighter(mech)?.tactics.has_moved = false,
            ArenaEvent::Fired { by, weapon, .. } => {
                let weapon =
                    self.fighter(by)?.frame.into_inner().weapons.get_mut(weapon.index())?.as_mut()?;
                take_one(weapon.shots.as_mut()?);
            }

            ArenaEvent::Hit { by, mech } => {
                super::add(&mut self.mech(mech)?.record.damage_taken, 1);
                self.fighter(mech)?.tactics.last_hit_by = Some(by?);
                super::add(&mut self.mech(by?.pilot())?.record.damage_dealt, 1);
            }
            ArenaEvent::LimbChanged { mech, limb, state } => {
                let mut frame = self.fighter(mech)?.frame;
                frame.limbs[limb as usize] = state;
                (state == LimbState::Intact && !frame.patched.contains(&limb))
                    .then(|| frame.patched.push(limb));
            }
            ArenaEvent::Injured { mech, injuries } => self.fighter(mech)?.cockpit.injuries = injuries,
            ArenaEvent::WeaponLost { mech: owner, weapon, is_dropped, .. } => {
                let weapon = self.fighter(owner)?.frame.weapons.get_mut(weapon.index())?.take()?;
                let zone = self.mech(owner)?.position.0;
                let state = &mut *self.table.state;
                state.dropped.extend(is_dropped.then_some(Dropped {
                    number: state.drops,
                    zone,
                    weapon,
                    owner,
                }));
                state.drops = state.drops.wrapping_add(is_dropped.into());
            }
            ArenaEvent::WeaponTaken { mech, from, weapon } => {
                self.fighter(mech)?.frame.weapons.push(Some(weapon));
                let (dropped, from) = (&mut self.table.state.dropped, usize::from(from));
                (from < dropped.len()).then(|| dropped.remove(from));
            }
            ArenaEvent::ChargeUsed { mech } => take_one(&mut self.fighter(mech)?.frame.charges),

            ArenaEvent::Converted { mech, team } => {
                self.mech(mech)?.turn.acting = false;
                *self.fighter(mech)?.team = team;
                *self.fighter(mech.drone(1))?.team = team;
            }
            ArenaEvent::Infested { mech, host } => {
                let pair = [self.index.mech(mech)?, self.index.mech(host)?];
                let [mut sludge, mut victim] = self.fighters.get_many_mut(pair).ok()?;
                swap(&mut *sludge.frame, &mut *victim.frame);
                victim.tactics.last_hit_by = Some(mech);
                let [mut sludge, mut victim] = self.mechs.get_many_mut(pair).ok()?;
                swap(&mut *sludge.heat, &mut *victim.heat);
                swap(&mut *sludge.conditions, &mut *victim.conditions);
            }
            ArenaEvent::Emerged { mech } => {
                let mut fighter = self.fighter(mech)?;
                (*fighter.frame, *fighter.cockpit) = (Frame::bare(Size::D4), Cockpit::default());
                let mut mech = self.mech(mech)?;
                (mech.record.fate, *mech.heat, *mech.conditions) = Default::default();
            }
            ArenaEvent::Countdown { mech, left } => self.fighter(mech)?.cockpit.countdown = Some(left),
            ArenaEvent::Briefed { mech, agenda } => self.fighter(mech)?.secret.agenda = Some(agenda),
            ArenaEvent::Unmasked { mech, agenda, .. } => {
                *self.fighter(mech)?.secret = Secret { agenda: Some(agenda), is_out: true }
            }
            _ => {}
        }
        Some(())
    }

    fn pay_for(&mut self, id: MechId, act: Act) -> Option<()> {
        let is_own_turn = *self.table.phase != Phase::FirstStrike;
        let mut actor = self.fighter(id)?;
        actor.tactics.taken.extend(is_own_turn.then_some(act));
        actor.tactics.has_moved |= act.takes_move();
        actor.frame.upgrade.take_if(|_| matches!(act, Act::Teleport(_)));
        if act.takes_action() {
            let used = self.fighter(id.pilot())?.tactics.actions_used;
            let mut turn = self.mech(id.pilot())?.turn;
            match used < allowance(&turn) {
                true => add_one(&mut self.fighter(id.pilot())?.tactics.actions_used),
                false => turn.granted = false,
            }
        }
        Some(())
    }

    fn apply_to_match(&mut self, event: &ArenaEvent) -> Option<()> {
        let (round, state) = (self.table.round.number, &mut *self.table.state);
        match *event {
            ArenaEvent::Landscaped { zone, feature, .. } => self.district(zone)?.add(feature),
            ArenaEvent::Flattened { zone, feature } => self.district(zone)?.remove(feature),
            ArenaEvent::Initiative(ref tallies) => {
                state.order = tallies.iter().map(|each| each.team).collect()
            }
            ArenaEvent::Acted { act, .. } => state.is_hot |= act.is_attack(),
            ArenaEvent::Hit { by, .. } => state.is_hot |= by.is_some(),
            ArenaEvent::Covered { zone, from, .. } if !state.cover.contains(&(zone, from)) => {
                state.cover.push((zone, from))
            }
            ArenaEvent::Inbound { inbound, hired_by } => {
                state.inbound.push(inbound);
                state.camps.get_mut(hired_by? as usize)?.has_hired_strike = true;
            }
            ArenaEvent::Landed => state.inbound.retain(|each| each.round > round),
            ArenaEvent::CargoMoved { cargo, to } => *state.cargo.get_mut(usize::from(cargo))? = to,
            ArenaEvent::CheckpointPassed { mech } => add_one(&mut state.progress[mech.pilot().index()]),
            ArenaEvent::Finished { mech } => state.finishers.push(mech),
            ArenaEvent::Switched { zone, is_set } => {
                state.switches.retain(|&each| each != zone);
                state.switches.extend(is_set.then_some(zone));
            }
            ArenaEvent::Scored { team, points, .. } => {
                let camp = state.camps.get_mut(team as usize)?;
                camp.score = camp.score.saturating_add(points);
            }
            ArenaEvent::Called => state.is_called = true,
            ArenaEvent::Decided { victor } => state.victor = state.victor.or(Some(victor)),
            _ => {}
        }
        Some(())
    }
}
