//! The hangar: the roster at the left, the mech and its odds in the middle, and its parts at the right.

mod bench;
mod options;
mod roster;
mod systems;
mod weapons;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Sense, Ui, vec2},
};
use egui_phosphor::fill as icon;
use redline_shared::content::Shareable;
use redline_shared::{
    content::{Budget, MAX_NAME_CHARS, MechBuild, Paint, generate},
    hunt::mech::Stat,
    protocol::LobbyRequest,
};

use super::{
    Pass, hotspots,
    theme::{CARD_TRIM, GAP, ROUNDING, display},
    widgets::{Tile, card, picker, pinned, pips, row, small, stage, stepper, text_field, title},
};
use crate::{
    hangar::{Hangar, Visit},
    launch::{Enter, Launch},
    palette::{AMBER, BACKGROUND, CYAN, LIME, LINE, MAGENTA, QUIET, TEXT, of_paint},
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
    Systems,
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
    mut settings: Local<bench::Settings>,
) -> Result {
    let (context, mut build) = (contexts.ctx_mut()?, hangar.draft.build.clone());
    let (window, left) = (context.viewport_rect(), ROSTER_WIDTH + CARD_TRIM + GAP * 2.0);
    let width = window.width() - left - PARTS_WIDTH - CARD_TRIM - GAP * 2.0;
    let foot = pinned(context, "bench", Align2::LEFT_BOTTOM, vec2(left, GAP), |ui| {
        let shown = card(LINE).show(ui, |ui| {
            ui.set_width(width - CARD_TRIM);
            bench::show(ui, &build, &mut settings);
        });
        shown.response.rect.top()
    });
    let stage = pinned(context, "stage", Align2::LEFT_TOP, vec2(left, GAP), |ui| {
        ui.set_width(width);
        identity(ui, &mut build);
        stage(ui, vec2(width, (foot - ui.cursor().top() - GAP).max(0.0)))
    });
    let staged = showroom.staging(Exhibit::Mech(build.clone()), &stage, window);
    showroom.set_if_neq(staged);
    if build != hangar.draft.build {
        hangar.edit(build);
    }
    Ok(())
}

fn identity(ui: &mut Ui, build: &mut MechBuild) {
    const MAX_ROLE_CHARS: usize = 200;
    ui.horizontal(|ui| {
        if Tile::new("Call sign").icon(icon::DICE_FIVE).about("Draws a random name.").clicked(ui) {
            build.name = generate::call_sign(&mut rand::rng());
        }
        text_field(ui, &mut build.name, "Name your mech", MAX_NAME_CHARS, ui.available_width());
    });
    text_field(ui, &mut build.about, "Its role, in a sentence", MAX_ROLE_CHARS, ui.available_width());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let seat_colour =
            Tile::new("Seat's").sized(13.0, 0.0).about("Takes the colour of whichever seat it is in.");
        if seat_colour.lit(build.paint.is_none()).clicked(ui) {
            build.paint = None;
        }
        for &paint in Paint::ALL {
            let (rect, response) = ui.allocate_exact_size(vec2(24.0, 24.0), Sense::click());
            ui.painter().rect_filled(
                rect.shrink(if build.paint == Some(paint) || response.has_focus() { 0.0 } else { 4.0 }),
                ROUNDING,
                of_paint(paint),
            );
            hotspots::mark(ui, paint, rect.center());
            build.paint =
                response.on_hover_text(format!("{paint} paint")).clicked().then_some(paint).or(build.paint);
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
    let (context, mut build, budget) = (contexts.ctx_mut()?, hangar.draft.build.clone(), hangar.budget());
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
    let unedited = build.clone();
    pinned(context, "parts", Align2::RIGHT_TOP, vec2(GAP, GAP), |ui| {
        card(LINE).show(ui, |ui| {
            ui.set_width(PARTS_WIDTH);
            points(ui, &mut build, budget, hangar.visit == Some(Visit::FromTheMenu));
            stats(ui, &mut build, budget);
            ui.horizontal(|ui| {
                for (each, label, count) in [
                    (Tab::Weapons, "Weapons", build.weapons.len()),
                    (Tab::Systems, "Systems", build.systems.len()),
                ] {
                    let tile = Tile::new(label).sized(19.0, (PARTS_WIDTH - GAP) / 2.0).lit(*tab == each);
                    let pressed = tile.show(ui);
                    let ink = if *tab == each { BACKGROUND } else { QUIET };
                    ui.painter().text(
                        pressed.response.rect.right_center() - vec2(GAP, 0.0),
                        Align2::RIGHT_CENTER,
                        count,
                        display(19.0),
                        ink,
                    );
                    *tab = if pressed.fired { each } else { *tab };
                }
            });
            let height = (foot - ui.cursor().top() - GAP * 2.0).max(GAP * 8.0);
            let scroll = egui::ScrollArea::vertical()
                .id_salt(*tab as u8)
                .max_height(height)
                .min_scrolled_height(height)
                .auto_shrink(false);
            scroll.show(ui, |ui| match *tab {
                Tab::Weapons => weapons::show(ui, &mut build, budget),
                Tab::Systems => systems::show(ui, &mut build, budget),
            });
        });
    });
    if build != unedited {
        hangar.edit(build);
    }
    Ok(())
}

fn points(ui: &mut Ui, build: &mut MechBuild, budget: Budget, may_change: bool) {
    let (spent, most) = (build.cost(), u32::from(budget.points));
    let color = if spent > most { MAGENTA } else { CYAN };
    let mut chosen = budget;
    row(
        ui,
        |ui| {
            ui.label(title(format!("{spent} of {most} points"), 26.0, color));
            ui.label(small(format!("{} of {} on stats", build.cost_of_stats(), budget.for_stats()), QUIET));
        },
        |ui| match may_change {
            true => picker(
                ui,
                &mut chosen,
                Budget::TIERS.into_iter().rev().map(|(name, tier)| (tier, name.into(), tier.to_string())),
            ),
            false => drop(ui.label(small("The contract's budget", QUIET))),
        },
    );
    if chosen != budget {
        build.set_budget(chosen);
    }
    pips(ui, vec2(PARTS_WIDTH, 8.0), spent.min(most) as u16, most as u16, |_| color);
}

fn stats(ui: &mut Ui, build: &mut MechBuild, budget: Budget) {
    let room = budget.for_stats().saturating_sub(build.cost_of_stats()) as u8;
    ui.columns(3, |columns| {
        for ((ui, stat), value) in columns.iter_mut().zip(Stat::ALL).zip(build.stats_mut()) {
            ui.horizontal(|ui| {
                stepper(ui, stat.name(), value, 1..=value.saturating_add(room));
                ui.label(title(stat.name(), 17.0, TEXT));
            });
            ui.vertical(|ui| ui.label(small(stat.about(), QUIET)));
        }
    });
}

/// Shows what is wrong or doubtful, and returns whether the mech is legal.
fn verdict(ui: &mut Ui, hangar: &Hangar) -> bool {
    let (build, budget) = (hangar.finished(), hangar.budget());
    let allowed = budget.allow(&build);
    egui::ScrollArea::vertical().max_height(76.0).min_scrolled_height(0.0).show(ui, |ui| {
        let mut note = |mark: &str, text: &str, color| drop(ui.label(small(format!("{mark} {text}"), color)));
        match &hangar.report {
            Some(Ok(done)) => note(icon::CHECK_CIRCLE, done, LIME),
            Some(Err(trouble)) => note(icon::X_CIRCLE, trouble, MAGENTA),
            None => {}
        }
        match (&allowed, u32::from(budget.points).saturating_sub(build.cost())) {
            (Err(error), _) => note(icon::X_CIRCLE, &format!("Not legal yet: {error}."), MAGENTA),
            (Ok(()), 0) => note(icon::CHECK_CIRCLE, "Legal, with every point spent.", QUIET),
            (Ok(()), spare) => note(icon::CHECK_CIRCLE, &format!("Legal, with {spare} to spare."), QUIET),
        }
        build.warnings().iter().for_each(|warning| note(icon::WARNING, warning, AMBER));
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
    let seat =
        if let Some(Visit::FromTheLobby(seat, _)) = hangar.visit { Some(seat).zip(session) } else { None };
    if tile(if seat.is_some() { "Use this mech" } else { "Take a contract" }, icon::PLAY)
        .lit(true)
        .enabled(is_legal)
        .clicked(ui)
    {
        let mech = Box::new(hangar.finished());
        hangar.save_changes(&mut launch.library);
        hangar.visit = None;
        match seat {
            Some((seat, session)) => {
                session.ask(LobbyRequest::Choose { seat, mech: Box::new((*mech).into()) })
            }
            None => commands.trigger(Enter::Contracts(Some(mech))),
        }
    }
}
