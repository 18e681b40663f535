//! Running a table: who is at it, how others get in, and leaving it.

mod invites;
mod people;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use redline_shared::protocol::{LobbyRequest, Stage};

pub use self::invites::invite_buttons;
use super::{Pass, widgets::dialog};
use crate::{saved::Forget, screen::Screen, screening::Screening, session::Session, settings::Settings};

const COLUMN_WIDTH: f32 = 440.0;

#[derive(Event)]
pub struct OpenTable;

/// Exists while the panel is open.
#[derive(Resource, Default)]
struct Panel {
    people: people::Choice,
    typed_address: String,
}

#[derive(Event, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Departure {
    /// The seat is kept, and the menu offers the way back.
    ForNow,
    ForGood,
}

impl Departure {
    /// Only a guest who is just watching, or between fights outside a career, has nothing to come back to.
    pub fn usual(session: &Session) -> Self {
        let lobby = session.lobby.as_ref();
        let has_a_stake = lobby.is_none_or(|lobby| {
            let has_a_career = lobby.career.as_ref().is_some_and(|books| books.finale.is_none());
            lobby.keys.is_some()
                || (lobby.stage == Stage::Fighting || has_a_career) && lobby.you.seat().is_some()
        });
        if has_a_stake { Self::ForNow } else { Self::ForGood }
    }
}

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(depart)
        .add_systems(OnEnter(Screen::Menu), |mut commands: Commands| commands.remove_resource::<Panel>())
        .add_systems(
            EguiPrimaryContextPass,
            show.in_set(Pass::Cover).run_if(resource_exists::<Panel>.and_then(resource_exists::<Session>)),
        );
}

fn open(_: On<OpenTable>, settings: Res<Settings>, mut commands: Commands) {
    commands.insert_resource(Panel {
        typed_address: settings.public_address.clone().unwrap_or_default(),
        ..default()
    });
}

fn depart(how: On<Departure>, session: Option<Res<Session>>, mut commands: Commands) {
    if let Some(session) = session.filter(|_| *how == Departure::ForGood) {
        session.ask(LobbyRequest::Leave);
        commands.trigger(Forget::LastTable);
    }
    commands.remove_resource::<Session>();
    commands.remove_resource::<Screening>();
}

fn show(
    mut contexts: EguiContexts,
    mut panel: ResMut<Panel>,
    mut session: ResMut<Session>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) -> Result {
    let has_invites = session.invites().is_some();
    let width = if has_invites { COLUMN_WIDTH * 2.0 + 32.0 } else { COLUMN_WIDTH };
    let is_open = dialog(contexts.ctx_mut()?, "Table", width, |ui| {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| people::show(ui, &session, &mut panel.people));
            if has_invites {
                ui.add_space(16.0);
                ui.vertical(|ui| {
                    invites::show(ui, &mut session, &mut panel.typed_address, settings.reborrow())
                });
            }
        });
    });
    (!is_open).then(|| commands.remove_resource::<Panel>());
    Ok(())
}
