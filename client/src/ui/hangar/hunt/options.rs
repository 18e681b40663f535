//! What some systems need chosen: limbs, a weapon, an ability, or drones.

use bevy_egui::egui::Ui;
use redline_shared::{
    content::{Ability, BoughtSystem, DroneBuild, MAX_NAME_CHARS, MechBuild},
    dice::Dice,
    hunt::{
        cores::Core,
        effects::Effect,
        gear::{Limbs, SpecKind},
        systems::System,
    },
    names::id_of,
    text,
};

use crate::{
    palette::{QUIET, TEXT},
    ui::widgets::{chip, picker, small, stepper, text_field, title},
};

pub fn show(ui: &mut Ui, bought: &mut BoughtSystem, build: &MechBuild) {
    match bought.system.spec() {
        SpecKind::Plain => {}
        SpecKind::Limbs => limbs(ui, &mut bought.limbs),
        SpecKind::Weapon => {
            let weapons = (1..)
                .zip(&build.weapons)
                .map(|(number, each)| (number, format!("{number}: {}", each.core), String::new()));
            ui.horizontal_wrapped(|ui| {
                with_default(&mut bought.weapon, 1, |number| picker(ui, number, weapons))
            });
        }
        SpecKind::Ability => ability(ui, bought),
        SpecKind::Drones => drones(ui, bought, build.reactor),
    }
}

/// Edits a choice that may be left out, and leaves it out unless it changes.
fn with_default<T: PartialEq + Copy>(choice: &mut Option<T>, default: T, edit: impl FnOnce(&mut T)) {
    let (before, mut after) = (choice.unwrap_or(default), choice.unwrap_or(default));
    edit(&mut after);
    *choice = if after == before { *choice } else { Some(after) };
}

fn limbs(ui: &mut Ui, limbs: &mut Option<Limbs>) {
    let kinds = Limbs::ALL.iter().map(|&each| (each, each.to_string(), String::new()));
    ui.horizontal(|ui| with_default(limbs, Limbs::default(), |kind| picker(ui, kind, kinds)));
}

fn numbers(&Ability { dice, range, area, ref effects, .. }: &Ability) -> String {
    text::numbers(dice, range, area, effects)
}

fn ability(ui: &mut Ui, bought: &mut BoughtSystem) {
    let wielded = bought.wielded().clone();
    ui.label(title(format!("{}: {}", wielded.name, numbers(&wielded)), 16.0, TEXT));
    ui.horizontal_wrapped(|ui| {
        let is_custom = bought.custom.is_some();
        let make_up = chip("Make one up").about("The GM has to approve it.").lit(is_custom);
        if make_up.clicked(ui) {
            let start = Ability { name: "My Manifest".into(), about: String::new(), ..wielded.clone() };
            (bought.ability, bought.custom) = (None, (!is_custom).then(|| Box::new(start)));
        }
        for each in Ability::stock().iter().filter(|_| !is_custom) {
            if chip(&each.name)
                .about(&format!("{}. {}", numbers(each), each.about))
                .lit(*each == wielded)
                .clicked(ui)
            {
                bought.ability = Some(id_of(&each.name));
            }
        }
    });
    bought.custom.iter_mut().for_each(|ability| invent(ui, ability));
}

fn invent(ui: &mut Ui, ability: &mut Ability) {
    text_field(ui, &mut ability.name, "Name the ability", MAX_NAME_CHARS, 260.0);
    let Dice { mut count, mut sides } = ability.dice.unwrap_or(Dice::new(0, 6));
    ui.horizontal_wrapped(|ui| {
        stepper(ui, "dice", &mut count, 0..=12);
        picker(ui, &mut sides, Dice::SOLIDS.map(|each| (each, format!("d{each}"), String::new())));
    });
    ability.dice = (count > 0).then_some(Dice { count, sides });
    ui.horizontal(|ui| {
        stepper(ui, "range", &mut ability.range, 0..=9);
        ui.label("Range");
        ability.area ^= chip("Whole zone").lit(ability.area).clicked(ui);
    });
    ui.horizontal_wrapped(|ui| {
        for &effect in Effect::ALL {
            let has_it = ability.effects.contains(&effect);
            if chip(effect.name()).about(effect.about()).lit(has_it).clicked(ui) {
                ability.effects.retain(|&each| each != effect);
                ability.effects.extend((!has_it).then_some(effect));
            }
        }
    });
    let ruling = if ability.is_within_precedent() {
        "A bot GM would allow this."
    } else {
        "Only a person as GM could allow this."
    };
    ui.label(small(ruling, QUIET));
}

fn drones(ui: &mut Ui, carrier: &mut BoughtSystem, reactor: u8) {
    let (count, allowance) = (usize::from(carrier.points(reactor) / 2), carrier.extra());
    let before = if carrier.drones.is_empty() { vec![DroneBuild::PLAIN] } else { carrier.drones.clone() };
    let mut patterns = before.clone();
    for (place, drone) in patterns.iter_mut().enumerate() {
        let copies = (place..count).step_by(before.len()).count();
        ui.label(title(format!("{copies} of {count} drones"), 16.0, TEXT));
        pattern(ui, drone, allowance);
    }
    ui.horizontal(|ui| {
        chip("Add a kind of drone")
            .enabled(patterns.len() < count)
            .clicked(ui)
            .then(|| patterns.push(DroneBuild::PLAIN));
        chip("Remove the last kind")
            .accent(QUIET)
            .enabled(patterns.len() > 1)
            .clicked(ui)
            .then(|| patterns.pop());
    });
    if patterns != before {
        carrier.drones = patterns;
    }
}

fn pattern(ui: &mut Ui, drone: &mut DroneBuild, allowance: u8) {
    ui.horizontal_wrapped(|ui| {
        picker(
            ui,
            &mut drone.core,
            Core::ALL.iter().map(|&each| (each, each.to_string(), each.about().into())),
        )
    });
    let fits = |each: &System| each.suits_a_drone() && each.cost().base() <= allowance;
    let systems = System::ALL
        .iter()
        .copied()
        .filter(fits)
        .map(|each| (Some(each), each.to_string(), each.about().into()));
    let mut system = drone.system;
    ui.horizontal_wrapped(|ui| {
        picker(ui, &mut system, [(None, "No system".into(), String::new())].into_iter().chain(systems))
    });
    if system != drone.system {
        // Points on a drone are free, so it starts with all that it can have.
        let points = system.map(|each| each.cost().range(1).1.min(allowance));
        *drone = DroneBuild { system, points, limbs: None, ..*drone };
    }
    let Some(system) = drone.system else { return };
    let (least, most) = system.cost().range(1);
    if least < most {
        ui.horizontal(|ui| {
            with_default(&mut drone.points, least, |points| {
                stepper(ui, "drone points", points, least..=most.min(allowance))
            });
            ui.label(format!("points of {system}"));
        });
    }
    (system.spec() == SpecKind::Limbs).then(|| limbs(ui, &mut drone.limbs));
}
