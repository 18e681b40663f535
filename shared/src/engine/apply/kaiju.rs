//! What events do to kaiju and their abilities.

use super::{Changes, add, add_one};
use crate::{
    engine::Event,
    hunt::{
        kaiju::{KaijuTurn, Wound},
        kaiju_turn::Announcement,
        status::KaijuState,
    },
    ids::UnitId,
    phases::Phase,
    zones::Level,
};

impl Changes<'_, '_> {
    pub(super) fn apply_to_kaiju(&mut self, event: &Event) -> Option<()> {
        let round = self.table.round.number;
        match *event {
            Event::PhaseBegan { phase: Phase::Upkeep, .. } => {
                self.kaiju.iter_mut().for_each(|mut kaiju| *kaiju.turn = KaijuTurn::default())
            }
            Event::Ended { .. } => self.kaiju.iter_mut().for_each(|mut kaiju| kaiju.turn.acting = false),
            Event::TurnBegan { unit: UnitId::Kaiju(kaiju) } => {
                self.kaiju(kaiju)?.turn.acting = true;
                self.parts.iter_mut().for_each(|(mut part, _)| part.used &= part.id.kaiju != kaiju);
            }
            Event::TurnEnded { unit: UnitId::Kaiju(kaiju) } => self.kaiju(kaiju)?.turn.acting = false,
            Event::Moved { unit: UnitId::Kaiju(kaiju), to } => {
                let mut kaiju = self.kaiju(kaiju)?;
                (kaiju.position.0, kaiju.turn.has_moved) = (to, true);
            }

            Event::PartHit { part, damage, .. } | Event::PartHarmed { part, damage } => {
                add(&mut self.kaiju(part.kaiju)?.turn.damage_taken, damage)
            }
            Event::PartHidden(ref part) | Event::PartRevealed(ref part) => {
                *self.part(part.id)?.0 = part.clone()
            }
            Event::VitalsKnown { part, ref vitals } => self.part(part)?.1.0 = Some(*vitals.clone()),
            Event::HitPointsChanged { part, hit_points } => {
                self.part(part)?.1.0.as_mut()?.hit_points = hit_points
            }
            Event::PartWounded { part, wound } => {
                self.part(part)?.0.wound = wound;
                if wound == Wound::Destroyed {
                    let zone = self.kaiju(part.kaiju)?.position.0;
                    add_one(&mut self.district(zone)?.carrion);
                }
            }
            Event::KaijuSlain { kaiju } => {
                let mut kaiju = self.kaiju(kaiju)?;
                let state = KaijuState { is_delegated: kaiju.state.is_delegated, ..Default::default() };
                (kaiju.kaiju.slain, kaiju.turn.acting, *kaiju.state) = (true, false, state);
            }

            Event::LevelChanged { kaiju, level } => {
                let mut state = self.kaiju(kaiju)?.state;
                state.level = level;
                state.left_surface_in = (level != Level::Surface).then_some(round).or(state.left_surface_in);
            }
            Event::StatusGained { kaiju, status, through_round } => {
                let statuses = &mut self.kaiju(kaiju)?.state.statuses;
                statuses.retain(|&(each, _)| each != status);
                statuses.push((status, through_round));
            }
            Event::StatusEnded { kaiju, status } => {
                self.kaiju(kaiju)?.state.statuses.retain(|&(each, _)| each != status)
            }

            Event::Announced { kaiju, what: Announcement::Stride(_) } => {
                self.kaiju(kaiju)?.turn.has_strode = true
            }
            Event::Announced { kaiju, what: Announcement::Strike { part, .. } } => {
                add_one(&mut self.kaiju(kaiju)?.turn.uses);
                self.part(part?)?.0.used = true;
            }
            Event::HiddenPartUsed { part } => self.part(part)?.0.used = true,
            Event::Telegraphed { kaiju, zone } => self.kaiju(kaiju)?.signature.telegraph = Some(zone),
            Event::TelegraphBroken { kaiju } => self.kaiju(kaiju)?.signature.telegraph = None,
            Event::SignatureChanged { part } => self.kaiju(part.kaiju)?.signature.part = part,
            Event::SignatureUsed { kaiju } => {
                let mut signature = self.kaiju(kaiju)?.signature;
                (signature.telegraph, signature.last_used) = (None, round);
            }
            Event::WeakPoint { kaiju, open } => self.kaiju(kaiju)?.signature.exposed = open,
            _ => {}
        }
        Some(())
    }
}
