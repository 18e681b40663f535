//! The words that float up for a Sortie's events.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use redline_shared::sortie::{
    Intent, SortieEvent,
    engagement::Grip,
    methods::{HarmKind, Method},
};

use super::{Stage, sortie::of_harm};
use crate::palette::{AMBER, CYAN, LIME, QUIET, TEXT, VIOLET};

const fn stopped(method: Method) -> &'static str {
    match method {
        Method::Melee => "Parried",
        Method::Skirmish => "Defended",
        Method::LongRange => "Intercepted",
        Method::Strike => "Ducked",
        Method::Shoot => "Dodged",
        Method::Charm => "Unmoved",
        Method::Argue => "Rebutted",
        Method::Outwit => "Saw it coming",
        Method::Expose => "No comment",
    }
}

impl Stage<'_, '_> {
    pub(super) fn sortie_caption(&self, event: &SortieEvent) -> Option<(Vec3, String, Color32)> {
        use SortieEvent::*;
        let (mech, words, color): (_, &dyn ToString, _) = match *event {
            Declared { mech, intent: Intent::Guard, .. } => (mech, &"Guard", CYAN),
            SchemaUsed { mech, schema } => (
                mech,
                &self.shown.character(mech)?.dossier.sheet.schema.get(usize::from(schema))?.name,
                VIOLET,
            ),
            Jockeyed { winner: Some(mech), .. } => (mech, &"Outflies them", LIME),
            Ranged { pair: [one, other], range, grip: Some(Grip::Deadlock) } => {
                return Some((
                    self.at(one)?.midpoint(self.at(other)?),
                    format!("Deadlock at {range}"),
                    AMBER,
                ));
            }
            CameTo { mech } => (mech, &"Comes to", TEXT),
            Retargeted { mech, .. } => (mech, &"New target", AMBER),
            Aborted { mech, method, .. } => (mech, &format!("Aborts to {method}"), AMBER),
            Contested { mech, has_won: true, .. } => (mech, &"Breaks away", LIME),
            Contested { mech, has_won: false, .. } => (mech, &"Held", AMBER),
            Attacked { target, method, is_hit: false, .. } => (target, &stopped(method), CYAN),
            QualityUsed { mech, ref quality } => (mech, quality, CYAN),
            Harmed { mech, kind: kind @ HarmKind::Physical, ref amount, .. } => (mech, amount, of_harm(kind)),
            Harmed { mech, kind, amount, .. } => (mech, &format!("{amount} {kind} harm"), of_harm(kind)),
            Pinned { mech } => (mech, &"Pinned", AMBER),
            BlackedOut { mech } => (mech, &"Blackout", QUIET),
            Recovered { mech, amount, .. } => (mech, &format!("+{amount} Willpower"), LIME),
            Roused { mech, .. } => (mech, &"Roused", LIME),
            _ => return None,
        };
        Some((self.at(mech)?, words.to_string(), color))
    }
}
