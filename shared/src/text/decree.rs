//! The GM's overrides, in words.

use super::{part_name, unit_name, zone_name};
use crate::{
    content::Mode,
    desk::{Decree, Dial},
    engine::Field,
    zones::Level,
};

pub fn dial(field: &Field, dial: Dial) -> String {
    let (owner, what) = match dial {
        Dial::Stat(mech, stat) => (unit_name(field, mech), stat.name()),
        Dial::Heat(mech) => (unit_name(field, mech), "Heat"),
        Dial::Overflow(mech) => (unit_name(field, mech), "Overflow"),
        Dial::Coreshock(mech) => (unit_name(field, mech), "Coreshock"),
        Dial::Category(kaiju) => (unit_name(field, kaiju), "Category"),
        Dial::Armor(kaiju) => (unit_name(field, kaiju), "Armor"),
        Dial::HitPoints(part) => (unit_name(field, part.kaiju), part_name(field, part)),
        Dial::Blocks(zone) => (zone_name(field, zone), "blocks"),
        Dial::Civilians(zone) => (zone_name(field, zone), "crowds"),
        Dial::Injuries(mech) => (unit_name(field, mech), "injuries"),
        Dial::Charges(mech) => (unit_name(field, mech), "charges"),
        Dial::Harm(mech, kind) => return format!("{}'s {} harm", unit_name(field, mech), kind.id()),
        Dial::DeusExMachina(mech) => (unit_name(field, mech), "Deus Ex Machina"),
        Dial::Score(team) => (team.name(), "score"),
        Dial::Collateral => return "collateral".into(),
        Dial::CollateralLimit => return "the collateral limit".into(),
        Dial::LastRound => return "the last round".into(),
        Dial::Tally => return "the objective's count".into(),
    };
    format!("{owner}'s {what}")
}

/// What the GM does, to follow "The GM".
pub(super) fn deed(field: &Field, decree: &Decree) -> String {
    let place = |zone| zone_name(field, zone);
    let toggle = |is_on, what: &str, unit: &str| match is_on {
        true => format!("puts {what} on {unit}"),
        false => format!("ends {what} on {unit}"),
    };
    match *decree {
        Decree::Set(each, value) => format!("sets {} to {value}", dial(field, each)),
        Decree::Condition { mech, condition, is_on } => {
            toggle(is_on, condition.name(), unit_name(field, mech))
        }
        Decree::Status { kaiju, status, is_on } => toggle(is_on, status.name(), unit_name(field, kaiju)),
        Decree::Level(kaiju, level) => {
            let to = match level {
                Level::Surface => "to the surface",
                Level::Air => "into the air",
                Level::Underground => "underground",
            };
            format!("sends {} {to}", unit_name(field, kaiju))
        }
        Decree::Hazard(zone, Some(hazard)) => format!("spreads {hazard} through {}", place(zone)),
        Decree::Hazard(zone, None) => format!("clears the hazard from {}", place(zone)),
        Decree::Weapon(zone, Some(core)) => format!("leaves a spare {core} in {}", place(zone)),
        Decree::Weapon(zone, None) => format!("takes the spare weapon from {}", place(zone)),
        Decree::Move(unit, to) => format!("puts {} in {}", unit_name(field, unit), place(to)),
        Decree::SpawnKaiju(ref sheet, zone) => format!("brings {} into {}", sheet.name, place(zone)),
        Decree::SpawnMech(ref build, zone) => format!("brings {} into {}", build.name, place(zone)),
        Decree::Remove(unit) => format!("takes {} out of the fight", unit_name(field, unit)),
        Decree::Revive(mech) if field.mode() == Mode::Sortie => {
            format!("brings {} back, unharmed", unit_name(field, mech))
        }
        Decree::Revive(mech) => format!("brings {} back, repaired", unit_name(field, mech)),
        Decree::Reveal(kaiju) => format!("reveals one of {}'s abilities", unit_name(field, kaiju)),
        Decree::WeakPoint { kaiju, open } => {
            format!("{} {}'s weak point", if open { "opens" } else { "closes" }, unit_name(field, kaiju))
        }
        Decree::Encore(unit) => format!("lets {} act now", unit_name(field, unit)),
        Decree::EndTurn(mech) => format!("ends {}'s turn", unit_name(field, mech)),
        Decree::Call { mech, test, stat } => format!("calls on {} to {test} {stat}", unit_name(field, mech)),
        Decree::Roll { dice, is_secret } => {
            format!("rolls {dice} in {}", if is_secret { "secret" } else { "the open" })
        }
        Decree::Narrate(_) => "narrates".into(),
        Decree::Delegate { kaiju, to_bot: true } => format!("hands {} to the bot", unit_name(field, kaiju)),
        Decree::Delegate { kaiju, .. } => format!("takes {} back from the bot", unit_name(field, kaiju)),
        Decree::Pause(true) => "pauses the fight".into(),
        Decree::Pause(false) => "resumes the fight".into(),
        Decree::MoreTime => "adds a minute to every clock".into(),
        Decree::Arena(ref own) => super::arena::decree(field, own),
        Decree::Sortie(ref own) => super::sortie::decree(field, own),
        Decree::End(_) => "ends the fight".into(),
    }
}
