//! What is written on an Arena's field: what each zone holds.

use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, Sense, TextFormat, Ui, text::LayoutJob, vec2};
use egui_phosphor::fill as icon;
use redline_shared::{
    arena::{
        missions::{Agenda, Goal, next_checkpoint},
        shooting::Manner,
        state::Whereabouts,
    },
    engine::Field,
    ids::ZoneId,
    zones::ZoneView,
};

use super::{backed, plate};
use crate::{
    palette::{self, AMBER, CYAN, LIME, MAGENTA, QUIET, TEXT, VIOLET},
    ui::{
        battle::{aim::own_fighter, legend},
        theme::SMALL,
        widgets::{small, title},
    },
};

/// Of a zone's line of tags, which then wraps.
const TAGS_WIDTH: f32 = 130.0;

/// One thing about a zone.
struct Tag {
    mark: &'static str,
    /// Beside its icon on the field. Often nothing.
    caption: String,
    color: Color32,
    about: String,
}

impl Tag {
    fn new(mark: &'static str, caption: impl ToString, color: Color32, about: impl ToString) -> Self {
        Self { mark, caption: caption.to_string(), color, about: about.to_string() }
    }
}

/// A zone's name over its tags, which pointing at them explains. Returns what they cover.
pub fn zone(ui: &Ui, field: &Field, zone: ZoneView, at: Pos2, is_available: bool) -> Rect {
    let id = zone.id();
    let tags: Vec<Tag> = ground(field, id).chain(stakes(field, zone)).chain(dangers(field, id)).collect();
    let mut area = plate(ui, at, &zone.zone.name, 14.0, if is_available { CYAN } else { QUIET });
    if tags.is_empty() {
        return area;
    }
    let mut line = LayoutJob::default();
    line.wrap.max_width = TAGS_WIDTH;
    for Tag { mark, caption, color, .. } in &tags {
        // A tag stays in one piece.
        let words = format!("{mark} {caption}").trim().replace(' ', "\u{a0}");
        let gap = if line.is_empty() { "" } else { "  " };
        line.append(&format!("{gap}{words}"), 0.0, TextFormat::simple(SMALL, *color));
    }
    area |=
        backed(ui, Align2::CENTER_TOP, area.center_bottom() + vec2(0.0, 1.0), ui.painter().layout_job(line));
    ui.interact(area, egui::Id::new(("zone tags", id)), Sense::hover()).on_hover_ui(|ui| {
        ui.label(title(&zone.zone.name, 17.0, TEXT));
        for Tag { mark, color, about, .. } in &tags {
            ui.label(small(format!("{mark} {about}"), *color));
        }
    });
    area
}

/// Lifts a zone's label off any mech that stands in front of it.
pub fn above_heads(at: Pos2, bodies: &[Rect]) -> Pos2 {
    let label = Rect::from_min_size(at - vec2(45.0, 10.0), vec2(90.0, 38.0));
    let in_front = bodies.iter().filter(|body| body.intersects(label) && body.bottom() > label.bottom());
    let overlap = in_front.map(|body| label.bottom() - body.top()).fold(0.0, f32::max);
    at - vec2(0.0, overlap.min(label.height()))
}

fn ground(field: &Field, zone: ZoneId) -> impl Iterator<Item = Tag> {
    let features = field
        .features(zone)
        .map(|each| Tag::new(legend::of_feature(each), "", TEXT, format!("{each}. {}", each.about())));
    let pieces = field.pieces_of_cover(zone);
    let free = pieces.saturating_sub(field.state().cover.iter().filter(|&&(place, _)| place == zone).count());
    let cover = (pieces > 0).then(|| {
        let about = format!("Cover: {free} of {pieces} free. Each piece stops one shooter for the round.");
        let caption = if free == pieces { pieces.to_string() } else { format!("{free}/{pieces}") };
        Tag::new(icon::SHIELD, caption, if free > 0 { CYAN } else { AMBER }, about)
    });
    features.chain(cover)
}

/// What the mission has put there, and what has been dropped.
fn stakes(field: &Field, zone: ZoneView) -> Vec<Tag> {
    let (state, id, mut tags) = (field.state(), zone.id(), Vec::new());
    let (goal, own) = (state.goal, own_fighter(field));
    let has_homes = matches!(goal, Goal::Briefcase | Goal::Debts);
    for team in state.teams().filter(|&team| has_homes && state.home(team) == Some(id)) {
        tags.push(Tag::new(icon::HOUSE, team, palette::team(team), format!("{team}'s home.")));
    }
    let is_next = own.is_some_and(|mech| next_checkpoint(field, mech.id()) == Some(id));
    tags.extend(match (goal, state.marks.iter().position(|&mark| mark == id)) {
        (Goal::Race, Some(place)) if is_next => {
            Some(Tag::new(icon::FLAG_CHECKERED, format!("{}: your next", place + 1), LIME, "End a run here."))
        }
        (Goal::Race, Some(place)) => {
            Some(Tag::new(icon::FLAG_CHECKERED, place + 1, TEXT, format!("Checkpoint {}.", place + 1)))
        }
        (Goal::Diplomat, Some(1)) => Some(Tag::new(icon::HOSPITAL, "Hospital", LIME, goal.about())),
        (Goal::Trains, Some(_)) if state.switches.contains(&id) => {
            Some(Tag::new(icon::TOGGLE_RIGHT, "Set", LIME, "A junction, set for the train as Blue wants."))
        }
        (Goal::Trains, Some(_)) => Some(Tag::new(
            icon::TOGGLE_LEFT,
            "Not set",
            AMBER,
            "A junction, set against the train as Red wants.",
        )),
        _ => None,
    });
    if own.is_some_and(|mech| mech.secret.agenda == Some(Agenda::Occupy(id))) {
        tags.push(Tag::new(legend::SECRET, "Your job", VIOLET, "Be here at the end."));
    }
    if goal == Goal::StreetWar && zone.district.civilians > 0 {
        let about = "Crowds. Evacuate them, and keep heavy fire off them.";
        tags.push(Tag::new(icon::USERS_THREE, zone.district.civilians, LIME, about));
    }
    if let pieces @ 1.. = state.cargo.iter().filter(|&&each| each == Whereabouts::Lying(id)).count() {
        let (name, count) =
            (goal.cargo_name(), if pieces > 1 { format!(" ×{pieces}") } else { String::new() });
        let about = format!("The {name}. It takes an action to pick up.");
        tags.push(Tag::new(legend::of_cargo(goal), format!("{name}{count}"), LIME, about));
    }
    for weapon in state.dropped.iter().filter(|each| each.zone == id).map(|each| each.weapon) {
        let about = format!("A dropped {}, to pick up. {}", weapon.kind, weapon.kind.about());
        tags.push(Tag::new(legend::of_weapon(weapon.kind), weapon.kind, QUIET, about));
    }
    tags
}

fn dangers(field: &Field, zone: ZoneId) -> impl Iterator<Item = Tag> {
    let gunners =
        field.combatants().filter(move |each| each.suppression().is_some_and(|(swept, _)| swept == zone));
    let fire = gunners.map(|gunner| {
        let about = format!(
            "{} suppresses it, against its enemies. {}",
            gunner.mech.name,
            Manner::Suppressing.about()
        );
        Tag::new(legend::SUPPRESSION, format!("{} fire", gunner.team), palette::team(gunner.team), about)
    });
    let inbound = field.state().inbound.iter().filter(move |each| each.zone == zone).map(|each| {
        let about = format!(
            "{}, at the end of {}. {}",
            each.blast,
            legend::due(field, each.round),
            each.blast.about()
        );
        Tag::new(legend::of_blast(each.blast), each.blast, MAGENTA, about)
    });
    fire.chain(inbound)
}
