//! The desk's page for calling a test in a Sortie, with its pool and odds first.

use bevy_egui::egui::Ui;
use egui_phosphor::fill as icon;
use redline_shared::{
    desk::{self, Decree},
    ids::UnitId,
    odds::pools,
    sortie::{
        character::Character,
        creation::Attribute,
        desk::SortieDecree,
        methods::{MechaStat, Rating},
        pool::{self, Call},
        skills::Skill,
    },
    text::{self, Chart},
};

use super::{Form, WIDTH};
use crate::{
    palette::{AMBER, CYAN, TEXT},
    ui::{
        charts,
        theme::GAP,
        widgets::{Tile, dial, on_off, row, select, setting, small, title},
    },
};

/// What the GM has set up and not yet sent.
pub struct Draft(Call);

impl Default for Draft {
    fn default() -> Self {
        let rating = Rating::Attribute(Attribute::Perception);
        Self(Call { rating, skill: None, is_specialised: false, schema: None, difficulty: 1 })
    }
}

pub fn show(ui: &mut Ui, form: &mut Form, unit: &mut UnitId, Draft(call): &mut Draft) {
    let field = form.field;
    let Some(who) = unit.mech().and_then(|id| field.contender(id)).or(field.contenders().next()) else {
        return;
    };
    *unit = who.id().into();
    select(ui, "Who", unit, field.contenders().map(|each| (each.id().into(), each.name(), "")));
    terms(ui, who, call);

    let pool = pool::called(who, *call);
    let chance = text::percent(pools::chance_of_at_least(call.difficulty, pool.count()));
    ui.separator();
    ui.colored_label(CYAN, text::sortie::sum_of(&pool));
    charts::show(ui, &Chart::of_pool("Test", pool.count(), call.difficulty), WIDTH - GAP);
    let decree = Decree::from(SortieDecree::Test(who.id(), *call));
    let verdict = desk::check(field, &decree);
    let tile = Tile::new("Call the test").icon(icon::DICE_FIVE).lit(true).enabled(verdict.is_ok());
    row(
        ui,
        |ui| drop(ui.label(title(format!("{chance} to pass"), 20.0, TEXT))),
        |ui| form.button(ui, tile, decree),
    );
    verdict.err().map(|refusal| ui.label(small(refusal.to_string(), AMBER)));
}

/// Each option says how many dice it would bring.
fn terms(ui: &mut Ui, who: Character, call: &mut Call) {
    let sheet = who.sheet();
    let attributes = Attribute::ALL.iter().map(|&each| (Rating::Attribute(each), each.about()));
    let stats = MechaStat::ALL.iter().map(|&each| (Rating::Mecha(each), each.about()));
    let ratings = attributes.chain(stats.filter(|_| !who.dossier.is_on_foot));
    if ratings.clone().all(|(each, _)| each != call.rating) {
        call.rating = Draft::default().0.rating;
    }
    let rated = |(each, about): (Rating, _)| (each, format!("{} {}", each.name(), sheet.rating(each)), about);
    select(ui, "Attribute", &mut call.rating, ratings.map(rated));

    let dice = |skill| sheet.skills.iter().map(|each| each.dice_for(skill)).max().unwrap_or_default();
    let mut skills = Skill::ALL.to_vec();
    skills.sort_by_key(|&each| std::cmp::Reverse(dice(each)));
    let skills = skills.into_iter().map(|each| (Some(each), format!("{each} {}", dice(each)), each.about()));
    select(ui, "Skill", &mut call.skill, [(None, "None".into(), "")].into_iter().chain(skills));
    match sheet.skills.iter().find(|each| Some(each.skill) == call.skill).and_then(|each| each.specialisation)
    {
        Some(when) => {
            let about = "Their specialisation applies, for 1 more die.";
            setting(ui, &format!("Specialisation: {when}"), &mut call.is_specialised, on_off(about))
        }
        None => call.is_specialised = false,
    }

    call.schema = call.schema.filter(|&wanted| who.unspent_schema().any(|(place, _)| place == wanted));
    let schema = who
        .unspent_schema()
        .map(|(place, each)| (Some(place), format!("{} {}", each.name, each.rating), "The test uses it up."));
    select(ui, "Schema", &mut call.schema, [(None, "None".into(), "")].into_iter().chain(schema));
    dial(ui, "Successes needed", &mut call.difficulty, Call::DIFFICULTIES);
}
