//! What is written on the battlefield: names, target rings, floating numbers and the dice's caption.

mod arena;
mod names;
mod sortie;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Color32, Pos2, Ui, pos2, vec2},
};
use egui_phosphor::fill as icon;
use redline_shared::{
    content::Mode,
    engine::Field,
    hunt::gear::Object,
    ids::{MechId, Seat, Viewer},
    pacing::shattered,
    roll::{Purpose, Roll},
    sortie::SortieRoll,
    text,
    zones::{Level, ZoneView},
};

use super::{
    clearing,
    desk::Desk,
    ground::{Lens, surface},
};
use crate::{
    dice::{SHATTER, TRAY_LEVEL},
    palette::{AMBER, BACKGROUND, CYAN, LIME, MAGENTA, QUIET, TEXT, livery, of_tone},
    playback::{DICE_LAND, Playback, Showing, Shown},
    scene::{
        Highlights, Spot,
        effects::{Floater, Glare},
        figures::{Anchors, Stance},
        map::{Map, PLAZA_RADIUS},
        sculpt::raise,
    },
    settings::Settings,
    ui::{
        hotspots,
        theme::{ROUNDING, display},
    },
};

/// A floater that starts any higher would rise behind the top bar.
const FLOATER_CEILING: f32 = 210.0;
/// Fits between the side panels.
const WIDEST_PLATE: f32 = 680.0;

pub fn show(
    mut contexts: EguiContexts,
    mut playback: ResMut<Playback>,
    floaters: Query<&Floater>,
    lens: Lens,
    anchors: Res<Anchors>,
    highlights: Res<Highlights>,
    map: Res<Map>,
    glare: Res<Glare>,
    settings: Res<Settings>,
    mut showing: MessageReader<Showing>,
    shown: Res<Shown>,
    desk: Res<Desk>,
    mut names: Local<names::Names>,
) -> Result {
    showing.read().for_each(|Showing(event)| names.hear(event));
    let ui = &surface(contexts.ctx_mut()?, "overlay");
    let roll = playback.roll().map(|(roll, progress)| (roll.clone(), progress));
    let (field, on_screen) = (playback.board.field(), |point| lens.project(ui.max_rect(), point));
    let mark = |spot, name: &str, at| {
        let is_available = highlights.available.contains(&spot);
        is_available.then(|| hotspots::mark(ui, format!("On the field: {name}"), at));
        if highlights.suggested == Some(spot) {
            let bounce = (ui.input(|input| input.time) as f32 * 5.0).sin().abs()
                * 8.0
                * f32::from(!settings.reduced_motion);
            outlined(ui, at - vec2(0.0, 28.0 + bounce), icon::ARROW_FAT_DOWN, 34.0, LIME, 1.0);
        }
        is_available
    };

    let body_of = |mech: MechId| {
        let size = match field.mode() {
            Mode::Sortie => sortie::FIGURE_SIZE,
            _ => Stance::of(mech.into(), &shown, &map)?.size,
        };
        lens.outline(ui.max_rect(), *anchors.units.get(&mech.into())?, size)
    };
    let clear = clearing(ui.max_rect(), desk.is_open, field.mode());
    // What a name should keep off.
    let mut taken = vec![
        egui::Rect::everything_left_of(clear.left()),
        egui::Rect::everything_right_of(clear.right()),
        egui::Rect::everything_above(clear.top()),
    ];
    let bodies: Vec<egui::Rect> = field.combatants().filter_map(|each| body_of(each.id())).collect();
    taken.extend(&bodies);
    taken.extend(field.contenders().filter_map(|each| body_of(each.id())));
    for zone in field.zones() {
        let Some(at) = on_screen(raise(map.centre(zone.id()) + Vec2::Y * (PLAZA_RADIUS + 1.6), 0.0)) else {
            continue;
        };
        let is_available = mark(Spot::Zone(zone.id()), &zone.zone.name, at);
        // Labels are drawn over the scene, and so over the dice.
        if roll.is_none() || !tray(ui).expand2(vec2(120.0, 28.0)).contains(at) {
            match field.mode() {
                Mode::Hunt => district(ui, &field, zone, at, is_available),
                Mode::Arena | Mode::Sortie => {
                    taken.push(arena::zone(ui, &field, zone, arena::above_heads(at, &bodies), is_available))
                }
            }
        }
    }

    for mech in field.mechs().chain(field.bodies().filter(|each| each.id().is_drone())) {
        let Some(&centre) = anchors.units.get(&mech.id().into()) else { continue };
        if let Some(at) = on_screen(centre).filter(|&at| mark(Spot::Mech(mech.id()), &mech.mech.name, at)) {
            ring(
                ui,
                at,
                if mech.id().is_drone() { 9.0 } else { 15.0 },
                if field.viewer() == Viewer::GM { MAGENTA } else { CYAN },
            );
        }
        let far_end = match mech.loadout.tether().filter(|_| mech.is_fighting()) {
            Some(Object::Unit(unit)) => anchors.units.get(&unit).copied(),
            Some(Object::Zone(zone)) => Some(raise(map.centre(zone), 0.0)),
            _ => None,
        };
        if let Some((from, to)) = on_screen(centre).zip(far_end.and_then(on_screen)) {
            ui.painter().extend(egui::Shape::dashed_line(&[from, to], (3.0, AMBER), 7.0, 3.0));
        }
        let is_yours = field.viewer() == Seat::Pilot(mech.id()).into();
        let is_hovered = highlights.hovered == Some(Spot::Mech(mech.id()));
        let Some((at, body)) = on_screen(centre + Vec3::Y * 4.6).zip(body_of(mech.id())) else { continue };
        match field.as_fighter(mech) {
            Some(fighter) if is_hovered || (mech.is_fighting() && !mech.id().is_drone()) => {
                names.show(ui, &field, fighter, body, is_hovered, &mut taken)
            }
            None if let Some(who) = field.as_character(mech) => {
                let (words, color) = sortie::name(&field, who);
                names.place(ui, mech.id(), words, color, body, &mut taken);
            }
            None if is_yours || is_hovered => {
                plate(ui, at, if is_yours { "You" } else { &mech.mech.name }, 13.0, livery(mech.mech));
            }
            _ => {}
        }
    }

    if field.mode() == Mode::Sortie {
        let hovered = if let Some(Spot::Mech(id)) = highlights.hovered { Some(id) } else { None };
        let place_of = |id: MechId| on_screen(*anchors.units.get(&id.into())?);
        let dice = roll.as_ref().map(|_| tray(ui).expand2(vec2(120.0, 16.0)));
        sortie::range_tags(ui, &field, hovered, place_of, dice, &mut taken);
    }

    for kaiju in field.living_kaiju().filter(|kaiju| kaiju.state.level != Level::Surface) {
        if let Some(at) =
            anchors.units.get(&kaiju.id().into()).and_then(|&centre| on_screen(centre + Vec3::Y * 7.0))
        {
            plate(ui, at, kaiju.state.level.name(), 13.0, MAGENTA);
        }
    }

    for part in field.targets() {
        let (spot, Some(at)) =
            (Spot::Part(part.id()), anchors.parts.get(&part.id()).copied().and_then(on_screen))
        else {
            continue;
        };
        let is_weak = field.kaiju(part.id().kaiju).is_some_and(|kaiju| kaiju.weak_point() == Some(part.id()));
        if mark(spot, &part.part.name, at) || is_weak {
            ring(ui, at, 7.0, if is_weak { LIME } else { CYAN });
        }
        if highlights.hovered == Some(spot) {
            plate(ui, at - vec2(0.0, 24.0), &part.part.name, 15.0, CYAN);
        }
    }

    for Floater { text, color, from, age } in floaters.iter().filter(|floater| floater.age >= 0.0) {
        let Some(at) = on_screen(*from) else { continue };
        let (size, opacity) = (if text.len() <= 3 { 52.0 } else { 24.0 }, ((1.0 - age) * 4.0).min(1.0));
        let half = ui.painter().layout_no_wrap(text.clone(), display(size), *color).size().x / 2.0;
        let start = pos2(at.x.min(clear.right() - half).max(clear.left() + half), at.y.max(FLOATER_CEILING));
        outlined(ui, start - vec2(0.0, 24.0 + age * 90.0), text, size, *color, opacity);
    }
    if let Some((roll, progress)) = roll {
        caption(ui, &field, &roll, progress);
    }
    if glare.0 > 0.0 && !settings.reduced_motion {
        ui.painter().rect_filled(ui.max_rect(), 0.0, TEXT.gamma_multiply(glare.0));
    }
    Ok(())
}

/// A zone's label in the Hunt.
fn district(ui: &Ui, field: &Field, zone: ZoneView, at: Pos2, is_available: bool) {
    let is_telegraphed = field.living_kaiju().any(|kaiju| kaiju.signature.telegraph == Some(zone.id()));
    let name = &zone.zone.name;
    let (label, color) = match zone.district.hazard {
        _ if is_telegraphed => (format!("{} {name}: incoming", icon::WARNING), MAGENTA),
        Some(hazard) => (format!("{} {name}: {hazard}", icon::WARNING), AMBER),
        None => (name.clone(), if is_available { CYAN } else { QUIET }),
    };
    let label = if zone.has_power() { format!("{label} {}", icon::PLUG) } else { label };
    let (label, color) = match field.mission() {
        mission if mission.convoy() == Some(zone.id()) => (format!("{} {label}", icon::TRUCK), color),
        mission if mission.marks().any(|each| each == zone.id()) => {
            (format!("{} {label}", icon::FLAG), if color == QUIET { LIME } else { color })
        }
        _ => (label, color),
    };
    plate(ui, at, &label, 14.0, color);
}

/// Returns what it covers.
fn plate(ui: &Ui, at: Pos2, text: &str, size: f32, color: Color32) -> egui::Rect {
    let text = ui.painter().layout(text.to_uppercase(), display(size), color, WIDEST_PLATE);
    backed(ui, Align2::CENTER_CENTER, at, text)
}

fn backed(ui: &Ui, anchor: Align2, at: Pos2, text: Arc<egui::Galley>) -> egui::Rect {
    let rect = anchor.anchor_size(at, text.size());
    let backing = rect.expand2(vec2(rect.height().clamp(15.0, 30.0) / 3.0, 1.0));
    ui.painter().rect_filled(
        backing,
        ROUNDING,
        BACKGROUND.gamma_multiply(if rect.height() > 19.0 { 1.0 } else { 0.92 }),
    );
    ui.painter().galley(rect.min, text, TEXT);
    backing
}

fn ring(ui: &Ui, at: Pos2, radius: f32, color: Color32) {
    ui.painter().circle_stroke(at, radius - 1.0, (4.5, BACKGROUND));
    ui.painter().circle_stroke(at, radius, (2.5, color));
}

fn outlined(ui: &Ui, at: Pos2, text: &str, size: f32, color: Color32, opacity: f32) {
    let edges = [vec2(-2.0, -2.0), vec2(2.0, -2.0), vec2(-2.0, 2.0), vec2(2.0, 2.0)]
        .map(|offset| (offset, BACKGROUND));
    for (offset, color) in edges.into_iter().chain([(vec2(0.0, 0.0), color)]) {
        ui.painter().text(
            at + offset,
            Align2::CENTER_CENTER,
            text,
            display(size),
            color.gamma_multiply(opacity),
        );
    }
}

/// Where the dice come to rest.
fn tray(ui: &Ui) -> egui::Rect {
    let window = ui.max_rect();
    egui::Rect::from_center_size(
        pos2(window.center().x, window.height() * TRAY_LEVEL),
        vec2(0.6, 0.184) * window.height(),
    )
}

/// What the dice are for and, once they have landed, what they came to.
fn caption(ui: &Ui, field: &Field, roll: &Roll, progress: f32) {
    let (tray, verdict) = (tray(ui), text::verdict(field, roll));
    let sum = match &roll.purpose {
        Purpose::Attack { pool, .. } => format!(" · {}", text::sum_of(pool)),
        Purpose::Sortie(SortieRoll::Pool { pool, .. }) => format!(" · {}", text::sortie::sum_of(pool)),
        _ => String::new(),
    };
    plate(
        ui,
        tray.center_bottom(),
        &format!("{}: {}{sum}", text::roller(field, roll), verdict.title),
        17.0,
        TEXT,
    );
    if progress >= DICE_LAND {
        plate(ui, tray.center_top(), &verdict.result, 26.0, of_tone(verdict.tone));
        hotspots::mark(
            ui,
            format!("Dice at rest{}", if roll.purpose.volley().is_some() { ": attack" } else { "" }),
            tray.center(),
        );
    } else if let lost @ 1.. = shattered(roll)
        && progress < SHATTER * 2.0
    {
        plate(ui, tray.center_top(), &format!("Category takes {lost}"), 26.0, MAGENTA);
    }
}
