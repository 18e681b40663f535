//! What a career adds to the battle screen.

use bevy::prelude::{Commands, World};
use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use redline_shared::{
    career::{Books, prices},
    ids::MechId,
    protocol::{Lobby, Stage},
};

use crate::{
    palette::AMBER,
    session::Session,
    ui::widgets::{Tile, small},
};

/// Tags a mech's card with any stand-in or loaner. `books` are as they were when the squad set out.
pub fn substitutes(ui: &mut Ui, books: &Books, mech: MechId) -> Option<()> {
    let (ledger, week) = (books.ledgers.get(mech.index())?, books.next()?.week);
    let stand_in =
        format!("The pilot is on the bench. Their stand-in keeps {}% of the bounty.", prices::STAND_IN);
    let loaner = format!("{} is in the shop, so this one is rented.", ledger.mech.name);
    let tags = [
        (ledger.needs_stand_in(week), icon::FIRST_AID, "Stand-in", stand_in),
        (ledger.needs_loaner(week), icon::KEY, "Loaner", loaner),
    ];
    tags.iter().any(|tag| tag.0).then(|| {
        ui.horizontal(|ui| {
            for (_, mark, name, about) in tags.iter().filter(|tag| tag.0) {
                ui.label(small(format!("{mark} {name}"), AMBER)).on_hover_text(about);
            }
        });
    })
}

/// The way on from a debrief.
pub fn to_the_invoice(ui: &mut Ui, lobby: &Lobby, commands: &mut Commands) {
    let tile = Tile::new("See the invoice").icon(icon::RECEIPT).sized(22.0, 0.0).lit(true);
    if tile.enabled(lobby.stage == Stage::Debrief).clicked(ui) {
        commands.queue(|world: &mut World| {
            world
                .get_resource_mut::<Session>()
                .into_iter()
                .for_each(|mut session| session.has_left_debrief = true)
        });
    }
}
