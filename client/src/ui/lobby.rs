//! The lobby: seats, mechs, options, invites and chat.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Ui, vec2},
};
use egui_phosphor::fill as icon;
use redline_server::Invites;
use redline_shared::{
    content::MechBuild,
    hunt::setup::MAX_PILOTS,
    ids::{Seat, Viewer},
    options::HeatTableStart,
    protocol::{Clocks, Lobby, LobbyRequest, Role, SeatView, Settings},
};

use super::{
    Pass,
    chat::ChatBox,
    theme::GAP,
    widgets::{Tile, card, gear_list, pinned, row, small, title},
};
use crate::{
    palette::{AMBER, BACKGROUND, LIME, LINE, MAGENTA, QUIET, TEXT, livery},
    playback::{LogEntry, Playback},
    screen::Screen,
    session::Session,
};

const SEATS_WIDTH: f32 = 690.0;
const SIDE_WIDTH: f32 = 400.0;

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
    mut chat: Local<ChatBox>,
    mut commands: Commands,
) -> Result {
    let (context, Some(lobby)) = (contexts.ctx_mut()?, &session.lobby) else { return Ok(()) };
    context.layer_painter(egui::LayerId::background()).rect_filled(
        context.viewport_rect(),
        0.0,
        BACKGROUND.gamma_multiply(0.7),
    );
    pinned(context, "lobby", Align2::CENTER_TOP, vec2(0.0, GAP * 3.0), |ui| {
        ui.set_width(SEATS_WIDTH + SIDE_WIDTH + GAP * 5.0);
        let heading = |ui: &mut Ui| drop(ui.label(title(&lobby.title, 44.0, TEXT)));
        row(ui, heading, |ui| {
            start_button(ui, lobby, &session);
            if Tile::new("Leave").accent(QUIET).sized(24.0, 0.0).clicked(ui) {
                leave(&session, &mut commands);
            }
        });
        ui.colored_label(QUIET, &lobby.about);
        ui.add_space(GAP);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                lobby.seats.iter().for_each(|view| seat(ui, view, lobby, &session));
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
            });
            ui.vertical(|ui| {
                if let Some(invites) = &session.invites {
                    section(ui, "Invites", |ui| invite_buttons(ui, invites));
                }
                section(ui, if lobby.you_host { "Options" } else { "The host's options" }, |ui| {
                    options(ui, lobby, &session)
                });
                if !session.is_solitary() {
                    let said = playback.log.iter().filter(|entry| matches!(entry, LogEntry::Chat { .. }));
                    section(ui, "Chat", |ui| chat.show(ui, 150.0, said, &session));
                }
            });
        });
    });
    Ok(())
}

pub fn leave(session: &Session, commands: &mut Commands) {
    session.ask(LobbyRequest::Leave);
    commands.remove_resource::<Session>();
}

fn section(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    card(LINE).show(ui, |ui| {
        ui.set_width(SIDE_WIDTH);
        ui.label(title(name, 17.0, QUIET));
        contents(ui);
    });
}

fn start_button(ui: &mut Ui, lobby: &Lobby, session: &Session) {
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

fn seat(ui: &mut Ui, view: &SeatView, lobby: &Lobby, session: &Session) {
    let is_yours = lobby.you == view.seat.into();
    let (role, color) = match view.seat {
        Seat::Pilot(mech) => (format!("Pilot {}", mech.index() + 1), livery(mech)),
        Seat::Gm => ("GM".into(), MAGENTA),
    };
    card(if is_yours { color } else { LINE }).show(ui, |ui| {
        ui.set_width(SEATS_WIDTH);
        let who = |ui: &mut Ui| {
            ui.label(title(&role, 20.0, color));
            let Some(occupant) = &view.occupant else {
                ui.colored_label(QUIET, format!("{} Bot", icon::CPU));
                let may_sit = lobby.your_roles.contains(&Role::of(view.seat.into()));
                if may_sit && Tile::new(&format!("Sit as {role}")).sized(13.0, 0.0).clicked(ui) {
                    session.ask(LobbyRequest::Sit(view.seat.into()));
                }
                return;
            };
            match (occupant.online, occupant.ready) {
                (false, _) => drop(ui.label(small("away", AMBER))),
                (true, true) => drop(ui.label(small(format!("{} ready", icon::CHECK_CIRCLE), LIME))),
                (true, false) => {}
            }
            ui.label(format!("{}{}", occupant.name, if is_yours { " (you)" } else { "" }));
        };
        row(ui, who, |ui| {
            let may_choose = is_yours || lobby.you_host && view.occupant.is_none();
            for (mech, build) in (0..=u8::MAX).zip(&lobby.hangar).collect::<Vec<_>>().into_iter().rev() {
                let is_chosen = view.mech == Some(mech);
                if view.mech.is_some() && (may_choose || is_chosen) {
                    let pressed =
                        Tile::new(&build.name).accent(color).sized(15.0, 0.0).lit(is_chosen).show(ui);
                    pressed.response.on_hover_ui(|ui| spec_sheet(ui, build));
                    (pressed.fired && may_choose)
                        .then(|| session.ask(LobbyRequest::Choose { seat: view.seat, mech }));
                }
            }
        });
        let build = view.mech.and_then(|mech| lobby.hangar.get(usize::from(mech)));
        ui.label(small(
            build.map_or("Drives the kaiju, knows its secrets and rules on stunts.", |build| &build.about),
            QUIET,
        ));
    });
}

fn spec_sheet(ui: &mut Ui, build: &MechBuild) {
    ui.label(title(&build.name, 20.0, TEXT));
    ui.label(format!("Chassis {} · Engines {} · Reactor {}", build.chassis, build.engines, build.reactor));
    gear_list(ui, &build.weapons, build.systems.iter().map(|bought| (bought.system, bought.points())));
}

pub fn invite_buttons(ui: &mut Ui, invites: &Invites) {
    let copied_id = egui::Id::new("copied invite");
    ui.horizontal(|ui| {
        for (label, invite) in
            [("Copy pilot", &invites.pilot), ("Copy GM", &invites.gm), ("Copy watch", &invites.spectator)]
        {
            let was_copied = ui.data(|data| data.get_temp::<String>(copied_id)) == Some(invite.to_string());
            if Tile::new(label).icon(if was_copied { icon::CHECK_CIRCLE } else { icon::COPY }).clicked(ui) {
                ui.copy_text(invite.to_string());
                ui.data_mut(|data| data.insert_temp(copied_id, invite.to_string()));
            }
        }
    });
    let (host, port) = (&invites.pilot.host, invites.pilot.port);
    ui.label(small(format!("Friends paste one into Join. They must be able to reach {host}:{port}; across the internet, forward that port and give Redline your public address when you start it."), QUIET));
}

fn options(ui: &mut Ui, lobby: &Lobby, session: &Session) {
    let mut new: Settings = lobby.settings;
    let on_off = |about| [(true, "On".to_owned(), about), (false, "Off".to_owned(), "")];
    let counts = (1..=MAX_PILOTS as u8)
        .map(|count| (count, count.to_string(), "The kaiju's hit points scale with the squad."));
    choice(ui, "Pilots", &mut new.pilots, counts);
    choice(
        ui,
        "Clocks",
        &mut new.clocks,
        Clocks::ALL.iter().map(|&each| (each, each.to_string(), each.about())),
    );
    choice(
        ui,
        "Heat",
        &mut new.options.heat,
        on_off("Buy actions and Dodges now, and risk malfunctions later."),
    );
    let starts = HeatTableStart::ALL.iter().map(|&each| (each, each.to_string(), each.about()));
    choice(ui, "Heat table starts at", &mut new.options.heat_table_start, starts);
    choice(
        ui,
        "A 10 always fails",
        &mut new.options.ten_fails,
        on_off("So that no stat is ever perfectly safe."),
    );
    if new != lobby.settings {
        session.ask(LobbyRequest::Configure(new));
    }
}

fn choice<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String, &'static str)>,
) {
    let label = |ui: &mut Ui| drop(ui.label(name));
    row(ui, label, |ui| {
        for (option, label, about) in options.into_iter().collect::<Vec<_>>().into_iter().rev() {
            let pressed = Tile::new(&label).sized(15.0, 0.0).lit(option == *value).show(ui);
            (!about.is_empty()).then(|| pressed.response.on_hover_text(about));
            if pressed.fired {
                *value = option;
            }
        }
    });
}
