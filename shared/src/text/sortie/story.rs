//! A Sortie's lines in the log.

use super::{intent, schema, successes};
use crate::{
    engine::Field,
    ids::MechId,
    sortie::{
        Intent, Mark, SortieEvent, SortieRoll,
        contest::Standing,
        desk::SortieDecree,
        pool::{self, Call, Test},
    },
    text::{Tone, unit_name},
};

pub(in crate::text) fn narrate(field: &Field, event: &SortieEvent) -> (Tone, String) {
    use SortieEvent::*;
    use Tone::*;
    let name = |mech: MechId| unit_name(field, mech);
    match *event {
        Enlisted { mech, ref character } => {
            (Plain, format!("{} joins {}.", name(mech), character.dossier.team))
        }
        Initiative { mech, total } => (Plain, format!("{} has initiative {total}.", name(mech))),
        Enveloped { mech, .. } => (Quiet, format!("{}'s declaration is kept.", name(mech))),
        Sealed { mech } => (Plain, format!("{} seals a declaration.", name(mech))),
        Declared { mech, intent: what, was_sealed } => (
            Pilot,
            format!(
                "{} {}: {}.",
                name(mech),
                if was_sealed { "had sealed" } else { "declares" },
                intent(field, what)
            ),
        ),
        Drew { mech, schema: Some(place) } => {
            (Plain, format!("{} readies {}.", name(mech), schema(field, mech, place)))
        }
        Drew { mech, schema: None } => (Quiet, format!("{} puts a Schema away.", name(mech))),
        SchemaUsed { mech, schema: place } => {
            (Quiet, format!("{} draws on {}.", name(mech), schema(field, mech, place)))
        }
        Jockeyed { pair: [one, other], winner: None } => {
            (Plain, format!("{} and {} are deadlocked.", name(one), name(other)))
        }
        Jockeyed { winner: Some(winner), .. } => {
            (Plain, format!("{} wins the range, and goes first.", name(winner)))
        }
        Acted { mech } => (Quiet, format!("{} acts.", name(mech))),
        CameTo { mech } => (Plain, format!("{} comes to, too late to act.", name(mech))),
        Retargeted { mech, target, .. } => (Plain, format!("{} turns on {}.", name(mech), name(target))),
        Aborted { mech, target, method } => (
            Plain,
            format!("{} aborts, for {}.", name(mech), intent(field, Intent::Attack { target, method })),
        ),
        Contested { mech, foe, has_won: true } => {
            (Good, format!("{} breaks away from {}.", name(mech), name(foe)))
        }
        Contested { mech, foe, .. } => (Bad, format!("{} can't shake {}.", name(mech), name(foe))),
        Ranged { pair: [one, other], range, .. } => {
            (Plain, format!("{} and {} are at {range} range.", name(one), name(other)))
        }
        Attacked { by, target, method, is_hit: true } => {
            (Quiet, format!("{}'s {method} hits {}.", name(by), name(target)))
        }
        Attacked { by, target, method, .. } => {
            (Plain, format!("{}'s attack ({method}) does nothing to {}.", name(by), name(target)))
        }
        QualityUsed { mech, quality } => {
            (Good, format!("{}'s {quality}: {}", name(mech), quality.describe()))
        }
        Harmed { mech, kind, amount, .. } => {
            let left = field.character(mech).map_or(0, |each| each.willpower_left());
            (Bad, format!("{} takes {amount} {} harm: {left} Willpower left.", name(mech), kind.id()))
        }
        Pinned { mech } => (Quiet, format!("{} is pinned.", name(mech))),
        BlackedOut { mech } => (Bad, format!("{} blacks out, and will lose their next action.", name(mech))),
        Recovered { mech, kind, amount } => {
            (Good, format!("{} is rid of {amount} {} harm.", name(mech), kind.id()))
        }
        Roused { mech, by } => (Good, format!("{} rouses {}, who is back next round.", name(by), name(mech))),
    }
}

/// A roll's title, result and tone.
pub(in crate::text) fn verdict(why: &SortieRoll, faces: &[u8]) -> (String, String, Tone) {
    let (test, mark) = match *why {
        SortieRoll::Initiative { bonus } => {
            let total = crate::dice::total(faces).saturating_add(bonus.into());
            return (format!("Initiative, d10 + {bonus}"), total.to_string(), Tone::Quiet);
        }
        SortieRoll::Pool { test, mark, .. } => (test, mark),
    };
    let count = pool::successes(faces);
    let has_passed = Standing { test, dice: 0, successes: count, mark }.has_passed();
    let (title, comment) = match (mark, test) {
        (Mark::None, _) => return (test.to_string(), successes(count), Tone::Pilot),
        (Mark::Needs(needed), _) => {
            let [passed, failed] =
                if test == Test::StayAwake { ["awake", "blackout"] } else { ["passed", "failed"] };
            (format!("{test}, needing {needed}"), if has_passed { passed } else { failed }.into())
        }
        (Mark::Against(theirs), _) => {
            let comment = match count.abs_diff(theirs) {
                0 => "a tie".into(),
                gap if has_passed => format!("{gap} ahead"),
                gap => format!("{gap} short"),
            };
            (format!("{test}, against {theirs}"), comment)
        }
    };
    (title, format!("{}, {comment}", successes(count)), if has_passed { Tone::Good } else { Tone::Bad })
}

/// What the GM does, to follow "The GM".
pub(in crate::text) fn decree(field: &Field, decree: &SortieDecree) -> String {
    let name = |mech: MechId| unit_name(field, mech);
    match *decree {
        SortieDecree::Test(mech, Call { rating, skill, schema: place, difficulty, .. }) => {
            let extras = skill
                .map(|each| each.to_string())
                .into_iter()
                .chain(place.map(|place| schema(field, mech, place)));
            let extras: String = extras.map(|each| format!(" + {each}")).collect();
            format!(
                "calls on {} for {}{extras}, needing {}",
                name(mech),
                rating.name(),
                successes(difficulty)
            )
        }
        SortieDecree::Harm(mech, kind, amount) => format!("deals {} {amount} {} harm", name(mech), kind.id()),
        SortieDecree::Range([one, other], range) => {
            format!("puts {} and {} at {range} range", name(one), name(other))
        }
        SortieDecree::Lead { mech, is_gms: true } => format!("takes command of {}", name(mech)),
        SortieDecree::Lead { mech, .. } => format!("gives up command of {}", name(mech)),
        SortieDecree::Spawn(ref sheet, team) => format!("brings {} in for {team}", sheet.name),
    }
}
