//! The Arena in words.

mod offer;
mod preview;
mod story;

pub use offer::act;
pub(super) use offer::{label, question};
pub(super) use preview::describe;
pub use story::taunt;
pub(super) use story::{decree, narrate, verdict};

use super::{unit_name, zone_name};
use crate::{
    arena::{
        dice::Trial,
        kit::{Limb, Location},
        missions::Agenda,
        stunt::Ruling,
        weapons::{Mount, Weapon},
    },
    content::ArenaBuild,
    engine::Field,
    ids::{MechId, WeaponId},
};

pub fn location(field: &Field, mech: MechId, location: Location) -> String {
    match location {
        Location::Limb(limb) => limb.name().to_lowercase(),
        Location::Chassis => "chassis".into(),
        Location::Weapon(weapon) => weapon_label(field, mech, weapon).to_lowercase(),
        Location::Reactor => "reactor".into(),
        Location::Pilot => "pilot".into(),
    }
}

/// Like "Rifle", or "Left Rifle" if the mech has two.
pub fn weapon_label(field: &Field, mech: MechId, id: WeaponId) -> String {
    let frame = field.fighter(mech).map(|each| each.frame);
    let Some((frame, weapon)) = frame.and_then(|frame| Some((frame, frame.weapon(id)?))) else {
        return "weapon".into();
    };
    match frame.weapons().any(|(other, each)| other != id && each.kind == weapon.kind) {
        true => format!("{} {}", side(weapon.mount), weapon.kind),
        false => weapon.kind.to_string(),
    }
}

const fn side(mount: Mount) -> &'static str {
    match mount {
        Mount::Hand(Limb::RightArm) | Mount::Integrated(Limb::RightArm) => "Right",
        Mount::Hand(_) | Mount::Integrated(_) => "Left",
        Mount::Holster => "Holstered",
        Mount::Spine => "Spinal",
        Mount::Shoulder => "Shoulder",
        Mount::Head => "Head",
    }
}

/// Like "Rifle: Knockdown, shoulder, 2 shots".
pub fn weapon(Weapon { kind, effect, mount, shots }: Weapon) -> String {
    let mount = match mount {
        Mount::Hand(arm) => arm.name().to_lowercase(),
        Mount::Integrated(arm) => format!("built into the {}", arm.name().to_lowercase()),
        Mount::Holster => "holster".into(),
        Mount::Spine => "spine".into(),
        Mount::Shoulder => "shoulder".into(),
        Mount::Head => "head".into(),
    };
    let shots = shots.map(|shots| format!("{} left", count(shots, "shot")));
    let notes: Vec<String> =
        effect.map(|each| each.to_string()).into_iter().chain([mount]).chain(shots).collect();
    format!("{kind}: {}", notes.join(", "))
}

/// Like "d8 · Rifle (Knockdown), Blade (EMP) · Drone · Jetpack".
pub fn build(build: &ArenaBuild) -> String {
    let weapons: Vec<String> =
        build.weapons.iter().map(|each| format!("{} ({})", each.kind, each.effect)).collect();
    let always = [build.size.to_string(), weapons.join(", "), build.equipment.to_string()];
    always.into_iter().chain(build.upgrade.map(|each| each.to_string())).collect::<Vec<_>>().join(" · ")
}

/// What a pilot is secretly there to do.
pub fn agenda(field: &Field, agenda: Agenda) -> String {
    match agenda {
        Agenda::Champion => "Finish first".into(),
        Agenda::Showboat => format!("Finish, and end with {} Heat or more", Agenda::SHOWY_HEAT),
        Agenda::Spoiler(racer) => format!("Stop {} from finishing", unit_name(field, racer)),
        Agenda::Saboteur(mech) => {
            format!("Leave {} out, or with {} hits on its limbs", unit_name(field, mech), Agenda::BOUNTY_WEAR)
        }
        Agenda::Occupy(zone) => format!("Be in {} at the end", zone_name(field, zone)),
    }
}

/// Like "Climb, 4 or less".
pub fn trial(trial: Trial) -> String {
    match trial.passing().into_inner() {
        (1, most) => format!("{trial}, {most} or less"),
        (least, _) => format!("{trial}, {least} or more"),
    }
}

fn ruling(Ruling { trial: test, reward }: Ruling) -> String {
    format!(
        "{}: {}",
        test.map_or("It works".into(), trial),
        reward.map_or("No set reward", |each| each.name())
    )
}

fn count(number: u8, one: &str) -> String {
    format!("{number} {one}{}", if number == 1 { "" } else { "s" })
}
