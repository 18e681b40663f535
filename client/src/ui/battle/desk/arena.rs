//! What the desk's pages have in the Arena alone.

use bevy_egui::egui::Ui;
use redline_shared::{
    arena::{
        blast::Blast,
        desk::ArenaDecree,
        fighter::Fighter,
        kit::{Limb, LimbState},
        state::Whereabouts,
    },
    desk::{Decree, Dial},
    engine::Field,
    ids::ZoneId,
    phases::Team,
    text,
    zones::Feature,
};

use super::Form;
use crate::ui::widgets::{chip, dropdown, every, heading, load, select, setting, toggles};

fn teams(field: &Field) -> impl Iterator<Item = (Team, &'static str, &'static str)> + use<> {
    field.state().teams().map(|team| (team, team.name(), ""))
}

pub fn mech(ui: &mut Ui, form: &mut Form, fighter: Fighter) {
    let (mech, mut team) = (fighter.id(), fighter.team);
    let has_turned = select(ui, "Team", &mut team, teams(form.field));
    form.decree(has_turned.then(|| ArenaDecree::Team(mech, team).into()));
    form.dial(ui, "Heat", Dial::Heat(mech));
    form.dial(ui, "Injuries", Dial::Injuries(mech));
    form.dial(ui, "Charges", Dial::Charges(mech));
    for &limb in Limb::ALL {
        let mut state = fighter.frame.limb(limb);
        setting(
            ui,
            limb.name(),
            &mut state,
            every!(LimbState).map(|(each, name, about)| (each, name.into(), about)),
        );
        form.decree((state != fighter.frame.limb(limb)).then(|| ArenaDecree::Limb(mech, limb, state).into()));
    }
    if let Some(agenda) = fighter.secret.agenda {
        ui.label(format!("Secret job: {}", text::arena::agenda(form.field, agenda)));
    }
    ui.horizontal(|ui| {
        form.button(ui, chip("Deal a hit").about("Its pilot places it."), ArenaDecree::Hit(mech).into());
        form.button(
            ui,
            chip("Call a Size Roll").about("You say what it means."),
            ArenaDecree::SizeRoll(mech).into(),
        );
    });
}

pub fn zone(ui: &mut Ui, form: &mut Form, zone: ZoneId) {
    let (field, state) = (form.field, form.field.state());
    heading(ui, "Features");
    let changed = toggles(ui, "Feature", every!(Feature), |&each| field.has_feature(zone, each));
    form.decree(changed.map(|(feature, is_on)| ArenaDecree::Feature { zone, feature, is_on }.into()));

    heading(ui, "Bring in");
    ui.horizontal_wrapped(|ui| {
        for team in state.teams() {
            let (name, caption) = (format!("Bring in a mech for {team}"), format!("A {team} bot"));
            let build = load(ui, &name, &caption, &form.catalogue.arena_mechs);
            form.decree(build.map(|build| ArenaDecree::Spawn(build.into(), team, zone).into()));
        }
        let blast = dropdown(ui, "Set off a blast", "A blast", || every!(Blast));
        form.decree(blast.map(|blast| ArenaDecree::Blast(zone, blast).into()));
        let pieces = || state.cargo().map(|(piece, place)| (piece, whereabouts(field, piece, place), ""));
        let caption = format!("The {}", state.goal.cargo_name());
        let piece =
            (!state.cargo.is_empty()).then(|| dropdown(ui, "Bring in cargo", &caption, pieces)).flatten();
        form.decree(piece.map(|piece| Decree::from(ArenaDecree::Cargo(piece, zone))));
    });
}

fn whereabouts(field: &Field, piece: u8, place: Whereabouts) -> String {
    let place = match place {
        Whereabouts::Lying(zone) => text::zone_name(field, zone),
        Whereabouts::Carried(mech) => text::unit_name(field, mech),
        Whereabouts::Delivered => "delivered",
        Whereabouts::Destroyed => "destroyed",
    };
    format!("{}: {place}", u16::from(piece) + 1)
}
