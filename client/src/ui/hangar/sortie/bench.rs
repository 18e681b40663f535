//! What a pilot's sheet comes to: the derived figures, and each attack's odds against a defence pool.

use bevy_egui::egui::Ui;
use redline_shared::{
    content::PilotSheet,
    sortie::{
        character::Dossier, circumstance::Circumstance, harm::HEAVY, methods::Method, pool::Pool,
        qualities::Effect,
    },
    text::{Chart, percent, sortie::sum_of},
};

use crate::{
    hangar::Sparring,
    palette::{CYAN, QUIET},
    ui::{
        charts,
        hangar::grid::{self, Cell},
        hotspots,
        theme::GAP,
        widgets::{dropdown, every, picker, row, small, stepper, title},
    },
};

/// The pool, and the average harm, that are shaded in full.
const GREAT_POOL: f64 = 14.0;
const GREAT_HARM: f64 = 4.0;
const LARGEST_DEFENCE: u8 = 15;

pub struct Settings {
    is_on_foot: bool,
    when: Option<Circumstance>,
    defence: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self { is_on_foot: false, when: None, defence: 4 }
    }
}

#[derive(Clone, Copy)]
enum Figure {
    Attack,
    AnyHarm,
    HeavyHarm,
    Average,
    Defence,
}

pub fn show(ui: &mut Ui, sheet: &PilotSheet, settings: &mut Settings) {
    let sparring = Sparring::new(sheet, settings.is_on_foot, settings.when);
    let methods = if settings.is_on_foot { Method::ON_FOOT } else { Method::OF_MECHA };
    vitals(ui, &sparring.dossier);
    ui.separator();
    controls(ui, settings);
    odds(ui, &sparring, methods, settings.defence);
}

fn vitals(ui: &mut Ui, dossier: &Dossier) {
    let sheet = &dossier.sheet;
    let figures = [
        (
            "Willpower",
            dossier.willpower(),
            "The harm that defeats you: Power + Integrity, doubled in a mecha, and any qualities.",
        ),
        (
            "Initiative",
            dossier.initiative(),
            "Half of Grace + Smarts, and any qualities. It is added to a d10 each round.",
        ),
        ("Friends", sheet.friendships(), "Half of Charisma + Rhetoric: the squadmates whom you can rescue."),
        ("Style", sheet.style(), "Half of Charisma + Smarts: the number of your looks."),
        (
            "Deus Ex",
            sheet.deus_ex_machina() + dossier.count(Effect::Destiny),
            "Deus Ex Machina: points that reroll a pool, break a tie, or help a Friend.",
        ),
    ];
    ui.columns(figures.len(), |columns| {
        for (ui, (name, value, about)) in columns.iter_mut().zip(figures) {
            let shown = ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(title(value.to_string(), 26.0, CYAN));
                ui.label(title(name, 14.0, QUIET));
            });
            hotspots::mark(ui, name, shown.response.rect.center());
            shown.response.on_hover_text(about);
        }
    });
}

fn controls(ui: &mut Ui, Settings { is_on_foot, when, defence }: &mut Settings) {
    let places = [
        (false, "Mecha".into(), "With its qualities, and each attack at its own range.".into()),
        (true, "On foot".into(), "Out of the cockpit, where words are weapons too.".into()),
    ];
    let situation = |ui: &mut Ui| {
        picker(ui, is_on_foot, places);
        let caption = when.map_or("When", Circumstance::name);
        *when = dropdown(ui, "Circumstance", caption, || every!(Circumstance, "No circumstance"))
            .unwrap_or(*when);
    };
    row(ui, situation, |ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        stepper(ui, "defence dice", defence, 1..=LARGEST_DEFENCE);
        ui.label(small("Foe's defence", QUIET));
    });
}

fn odds(ui: &mut Ui, sparring: &Sparring, methods: &[Method], defence: u8) {
    let rows = [
        (Figure::Attack, "Attack pool".into()),
        (Figure::AnyHarm, "Chance to hit".into()),
        (Figure::HeavyHarm, format!("For {HEAVY} or more")),
        (Figure::Average, "Average harm".into()),
        (Figure::Defence, "Your defence".into()),
    ];
    let exchange = |method| sparring.attack(method).map(|pool| (sparring.harm(method, &pool, defence), pool));
    let exchanges: Vec<_> = methods.iter().filter_map(|&method| Some((method, exchange(method)?))).collect();
    let columns: Vec<_> = exchanges.iter().map(|each| (each, each.0.to_string())).collect();
    let dice = |pool: &Pool| Cell {
        figure: pool.dice().to_string(),
        strength: (f64::from(pool.count()) / GREAT_POOL).min(1.0),
    };
    let chance = |strength| Cell { figure: percent(strength), strength };
    grid::show(
        ui,
        &rows,
        &columns,
        |figure, (method, (harm, pool))| {
            Some(match figure {
                Figure::Attack => dice(pool),
                Figure::AnyHarm => chance(1.0 - harm.nothing()),
                Figure::HeavyHarm => {
                    chance(harm.0.iter().skip(HEAVY.into()).fold(0.0, |sum, each| sum + each))
                }
                Figure::Average => Cell {
                    figure: format!("{:.1}", harm.mean()),
                    strength: (harm.mean() / GREAT_HARM).min(1.0),
                },
                Figure::Defence => dice(&sparring.defence(*method)),
            })
        },
        |ui, figure, (method, (harm, pool))| match figure {
            Figure::Defence => {
                _ = ui.label(format!("Against {method}: {}", sum_of(&sparring.defence(*method))))
            }
            _ => {
                ui.label(sum_of(pool));
                charts::show(ui, &Chart::of_exchange(pool.count(), defence, harm), grid::CHART_WIDTH);
            }
        },
    );
}
