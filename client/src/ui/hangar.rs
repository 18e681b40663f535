//! The hangar: the roster at the left, the mech and its odds in the middle, and its parts at the right.

mod arena;
mod grid;
mod hunt;
mod roster;
mod sortie;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Sense, Ui, vec2},
};
use egui_phosphor::fill as icon;
use redline_shared::{
    content::{AnyBuild, MAX_NAME_CHARS, MechBuild, Mode, Paint, PilotSheet, Shareable, generate},
    protocol::LobbyRequest,
};

use super::{
    Pass, hotspots,
    theme::{CARD_TRIM, GAP, ROUNDING, display},
    widgets::{Tile, card, pinned, small, stage, text_field},
};
use crate::{
    hangar::{Hangar, Identity, Visit},
    launch::{Enter, Launch},
    palette::{AMBER, BACKGROUND, LIME, LINE, MAGENTA, QUIET, of_paint},
    scene::showroom::{Exhibit, Showroom},
    screen::Screen,
    session::Session,
};

const ROSTER_WIDTH: f32 = 222.0;
const PARTS_WIDTH: f32 = 540.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Weapons,
    Gear,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (roster::show, show_mech, show_parts).chain().in_set(Pass::Draw).run_if(in_state(Screen::Hangar)),
    );
}

fn show_mech(
    mut contexts: EguiContexts,
    mut hangar: ResMut<Hangar>,
    mut showroom: ResMut<Showroom>,
    mut hunt_bench: Local<hunt::bench::Settings>,
    mut sortie_bench: Local<sortie::bench::Settings>,
) -> Result {
    let (context, mut build) = (contexts.ctx_mut()?, hangar.draft.build.clone());
    let (window, left) = (context.viewport_rect(), ROSTER_WIDTH + CARD_TRIM + GAP * 2.0);
    let width = window.width() - left - PARTS_WIDTH - CARD_TRIM - GAP * 2.0;
    let foot = pinned(context, "bench", Align2::LEFT_BOTTOM, vec2(left, GAP), |ui| {
        let shown = card(LINE).show(ui, |ui| {
            ui.set_width(width - CARD_TRIM);
            match &build {
                AnyBuild::Hunt(build) => hunt::bench::show(ui, build, &mut hunt_bench),
                AnyBuild::Arena(build) => arena::bench::show(ui, build),
                AnyBuild::Sortie(pilot) => sortie::bench::show(ui, pilot, &mut sortie_bench),
            }
        });
        shown.response.rect.top()
    });
    let stage = pinned(context, "stage", Align2::LEFT_TOP, vec2(left, GAP), |ui| {
        ui.set_width(width);
        identity(ui, hangar.mode(), Identity::of(&mut build));
        stage(ui, vec2(width, (foot - ui.cursor().top() - GAP).max(0.0)))
    });
    let exhibit = match build.clone() {
        AnyBuild::Hunt(build) => Exhibit::Mech(build),
        AnyBuild::Arena(build) => Exhibit::ArenaMech(build),
        AnyBuild::Sortie(pilot) => Exhibit::Pilot(pilot),
    };
    let staged = showroom.staging(exhibit, &stage, window);
    showroom.set_if_neq(staged);
    if build != hangar.draft.build {
        hangar.edit(build);
    }
    Ok(())
}

fn identity(ui: &mut Ui, mode: Mode, Identity { name, about, paint: chosen }: Identity) {
    const MAX_ROLE_CHARS: usize = 200;
    let (is_pilot, rng) = (mode == Mode::Sortie, &mut rand::rng());
    ui.horizontal(|ui| {
        if Tile::new("Call sign").icon(icon::DICE_FIVE).about("Draws a random name.").clicked(ui) {
            *name = if is_pilot { generate::pilot_name(rng) } else { generate::call_sign(rng) };
        }
        let hint = if is_pilot { "Name your pilot" } else { "Name your mech" };
        text_field(ui, name, hint, MAX_NAME_CHARS, ui.available_width());
    });
    let hint = if is_pilot { "How to play them, in a sentence" } else { "Its role, in a sentence" };
    text_field(ui, about, hint, MAX_ROLE_CHARS, ui.available_width());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let seat_colour =
            Tile::new("Seat's").sized(13.0, 0.0).about("Takes the colour of whichever seat it is in.");
        if seat_colour.lit(chosen.is_none()).clicked(ui) {
            *chosen = None;
        }
        for &paint in Paint::ALL {
            let (rect, response) = ui.allocate_exact_size(vec2(24.0, 24.0), Sense::click());
            ui.painter().rect_filled(
                rect.shrink(if *chosen == Some(paint) || response.has_focus() { 0.0 } else { 4.0 }),
                ROUNDING,
                of_paint(paint),
            );
            hotspots::mark(ui, paint, rect.center());
            *chosen = response.on_hover_text(format!("{paint} paint")).clicked().then_some(paint).or(*chosen);
        }
    });
}

fn show_parts(
    mut contexts: EguiContexts,
    mut hangar: ResMut<Hangar>,
    mut launch: ResMut<Launch>,
    session: Option<Res<Session>>,
    mut tab: Local<Tab>,
    mut commands: Commands,
) -> Result {
    let context = contexts.ctx_mut()?;
    let foot = pinned(context, "verdict", Align2::RIGHT_BOTTOM, vec2(GAP, GAP), |ui| {
        let shown = card(LINE).show(ui, |ui| {
            ui.set_width(PARTS_WIDTH);
            let is_legal = verdict(ui, &hangar);
            ui.horizontal(|ui| {
                actions(ui, &mut hangar, &mut launch, session.as_deref(), is_legal, &mut commands)
            });
        });
        shown.response.rect.top()
    });
    let mut build = hangar.draft.build.clone();
    pinned(context, "parts", Align2::RIGHT_TOP, vec2(GAP, GAP), |ui| {
        card(LINE).show(ui, |ui| {
            ui.set_width(PARTS_WIDTH);
            match &mut build {
                AnyBuild::Hunt(build) => hunt::show(ui, build, &hangar, &mut tab, foot),
                AnyBuild::Arena(build) => arena::show(ui, build, &mut tab, foot),
                AnyBuild::Sortie(pilot) => {
                    let broken = hangar.finished().sortie().map(PilotSheet::broken_rules).unwrap_or_default();
                    sortie::show(ui, pilot, &broken, &mut hangar.step, &launch.library, foot)
                }
            }
        });
    });
    if build != hangar.draft.build {
        hangar.edit(build);
    }
    Ok(())
}

/// Two tabs, each with a count, over the contents of the open one.
fn tabs(
    ui: &mut Ui,
    tab: &mut Tab,
    labels: [(&str, usize); 2],
    foot: f32,
    contents: impl FnOnce(&mut Ui, Tab),
) {
    ui.horizontal(|ui| {
        for (each, (label, count)) in [Tab::Weapons, Tab::Gear].into_iter().zip(labels) {
            let pressed = Tile::new(label).sized(19.0, (PARTS_WIDTH - GAP) / 2.0).lit(*tab == each).show(ui);
            let ink = if *tab == each { BACKGROUND } else { QUIET };
            let end = pressed.response.rect.right_center() - vec2(GAP, 0.0);
            ui.painter().text(end, Align2::RIGHT_CENTER, count, display(19.0), ink);
            *tab = if pressed.fired { each } else { *tab };
        }
    });
    let height = (foot - ui.cursor().top() - GAP * 2.0).max(GAP * 8.0);
    let scroll =
        egui::ScrollArea::vertical().id_salt(*tab as u8).max_height(height).min_scrolled_height(height);
    scroll.auto_shrink(false).show(ui, |ui| contents(ui, *tab));
}

/// Shows what is wrong or doubtful, and returns whether the mech is legal.
fn verdict(ui: &mut Ui, hangar: &Hangar) -> bool {
    let (build, allowed) = (hangar.finished(), hangar.check());
    egui::ScrollArea::vertical().max_height(76.0).min_scrolled_height(0.0).show(ui, |ui| {
        let mut note = |mark: &str, text: &str, color| drop(ui.label(small(format!("{mark} {text}"), color)));
        match &hangar.report {
            Some(Ok(done)) => note(icon::CHECK_CIRCLE, done, LIME),
            Some(Err(trouble)) => note(icon::X_CIRCLE, trouble, MAGENTA),
            None => {}
        }
        let spare = build.hunt().map(|build| u32::from(hangar.budget().points).saturating_sub(build.cost()));
        let (broken, unspent) =
            build.sortie().map(|pilot| (pilot.broken_rules(), pilot.warnings())).unwrap_or_default();
        match (&allowed, spare) {
            (Err(_), _) if !broken.is_empty() => broken.iter().for_each(|each| {
                note(icon::X_CIRCLE, &format!("{}: {}.", each.section, each.message), MAGENTA)
            }),
            (Ok(()), _) if !unspent.is_empty() => {
                let words =
                    unspent.iter().fold("Legal.".to_owned(), |words, each| words + " " + &each.message);
                note(icon::CHECK_CIRCLE, &words, QUIET)
            }
            (Err(error), _) => note(icon::X_CIRCLE, &format!("Not legal yet: {error}."), MAGENTA),
            (Ok(()), None) if build.mode() == Mode::Arena => {
                note(icon::CHECK_CIRCLE, "Legal. The Arena has no budget, and no refunds.", QUIET)
            }
            (Ok(()), Some(0) | None) => note(icon::CHECK_CIRCLE, "Legal, with every point spent.", QUIET),
            (Ok(()), Some(spare)) => {
                note(icon::CHECK_CIRCLE, &format!("Legal, with {spare} to spare."), QUIET)
            }
        }
        let misfit = format!("It is built for the {}, and this table isn't playing that.", build.mode());
        let warnings = build.hunt().map(MechBuild::warnings).unwrap_or_default();
        for warning in warnings.iter().chain((!hangar.admits(build.mode())).then_some(&misfit)) {
            note(icon::WARNING, warning, AMBER);
        }
    });
    allowed.is_ok()
}

fn actions(
    ui: &mut Ui,
    hangar: &mut Hangar,
    launch: &mut Launch,
    session: Option<&Session>,
    is_legal: bool,
    commands: &mut Commands,
) {
    let tile = |label, icon| Tile::new(label).icon(icon).sized(19.0, 0.0);
    if tile("Undo", icon::ARROW_U_UP_LEFT).accent(QUIET).enabled(hangar.can_undo()).clicked(ui) {
        hangar.undo();
    }
    let is_unsaved = hangar.draft.is_edited() || hangar.draft.file.is_none();
    let save = tile("Save", icon::FLOPPY_DISK).about(
        "To your roster, as a file that you can send to anyone. Changes are also saved when you move on.",
    );
    if save.enabled(is_legal && is_unsaved).clicked(ui) {
        hangar.save(&mut launch.library);
    }
    if tile("Copy code", icon::COPY)
        .about("A friend pastes it into their hangar.")
        .enabled(is_legal)
        .clicked(ui)
    {
        ui.copy_text(hangar.finished().to_code());
        hangar.report = Some(Ok("The code is on your clipboard.".into()));
    }
    let seat = hangar.visit.and_then(Visit::seat).zip(session);
    let label = match (seat, hangar.mode()) {
        (None, _) => "Take a contract",
        (_, Mode::Sortie) => "Use this pilot",
        _ => "Use this mech",
    };
    if tile(label, icon::PLAY).lit(true).enabled(is_legal && hangar.admits(hangar.mode())).clicked(ui) {
        let mech = Box::new(hangar.finished());
        hangar.save_changes(&mut launch.library);
        hangar.visit = None;
        match seat {
            Some((seat, session)) => session.ask(LobbyRequest::Choose { seat, mech }),
            None => commands.trigger(Enter::Contracts(Some(mech))),
        }
    }
}
