//! The GM's queue of stunts and Improvises. Everyone else plays on while they wait.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Ui, vec2},
};
use redline_shared::{
    engine::{Choice, Command, Field, Prompt, Question},
    hunt::{
        mech::Stat,
        roll::Check,
        stunt::{Boon, Ruling, Test},
    },
    ids::Viewer,
    odds::chance_to_fail,
    text,
};

use super::{ACTION_BAR_HEIGHT, desk::Desk};
use crate::{
    palette::{QUIET, TEXT, VIOLET, livery},
    session::Session,
    ui::{
        theme::GAP,
        widgets::{Tile, card, every, one_of, pinned, row, small, title},
    },
};

const WIDTH: f32 = 560.0;
const USUAL: Ruling = Ruling { test: Test::Roll, stat: Stat::Chassis, boon: Some(Boon::Edge) };

pub fn show(mut contexts: EguiContexts, mut session: ResMut<Session>, desk: Res<Desk>) -> Result {
    let (context, is_waiting) = (contexts.ctx_mut()?, session.is_waiting);
    let Some(field) = session.live.field().filter(|field| field.viewer() == Viewer::GM) else {
        return Ok(());
    };
    let queue: Vec<&Prompt> =
        field.prompts().iter().filter(|each| matches!(each.question, Question::Stunt { .. })).collect();
    if queue.is_empty() {
        return Ok(());
    }
    let place = vec2(if desk.is_open { GAP * 4.0 } else { -GAP * 4.0 }, ACTION_BAR_HEIGHT + GAP);
    let ruled = pinned(context, "rulings", Align2::CENTER_BOTTOM, place, |ui| {
        let cards = |ui: &mut Ui| {
            let answer = |prompt: &&Prompt| {
                let choice = card(VIOLET).show(ui, |ui| entry(ui, &field, prompt)).inner?;
                Some(Command { prompt: Some(prompt.id), ..Command::new(prompt.asked, choice) })
            };
            queue.iter().filter_map(answer).last()
        };
        egui::ScrollArea::vertical().max_height(420.0).min_scrolled_height(420.0).show(ui, cards).inner
    });
    ruled.filter(|_| !is_waiting).into_iter().for_each(|command| session.play(command));
    Ok(())
}

fn entry(ui: &mut Ui, field: &Field, prompt: &Prompt) -> Option<Choice> {
    let Question::Stunt { mech, ref words, gambit, .. } = prompt.question else { return None };
    let (mech, id, mut choice) = (field.mech(mech)?, egui::Id::new(("ruling", prompt.id)), None);
    let mut ruling = ui.data(|data| data.get_temp(id)).unwrap_or(USUAL);
    ui.set_width(WIDTH);
    let who = |ui: &mut Ui| {
        ui.label(title(&mech.mech.name, 18.0, livery(mech.mech)));
        ui.label(title(gambit.name(), 18.0, VIOLET)).on_hover_text(gambit.about());
    };
    row(ui, who, |ui| {
        let allowed = Tile::new("Allow").accent(VIOLET).lit(true).clicked(ui).then_some(Choice::Rule(ruling));
        choice = Tile::new("Turn down")
            .about("It costs the pilot nothing.")
            .accent(QUIET)
            .clicked(ui)
            .then_some(Choice::Pass)
            .or(allowed);
    });
    ui.label(egui::RichText::new(format!("“{words}”")).size(17.0).color(TEXT));
    ui.horizontal_top(|ui| {
        one_of(ui, "Test", &mut ruling.test, every!(Test));
        ui.add_space(GAP);
        let odds = |&stat: &Stat| text::percent(1.0 - chance_to_fail(&Check::of(field, mech, stat)));
        let stats = Stat::ALL
            .iter()
            .map(|stat| (*stat, format!("{stat} {}", odds(stat)), "The chance that it passes."));
        one_of(ui, "Stat", &mut ruling.stat, stats);
    });
    one_of(ui, "Reward", &mut ruling.boon, every!(Boon, "My call"));
    let reward = ruling.boon.map_or("Then make it so from the desk.", Boon::about);
    ui.label(small(format!("{} {reward}", ruling.test.about()), QUIET));
    ui.data_mut(|data| data.insert_temp(id, ruling));
    choice
}
