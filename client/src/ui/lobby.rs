//! The lobby: seats, mechs, options, invites and chat.

pub mod contracts;
pub mod options;
mod pilots;
pub mod seats;

use bevy::{prelude::*, winit::EventLoopProxyWrapper};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align2, Ui, vec2},
};
use egui_phosphor::fill as icon;
use redline_shared::{
    content::{Mode, Scenario},
    ids::{Seat, Viewer},
    protocol::{Contract, Lobby, LobbyRequest},
};

use super::{
    Pass,
    chat::ChatBox,
    table::{Departure, OpenTable, invite_buttons},
    theme::GAP,
    widgets::{Tile, card, chip, dim_the_city, pinned, row, title},
};
use crate::{
    hangar::Hangar,
    launch::{Launch, waker},
    palette::{AMBER, LINE, QUIET, TEXT},
    planner::{Planner, outlook::Outlook},
    playback::{LogEntry, Playback},
    screen::Screen,
    session::Session,
};

const SEATS_WIDTH: f32 = 690.0;
pub const SIDE_WIDTH: f32 = 400.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Pass::Draw).run_if(in_state(Screen::Lobby).and_then(resource_exists::<Session>)),
    );
}

fn show(
    mut contexts: EguiContexts,
    session: Res<Session>,
    playback: Res<Playback>,
    mut launch: ResMut<Launch>,
    mut hangar: ResMut<Hangar>,
    mut planner: ResMut<Planner>,
    mut outlook: ResMut<Outlook>,
    event_loop: Res<EventLoopProxyWrapper>,
    mut chat: Local<ChatBox>,
    mut is_browsing: Local<bool>,
    mut commands: Commands,
) -> Result {
    let (context, Some(lobby)) = (contexts.ctx_mut()?, &session.lobby) else { return Ok(()) };
    dim_the_city(context);
    pinned(context, "lobby", Align2::CENTER_TOP, vec2(0.0, GAP * 3.0), |ui| {
        ui.set_width(SEATS_WIDTH + SIDE_WIDTH + GAP * 5.0);
        let heading = |ui: &mut Ui| drop(ui.label(title(&lobby.contract.name, 44.0, TEXT)));
        row(ui, heading, |ui| {
            start_button(ui, lobby, &session);
            if Tile::new("Leave").accent(QUIET).sized(24.0, 0.0).clicked(ui) {
                commands.trigger(Departure::usual(&session));
            }
            if !session.is_solitary() && Tile::new("Table").icon(icon::USERS).sized(24.0, 0.0).clicked(ui) {
                commands.trigger(OpenTable);
            }
            *is_browsing = lobby.you_host
                && *is_browsing
                    ^ Tile::new("Change contract")
                        .sized(24.0, 0.0)
                        .lit(*is_browsing)
                        .enabled(lobby.you_host)
                        .clicked(ui);
        });
        ui.colored_label(QUIET, &lobby.about);
        row(
            ui,
            |ui| contracts::terms(ui, lobby.contract.deal),
            |ui| {
                let tile = chip("Forecast and edit")
                    .icon(icon::CHART_BAR)
                    .about("Play it 1,000 times with this squad, and tune it.");
                let may_plan = lobby.contract.mode() == Mode::Hunt && (lobby.you_host || session.is_gm());
                if may_plan && tile.clicked(ui) {
                    planner.is_open = true;
                    let is_theirs = |each: &&Scenario| {
                        (&Contract::of(&Scenario::clone(each).into()), &each.about)
                            == (&lobby.contract, &lobby.about)
                    };
                    let Some(scenario) = launch.library.catalogue.scenarios.iter().rfind(is_theirs).cloned()
                    else {
                        return planner.report = Some(Err(
                            "This table's contract isn't among your files, so this is your own draft.".into(),
                        ));
                    };
                    planner.open(scenario, &mut launch.library);
                    outlook.start(planner.encounter(Some(lobby)), None, waker(&event_loop));
                }
            },
        );
        ui.add_space(GAP);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                if *is_browsing {
                    if let Some(place) = contracts::list(ui, &lobby.contracts, Some(&lobby.contract)) {
                        session.ask(LobbyRequest::TakeContract(place));
                        *is_browsing = false;
                    }
                    return;
                }
                seats::show(ui, SEATS_WIDTH, lobby, &session, &mut hangar, &mut launch.library);
                watchers(ui, lobby, &session);
            });
            ui.vertical(|ui| {
                if session.invites().is_some() {
                    section(ui, "Invites", |ui| invite_buttons(ui, &session));
                }
                section(ui, if lobby.you_host { "Options" } else { "The host's options" }, |ui| {
                    options::show(ui, lobby, &session)
                });
                if !session.is_solitary() {
                    let said = playback.log().filter(|entry| matches!(entry, LogEntry::Chat { .. }));
                    section(ui, "Chat", |ui| {
                        chat.show(ui, 96.0, lobby.contract.mode(), said, Some(&session))
                    });
                }
            });
        });
    });
    Ok(())
}

/// Whether a bot plays this seat when no person does. A table goes without a GM who would only referee.
pub fn has_a_bot(lobby: &Lobby, seat: Seat) -> bool {
    seat != Seat::Gm || lobby.contract.mode() == Mode::Hunt || lobby.contract.team_of(seat).is_some()
}

pub fn watchers(ui: &mut Ui, lobby: &Lobby, session: &Session) {
    ui.horizontal(|ui| {
        if lobby.you != Viewer::Spectator
            && Tile::new("Watch instead").icon(icon::EYE).accent(QUIET).clicked(ui)
        {
            session.ask(LobbyRequest::Sit(Viewer::Spectator));
        }
        let watching = if lobby.you == Viewer::Spectator {
            "You are watching.".into()
        } else {
            format!("{} watching", lobby.spectators)
        };
        ui.colored_label(QUIET, watching);
    });
}

pub fn section(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    card(LINE).show(ui, |ui| {
        ui.set_width(SIDE_WIDTH);
        ui.label(title(name, 17.0, QUIET));
        contents(ui);
    });
}

pub fn start_button(ui: &mut Ui, lobby: &Lobby, session: &Session) {
    let tile = |label| Tile::new(label).icon(icon::PLAY).sized(24.0, 150.0);
    if let Some(missing) = lobby.waiting_for {
        ui.label(title(format!("Waiting for {missing} more"), 24.0, AMBER));
    } else if lobby.you_host {
        tile("Start").lit(true).clicked(ui).then(|| session.ask(LobbyRequest::Start));
    } else if lobby.your_seat().is_some() {
        let is_ready = lobby.you_are_ready();
        tile(if is_ready { "Not ready" } else { "Ready" })
            .lit(!is_ready)
            .clicked(ui)
            .then(|| session.ask(LobbyRequest::Ready(!is_ready)));
    }
}
