//! What the objective and the city are worth to each side's bots, in points of damage.

use super::risk;
use crate::{
    engine::Field,
    hunt::mission::{self, Goal},
    ids::ZoneId,
    mech::{MechView, conditions::Condition},
    odds::chance_to_be_hit,
    roll::Dodge,
};

/// More than being a step nearer to a shot.
const PULL_A_STEP: f64 = 4.5;
pub const TASK: f64 = 9.0;
/// A block of a zone that is being defended.
pub const KEYSTONE: f64 = 14.0;

/// The zones that the objective wants a mech in.
fn posts(field: &Field) -> impl Iterator<Item = ZoneId> + Clone {
    let mission = field.mission();
    let is_post = move |&zone: &ZoneId| match mission.objective.goal {
        Goal::Slay | Goal::Outlast => false,
        Goal::Escort | Goal::Hold => mission.needs_guarding(zone),
        Goal::Defend => is_at_stake(field, zone) && is_menaced(field, zone),
        Goal::Harvest => mission::has_task(field, zone),
        Goal::Evacuate | Goal::Survey => {
            mission::has_task(field, zone) && !mission::is_contested(field, zone)
        }
    };
    let count = if mission.objective.goal == Goal::Slay { 0 } else { field.zones().count() };
    ZoneId::all().take(count).filter(is_post)
}

fn is_at_stake(field: &Field, zone: ZoneId) -> bool {
    field.mission().defends(zone) && field.zone(zone).is_some_and(|each| each.district.standing() > 0)
}

fn is_menaced(field: &Field, zone: ZoneId) -> bool {
    field.living_kaiju().any(|kaiju| field.steps_between(kaiju.zone(), zone) <= 1)
}

/// The post that `mech` should make for. The objective is left to whoever is nearest.
pub fn post_of(field: &Field, mech: MechView) -> Option<ZoneId> {
    let nearest = |from: ZoneId| posts(field).map(|post| (field.steps_between(from, post), post)).min();
    let (steps, post) = nearest(mech.zone())?;
    // Alone, it has no time for an objective that can't be lost.
    let is_optional = matches!(field.mission().objective.goal, Goal::Evacuate | Goal::Survey | Goal::Hold);
    if is_optional && field.fighting_mechs().count() == 1 {
        return None;
    }
    let is_mobile = |each: &MechView| each.conditions.allow(Condition::stops_moving).is_ok();
    let is_nearer = |other: MechView| {
        nearest(other.zone()).is_some_and(|(theirs, _)| (theirs, other.id()) < (steps, mech.id()))
    };
    (!field.fighting_mechs().filter(is_mobile).any(is_nearer)).then_some(post)
}

/// What being in `zone` is worth to the mech that has this `post`.
pub fn pull(field: &Field, post: Option<ZoneId>, zone: ZoneId) -> f64 {
    post.map_or(0.0, |post| -f64::from(field.steps_between(zone, post)) * PULL_A_STEP)
}

/// What Sheltering would save, less the Dodge that it gives up.
pub fn shelter(field: &Field, mech: MechView) -> f64 {
    let (zone, city) = (mech.zone(), field.collateral());
    let is_telegraphed = field.living_kaiju().any(|kaiju| kaiju.signature.telegraph == Some(zone));
    let is_contested = mission::is_contested(field, zone);
    if mission::is_sheltered(field, zone) || !is_menaced(field, zone) {
        return 0.0;
    }
    let crowds = field.zone(zone).map_or(0, |each| each.district.civilians.min(2));
    let a_crowd = 1.0 + 6.0 * (f64::from(city.lost) / f64::from(city.limit.max(1))).powi(2);
    let is_vital =
        is_at_stake(field, zone) || field.mission().needs_guarding(zone) && !field.mission().defends(zone);
    let saved = f64::from(crowds) * a_crowd + f64::from(is_vital) * KEYSTONE;
    let exposure = risk::BLOW
        * (1.0 - chance_to_be_hit(&Dodge::of(field, mech)))
        * if is_telegraphed { 1.0 } else { 0.5 };
    // One that is badly hurt leaves it to the others.
    let frailty =
        risk::STANDARD_STATS / mech.stats.now.iter().map(|&stat| f64::from(stat)).sum::<f64>().max(1.0);
    saved * if is_contested { 1.0 } else { 0.5 } - exposure * frailty
}

/// What ending its move in `zone` is worth to a kaiju, for getting in the objective's way.
pub fn obstruction(field: &Field, zone: ZoneId) -> f64 {
    let mission = field.mission();
    let urgency = match mission.objective.goal {
        Goal::Hold => {
            4.0 + 24.0 * f64::from(mission.tally.saturating_add(1))
                / f64::from(mission.objective.count.max(1))
        }
        Goal::Escort => 12.0,
        Goal::Defend => 8.0,
        Goal::Survey => 30.0 / mission.marks().count().max(1) as f64,
        _ => return 0.0,
    };
    let is_wanted = |&each: &ZoneId| mission.objective.goal != Goal::Defend || is_at_stake(field, each);
    let places = mission.convoy().into_iter().chain(mission.marks().filter(|_| mission.convoy().is_none()));
    let steps = places.filter(is_wanted).map(|place| field.steps_between(zone, place)).min();
    // The last step matters most.
    steps.map_or(0.0, |steps| -urgency * f64::from(steps).sqrt())
}
