//! What events do to mechs: their stats, pilots, conditions, orders and systems.

use super::{Changes, add};
use crate::{
    engine::Event,
    hunt::{
        actions::Action,
        errands::Errand,
        gear::{Fitting, Mark, State},
        orders::Order,
        systems::System,
    },
    ids::MechId,
    mech::{Fate, Weapon},
    phases::Phase,
};

impl Changes<'_, '_> {
    pub(super) fn apply_to_mechs(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::PhaseBegan { phase: Phase::Upkeep, .. } => {
                for mut mech in &mut self.mechs {
                    mech.loadout.systems.iter_mut().for_each(|fitting| fitting.spent = 0);
                }
            }
            Event::Ordered { mech, order } => match order {
                Order::StrikeFirst(on) => self.mech(mech)?.orders.strike_first = on,
                Order::Protect(stat) => self.mech(mech)?.orders.protect = stat,
                Order::DodgeUnder(heat) => self.mech(mech)?.orders.dodge_under = heat,
                Order::System(system, policy) if mech.is_drone() => {
                    self.for_each_drone(mech.pilot(), |_, drone| {
                        drone
                            .loadout
                            .into_inner()
                            .fitting_mut(system)
                            .into_iter()
                            .for_each(|fitting| fitting.policy = policy)
                    })
                }
                Order::System(system, policy) => self.fitting(mech, system)?.policy = policy,
            },
            Event::Acted { mech, action: Action::Errand(Errand::Plead), .. } => {
                self.mech(mech)?.record.has_pleaded = true
            }
            Event::WeaponTaken { mech, core, .. } => {
                self.mech(mech)?.loadout.weapons.push(Weapon { core, mods: Vec::new() })
            }
            Event::Rescued { mech, by } => self.mech(mech)?.record.rescued_by = Some(by),
            Event::PartHit { by, damage, .. } => add(&mut self.mech(by.pilot())?.record.damage_dealt, damage),

            Event::Damaged { mech, stat, damage, .. } => {
                let mut mech = self.mech(mech)?;
                mech.stats.lower(stat, damage);
                add(&mut mech.record.damage_taken, damage.into());
            }
            Event::Repaired { mech, stat, amount } => self.mech(mech)?.stats.raise(stat, amount),
            Event::Overflowed { mech, damage, .. } => add(&mut self.mech(mech)?.pilot.overflow, damage),
            Event::Breached { mech, breach } => {
                let mut mech = self.mech(mech)?;
                add(&mut mech.record.breaches, 1);
                add(&mut mech.pilot.coreshock, breach.coreshock());
            }
            Event::BreachSealed { mech, .. } => add(&mut self.mech(mech)?.record.breaches, 1),
            Event::MechLost { mech, fate } => {
                let mut mech = self.mech(mech)?;
                mech.record.fate = Some(fate);
                if fate == Fate::Exploded {
                    mech.stats.now = [0; 3];
                }
            }
            Event::DroneSummoned { drone } => {
                let place = *self.mech(drone.pilot())?.position;
                let mut drone = self.mech(drone)?;
                (drone.record.fate, *drone.position, *drone.conditions) = (None, place, Default::default());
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

            Event::Soaked { mech, system, damage } => add(&mut self.fitting(mech, system)?.spent, damage),
            Event::SystemUsed { mech, system } => {
                let Fitting { spent, used, .. } = self.fitting(mech, system)?;
                [spent, used].into_iter().for_each(|count| add(count, 1));
            }
            Event::SystemSet { mech, system, state } => self.fitting(mech, system)?.state = state,
            Event::SystemMarked { mech, system, zone, mark } => {
                let fitting = self.fitting(mech, system)?;
                fitting.marks.retain(|&each| each != zone);
                fitting.marks.extend((mark == Mark::Placed).then_some(zone));
                add(&mut fitting.used, (mark == Mark::Destroyed).into());
            }
            Event::Tipped { mech, dollars, .. } => add(&mut self.mech(mech.pilot())?.record.tips, dollars),
            Event::SystemShocked { mech, system } => {
                let fitting = self.fitting(mech, system)?;
                (fitting.working, fitting.state, fitting.marks) = (false, State::Idle, Vec::new());
            }
            _ => {}
        }
        Some(())
    }

    fn fitting(&mut self, mech: MechId, system: System) -> Option<&mut Fitting> {
        self.mech(mech)?.loadout.into_inner().fitting_mut(system)
    }
}
