//! A Sortie's goal, and the range between each pair of foes.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, StrokeKind, Ui, vec2};
use egui_phosphor::fill as icon;
use redline_shared::{
    engine::Field,
    ids::{MechId, Seat},
    sortie::{
        character::Character,
        engagement::{Grip, Pair},
        rounds::SQUADS,
    },
    text,
};

use super::{briefing::WIDTH, legend};
use crate::{
    palette::{self, AMBER, BACKGROUND, LIME, LINE, QUIET, TEXT},
    ui::{
        theme::ROUNDING,
        widgets::{card, fitted, small, title},
    },
};

const ROW_HEIGHT: f32 = 21.0;
const ABOUT: &str = "Each pair of foes has its own range. Whoever attacks the other first in a round sets it, \
    and holds it for that round.";

pub fn show(ui: &mut Ui, field: &Field) {
    let engagement = field.engagement();
    card(LIME.lerp_to_gamma(LINE, 0.5)).show(ui, |ui| {
        ui.set_width(WIDTH);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(title(format!("{} {}", icon::FLAG, field.brief().title), 20.0, LIME))
            .on_hover_text(engagement.setting.about());
        ui.label(small(text::sortie::objective(field), TEXT)).on_hover_text(engagement.goal.about());
        if engagement.setting.is_on_foot() || field.outcome().is_some() {
            return;
        }
        ui.separator();
        grid(ui, field);
    });
}

/// The smaller squad runs across, so that there are never more than four columns.
fn grid(ui: &mut Ui, field: &Field) {
    let mut squads =
        SQUADS.map(|team| field.contenders().filter(|each| each.team() == team).collect::<Vec<_>>());
    squads.sort_by_key(|squad| std::cmp::Reverse(squad.len()));
    let [down, across] = squads;
    let margin = match across.len() {
        ..=2 => 92.0,
        3 => 64.0,
        _ => 36.0,
    };
    let pitch = (WIDTH - margin) / across.len().max(1) as f32;
    let (rect, _) = ui.allocate_exact_size(vec2(WIDTH, ROW_HEIGHT * (down.len() + 1) as f32), Sense::hover());
    let cell = |row: usize, column: Option<usize>| {
        let (left, width) = column.map_or((0.0, margin), |column| (margin + pitch * column as f32, pitch));
        Rect::from_min_size(rect.min + vec2(left, ROW_HEIGHT * row as f32), vec2(width, ROW_HEIGHT))
            .shrink(1.0)
    };
    write(ui, cell(0, None), Align2::LEFT_CENTER, &["Range".into()], QUIET);
    ui.interact(cell(0, None), ui.id().with("about"), Sense::hover()).on_hover_text(ABOUT);
    for (column, &other) in across.iter().enumerate() {
        name(ui, field, other, cell(0, Some(column)), Align2::CENTER_CENTER);
    }
    for (row, &one) in (1..).zip(&down) {
        name(ui, field, one, cell(row, None), Align2::LEFT_CENTER);
        for (column, other) in across.iter().enumerate() {
            tag(ui, field, field.engagement().pair(one.id(), other.id()), cell(row, Some(column)));
        }
    }
    let shapes = SQUADS.map(legend::of_team).join(" ");
    let key = match (&down[..], &across[..]) {
        ([one], [other]) => holder(field, field.engagement().pair(one.id(), other.id())),
        _ => format!("{shapes} marks who holds it this round."),
    };
    ui.label(small(key, QUIET)).on_hover_text(ABOUT);
}

fn name(ui: &Ui, field: &Field, who: Character, area: Rect, align: Align2) {
    let is_viewer = field.viewer() == Seat::Pilot(who.id()).into();
    let (name, color) = if is_viewer { ("You", TEXT) } else { (who.name(), palette::team(who.team())) };
    write(ui, area, align, &legend::names(who.team(), name), color)
}

fn write(ui: &Ui, area: Rect, align: Align2, words: &[String], color: Color32) {
    let words = fitted(ui, words, 13.0, color, area.width());
    ui.painter().galley(align.align_size_within_rect(words.size(), area).min.round(), words, color);
}

/// A pair's range, the same in the grid and on the field. One that is held has its holder's shape and colour.
pub fn tag(ui: &Ui, field: &Field, pair: Pair, area: Rect) {
    let (mark, fill, ink) = match pair.grip {
        Some(Grip::Imposed(by)) if let Some(team) = field.team_of(by) => {
            (legend::of_team(team), palette::team(team), BACKGROUND)
        }
        Some(_) => (icon::LOCK_SIMPLE, AMBER, BACKGROUND),
        None => ("", BACKGROUND, TEXT),
    };
    ui.painter().rect(area, ROUNDING, fill, (1.0, LINE), StrokeKind::Inside);
    let words = [format!("{mark} {}", pair.range).trim().into(), format!("{mark}{}", pair.range)];
    write(ui, area, Align2::CENTER_CENTER, &words, ink);
    ui.interact(area, ui.id().with(("range", pair.between)), Sense::hover()).on_hover_ui(|ui| {
        let [one, other] = pair.between.map(|id: MechId| text::unit_name(field, id));
        ui.label(title(format!("{one} and {other}: {}", pair.range), 17.0, TEXT));
        ui.label(format!("{} {}", pair.range.about(), holder(field, pair)));
    });
}

fn holder(field: &Field, pair: Pair) -> String {
    match pair.grip {
        Some(Grip::Imposed(by)) => format!("{} holds it this round.", text::unit_name(field, by)),
        Some(Grip::Deadlock) => "They are deadlocked there this round.".into(),
        None => "The first to attack sets it.".into(),
    }
}
