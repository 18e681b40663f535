//! The panel of standing orders.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Ui, vec2},
};
use redline_shared::{
    content::Mode,
    engine::{Choice, Field, Offer},
    heroics::{HeroicMove, Prompting},
    hunt::{
        cost::Cost,
        orders::{self, Order},
    },
    ids::{MechId, Seat, Viewer},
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

/// Each of the viewer's pilots who has Deus Ex Machina, and when they are offered it.
pub fn heroes(field: &Field) -> impl Iterator<Item = (MechId, Prompting)> {
    let own = field.fighting_mechs().filter(|mech| field.viewer() == field.seat_of(mech.id().into()).into());
    own.filter_map(|mech| Some((mech.id(), mech.pilot.heroism.as_ref()?.prompting)))
}

pub fn show(mut contexts: EguiContexts, mut session: ResMut<Session>, mut aim: ResMut<Aim>) -> Result {
    let (context, Some(field)) = (contexts.ctx_mut()?, session.live.field()) else { return Ok(()) };
    let standing = standing(&field);
    if !aim.is_giving_orders
        || (standing.is_empty() && heroes(&field).next().is_none())
        || field.outcome().is_some()
    {
        return Ok(());
    }
    pinned(context, "orders", Align2::RIGHT_BOTTOM, vec2(GAP, ACTION_BAR_HEIGHT + GAP), |ui| {
        context.move_to_top(ui.layer_id());
        card(CYAN).inner_margin(GAP * 1.5).show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.label(title("Standing orders", 22.0, TEXT));
            egui::ScrollArea::vertical().max_height(480.0).min_scrolled_height(480.0).show(ui, |ui| {
                heroes(&field).for_each(|(mech, now)| prompting(ui, &field, mech, now, &mut aim));
                standing.into_iter().for_each(|(mech, now)| order(ui, mech, now, &mut aim));
            });
        });
    });
    Ok(())
}

fn order(ui: &mut Ui, mech: MechId, now: Order, aim: &mut Aim) {
    let [subject, _] = text::order(now);
    let subject = if mech.is_drone() { format!("Drones' {subject}") } else { subject };
    let settings = now.settings().into_iter().map(|setting| {
        let [_, label] = text::order(setting);
        (Choice::Order(setting), label)
    });
    chips(ui, mech, &subject, Choice::Order(now), settings, aim);
    ui.label(small(text::about_order(now), QUIET));
}

fn prompting(ui: &mut Ui, field: &Field, mech: MechId, now: Prompting, aim: &mut Aim) {
    let subject = match field.viewer() {
        Viewer::GM => format!("Offer {} points", text::unit_name(field, mech)),
        _ => "Offer Deus Ex Machina".into(),
    };
    let choice = |prompting| Choice::Heroic(HeroicMove::Prompt(prompting));
    chips(
        ui,
        mech,
        &subject,
        choice(now),
        Prompting::ALL.iter().map(|&each| (choice(each), each.to_string())),
        aim,
    );
    ui.label(small(now.about(), QUIET));
}

fn chips(
    ui: &mut Ui,
    mech: MechId,
    subject: &str,
    now: Choice,
    settings: impl DoubleEndedIterator<Item = (Choice, String)>,
    aim: &mut Aim,
) {
    ui.add_space(GAP / 2.0);
    row(
        ui,
        |ui| drop(ui.label(title(subject, 17.0, CYAN))),
        |ui| {
            for (choice, label) in settings.rev() {
                if chip(&format!("{subject}: {label}")).shown_as(&label).lit(choice == now).clicked(ui)
                    && choice != now
                {
                    aim.picked =
                        Some(Offer { unit: mech.into(), prompt: None, choice, verdict: Ok(Cost::default()) });
                }
            }
        },
    );
}
