//! The words and numbers that float up for an event.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use redline_shared::{
    engine::Event,
    heat::table::HeatRow,
    hunt::{actions::Action, kaiju::Wound},
    mech::Fate,
};

use super::Stage;
use crate::palette::{AMBER, CYAN, EMBER, LIME, MAGENTA, QUIET};

impl Stage<'_, '_> {
    /// What floats up for an event, and from where.
    pub(super) fn caption(&self, event: &Event) -> Option<(Vec3, String, Color32)> {
        let (at, words, color): (_, &dyn ToString, _) = match *event {
            Event::PartHit { part, damage: 0, .. } => (self.part(part), &"No damage", QUIET),
            Event::PartHit { part, ref damage, .. } => (self.part(part), damage, CYAN),
            Event::PartHarmed { part, ref damage } => (self.part(part), damage, AMBER),
            Event::PartWounded { part, wound: Wound::Destroyed } => (self.part(part), &"Destroyed", LIME),
            Event::PartHealed { part } => (self.part(part), &"Healed", MAGENTA),
            Event::PartRevealed(ref part) => {
                (self.at(part.id.kaiju), &format!("{} revealed", part.name), LIME)
            }
            Event::WeakPoint { kaiju, open: true } => (self.at(kaiju), &"Weak point open", LIME),
            Event::LevelChanged { kaiju, ref level } => (self.at(kaiju), level, MAGENTA),
            Event::StatusGained { kaiju, ref status, .. } => (self.at(kaiju), status, AMBER),
            Event::Hatched { ref kaiju, .. } => (
                Some(self.ground(kaiju.position.0)),
                if kaiju.kaiju.parent.is_some() { &"Hatched" } else { &"Incoming" },
                MAGENTA,
            ),
            Event::Telegraphed { zone, .. } => (Some(self.ground(zone)), &"Incoming", MAGENTA),
            Event::Arena(ref event) => return self.arena_caption(event),
            Event::Sortie(ref event) => return self.sortie_caption(event),
            Event::Heroic(event) => return self.heroic_caption(event),
            // The Arena keeps no count of collateral.
            Event::Wrecked { .. } if self.shown.arena.is_some() => return None,
            Event::Wrecked { zone, blocks, civilians } => (
                Some(self.ground(zone)),
                &format!("+{} collateral", blocks.saturating_add(civilians)),
                MAGENTA,
            ),

            Event::Damaged { mech, stat, damage, .. } => {
                (self.at(mech), &format!("−{damage} {stat}"), MAGENTA)
            }
            Event::Repaired { mech, stat, amount } => (self.at(mech), &format!("+{amount} {stat}"), LIME),
            Event::Dodged { mech } => (self.at(mech), &"Dodged", LIME),
            Event::Soaked { mech, damage, .. } => (self.at(mech), &format!("{damage} blocked"), CYAN),
            Event::Overflowed { mech, damage, .. } => (self.at(mech), &format!("{damage} Overflow"), MAGENTA),
            Event::Breached { mech, breach } => (self.at(mech), &format!("Breach: {breach}"), MAGENTA),
            Event::HeatChanged { mech, change, .. } => (self.at(mech), &format!("{change:+} Heat"), AMBER),
            Event::Malfunctioned { mech, ref row } if *row != HeatRow::Nothing => (self.at(mech), row, AMBER),
            Event::MechLost { mech, ref fate } if !mech.is_drone() && *fate != Fate::Exploded => {
                (self.at(mech), fate, EMBER)
            }
            Event::SystemUsed { mech, ref system } => (self.at(mech), system, CYAN),
            Event::Acted { mech, action: Action::System(used), .. } => {
                (self.at(mech), &used.verb().name, CYAN)
            }
            Event::Acted { mech, action: Action::Errand(ref errand), .. } => (self.at(mech), errand, CYAN),
            Event::Tipped { mech, dollars, .. } => (self.at(mech), &format!("${dollars} in tips"), LIME),
            _ => return None,
        };
        Some((at?, words.to_string(), color))
    }
}
