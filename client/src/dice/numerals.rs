//! Numerals drawn as strokes, so that dice need no texture.

use bevy::prelude::*;

use crate::scene::sculpt::{Paint, Sculpt, raise};

const WEIGHT: f32 = 0.17;

/// One stroke for each digit, as column and row pairs on a grid 4 wide and 8 tall, from the top left.
const STROKES: [&[(u8, u8)]; 10] = [
    &[(1, 0), (3, 0), (4, 1), (4, 7), (3, 8), (1, 8), (0, 7), (0, 1), (1, 0)],
    &[(1, 1), (2, 0), (2, 8)],
    &[(0, 1), (1, 0), (3, 0), (4, 1), (4, 3), (0, 7), (0, 8), (4, 8)],
    &[(0, 1), (1, 0), (3, 0), (4, 1), (4, 3), (3, 4), (2, 4), (3, 4), (4, 5), (4, 7), (3, 8), (1, 8), (0, 7)],
    &[(3, 8), (3, 0), (0, 6), (4, 6)],
    &[(4, 0), (0, 0), (0, 3), (3, 3), (4, 4), (4, 7), (3, 8), (1, 8), (0, 7)],
    &[(3, 0), (2, 0), (0, 3), (0, 7), (1, 8), (3, 8), (4, 7), (4, 5), (3, 4), (0, 4)],
    &[(0, 0), (4, 0), (1, 8)],
    &[
        (1, 4),
        (0, 3),
        (0, 1),
        (1, 0),
        (3, 0),
        (4, 1),
        (4, 3),
        (3, 4),
        (1, 4),
        (0, 5),
        (0, 7),
        (1, 8),
        (3, 8),
        (4, 7),
        (4, 5),
        (3, 4),
    ],
    &[(1, 8), (2, 8), (4, 5), (4, 1), (3, 0), (1, 0), (0, 1), (0, 3), (1, 4), (4, 4)],
];

/// Writes `number` flat around the origin, 1 tall, with its top towards -Z. A die with both a 6
/// and a 9 has them `underlined`.
pub fn write(sculpt: &mut Sculpt, number: u8, underlined: bool, ink: Paint) {
    let digits: &[(u8, f32)] =
        if number < 10 { &[(number, 0.0)] } else { &[(number / 10, -0.38), (number % 10, 0.32)] };
    for &(digit, offset) in digits {
        let grid = STROKES[usize::from(digit % 10)].iter();
        let points: Vec<Vec2> = grid
            .map(|&(column, row)| vec2(column.into(), row.into()) / 8.0 - vec2(0.25 - offset, 0.5))
            .collect();
        points.windows(2).for_each(|pair| sculpt.ribbon(pair[0], pair[1], WEIGHT, 0.0, ink));
        points.iter().for_each(|&point| sculpt.pool(raise(point, 0.0), WEIGHT / 2.0, ink, ink));
    }
    if underlined && matches!(number, 6 | 9) {
        sculpt.ribbon(vec2(-0.28, 0.74), vec2(0.28, 0.74), WEIGHT * 0.7, 0.0, ink);
    }
}
