//! What the offer that is pointed at would do.

use bevy_egui::egui::{self, Align2, Ui, vec2};
use egui_phosphor::fill as icon;
use redline_shared::{
    content::Mode,
    ids::Viewer,
    sortie::outlook::Exchange,
    text::{self, Preview},
};

use super::{Bar, pools};
use crate::{
    palette::{AMBER, CYAN, QUIET, TEXT},
    ui::{
        battle::{
            ACTION_BAR_HEIGHT,
            tools::{self, ArenaTool, Tool},
        },
        charts,
        theme::GAP,
        widgets::{card, small, title},
    },
};

const CHART_WIDTH: f32 = 256.0;
/// About what the foot of the screen can show beside an offer's label.
const LETTERS_A_LINE: usize = 100;
/// More would run off the screen.
const MOST_CHARTS: usize = 4;

/// An offer's preview, with a Sortie attack's pools taken out of its words to be set in columns.
pub struct Odds {
    preview: Preview,
    exchange: Option<Exchange>,
}

/// The charts, and any words that are too many for the bar. Drawn over the log, and never under the pointer.
pub fn odds(context: &egui::Context, Odds { preview, exchange }: &Odds) {
    let Preview { charts, effects, risks, .. } = preview;
    let is_wordy = effects.iter().chain(risks).map(String::len).sum::<usize>() > LETTERS_A_LINE;
    if charts.is_empty() && !is_wordy {
        return;
    }
    let area = egui::Area::new(egui::Id::new("odds"))
        .order(egui::Order::Foreground)
        .interactable(false)
        .fade_in(false);
    area.anchor(Align2::RIGHT_BOTTOM, vec2(-GAP, -ACTION_BAR_HEIGHT - GAP)).show(context, |ui| {
        card(CYAN).show(ui, |ui| {
            ui.set_width(CHART_WIDTH);
            exchange.iter().for_each(|exchange| pools::show(ui, exchange));
            if is_wordy {
                effects.iter().for_each(|effect| drop(ui.label(small(effect, CYAN))));
                risks
                    .iter()
                    .for_each(|risk| drop(ui.label(small(format!("{} {risk}", icon::WARNING), AMBER))));
            }
            charts.iter().take(MOST_CHARTS).for_each(|chart| charts::show(ui, chart, CHART_WIDTH));
        });
    });
}

impl Bar<'_, '_, '_> {
    /// Returns the preview of a legal offer, whose odds are still to be drawn.
    pub(super) fn preview(&self, ui: &mut Ui) -> Option<Odds> {
        let Some(offer) = self.previewed else {
            let is_sortie = self.field.mode() == Mode::Sortie;
            ui.colored_label(QUIET, if is_sortie { self.sortie_hint() } else { self.hint().into() });
            return None;
        };
        let (mut preview, exchange) =
            (text::preview(self.field, &offer), tools::exchange(self.field, &offer));
        if let Some(Exchange { attack, .. }) = &exchange {
            preview.effects.retain(|effect| !effect.starts_with(&text::sortie::sum_of(attack)));
        }
        let Preview { effects, risks, .. } = &preview;
        // Until its last step is chosen, an offer only stands for the others of its tool.
        let label = match self.aim.next_step(&offer) {
            Some(_) => tools::name(self.field, &offer).0,
            None => text::label(self.field, &offer),
        };
        ui.label(title(label, 17.0, TEXT));
        match offer.verdict {
            Err(refusal) => ui.colored_label(AMBER, refusal.to_string()),
            Ok(_) if risks.is_empty() => ui.colored_label(CYAN, effects.join(" · ")),
            Ok(_) => {
                ui.colored_label(CYAN, effects.join(" · "));
                ui.colored_label(AMBER, format!("{} {}", icon::WARNING, risks.join(" · ")))
            }
        };
        offer.verdict.is_ok().then_some(Odds { preview, exchange })
    }

    fn hint(&self) -> &'static str {
        match self.aim.tool {
            _ if !self.aim.is_my_move => {
                "Drag to orbit, right-drag to pan, scroll to zoom. G pings the zone that you point at, and F1 opens the rules."
            }
            Some(Tool::Move(_)) if self.field.viewer() == Viewer::GM => {
                "Click a lit zone to move, or choose an ability and then its target."
            }
            Some(Tool::Move(_) | Tool::Weapon(..)) if self.field.mode() == Mode::Arena => {
                "Click a lit zone to run, or a ringed enemy to attack. Point first to see the odds."
            }
            Some(Tool::Move(_) | Tool::Weapon(..)) => {
                "Click a lit zone to move, or a ringed body part to attack. Point first to see the odds."
            }
            Some(Tool::Arena(ArenaTool::Landscape(_))) => {
                "Every player shapes the map. Choose a feature, then click a lit zone to add it."
            }
            Some(Tool::Gift) => "Choose a Friend. It takes no action.",
            Some(Tool::Proposal(_)) => "Say what you try, and the GM rules on it.",
            Some(Tool::Arena(ArenaTool::Deploy)) => "Click a lit zone to start there.",
            Some(Tool::Answer) | None => "Point at a choice to see what it would do.",
            Some(_) => "Choose a target. Point first to see the odds.",
        }
    }
}
