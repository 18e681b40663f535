//! What the host decides: the seats, the bots and the house rules.

use bevy_egui::egui::Ui;
use redline_shared::{
    bots::Bot,
    hunt::setup::MAX_PILOTS,
    options::{HeatTableStart, Options, Preset},
    phases::Phase,
    protocol::{Clocks, Deal, Lobby, LobbyRequest},
};

use crate::{
    session::Session,
    ui::widgets::{on_off, setting},
};

pub fn show(ui: &mut Ui, lobby: &Lobby, session: &Session) {
    let mut new = lobby.settings;
    let (fewest, about, [ours, theirs]) = match lobby.contract.deal {
        Deal::Hunt { .. } => (1, "The kaiju's hit points scale with the squad.", ["Bot pilots", "Bot kaiju"]),
        Deal::Arena { teams, .. } => {
            let rivals = if teams > 2 { "Red and Gold bots" } else { "Red bots" };
            (teams, "The seats go to each team in turn.", ["Blue bots", rivals])
        }
        Deal::Sortie { gm_units: 0, .. } => {
            (2, "The seats go to each squad in turn.", ["Blue bots", "Red bots"])
        }
        Deal::Sortie { .. } => (1, "Every pilot is in Blue. The GM leads Red.", ["Blue bots", "Bot GM"]),
    };
    let counts = (fewest..=MAX_PILOTS as u8).map(|count| (count, count.to_string(), about));
    setting(ui, "Pilots", &mut new.pilots, counts);
    setting(
        ui,
        "Clocks",
        &mut new.clocks,
        Clocks::ALL.iter().map(|&each| (each, each.to_string(), each.about())),
    );
    for (name, bot) in [(ours, &mut new.bots.pilots), (theirs, &mut new.bots.kaiju)] {
        setting(ui, name, bot, Bot::SKILLED.map(|each| (each, each.to_string(), each.about())));
    }
    match lobby.contract.deal {
        Deal::Hunt { .. } => hunt_rules(ui, &mut new.options),
        Deal::Arena { .. } => arena_rules(ui, &mut new.options),
        Deal::Sortie { .. } => {}
    }
    if new != lobby.settings {
        session.ask(LobbyRequest::Configure(new));
    }
}

fn hunt_rules(ui: &mut Ui, options: &mut Options) {
    let now = *options;
    setting(
        ui,
        "Preset",
        options,
        Preset::ALL.iter().map(|&each| (now.with(each), each.to_string(), each.about())),
    );
    setting(
        ui,
        "Heat",
        &mut options.heat,
        on_off("Buy actions and Dodges now, and risk malfunctions later."),
    );
    heat_table(ui, options);
    setting(
        ui,
        "A 10 always fails",
        &mut options.ten_fails,
        on_off("So that no stat is ever perfectly safe."),
    );
    let heroic = "Each mech has a Sortie pilot, who brings Deus Ex Machina and Friends.";
    setting(ui, "Heroic pilots", &mut options.heroic_pilots, on_off(heroic));
}

fn arena_rules(ui: &mut Ui, options: &mut Options) {
    heat_table(ui, options);
    let weird = "Each mech keeps any psychic, ghost or worse that it was built with.";
    setting(ui, "Weird pilots", &mut options.weird_pilots, on_off(weird));
    setting(ui, "Players add terrain", &mut options.terrain, on_off(Phase::Terrain.about()));
}

fn heat_table(ui: &mut Ui, options: &mut Options) {
    let starts = HeatTableStart::ALL.iter().map(|&each| (each, each.to_string(), each.about()));
    setting(ui, "Heat table starts at", &mut options.heat_table_start, starts);
}
