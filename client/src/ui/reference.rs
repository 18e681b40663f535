//! The rules pages as a searchable reference, over any screen.

mod pages;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Key, TextFormat, Ui, text::LayoutJob, vec2},
};

use redline_shared::content::Mode;

use self::pages::{Block, Passage, Topic};
use super::{
    Pass,
    theme::{BODY, GAP},
    widgets::{Tile, chip, modal, row, text_field, title},
};
use crate::{
    hangar::Hangar,
    launch::Launch,
    palette::{CYAN, LINE, QUIET, TEXT},
    playback::Shown,
    screen::Screen,
    session::Session,
};

const SIZE: egui::Vec2 = vec2(940.0, 620.0);

/// Opens the reference at the page with this title.
#[derive(Event)]
pub struct OpenReference(&'static str);

impl OpenReference {
    pub fn of(mode: Mode) -> Self {
        Self(pages::title_for(mode))
    }

    pub fn of_careers() -> Self {
        Self(pages::title_for_careers())
    }

    pub fn on_building(mode: Mode) -> Self {
        Self(pages::title_for_building(mode))
    }
}

#[derive(Resource, Default)]
struct Reference {
    /// `None` while it is closed.
    page: Option<&'static str>,
    query: String,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Reference>()
        .add_observer(open)
        .add_systems(EguiPrimaryContextPass, show.in_set(Pass::Cover));
}

fn open(page: On<OpenReference>, mut reference: ResMut<Reference>) {
    *reference = Reference { page: Some(page.0), query: String::new() };
}

fn show(
    mut contexts: EguiContexts,
    mut reference: ResMut<Reference>,
    screen: Res<State<Screen>>,
    shown: Res<Shown>,
    session: Option<Res<Session>>,
    hangar: Res<Hangar>,
    launch: Res<Launch>,
) -> Result {
    let (context, Reference { page, query }) = (contexts.ctx_mut()?, &mut *reference);
    if context.input(|input| input.key_pressed(Key::F1)) {
        let mode = match (screen.get(), session.as_ref().and_then(|session| session.lobby.as_ref())) {
            (Screen::Battle, _) => shown.table.brief.mode,
            (Screen::Hangar, _) => hangar.mode(),
            (Screen::Planner, _) => Mode::Hunt,
            (_, Some(lobby)) => lobby.contract.mode(),
            (_, None) => launch.scenario.mode(),
        };
        *page = page.xor(Some(pages::title_for(mode)));
    }
    let Some(mut current) = *page else { return Ok(()) };
    let is_open = modal(context, "reference", |ui| {
        ui.set_width(SIZE.x);
        let mut is_closed = false;
        let tabs = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            for name in pages::titles() {
                if chip(name).sized(16.0, 0.0).lit(name == current && query.is_empty()).clicked(ui) {
                    (current, *query) = (name, String::new());
                }
            }
            text_field(ui, query, "Search the rules", 80, ui.available_width());
            // Typing searches, with no click first.
            if ui.memory(|memory| memory.focused().is_none()) {
                ui.memory_mut(|memory| memory.request_focus(egui::Id::new("Search the rules")));
            }
        };
        row(ui, tabs, |ui| is_closed = Tile::new("Close").accent(QUIET).sized(19.0, 0.0).clicked(ui));
        let scroll = egui::ScrollArea::vertical()
            .id_salt((current, &*query))
            .max_height(SIZE.y)
            .min_scrolled_height(SIZE.y);
        scroll.auto_shrink(false).show(ui, |ui| {
            let pages = ui.input(|input| {
                input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32
            });
            ui.scroll_with_delta(vec2(0.0, pages * SIZE.y * 0.8));
            contents(ui, current, query)
        });
        is_closed
    });
    *page = is_open.then_some(current);
    Ok(())
}

fn contents(ui: &mut Ui, page: &str, query: &str) {
    ui.set_width(SIZE.x - GAP * 2.0);
    let is_searching = !query.trim().is_empty();
    let found: Vec<Topic> = pages::search(query).filter(|topic| is_searching || topic.page == page).collect();
    if found.is_empty() {
        ui.colored_label(QUIET, "Nothing in the rules has all of those words.");
    }
    for topic in found {
        ui.add_space(GAP);
        ui.horizontal(|ui| {
            ui.label(title(&topic.heading, 22.0, CYAN));
            is_searching.then(|| ui.colored_label(QUIET, topic.page));
        });
        topic.blocks.iter().for_each(|each| block(ui, each));
    }
}

fn block(ui: &mut Ui, block: &Block) {
    match block {
        Block::Paragraph(passage) => _ = ui.label(lay_out(passage)),
        Block::Bullet(passage) => {
            ui.horizontal_top(|ui| {
                ui.colored_label(QUIET, "•");
                ui.add(egui::Label::new(lay_out(passage)).wrap());
            });
        }
        Block::Table { headings, rows } => {
            let length = |column: usize| {
                rows.iter().chain([headings]).filter_map(|row| row.get(column)).map(Passage::len).max()
            };
            // A column's share grows more slowly than its longest cell, so that short ones needn't wrap.
            let shares: Vec<f32> = (0..headings.len())
                .map(|column| (length(column).unwrap_or_default() as f32 + 2.0).powf(0.7))
                .collect();
            let unit = (ui.available_width() - GAP * shares.len() as f32) / shares.iter().sum::<f32>();
            for row in [headings].into_iter().chain(rows) {
                let line = ui.horizontal_top(|ui| {
                    for (cell, share) in row.iter().zip(&shares) {
                        ui.vertical(|ui| {
                            ui.set_width(share * unit);
                            if std::ptr::eq(row, headings) {
                                ui.label(title(cell.text(), 15.0, QUIET))
                            } else {
                                ui.label(lay_out(cell))
                            }
                        });
                    }
                });
                ui.painter().hline(
                    line.response.rect.x_range(),
                    line.response.rect.bottom() + 2.0,
                    (1.0, LINE),
                );
            }
            ui.add_space(GAP / 2.0);
        }
    }
}

fn lay_out(Passage(runs): &Passage) -> LayoutJob {
    let mut job = LayoutJob::default();
    runs.iter().for_each(|(text, is_strong)| {
        job.append(text, 0.0, TextFormat::simple(BODY, if *is_strong { CYAN } else { TEXT }))
    });
    job
}
