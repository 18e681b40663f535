//! The main menu.

mod careers;
mod doors;
mod nearby;
mod replays;
mod saved;

use std::time::UNIX_EPOCH;

use bevy::prelude::*;
use bevy_egui::{
    EguiClipboard, EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Ui, vec2},
};
use egui_phosphor::fill as icon;
use redline_shared::{
    content::Mode,
    ids::Viewer,
    protocol::{Invite, MAX_NAME_CHARS},
};

use self::{
    doors::Door,
    nearby::{LookNearby, Nearby},
    replays::Shelf,
};
use super::{
    Pass,
    reference::OpenReference,
    settings::SettingsPanel,
    theme::GAP,
    widgets::{Tile, pinned, small, text_field, title},
};
use crate::{
    careers::Cabinet,
    hangar::{Hangar, Visit},
    launch::{Enter, Launch},
    palette::{AMBER, BACKGROUND, EMBER, LIME, QUIET, TEXT},
    planner::Planner,
    screen::Screen,
    session::Session,
    settings::Settings,
};

const WIDTH: f32 = 380.0;
const HALF_WIDTH: f32 = (WIDTH - GAP) / 2.0;
const DOOR_HEIGHT: f32 = 59.0;
const MAX_PASTE_CHARS: usize = 2000;

pub fn plugin(app: &mut App) {
    let dialogs = (
        nearby::show.run_if(resource_exists::<Nearby>),
        replays::show.run_if(resource_exists::<Shelf>),
        careers::show.run_if(resource_exists::<Cabinet>.and_then(not(resource_exists::<Session>))),
    );
    let screen = (show, saved::show.run_if(not(resource_exists::<Session>)));
    app.add_observer(nearby::start_looking).add_systems(OnExit(Screen::Menu), close_dialogs).add_systems(
        EguiPrimaryContextPass,
        (dialogs.in_set(Pass::Cover), screen.in_set(Pass::Draw)).run_if(in_state(Screen::Menu)),
    );
}

fn close_dialogs(mut commands: Commands) {
    commands.remove_resource::<Nearby>();
    commands.remove_resource::<Shelf>();
}

/// For instance, "3 days ago".
fn how_long_since(unix_seconds: u64) -> String {
    let now = UNIX_EPOCH.elapsed().unwrap_or_default();
    let elapsed = now.as_secs().saturating_sub(unix_seconds);
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    match units
        .into_iter()
        .find(|&(length, _)| elapsed >= length)
        .map(|(length, unit)| (elapsed / length, unit))
    {
        Some((1, unit)) => format!("1 {unit} ago"),
        Some((count, unit)) => format!("{count} {unit}s ago"),
        None => "just now".into(),
    }
}

fn show(
    mut contexts: EguiContexts,
    mut launch: ResMut<Launch>,
    session: Option<Res<Session>>,
    mut hangar: ResMut<Hangar>,
    mut planner: ResMut<Planner>,
    mut settings: ResMut<Settings>,
    mut panel: ResMut<SettingsPanel>,
    mut pasted: Local<String>,
    mut clipboard: ResMut<EguiClipboard>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) -> Result {
    let context = contexts.ctx_mut()?;
    shade_left(context);
    pinned(context, "menu", Align2::LEFT_CENTER, vec2(GAP * 8.0, 0.0), |ui| {
        ui.set_width(WIDTH);
        ui.spacing_mut().item_spacing.y = GAP;
        logo(ui);
        if session.is_some() {
            ui.label(title("Connecting…", 24.0, TEXT));
            if Tile::new("Cancel").clicked(ui) {
                commands.remove_resource::<Session>();
            }
            return;
        }

        ui.horizontal(|ui| {
            ui.set_min_height(30.0);
            ui.label(title("Call sign", 17.0, QUIET));
            let before = launch.name.clone();
            text_field(ui, &mut launch.name, "Your name", MAX_NAME_CHARS, ui.available_width());
            (launch.name != before).then(|| settings.call_sign = Some(launch.name.clone()));
        });
        modes(ui, &mut launch);
        let (mode, mut chosen) = (launch.scenario.mode(), None);
        let career = Tile::new("Career")
            .icon(icon::BRIEFCASE)
            .note("Climb to Category 6 before the bills catch up", QUIET);
        if mode == Mode::Hunt && career.accent(LIME).sized(24.0, WIDTH).clicked(ui) {
            chosen = Some(Enter::Careers(None));
        }
        for pair in doors::of(mode, settings.has_trained) {
            ui.horizontal(|ui| {
                for (tile, door) in pair {
                    match tile.sized(24.0, HALF_WIDTH).clicked(ui).then_some(door) {
                        Some(Door::Table(how)) => chosen = Some(how),
                        Some(Door::Hangar) => {
                            hangar.switch_to(mode, &mut launch.library);
                            hangar.visit = Some(Visit::FromTheMenu);
                        }
                        Some(Door::Planner) => planner.is_open = true,
                        Some(Door::Nearby) => commands.trigger(LookNearby),
                        None => {}
                    }
                }
            });
        }
        ui.horizontal(|ui| {
            let entered = text_field(ui, &mut pasted, "Paste an invite", MAX_PASTE_CHARS, WIDTH - 88.0);
            let join = Tile::new("Join")
                .icon(icon::SIGN_IN)
                .sized(19.0, 80.0)
                .lit(pasted.parse::<Invite>().is_ok())
                .show(ui);
            join.response.on_hover_text("With the field empty, this joins the invite on your clipboard.");
            if join.fired || entered {
                let text = if pasted.trim().is_empty() {
                    clipboard.get_text().unwrap_or_default()
                } else {
                    pasted.clone()
                };
                match text.parse() {
                    Ok(invite) => chosen = Some(Enter::Join(invite)),
                    Err(reason) => launch.trouble = Some(reason.to_string()),
                }
            }
        });
        if let Some(trouble) = &launch.trouble {
            ui.label(small(format!("{} {trouble}", icon::WARNING), AMBER));
        }
        if let Some(problem) = launch.library.problems.first() {
            let more = Some(launch.library.problems.len() - 1)
                .filter(|&more| more > 0)
                .map(|more| format!(" The hangar lists {more} more."));
            ui.label(small(format!("{} {problem}.{}", icon::WARNING, more.unwrap_or_default()), AMBER));
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            let minor = |label, icon| Tile::new(label).icon(icon).accent(QUIET).sized(15.0, 0.0);
            let watch =
                minor("Watch bots", icon::EYE).shown_as("Watch").about("Bots fight it out. No liability.");
            watch.clicked(ui).then(|| chosen = Some(Enter::Alone(Viewer::Spectator)));
            minor("Replays", icon::FILM_STRIP)
                .clicked(ui)
                .then(|| commands.insert_resource(Shelf::read(&launch.replays)));
            minor("Rules", icon::BOOK_OPEN).clicked(ui).then(|| commands.trigger(OpenReference::of(mode)));
            panel.is_open |= minor("Settings", icon::GEAR).clicked(ui);
            minor("Quit", "").clicked(ui).then(|| exit.write(AppExit::Success));
        });
        // So that the switch stays where it is in a mode with no career.
        (mode != Mode::Hunt).then(|| ui.allocate_space(vec2(0.0, DOOR_HEIGHT)));
        chosen.into_iter().for_each(|how| commands.trigger(how));
    });
    Ok(())
}

/// A part of the switch between the modes.
pub fn mode_tile(mode: Mode, current: Mode) -> Tile<'static> {
    Tile::new(mode.name()).icon(mode_icon(mode)).accent(EMBER).lit(mode == current)
}

const fn mode_icon(mode: Mode) -> &'static str {
    match mode {
        Mode::Hunt => icon::CROSSHAIR,
        Mode::Arena => icon::SWORD,
        Mode::Sortie => icon::ROCKET_LAUNCH,
    }
}

fn modes(ui: &mut Ui, launch: &mut Launch) {
    ui.horizontal(|ui| {
        let notes = ["Against a kaiju", "Against mechs", "Against aces"];
        for (&mode, note) in Mode::ALL.iter().zip(notes) {
            let tile = mode_tile(mode, launch.scenario.mode())
                .note(note, QUIET)
                .sized(24.0, (WIDTH - GAP * 2.0) / 3.0);
            tile.clicked(ui).then(|| launch.switch_to(mode));
        }
    });
    ui.add_space(GAP / 2.0);
}

fn logo(ui: &mut Ui) {
    let name = ui.label(title("Redline", 96.0, TEXT)).rect;
    ui.painter().hline(name.x_range(), name.bottom() - GAP, (5.0, EMBER));
    ui.label(egui::RichText::new("Flexible hours. Enormous customers.").color(QUIET).size(17.0));
    ui.add_space(GAP);
}

/// Darkens the city behind the menu, fading out to the right.
fn shade_left(context: &egui::Context) {
    let (window, mut mesh) = (context.viewport_rect(), egui::Mesh::default());
    for (x, color) in [
        (0.0, BACKGROUND),
        (WIDTH + 40.0, BACKGROUND.gamma_multiply(0.9)),
        (WIDTH * 2.0, Color32::TRANSPARENT),
    ] {
        [window.top(), window.bottom()]
            .into_iter()
            .for_each(|y| mesh.colored_vertex(egui::pos2(x, y), color));
    }
    (0..4).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
    context.layer_painter(egui::LayerId::background()).add(mesh);
}
