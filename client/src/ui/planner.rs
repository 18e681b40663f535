//! Preparing a contract: an editor at the left, its preview in the middle, and the forecast at the right.

mod ability;
mod contract;
mod diagram;
mod forecast;
mod kaiju;
mod map;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Ui, vec2},
};
use egui_phosphor::fill as icon;
use redline_server::Library;
use redline_shared::{
    content::Scenario,
    ids::ZoneId,
    protocol::{LobbyRequest, Message, ToServer},
};

use super::{
    Pass,
    theme::{CARD_TRIM, GAP},
    widgets::{Tile, card, load, pinned, row, scrolling, stage, title},
};
use crate::{
    launch::{Enter, Launch},
    palette::{LINE, QUIET, TEXT},
    planner::Planner,
    scene::showroom::{Exhibit, Showroom},
    screen::Screen,
    session::Session,
};

const HEADER_HEIGHT: f32 = 50.0;
const EDITOR_WIDTH: f32 = 384.0;
const FORECAST_WIDTH: f32 = 290.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Tab {
    #[default]
    Kaiju,
    Map,
    Scenario,
}

/// What is being looked at.
#[derive(Resource, Default)]
struct Focus {
    tab: Tab,
    threat: usize,
    ability: usize,
    zone: ZoneId,
}

/// One frame of an editor.
struct Form<'a> {
    draft: Scenario,
    focus: &'a mut Focus,
    planner: &'a mut Planner,
    library: &'a mut Library,
}

impl Form<'_> {
    fn zones(&self) -> Vec<(ZoneId, String, &'static str)> {
        self.draft.zones.iter().map(|each| (each.zone.id, each.zone.name.clone(), "")).collect()
    }

    /// Brings the focus back to something that exists.
    fn refocus(&mut self) {
        let Self { draft, focus, .. } = self;
        focus.threat = focus.threat.min(draft.kaiju.len() - 1);
        focus.zone = focus.zone.min(ZoneId(draft.zones.len() as u8 - 1));
        let sheet = &draft.kaiju[focus.threat].sheet;
        focus.ability = focus.ability.min(sheet.abilities.len() + sheet.hidden_pool.len() - 1);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_systems(
        EguiPrimaryContextPass,
        (show_header, show_editor, forecast::show)
            .chain()
            .in_set(Pass::Draw)
            .run_if(in_state(Screen::Planner)),
    );
}

fn show_header(
    mut contexts: EguiContexts,
    mut planner: ResMut<Planner>,
    mut focus: ResMut<Focus>,
    mut launch: ResMut<Launch>,
    session: Option<Res<Session>>,
    mut commands: Commands,
) -> Result {
    let (context, library) = (contexts.ctx_mut()?, &mut launch.library);
    let is_legal = planner.finished().validate().is_ok();
    let tabs = |ui: &mut Ui| {
        ui.label(title("GM's desk", 26.0, TEXT));
        for (tab, name, mark) in [
            (Tab::Kaiju, "Kaiju", icon::SKULL),
            (Tab::Map, "Map", icon::MAP_TRIFOLD),
            (Tab::Scenario, "Scenario", icon::FLAG),
        ] {
            focus.tab = if Tile::new(name).icon(mark).sized(19.0, 100.0).lit(focus.tab == tab).clicked(ui) {
                tab
            } else {
                focus.tab
            };
        }
    };
    let actions = |ui: &mut Ui| {
        let tile = |label, mark| Tile::new(label).icon(mark).sized(19.0, 0.0).enabled(is_legal);
        let is_a_career = session.as_deref().is_some_and(Session::is_a_career);
        let hand_in = if is_a_career { "Post on the board" } else { "Use at this table" };
        match &session {
            Some(session) if tile(hand_in, icon::PLAY).lit(true).clicked(ui) => {
                let (request, mut bytes) =
                    (LobbyRequest::BringContract(Box::new((*planner.hand_in(library)).into())), Vec::new());
                ToServer::Lobby(request.clone()).encode(&mut bytes);
                planner.is_open = bytes.len() > ToServer::MAX_BYTES;
                match planner.is_open {
                    true => {
                        planner.report =
                            Some(Err("It is over 64 KiB, too much to send. Shorten its descriptions.".into()))
                    }
                    false => session.ask(request),
                }
            }
            Some(_) => {}
            None => {
                for (label, mark, is_hosted) in
                    [("Host it", icon::BROADCAST, true), ("Try it with bots", icon::ROBOT, false)]
                {
                    if tile(label, mark).lit(is_hosted).clicked(ui) {
                        planner.is_open = false;
                        commands.trigger(Enter::Prepared { scenario: planner.hand_in(library), is_hosted });
                    }
                }
            }
        }
        let about = "As a file that you can also edit by hand. Changes are also saved when you move on.";
        tile("Save", icon::FLOPPY_DISK).about(about).clicked(ui).then(|| planner.save(library));
        tile("Undo", icon::ARROW_U_UP_LEFT)
            .accent(QUIET)
            .enabled(planner.can_undo())
            .clicked(ui)
            .then(|| planner.undo());
        load(ui, "Open", "Open", &library.catalogue.scenarios)
            .into_iter()
            .for_each(|each| planner.open(each, library));
        tile("New", icon::FILE_PLUS)
            .accent(QUIET)
            .enabled(true)
            .clicked(ui)
            .then(|| planner.start_anew(library));
        planner.is_open &= !tile("Back", icon::ARROW_LEFT).accent(QUIET).enabled(true).clicked(ui);
    };
    pinned(context, "planner header", Align2::LEFT_TOP, egui::Vec2::ZERO, |ui| {
        card(LINE).corner_radius(0).show(ui, |ui| {
            ui.set_width(context.viewport_rect().width() - CARD_TRIM);
            row(ui, tabs, actions);
        });
    });
    Ok(())
}

fn show_editor(
    mut contexts: EguiContexts,
    mut planner: ResMut<Planner>,
    mut focus: ResMut<Focus>,
    mut launch: ResMut<Launch>,
    mut showroom: ResMut<Showroom>,
) -> Result {
    let (context, unedited, tab) = (contexts.ctx_mut()?, planner.draft.clone(), focus.tab);
    let mut form = Form {
        draft: unedited.clone(),
        focus: &mut focus,
        planner: &mut planner,
        library: &mut launch.library,
    };
    let (window, top, left) =
        (context.viewport_rect(), HEADER_HEIGHT + GAP, EDITOR_WIDTH + CARD_TRIM + GAP * 2.0);
    form.refocus();
    pinned(context, "editor", Align2::LEFT_TOP, vec2(GAP, top), |ui| {
        card(LINE).show(ui, |ui| {
            ui.set_width(EDITOR_WIDTH);
            let height = window.height() - top - GAP - CARD_TRIM;
            ui.set_min_height(height);
            scrolling(ui, tab, height, |ui| match tab {
                Tab::Kaiju => kaiju::show(ui, &mut form),
                Tab::Map => map::show(ui, &mut form),
                Tab::Scenario => contract::show(ui, &mut form),
            });
        });
    });

    form.refocus();
    let width = window.width() - left - FORECAST_WIDTH - CARD_TRIM - GAP * 2.0;
    let foot = pinned(context, "detail", Align2::LEFT_BOTTOM, vec2(left, GAP), |ui| {
        let detail = card(LINE).show(ui, |ui| {
            ui.set_width(width - CARD_TRIM);
            if tab == Tab::Kaiju {
                ability::show(ui, &mut form)
            } else {
                diagram::show(ui, &mut form, tab == Tab::Map)
            }
        });
        detail.response.rect.top()
    });
    let stage = pinned(context, "preview", Align2::LEFT_TOP, vec2(left, top), |ui| {
        stage(ui, vec2(width, (foot - top - GAP).max(1.0)))
    });
    let exhibit = if tab == Tab::Kaiju {
        Exhibit::kaiju(&form.draft.kaiju[form.focus.threat].sheet)
    } else {
        Exhibit::City
    };
    let staged = showroom.staging(exhibit, &stage, window);
    showroom.set_if_neq(staged);
    if form.draft != unedited {
        let Form { draft, .. } = form;
        planner.edit(draft);
    }
    Ok(())
}
