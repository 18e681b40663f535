//! An Arena mech's card: its limbs, weapons, pilot and Heat.

use bevy_egui::egui::{self, Align2, Sense, Ui, vec2};
use egui_phosphor::fill as icon;
use redline_shared::{
    arena::{
        fighter::{Cockpit, Fighter},
        kit::{Equipment, Limb, LimbState},
        missions::{Goal, next_checkpoint},
        pilots,
        weapons::Weapon,
    },
    engine::Field,
    ids::{Seat, WeaponId},
    text,
};

use super::{conditions, heat_gauge, name_and_player, tag};
use crate::{
    palette::{self, AMBER, BACKGROUND, LIME, LINE, MAGENTA, QUIET, TEXT},
    ui::{
        battle::legend,
        theme::{ROUNDING, display},
        widgets::{row, small, spec_list, title},
    },
};

pub fn card(ui: &mut Ui, field: &Field, mech: Fighter, player: Option<(&str, bool)>) {
    let size = mech.frame.size;
    row(
        ui,
        |ui| {
            ui.label(title(legend::of_team(mech.team), 10.0, palette::team(mech.team)))
                .on_hover_text(mech.team.name());
            name_and_player(ui, mech.view, palette::team(mech.team), player, |ui| kit_list(ui, mech))
        },
        |ui| {
            ui.label(egui::RichText::new(size.name()).font(display(15.0)).color(TEXT))
                .on_hover_text(format!("Its Size, and the die for every Size Roll. {}", size.about()));
            mech.turn.acting.then(|| ui.label(title(icon::PLAY, 12.0, LIME)).on_hover_text("Acting now"));
        },
    );
    if let Some(fate) = mech.record.fate {
        ui.label(small(format!("{} {fate}", icon::SKULL), MAGENTA)).on_hover_text(fate.about());
        return;
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        Limb::ALL.iter().for_each(|&each| limb(ui, mech, each));
        ui.add_space(2.0);
        heat_gauge(ui, mech.heat.level);
    });
    ui.horizontal_wrapped(|ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        mech.frame.weapons().for_each(|(id, each)| weapon(ui, mech, id, each));
        kit(ui, field, mech);
        pilot(ui, mech);
        errands(ui, field, mech);
        conditions(ui, field, mech.view);
    });
}

/// Its initials: light on dark, dark on amber, or crossed out.
fn limb(ui: &mut Ui, mech: Fighter, limb: Limb) {
    let state = mech.frame.limb(limb);
    let (rect, response) = ui.allocate_exact_size(vec2(20.0, 16.0), Sense::hover());
    let (fill, ink) = match state {
        LimbState::Intact => (LINE, TEXT),
        LimbState::Disabled => (AMBER, BACKGROUND),
        LimbState::Destroyed => (BACKGROUND, QUIET),
    };
    ui.painter().rect_filled(rect, ROUNDING, fill);
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        legend::initials(limb.name()),
        display(13.0),
        ink,
    );
    if state == LimbState::Destroyed {
        let inner = rect.shrink(2.0);
        ui.painter().line_segment([inner.left_bottom(), inner.right_top()], (1.5, MAGENTA));
        ui.painter().line_segment([inner.left_top(), inner.right_bottom()], (1.5, MAGENTA));
    }
    let patched = if mech.frame.patched.contains(&limb) { " It has had its field repair." } else { "" };
    response.on_hover_text(format!("{limb}: {}. {}{patched}", state.name().to_lowercase(), state.about()));
}

fn weapon(ui: &mut Ui, mech: Fighter, id: WeaponId, weapon: Weapon) {
    let fault = mech.wield(id).err();
    let (mark, color) =
        if fault.is_some() { (icon::PROHIBIT, AMBER) } else { (legend::of_weapon(weapon.kind), TEXT) };
    let shots = weapon.shots.map(|shots| format!(" ×{shots}")).unwrap_or_default();
    ui.label(small(format!("{mark} {}{shots}", weapon.kind), color)).on_hover_ui(|ui| {
        spec_list(ui, [spec_of(weapon)]);
        fault.into_iter().for_each(|why| drop(ui.label(small(why.to_string(), AMBER))));
    });
}

fn spec_of(weapon: Weapon) -> (String, String) {
    let effect = weapon.effect.map_or("", |each| each.about());
    (text::arena::weapon(weapon), format!("{} {effect}", weapon.kind.about()))
}

fn kit_list(ui: &mut Ui, mech: Fighter) {
    let equipment = mech.frame.equipment.map(|each| (each.name(), each.about()));
    let upgrade = mech.frame.upgrade.map(|each| (each.name(), each.about()));
    let pilot = mech.cockpit.weird.map(|each| (each.name(), each.about()));
    let others =
        [equipment, upgrade, pilot].into_iter().flatten().map(|(name, about)| (name.into(), about.into()));
    spec_list(ui, mech.frame.weapons().map(|(_, each)| spec_of(each)).chain(others));
}

fn kit(ui: &mut Ui, field: &Field, mech: Fighter) {
    // A sidearm is among the weapons.
    let Some(equipment) = mech.frame.equipment.filter(|&each| each != Equipment::Sidearm) else { return };
    let drone = field.mech(mech.id().drone(1));
    let (words, is_spent) = match (equipment.charges(), drone) {
        (_, Some(drone)) if !drone.is_fighting() => (format!("{equipment} lost"), true),
        (0, _) => (equipment.to_string(), false),
        _ => (format!("{equipment} ×{}", mech.frame.charges), mech.frame.charges == 0),
    };
    tag(ui, words, if is_spent { QUIET.gamma_multiply(0.6) } else { QUIET }, equipment.about());
}

fn pilot(ui: &mut Ui, mech: Fighter) {
    let Cockpit { weird, injuries, countdown } = *mech.cockpit;
    weird.into_iter().for_each(|each| tag(ui, format!("{} {each}", icon::ALIEN), QUIET, each.about()));
    if pilots::is_untouchable(mech) {
        tag(
            ui,
            format!("{} Untouchable", icon::WIND),
            LIME,
            "It has run, so no attack can hit it until its next turn. A grab still works.",
        );
    }
    if injuries > 0 {
        let (grave, fatal) = (Cockpit::GRAVE, Cockpit::FATAL);
        let about = format!("At {grave} the pilot can't Push or Dodge, and at {fatal} they are dead.");
        tag(ui, format!("{} Injuries {injuries}/{fatal}", icon::BANDAIDS), MAGENTA, about);
    }
    if let Some(left) = countdown {
        tag(ui, format!("{} 0:0{left}", icon::TIMER), MAGENTA, "The rounds until it explodes.");
    }
}

/// Its part in the mission.
fn errands(ui: &mut Ui, field: &Field, mech: Fighter) {
    let (state, goal) = (field.state(), field.state().goal);
    if state.cargo_of(mech.id()).is_some() {
        tag(ui, format!("{} Has the {}", legend::of_cargo(goal), goal.cargo_name()), LIME, goal.about());
    }
    if goal == Goal::Race {
        let lap = usize::from(state.progress_of(mech.id())) / state.marks.len().max(1) + 1;
        let words = next_checkpoint(field, mech.id())
            .map_or("Finished".into(), |zone| format!("Lap {lap}, for {}", text::zone_name(field, zone)));
        tag(ui, format!("{} {words}", icon::FLAG_CHECKERED), LIME, "Its next checkpoint.");
    }
    // The viewer's own is on the mission's card.
    if let Some(agenda) = mech.secret.agenda.filter(|_| field.viewer() != Seat::Pilot(mech.id()).into()) {
        tag(ui, format!("{} Secret job", legend::SECRET), QUIET, text::arena::agenda(field, agenda));
    }
}
