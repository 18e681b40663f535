//! The menu that Escape opens.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Ui},
};
use redline_shared::content::Mode;

use crate::{
    palette::{CYAN, MAGENTA, QUIET, TEXT},
    playback::Playback,
    session::Session,
    ui::{
        reference::OpenReference,
        settings::SettingsPanel,
        table::{Departure, OpenTable, invite_buttons},
        theme::GAP,
        widgets::{Tile, card, pinned, small, title},
    },
};

const ON_A_MAP: &str = "Click a lit zone to move, and a ringed body part or mech to attack it.\n\
    G or the middle button pings a zone.";
const IN_A_SORTIE: &str = "Choose an attack, then click a foe or its card to declare it. Enter guards.";
const CONTROLS: &str = "Drag or use the arrow keys to orbit, right-drag to pan, scroll to zoom; Home resets.\n\
    Tab moves between buttons.";

#[derive(Resource, Default)]
pub struct Menu {
    pub is_open: bool,
}

pub fn show(
    mut contexts: EguiContexts,
    mut menu: ResMut<Menu>,
    session: Option<Res<Session>>,
    mut playback: ResMut<Playback>,
    mut settings: ResMut<SettingsPanel>,
    mut commands: Commands,
) -> Result {
    let (context, session, true) = (contexts.ctx_mut()?, session.as_deref(), menu.is_open) else {
        return Ok(());
    };
    let mode = playback.board.field().mode();
    pinned(context, "battle menu", Align2::CENTER_CENTER, egui::Vec2::ZERO, |ui| {
        context.move_to_top(ui.layer_id());
        card(CYAN).inner_margin(GAP * 2.0).show(ui, |ui| {
            ui.set_width(480.0);
            ui.spacing_mut().item_spacing.y = GAP;
            ui.label(title("The fight goes on behind this", 20.0, TEXT));
            let play = if mode == Mode::Sortie { IN_A_SORTIE } else { ON_A_MAP };
            ui.label(small(format!("{play}\n{CONTROLS}"), QUIET));
            session.iter().for_each(|session| invite_buttons(ui, session));
            ui.horizontal(|ui| {
                menu.is_open &= !Tile::new("Back").lit(true).clicked(ui);
                if session.is_some_and(|session| !session.is_solitary())
                    && Tile::new("Table").about("Pause, seats, people and invites").clicked(ui)
                {
                    commands.trigger(OpenTable);
                    menu.is_open = false;
                }
                Tile::new("Rules").clicked(ui).then(|| commands.trigger(OpenReference::of(mode)));
                settings.is_open |= Tile::new("Settings").clicked(ui);
            });
            if let Some(departure) = ui.horizontal(|ui| ways_out(ui, session)).inner {
                commands.trigger(departure);
                menu.is_open = false;
            }
        });
    });
    Ok(())
}

fn ways_out(ui: &mut Ui, session: Option<&Session>) -> Option<Departure> {
    let usual = session.map_or(Departure::ForNow, Departure::usual);
    let seated =
        session.filter(|session| session.lobby.as_ref().is_some_and(|lobby| lobby.you.seat().is_some()));
    let ways: &[_] = match (session, seated) {
        (Some(session), _) if session.outreach.is_some() => {
            &[("Save and close the table", "Continue it from the menu; the same invites will work.", usual)]
        }
        (_, Some(session)) if !session.is_hosted_here() && usual == Departure::ForNow => &[
            ("Leave for now", "Your seat is kept, and a bot stands in.", Departure::ForNow),
            ("Give up my seat", "A bot or another player can have it.", Departure::ForGood),
        ],
        _ => &[("Leave", "", usual)],
    };
    let clicked =
        ways.iter().filter(|(label, about, _)| Tile::new(label).about(about).accent(MAGENTA).clicked(ui));
    clicked.fold(None, |_, &(.., departure)| Some(departure))
}
