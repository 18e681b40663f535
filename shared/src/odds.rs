//! Exact odds, counted with the functions that resolve each roll. For showing, never for deciding.

use crate::{
    heat::table::HeatRow,
    hunt::{
        attack::Volley,
        roll::{Check, Dodge},
    },
    options::HeatTableStart,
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
