//! The map as a graph, with who starts where.

use bevy_egui::egui::{self, Align2, Pos2, Rect, Sense, Ui, pos2, vec2};
use egui_phosphor::fill as icon;
use redline_shared::{
    content::{Scenario, map},
    ids::ZoneId,
    zones::ZoneBundle,
};

use super::Form;
use crate::{
    palette::{BACKGROUND, CYAN, LIME, LINE, MAGENTA, QUIET, TEXT, of_hazard},
    planner::edits,
    ui::{
        hotspots,
        theme::{ROUNDING, SMALL, display},
        widgets::small,
    },
};

const HEIGHT: f32 = 270.0;
const NODE_RADIUS: f32 = 9.0;

pub fn show(ui: &mut Ui, Form { draft, focus, .. }: &mut Form, is_editable: bool) {
    let (canvas, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let site = |zone: &ZoneBundle| pos2(zone.zone.at[0].into(), zone.zone.at[1].into());
    let bounds = Rect::from_points(&draft.zones.iter().map(site).collect::<Vec<_>>());
    let room = canvas.shrink2(vec2(48.0, 28.0));
    // Names need more room across than down, so it may be stretched that way.
    let fill = room.size() / bounds.size().max(egui::Vec2::splat(1.0));
    let scale = fill.min(vec2(2.0, 1.0) * fill.min_elem().min(8.0));
    let mut places: Vec<Pos2> =
        draft.zones.iter().map(|each| room.center() + (site(each) - bounds.center()) * scale).collect();

    // A dragged zone stays on the pointer, and the city is rebuilt only when it is let go.
    for (id, place) in ZoneId::all().zip(&mut places).filter(|_| is_editable) {
        let handle = Rect::from_center_size(*place, egui::Vec2::splat(NODE_RADIUS * 3.0));
        let response = ui.interact(handle, ui.id().with(id), Sense::CLICK | Sense::DRAG);
        hotspots::mark(ui, format!("On the diagram: {}", draft.zones[id.index()].zone.name), *place);
        if let Some(pointer) =
            response.interact_pointer_pos().filter(|_| response.dragged() || response.drag_stopped())
        {
            *place = canvas.clamp(pointer);
        }
        if response.drag_stopped() {
            let at = bounds.center() + (*place - room.center()) / scale;
            draft.zones[id.index()].zone.at = [at.x, at.y].map(|axis| axis.round() as i16);
        }
        if response.secondary_clicked() && id != focus.zone {
            edits::toggle_link(draft, focus.zone, id);
        }
        focus.zone = if response.clicked() || response.drag_started() { id } else { focus.zone };
    }

    let painter = ui.painter_at(canvas);
    painter.rect_filled(canvas, ROUNDING, BACKGROUND);
    let chosen = is_editable.then_some(focus.zone);
    for (one, other) in map::links(&draft.zones) {
        let color = if [one, other].map(Some).contains(&chosen) { CYAN } else { LINE };
        painter.line_segment([places[one.index()], places[other.index()]], (2.5, color));
    }
    for (ZoneBundle { zone, district, .. }, &place) in draft.zones.iter().zip(&places) {
        let is_chosen = Some(zone.id) == chosen;
        let edge = district.hazard.map_or(QUIET, of_hazard);
        painter.circle(place, NODE_RADIUS, if is_chosen { CYAN } else { LINE }, (2.0, edge));
        district
            .hazard
            .map(|_| painter.text(place, Align2::CENTER_CENTER, icon::WARNING, display(11.0), TEXT));
        let name = zone.name.to_uppercase();
        painter.text(
            place + vec2(0.0, NODE_RADIUS + 1.0),
            Align2::CENTER_TOP,
            name,
            display(12.0),
            if is_chosen { CYAN } else { TEXT },
        );
        let marks: Vec<_> = marks(draft, zone.id).collect();
        for (number, (mark, color)) in (0u8..).zip(&marks) {
            let offset =
                vec2((f32::from(number) - (marks.len() - 1) as f32 / 2.0) * 15.0, -NODE_RADIUS - 1.0);
            painter.text(place + offset, Align2::CENTER_BOTTOM, mark, SMALL, *color);
        }
    }
    let key = format!(
        "{} Drop zone   {} Kaiju   {} Objective   {} Hazard",
        icon::ROBOT,
        icon::SKULL,
        icon::FLAG,
        icon::WARNING
    );
    let help = "Click a zone to edit it, and drag to move it. Right-click another to link or unlink.";
    ui.label(small(if is_editable { help } else { &key }, QUIET));
}

fn marks(draft: &Scenario, zone: ZoneId) -> impl Iterator<Item = (&'static str, egui::Color32)> {
    let drop = (draft.drop_zone == zone).then_some((icon::ROBOT, CYAN));
    let threats =
        draft.kaiju.iter().filter(move |threat| threat.zone == zone).map(|_| (icon::SKULL, MAGENTA));
    drop.into_iter().chain(threats).chain(draft.objective.zones.contains(&zone).then_some((icon::FLAG, LIME)))
}
