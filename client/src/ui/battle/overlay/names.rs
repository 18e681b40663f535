//! Whose each mech is, and what it says, written where it hides the least.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use bevy_egui::egui::{Align2, Color32, Rect, Ui, Vec2, pos2, vec2};
use egui_phosphor::fill as icon;
use redline_shared::{
    arena::{ArenaEvent, fighter::Fighter},
    engine::{Event, Field},
    ids::{MechId, Seat},
    text,
};

use super::backed;
use crate::{
    palette::{self, TEXT},
    ui::{
        battle::{briefing, legend},
        theme::{BODY, GAP, display},
    },
};

const TAUNT_TIME: Duration = Duration::from_secs(5);
const TAUNT_WIDTH: f32 = 240.0;
/// With more mechs than this in a zone, they go by their initials.
const ROOM_FOR_NAMES: usize = 2;
/// What a plate's backing adds to its words.
const TRIM: Vec2 = vec2(12.0, 3.0);
/// Where a plate may go, best first: which way from its mech, and how many rows further out.
#[rustfmt::skip]
const BERTHS: [(Vec2, f32); 14] = [
    (Vec2::UP, 0.0), (vec2(-1.0, -0.6), 0.0), (vec2(1.0, -0.6), 0.0), (Vec2::LEFT, 0.0), (Vec2::RIGHT, 0.0),
    (Vec2::DOWN, 0.0), (vec2(-1.0, 0.7), 0.0), (vec2(1.0, 0.7), 0.0), (Vec2::UP, 1.0), (Vec2::LEFT, 1.5),
    (Vec2::RIGHT, 1.5), (Vec2::DOWN, 1.0), (Vec2::UP, 2.0), (Vec2::UP, 3.0),
];
/// In square points hidden: what a berth is worth over the next, and what it takes to make a plate move.
const PREFERENCE: f32 = 12.0;
const INERTIA: f32 = 10.0;

#[derive(Default)]
pub struct Names {
    /// The latest taunt of each mech that has made one, and until when it is shown.
    taunts: BTreeMap<MechId, (u8, Instant)>,
    berths: BTreeMap<MechId, usize>,
}

impl Names {
    pub fn hear(&mut self, event: &Event) {
        if let Event::Arena(ArenaEvent::Taunted { mech, line }) = *event {
            self.taunts.insert(mech, (line, Instant::now() + TAUNT_TIME));
        }
    }

    /// A mech's name in its team's colour, beside its `body` and clear of what is `taken`.
    pub fn show(
        &mut self,
        ui: &Ui,
        field: &Field,
        mech: Fighter,
        body: Rect,
        is_hovered: bool,
        taken: &mut Vec<Rect>,
    ) {
        let is_yours = field.viewer() == Seat::Pilot(mech.id()).into();
        let cargo = field.state().cargo_of(mech.id()).map_or("", |_| legend::of_cargo(field.state().goal));
        let name = match &mech.mech.name {
            _ if is_yours => "You".into(),
            name if !is_hovered && field.mechs_in(mech.zone()).count() > ROOM_FOR_NAMES => {
                legend::initials(name)
            }
            name => name.clone(),
        };
        let fuse =
            mech.cockpit.countdown.map(|left| format!(" {} 0:{left:02}", icon::TIMER)).unwrap_or_default();
        let words = format!("{} {name}{fuse} {cargo}", legend::of_team(mech.team)).trim().to_uppercase();
        let color = if is_yours { TEXT } else { palette::team(mech.team) };
        let area = self.place(ui, mech.id(), words, color, body, taken);
        if let Some(&(line, _)) = self.taunts.get(&mech.id()).filter(|(_, until)| Instant::now() < *until) {
            taunt(ui, text::arena::taunt(field, line), area | body);
        }
    }

    /// Any plate beside a mech. Returns what it covers.
    pub fn place(
        &mut self,
        ui: &Ui,
        mech: MechId,
        words: String,
        color: Color32,
        body: Rect,
        taken: &mut Vec<Rect>,
    ) -> Rect {
        let name = ui.painter().layout_no_wrap(words, display(13.0), color);
        let berth = self.berths.entry(mech).or_default();
        let area = settle(berth, body, name.size() + TRIM, taken);
        if *berth > 0 {
            let from = area.clamp(body.center());
            ui.painter().line_segment([from, body.shrink2(body.size() * 0.3).clamp(from)], (1.5, color));
        }
        backed(ui, Align2::CENTER_CENTER, area.center(), name);
        taken.push(area);
        area
    }
}

/// Moves `berth` to where a plate of this `size` hides the least, and returns what it covers there.
fn settle(berth: &mut usize, body: Rect, size: Vec2, taken: &[Rect]) -> Rect {
    let area = |berth: usize| {
        let (way, rows) = BERTHS[berth];
        Rect::from_center_size(
            body.center() + way * ((body.size() + size) / 2.0 + Vec2::splat(rows * size.y)),
            size,
        )
    };
    let cost = |each: usize| {
        let overlaps = taken.iter().map(|other| other.intersect(area(each))).filter(Rect::is_positive);
        overlaps.map(|overlap| overlap.area()).sum::<f32>() + each as f32 * PREFERENCE
            - f32::from(each == *berth) * INERTIA
    };
    *berth = (0..BERTHS.len()).min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or_default();
    area(*berth)
}

fn taunt(ui: &Ui, line: &str, speaker: Rect) {
    let words = ui.painter().layout(format!("“{line}”"), BODY, TEXT, TAUNT_WIDTH);
    // Clear of the panels at either side.
    let margin = briefing::WIDTH + GAP * 4.0 + words.size().x / 2.0;
    let x = speaker.center().x.min(ui.max_rect().right() - margin).max(margin);
    backed(ui, Align2::CENTER_BOTTOM, pos2(x, speaker.top() - 3.0), words);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plate_leaves_the_top_of_its_mech_only_while_another_stands_behind() {
        let (body, size, mut berth) =
            (Rect::from_min_size(pos2(100.0, 100.0), vec2(40.0, 50.0)), vec2(70.0, 18.0), 0);
        let crowd = [body, body.translate(vec2(-10.0, -45.0)), body.translate(vec2(-45.0, 0.0))];
        let plate = settle(&mut berth, body, size, &crowd);
        assert!(crowd.iter().all(|mech| !mech.intersect(plate).is_positive()), "{plate:?}");
        assert_eq!(settle(&mut berth, body, size, &[body]).center_bottom(), body.center_top());
    }
}
