//! The GM's queue of stunts and Improvises. Everyone else plays on while they wait.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, Ui, vec2},
};
use redline_shared::{
    arena::{
        ArenaQuestion, Move,
        dice::Trial,
        fighter::Fighter,
        stunt::{self, Reward},
    },
    engine::{Choice, Command, Field, Prompt, Question},
    hunt::stunt::{Boon, Gambit, Ruling, Test},
    ids::Viewer,
    mech::{MechView, Stat},
    odds::{chance_to_fail, chance_to_pass},
    roll::Check,
    text,
};

use super::{ACTION_BAR_HEIGHT, aim::is_a_stunt, desk::Desk};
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
const USUAL_IN_THE_ARENA: stunt::Ruling =
    stunt::Ruling { trial: Some(Trial::Finesse), reward: Some(Reward::Action) };
const MY_CALL: &str = "Then make it so from the desk.";

pub fn show(mut contexts: EguiContexts, mut session: ResMut<Session>, desk: Res<Desk>) -> Result {
    let (context, is_waiting) = (contexts.ctx_mut()?, session.is_waiting);
    let Some(field) = session.live.field().filter(|field| field.viewer() == Viewer::GM) else {
        return Ok(());
    };
    let queue: Vec<&Prompt> = field.prompts().iter().filter(|each| is_a_stunt(each)).collect();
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
    let (mech, words, gambit) = match prompt.question {
        Question::Stunt { mech, ref words, gambit, .. } => (mech, words, gambit),
        Question::Arena(ArenaQuestion::Stunt { mech, ref words }) => (mech, words, Gambit::Stunt),
        _ => return None,
    };
    let (mech, id) = (field.mech(mech)?, egui::Id::new(("ruling", prompt.id)));
    let (mut is_allowed, mut is_turned_down) = (false, false);
    ui.set_width(WIDTH);
    let who = |ui: &mut Ui| {
        ui.label(title(&mech.mech.name, 18.0, livery(mech.mech)));
        ui.label(title(gambit.name(), 18.0, VIOLET)).on_hover_text(gambit.about());
    };
    row(ui, who, |ui| {
        is_allowed = Tile::new("Allow").accent(VIOLET).lit(true).clicked(ui);
        is_turned_down =
            Tile::new("Turn down").about("It costs the pilot nothing.").accent(QUIET).clicked(ui);
    });
    ui.label(egui::RichText::new(format!("“{words}”")).size(17.0).color(TEXT));
    let ruling = match field.as_fighter(mech) {
        Some(fighter) => {
            Move::Rule(drafted(ui, id, USUAL_IN_THE_ARENA, |ui, draft| size_roll(ui, fighter, draft))).into()
        }
        None => Choice::Rule(drafted(ui, id, USUAL, |ui, draft| stat_roll(ui, field, mech, draft))),
    };
    is_turned_down.then_some(Choice::Pass).or(is_allowed.then_some(ruling))
}

/// A ruling as the GM has it so far, after this frame's `edit`.
fn drafted<T: Copy + Send + Sync + 'static>(
    ui: &mut Ui,
    id: egui::Id,
    usual: T,
    edit: impl FnOnce(&mut Ui, &mut T),
) -> T {
    let mut draft = ui.data(|data| data.get_temp(id)).unwrap_or(usual);
    edit(ui, &mut draft);
    ui.data_mut(|data| data.insert_temp(id, draft));
    draft
}

fn stat_roll(ui: &mut Ui, field: &Field, mech: MechView, ruling: &mut Ruling) {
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
    let reward = ruling.boon.map_or(MY_CALL, Boon::about);
    ui.label(small(format!("{} {reward}", ruling.test.about()), QUIET));
}

fn size_roll(ui: &mut Ui, mech: Fighter, ruling: &mut stunt::Ruling) {
    let option = |trial: Option<Trial>| match trial {
        Some(each) => {
            let odds = text::percent(chance_to_pass(each, mech.sides()));
            (trial, format!("{each} {odds}"), format!("A Size Roll: {}.", text::arena::trial(each)))
        }
        None => (None, "No roll".into(), "It just works.".into()),
    };
    one_of(ui, "Test", &mut ruling.trial, stunt::Ruling::TRIALS.map(option));
    one_of(ui, "Reward", &mut ruling.reward, every!(Reward, "My call"));
    ui.label(small(ruling.reward.map_or(MY_CALL, Reward::about), QUIET));
}
