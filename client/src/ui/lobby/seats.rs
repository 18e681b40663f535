//! The seats in the lobby: who is in each, and the mech that they bring.

use bevy_egui::egui::{Align2, Label, Rect, Ui, vec2};
use egui_phosphor::fill as icon;
use redline_server::Library;
use redline_shared::{
    content::{AnyBuild, ArenaBuild, Invention, MechBuild, Mode, Named, PilotSheet},
    ids::{MechId, Seat, Viewer},
    phases::Team,
    protocol::{Deal, Lobby, LobbyRequest, Role, SeatView},
    text,
};

use super::{has_a_bot, pilots};
use crate::{
    hangar::{Draft, Hangar, Visit},
    palette::{self, AMBER, BACKGROUND, LIME, LINE, MAGENTA, QUIET, TEXT, VIOLET, of_paint, of_seat},
    session::Session,
    ui::{
        hotspots,
        theme::{GAP, ROUNDING, display},
        widgets::{Tile, card, chip, gear_list, row, small, spec_list, title},
    },
};

const BANNER_WIDTH: f32 = 56.0;

pub fn show(
    ui: &mut Ui,
    width: f32,
    lobby: &Lobby,
    session: &Session,
    hangar: &mut Hangar,
    library: &mut Library,
) {
    let seats_of = |team| lobby.seats.iter().filter(move |view| lobby.contract.team_of(view.seat) == team);
    let mut show = |ui: &mut Ui, team| {
        seats_of(team).for_each(|view| seat(ui, width, view, lobby, session, hangar, library))
    };
    for &team in Team::ALL.iter().filter(|&&team| seats_of(Some(team)).next().is_some()) {
        let group = ui.horizontal_top(|ui| {
            ui.add_space(BANNER_WIDTH + GAP / 2.0);
            ui.vertical(|ui| show(ui, Some(team))).response.rect
        });
        let corner = group.inner.min - vec2(BANNER_WIDTH + GAP / 2.0, 0.0);
        banner(
            ui,
            team,
            lobby.contract.mode(),
            Rect::from_min_size(corner, vec2(BANNER_WIDTH, group.inner.height())),
        );
    }
    show(ui, None);
}

fn banner(ui: &Ui, team: Team, mode: Mode, rect: Rect) {
    let (painter, middle) = (ui.painter(), rect.center());
    painter.rect_filled(rect, ROUNDING, palette::team(team));
    painter.text(middle, Align2::CENTER_BOTTOM, team.name().to_uppercase(), display(22.0), BACKGROUND);
    let word = if mode == Mode::Sortie { "SQUAD" } else { "TEAM" };
    painter.text(middle, Align2::CENTER_TOP, word, display(15.0), BACKGROUND);
}

fn seat(
    ui: &mut Ui,
    width: f32,
    view: &SeatView,
    lobby: &Lobby,
    session: &Session,
    hangar: &mut Hangar,
    library: &mut Library,
) {
    let (is_yours, team) = (lobby.you == view.seat.into(), lobby.contract.team_of(view.seat));
    let (role, may_choose) =
        (text::seat_title(view.seat), is_yours || lobby.you_host && view.occupant.is_none());
    let color = match (view.seat, team) {
        (_, Some(team)) => palette::team(team),
        (Seat::Pilot(id), _) => {
            view.mech.as_ref().and_then(|mech| mech.hunt()?.paint).map_or(of_seat(id), of_paint)
        }
        (Seat::Gm, _) if lobby.contract.mode() == Mode::Hunt => MAGENTA,
        (Seat::Gm, _) => VIOLET,
    };
    let mut change = |ui: &mut Ui, what: &str, build: AnyBuild, visit| {
        let label = format!("Change {role}'s {what}");
        let is_pilot = build.mode() == Mode::Sortie;
        if chip(&label).shown_as("Change").icon(icon::WRENCH).clicked(ui) {
            hangar.open(Draft::found_in(library, build), library);
            hangar.visit = Some(visit);
        }
        is_pilot.then(|| pilots::pick(ui, view.seat, session, library));
    };
    card(if is_yours { color } else { LINE }).inner_margin(vec2(GAP, GAP * 0.75)).show(ui, |ui| {
        ui.set_width(width - team.map_or(0.0, |_| BANNER_WIDTH + GAP / 2.0));
        let who = |ui: &mut Ui| {
            ui.label(title(&role, 20.0, color));
            occupant(ui, view, &role, lobby, session);
        };
        row(ui, who, |ui| {
            let Some(mech) = &view.mech else { return };
            if may_choose {
                change(
                    ui,
                    "mech",
                    mech.clone(),
                    Visit::FromTheLobby(view.seat, lobby.contract_for(view.seat).deal),
                );
            }
            let name = ui.label(title(mech.name(), 20.0, TEXT));
            hotspots::mark(ui, format!("{role}'s mech"), name.rect.center());
            name.on_hover_ui(|ui| match mech {
                AnyBuild::Hunt(build) => hunt_specs(ui, build),
                AnyBuild::Arena(build) => arena_specs(ui, build, lobby.settings.options.weird_pilots),
                AnyBuild::Sortie(pilot) => pilots::specs(ui, lobby, view.seat, pilot),
            });
        });
        match (view.proposal.as_ref().and_then(AnyBuild::invention), &view.hero) {
            (Some(invention), _) => proposal(ui, view.seat, &invention, lobby, session),
            (None, Some(hero)) => row(
                ui,
                |ui| pilots::hero(ui, lobby, view.seat, hero),
                |ui| {
                    may_choose.then(|| {
                        change(ui, "hero", PilotSheet::clone(hero).into(), Visit::ForAHero(view.seat))
                    });
                },
            ),
            (None, None) => row(ui, |ui| drop(ui.label(small(summary(view, lobby), QUIET))), |_| {}),
        }
    });
}

fn proposal(ui: &mut Ui, seat: Seat, invention: &Invention, lobby: &Lobby, session: &Session) {
    let words = small(format!("Asks the GM for {}: {}", invention.name(), invention.numbers()), AMBER);
    row(
        ui,
        |ui| drop(ui.add(Label::new(words).wrap())),
        |ui| {
            for (label, allow) in
                [("Deny", false), ("Allow", true)].into_iter().filter(|_| lobby.you == Viewer::GM)
            {
                if chip(label).lit(allow).clicked(ui) {
                    session.ask(LobbyRequest::rule(seat, invention.clone(), allow));
                }
            }
        },
    );
}

/// What a seat brings or, for the GM's, what it does.
fn summary(view: &SeatView, lobby: &Lobby) -> String {
    match (&view.mech, lobby.contract.deal) {
        (Some(AnyBuild::Hunt(mech)), _) => mech.about.clone(),
        (Some(AnyBuild::Arena(mech)), _) => {
            let pilot = mech.pilot.filter(|_| lobby.settings.options.weird_pilots);
            text::arena::build(mech) + &pilot.map(|each| format!(" · {each}")).unwrap_or_default()
        }
        (Some(AnyBuild::Sortie(pilot)), _) => pilots::summary(lobby, view.seat, pilot),
        (None, Deal::Hunt { .. }) => "Drives the kaiju, knows its secrets and rules on stunts.".into(),
        (None, Deal::Arena { .. }) => {
            "An optional referee, who rules on stunts and breaks ties for initiative.".into()
        }
        (None, Deal::Sortie { gm_units: 0, .. }) => {
            "An optional referee, who calls for tests and rules on made-up qualities.".into()
        }
        (None, Deal::Sortie { gm_units, .. }) => {
            let units = gm_units.min(MechId::SEATS.saturating_sub(lobby.settings.pilots));
            format!("Leads a squad of {units}, calls for tests and rules on made-up qualities.")
        }
    }
}

fn occupant(ui: &mut Ui, view: &SeatView, role: &str, lobby: &Lobby, session: &Session) {
    let Some(occupant) = &view.occupant else {
        let stand_in =
            if has_a_bot(lobby, view.seat) { format!("{} Bot", icon::CPU) } else { "Nobody".into() };
        ui.colored_label(QUIET, stand_in);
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
    ui.label(format!("{}{}", occupant.name, if lobby.you == view.seat.into() { " (you)" } else { "" }));
}

fn hunt_specs(ui: &mut Ui, build: &MechBuild) {
    ui.label(format!("Chassis {} · Engines {} · Reactor {}", build.chassis, build.engines, build.reactor));
    gear_list(ui, &build.loadout());
}

fn arena_specs(ui: &mut Ui, build: &ArenaBuild, allows_weird_pilots: bool) {
    let weapons = build.weapons.iter().map(|each| {
        (format!("{}: {}", each.kind, each.effect), format!("{} {}", each.kind.about(), each.effect.about()))
    });
    let pilot = build.pilot.map(|each| match allows_weird_pilots {
        true => (each.name(), each.about()),
        false => (each.name(), "Stays at home, since Weird pilots is off."),
    });
    let kit = [(build.equipment.name(), build.equipment.about())]
        .into_iter()
        .chain(build.upgrade.map(|each| (each.name(), each.about())))
        .chain(pilot);
    let size = (format!("Size {}", build.size), build.size.about().into());
    (!build.about.is_empty()).then(|| ui.label(&build.about));
    spec_list(
        ui,
        [size].into_iter().chain(weapons).chain(kit.map(|(name, about)| (name.into(), about.into()))),
    );
}
