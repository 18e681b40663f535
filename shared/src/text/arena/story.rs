//! The log's lines for the Arena's events, rolls and overrides.

use std::cmp::Ordering;

use super::{act, agenda, count, ruling, trial};
use crate::{
    arena::{
        Act, ArenaEvent,
        damage::ChassisHit,
        desk::ArenaDecree,
        dice::ArenaRoll,
        initiative::Tally,
        kit::LimbState,
        melee::Stake,
        pilots,
        pilots::HAEMORRHAGE,
        shooting::{Manner, Precision},
        state::Whereabouts,
    },
    engine::Field,
    ids::{MechId, Seat},
    mech::conditions::{Auxiliary, Condition},
    text::{Tone, unit_name, zone_name},
};

const TAUNTS: [&str; 12] = [
    "Is that the rental?",
    "I've seen scarier forklifts.",
    "Hold still. I'm paid by the hour.",
    "Your warranty called. It's sorry.",
    "One star. Would not fight again.",
    "Nice paint. It'll look good on my fist.",
    "Do you want me to slow down?",
    "This call may be recorded for training purposes.",
    "Your mech has a leak. Give it a second.",
    "I'll send the invoice to your next of kin.",
    "Did you skip the tutorial?",
    "Try the other pedal.",
];

/// What the field's viewer hears of a taunt.
pub fn taunt(field: &Field, line: u8) -> &'static str {
    let own = if let Some(Seat::Pilot(id)) = field.viewer().seat() { field.fighting_mech(id) } else { None };
    match own.is_some_and(|mech| mech.has(Condition::Smoked(Auxiliary::IncomingComms))) {
        true => "Kssshhhh.",
        false => TAUNTS[usize::from(line) % TAUNTS.len()],
    }
}

pub(in crate::text) fn narrate(field: &Field, event: &ArenaEvent) -> (Tone, String) {
    use ArenaEvent as E;
    use Tone::*;
    let (name, place) = (|id: MechId| unit_name(field, id), |zone| zone_name(field, zone));
    let cargo = field.state().goal.cargo_name();
    match *event {
        E::Landscaped { by: Some(by), zone, feature } => {
            (Plain, format!("{} adds {feature} to {}.", name(by), place(zone)))
        }
        E::Landscaped { zone, feature, .. } => (Plain, format!("{} gains: {feature}.", place(zone))),
        E::Flattened { zone, feature } => (Plain, format!("{} loses: {feature}.", place(zone))),
        E::Initiative(ref tallies) => {
            let tally = |each: &Tally| {
                let names: Vec<&str> = each.advantages.iter().map(|each| each.name()).collect();
                format!(
                    "{} ({})",
                    each.team,
                    if names.is_empty() { "no advantage".into() } else { names.join(", ") }
                )
            };
            (Plain, format!("Initiative: {}.", tallies.iter().map(tally).collect::<Vec<_>>().join(", then ")))
        }
        E::Enlisted { mech, ref fighter } => (Quiet, format!("{} joins {}.", name(mech), fighter.team)),

        E::Acted { mech, act: deed } => {
            let speaks_for_itself = matches!(
                deed,
                Act::Run(_)
                    | Act::Face(_)
                    | Act::Shoot { .. }
                    | Act::Suppress { .. }
                    | Act::PickUp(_)
                    | Act::Vent
                    | Act::Taunt
                    | Act::Yield
            );
            (
                if speaks_for_itself { Quiet } else { Pilot },
                format!("{}: {}.", name(mech), act(field, mech, deed)),
            )
        }
        E::Faced { mech, towards } => (Quiet, format!("{} faces {}.", name(mech), name(towards))),
        E::Ran { mech } => (Quiet, format!("{} runs.", name(mech))),
        E::Halted { mech, why } => (Bad, format!("{} {}.", name(mech), why.about())),
        E::Fled { mech, got_away: true } => (Good, format!("{} slips away.", name(mech))),
        E::Fled { mech, .. } => (Bad, format!("{} can't get away.", name(mech))),
        E::MoveGranted { mech } => (Good, format!("{} may move again.", name(mech))),
        E::StuntRuled { mech, ruling: None } => (Gm, format!("The GM turns {}'s idea down.", name(mech))),
        E::StuntRuled { mech, ruling: Some(given) } => {
            (Gm, format!("The GM rules on {}'s stunt. {}.", name(mech), ruling(given)))
        }
        E::Taunted { mech, line } => {
            (Pilot, format!("{}, on the open channel: “{}”", name(mech), taunt(field, line)))
        }

        E::Fired { by, kind, zone, target: None, .. } => {
            (Pilot, format!("{} suppresses {} with its {kind}.", name(by), place(zone)))
        }
        E::Fired { by, kind, target: Some(target), manner, .. } => {
            let how = if manner == Manner::Open { String::new() } else { format!(" {manner}.") };
            (
                if manner == Manner::Aimed { Quiet } else { Pilot },
                format!("{}: {kind} at {}.{how}", name(by), name(target)),
            )
        }
        E::Covered { mech, zone, .. } => (Good, format!("{} finds cover in {}.", name(mech), place(zone))),
        E::Untouchable { mech } => (Good, format!("{} is moving, and nothing can hit it.", name(mech))),
        E::ContestWon { winner, stake: None, .. } => {
            (Plain, format!("{} wins, but is in no position to do harm.", name(winner)))
        }
        E::ContestWon { winner, loser, stake: Some(Stake::Hit), .. } => {
            (Pilot, format!("{} lands a blow on {}.", name(winner), name(loser)))
        }
        E::ContestWon { winner, loser, stake: Some(stake), .. } => {
            (Pilot, format!("{} beats {}: {stake}.", name(winner), name(loser)))
        }
        E::Tied { hits, .. } => (Heat, format!("A tie. The stakes are now {}.", count(hits, "hit"))),
        E::BowedOut { mech } => (Plain, format!("{} bows out.", name(mech))),

        E::Hit { mech, .. } => (Quiet, format!("{} is hit.", name(mech))),
        E::LimbChanged { mech, limb, state } => {
            let (tone, now) = if state == LimbState::Intact {
                (Good, "working again".into())
            } else {
                (Bad, state.name().to_lowercase())
            };
            (tone, format!("{}'s {} is {now}.", name(mech), limb.name().to_lowercase()))
        }
        E::ChassisHit { mech, row: ChassisHit::Injured }
            if field.fighter(mech).is_some_and(|each| !pilots::is_mortal(each)) =>
        {
            (Good, format!("Nobody in {}'s seat can be hurt.", name(mech)))
        }
        E::ChassisHit { mech, row } => (Quiet, format!("{} takes a Chassis Hit: {row}.", name(mech))),
        E::Injured { mech, injuries } => {
            let how = ["injured", "gravely injured, and can't Push or Dodge", "fatally injured"]
                [usize::from(injuries.clamp(1, 3)) - 1];
            (Bad, format!("{}'s pilot is {how}.", name(mech)))
        }
        E::WeaponLost { mech, kind, is_dropped, .. } => {
            (Bad, format!("{} {} its {kind}.", name(mech), if is_dropped { "drops" } else { "loses" }))
        }
        E::WeaponTaken { mech, weapon, .. } => {
            (Good, format!("{} picks up the {}.", name(mech), super::weapon(weapon)))
        }
        E::ChargeUsed { mech } => (Quiet, format!("{} uses its equipment.", name(mech))),
        E::EjectLever { mech, works: true } => (Good, format!("{}'s pilot ejects.", name(mech))),
        E::EjectLever { mech, .. } => (Bad, format!("{}'s eject lever does nothing.", name(mech))),

        E::Blasted { zone, blast } => (Heat, format!("{blast} in {}.", place(zone))),
        E::Inbound { inbound, .. } => (
            Bad,
            format!(
                "{} due in {} at the end of round {}.",
                inbound.blast,
                place(inbound.zone),
                inbound.round
            ),
        ),
        E::Landed => (Quiet, "All that was due has come.".into()),

        E::Converted { mech, team } => (Heat, format!("{} now fights for {team}.", name(mech))),
        E::Infested { mech, host } => {
            (Heat, format!("{}'s sludge takes over {}'s machine.", name(mech), name(host)))
        }
        E::Emerged { mech } => (Good, format!("A smaller mech climbs out of {}.", name(mech))),
        E::Countdown { mech, left } => (Heat, format!("The box in {}'s seat blinks: 0:0{left}.", name(mech))),

        E::CargoMoved { to, .. } => match to {
            Whereabouts::Lying(zone) => (Plain, format!("The {cargo} lands in {}.", place(zone))),
            Whereabouts::Carried(mech) => (Good, format!("{} has the {cargo}.", name(mech))),
            Whereabouts::Delivered => (Good, format!("The {cargo} is delivered.")),
            Whereabouts::Destroyed => (Bad, format!("The {cargo} is destroyed.")),
        },
        E::CheckpointPassed { mech } => {
            (Good, format!("{} passes checkpoint {}.", name(mech), field.state().progress_of(mech)))
        }
        E::Finished { mech } => {
            (Good, format!("{} finishes, in place {}.", name(mech), field.state().finishers.len()))
        }
        E::Switched { zone, is_set } => (
            Plain,
            format!("The points in {} are set {}.", place(zone), if is_set { "right" } else { "wrong" }),
        ),
        E::Scored { team, points, feat } => {
            (Plain, format!("{team}: {points:+} for {feat}, now {}.", field.state().score(team)))
        }
        E::Briefed { mech, agenda: job } => {
            (Gm, format!("{}'s secret job: {}.", name(mech), agenda(field, job)))
        }
        E::Unmasked { mech, agenda: job, is_met } => (
            Gm,
            format!(
                "{}'s secret job was: {}. {}.",
                name(mech),
                agenda(field, job),
                if is_met { "Done" } else { "Not done" }
            ),
        ),
        E::Called => (Quiet, "Play is over.".into()),
        E::Decided { victor } => (Quiet, format!("The objective goes to {victor}.")),
    }
}

/// What a roll was for, and what `face` came to.
pub(in crate::text) fn verdict(roll: ArenaRoll, face: u8) -> (String, String, Tone) {
    let either = |title: String, is_good: bool, good: &str, bad: &str| match is_good {
        true => (title, good.into(), Tone::Good),
        false => (title, bad.into(), Tone::Bad),
    };
    match roll {
        ArenaRoll::Contest { wanted, to_beat: None } => {
            (wanted.to_string(), format!("{face} to beat"), Tone::Pilot)
        }
        ArenaRoll::Contest { wanted, to_beat: Some(other) } => {
            match (format!("{wanted}, against {other}"), wanted.compare(face, other)) {
                (title, Ordering::Equal) => (title, "a tie".into(), Tone::Heat),
                (title, result) => either(title, result.is_gt(), "wins", "loses"),
            }
        }
        ArenaRoll::Trial(test) => either(trial(test), test.passing().contains(&face), "success", "failure"),
        ArenaRoll::Precision { accuracy } => {
            let (precision, bonus) = (
                Precision::of(face, accuracy),
                if accuracy > 0 { format!(", −{accuracy}") } else { String::new() },
            );
            (
                format!("Precision{bonus}"),
                precision.to_string(),
                if precision == Precision::Wide { Tone::Plain } else { Tone::Good },
            )
        }
        ArenaRoll::Chassis => {
            let row = ChassisHit::at(face);
            either("Chassis Hit".into(), row == ChassisHit::Scuffed, row.name(), row.name())
        }
        ArenaRoll::Called => ("The GM's call".into(), face.to_string(), Tone::Gm),
        ArenaRoll::Psychic { converts_from } => {
            let failure = if face <= HAEMORRHAGE { "a haemorrhage" } else { "nothing" };
            either(
                format!("Psychic powers, {converts_from} or more"),
                face >= converts_from,
                "converted",
                failure,
            )
        }
        ArenaRoll::Eject => {
            either("Eject lever, failing on a 1".into(), face > 1, "it works", "it comes off")
        }
        ArenaRoll::ShotsLeft => ("Ammunition".into(), count(face, "shot"), Tone::Plain),
    }
}

/// What the GM does, to follow "The GM".
pub(in crate::text) fn decree(field: &Field, decree: &ArenaDecree) -> String {
    let (name, place) = (|id: MechId| unit_name(field, id), |zone| zone_name(field, zone));
    match *decree {
        ArenaDecree::Limb(mech, limb, state) => {
            format!("sets {}'s {} to {state}", name(mech), limb.name().to_lowercase())
        }
        ArenaDecree::Hit(mech) => format!("hits {}", name(mech)),
        ArenaDecree::SizeRoll(mech) => format!("calls on {} for a Size Roll", name(mech)),
        ArenaDecree::Team(mech, team) => format!("puts {} on {team}", name(mech)),
        ArenaDecree::Feature { zone, feature, is_on: true } => format!("adds {feature} to {}", place(zone)),
        ArenaDecree::Feature { zone, feature, .. } => format!("takes {feature} from {}", place(zone)),
        ArenaDecree::Blast(zone, blast) => format!("sends into {}: {blast}", place(zone)),
        ArenaDecree::Cargo(_, zone) => {
            format!("puts the {} in {}", field.state().goal.cargo_name(), place(zone))
        }
        ArenaDecree::Spawn(ref build, team, zone) => {
            format!("brings {} into {}, for {team}", build.name, place(zone))
        }
    }
}
