//! Sortie pilots in the lobby: in a Sortie's seats, and as the heroes of a Hunt.

use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use redline_server::Library;
use redline_shared::{
    content::PilotSheet,
    heroics::Heroism,
    ids::{MechId, Seat},
    protocol::{Deal, Lobby, LobbyRequest, SeatView},
    sortie::{
        creation::Attribute,
        engagement::Goal,
        methods::{MechaStat, Method},
        qualities::Effect,
    },
    text,
};

use crate::{
    hangar::pilots,
    palette::{QUIET, TEXT},
    session::Session,
    ui::{
        hotspots,
        widgets::{dropdown, small, spec_list, title},
    },
};

/// Lists every pilot that the player has, and asks for any that is picked.
pub fn pick(ui: &mut Ui, seat: Seat, session: &Session, library: &Library) {
    let options = || pilots(library).map(|each| (each, &each.name, &each.about));
    if let Some(pilot) = dropdown(ui, &format!("Pick {}", text::seat_title(seat)), "Pick", options) {
        session.ask(LobbyRequest::Choose { seat, mech: Box::new(pilot.clone().into()) });
    }
}

/// A seat's pilot in a line, as they will be in this contract.
pub fn summary(lobby: &Lobby, seat: Seat, pilot: &PilotSheet) -> String {
    let Deal::Sortie { goal, setting, .. } = lobby.contract.deal else { return String::new() };
    let first = squad(lobby, seat).next().map(|(id, _)| Seat::Pilot(id));
    let rank = if goal == Goal::Decapitation && first == Some(seat) {
        format!("{} Leader · ", icon::CROWN)
    } else {
        String::new()
    };
    rank + &if setting.is_on_foot() { on_foot(pilot) } else { text::sortie::build(pilot) }
}

fn on_foot(pilot: &PilotSheet) -> String {
    let dice = |method: &&Method| {
        let (rating, skill) = method.attack();
        let trained = pilot.skills.iter().map(|each| each.dice_for(skill)).max();
        pilot.rating(rating).saturating_add(trained.unwrap_or_default())
    };
    let best = Method::ON_FOOT.iter().rev().max_by_key(dice).map(|each| format!("{each} {}", dice(&each)));
    format!(
        "{} · {} · Willpower {} · Initiative {}",
        pilot.background,
        best.unwrap_or_default(),
        pilot.willpower(PilotSheet::SIZE_ON_FOOT),
        pilot.initiative()
    )
}

/// Who flies a Hunt's mech, and what they bring to it.
pub fn hero(ui: &mut Ui, lobby: &Lobby, seat: Seat, pilot: &PilotSheet) {
    let name = ui.label(title(format!("{} {}", icon::STAR, pilot.name), 15.0, TEXT));
    hotspots::mark(ui, format!("{}'s hero", text::seat_title(seat)), name.rect.center());
    name.on_hover_text("The heroic pilot. Only their Deus Ex Machina and Friends count in a Hunt.");
    ui.label(small(heroics(lobby, seat, pilot), QUIET));
}

/// Like "Deus Ex Machina 3 · Friends: Red Kite".
fn heroics(lobby: &Lobby, seat: Seat, pilot: &PilotSheet) -> String {
    let others = squad(lobby, seat).filter(|&(id, _)| Seat::Pilot(id) != seat);
    let others: Vec<_> = others.map(|(id, each)| (id, each.name.as_str())).collect();
    let Heroism { points, friends, .. } = Heroism::of(pilot, others.clone());
    let is_in_a_mecha = matches!(lobby.contract.deal, Deal::Sortie { setting, .. } if !setting.is_on_foot());
    let points = points.saturating_add(if is_in_a_mecha { pilot.mecha.count(Effect::Destiny) } else { 0 });
    let names: Vec<_> = others.iter().filter(|(id, _)| friends.contains(id)).map(|&(_, name)| name).collect();
    match names.is_empty() {
        true => format!("Deus Ex Machina {points} · No Friends here"),
        false => format!("Deus Ex Machina {points} · Friends: {}", names.join(", ")),
    }
}

/// The pilots on this seat's side, in order.
fn squad(lobby: &Lobby, seat: Seat) -> impl Iterator<Item = (MechId, &PilotSheet)> {
    let is_ally = move |view: &&SeatView| lobby.contract.team_of(view.seat) == lobby.contract.team_of(seat);
    lobby.seats.iter().filter(is_ally).filter_map(|view| {
        let Seat::Pilot(id) = view.seat else { return None };
        Some((id, view.hero.as_deref().or_else(|| view.mech.as_ref()?.sortie())?))
    })
}

/// The whole sheet, for a tooltip.
pub fn specs(ui: &mut Ui, lobby: &Lobby, seat: Seat, pilot: &PilotSheet) {
    fn list(items: impl Iterator<Item = String>) -> String {
        items.collect::<Vec<_>>().join(" · ")
    }
    let mecha = &pilot.mecha;
    let made_up = mecha.custom.iter().map(|each| format!("{} (made up)", each.name));
    let parts = [
        (format!("{}, {}", pilot.background, pilot.faction), heroics(lobby, seat, pilot)),
        (
            "Attributes".into(),
            list(Attribute::ALL.iter().map(|&each| format!("{each} {}", pilot.attributes[each]))),
        ),
        ("Skills".into(), list(pilot.skills.iter().map(|each| format!("{} {}", each.skill, each.level)))),
        (mecha.name.clone(), list(MechaStat::ALL.iter().map(|&each| format!("{each} {}", mecha[each])))),
        ("Qualities".into(), list(mecha.qualities.iter().map(ToString::to_string).chain(made_up))),
        ("Schema".into(), list(pilot.schema.iter().map(|each| format!("{} {}", each.name, each.rating)))),
        ("Looks".into(), pilot.looks.join(" · ")),
    ];
    ui.set_max_width(420.0);
    (!pilot.about.is_empty()).then(|| ui.label(&pilot.about));
    spec_list(ui, parts.into_iter().filter(|(_, words)| !words.is_empty()));
}
