//! The list of mechs to start from, and the ways to add to it.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::{
    EguiClipboard, EguiContexts,
    egui::{self, Align2, Key, Sense, Ui, vec2},
};
use egui_phosphor::fill as icon;
use redline_server::Library;
use redline_shared::content::{
    AnyBuild, ArenaBuild, MAX_FILE_BYTES, MechBuild, Mode, Named, PilotSheet, Section, generate,
};

use super::ROSTER_WIDTH;
use crate::{
    hangar::{Draft, Hangar, Listed, ready_made, roster},
    launch::Launch,
    palette::{AMBER, CYAN, LINE, QUIET, TEXT},
    ui::{
        hotspots,
        menu::mode_tile,
        reference::OpenReference,
        theme::{GAP, ROUNDING, SMALL, display},
        widgets::{Tile, card, pinned, row, small, text_field, title},
    },
};

const ROW_HEIGHT: f32 = 22.0;
/// What the import box and its notes need.
const FOOT_HEIGHT: f32 = 132.0;
const MAX_PROBLEMS_SHOWN: usize = 8;

enum Row<'a> {
    Heading(&'static str),
    Mech(Listed<'a>, Option<&'a Path>),
}

pub fn show(
    mut contexts: EguiContexts,
    mut hangar: ResMut<Hangar>,
    mut launch: ResMut<Launch>,
    mut pasted: Local<String>,
    mut clipboard: ResMut<EguiClipboard>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut commands: Commands,
) -> Result {
    let (context, library) = (contexts.ctx_mut()?, &mut launch.library);
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            hangar.import(&path_buf.to_string_lossy(), library);
        }
    }
    pinned(context, "roster", Align2::LEFT_TOP, vec2(GAP, GAP), |ui| {
        card(LINE).show(ui, |ui| {
            ui.set_width(ROSTER_WIDTH);
            row(
                ui,
                |ui| drop(ui.label(title("Hangar", 30.0, TEXT))),
                |ui| {
                    if Tile::new("Back").key(Key::Escape).accent(QUIET).clicked(ui) {
                        hangar.save_changes(library);
                        hangar.visit = None;
                    }
                },
            );
            ui.horizontal(|ui| modes(ui, &mut hangar, library));
            let fresh = ui.horizontal(|ui| starters(ui, &mut hangar, &mut commands).map(|build| Draft::of(build, None)));
            let height = context.viewport_rect().height() - ui.cursor().top() - FOOT_HEIGHT - GAP * 2.0;
            if let Some(draft) = list(ui, &hangar, library, height).or(fresh.inner) {
                hangar.open(draft, library);
            }
            ui.horizontal(|ui| {
                let is_entered = text_field(ui, &mut pasted, "A code or a file", MAX_FILE_BYTES, ROSTER_WIDTH - 76.0);
                let import = Tile::new("Import").about("With the field empty, this reads your clipboard. You can also drop a file on this window.");
                if import.clicked(ui) || is_entered {
                    let typed = Some(std::mem::take(&mut *pasted)).filter(|typed| !typed.trim().is_empty());
                    hangar.import(&typed.or_else(|| clipboard.get_text()).unwrap_or_default(), library);
                }
            });
            files(ui, &mut hangar, library);
        });
    });
    Ok(())
}

fn modes(ui: &mut Ui, hangar: &mut Hangar, library: &mut Library) {
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    for &mode in Mode::ALL {
        let tile = mode_tile(mode, hangar.mode())
            .icon("")
            .about(mode.about())
            .sized(19.0, (ROSTER_WIDTH - GAP) / 3.0);
        tile.enabled(hangar.admits(mode)).clicked(ui).then(|| hangar.switch_to(mode, library));
    }
}

/// Returns any new mech that was asked for.
fn starters(ui: &mut Ui, hangar: &mut Hangar, commands: &mut Commands) -> Option<AnyBuild> {
    let (mode, budget, rng) = (hangar.mode(), hangar.budget(), &mut rand::rng());
    let tile = |label, icon| Tile::new(label).icon(icon).sized(15.0, 0.0);
    let blank = tile("New", icon::PLUS).clicked(ui).then(|| match mode {
        Mode::Hunt => {
            let mut build = MechBuild::bare(generate::call_sign(rng));
            build.set_budget(budget);
            build.into()
        }
        Mode::Arena => ArenaBuild::plain(generate::call_sign(rng)).into(),
        Mode::Sortie => PilotSheet::blank(generate::pilot_name(rng)).into(),
    });
    let random = tile("Random", icon::DICE_FIVE).clicked(ui).then(|| match mode {
        Mode::Hunt => generate::mech(budget, rng).into(),
        Mode::Arena => generate::arena_mech(rng).into(),
        Mode::Sortie => generate::pilot(rng).into(),
    });
    if tile("Rules", "").accent(QUIET).clicked(ui) {
        commands.trigger(OpenReference::on_building(mode));
    }
    hangar.step = if blank.is_some() { Section::Identity } else { hangar.step };
    blank.or(random)
}

/// Returns the mech that was clicked.
fn list(ui: &mut Ui, hangar: &Hangar, library: &Library, height: f32) -> Option<Draft> {
    let mut rows = vec![Row::Heading("Yours")];
    rows.extend(roster(library, hangar.mode()).into_iter().map(|(path, build)| Row::Mech(build, Some(path))));
    if rows.len() == 1 {
        rows.clear();
    }
    rows.push(Row::Heading("Ready-made"));
    rows.extend(ready_made(hangar.mode()).into_iter().map(|build| Row::Mech(build, None)));

    let mut clicked = None;
    let scroll =
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
    // Only the rows in view are laid out, so a folder of a thousand mechs costs no more than ten.
    scroll.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, visible| {
        for each in &rows[visible] {
            let (rect, response) =
                ui.allocate_exact_size(vec2(ROSTER_WIDTH - GAP, ROW_HEIGHT), Sense::click());
            response.gained_focus().then(|| response.scroll_to_me(Some(egui::Align::Center)));
            let (painter, start) = (ui.painter_at(rect), rect.left_center() + vec2(GAP / 2.0, 0.0));
            let (build, file) = match each {
                Row::Mech(build, file) => (*build, *file),
                Row::Heading(heading) => {
                    painter.text(start, Align2::LEFT_CENTER, heading, SMALL, QUIET);
                    continue;
                }
            };
            let (name, about) = build.name_and_about();
            let is_open =
                hangar.draft.file.as_deref() == file && (file.is_some() || hangar.draft.build.name() == name);
            let (fits, weight) = match build {
                Listed::Hunt(build) => (
                    hangar.contracts_budget().is_none_or(|budget| budget.allow(build).is_ok()),
                    build.cost().to_string(),
                ),
                Listed::Arena(build) => (true, build.size.to_string()),
                Listed::Sortie(_) => (true, String::new()),
            };
            if is_open || response.hovered() || response.has_focus() {
                painter.rect_filled(rect, ROUNDING, LINE);
            }
            let color = [QUIET, TEXT, CYAN][if is_open { 2 } else { usize::from(fits) }];
            painter.text(
                rect.right_center() - vec2(GAP / 2.0, 0.0),
                Align2::RIGHT_CENTER,
                weight,
                SMALL,
                if fits { QUIET } else { AMBER },
            );
            let column = painter.with_clip_rect(rect.with_max_x(rect.right() - GAP * 3.5));
            column.text(start, Align2::LEFT_CENTER, name.to_uppercase(), display(16.0), color);
            hotspots::mark(ui, name, rect.center());
            clicked = response
                .clicked()
                .then(|| Draft::of(build.to_build(), file.map(Path::to_owned)))
                .or(clicked.take());
            (!about.is_empty()).then(|| response.on_hover_text(about));
        }
    });
    clicked
}

fn files(ui: &mut Ui, hangar: &mut Hangar, library: &mut Library) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let tile = |label| Tile::new(label).accent(QUIET).sized(13.0, (ROSTER_WIDTH - GAP / 2.0) / 2.0);
        let duplicate = tile("Duplicate").about("Adds a copy to your roster, to change as you like.");
        duplicate.enabled(hangar.check().is_ok()).clicked(ui).then(|| hangar.duplicate(library));
        let file = hangar.draft.file.clone();
        let path = file.as_ref().unwrap_or(&library.folder).display().to_string();
        if tile("Copy path").about(&path).clicked(ui) {
            ui.copy_text(path.clone());
            hangar.report = Some(Ok(format!("Copied {path}")));
        }
        tile("Reload").about("Reads your content folder again.").clicked(ui).then(|| library.reload());
        let remove = tile("Remove")
            .about("Takes it off the roster. Its file is renamed, not deleted.")
            .enabled(file.is_some());
        if let (true, Some(file)) = (remove.clicked(ui), &file) {
            let retired = library.retire(file).map_err(|error| format!("{error:#}"));
            hangar.draft = Draft::of(hangar.draft.build.clone(), retired.is_err().then(|| file.clone()));
            hangar.report = Some(retired.map(|path| format!("Renamed to {}", path.display())));
        }
    });
    let problems = &library.problems;
    let (words, color) = match problems.len() {
        0 => (format!("{} of your files loaded.", library.entries.len()), QUIET),
        count => {
            (format!("{} Trouble with {count} of your files. Point here for why.", icon::WARNING), AMBER)
        }
    };
    let note = ui.allocate_ui(vec2(ROSTER_WIDTH, 36.0), |ui| {
        ui.set_min_height(36.0);
        ui.label(small(words, color))
    });
    hotspots::mark(ui, "Your files", note.inner.rect.center());
    note.inner.on_hover_ui(|ui| {
        ui.label(small(
            format!("Mechs, pilots, kaiju and scenarios load from {}", library.folder.display()),
            QUIET,
        ));
        problems
            .iter()
            .take(MAX_PROBLEMS_SHOWN)
            .for_each(|problem| drop(ui.label(small(problem.to_string(), AMBER))));
    });
}
