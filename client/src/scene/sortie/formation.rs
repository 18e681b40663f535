//! Where a Sortie's characters are. It has no zones, so they are placed to suit the range of each pair.

use std::collections::BTreeMap;

use bevy::prelude::*;
use redline_shared::{
    engine::Event,
    ids::MechId,
    phases::Team,
    sortie::{
        Intent, SortieEvent,
        character::Declaration,
        engagement::{Engagement, Setting},
        methods::Range,
    },
};

use crate::{
    playback::{Playback, Shown},
    scene::sculpt::raise,
};

/// The height of the middle of a mecha.
pub const CHEST: f32 = 4.8;
/// The layout is made as the camera first sees it, where depth is foreshortened by this much.
const DEPTH: f32 = 1.6;
/// The room that one figure and its name take up, across and up the screen.
const ELBOW_ROOM: Vec2 = vec2(9.5, 10.0);
const ROW: f32 = 8.5;
const TALLEST_FILE: f32 = 18.0;
const PASSES: u8 = 135;

#[derive(Resource, Default, PartialEq)]
pub struct Formation {
    places: BTreeMap<MechId, Vec2>,
    /// Those who are declaring, or the one who is acting.
    pub moment: Vec<MechId>,
    /// The one who is acting, and whomever it is acting on.
    pub exchange: Vec<MechId>,
}

/// How far the camera looks down at first, in radians.
pub const fn pitch(setting: Setting) -> f32 {
    if setting.is_on_foot() { 0.42 } else { 0.6 }
}

/// The distance that stands for a range, and how hard a pair pulls towards it.
const fn span(range: Range) -> (f32, f32) {
    match range {
        Range::Close => (10.0, 1.0),
        Range::Medium => (21.0, 0.3),
        Range::Distant => (34.0, 0.07),
    }
}

impl Formation {
    pub fn place(&self, mech: MechId) -> Option<Vec2> {
        self.places.get(&mech).copied()
    }

    /// What must be in view for the exchange to be, or else for everyone and their names.
    pub fn landmarks(&self, is_close_up: bool) -> Vec<Vec3> {
        let wanted = self.places.iter().filter(|(id, _)| !is_close_up || self.exchange.contains(id));
        let reach = [vec3(-5.5, 4.0, 0.0), vec3(5.5, 4.0, 0.0), vec3(0.0, 0.0, 3.0), Vec3::Y * 11.5];
        wanted.flat_map(|(_, &place)| reach.map(|offset| raise(place, 0.0) + offset)).collect()
    }
}

pub fn draw_up(shown: Res<Shown>, playback: Res<Playback>, mut formation: ResMut<Formation>) {
    let Some(sortie) = &shown.sortie else {
        formation.set_if_neq(Formation::default());
        return;
    };
    let is_fighting = |id| shown.contenders().any(|(each, _)| each == id);
    let cast: Vec<_> =
        sortie.characters.iter().map(|(id, each)| (*id, each.dossier.team, is_fighting(*id))).collect();

    // The board says who has acted, but not who did so last.
    let told = playback.history().iter().take(playback.place()).rev();
    let actor = told
        .take_while(|event| !matches!(event, Event::PhaseBegan { .. } | Event::Ended { .. }))
        .find_map(
            |event| if let Event::Sortie(SortieEvent::Acted { mech }) = event { Some(*mech) } else { None },
        )
        .filter(|&id| shown.character(id).is_some_and(|each| each.plan.has_acted));
    let exchange = match actor.and_then(|id| Some((id, shown.character(id)?.plan.declaration))) {
        Some((id, Declaration::Open(Intent::Attack { target, .. } | Intent::Rouse(target)))) => {
            vec![id, target]
        }
        _ => Vec::new(),
    };
    let declaring = shown.mechs.iter().filter(|each| each.turn.acting).map(|each| each.mech.id);
    let moment = declaring.chain(actor).collect();
    formation.set_if_neq(Formation { places: lay_out(&cast, &sortie.engagement), moment, exchange });
}

/// Blue is on the left and Red on the right, in staggered columns.
fn home(team: Team, rank: usize, squad: usize, apart: f32) -> Vec2 {
    let (is_red, gaps) = (team != Team::Blue, (squad - 1) as f32);
    // In a big squad, each front rank faces the other's back one.
    let (column, pitch) = match squad {
        ..=3 => (rank % 2, 7.0),
        4..=5 => ((rank + usize::from(is_red)) % 2, 8.5),
        _ => ((rank + usize::from(is_red)) % 3, 8.5),
    };
    let out = apart / 2.0 + (column as f32 * pitch - 3.0) * gaps.min(1.0);
    vec2(if is_red { out } else { -out }, (rank as f32 - gaps / 2.0) * ROW.min(TALLEST_FILE / gaps.max(1.0)))
}

/// Each of the `cast` is a character, its squad, and whether it is still fighting.
fn lay_out(cast: &[(MechId, Team, bool)], engagement: &Engagement) -> BTreeMap<MechId, Vec2> {
    let is_on_foot = engagement.setting.is_on_foot();
    let apart = span(engagement.opening).0;
    let homes: Vec<Vec2> = (cast.iter().enumerate())
        .map(|(place, &(_, team, is_fighting))| {
            let count = |among: &[(MechId, Team, bool)]| among.iter().filter(|each| each.1 == team).count();
            let (rank, squad) = (count(&cast[..place]), count(cast));
            match (is_on_foot, is_fighting) {
                (true, _) => {
                    // A wedge that opens towards the viewer, so that nobody stands behind another.
                    let (side, step) = (if team == Team::Blue { -1.0 } else { 1.0 }, (rank % 4) as f32);
                    vec2(side * (5.0 + step * 5.0), step * 3.6 - 2.5 - (rank / 4) as f32 * 7.0)
                }
                (false, true) => home(team, rank, squad, apart),
                // A wreck drifts to the back.
                (false, false) => home(team, rank, squad, apart) * vec2(0.6, 0.2) - Vec2::Y * ROW * 1.2,
            }
        })
        .collect();

    let mut places = homes.clone();
    for pass in (0..PASSES).filter(|_| !is_on_foot) {
        // The pull fades, so that the last passes only keep figures apart.
        let pull = (1.0 - f32::from(pass) / f32::from(PASSES - 30)).max(0.0) * 0.3;
        places
            .iter_mut()
            .zip(&homes)
            .for_each(|(place, &home)| *place += (home - *place) * vec2(0.03, 0.2) * pull);
        for (one, other) in (0..cast.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let ((id, team, is_in), (their_id, their_team, are_in)) = (cast[one], cast[other]);
            let gap = places[one] - places[other];
            let mut shift = Vec2::ZERO;
            if team != their_team && is_in && are_in {
                let range = engagement.pair(id, their_id).range;
                let (distance, weight) = span(range);
                // Nothing is too far to be Distant.
                let distance = if range == Range::Distant { distance.max(gap.length()) } else { distance };
                shift += (gap.normalize_or(Vec2::X) * distance - gap) * weight * pull;
            }
            let crowding = (gap + shift) / ELBOW_ROOM;
            shift += (crowding.normalize_or(Vec2::X) * crowding.length().max(1.0) - crowding) * ELBOW_ROOM;
            // A wreck gives more way.
            let share = 0.5 + (f32::from(are_in) - f32::from(is_in)) * 0.25;
            places[one] += shift * share;
            places[other] -= shift * (1.0 - share);
        }
    }
    cast.iter().zip(places).map(|(&(id, ..), place)| (id, place * vec2(1.0, DEPTH))).collect()
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, seq::IndexedRandom};
    use rand_chacha::ChaCha8Rng;
    use redline_shared::sortie::engagement::Pair;

    use super::*;

    fn squads(blue: u8, red: u8) -> Vec<(MechId, Team, bool)> {
        (0..blue + red).map(|id| (MechId(id), if id < blue { Team::Blue } else { Team::Red }, true)).collect()
    }

    fn pair(one: u8, other: u8, range: Range) -> Pair {
        Pair { between: [MechId(one), MechId(other)], range, began_at: range, grip: None }
    }

    fn gap(places: &BTreeMap<MechId, Vec2>, one: u8, other: u8) -> Vec2 {
        (places[&MechId(one)] - places[&MechId(other)]) / vec2(1.0, DEPTH)
    }

    #[test]
    fn a_pair_is_as_far_apart_as_its_range_says_whatever_the_others_are_at() {
        for (size, &range) in (1..=4).flat_map(|size| Range::ALL.iter().map(move |range| (size, range))) {
            let engagement = Engagement { pairs: vec![pair(0, size, range)], ..default() };
            let distance = gap(&lay_out(&squads(size, size), &engagement), 0, size).length();
            let miss = |range: &&Range| (span(**range).0 - distance).abs();
            let nearest = Range::ALL.iter().min_by(|a, b| miss(a).total_cmp(&miss(b)));
            assert_eq!(nearest, Some(&range), "{size} a side are {distance} apart");
        }
    }

    #[test]
    fn no_ranges_put_one_figure_on_another_or_far_afield() {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        for _ in 0..500 {
            let blue = rng.random_range(1..8);
            let mut cast = squads(blue, rng.random_range(1..=8 - blue));
            cast.iter_mut().for_each(|each| each.2 = rng.random_bool(0.8));
            let all = cast.len() as u8;
            let pairs = (0..blue).flat_map(|one| (blue..all).map(move |other| (one, other)));
            let pairs =
                pairs.map(|(one, other)| pair(one, other, *Range::ALL.choose(&mut rng).unwrap())).collect();
            let places = lay_out(&cast, &Engagement { pairs, ..default() });
            for (one, other) in (0..all).flat_map(|one| (0..one).map(move |other| (one, other))) {
                let gap = gap(&places, one, other);
                assert!((gap / ELBOW_ROOM).length() > 0.9 && gap.length() < 65.0, "{gap} in {places:?}");
            }
        }
    }
}
