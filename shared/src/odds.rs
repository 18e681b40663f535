//! Exact odds, counted with the functions that resolve each roll. For showing, never for deciding.

use crate::{
    heat::table::HeatRow,
    hunt::{attack::Volley, roll::Check},
    options::HeatTableStart,
};

/// The chance of each amount of damage, from 0 up.
#[derive(Debug, Clone, PartialEq)]
pub struct Spread(pub Vec<f64>);

impl Spread {
    pub fn of(volley: Volley) -> Self {
        let sides = volley.dice.sides;
        let add_die = |chances: Vec<f64>, _| {
            let mut next = vec![0.0; chances.len() + usize::from(sides)];
            for (sum, chance) in chances.iter().enumerate() {
                for face in 1..=sides {
                    next[sum + usize::from(volley.damage(&[face]))] += chance / f64::from(sides);
                }
            }
            next
        };
        Self((0..volley.dice.count).fold(vec![1.0], add_die))
    }

    pub fn nothing(&self) -> f64 {
        self.0.first().copied().unwrap_or(1.0)
    }
}

pub fn mean_damage(volley: Volley) -> f64 {
    let one_of_each: u32 = (1..=volley.dice.sides).map(|face| u32::from(volley.damage(&[face]))).sum();
    f64::from(one_of_each) * f64::from(volley.dice.count) / f64::from(volley.dice.sides.max(1))
}

pub fn chance_to_fail(check: Check) -> f64 {
    (1..=10).filter(|&face| !check.passes(face)).count() as f64 / 10.0
}

/// The chance that a Heat check of d20 + `bonus` lands on `row` or a worse one.
pub fn chance_of_row(row: HeatRow, bonus: u16, start: HeatTableStart) -> f64 {
    (1..=20).filter(|face| HeatRow::at(bonus.saturating_add(*face), start) >= row).count() as f64 / 20.0
}
