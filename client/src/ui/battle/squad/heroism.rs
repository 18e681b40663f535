//! Deus Ex Machina and Friends on a card, in a Sortie or a Hunt.

use bevy_egui::egui::Ui;
use redline_shared::{engine::Field, heroics::Heroism, mech::MechView, text};

use super::tag;
use crate::{
    palette::{AMBER, QUIET},
    ui::{battle::legend, widgets::title},
};

pub fn points(ui: &mut Ui, mech: MechView) {
    let Some(Heroism { name, points, .. }) = &mech.pilot.heroism else { return };
    let about = format!(
        "{name} has {points} Deus Ex Machina. A point rerolls, breaks a tie, goes to a Friend, or cancels a hit on one."
    );
    let color = if *points > 0 { AMBER } else { QUIET };
    ui.label(title(format!("{} {points}", legend::DEUS_EX_MACHINA), 14.0, color)).on_hover_text(about);
}

pub fn friends(ui: &mut Ui, field: &Field, mech: MechView) {
    let Some(hero) = mech.pilot.heroism.as_ref().filter(|hero| !hero.friends.is_empty()) else { return };
    let names: Vec<&str> = hero.friends.iter().map(|&id| text::unit_name(field, id)).collect();
    let rescue =
        if hero.has_rescued { "The one rescue has been used." } else { "One hit on one can be cancelled." };
    let about = format!("Friends: {}. They can be given points. {rescue}", names.join(", "));
    let initials: Vec<String> = names.into_iter().map(legend::initials).collect();
    tag(ui, format!("{} {}", legend::FRIEND, initials.join(" ")), QUIET, about);
}
