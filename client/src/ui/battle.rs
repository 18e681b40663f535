//! The battle screen. Panels show the played-back board; choices come from the live mirror.

mod action_bar;
mod aim;
mod briefing;
mod coach;
mod debrief;
mod desk;
mod ground;
mod kaiju_card;
mod legend;
mod menu;
mod mission_card;
mod narration;
mod order_track;
mod orders;
mod overlay;
mod ranges;
mod recap;
mod rulings;
mod squad;
mod timeline;
mod tools;
mod top_bar;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use redline_shared::content::Mode;

use super::{
    Pass,
    theme::{CARD_TRIM, GAP},
    widgets::{card, pinned},
};
use crate::{screen::Screen, screening::Venue, session::Session, training::Coach};

const TOP_BAR_HEIGHT: f32 = 44.0;
const ACTION_BAR_HEIGHT: f32 = 92.0;
/// Of the notice under the top bar, and of a row of targets over the action bar.
const FRINGE: f32 = 44.0;

pub fn plugin(app: &mut App) {
    let refereeing = (desk::show, desk::show_borrowed_eyes, rulings::show).chain();
    let controls = (coach::show.run_if(resource_exists::<Coach>), action_bar::show, orders::show);
    // Each panel may point at or pick something, and the last system acts on it.
    let frame = (
        aim::let_go,
        aim::refresh.run_if(resource_exists::<Session>),
        (
            ground::sense,
            overlay::show,
            top_bar::show,
            order_track::show,
            menu::show,
            squad::show,
            briefing::show,
            narration::show,
        )
            .chain(),
        refereeing.run_if(resource_exists::<Session>),
        controls.chain().run_if(|venue: Venue| !venue.is_only_watched()),
        timeline::show.run_if(|venue: Venue| venue.is_only_watched()),
        debrief::show,
        aim::commit.run_if(resource_exists::<Session>),
    );
    app.init_resource::<aim::Aim>()
        .init_resource::<menu::Menu>()
        .init_resource::<desk::Desk>()
        .add_systems(OnExit(Screen::Battle), aim::forget)
        .add_systems(
            EguiPrimaryContextPass,
            frame.chain().in_set(Pass::Draw).run_if(in_state(Screen::Battle)),
        );
}

/// The part of the window that is left for the battlefield.
fn clearing(window: egui::Rect, has_desk: bool, mode: Mode) -> egui::Rect {
    let top = if mode == Mode::Sortie {
        TOP_BAR_HEIGHT + GAP + order_track::HEIGHT - FRINGE
    } else {
        TOP_BAR_HEIGHT
    };
    let column = |width: f32| (width + CARD_TRIM + GAP).min(window.width() * 0.4);
    let row = |height: f32| (height + FRINGE).min(window.height() * 0.4);
    egui::Rect::from_min_max(
        window.min + egui::vec2(column(if has_desk { desk::WIDTH } else { squad::WIDTH }), row(top)),
        window.max - egui::vec2(column(briefing::WIDTH), row(ACTION_BAR_HEIGHT)),
    )
}

/// The strip along the foot of the window.
fn foot_bar(context: &egui::Context, edge: egui::Color32, contents: impl FnOnce(&mut egui::Ui)) {
    pinned(context, "foot bar", egui::Align2::LEFT_BOTTOM, egui::Vec2::ZERO, |ui| {
        card(edge).corner_radius(0).show(ui, |ui| {
            let size =
                egui::vec2(context.viewport_rect().width(), ACTION_BAR_HEIGHT) - egui::Vec2::splat(CARD_TRIM);
            ui.set_min_size(size);
            ui.set_max_size(size);
            contents(ui);
        });
    });
}
