//! The panel of standing orders.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Ui, vec2},
};
use redline_shared::{
    content::Mode,
    engine::{Choice, Field, Offer},
    hunt::{
        cost::Cost,
        orders::{self, Order},
    },
    ids::{MechId, Seat},
    text,
};

use super::{ACTION_BAR_HEIGHT, aim::Aim};
use crate::{
    palette::{CYAN, QUIET, TEXT},
    session::Session,
    ui::{
        theme::GAP,
        widgets::{card, chip, pinned, row, small, title},
    },
};

const WIDTH: f32 = 520.0;

/// Each order that the viewer can give, as it stands, with who it is given to. One serves all drones alike.
pub fn standing(field: &Field) -> Vec<(MechId, Order)> {
    let Some(Seat::Pilot(id)) = field.viewer().seat().filter(|_| field.mode() == Mode::Hunt) else {
        return Vec::new();
    };
    let mut all: Vec<(MechId, Order)> = Vec::new();
    for mech in field.fighting_mech(id).into_iter().flat_map(|pilot| field.crew(pilot)) {
        for order in orders::standing(field, mech) {
            let is_listed = all.iter().any(|&(other, each)| other.is_drone() && each == order);
            all.extend((!is_listed).then_some((mech.id(), order)));
        }
    }
    all
}

pub fn show(mut contexts: EguiContexts, mut session: ResMut<Session>, mut aim: ResMut<Aim>) -> Result {
    let (context, Some(field)) = (contexts.ctx_mut()?, session.live.field()) else { return Ok(()) };
    let standing = standing(&field);
    if !aim.is_giving_orders || standing.is_empty() || field.outcome().is_some() {
        return Ok(());
    }
    pinned(context, "orders", Align2::RIGHT_BOTTOM, vec2(GAP, ACTION_BAR_HEIGHT + GAP), |ui| {
        context.move_to_top(ui.layer_id());
        card(CYAN).inner_margin(GAP * 1.5).show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.label(title("Standing orders", 22.0, TEXT));
            egui::ScrollArea::vertical().max_height(480.0).min_scrolled_height(480.0).show(ui, |ui| {
                standing.into_iter().for_each(|(mech, now)| order(ui, mech, now, &mut aim));
            });
        });
    });
    Ok(())
}

fn order(ui: &mut Ui, mech: MechId, now: Order, aim: &mut Aim) {
    let [subject, _] = text::order(now);
    let subject = if mech.is_drone() { format!("Drones' {subject}") } else { subject };
    ui.add_space(GAP / 2.0);
    row(
        ui,
        |ui| drop(ui.label(title(&subject, 17.0, CYAN))),
        |ui| {
            for setting in now.settings().into_iter().rev() {
                let [_, label] = text::order(setting);
                if chip(&format!("{subject}: {label}")).shown_as(&label).lit(setting == now).clicked(ui)
                    && setting != now
                {
                    aim.picked = Some(Offer {
                        unit: mech.into(),
                        prompt: None,
                        choice: Choice::Order(setting),
                        verdict: Ok(Cost::default()),
                    });
                }
            }
        },
    );
    ui.label(small(text::about_order(now), QUIET));
}
