//! The desk's page for one zone.

use bevy_egui::egui::Ui;
use redline_shared::{
    content::Mode,
    desk::{Decree, Dial},
    hunt::cores::Core,
    ids::ZoneId,
    zones::{District, Hazard},
};

use super::{Form, arena};
use crate::ui::widgets::{every, heading, load, select};

pub fn show(ui: &mut Ui, form: &mut Form, zone: &mut ZoneId) {
    *zone = form.field.zone(*zone).map(|each| each.id()).unwrap_or_default();
    select(ui, "Which", zone, form.zones());
    let (zone, Some(view)) = (*zone, form.field.zone(*zone)) else { return };
    form.dial(ui, "Blocks standing", Dial::Blocks(zone));
    form.dial(ui, "Crowds", Dial::Civilians(zone));
    if form.field.mode() == Mode::Arena {
        return arena::zone(ui, form, zone);
    }
    let District { mut hazard, mut weapon, .. } = *view.district;
    form.decree(
        select(ui, "Hazard", &mut hazard, every!(Hazard, "None")).then_some(Decree::Hazard(zone, hazard)),
    );
    form.decree(
        select(ui, "Spare weapon", &mut weapon, every!(Core, "None")).then_some(Decree::Weapon(zone, weapon)),
    );

    heading(ui, "Bring in");
    ui.horizontal(|ui| {
        let kaiju = load(ui, "Bring in a kaiju", "A kaiju", &form.catalogue.kaiju);
        form.decree(kaiju.map(|sheet| Decree::SpawnKaiju(sheet.into(), zone)));
        let mech = load(ui, "Bring in a mech", "A bot's mech", &form.catalogue.mechs);
        form.decree(mech.map(|build| Decree::SpawnMech(build.into(), zone)));
    });
}
