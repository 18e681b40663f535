//! The buttons that a seat's offers are sorted into, and the words on them.

mod arena;
mod rack;
mod sortie;

use bevy_egui::egui::Color32;
use egui_phosphor::fill as icon;
use redline_shared::{
    arena::Move,
    engine::{Choice, Field, Offer},
    heroics::HeroicMove,
    hunt::{
        actions::Action,
        cost::Slot,
        errands::Errand,
        gear::Object,
        kaiju_turn::{Deed, Target},
        systems::System,
    },
    ids::{PartId, UnitId, WeaponId},
    odds::mean_damage,
    text::{self, Preview},
};

pub use self::{
    arena::{ArenaTool, Step, step_name, steps},
    rack::Rack,
    sortie::{SortieTool, exchange, mean_harm},
};
use super::legend;
use crate::{
    palette::{AMBER, QUIET},
    scene::Spot,
};

/// A button on the action bar. All but [`Tool::Single`] then need a target.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Move(Hand),
    Weapon(Hand, WeaponId),
    Hold(WeaponId),
    Verb(Hand, System, u8),
    Reaction(System),
    Ability(PartId),
    Telegraph,
    Sacrifice,
    /// A stunt or an Improvise, which the pilot has to describe.
    Proposal(Choice),
    /// Every answer to a question, where they go beneath it.
    Answer,
    /// A point of Deus Ex Machina, for a Friend.
    Gift,
    Arena(ArenaTool),
    Sortie(SortieTool),
    Single(UnitId, Choice),
}

/// Whose tool it is. A pilot's drones share theirs, and are told apart among its targets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hand {
    Own,
    Drone,
}

impl Tool {
    pub fn of(offer: &Offer) -> Self {
        let hand = if offer.unit.leader() == offer.unit { Hand::Own } else { Hand::Drone };
        match offer.choice {
            Choice::Act(Action::Move(_)) | Choice::Do(Deed::Stride(_)) => Self::Move(hand),
            Choice::Act(Action::Attack(shot)) => Self::Weapon(hand, shot.weapon),
            Choice::Act(Action::Hold(shot)) => Self::Hold(shot.weapon),
            Choice::Act(Action::System(used)) if used.on != Object::Itself || hand == Hand::Drone => {
                Self::Verb(hand, used.system, used.verb)
            }
            Choice::React(system, object) if object != Object::Itself => Self::Reaction(system),
            Choice::Do(Deed::Strike { part, .. }) | Choice::Punish { part, .. } => Self::Ability(part),
            Choice::Telegraph(_) => Self::Telegraph,
            Choice::Sacrifice(_) => Self::Sacrifice,
            Choice::Stunt | Choice::Improvise => Self::Proposal(offer.choice),
            Choice::Arena(play) if let Some(tool) = arena::tool(hand, play) => tool,
            Choice::Sortie(play) if let Some(tool) = sortie::tool(play) => tool,
            Choice::Heroic(HeroicMove::Spend(_)) => Self::Answer,
            Choice::Heroic(HeroicMove::Give(_)) => Self::Gift,
            choice => Self::Single(offer.unit, choice),
        }
    }
}

/// What is clicked on the battlefield to take an offer.
pub fn spot_of(offer: &Offer) -> Option<Spot> {
    let object = match offer.choice {
        Choice::Act(Action::Attack(shot) | Action::Hold(shot)) => return Some(Spot::Part(shot.part)),
        Choice::Act(Action::Move(zone))
        | Choice::Telegraph(zone)
        | Choice::Do(Deed::Stride(zone) | Deed::Strike { target: Target::Zone(zone), .. }) => {
            Object::Zone(zone)
        }
        Choice::Do(Deed::Strike { target: Target::Mech(mech), .. }) => Object::Unit(mech.into()),
        Choice::Act(Action::System(used)) => used.on,
        Choice::React(_, object) => object,
        Choice::Arena(play) => return arena::spot(play),
        choice => return sortie::target(choice).map(Spot::Mech),
    };
    match object {
        Object::Zone(zone) => Some(Spot::Zone(zone)),
        Object::Unit(UnitId::Mech(mech)) => Some(Spot::Mech(mech)),
        _ => None,
    }
}

/// The label and icon of an offer's tool.
pub fn name(field: &Field, offer: &Offer) -> (String, &'static str) {
    let whose =
        |hand, name: &str| if hand == Hand::Drone { format!("Drone: {name}") } else { name.to_owned() };
    match (Tool::of(offer), offer.choice, offer.unit) {
        (_, Choice::Arena(play), _) => arena::name(field, offer, play),
        (_, Choice::Sortie(play), _) => {
            let (name, icon) = sortie::name(play);
            (name.into(), icon)
        }
        (Tool::Gift, ..) => ("Give".into(), legend::DEUS_EX_MACHINA),
        (Tool::Move(hand), ..) => (whose(hand, "Move"), icon::FOOTPRINTS),
        (Tool::Weapon(Hand::Own, id), _, UnitId::Mech(mech)) => {
            (text::weapon_name(field, mech, id).into(), icon::CROSSHAIR)
        }
        (Tool::Weapon(hand, _), ..) => (whose(hand, "Fire"), icon::CROSSHAIR),
        (Tool::Hold(_), ..) => ("Combo".into(), icon::LINK),
        (Tool::Verb(hand, ..), Choice::Act(Action::System(used)), _) => {
            (whose(hand, used.verb().name), icon::CPU)
        }
        (Tool::Reaction(system), ..) => {
            (system.reaction().map_or("React", |reaction| reaction.name).into(), icon::CPU)
        }
        (Tool::Ability(part), ..) => (text::part_name(field, part).into(), icon::SKULL),
        (Tool::Telegraph, ..) => ("Telegraph".into(), icon::WARNING),
        (Tool::Sacrifice, ..) => ("Lose a drone".into(), icon::DRONE),
        (_, choice, _) => (text::label(field, offer), icon_of(choice)),
    }
}

const fn icon_of(choice: Choice) -> &'static str {
    match choice {
        Choice::Push | Choice::Stunt | Choice::HeatDodge => icon::FIRE,
        Choice::Act(Action::Vent) => icon::WIND,
        Choice::Act(Action::Aim) => icon::TARGET,
        Choice::Act(Action::System(_)) | Choice::React(..) => icon::CPU,
        Choice::Act(Action::Errand(Errand::Shelter)) => icon::UMBRELLA,
        Choice::Act(Action::Errand(Errand::Plead)) => icon::PHONE_CALL,
        Choice::Act(Action::Errand(Errand::Task)) => icon::FLAG,
        Choice::Act(Action::Errand(_)) => icon::HAND_GRABBING,
        Choice::Improvise => icon::LIGHTBULB,
        Choice::Wait => icon::HOURGLASS,
        Choice::Allocate(_) => icon::SHIELD,
        Choice::Reroll => icon::DICE_FIVE,
        Choice::Grant(_) => icon::STAR,
        _ => icon::WRENCH,
    }
}

/// The price of an offer, in a few words.
pub fn note(field: &Field, offer: &Offer) -> (String, Color32) {
    match (offer.choice, offer.verdict) {
        (
            Choice::Allocate(_)
            | Choice::HeatDodge
            | Choice::React(_, Object::Itself)
            | Choice::Arena(Move::Take(_)),
            _,
        ) => {
            let Preview { effects, risks, .. } = text::preview(field, offer);
            if risks.is_empty() { (effects.join(", "), QUIET) } else { (risks.join(", "), AMBER) }
        }
        (Choice::Do(Deed::Strike { part, .. }) | Choice::Punish { part, .. }, _) => {
            let vitals = field.part(part).and_then(|part| part.vitals);
            let attack = vitals.and_then(|vitals| Some(format!("{}, range {}", vitals.dice?, vitals.range)));
            (attack.unwrap_or_else(|| "on itself".into()), QUIET)
        }
        (Choice::Sortie(play), _) if let Some(summary) = sortie::summary(field, offer, play) => {
            (summary, QUIET)
        }
        (Choice::Heroic(_), Ok(_)) => ("a point".into(), QUIET),
        (Choice::Arena(_), Err(refusal)) => (arena::hindrance(refusal).into(), QUIET),
        (_, Err(_)) => ("not now".into(), QUIET),
        (_, Ok(cost)) if cost.heat > 0 => (format!("+{} Heat", cost.heat), AMBER),
        (_, Ok(cost)) if !cost.strain.is_empty() => ("Strain".into(), AMBER),
        (_, Ok(cost)) if cost.toll.is_some() => ("Overflow".into(), AMBER),
        (Choice::Act(_), Ok(cost)) if cost.slot == Slot::None => ("no action".into(), QUIET),
        (Choice::Arena(play), Ok(_)) => (arena::price(play).into(), QUIET),
        (_, Ok(_)) => ("free".into(), QUIET),
    }
}

/// What is written under an offer's name among the targets, if anything.
pub fn target_note(field: &Field, offer: &Offer) -> Option<(String, Color32)> {
    match offer.choice {
        Choice::HeatDodge | Choice::Arena(Move::Take(_)) => Some(note(field, offer)),
        _ => sortie::odds(field, offer).map(|odds| (odds, QUIET)),
    }
}

/// What tells an offer from the others of its tool.
pub fn target_name(field: &Field, offer: &Offer) -> String {
    let target = match offer.choice {
        Choice::Act(Action::Attack(shot) | Action::Hold(shot)) => {
            let (part, mean) = (
                text::part_name(field, shot.part),
                offer.pool(field).map_or(0.0, |pool| mean_damage(pool.volley())),
            );
            let owner = (field.living_kaiju().count() > 1).then(|| text::unit_name(field, shot.part.kaiju));
            format!("{}{part} · avg {mean:.1}", owner.map(|name| format!("{name}: ")).unwrap_or_default())
        }
        Choice::Act(Action::Move(zone)) | Choice::Do(Deed::Stride(zone)) | Choice::Telegraph(zone) => {
            text::zone_name(field, zone).into()
        }
        Choice::Act(Action::System(used)) => text::object_name(field, used.on),
        Choice::React(_, object) => text::object_name(field, object),
        Choice::Do(Deed::Strike { target, .. }) => text::target_name(field, target).into(),
        Choice::Stunt | Choice::Improvise => "Ask the GM".into(),
        Choice::Arena(play) if let Some(name) = arena::target_name(field, offer, play) => return name,
        Choice::Sortie(_) | Choice::Heroic(_) => return sortie::target_name(field, offer),
        _ => return text::label(field, offer),
    };
    match offer.unit {
        UnitId::Mech(id) if id.is_drone() => format!("Drone {}: {target}", id.drone_number()),
        _ => target,
    }
}
