//! Exact odds, counted with the functions that resolve each roll. For showing, never for deciding.

pub mod pools;

use std::cmp::Ordering;

use crate::{
    arena::{
        dice::{Trial, Wanted},
        fighter::Fighter,
        pilots,
        running::{Leg, cannot_outpace},
        shooting::{self, Manner},
    },
    engine::Field,
    heat::table::HeatRow,
    hunt::attack::Volley,
    options::HeatTableStart,
    roll::{Check, Dodge},
};

/// The chance of each amount of damage, from 0 up.
#[derive(Debug, Clone, PartialEq)]
pub struct Spread(pub Vec<f64>);

impl Spread {
    pub fn of(volley: Volley) -> Self {
        let sides = volley.dice.sides;
        let add_die = |chances: &[f64]| {
            let mut next = vec![0.0; chances.len() + usize::from(sides)];
            for (sum, chance) in chances.iter().enumerate() {
                for face in 1..=sides {
                    next[sum + usize::from(volley.counts(face))] += chance / f64::from(sides);
                }
            }
            next
        };
        let mut sums = (0..volley.dice.count).fold(vec![1.0], |chances, _| add_die(&chances));
        if volley.last_resort {
            let second_try = add_die(&[std::mem::take(&mut sums[0])]);
            sums.resize(sums.len().max(second_try.len()), 0.0);
            sums.iter_mut().zip(second_try).for_each(|(chance, more)| *chance += more);
        }
        let mut chances = Vec::new();
        for (sum, chance) in (0..=u16::MAX).zip(sums).filter(|&(_, chance)| chance > 0.0) {
            let damage = usize::from(volley.total(sum));
            chances.resize(damage + 1, 0.0);
            chances[damage] += chance;
        }
        Self(chances)
    }

    /// Each amount that can happen, with its chance.
    pub fn outcomes(&self) -> impl Iterator<Item = (usize, f64)> {
        self.0.iter().copied().enumerate().filter(|&(_, chance)| chance > 0.0)
    }

    pub fn mean(&self) -> f64 {
        self.outcomes().map(|(damage, chance)| damage as f64 * chance).sum()
    }

    pub fn nothing(&self) -> f64 {
        self.0.first().copied().unwrap_or(1.0)
    }
}

/// The mean of its [`Spread`], without counting the whole of it.
pub fn mean_damage(volley: Volley) -> f64 {
    let (faces, sides) = (1..=volley.dice.sides, f64::from(volley.dice.sides.max(1)));
    let a_die = faces.clone().map(|face| f64::from(volley.counts(face))).sum::<f64>() / sides;
    let stopped = faces.filter(|&face| volley.stops(face)).count() as f64 / sides;
    let all_stopped = stopped.powi(volley.dice.count.into());
    let (second_tries, nothing) =
        if volley.last_resort { (all_stopped, all_stopped * stopped) } else { (0.0, all_stopped) };
    a_die * (f64::from(volley.dice.count) + second_tries) + f64::from(volley.extra) * (1.0 - nothing)
}

pub fn chance_to_fail(check: &Check) -> f64 {
    (1..=10).filter(|&face| !check.passes(face)).count() as f64 / 10.0
}

pub fn chance_to_be_hit(dodge: &Dodge) -> f64 {
    match dodge {
        Dodge::Roll(check) => chance_to_fail(check),
        Dodge::Strain(_) => 0.0,
        Dodge::Impossible(_) => 1.0,
    }
}

/// The chance of each row, mildest first, for a Heat check of d20 + `bonus`.
pub fn heat_rows(bonus: u16, start: HeatTableStart) -> impl Iterator<Item = (HeatRow, f64)> + Clone {
    let faces_on =
        move |row| (1..=20).filter(|&face| HeatRow::at(bonus.saturating_add(face), start) == row).count();
    HeatRow::ALL.iter().map(move |&row| (row, faces_on(row) as f64 / 20.0))
}

/// The chance that a Heat check of d20 + `bonus` lands on `row` or a worse one.
pub fn chance_of_row(row: HeatRow, bonus: u16, start: HeatTableStart) -> f64 {
    heat_rows(bonus, start).filter(|&(each, _)| each >= row).map(|(_, chance)| chance).sum()
}

/// The chance that a die shows a face that `counts`.
pub fn chance_of_face(sides: u8, counts: impl Fn(u8) -> bool) -> f64 {
    (1..=sides).filter(|&face| counts(face)).count() as f64 / f64::from(sides.max(1))
}

pub fn chance_to_pass(trial: Trial, sides: u8) -> f64 {
    chance_of_face(sides, |face| trial.passing().contains(&face))
}

/// One throw of an Arena contest.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
pub struct ContestOdds {
    pub win: f64,
    pub tie: f64,
    pub lose: f64,
}

impl ContestOdds {
    /// For a die of `sides` against the best of the `rivals`' dice.
    pub fn of(wanted: Wanted, sides: u8, rivals: &[u8]) -> Self {
        let at_least = |floor: Ordering| {
            let against_all = |face| -> f64 {
                rivals
                    .iter()
                    .map(|&rival| chance_of_face(rival, |other| wanted.compare(face, other) >= floor))
                    .product()
            };
            (1..=sides).map(against_all).sum::<f64>() / f64::from(sides.max(1))
        };
        let (win, unbeaten) = (at_least(Ordering::Greater), at_least(Ordering::Equal));
        Self { win, tie: unbeaten - win, lose: 1.0 - unbeaten }
    }

    /// The chance of winning in the end, if every tie is rolled again.
    pub fn eventually(self) -> f64 {
        self.win / (self.win + self.lose).max(f64::MIN_POSITIVE)
    }
}

pub fn chance_to_outpace(mech: Fighter, chasers: &[Fighter]) -> f64 {
    let dice: Vec<u8> = chasers.iter().map(|each| each.sides()).collect();
    if cannot_outpace(mech, chasers) {
        0.0
    } else {
        ContestOdds::of(Wanted::Lowest, mech.sides(), &dice).eventually()
    }
}

/// How a run can go.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RunOdds {
    pub arrives: f64,
    /// It arrives with no action lost.
    pub cleanly: f64,
    pub is_hit: f64,
}

impl RunOdds {
    pub fn of(mech: Fighter, legs: &[Leg]) -> Self {
        let passes = |trial| chance_to_pass(trial, mech.sides());
        legs.iter().fold(Self { arrives: 1.0, cleanly: 1.0, is_hit: 0.0 }, |so_far, leg| {
            let away = so_far.cleanly * chance_to_outpace(mech, &leg.chasers);
            let arrives = away * leg.suppressor.map_or(1.0, |_| passes(Trial::Gauntlet));
            Self {
                arrives,
                cleanly: arrives * leg.trial.map_or(1.0, passes),
                is_hit: so_far.is_hit + away - arrives,
            }
        })
    }
}

/// That an unaimed shot isn't stopped, if its target makes for the best cover that it has.
pub fn chance_to_land(field: &Field, mech: Fighter, target: Fighter) -> f64 {
    let to_fail = |zone| {
        if shooting::is_pinned(field, target, zone) {
            1.0 - chance_to_pass(Trial::Gauntlet, target.sides())
        } else {
            0.0
        }
    };
    match shooting::manner(field, mech, target) {
        _ if pilots::is_untouchable(target) => 0.0,
        Manner::Open => shooting::covers(field, target, mech.id()).map(to_fail).fold(1.0, f64::min),
        _ => 1.0,
    }
}
