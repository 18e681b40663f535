//! Inviting people: copying and replacing invites, and how far they reach.

use bevy::prelude::Mut;
use bevy_egui::egui::{self, Ui};
use egui_phosphor::fill as icon;
use redline_server::Scope;
use redline_shared::protocol::{LobbyRequest, Role};

use super::COLUMN_WIDTH;
use crate::{
    outreach::{Outreach, Router},
    palette::{AMBER, QUIET},
    session::Session,
    settings::Settings,
    ui::widgets::{Tile, chip, confirmed, on_off, row, setting, small, text_field, title},
};

const MAX_ADDRESS_CHARS: usize = 260;

/// Shows nothing to anyone but the table's owner.
pub fn invite_buttons(ui: &mut Ui, session: &Session) {
    let (Some(invites), Some(reach)) = (session.invites(), session.reach()) else { return };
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
    let is_limited = reach.scope() != Scope::Internet;
    ui.label(small(reach.caveat(), if is_limited { AMBER } else { QUIET }));
}

pub fn show(ui: &mut Ui, session: &mut Session, typed_address: &mut String, settings: Mut<Settings>) {
    ui.set_width(COLUMN_WIDTH);
    ui.label(title("Invites", 17.0, QUIET));
    invite_buttons(ui, session);
    row(
        ui,
        |ui| drop(ui.label("Replace a leaked one")),
        |ui| {
            for (role, name) in [(Role::Spectator, "watch"), (Role::Gm, "GM"), (Role::Pilot, "pilot")] {
                let about = "The old invite then works only for those who are already at the table.";
                if confirmed(ui, &format!("Replace {name}"), name, about) {
                    session.ask(LobbyRequest::ReplaceInvite(role));
                    session.notify(format!("There is a new {name} invite to copy."));
                }
            }
        },
    );
    if let Some(was_public) = session.lobby.as_ref().and_then(|lobby| lobby.is_public) {
        let mut is_public = was_public;
        setting(ui, "Public", &mut is_public, on_off("Anyone with the server's link can watch."));
        (is_public != was_public).then(|| session.ask(LobbyRequest::MakePublic(is_public)));
    }
    if let Some(outreach) = &mut session.outreach {
        ui.label(title("Reach", 17.0, QUIET));
        let about = "By mDNS. Anyone on this network can then join as a pilot, or watch.";
        setting(ui, "Announce nearby", &mut outreach.wants_announcing, on_off(about));
        router(ui, outreach);
        public_address(ui, outreach, typed_address, settings);
        outreach.trouble.iter().for_each(|trouble| drop(ui.label(small(trouble, AMBER))));
    }
}

fn router(ui: &mut Ui, outreach: &mut Outreach) {
    if matches!(outreach.router, Router::Asked(_)) {
        return row(ui, |ui| drop(ui.label("Asking the router…")), |ui| drop(ui.spinner()));
    }
    let was_open = matches!(outreach.router, Router::Open(_));
    let mut is_open = was_open;
    let about = "By UPnP, for as long as you host. Invites then have the router's address.";
    setting(ui, "Open the router's port", &mut is_open, on_off(about));
    match (was_open, is_open) {
        (false, true) => outreach.ask_the_router(),
        (true, false) => outreach.router = Router::Unasked,
        _ => {}
    }
}

fn public_address(ui: &mut Ui, outreach: &mut Outreach, typed: &mut String, mut settings: Mut<Settings>) {
    let is_entered = ui.horizontal(|ui| {
        text_field(ui, typed, "Public address", MAX_ADDRESS_CHARS, COLUMN_WIDTH - 60.0)
            | chip("Use").clicked(ui)
    });
    let port = outreach.port();
    ui.label(small(
        format!("If you forward TCP port {port} yourself, or use a tunnel: HOST or HOST:PORT."),
        QUIET,
    ));
    if is_entered.inner {
        let typed = Some(typed.trim()).filter(|typed| !typed.is_empty());
        match typed.map(str::parse).transpose() {
            Ok(public) => {
                (outreach.public, outreach.trouble, settings.public_address) =
                    (public, None, typed.map(Into::into))
            }
            Err(form) => outreach.trouble = Some(format!("That isn't an address: {form}.")),
        }
    }
}
