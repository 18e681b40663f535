//! What events do to mechs' turns: actions paid for, moves made and taken back, and what mods remember.

use super::{Changes, add, add_one};
use crate::{
    engine::Event,
    hunt::{
        actions::{Action, Kind},
        cost::{Cost, Slot},
    },
    ids::{KaijuId, MechId, UnitId, ZoneId},
    mech::turn::Undo,
    phases::Phase,
    roll::{Purpose, Roll},
};

impl Changes<'_, '_> {
    pub(super) fn apply_to_turns(&mut self, event: &Event) -> Option<()> {
        if let Some(mech) = whose_move_stands(event) {
            self.mech(mech.pilot())?.turn.undo = None;
        }
        match *event {
            Event::PhaseBegan { phase: Phase::Upkeep, .. } => {
                self.mechs.iter_mut().for_each(|mut mech| mech.turn.reset())
            }
            Event::Ended { .. } => self.mechs.iter_mut().for_each(|mut mech| mech.turn.acting = false),
            Event::Rolled(ref roll) if roll.kept.is_none() => self.count(roll)?,

            Event::Ranked { mech, rank } => self.mech(mech)?.turn.rank = rank,
            Event::TurnBegan { unit: UnitId::Mech(mech) } => self.mech(mech)?.turn.begin(),
            Event::TurnEnded { unit: UnitId::Mech(id) } => {
                let first_strike = *self.table.phase == Phase::FirstStrike;
                self.for_each_drone(id, |_, mut drone| drone.turn.may_follow = false);
                let mut mech = self.mech(id)?;
                (mech.turn.acting, mech.turn.pushed) = (false, false);
                mech.orders.strike_first &= !first_strike;
            }
            Event::Waited { mech } => {
                let mut turn = self.mech(mech)?.turn;
                (turn.acting, turn.waited) = (false, true);
            }
            Event::Ordered { mech, .. } => add_one(&mut self.mech(mech.pilot())?.turn.second_thoughts),
            Event::Acted { mech, action, cost, undoable } => self.act(mech, action, cost, undoable)?,
            Event::TurnSpent { mech } => self.mech(mech)?.turn.spent = true,
            Event::Pushed { mech } => {
                let mut mech = self.mech(mech)?;
                mech.turn.pushed = true;
                add(&mut mech.record.daring, 1);
            }
            Event::StuntProposed { mech, .. } => add_one(&mut self.mech(mech)?.turn.stunts),
            Event::ActionGranted { mech } => self.mech(mech)?.turn.granted = true,

            Event::Moved { unit: UnitId::Mech(id), to } => {
                let from = self.carry(id, to)?;
                let approached = self.approached(from, to)?;
                let mut turn = self.mech(id)?.turn;
                turn.trail.push(approached);
                turn.undo = turn.undo.filter(|undo| undo.to == to);
            }
            Event::MoveUndone { mech } => {
                let undo = self.mech(mech)?.turn.take_back()?;
                self.carry(mech, undo.from)?;
            }

            Event::ShotHeld { mech, shot } => self.mech(mech)?.turn.held = shot,
            Event::MechHit { mech, by } => self.mech(mech)?.turn.hit_by.push(by),
            Event::RerollCalled { passenger } => self.mech(passenger)?.turn.has_called_reroll = true,
            Event::MechLost { mech, .. } => {
                let mut turn = self.mech(mech)?.turn;
                (turn.acting, turn.held) = (false, None);
            }
            _ => {}
        }
        Some(())
    }

    fn act(&mut self, id: MechId, action: Action, cost: Cost, undoable: bool) -> Option<()> {
        // One Move action moves every drone, one at a time, until the pilot does something else.
        let is_drone_move = id.is_drone() && action.kind() == Kind::Move;
        self.for_each_drone(id.pilot(), |each, mut drone| {
            drone.turn.may_follow =
                is_drone_move && each != id && (drone.turn.may_follow || cost.slot != Slot::None);
        });
        let mut actor = self.mech(id)?;
        actor.turn.taken.push(action);
        let (from, mut turn) = (actor.position.0, self.mech(id.pilot())?.turn);
        if let (Action::Move(to), true) = (action, undoable) {
            turn.undo = Some(Undo { from, to, slot: cost.slot, was_committed: turn.committed });
        }
        turn.pay(action.kind(), cost);
        Some(())
    }

    /// Puts a mech and its docked drones in a zone, and returns the one that they left.
    fn carry(&mut self, id: MechId, to: ZoneId) -> Option<ZoneId> {
        let from = std::mem::replace(&mut self.mech(id)?.position.0, to);
        self.for_each_drone(id, |_, mut drone| {
            if drone.position.0 == from && drone.record.fate.is_none() {
                drone.position.0 = to;
            }
        });
        Some(from)
    }

    /// The kaiju that are nearer to `to` than to `from`.
    fn approached(&self, from: ZoneId, to: ZoneId) -> Option<Vec<KaijuId>> {
        let routes = |zone: ZoneId| self.routes.get(*self.index.zones.get(zone.index())?).ok();
        let (before, after) = (routes(from)?, routes(to)?);
        let all = self.kaiju.iter_many(&self.index.kaiju).matched();
        Some(
            all.filter(|each| after.steps_to(each.position.0) < before.steps_to(each.position.0))
                .map(|each| each.kaiju.id)
                .collect(),
        )
    }

    fn count(&mut self, roll: &Roll) -> Option<()> {
        let UnitId::Mech(id) = roll.by else { return None };
        match roll.purpose {
            Purpose::Strain { .. } => {
                let mut pilot = self.mech(id.pilot())?;
                add(&mut pilot.turn.strains, 1);
                add(&mut pilot.record.daring, 1);
            }
            Purpose::Dodge(_) => self.mech(id)?.turn.has_rolled_dodge = true,
            Purpose::Attack { shot, .. } => self.mech(id)?.turn.fired.push(shot.weapon),
            Purpose::HeatCheck { .. } => self.mech(id)?.heat.unchecked = false,
            _ => {}
        }
        Some(())
    }
}

/// The mech that can no longer undo its last move, now that this has happened.
fn whose_move_stands(event: &Event) -> Option<MechId> {
    let unit = match *event {
        Event::Rolled(ref roll) => roll.by,
        Event::Asked(ref prompt) => prompt.asked,
        Event::TurnEnded { unit } => unit,
        Event::MoveStands { mech }
        | Event::Acted { mech, .. }
        | Event::Pushed { mech }
        | Event::Waited { mech }
        | Event::StuntProposed { mech, .. }
        | Event::ShotHeld { mech, .. }
        | Event::Damaged { mech, .. }
        | Event::SystemSet { mech, .. }
        | Event::SystemUsed { mech, .. }
        | Event::ConditionGained { mech, .. }
        | Event::ConditionEnded { mech, .. } => mech.into(),
        _ => return None,
    };
    if let UnitId::Mech(mech) = unit { Some(mech) } else { None }
}
