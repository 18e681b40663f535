//! What the GM's overrides do, where no other event says it.

use super::Changes;
use crate::{
    desk::{Decree, Dial},
    hunt::kaiju::KaijuTurn,
    ids::UnitId,
    mech::Pilot,
};

impl Changes<'_, '_> {
    pub(super) fn apply_decree(&mut self, decree: &Decree) -> Option<()> {
        match *decree {
            Decree::Set(dial, value) => self.turn_dial(dial, value)?,
            Decree::Hazard(zone, hazard) => self.district(zone)?.hazard = hazard,
            Decree::Weapon(zone, core) => self.district(zone)?.weapon = core,
            Decree::Move(UnitId::Mech(mech), _) => self.mech(mech.pilot())?.turn.undo = None,
            Decree::Revive(id) if !id.is_drone() => {
                let place = *self.mech(id)?.position;
                self.for_each_drone(id, |_, mut drone| (drone.record.fate, *drone.position) = (None, place));
                let mut mech = self.mech(id)?;
                mech.loadout.systems.iter_mut().for_each(|fitting| fitting.working = true);
                (mech.record.fate, mech.record.rescued_by) = (None, None);
                (*mech.conditions, *mech.heat) = Default::default();
                mech.stats.now = mech.stats.built;
                mech.pilot.overflow = mech.pilot.overflow.min(Pilot::KNOCKOUT / 2);
                let mut fighter = self.fighter(id)?;
                (fighter.frame.limbs, fighter.cockpit.injuries, fighter.cockpit.countdown) =
                    Default::default();
            }
            Decree::Encore(UnitId::Mech(mech)) => self.mech(mech)?.turn.spent = false,
            Decree::Encore(UnitId::Kaiju(kaiju)) => {
                let mut turn = self.kaiju(kaiju)?.turn;
                *turn = KaijuTurn { has_strode: false, uses: 0, ..*turn };
            }
            Decree::Delegate { kaiju, to_bot } => self.kaiju(kaiju)?.state.is_delegated = to_bot,
            _ => {}
        }
        Some(())
    }

    fn turn_dial(&mut self, dial: Dial, value: u16) -> Option<()> {
        let byte = value.try_into().unwrap_or(u8::MAX);
        match dial {
            Dial::Stat(mech, stat) => self.mech(mech)?.stats.set(stat, byte),
            Dial::Heat(mech) => self.mech(mech)?.heat.level = value,
            Dial::Overflow(mech) => self.mech(mech)?.pilot.overflow = value,
            Dial::Coreshock(mech) => self.mech(mech)?.pilot.coreshock = value,
            Dial::Category(kaiju) => self.kaiju(kaiju)?.kaiju.category = byte,
            Dial::Armor(kaiju) => self.kaiju(kaiju)?.kaiju.armor = byte,
            // Pilots with an uplink must hear of it too, so it has events of its own.
            Dial::HitPoints(_) => {}
            Dial::Blocks(zone) => {
                let mut district = self.district(zone)?;
                district.wrecked = district.blocks.saturating_sub(byte);
            }
            Dial::Civilians(zone) => self.district(zone)?.civilians = byte,
            Dial::Collateral => self.table.collateral.lost = value,
            Dial::CollateralLimit => self.table.collateral.limit = value,
            Dial::LastRound => self.table.round.last = byte,
            Dial::Injuries(mech) => self.fighter(mech)?.cockpit.injuries = byte,
            Dial::Charges(mech) => self.fighter(mech)?.frame.charges = byte,
            Dial::Score(team) => {
                self.table.state.camps.get_mut(team as usize)?.score = value.try_into().ok()?
            }
            Dial::Harm(mech, kind) => self.character(mech)?.track.0[kind as usize] = byte,
            Dial::DeusExMachina(mech) => self.mech(mech)?.pilot.heroism.as_mut()?.points = byte,
            Dial::Tally => self.table.mission.tally = byte,
        }
        Some(())
    }
}
