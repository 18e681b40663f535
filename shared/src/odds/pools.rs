//! The odds of a Sortie's pools.

use super::{Spread, chance_of_face};
use crate::sortie::pool::{SIDES, SUCCESS};

/// The chance of each number of successes, from 0 up.
pub fn successes(dice: u8) -> impl Iterator<Item = (u8, f64)> + Clone {
    let hit = chance_of_face(SIDES, |face| face >= SUCCESS);
    (0..=dice).scan((1.0 - hit).powi(dice.into()), move |chance, count| {
        let now = *chance;
        *chance *= f64::from(dice - count) / (f64::from(count) + 1.0) * hit / (1.0 - hit);
        Some((count, now))
    })
}

pub fn chance_of_at_least(needed: u8, dice: u8) -> f64 {
    successes(dice).skip(needed.into()).map(|(_, chance)| chance).sum()
}

/// Every way that two pools can fall: the successes of each, and the chance of that.
pub fn opposed(own: u8, other: u8) -> impl Iterator<Item = (u8, u8, f64)> {
    let theirs = successes(other);
    successes(own)
        .flat_map(move |(mine, chance)| theirs.clone().map(move |(count, also)| (mine, count, chance * also)))
}

/// Of an attack on a defence, where `toll` gives the damage from the successes of each.
pub fn damage(attack: u8, defence: u8, toll: impl Fn(u8, u8) -> u8) -> Spread {
    let mut chances = vec![0.0; usize::from(attack) + 2];
    for (hits, stops, chance) in opposed(attack, defence) {
        let damage = usize::from(toll(hits, stops)).min(chances.len() - 1);
        chances[damage] += chance;
    }
    Spread(chances)
}
