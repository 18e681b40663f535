//! A dedicated server's foyer: opening a table there, and its public fights.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_real_timer};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align2, vec2},
};
use egui_phosphor::fill as icon;
use redline_shared::protocol::FoyerRequest;

use super::{
    Pass,
    lobby::contracts,
    theme::GAP,
    widgets::{Tile, card, chip, dim_the_city, entries, entry, pinned, row, small, title},
};
use crate::{
    launch::Enter,
    palette::{LINE, QUIET, TEXT},
    screen::Screen,
    session::Session,
};

const REFRESH_EVERY: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    let is_up = || in_state(Screen::Foyer).and_then(resource_exists::<Session>);
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Draw).run_if(is_up()))
        .add_systems(Update, refresh.run_if(is_up().and_then(on_real_timer(REFRESH_EVERY))));
}

fn refresh(session: Res<Session>) {
    session.foyer.is_some().then(|| session.ask_the_foyer(FoyerRequest::Refresh));
}

fn show(mut contexts: EguiContexts, session: Res<Session>, mut commands: Commands) -> Result {
    let (context, Some(foyer), Some(reach)) = (contexts.ctx_mut()?, &session.foyer, session.reach()) else {
        return Ok(());
    };
    dim_the_city(context);
    pinned(context, "foyer", Align2::CENTER_TOP, vec2(0.0, GAP * 3.0), |ui| {
        ui.set_width(1130.0);
        row(
            ui,
            |ui| drop(ui.label(title(&reach.host, 44.0, TEXT))),
            |ui| {
                Tile::new("Leave")
                    .accent(QUIET)
                    .sized(24.0, 0.0)
                    .clicked(ui)
                    .then(|| commands.remove_resource::<Session>());
            },
        );
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.label(title("Open a table of your own", 17.0, QUIET));
                if let Some(contract) = contracts::list(ui, &foyer.contracts, None) {
                    session.ask_the_foyer(FoyerRequest::Open { contract, is_public: false });
                }
            });
            ui.vertical(|ui| {
                ui.label(title("Public fights", 17.0, QUIET));
                card(LINE).show(ui, |ui| {
                    ui.set_width(400.0);
                    foyer.listings.is_empty().then(|| {
                        ui.colored_label(QUIET, "None is on. A table's owner can list it, under Table.")
                    });
                    entries(ui, &foyer.listings, 540.0, |ui, listing| {
                        let contract = foyer.contracts.iter().rfind(|each| each.name == listing.title);
                        let mode = contract.map(|each| format!("{} · ", each.mode())).unwrap_or_default();
                        entry(ui, &listing.title, small(mode + &listing.company(), QUIET), |ui| {
                            if chip(&format!("Watch {}", listing.title))
                                .shown_as("Watch")
                                .icon(icon::EYE)
                                .clicked(ui)
                            {
                                commands.trigger(Enter::Join(reach.invite(listing.table, listing.secret)));
                            }
                        });
                    });
                });
            });
        });
    });
    Ok(())
}
