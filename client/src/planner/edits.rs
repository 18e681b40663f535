//! Changes to a draft that touch more than one of its fields.

use std::cmp::Reverse;

use rand::{Rng, RngExt, seq::IndexedRandom};
use redline_shared::{
    content::{Ability, Budget, Catalogue, KaijuSheet, MapSheet, Scenario, Threat, generate, map},
    hunt::mission::{Goal, Objective},
    ids::ZoneId,
    zones::Terrain,
};

/// A new kaiju in a new city.
pub fn new_contract(rng: &mut impl Rng) -> Scenario {
    let mut draft = Scenario {
        name: "New Contract".into(),
        about: String::new(),
        difficulty: None,
        toughness: Vec::new(),
        kaiju: vec![Threat::new(generate::kaiju(2, rng), ZoneId(0))],
        ..Catalogue::stock().scenarios[0].clone()
    };
    adopt_map(&mut draft, generate::map(10, rng));
    draft
}

/// Everything that is typed.
pub fn words(draft: &mut Scenario) -> impl Iterator<Item = &mut String> {
    let of_kaiju = draft.kaiju.iter_mut().flat_map(|Threat { sheet, .. }| {
        let abilities = sheet.abilities.iter_mut().chain(&mut sheet.hidden_pool).map(|each| &mut each.name);
        [&mut sheet.name, &mut sheet.about].into_iter().chain(abilities)
    });
    let of_zones = draft.zones.iter_mut().map(|each| &mut each.zone.name);
    [&mut draft.name, &mut draft.about].into_iter().chain(of_kaiju).chain(of_zones)
}

pub fn differ_only_in_words(one: &Scenario, other: &Scenario) -> bool {
    let [one, other] = [one, other].map(|draft| {
        let mut wordless = draft.clone();
        words(&mut wordless).for_each(String::clear);
        wordless
    });
    one == other
}

/// The zone that is nearest to being `steps` from the drop zone.
fn zone_away(draft: &Scenario, steps: u8) -> ZoneId {
    let zones = draft.zones.iter().min_by_key(|each| each.routes.steps_to(draft.drop_zone).abs_diff(steps));
    zones.map(|each| each.zone.id).unwrap_or_default()
}

/// Drops the squad in the west, with the kaiju a short walk away.
pub fn adopt_map(draft: &mut Scenario, MapSheet { backdrop, zones, .. }: MapSheet) {
    draft.drop_zone =
        zones.iter().min_by_key(|each| each.zone.at).map(|each| each.zone.id).unwrap_or_default();
    (draft.backdrop, draft.zones) = (backdrop, zones);
    let lair = zone_away(draft, 3);
    draft.kaiju.iter_mut().for_each(|threat| threat.zone = lair);
    set_goal(draft, draft.objective.goal);
}

pub fn add_threat(draft: &mut Scenario, sheet: KaijuSheet) {
    draft.kaiju.push(Threat::new(sheet, zone_away(draft, 3)));
}

/// With zones and a count that make sense.
pub fn set_goal(draft: &mut Scenario, goal: Goal) {
    let mut zones = match goal {
        Goal::Defend => {
            let sturdiest = draft.zones.iter().max_by_key(|each| each.district.blocks);
            sturdiest.map(|each| each.zone.id).into_iter().collect()
        }
        Goal::Hold => vec![zone_away(draft, 1)],
        Goal::Survey => (1..=4).map(|steps| zone_away(draft, steps)).collect(),
        Goal::Escort => vec![draft.drop_zone, zone_away(draft, 5)],
        _ => Vec::new(),
    };
    zones.dedup();
    let count =
        if goal == Goal::Evacuate { (draft.crowds() / 2).max(1) as u8 } else { goal.unit().map_or(0, |_| 3) };
    draft.objective = Objective { goal, zones, count };
}

/// With the stock mechs that suit it best.
pub fn set_budget(draft: &mut Scenario, budget: Budget) {
    let mut fitting: Vec<_> =
        Catalogue::stock().mechs.iter().filter(|each| budget.allow(each).is_ok()).collect();
    fitting.sort_by_key(|each| Reverse(each.cost()));
    (draft.budget, draft.squad) =
        (budget, fitting.into_iter().take(4).cycle().take(draft.squad.len()).cloned().collect());
}

pub fn toggle_link(draft: &mut Scenario, one: ZoneId, other: ZoneId) {
    let (mut links, link) = (map::links(&draft.zones), (one.min(other), one.max(other)));
    match links.iter().position(|&each| each == link) {
        Some(place) => _ = links.remove(place),
        None => links.push(link),
    }
    map::relink(&mut draft.zones, &links);
}

/// Adds one in the emptiest place next to `beside`, and links the two.
pub fn add_zone(draft: &mut Scenario, beside: ZoneId, rng: &mut impl Rng) -> Option<ZoneId> {
    let [east, south] = draft.zones.get(beside.index())?.zone.at;
    let gap = |a: [i16; 2], b: [i16; 2]| {
        (f32::from(a[0]) - f32::from(b[0])).hypot(f32::from(a[1]) - f32::from(b[1]))
    };
    let room = |at| {
        draft.zones.iter().map(|each| gap(at, each.zone.at)).filter(|&gap| gap > 0.0).fold(f32::MAX, f32::min)
    };
    let reach = room([east, south]).max(12.0);
    let around = (0..24).map(|_| {
        let (down, across) = rng.random_range(0.0..std::f32::consts::TAU).sin_cos();
        [east.saturating_add((across * reach) as i16), south.saturating_add((down * reach) as i16)]
    });
    let free = around.filter(|&at| draft.zones.iter().all(|each| each.zone.at != at));
    let at = free.max_by(|&a, &b| room(a).total_cmp(&room(b)))?;

    let (id, mut links) = (ZoneId(draft.zones.len() as u8), map::links(&draft.zones));
    links.push((beside, id));
    draft.zones.push(generate::zone(*Terrain::ALL.choose(rng)?, at, &draft.zones, rng));
    map::relink(&mut draft.zones, &links);
    Some(id)
}

/// Whatever was there goes to a neighbour.
pub fn remove_zone(draft: &mut Scenario, gone: ZoneId) {
    let neighbour = draft.zones.get(gone.index()).and_then(|each| each.routes.neighbours().next());
    let heir = neighbour.unwrap_or(ZoneId(u8::from(gone.0 == 0)));
    let renumber = |zone: ZoneId| ZoneId(zone.0 - u8::from(zone > gone));
    let kept = map::links(&draft.zones).into_iter().filter(|&(one, other)| one != gone && other != gone);
    let links: Vec<_> = kept.map(|(one, other)| (renumber(one), renumber(other))).collect();
    let was_marked = draft.objective.zones.contains(&gone);
    draft.places_mut().for_each(|zone| *zone = renumber(if *zone == gone { heir } else { *zone }));
    draft.zones.retain(|each| each.zone.id != gone);
    map::relink(&mut draft.zones, &links);
    was_marked.then(|| set_goal(draft, draft.objective.goal));
}

/// An ability's place: the visible ones, and then the hidden pool.
pub fn ability_mut(sheet: &mut KaijuSheet, place: usize) -> Option<&mut Ability> {
    sheet.abilities.iter_mut().chain(&mut sheet.hidden_pool).nth(place)
}

pub fn take_ability(sheet: &mut KaijuSheet, place: usize) -> Ability {
    let taken = match place.checked_sub(sheet.abilities.len()) {
        Some(place) => sheet.hidden_pool.remove(place),
        None => sheet.abilities.remove(place),
    };
    sheet.hidden = sheet.hidden.min(sheet.hidden_pool.len() as u8);
    if let Some(heir) = sheet.abilities.iter_mut().find(|each| taken.signature && each.dice.is_some()) {
        heir.signature = true;
    }
    Ability { signature: false, ..taken }
}

/// Returns its place.
pub fn give_ability(sheet: &mut KaijuSheet, ability: Ability, is_hidden: bool) -> usize {
    if is_hidden {
        sheet.hidden = sheet.hidden.max(1);
        sheet.hidden_pool.push(ability);
    } else {
        let signature = ability.dice.is_some() && sheet.abilities.iter().all(|each| !each.signature);
        sheet.abilities.push(Ability { signature, ..ability });
    }
    sheet.abilities.len() + if is_hidden { sheet.hidden_pool.len() } else { 0 } - 1
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn a_contract_stays_legal_through_new_maps_goals_budgets_and_zones() {
        for seed in 0..200 {
            let rng = &mut ChaCha8Rng::seed_from_u64(seed);
            let mut draft = new_contract(rng);
            set_goal(&mut draft, *Goal::ALL.choose(rng).unwrap());
            set_budget(&mut draft, Budget::TIERS.choose(rng).unwrap().1);
            adopt_map(&mut draft, generate::map(rng.random_range(4..20), rng));
            assert_eq!(draft.validate(), Ok(()), "{seed}");

            let before = draft.clone();
            let added = add_zone(&mut draft, before.drop_zone, rng).unwrap();
            assert_eq!(
                (draft.validate(), draft.zones[added.index()].routes.steps_to(draft.drop_zone)),
                (Ok(()), 1)
            );
            toggle_link(&mut draft, added, before.drop_zone);
            assert!(draft.validate().unwrap_err().message.contains("add a link"));
            remove_zone(&mut draft, added);
            assert_eq!(draft, before);

            let lair = draft.zones[draft.kaiju[0].zone.index()].zone.name.clone();
            let gone = ZoneId(u8::from(draft.kaiju[0].zone.0 == 0));
            remove_zone(&mut draft, gone);
            assert_eq!(draft.zones[draft.kaiju[0].zone.index()].zone.name, lair);
        }
    }
}
