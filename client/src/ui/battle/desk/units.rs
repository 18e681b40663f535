//! The desk's page for one mech, drone or kaiju.

use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use redline_shared::{
    content::Mode,
    desk::{Decree, Dial},
    hunt::{kaiju::KaijuView, status::Status, stunt::Test},
    ids::{MechId, Seat, UnitId},
    mech::{MechView, Stat, conditions::Condition},
    odds::chance_to_fail,
    roll::Check,
    text,
    zones::Level,
};

use super::{Form, Request, arena, sortie};
use crate::{
    palette::{QUIET, VIOLET},
    ui::widgets::{chip, dropdown, every, heading, row, select, small, toggles},
};

pub fn show(ui: &mut Ui, form: &mut Form, unit: &mut UnitId, harm: &mut u8) {
    let field = form.field;
    let all = || {
        let machines =
            field.mechs().flat_map(|mech| [mech].into_iter().chain(field.hardpoints_of(mech.id())));
        field.living_kaiju().map(|each| each.id().into()).chain(machines.map(|each| each.id().into()))
    };
    *unit = all().find(|each| each == unit).or(all().next()).unwrap_or(*unit);
    select(ui, "Who", unit, all().map(|each| (each, text::unit_name(field, each), "")));
    if let UnitId::Mech(id) = *unit
        && let Some(fate) = field.mech(id).and_then(|mech| mech.record.fate)
    {
        ui.label(small(fate.about(), QUIET));
        let about = match field.mode() {
            Mode::Sortie => "With all their Willpower, from the next round.",
            _ => "Repaired, cool, and with no conditions.",
        };
        return form.button(ui, chip("Bring back").about(about), Decree::Revive(id));
    }
    if let Some(who) = unit.mech().and_then(|id| field.character(id)) {
        return sortie::character(ui, form, who, harm);
    }
    let Some(mut zone) = field.zone_of(*unit) else { return };
    let has_moved = select(ui, "Where", &mut zone, form.zones());
    form.decree(has_moved.then_some(Decree::Move(*unit, zone)));
    match *unit {
        UnitId::Gm => {}
        UnitId::Mech(id) if id.is_drone() => {
            field.mech(id).into_iter().for_each(|each| conditions(ui, form, each));
            form.button(ui, chip("Destroy"), Decree::Remove(*unit));
        }
        UnitId::Mech(id) => field.mech(id).into_iter().for_each(|each| mech(ui, form, each)),
        UnitId::Kaiju(id) => field.kaiju(id).into_iter().for_each(|each| kaiju(ui, form, each)),
    }
}

fn mech(ui: &mut Ui, form: &mut Form, view: MechView) {
    let (field, mech) = (form.field, view.id());
    match field.as_fighter(view) {
        Some(fighter) => arena::mech(ui, form, fighter),
        None => stats(ui, form, view),
    }
    conditions(ui, form, view);
    ui.horizontal_wrapped(|ui| {
        form.button(ui, chip("Act now").about("With one more free action."), Decree::Encore(mech.into()));
        form.button(ui, chip("End their turn").enabled(view.turn.acting), Decree::EndTurn(mech));
        form.grave_button(ui, "Take out", Decree::Remove(mech.into()));
        view_as(ui, form, mech);
    });
}

pub fn view_as(ui: &mut Ui, form: &mut Form, mech: MechId) {
    if chip("View as").icon(icon::EYE).accent(VIOLET).about("See just what this pilot is sent.").clicked(ui) {
        form.request = Some(Request::ViewAs(Seat::Pilot(mech).into()));
    }
}

fn stats(ui: &mut Ui, form: &mut Form, view: MechView) {
    let (field, mech) = (form.field, view.id());
    Stat::ALL.iter().for_each(|&stat| form.dial(ui, stat.name(), Dial::Stat(mech, stat)));
    field.options().heat.then(|| form.dial(ui, "Heat", Dial::Heat(mech)));
    form.dial(ui, "Overflow", Dial::Overflow(mech));
    form.dial(ui, "Coreshock", Dial::Coreshock(mech));
    form.dial(ui, "Deus Ex Machina", Dial::DeusExMachina(mech));

    for &test in Test::ALL {
        row(
            ui,
            |ui| drop(ui.label(format!("Call a {test}"))),
            |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                for &stat in Stat::ALL.iter().rev() {
                    let about = format!(
                        "{} to pass.",
                        text::percent(1.0 - chance_to_fail(&Check::of(field, view, stat)))
                    );
                    let label = format!("Call {test} {stat}");
                    form.button(
                        ui,
                        chip(&label).shown_as(stat.name()).about(&about),
                        Decree::Call { mech, test, stat },
                    );
                }
            },
        );
    }
}

fn conditions(ui: &mut Ui, form: &mut Form, view: MechView) {
    let (field, mech) = (form.field, view.id());
    let describe = |each: Condition| {
        let subject = match each {
            Condition::Seized(limb) => Some(limb.name().into()),
            Condition::Held(by) => Some(text::unit_name(field, by).into()),
            _ if field.fighter(mech).is_some() => {
                each.locked_weapon().map(|id| text::arena::weapon_label(field, mech, id))
            }
            _ => each.locked_weapon().map(|id| text::weapon_name(field, mech, id).into()),
        };
        let label = subject.map_or(each.name().into(), |subject| format!("{}: {subject}", each.name()));
        (each, label, each.about_in(field.mode()))
    };
    let mut added = None;
    row(
        ui,
        |ui| drop(ui.label("Conditions")),
        |ui| {
            let missing =
                || Condition::all_for(field, view).into_iter().filter(|&each| !view.has(each)).map(describe);
            added = dropdown(ui, "Add a condition", "Add", missing).map(|condition| (condition, true));
        },
    );
    let changed = toggles(ui, "End", view.conditions.iter().map(describe), |_| true).or(added);
    form.decree(changed.map(|(condition, is_on)| Decree::Condition { mech, condition, is_on }));
}

fn kaiju(ui: &mut Ui, form: &mut Form, view: KaijuView) {
    let (field, kaiju, is_delegated) = (form.field, view.id(), view.state.is_delegated);
    ui.horizontal_wrapped(|ui| {
        let temperament = view.kaiju.temperament;
        let about = format!("As a {temperament}. {}", temperament.about());
        let tile =
            chip(if is_delegated { "Take it back" } else { "Hand to the bot" }).icon(icon::CPU).about(&about);
        form.button(ui, tile.lit(is_delegated), Decree::Delegate { kaiju, to_bot: !is_delegated });
        form.button(
            ui,
            chip("Act now").about("A whole turn, whatever it has used."),
            Decree::Encore(kaiju.into()),
        );
        form.grave_button(ui, "Kill", Decree::Remove(kaiju.into()));
    });
    form.dial(ui, "Category", Dial::Category(kaiju));
    form.dial(ui, "Armor", Dial::Armor(kaiju));

    heading(ui, "Hit points");
    for part in field.parts_of(kaiju) {
        let name =
            if part.part.hidden { format!("{} (hidden)", part.part.name) } else { part.part.name.clone() };
        ui.push_id(part.id(), |ui| form.dial(ui, &name, Dial::HitPoints(part.id())));
    }
    ui.horizontal_wrapped(|ui| {
        let open = !view.signature.exposed;
        let tile = chip(if open { "Open weak point" } else { "Close weak point" }).icon(icon::CROSSHAIR);
        form.button(ui, tile.lit(!open), Decree::WeakPoint { kaiju, open });
        if let Some(next) = field.parts_of(kaiju).find(|part| part.part.hidden) {
            let caption = format!("Reveal {}", next.part.name);
            form.button(ui, chip("Reveal").shown_as(&caption).icon(icon::EYE), Decree::Reveal(kaiju));
        }
    });

    heading(ui, "Level and statuses");
    let level =
        toggles(ui, "Level", every!(Level), |&each| each == view.state.level).filter(|&(_, is_on)| is_on);
    form.decree(level.map(|(level, _)| Decree::Level(kaiju, level)));
    let status = toggles(ui, "Status", every!(Status), |&each| view.state.has(each));
    form.decree(status.map(|(status, is_on)| Decree::Status { kaiju, status, is_on }));
}
