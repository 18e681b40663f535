//! Every number that a GM can set.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    arena::fighter::Cockpit,
    content::{KaijuSheet, MAX_ROUNDS, Mode, map::MAX_CIVILIANS},
    engine::Field,
    hunt::kaiju::KaijuView,
    ids::{KaijuId, MechId, PartId, ZoneId},
    mech::{Pilot, Stat},
    phases::Team,
    sortie::methods::HarmKind,
};

const MAX_STAT: u16 = 61;
const MAX_CHARGES: u8 = 9;
const MAX_AMOUNT: u16 = 9999;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dial {
    Stat(MechId, Stat),
    Heat(MechId),
    Overflow(MechId),
    Coreshock(MechId),
    Category(KaijuId),
    Armor(KaijuId),
    HitPoints(PartId),
    /// Those still standing.
    Blocks(ZoneId),
    Civilians(ZoneId),
    Collateral,
    CollateralLimit,
    LastRound,
    /// Of the objective.
    Tally,
    Injuries(MechId),
    Charges(MechId),
    Score(Team),
    Harm(MechId, HarmKind),
    DeusExMachina(MechId),
}

impl Dial {
    /// Its value, and those that it can be set to. `None` if it isn't on the field.
    /// Each stops short of what could end the fight, since that can't be undone.
    pub fn read(self, field: &Field) -> Option<(u16, RangeInclusive<u16>)> {
        let mech = |id: MechId| field.fighting_mech(id).filter(|_| !id.is_drone());
        let kaiju = |id| field.kaiju(id).filter(KaijuView::is_alive).map(|each| each.kaiju);
        let widen = |value: u8, range: RangeInclusive<u8>| {
            (value.into(), (*range.start()).into()..=(*range.end()).into())
        };
        let is_the_hunts = matches!(
            self,
            Self::Stat(..)
                | Self::Overflow(_)
                | Self::Coreshock(_)
                | Self::Collateral
                | Self::CollateralLimit
        );
        Some(match self {
            _ if is_the_hunts && field.mode() != Mode::Hunt => return None,
            Self::Heat(_) if field.mode() == Mode::Sortie => return None,
            Self::Harm(id, kind) => {
                let character = field.contender(id)?;
                let now = character.track.of(kind);
                widen(now, 0..=now.saturating_add(character.willpower_left()).saturating_sub(1))
            }
            Self::DeusExMachina(id) => {
                let points = mech(id)?.pilot.heroism.as_ref()?.points;
                widen(points, 0..=points.max(MAX_CHARGES))
            }
            Self::Injuries(id) => {
                widen(field.as_fighter(mech(id)?)?.cockpit.injuries, 0..=Cockpit::FATAL - 1)
            }
            Self::Charges(id) => {
                let frame = field.as_fighter(mech(id)?)?.frame;
                frame
                    .equipment
                    .filter(|each| each.charges() > 0)
                    .map(|_| widen(frame.charges, 0..=MAX_CHARGES))?
            }
            Self::Score(team) => (field.state().camp(team)?.score.max(0).unsigned_abs(), 0..=MAX_AMOUNT),
            Self::Stat(id, stat) => {
                let stats = mech(id)?.stats;
                (stats.get(stat).into(), stats.living().eq([stat]).into()..=MAX_STAT)
            }
            Self::Heat(id) => (mech(id)?.heat.level, 0..=MAX_AMOUNT),
            Self::Overflow(id) => (mech(id)?.pilot.overflow, 0..=Pilot::KNOCKOUT - 1),
            Self::Coreshock(id) => (mech(id)?.pilot.coreshock, 0..=MAX_AMOUNT),
            Self::Category(id) => widen(kaiju(id)?.category, KaijuSheet::CATEGORIES),
            Self::Armor(id) => widen(kaiju(id)?.armor, KaijuSheet::ARMORS),
            Self::HitPoints(id) => {
                let (_, part) = (kaiju(id.kaiju)?, field.part(id)?);
                // Destroying an ability would show that it had been there.
                let is_last = field.parts_of(id.kaiju).all(|each| each.is_alive() == (each.id() == id));
                (part.vitals?.hit_points, (part.part.hidden || is_last).into()..=MAX_AMOUNT)
            }
            Self::Blocks(id) => {
                let district = field.zone(id)?.district;
                widen(
                    district.standing(),
                    district.standing().min(field.mission().defends(id).into())..=district.blocks,
                )
            }
            Self::Civilians(id) => widen(field.zone(id)?.district.civilians, 0..=MAX_CIVILIANS),
            Self::Collateral => (field.collateral().lost, 0..=field.collateral().limit),
            Self::CollateralLimit => (field.collateral().limit, field.collateral().lost..=MAX_AMOUNT),
            Self::LastRound => widen(field.round().last, field.round().number.max(1)..=MAX_ROUNDS),
            Self::Tally => {
                let mission = field.mission();
                mission
                    .objective
                    .goal
                    .unit()
                    .map(|_| widen(mission.tally, 0..=mission.objective.count.saturating_sub(1)))?
            }
        })
    }
}
