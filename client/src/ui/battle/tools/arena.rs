//! The Arena's tools, and the words on them.

use egui_phosphor::fill as icon;
use redline_shared::{
    arena::{
        Act, ArenaRefusal, Move, dice::Wanted, kit::Equipment, missions::Task, running, weapons::WeaponKind,
    },
    engine::{Choice, Field, Offer, Refusal},
    ids::{MechId, WeaponId},
    odds::{ContestOdds, RunOdds, chance_to_land},
    text,
    zones::Feature,
};

use super::{Hand, Tool};
use crate::{scene::Spot, ui::battle::legend};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ArenaTool {
    Landscape(Feature),
    Deploy,
    Club,
    Aim,
    Suppress,
    Grab,
    Grenades,
    Teleport,
    Mesmerise,
    Infest,
    Throw,
    Face,
    Repair,
    PickUp,
    Strike,
}

/// One of the choices that narrow a tool's many offers down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Target(MechId),
    /// With no weapon, a bare limb.
    Means(Option<WeaponId>),
}

/// `None` for what needs no target.
pub(super) const fn tool(hand: Hand, play: Move) -> Option<Tool> {
    Some(Tool::Arena(match play {
        Move::Landscape(_, feature) => ArenaTool::Landscape(feature),
        Move::Deploy(_) => ArenaTool::Deploy,
        Move::Act(act) => match act {
            Act::Run(_) => return Some(Tool::Move(hand)),
            Act::Shoot { weapon, .. } | Act::Stab { weapon: Some(weapon), .. } => {
                return Some(Tool::Weapon(hand, weapon));
            }
            Act::Stab { .. } => ArenaTool::Club,
            Act::Aim { .. } => ArenaTool::Aim,
            Act::Suppress { .. } => ArenaTool::Suppress,
            Act::Grab { .. } => ArenaTool::Grab,
            Act::Grenade(_) | Act::Plant(_) => ArenaTool::Grenades,
            Act::Teleport(_) => ArenaTool::Teleport,
            Act::Mesmerise(_) => ArenaTool::Mesmerise,
            Act::Infest(_) => ArenaTool::Infest,
            Act::Task(Task::Throw(_)) => ArenaTool::Throw,
            Act::Face(_) => ArenaTool::Face,
            Act::Repair(..) => ArenaTool::Repair,
            Act::PickUp(_) => ArenaTool::PickUp,
            Act::CallStrike(_) => ArenaTool::Strike,
            _ => return None,
        },
        _ => return Some(Tool::Answer),
    }))
}

/// What must be chosen before an offer can be told from the others of its tool.
pub fn steps(offer: &Offer) -> Vec<Step> {
    match offer.choice {
        Choice::Arena(Move::Act(Act::Aim { weapon, target, .. })) => {
            vec![Step::Target(target), Step::Means(Some(weapon))]
        }
        Choice::Arena(Move::Act(Act::Suppress { weapon, .. })) => vec![Step::Means(Some(weapon))],
        Choice::Arena(Move::Act(Act::Grab { target, .. })) => vec![Step::Target(target)],
        Choice::Arena(Move::Punish(weapon, _)) => vec![Step::Means(weapon)],
        _ => Vec::new(),
    }
}

pub fn step_name(field: &Field, offer: &Offer, step: Step) -> String {
    match step {
        Step::Target(target) => text::unit_name(field, target).into(),
        Step::Means(weapon) => {
            let held = offer.unit.mech().zip(weapon);
            held.map_or("Club".into(), |(mech, weapon)| text::arena::weapon_label(field, mech, weapon))
        }
    }
}

pub(super) fn spot(play: Move) -> Option<Spot> {
    match play {
        Move::Landscape(zone, _)
        | Move::Deploy(zone)
        | Move::Cover(zone)
        | Move::BowOut(zone)
        | Move::Flee(zone) => Some(Spot::Zone(zone)),
        // A click on a mech can't say where, or for what stake.
        Move::Act(Act::Aim { .. } | Act::Grab { .. } | Act::Repair(..)) => None,
        Move::Act(act) => act.zone().map(Spot::Zone).or(act.target().map(Spot::Mech)),
        _ => None,
    }
}

pub(super) fn name(field: &Field, offer: &Offer, play: Move) -> (String, &'static str) {
    let (name, icon) = match (Tool::of(offer), play) {
        (Tool::Move(Hand::Own), _) => ("Run", icon::FOOTPRINTS),
        (Tool::Move(Hand::Drone), _) => ("Drone: Run", icon::DRONE),
        (Tool::Weapon(Hand::Drone, _), _) => ("Drone: Fire", icon::DRONE),
        (Tool::Weapon(_, id), _) => {
            let weapon = offer.unit.mech().and_then(|mech| field.fighter(mech)?.frame.weapon(id));
            let kind = weapon.map_or(WeaponKind::Sidearm, |each| each.kind);
            return (step_name(field, offer, Step::Means(Some(id))), legend::of_weapon(kind));
        }
        (Tool::Arena(tool), _) => match tool {
            ArenaTool::Landscape(feature) => (feature.name(), legend::of_feature(feature)),
            ArenaTool::Deploy => ("Deploy", icon::MAP_PIN),
            ArenaTool::Club => ("Club", icon::HAND_FIST),
            ArenaTool::Aim => ("Aim", icon::TARGET),
            ArenaTool::Suppress => ("Suppress", legend::SUPPRESSION),
            ArenaTool::Grab => ("Grab", icon::HAND_GRABBING),
            ArenaTool::Grenades => ("Grenade", icon::BOMB),
            ArenaTool::Teleport => ("Teleport", icon::SPARKLE),
            ArenaTool::Mesmerise => ("Mesmerise", icon::BRAIN),
            ArenaTool::Infest => ("Crawl in", icon::DROP),
            ArenaTool::Throw => ("Throw", legend::of_cargo(field.state().goal)),
            ArenaTool::Face => ("Face", icon::EYE),
            ArenaTool::Repair => ("Repair", icon::WRENCH),
            ArenaTool::PickUp => ("Pick up", icon::HAND_GRABBING),
            ArenaTool::Strike => ("Orbital strike", icon::PLANET),
        },
        (_, Move::Act(act)) => return (text::label(field, offer), icon_of(act)),
        _ => return (text::label(field, offer), icon::WRENCH),
    };
    (name.into(), icon)
}

const fn icon_of(act: Act) -> &'static str {
    match act {
        Act::Vent => icon::WIND,
        Act::Task(_) => icon::FLAG,
        Act::Hide => icon::EYE_SLASH,
        Act::BreakFree => icon::HAND_GRABBING,
        Act::Overrun | Act::DigIn => icon::FIRE,
        Act::Taunt => icon::MEGAPHONE,
        Act::Arm => icon::TIMER,
        Act::Eject => icon::EJECT,
        Act::Yield => icon::FLAG_BANNER,
        _ => icon::WRENCH,
    }
}

/// What it takes of a turn or, for a feature, what it is good for.
pub(super) const fn price(play: Move) -> &'static str {
    match play {
        Move::Act(act) => match (act.takes_move(), act.takes_action()) {
            (true, true) => "move + action",
            (true, false) => "move",
            (false, true) => "action",
            (false, false) => "free",
        },
        Move::Landscape(_, feature) => match feature {
            _ if feature.is_cover() => "cover",
            _ if feature.is_path() => "path",
            Feature::Mountain => "height",
            Feature::Valley => "unseen",
            _ => "slows",
        },
        _ => "free",
    }
}

/// Why a tool is disabled, in the room that its price takes. Pointing at it gives the whole reason.
pub(super) const fn hindrance(refusal: Refusal) -> &'static str {
    use ArenaRefusal::*;
    match refusal {
        Refusal::Arena(MoveUsed | NoTimeToAim) => "no move",
        Refusal::Arena(NoActionsLeft) => "no action",
        Refusal::OutOfRange => "no reach",
        Refusal::Arena(NotHere) => "too far",
        Refusal::Arena(OutOfSight | Unseen) => "no sight",
        Refusal::Arena(NoHand) => "no hand",
        Refusal::Arena(Empty) => "empty",
        Refusal::Arena(Docked) => "docked",
        Refusal::Arena(NotFirst | Undercover) => "truce",
        Refusal::Arena(UnderGuard) => "guarded",
        Refusal::Arena(Sealed) => "sealed",
        Refusal::Arena(NoMind) => "no mind",
        Refusal::NothingToVent => "no Heat",
        _ => "not now",
    }
}

/// The place of a tool that is on the bar only while it can be used and there is room.
pub const SPARE: u8 = 7;

/// Where a tool goes on the bar, lowest first. Those that come and go are last, so that the keys stay put.
/// `None` for one that is seldom wanted, and is kept under More.
pub fn place(field: &Field, offer: &Offer) -> Option<u8> {
    let frame = offer.unit.mech().and_then(|id| field.fighter(id)).map(|mech| mech.frame);
    let with = |equipment| frame.is_some_and(|frame| frame.equipment == Some(equipment)).then_some(5);
    let act = if let Choice::Arena(Move::Act(act)) = offer.choice { Some(act) } else { None };
    match (Tool::of(offer), act) {
        (Tool::Move(Hand::Own), _) => Some(0),
        (Tool::Weapon(Hand::Own, _), _) => Some(1),
        (Tool::Arena(ArenaTool::Aim | ArenaTool::Suppress), _) => Some(2),
        (Tool::Single(_, Choice::Push), _) => Some(3),
        (_, Some(Act::Vent)) => Some(4),
        (_, Some(Act::Hide)) => with(Equipment::Smoke),
        (_, Some(Act::Repair(..))) => with(Equipment::Welder).or(offer.verdict.is_ok().then_some(SPARE)),
        (_, Some(Act::PickUp(_))) => offer.verdict.is_ok().then_some(SPARE),
        (_, Some(Act::CallStrike(_))) => frame?.has_charge(Equipment::TungstenPlus).then_some(5),
        (Tool::Arena(ArenaTool::Club), _) => offer.verdict.is_ok().then_some(6),
        (Tool::Proposal(_), _) | (_, Some(Act::Face(_) | Act::Taunt)) => None,
        (_, Some(act)) if act.is_stunt() || act.gives_up() => None,
        (Tool::Move(_) | Tool::Weapon(..), _) => Some(5),
        _ => Some(6),
    }
}

/// With the chance that it comes off, where that is one number.
pub(super) fn target_name(field: &Field, offer: &Offer, play: Move) -> Option<String> {
    let mech = field.fighter(offer.unit.mech()?)?;
    let (place, name) = (|zone| text::zone_name(field, zone), |id: MechId| text::unit_name(field, id));
    let with_odds = |name: &str, chance| format!("{name} · {}", text::percent(chance));
    Some(match play {
        Move::Landscape(zone, _) | Move::Deploy(zone) => place(zone).into(),
        Move::Take(at) => text::arena::location(field, mech.id(), at),
        Move::Counter(stake) => stake.name().into(),
        Move::Act(Act::Run(to)) => {
            let legs = running::legs(field, mech, &running::route(field, mech, to).ok()?);
            let RunOdds { arrives, cleanly, .. } = RunOdds::of(mech, &legs);
            let name = if arrives < 1.0 { with_odds(place(to), arrives) } else { place(to).into() };
            if cleanly < arrives { format!("{name} {}", icon::WARNING) } else { name }
        }
        Move::Act(Act::Shoot { target, .. }) => {
            with_odds(name(target), chance_to_land(field, mech, field.active(target)?))
        }
        Move::Act(Act::Stab { target, .. }) => {
            let odds = ContestOdds::of(Wanted::Highest, mech.sides(), &[field.active(target)?.sides()]);
            with_odds(name(target), odds.eventually())
        }
        Move::Act(Act::Aim { target, at, .. }) => text::arena::location(field, target, at),
        Move::Act(Act::Grab { stake, .. }) => stake.name().into(),
        Move::Act(Act::Repair(..) | Act::PickUp(_) | Act::Plant(_)) => return None,
        Move::Act(act) => act.zone().map(place).or(act.target().map(name))?.into(),
        _ => return None,
    })
}
